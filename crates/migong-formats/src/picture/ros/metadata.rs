//! What a map's YAML file says.

use std::collections::HashMap;
use std::rc::Rc;

use granit_parser::{Event, Parser};
use migong_words::Message;
use migong_words::catalogue::picture_files as words;

use crate::signature::ROS_KEYS;
use crate::{Error, ErrorKind};

pub(super) struct Metadata {
    pub(super) image: String,
    pub(super) resolution: f64,
    /// x, y and yaw.
    pub(super) origin: [f64; 3],
    pub(super) negate: bool,
    pub(super) occupied_thresh: f64,
    pub(super) free_thresh: f64,
    pub(super) mode: Mode,
    pub(super) notes: Vec<Message>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Trinary,
    Scale,
    Raw,
}

impl Metadata {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let file = File { text, entries: entries(text)? };
        let mode = file.mode()?;
        let is_share = |share| mode == Mode::Raw || (0.0..=1.0).contains(&share);
        let share = |key| file.number(key, is_share, words::give_ros_share);
        let keys = ROS_KEYS.into_iter().chain(["mode"]);
        Ok(Self {
            image: file.word("image", words::give_ros_image)?.text.to_string(),
            resolution: file.number("resolution", |side| side > 0.0, words::give_ros_resolution)?,
            origin: file.origin()?,
            negate: file.negate()?,
            occupied_thresh: share("occupied_thresh")?,
            free_thresh: share("free_thresh")?,
            mode,
            notes: keys.filter(|key| file.is_in_doubt(key)).map(words::ros_key_repeated).collect(),
        })
    }
}

/// Says how to write a key's value.
type Fix = fn() -> Message;

struct File<'a> {
    text: &'a str,
    entries: Vec<(Word<'a>, Value<'a>)>,
}

impl<'a> File<'a> {
    fn all(&self, key: &str) -> impl Iterator<Item = &(Word<'a>, Value<'a>)> {
        self.entries.iter().filter(move |(name, _)| *name.text == *key)
    }

    /// Whether `key` is repeated, with values that may differ.
    fn is_in_doubt(&self, key: &str) -> bool {
        let values = Vec::from_iter(self.all(key).map(|(_, value)| value));
        values.windows(2).any(|two| match two {
            [Value::Word(one), Value::Word(other)] => one.text != other.text,
            _ => true,
        })
    }

    fn first(&self, key: &str) -> Result<&(Word<'a>, Value<'a>), Error> {
        self.all(key).next().ok_or_else(|| {
            Error::new(ErrorKind::Malformed, words::ros_key_missing(key))
                .with_fix(words::list_ros_keys(ROS_KEYS.join(", ")))
        })
    }

    fn word(&self, key: &str, fix: Fix) -> Result<&Word<'a>, Error> {
        match self.first(key)? {
            (_, Value::Word(word)) if !matches!(&*word.text, "" | "~" | "null") => Ok(word),
            (name, _) => Err(self.fault(name, words::ros_no_value(key), fix())),
        }
    }

    fn number(&self, key: &str, is_allowed: impl Fn(f64) -> bool, fix: Fix) -> Result<f64, Error> {
        let word = self.word(key, fix)?;
        let number = self.finite(key, word, fix)?;
        is_allowed(number).then_some(number).ok_or_else(|| self.bad_value(key, word, fix))
    }

    fn bad_value(&self, key: &str, word: &Word, fix: Fix) -> Error {
        self.fault(word, words::ros_bad_value(key, &*word.text), fix())
    }

    fn finite(&self, key: &str, word: &Word, fix: Fix) -> Result<f64, Error> {
        let number = word.text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.fault(word, words::ros_not_a_number(key, &*word.text), fix()))
    }

    fn mode(&self) -> Result<Mode, Error> {
        let Ok(word) = self.word("mode", words::give_ros_mode) else { return Ok(Mode::Trinary) };
        match word.text.to_ascii_lowercase().as_str() {
            "trinary" => Ok(Mode::Trinary),
            "scale" => Ok(Mode::Scale),
            "raw" => Ok(Mode::Raw),
            _ => Err(self.bad_value("mode", word, words::give_ros_mode)),
        }
    }

    fn negate(&self) -> Result<bool, Error> {
        let word = self.word("negate", words::give_ros_negate)?;
        match word.text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "y" | "on" => Ok(true),
            "false" | "no" | "n" | "off" => Ok(false),
            _ => Ok(self.finite("negate", word, words::give_ros_negate)? != 0.0),
        }
    }

    fn origin(&self) -> Result<[f64; 3], Error> {
        let (name, value) = self.first("origin")?;
        let items = if let Value::List(items) = value { &items[..] } else { &[] };
        let [Value::Word(x), Value::Word(y), Value::Word(yaw)] = items else {
            return Err(self.fault(name, words::ros_no_value("origin"), words::give_ros_origin()));
        };
        let is_nan = yaw.text.to_ascii_lowercase().contains("nan");
        let yaw_fix = if is_nan { words::write_ros_yaw } else { words::give_ros_origin };
        Ok([
            self.finite("origin", x, words::give_ros_origin)?,
            self.finite("origin", y, words::give_ros_origin)?,
            self.finite("origin", yaw, yaw_fix)?,
        ])
    }

    fn fault(&self, word: &Word, cause: Message, fix: Message) -> Error {
        Error::new(ErrorKind::Malformed, cause).with_fix(fix).at(self.text, word.source)
    }
}

/// A scalar, without its quotes.
#[derive(Clone)]
struct Word<'a> {
    text: Rc<str>,
    /// The part of the file that gives it.
    source: &'a str,
}

#[derive(Clone)]
enum Value<'a> {
    Word(Word<'a>),
    /// A sequence, or a mapping's keys and values in turn.
    List(Rc<[Value<'a>]>),
}

/// As much of a YAML file as a map needs: the keys of its first document and their values, in order
/// and with any repeats.
fn entries(text: &str) -> Result<Vec<(Word<'_>, Value<'_>)>, Error> {
    let mut open: Vec<(usize, Vec<Value>)> = Vec::new();
    let mut anchored = HashMap::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let rest = error.marker().byte_offset().and_then(|at| text.get(at..));
            Error::new(ErrorKind::Malformed, words::ros_not_yaml(error.info()))
                .at(text, rest.unwrap_or(text))
        })?;
        let (anchor, value) = match event {
            Event::Scalar { value, anchor_id, .. } => {
                let source = span.slice(text).unwrap_or(text);
                (anchor_id, Value::Word(Word { text: value.into(), source }))
            }
            Event::Alias { anchor_id, .. } => {
                (0, anchored.get(&anchor_id).cloned().unwrap_or(Value::List([].into())))
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                open.push((anchor_id, Vec::new()));
                continue;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                match open.pop().unwrap_or_default() {
                    (_, items) if open.is_empty() => return Ok(pairs(&items)),
                    // A map nests no deeper, and dropping a deep nest would recurse.
                    (anchor, _) if open.len() > 1 => (anchor, Value::List([].into())),
                    (anchor, items) => (anchor, Value::List(items.into())),
                }
            }
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|(_, items)| items.push(value.clone()));
        anchored.insert(anchor, value);
    }
    Ok(Vec::new())
}

fn pairs<'a>(items: &[Value<'a>]) -> Vec<(Word<'a>, Value<'a>)> {
    let entries = items.as_chunks().0.iter().filter_map(|[key, value]| match key {
        Value::Word(key) => Some((key.clone(), value.clone())),
        Value::List(_) => None,
    });
    entries.collect()
}

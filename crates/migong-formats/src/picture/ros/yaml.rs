//! As much of a YAML file as a map needs: the keys of its first document, with their values.

use std::collections::HashMap;
use std::rc::Rc;

use granit_parser::{Event, Parser};
use migong_words::catalogue::picture_files as words;

use crate::{Error, ErrorKind};

/// A scalar, without its quotes.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub(super) text: Rc<str>,
    /// The part of the file that gives it.
    pub(super) source: &'a str,
}

#[derive(Clone)]
pub(super) enum Value<'a> {
    Word(Word<'a>),
    /// A sequence, or a mapping's keys and values in turn.
    List(Rc<[Value<'a>]>),
}

/// The keys and their values, in order and with any repeats.
pub(super) fn entries(text: &str) -> Result<Vec<(Word<'_>, Value<'_>)>, Error> {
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

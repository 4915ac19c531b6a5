//! Something to say, not yet in any language.

use std::fmt;

use crate::template::{Piece, pieces};
use crate::{Language, Remedy, Setting, Voice};

/// An error, a note, a fix or a phrase. It prints in English, naming the command's flags.
///
/// Its text never holds a control character from a user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Message {
    pub(crate) entry: &'static Entry,
    /// Clones share them, as the many mazes of one file share a description.
    pub(crate) arguments: std::sync::Arc<[Argument]>,
}

/// One message in every language.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub kind: &'static str,
    pub arguments: &'static [&'static str],
    pub english: &'static str,
    pub chinese: &'static str,
}

/// A fact that fills in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number or the user's own text, which is the same in every language.
    Text(String),
    /// An option that is only spoken of.
    Option(Setting),
    /// Options that can be applied as they stand.
    Remedy(Remedy),
    /// A phrase.
    Message(Message),
}

impl Message {
    /// What kind of thing is said, such as `in_wall`. Match on this, never on the text.
    pub fn kind(&self) -> &'static str {
        self.entry.kind
    }

    /// The text, in `voice`.
    pub fn say(&self, voice: Voice) -> String {
        let template = match voice.language() {
            Language::English => self.entry.english,
            Language::Chinese => self.entry.chinese,
        };
        let said = |name| {
            let place = self.entry.arguments.iter().position(|&argument| argument == name);
            place.map(|place| self.arguments[place].say(voice)).unwrap_or_default()
        };
        let words = pieces(template).map(|piece| match piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Argument(name) => said(name),
            Piece::Number { argument, singular, plural } => {
                if said(argument) == "1" { singular } else { plural }.to_owned()
            }
            Piece::Option(setting) => Remedy::from(setting).say(voice),
        });
        words.collect()
    }

    /// The remedies that the message offers, each an alternative to the others.
    pub fn remedies(&self) -> Vec<&Remedy> {
        let offered = self.arguments.iter().flat_map(|argument| match argument {
            Argument::Remedy(remedy) => vec![remedy],
            Argument::Message(phrase) => phrase.remedies(),
            Argument::Text(_) | Argument::Option(_) => Vec::new(),
        });
        offered.collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.say(Voice::default()))
    }
}

impl std::error::Error for Message {}

impl Argument {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Text(text) => visible(text),
            Self::Option(setting) => Remedy::from(setting.clone()).say(voice),
            Self::Remedy(remedy) => remedy.say(voice),
            Self::Message(phrase) => phrase.say(voice),
        }
    }
}

macro_rules! arguments {
    ($variant:ident by $convert:ident: $($source:ty),+) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant(value.$convert())
            }
        }
    )+};
}

arguments!(Text by to_string: &str, &String, char, u8, u32, u64, usize, i32, i64, f32, f64);
arguments!(Text by to_string: fmt::Arguments<'_>);
arguments!(Text by into: String);
arguments!(Option by into: Setting);
arguments!(Remedy by into: Remedy);
arguments!(Message by into: Message);

/// Replaces the characters that would move a terminal's cursor or reorder its text.
pub fn visible(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(symbol)).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => symbol,
    };
    text.chars().map(shown).collect()
}

//! Every message, with its English and its Chinese side by side. This is not a public promise.
//!
//! An entry becomes a function that gives a [`Message`](crate::Message), whose kind is the entry's
//! name. One without both languages does not compile, and a test holds each to its arguments.
//! `template.rs` describes the placeholders.

macro_rules! messages {
    ($($kind:ident($($argument:ident),*) $english:literal $chinese:literal;)*) => {
        $(pub fn $kind($($argument: impl Into<$crate::Argument>),*) -> $crate::Message {
            static ENTRY: $crate::message::Entry = $crate::message::Entry {
                kind: stringify!($kind),
                arguments: &[$(stringify!($argument)),*],
                english: $english,
                chinese: $chinese,
            };
            $crate::Message { entry: &ENTRY, arguments: [$($argument.into()),*].into() }
        })*

        /// The message of this `kind`, filled in with `facts` in the order of its arguments.
        pub fn of_kind(kind: &str, facts: &[impl AsRef<str>]) -> Option<$crate::Message> {
            match (kind, facts) {
                $((stringify!($kind), [$($argument),*]) => Some(self::$kind($($argument.as_ref()),*)),)*
                _ => None,
            }
        }

        #[test]
        fn both_languages_say_everything() {
            $($crate::catalogue::tests::check($kind($(stringify!($argument)),*).entry);)*
        }
    };
}

pub mod answers;
pub mod arrays;
pub mod check;
pub mod command;
pub mod common;
pub mod drawings;
pub mod ends;
pub mod esri;
pub mod files;
pub mod games;
pub mod library;
pub mod output;
pub mod picture_files;
pub mod pictures;
pub mod player;
pub mod problem;
pub mod puzzles;
pub mod python;
pub mod reach;
pub mod saving;
pub mod text;
pub mod tiled;
pub mod viewers;
pub mod writing;

#[cfg(test)]
mod tests;

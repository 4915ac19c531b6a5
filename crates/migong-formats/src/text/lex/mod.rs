//! Cuts a text up, without yet knowing which part of it is the maze.
//!
//! Lines, rows and cells are always slices of the text, so any of them can be the place of an error.

mod line;
mod numbers;
mod page;
mod source;
mod symbol;
mod tokens;
mod vocabulary;

pub(crate) use line::{Build, JUDGED_BYTES, has_word, rule_symbol};
pub(crate) use numbers::{Size, count_numbers, whole_number, whole_numbers};
pub(crate) use page::Page;
pub(crate) use source::{Fault, Source};
pub(crate) use symbol::{Cell, Role, Symbol, is_missing_value, tally};
pub(crate) use tokens::{Token, tokens};
pub(crate) use vocabulary::Vocabulary;

pub(crate) use crate::scanning::{first_line, lines_of};
pub(crate) use crate::split::Split;

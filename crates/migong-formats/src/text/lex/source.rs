//! The whole text, in which any slice has a line and can be the place of an error.

use std::cell::Cell;

use super::vocabulary::Vocabulary;
use crate::Error;
use crate::error::line_number;

/// An error, and the slice of the text where it lies.
pub(crate) type Fault<'a> = (Error, &'a str);

/// The whole text, and what the user says of its symbols.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    pub(crate) vocabulary: &'a Vocabulary<'a>,
    /// The last offset whose line was counted, and that line, so that many mazes take one pass.
    pub(crate) counted: &'a Cell<(usize, usize)>,
}

impl<'a> Source<'a> {
    pub(crate) fn place(&self, (error, part): Fault) -> Error {
        error.at(self.text, part)
    }

    /// Where `part`, a slice of the text, begins.
    pub(crate) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text from the start of `first` to the end of `last`.
    pub(crate) fn span(&self, first: &str, last: &str) -> &'a str {
        &self.text[self.offset(first)..self.offset(last) + last.len()]
    }

    /// The text after `first` and before `last`, which is empty if they overlap.
    pub(crate) fn between(&self, first: &str, last: &str) -> &'a str {
        let start = self.offset(first) + first.len();
        &self.text[start..self.offset(last).max(start)]
    }

    pub(crate) fn before(&self, part: &str) -> &'a str {
        &self.text[..self.offset(part)]
    }

    pub(crate) fn after(&self, part: &str) -> &'a str {
        &self.text[self.offset(part) + part.len()..]
    }

    pub(crate) fn overlap(&self, one: &str, other: &str) -> bool {
        let starts_within = |a, b: &str| self.offset(a) < self.offset(b) + b.len();
        starts_within(one, other) && starts_within(other, one)
    }

    pub(crate) fn line_of(&self, part: &str) -> usize {
        let ((last, line), offset) = (self.counted.get(), self.offset(part));
        let between = line_number(&self.text[last.min(offset)..last.max(offset)]) - 1;
        let line = if offset < last { line - between } else { line + between };
        self.counted.set((offset, line));
        line
    }
}

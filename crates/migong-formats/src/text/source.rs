//! The whole text, in which any slice has a line and can be the place of an error.

use std::cell::Cell;

use migong_words::catalogue::text as say;

use super::vocabulary::Vocabulary;
use crate::error::line_number;
use crate::{Error, ErrorKind};

/// An error, and the slice of the text where it lies.
pub(super) type Fault<'a> = (Error, &'a str);

/// The whole text, and what the user says of its symbols.
#[derive(Clone, Copy)]
pub(crate) struct SourceText<'a> {
    pub(super) text: &'a str,
    pub(super) vocabulary: &'a Vocabulary<'a>,
    /// The last offset whose line was counted, and that line, so that many mazes take one pass.
    pub(super) counted: &'a Cell<(usize, usize)>,
}

impl<'a> SourceText<'a> {
    pub(super) fn place(&self, (error, part): Fault) -> Error {
        error.at(self.text, part)
    }

    /// Where `part`, a slice of the text, begins.
    pub(super) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text from the start of `first` to the end of `last`.
    pub(super) fn span(&self, first: &str, last: &str) -> &'a str {
        &self.text[self.offset(first)..self.offset(last) + last.len()]
    }

    pub(super) fn line_of(&self, part: &str) -> usize {
        let ((last, line), offset) = (self.counted.get(), self.offset(part));
        let between = line_number(&self.text[last.min(offset)..last.max(offset)]) - 1;
        let line = if offset < last { line - between } else { line + between };
        self.counted.set((offset, line));
        line
    }
}

pub(super) fn undecodable() -> Error {
    Error::new(ErrorKind::Malformed, say::undecodable_text()).with_fix(say::name_text_encoding())
}

//! One way to find a grid in a text.

use super::lex::{Fault, Size, Source, Split};
use super::table::Table;
use crate::Message;
use crate::ends::Numbered;

/// A table, the text that it accounts for, and what its proposer knows for it or against it.
pub(super) struct Proposal<'a> {
    pub(super) table: Table<'a>,
    /// The rows, and any size or labels. Readings whose claims overlap are rivals.
    pub(super) claim: &'a str,
    /// The sum of the proposer's [evidence](super::weights::fit).
    pub(super) fit: f32,
    /// Whether the text offers it only as an example or a comment.
    pub(super) is_aside: bool,
    pub(super) origin: Origin<'a>,
    pub(super) size: Option<Size<'a>>,
    /// Why it can't be read. It still competes, so that the refusal names the true cause.
    pub(super) fault: Option<Fault<'a>>,
    pub(super) notes: Vec<Message>,
    /// The lines next to it that are somewhat like its rows.
    pub(super) near: Vec<&'a str>,
}

pub(super) type Proposals<'a> = Vec<Proposal<'a>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin<'a> {
    Lines,
    Array {
        /// Where the bracket opens that lists it among other arrays.
        list: Option<usize>,
        /// The variable that it is assigned to.
        name: Option<&'a str>,
    },
}

impl<'a> Proposal<'a> {
    pub(super) fn new(source: Source<'a>, table: Table<'a>, fit: f32) -> Self {
        let (claim, (notes, near, size, fault)) = (table.span(source), Default::default());
        Self { table, claim, fit, is_aside: false, origin: Origin::Lines, size, fault, notes, near }
    }

    /// A `claim` that makes no table.
    pub(super) fn refused(source: Source<'a>, claim: &'a str, fault: Fault<'a>, fit: f32) -> Self {
        let table = Table { cols: 3, ..Table::new(vec![&claim[..0]; 3], Split::Packed, true) };
        Self { claim, fault: Some(fault), ..Self::new(source, table, fit) }
    }

    /// Claims the `size` too, which agrees with the table.
    pub(super) fn under(self, source: Source<'a>, size: Size<'a>) -> Self {
        Self { claim: source.span(size.text, self.claim), size: Some(size), ..self }
    }

    pub(super) fn note(&mut self, applies: bool, note: impl FnOnce() -> Message) {
        self.notes.extend(applies.then(note));
    }

    pub(super) fn levels(&self) -> usize {
        self.size.and_then(|size| size.levels).unwrap_or(1)
    }
}

/// A proposal that was chosen, and the text that belongs with it.
pub(super) struct Found<'a> {
    pub(super) proposal: Proposal<'a>,
    pub(super) levels: usize,
    pub(super) numbered: Option<Box<Numbered>>,
    /// What stands before its claim, and after it.
    pub(super) around: [&'a str; 2],
}

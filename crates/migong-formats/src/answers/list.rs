//! A list of queries.

use migong::Pos;
use migong_words::Message;

/// One line of a query file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListedQuery {
    /// A cell inside the grid, which may be a wall.
    pub start: Pos,
    /// Likewise.
    pub goal: Pos,
    /// The cost that a `.scen` file publishes for the shortest path.
    pub length: Option<f64>,
    /// The line of the file, from 1.
    pub line: usize,
}

/// The queries of a file, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QueryList {
    pub(super) queries: Vec<ListedQuery>,
    pub(super) notes: Vec<Message>,
}

impl QueryList {
    /// At least one query.
    pub fn queries(&self) -> &[ListedQuery] {
        &self.queries
    }

    /// What the user should know about this reading, a sentence each.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

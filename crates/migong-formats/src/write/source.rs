//! What a writer is given.

use migong::{Grid, Pos};

use super::marks::Marks;

/// A maze, a row at a time.
pub(super) struct Source<'a> {
    /// Those of all the levels.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) levels: usize,
    /// Whether these are the cells, walls and posts of a maze with thin walls.
    pub(super) is_lattice: bool,
    /// Rows of bits, 1 for open, in words like those of [`Grid::row_bits`].
    pub(super) lines: Box<dyn Iterator<Item = Vec<u64>> + Send + Sync + 'a>,
    /// The grid, if its costs are to be written.
    pub(super) costs: Option<&'a Grid>,
    pub(super) marks: Marks,
    /// The cells that are written as symbols of their own, in reading order.
    pub(super) symbols: Vec<(Pos, char)>,
}

/// The rows of a [`Source`], as they are taken.
pub(super) struct Rows<'a> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) levels: usize,
    pub(super) lines: &'a mut dyn Iterator<Item = Vec<u64>>,
    pub(super) marks: &'a Marks,
}

pub(super) fn is_open(line: &[u64], col: usize) -> bool {
    line[col / 64] >> (col % 64) & 1 == 1
}

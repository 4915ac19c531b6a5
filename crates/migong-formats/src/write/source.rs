//! What a writer is given.

use migong::{Grid, Pos};

use super::OutputFormat;
use crate::ends::End;

/// Rows of bits, 1 for open, in words like those of [`Grid::row_bits`].
pub(super) type Lines<'a> = &'a mut dyn Iterator<Item = Vec<u64>>;

/// All that is known of a maze before its [`Lines`] arrive.
pub(super) struct Source<'a> {
    pub(super) format: OutputFormat,
    /// Those of all the levels.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) levels: usize,
    /// Whether these are the cells, walls and posts of a maze with thin walls.
    pub(super) is_lattice: bool,
    /// The grid, if its costs are to be written.
    pub(super) costs: Option<&'a Grid>,
    /// The ends to mark, in reading order.
    pub(super) marks: Vec<(Pos, End)>,
    /// The cells that are written as symbols of their own, in reading order.
    pub(super) symbols: Vec<(Pos, char)>,
}

impl Source<'_> {
    /// The levels if there are several, the rows of each, and the columns.
    pub(super) fn shape(&self) -> Vec<usize> {
        [self.levels, self.rows / self.levels, self.cols][usize::from(self.levels == 1)..].to_vec()
    }
}

pub(super) fn is_open(line: &[u64], col: usize) -> bool {
    line[col / 64] >> (col % 64) & 1 == 1
}

/// The items of `cells`, which are in reading order, that lie in `row`, each with its column.
pub(super) fn in_row<T: Copy>(cells: &[(Pos, T)], row: usize) -> impl Iterator<Item = (usize, T)> {
    let rest = &cells[cells.partition_point(|(cell, _)| cell.row < row)..];
    rest.iter().take_while(move |(cell, _)| cell.row == row).map(|&(cell, item)| (cell.col, item))
}

//! Fits the lattice into a grid of any size, and opens the way in and out.

use std::iter;

use super::lattice::{Line, open, solid_line};
use crate::Pos;

#[derive(Clone, Copy)]
pub(super) struct Border {
    rows: usize,
    cols: usize,
    /// The thickness of the top and left walls: 1, or 0 where there is no room for them.
    margin: usize,
}

impl Border {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, margin: usize::from(rows.min(cols) >= 3) }
    }

    /// The numbers of rows and columns of rooms.
    pub(super) fn rooms(self) -> (usize, usize) {
        let count = |side: usize| (side - 2 * self.margin).div_ceil(2);
        (count(self.rows), count(self.cols))
    }

    pub(super) fn entrance(self) -> Pos {
        Pos::new(0, self.margin)
    }

    pub(super) fn exit(self) -> Pos {
        let col = if self.margin == 1 { self.last_room().col } else { self.cols.saturating_sub(1) };
        Pos::new(self.rows.saturating_sub(1), col)
    }

    fn last_room(self) -> Pos {
        let (rows, cols) = self.rooms();
        Pos::new(2 * (rows - 1) + self.margin, 2 * (cols - 1) + self.margin)
    }

    /// Turns the lattice's lines into the grid's rows.
    pub(super) fn fit(self, lines: impl Iterator<Item = Line>) -> impl Iterator<Item = Line> {
        let lines = lines.chain(iter::repeat(Line::new())).skip(1 - self.margin);
        lines.take(self.rows).enumerate().map(move |(row, line)| {
            let mut line = self.resized(&line);
            self.open_ends(row, &mut line);
            line
        })
    }

    fn resized(self, line: &[u64]) -> Line {
        let word = |index| line.get(index).copied().unwrap_or(0);
        let mut row = solid_line(self.cols);
        for (index, slot) in row.iter_mut().enumerate() {
            *slot = if self.margin == 1 {
                word(index)
            } else {
                word(index) >> 1 | word(index + 1) << 63
            };
        }
        row
    }

    /// The way out runs down from the last room, then right.
    fn open_ends(self, row: usize, line: &mut Line) {
        let (entrance, last_room, exit) = (self.entrance(), self.last_room(), self.exit());
        if row == entrance.row {
            open(line, entrance.col);
        }
        if row > last_room.row {
            open(line, last_room.col);
        }
        if row == exit.row {
            open(line, exit.col);
        }
    }
}

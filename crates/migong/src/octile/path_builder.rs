//! Turns waypoints into steps.

use std::iter;

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::{Cost, DiagonalCost, Path, Pos, Rules};

/// A path in the making. It goes to each waypoint diagonally first, and then straight.
#[derive(Debug, Default)]
pub(super) struct PathBuilder {
    start: Pos,
    end: Pos,
    moves: Vec<Direction>,
    diagonals: usize,
}

impl PathBuilder {
    pub(super) fn reset(&mut self, start: Pos) {
        (self.start, self.end, self.diagonals) = (start, start, 0);
        self.moves.clear();
    }

    #[inline]
    pub(super) fn go_to(&mut self, cell: Pos) {
        let runs = runs(self.end, cell);
        for (direction, steps) in runs {
            // Most runs are short. One wide store, cut back to size, beats a loop of unknown length.
            let len = self.moves.len() + steps;
            self.moves.extend_from_slice(&[direction; 16]);
            self.moves.resize(len, direction);
        }
        self.diagonals += runs[0].1;
        self.end = cell;
    }

    pub(super) fn to_path(&self, rules: Rules) -> Path {
        let long = if rules.diagonal_cost() == DiagonalCost::Sqrt2 { self.diagonals } else { 0 };
        let cost = Cost::new((self.moves.len() - long) as u64, long as u64);
        Path::new(self.start, self.end, self.moves.clone(), cost)
    }
}

/// The steps that a [`PathBuilder`] takes from one cell to another.
pub(super) fn beeline(from: Pos, to: Pos) -> impl Iterator<Item = Direction> {
    runs(from, to).into_iter().flat_map(|(direction, steps)| iter::repeat_n(direction, steps))
}

#[inline]
fn runs(from: Pos, to: Pos) -> [(Direction, usize); 2] {
    let [rows, cols] = from.gaps(to);
    let (down, right) = (usize::from(to.row > from.row), usize::from(to.col > from.col));
    let diagonal = [[UpLeft, UpRight], [DownLeft, DownRight]][down][right];
    let straight = [[Left, Right][right], [Up, Down][down]][usize::from(rows > cols)];
    [(diagonal, rows.min(cols)), (straight, rows.abs_diff(cols))]
}

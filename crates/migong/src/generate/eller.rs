//! Make one row of rooms at a time, remembering only which of its rooms are joined further up.

use std::iter;

use super::dice::Dice;
use super::lattice::{Line, open, solid_line};
use crate::sets::Sets;

/// The chances of a door to the right and of a door down, which give corridors no clear grain.
const RIGHT: f64 = 0.55;
const DOWN: f64 = 0.2;

pub(super) struct Eller {
    rows: usize,
    cols: usize,
    /// The sets of the current row's rooms.
    sets: Sets,
    dice: Dice,
}

impl Eller {
    pub(super) fn new(rows: usize, cols: usize, dice: Dice) -> Self {
        Self { rows, cols, sets: Sets::new(cols), dice }
    }

    /// The lattice's lines, from the top wall to the bottom wall.
    pub(super) fn lines(mut self) -> impl Iterator<Item = Line> {
        iter::once(self.wall()).chain((0..self.rows).flat_map(move |row| {
            let is_last = row + 1 == self.rows;
            [self.join_sideways(is_last), if is_last { self.wall() } else { self.join_down() }]
        }))
    }

    fn wall(&self) -> Line {
        solid_line(2 * self.cols + 1)
    }

    /// The last row has to join all the sets that are left.
    fn join_sideways(&mut self, is_last: bool) -> Line {
        let mut line = self.wall();
        for col in 0..self.cols {
            open(&mut line, 2 * col + 1);
            let wants_door = col + 1 < self.cols && (is_last || self.dice.chance(RIGHT));
            if wants_door && self.sets.join(col, col + 1) {
                open(&mut line, 2 * col + 2);
            }
        }
        line
    }

    /// Every set needs a door down, or it would be cut off for good.
    fn join_down(&mut self) -> Line {
        let mut line = self.wall();
        // For each set, how many rooms it has, and one of them picked fairly.
        let mut picks = vec![(0, 0); self.cols];
        for col in 0..self.cols {
            let (count, pick) = &mut picks[self.sets.root(col)];
            *count += 1;
            if *count == 1 || self.dice.below(*count) == 0 {
                *pick = col;
            }
        }
        let mut next_sets = Sets::new(self.cols);
        for col in 0..self.cols {
            let (_, pick) = picks[self.sets.root(col)];
            if col == pick || self.dice.chance(DOWN) {
                open(&mut line, 2 * col + 1);
                next_sets.join(col, pick);
            }
        }
        self.sets = next_sets;
        line
    }
}

//! The route through levels that have no other rule.
//!
//! A state is then only a cell, so one bit can say whether it is still to be reached. A stack of
//! eight million cells fits the processor's cache that way, where a flood's board does not.
//!
//! A queue spreads from the goals, and keeps its layers. The walk from the start then takes, each
//! time, the first move into the layer before. That is the route which a queue from the start finds.

use super::way::Found;
use super::{Mechanics, Puzzle, Way};
use crate::meter::Watch;
use crate::{Cost, Error, Pos};

/// The starts are looked for after each layer, so there must not be many.
const MOST_STARTS: usize = 64;
/// The queue takes 4 bytes for each cell that it reaches.
const MOST_PLACES: usize = 1 << 28;
const WATCH_EVERY: usize = 1 << 14;

/// A bit for each cell, with walls round every level so that no step needs a test.
pub(super) struct Stack<'a> {
    puzzle: &'a Puzzle<'a>,
    unreached: Vec<u64>,
    /// What each of the puzzle's ways adds to a place.
    steps: [u32; 6],
    row_stride: usize,
}

impl<'a> Stack<'a> {
    /// Whether `puzzle` is known to be such a stack.
    pub(super) fn suits(puzzle: &Puzzle) -> bool {
        let (grid, levels) = (puzzle.grid(), puzzle.mechanics.levels);
        puzzle.mechanics == Mechanics::new().with_levels(levels)
            && levels > 1
            && !(puzzle.rules.allows_diagonals() || grid.has_thin_walls())
            && puzzle.rules.has_equal_costs(grid)
            && puzzle.starts.len() <= MOST_STARTS
            && places(puzzle) <= MOST_PLACES
    }

    pub(super) fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let (grid, row_stride) = (puzzle.grid(), row_stride(puzzle));
        let level_stride = ((puzzle.level_rows + 1) * row_stride) as isize;
        let steps = std::array::from_fn(|number| match puzzle.ways[number] {
            Way::Step(direction) => {
                let (rows, cols) = direction.offset();
                (rows * row_stride as isize + cols) as u32
            }
            Way::NextLevel => level_stride as u32,
            Way::PreviousLevel => -level_stride as u32,
            Way::Knight(..) | Way::Portal => unreachable!("a stack has no other rule"),
        });
        let mut stack = Self { puzzle, unreached: vec![0; places(puzzle) / 64], steps, row_stride };
        for row in 0..grid.rows() {
            let first = stack.place(Pos::new(row, 0)) as usize / 64;
            let words = stack.unreached[first..].iter_mut();
            words.zip(grid.row_bits(row)).for_each(|(word, open)| *word = open);
        }
        stack
    }

    pub(super) fn search(mut self, watch: Watch) -> Result<Option<Found>, Error> {
        let mut queue = Vec::from_iter(self.puzzle.goals.iter().map(|&goal| self.place(goal)));
        queue.retain(|&goal| self.reach(goal));
        let (mut layers, mut count) = (Vec::new(), queue.len());
        let mut layer = 0..count;
        while !layer.is_empty() && self.puzzle.allows(Cost::new(layers.len() as u64, 0)) {
            if let Some(&start) = self.puzzle.starts.iter().find(|&&it| self.is_reached(it)) {
                let nearer = layers.into_iter().rev().map(|layer| &queue[layer]);
                return Ok(Some((start, self.walk(start, nearer))));
            }
            queue.resize(queue.len().max(count + self.steps.len() * layer.len()), 0);
            for head in layer.clone() {
                watch.check(head, WATCH_EVERY)?;
                let from = queue[head];
                // Each neighbour is written, and kept only if it is new: no branch could be guessed.
                for step in self.steps {
                    let to = from.wrapping_add(step);
                    queue[count] = to;
                    count += usize::from(self.reach(to));
                }
            }
            layers.push(layer.clone());
            layer = layer.end..count;
        }
        Ok(None)
    }

    /// The number of the first way into each of `layers` in turn.
    fn walk<'q>(&self, start: Pos, layers: impl Iterator<Item = &'q [u32]>) -> Vec<u8> {
        let mut place = self.place(start);
        let enter = |layer: &[u32]| {
            let leads_in = |&step: &u32| layer.contains(&place.wrapping_add(step));
            let way = self.steps.iter().position(leads_in).expect("a neighbour reached this cell");
            place = place.wrapping_add(self.steps[way]);
            way as u8
        };
        layers.map(enter).collect()
    }

    /// Marks a place as reached, and says whether it is an open cell that was not.
    #[inline(always)]
    fn reach(&mut self, place: u32) -> bool {
        let (word, bit) = (&mut self.unreached[place as usize / 64], 1 << (place % 64));
        let is_new = *word & bit != 0;
        *word &= !bit;
        is_new
    }

    fn is_reached(&self, open_cell: Pos) -> bool {
        let place = self.place(open_cell);
        self.unreached[place as usize / 64] >> (place % 64) & 1 == 0
    }

    fn place(&self, Pos { row, col }: Pos) -> u32 {
        let level_rows = self.puzzle.level_rows;
        let rim_rows = level_rows + 1 + row / level_rows;
        ((row + rim_rows) * self.row_stride + col) as u32
    }
}

/// A row takes whole words, and ends in at least one wall.
fn row_stride(puzzle: &Puzzle) -> usize {
    (puzzle.grid.cols() + 1).next_multiple_of(64)
}

/// There is a row of walls below each level, and a level of them before and after.
fn places(puzzle: &Puzzle) -> usize {
    let rows = (puzzle.mechanics.levels + 2).saturating_mul(puzzle.level_rows + 1);
    rows.saturating_mul(row_stride(puzzle))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::testing::{Dice, orders};

    #[test]
    fn the_route_is_the_floods() {
        let (orders, mut found) = (orders(), 0);
        for seed in 0..600 {
            let dice = &mut Dice::new(seed);
            let (levels, rows) = (2 + dice.below(5), 1 + dice.below(7));
            let (cols, walls) = (dice.pick(&[1, 5, 63, 64, 65, 128]), dice.pick(&[0, 30, 55]));
            let grid = dice.scattered(levels * rows, cols, walls);
            let [starts, goals] = [1 + dice.below(3), 1 + dice.below(3)]
                .map(|count| Vec::from_iter((0..count).map(|_| dice.open_cell(&grid))));
            let mechanics = Mechanics::new().with_levels(levels);
            let rules = Rules::new().with_order(dice.pick(&orders));
            let puzzle = Puzzle::new(&grid, &mechanics, rules, &starts, &goals).unwrap();
            assert!(Stack::suits(&puzzle));
            let route = Stack::new(&puzzle).search(puzzle.watch()).unwrap();
            let flooded = puzzle.flood_to_goal(puzzle.watch()).unwrap();
            assert_eq!(route, flooded, "seed {seed}");
            found += usize::from(route.is_some());
        }
        assert!((300..600).contains(&found), "{found} routes");
    }
}

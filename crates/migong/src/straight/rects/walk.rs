//! Reads the textbook's path off the labels, a rectangle at a time.
//!
//! The plain version takes one step at a time: to the first neighbour in the order that is nearer
//! the goal. A label gives the distance of every cell of its rectangle, so the steps can be taken
//! in bulk:
//!
//! 1. A label lies on a shortest path from a cell if its distance from that cell is what is left.
//! 2. Towards one label only two directions gain, one vertical and one horizontal, and the plain
//!    walk takes the earlier in the order for as long as it can. So a crossing has at most three
//!    straight stretches. With down before right, it leaves at the opening's nearest cell; with
//!    right before down, it goes as far right as the label's point.
//!
//!    ```text
//!    S . . . .       S > > > v
//!    v . . . .       . . . . v
//!    > > v . .       . . . . v       The opening is the last three columns,
//!    # # v . *       # # . . *       and * is nearest the goal.
//!    ```
//! 3. Where several labels tie, the crossing whose moves come first in the order wins. `Ranks::key`
//!    compares them without writing the moves out.

use super::map::{NONE, Pos32};
use super::search::{Label, Labels};
use crate::{Direction, Order};

/// Short stretches are written at this fixed length and then overwritten, which needs no loop.
const SPARE: usize = 16;

/// The way across a rectangle that comes first in the order: up or down, across, up or down again.
#[derive(Clone, Copy)]
struct Crossing {
    vertical: Direction,
    horizontal: Direction,
    steps: [u32; 3],
    end: Pos32,
}

/// Each straight direction's place in the order.
#[derive(Clone, Copy)]
struct Ranks([u8; 4]);

impl Ranks {
    fn of(self, direction: Direction) -> u8 {
        self.0[direction as usize % 4]
    }

    /// The crossing from `cell` to the first cell beyond `label`'s exit, or to the goal.
    #[inline(always)]
    fn crossing(self, cell: Pos32, label: &Label) -> Crossing {
        let (exit, is_last) = (label.exit, label.exit.to == NONE);
        let row = if is_last { label.point.row } else { exit.row };
        let vertical = if row > cell.row { Direction::Down } else { Direction::Up };
        let horizontal =
            if label.point.col > cell.col { Direction::Right } else { Direction::Left };
        let vertical_first = self.of(vertical) < self.of(horizontal);
        let col = if vertical_first & !is_last { exit.nearest(cell).col } else { label.point.col };
        let before = u32::from(vertical_first) * label.point.row.abs_diff(cell.row);
        let steps = [before, col.abs_diff(cell.col), row.abs_diff(cell.row) - before];
        Crossing { vertical, horizontal, steps, end: Pos32 { row, col } }
    }

    /// Sorts crossings from one cell as their moves would sort.
    fn key(self, crossing: &Crossing) -> (u8, u8, i64, u8) {
        let (vertical, horizontal) = (self.of(crossing.vertical), self.of(crossing.horizontal));
        let [before, across, _] = crossing.steps;
        let after_before = if across > 0 { horizontal } else { vertical };
        let first = if before > 0 { vertical } else { after_before };
        // Turning to a better direction is best done early, and to a worse one late.
        let turn =
            if vertical < horizontal { across.into() } else { (1 << 32) - i64::from(across) };
        (first, after_before, turn, vertical)
    }
}

/// Writes the moves from `start` in `rect`, which is `distance` steps from the goal.
pub(super) fn walk(
    labels: &Labels,
    mut rect: u32,
    start: Pos32,
    distance: u32,
    order: Order,
    moves: &mut Vec<Direction>,
) {
    let mut ranks = Ranks([0; 4]);
    (0..).zip(order.directions()).for_each(|(rank, way)| ranks.0[way as usize] = rank);
    moves.resize(distance as usize + SPARE, Direction::Down);
    let (mut cell, mut done) = (start, 0);
    while done < distance {
        let mut best: Option<(Crossing, u32)> = None;
        for label in labels.of(rect).filter(|label| label.distance_from(cell) == distance - done) {
            let crossing = ranks.crossing(cell, label);
            if best.is_none_or(|(best, _)| ranks.key(&crossing) < ranks.key(&best)) {
                best = Some((crossing, label.exit.to));
            }
        }
        let (crossing, next) = best.expect("a cell on a shortest path has a label that leads on");
        let ways = [crossing.vertical, crossing.horizontal, crossing.vertical];
        for (way, steps) in ways.into_iter().zip(crossing.steps) {
            let rest = &mut moves[done as usize..];
            rest[..SPARE].fill(way);
            if steps as usize > SPARE {
                rest[..steps as usize].fill(way);
            }
            done += steps;
        }
        (cell, rect) = (crossing.end, next);
    }
    moves.truncate(distance as usize);
}

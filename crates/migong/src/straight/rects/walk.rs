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
//! 3. Where several labels tie at a junction, the way to the next is written out for each, and the
//!    one that comes first in the order wins.

use std::hint::select_unpredictable;
use std::iter;

use super::corridors::Core;
use super::map::{Opening, Pos32};
use super::search::Labels;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Order;

/// Short stretches are written at this fixed length and then overwritten, which needs no loop.
const SPARE: usize = 32;

pub(super) fn comes_before(moves: &[Direction], others: &[Direction], order: Order) -> bool {
    let difference = iter::zip(moves, others).find(|(ours, theirs)| ours != theirs);
    difference.is_some_and(|(&ours, &theirs)| is_earlier(ours, theirs, order))
}

fn is_earlier(one: Direction, other: Direction, order: Order) -> bool {
    order.directions().into_iter().find(|&way| way == one || way == other) == Some(one)
}

/// A cell of the path, and the number of moves before it.
type Place = (Pos32, usize);

#[derive(Debug, Default)]
pub(super) struct Walk {
    moves: Vec<Direction>,
    rival_moves: Vec<Direction>,
    pen: Pen,
}

#[derive(Debug, Default)]
struct Pen {
    /// By whether a crossing goes down and right: whether the vertical comes first in the order.
    is_vertical_first: [[bool; 2]; 2],
    /// For each opening of a leg, the last first: its column that is nearest the goal.
    aims: Vec<i32>,
}

impl Walk {
    /// The moves between two ends that `labels` join, and that are `distance` steps apart.
    pub(super) fn along(
        &mut self,
        core: &Core,
        labels: &Labels,
        ([start, goal], distance): ([Pos32; 2], u32),
        order: Order,
    ) -> &[Direction] {
        let Self { moves, rival_moves, pen } = self;
        pen.is_vertical_first =
            [Up, Down].map(|one| [Left, Right].map(|other| is_earlier(one, other, order)));
        for moves in [&mut *moves, rival_moves] {
            moves.resize(moves.len().max(distance as usize + 2 * SPARE), Down);
        }
        let mut keep_first =
            |best: &mut Option<(Place, u32)>,
             (done, junction): (usize, u32),
             write: &mut dyn FnMut(&mut [Direction]) -> Place| {
                let end = write(if best.is_none() { moves } else { rival_moves });
                if let Some(((_, best_end), _)) = *best {
                    if !comes_before(&rival_moves[done..end.1], &moves[done..best_end], order) {
                        return;
                    }
                    moves[done..end.1].copy_from_slice(&rival_moves[done..end.1]);
                }
                *best = Some((end, junction));
            };

        let ([first, last], mut best) = (&labels.ways_out, None);
        let tied = |junction, cell, done: u32| {
            labels.of(junction).filter(move |label| label.distance_from(cell) == distance - done)
        };
        for label in tied(first.junction, first.point, first.steps) {
            let openings = first.openings.iter().rev().map(|opening| opening.reversed());
            let write = &mut |to: &mut _| pen.leg((start, 0), label.point, openings.clone(), to);
            keep_first(&mut best, (0, first.junction), write);
        }
        let place = loop {
            let (place, junction) = best.take().expect("a shortest path has a label that leads on");
            if junction == last.junction {
                break place;
            }
            for label in tied(junction, place.0, place.1 as u32) {
                let source = &labels.all[label.source as usize];
                let openings = core.openings(&label.openings).iter().copied();
                let write = &mut |to: &mut _| pen.leg(place, source.point, openings.clone(), to);
                keep_first(&mut best, (place.1, source.junction), write);
            }
        };
        let (cell, done) = pen.leg(place, goal, last.openings.iter().copied(), moves);
        // The goal is met like an opening just beyond it, and the step through that is left off.
        let beyond = goal.row + if goal.row < cell.row { -1 } else { 1 };
        let end = Opening { rows: [beyond, goal.row], first: goal.col, last: goal.col };
        pen.leg((cell, done), goal, iter::once(end), moves);
        &moves[..distance as usize]
    }
}

impl Pen {
    /// Writes the moves from a place back through `openings`, which lead to it from `aim`.
    #[inline(always)]
    fn leg(
        &mut self,
        (mut cell, mut done): Place,
        aim: Pos32,
        openings: impl DoubleEndedIterator<Item = Opening> + Clone,
        moves: &mut [Direction],
    ) -> Place {
        let mut col = aim.col;
        self.aims.clear();
        self.aims.extend(openings.clone().map(|opening| {
            col = opening.clamp(col);
            col
        }));
        for (opening, &aim) in openings.rev().zip(self.aims.iter().rev()) {
            let [row, edge] = opening.rows;
            let (down, right) = (usize::from(row > edge), usize::from(aim > cell.col));
            let is_vertical_first = self.is_vertical_first[down][right];
            let col = select_unpredictable(is_vertical_first, opening.clamp(cell.col), aim);
            let rows = edge.abs_diff(cell.row);
            let before = select_unpredictable(is_vertical_first, rows, 0);
            let (across, upright) = (col.abs_diff(cell.col) as usize, rows as usize + 1);
            let (stretch, vertical) = (&mut moves[done..], [Up, Down][down]);
            let (before, after) = (before as usize, before as usize + across);
            if upright + across <= SPARE {
                // The remainders change nothing, but spare the checks of bounds.
                let stretch = &mut stretch[..2 * SPARE];
                stretch[..SPARE].fill(vertical);
                stretch[before % SPARE..][..SPARE].fill([Left, Right][right]);
                stretch[after % SPARE..][..SPARE].fill(vertical);
            } else {
                stretch[..upright + across].fill(vertical);
                stretch[before..after].fill([Left, Right][right]);
            }
            done += upright + across;
            cell = Pos32 { row, col };
        }
        (cell, done)
    }
}

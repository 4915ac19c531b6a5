//! One visit: settle a window, and tell its neighbours what has changed.

use std::{array, mem};

use super::vectors::{LAST, Portable, SIDE, Square, Vectors};
use super::window::{self, tiles_in};
use super::{CELLS_A_SWEEP, Entry, SWEEPS_A_VISIT, TileQueue};
use crate::weighted::labels::corner_of;
use crate::weighted::lane::Lane;
use crate::weighted::task::Task;
use crate::{Direction, Pos};

/// Settles the next window. [`TileQueue::least_key`] must have found one.
type Visit<L> = fn(&mut TileQueue<L>, Task<L>);

/// A lane type, with the best vectors that the processor has for it.
pub(in crate::weighted) trait Visitor: Lane {
    /// It is `None` for lanes so wide that sweeps would gain nothing.
    const VISIT: Option<Visit<Self>> = None;
}

macro_rules! visitors {
    ($($lane:ty),*) => {$(
        impl Visitor for $lane {
            const VISIT: Option<Visit<Self>> = Some(|queue, task| {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = super::avx2::Avx2::detect() {
                    return avx2.run(#[inline(always)] || queue.visit(avx2, task));
                }
                queue.visit_portably(task);
            });
        }
    )*};
}

visitors!(u16, u32, u64, f64);

impl Visitor for u128 {}

/// The window beyond each edge: top, bottom, left and right.
const BEYOND: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// The windows beyond the two ends of the top edge, and of the bottom edge.
const BEYOND_CORNERS: [[Direction; 2]; 2] =
    [[Direction::UpLeft, Direction::UpRight], [Direction::DownLeft, Direction::DownRight]];

impl<L: Lane> TileQueue<L> {
    #[inline(never)]
    fn visit_portably(&mut self, task: Task<L>) {
        self.visit(Portable, task);
    }

    #[inline(always)]
    fn visit(&mut self, vectors: impl Vectors<L>, mut task: Task<L>) {
        let Some(slot) = self.heap.pop().map(Entry::slot) else { return };
        let (tile, state) = (task.labels.touched()[slot - 1], &mut self.states[slot]);
        let (axes, is_new) =
            (mem::take(&mut state.axes), mem::replace(&mut state.spell, self.spell) != self.spell);
        if is_new && self.spell > 1 {
            self.visited.push(tile);
        }

        // The rows of the next window's costs lie too far apart for the processor to foresee.
        if let (Some(costs), Some(next)) = (task.steps.costs, self.heap.peek()) {
            let Pos { row, col } = corner_of(task.labels.touched()[next.slot() - 1]);
            let cols = task.steps.grid.cols();
            (row..row + SIDE).for_each(|row| costs.prefetch(row * cols + col + SIDE / 2));
        }

        let mut window = self.window.take().unwrap_or_default();
        window.load(task.labels, tile);
        let before = window.edges();
        let features = window.load_terrain(task.steps, tile);
        let settling = window.settle(vectors, features, axes);
        let has_diagonals = task.steps.rules.allows_diagonals();
        let cells_a_sweep =
            CELLS_A_SWEEP + i64::from(has_diagonals) + i64::from(size_of::<L>() > 4);
        self.lead += i64::from(features.open_cells) * i64::from(is_new);
        self.lead -= cells_a_sweep * (SWEEPS_A_VISIT + i64::from(settling.sweeps));
        if settling.has_changed {
            let after = window.edges();
            let mut has_fallen = [false; 4];
            for edge in 0..4 {
                let (old, new) = (vectors.load(&before[edge]), vectors.load(&after[edge]));
                has_fallen[edge] = vectors.any(vectors.compare(vectors.no_changes(), old, new));
            }
            let corner_has_fallen = before[1][LAST] != after[1][LAST];
            window::store(
                window.labels(),
                task.labels,
                tile,
                [has_fallen[1], has_fallen[3], corner_has_fallen],
            );
            for edge in (0..4).filter(|&edge| has_fallen[edge]) {
                self.pass_on(&mut task, tile, edge, [&before[edge], &after[edge]]);
            }
            if task
                .opposite
                .is_some_and(|other| tiles_in(tile).iter().any(|&tile| other.slot(tile) != 0))
            {
                look_for_meeting(&mut task, tile, window.labels());
            }
        }
        self.window = Some(window);
    }

    /// Queues the windows that share an edge on which labels have fallen.
    #[inline(always)]
    fn pass_on(&mut self, task: &mut Task<L>, tile: Pos, edge: usize, [old, new]: [&[L; SIDE]; 2]) {
        let corner = corner_of(tile);
        let line = |first: usize, runs_along: bool| -> [i32; SIDE] {
            let (start, step) = if runs_along { (first, 1) } else { (first + edge % 2 * LAST, 0) };
            array::from_fn(|at| start as i32 + step * at as i32)
        };
        let keys =
            task.potential.keys(new, &line(corner.row, edge >= 2), &line(corner.col, edge < 2));
        let mut least = L::NO_KEY;
        for at in 0..SIDE {
            let key = if new[at] != old[at] { keys[at] } else { L::NO_KEY };
            least = if key < least { key } else { least };
        }
        let mut add = |way: Direction, key: L| {
            let next = tile.wrapping_step(way);
            if task.labels.has(next) {
                self.add(next, 1 << (edge / 2), key, task.labels, task.potential);
            }
        };
        add(BEYOND[edge], least);
        if edge < 2 && task.steps.rules.allows_diagonals() {
            for (at, way) in [0, LAST].into_iter().zip(BEYOND_CORNERS[edge]) {
                if new[at] != old[at] {
                    add(way, keys[at]);
                }
            }
        }
    }
}

/// Offers each cell of a window that the search from the other end has also reached.
#[inline(never)]
fn look_for_meeting<L: Lane>(task: &mut Task<L>, tile: Pos, own: &Square<L>) {
    let Some(opposite) = task.opposite else { return };
    let (corner, mut other) = (corner_of(tile), Square::default());
    window::load(opposite, tile, &mut other);
    for row in 0..SIDE {
        for col in 0..SIDE {
            let labels = [own[row][col], other[row][col]];
            if labels[0] < L::FAR && labels[1] < L::FAR {
                let cell = Pos::new(corner.row + row, corner.col + col);
                task.meeting.offer(cell, labels, task.potential);
            }
        }
    }
}

//! The order in which a search takes cells: by distance, and by an estimate of the rest.

use super::labels::TILE;
use super::lane::Lane;
use super::steps::{Steps, square_lengths};
use crate::Pos;
use crate::pos::Bounds;

/// With more ends than this, one box around them all stands in for them.
const MOST_BOXES: usize = 4;

/// A box's first and last row, then its first and last column.
type Spans = [[i32; 2]; 2];

/// A lower bound on the cost between a cell and the nearest of some ends: that of crossing open
/// ground on which every cell is as cheap as the grid's cheapest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate<L> {
    boxes: [Spans; MOST_BOXES],
    box_count: usize,
    /// The price of a step along the longer side of the way, and of one along the shorter.
    prices: [L; 2],
}

impl<L: Lane> Estimate<L> {
    pub(super) fn new(steps: &Steps<L>, ends: &[Pos]) -> Self {
        let [straight, diagonal] = square_lengths::<L>(steps.rules);
        let sideways = if steps.rules.allows_diagonals() { diagonal - straight } else { straight };
        let cost = steps.least_cost().min(greatest_estimated_cost(steps));
        let price = |length: L| match L::IS_REAL {
            true => L::from_f64(length.to_f64() * cost),
            false => length.times(cost as u32),
        };

        let (mut boxes, mut box_count) = ([Spans::default(); MOST_BOXES], 0);
        for Bounds(low, high) in Bounds::covering(ends, MOST_BOXES) {
            boxes[box_count] =
                [[low.row as i32, high.row as i32], [low.col as i32, high.col as i32]];
            box_count += 1;
        }
        Self { boxes, box_count, prices: [straight, sideways].map(price) }
    }

    /// The estimates of several cells at once.
    #[inline(always)]
    fn of<const N: usize>(&self, rows: &[i32; N], cols: &[i32; N]) -> [L; N] {
        let mut least = [if self.box_count == 0 { L::default() } else { L::FAR }; N];
        for &[box_rows, box_cols] in &self.boxes[..self.box_count] {
            for at in 0..N {
                let (down, across) = (gap(rows[at], box_rows), gap(cols[at], box_cols));
                let cost =
                    self.prices[0].times(down.max(across)) + self.prices[1].times(down.min(across));
                least[at] = if cost < least[at] { cost } else { least[at] };
            }
        }
        least
    }

    /// The rows plus the columns between `cell` and the nearest box.
    #[inline]
    fn blocks_from(&self, cell: Pos) -> u32 {
        let blocks =
            |&[rows, cols]: &Spans| gap(cell.row as i32, rows) + gap(cell.col as i32, cols);
        self.boxes[..self.box_count].iter().map(blocks).min().unwrap_or(0)
    }
}

/// A lower cost is still a lower bound, and this one keeps estimates below half of `FAR`.
pub(super) fn greatest_estimated_cost<L: Lane>(steps: &Steps<L>) -> f64 {
    let blocks = steps.grid.rows() + steps.grid.cols() + 2 * TILE;
    L::FAR.to_f64() / (2.0 * square_lengths::<L>(steps.rules)[0].to_f64() * blocks as f64)
}

#[inline(always)]
fn gap(at: i32, [low, high]: [i32; 2]) -> u32 {
    (low - at).max(at - high).max(0) as u32
}

/// Gives each cell its key, which never falls along a path. The least key is taken first.
///
/// | Search | Key |
/// |---|---|
/// | Dijkstra's | 2 × distance |
/// | A* | 2 × (distance + estimate ahead) |
/// | one of two that meet | 2 × distance + estimate ahead − estimate behind |
///
/// In the last, a cell's two keys add up to twice the cost of the path through it. So in every case
/// no path is left to find that costs less than half the sum of the least waiting keys.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Potential<L> {
    ahead: Estimate<L>,
    behind: Estimate<L>,
}

impl<L: Lane> Potential<L> {
    /// For a search that goes all the way to its targets. With none, it is Dijkstra's.
    pub(super) fn one_way(mut ahead: Estimate<L>) -> Self {
        ahead.prices = ahead.prices.map(|price| price + price);
        Self { ahead, behind: Estimate::default() }
    }

    /// For one of two searches that meet.
    pub(super) fn two_way(ahead: Estimate<L>, behind: Estimate<L>) -> Self {
        Self { ahead, behind }
    }

    #[inline(always)]
    pub(super) fn is_aimed(&self) -> bool {
        self.ahead.box_count > 0
    }

    /// The keys of cells with these labels. That of a far cell has no meaning.
    #[inline(always)]
    pub(super) fn keys<const N: usize>(
        &self,
        labels: &[L; N],
        rows: &[i32; N],
        cols: &[i32; N],
    ) -> [L; N] {
        let mut keys = *labels;
        for key in &mut keys {
            *key = (*key - L::SOURCE) + (*key - L::SOURCE);
        }
        if self.is_aimed() {
            let (ahead, behind) = (self.ahead.of(rows, cols), self.behind.of(rows, cols));
            for at in 0..N {
                keys[at] = keys[at] + ahead[at] - behind[at];
            }
        }
        keys
    }

    #[inline(always)]
    pub(super) fn key(&self, cell: Pos, label: L) -> L {
        self.keys(&[label], &[cell.row as i32], &[cell.col as i32])[0]
    }

    /// Breaks ties between keys, in favour of the cell nearer the targets.
    #[inline]
    pub(super) fn blocks_ahead(&self, cell: Pos) -> u32 {
        self.ahead.blocks_from(cell)
    }

    /// It is least for the cells in the rectangle between the ends.
    #[inline]
    pub(super) fn blocks_through(&self, cell: Pos) -> u32 {
        self.ahead.blocks_from(cell) + self.behind.blocks_from(cell)
    }
}

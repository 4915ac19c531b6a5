//! The rival: Dial's bucket queue on flat arrays, tuned by hand, with A*'s estimate.
//!
//! It takes costs up to 255, and √2 as 1393 / 985, which is right to 3 parts in 10 million.

use migong::{Grid, Pos};

const BUCKETS: usize = 1024;
const UNREACHED: u32 = u32::MAX;
const OFFSETS: [(isize, isize); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// A search with `WAYS` neighbours, 4 or 8, that cuts no corners.
pub struct BucketQueue<const WAYS: usize> {
    /// The costs lie inside a ring of walls, which cost 0.
    costs: Vec<u8>,
    stride: usize,
    least_cost: u32,
    distances: Vec<u32>,
    /// Cells, each with its distance when it was added.
    buckets: Vec<Vec<(u32, u32)>>,
}

impl<const WAYS: usize> BucketQueue<WAYS> {
    const STRAIGHT: u32 = if WAYS == 8 { 985 } else { 1 };
    const DIAGONAL: u32 = if WAYS == 8 { 1393 } else { 2 };

    pub fn new(grid: &Grid) -> Self {
        let stride = grid.cols() + 2;
        let mut costs = vec![0; (grid.rows() + 2) * stride];
        for cell in grid.cells() {
            costs[(cell.row + 1) * stride + cell.col + 1] = grid.cost(cell) as u8;
        }
        let least_cost = costs.iter().copied().filter(|&cost| cost > 0).min().unwrap_or(1).into();
        let (distances, buckets) = (vec![UNREACHED; costs.len()], vec![Vec::new(); BUCKETS]);
        Self { costs, stride, least_cost, distances, buckets }
    }

    pub fn distance(&self, cell: Pos) -> f64 {
        match self.distances[self.index_of(cell)] {
            UNREACHED => f64::INFINITY,
            distance => f64::from(distance) / f64::from(Self::STRAIGHT),
        }
    }

    /// Finds the distance of `goal` if `AIMED`, and otherwise of every cell.
    pub fn search<const AIMED: bool>(&mut self, start: Pos, goal: Pos) {
        let (start, goal) = (self.index_of(start), self.index_of(goal));
        let Self { ref costs, stride, least_cost, ref mut distances, ref mut buckets } = *self;
        let place = |at: usize| (at as u32 / stride as u32, at as u32 % stride as u32);
        let (goal_row, goal_col) = place(goal);
        let estimate = |row: u32, col: u32| {
            let (rows, cols) = (row.abs_diff(goal_row), col.abs_diff(goal_col));
            let length = Self::STRAIGHT * rows.abs_diff(cols) + Self::DIAGONAL * rows.min(cols);
            if AIMED { least_cost * length } else { 0 }
        };
        let width_bits = (least_cost * Self::STRAIGHT).ilog2();

        distances.fill(UNREACHED);
        distances[start] = 0;
        buckets.iter_mut().for_each(Vec::clear);
        let (mut current, mut waiting) =
            (estimate(place(start).0, place(start).1) >> width_bits, 1);
        buckets[current as usize % BUCKETS].push((start as u32, 0));
        while waiting > 0 && (!AIMED || current << width_bits < distances[goal]) {
            let Some((at, distance)) = buckets[current as usize % BUCKETS].pop() else {
                current += 1;
                continue;
            };
            waiting -= 1;
            let (at, (row, col)) = (at as usize, place(at as usize));
            if distances[at] < distance {
                continue;
            }
            for (way, &(rows, cols)) in OFFSETS[..WAYS].iter().enumerate() {
                let sides = [rows * stride as isize, cols].map(|step| at.wrapping_add_signed(step));
                let next = sides[0].wrapping_add_signed(cols);
                let length = if way < 4 { Self::STRAIGHT } else { Self::DIAGONAL };
                let through = distance + length * u32::from(costs[next]);
                let is_clear = || way < 4 || sides.iter().all(|&side| costs[side] > 0);
                if through < distances[next] && costs[next] > 0 && is_clear() {
                    distances[next] = through;
                    let (row, col) = (row as isize + rows, col as isize + cols);
                    let bucket = (through + estimate(row as u32, col as u32)) >> width_bits;
                    buckets[bucket as usize % BUCKETS].push((next as u32, through));
                    waiting += 1;
                }
            }
        }
    }

    fn index_of(&self, cell: Pos) -> usize {
        (cell.row + 1) * self.stride + cell.col + 1
    }
}

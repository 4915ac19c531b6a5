//! A* over straight lines between the centres of cells, which looks for a route below a known cost.
//!
//! Where few cells could lie on such a route, each is joined to every other that it sees, and the
//! answer is exact. Otherwise this is Theta* (after Nash, Daniel, Koenig and Felner): a cell is
//! offered the line from its neighbour, and the line from that neighbour's own last waypoint.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::line::{Floor, Line, TIE};
use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::pos::{Bounds, Cell};
use crate::{Direction, Pos};

/// The most cells that are all joined to each other: on level ground, and where each line has to be
/// walked to learn its cost.
const MOST_JOINED: [usize; 2] = [1024, 256];

/// Theta* gives up after walking lines through so many cells, which takes some tens of milliseconds.
const MOST_WORK: usize = 1 << 22;

#[derive(Clone, Copy)]
struct Node {
    cost: f64,
    before: Option<Cell>,
    is_taken: bool,
}

impl Default for Node {
    fn default() -> Self {
        Self { cost: f64::INFINITY, before: None, is_taken: false }
    }
}

pub(super) struct AnyAngle<'a> {
    floor: Floor<'a>,
    starts: &'a [Pos],
    is_goal: CellMap<bool>,
    /// Those of the starts, and of the goals.
    bounds: [Bounds; 2],
    least_cost: f64,
    /// Only a route that costs less than this is of use.
    limit: f64,
    nodes: CellMap<Node>,
    /// By the bits of their keys, which sort as the keys do.
    queue: BinaryHeap<Reverse<(u64, Pos)>>,
}

impl<'a> AnyAngle<'a> {
    pub(super) fn new(floor: Floor<'a>, starts: &'a [Pos], goals: &[Pos]) -> Self {
        Self {
            floor,
            starts,
            is_goal: CellMap::marking(floor.grid, goals, true),
            bounds: [starts, goals].map(Bounds::around),
            least_cost: floor.grid.least_cost(),
            limit: 0.0,
            nodes: CellMap::default(),
            queue: BinaryHeap::new(),
        }
    }

    /// Theta*'s waypoints, if it finds some that cost less than `limit` before it gives up.
    pub(super) fn roughly(&mut self, limit: f64, meter: &Meter) -> Option<Vec<Pos>> {
        let grid = self.floor.grid;
        let around = |cell: Pos| {
            let next = Direction::ALL.into_iter().map(move |way| cell.wrapping_step(way));
            next.filter(|&next| grid.is_open(next))
        };
        self.limit = limit * (1.0 - TIE);
        self.run(around, true, &mut meter.at_most(MOST_WORK)).ok()?
    }

    /// The best waypoints, if they cost less than `limit` and few cells could be among them.
    pub(super) fn exactly(&mut self, limit: f64, meter: &Meter) -> Option<Vec<Pos>> {
        let (grid, [down, across]) = (self.floor.grid, self.floor.rules.spacing());
        self.limit = limit * (1.0 - TIE);
        let most = MOST_JOINED[usize::from(grid.has_costs())];
        let span = |axis: fn(Pos) -> usize, step: f64, end: usize| {
            let reach = (limit / (self.least_cost * step)).min(end as f64) as usize;
            let [starts, goals] = self.bounds;
            axis(starts.0).max(axis(goals.0)).saturating_sub(reach)
                ..end.min(axis(starts.1).min(axis(goals.1)) + reach + 1)
        };
        let rows = span(|cell| cell.row, down, grid.rows());
        let cols = span(|cell| cell.col, across, grid.cols());
        if rows.len() * cols.len() > 64 * most {
            return None;
        }
        let cells = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
        let may_serve = |&cell: &Pos| {
            let least = self.bounds.map(|ends| self.least(cell, ends.nearest(cell)));
            grid.is_open(cell) && least[0] + least[1] < self.limit
        };
        let cells = Vec::from_iter(cells.filter(may_serve).take(most + 1));
        let joined = |_| cells.iter().copied();
        (cells.len() <= most).then(|| self.run(joined, false, &mut { *meter }).ok()?)?
    }

    fn run<I: Iterator<Item = Pos>>(
        &mut self,
        onward: impl Fn(Pos) -> I,
        cuts_corners: bool,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Pos>>, Stopped> {
        self.nodes.reset(self.floor.grid);
        self.queue.clear();
        self.starts.iter().for_each(|&start| self.reach(start, 0.0, None));
        while let Some(Reverse((_, cell))) = self.queue.pop() {
            let Node { before, is_taken, .. } = self.nodes.get(cell);
            if self.is_goal.get(cell) {
                let back = |&cell: &Pos| self.nodes.get(cell).before.map(Cell::pos);
                let mut points = Vec::from_iter(iter::successors(Some(cell), back));
                points.reverse();
                return Ok(Some(points));
            } else if !is_taken {
                self.nodes.get_mut(cell).is_taken = true;
                let before = before.filter(|_| cuts_corners).map(Cell::pos);
                for next in onward(cell) {
                    before
                        .into_iter()
                        .chain([cell])
                        .try_for_each(|from| self.offer(from, next, meter))?;
                }
            }
        }
        Ok(None)
    }

    /// Walks the line only if it could help, since that takes far longer than the bound does.
    #[inline]
    fn offer(&mut self, from: Pos, to: Pos, meter: &mut Meter) -> Result<(), Stopped> {
        let (so_far, known) = (self.nodes.get(from).cost, self.nodes.get(to));
        let helps = |cost: f64| cost < known.cost * (1.0 - TIE) && self.key(to, cost) < self.limit;
        if !known.is_taken && helps(so_far + self.least(from, to)) {
            meter.spend(Line { from, to }.extent() as usize + 8)?;
            let cost =
                self.floor.is_clear(&[from, to]).then(|| so_far + self.floor.cost(&[from, to]));
            if let Some(cost) = cost.filter(|&cost| helps(cost)) {
                self.reach(to, cost, Some(Cell::of(from)));
            }
        }
        Ok(())
    }

    fn reach(&mut self, cell: Pos, cost: f64, before: Option<Cell>) {
        *self.nodes.get_mut(cell) = Node { cost, before, is_taken: false };
        self.queue.push(Reverse((self.key(cell, cost).to_bits(), cell)));
    }

    #[inline]
    fn key(&self, cell: Pos, cost: f64) -> f64 {
        cost + self.least(cell, self.bounds[1].nearest(cell))
    }

    /// No route between two cells costs less.
    #[inline]
    fn least(&self, from: Pos, to: Pos) -> f64 {
        Line { from, to }.length(self.floor.rules.spacing()) * self.least_cost
    }
}

//! Jump point search (after Harabor and Grastien), for a query that has no index.
//!
//! The plain version is A* over cells. On open ground there are many shortest paths, and it visits
//! the cells of them all. Three changes make it fast:
//!
//! 1. Of those paths, follow only the one that goes diagonally first. It never turns off a straight
//!    line unless a wall's corner forces it to ([`heading`]).
//! 2. So jump along the line to the next such place, and queue nothing in between. From each cell
//!    of a diagonal, jump along its row and its column.
//!
//!    ```text
//!    . # # . .
//!    > > > J .     J is queued: only through it is the cell above reached so soon
//!    ```
//! 3. Keep the places where jumps stop as bits, so that a jump reads 64 cells at once ([`stops`]).
//!
//! Any cell may be queued without harm, so a long jump is cut short. That lets A* put off a jump
//! that leads away from the goal.

mod heading;
mod stops;

use super::metric::{FAR, Length, Metric, STEP_BITS, WIDTH_BITS};
use super::path_builder::PathBuilder;
use crate::buckets::Buckets;
use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::pos::{Bounds, Cell};
use crate::simd::with_best_instructions;
use crate::{Grid, Path, Pos, Rules};
use heading::{Heading, Terrain};
use stops::{Site, Stops};

const LONGEST_DIAGONAL: usize = 24;
const DIAGONAL_STEPS_A_POINT: usize = 4;

/// With more goals than this, one box around them all stands in for them.
const MOST_GOALS: usize = 16;

/// What the search knows about a cell where a jump ended.
#[derive(Clone, Copy, Debug)]
struct JumpPoint {
    cell: Cell,
    length: Length,
    /// The number of the point before it. A start comes from itself.
    came_from: u32,
    /// A bit for each heading with which a way of this length has entered.
    entered: u16,
    is_goal: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    number: u32,
    heading: Heading,
    /// The low bits of the point's length when it was queued.
    low_bits: u16,
}

/// The memory of a search, which the next one can use again.
#[derive(Debug, Default)]
pub(crate) struct JumpScratch {
    stops: Stops,
    goal_boxes: Vec<Bounds>,
    /// The number of each cell's point plus one, or 0 if it has none.
    numbers: CellMap<u32>,
    points: Vec<JumpPoint>,
    frontier: Buckets<Entry>,
    waypoints: Vec<Pos>,
    path: PathBuilder,
    /// The diagonal steps of the last search.
    diagonal_steps: usize,
}

struct Jumps<'a> {
    terrain: Terrain<'a>,
    metric: Metric,
    /// The length of the best path so far, and the number of its goal.
    best: (Length, u32),
    /// The point that is being left: its cell, its length and its number.
    origin: (Pos, Length, u32),
    scratch: &'a mut JumpScratch,
}

impl JumpScratch {
    /// A shortest path between open ends. The rules allow diagonals, and every cell costs 1.
    ///
    /// `keep_going` is told the work so far, in points taken, as that reaches each power of two.
    pub(crate) fn search(
        &mut self,
        grid: &Grid,
        (rules, starts, goals): (Rules, &[Pos], &[Pos]),
        meter: &mut Meter,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Result<Option<Path>, Stopped> {
        let terrain = Terrain { bits: grid.bits(), diagonals: rules.diagonals() };
        let metric = Metric::new(rules.diagonal_cost());
        self.diagonal_steps = 0;
        meter.spend(1)?;
        self.goal_boxes.clear();
        self.goal_boxes.extend(Bounds::covering(goals, MOST_GOALS));
        let least = starts.iter().map(|&start| self.estimate(start, metric)).min().unwrap_or(0);
        self.stops.reset(grid, terrain, goals, (least >> STEP_BITS) as usize);
        self.frontier.reset(least, WIDTH_BITS);
        self.numbers.reset(grid);
        self.points.clear();
        for &goal in goals {
            let number = self.number(goal);
            self.points[number as usize].is_goal = true;
        }

        let origin = Default::default();
        let mut jumps = Jumps { terrain, metric, best: (FAR, 0), origin, scratch: self };
        for &start in starts {
            jumps.origin = (start, 0, jumps.scratch.number(start));
            // A far start is taken too soon, or it would need a bucket for each step of the gap.
            jumps.land(start, Heading::NONE, least + (1 << (STEP_BITS + 14)));
        }
        with_best_instructions(
            #[inline(always)]
            || jumps.run(meter, keep_going),
        )?;
        let (length, mut number) = jumps.best;
        if length == FAR {
            return Ok(None);
        }
        while self.points[number as usize].came_from != number {
            self.waypoints.push(self.points[number as usize].cell.pos());
            number = self.points[number as usize].came_from;
        }
        self.path.reset(self.points[number as usize].cell.pos());
        self.waypoints.drain(..).rev().for_each(|cell| self.path.go_to(cell));
        Ok(Some(self.path.to_path(rules)))
    }

    /// The diagonal steps that the last search took, and the jump points that it found.
    pub(super) fn work(&self) -> (usize, usize) {
        (self.diagonal_steps, self.points.len())
    }

    /// The length from `cell` to the nearest goal, with nothing in the way.
    #[inline(always)]
    fn estimate(&self, cell: Pos, metric: Metric) -> Length {
        match &self.goal_boxes[..] {
            &[Bounds(goal, same)] if goal == same => metric.between(cell, goal),
            all => {
                all.iter().map(|it| metric.between(cell, it.nearest(cell))).fold(FAR, Length::min)
            }
        }
    }

    /// The number of `cell`'s point, which is made if it is new.
    #[inline(always)]
    fn number(&mut self, cell: Pos) -> u32 {
        let slot = self.numbers.get_mut(cell);
        if *slot == 0 {
            let (cell, length) = (Cell::of(cell), FAR);
            self.points.push(JumpPoint { cell, length, came_from: 0, entered: 0, is_goal: false });
            *slot = self.points.len() as u32;
        }
        *slot - 1
    }
}

impl Jumps<'_> {
    #[inline(always)]
    fn run(
        &mut self,
        meter: &mut Meter,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Result<(), Stopped> {
        let (mut taken, mut due) = (0, 1);
        while let Some(entry) = self.scratch.frontier.pop_below(self.best.0) {
            let point = self.scratch.points[entry.number as usize];
            if point.length as u16 != entry.low_bits {
                continue;
            }
            meter.spend(1)?;
            taken += 1;
            if taken + self.scratch.diagonal_steps / DIAGONAL_STEPS_A_POINT >= due {
                keep_going(due).then_some(()).ok_or(Stopped)?;
                due *= 2;
            }
            let cell = point.cell.pos();
            self.origin = (cell, point.length, entry.number);
            let site = self.scratch.stops.site(self.terrain, cell);
            for number in self.terrain.ways_on(cell, entry.heading) {
                // Each arm is compiled for its own heading.
                match number {
                    0 => self.jump_diagonally(cell, Heading::numbered(0)),
                    1 => self.jump_straight(site, cell, Heading::numbered(1)),
                    2 => self.jump_diagonally(cell, Heading::numbered(2)),
                    3 => self.jump_straight(site, cell, Heading::numbered(3)),
                    5 => self.jump_straight(site, cell, Heading::numbered(5)),
                    6 => self.jump_diagonally(cell, Heading::numbered(6)),
                    7 => self.jump_straight(site, cell, Heading::numbered(7)),
                    _ => self.jump_diagonally(cell, Heading::numbered(8)),
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn jump_straight(&mut self, site: Site, from: Pos, heading: Heading) {
        if let Some(cell) = self.scratch.stops.jump(self.terrain, site, from, heading) {
            self.land(cell, heading, FAR);
        }
    }

    /// Walks a diagonal, and jumps straight on from each of its cells.
    #[inline(always)]
    fn jump_diagonally(&mut self, mut cell: Pos, heading: Heading) {
        for step in 1.. {
            let next = heading.applied_to(cell);
            let site = self.scratch.stops.site(self.terrain, next);
            if step == LONGEST_DIAGONAL || self.scratch.stops.stops_diagonal(site, next, heading) {
                self.scratch.diagonal_steps += step;
                if self.terrain.allows_diagonal(cell, heading) {
                    self.land(next, heading, FAR);
                }
                return;
            }
            cell = next;
            let [upright, across] = heading.parts();
            self.jump_straight(site, cell, upright);
            self.jump_straight(site, cell, across);
        }
    }

    /// Queues `cell`, at a priority no later than `latest`, unless a shorter way has entered it, or
    /// as short a way with this heading.
    #[inline]
    fn land(&mut self, cell: Pos, heading: Heading, latest: Length) {
        let (number, (origin, so_far, came_from)) = (self.scratch.number(cell), self.origin);
        let point = &mut self.scratch.points[number as usize];
        let length = so_far + self.metric.between(origin, cell);
        if length < point.length {
            *point = JumpPoint { length, came_from, entered: 0, ..*point };
        }
        if length > point.length || point.entered & heading.bit() != 0 {
            return;
        }
        point.entered |= heading.bit();
        if !point.is_goal {
            let priority = length + self.scratch.estimate(cell, self.metric);
            let entry = Entry { number, heading, low_bits: length as u16 };
            self.scratch.frontier.push(entry, priority.min(latest));
        } else if length < self.best.0 {
            self.best = (length, number);
        }
    }
}

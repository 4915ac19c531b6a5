//! Reading paths off the labels, and mending the join in one that was read off two fronts.
//!
//! A step lies on a shortest way to a source if it is *tight*: the label that it leads to, plus its
//! price, is the label that it leaves.

use std::collections::hash_map::{Entry, HashMap};
use std::collections::{HashSet, VecDeque};
use std::iter;

use super::engine::Engine;
use super::front::Front;
use super::lane::Lane;
use super::steps::{Steps, Ways};
use crate::field_query::Flow;
use crate::{Cost, Direction, Grid, Path, Pos, Rules};

/// A path is straightened for this many steps on each side of its join. A longer one winds through
/// a maze, where there is nothing to straighten.
const NEAR_THE_JOIN: usize = 1 << 12;

/// A front's labels, as heights that paths run down.
pub(super) struct Slope<'a, L> {
    pub(super) steps: Steps<'a, L>,
    pub(super) front: &'a Front<L>,
}

impl<'a, L: Lane> Slope<'a, L> {
    #[inline]
    pub(super) fn new(grid: &'a Grid, rules: Rules, flow: Flow, front: &'a Front<L>) -> Self {
        Self { steps: Steps::new(grid, rules, flow), front }
    }

    /// The tight steps from a reached cell to lower ones.
    #[inline]
    pub(super) fn downhill(&self, cell: Pos) -> Ways {
        let height = self.front.labels.get(cell);
        self.steps.ways(cell).keep(|way| self.leads_down(cell, height, way))
    }

    /// The first step in the rules' order of a shortest way from a reached cell to a source.
    pub(super) fn first_step(&self, cell: Pos) -> Option<Direction> {
        self.first_of(self.downhill(cell)).or_else(|| self.across_plateau(cell).first().copied())
    }

    /// Adds the moves from a reached cell to a source, which it returns.
    ///
    /// With `goes_straight`, a tie goes to the way of the move before, and otherwise to the order.
    pub(super) fn walk(
        &self,
        mut cell: Pos,
        goes_straight: bool,
        moves: &mut Vec<Direction>,
    ) -> Pos {
        let first = moves.len();
        loop {
            let (height, allowed) = (self.front.labels.get(cell), self.steps.ways(cell));
            if height == L::SOURCE && self.front.is_source(cell) {
                return cell;
            }
            let heading = moves.last().copied().filter(|_| goes_straight);
            let forced =
                moves[first..].last().and_then(|way| allowed.without(way.opposite()).only());
            let will_do = |way| allowed.contains(way) && self.leads_down(cell, height, way);
            let chosen = || choose_way(self.steps.rules, heading, will_do);
            if let Some(way) = forced.or_else(chosen) {
                moves.push(way);
                cell = cell.wrapping_step(way);
            } else {
                let crossing = self.across_plateau(cell);
                assert!(!crossing.is_empty(), "tight steps lead from every label to a source");
                cell = after(cell, &crossing);
                moves.extend(crossing);
            }
        }
    }

    pub(super) fn first_of(&self, ways: Ways) -> Option<Direction> {
        self.steps.rules.directions().find(|&way| ways.contains(way))
    }

    /// The tight steps from a reached cell to others as high.
    pub(super) fn level_ways(&self, cell: Pos) -> Ways {
        let height = self.front.labels.get(cell);
        self.steps.ways(cell).keep(|way| self.below(cell, height, way) == Some(height))
    }

    #[inline(always)]
    fn leads_down(&self, cell: Pos, height: L, way: Direction) -> bool {
        self.below(cell, height, way).is_some_and(|lower| lower < height)
    }

    /// The label that an allowed step leads to, if the step is tight.
    #[inline(always)]
    fn below(&self, cell: Pos, height: L, way: Direction) -> Option<L> {
        let next = cell.wrapping_step(way);
        let lower = self.front.labels.get(next);
        (self.steps.through(lower, next, cell, way) < height.above_ties()).then_some(lower)
    }

    /// The fewest tight steps from `start` to a source, or to a cell from which one leads down.
    ///
    /// Real costs that are 0, or too small to change a total, give neighbours equal labels.
    #[cold]
    fn across_plateau(&self, start: Pos) -> Vec<Direction> {
        let (mut queue, mut entered_by) = (VecDeque::from([start]), HashMap::from([(start, None)]));
        while let Some(cell) = queue.pop_front() {
            if self.front.is_source(cell) || self.first_of(self.downhill(cell)).is_some() {
                let back = |&(cell, way): &(Pos, Direction)| {
                    let before = cell.wrapping_step(way.opposite());
                    Some((before, entered_by[&before]?))
                };
                let steps_back = iter::successors(entered_by[&cell].map(|way| (cell, way)), back);
                let mut moves: Vec<Direction> = steps_back.map(|(_, way)| way).collect();
                moves.reverse();
                return moves;
            }
            let level = self.level_ways(cell);
            for way in self.steps.rules.directions().filter(|&way| level.contains(way)) {
                if let Entry::Vacant(entry) = entered_by.entry(cell.wrapping_step(way)) {
                    queue.push_back(*entry.key());
                    entry.insert(Some(way));
                }
            }
        }
        Vec::new()
    }
}

impl<L: Lane> Engine<L> {
    /// The path from a source to a target through the cell where their searches met.
    pub(super) fn path_through(&mut self, grid: &Grid, rules: Rules, middle: Pos) -> Path {
        let Self { fronts: [forward, backward], moves, .. } = self;
        moves.clear();
        let start = Slope::new(grid, rules, Flow::FromSources, forward).walk(middle, true, moves);
        turn_round(moves);
        let join = moves.len();
        let goal = Slope::new(grid, rules, Flow::ToSources, backward).walk(middle, true, moves);
        let near = join.saturating_sub(NEAR_THE_JOIN)..moves.len().min(join + NEAR_THE_JOIN);
        let from = after(start, &moves[..near.start]);
        let steps = Steps::<L>::new(grid, rules, Flow::FromSources);
        straighten(&steps, from, &mut moves[near]);
        if L::IS_REAL {
            cut_loops(start, moves);
            return priced(grid, rules, start, moves.clone());
        }
        let total =
            (forward.labels.get(middle) - L::SOURCE) + (backward.labels.get(middle) - L::SOURCE);
        Path::new(start, goal, moves.clone(), steps.cost_of(total))
    }
}

/// The way that `will_do` and keeps a path straightest: on from its `heading`, or else by the order.
#[inline(always)]
pub(super) fn choose_way(
    rules: Rules,
    heading: Option<Direction>,
    will_do: impl Fn(Direction) -> bool,
) -> Option<Direction> {
    // A king that kept to a diagonal would swing out wide, at no cost.
    let straight_on = heading.filter(|way| rules.has_roots() || !way.is_diagonal());
    let will_do = |&way: &Direction| will_do(way);
    let sideways = || rules.order().directions().into_iter().find(will_do);
    let slanting = || heading.iter().chain(&Direction::ALL[4..]).copied().find(will_do);
    straight_on.filter(will_do).or_else(sideways).or_else(slanting)
}

/// Makes the moves lead the other way.
pub(super) fn turn_round(moves: &mut [Direction]) {
    moves.reverse();
    moves.iter_mut().for_each(|way| *way = way.opposite());
}

/// The path of some allowed moves, with the cost of its steps added from the first on.
pub(crate) fn priced(grid: &Grid, rules: Rules, start: Pos, moves: Vec<Direction>) -> Path {
    let (goal, cost) = moves.iter().fold((start, Cost::ZERO), |(cell, cost), &way| {
        let next = cell.wrapping_step(way);
        (next, cost + rules.price(grid, next, way))
    });
    Path::new(start, goal, moves, cost)
}

/// Takes out each dogleg that can go at no cost, by swapping its middle run with an outer one.
///
/// ```text
/// S * * . .        S * * * *
/// . . * * G        . . . . G
/// ```
fn straighten<L: Lane>(steps: &Steps<L>, start: Pos, moves: &mut [Direction]) {
    let (mut cell, mut rest) = (start, moves);
    loop {
        let mut runs = rest.chunk_by(PartialEq::eq).map(<[Direction]>::len);
        let (Some(first), Some(middle), Some(last)) = (runs.next(), runs.next(), runs.next())
        else {
            return;
        };
        let mut done = first;
        if rest[0] == rest[first + middle] {
            let bend = after(cell, &rest[..first]);
            if swap_runs(steps, bend, &mut rest[first..first + middle + last], middle) {
                continue;
            }
            if swap_runs(steps, cell, &mut rest[..first + middle], first) {
                done = middle;
            }
        }
        cell = after(cell, &rest[..done]);
        rest = &mut rest[done..];
    }
}

/// Swaps the two runs of `moves`, if that is allowed and no dearer.
fn swap_runs<L: Lane>(steps: &Steps<L>, from: Pos, moves: &mut [Direction], first: usize) -> bool {
    let (one, other) = moves.split_at(first);
    let price = |runs: [&[Direction]; 2]| {
        let step = |(cell, total): (Pos, L), &way: &Direction| {
            let next = steps.ways(cell).contains(way).then(|| cell.wrapping_step(way))?;
            Some((next, steps.through(total, cell, next, way))).filter(|&(_, total)| total < L::FAR)
        };
        runs.into_iter().flatten().try_fold((from, L::default()), step).map(|(_, total)| total)
    };
    let is_no_dearer =
        |swapped: L| price([one, other]).is_some_and(|old| swapped < old.above_ties());
    let will_do = price([other, one]).is_some_and(is_no_dearer);
    if will_do {
        moves.rotate_left(first);
    }
    will_do
}

fn after(cell: Pos, moves: &[Direction]) -> Pos {
    moves.iter().fold(cell, |cell, &way| cell.wrapping_step(way))
}

/// Where steps are free, the two halves of a path may cross.
fn cut_loops(start: Pos, moves: &mut Vec<Direction>) {
    let (mut cell, mut on_path, mut kept) = (start, HashSet::from([start]), 0);
    for at in 0..moves.len() {
        let next = cell.wrapping_step(moves[at]);
        if on_path.insert(next) {
            (moves[kept], cell) = (moves[at], next);
            kept += 1;
        }
        while cell != next {
            on_path.remove(&cell);
            kept -= 1;
            cell = cell.wrapping_step(moves[kept].opposite());
        }
    }
    moves.truncate(kept);
}

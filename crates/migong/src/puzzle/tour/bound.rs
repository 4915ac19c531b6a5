//! A cost that no way to finish a tour is below.
//!
//! Some stops must still be reached: the goals to visit, and any key without which there is no
//! route. With every door open, a route through them is a step to the first, a tree that spans
//! them, and a step from the last to the end. So it costs no less than the least of each of those.
//!
//! Held and Karp sharpen this. Charge each stop a toll on every edge that touches it, and give twice
//! the toll back: a route, which touches each stop twice, costs the same, but the least tree changes.
//! Any tolls give a true bound, and the better of two sets is used:
//!
//! - Minus each stop's distance from here. In a maze without loops this is exact.
//! - Tolls tuned once, so that the tree from the start is as like a route as it can be.

use super::legs::{Legs, Node, Progress};
use crate::puzzle::mechanics::KEYS;
use crate::puzzle::{Puzzle, Visits};

const MOST_ERRANDS: usize = Puzzle::MAX_VISITS + KEYS as usize;
const TUNING_ROUNDS: usize = 200;

/// A stop that every route stands on, and the bit of the state that says it has done so.
struct Errand {
    stop: usize,
    key: u32,
    visit: u64,
}

pub(super) struct Bound {
    errands: Vec<Errand>,
    /// The stop of each node.
    stops: Vec<usize>,
    /// From each stop to each, with every door open. The last is the end: a goal, or anywhere.
    distances: Vec<Vec<f64>>,
    /// The shorter of the two ways between two stops.
    gaps: Vec<Vec<f64>>,
    /// For each start, the stop at which its route ends.
    ends: Vec<usize>,
    tolls: Vec<f64>,
    is_whole: bool,
}

impl Bound {
    /// It is `None` if the goals are plainly out of reach.
    pub(super) fn new(puzzle: &Puzzle, legs: &Legs) -> Option<Self> {
        let starts =
            Vec::from_iter(puzzle.start_states().iter().filter_map(|start| legs.node_of(start)));
        let visits = puzzle.mechanics.visits;
        let may_finish = |banned| {
            let reached = legs.within_reach(&starts, banned);
            let visited = reached.iter().fold(0, |visited, node| visited | node.visit);
            match visits {
                Visits::Any => reached.iter().any(|node| node.is_goal),
                _ => visited.count_ones() as usize == puzzle.goals.len(),
            }
        };
        if !may_finish(0) {
            return None;
        }
        let stops = &legs.nodes[..legs.stops];
        let is_needed =
            |key| stops.iter().filter(|it| it.key == key).count() == 1 && !may_finish(key);
        let errand = |&Node { stop, key, visit, .. }| match visit {
            0 => (key != 0 && is_needed(key)).then_some(Errand { stop, key, visit }),
            _ => Some(Errand { stop, key: 0, visit }),
        };
        let end_of = |&start: &u32| match visits {
            Visits::AllAndReturn => legs.nodes[start as usize].stop,
            _ => legs.stops,
        };
        let distances = open_distances(legs, visits);
        let gaps_from = |(one, row): (usize, &Vec<f64>)| {
            distances.iter().zip(row).map(|(back, &there)| back[one].min(there)).collect()
        };
        let mut costs = legs.nodes.iter().flat_map(|node| &node.legs).map(|leg| leg.cost);
        let mut bound = Self {
            errands: stops.iter().filter_map(errand).collect(),
            stops: legs.nodes.iter().map(|node| node.stop).collect(),
            gaps: distances.iter().enumerate().map(gaps_from).collect(),
            distances,
            ends: starts.iter().map(end_of).collect(),
            tolls: vec![0.0; legs.stops],
            is_whole: costs.all(|cost| cost.to_u64().is_some()),
        };
        bound.tune(legs.nodes[starts[0] as usize].stop);
        Some(bound)
    }

    /// Raises the toll of each stop that the tree touches too often, and lowers it if too seldom.
    fn tune(&mut self, start: usize) {
        let errands = self.errands.iter().map(|errand| errand.stop);
        let errands = Vec::from_iter(errands.filter(|&stop| stop != start));
        let (mut tolls, mut best, mut stride) = (self.tolls.clone(), f64::NEG_INFINITY, 0.0);
        for round in 0..TUNING_ROUNDS {
            let mut touches = vec![0.0; tolls.len()];
            let touch = |stop: usize| touches[stop] += 1.0;
            let bound = self.by_tree(start, &errands, self.ends[0], |stop| tolls[stop], touch);
            if !bound.is_finite() {
                break;
            } else if bound > best {
                (best, self.tolls) = (bound, tolls.clone());
            }
            stride = if round == 0 { 0.3 * bound / errands.len() as f64 } else { stride * 0.97 };
            errands.iter().for_each(|&stop| tolls[stop] += stride * (touches[stop] - 2.0));
        }
    }

    /// The bound for these tolls. `touch` is told of both ends of each edge among the errands.
    #[inline]
    fn by_tree(
        &self,
        here: usize,
        errands: &[usize],
        end: usize,
        toll: impl Fn(usize) -> f64,
        mut touch: impl FnMut(usize),
    ) -> f64 {
        let Some((&root, others)) = errands.split_first() else { return self.distances[here][end] };
        let mut total = 0.0;
        for is_first in [true, false] {
            let mut best = (f64::INFINITY, root);
            for &stop in errands {
                let (from, to) = if is_first { (here, stop) } else { (stop, end) };
                let cost = self.distances[from][to] + toll(stop);
                best = if cost < best.0 { (cost, stop) } else { best };
            }
            total += best.0;
            touch(best.1);
        }
        // Prim's tree. Each stop outside it has its toll, and its cheapest edge into the tree.
        let mut outside = [(0, 0.0, 0.0, 0); MOST_ERRANDS];
        for (slot, &stop) in outside.iter_mut().zip(others) {
            *slot = (stop as u16, toll(stop), f64::INFINITY, root as u16);
        }
        let (mut newest, mut newest_toll) = (root, toll(root));
        total -= 2.0 * newest_toll;
        for left in (1..=others.len()).rev() {
            let (gaps, mut best) = (&self.gaps[newest], (f64::INFINITY, 0));
            for (place, (stop, toll, edge, inside)) in outside[..left].iter_mut().enumerate() {
                let cost = gaps[usize::from(*stop)] + newest_toll + *toll;
                (*edge, *inside) =
                    if cost < *edge { (cost, newest as u16) } else { (*edge, *inside) };
                best = if *edge < best.0 { (*edge, place) } else { best };
            }
            let (stop, toll, edge, inside) = outside[best.1];
            outside[best.1] = outside[left - 1];
            (newest, newest_toll) = (stop.into(), toll);
            total += edge - 2.0 * toll;
            touch(newest);
            touch(inside.into());
        }
        total
    }

    fn errands_left(&self, Progress { state, .. }: &Progress) -> impl Iterator<Item = usize> {
        let is_left = |it: &&Errand| it.key & state.keys == 0 && it.visit & state.visited == 0;
        self.errands.iter().filter(is_left).map(|errand| errand.stop)
    }

    /// Whether an errand or the end can no longer be reached.
    pub(super) fn is_hopeless(&self, progress: &Progress) -> bool {
        let from_here = &self.distances[self.stops[progress.node as usize]];
        let end = self.ends[progress.state.home as usize];
        self.errands_left(progress).chain([end]).any(|stop| from_here[stop].is_infinite())
    }

    pub(super) fn of(&self, progress: &Progress) -> f64 {
        if self.is_hopeless(progress) {
            return f64::INFINITY;
        }
        let (here, end) =
            (self.stops[progress.node as usize], self.ends[progress.state.home as usize]);
        let (mut errands, mut count) = ([0; MOST_ERRANDS], 0);
        for stop in self.errands_left(progress) {
            (errands[count], count) = (stop, count + 1);
        }
        let (errands, from_here) = (&errands[..count], &self.distances[here]);
        let without_loops = self.by_tree(here, errands, end, |stop| -from_here[stop], |_| ());
        let tuned = self.by_tree(here, errands, end, |stop| self.tolls[stop], |_| ());
        // Rounding must not lift it above the truth.
        let bound = without_loops.max(tuned).max(0.0) * (1.0 - 1e-9);
        if self.is_whole { bound.ceil() } else { bound }
    }
}

/// The distances between the stops and to the end, by Floyd and Warshall's method. A leg may be
/// taken with any heading, and however many walls the others have broken.
fn open_distances(legs: &Legs, visits: Visits) -> Vec<Vec<f64>> {
    let end = legs.stops;
    let mut distances = vec![vec![f64::INFINITY; end + 1]; end + 1];
    distances[end][end] = 0.0;
    for (node, row) in legs.nodes[..end].iter().zip(&mut distances) {
        row[node.stop] = 0.0;
        for leg in &node.legs {
            let known = &mut row[legs.nodes[leg.to as usize].stop];
            *known = known.min(leg.cost.to_f64());
        }
        if node.is_goal || visits != Visits::Any {
            row[end] = 0.0;
        }
    }
    for via in 0..end {
        let onward = distances[via].clone();
        for row in &mut distances {
            let to_via = row[via];
            row.iter_mut().zip(&onward).for_each(|(known, on)| *known = known.min(to_via + on));
        }
    }
    distances
}

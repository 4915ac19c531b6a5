//! All that a puzzle's routes can reach once some walls are gone, and the walls that halt them.
//!
//! Costs play no part, so a state is passed over if its cell has been reached with all its keys and
//! visits, and no more breaks. The richest states go first. Where a route can always turn back, a
//! cell is then reached once for each key, and not once for each set of keys.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::{iter, mem};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::puzzle::{Hop, Moves, Puzzle, State, Way};
use crate::{Error, Wall};

/// Stands for no node, or no toll.
const NONE: u32 = u32::MAX;

/// A state's moves take about as long as this many steps of a slide, or comparisons of states.
const WORK_A_STATE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    /// The last toll on the way here.
    toll: u32,
    /// The node of the same cell before this one.
    earlier: Option<u32>,
}

/// A move that a wall cut short.
struct Halt {
    wall: Wall,
    from: u32,
    toll: u32,
    way: Way,
}

pub(super) struct WallFlood<'a> {
    puzzle: &'a Puzzle<'a>,
    /// The same, but any wall can be passed, and turns are free.
    unwalled: Puzzle<'a>,
    nodes: Vec<Node>,
    latest: CellMap<Option<u32>>,
    /// Nodes by their keys and visits, and then by their breaks and their age.
    waiting: BinaryHeap<(u32, Reverse<(u32, u32)>)>,
    halts: Vec<Halt>,
    /// The walls that are gone for every route, each with the time at which it was first passed.
    removed: FxHashMap<Wall, usize>,
    /// The walls that single routes have paid to pass, each with the toll before it.
    tolls: Vec<(Wall, u32)>,
    /// States that are thought to lead to the finish, so that a trial need not go all the way.
    promising: FxHashSet<State>,
    work: usize,
    most_work: usize,
    meter: Meter<'a>,
}

impl<'a> WallFlood<'a> {
    /// A flood with every wall in place, and the starts waiting.
    pub(super) fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let unwalled = puzzle.without_idle_keys().with_breaks(u32::MAX).with_turn_cost(0);
        let mut flood = Self {
            puzzle,
            unwalled: puzzle.variant(unwalled, &puzzle.goals),
            nodes: Vec::new(),
            latest: CellMap::default(),
            waiting: BinaryHeap::new(),
            halts: Vec::new(),
            removed: FxHashMap::default(),
            tolls: Vec::new(),
            promising: FxHashSet::default(),
            work: 0,
            // A state is counted once as it is taken, and about once more for its moves.
            most_work: 2 * WORK_A_STATE * Puzzle::MAX_STATES,
            meter: puzzle.query.meter,
        };
        flood.restart(&[]);
        flood
    }

    pub(super) fn states(&self) -> impl Iterator<Item = &State> {
        self.nodes.iter().map(|node| &node.state)
    }

    /// Goes on until a route finishes, or walls have halted them all.
    pub(super) fn spread(&mut self) -> Result<Option<Node>, Error> {
        while let Some((_, Reverse((_, from)))) = self.waiting.pop() {
            let node = self.nodes[from as usize];
            if self.puzzle.is_finished(&node.state) || self.promising.contains(&node.state) {
                self.waiting.clear();
                return Ok(Some(node));
            }
            for &way in &self.puzzle.ways {
                self.try_move(from, node.toll, way);
            }
            self.spend(1)?;
        }
        Ok(None)
    }

    /// Lets each halted route through one wall more, round by round. Gives the walls that the first
    /// to finish has passed, in order.
    pub(super) fn pay_for_walls(&mut self) -> Result<Option<Vec<Wall>>, Error> {
        while !self.halts.is_empty() {
            for Halt { wall, from, toll, way } in mem::take(&mut self.halts) {
                self.tolls.push((wall, toll));
                self.try_move(from, self.tolls.len() as u32 - 1, way);
            }
            if let Some(end) = self.spread()? {
                let (paid, mut seen) = (Vec::from_iter(self.paid(end.toll)), FxHashSet::default());
                return Ok(Some(paid.into_iter().rev().filter(|&it| seen.insert(it)).collect()));
            }
        }
        Ok(None)
    }

    /// Up to `most` cuts that share no wall, or none if a route is open once `removed` are gone.
    pub(super) fn cuts(&mut self, removed: &[Wall], most: usize) -> Result<Vec<Vec<Wall>>, Error> {
        let (mut removed, mut cuts) = (removed.to_vec(), Vec::new());
        while cuts.len() < most {
            self.restart(&removed);
            if self.spread()?.is_some() {
                break;
            } else if self.puzzle.mechanics.moves == Moves::Slide {
                // All that is known on ice is that some slide must go further than it does.
                return Ok(vec![self.halts.iter().map(|halt| halt.wall).collect()]);
            }
            let cut = self.narrow_cut()?;
            removed.extend(&cut);
            cuts.push(cut);
        }
        Ok(cuts)
    }

    /// The walls that are gone, in the order in which the flood came to them.
    pub(super) fn removed_in_order(&self) -> Vec<Wall> {
        let mut walls = Vec::from_iter(self.removed.keys().copied());
        walls.sort_unstable_by_key(|wall| (self.removed[wall], *wall));
        walls
    }

    /// Lowers the limit to about a second's work, or a few more floods of a large maze. A search
    /// of sets that has not ended by then seldom would soon.
    pub(super) fn ration(&mut self) {
        self.most_work = (8 * self.work).clamp(self.most_work / 4, self.most_work);
    }

    /// Counts `states` against the limit, which all the floods share.
    pub(super) fn spend(&mut self, states: usize) -> Result<(), Error> {
        self.work += states * WORK_A_STATE;
        if self.work > self.most_work {
            return Err(Error::TooManyStates(Puzzle::MAX_STATES));
        }
        self.meter.spend(states).map_err(Stopped::into_error)
    }

    /// Removes each wall that halts a route, but puts it back if a route then finishes. No route
    /// can finish while those stand, so they are a cut.
    fn narrow_cut(&mut self) -> Result<Vec<Wall>, Error> {
        let mut halted = FxHashMap::<Wall, Vec<Halt>>::default();
        let (mut untried, mut cut) = (VecDeque::new(), Vec::new());
        loop {
            for halt in self.halts.drain(..) {
                untried.extend((!halted.contains_key(&halt.wall)).then_some(halt.wall));
                halted.entry(halt.wall).or_default().push(halt);
            }
            let Some(wall) = untried.pop_front() else { return Ok(cut) };
            let before = self.nodes.len();
            self.removed.insert(wall, usize::MAX);
            for Halt { from, way, .. } in mem::take(halted.entry(wall).or_default()) {
                self.try_move(from, NONE, way);
            }
            if self.spread()?.is_some() {
                for node in self.nodes.drain(before..).rev() {
                    *self.latest.get_mut(node.state.cell()) = node.earlier;
                    self.promising.insert(node.state);
                }
                self.halts.clear();
                self.removed.remove(&wall);
                cut.push(wall);
            }
        }
    }

    fn restart(&mut self, removed: &[Wall]) {
        self.nodes.clear();
        self.latest.reset(&self.puzzle.grid);
        self.halts.clear();
        self.promising.clear();
        self.removed = removed.iter().map(|&wall| (wall, usize::MAX)).collect();
        self.unwalled.start_states().into_iter().for_each(|start| self.add(start, NONE));
    }

    fn try_move(&mut self, from: u32, toll: u32, way: Way) {
        let mut state = self.nodes[from as usize].state;
        while let Ok((hop, _)) = self.unwalled.hop(state, way) {
            self.work += 1;
            if let Some(wall) = self.wall_before(&hop, toll) {
                self.halts.push(Halt { wall, from, toll, way });
                if let Ok((broken, _)) = self.puzzle.break_in(&state, hop.entered, way.direction())
                {
                    state = State { broken, ..hop.state };
                }
                break;
            }
            state = hop.state;
            if self.puzzle.mechanics.moves != Moves::Slide {
                break;
            }
        }
        self.add(self.puzzle.visit(state), toll);
    }

    /// The first wall that still stands in the way of `hop`. There may be a thin one and a cell.
    fn wall_before(&mut self, hop: &Hop, toll: u32) -> Option<Wall> {
        let &Hop { from, entered, kind, breaks_wall: true, .. } = hop else { return None };
        let is_barred = self.puzzle.is_barred(from, entered, kind.direction());
        let thin = is_barred.then(|| Wall::Between(from.min(entered), from.max(entered)));
        let solid = (!self.puzzle.grid.is_open(entered)).then_some(Wall::Cell(entered));
        thin.into_iter().chain(solid).find(|&wall| {
            let passed = self.removed.get_mut(&wall).map(|time| *time = self.work.min(*time));
            passed.is_none() && self.paid(toll).take(2).all(|paid| paid != wall)
        })
    }

    /// The walls that a route has paid for, from this `toll` back.
    fn paid(&self, toll: u32) -> impl Iterator<Item = Wall> {
        let at = |toll: u32| self.tolls.get(toll as usize);
        iter::successors(at(toll), move |&&(_, before)| at(before)).map(|&(wall, _)| wall)
    }

    fn add(&mut self, state: State, toll: u32) {
        let earlier = self.latest.get(state.cell());
        let mut rivals = earlier;
        while let Some(Node { state: rival, earlier, .. }) =
            rivals.map(|node| self.nodes[node as usize])
        {
            self.work += 1;
            let has_all = state.keys & !rival.keys == 0 && state.visited & !rival.visited == 0;
            if has_all && rival.broken <= state.broken && rival.home == state.home {
                return;
            }
            rivals = earlier;
        }
        let node = self.nodes.len() as u32;
        self.nodes.push(Node { state, toll, earlier });
        *self.latest.get_mut(state.cell()) = Some(node);
        let gains = state.keys.count_ones() + state.visited.count_ones();
        self.waiting.push((gains, Reverse((state.broken, node))));
    }
}

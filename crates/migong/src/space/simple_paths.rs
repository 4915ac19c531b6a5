//! Every path that repeats no state, in backtracking order.
//!
//! The plain program unmarks each state as it retreats, so it may try a hopeless region once for
//! every way of wandering in it. Here, as in Johnson's search for cycles, a state that led to no
//! goal stays blocked until a state that it leads to is freed: only then can its luck have changed.
//! So the time from one path to the next is at most proportional to the size of the space.
//!
//! That is still slow where the path has just shut the goal into a small pocket, as it often has.
//! So now and then a short flood from the goals looks for the last state that still touches them.

use std::hash::Hash;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::register::{NONE, Register};
use super::states::Space;
use crate::{Cost, Error};

/// The steps before the first flood, and between two questions whether to stop.
const STEPS_TO_A_FLOOD: usize = 64;
const STEPS_TO_A_QUESTION: usize = 1 << 12;

/// A flood gives up after this many states, which take a few milliseconds.
const LARGEST_POCKET: usize = 1 << 16;

/// A space that can be flooded from its goals.
pub(crate) trait Retraceable: Space {
    /// Gives each state that has a move to `state`. Unless it is replaced, moves go both ways.
    fn moves_into(&self, state: &Self::State, mut add: impl FnMut(Self::State)) {
        self.moves(state, |next, _| add(next));
    }
}

#[derive(Clone, Debug, Default)]
struct Mark {
    blocked: bool,
    /// The marks of the dead ends to be freed with this state.
    dependants: SmallVec<[u32; 4]>,
    /// Its place on the stack, when it was last there.
    depth: u32,
}

/// One state of the path being built.
#[derive(Clone, Debug)]
struct Call<T> {
    state: T,
    mark: u32,
    cost: Cost,
    /// How many of its neighbours have been tried.
    tried: usize,
    led_to_goal: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SimplePaths<T> {
    /// The starts not yet tried, the next one last.
    starts: Vec<T>,
    /// All the goals if every move can be retraced, and otherwise none.
    goals: Vec<T>,
    stack: Vec<Call<T>>,
    register: Register<T>,
    marks: Vec<Mark>,
    neighbours: Vec<(T, Cost)>,
    freed: Vec<u32>,
}

impl<T: Clone + Eq + Hash> SimplePaths<T> {
    pub(crate) fn new(starts: impl IntoIterator<Item = T>) -> Self {
        let mut seen = FxHashSet::default();
        let mut starts: Vec<T> = starts.into_iter().filter(|it| seen.insert(it.clone())).collect();
        starts.reverse();
        Self {
            starts,
            goals: Vec::new(),
            stack: Vec::new(),
            register: Register::default(),
            marks: Vec::new(),
            neighbours: Vec::new(),
            freed: Vec::new(),
        }
    }

    /// Names all the goals of a space in which every move can be retraced.
    pub(crate) fn with_goals(self, goals: impl IntoIterator<Item = T>) -> Self {
        Self { goals: goals.into_iter().collect(), ..self }
    }

    /// Goes on to the next path, and returns its cost. If it is stopped, it can go on later.
    pub(crate) fn advance(
        &mut self,
        space: &impl Retraceable<State = T>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Cost>, Error> {
        if self.stack.last().is_some_and(|call| space.is_goal(&call.state)) {
            self.retreat(space);
        }
        let (mut steps, mut next_flood) = (0usize, STEPS_TO_A_FLOOD);
        loop {
            steps += 1;
            if steps.is_multiple_of(STEPS_TO_A_QUESTION) && should_stop() {
                return Err(Error::Stopped);
            } else if steps == next_flood {
                // As the floods grow rarer, they add only a share to the time.
                next_flood += STEPS_TO_A_FLOOD + steps / 4;
                self.leave_if_hopeless(space, (steps / 8).min(LARGEST_POCKET));
            }
            let (state, cost) = if self.stack.is_empty() {
                let Some(start) = self.starts.pop() else { return Ok(None) };
                (start, Cost::ZERO)
            } else if let Some(next) = self.next_neighbour(space) {
                next
            } else {
                self.retreat(space);
                continue;
            };
            let (mark, led_to_goal) = (self.mark_of(space, &state), space.is_goal(&state));
            self.marks[mark as usize].blocked = true;
            self.marks[mark as usize].depth = self.stack.len() as u32;
            self.stack.push(Call { state, mark, cost, tried: 0, led_to_goal });
            if led_to_goal {
                return Ok(Some(cost));
            }
        }
    }

    /// The states of the path that [`Self::advance`] last found.
    pub(crate) fn states(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.stack.iter().map(|call| &call.state)
    }

    /// The top state's next neighbour that is not blocked, and the cost of the path to it.
    fn next_neighbour(&mut self, space: &impl Space<State = T>) -> Option<(T, Cost)> {
        let top = self.stack.last_mut()?;
        list_neighbours(space, &top.state, &mut self.neighbours);
        while let Some((next, step_cost)) = self.neighbours.get(top.tried) {
            top.tried += 1;
            let mark = self.register.get(next, space.number(next));
            if !mark.is_some_and(|mark| self.marks[mark as usize].blocked) {
                return Some((next.clone(), top.cost + *step_cost));
            }
        }
        None
    }

    /// If the path leaves the goals at most so many states, retreats until it touches those.
    fn leave_if_hopeless(&mut self, space: &impl Retraceable<State = T>, most: usize) {
        if !(1..=most).contains(&self.goals.len()) {
            return;
        }
        let (mut waiting, mut hopeful) = (self.goals.clone(), 0);
        let mut pocket = FxHashSet::from_iter(waiting.iter().cloned());
        while let Some(state) = waiting.pop() {
            space.moves_into(&state, |next| match self.depth_of(space, &next) {
                Some(depth) => hopeful = hopeful.max(depth + 1),
                None => waiting.extend(pocket.insert(next.clone()).then_some(next)),
            });
            if pocket.len() > most {
                return;
            }
        }
        while let Some(call) = self.stack[hopeful..].last_mut() {
            // Not all its moves were tried, so it must not count as a dead end.
            call.led_to_goal = true;
            self.retreat(space);
        }
    }

    fn depth_of(&self, space: &impl Space<State = T>, state: &T) -> Option<usize> {
        let mark = self.register.get(state, space.number(state))?;
        let depth = self.marks[mark as usize].depth as usize;
        (self.stack.get(depth)?.mark == mark).then_some(depth)
    }

    fn retreat(&mut self, space: &impl Space<State = T>) {
        let Some(left) = self.stack.pop() else { return };
        if left.led_to_goal {
            self.stack.last_mut().into_iter().for_each(|call| call.led_to_goal = true);
            self.free(left.mark);
        } else {
            space.moves(&left.state, |next, _| {
                let obstacle = self.mark_of(space, &next);
                let dependants = &mut self.marks[obstacle as usize].dependants;
                if !dependants.contains(&left.mark) {
                    dependants.push(left.mark);
                }
            });
        }
    }

    fn free(&mut self, mark: u32) {
        self.freed.push(mark);
        while let Some(mark) = self.freed.pop() {
            let Mark { blocked, dependants, depth } = &mut self.marks[mark as usize];
            (*blocked, *depth) = (false, NONE);
            self.freed.extend(dependants.iter());
            dependants.clear();
        }
    }

    fn mark_of(&mut self, space: &impl Space<State = T>, state: &T) -> u32 {
        let slot = self.register.slot(state, space.number(state));
        if *slot == NONE {
            *slot = self.marks.len() as u32;
            self.marks.push(Mark { depth: NONE, ..Mark::default() });
        }
        *slot
    }
}

/// Two moves to one state would list each path through it twice, so only the first is kept.
fn list_neighbours<S: Space>(space: &S, from: &S::State, list: &mut Vec<(S::State, Cost)>) {
    list.clear();
    space.moves(from, |next, cost| {
        if list.iter().all(|(listed, _)| *listed != next) {
            list.push((next, cost));
        }
    });
}

//! Every path that repeats no state, in backtracking order.
//!
//! The plain program unmarks each state as it retreats, so it may try a hopeless region once for
//! every way of wandering in it. Here, as in Johnson's search for cycles, a state that led to no
//! goal stays blocked until a state that it leads to is freed: only then can its luck have changed.
//! So the time from one path to the next is at most proportional to the size of the space.

use std::hash::Hash;

use super::register::{NONE, Register};
use super::states::Space;
use crate::Cost;

#[derive(Clone, Debug)]
struct Mark {
    blocked: bool,
    /// The newest of the links that name the dead ends to be freed with this state.
    dependants: u32,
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
    stack: Vec<Call<T>>,
    register: Register<T>,
    marks: Vec<Mark>,
    /// A dead end's mark, and the next link of the same list.
    links: Vec<(u32, u32)>,
    spare_links: Vec<u32>,
    neighbours: Vec<(T, Cost)>,
    freed: Vec<u32>,
}

impl<T: Clone + Eq + Hash> SimplePaths<T> {
    pub(crate) fn new(starts: impl IntoIterator<Item = T>) -> Self {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut starts: Vec<T> = starts.into_iter().filter(|it| seen.insert(it.clone())).collect();
        starts.reverse();
        Self {
            starts,
            stack: Vec::new(),
            register: Register::default(),
            marks: Vec::new(),
            links: Vec::new(),
            spare_links: Vec::new(),
            neighbours: Vec::new(),
            freed: Vec::new(),
        }
    }

    /// Goes on to the next path, and returns its cost.
    pub(crate) fn advance(&mut self, space: &impl Space<State = T>) -> Option<Cost> {
        // The last path's goal, if there was one, is still on top.
        self.retreat(space);
        loop {
            let (state, cost) = if self.stack.is_empty() {
                (self.starts.pop()?, Cost::ZERO)
            } else if let Some(next) = self.next_neighbour(space) {
                next
            } else {
                self.retreat(space);
                continue;
            };
            let (mark, led_to_goal) = (self.mark_of(space, &state), space.is_goal(&state));
            self.marks[mark as usize].blocked = true;
            self.stack.push(Call { state, mark, cost, tried: 0, led_to_goal });
            if led_to_goal {
                return Some(cost);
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

    fn retreat(&mut self, space: &impl Space<State = T>) {
        let Some(left) = self.stack.pop() else { return };
        if left.led_to_goal {
            self.stack.last_mut().into_iter().for_each(|call| call.led_to_goal = true);
            self.free(left.mark);
        } else {
            space.moves(&left.state, |next, _| {
                let obstacle = self.mark_of(space, &next);
                self.depend(left.mark, obstacle);
            });
        }
    }

    /// Notes that `dead_end` is to be freed with `obstacle`.
    fn depend(&mut self, dead_end: u32, obstacle: u32) {
        let first = &mut self.marks[obstacle as usize].dependants;
        let mut link = *first;
        while let Some(&(dependant, next)) = self.links.get(link as usize) {
            if dependant == dead_end {
                return;
            }
            link = next;
        }
        let link = self.spare_links.pop().unwrap_or_else(|| {
            self.links.push((NONE, NONE));
            self.links.len() as u32 - 1
        });
        self.links[link as usize] = (dead_end, std::mem::replace(first, link));
    }

    fn free(&mut self, mark: u32) {
        self.freed.push(mark);
        while let Some(mark) = self.freed.pop() {
            let unblocked = Mark { blocked: false, dependants: NONE };
            let mut link = std::mem::replace(&mut self.marks[mark as usize], unblocked).dependants;
            while let Some(&(dependant, next)) = self.links.get(link as usize) {
                self.spare_links.push(link);
                self.freed.push(dependant);
                link = next;
            }
        }
    }

    fn mark_of(&mut self, space: &impl Space<State = T>, state: &T) -> u32 {
        let slot = self.register.slot(state, space.number(state));
        if *slot == NONE {
            *slot = self.marks.len() as u32;
            self.marks.push(Mark { blocked: false, dependants: NONE });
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

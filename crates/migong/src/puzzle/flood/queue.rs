//! The flood where every move costs 1: the textbook's queue, which keeps its entries.

use std::iter;

use super::board::{ASK, Board, GOAL, QUOTA_SHIFT, WALL};
use super::task::{Arrival, Flood, MOST_STATES, OnArrival, WATCH_EVERY, Wanted};
use crate::puzzle::State;
use crate::{Cost, Error, Space};

const FLAGS: u16 = (1 << QUOTA_SHIFT) - 1;

#[derive(Clone, Copy, Default)]
struct Entry {
    place: u32,
    /// The entry that added it. A start has none, which is any number past the last.
    predecessor: u32,
    broken: u16,
    flags: u16,
}

/// `entries` is longer than `count`, so that an entry can be written before it is known to be new.
struct Queue {
    entries: Vec<Entry>,
    count: usize,
}

impl Queue {
    /// More than any state has moves.
    const SPARE: usize = 16;

    #[inline]
    fn make_room(&mut self) {
        if self.count + Self::SPARE > self.entries.len() {
            self.entries.resize(self.count + 4096, Entry::default());
        }
    }

    /// Adds a state if it is within its cell's quota, and lowers the quota. It has no branch, since
    /// a processor could not guess the outcome.
    #[inline(always)]
    fn offer(&mut self, cell: &mut u16, place: u32, broken: u16, predecessor: u32) {
        let flags = *cell & FLAGS;
        let lowered = (broken << QUOTA_SHIFT) | flags;
        self.entries[self.count] = Entry { place, predecessor, broken, flags };
        self.count += usize::from(lowered < *cell);
        *cell = lowered.min(*cell);
    }
}

impl Flood<'_> {
    pub(super) fn by_queue(&self, mut board: Board, on_arrival: OnArrival) -> Result<(), Error> {
        let mut queue = Queue { entries: Vec::new(), count: 0 };
        for start in self.starts {
            let place = board.place(start.cell());
            queue.make_room();
            queue.offer(&mut board.cells[place], place as u32, 0, u32::MAX);
        }
        let (mut head, mut distance, mut layer_end) = (0, 0, queue.count);
        while head < queue.count {
            if head == layer_end {
                (distance, layer_end) = (distance + 1, queue.count);
                if !self.puzzle.allows(Cost::new(distance, 0)) {
                    break;
                }
            }
            if queue.count > MOST_STATES {
                return Err(Error::TooManyStates(MOST_STATES));
            }
            self.watch.check(head, WATCH_EVERY)?;
            let (entry, number) = (queue.entries[head], head as u32);
            head += 1;

            if entry.flags & GOAL != 0 || self.wanted == Wanted::Everything {
                let (state, cost) = (state_of(&board, &entry), Cost::new(distance, 0));
                let way = &|| way_to(&board, &queue.entries[..queue.count], &entry);
                if on_arrival(Arrival { state, cost, way }).is_break() {
                    break;
                } else if entry.flags & GOAL != 0 && distance > 0 {
                    continue;
                }
            }
            queue.make_room();
            if entry.flags & ASK != 0 {
                self.puzzle.moves(&state_of(&board, &entry), |next, _| {
                    let place = board.place(next.cell());
                    queue.offer(&mut board.cells[place], place as u32, next.broken as u16, number);
                });
                continue;
            }
            for &(step, _) in &board.steps {
                let place = entry.place.wrapping_add(step);
                let cell = &mut board.cells[place as usize];
                let broken = entry.broken + (*cell & WALL);
                queue.offer(cell, place, broken, number);
            }
        }
        Ok(())
    }
}

fn state_of(board: &Board, entry: &Entry) -> State {
    State { broken: entry.broken.into(), ..State::at(board.cell(entry.place)) }
}

fn way_to(board: &Board, entries: &[Entry], last: &Entry) -> Vec<State> {
    let way_back = iter::successors(Some(last), |entry| entries.get(entry.predecessor as usize));
    let mut states = Vec::from_iter(way_back.map(|entry| state_of(board, entry)));
    states.reverse();
    states
}

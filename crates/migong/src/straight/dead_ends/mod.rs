//! Dead-end filling, and then the textbook's queue on what is left. It suits narrow corridors.
//!
//! The plain version is the queue alone, which in a maze spends nearly all its time in dead ends.
//! A cell with one way out lies on no path between two other cells, so shutting it changes neither
//! the answer nor which of several the queue finds. Of a maze without loops, only the solution stays:
//!
//! ```text
//! S . . . . # .        S . . # # # #
//! # # . # # # .        # # . # # # #
//! . . . . . . .   ->   # # . . . # #
//! . # # # . # #        # # # # . # #
//! . . . # . . G        # # # # . . G
//! ```
//!
//! Filling can go in any order, which the queue cannot, and that is what makes it faster:
//!
//! 1. If every other row and column holds posts, keep only the rooms between them, which are a
//!    quarter of the cells ([`room_grid`]).
//! 2. Keep the passages between rooms as bits, and shut hundreds of dead ends in each instruction,
//!    round after round ([`passages`]).
//! 3. Once a round finds few, follow the long dead ends one room at a time, but many side by side,
//!    so that their waits for memory overlap ([`rooms`]).
//! 4. Follow the start's corridor to its first fork, and run the queue from there, with no branch
//!    that depends on the maze.

mod passages;
mod room_grid;
mod rooms;

use std::{iter, mem};

use super::blocks::{BlockPath, Ends};
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::{Direction, Order, Pos};
use passages::Passages;
pub(super) use room_grid::RoomGrid;
pub(super) use rooms::BYTE_PER_BIT;
use rooms::{ENTRY_SHIFT, EXITS, GOAL, REACHED, Rooms};

#[derive(Debug, Default)]
pub(super) struct DeadEndFilling {
    passages: Passages,
    rooms: Rooms,
    /// The queue, as the rooms at one distance and those at the next.
    front: Vec<u32>,
    next_front: Vec<u32>,
    /// The rooms that are goals themselves, and do not just lie beside one.
    goal_rooms: Vec<u32>,
    /// The moves from room to room.
    moves: Vec<Direction>,
}

/// A room that stands for an end: the end itself or, if that is a passage, a room beside it.
#[derive(Clone, Copy)]
struct EndRoom {
    end: Pos,
    /// The step from the end into the room.
    way: Option<Direction>,
    room: Pos,
}

/// The end_rooms of `ends`, in the order in which the textbook search would reach them.
fn end_rooms(
    bits: &Bits,
    room_grid: RoomGrid,
    ends: &[Pos],
    order: Order,
) -> impl Iterator<Item = EndRoom> + Clone {
    let of_kind = move |is_room| ends.iter().filter(move |&&end| room_grid.is_room(end) == is_room);
    of_kind(true).chain(of_kind(false)).flat_map(move |&end| {
        let ways = iter::once(None).chain(order.directions().map(Some));
        ways.filter(move |way| way.is_none() == room_grid.is_room(end)).filter_map(move |way| {
            let cell = way.map_or(end, |way| end.wrapping_step(way));
            let is_open = bits.get(cell.row, cell.col);
            is_open.then(|| EndRoom { end, way, room: room_grid.room_at(cell) })
        })
    })
}

impl DeadEndFilling {
    /// No start may also be a goal.
    pub(super) fn search(
        &mut self,
        bits: &Bits,
        Ends { starts, goals }: Ends,
        order: Order,
        room_grid: RoomGrid,
        meter: &mut Meter,
    ) -> Result<Option<BlockPath>, Stopped> {
        // A passage lies half a room further off. The queue can allow for that at one end only.
        let are_mixed = |ends: &[Pos]| {
            ends.iter().any(|&end| room_grid.is_room(end) != room_grid.is_room(ends[0]))
        };
        let room_grid =
            if are_mixed(starts) && are_mixed(goals) { RoomGrid::EVERY_CELL } else { room_grid };
        let [mut starts, goals] =
            [starts, goals].map(|ends| end_rooms(bits, room_grid, ends, order));

        self.passages.draw(bits, room_grid, starts.clone().chain(goals.clone()).map(|at| at.room));
        self.passages.fill_short_dead_ends(meter)?;
        self.rooms.build(&self.passages);
        self.front.clear();
        self.front.extend(starts.clone().map(|start| self.rooms.mark(start.room, REACHED) as u32));
        self.goal_rooms.clear();
        for goal in goals.clone() {
            let slot = self.rooms.mark(goal.room, GOAL);
            self.goal_rooms.extend(goal.way.is_none().then_some(slot as u32));
        }
        self.goal_rooms.sort_unstable();
        self.rooms.fill_dead_ends(&self.passages, meter)?;

        self.moves.clear();
        let lone_start = (self.front.len() == 1).then(|| self.follow_corridor());
        let Some((last, distance)) = self.run_queue(order, meter)? else { return Ok(None) };
        let first = self.trace_back(last, distance);
        let [first, last] = [lone_start.unwrap_or(first), last].map(|slot| self.rooms.room(slot));

        let rank_of_last_step = |goal: &EndRoom| {
            order.directions().iter().position(|way| Some(way.opposite()) == goal.way)
        };
        let goal = goals.filter(|goal| goal.room == last).min_by_key(rank_of_last_step);
        let ends = starts.find(|start| start.room == first).zip(goal);
        Ok(ends.map(|(start, goal)| self.path(start, goal, room_grid)))
    }

    fn path(&self, start: EndRoom, goal: EndRoom, room_grid: RoomGrid) -> BlockPath {
        let mut moves = Vec::with_capacity(room_grid.pitch * self.moves.len() + 2);
        moves.extend(start.way);
        match room_grid.pitch {
            1 => moves.extend_from_slice(&self.moves),
            _ => moves.extend(self.moves.iter().flat_map(|&way| [way; 2])),
        }
        moves.extend(goal.way.map(Direction::opposite));
        BlockPath { start: start.end, goal: goal.end, moves }
    }

    /// Moves the only start on for as long as it has no choice, and returns where it was.
    fn follow_corridor(&mut self) -> usize {
        let (offsets, exits_back) = self.rooms.lone_exits();
        let bytes = &mut self.rooms.bytes[..];
        let start = self.front[0] as usize;
        let (mut slot, mut room) = (start, bytes[start] & !REACHED);
        while matches!(room, 1 | 2 | 4 | 8) {
            let exit = usize::from(room & EXITS);
            self.moves.push(Direction::STRAIGHT[exit.trailing_zeros() as usize % 4]);
            slot = slot.wrapping_add(offsets[exit]);
            room = bytes[slot] & !exits_back[exit];
        }
        bytes[slot] = room | REACHED;
        self.front[0] = slot as u32;
        start
    }

    /// Returns the first goal that the queue takes, and its distance.
    fn run_queue(
        &mut self,
        order: Order,
        meter: &mut Meter,
    ) -> Result<Option<(usize, usize)>, Stopped> {
        let offsets = self.rooms.offsets();
        let ways = order.directions().map(|way| (way as u8, offsets[way as usize]));
        let bytes = &mut self.rooms.bytes[..];
        let (mut distance, mut count) = (0, self.front.len());
        while count > 0 {
            meter.spend(count)?;
            if self.next_front.len() < 4 * count {
                self.next_front.resize(4 * count, 0);
            }
            let next_front = &mut self.next_front[..];
            let front = &self.front[..mem::take(&mut count)];
            for &slot in front {
                let room = bytes[slot as usize];
                if room & GOAL != 0 {
                    let nearer =
                        front.iter().find(|slot| self.goal_rooms.binary_search(slot).is_ok());
                    return Ok(Some((*nearer.unwrap_or(&slot) as usize, distance)));
                }
                // Whether a neighbour is new cannot be predicted, so nothing branches on it.
                for (way, offset) in ways {
                    let next = (slot as usize).wrapping_add(offset);
                    let is_new = room >> way & u8::from(bytes[next] & REACHED == 0);
                    bytes[next] |= is_new.wrapping_neg() & (REACHED | way << ENTRY_SHIFT);
                    next_front[count] = next as u32;
                    count += usize::from(is_new);
                }
            }
            mem::swap(&mut self.front, &mut self.next_front);
            distance += 1;
        }
        Ok(None)
    }

    /// Adds the `distance` moves that led to `slot`, and returns where they began.
    fn trace_back(&mut self, mut slot: usize, distance: usize) -> usize {
        let (offsets, known) = (self.rooms.offsets(), self.moves.len());
        self.moves.resize(known + distance, Direction::Down);
        for step in self.moves[known..].iter_mut().rev() {
            let way = usize::from(self.rooms.bytes[slot] >> ENTRY_SHIFT) % 4;
            *step = Direction::STRAIGHT[way];
            slot = slot.wrapping_sub(offsets[way]);
        }
        slot
    }
}

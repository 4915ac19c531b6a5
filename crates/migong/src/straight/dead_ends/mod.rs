//! Dead-end filling, and then the textbook's queue on what is left. It suits narrow corridors, and
//! takes any query that gives no other engine a hold.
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
//! 3. Once a round finds few, leave the long dead ends to the [`queue`], on one byte a room
//!    ([`rooms`]).

mod passages;
mod queue;
mod room_grid;
mod rooms;

use std::{iter, mem};

use super::blocks::{BlockPath, Ends};
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::{Direction, Order, Pos};
use passages::Passages;
use queue::Queue;
pub(super) use room_grid::RoomGrid;
use rooms::{GOAL, Rooms};

#[derive(Debug, Default)]
pub(super) struct DeadEndFilling {
    passages: Passages,
    rooms: Rooms,
    queue: Queue,
    /// The rooms that are goals themselves, and do not just lie beside one.
    goal_rooms: Vec<usize>,
    /// The moves from the start's room to the goal's, the last first.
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

/// The rooms of `ends`, in the order in which the textbook search would reach them.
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

        let Self { passages, rooms, queue, goal_rooms, moves } = self;
        passages.reset(bits, room_grid, starts.clone().chain(goals.clone()).map(|at| at.room));
        rooms.reset(passages.size);
        while let Some(rows) = passages.next_band(bits, room_grid) {
            passages.fill_short_dead_ends(meter)?;
            rooms.unpack(passages, rows);
        }
        goal_rooms.clear();
        for goal in goals.clone() {
            let slot = rooms.slot(goal.room);
            rooms.bytes[slot] |= GOAL;
            goal_rooms.extend(goal.way.is_none().then_some(slot));
        }
        goal_rooms.sort_unstable();
        let is_a_room = |slot| goal_rooms.binary_search(&slot).is_ok();
        let Some(last) =
            queue.run(rooms, starts.clone().map(|start| start.room), (order, is_a_room), meter)?
        else {
            return Ok(None);
        };
        let first;
        (first, *moves) = queue::trace_back(rooms, last, room_grid.pitch, mem::take(moves));
        let [first, last] = [first, last].map(|slot| rooms.room(slot));

        let rank_of_last_step = |goal: &EndRoom| {
            order.directions().iter().position(|way| Some(way.opposite()) == goal.way)
        };
        let goal = goals.filter(|goal| goal.room == last).min_by_key(rank_of_last_step);
        let ends = starts.find(|start| start.room == first).zip(goal);
        Ok(ends.map(|(start, goal)| self.path(start, goal)))
    }

    fn path(&self, start: EndRoom, goal: EndRoom) -> BlockPath {
        let mut moves = Vec::with_capacity(self.moves.len() + 2);
        moves.extend(start.way);
        moves.extend(self.moves.iter().rev());
        moves.extend(goal.way.map(Direction::opposite));
        BlockPath { start: start.end, goal: goal.end, moves }
    }
}

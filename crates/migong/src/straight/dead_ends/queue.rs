//! The textbook's queue, with no branch that depends on the maze.
//!
//! The plain version asks of each neighbour whether it is new, and if so marks it and queues it.
//! The processor cannot predict the answers, so this one looks at no neighbour:
//!
//! 1. A table gives the steps through each set of exits, in the order. All four places in the queue
//!    are written at once, and only the true steps are counted.
//! 2. A room loses its exits when it is taken. So it may be queued again without harm.
//! 3. A step's direction travels in the queue, and is written down when its room is first taken.

use std::array;
use std::hint::select_unpredictable;

use super::rooms::{EXITS, GOAL, NOTE, Rooms};
use crate::meter::{Meter, Stopped};
use crate::simd::{prefetch, with_best_instructions};
use crate::{Direction, Order, Pos};

/// The entries added between two looks at the meter.
const BATCH: usize = 2048;

/// A room's note is the direction in which it was entered, or else this.
const START: u64 = 4;
const NOTE_SHIFT: u32 = NOTE.trailing_zeros();

/// From the lowest bit: the exits that do not lead back, the note, whether the distance is odd, a
/// bit for that to carry into, and in the high half the slot. So a step is one addition.
type Entry = u64;
const ODD: Entry = 1 << 8;
const SLOT_SHIFT: u32 = 32;
/// What a step starts from.
const PLACE: Entry = Entry::MAX << SLOT_SHIFT | ODD;

#[inline(always)]
fn slot_of(entry: Entry) -> usize {
    (entry >> SLOT_SHIFT) as usize
}

/// Each row is another line of the cache, and a corridor may soon lead into those nearby.
#[inline(always)]
fn prefetch_around(bytes: &[u8], slot: usize, stride: usize) {
    prefetch(bytes, slot.wrapping_add(3 * stride));
    prefetch(bytes, slot.wrapping_sub(3 * stride));
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    entries: Vec<Entry>,
}

impl Queue {
    /// The first goal that is taken. Among those as near, one that `is_preferred` comes first.
    pub(super) fn run(
        &mut self,
        rooms: &mut Rooms,
        starts: impl Iterator<Item = Pos>,
        (order, is_preferred): (Order, impl Fn(usize) -> bool),
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stopped> {
        let entry_of = |slot| (slot as Entry) << SLOT_SHIFT | START << NOTE_SHIFT | EXITS as Entry;
        self.entries.clear();
        self.entries.extend(starts.map(|room| entry_of(rooms.slot(room))));
        let waiting = with_best_instructions(
            #[inline(always)]
            || self.spread(&steps(rooms, order), rooms, meter),
        )?;
        let Some(&first) = waiting.first() else { return Ok(None) };
        let mut as_near = waiting.iter().take_while(|&it| (it ^ first) & ODD == 0);
        let goal = *as_near.find(|&&entry| is_preferred(slot_of(entry))).unwrap_or(&first);
        rooms.bytes[slot_of(goal)] = goal as u8 & NOTE;
        Ok(Some(slot_of(goal)))
    }

    /// Takes rooms until a goal is next, and returns the entries that are left.
    #[inline(always)]
    fn spread(
        &mut self,
        steps: &[[Entry; 4]; 16],
        rooms: &mut Rooms,
        meter: &mut Meter,
    ) -> Result<&[Entry], Stopped> {
        let (stride, bytes) = (rooms.offsets()[0], &mut rooms.bytes[..]);
        let (mut taken, mut added) = (0, self.entries.len());
        while taken < added {
            if taken > added - taken {
                self.entries.copy_within(taken..added, 0);
                (taken, added) = (0, added - taken);
            }
            self.entries.resize(self.entries.len().max(added + BATCH), 0);
            let (entries, first) = (&mut self.entries[..added + BATCH], taken);
            while taken < added && added <= entries.len() - 4 {
                let entry = entries[taken];
                prefetch_around(bytes, slot_of(entry), stride);
                let room = &mut bytes[slot_of(entry)];
                if *room & GOAL != 0 {
                    return meter.spend(taken - first).map(|()| &self.entries[taken..added]);
                }
                let exits = usize::from(*room & entry as u8 & EXITS);
                *room = select_unpredictable(*room & EXITS == 0, *room, entry as u8 & NOTE);
                let onwards = steps[exits].map(|step| (entry & PLACE).wrapping_add(step));
                entries[added..added + 4].copy_from_slice(&onwards);
                (taken, added) = (taken + 1, added + exits.count_ones() as usize);
            }
            meter.spend(taken - first)?;
        }
        Ok(&[])
    }
}

/// For each set of exits: what to add to an entry for each of them.
fn steps(rooms: &Rooms, order: Order) -> [[Entry; 4]; 16] {
    array::from_fn(|exits| {
        let (mut steps, mut count) = ([0; 4], 0);
        for way in order.directions() {
            let offset = (rooms.offsets()[way as usize] as Entry) << SLOT_SHIFT;
            let onwards = Entry::from(EXITS ^ 1 << way.opposite() as u8);
            let rest = ODD | (way as Entry) << NOTE_SHIFT | onwards;
            steps[count] = offset.wrapping_add(rest);
            count += exits >> way as usize & 1;
        }
        steps
    })
}

/// Where the way to a taken room began, and its moves through the cells, the last first.
pub(super) fn trace_back(
    rooms: &Rooms,
    mut slot: usize,
    pitch: usize,
    mut moves: Vec<Direction>,
) -> (usize, Vec<Direction>) {
    let (offsets, bytes) = (rooms.offsets(), &rooms.bytes[..]);
    moves.clear();
    while let note @ 0..4 = usize::from(bytes[slot] >> NOTE_SHIFT) {
        prefetch_around(bytes, slot, offsets[0]);
        moves.extend_from_slice(&[Direction::STRAIGHT[note]; 2]);
        moves.truncate(moves.len() + pitch - 2);
        slot = slot.wrapping_sub(offsets[note]);
    }
    (slot, moves)
}

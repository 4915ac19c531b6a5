//! One byte a room, and the filling of dead ends.

use super::passages::{Exits, Passages};
use crate::meter::{Meter, Stopped};
use crate::simd::with_best_instructions;
use crate::{Direction, Pos};

/// The low four bits of a room: bit `d` is a exit in the direction numbered `d`.
pub(super) const EXITS: u8 = 0x0f;
/// The next two bits: the direction in which a reached room was entered.
pub(super) const ENTRY_SHIFT: u8 = 4;
pub(super) const REACHED: u8 = 0x40;
pub(super) const GOAL: u8 = 0x80;

/// Dead ends are filled this many at a time, so that the processor can overlap their steps.
const BATCH: usize = 256;

/// Each bit of the index as a byte of its own.
pub(in crate::straight) static BYTE_PER_BIT: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | (bits as u64 & 1);
        bits += 1;
    }
    table
};

/// 1 for a room with exactly one exit, that is not an end.
static IS_DEAD_END: [u8; 256] = {
    let mut table = [0; 256];
    (table[1], table[2], table[4], table[8]) = (1, 1, 1, 1);
    table
};

#[inline(always)]
fn unpack(Exits(ways): Exits, rooms: &mut [u8; 64]) {
    for (eighth, rooms) in rooms.as_chunks_mut().0.iter_mut().enumerate() {
        let spread =
            |way: usize| BYTE_PER_BIT[usize::from((ways[way] >> (8 * eighth)) as u8)] << way;
        *rooms = (spread(0) | spread(1) | spread(2) | spread(3)).to_le_bytes();
    }
}

#[derive(Debug, Default)]
pub(super) struct Rooms {
    /// Row after row, with a row of rooms that have no exits above and below.
    pub(super) bytes: Vec<u8>,
    stride: usize,
    dead_ends: Vec<u32>,
}

impl Rooms {
    pub(super) fn build(&mut self, passages: &Passages) {
        let ((rows, cols), width) = (passages.size, passages.words_per_row);
        // Rows a power of two apart would all compete for the same few places in the cache.
        self.stride = cols + usize::from(cols % 256 == 0) * 64;
        // Each word writes 64 bytes, and the next row overwrites any that run past a row's end.
        self.bytes.resize((rows + 2) * self.stride + 64, 0);
        self.bytes[..self.stride].fill(0);
        self.bytes[(rows + 1) * self.stride..].fill(0);
        with_best_instructions(
            #[inline(always)]
            || {
                for row in 0..rows {
                    let blocks = self.bytes[(row + 1) * self.stride..].as_chunks_mut().0.iter_mut();
                    blocks
                        .zip(passages.exits(row * width, width))
                        .for_each(|(to, ways)| unpack(ways, to));
                }
            },
        );
    }

    /// Sets a flag on a room, and returns the room's slot in `bytes`.
    pub(super) fn mark(&mut self, room: Pos, flag: u8) -> usize {
        let slot = (room.row + 1) * self.stride + room.col;
        self.bytes[slot] |= flag;
        slot
    }

    pub(super) fn room(&self, slot: usize) -> Pos {
        Pos::new(slot / self.stride - 1, slot % self.stride)
    }

    /// What a step in each straight direction adds to a slot, wrapping.
    pub(super) fn offsets(&self) -> [usize; 4] {
        [self.stride, 1, self.stride.wrapping_neg(), usize::MAX]
    }

    /// For a room with one exit: the offset of the room beyond, and that room's exit back.
    pub(super) fn lone_exits(&self) -> ([usize; 16], [u8; 16]) {
        let (mut offsets, mut exits_back) = ([0; 16], [0; 16]);
        for (direction, offset) in Direction::STRAIGHT.into_iter().zip(self.offsets()) {
            offsets[1 << direction as usize] = offset;
            exits_back[1 << direction as usize] = 1 << direction.opposite() as u8;
        }
        (offsets, exits_back)
    }

    /// Shuts the exit into each dead end, and into each room that so becomes one.
    /// No path between the ends is lost, and of a maze without loops only its solution is left.
    pub(super) fn fill_dead_ends(
        &mut self,
        passages: &Passages,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let (offsets, exits_back) = self.lone_exits();
        let (width, stride) = (passages.words_per_row, self.stride);
        let mut seeds = (0..passages.size.0).flat_map(|row| {
            ((row + 1) * stride..)
                .step_by(64)
                .zip(passages.exits(row * width, width).map(Exits::dead_ends))
        });
        let (bytes, mut count) = (&mut self.bytes[..], 0);
        self.dead_ends.resize(BATCH + 64, 0);
        let dead_ends = &mut self.dead_ends[..];
        loop {
            while count < BATCH {
                let Some((first, mut word)) = seeds.next() else { break };
                while word != 0 {
                    let slot = first + word.trailing_zeros() as usize;
                    dead_ends[count] = slot as u32;
                    count += usize::from(IS_DEAD_END[usize::from(bytes[slot])]);
                    word &= word - 1;
                }
            }
            if count == 0 {
                return Ok(());
            }
            meter.spend(count)?;
            for number in 0..std::mem::take(&mut count) {
                let slot = dead_ends[number] as usize;
                let exit = usize::from(bytes[slot] & EXITS);
                let beyond = slot.wrapping_add(offsets[exit]);
                bytes[beyond] &= !exits_back[exit];
                dead_ends[count] = beyond as u32;
                count += usize::from(IS_DEAD_END[usize::from(bytes[beyond])]);
            }
        }
    }
}

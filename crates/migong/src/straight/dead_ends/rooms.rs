//! One byte a room.

use std::ops::Range;

use super::passages::{Exits, Passages};
use crate::huge_pages::ask_for_huge_pages;
use crate::simd::with_best_instructions;
use crate::{Pos, bits};

/// The low four bits of a room: bit `d` is an exit in the direction numbered `d`.
pub(super) const EXITS: u8 = 0x0f;
/// Once the queue has taken a room, it has no exits, and these bits say how it was entered.
pub(super) const NOTE: u8 = 0x70;
pub(super) const GOAL: u8 = 0x80;

#[inline(always)]
fn unpack(Exits(ways): Exits, rooms: &mut [u8; 64]) {
    for (eighth, rooms) in rooms.as_chunks_mut().0.iter_mut().enumerate() {
        let spread = |way: usize| bits::unpack((ways[way] >> (8 * eighth)) as u8) << way;
        *rooms = (spread(0) | spread(1) | spread(2) | spread(3)).to_le_bytes();
    }
}

#[derive(Debug, Default)]
pub(super) struct Rooms {
    /// Row after row. No exit leads outside.
    pub(super) bytes: Vec<u8>,
    stride: usize,
}

impl Rooms {
    pub(super) fn reset(&mut self, (rows, cols): (usize, usize)) {
        // Rows a power of two apart would all compete for the same few places in the cache.
        self.stride = cols + usize::from(cols % 256 == 0) * 64;
        // Each word writes 64 bytes, and the next row overwrites any that run past a row's end.
        let needed = rows * self.stride + 64;
        if self.bytes.len() < needed {
            self.bytes = vec![0; needed];
            ask_for_huge_pages(&mut self.bytes);
        }
    }

    /// Fills in `rows` from the band of passages that holds them.
    pub(super) fn unpack(&mut self, passages: &Passages, rows: Range<usize>) {
        let width = passages.words_per_row;
        with_best_instructions(
            #[inline(always)]
            || {
                for (first, row) in (0..).step_by(width).zip(rows) {
                    let blocks = self.bytes[row * self.stride..].as_chunks_mut().0;
                    for (to, ways) in blocks.iter_mut().zip(passages.exits(first, width)) {
                        unpack(ways, to);
                    }
                }
            },
        );
    }

    pub(super) fn slot(&self, room: Pos) -> usize {
        room.row * self.stride + room.col
    }

    pub(super) fn room(&self, slot: usize) -> Pos {
        Pos::new(slot / self.stride, slot % self.stride)
    }

    /// What a step in each straight direction adds to a slot, wrapping.
    pub(super) fn offsets(&self) -> [usize; 4] {
        [self.stride, 1, self.stride.wrapping_neg(), usize::MAX]
    }
}

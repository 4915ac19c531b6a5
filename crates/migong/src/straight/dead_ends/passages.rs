//! The passages as two planes of bits, where the short dead ends are filled hundreds at a time.

use std::ops::Range;

use super::room_grid::RoomGrid;
use crate::Pos;
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::simd::with_best_instructions;

/// Rounds are repeated on a band of about this many words, which stays in the fastest cache.
const BAND_WORDS: usize = 1024;
const LEAST_BAND_ROWS: usize = 32;
const ROUNDS_BETWEEN_COUNTS: usize = 6;
/// Once fewer rooms than this share of a band's words are filled in a round, the queue is faster at
/// the rest.
const WORDS_PER_FILLED_ROOM: usize = 2;

/// For 64 rooms in a row, which have a passage down, right, up and left.
#[derive(Clone, Copy)]
pub(super) struct Exits(pub(super) [u64; 4]);

impl Exits {
    #[inline(always)]
    pub(super) fn dead_ends(self) -> u64 {
        let [down, right, up, left] = self.0;
        (down ^ right ^ up ^ left) & !(down & right | up & left)
    }
}

/// One band of rows, after the last row of the band before.
#[derive(Debug, Default)]
pub(super) struct Passages {
    pub(super) size: (usize, usize),
    pub(super) words_per_row: usize,
    /// The rows of rooms in the band.
    band: Range<usize>,
    down: Vec<u64>,
    right: Vec<u64>,
    /// The words of the whole grid that hold ends, in order, and the ends' bits.
    ends: Vec<(usize, u64)>,
    /// The dead ends of a band, with a spare row below.
    filled: Vec<u64>,
}

impl Passages {
    pub(super) fn reset(
        &mut self,
        bits: &Bits,
        room_grid: RoomGrid,
        ends: impl Iterator<Item = Pos>,
    ) {
        self.size = room_grid.size(bits);
        let width = self.size.1.div_ceil(64);
        (self.words_per_row, self.band) = (width, 0..0);
        for plane in [&mut self.down, &mut self.right] {
            plane.clear();
            plane.resize(width, 0);
        }
        self.ends.clear();
        self.ends.extend(ends.map(|room| (room.row * width + room.col / 64, 1 << (room.col % 64))));
        self.ends.sort_unstable();
    }

    /// Moves on to the next band, if there is one, and gives its rows.
    pub(super) fn next_band(&mut self, bits: &Bits, room_grid: RoomGrid) -> Option<Range<usize>> {
        let (width, top) = (self.words_per_row, self.band.end);
        self.down.copy_within(self.band.len() * width.., 0);
        self.band = top..self.size.0.min(top + (BAND_WORDS / width).max(LEAST_BAND_ROWS));
        for plane in [&mut self.down, &mut self.right] {
            plane.resize((self.band.len() + 1) * width, 0);
        }
        let rows = self.down.chunks_mut(width).zip(self.right.chunks_mut(width)).skip(1);
        with_best_instructions(
            #[inline(always)]
            || {
                for (row, (down, right)) in (top..).zip(rows) {
                    room_grid.find_passages(bits, row, down, right);
                }
            },
        );
        Some(self.band.clone()).filter(|band| !band.is_empty())
    }

    /// The passages of `count` words, from the word `first` of the band.
    #[inline(always)]
    pub(super) fn exits(&self, first: usize, count: usize) -> impl Iterator<Item = Exits> {
        let at = first + self.words_per_row;
        let (down, up) = (&self.down[at..][..count], &self.down[first..][..count]);
        let (right, before) = (&self.right[at..][..count], &self.right[at - 1..][..count]);
        (0..count).map(move |n| Exits([down[n], right[n], up[n], right[n] << 1 | before[n] >> 63]))
    }

    pub(super) fn fill_short_dead_ends(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let words = self.band.len() * self.words_per_row;
        let mut filled = std::mem::take(&mut self.filled);
        filled.clear();
        filled.resize(words + self.words_per_row, 0);
        let mut rooms = usize::MAX;
        while rooms > words / WORDS_PER_FILLED_ROOM {
            meter.spend(words)?;
            rooms = with_best_instructions(
                #[inline(always)]
                || {
                    for _ in 0..ROUNDS_BETWEEN_COUNTS {
                        self.fill_round(&mut filled);
                    }
                    filled.iter().map(|word| word.count_ones() as usize).sum()
                },
            );
        }
        self.filled = filled;
        Ok(())
    }

    /// Shuts the passage of every dead end in the band.
    #[inline(always)]
    fn fill_round(&mut self, filled: &mut [u64]) {
        let width = self.words_per_row;
        let (first, count) = (self.band.start * width, filled.len() - width);
        for (filled, ways) in filled.iter_mut().zip(self.exits(0, count)) {
            *filled = ways.dead_ends();
        }
        // The band above is finished, so the passages into it stay.
        filled.iter_mut().zip(&self.down[..width]).for_each(|(filled, up)| *filled &= !up);
        let ends = &self.ends[self.ends.partition_point(|end| end.0 < first)..];
        for &(word, bit) in ends.iter().take_while(|end| end.0 < first + count) {
            filled[word - first] &= !bit;
        }
        let down = self.down[width..].iter_mut();
        for ((down, here), below) in down.zip(&*filled).zip(&filled[width..]) {
            *down &= !(here | below);
        }
        for ((right, here), after) in self.right[width..].iter_mut().zip(&*filled).zip(&filled[1..])
        {
            *right &= !(here | here >> 1 | after << 63);
        }
    }
}

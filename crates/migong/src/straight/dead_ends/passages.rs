//! The passages as two planes of bits, where the short dead ends are filled hundreds at a time.

use super::room_grid::RoomGrid;
use crate::Pos;
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::simd::with_best_instructions;

/// Rounds are repeated on a band of about this many words, which stays in the fastest cache.
const BAND_WORDS: usize = 1024;
const LEAST_BAND_ROWS: usize = 32;
const ROUNDS_BETWEEN_COUNTS: usize = 6;
/// Once fewer rooms than this share of a band's words are filled in a round, following each dead
/// end by itself is faster.
const WORDS_PER_FILLED_ROOM: usize = 4;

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

/// Rows of words, with a row that has no passages above and below.
#[derive(Debug, Default)]
pub(super) struct Passages {
    pub(super) size: (usize, usize),
    pub(super) words_per_row: usize,
    down: Vec<u64>,
    right: Vec<u64>,
    /// The words that hold ends, in order, and the ends' bits.
    ends: Vec<(usize, u64)>,
    /// The dead ends of a band, with a spare row above and below.
    filled: Vec<u64>,
}

impl Passages {
    pub(super) fn draw(
        &mut self,
        bits: &Bits,
        room_grid: RoomGrid,
        ends: impl Iterator<Item = Pos>,
    ) {
        self.size = room_grid.size(bits);
        let width = self.size.1.div_ceil(64);
        self.words_per_row = width;
        for plane in [&mut self.down, &mut self.right] {
            plane.clear();
            plane.resize((self.size.0 + 2) * width, 0);
        }
        let rows = self.down.chunks_mut(width).zip(self.right.chunks_mut(width)).skip(1);
        with_best_instructions(
            #[inline(always)]
            || {
                for (row, (down, right)) in rows.take(self.size.0).enumerate() {
                    room_grid.find_passages(bits, row, down, right);
                }
            },
        );
        self.ends.clear();
        self.ends.extend(
            ends.map(|room| ((room.row + 1) * width + room.col / 64, 1 << (room.col % 64))),
        );
        self.ends.sort_unstable();
    }

    /// The passages of `count` words, from the word `first` of the first row of rooms.
    #[inline(always)]
    pub(super) fn exits(&self, first: usize, count: usize) -> impl Iterator<Item = Exits> {
        let at = first + self.words_per_row;
        let (down, up) = (&self.down[at..][..count], &self.down[first..][..count]);
        let (right, before) = (&self.right[at..][..count], &self.right[at - 1..][..count]);
        (0..count).map(move |n| Exits([down[n], right[n], up[n], right[n] << 1 | before[n] >> 63]))
    }

    pub(super) fn fill_short_dead_ends(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let (width, words) = (self.words_per_row, self.size.0 * self.words_per_row);
        let band = (BAND_WORDS / width).max(LEAST_BAND_ROWS) * width;
        let mut filled = std::mem::take(&mut self.filled);
        let result = (0..words).step_by(band).try_for_each(|first| {
            let count = band.min(words - first);
            filled.clear();
            filled.resize(count + 2 * width, 0);
            loop {
                meter.spend(count)?;
                let rooms: u32 = with_best_instructions(
                    #[inline(always)]
                    || {
                        for _ in 0..ROUNDS_BETWEEN_COUNTS {
                            self.fill_round(first, &mut filled);
                        }
                        filled.iter().map(|word| word.count_ones()).sum()
                    },
                );
                if rooms as usize * WORDS_PER_FILLED_ROOM < count {
                    return Ok(());
                }
            }
        });
        self.filled = filled;
        result
    }

    /// Shuts the passage of every dead end in a band.
    #[inline(always)]
    fn fill_round(&mut self, first: usize, filled: &mut [u64]) {
        let width = self.words_per_row;
        let count = filled.len() - 2 * width;
        for (filled, ways) in filled[width..width + count].iter_mut().zip(self.exits(first, count))
        {
            *filled = ways.dead_ends();
        }
        let ends = &self.ends[self.ends.partition_point(|end| end.0 < first + width)..];
        for &(word, bit) in ends.iter().take_while(|end| end.0 < first + width + count) {
            filled[word - first] &= !bit;
        }
        let down = self.down[first..].iter_mut();
        for ((down, here), below) in down.zip(&*filled).zip(&filled[width..]) {
            *down &= !(here | below);
        }
        let right = self.right[first + width..][..count].iter_mut();
        for ((right, here), after) in right.zip(&filled[width..]).zip(&filled[width + 1..]) {
            *right &= !(here | here >> 1 | after << 63);
        }
    }
}

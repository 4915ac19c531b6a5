//! A bit for each cell, in reading order with no gap between rows.

use crate::Grid;

/// Unused bits before the first cell, so that its neighbours can be read.
const MARGIN: u32 = 8;

#[derive(Clone, Default)]
pub(super) struct Flags(Vec<u8>);

impl Flags {
    pub(super) fn all(grid: &Grid, value: bool) -> Self {
        Self(vec![
            if value { u8::MAX } else { 0 };
            (grid.rows() * grid.cols()).div_ceil(64) * 8 + 16
        ])
    }

    pub(super) fn open_cells(grid: &Grid) -> Self {
        let mut flags = Self::all(grid, false);
        let mut words = flags.0[MARGIN as usize / 8..].as_chunks_mut().0.iter_mut();
        let mut write =
            |bits: u128| *words.next().expect("there is room") = (bits as u64).to_le_bytes();
        let (mut waiting, mut count) = (0, 0);
        for row in 0..grid.rows() {
            for (first, open) in (0..).step_by(64).zip(grid.row_bits(row)) {
                waiting |= u128::from(open) << count;
                count += (grid.cols() - first).min(64);
                if count >= 64 {
                    write(waiting);
                    (waiting, count) = (waiting >> 64, count - 64);
                }
            }
        }
        write(waiting);
        flags
    }

    /// The number of bits, which is a little more than that of the cells.
    pub(super) fn len(&self) -> usize {
        8 * self.0.len()
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    #[inline(always)]
    pub(super) fn get(&self, at: u32) -> bool {
        self.0[(at + MARGIN) as usize / 8] >> (at % 8) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: u32) {
        self.0[(at + MARGIN) as usize / 8] |= 1 << (at % 8);
    }

    /// Clears a bit, and says whether it was set.
    #[inline(always)]
    pub(super) fn take(&mut self, at: u32) -> bool {
        let byte = &mut self.0[(at + MARGIN) as usize / 8];
        std::mem::replace(byte, *byte & !(1 << (at % 8))) >> (at % 8) & 1 == 1
    }

    /// The five bits around `middle`, which may lie anywhere.
    #[inline(always)]
    pub(super) fn five(&self, middle: u32) -> usize {
        let first = middle.wrapping_add(MARGIN - 2) as usize;
        let bytes = self.0.get(first / 8..first / 8 + 2).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| usize::from(u16::from_le_bytes(bytes)) >> (first % 8) & 31)
    }
}

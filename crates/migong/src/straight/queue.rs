//! The textbook's queue on one byte a cell, for the grids that give no other engine a hold:
//! corridors too wide for dead-end filling and too narrow for rectangles, or very many ends.
//!
//! The plain version asks of each neighbour whether it is new, and if so marks it and queues it.
//! The processor cannot predict the answers, so this one asks nothing:
//!
//! 1. Walls are marked from the beginning, and all four neighbours are marked whether new or not.
//! 2. Their four old marks make a number, and a table gives for each number the steps to the new
//!    ones, in the order. All four slots are queued at once, and only the new ones are counted.
//! 3. A step's direction travels in the queue, and is written down when its cell is taken.

use super::blocks::{BlockPath, Ends};
use super::dead_ends::BYTE_PER_BIT;
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::simd::with_best_instructions;
use crate::{Direction, Order, Pos};

/// With no more cells than this, a queue entry fits in 32 bits.
pub(super) const MOST_CELLS: usize = 1 << 28;

/// The cells taken between two looks at the meter.
const BATCH: usize = 1024;

/// A cell's note is the direction in which it was entered, or one of these.
const START: u8 = 4;
const GOAL: u8 = 5;

/// A queue entry is a slot, times this, plus a note.
const NOTES: u32 = 8;

#[derive(Debug, Default)]
pub(super) struct Queue {
    /// 1 for a wall or a reached cell. A ring of walls lies around the rows.
    marks: Vec<u8>,
    notes: Vec<u8>,
    stride: usize,
    entries: Vec<u32>,
    moves: Vec<Direction>,
}

impl Queue {
    pub(super) fn search(
        &mut self,
        bits: &Bits,
        Ends { starts, goals }: Ends,
        order: Order,
        meter: &mut Meter,
    ) -> Result<Option<BlockPath>, Stopped> {
        meter.spend(bits.rows() * bits.cols() / 64)?;
        self.mark_walls(bits);
        let stride = self.stride;
        let slot = |cell: &Pos| (cell.row + 1) * stride + cell.col;
        goals.iter().for_each(|goal| self.notes[slot(goal)] = GOAL);
        self.entries.clear();
        for slot in starts.iter().map(slot) {
            if self.marks[slot] == 0 {
                self.entries.push(slot as u32 * NOTES + u32::from(START));
            }
            self.marks[slot] = 1;
        }
        let found = with_best_instructions(
            #[inline(always)]
            || self.run(order, meter),
        );
        Ok(found?.map(|goal| self.walk_back(goal)))
    }

    fn mark_walls(&mut self, bits: &Bits) {
        // The wall after one row is also the wall before the next.
        self.stride = bits.cols() + 1;
        let (stride, slots) = (self.stride, (bits.rows() + 2) * self.stride);
        self.notes.clear();
        self.notes.resize(slots, 0);
        // Each word writes 64 bytes, and the next row overwrites any that run past a row's end.
        self.marks.resize(slots + 64, 0);
        for row in 0..bits.rows() + 2 {
            let marks = self.marks[row * stride..].as_chunks_mut::<64>().0;
            for (marks, word) in marks.iter_mut().zip(bits.row(row.wrapping_sub(1))) {
                for (marks, walls) in marks.as_chunks_mut().0.iter_mut().zip((!word).to_le_bytes())
                {
                    *marks = BYTE_PER_BIT[usize::from(walls)].to_le_bytes();
                }
            }
        }
    }

    /// What a step in each straight direction adds to a slot.
    fn offsets(&self) -> [isize; 4] {
        [self.stride as isize, 1, -(self.stride as isize), -1]
    }

    /// For each set of marked neighbours: what to add to an entry for each of the others, and how
    /// many those are.
    fn steps(&self, order: Order) -> [([u32; 4], usize); 16] {
        std::array::from_fn(|marked| {
            let (mut steps, mut count) = ([0; 4], 0);
            for way in order.directions().map(|way| way as usize) {
                steps[count] = (self.offsets()[way] as i32 * NOTES as i32 + way as i32) as u32;
                count += !marked >> way & 1;
            }
            (steps, count)
        })
    }

    /// Returns the slot of the first goal taken.
    #[inline(always)]
    fn run(&mut self, order: Order, meter: &mut Meter) -> Result<Option<usize>, Stopped> {
        let (steps, stride) = (self.steps(order), self.stride);
        let (marks, notes) = (&mut self.marks[..], &mut self.notes[..]);
        let (mut taken, mut added) = (0, self.entries.len());
        while taken < added {
            if taken > added - taken {
                self.entries.copy_within(taken..added, 0);
                (taken, added) = (0, added - taken);
            }
            self.entries.resize(self.entries.len().max(added + 4 * BATCH), 0);
            let (entries, first) = (&mut self.entries[..], taken);
            while taken < added && taken < first + BATCH {
                let (slot, note) = (entries[taken] / NOTES, entries[taken] % NOTES);
                let (entry, slot) = (slot * NOTES, slot as usize);
                taken += 1;
                if std::mem::replace(&mut notes[slot], note as u8) == GOAL {
                    return meter.spend(taken - first).map(|()| Some(slot));
                }
                let around = &mut marks[slot - stride..=slot + stride];
                let [down, right, up, left] = [2 * stride, stride + 1, 0, stride - 1];
                let marked = around[down] + 2 * around[right] + 4 * around[up] + 8 * around[left];
                (around[down], around[right], around[up], around[left]) = (1, 1, 1, 1);
                let (steps, count) = &steps[usize::from(marked) % 16];
                entries[added..added + 4]
                    .copy_from_slice(&steps.map(|step| entry.wrapping_add(step)));
                added += count;
            }
            meter.spend(taken - first)?;
        }
        Ok(None)
    }

    fn walk_back(&mut self, goal: usize) -> BlockPath {
        let (offsets, mut slot) = (self.offsets(), goal);
        self.moves.clear();
        while let Some(&way) = Direction::STRAIGHT.get(usize::from(self.notes[slot])) {
            self.moves.push(way);
            slot = slot.wrapping_add_signed(-offsets[way as usize]);
        }
        let [start, goal] =
            [slot, goal].map(|slot| Pos::new(slot / self.stride - 1, slot % self.stride));
        BlockPath { start, goal, moves: self.moves.iter().rev().copied().collect() }
    }
}

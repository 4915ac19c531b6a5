//! A radix heap that sorts only as finely as it must.
//!
//! The items up to a *ceiling* are the current *round*, and come in no order. Any other lies in a
//! bucket, by the highest digit in which its key differs from the ceiling. The lowest bucket makes
//! the next round if it holds a small share of the items. Otherwise it is spread over lower digits.
//! So the rounds suit themselves to any range of costs.

use std::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// A round of unequal keys has at most one item in this many.
const SHARE: usize = 12;

/// A state that waits to be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Item {
    /// The total so far, plus any estimate of the rest.
    pub(super) key: u64,
    /// The cell's number, plus the first number of its layer.
    pub(super) node: u32,
    /// Its predecessor's place in the trail, or its own among the starts.
    pub(super) from: u32,
    pub(super) broken: u32,
    /// The place of the last move in the puzzle's ways.
    pub(super) way: u8,
    pub(super) heading: u8,
}

pub(super) struct Queue {
    /// Whether each round must have one key.
    is_strict: bool,
    /// The round's own items in the order of their coming, and how many have been taken.
    round: Vec<Item>,
    taken: usize,
    /// Those that have joined it since. The newest go first, since with an estimate they are the
    /// nearest to a goal.
    late: Vec<Item>,
    /// How many more of those it may take, if its keys differ.
    patience: usize,
    /// The bounds of its keys.
    pub(super) floor: u64,
    pub(super) ceiling: u64,
    buckets: Box<[[Vec<Item>; BASE]; DIGITS]>,
    /// A bit for each bucket that has items, and the number of those.
    filled: [u64; DIGITS],
    waiting: usize,
    /// The memory of emptied buckets, which is still in the cache.
    spare: [Vec<Vec<Item>>; DIGITS],
}

impl Queue {
    pub(super) fn new(is_strict: bool) -> Self {
        let buckets = Box::new([const { [const { Vec::new() }; BASE] }; DIGITS]);
        let (round, taken, late, patience, floor, ceiling, filled, waiting, spare) =
            Default::default();
        Self {
            is_strict,
            round,
            taken,
            late,
            patience,
            floor,
            ceiling,
            buckets,
            filled,
            waiting,
            spare,
        }
    }

    /// Adds items whose keys are not below the floor.
    #[inline(always)]
    pub(super) fn extend(&mut self, items: &[Item]) {
        let ceiling = self.ceiling;
        self.waiting += items.len();
        for item in items {
            if item.key <= ceiling {
                self.waiting -= 1;
                self.late.push(*item);
                continue;
            }
            let digit = (item.key ^ ceiling).ilog2() / DIGIT_BITS;
            let (digit, value) =
                (digit as usize, (item.key >> (digit * DIGIT_BITS)) as usize % BASE);
            let bucket = &mut self.buckets[digit][value];
            if bucket.capacity() == 0 {
                *bucket = self.spare[digit].pop().unwrap_or_default();
                self.filled[digit] |= 1 << value;
            }
            bucket.push(*item);
        }
    }

    /// Begins a round, if any item is left. The last one must have ended.
    #[inline(always)]
    pub(super) fn begin_round(&mut self) -> bool {
        self.round.clear();
        self.taken = 0;
        while self.late.is_empty() {
            let Some(digit) = self.filled.iter().position(|&filled| filled != 0) else {
                return false;
            };
            let value = self.filled[digit].trailing_zeros() as usize;
            self.filled[digit] ^= 1 << value;
            let mut items = mem::take(&mut self.buckets[digit][value]);
            let is_few = !self.is_strict && items.len() <= self.waiting / SHARE;
            self.waiting -= items.len();
            (self.floor, self.ceiling) = range(&items);
            if is_few || self.floor == self.ceiling {
                mem::swap(&mut self.late, &mut items);
            } else {
                self.ceiling = self.floor;
                self.extend(&items);
                items.clear();
            }
            self.spare[digit].push(items);
        }
        mem::swap(&mut self.round, &mut self.late);
        self.patience = self.round.len();
        true
    }

    /// Puts up to `most` of the round's items in `batch`, and says whether there were any.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize, batch: &mut Vec<Item>) -> bool {
        batch.clear();
        if self.late.len() > self.patience && self.floor != self.ceiling {
            // It is too wide after all, so that its states might be taken again and again.
            let mut items = self.round.split_off(self.taken);
            items.append(&mut self.late);
            (self.floor, self.ceiling) = (range(&items).0, range(&items).0);
            self.extend(&items);
        }
        if self.late.is_empty() {
            batch.extend_from_slice(
                &self.round[self.taken..self.round.len().min(self.taken + most)],
            );
            self.taken += batch.len();
        } else {
            batch.extend(self.late.drain(self.late.len().saturating_sub(most)..));
            self.patience = self.patience.saturating_sub(batch.len());
        }
        !batch.is_empty()
    }
}

#[inline(always)]
fn range(items: &[Item]) -> (u64, u64) {
    items.iter().fold((u64::MAX, 0), |(low, high), item| (low.min(item.key), high.max(item.key)))
}

/// Like [`Vec::retain_mut`], but with no branch for a processor to guess.
#[inline(always)]
pub(super) fn keep(items: &mut Vec<Item>, mut test: impl FnMut(&Item) -> bool) {
    let (all, mut kept) = (&mut items[..], 0);
    for place in 0..all.len() {
        let is_kept = test(&all[place]);
        all[kept] = all[place];
        kept += usize::from(is_kept);
    }
    items.truncate(kept);
}

//! A priority queue that sorts a few hundred items at a time.
//!
//! The items up to a *ceiling* are the current *round*. Any other lies in a bucket, by the highest
//! digit in which its key differs from the ceiling, as in a radix heap. The lowest bucket is sorted
//! into the next round if it holds a small share of the items. Otherwise it is spread over lower
//! digits. So the rounds suit themselves to any range of costs.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// A round of unequal keys has at most one item in this many, so that few join it late.
const SHARE: usize = 12;
/// More items than this with nearly one key are not sorted by insertion.
const MOST_IN_A_BIN: u32 = 16;

/// A state that waits to be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Item {
    /// The total so far, plus any estimate of the rest.
    pub(super) key: u64,
    /// The cell's number, plus the first number of its layer.
    pub(super) node: u32,
    /// Its predecessor's place in the trail, or its own among the starts.
    pub(super) from: u32,
    pub(super) broken: u32,
    /// The place of the last move in the puzzle's ways.
    pub(super) way: u16,
    pub(super) heading: u16,
}

/// Of equal keys, those that came before their round leave in the order of their coming. Any that
/// join it go first, since with an estimate they are the nearest to a goal.
#[derive(Default)]
pub(super) struct Queue {
    /// The next item is the last.
    round: Vec<Item>,
    /// Those that have joined the round, and belong somewhere inside it.
    late: BinaryHeap<Reverse<Item>>,
    ceiling: u64,
    /// For each digit, a bucket for each value.
    buckets: Vec<Vec<Item>>,
    /// A bit for each bucket that has items, and the number of those.
    filled: [u64; DIGITS],
    waiting: usize,
    /// The memory of emptied buckets, which is still in the cache.
    spare: [Vec<Vec<Item>>; DIGITS],
    bins: Vec<u32>,
}

impl Queue {
    pub(super) fn new(starts: &[Item]) -> Self {
        let mut queue = Self { buckets: vec![Vec::new(); DIGITS * BASE], ..Self::default() };
        queue.extend(starts);
        queue.round.reverse();
        queue
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, items: &[Item]) {
        let ceiling = self.ceiling;
        self.waiting += items.len();
        for item in items {
            if item.key <= ceiling {
                self.waiting -= 1;
                match self.round.last() {
                    Some(next) if next.key < item.key => self.late.push(Reverse(*item)),
                    _ => self.round.push(*item),
                }
                continue;
            }
            let digit = (item.key ^ ceiling).ilog2() / DIGIT_BITS;
            let value = (item.key >> (digit * DIGIT_BITS)) as usize % BASE;
            let bucket = &mut self.buckets[digit as usize * BASE + value];
            if bucket.capacity() == 0 {
                *bucket = self.spare[digit as usize].pop().unwrap_or_default();
                self.filled[digit as usize] |= 1 << value;
            }
            bucket.push(*item);
        }
    }

    /// Puts up to `most` of the lowest items in `batch`, in order. Says whether there were any.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize, batch: &mut Vec<Item>) -> bool {
        batch.clear();
        if self.round.is_empty() && self.late.is_empty() {
            self.begin_round();
        }
        while let Some(&Reverse(late)) = self.late.peek().filter(|_| batch.len() < most) {
            let next = self.round.pop_if(|next| next.key <= late.key);
            batch.extend(next.or_else(|| self.late.pop().map(|late| late.0)));
        }
        batch.extend(self.round.drain(self.round.len().saturating_sub(most - batch.len())..).rev());
        !batch.is_empty()
    }

    /// Takes back all but the first `kept` of the last batch, and says how many that is.
    #[inline(always)]
    pub(super) fn put_back(&mut self, batch: &mut Vec<Item>, kept: usize) -> usize {
        let returned = batch.len() - kept;
        self.round.extend(batch.drain(kept..).rev());
        returned
    }

    #[inline(always)]
    fn begin_round(&mut self) {
        let Some(digit) = self.filled.iter().position(|&filled| filled != 0) else { return };
        let value = self.filled[digit].trailing_zeros() as usize;
        self.filled[digit] ^= 1 << value;
        let mut items = mem::take(&mut self.buckets[digit * BASE + value]);
        let is_few = items.len() <= self.waiting / SHARE;
        self.waiting -= items.len();
        let widen = |(low, high): (u64, u64), item: &Item| (low.min(item.key), high.max(item.key));
        let (low, high) = items.iter().fold((u64::MAX, 0), widen);
        if low == high {
            self.ceiling = low;
            mem::swap(&mut self.round, &mut items);
            self.round.reverse();
        } else if is_few && self.sort_into_round(&items, low, high) {
            self.ceiling = high;
        } else {
            self.ceiling = low;
            self.extend(&items);
            self.round.reverse();
        }
        items.clear();
        self.spare[digit].push(items);
    }

    /// Counts the items into bins, which leaves few to be moved. It fails if a bin is crowded.
    #[inline(always)]
    fn sort_into_round(&mut self, items: &[Item], low: u64, high: u64) -> bool {
        let shift = (high - low).ilog2().saturating_sub(items.len().ilog2() + 1);
        let bin = |item: &Item| ((item.key - low) >> shift) as usize;
        self.bins.clear();
        self.bins.resize(((high - low) >> shift) as usize + 1, 0);
        let bins = &mut self.bins[..];
        items.iter().for_each(|item| bins[bin(item)] += 1);
        let (mut end, mut most) = (items.len() as u32, 0);
        for bin in bins.iter_mut() {
            (most, end, *bin) = (most.max(*bin), end - *bin, end);
        }
        if most > MOST_IN_A_BIN {
            return false;
        }
        self.round.extend_from_slice(items);
        let round = &mut self.round[..];
        for item in items {
            let end = &mut bins[bin(item)];
            *end -= 1;
            round[*end as usize] = *item;
        }
        for mut place in 1..round.len() {
            while place > 0 && round[place - 1].key < round[place].key {
                round.swap(place - 1, place);
                place -= 1;
            }
        }
        true
    }
}

/// Like [`Vec::retain`], but with no branch for a processor to guess.
#[inline(always)]
pub(super) fn keep(items: &mut Vec<Item>, test: impl FnMut(&Item) -> bool) {
    let kept = gather(items, test);
    items.truncate(kept);
}

/// Moves those that pass a test to the front, and counts them.
#[inline(always)]
pub(super) fn gather<T: Copy>(all: &mut [T], mut test: impl FnMut(&T) -> bool) -> usize {
    let mut kept = 0;
    for place in 0..all.len() {
        let is_kept = test(&all[place]);
        all[kept] = all[place];
        kept += usize::from(is_kept);
    }
    kept
}

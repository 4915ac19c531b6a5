//! Dial's ring of buckets, with a heap for what lies beyond it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

const BUCKETS: usize = 1024;
const END: u32 = u32::MAX;

/// Items in numbered buckets. The lowest bucket is emptied first, newest item first.
///
/// Its memory follows the number of waiting items, however far apart their buckets are.
#[derive(Clone, Debug)]
pub(in crate::weighted) struct Ring<T> {
    /// The lowest bucket that may hold an item.
    current: u64,
    /// The newest entry of each of the next `BUCKETS` buckets, by its number modulo that.
    heads: Vec<u32>,
    /// A bit for each head that has had an entry since it was last current.
    used: [u64; BUCKETS / 64],
    beyond: BinaryHeap<Reverse<(u64, u32)>>,
    /// An item, and the next entry in its bucket or among the spare ones.
    entries: Vec<(T, u32)>,
    spare: u32,
    len: usize,
}

impl<T> Default for Ring<T> {
    fn default() -> Self {
        Self {
            current: 0,
            heads: Vec::new(),
            used: [0; _],
            beyond: BinaryHeap::new(),
            entries: Vec::new(),
            spare: END,
            len: 0,
        }
    }
}

impl<T: Copy> Ring<T> {
    /// Makes it ready for use.
    pub(in crate::weighted) fn clear(&mut self) {
        (self.current, self.used, self.spare, self.len) = (0, [0; _], END, 0);
        self.heads.clear();
        self.heads.resize(BUCKETS, END);
        self.beyond.clear();
        self.entries.clear();
    }

    pub(in crate::weighted) fn len(&self) -> usize {
        self.len
    }

    /// A bucket below the current one counts as the current one.
    #[inline(always)]
    pub(in crate::weighted) fn push(&mut self, item: T, bucket: u64) {
        let mut entry = self.spare;
        if let Some(slot) = self.entries.get_mut(entry as usize) {
            self.spare = mem::replace(slot, (item, END)).1;
        } else {
            entry = self.entries.len() as u32;
            self.entries.push((item, END));
        }
        self.len += 1;
        let bucket = bucket.max(self.current);
        if bucket - self.current < BUCKETS as u64 {
            self.link(entry, bucket);
        } else {
            self.beyond.push(Reverse((bucket, entry)));
        }
    }

    #[inline(always)]
    pub(in crate::weighted) fn pop(&mut self) -> Option<T> {
        let head = place_of(self.lowest_bucket()?);
        let entry = self.heads[head];
        let (item, next) = &mut self.entries[entry as usize];
        self.heads[head] = mem::replace(next, self.spare);
        self.spare = entry;
        self.len -= 1;
        Some(*item)
    }

    #[inline(always)]
    pub(in crate::weighted) fn lowest_bucket(&mut self) -> Option<u64> {
        let place = place_of(self.current);
        if self.heads[place] == END {
            if self.len == 0 {
                return None;
            }
            self.used[place / 64] &= !(1 << (place % 64));
            self.move_on();
        }
        Some(self.current)
    }

    #[inline(always)]
    fn link(&mut self, entry: u32, bucket: u64) {
        let place = place_of(bucket);
        self.entries[entry as usize].1 = mem::replace(&mut self.heads[place], entry);
        self.used[place / 64] |= 1 << (place % 64);
    }

    /// Goes to the next bucket that has items, and takes in those that the ring now reaches.
    #[inline(always)]
    fn move_on(&mut self) {
        if self.len > self.beyond.len() {
            let used_from = |place: usize| self.used[place / 64] >> (place % 64);
            while used_from(place_of(self.current)) == 0 {
                self.current = (self.current | 63) + 1;
            }
            self.current += u64::from(used_from(place_of(self.current)).trailing_zeros());
        } else if let Some(&Reverse((bucket, _))) = self.beyond.peek() {
            self.current = bucket;
        }
        while let Some(&Reverse((bucket, entry))) = self.beyond.peek()
            && bucket - self.current < BUCKETS as u64
        {
            self.beyond.pop();
            self.link(entry, bucket);
        }
    }
}

#[inline(always)]
fn place_of(bucket: u64) -> usize {
    bucket as usize % BUCKETS
}

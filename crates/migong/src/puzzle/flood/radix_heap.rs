//! A priority queue for keys that are never below the last one taken, as in Dijkstra's search.
//!
//! An item waits in the bucket of the highest bit in which its key differs from that last key. When
//! the nearest bucket is opened, its least key becomes the last, and its items fall to lower ones.

pub(super) struct RadixHeap {
    /// An item's key is all but this many of its low bits.
    low_bits: u32,
    last_key: u64,
    buckets: [Vec<u64>; 65],
    /// Bit `b` is set if bucket `b + 1` has items.
    filled: u64,
}

impl RadixHeap {
    pub(super) fn new(low_bits: u32) -> Self {
        Self { low_bits, last_key: 0, buckets: [const { Vec::new() }; 65], filled: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, item: u64) {
        let bucket = u64::BITS - ((item >> self.low_bits) ^ self.last_key).leading_zeros();
        self.buckets[bucket as usize].push(item);
        self.filled |= (1 << bucket) >> 1;
    }

    /// An item that will be taken a few turns from now, if one is known.
    #[inline]
    pub(super) fn upcoming(&self) -> Option<u64> {
        const TURNS: usize = 4;
        let ready = &self.buckets[0];
        ready.get(ready.len().saturating_sub(TURNS)).copied()
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u64> {
        if self.buckets[0].is_empty() && self.filled != 0 {
            let nearest = self.filled.trailing_zeros() as usize + 1;
            self.filled &= self.filled - 1;
            let mut items = std::mem::take(&mut self.buckets[nearest]);
            self.last_key = items.iter().min()? >> self.low_bits;
            items.drain(..).for_each(|item| self.push(item));
            self.buckets[nearest] = items;
        }
        self.buckets[0].pop()
    }
}

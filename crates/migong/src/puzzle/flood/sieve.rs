//! Lets a state through only if none before it can do all that it can, as cheaply.

use super::flags::Flags;
use super::nodes::Nodes;
use super::queue::{Item, keep};
use crate::huge_pages::ask_for_huge_pages;

/// Its tables have a slot for each node and heading. They hold each number's complement, so that
/// fresh zeros, which cost nothing until they are touched, stand for none.
pub(super) struct Sieve {
    is_first_way_best: bool,
    /// The least key offered with no wall broken, unless the first way is best.
    pub(super) keys: Vec<u64>,
    /// The fewest breaks with which the slot has become final, if they are counted.
    breaks: Vec<u32>,
    counts_breaks: bool,
    heading_bits: u32,
}

impl Sieve {
    pub(super) fn new(nodes: &Nodes) -> Self {
        Self {
            is_first_way_best: nodes.is_first_way_best,
            keys: Vec::new(),
            breaks: Vec::new(),
            counts_breaks: nodes.counts_breaks,
            heading_bits: if nodes.minds_turns { 2 } else { 0 },
        }
    }

    /// What a step will look up: its keys or else a field's `totals`, and each node's fewest breaks.
    #[inline(always)]
    pub(super) fn tables<'a>(&'a self, totals: &'a [u64]) -> (&'a [u64], &'a [u32]) {
        let totals = if self.keys.is_empty() { totals } else { &self.keys };
        (totals, if self.heading_bits == 0 { &self.breaks } else { &[] })
    }

    /// Keeps the items that should join the queue.
    #[inline(always)]
    pub(super) fn admit(&mut self, nodes: &mut Nodes, items: &mut Vec<Item>) {
        let slots = nodes.free.len() << self.heading_bits;
        if !self.is_first_way_best && self.keys.len() < slots {
            lengthen(&mut self.keys, slots);
        }
        if self.counts_breaks && self.breaks.len() < slots {
            lengthen(&mut self.breaks, slots);
        }
        let (keys, breaks, bits) = (&mut self.keys[..], &mut self.breaks[..], self.heading_bits);
        if self.is_first_way_best && self.counts_breaks {
            return keep(items, |item| raise(&mut breaks[item.node as usize], !item.broken));
        } else if self.is_first_way_best {
            return keep(items, |item| nodes.free.take(item.node));
        } else if self.counts_breaks {
            keep(items, |item| !item.broken > breaks[slot(item, bits)]);
        }
        keep(items, |item| {
            let known = &mut keys[slot(item, bits)];
            let is_cheaper = !item.key > *known;
            raise(known, if item.broken == 0 { !item.key } else { 0 });
            is_cheaper
        });
        for item in items.iter().filter(|item| bits > 0 && item.broken == 0) {
            // It could turn on the spot, so no other heading is worth more than that would cost.
            let others = keys[slot(item, bits) & !3..][..4].iter_mut();
            for (known, turn) in others.zip(nodes.prices.turns[usize::from(item.heading % 4)]) {
                raise(known, !nodes.prices.scale.add(item.key, turn));
            }
        }
    }

    /// How many of these items may be passed together. To pass one with breaks cannot be undone.
    #[inline(always)]
    pub(super) fn safe_to_pass(&self, items: &[Item]) -> usize {
        match self.counts_breaks && !self.is_first_way_best {
            true => items.partition_point(|item| item.key == items[0].key),
            false => items.len(),
        }
    }

    /// Keeps those that are still worth taking, of the items that leave the queue.
    #[inline(always)]
    pub(super) fn pass(&mut self, items: &mut Vec<Item>) {
        let (keys, bits) = (&self.keys[..], self.heading_bits);
        if !self.is_first_way_best {
            keep(items, |item| !item.key >= keys[slot(item, bits)]);
            if self.counts_breaks {
                keep(items, |item| raise(&mut self.breaks[slot(item, bits)], !item.broken));
            }
        }
    }

    /// Shuts the nodes of items that have been taken, so that no step tries them again.
    #[inline(always)]
    pub(super) fn settle(&self, free: &mut Flags, items: &[Item]) {
        if !self.is_first_way_best && !self.counts_breaks && self.heading_bits == 0 {
            items.iter().for_each(|item| _ = free.take(item.node));
        }
    }
}

#[inline(always)]
fn slot(item: &Item, heading_bits: u32) -> usize {
    (item.node as usize) << heading_bits | usize::from(item.heading)
}

/// Makes `known` at least `value`, and says whether it was less.
#[inline(always)]
pub(super) fn raise<T: Copy + Ord>(known: &mut T, value: T) -> bool {
    std::mem::replace(known, value.max(*known)) < value
}

/// Adds zeros to `table` until it is this long.
pub(super) fn lengthen<T: Clone + Default>(table: &mut Vec<T>, length: usize) {
    if table.is_empty() {
        *table = vec![T::default(); length];
        ask_for_huge_pages(table);
    }
    table.resize(length, T::default());
}

//! Lets a state through only if none before it can do all that it can, as cheaply.

use super::flags::Flags;
use super::moves::Nodes;
use super::queue::{Item, keep};
use super::scale::Scale;
use crate::huge_pages::ask_for_huge_pages;

/// When it is known that no later way to a state can be cheaper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finality {
    /// At once, since every move costs 1. No key need be kept.
    FirstWay,
    /// After the round that reached it, since every step into a cell has the same price.
    Reached,
    /// After the round that took it.
    Taken,
}

/// Its tables have a slot for each node and heading. They hold each number's complement, so that
/// fresh zeros, which cost nothing until they are touched, stand for none.
pub(super) struct Sieve {
    finality: Finality,
    /// The least key offered with no wall broken.
    pub(super) keys: Vec<u64>,
    /// The fewest breaks with which the slot has become final, if they are counted. Rounds must
    /// then be strict.
    breaks: Vec<u32>,
    counts_breaks: bool,
    pub(super) heading_bits: u32,
    turns: [[u64; 4]; 4],
    scale: Scale,
    /// The nodes to shut at the end of the round.
    finishing: Vec<u32>,
}

impl Sieve {
    pub(super) fn new(nodes: &Nodes, finality: Finality) -> Self {
        Self {
            finality,
            keys: Vec::new(),
            breaks: Vec::new(),
            counts_breaks: nodes.counts_breaks,
            heading_bits: if nodes.minds_turns { 2 } else { 0 },
            turns: nodes.prices.turns,
            scale: nodes.prices.scale,
            finishing: Vec::new(),
        }
    }

    /// Makes room for every layer of `nodes`.
    pub(super) fn grow(&mut self, nodes: &Nodes) {
        let slots = nodes.free.len() << self.heading_bits;
        lengthen(&mut self.keys, if self.finality == Finality::FirstWay { 0 } else { slots });
        lengthen(&mut self.breaks, if self.counts_breaks { slots } else { 0 });
    }

    /// Keeps the items that should join the queue.
    #[inline(always)]
    pub(super) fn admit(&mut self, free: &mut Flags, items: &mut Vec<Item>) {
        let (keys, bits) = (&mut self.keys[..], self.heading_bits);
        if self.finality == Finality::FirstWay && self.counts_breaks {
            return keep(items, |item| raise(&mut self.breaks[item.node as usize], !item.broken));
        } else if self.finality == Finality::FirstWay {
            return keep(items, |item| free.take(item.node));
        } else if self.counts_breaks {
            keep(items, |item| !item.broken > self.breaks[slot(item, bits)]);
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
            for (known, turn) in others.zip(self.turns[usize::from(item.heading % 4)]) {
                raise(known, !self.scale.add(item.key, turn));
            }
        }
        if self.finality == Finality::Reached {
            self.finishing.extend(items.iter().map(|item| item.node));
        }
    }

    /// Keeps those that are still worth taking, of the items that leave the queue.
    #[inline(always)]
    pub(super) fn pass(&mut self, items: &mut Vec<Item>) {
        let bits = self.heading_bits;
        if self.finality == Finality::Taken {
            keep(items, |item| self.is_best(item));
            if self.counts_breaks {
                keep(items, |item| raise(&mut self.breaks[slot(item, bits)], !item.broken));
            } else if bits == 0 {
                self.finishing.extend(items.iter().map(|item| item.node));
            }
        }
    }

    /// Whether no cheaper way has been found since the item was admitted.
    #[inline(always)]
    pub(super) fn is_best(&self, item: &Item) -> bool {
        self.keys.get(slot(item, self.heading_bits)).is_none_or(|&known| !item.key >= known)
    }

    /// Shuts the nodes that have become final, so that no step tries them again.
    #[inline(always)]
    pub(super) fn shut_finished(&mut self, free: &mut Flags) {
        self.finishing.drain(..).for_each(|node| _ = free.take(node));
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

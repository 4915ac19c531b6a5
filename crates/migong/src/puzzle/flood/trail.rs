//! The way back from each state that a search has taken.

use super::queue::Item;
use crate::huge_pages::ask_for_huge_pages;

/// In place of a last move, it marks a start.
pub(super) const START: u16 = u8::MAX as u16;

/// For each state, its predecessor's place and the move from there.
#[derive(Default)]
pub(in crate::puzzle) struct Trail(Vec<([u8; 4], u8)>);

impl Trail {
    pub(super) fn with_room(states: usize) -> Self {
        let mut entries = Vec::with_capacity(states);
        ask_for_huge_pages(entries.spare_capacity_mut());
        Self(entries)
    }

    /// The place of the next state.
    pub(super) fn len(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, items: &[Item]) {
        self.0.extend(items.iter().map(|item| (item.from.to_le_bytes(), item.way as u8)));
    }

    /// Which start leads to the state at `place`, and by which moves.
    pub(in crate::puzzle) fn way_to(&self, mut place: u32) -> (usize, Vec<u8>) {
        let mut ways = Vec::new();
        loop {
            let (from, way) = self.0[place as usize];
            place = u32::from_le_bytes(from);
            if u16::from(way) == START {
                ways.reverse();
                return (place as usize, ways);
            }
            ways.push(way);
        }
    }
}

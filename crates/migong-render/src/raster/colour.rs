//! The colours. Marks come from Okabe and Ito's set for colour-blind readers, and differ in shape too.

use std::array;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(super) const FLOOR: Colour = [0xff, 0xff, 0xff];
pub(super) const WALL: Colour = [0x22, 0x26, 0x2e];
pub(super) const ROUTE: Colour = [0xd5, 0x5e, 0x00];
pub(super) const GLOW: Colour = [0xff, 0xa0, 0x30];
pub(super) const START: Colour = [0x00, 0x9e, 0x73];
pub(super) const GOAL: Colour = [0x00, 0x72, 0xb2];
pub(super) const NEAREST: Colour = [0xe6, 0x9f, 0x00];
pub(super) const BREACH: Colour = [0xcc, 0x79, 0xa7];
pub(super) const COSTLIEST: Colour = [0x9a, 0x8f, 0x6a];
pub(super) const FAINT: Colour = [0xd0, 0xd4, 0xda];

/// Every colour of a maze without costs.
pub(super) const PLAIN: [Colour; 8] = [FLOOR, WALL, ROUTE, GLOW, START, GOAL, NEAREST, BREACH];

/// The colour `share` of the way from `from` to `to`.
pub(crate) fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    array::from_fn(|at| {
        (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share + 0.5) as u8
    })
}

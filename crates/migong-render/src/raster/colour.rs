//! The colours. Marks come from Okabe and Ito's set for colour-blind readers, and differ in shape too.

use std::array;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const FLOOR: Colour = [0xff, 0xff, 0xff];
pub(crate) const WALL: Colour = [0x22, 0x26, 0x2e];
pub(crate) const ROUTE: Colour = [0xd5, 0x5e, 0x00];
pub(crate) const GLOW: Colour = [0xff, 0xa0, 0x30];
pub(crate) const START: Colour = [0x00, 0x9e, 0x73];
pub(crate) const GOAL: Colour = [0x00, 0x72, 0xb2];
pub(crate) const NEAREST: Colour = [0xe6, 0x9f, 0x00];
pub(crate) const BREACH: Colour = [0xcc, 0x79, 0xa7];
pub(crate) const COSTLIEST: Colour = [0x9a, 0x8f, 0x6a];
pub(crate) const FAINT: Colour = [0xd0, 0xd4, 0xda];

/// Every colour of a maze without costs.
pub(crate) const PLAIN: [Colour; 8] = [FLOOR, WALL, ROUTE, GLOW, START, GOAL, NEAREST, BREACH];

/// The colour `share` of the way from `from` to `to`.
pub(crate) fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    array::from_fn(|at| {
        (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share + 0.5) as u8
    })
}

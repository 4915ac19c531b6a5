//! The GIF's colours, which are those of the page in its light theme.

use super::canvas::Canvas;
use crate::raster::{Colour, mix};

pub(super) const PAPER: Colour = [0xf7, 0xf5, 0xf0];
const REACHED: [Colour; 2] = [[0xbc, 0xdc, 0xf5], [0x6c, 0xb0, 0xe0]];
pub(super) const SHADES: usize = 10;

/// Places in the palette.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) floor: u8,
    pub(super) lines: u8,
    pub(super) wall: u8,
    pub(super) terrain: u8,
    pub(super) waiting: u8,
    pub(super) reached: [u8; SHADES],
    pub(super) dead_end: u8,
    pub(super) arrow: u8,
    pub(super) current: u8,
    pub(super) path: u8,
    pub(super) start: u8,
    pub(super) muted: u8,
    /// A key and its door share one, and so do twins.
    pub(super) marks: [u8; 3],
}

impl Inks {
    pub(super) fn new(canvas: &mut Canvas) -> Self {
        let shade = |shade| mix(REACHED[0], REACHED[1], shade as f64 / (SHADES - 1) as f64);
        Self {
            floor: canvas.colour([0xff, 0xff, 0xff]),
            lines: canvas.colour([0xe9, 0xe7, 0xe1]),
            wall: canvas.colour([0x27, 0x30, 0x43]),
            terrain: canvas.colour([0x8a, 0x7b, 0x62]),
            waiting: canvas.colour([0xff, 0xc9, 0x4a]),
            reached: std::array::from_fn(|number| canvas.colour(shade(number))),
            dead_end: canvas.colour([0xc9, 0xcc, 0xd4]),
            arrow: canvas.colour([0x3f, 0x66, 0x8a]),
            current: canvas.colour([0x6a, 0x2c, 0x91]),
            path: canvas.colour([0xd1, 0x40, 0x1f]),
            start: canvas.colour([0x0b, 0x6e, 0x54]),
            muted: canvas.colour([0x5d, 0x66, 0x78]),
            marks: [[0xb4, 0x53, 0x0a], [0x8a, 0x3f, 0xfc], [0x00, 0x7d, 0x79]]
                .map(|it| canvas.colour(it)),
        }
    }
}

//! Sets of colours, with some room for noise.

use super::plane::Colour;

/// Each channel is told apart in so many steps.
const STEPS: usize = 16;
pub(super) const SHADES: usize = STEPS.pow(3);

/// The number of a colour and of those that differ little from it.
pub(super) fn shade(colour: Colour) -> usize {
    colour.into_iter().fold(0, |shade, level| shade * STEPS + usize::from(level) * STEPS / 256)
}

/// The colours on the way from one to the other.
pub(super) fn blends(one: Colour, other: Colour) -> impl Iterator<Item = Colour> {
    (0..=STEPS).map(move |step| {
        let blend =
            |at: usize| usize::from(one[at]) * step + usize::from(other[at]) * (STEPS - step);
        [0, 1, 2].map(|at| (blend(at) / STEPS) as u8)
    })
}

pub(super) struct Palette([bool; SHADES]);

impl Palette {
    /// The shades of which there are at least `fewest` among `colours`.
    pub(super) fn of(colours: impl Iterator<Item = Colour>, fewest: usize) -> Self {
        let mut counts = [0; SHADES];
        colours.for_each(|colour| counts[shade(colour)] += 1);
        Self::around(|shade| counts[shade] >= fewest.max(1))
    }

    /// The shades that are `wanted`, and those next to them.
    pub(super) fn around(wanted: impl Fn(usize) -> bool) -> Self {
        let mut shades = std::array::from_fn(wanted);
        for stride in [1, STEPS, STEPS * STEPS] {
            let before: [bool; SHADES] = shades;
            for shade in (0..SHADES).filter(|shade| shade / stride % STEPS > 0) {
                shades[shade] |= before[shade - stride];
                shades[shade - stride] |= before[shade];
            }
        }
        Self(shades)
    }

    pub(super) fn with(self, other: &Self) -> Self {
        Self(std::array::from_fn(|shade| self.0[shade] | other.0[shade]))
    }

    pub(super) fn has(&self, colour: Colour) -> bool {
        self.0[shade(colour)]
    }
}

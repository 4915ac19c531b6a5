//! A picture's dark and light colours, and the grey level that parts them.

use std::array;

use super::WallShade;
use super::plane::Colour;
pub(super) use super::thresholds::light::COLOURED;
use super::thresholds::light::{DIMNESS, FULL_LIGHT, LEAST_CONTRAST};

pub(super) fn grey([red, green, blue]: Colour) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue) + 128) >> 8) as u8
}

pub(super) fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The most that two colours differ in a channel.
pub(super) fn difference(one: Colour, other: Colour) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// The factor by which a colour's chroma would grow in full light.
pub(super) fn gain([red, green, blue]: Colour) -> f64 {
    FULL_LIGHT / (f64::from(red.max(green).max(blue)) + DIMNESS)
}

pub(super) fn is_coloured_in_any_light(colour: Colour) -> bool {
    f64::from(chroma(colour)) * gain(colour) >= f64::from(COLOURED)
}

/// The sums over some pixels.
#[derive(Clone, Copy, Debug, Default)]
struct Class {
    count: u64,
    channels: [u64; 3],
}

impl Class {
    fn total<'a>(classes: impl IntoIterator<Item = &'a Self>) -> Self {
        classes.into_iter().fold(Self::default(), |sum, class| Self {
            count: sum.count + class.count,
            channels: array::from_fn(|at| sum.channels[at] + class.channels[at]),
        })
    }

    fn mean(&self) -> Colour {
        self.channels.map(|sum| (sum / self.count.max(1)) as u8)
    }
}

/// For each grey level, its grey pixels and its coloured ones.
fn levels(counts: impl Iterator<Item = (Colour, u64)>) -> [[Class; 2]; 256] {
    let mut levels = [[Class::default(); 2]; 256];
    for (colour, count) in counts {
        let class = &mut levels[usize::from(grey(colour))][usize::from(chroma(colour) >= COLOURED)];
        class.count += count;
        (0..3).for_each(|at| class.channels[at] += count * u64::from(colour[at]));
    }
    levels
}

/// The mean colours of Otsu's two classes of pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tones {
    dark: Colour,
    light: Colour,
    /// The pixels of the smaller class.
    rarer: u64,
}

impl Tones {
    /// Leaves out coloured pixels, unless they are so many that they must be the walls or the floor.
    /// There are no tones if the colours are all of one shade.
    pub(super) fn of(colours: impl Iterator<Item = Colour>) -> Option<Self> {
        Self::of_counted(colours.map(|colour| (colour, 1)))
    }

    /// As [`Tones::of`], but leaves out none.
    pub(super) fn of_all(colours: impl Iterator<Item = Colour>) -> Option<Self> {
        Self::split(&levels(colours.map(|colour| (colour, 1))).map(|both| Class::total(&both)))
    }

    /// The tones of so many pixels of each colour.
    pub(super) fn of_counted(counts: impl Iterator<Item = (Colour, u64)>) -> Option<Self> {
        let levels = levels(counts);
        let coloured = Class::total(levels.iter().map(|[_, coloured]| coloured)).count;
        let of_greys = Self::split(&levels.map(|[grey, _]| grey));
        of_greys
            .filter(|tones| tones.rarer >= coloured / 2)
            .or_else(|| Self::split(&levels.map(|both| Class::total(&both))))
    }

    fn split(levels: &[Class; 256]) -> Option<Self> {
        let at = |level| {
            let (dark, light) = (Class::total(&levels[..level]), Class::total(&levels[level..]));
            let tones =
                Self { dark: dark.mean(), light: light.mean(), rarer: dark.count.min(light.count) };
            (dark.count as f64 * light.count as f64 * tones.contrast().powi(2), tones)
        };
        let (variance, best) = (1..256).map(at).max_by(|one, other| one.0.total_cmp(&other.0))?;
        (variance > 0.0 && best.contrast() >= LEAST_CONTRAST).then_some(best)
    }

    /// The grey levels of the walls and of the floor.
    pub(super) fn wall_and_floor(&self, shade: WallShade) -> (f64, f64) {
        match shade {
            WallShade::Dark => (f64::from(grey(self.dark)), f64::from(grey(self.light))),
            WallShade::Light => (f64::from(grey(self.light)), f64::from(grey(self.dark))),
        }
    }

    /// How a colour differs from the blend of the dark and the light colour that has its grey level.
    pub(super) fn cast(&self, colour: Colour) -> [f64; 3] {
        let (dark, light) = (self.dark.map(f64::from), self.light.map(f64::from));
        let share = (f64::from(grey(colour)) - f64::from(grey(self.dark))) / self.contrast();
        array::from_fn(|at| f64::from(colour[at]) - dark[at] - share * (light[at] - dark[at]))
    }

    fn contrast(&self) -> f64 {
        f64::from(grey(self.light)) - f64::from(grey(self.dark))
    }

    /// Pixels below this grey level are dark.
    pub(super) fn threshold(&self) -> u8 {
        f64::from(grey(self.dark)).midpoint(f64::from(grey(self.light))).ceil() as u8
    }
}

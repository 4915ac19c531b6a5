//! How wide walls and corridors are, from the stretches that rows and columns cut through them.

use std::ops::Range;

use image::RgbImage;
use migong::Pos;

use super::plane::{Bounds, Mask};
use super::thresholds::copy::LINES;
use super::tones::{self, Tones};

/// The sorted lengths of the stretches of one value that have the other value at both ends.
pub(super) struct Stretches(Vec<usize>);

impl Stretches {
    pub(super) fn measure(mask: &Mask, bounds: &Bounds, value: bool) -> Self {
        let Bounds { rows, cols } = bounds;
        let across = sample(rows, LINES).map(|row| mask.row(row)[cols.clone()].to_vec());
        let down = sample(cols, LINES)
            .map(|col| rows.clone().map(|row| mask[Pos::new(row, col)]).collect());
        let mut lengths = Vec::new();
        for line in across.chain(down) {
            let mut inner = line.chunk_by(|one, other| one == other);
            inner.next();
            inner.next_back();
            lengths.extend(inner.filter(|stretch| stretch[0] == value).map(<[bool]>::len));
        }
        lengths.sort_unstable();
        Self(lengths)
    }

    /// The usual width. Most stretches cross a wall or a corridor, and the longer ones run along it.
    pub(super) fn width(&self) -> Option<usize> {
        self.0.get(self.0.len() * 3 / 10).copied()
    }

    /// Whether an eighth of them are one pixel long.
    pub(super) fn is_often_one_pixel(&self) -> bool {
        self.0.get(self.0.len() / 8) == Some(&1)
    }

    /// The usual width by pixels, so that specks and ragged edges count for little.
    pub(super) fn width_by_area(&self) -> Option<usize> {
        let mut left = self.0.iter().sum::<usize>() / 10;
        self.0.iter().copied().find(|&length| {
            left = left.saturating_sub(length);
            left == 0
        })
    }
}

/// Lines spread by the golden ratio, which cannot fall into step with a maze's cells.
pub(super) fn sample(lines: &Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    let count = lines.len();
    let scattered =
        move |index| ((index as f64 * 0.618_033_988_75).fract() * count as f64) as usize;
    (0..count.min(most))
        .map(move |index| lines.start + if count > most { scattered(index) } else { index })
}

/// The usual widths of the thinner and of the wider shade of a drawing, if it has two.
pub(super) fn widths(picture: &RgbImage) -> Option<(usize, usize)> {
    let threshold = Tones::of(picture.as_chunks().0.iter().copied().step_by(13))?.threshold();
    let dark = Mask::of_picture(picture, |colour| tones::grey(colour) < threshold);
    let [one, other] =
        [true, false].map(|shade| Stretches::measure(&dark, &dark.bounds(), shade).width());
    Some((one?.min(other?), one?.max(other?)))
}

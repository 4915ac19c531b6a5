//! How wide walls and corridors are, from the stretches that rows and columns cut through them.

use std::ops::Range;

use migong::Pos;

use super::plane::{Bounds, Mask};
use super::thresholds::copy::LINES;

/// The sorted lengths of the stretches of one `value` that have the other value at both ends.
pub(super) fn lengths(mask: &Mask, Bounds { rows, cols }: &Bounds, value: bool) -> Vec<usize> {
    let across = sample(rows, LINES).map(|row| mask.row(row)[cols.clone()].to_vec());
    let down =
        sample(cols, LINES).map(|col| rows.clone().map(|row| mask[Pos::new(row, col)]).collect());
    let mut lengths = Vec::new();
    for line in across.chain(down) {
        let mut inner = line.chunk_by(|one, other| one == other);
        inner.next();
        inner.next_back();
        lengths.extend(inner.filter(|stretch| stretch[0] == value).map(<[bool]>::len));
    }
    lengths.sort_unstable();
    lengths
}

/// Their usual width. Most stretches cross a wall or a corridor, and the longer ones run along it.
pub(super) fn width(mask: &Mask, bounds: &Bounds, value: bool) -> Option<usize> {
    let lengths = lengths(mask, bounds, value);
    lengths.get(lengths.len() * 3 / 10).copied()
}

/// The usual width of a corridor by pixels, so that specks and ragged edges count for little.
pub(super) fn corridor(walls: &Mask, bounds: &Bounds) -> Option<usize> {
    let lengths = lengths(walls, bounds, false);
    let mut left = lengths.iter().sum::<usize>() / 10;
    lengths.into_iter().find(|&length| {
        left = left.saturating_sub(length);
        left == 0
    })
}

/// Lines spread by the golden ratio, which cannot fall into step with a maze's cells.
pub(super) fn sample(lines: &Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    let count = lines.len();
    let scattered =
        move |index| ((index as f64 * 0.618_033_988_75).fract() * count as f64) as usize;
    (0..count.min(most))
        .map(move |index| lines.start + if count > most { scattered(index) } else { index })
}

/// The usual widths of the `dark` stretches and of the light ones, if there are both.
pub(super) fn widths(dark: &Mask, bounds: &Bounds) -> Option<[usize; 2]> {
    Some([width(dark, bounds, true)?, width(dark, bounds, false)?])
}

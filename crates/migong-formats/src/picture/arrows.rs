//! Tells whether a mark is an arrow, and which way it points.

use std::collections::HashSet;
use std::f64::consts::PI;

use migong::Pos;

use super::plane::{dot, share_of};
use super::thresholds::arrow::*;

/// Rows down and columns right.
pub(super) type Heading = [f64; 2];

pub(super) fn towards(from: Pos, to: Pos) -> Heading {
    [to.row as f64 - from.row as f64, to.col as f64 - from.col as f64]
}

/// The way that `pixels` point, if they are an arrow or a triangle. A triangle can point three ways,
/// and then the way that is most in line with `line` is taken.
pub(super) fn heading(pixels: &[Pos], line: Heading) -> Option<Heading> {
    if pixels.len() < FEWEST_PIXELS {
        return None;
    }
    let (centre, points) = centred(pixels);
    let own: HashSet<_> = pixels.iter().map(|pixel| [pixel.row as i64, pixel.col as i64]).collect();
    let symmetry = |[down, right]: Heading| {
        let sampled = points.iter().step_by(points.len().div_ceil(SAMPLED));
        share_of(sampled, |&point| {
            let along = 2.0 * dot(point, [down, right]);
            let image = [along * down - point[0], along * right - point[1]];
            own.contains(&[0, 1].map(|axis| (image[axis] + centre[axis]).round() as i64))
        })
    };
    let length = dot(line, line).sqrt().max(1.0);
    let (_, axis) = (axes().map(|axis| (symmetry(axis), axis)))
        .filter(|&(symmetry, _)| symmetry >= SYMMETRY)
        .map(|(symmetry, axis)| (symmetry + IN_LINE * dot(axis, line).abs() / length, axis))
        .max_by(|one, other| one.0.total_cmp(&other.0))?;

    let mut widths = widths(&points, axis);
    let points_back = has_head_first(&widths);
    widths.reverse();
    let sign = if points_back { -1.0 } else { 1.0 };
    (points_back != has_head_first(&widths)).then_some(axis.map(|part| sign * part))
}

/// The way that a mark points if it is slender and has a head, though it may be too small to be
/// plainly an arrow.
pub(super) fn slender_heading(pixels: &[Pos]) -> Option<Heading> {
    let (_, points) = centred(pixels);
    let spread = |&axis: &Heading| points.iter().map(|&it| dot(it, axis).powi(2)).sum::<f64>();
    let axis = axes().max_by(|one, other| spread(one).total_cmp(&spread(other)))?;
    let widths = widths(&points, axis);
    let [back, front] = [&widths[..SLICES / 2], &widths[SLICES / 2..]]
        .map(|it| it.iter().copied().fold(0.0, f64::max));
    let sign = if front > back { 1.0 } else { -1.0 };
    let is_slender = spread(&axis) >= SLENDER * spread(&[axis[1], -axis[0]]);
    (is_slender && back.min(front) <= SHAFT * back.max(front))
        .then_some(axis.map(|part| sign * part))
}

fn axes() -> impl Iterator<Item = Heading> {
    (0..AXES).map(|turn| (PI * f64::from(turn) / f64::from(AXES)).sin_cos().into())
}

/// The middle of the `pixels`, and the way from it to each.
fn centred(pixels: &[Pos]) -> (Heading, Vec<Heading>) {
    let mean = |part: fn(&Pos) -> usize| {
        pixels.iter().map(|pixel| part(pixel) as f64).sum::<f64>() / pixels.len() as f64
    };
    let centre = [mean(|pixel| pixel.row), mean(|pixel| pixel.col)];
    let from_centre = |at: &Pos| [at.row as f64 - centre[0], at.col as f64 - centre[1]];
    (centre, pixels.iter().map(from_centre).collect())
}

/// How far the points reach from the axis, in each slice along it.
fn widths(points: &[Heading], axis: Heading) -> [f64; SLICES] {
    let along = points.iter().map(|&point| dot(point, axis));
    let (first, last) = (along.clone().fold(0.0, f64::min), along.fold(0.0, f64::max));
    let mut widths = [0.0_f64; SLICES];
    for &point in points {
        // A pixel of a small mark is longer than a slice.
        let [from, to] = [-0.49, 0.49].map(|edge| {
            ((dot(point, axis) + edge - first + 0.5) / (last - first + 1.0) * SLICES as f64)
                as usize
        });
        let reach = dot(point, [axis[1], -axis[0]]).abs() + 0.5;
        widths[from..=to.min(SLICES - 1)].iter_mut().for_each(|width| *width = width.max(reach));
    }
    widths
}

/// Whether the shape widens from a point to two barbs, and then stops or narrows at once to a shaft.
fn has_head_first(widths: &[f64; SLICES]) -> bool {
    let most = widths.iter().copied().fold(0.0, f64::max);
    let Some(barbs) = widths.iter().rposition(|&width| width >= BARBS * most) else { return false };
    let peak = widths.iter().position(|&width| width >= BARBS * most).unwrap_or(barbs);
    let steady = -STEADY[0] * most..STEADY[1] * most / (peak + 1) as f64;
    let widens = widths[..=peak].windows(2).all(|pair| steady.contains(&(pair[1] - pair[0])));
    let is_cut = widths.get(barbs + 2).is_none_or(|&shaft| shaft <= SHAFT * most);
    peak >= 1
        && widths[0] <= (1.0 / (peak + 1) as f64 + POINT) * most
        && widens
        && barbs - peak <= 2
        && is_cut
}

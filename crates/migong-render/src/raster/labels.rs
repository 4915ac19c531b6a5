//! Places labels beside their points, clear of each other and of every point.

use std::f64::consts::TAU;

use super::point::{Point, Size};

/// The directions that are tried around a point, and the distances in each.
const DIRECTIONS: u32 = 16;
const DISTANCES: u32 = 10;

/// The middle of a label of each of these `widths`, or none for one that finds no room near its point.
///
/// The labels are `height` high, and each point has a ring about as wide. Further points are only avoided.
pub(super) fn place(
    points: &[Point],
    widths: &[f64],
    height: f64,
    size: Size,
) -> Vec<Option<Point>> {
    let mut taken = Vec::from_iter(points.iter().map(|&at| (at, 1.3 * height, 1.3 * height)));
    let place = |(&point, &width): (&Point, &f64)| {
        let inward = if point.y < size.1 as f64 / 2.0 { 1.0 } else { -1.0 };
        let spot = |step: u32| {
            // Straight inward first, and then ever further round to each side.
            let (distance, turn) = (f64::from(step / DIRECTIONS), step % DIRECTIONS);
            let side = if turn % 2 == 0 { 1.0 } else { -1.0 };
            let angle = side * TAU * f64::from(turn.div_ceil(2)) / f64::from(DIRECTIONS);
            let reach = (1.25 + 1.1 * distance) * height;
            let x = point.x + angle.sin() * (reach + (width - height) / 2.0);
            let y = point.y + angle.cos() * reach * inward;
            Point::new(x, y).inset([width / 2.0, height / 2.0], size)
        };
        let is_clear = |at: &Point| {
            taken.iter().all(|&(other, wide, high)| {
                2.0 * (at.x - other.x).abs() >= width + wide
                    || 2.0 * (at.y - other.y).abs() >= height + high
            })
        };
        let at = (0..DIRECTIONS * DISTANCES).map(spot).find(is_clear)?;
        taken.push((at, width + 0.2 * height, 1.15 * height));
        Some(at)
    };
    points.iter().zip(widths).map(place).collect()
}

#[cfg(test)]
mod tests;

//! Tells a picture whose pixels are plainly the cells of a grid from a drawing of a maze.
//!
//! This matters only where there is no outer wall. An outline would then cut off open cells.

use migong::Pos;

use super::outline::Outline;
use super::pieces::Pieces;
use super::plane::{Bounds, Mask, Picture};
use super::thresholds::cell::{SMALLEST_DRAWING, WIDEST_CORRIDOR};
use super::{WallShade, literal, openings, stretches, tones};

/// Whether to read `picture` literally. Its `outline` is the one found for walls of this `shade`.
pub(super) fn are_pixels(picture: &Picture, outline: &Outline, shade: WallShade) -> bool {
    let Some(dark) = darker_of_two_colours(picture) else { return false };
    let edge = dark.filled(true).rim();
    let dark_edge = edge.and(&dark).count();
    // A margin is no part of the grid, and a path must not use it.
    let has_margin = dark_edge == 0;
    let Outline { hull, corridor, entrances, is_enclosed, .. } = outline;
    if has_margin || !has_grain_of_one_pixel(&dark, *corridor) {
        return false;
    }
    let has_outer_wall = match shade {
        WallShade::Dark => {
            let is_cropped = openings::isolated_pair(&entrances.openings, *corridor).is_some();
            let has_border = dark_edge + 2 * corridor >= edge.count();
            hull.bounds() != dark.bounds() || is_cropped || has_border || is_shaped(&dark)
        }
        WallShade::Light => is_floor_of_a_maze(&dark),
    };
    !(*is_enclosed && has_outer_wall)
}

/// The dark pixels, if there are just two colours besides those of starts and goals.
fn darker_of_two_colours(picture: &Picture) -> Option<Mask> {
    let mut colours = Vec::new();
    for &colour in &picture.values {
        if !colours.contains(&colour) && !literal::is_mark(colour) {
            colours.push(colour);
            if colours.len() > 2 {
                return None;
            }
        }
    }
    let [one, other] = colours[..] else { return None };
    let darker = if tones::grey(one) < tones::grey(other) { one } else { other };
    Some(picture.map(|colour| colour == darker))
}

/// Whether many passages are one pixel wide, or many walls are single pixels.
fn has_grain_of_one_pixel(dark: &Mask, corridor: usize) -> bool {
    let is_often_one_pixel = || {
        let passages = stretches::lengths(dark, &dark.bounds(), false);
        passages.get(passages.len() / 8) == Some(&1)
    };
    let is_scattered = || {
        let walls = Pieces::by_sides(dark).all;
        3 * walls.iter().filter(|wall| wall.area() == 1).count() >= dark.count()
    };
    dark.bounds().longest() < SMALLEST_DRAWING
        || corridor <= WIDEST_CORRIDOR && is_often_one_pixel()
        || is_scattered()
}

/// Whether two corners or more are blank, as they are around a maze that is not a rectangle.
fn is_shaped(dark: &Mask) -> bool {
    let reach = (dark.bounds().shortest() / 12).max(2);
    let is_blank = |&corner: &Pos| {
        Bounds::of_pixel(corner).grown(reach, &dark.bounds()).pixels().all(|pixel| !dark[pixel])
    };
    let (bottom, right) = (dark.rows - 1, dark.cols - 1);
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
    corners.map(|(row, col)| Pos::new(row, col)).into_iter().filter(is_blank).count() >= 2
}

/// Corridors take up much of a maze and are joined up, as obstacles are not.
fn is_floor_of_a_maze(dark: &Mask) -> bool {
    let largest = Pieces::by_sides(dark).largest_area();
    5 * dark.count() >= dark.values.len() && 5 * largest >= 2 * dark.count()
}

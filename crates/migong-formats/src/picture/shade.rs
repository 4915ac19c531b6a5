//! Tells whether the walls are the dark pixels or the light ones.

use migong::Pos;

use super::hull::Hull;
use super::pieces::Pieces;
use super::plane::{Bounds, Mask, share};
use super::thresholds::ink::{FEWEST_GAPS, LIGHT_PIECE, LIGHT_WIDTHS};
use super::{WallShade, stretches};

/// The walls are dark, unless the light lines are much thinner or form the outer wall.
pub(super) fn wall_shade(dark: &Mask, bounds: &Bounds) -> WallShade {
    let Some(widths @ [dark_width, light_width]) = stretches::widths(dark, bounds) else {
        return WallShade::Dark;
    };
    let ratio = light_width as f64 / dark_width as f64;
    let is_light = ratio <= LIGHT_WIDTHS[0]
        || ratio <= LIGHT_WIDTHS[1] && has_light_outer_wall(dark, bounds, widths)
        || ratio <= LIGHT_WIDTHS[2] && is_closed_in_by_light(dark, widths);
    if is_light { WallShade::Light } else { WallShade::Dark }
}

/// Whether the light pixels run right round the maze but for one or two doorways. The outermost
/// corridors have many gaps. A margin has none, but neither has a closed maze, which is mostly floor.
fn has_light_outer_wall(dark: &Mask, bounds: &Bounds, widths: [usize; 2]) -> bool {
    let (light, [dark_width, light_width]) = (Pieces::by_corners(&dark.inverse()), widths);
    let longest = light.perimeters().max().unwrap_or(0);
    let is_long = |piece: usize| share(light.all[piece].perimeter(), longest) >= LIGHT_PIECE;
    let hull = Hull::of_pieces(&light, is_long);
    let margins = hull.bounds().margins_in(&dark.bounds());
    let is_dark_wall = |margin: &usize| (1..=dark_width * 3 / 2).contains(margin);
    // In a small maze, one corridor can go nearly all the way round.
    let fewest_cells = if margins == [0; 4] { 3 } else { 7 };
    if hull.bounds().shortest() < fewest_cells * (dark_width + light_width)
        || margins.iter().any(is_dark_wall)
    {
        return false;
    }
    let ring = hull.shrunk(light_width / 2).to_mask().rim();
    let gaps = Pieces::by_corners(&ring.and(dark)).all;
    let doorway = dark_width.div_ceil(2)..=2 * dark_width;
    match gaps.len() {
        0 => {
            3 * bounds.pixels().filter(|&pixel| !dark[pixel]).count() < bounds.area()
                && light_width < dark_width
        }
        1 | 2 => gaps.iter().all(|gap| doorway.contains(&gap.bounds().longest())),
        _ => false,
    }
}

/// Whether an unbroken light wall runs round a rectangle of dark corridors. A light margin round
/// dark walls looks much the same, but those would fall apart if their outside had so many gaps.
fn is_closed_in_by_light(dark: &Mask, [dark_width, light_width]: [usize; 2]) -> bool {
    let light = Pieces::by_corners(&dark.inverse());
    let Some((wall, _)) = light.largest() else { return false };
    let outer = Hull::of_pieces(&light, |piece| piece == wall);
    let within = outer.to_mask().and(dark);
    let rooms = Pieces::by_sides(&within);
    let Some((floor, piece)) = rooms.largest() else { return false };
    let inner = Hull::of_pieces(&rooms, |piece| piece == floor);
    let is_wall_wide =
        |&margin: &usize| (light_width.div_ceil(2)..=2 * light_width).contains(&margin);
    if 20 * piece.area() < 19 * within.count()
        || 10 * inner.area() < 9 * piece.bounds().area()
        || piece.bounds().shortest() < 4 * (dark_width + light_width)
        || !piece.bounds().margins_in(&outer.bounds()).iter().all(is_wall_wide)
    {
        return false;
    }
    let ring = inner.shrunk(dark_width / 2).to_mask().rim();
    let gaps = ring.without(dark);
    let pieces = Pieces::by_corners(&gaps);
    let joins_wall = |gap: &&Vec<Pos>| light.at(gap[0]) == Some(wall);
    2 * gaps.count() < ring.count()
        && pieces.pixels().iter().filter(joins_wall).count() >= FEWEST_GAPS
}

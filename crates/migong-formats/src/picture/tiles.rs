//! Mazes that are drawn as tiles.

use super::colour_marks::Mark;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, share};
use super::stretches::Stretches;
use super::thresholds::ink::{FEWEST_TILES, THICK};

/// Where a maze is drawn as square tiles, removes the seams between them: light seams would let a
/// path slip through the walls, and dark ones would shut every cell.
pub(super) fn join(dark: &mut Mask, bounds: &Bounds, marks: &[Mark]) {
    let width = |is_dark| Stretches::measure(dark, bounds, is_dark).width();
    let (Some(dark_width), Some(light_width)) = (width(true), width(false)) else { return };
    let (tile, seam) = (dark_width.max(light_width), dark_width.min(light_width));
    if tile < 5.max(3 * seam) {
        return;
    }
    let tiles_are_dark = dark_width > light_width;
    let mut tiles = dark.map(|is_dark| is_dark == tiles_are_dark);
    if !is_tiled(&tiles, tile) {
        return;
    }
    marks.iter().flat_map(|mark| &mark.pixels).for_each(|&pixel| tiles[pixel] = !tiles_are_dark);
    let reach = seam / 2 + 1;
    let rest = tiles.grown(reach).map(|is_tile| !is_tile).grown(reach);
    // If next to nothing is left, the seams were the walls.
    if share(rest.count(), bounds.area()) > 0.02 {
        *dark = rest.map(|is_rest| is_rest != tiles_are_dark);
    }
}

/// Whether most of the mask, but for a background, is separate squares of about this `side`.
fn is_tiled(mask: &Mask, side: usize) -> bool {
    let pieces = Pieces::by_sides(mask);
    let is_tile = |piece: &&Piece| {
        let bounds = piece.bounds();
        4 * bounds.longest() <= 5 * side + 4 && share(piece.area(), side) >= side as f64 / 1.5
    };
    let is_background = |piece: &&Piece| {
        piece.bounds() == mask.bounds() && piece.perimeter() < 8 * (mask.rows + mask.cols)
    };
    let tiles: Vec<usize> = pieces.all.iter().filter(is_tile).map(Piece::area).collect();
    let whole: usize =
        pieces.all.iter().filter(|piece| !is_background(piece)).map(Piece::area).sum();
    tiles.len() >= FEWEST_TILES && 5 * tiles.iter().sum::<usize>() >= 3 * whole
}

/// The walls less the lines between floor tiles, if much of the floor is separate tiles of one size.
/// Unlike [`join`], this asks nothing of the rest of the picture, as a photo needs. Where the walls
/// are blocks of this `thickness`, any thin line is grout.
pub(super) fn without_grout(walls: &Mask, thickness: usize, corridor: usize) -> Option<Mask> {
    if thickness >= THICK && 3 * thickness >= 2 * corridor {
        let reach = thickness.min(corridor).div_ceil(6);
        let whole = walls.grown(1).shrunk(1);
        return Some(whole.shrunk(reach).grown(reach));
    }
    let floor = walls.map(|is_wall| !is_wall);
    let rooms = Pieces::by_sides(&floor);
    let is_compact =
        |room: &&Piece| room.area() >= 16 && room.bounds().solidity(room.area()) >= 0.55;
    let mut areas = Vec::from_iter(rooms.all.iter().filter(is_compact).map(Piece::area));
    areas.sort_unstable();
    let usual = *areas.get(areas.len() / 2)?;
    areas.retain(|&area| (0.6..1.6).contains(&share(area, usual)));
    let reach = (usual.isqrt() / 5).max(1);
    let is_tiled = areas.len() >= FEWEST_TILES && share(areas.iter().sum(), floor.count()) >= 0.4;
    // Glints and scratches would join tiles across a wall.
    let tiles = is_tiled.then(|| floor.shrunk(reach).grown(2 * reach))?;
    let blocks = tiles.shrunk(reach).map(|is_floor| !is_floor);
    // If not one block is left, the lines were the walls.
    (2 * blocks.count() >= usual).then_some(blocks)
}

//! Mazes that are drawn as tiles.

use super::colour_marks::Mark;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, share};
use super::stretches;
use super::thresholds::ink::{BESIDE_TILES, FEWEST_TILES, SQUARE, THICK_LINES};

/// Where a maze is drawn as square tiles, removes the seams between them: light seams would let a
/// path slip through the walls, and dark ones would shut every cell.
pub(super) fn join(dark: &mut Mask, bounds: &Bounds, marks: &[Mark]) {
    let Some([dark_width, light_width]) = stretches::widths(dark, bounds) else { return };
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
    let rest = tiles.grown(reach).inverse().grown(reach);
    // If next to nothing is left, the seams were the walls.
    if share(rest.count(), bounds.area()) > BESIDE_TILES {
        *dark = rest.map(|is_rest| is_rest != tiles_are_dark);
    }
}

/// Whether most of the mask, but for a background, is separate squares of about this `side`.
fn is_tiled(mask: &Mask, side: usize) -> bool {
    let pieces = Pieces::by_sides(mask);
    let is_tile = |piece: &&Piece| {
        let bounds = piece.bounds();
        4 * bounds.longest() <= 5 * side + 4 && share(piece.area(), side) >= side as f64 * SQUARE
    };
    let is_background = |piece: &&Piece| {
        piece.bounds() == mask.bounds() && piece.perimeter() < 8 * (mask.rows + mask.cols)
    };
    let tiles: Vec<usize> = pieces.all.iter().filter(is_tile).map(Piece::area).collect();
    let whole: usize =
        pieces.all.iter().filter(|piece| !is_background(piece)).map(Piece::area).sum();
    tiles.len() >= FEWEST_TILES && 5 * tiles.iter().sum::<usize>() >= 3 * whole
}

/// The walls less the far thinner lines that cut the floor into many tiles, if there are such lines.
/// Unlike [`join`], this asks nothing of the rest of the picture, as a photo needs.
pub(super) fn without_grout(walls: &Mask, corridor: usize) -> Option<Mask> {
    let tiles = |walls: &Mask| {
        let rooms = Pieces::between(walls);
        rooms.all.iter().filter(|room| room.bounds().shortest() > corridor / 3).count()
    };
    // Dashes are lines too, and glints and scratches would join tiles across a wall.
    let (count, whole) = (tiles(&walls.grown(corridor / 16 + 1)), walls.closed(1));
    let thicker_than = |radius| whole.opened(radius);
    let mut radii = (1..=corridor.div_ceil(3)).filter(|_| count >= FEWEST_TILES);
    let radius =
        radii.find(|&radius| tiles(&thicker_than(radius)) <= count.div_ceil(FEWEST_TILES) + 1)?;
    let thick = thicker_than(radius + radius / 3);
    (share(thick.shrunk(radius).count(), thick.count()) >= THICK_LINES).then_some(thick)
}

//! Lines that a threshold misses or mistakes: faint, blurred, dotted, between tiles, or drawn by a solver.

use std::collections::VecDeque;

use migong::{Direction, Pos};

use super::colour_marks::Mark;
use super::pieces::{Piece, Pieces};
use super::plane::{Axis, Bounds, Mask, Plane, share};
use super::stretches;
use super::thresholds::ink::{
    BESIDE_TILES, CREST, DOTTED, FEWEST_DOTS, FEWEST_TILES, JOINED, SMALLEST_ROOM, SQUARE,
    THICK_LINES, UNBRANCHED,
};

/// A thin wall that is blurred over two pixels can fall short of the threshold. This adds the crest
/// of such a line, which thickens no wall.
pub(super) fn add_crests(walls: &mut Mask, grey: &Plane<u8>, (wall, floor): (f64, f64)) {
    let least = ((wall - floor).abs() * CREST) as u8;
    let (are_dark, floor) = (wall < floor, floor as u8);
    let depth = |level: u8| {
        if are_dark { floor.saturating_sub(level) } else { level.saturating_sub(floor) }
    };
    let ink = grey.map(depth);
    let is_crest = |at: usize, step: usize| {
        let [far_before, before, own, after, far_after] =
            [at - 2 * step, at - step, at, at + step, at + 2 * step].map(|at| ink.values[at]);
        own >= before.max(after)
            && own - before.min(far_before).max(after.min(far_after)) >= least * 3 / 4
    };
    let inner =
        Bounds { rows: 2..walls.rows.saturating_sub(2), cols: 2..walls.cols.saturating_sub(2) };
    let is_on_crest =
        |at: &Pos| [1, ink.cols].iter().any(|&step| is_crest(at.row * ink.cols + at.col, step));
    let inked = inner.pixels().filter(|&pixel| ink[pixel] >= least && !walls[pixel]);
    let crests = Vec::from_iter(inked.filter(is_on_crest));
    if crests.is_empty() {
        return;
    }
    let mut with_crests = walls.clone();
    with_crests.set(crests, true);
    // Lines that cut the floor into many rooms are those of squared paper.
    if rooms(&with_crests) <= 2 * rooms(walls) + 12 {
        *walls = with_crests;
    }
}

fn rooms(walls: &Mask) -> usize {
    Pieces::between(walls).all.iter().filter(|room| room.area() >= SMALLEST_ROOM).count()
}

/// The lines, up to `reach` pixels each side of their middle, that have `least` more `ink` than
/// both their sides. Only the upper part of each is taken, so that none is thickened.
pub(super) fn ridges(ink: &Plane<u8>, reach: usize, least: u8) -> Mask {
    let [across, down] = [Axis::Across, Axis::Down].map(|axis| {
        let ground =
            ink.clone().spread_along(axis, reach, u8::min).spread_along(axis, reach, u8::max);
        let height = ink.zip(&ground, u8::saturating_sub);
        let peak = height.clone().spread_along(axis, reach.div_ceil(2), u8::max);
        height.zip(&peak, |own, peak| (own >= least) & (3 * u16::from(own) >= 2 * u16::from(peak)))
    });
    across.or(&down)
}

/// The walls with their dots, dashes or hatching joined, if they are mostly such small pieces.
pub(super) fn joined_dots(walls: &Mask) -> Option<Mask> {
    let pieces = Pieces::by_corners(walls);
    let longest = walls.bounds().longest();
    let is_dot = |piece: &&Piece| 16 * piece.bounds().longest() <= longest;
    let dots = Vec::from_iter(pieces.all.iter().filter(is_dot));
    let dotted = share(dots.iter().map(|dot| dot.perimeter()).sum(), pieces.perimeters().sum());
    if dots.len() < FEWEST_DOTS || dotted < DOTTED {
        return None;
    }
    let count = |mask: &Mask| Pieces::by_corners(mask).all.len();
    let radii = [1, 2, 3, 4, 6, 8, 12].into_iter().take_while(|radius| 50 * radius <= longest);
    let mut joined = radii.map(|radius| (radius, walls.grown(radius)));
    let (radius, grown) = joined.find(|(_, grown)| share(count(grown), dots.len()) <= JOINED)?;
    // The widest gaps close last, and so one step more is taken if it still joins any.
    let wider = walls.grown(radius + radius.div_ceil(3));
    Some(if count(&wider) < count(&grown) { wider } else { grown })
}

/// The two ends of a `stroke` in a picture of this `size`, if it is one long line with no branches.
pub(super) fn ends_of_line(stroke: &[Pos], size: &Mask) -> Option<[Pos; 2]> {
    let mut line = size.filled(false);
    stroke.iter().for_each(|&pixel| line[pixel] = true);
    let pieces = Pieces::by_corners(&line);
    let (longest, _) = pieces.largest()?;
    let furthest = |from: Pos| {
        let (mut left, mut queue, mut last) =
            (line.clone(), VecDeque::from([(from, 0)]), (from, 0));
        while let Some((pixel, steps)) = queue.pop_front() {
            last = (pixel, steps);
            for next in Direction::ALL.into_iter().filter_map(|side| line.step(pixel, side)) {
                // Steps are counted as the edge is, along rows and columns.
                let corners = [Pos::new(pixel.row, next.col), Pos::new(next.row, pixel.col)];
                let length = pixel.manhattan_distance(next);
                let is_needed = length == 1 || corners.iter().all(|&corner| !line[corner]);
                if is_needed && std::mem::take(&mut left[next]) {
                    queue.push_back((next, steps + length));
                }
            }
        }
        last
    };
    let (one, _) = furthest(pieces.pixels_of(longest).next()?);
    let (other, steps) = furthest(one);
    (share(2 * steps, pieces.perimeters().sum()) >= UNBRANCHED).then_some([one, other])
}

/// Where a maze is drawn as square tiles, removes the seams between them: light seams would let a
/// path slip through the walls, and dark ones would shut every cell.
pub(super) fn join_tiles(dark: &mut Mask, bounds: &Bounds, marks: &[Mark]) {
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
/// Unlike [`join_tiles`], this asks nothing of the rest of the picture, as a photo needs.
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

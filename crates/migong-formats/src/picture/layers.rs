//! Parts the pixels in and around a maze into its walls, the ground that it lies on, and what is drawn.

use migong::Pos;

use super::outline::Outline;
use super::palette::{self, Palette, SHADES, blends};
use super::pieces::Pieces;
use super::plane::{Bounds, Mask, Picture, share, times};
use super::site::Site;
use super::thresholds::objects::*;
use super::thresholds::page::HUGGING;

pub(super) struct Layers {
    /// The colours that are all over the maze.
    pub(super) common: Palette,
    pub(super) walls: Mask,
    /// It may reach into the maze's notches and doorways.
    pub(super) ground: Mask,
    /// All that is none of those, nor floor.
    pub(super) drawn: Mask,
}

impl Layers {
    pub(super) fn of(picture: &Picture, site: &Site) -> Self {
        let Site { outline: Outline { inside, corridor, hull, .. }, inks, strokes } = site;
        let (band, bounds) = (inside.beyond(BAND * corridor), hull.bounds());
        let common = widespread(picture, inside, &bounds);
        let textures = widespread(picture, &inside.beyond(BAND * corridor / 3), &bounds);
        let colours = Vec::from_iter(sampled(&band).map(|at| picture[at]));
        let fewest = times(colours.len(), GROUND).max((BLOCK * corridor).pow(2) / STRIDE);
        let broad = Palette::of(colours.iter().copied(), fewest);
        let few = colours.iter().step_by(colours.len() / GROUNDS + 1).filter(|&&it| broad.has(it));
        let broad = Palette::of(few.flat_map(|&it| blends(it, inks.paper)), 1).with(&broad);

        let (mut strange, mut ground) = (inside.filled(false), inside.filled(false));
        for at in bounds.grown(BAND * corridor, &inside.bounds()).pixels() {
            let colour = picture[at];
            if inks.floor.has(colour) && !strokes[at] {
                continue;
            }
            let (is_foreign, is_texture) = (!inks.own.has(colour), textures.has(colour));
            let is_ground = broad.has(colour) || is_foreign && is_texture;
            ground[at] = is_ground && !strokes[at] && (is_foreign || !inside[at]);
            strange[at] = match inside[at] {
                true => is_foreign && !common.has(colour),
                false => band[at] && (strokes[at] || !is_ground && !is_texture),
            };
        }
        let patches = Pieces::by_corners(&ground);
        let in_band = patches.counts(&band);
        patches.paint(|patch| in_band[patch] == 0, &mut ground, false);

        let strange = strange.without(&ground);
        let walls = walls(site, &strange.and(inside));
        // A wall's own fringe is no object.
        let drawn = strokes.and(inside).or(&strange).without(&walls.grown(1));
        Self { common, walls, ground, drawn }
    }
}

/// The colours that are found all over a `zone` in these bounds. They are no object's.
fn widespread(picture: &Picture, zone: &Mask, Bounds { rows, cols }: &Bounds) -> Palette {
    // For each shade, the squares of a chessboard that have it.
    let mut squares = vec![0_u64; SHADES];
    for at in sampled(zone) {
        let [row, col] = [(at.row, rows), (at.col, cols)]
            .map(|(line, lines)| (line.saturating_sub(lines.start) * 8 / lines.len()).min(7));
        squares[palette::shade(picture[at])] |= 1 << (8 * row + col);
    }
    let all = squares.iter().fold(0, |all, squares| all | squares).count_ones();
    Palette::around(|shade| f64::from(squares[shade].count_ones()) >= WIDESPREAD * f64::from(all))
}

fn sampled(zone: &Mask) -> impl Iterator<Item = Pos> {
    let all = (0..zone.values.len()).step_by(STRIDE).filter(|&at| zone.values[at]);
    all.map(|at| Pos::new(at / zone.cols, at % zone.cols))
}

/// The strokes in the maze, less the short ones that belong to an object. Those stick out of the
/// maze, hug something `strange`, are a solid body at it, or have holes, as a drawing does.
fn walls(Site { outline, strokes, .. }: &Site, strange: &Mask) -> Mask {
    let (pieces, near) = (Pieces::by_corners(strokes), strange.shrunk(1).grown(HUGGING + 1));
    let [held, hugging] = [&outline.inside, &near].map(|zone| pieces.counts(zone));
    let (gaps, mut holes) = (Pieces::between(strokes), vec![0; pieces.all.len()]);
    for (gap, around) in gaps.all.iter().zip(pieces.around_each(&gaps)) {
        let encloses = |&piece: &usize| pieces.all[piece].bounds().holds(&gap.bounds());
        around.filter(encloses).into_iter().for_each(|piece| holes[piece] += 1);
    }
    let longest = (LONGEST * outline.corridor).min(outline.hull.bounds().longest() / 2);
    let is_loose = |number: usize| {
        let piece = pieces.all[number];
        let (size, area) = (piece.bounds().longest(), piece.area());
        let is_body = hugging[number] > 0 && piece.width() >= times(outline.corridor, BODY);
        size <= longest
            && (share(area - held[number], area) >= STICKS_OUT
                || share(hugging[number], area) >= HUGS
                || size >= times(outline.corridor, LARGE) && (is_body || holes[number] >= HOLES))
    };
    let mut walls = strokes.and(&outline.inside);
    pieces.paint(is_loose, &mut walls, false);
    walls
}

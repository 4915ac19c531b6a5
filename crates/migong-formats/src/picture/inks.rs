//! The colours that a maze is printed in, and the strokes on a page that have them.

use migong::Pos;

use super::crossings::Crossing;
use super::palette::{Palette, blends};
use super::pieces::Pieces;
use super::plane::{Bounds, Colour, Mask, Picture, Plane, share, squared_distance, times};
use super::thresholds::ends::FRINGE;
use super::thresholds::page::*;
use super::tones::{difference, grey};
use super::{WallShade, lighting};

pub(super) struct Inks {
    pub(super) shade: WallShade,
    pub(super) wall: Colour,
    /// The floor's colour where it is least like the walls'.
    pub(super) paper: Colour,
    /// The same, near each square of the picture.
    papers: Plane<Colour>,
    /// All the shades of the floor.
    pub(super) floor: Palette,
    /// Those, the walls', and the blends between. Any other colour is foreign.
    pub(super) own: Palette,
    /// How far a wall falls short of white, once the light is evened.
    depth: u8,
}

impl Inks {
    /// Those of some like crossings of a `picture`.
    pub(super) fn of(samples: &[Crossing], picture: &Bounds) -> Self {
        let are_dark = grey(samples[0].wall) < grey(samples[0].floor);
        let shade = if are_dark { WallShade::Dark } else { WallShade::Light };
        let level = |it: &Crossing| lightness(it.floor, shade);
        let depth = |it: &Crossing| !lighting::ratio(lightness(it.wall, shade), level(it));
        let ranked = |tenths: usize, key: &dyn Fn(&Crossing) -> u8| {
            *samples.to_vec().select_nth_unstable_by_key(samples.len() * tenths / 10, key).1
        };
        let [usual, dim, pale] = [ranked(5, &depth), ranked(1, &level), ranked(9, &level)];

        let mut few = Vec::from_iter(samples.iter().step_by(samples.len().div_ceil(PAPERS[0])));
        let paper_near = |square: Pos| {
            let at = Pos::new(square.row * SQUARE + SQUARE / 2, square.col * SQUARE + SQUARE / 2);
            let last = PAPERS[1].min(few.len()) - 1;
            few.select_nth_unstable_by_key(last, |it| squared_distance(it.on_floor, at));
            few[..=last].iter().max_by_key(|it| level(it)).map_or(pale.floor, |it| it.floor)
        };
        let [rows, cols] = [&picture.rows, &picture.cols].map(|lines| lines.len().div_ceil(SQUARE));
        let values = Bounds { rows: 0..rows, cols: 0..cols }.pixels().map(paper_near).collect();

        // Where the light varies at all, it may fade much further.
        let is_shaded = are_dark && share(level(&dim).into(), level(&pale).into()) < SHADED;
        let gains = if is_shaded { &SHADOWS[..] } else { &[1.0] };
        let lit = samples.iter().flat_map(|it| gains.iter().map(|&gain| it.lit(gain)));
        let fewest = samples.len() / RARE;
        Self {
            shade,
            wall: usual.wall,
            paper: pale.floor,
            papers: Plane { rows, cols, values },
            floor: Palette::of(samples.iter().map(|it| it.floor), fewest),
            own: Palette::of(lit.flat_map(|[wall, floor]| blends(wall, floor)), fewest),
            depth: depth(&usual),
        }
    }

    pub(super) fn paper_at(&self, at: Pos) -> Colour {
        self.papers[Pos::new(at.row / SQUARE, at.col / SQUARE)]
    }

    /// The patches of other colours.
    pub(super) fn foreign(&self, picture: &Picture) -> Mask {
        picture.map(|colour| !self.own.has(colour)).opened(1)
    }

    /// The strokes of about this `thickness`, but for those that are `foreign`.
    pub(super) fn strokes(&self, picture: &Picture, foreign: &Mask, thickness: usize) -> Mask {
        let mut levels = picture.map(|colour| lightness(colour, self.shade));
        let papers = self.papers.map(|paper| lightness(paper, self.shade));
        for row in 0..levels.rows {
            let squares =
                levels.row_mut(row).chunks_mut(SQUARE).zip(foreign.row(row).chunks(SQUARE));
            for ((levels, foreign), &paper) in squares.zip(papers.row(row / SQUARE)) {
                for (level, &is_foreign) in levels.iter_mut().zip(foreign) {
                    *level = if is_foreign { paper } else { paper.min(*level) };
                }
            }
        }
        let evened = lighting::evened(&levels, WallShade::Dark, BROADEST * (thickness + 1));
        let least = (f64::from(self.depth) * INKED).ceil() as u8;
        let strokes = evened.map(|level| !level >= least);
        // A speck of colour may have bled over one.
        strokes.closed(FRINGE).and(foreign).or(&strokes)
    }

    /// The `strokes` less those that hug `foreign` colours, as outlines and fringes do. But a stroke
    /// of the walls' own colour beside the ground may be the outer wall.
    pub(super) fn without_outlines(&self, strokes: &Mask, foreign: &Mask, of: &Picture) -> Mask {
        let (near, mut clear) = (Pieces::by_corners(&foreign.grown(HUGGING)), strokes.clone());
        let most = times(difference(self.wall, self.paper).into(), LIKE_INK) as u8;
        let longest = strokes.bounds().longest();
        for run in &near.runs {
            let is_ground = 2 * near.all[run.piece()].bounds().longest() > longest;
            for at in run.pixels().filter(|&at| strokes[at]) {
                clear[at] = is_ground && difference(of[at], self.wall) <= most;
            }
        }
        clear
    }
}

/// The grey level, turned over if need be so that the walls are dark.
fn lightness(colour: Colour, walls: WallShade) -> u8 {
    if walls == WallShade::Dark { grey(colour) } else { !grey(colour) }
}

//! Lifts the cartoons, arrows and words off a maze, each as one object, and paints the rest of the
//! page over, so that no reading can make a route of it.

use migong::Pos;

use super::colour_marks::{Mark, have_one_hue};
use super::outline::Outline;
use super::palette::{self, Palette, SHADES, blends};
use super::pieces::Pieces;
use super::plane::{Bounds, Colour, Mask, Picture, share, share_of, times};
use super::site::Site;
use super::thresholds::ends::{FRINGE, SOLID};
use super::thresholds::objects::*;
use super::thresholds::page::HUGGING;
use super::{arrows, tones};

/// A maze that was told from the rest of its page, and what else was on that.
pub(super) struct Page {
    pub(super) site: Site,
    layers: Layers,
    /// The objects of one colour, which is not the walls'.
    pub(super) spots: Vec<Mark>,
    /// Those of several colours, or of the walls'.
    pub(super) figures: Vec<Mark>,
    /// The rest of the page, and what reaches into the maze but is too large to be an object.
    scenery: Mask,
}

impl Page {
    /// The page, and a picture of the maze alone on clean paper.
    pub(super) fn new(picture: &Picture, site: Site) -> (Self, Picture) {
        let layers = Layers::of(picture, &site);
        let Outline { inside, corridor, .. } = &site.outline;
        // A rim is left, but for the doorways, since the edge of a thin outer wall blends into it.
        let mut blank = inside.grown(HUGGING).inverse();
        let bodies = Pieces::by_corners(&layers.drawn.closed(times(*corridor, JOINED).max(1)));
        let scenery = inside.inverse().or(&layers.ground.grown(1));

        let mut page = Self { site, layers, spots: Vec::new(), figures: Vec::new(), scenery };
        for (piece, body) in bodies.all.iter().zip(bodies.pixels()) {
            page.lift(&body, piece.bounds(), picture, &mut blank);
        }
        let Outline { inside, corridor, entrances, .. } = &page.site.outline;
        for &opening in &entrances.openings {
            let doorway = Bounds::of_pixel(opening).grown(*corridor, &blank.bounds());
            let is_scenery = |at| page.layers.drawn[at] && page.scenery[at] && inside[at];
            doorway.pixels().for_each(|at| blank[at] |= page.layers.ground[at] || is_scenery(at));
        }
        for marks in [&mut page.spots, &mut page.figures] {
            let is_rare = |mark| marks.iter().filter(|it| it.is_like(mark)).nth(TEXTURE).is_none();
            *marks = marks.iter().filter(|mark| is_rare(mark)).cloned().collect();
        }
        let mut clean = picture.clone();
        blank.pixels().for_each(|at| clean[at] = page.site.inks.paper_at(at));
        (page, clean)
    }

    /// Notes what is drawn on a `body` of pixels, if it is an object, and makes it `blank`.
    fn lift(&mut self, body: &[Pos], bounds: Bounds, picture: &Picture, blank: &mut Mask) {
        let Outline { inside, corridor, hull, .. } = &self.site.outline;
        let pixels = Vec::from_iter(body.iter().copied().filter(|&at| self.layers.drawn[at]));
        let held = share_of(&pixels, |&at| inside[at]);
        let (size, least) = (bounds.longest(), SMALLEST[usize::from(held == 0.0)]);
        let least = times(*corridor, least).max(FEWEST_PIXELS);
        if size < least || pixels.is_empty() {
            return;
        } else if size > (LONGEST * corridor).max(hull.bounds().longest() / 3) {
            return body.iter().for_each(|&at| self.scenery[at] |= held < MOSTLY);
        }
        let object = Mark::new(pixels, bounds, picture);
        let spot = self.spot_in(&object, picture);
        let is_stroke = 2 * object.pixels.len() < size * corridor;
        let is_slight =
            object.bounds.solidity(body.len()) < SLIVER || 2 * object.pixels.len() < least * least;
        if is_slight && (held >= MOSTLY || arrows::heading(&object.pixels, [0.0; 2]).is_none())
            || held > 0.0 && is_stroke && self.has_own_hue(object.colour)
            || spot.as_ref().is_some_and(|spot| spot.is_patch(picture))
        {
            return;
        }

        let is_bare =
            spot.as_ref().is_some_and(|it| share(it.pixels.len(), object.pixels.len()) >= PLAIN);
        let is_by_wall =
            || object.bounds.ring(FRINGE, &inside.bounds()).any(|at| self.layers.walls[at]);
        match &spot {
            Some(_)
                if held >= MOSTLY
                    && (size <= BLOCK * corridor || is_bare && object.solidity() < SOLID) =>
            {
                // It may have bled over the walls round its cell, which the readings can tell from it.
                if size > times(*corridor, CLEAR_OF_WALLS) || is_by_wall() {
                    return;
                }
                self.uncover(body, blank);
            }
            Some(_) if is_bare => body.iter().for_each(|&at| blank[at] = true),
            _ if size >= times(*corridor, LARGE) && held > 0.0 => self.uncover(body, blank),
            _ if held >= MOSTLY => self.uncover(body, blank),
            _ => {}
        }
        match spot {
            Some(spot) => self.spots.push(spot),
            None => self.figures.push(object),
        }
    }

    /// The coloured part of an object, if that is much of it and has one hue.
    fn spot_in(&self, object: &Mark, picture: &Picture) -> Option<Mark> {
        let is_own = |colour| self.has_own_hue(colour) && self.layers.common.has(colour);
        let is_tinted = |colour| tones::is_coloured_in_any_light(colour) && !is_own(colour);
        let tinted = object.pixels.iter().copied().filter(|&at| is_tinted(picture[at]));
        let tinted = Vec::from_iter(tinted);
        (share(tinted.len(), object.pixels.len()) >= TINTED)
            .then(|| Mark::new(tinted, object.bounds.clone(), picture))
            .filter(|spot| spot.is_plain(picture))
    }

    /// Blanks a `body` and its outline, but no wall.
    fn uncover(&self, body: &[Pos], blank: &mut Mask) {
        let mut zone = blank.filled(false);
        zone.set(body.iter().copied(), true);
        let zone = zone.grown(times(self.site.outline.corridor, OUTLINE).max(FEWEST_PIXELS));
        *blank = blank.or(&zone.without(&self.layers.walls.grown(1)));
    }

    /// The spots that were lifted, and of those `left` on the paper, the ones that are marks.
    pub(super) fn marks(&self, mut left: Vec<Mark>) -> Vec<Mark> {
        let lifted = || self.spots.iter().chain(&self.figures);
        // What was too small to lift is a speck beside what was not.
        let has_lifted = lifted().any(|object| !self.scenery[object.bounds.centre()]);
        let speck = if has_lifted { times(self.site.outline.corridor, SMALLEST[0]) } else { 0 };
        left.retain(|mark| {
            mark.bounds.longest() > speck
                && !self.layers.common.has(mark.colour)
                && lifted().all(|object| object.bounds.gap_to(&mark.bounds) > 0)
                && self.may_be_drawn(mark)
        });
        left.into_iter().chain(self.spots.iter().cloned()).collect()
    }

    /// Whether `mark` lies on the floor, and is not the ground or a vivid patch of the maze itself.
    pub(super) fn may_be_drawn(&self, mark: &Mark) -> bool {
        let is_texture = mark.bounds.longest() < times(self.site.outline.corridor, SMALLEST[1])
            && have_one_hue(mark.colour, self.site.inks.paper);
        let is_wall = || mark.share_in(&self.layers.walls.grown(1)) >= HUGS;
        mark.share_in(&self.scenery) < STICKS_OUT
            && !(self.has_own_hue(mark.colour) && (is_texture || is_wall()))
    }

    fn has_own_hue(&self, colour: Colour) -> bool {
        let inks = [self.site.inks.wall, self.site.inks.paper].into_iter();
        inks.filter(|&ink| tones::chroma(ink) >= HUED).any(|ink| have_one_hue(colour, ink))
    }
}

/// The pixels in and around a maze: its walls, the ground that it lies on, and what is drawn.
struct Layers {
    /// The colours that are all over the maze.
    common: Palette,
    walls: Mask,
    /// It may reach into the maze's notches and doorways.
    ground: Mask,
    /// All that is none of those, nor floor.
    drawn: Mask,
}

impl Layers {
    fn of(picture: &Picture, site: &Site) -> Self {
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

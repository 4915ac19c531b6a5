//! Spots of colour, which may mark the ends.

use std::cmp::Reverse;

use migong::Pos;

use super::WallShade;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Colour, Mask, Picture, Plane, disparity, dot, share, share_of, times};
use super::thresholds::ends::*;
use super::thresholds::ink::{BANNER, CHAINED, COLOURED_LINE};
use super::thresholds::light::{COLOURED, VIVID};
use super::thresholds::objects::{PATCH, PLAIN};
use super::thresholds::page::EDGE;
use super::tones::{self, Tones};

/// Starts are green and goals are red more often than the other way round, and so they sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    Green,
    Other,
    Red,
}

impl Hue {
    pub(super) fn of([red, green, blue]: Colour) -> Self {
        let leads = |one: u8, other: u8| one.saturating_sub(other.max(blue)) >= COLOURED;
        match (leads(green, red), leads(red, green)) {
            (true, _) => Self::Green,
            (_, true) => Self::Red,
            _ => Self::Other,
        }
    }

    pub(super) fn pairs_with(self, other: Self) -> bool {
        [self.min(other), self.max(other)] == [Self::Green, Self::Red]
    }
}

#[derive(Clone)]
pub(super) struct Mark {
    pub(super) pixels: Vec<Pos>,
    pub(super) bounds: Bounds,
    /// The colour of its middle pixel by grey level.
    pub(super) colour: Colour,
}

/// The pixels whose colour is neither the walls' nor the floor's.
#[derive(Clone, Default)]
pub(super) struct Colours {
    pub(super) marks: Vec<Mark>,
    /// Long, thin strokes. They may be walls, however pale they are.
    pub(super) lines: Vec<Pos>,
}

impl Colours {
    pub(super) fn find(picture: &Picture, tones: &Tones) -> Self {
        Self::by_tint(picture, &picture.map(|colour| tint(colour, tones)), 0.0)
    }

    /// A photo's colours are dull where it is dark, and its lines have fringes. So a tint counts in
    /// proportion to the pixel's brightness, and only solid spots are marks.
    pub(super) fn of_photo(picture: &Picture, tones: &Tones) -> Self {
        let tint = picture.map(|colour| match tones::is_coloured_in_any_light(colour) {
            true => (tones::gain(colour) * strangeness(colour, tones)) as u8,
            false => 0,
        });
        Self { marks: Self::by_tint(picture, &tint, SOLID).marks, ..Self::default() }
    }

    fn by_tint(picture: &Picture, tint: &Plane<u8>, solidity: f64) -> Self {
        let tinted = Pieces::by_corners(&tint.map(|tint| tint >= COLOURED));
        let mut is_vivid = vec![false; tinted.all.len()];
        for run in &tinted.runs {
            is_vivid[run.piece()] |= run.pixels().any(|pixel| tint[pixel] >= VIVID);
        }
        let side = tint.bounds().longest();
        let is_spot = |piece: &Piece| piece.bounds().longest() <= side.div_ceil(3);
        let is_line =
            |piece: &Piece| !is_spot(piece) && piece.width() <= times(side, COLOURED_LINE);
        let lines = tinted.runs_of(|piece| is_vivid[piece] && is_line(&tinted.all[piece]));

        let is_solid = |piece: &Piece| piece.bounds().solidity(piece.area()) >= solidity;
        let spots = (0..tinted.all.len()).filter(|&piece| {
            is_vivid[piece] && is_spot(&tinted.all[piece]) && is_solid(&tinted.all[piece])
        });
        let marks = likely_marks(spots.collect(), &tinted.all).into_iter();
        let marks = marks.map(|spot| Mark::of_piece(&tinted, spot, picture));
        Self {
            marks: marks.filter(|mark| !mark.is_patch(picture)).collect(),
            lines: lines.flat_map(|run| run.pixels()).collect(),
        }
    }
}

/// What a solver may have drawn.
pub(super) enum Solution {
    Line(Mark),
    /// Dots, dashes or blocks, with the length of their edges.
    Trail(Mark, usize),
}

impl Solution {
    /// The largest piece of colour that is too long for a mark, or else a long chain of small ones.
    pub(super) fn find(picture: &Picture, tones: &Tones) -> Option<Self> {
        let is_tinted = picture.map(|colour| tint(colour, tones) >= COLOURED);
        let tinted = Pieces::by_corners(&is_tinted);
        let is_long = |piece: &Piece| 3 * piece.bounds().longest() > is_tinted.bounds().longest();
        let is_banner = |piece: &Piece| share(piece.area(), piece.bounds().area()) >= BANNER;
        let lines = tinted.all.iter().enumerate();
        let lines = lines.filter(|(_, piece)| is_long(piece) && !is_banner(piece));
        if let Some((line, _)) = lines.max_by_key(|(_, piece)| piece.area()) {
            return Some(Self::Line(Mark::of_piece(&tinted, line, picture)));
        }

        let mut sizes = Vec::from_iter(tinted.all.iter().map(|spot| spot.bounds().longest()));
        sizes.sort_unstable();
        let size = *sizes.get(sizes.len() / 2).filter(|_| sizes.len() > MOST_MARKS)?;
        let chains = Pieces::by_corners(&is_tinted.grown(size.max(FRINGE)));
        let (number, chain) = chains.largest().filter(|(_, chain)| is_long(chain))?;
        let pixels = Vec::from_iter(chains.pixels_of(number).filter(|&pixel| is_tinted[pixel]));
        let edges = tinted.perimeters().sum();
        (share(pixels.len(), is_tinted.count()) >= CHAINED)
            .then(|| Self::Trail(Mark::new(pixels, chain.bounds(), picture), edges))
    }
}

/// How strongly coloured a pixel is, apart from the walls' and the floor's own colours.
fn tint(colour: Colour, tones: &Tones) -> u8 {
    if tones::chroma(colour) < COLOURED { 0 } else { strangeness(colour, tones) as u8 }
}

fn strangeness(colour: Colour, tones: &Tones) -> f64 {
    let [a, b, c] = tones.cast(colour);
    f64::from(tones::chroma(colour)).min(a.max(b).max(c) - a.min(b).min(c))
}

/// Joins the marks of one colour that are close together, as the letters of a word are.
pub(super) fn grouped(marks: &[Mark]) -> Vec<Mark> {
    let mut groups: Vec<(Mark, usize)> = Vec::new();
    for mark in marks {
        let (mut group, letter) = (mark.clone(), mark.bounds.longest());
        let is_beside = |group: &Mark, (other, other_letter): &(Mark, usize)| {
            group.bounds.gap_to(&other.bounds) < letter.max(*other_letter)
                && group.has_colour_of(other)
        };
        while let Some(at) = groups.iter().position(|other| is_beside(&group, other)) {
            let (other, _) = groups.remove(at);
            group.bounds = group.bounds.joined(&other.bounds);
            group.pixels.extend(other.pixels);
        }
        groups.push((group, letter));
    }
    groups.into_iter().map(|(group, _)| group).collect()
}

pub(super) fn have_one_hue(one: Colour, other: Colour) -> bool {
    let [one, other] = [one, other].map(|colour| {
        let mean = colour.map(f64::from).iter().sum::<f64>() / 3.0;
        colour.map(|channel| f64::from(channel) - mean)
    });
    dot(one, other) >= SAME_COLOUR * (dot(one, one) * dot(other, other)).sqrt()
}

/// Drops the specks, and of more than two spots the strokes, which may be bits of wall.
fn likely_marks(mut spots: Vec<usize>, pieces: &[Piece]) -> Vec<usize> {
    spots.sort_by_key(|&spot| Reverse(pieces[spot].area()));
    if let [_, second, _, ..] = spots[..] {
        spots.retain(|&spot| 10 * pieces[spot].area() >= pieces[second].area());
    }
    if let [first, second] = spots[..]
        && pieces[second].bounds().longest() < FRINGE
        && pieces[first].area() > 20 * pieces[second].area()
    {
        spots.pop();
    }
    if spots.len() > 2 {
        spots.retain(|&spot| pieces[spot].bounds().solidity(pieces[spot].area()) >= LEAST_SOLID);
    }
    if spots.len() > MOST_MARKS { Vec::new() } else { spots }
}

impl Mark {
    pub(super) fn new(mut pixels: Vec<Pos>, bounds: Bounds, picture: &Picture) -> Self {
        let half = pixels.len() / 2;
        let middle = *pixels.select_nth_unstable_by_key(half, |&at| tones::grey(picture[at])).1;
        Self { colour: picture[middle], pixels, bounds }
    }

    fn of_piece(pieces: &Pieces, number: usize, picture: &Picture) -> Self {
        Self::new(pieces.pixels_of(number).collect(), pieces.all[number].bounds(), picture)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        disparity(self.bounds.longest(), other.bounds.longest()) <= TWINS
            && self.has_colour_of(other)
    }

    pub(super) fn share_in(&self, zone: &Mask) -> f64 {
        share_of(&self.pixels, |&at| zone[at])
    }

    pub(super) fn solidity(&self) -> f64 {
        self.bounds.solidity(self.pixels.len())
    }

    pub(super) fn has_colour_of(&self, other: &Self) -> bool {
        have_one_hue(self.colour, other.colour)
    }

    /// Whether its colour goes on round it, as that of a patch of grass or of a gradient does.
    pub(super) fn is_patch(&self, picture: &Picture) -> bool {
        let ring = self.bounds.ring(FRINGE, &picture.bounds());
        share_of(ring, |at| tones::difference(picture[at], self.colour) < EDGE) > PATCH
    }

    /// Whether nearly all of it has one hue.
    pub(super) fn is_plain(&self, picture: &Picture) -> bool {
        share_of(&self.pixels, |&at| have_one_hue(self.colour, picture[at])) >= PLAIN
    }

    /// Makes the mark floor, but not a thin wall that its colour has bled over.
    ///
    /// A pixel at the mark's edge blends the mark, the floor and perhaps a wall. Its cast gives the
    /// mark's share, and what is left of its grey level gives the wall's.
    pub(super) fn clear(
        &self,
        walls: &mut Mask,
        picture: &Picture,
        tones: &Tones,
        shade: WallShade,
    ) {
        let (wall, floor) = tones.wall_and_floor(shade);
        let ink = |colour| (floor - f64::from(tones::grey(colour))) / (floor - wall);
        let (own_cast, own_ink) = (tones.cast(self.colour), ink(self.colour));
        for pixel in self.bounds.grown(FRINGE, &walls.bounds()).pixels() {
            let colour = picture[pixel];
            let mark_share = (dot(tones.cast(colour), own_cast) / dot(own_cast, own_cast)).min(1.0);
            let wall_share = ink(colour) - mark_share * own_ink;
            // JPEG blurs colour more than grey, which makes the mark's own edge look part wall.
            let is_own_edge = mark_share >= BLED[1]
                && ink(colour) - own_ink < OWN_EDGE[0].max((1.0 - own_ink) * OWN_EDGE[1]);
            if mark_share >= BLED[0] {
                walls[pixel] = wall_share >= UNDER_MARK && !is_own_edge;
            }
        }
    }
}

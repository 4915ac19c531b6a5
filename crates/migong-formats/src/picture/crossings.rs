//! Finds the colours and widths of a maze on a busy page, from where rows and columns cross it.
//!
//! Nothing else on a page has so many gaps of one colour and width between strokes of one colour.

use std::array;

use migong::Pos;

use super::plane::{Bounds, Colour, Picture, disparity, share};
use super::stretches::sample;
use super::thresholds::light::LEAST_CONTRAST;
use super::thresholds::page::*;
use super::tones::{difference, grey};

/// A gap between two strokes.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The gap's middle.
    pub(super) on_floor: Pos,
    /// The middle of the thinner stroke.
    pub(super) on_wall: Pos,
    pub(super) corridor: usize,
    /// The thinner stroke's and the thicker's. A line may run along either.
    pub(super) thickness: [usize; 2],
    pub(super) wall: Colour,
    pub(super) floor: Colour,
    /// It grows with the width and the contrast. A wide gap beside narrow ones is a margin, and counts as they do.
    pub(super) weight: usize,
}

impl Crossing {
    pub(super) fn has_widths_of(&self, other: &Self) -> bool {
        disparity(self.corridor, other.corridor) <= LIKE_CORRIDORS
            && disparity(self.thickness[0] + 1, other.thickness[0] + 1) <= LIKE_WALLS
    }

    /// Whether `other` has these two colours, in any light.
    pub(super) fn has_colours_of(&self, other: &Self) -> bool {
        let light = |it: &Self| f32::from(grey(it.floor).max(grey(it.wall))) + 1.0;
        let [wall, floor] = other.lit((light(self) / light(other)).clamp(1.0 / LIGHTING, LIGHTING));
        difference(self.floor, floor) <= EDGE
            && share(difference(self.wall, wall).into(), difference(self.wall, self.floor).into())
                <= LIKE_INK
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.has_widths_of(other) && self.has_colours_of(other)
    }

    /// Whether the line cuts straight across both strokes.
    pub(super) fn is_even(&self) -> bool {
        share(self.thickness[1], self.thickness[0]) <= LIKE_WALLS
    }

    /// The same, with the gap as a wall.
    pub(super) fn negative(&self) -> Self {
        Self {
            wall: self.floor,
            floor: self.wall,
            on_wall: self.on_floor,
            on_floor: self.on_wall,
            corridor: self.thickness[0],
            thickness: [self.corridor; 2],
            ..*self
        }
    }

    /// The colours of the wall and the floor, in `gain` times the light.
    pub(super) fn lit(&self, gain: f32) -> [Colour; 2] {
        [self.wall, self.floor].map(|colour| colour.map(|level| (f32::from(level) * gain) as u8))
    }
}

/// The crossings of a sample of the rows and columns.
#[derive(Default)]
pub(super) struct Crossings {
    pub(super) all: Vec<Crossing>,
    /// One of each kind that covers much, from the commonest on. No two have the same colours.
    pub(super) kinds: Vec<Crossing>,
}

impl Crossings {
    pub(super) fn like(&self, kind: &Crossing) -> impl Iterator<Item = &Crossing> {
        self.all.iter().filter(|other| kind.is_like(other))
    }

    pub(super) fn of(picture: &Picture) -> Self {
        let Bounds { rows, cols } = picture.bounds();
        let across =
            sample(&rows, LINES).map(|row| Bounds { rows: row..row + 1, cols: cols.clone() });
        let down =
            sample(&cols, LINES).map(|col| Bounds { rows: rows.clone(), cols: col..col + 1 });
        let all = Vec::from_iter(across.chain(down).flat_map(|line| along(&line, picture)));
        Self { kinds: commonest(&all), all }
    }
}

fn commonest(all: &[Crossing]) -> Vec<Crossing> {
    // Each of these stands for as many pixels.
    let stride = all.iter().map(|crossing| crossing.weight).sum::<usize>() / VOTERS + 1;
    let mut covered = 0;
    let mut voters = Vec::from_iter(all.iter().flat_map(|crossing| {
        covered += crossing.weight;
        std::iter::repeat_n(crossing, covered / stride - (covered - crossing.weight) / stride)
    }));
    let mut kinds = Vec::new();
    while kinds.len() < KINDS {
        let votes = |kind: &&Crossing| voters.iter().filter(|voter| kind.is_like(voter)).count();
        let candidates = voters.iter().copied().step_by(voters.len() / CANDIDATES + 1);
        let Some(&kind) = candidates.max_by_key(votes).filter(|kind| votes(kind) >= FEWEST_VOTES)
        else {
            break;
        };
        let negative = kind.negative();
        voters.retain(|voter| !kind.has_colours_of(voter) && !negative.has_colours_of(voter));
        kinds.push(kind);
    }
    kinds
}

fn along(line: &Bounds, picture: &Picture) -> Vec<Crossing> {
    let line = Vec::from_iter(line.pixels());
    let colours = Vec::from_iter(line.iter().map(|&pixel| picture[pixel]));
    let stretches = Vec::from_iter(edges(&colours).windows(2).map(|pair| {
        let (before, after) = (pair[0], pair[1]);
        let middle = before[1].midpoint(after[0]);
        (middle, (after[0] + after[1] - before[0] - before[1]).div_ceil(2))
    }));
    let mut crossings = Vec::new();
    for at in 0..stretches.len().saturating_sub(2) {
        let [(before, one), (middle, corridor), (after, other)] =
            array::from_fn(|next| stretches[at + next]);
        let floor = colours[middle];
        let thinner = if one <= other { before } else { after };
        let wall = colours[thinner];
        let neighbours =
            [at.wrapping_sub(1), at + 3].into_iter().filter_map(|at| stretches.get(at));
        let alike = neighbours.filter(|&&(middle, _)| difference(colours[middle], floor) <= EDGE);
        let weight = alike.map(|&(_, width)| width.min(corridor)).max().unwrap_or(0);
        let contrast = grey(wall).abs_diff(grey(floor));
        let weight = (weight as f32).powf(WIDTH_POWER) as usize * usize::from(contrast);
        if f64::from(contrast) >= LEAST_CONTRAST
            && corridor >= one.min(other).max(NARROWEST)
            && difference(colours[before], colours[after]) < difference(wall, floor)
        {
            let thickness = [one.min(other), one.max(other)];
            let (on_floor, on_wall) = (line[middle], line[thinner]);
            let crossing = Crossing { on_floor, on_wall, corridor, thickness, wall, floor, weight };
            crossings.push(crossing);
        }
    }
    crossings
}

/// Where each steep change of colour begins and ends, however blurred it is.
fn edges(colours: &[Colour]) -> Vec<[usize; 2]> {
    let change = |from: usize, to: usize| -> [i32; 3] {
        array::from_fn(|at| i32::from(colours[to][at]) - i32::from(colours[from][at]))
    };
    let (mut edges, mut start) = (Vec::new(), 0);
    for at in 1..colours.len() {
        let is_steep = difference(colours[at - 1], colours[at]) >= SLOPE;
        let agreement =
            || (0..3).map(|c| change(start, at - 1)[c] * change(at - 1, at)[c]).sum::<i32>();
        if !is_steep || agreement() < 0 {
            let is_edge = difference(colours[start], colours[at - 1]) >= EDGE;
            edges.extend(is_edge.then_some([start, at - 1]));
            start = at - usize::from(is_steep);
        }
    }
    edges
}

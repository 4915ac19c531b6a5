//! The route, the ends and the blockage, as shapes.

use std::f64::consts::TAU;

use migong::{Pos, Wall};

use super::colour::{BREACH, Colour, FLOOR, GLOW, GOAL, NEAREST, ROUTE, START, WALL};
use super::figure::Shape;
use super::point::{Point, Size};
use crate::Scene;

/// A mark narrower than this holds no letter, and gets an outline that leads the eye to it.
pub(super) const LEGIBLE: f64 = 13.0;
/// A mark that would fit this many times across the picture gets an outline too.
pub(super) const SMALL: f64 = 90.0;
/// More outlines of one kind than this would hide the maze.
const MOST_OUTLINES: usize = 12;

/// Draws on a maze whose corridors are `corridor` pixels wide.
pub(crate) struct Marker<F> {
    /// Where the middle of a cell is.
    pub(crate) centre: F,
    pub(crate) corridor: f64,
    /// The backdrop's [`span`](super::figure::Backdrop::span).
    pub(crate) span: f64,
}

#[derive(Clone, Copy)]
enum Symbol {
    Start,
    Goal,
    Nearest,
    Breach,
}

impl<F: Fn(Pos) -> Point> Marker<F> {
    /// The margin that leaves room for the marks of cells on the edge.
    pub(super) fn margin(&self) -> f64 {
        1.25 * self.outline_radius()
    }

    /// A line along `points`, with a highlight if it would be lost in a view of the whole.
    pub(crate) fn route(&self, points: Vec<Point>) -> Vec<Shape> {
        let width = self.route_width();
        let mut shapes = Vec::new();
        if width < self.span / 700.0 {
            let width = self.span / 250.0;
            shapes.push(Shape::tint(spaced(&points, width / 3.0), width, GLOW));
        } else if width >= 5.0 {
            shapes.push(Shape::line(points.clone(), 1.4 * width, FLOOR));
        }
        shapes.push(Shape::line(points, width, ROUTE));
        shapes
    }

    /// As [`Marker::route`], but to stand out on a busy picture: wider, and in a light casing.
    pub(super) fn bold_route(&self, points: Vec<Point>, is_dashed: bool) -> Vec<Shape> {
        let least = self.span / 120.0;
        let width = self.route_width().max(least.min(0.6 * self.corridor));
        let casing = (1.6 * width).min(self.corridor);
        let glow = (width < least / 2.5).then(|| spaced(&points, least / 4.0));
        let mut shapes = Vec::from_iter(glow.map(|points| Shape::tint(points, 0.7 * least, GLOW)));
        // The casing has gaps too, in which a wall that the line crosses can be seen.
        let pieces =
            if is_dashed { dashes(&points, 1.6 * casing.max(least / 2.0)) } else { vec![points] };
        for (width, colour) in [(casing, FLOOR), (width, ROUTE)] {
            shapes.extend(pieces.iter().map(|piece| Shape::line(&piece[..], width, colour)));
        }
        shapes
    }

    /// The ends and the blockage. On a picture that has no margin, an outline that would be cut by
    /// the edge of that `frame` moves inward.
    pub(crate) fn marks(&self, scene: &Scene, frame: Option<Size>) -> Vec<Shape> {
        let places = |cells: &[Pos], used: Option<Pos>| -> Vec<Point> {
            // A way that returns to its start, or falls short, does not end on a goal.
            let used = used.filter(|used| cells.is_empty() || cells.contains(used));
            let others = cells.iter().copied().filter(|&cell| Some(cell) != used);
            used.into_iter().chain(others).map(&self.centre).collect()
        };
        let breaches = scene.breaches().map(|wall| self.middle_of(wall)).collect();
        [
            (Symbol::Breach, breaches),
            (Symbol::Nearest, places(&[], scene.nearest)),
            (Symbol::Goal, places(scene.goals, scene.used_ends().map(|[_, goal]| goal))),
            (Symbol::Start, places(scene.starts, scene.used_ends().map(|[start, _]| start))),
        ]
        .into_iter()
        .flat_map(|(symbol, places)| self.symbols(symbol, &places, frame))
        .collect()
    }

    /// About a third of a corridor, and such that its edges fall between pixels.
    fn route_width(&self) -> f64 {
        let corridor = self.corridor.round();
        if corridor <= 3.0 { corridor } else { corridor - 2.0 * (corridor * 0.32).floor() }
    }

    pub(super) fn outline_radius(&self) -> f64 {
        (self.span / SMALL).max(LEGIBLE)
    }

    fn middle_of(&self, wall: Wall) -> Point {
        match wall {
            Wall::Cell(cell) => (self.centre)(cell),
            Wall::Between(one, other) => (self.centre)(one).towards((self.centre)(other), 0.5),
        }
    }

    fn symbols(&self, symbol: Symbol, places: &[Point], frame: Option<Size>) -> Vec<Shape> {
        let size = if self.corridor < LEGIBLE { self.corridor } else { 0.85 * self.corridor };
        let mut shapes: Vec<_> = places.iter().flat_map(|&at| symbol.filled(at, size)).collect();
        if self.corridor < self.outline_radius() {
            let radius = self.outline_radius();
            for at in spaced(places, 2.0 * radius).into_iter().take(MOST_OUTLINES) {
                let at = frame.map_or(at, |frame| at.inset([self.margin(); 2], frame));
                let outline = symbol.outline(at, radius);
                shapes.push(Shape::line(outline.clone(), radius / 2.2, FLOOR));
                shapes.push(Shape::line(outline, radius / 3.5, symbol.colour()));
            }
        }
        shapes
    }
}

impl Symbol {
    fn colour(self) -> Colour {
        match self {
            Self::Start => START,
            Self::Goal => GOAL,
            Self::Nearest => NEAREST,
            Self::Breach => BREACH,
        }
    }

    fn filled(self, at: Point, size: f64) -> Vec<Shape> {
        let disc = Shape::line([at], size, self.colour());
        let square = Shape::block(at, 0.9 * size, 0.9 * size, self.colour());
        let letter = |text, colour| Shape::label(at, text, size, colour);
        let stroke = |slope: f64| {
            let arm = size / 4.0;
            let ends = [at.moved(-arm, -slope * arm), at.moved(arm, slope * arm)];
            Shape::line(ends, size / 5.0, self.colour())
        };
        match self {
            _ if size < 0.85 * LEGIBLE => vec![Shape::block(at, size, size, self.colour())],
            Self::Start => vec![disc, letter("S", FLOOR)],
            Self::Goal => vec![square, letter("G", FLOOR)],
            Self::Nearest => vec![disc, letter("N", WALL)],
            Self::Breach => vec![stroke(1.0), stroke(-1.0)],
        }
    }

    /// A circle, a square, a triangle or a diamond.
    fn outline(self, at: Point, radius: f64) -> Vec<Point> {
        match self {
            Self::Start => polygon(at, radius, 32, 0.0),
            Self::Goal => polygon(at, 1.3 * radius, 4, 0.125),
            Self::Nearest => polygon(at, 1.2 * radius, 3, 0.75),
            Self::Breach => polygon(at, radius, 4, 0.0),
        }
    }
}

/// A closed regular polygon whose first corner is `turn` of the way round.
pub(super) fn polygon(centre: Point, radius: f64, corners: u32, turn: f64) -> Vec<Point> {
    let corner = |index| {
        let (sin, cos) = (TAU * (turn + f64::from(index) / f64::from(corners))).sin_cos();
        centre.moved(radius * cos, radius * sin)
    };
    (0..=corners).map(corner).collect()
}

/// Every other stretch of this `length` along the line.
fn dashes(points: &[Point], length: f64) -> Vec<Vec<Point>> {
    let (mut stretches, mut stretch, mut left) = (Vec::new(), vec![points[0]], length);
    for (mut from, &to) in points.iter().copied().zip(&points[1..]) {
        while from.distance_to(to) > left {
            (from, left) = (from.towards(to, left / from.distance_to(to)), length);
            stretch.push(from);
            stretches.push(std::mem::replace(&mut stretch, vec![from]));
        }
        left -= from.distance_to(to);
        stretch.push(to);
    }
    stretches.into_iter().chain([stretch]).step_by(2).collect()
}

/// The points, less those within `gap` of the one kept before.
fn spaced(points: &[Point], gap: f64) -> Vec<Point> {
    let mut kept = points.to_vec();
    kept.dedup_by(|point, last| point.king_distance_to(*last) < gap);
    kept
}

//! Keys, doors, portals and jumps, as shapes.

use migong::{Direction, Hop, Mark, Move, Pos};

use super::colour::{Colour, FLOOR, ROUTE, WALL};
use super::figure::Shape;
use super::marks::{LEGIBLE, Marker, polygon};
use super::point::Point;
use crate::Scene;

/// A key has the colour of its door, and a portal that of its twin. Letters tell the rest apart.
const PAIRS: [Colour; 6] = [
    [0xb8, 0x7a, 0x00],
    [0x8e, 0x44, 0xad],
    [0x00, 0x83, 0x8f],
    [0xc2, 0x18, 0x5b],
    [0x55, 0x8b, 0x2f],
    [0x6d, 0x4c, 0x41],
];

const ONE_WAY: Colour = [0x6b, 0x75, 0x85];

/// The dashes of one jump, which bounds the shapes of a route that jumps far and often.
const MOST_DASHES: f64 = 24.0;

impl<F: Fn(Pos) -> Point> Marker<F> {
    /// The route's steps as lines, and its jumps as dashed arrows.
    pub(super) fn hops(&self, hops: &[Hop]) -> Vec<Shape> {
        let (mut shapes, mut jumps, mut walked) = (Vec::new(), Vec::new(), Vec::new());
        for hop in hops {
            let [from, entered, to] = [hop.from, hop.entered, hop.to].map(&self.centre);
            walked.extend(walked.is_empty().then_some(from));
            let mut lift =
                |walked: &mut Vec<Point>| shapes.extend(self.route(std::mem::take(walked)));
            match hop.kind {
                Move::Step(_) => {}
                Move::Wrap(way) => {
                    walked.push(self.beyond(from, way, 0.7));
                    lift(&mut walked);
                    walked.push(self.beyond(entered, way, -0.7));
                }
                kind => {
                    lift(&mut walked);
                    let bow = if kind == Move::Knight { 0.0 } else { 0.2 };
                    jumps.extend(self.jump(from, entered, bow, ROUTE));
                }
            }
            walked.push(entered);
            if hop.to != hop.entered {
                lift(&mut walked);
                jumps.extend(self.jump(entered, to, 0.2, ROUTE));
                walked.push(to);
            }
        }
        shapes.extend((!walked.is_empty()).then(|| self.route(walked)).into_iter().flatten());
        shapes.into_iter().chain(jumps).collect()
    }

    /// What stands on the cells: a key is a disc with a tooth, a door a square, and a portal a ring.
    pub(crate) fn fixtures(&self, scene: &Scene) -> Vec<Shape> {
        let size = if self.corridor < LEGIBLE { self.corridor } else { 0.8 * self.corridor };
        let mut shapes = Vec::new();
        for (cell, mark, symbol) in scene.marks() {
            let at = (self.centre)(cell);
            let colour =
                PAIRS[(symbol.to_ascii_lowercase() as usize).wrapping_sub(1) % PAIRS.len()];
            let ink = match mark {
                Mark::OneWay(way) => {
                    shapes.push(self.arrowhead(at, self.beyond(at, way, 0.15), 0.36, ONE_WAY));
                    continue;
                }
                Mark::Key(_) => {
                    let blade = [[0.0, 0.0], [0.43, 0.43], [0.34, 0.34], [0.24, 0.44]];
                    let blade = blade.map(|[x, y]| at.moved(x * self.corridor, y * self.corridor));
                    shapes.push(Shape::line(blade, size / 8.0, colour));
                    shapes.push(Shape::line([at], 0.85 * size, colour));
                    FLOOR
                }
                Mark::Door(_) => {
                    shapes.push(Shape::block(at, size, size, colour));
                    FLOOR
                }
                _ => {
                    shapes.push(Shape::line([at], size, FLOOR));
                    shapes.push(Shape::line(polygon(at, 0.44 * size, 24, 0.0), size / 7.0, colour));
                    WALL
                }
            };
            if size >= 0.8 * LEGIBLE && symbol.is_ascii_graphic() {
                shapes.push(Shape::label(at, symbol, 0.9 * size, ink));
            }
        }
        shapes
    }

    /// A dashed arrow that bows to its left by the share `bow` of its length. It keeps to
    /// little over half a cell, which the margin has room for.
    pub(crate) fn jump(&self, from: Point, to: Point, bow: f64, colour: Colour) -> Vec<Shape> {
        let length = from.distance_to(to).max(1.0);
        let bow = bow.min(0.6 * self.corridor / length);
        let bend =
            from.towards(to, 0.5).moved(2.0 * bow * (to.y - from.y), 2.0 * bow * (from.x - to.x));
        // The arrow stops short of both ends, where a mark may stand.
        let spare = (0.4 * self.corridor / length).min(0.3);
        let along = |share: f64| {
            let share = spare + share * (1.0 - 2.0 * spare);
            from.towards(bend, share).towards(bend.towards(to, share), share)
        };
        let dashes = (3.0 * length / self.corridor).clamp(2.0, MOST_DASHES).round();
        let width = (self.corridor / 12.0).max(1.0);
        let dash = |index: u32| {
            let ends = [0.0, 0.5].map(|part| along((f64::from(index) + part) / dashes));
            Shape::line(ends, width, colour)
        };
        let head = self.arrowhead(along(0.95), along(1.0), 0.22, colour);
        (0..dashes as u32).map(dash).chain([head]).collect()
    }

    /// A chevron at `tip` that points away from `tail`, and is this `share` of a cell long.
    fn arrowhead(&self, tail: Point, tip: Point, share: f64, colour: Colour) -> Shape {
        Shape::line(
            tip.chevron(tail, share * self.corridor),
            (self.corridor / 12.0).max(1.0),
            colour,
        )
    }

    /// The point this many `cells` from `at`, in the direction `way`.
    fn beyond(&self, at: Point, way: Direction, cells: f64) -> Point {
        let next = Pos::new(1, 1).step(way).unwrap_or(Pos::new(1, 1));
        let [right, down] = [next.col, next.row].map(|index| (index as f64 - 1.0) * cells);
        at.moved(right * self.corridor, down * self.corridor)
    }
}

//! What stands on the cells. The path, the ends and the marks of rules are those of a still picture.

use migong::{Moves, Pos, Wall};

use super::painter::Painter;
use crate::Moment;
use crate::raster::colour::{Colour, FLOOR, ROUTE};
use crate::raster::figure::Shape;
use crate::raster::marks::Marker;
use crate::raster::point::Point;

const CURRENT: Colour = [0x6a, 0x2c, 0x91];
const ARROW: Colour = [0x3f, 0x66, 0x8a];

/// In smaller cells than these, marks and lines overlap the walls so that they can still be seen.
const LEAST_FOR_MARKS: f64 = 20.0;
const LEAST_FOR_LINES: f64 = 3.0;
/// Smaller cells have no arrows.
const LEAST_FOR_ARROWS: f64 = 14.0;

impl Painter<'_> {
    pub(super) fn marks(&self, moment: Moment) -> Vec<Shape> {
        let (replay, pen) = (self.replay, self.marker(LEAST_FOR_LINES));
        let mut shapes = Vec::new();
        if self.recording.retreats() {
            let before = |&cell: &Pos| moment.visit(cell)?.predecessor;
            let top = moment.frontier().first().map(|top| top.cell);
            let stack = Vec::from_iter(std::iter::successors(top, before));
            let line = |points| vec![Shape::line(points, (pen.corridor / 8.0).max(2.0), CURRENT)];
            shapes.extend(self.way(&stack, line, CURRENT));
        }
        shapes.extend(self.way(moment.walked(), |points| pen.route(points), ROUTE));

        let broken = moment.walked().iter().filter(|&&cell| !replay.grid.is_open(cell));
        let broken = Vec::from_iter(broken.copied().map(Wall::Cell));
        let mut scene = replay.scene().ends(replay.starts, replay.goals);
        scene.walls_to_remove = &broken;
        let marker = self.marker(LEAST_FOR_MARKS);
        shapes.extend(marker.fixtures(&scene).into_iter().chain(marker.marks(&scene, None)));

        let is_end = |cell: &Pos| replay.starts.contains(cell) || replay.goals.contains(cell);
        if let Some(cell) = moment.current().filter(|cell| !is_end(cell)) {
            let (at, width) = (self.layout.centre(cell), (0.66 * pen.corridor).max(6.0));
            shapes.push(Shape::line([at], width + 2.0, FLOOR));
            shapes.push(Shape::line([at], width, CURRENT));
        }
        shapes
    }

    /// The arrow in `cell` that points to its `predecessor`, if one is shown.
    pub(super) fn arrow(&self, cell: Pos, predecessor: Pos) -> Option<Shape> {
        let pitch = self.layout.spacing.pitch() as f64;
        if pitch < LEAST_FOR_ARROWS || self.recording.retreats() {
            return None;
        }
        let [at, to] = [cell, predecessor].map(|cell| self.layout.centre(cell));
        let share = 0.19 * pitch / at.distance_to(to);
        let (tail, tip) = (at.towards(to, -share), at.towards(to, share));
        let [left, _, right] = tip.chevron(tail, 0.16 * pitch);
        Some(Shape::line([tail, tip, left, tip, right], (pitch / 20.0).max(1.2), ARROW))
    }

    /// A way whose `cells` are listed from its end back, as a `line` between its jumps.
    fn way(
        &self,
        cells: &[Pos],
        line: impl Fn(Vec<Point>) -> Vec<Shape>,
        colour: Colour,
    ) -> Vec<Shape> {
        let moves = self.replay.mechanics.moves();
        let bow = if moves == Moves::Knight { 0.0 } else { 0.2 };
        let is_step = |one: &Pos, other: &Pos| {
            let [one, other] = [one, other].map(|&cell| self.layout.plan.spot(cell));
            one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) <= 1
                || moves == Moves::Slide
        };
        let (marker, mut shapes, mut landing) = (self.marker(LEAST_FOR_MARKS), Vec::new(), None);
        for stretch in cells.chunk_by(is_step) {
            let mut points = Vec::from_iter(stretch.iter().map(|&cell| self.layout.centre(cell)));
            points.dedup();
            if let Some(landing) = landing {
                shapes.extend(marker.jump(points[0], landing, bow, colour));
            }
            landing = points.last().copied();
            shapes.extend(line(points));
        }
        shapes
    }

    /// Draws as if the cells were at `least` so wide.
    fn marker(&self, least: f64) -> Marker<impl Fn(Pos) -> Point> {
        let corridor = (self.layout.spacing.cell as f64).max(least);
        Marker { centre: |cell| self.layout.centre(cell), corridor, span: self.layout.width as f64 }
    }
}

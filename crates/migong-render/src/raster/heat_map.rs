//! Distances as colours.

use std::io::{self, Write};

use migong::{Cost, DistanceField, Distances, Pos, Puzzle};

use super::colour::{Colour, FAINT, FLOOR, WALL, mix};
use super::figure::{Figure, Shape, text_width};
use super::point::Point;
use super::tiles::Tiles;
use super::{maze, png, ruler, svg};
use crate::Scene;
use crate::amount::in_brief;

/// The number of colours. Few enough that neighbours share one, which keeps files small.
const LEVELS: usize = 64;
/// Distances are written in the cells if their text can be this high.
const LEGIBLE_TEXT: f64 = 16.0;

/// A [`DistanceField`] as a picture with a legend. Large cells also show their distance as a number.
///
/// ```
/// use migong::{DistanceField, Grid, Pos, Rules};
/// use migong_render::HeatMap;
///
/// let field = DistanceField::from_starts(&Grid::new(5, 5)?, Rules::new(), &[Pos::new(0, 0)])?;
/// let mut svg = Vec::new();
/// HeatMap::new(&field).unit(0.05, "metres").write_svg(&mut svg)?;
/// assert!(String::from_utf8(svg)?.contains(">0.4<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct HeatMap<'a> {
    scene: Scene<'a>,
    field: Field<'a>,
    unit: f64,
    unit_name: &'a str,
}

#[derive(Clone, Copy, Debug)]
enum Field<'a> {
    Plain(&'a DistanceField),
    Rules(&'a Distances),
}

impl Field<'_> {
    #[inline]
    fn distance(self, cell: Pos) -> Option<Cost> {
        match self {
            Self::Plain(field) => field.distance(cell),
            Self::Rules(distances) => distances.distance(cell),
        }
    }

    fn farthest(self) -> Cost {
        match self {
            Self::Plain(field) => field.farthest().1,
            Self::Rules(distances) => distances.farthest().unwrap_or_default().1,
        }
    }
}

impl<'a> HeatMap<'a> {
    /// Shows `field`, under the heading `distance`.
    pub fn new(field: &'a DistanceField) -> Self {
        let scene = Scene::new(field.grid());
        Self { scene, field: Field::Plain(field), unit: 1.0, unit_name: "distance" }
    }

    /// Likewise for the `distances` of a `puzzle`, with its marks, and its levels side by side.
    pub fn of_puzzle(puzzle: &'a Puzzle<'a>, distances: &'a Distances) -> Self {
        let scene = Scene::new(puzzle.grid()).mechanics(puzzle.mechanics());
        Self { scene, field: Field::Rules(distances), unit: 1.0, unit_name: "distance" }
    }

    /// Multiplies every distance by `unit`, and heads the legend with `name`, which should be ASCII.
    pub fn unit(self, unit: f64, name: &'a str) -> Self {
        Self { unit, unit_name: name, ..self }
    }

    /// Writes a PNG.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        png::write(&self.figure()?, out)
    }

    /// Writes an SVG.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        svg::write(&self.figure()?, out)
    }

    fn figure(&self) -> io::Result<Figure<'a>> {
        let (field, scene) = (self.field, self.scene);
        // A scale needs a length, even if nothing but the sources is within reach.
        let farthest = Some(field.farthest().to_f64()).filter(|&it| it > 0.0).unwrap_or(1.0);
        let colours: Vec<Colour> = (0..LEVELS).map(heat).collect();
        let levels_per_step = (LEVELS - 1) as f64 / farthest;
        let tiles = Tiles::of(&scene)?.shaded(move |cell| {
            let level = |distance: Cost| (distance.to_f64() * levels_per_step + 0.5) as usize;
            field.distance(cell).map_or(FAINT, |distance| colours[level(distance).min(LEVELS - 1)])
        });
        let numbers = self.numbers(&tiles, farthest);
        let is_source = |&cell: &Pos| field.distance(cell) == Some(Cost::ZERO);
        let sources: Vec<Pos> = scene.grid.cells().filter(is_source).collect();
        let mut figure = maze::marked(tiles, &scene.ends(&sources, &[]));
        figure.shapes.splice(..0, numbers);
        self.add_legend(&mut figure, farthest);
        Ok(figure)
    }

    /// Each cell's distance, if all of them fit.
    fn numbers(&self, tiles: &Tiles, farthest: f64) -> Vec<Shape> {
        let cell_width = tiles.spacing.cell as f64;
        if cell_width < LEGIBLE_TEXT {
            return Vec::new();
        }
        let distance = |cell| Some((cell, self.field.distance(cell)?.to_f64()));
        let (scene, plan) = (self.scene, self.scene.floor_plan());
        let distances: Vec<_> = scene.grid.cells().filter_map(distance).collect();
        let text = |distance: f64| in_brief(distance * self.unit);
        let widths = distances.iter().map(|&(_, distance)| text_width(&text(distance), 1.0));
        let height = (0.85 * cell_width / widths.fold(0.0, f64::max)).min(0.6 * cell_width);
        let label = |(cell, distance): (Pos, f64)| {
            let ink = if distance > 0.65 * farthest { FLOOR } else { WALL };
            Shape::label(tiles.spacing.centre(plan.spot(cell)), text(distance), height, ink)
        };
        distances.into_iter().filter(|_| height >= LEGIBLE_TEXT).map(label).collect()
    }

    /// A bar of the colours below the maze, and under it the two that are not distances.
    fn add_legend(&self, figure: &mut Figure, farthest: f64) {
        // Whole distances have no ticks between them.
        let least_step = if farthest.fract() == 0.0 { self.unit } else { 0.0 };
        let farthest = farthest * self.unit;
        let (width, height) = figure.backdrop.size();
        let text = ruler::text_height(figure);
        let length = (width as f64).clamp(14.0 * text, 24.0 * text);
        let line = |lines: f64| {
            Point::new(0.0, height as f64 + figure.margins.bottom as f64 + lines * text)
        };

        let mut shapes = vec![Shape::words(line(0.5), self.unit_name, text, WALL)];
        let swatch = length / LEVELS as f64;
        shapes.extend((0..LEVELS).map(|level| {
            let centre = line(1.6).moved((level as f64 + 0.5) * swatch, 0.0);
            Shape::block(centre, swatch, 0.8 * text, heat(level))
        }));
        let tick_room = text_width(&in_brief(farthest), text) + 2.0 * text;
        let step = ruler::round_step((farthest * tick_room / length).max(least_step));
        let ticks = (0..LEVELS).map(|tick| tick as f64 * step);
        let inner_ticks =
            ticks.take_while(|value| (1.0 - value / farthest) * length > 0.7 * tick_room);
        for value in inner_ticks.chain([farthest]) {
            let at = line(2.0).moved(value / farthest * length, 0.0);
            shapes.push(Shape::line([at, at.moved(0.0, text / 5.0)], text / 20.0, WALL));
            shapes.push(Shape::label(at.moved(0.0, 0.7 * text), in_brief(value), text, WALL));
        }
        for (left, colour, name) in [(0.0, WALL, "wall"), (4.5, FAINT, "out of reach")] {
            let at = line(4.0).moved(left * text, 0.0);
            shapes.push(Shape::block(at.moved(0.4 * text, 0.0), 0.8 * text, 0.8 * text, colour));
            shapes.push(Shape::words(at.moved(1.2 * text, 0.0), name, text, WALL));
        }
        figure.shapes.extend(shapes);
        figure.margins.bottom += (5.0 * text) as usize;
        figure.margins.right += (length + tick_room / 2.0 - text - width as f64).max(0.0) as usize;
    }
}

/// The colour of one of the [`LEVELS`]. It darkens steadily, so it also reads in grey.
fn heat(level: usize) -> Colour {
    const STOPS: [Colour; 5] =
        [[255, 240, 130], [165, 220, 125], [70, 185, 175], [55, 130, 205], [105, 75, 190]];
    let place = level as f64 / (LEVELS - 1) as f64 * (STOPS.len() - 1) as f64;
    let below = (place as usize).min(STOPS.len() - 2);
    mix(STOPS[below], STOPS[below + 1], place - below as f64)
}

//! Drawing on the user's own picture.

use std::io::{self, Write};

use image::{Rgb, RgbImage};
use migong::{Grid, Path, Pos};

use super::centre::{CentreLine, middle_of};
use super::colour::{self, FLOOR, ROUTE, WALL};
use super::figure::{Backdrop, Figure, Margins, Shape, text_width};
use super::marks::{LEGIBLE, Marker, SMALL, polygon};
use super::point::Point;
use super::ruler::{self, Axes};
use super::{labels, png, svg};
use crate::Scene;

/// A picture is enlarged to at least this many pixels a side,
const SMALLEST_SIDE: usize = 600;
/// and until its corridors are this wide,
const NARROWEST_CORRIDOR: usize = 5;
/// but not past this many pixels a side.
const LARGEST_SIDE: usize = 4200;
/// More candidates than this get rings but no numbers, which would hide the maze.
const MOST_LABELS: usize = 24;

/// Draws on a picture that has one pixel for each cell of its grid.
///
/// A small picture is enlarged by a whole factor.
///
/// ```
/// use image::{Rgb, RgbImage};
/// use migong::{Grid, Pos, shortest_path};
/// use migong_render::{Overlay, Scene};
///
/// let picture = RgbImage::from_pixel(40, 30, Rgb([255, 255, 240]));
/// let grid = Grid::new(30, 40)?;
/// let path = shortest_path(&grid, Pos::new(5, 5), Pos::new(25, 35))?.expect("nothing blocks it");
/// let mut png = Vec::new();
/// Overlay::new(&picture).write_png(&Scene::new(&grid).path(&path), &mut png)?;
/// assert_eq!(image::load_from_memory(&png)?.width(), 600);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Overlay<'a> {
    picture: &'a RgbImage,
    axes: Axes,
    centred: bool,
    doubtful: Option<(&'a Grid, &'a Path)>,
}

impl<'a> Overlay<'a> {
    /// Draws on `picture`.
    pub fn new(picture: &'a RgbImage) -> Self {
        Self { picture, axes: Axes::default(), centred: true, doubtful: None }
    }

    /// Whether the route runs down the middle of the corridors, as it does by default, or through
    /// the path's own cells. A shortest path hugs the walls, and would hide thin ones.
    pub fn centred(self, centred: bool) -> Self {
        Self { centred, ..self }
    }

    /// Counts the ruler and the candidates from 1.
    pub fn one_based(self, one_based: bool) -> Self {
        Self { axes: Axes { base: one_based.into(), ..self.axes }, ..self }
    }

    /// Writes positions with the column first.
    pub fn xy(self, xy: bool) -> Self {
        Self { axes: Axes { xy, ..self.axes }, ..self }
    }

    /// Adds a `route` through `grid` that can't be trusted to the picture of the candidates. It is
    /// dashed, under a heading that says so.
    pub fn doubtful_route(self, grid: &'a Grid, route: &'a Path) -> Self {
        Self { doubtful: Some((grid, route)), ..self }
    }

    /// Writes a PNG with the scene's route, ends and blockage.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_png(&self, scene: &Scene, out: impl Write) -> io::Result<()> {
        png::write(&self.figure(scene), out)
    }

    /// Writes the picture of [`Overlay::write_png`] as an SVG.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, scene: &Scene, out: impl Write) -> io::Result<()> {
        svg::write(&self.figure(scene), out)
    }

    /// Writes a PNG with a ruler and the position of each candidate, to choose the ends from.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_candidates_png(&self, candidates: &[Pos], out: impl Write) -> io::Result<()> {
        png::write(&self.ruled(candidates), out)
    }

    /// Writes the picture of [`Overlay::write_candidates_png`] as an SVG.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_candidates_svg(&self, candidates: &[Pos], out: impl Write) -> io::Result<()> {
        svg::write(&self.ruled(candidates), out)
    }

    /// Writes a PNG of the walls as they were understood, with a ruler. The open cells of `grid`
    /// are light and all others dark, and the picture shows faintly through both.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_walls(&self, grid: &Grid, out: impl Write) -> io::Result<()> {
        let picture = &RgbImage::from_fn(self.picture.width(), self.picture.height(), |x, y| {
            let understood =
                if grid.is_open(Pos::new(y as usize, x as usize)) { FLOOR } else { WALL };
            Rgb(colour::mix(understood, self.picture[(x, y)].0, 0.25))
        });
        Overlay { picture, ..*self }.write_candidates_png(&[], out)
    }

    /// The enlarged picture, its scale, and the width there of a corridor of so many cells.
    fn backdrop(&self, corridor: usize) -> (Figure<'a>, usize, f64) {
        let side = self.picture.width().max(self.picture.height()).max(1) as usize;
        // A lettered mark that fits the corridor needs no outline, which would cover walls.
        let may_fit = self.centred && corridor as f64 * SMALL >= side as f64;
        let narrowest = if may_fit { LEGIBLE as usize } else { NARROWEST_CORRIDOR };
        let wanted = SMALLEST_SIDE.div_ceil(side).max(narrowest.div_ceil(corridor));
        let scale = wanted.min(LARGEST_SIDE / side).max(1);
        let figure = Figure::new(Backdrop::Picture(self.picture, scale));
        let widest = (figure.backdrop.span() / 20.0).max(scale as f64);
        (figure, scale, ((corridor * scale) as f64).min(widest))
    }

    fn figure(&self, scene: &Scene) -> Figure<'a> {
        let path = scene.drawn_path().filter(|_| self.centred);
        let line = path.map(|path| CentreLine::new(scene.grid, path, true));
        let (mut figure, scale, corridor) =
            self.backdrop(line.as_ref().map_or(2, |it| it.corridor));
        let (size, span) = (figure.backdrop.size(), figure.backdrop.span());
        let points = line.as_ref().map(|line| line.scaled(scale));
        let centre = |cell| match path.zip(points.as_ref()) {
            Some((path, points)) if cell == path.start() => points[0],
            Some((path, points)) if cell == path.goal() => points[points.len() - 1],
            // An opening is often on the picture's edge, which would cut its mark in half.
            _ => middle_of(cell).scaled(scale).inset([corridor / 2.0; 2], size),
        };
        let mut marker = Marker { centre, corridor, span };
        figure.shapes = match (&points, scene.bends()) {
            (Some(points), _) => marker.bold_route(points.clone(), false),
            (None, Some(bends)) => marker.route(middles(&bends, scale)),
            (None, None) => marker.hops(scene.hops()),
        };
        if let Some(line) = &line {
            let least = marker.outline_radius().max(0.7 * corridor);
            marker.corridor = corridor.min(least.max((line.at_ends * scale) as f64));
        }
        figure.shapes.extend(marker.marks(scene, Some(size)));
        figure
    }

    fn ruled(&self, candidates: &[Pos]) -> Figure<'a> {
        let line = self.doubtful.map(|(grid, route)| CentreLine::new(grid, route, true));
        let (mut figure, scale, corridor) =
            self.backdrop(line.as_ref().map_or(LEGIBLE as usize, |line| line.corridor));
        self.axes.add_ruler(&mut figure, scale);
        if let Some(line) = line {
            let marker = Marker { centre: middle_of, corridor, span: figure.backdrop.span() };
            figure.shapes.extend(marker.bold_route(line.scaled(scale), true));
            add_warning(&mut figure);
        }
        let (text, points) = (ruler::text_height(&figure), middles(candidates, scale));
        let labelled = if candidates.len() <= MOST_LABELS { candidates } else { &[] };
        let names = Vec::from_iter(labelled.iter().map(|&cell| self.position(cell)));
        let widths = Vec::from_iter(names.iter().map(|name| text_width(name, text) + text / 2.0));
        let dashes = figure.shapes.iter().flat_map(|shape| match shape {
            Shape::Line(line) if line.colour == ROUTE => &line.points[..],
            _ => &[],
        });
        let avoided = Vec::from_iter(points.iter().chain(dashes).copied());
        let places = labels::place(&avoided, &widths, text, figure.backdrop.size());
        for (&point, &place) in points.iter().zip(&places) {
            let leader =
                place.map(|at| [point.towards(at, text / 2.0 / point.distance_to(at)), at]);
            figure.shapes.extend(leader.map(|ends| Shape::line(ends, text / 10.0, ROUTE)));
        }
        for &point in &points {
            let ring = polygon(point, text / 2.0, 24, 0.0);
            figure.shapes.push(Shape::line(ring.clone(), text / 3.5, FLOOR));
            figure.shapes.push(Shape::line(ring, text / 6.0, ROUTE));
        }
        for ((name, wide), place) in names.into_iter().zip(widths).zip(places) {
            let Some(at) = place else { continue };
            figure.shapes.push(Shape::block(at, wide, text, ROUTE));
            figure.shapes.push(Shape::label(at, name, text, FLOOR));
        }
        figure
    }

    fn position(&self, cell: Pos) -> String {
        let (row, col) = (cell.row + self.axes.base, cell.col + self.axes.base);
        if self.axes.xy { format!("{col},{row}") } else { format!("{row},{col}") }
    }
}

/// Heads the figure with a band that says that its route is doubtful.
fn add_warning(figure: &mut Figure) {
    const WARNING: &str = " ??? DOUBTFUL: a guess, not a solution ??? ";
    let (width, Margins { left, top, .. }) = (figure.size().0 as f64, figure.margins);
    let text = (width / text_width(WARNING, 1.0)).min(2.0 * ruler::text_height(figure));
    let at = Point::new(width / 2.0 - left as f64, -(top as f64) - 0.75 * text);
    figure.margins.top += (1.5 * text) as usize;
    figure.shapes.push(Shape::block(at, width, 1.5 * text, ROUTE));
    figure.shapes.push(Shape::label(at, WARNING, text, FLOOR));
}

fn middles(cells: &[Pos], scale: usize) -> Vec<Point> {
    cells.iter().map(|&cell| middle_of(cell).scaled(scale)).collect()
}

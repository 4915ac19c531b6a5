//! A maze drawn from its grid.

use std::io::{self, Write};

use migong::Pos;

use super::colour::{self, COSTLIEST, FAINT, FLOOR};
use super::figure::{Backdrop, Figure, Margins, Shape};
use super::marks::Marker;
use super::point::{Point, Size};
use super::tiles::Tiles;
use super::{png, svg};
use crate::Scene;
use crate::terrain::Terrain;

/// Draws `scene` as a PNG, a band of rows at a time.
///
/// Cells are 64 pixels wide in a small maze, and one pixel wide beyond 2,100 cells a side.
///
/// ```
/// use migong::{Grid, Pos, shortest_path};
/// use migong_render::{Scene, write_png};
///
/// let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#')?;
/// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(1, 2))?.expect("there is a way");
/// let mut png = Vec::new();
/// write_png(&Scene::new(&grid).path(&path), &mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `out` fails.
pub fn write_png(scene: &Scene, out: impl Write) -> io::Result<()> {
    png::write(&figure(scene)?, out)
}

/// Draws the picture of [`write_png`] as an SVG.
///
/// # Errors
///
/// If `out` fails.
pub fn write_svg(scene: &Scene, out: impl Write) -> io::Result<()> {
    svg::write(&figure(scene)?, out)
}

fn figure<'a>(scene: &Scene<'a>) -> io::Result<Figure<'a>> {
    let (grid, plan) = (scene.grid, scene.floor_plan());
    let mut tiles = Tiles::of(scene)?;
    if grid.has_costs() {
        let terrain = Terrain::of(grid);
        let shade =
            move |cell| colour::mix(FLOOR, COSTLIEST, terrain.roughness(grid.real_cost(cell)));
        tiles = tiles.shaded(shade);
    }
    let spacing = tiles.spacing;
    let mut figure = marked(tiles, scene);
    let is_plain = !grid.has_costs() && plan.levels() == 1 && scene.marks().next().is_none();
    if spacing.cell <= 3 && is_plain {
        figure.palette = Some(&colour::PLAIN);
    } else if !grid.has_thin_walls() {
        let size = (grid.cols() * spacing.cell, plan.rows() * spacing.cell);
        let lefts = (0..plan.levels()).map(|level| level * (size.0 + spacing.cell));
        figure.shapes.splice(..0, lefts.flat_map(|left| cell_lines(spacing.cell, left, size)));
    }
    Ok(figure)
}

/// Faint lines round a level, which may have no outer wall, and between cells large enough to count.
fn cell_lines(cell: usize, left: usize, (width, height): Size) -> impl Iterator<Item = Shape> {
    const COUNTABLE: usize = 24;
    let places = move |side: usize| {
        (0..=side).step_by(if cell >= COUNTABLE { cell } else { side }).map(|at| at as f64 - 0.5)
    };
    let at = move |x: f64, y: f64| Point::new(left as f64 + x, y);
    let across = places(height).map(move |y| [at(0.0, y), at(width as f64, y)]);
    let down = places(width).map(move |x| [at(x, 0.0), at(x, height as f64)]);
    across.chain(down).map(|ends| Shape::tint(ends, 1.0, FAINT))
}

/// The tiles with the scene's path and marks on them.
pub(super) fn marked<'a>(tiles: Tiles<'a>, scene: &Scene) -> Figure<'a> {
    let (spacing, plan) = (tiles.spacing, scene.floor_plan());
    let mut figure = Figure::new(Backdrop::Tiles(tiles));
    let centre = |cell| spacing.centre(plan.spot(cell));
    let marker = Marker { centre, corridor: spacing.cell as f64, span: figure.backdrop.span() };
    // The room between levels is greyed, or it would pass for floor.
    let height = figure.backdrop.size().1 as f64;
    for level in 1..plan.levels() {
        let x = spacing.centre(Pos::new(0, level * (scene.grid.cols() + 1) - 1)).x;
        let middle = Point::new(x, height / 2.0);
        figure.shapes.push(Shape::block(middle, spacing.cell as f64, height, FAINT));
    }
    if let Some(bends) = scene.bends() {
        figure.shapes.extend(marker.route(bends.into_iter().map(centre).collect()));
    }
    figure.shapes.extend(marker.hops(scene.hops()));
    figure.shapes.extend(marker.marks(scene, None));
    figure.shapes.extend(marker.fixtures(scene));
    Figure { margins: Margins::even(marker.margin()), ..figure }
}

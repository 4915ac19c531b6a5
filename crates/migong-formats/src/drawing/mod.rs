//! Mazes with walls between their cells: text drawings, and micromouse files.
//!
//! `diagram` lays a drawing's lines out as glyphs, `locate` or `underscore` finds the lines that are the
//! maze, and `lattice` finds its posts. Then `walls` and `contents` read what lies between them,
//! and `beside` the labels around them. Whatever does not fit the lattice is an error, so that damage is not read as a gap.

mod beside;
mod code;
mod contents;
mod diagram;
mod glyph;
mod kept;
mod lattice;
mod line;
mod locate;
mod marks;
mod micromouse;
mod redraw;
mod spreadsheet;
mod underscore;
mod walls;
mod words;

pub(crate) use kept::Drawing;
pub(crate) use micromouse::{read_maz, read_num};
pub(crate) use spreadsheet::joined_fields;

use migong_words::catalogue::drawings as say;

use crate::{Error, Format, Maze};
use diagram::Diagram;
use glyph::{Alphabet, Glyph};
use lattice::{Lattice, Style};

/// Reads `text` as a drawing, or gives `None` if it is something else.
pub(crate) fn read_drawing(text: &str) -> Result<Option<Maze>, Error> {
    let Some(part) = diagram::part_near_bars(text) else { return Ok(None) };
    let posts = Alphabet::of_posts(part);
    if let Some(diagram) = locate::find(Diagram::new(text, part, &posts))?
        && let Some(lattice) = Lattice::find(&diagram)?
        && contents::has_floor(&diagram, &lattice)
    {
        return read_maze(&diagram, lattice).map(Some);
    }
    let underscores = Alphabet::of_underscores();
    let found = underscore::find(Diagram::new(text, part, &underscores))?;
    found.map(|(diagram, lattice)| read_maze(&diagram, lattice)).transpose()
}

fn read_maze(diagram: &Diagram, lattice: Lattice) -> Result<Maze, Error> {
    let mut grid = walls::read(diagram, &lattice)?;
    let marks = contents::read(diagram, &lattice, &mut grid)?;
    let (y, x) = (lattice.ys[0], lattice.xs[0]);
    let micromouse =
        diagram.glyph(y, x) == Glyph::Post && diagram.symbol(y, x).eq_ignore_ascii_case(&'o');
    let description = match lattice.style {
        _ if micromouse => say::micromouse_drawing(),
        Style::Posts => say::post_drawing(),
        Style::Boxes => say::box_drawing(),
        Style::Underscores => say::underscore_drawing(),
    };
    let mut maze = Maze::new(grid, Format::Drawing, description);
    maze.micromouse = micromouse;
    marks.apply(&mut maze);
    maze.drawing = Some(Drawing::new(diagram, lattice));
    Ok(maze)
}

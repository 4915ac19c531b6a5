//! Mazes with walls between their cells: text drawings, and micromouse files.
//!
//! `sheet` lays a drawing's lines out as glyphs, `locate` or `underscore` finds the lines that are the
//! maze, and `lattice` finds its posts. Then `walls` and `contents` read what lies between them,
//! and `beside` the labels around them. Whatever does not fit the lattice is an error, so that damage is not read as a gap.

mod beside;
mod code;
mod contents;
mod glyph;
mod kept;
mod lattice;
mod line;
mod locate;
mod marks;
mod micromouse;
mod redraw;
mod sheet;
mod spreadsheet;
mod underscore;
mod walls;
mod words;

pub(crate) use kept::Drawing;
pub(crate) use micromouse::{read_maz, read_num};
pub(crate) use spreadsheet::joined_fields;

use migong_words::catalogue::drawings as say;

use crate::{Error, Format, Maze};
use glyph::{Alphabet, Glyph};
use lattice::{Lattice, Style};
use sheet::Sheet;

/// Reads `text` as a drawing, or gives `None` if it is something else.
pub(crate) fn read_drawing(text: &str) -> Result<Option<Maze>, Error> {
    let Some(part) = sheet::part_near_bars(text) else { return Ok(None) };
    let posts = Alphabet::of_posts(part);
    if let Some(sheet) = locate::find(Sheet::new(text, part, &posts))?
        && let Some(lattice) = Lattice::find(&sheet)?
        && contents::has_floor(&sheet, &lattice)
    {
        return read_maze(&sheet, lattice).map(Some);
    }
    let underscores = Alphabet::of_underscores();
    let found = underscore::find(Sheet::new(text, part, &underscores))?;
    found.map(|(sheet, lattice)| read_maze(&sheet, lattice)).transpose()
}

fn read_maze(sheet: &Sheet, lattice: Lattice) -> Result<Maze, Error> {
    let mut grid = walls::read(sheet, &lattice)?;
    let marks = contents::read(sheet, &lattice, &mut grid)?;
    let (y, x) = (lattice.ys[0], lattice.xs[0]);
    let micromouse =
        sheet.glyph(y, x) == Glyph::Post && sheet.symbol(y, x).eq_ignore_ascii_case(&'o');
    let description = match lattice.style {
        _ if micromouse => say::micromouse_drawing(),
        Style::Posts => say::post_drawing(),
        Style::Boxes => say::box_drawing(),
        Style::Underscores => say::underscore_drawing(),
    };
    let mut maze = Maze::new(grid, Format::Drawing, description);
    maze.micromouse = micromouse;
    marks.apply(&mut maze);
    maze.drawing = Some(Drawing::new(sheet, lattice));
    Ok(maze)
}

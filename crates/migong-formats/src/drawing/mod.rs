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

pub(crate) use micromouse::{read_maz, read_num};
pub(crate) use redraw::Drawing;
pub(crate) use spreadsheet::joined_fields;

use migong_words::catalogue::drawings as say;

use crate::{Error, Format, Maze};
use diagram::Diagram;
use glyph::{Alphabet, Glyph};
use lattice::{Lattice, Style};

/// Reads `text` as a drawing, or if `each` is asked for, as several. Gives `None` if it is something else.
pub(crate) fn read_drawings(text: &str, each: bool) -> Result<Option<Maze>, Error> {
    let Some(part) = diagram::part_near_bars(text) else { return Ok(None) };
    let (mut mazes, parts) = (Vec::new(), if each { parts(text, part) } else { vec![part] });
    for part in parts {
        let Some(maze) = read_drawing(text, part)? else { return Ok(None) };
        mazes.push(maze);
    }
    let first = mazes.remove(0);
    Ok(Some(Maze { following: mazes, ..first }))
}

/// Cuts `part` between each two drawings.
fn parts<'a>(text: &'a str, part: &'a str) -> Vec<&'a str> {
    let (posts, underscores) = (Alphabet::of_posts(part), Alphabet::of_underscores());
    let mut diagram = Diagram::new(text, part, &posts);
    let mut drawings = locate::drawings(&diagram.lines);
    if drawings.len() < 2 {
        diagram = Diagram::new(text, part, &underscores);
        drawings = underscore::drawings(&diagram.lines).collect();
    }
    // A label below a drawing is its own, up to the first blank line.
    let cuts = drawings.windows(2).map(|pair| {
        let between = &diagram.lines[pair[0].1 + 1..=pair[1].0];
        let first = between.iter().find(|line| line.blank_above.is_some()).unwrap_or(&between[0]);
        first.source_of(0, false).as_ptr().addr() - part.as_ptr().addr()
    });
    let cuts = Vec::from_iter([0].into_iter().chain(cuts).chain([part.len()]));
    cuts.windows(2).map(|cut| &part[cut[0]..cut[1]]).collect()
}

fn read_drawing(text: &str, part: &str) -> Result<Option<Maze>, Error> {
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
    maze.drawing = Some(Drawing::new(diagram, lattice).into());
    Ok(maze)
}

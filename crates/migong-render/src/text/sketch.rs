//! A scene drawn in characters.

use std::io::{self, Write};

use anstyle::Style;
use migong::Pos;

use super::marks::{self, Blocks, FLOOR};
use super::palette::{self, Pen};
use super::table::lay_out;
use crate::Scene;

/// A [`Scene`] drawn in characters, plain or in colour.
///
/// `#` is a wall, `S` a start and `G` a goal, and arrows follow the path. A digit is a cell's cost,
/// and `~` a cost that is no digit. Without a path, `N` is the reachable cell nearest the goal and
/// `X` a wall to remove.
///
/// Under rules, keys, doors and portals keep their symbols, `⇒` is a one-way cell and `X` a broken
/// wall. The route leaves `+` for the next level and `-` for the one before, and a knight's jumps
/// are numbered by their last digit.
///
/// ```
/// use migong::{Grid, Pos, shortest_path};
/// use migong_render::{Scene, Sketch};
///
/// let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#')?;
/// let (start, goal) = ([Pos::new(0, 0)], [Pos::new(1, 2)]);
/// let path = shortest_path(&grid, start[0], goal[0])?.expect("there is a way");
///
/// let mut text = Vec::new();
/// Sketch::new(Scene::new(&grid).ends(&start, &goal).path(&path)).write(&mut text)?;
/// assert_eq!(text, b"S v #\n# > G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Sketch<'a> {
    scene: Scene<'a>,
    colour: bool,
    compact: bool,
}

impl<'a> Sketch<'a> {
    /// A plain sketch, two columns a cell so that it looks square.
    pub fn new(scene: Scene<'a>) -> Self {
        Self { scene, colour: false, compact: false }
    }

    /// Colours the sketch with ANSI escape sequences.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Uses one column a cell and, in colour, half a line.
    pub fn compact(self, compact: bool) -> Self {
        Self { compact, ..self }
    }

    /// The number of lines that the sketch takes.
    pub fn height(&self) -> usize {
        let (rows, _) = marks::size(&self.scene);
        if self.colour && self.compact { rows.div_ceil(2) } else { rows }
    }

    /// The number of columns that the sketch takes.
    pub fn width(&self) -> usize {
        let (_, cols) = marks::size(&self.scene);
        if self.compact { cols } else { 2 * cols - usize::from(!self.colour) }
    }

    /// Writes the sketch. Give it a buffered writer.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let blocks = Blocks::new(&self.scene).map_err(io::Error::other)?;
        // A post drawing has no room to mark a wall.
        let has_posts = self.scene.grid.has_thin_walls() && self.scene.breaches().next().is_none();
        match (self.colour, self.compact) {
            (true, true) => write_half_blocks(&blocks, Pen::new(out)),
            (true, false) => write_squares(&blocks, Pen::new(out)),
            (false, false) if has_posts => write_posts(&blocks, out),
            (false, compact) => write_symbols(&blocks, compact, out),
        }
    }
}

/// Writes a maze's own drawing in colour: whatever `marked` has in place of `bare` stands out.
///
/// # Errors
///
/// Those of `out`.
pub fn highlight_marks(bare: &str, marked: &str, out: impl Write) -> io::Result<()> {
    let (mut pen, mut bare_lines) = (Pen::new(out), bare.lines());
    for line in marked.lines() {
        let mut before = bare_lines.next().unwrap_or_default().chars();
        for symbol in line.chars() {
            let is_new = before.next() != Some(symbol) && symbol != ' ';
            let style = match u8::try_from(symbol) {
                Ok(end @ (marks::START | marks::GOAL)) => palette::style(end),
                Ok(mark @ (marks::NEAREST | marks::TO_REMOVE)) if is_new => palette::style(mark),
                _ if is_new => palette::style(b'>'),
                _ => Style::new(),
            };
            pen.put(style, symbol.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
        pen.end_line()?;
    }
    Ok(())
}

fn write_posts(blocks: &Blocks, mut out: impl Write) -> io::Result<()> {
    lay_out(&blocks.walls, 1, &mut out, |spot, out| {
        let (block, mut text) = (blocks.walls.block_of(spot), Vec::new());
        match blocks.symbol(block) {
            FLOOR => text.push(b' '),
            symbol => blocks.spell(block, symbol, &mut text),
        }
        out.write_all(&text)
    })
}

fn write_symbols(blocks: &Blocks, compact: bool, mut out: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for row in 0..blocks.rows {
        line.clear();
        for (block, symbol) in blocks.row(row) {
            line.extend((!compact && block.col > 0).then_some(b' '));
            blocks.spell(block, symbol, &mut line);
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn write_squares(blocks: &Blocks, mut pen: Pen<impl Write>) -> io::Result<()> {
    for row in 0..blocks.rows {
        for (block, symbol) in blocks.row(row) {
            let mut text = Vec::new();
            blocks.spell(block, symbol, &mut text);
            text.push(b' ');
            pen.put(palette::style(symbol), &text)?;
        }
        pen.end_line()?;
    }
    Ok(())
}

fn write_half_blocks(blocks: &Blocks, mut pen: Pen<impl Write>) -> io::Result<()> {
    for row in (0..blocks.rows).step_by(2) {
        for (Pos { col, .. }, upper) in blocks.row(row) {
            let lower = (row + 1 < blocks.rows).then(|| blocks.symbol(Pos::new(row + 1, col)));
            let style = Style::new().fg_color(Some(palette::fill(upper)));
            pen.put(style.bg_color(lower.map(palette::fill)), "▀".as_bytes())?;
        }
        pen.end_line()?;
    }
    Ok(())
}

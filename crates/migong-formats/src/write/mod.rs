//! Writing a maze in another format.
//!
//! Every writer takes the maze a row of bits at a time, so a generated maze need not be held.

mod array;
mod bitmap;
mod format;
mod marks;
mod posts;
mod table;
mod thin_walls;

use std::fmt;
use std::io::{self, Write};

use migong::{Diagonals, Direction, GeneratedRows, Grid, Pos};
use migong_words::catalogue::writing as say;
use migong_words::{Message, Setting};

pub use format::OutputFormat;

use crate::{Error, ErrorKind, Format, Maze};
use marks::Marks;

/// A maze that is ready to be written, and what the user should know of the result.
///
/// Reading the result gives the same walls and costs. Its ends are marked only where they would not
/// be found anyway, so that a plain 0/1 grid stays plain.
///
/// ```
/// use migong_formats::{Conversion, OutputFormat, ReadOptions, read};
///
/// let maze = read("..#\n#..\n".as_bytes(), &ReadOptions::new())?;
/// let mut csv = Vec::new();
/// Conversion::new(&maze, &[], &[], OutputFormat::Csv)?.write(&mut csv)?;
/// assert_eq!(csv, b"0,0,1\n1,0,0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Conversion<'a> {
    format: OutputFormat,
    blocks: Blocks<'a>,
    /// The grid, if its costs are to be written.
    costs: Option<&'a Grid>,
    marks: Marks,
    notes: Vec<Message>,
}

/// Rows of bits, 1 for open, in words like those of [`Grid::row_bits`].
struct Blocks<'a> {
    rows: usize,
    cols: usize,
    /// Whether these are the cells, walls and posts of a maze with thin walls.
    is_lattice: bool,
    lines: Box<dyn Iterator<Item = Vec<u64>> + Send + Sync + 'a>,
}

fn is_open(line: &[u64], col: usize) -> bool {
    line[col / 64] >> (col % 64) & 1 == 1
}

impl<'a> Conversion<'a> {
    /// Prepares to write `maze` with these ends. Either list may be empty, if it is not known.
    ///
    /// # Errors
    ///
    /// If `format` would lose part of the maze, or an end is not an open cell.
    pub fn new(
        maze: &'a Maze,
        starts: &[Pos],
        goals: &[Pos],
        format: OutputFormat,
    ) -> Result<Self, Error> {
        let grid = maze.grid();
        if let Some(end) = starts.iter().chain(goals).find(|&&end| !grid.is_open(end)) {
            return Err(Error::new(ErrorKind::Ends, say::written_end_not_open(end.to_string())));
        }
        let costs = grid.has_costs().then_some(grid);
        if costs.is_some() && (!format.holds_costs() || grid.has_thin_walls()) {
            return Err(Error::new(
                ErrorKind::Unsupported,
                say::costs_would_be_lost(format.phrase()),
            )
            .with_fix(say::write_a_format_with_costs()));
        }
        if grid.has_real_costs() && grid.cells().any(|cell| grid.real_cost(cell) == 0.0) {
            return Err(Error::new(ErrorKind::Unsupported, say::free_cells_would_be_walls()));
        }
        if format == OutputFormat::Drawing && grid.has_thin_walls() && !has_upright_wall(grid) {
            return Err(Error::new(ErrorKind::Unsupported, say::drawing_needs_upright_wall())
                .with_fix(say::write_characters_instead()));
        }
        let blocks = Maze::from(grid.to_blocks());
        let marks = Marks::choose(maze, &blocks, (starts, goals), format);
        let blocks = blocks.into_grid();
        let (rows, cols) = (blocks.rows(), blocks.cols());
        let lines = Box::new((0..rows).map(move |row| blocks.row_bits(row).collect()));
        let blocks = Blocks { rows, cols, is_lattice: grid.has_thin_walls(), lines };

        let mut conversion =
            Self { costs, ..Self::of_blocks(blocks, maze.default_diagonals(), format)? };
        conversion.notes.extend(costs.map(|_| match format {
            OutputFormat::Npy => say::npy_of_costs(),
            _ => say::written_as_costs(),
        }));
        conversion.notes.extend((maze.format() == Format::Ros).then(say::frame_not_written));
        conversion.notes.extend(maze.water.as_ref().map(|_| say::water_not_written()));
        match marks {
            Ok(marks) => conversion.marks = marks,
            Err(note) => conversion.notes.push(note),
        }
        Ok(conversion)
    }

    /// Prepares to write a new maze as its rows arrive. Its ends need no marks.
    ///
    /// # Errors
    ///
    /// If it would be over [`Grid::MAX_CELLS`] as a drawing.
    pub fn of_generated(lines: GeneratedRows, format: OutputFormat) -> Result<Self, Error> {
        let ((rows, cols), is_lattice) = (lines.size(), lines.has_thin_walls());
        let blocks = Blocks { rows, cols, is_lattice, lines: Box::new(lines) };
        Self::of_blocks(blocks, Diagonals::None, format)
    }

    fn of_blocks(
        blocks: Blocks<'a>,
        diagonals: Diagonals,
        format: OutputFormat,
    ) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let Blocks { rows, cols, .. } = blocks;
        match (blocks.is_lattice, format == OutputFormat::Drawing) {
            (true, false) => notes.push(say::thin_walls_become_cells(rows, cols)),
            (false, true) => {
                Grid::check_size(2 * rows + 1, 2 * cols + 1)?;
                notes.push(say::walls_become_solid_cells());
            }
            _ => {}
        }
        let implied = |rule| say::diagonals_no_longer_implied(Setting::to("diagonals", rule));
        notes.extend(match (diagonals, format) {
            (Diagonals::None, OutputFormat::MovingAi) => Some(say::diagonals_become_implied()),
            (Diagonals::None, _) | (Diagonals::Clear, OutputFormat::MovingAi) => None,
            (_, OutputFormat::Drawing) => Some(say::diagonals_not_written()),
            _ => Some(implied("clear")),
        });
        if matches!(format, OutputFormat::Png | OutputFormat::Pbm) {
            notes.push(say::written_as_pixels());
        }
        Ok(Self { format, blocks, costs: None, marks: Marks::default(), notes })
    }

    /// How the result differs in meaning from the maze, and how to read it, a sentence each.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// The number of times that [`Conversion::write_watched`] will report a row.
    pub fn rows(&self) -> usize {
        self.blocks.rows
    }

    /// Writes the maze. `out` should be buffered.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(self, out: impl Write) -> io::Result<()> {
        self.write_watched(out, || {})
    }

    /// Writes the maze, and calls `on_row` as each row is taken.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_watched(self, mut out: impl Write, mut on_row: impl FnMut()) -> io::Result<()> {
        let Self { format, blocks: Blocks { rows, cols, is_lattice, lines }, costs, marks, .. } =
            self;
        let rows = Rows { rows, cols, lines: &mut lines.inspect(|_| on_row()), marks: &marks };
        match format {
            OutputFormat::Png => bitmap::write_png(rows, &mut out),
            OutputFormat::Npy => array::write(rows, costs, &mut out),
            OutputFormat::Pbm => bitmap::write_pbm(rows, &mut out),
            OutputFormat::Drawing if is_lattice => posts::write_lattice(rows, &mut out),
            OutputFormat::Drawing => posts::write_blocks(rows, &mut out),
            _ => table::write(format, rows, costs, &mut out),
        }?;
        out.flush()
    }
}

impl fmt::Debug for Conversion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = f.debug_struct("Conversion");
        shown.field("format", &self.format).field("notes", &self.notes()).finish_non_exhaustive()
    }
}

/// What a writer is given.
struct Rows<'a> {
    rows: usize,
    cols: usize,
    lines: &'a mut dyn Iterator<Item = Vec<u64>>,
    marks: &'a Marks,
}

fn has_upright_wall(grid: &Grid) -> bool {
    let sides = [Direction::Left, Direction::Right];
    grid.cells().any(|cell| sides.iter().any(|&side| grid.has_wall_beside(cell, side)))
}

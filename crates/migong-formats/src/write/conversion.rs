//! Decides whether a format can hold a maze, and what the user should know of the result.

use std::fmt;
use std::io::{self, Write};

use migong::{Diagonals, Direction, GeneratedRows, Grid, Pos};
use migong_words::catalogue::{common, saving, writing as say};
use migong_words::{Message, Setting};

use super::marks::Marker;
use super::source::{Lines, Source};
use super::{OutputFormat, binary, posts, rules, table};
use crate::{Document, Error, ErrorKind, Maze};

/// A maze that is ready to be written, and what the user should know of the result.
///
/// Reading the result gives the same walls, costs, levels and special cells. Its ends are marked only
/// where they would not be found anyway, so that a plain 0/1 grid stays plain.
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
    contents: Contents<'a>,
    notes: Vec<Message>,
}

enum Contents<'a> {
    Streamed(Source<'a>, Box<dyn Iterator<Item = Vec<u64>> + Send + Sync + 'a>),
    Document(Box<Document>),
    /// A file that was written in order to be checked.
    Checked(Vec<u8>),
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
        Self::beside(maze, [starts, goals], &[], format)
    }

    /// As [`Conversion::new`], where rules have `taken` some symbols that the maze may not hold. No
    /// end is marked with one of those.
    #[doc(hidden)]
    pub fn beside(
        maze: &'a Maze,
        [starts, goals]: [&[Pos]; 2],
        taken: &[char],
        format: OutputFormat,
    ) -> Result<Self, Error> {
        let grid = maze.grid();
        if let Some(end) = starts.iter().chain(goals).find(|&&end| !grid.is_open(end)) {
            return Err(Error::new(ErrorKind::Ends, say::written_end_not_open(end.to_string())));
        }
        if format == OutputFormat::Migong {
            return Ok(Document::new(maze, starts, goals).into());
        }
        check_room(maze, format)?;
        let blocks = Maze::from(grid.to_blocks());
        let marker = Marker { maze, blocks: &blocks, taken, format };
        let (marks, unmarked) = marker.choose(starts, goals);
        let blocks = blocks.into_grid();
        let (rows, cols) = (blocks.rows(), blocks.cols());
        let water = maze.water.iter().flat_map(|it| it.cells().filter(|&cell| it.is_open(cell)));
        let symbols = water.map(|cell| (cell, 'W')).chain(maze.special_cells.clone()).collect();
        let (levels, is_lattice) = (maze.levels(), grid.has_thin_walls());
        let costs = grid.has_costs().then_some(grid);
        let source = Source { format, rows, cols, levels, is_lattice, costs, marks, symbols };
        let mut lines = Box::new((0..rows).map(move |row| blocks.row_bits(row).collect()));
        let mut notes = notes_on(&source, maze.default_diagonals())?;
        notes.extend(maze.frame().map(|_| say::frame_not_written()).into_iter().chain(unmarked));
        if !maze.has_rules() {
            return Ok(Self { contents: Contents::Streamed(source, lines), notes });
        }
        let mut file = Vec::new();
        stream(&source, &mut lines, &mut file)?;
        match rules::are_kept(maze, &file, format, source.marks.len()) {
            true => Ok(Self { contents: Contents::Checked(file), notes }),
            false => Err(rules::refusal(format)),
        }
    }

    /// Prepares to write a new maze as its rows arrive. Its ends need no marks.
    ///
    /// # Errors
    ///
    /// If it would be over [`Grid::MAX_CELLS`] as a drawing.
    pub fn of_generated(lines: GeneratedRows, format: OutputFormat) -> Result<Self, Error> {
        let ((rows, cols), is_lattice) = (lines.size(), lines.has_thin_walls());
        if format == OutputFormat::Migong {
            let mut blocks = Grid::solid(rows, cols)?;
            lines.enumerate().for_each(|(row, line)| blocks.set_row_bits(row, line));
            let maze = Maze::from(blocks);
            let maze = if is_lattice { maze.into_thin_walls()? } else { maze };
            let ends = maze.ends(&Default::default())?;
            return Ok(Document::new(&maze, ends.starts(), ends.goals()).into());
        }
        let (costs, marks, symbols) = Default::default();
        let source = Source { format, rows, cols, levels: 1, is_lattice, costs, marks, symbols };
        let notes = notes_on(&source, Diagonals::None)?;
        Ok(Self { contents: Contents::Streamed(source, Box::new(lines)), notes })
    }

    /// Adds to the notes.
    #[doc(hidden)]
    #[must_use]
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = Message>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// How the result differs in meaning from the maze, and how to read it, a sentence each.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// The number of times that [`Conversion::write_watched`] will report a row.
    pub fn rows(&self) -> usize {
        if let Contents::Streamed(source, _) = &self.contents { source.rows } else { 0 }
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
        match self.contents {
            Contents::Streamed(source, lines) => {
                stream(&source, &mut lines.inspect(|_| on_row()), &mut out)
            }
            Contents::Document(document) => document.write(&mut out),
            Contents::Checked(file) => out.write_all(&file),
        }?;
        out.flush()
    }
}

impl From<Document> for Conversion<'_> {
    fn from(document: Document) -> Self {
        Self { contents: Contents::Document(document.into()), notes: Vec::new() }
    }
}

impl fmt::Debug for Conversion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Conversion").field("notes", &self.notes).finish_non_exhaustive()
    }
}

fn stream(source: &Source, lines: Lines, mut out: &mut dyn Write) -> io::Result<()> {
    match source.format {
        OutputFormat::Png => binary::write_png(source, lines, out),
        OutputFormat::Npy => binary::write_npy(source, lines, out),
        OutputFormat::Pbm => binary::write_pbm(source, lines, out),
        OutputFormat::Drawing if source.is_lattice => posts::write_lattice(source, lines, &mut out),
        OutputFormat::Drawing => posts::write_blocks(source, lines, &mut out),
        _ => table::write(source, lines, out),
    }
}

/// Refuses a format that has no way to write some part of `maze`.
fn check_room(maze: &Maze, format: OutputFormat) -> Result<(), Error> {
    let (grid, phrase) = (maze.grid(), format.phrase());
    let or_document = |fix| common::semicolon(fix, saving::save_as_document());
    let (loss, fix) = if maze.has_rules() && !rules::have_room(maze, format) {
        return Err(rules::refusal(format));
    } else if grid.has_costs() && (!format.holds_costs() || grid.has_thin_walls()) {
        (say::costs_would_be_lost(phrase), say::write_a_format_with_costs())
    } else if grid.has_real_costs() && grid.cells().any(|cell| grid.real_cost(cell) == 0.0) {
        (say::free_cells_would_be_walls(), saving::save_as_document())
    } else if maze.water.is_some() && format != OutputFormat::MovingAi {
        (saving::water_would_be_lost(phrase), or_document(say::make_water_a_wall()))
    } else if format == OutputFormat::Drawing && grid.has_thin_walls() && !has_upright_wall(grid) {
        (say::drawing_needs_upright_wall(), or_document(say::write_characters_instead()))
    } else {
        return Ok(());
    };
    Err(Error::unsupported(loss).with_fix(fix))
}

fn notes_on(source: &Source, diagonals: Diagonals) -> Result<Vec<Message>, Error> {
    let (mut notes, &Source { format, rows, cols, .. }) = (Vec::new(), source);
    match (source.is_lattice, format == OutputFormat::Drawing) {
        (true, false) => notes.push(say::thin_walls_become_cells(rows, cols)),
        (false, true) => {
            Grid::check_size(2 * rows + 1, 2 * cols + 1)?;
            notes.push(say::walls_become_solid_cells());
        }
        _ => {}
    }
    notes.extend(match (diagonals, format) {
        (Diagonals::None, OutputFormat::MovingAi) => Some(say::diagonals_become_implied()),
        (Diagonals::None, _) | (Diagonals::Clear, OutputFormat::MovingAi) => None,
        (_, OutputFormat::Drawing) => Some(say::diagonals_not_written()),
        _ => Some(say::diagonals_no_longer_implied(Setting::to("diagonals", "clear"))),
    });
    notes.extend(match (format, source.costs) {
        (OutputFormat::Png | OutputFormat::Pbm, _) => Some(say::written_as_pixels()),
        (OutputFormat::Npy, Some(_)) => Some(say::npy_of_costs()),
        (_, costs) => costs.map(|_| say::written_as_costs()),
    });
    Ok(notes)
}

fn has_upright_wall(grid: &Grid) -> bool {
    let sides = [Direction::Left, Direction::Right];
    grid.cells().any(|cell| sides.iter().any(|&side| grid.has_wall_beside(cell, side)))
}

//! Grids of digits or characters, as people type, paste and save them.
//!
//! People follow many conventions, so every reading competes, by the evidence in [`weights`].
//!
//! 1. [`lex`] cuts the text into lines, cells and tokens.
//! 2. Each convention in [`propose`] offers tables, and says which text each accounts for.
//! 3. The [`judge`] picks the mazes among them, or refuses if none has a clear lead.
//! 4. [`beside`] holds them to the text that is left: sizes, ends, labels and code.
//! 5. [`meanings`] holds the same contest among the legends, and [`fill`] builds the grids.
//! 6. After a refusal, [`fixes`] tries the options that came close, and offers those that work.

mod beside;
mod census;
mod fill;
mod fixes;
mod judge;
mod lex;
mod meanings;
mod proposal;
mod propose;
mod signs;
mod table;
mod weights;

pub(crate) use census::Entry;
pub(crate) use fixes::{Refusal, read_or_advise};
pub(crate) use judge::best_table;
pub(crate) use lex::{Cell, Size, Source, Vocabulary, whole_numbers};
pub(crate) use meanings::{Symbols, interpret, may_be_inside_out};

use migong::Grid;
use migong_words::catalogue::text as say;

use crate::normalise::normalise;
use crate::{Error, ErrorKind, Format, Maze, ReadOptions};
use census::Census;
use lex::{Page, Symbol};
use proposal::{Found, Origin};

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    /// Room for the tallest grid with a blank line after every row.
    const MOST_LINES: usize = 2 * Grid::MAX_SIDE + 1024;
    let lines = |end| memchr::memchr_iter(end, text.as_bytes()).count();
    if text.len() > MOST_LINES && lines(b'\n').max(lines(b'\r')) > MOST_LINES {
        return Err(Error::new(ErrorKind::TooLarge, say::too_many_text_rows(Grid::MAX_SIDE)));
    }
    let text = normalise(text);
    read_or_advise(&|options| attempt(&text, options), text.len(), options)
}

/// Whether the maze in `text` is an array of numbers, whatever else the text may seem to hold.
pub(crate) fn has_array_of_numbers(text: &str, options: &ReadOptions) -> bool {
    let Ok(vocabulary) = Vocabulary::new(options) else { return false };
    let source = Source { text, vocabulary: &vocabulary, counted: &(0, 1).into() };
    let mazes = judge::mazes(&Page::new(source, text, "")).unwrap_or_default();
    let mut arrays = mazes.iter().filter(|it| it.origin != Origin::Lines).map(|it| &it.table);
    let is_number = |cell| Symbol::of(cell).number().is_some();
    arrays.any(|table| table.rows.len() > 1 && table.cols > 2 && table.row(0).all(is_number))
}

fn attempt(text: &str, options: &ReadOptions) -> Result<Maze, Refusal> {
    let vocabulary = Vocabulary::new(options)?;
    let (text, signs) = &signs::without_signs(text);
    let source = Source { text, vocabulary: &vocabulary, counted: &(0, 1).into() };
    let proposals = judge::mazes(&Page::new(source, text, ""))?;
    let are_poor = proposals.iter().all(|it| it.fit < weights::fit::LEAST);
    let built = are_poor.then(|| beside::built_by_code(source)).flatten();
    if built.is_some() || proposals.is_empty() {
        return Err(built.unwrap_or_else(|| no_maze(source)).into());
    }
    let found = beside::account(source, proposals).map_err(Refusal::of_shape)?;
    let mut mazes = build(source, &found)?;
    for (Found { proposal, levels, numbered, around }, maze) in found.into_iter().zip(&mut mazes) {
        beside::check_obstacles(source, around, &maze.grid)?;
        signs::mark_openings(source, &proposal.table, signs, maze);
        maze.notes.splice(..0, proposal.notes);
        (maze.levels, maze.numbered) = (levels, numbered);
        maze.format = options.format.unwrap_or(Format::Text);
    }
    let first = mazes.remove(0);
    Ok(Maze { following: mazes, ..first })
}

/// The mazes of a file share one legend, for which the largest speaks.
fn build<'a>(source: Source<'a>, found: &[Found<'a>]) -> Result<Vec<Maze>, Refusal> {
    let tables = Vec::from_iter(found.iter().map(|found| &found.proposal.table));
    let largest = found.iter().rev().max_by_key(|found| found.proposal.table.cells_in_all());
    let largest = largest.unwrap_or(&found[0]);
    let (census, table) = (&Census::of(&tables), &largest.proposal.table);
    let symbols = Symbols {
        entries: &census.entries,
        is_separated: table.split.is_separated(),
        size: [table.rows.len(), table.cols],
        row: &|row| Box::new(table.row(row).map(|cell| (census.index(cell), cell))),
        numbered: largest.numbered.as_deref(),
        stated_wall: beside::stated_wall([found[0].around[0], found[found.len() - 1].around[1]]),
        source: Some(source),
    };
    interpret(&symbols, source.vocabulary, |cells| fill::fill(&tables, census, cells))
}

fn no_maze(source: Source) -> Error {
    let (cause, fix) = match source.vocabulary.options.format {
        _ if source.text.trim().is_empty() => (say::input_is_empty(), say::give_rows_of_cells()),
        Some(Format::Walls) => (say::no_maze_in_text(), say::form_of_wall_list()),
        _ => (say::no_maze_in_text(), say::give_rows_of_cells()),
    };
    Error::new(ErrorKind::NoMaze, cause).with_fix(fix)
}

//! Grids of digits or characters, as people type, paste and save them.
//!
//! People follow many conventions. Each is one small function that proposes a reading, and the
//! [`arbiter`] weighs their evidence: it answers, with a note on whatever was assumed, or refuses.
//!
//! 1. [`normalise`] gives look-alike characters their plain forms.
//! 2. [`arrays`] finds the maze in source code, or else [`lines`] accounts for every line.
//! 3. [`layout`] tells how its rows [`split`] into cells, which makes a [`table`].
//! 4. [`census`] counts the different cells, [`meanings`] decides what each is, and [`fill`] builds
//!    the grid.
//! 5. After a refusal, [`fixes`] reads the text again with other options, and offers those that work.
//!
//! Rows and cells are always slices of the text, so any of them can be the place of an error.

mod arbiter;
mod arrays;
mod census;
mod fill;
mod fixes;
mod found;
mod labels;
mod layout;
mod lines;
mod margins;
mod meanings;
mod normalise;
mod numbers;
mod parameters;
mod source;
mod split;
mod symbol;
mod table;
mod typing;
mod vocabulary;

pub(crate) use census::Entry;
pub(crate) use fill::Cell;
pub(crate) use fixes::{Refusal, read_or_advise};
pub(crate) use meanings::{Symbols, interpret};
pub use typing::cells_awaited;
pub(crate) use vocabulary::Vocabulary;

use migong_words::catalogue::text as say;

use crate::ends::Numbered;
use crate::{Error, ErrorKind, Maze, ReadOptions};
use census::CellCensus;
use found::Found;
use source::{Fault, SourceText, undecodable};
use split::Split;
use table::Table;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let text = normalise::normalise(text);
    read_or_advise(&|options| attempt(&text, options), text.len(), options)
}

/// Whether `text` is source code with a maze of numbers, whatever else it may seem to draw.
pub(crate) fn has_array_of_numbers(text: &str, options: &ReadOptions) -> bool {
    let Ok(vocabulary) = Vocabulary::new(options) else { return false };
    let source = SourceText { text, vocabulary: &vocabulary, counted: &(0, 1).into() };
    let found = arrays::Arrays::scan(source).and_then(|mut arrays| arrays.take_clear());
    matches!(found.as_deref(), Ok([found, ..]) if found.table.cells().all(|cell| cell.parse::<f64>().is_ok()))
}

fn attempt(text: &str, options: &ReadOptions) -> Result<Maze, Refusal> {
    let vocabulary = Vocabulary::new(options)?;
    let source = SourceText { text, vocabulary: &vocabulary, counted: &(0, 1).into() };
    let mut found = find(source).map_err(Refusal::of_shape)?;
    account_for_names(source, &mut found);
    let mazes = found.iter().map(|found| maze(source, found));
    let mut mazes = mazes.collect::<Result<Vec<_>, _>>()?.into_iter();
    let first = mazes.next().ok_or_else(|| Refusal::of_shape(no_maze(text)))?;
    Ok(Maze { following: mazes.collect(), ..first })
}

fn maze(source: SourceText, found: &Found) -> Result<Maze, Refusal> {
    let (table, census) = (&found.table, CellCensus::of(&found.table));
    let symbols = Symbols {
        size: [table.rows, table.cols],
        is_separated: table.split.is_separated(),
        entries: &census.entries,
        cells: &|| Box::new(table.cells()),
        fill: &|cells| {
            let mut maze = fill::fill(table, &census, cells)?;
            (maze.levels, maze.numbered) = (found.levels, found.numbered.clone());
            maze.notes.extend(found.notes.iter().cloned());
            lines::mark_openings(source, found, &mut maze);
            Ok(maze)
        },
        source: Some(source),
    };
    interpret(&symbols, source.vocabulary)
}

/// A clear array wins over plain lines, which win over a small or doubtful array.
fn find(source: SourceText) -> Result<Vec<Found>, Error> {
    let mut arrays = arrays::Arrays::scan(source)?;
    let mut found = arrays.take_clear()?;
    if found.is_empty() {
        found = lines::find(source, source.text)?;
        found.retain(|found| is_more_than_a_phrase(source, &found.table));
    }
    if found.is_empty() {
        found = arrays.take_doubtful()?;
    }
    for found in &mut found {
        found.table.check(source)?;
        // The symbols of a sparse packed grid can fall in every second column by chance.
        if found.table.split == Split::Alternate && found.size.is_none() {
            found.notes.push(say::blank_columns_are_gaps());
        }
    }
    if source.vocabulary.options.levels { Found::stacked(source, found) } else { Ok(found) }
}

/// In a long text, such as a program, one short line of symbols is not a maze.
fn is_more_than_a_phrase(source: SourceText, table: &Table) -> bool {
    const LONGEST_CAPTIONS: usize = 400;
    table.rows > 1
        || table.pieces.iter().map(|piece| 2 * piece.len()).sum::<usize>() + LONGEST_CAPTIONS
            > source.text.len()
        || source.vocabulary.allows_several()
}

/// Gives each maze the named values that follow it, or precede it if the text begins with some.
fn account_for_names<'a>(source: SourceText<'a>, found: &mut [Found<'a>]) {
    let tables = found.iter().map(|found| found.table.around(source));
    let edges = tables.flat_map(|(before, after)| [before.len(), source.offset(after)]);
    let edges = Vec::from_iter([0].into_iter().chain(edges).chain([source.text.len()]));
    let gap =
        |index: usize| source.text.get(edges[2 * index]..edges[2 * index + 1]).unwrap_or_default();
    let is_alone = found.len() == 1;
    let length = if source.vocabulary.options.levels { 3 } else { 2 };
    let ends = |texts| Numbered::named(texts, length, |part| source.line_of(part));
    let leads = !is_alone && ends([gap(0), ""]).is_some();
    for (index, found) in found.iter_mut().enumerate() {
        let texts =
            if is_alone { [gap(0), gap(1)] } else { [gap(index + usize::from(!leads)), ""] };
        found.numbered = found.numbered.take().or_else(|| ends(texts));
        found.notes.extend(parameters::notes(source, texts, &found.table));
    }
}

fn no_maze(text: &str) -> Error {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return undecodable();
    }
    let message =
        if text.trim().is_empty() { say::input_is_empty() } else { say::no_maze_in_text() };
    Error::new(ErrorKind::NoMaze, message).with_fix(say::give_rows_of_cells())
}

//! Levels and the symbols of rules, in the formats that have room for them.

use itertools::Itertools;
use migong_words::catalogue::saving as say;

use super::OutputFormat;
use crate::{Error, Format, Maze, ReadOptions, npy, text};

/// Whether `format` has a way to write the rules of `maze`.
pub(super) fn have_room(maze: &Maze, format: OutputFormat) -> bool {
    use OutputFormat::{C, Characters, Csv, Digits, Json, Npy};
    let has_symbols = !maze.special_cells().is_empty();
    !maze.grid().has_thin_walls()
        && (matches!(format, Characters | Digits | Csv)
            || matches!(format, Json | C | Npy) && !has_symbols)
}

/// Whether `file` reads back as `maze`, with these many marked ends. A symbol may pass for a wall,
/// a cost or a mark, and only the reader can tell.
pub(super) fn are_kept(maze: &Maze, file: &[u8], format: OutputFormat, marked: usize) -> bool {
    let options = ReadOptions::new().levels(maze.levels() > 1).weights(maze.grid().has_costs());
    let symbols = maze.special_cells().iter().map(|&(_, symbol)| symbol).sorted().dedup();
    let options = symbols.fold(options, ReadOptions::special).format(Format::Text);
    let again = match format {
        OutputFormat::Npy => npy::read(&mut { file }, &options),
        _ => text::read(&String::from_utf8_lossy(file), &options),
    };
    again.is_ok_and(|again| {
        (again.grid(), again.levels(), again.special_cells())
            == (maze.grid(), maze.levels(), maze.special_cells())
            && again.starts.len() + again.goals.len() == marked
    })
}

pub(super) fn refusal(format: OutputFormat) -> Error {
    Error::unsupported(say::rules_would_be_lost(format.phrase())).with_fix(say::save_as_document())
}

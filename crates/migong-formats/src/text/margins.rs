//! Where the floor is a space or an empty field, tells floor at the edges from mere margins.

use super::split::Split;
use super::symbol::{Role, Symbol};
use super::table::Table;
use super::vocabulary::Vocabulary;
use crate::ends::is_walled;

/// Lines of one length keep every cell, unless the blanks lie round an outer wall.
pub(super) fn table<'a>(rows: Vec<&'a str>, split: Split, vocabulary: &Vocabulary) -> Table<'a> {
    let is_written = |row: &&str| !vocabulary.trim(row).is_empty();
    let is_margin = |symbol: char| match split {
        Split::Fields(delimiter) => symbol == delimiter,
        _ => symbol.is_whitespace(),
    };
    let indents = rows.iter().copied().filter(is_written);
    let indent = indents.map(|row| row.len() - row.trim_start_matches(is_margin).len()).min();
    let cut = |rows: &[&'a str], indent: usize| {
        let cut = |row: &&'a str| vocabulary.trim_end(&row[row.floor_char_boundary(indent)..]);
        Table::measured(rows.iter().map(cut).collect(), split, true, None)
    };
    let first = rows.iter().position(is_written).unwrap_or(0);
    let last = rows.iter().rposition(is_written).map_or(0, |last| last + 1);
    let written = cut(&rows[first..last], indent.unwrap_or(0));

    // With a space after every cell, the cells may stand in the odd places.
    let offset = if split == Split::Alternate { indent.unwrap_or(0) % 2 } else { 0 };
    let lengths = rows
        .iter()
        .filter(|row| !row.is_empty())
        .map(|row| split.room(row.get(offset..).unwrap_or(row)));
    let lengths = Vec::from_iter(lengths);
    let cols = lengths.iter().copied().max().unwrap_or(0);
    // An editor may have trimmed a line or two.
    let is_even = lengths.iter().filter(|&&length| length == cols).count() * 3 > lengths.len() * 2;
    let has_tabs = split != Split::Fields('\t') && rows.iter().any(|row| row.starts_with('\t'));
    let is_larger = cols > written.cols || rows.len() > written.rows;
    if !is_even || !is_larger || has_tabs || has_outer_wall(&written, vocabulary) {
        return written;
    }
    let mut whole = cut(&rows, offset);
    (whole.cols, whole.has_blank_edges) = (cols, true);
    whole
}

fn has_outer_wall(table: &Table, vocabulary: &Vocabulary) -> bool {
    let is_wall = |cell: &str| vocabulary.role(Symbol::of(cell)) != Some(Role::Floor);
    let walls =
        |row: Option<&&str>| Vec::from_iter(table.split.cells(row.unwrap_or(&"")).map(is_wall));
    let (top, bottom) = (walls(table.pieces.first()), walls(table.pieces.last()));
    is_walled(table.rows, table.cols, |cell| match cell.row {
        0 => top.get(cell.col) == Some(&true),
        row if row + 1 == table.rows => bottom.get(cell.col) == Some(&true),
        row => table.split.cells(table.pieces[row]).nth(cell.col).is_some_and(is_wall),
    })
}

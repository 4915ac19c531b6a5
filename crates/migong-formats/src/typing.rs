//! Knows when a maze that is being typed is complete.

use migong::Grid;

use crate::ReadOptions;
use crate::normalise::normalise;
use crate::scanning::lines_of;
use crate::split::Split;
use crate::text::{Size, Source, Vocabulary, best_table, whole_numbers};

/// How many more cells the text typed so far needs, if it has said its size.
///
/// The size is `M N` on one line or two, or `N` alone for a square. `Some(0)` means that the last
/// cell has arrived, or that no more input can help, so that the text is ready to be read.
///
/// ```
/// use migong_formats::cells_awaited;
///
/// assert_eq!(cells_awaited("2 3\n0 0 1\n"), Some(3));
/// assert_eq!(cells_awaited("2 3\n0 0 1\n1 0 0\n"), Some(0));
/// assert_eq!(cells_awaited("0 0 1\n1 0 0\n"), None);
/// ```
pub fn cells_awaited(typed: &str) -> Option<usize> {
    let typed = normalise(typed).replace(['[', ']', '{', '}'], "");
    let options = ReadOptions::new();
    let vocabulary = &Vocabulary::new(&options).ok()?;
    let source = Source { text: &typed, vocabulary, counted: &(0, 1).into() };
    let lines = Vec::from_iter(lines_of(&typed).filter(|line| !line.trim().is_empty()));
    let first = whole_numbers(lines.first()?)?;
    let is_a_row = |line: &str| line.len() > 2 && line.bytes().all(|byte| b"01".contains(&byte));
    if first.len() > 2 || is_a_row(lines[0].trim()) && !matches!(first[..], [100 | 101]) {
        return None;
    }
    // Under a lone N, a number of N digits is the first row.
    let is_first_row = |size: &Size| {
        size.lines == 2 && size.sides[0] > 1 && lines[1].trim().len() == size.sides[0]
    };
    let size = Size::readings(source, &lines).into_iter().find(|size| !is_first_row(size))?;
    let [rows, cols] = size.sides;
    if Grid::check_size(rows, cols).is_err() {
        return Some(0);
    }
    Some((rows * cols).saturating_sub(cells_in(source, &lines[size.lines..], size).unwrap_or(0)))
}

/// Once most lines are whole rows each counts as one, so that a slip is reported and not waited on.
fn cells_in<'a>(source: Source<'a>, lines: &[&'a str], size: Size) -> Option<usize> {
    let table = best_table(source, lines)?;
    let widths = Vec::from_iter(table.rows.iter().map(|row| table.split.cells(row).count()));
    let [rows, cols] = size.sides;
    let is_usual =
        |width| widths.iter().filter(|&&other| other == width).count() * 2 > widths.len();
    Some(match [cols, rows].into_iter().find(|&width| is_usual(width)) {
        Some(width) => lines.len() * width,
        None if table.padded && table.split == Split::Packed => lines.len() * cols,
        None => widths.iter().sum(),
    })
}

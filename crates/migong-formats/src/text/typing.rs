//! Knows when a maze that is being typed is complete.

use migong::Grid;

use super::layout::RowLayout;
use super::normalise::normalise;
use super::numbers::{Size, whole_numbers};
use super::split::Split;
use super::vocabulary::Vocabulary;
use crate::ReadOptions;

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
    let lines = Vec::from_iter(typed.split(['\n', '\r']).filter(|line| !line.trim().is_empty()));
    let first = whole_numbers(lines.first()?)?;
    let is_a_row = |line: &str| line.len() > 2 && line.bytes().all(|byte| b"01".contains(&byte));
    if first.len() > 2 || is_a_row(lines[0].trim()) && !matches!(first[..], [100 | 101]) {
        return None;
    }
    // Under a lone N, a number of N digits is the first row.
    let is_first_row = |size: &Size| {
        size.lines == 2 && size.sides[0] > 1 && lines[1].trim().len() == size.sides[0]
    };
    let size = Size::readings(&lines, false).into_iter().find(|size| !is_first_row(size))?;
    let [rows, cols] = size.sides;
    if Grid::check_size(rows, cols).is_err() {
        return Some(0);
    }
    let options = ReadOptions::new();
    Some((rows * cols).saturating_sub(cells_in(
        &lines[size.lines..],
        size,
        &Vocabulary::new(&options).ok()?,
    )))
}

/// Once most lines are whole rows each counts as one, so that a slip is reported and not waited on.
fn cells_in(lines: &[&str], size: Size, vocabulary: &Vocabulary) -> usize {
    let RowLayout { split, blank_floor } = RowLayout::detect(lines, vocabulary);
    let widths =
        Vec::from_iter(lines.iter().map(|line| split.cells(vocabulary.trim(line)).count()));
    let [rows, cols] = size.sides;
    let is_usual =
        |width| widths.iter().filter(|&&other| other == width).count() * 2 > widths.len();
    match [cols, rows].into_iter().find(|&width| is_usual(width)) {
        Some(width) => lines.len() * width,
        None if blank_floor && split == Split::Packed => lines.len() * cols,
        None => widths.iter().sum(),
    }
}

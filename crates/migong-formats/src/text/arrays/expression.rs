//! Tells a program's arithmetic from its rows: `x`, `+`, `.` and `1` are all maze symbols too.

use crate::text::layout::sample;
use crate::text::symbol::Symbol;

/// How many cells of an array are looked at to judge it.
pub(super) const JUDGED_CELLS: usize = 4096;
const OPERATORS: [char; 10] = ['+', '-', '*', '/', '%', '<', '>', '=', '&', '|'];

/// Whether at least half of these insides of brackets are expressions.
pub(super) fn are_expressions(rows: &[&str]) -> bool {
    let rows = sample(rows);
    rows.iter().filter(|row| is_expression(row)).count() * 2 >= rows.len()
}

/// Whether `row` is such as `x + 1, y` or `self.pos`.
fn is_expression(row: &str) -> bool {
    let row = &row[..row.floor_char_boundary(JUDGED_CELLS)];
    let is_name = !row.contains([',', ' '])
        && row.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    is_name || row.split(',').map(str::trim).any(is_operation)
}

fn is_operation(field: &str) -> bool {
    let words = || field.split_whitespace();
    let is_cells = field.starts_with(['"', '\''])
        || words().all(|word| Symbol::of(word).number().is_some())
        || words().count() > 3 && words().all(|word| word.len() == 1);
    let ends_operand =
        |text: &str| text.trim_end().ends_with(|last: char| last.is_ascii_alphanumeric());
    !is_cells
        && ends_operand(field)
        && field.match_indices(OPERATORS).any(|(at, _)| ends_operand(&field[..at]))
}

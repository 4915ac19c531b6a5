//! The sizes that stand beside an array: in its declaration, in named values, or on a line above.

use migong_words::catalogue::text as say;

use super::scan::Shape;
use crate::Error;
use crate::scanning::{head, parts_names, tail};
use crate::text::SourceText;
use crate::text::found::Found;
use crate::text::numbers::{disagreement, whole_numbers};
use crate::text::table::Table;

/// How much of each end of a text is searched for a size.
const SEARCHED_BYTES: usize = 8192;

/// The values of a declaration's subscripts, such as `8` and `COLS + 2`.
pub(super) fn declared_sides(source: SourceText, subscripts: [&str; 2]) -> Option<[usize; 2]> {
    let [rows, cols] = subscripts.map(|subscript| {
        subscript.split('+').map(str::trim).try_fold(0, |sum: usize, term| {
            sum.checked_add(term.parse().ok().or_else(|| value_of(source, |word| word == term))?)
        })
    });
    Some([rows?, cols?])
}

/// The sides that a file gives by name, as in `"width": 4, "height": 3`.
pub(super) fn named_sides(source: SourceText) -> Option<[usize; 2]> {
    let side = |names: &[&str]| {
        value_of(source, |word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
    };
    Some([side(&["height", "rows"])?, side(&["width", "cols", "columns"])?])
}

/// The number in `#define COLS 8`, `COLS = 8` or `"cols": 8`.
fn value_of(source: SourceText, is_name: impl Fn(&str) -> bool) -> Option<usize> {
    let text = source.text;
    let words = [head(text, SEARCHED_BYTES), tail(text, SEARCHED_BYTES)]
        .into_iter()
        .flat_map(|end| end.split(parts_names));
    words.filter(|word| !word.is_empty() && is_name(word)).find_map(|name| {
        let rest = head(&text[source.offset(name) + name.len()..], SEARCHED_BYTES);
        let rest = rest.trim_start_matches([' ', '\t', '=', ':', '"', '\'']);
        rest.split([',', ';', '}', '/', '#', '\n', '\r']).next()?.trim().parse().ok()
    })
}

/// Holds `table` to a size line, and to the subscripts of its declaration and their values.
pub(super) fn hold<'a>(
    source: SourceText<'a>,
    table: Table<'a>,
    declared: Option<([&str; 2], [usize; 2])>,
    shape: Shape,
) -> Result<Found<'a>, Error> {
    let found = reconcile(source, table)?;
    let Some(([subscript, _], sides)) = declared else { return Ok(found) };
    check_declared(found, sides, shape).map_err(|error| source.place((error, subscript)))
}

/// Refuses a declaration that shows a row or a column to be missing or extra. An array with room to
/// spare on both sides is ordinary, and gets a note.
fn check_declared(mut found: Found, [m, n]: [usize; 2], shape: Shape) -> Result<Found, Error> {
    let Table { rows, cols, .. } = found.table;
    // A row of strings needs room for its terminator, and often has more.
    let is_string = shape == Shape::Strings;
    if !found.table.is_sound() || [m, n] == [cols, rows] || m == rows && (n == cols || is_string) {
        return Ok(found);
    }
    if m <= rows || n <= cols + usize::from(is_string) {
        return Err(disagreement(None, [m, n], &found.table));
    }
    found.notes.push(say::array_declared_larger(m, n));
    Ok(found)
}

/// Accounts for the lines of bare numbers next to the array that makes `table`.
fn reconcile<'a>(source: SourceText<'a>, table: Table<'a>) -> Result<Found<'a>, Error> {
    let (before, after) = table.around(source);
    let (before, after) = (tail(before, SEARCHED_BYTES), head(after, SEARCHED_BYTES));
    let mut above = number_lines(before.rsplit(['\n', '\r']));
    above.reverse();
    let mut found = Found::between(source, above, table, number_lines(after.split(['\n', '\r'])))?;
    // A line that opens as the rows do may be one whose brackets are damaged.
    let opener = before.trim_end().chars().next_back().filter(|opener| "[{(".contains(*opener));
    let is_written = |line: &&str| !line.trim().is_empty();
    let neighbours = [
        before.rsplit(['\n', '\r']).skip(1).find(is_written),
        after.split(['\n', '\r']).skip(1).find(is_written),
    ];
    let gaps = found.table.pieces.windows(2).filter_map(|rows| {
        source.text.get(source.offset(rows[0]) + rows[0].len()..source.offset(rows[1]))
    });
    let between = gaps
        .filter_map(|gap| gap.rsplit_once(['\n', '\r']))
        .flat_map(|(lines, _)| lines.split(['\n', '\r']).skip(1));
    let is_like_a_row = |line: &&str| {
        let line = line.trim();
        opener.is_some_and(|opener| line.starts_with(opener) && line.len() > 3)
            && found.size.is_none_or(|size| size.text != line)
    };
    let left_out = Vec::from_iter(
        neighbours
            .into_iter()
            .flatten()
            .chain(between)
            .filter(is_like_a_row)
            .filter(|_| !source.vocabulary.allows_several()),
    );
    found.notes.extend(left_out.into_iter().map(|line| say::line_left_out(source.line_of(line))));
    Ok(found)
}

/// The lines of numbers that come first in `lines`, which lead away from an array's own line.
fn number_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    const MOST_LINES: usize = 16;
    let is_edge = |line: &&str| {
        line.trim_end().ends_with(['[', '{', '=']) || !line.contains(char::is_alphanumeric)
    };
    let is_bare = |line: &&str| {
        let most = if line.contains(['[', '(']) { 2 } else { usize::MAX };
        !line.trim_end().ends_with(',') && whole_numbers(line).is_some_and(|all| all.len() <= most)
    };
    let near = lines.skip(1).take(MOST_LINES).skip_while(is_edge);
    near.filter(|line| !line.trim().is_empty()).take_while(is_bare).collect()
}

//! Cells in plain text: a table with a row for each, as pyamaze saves, or a grid of wall bits.

use itertools::Itertools;
use migong_words::catalogue::drawings as say;
use serde_json::{Map, Value};

use super::fields::{Cell, Listing, Place, Sides};
use super::names::{Axis, Name};
use crate::Error;
use crate::ends::End;
use crate::notation::pair;
use crate::split::columns;

/// How many lines of titles and sizes may stand above the cells.
const MOST_TITLES: usize = 8;

pub(super) fn listing(text: &str) -> Result<Option<Listing>, Error> {
    let has_content = |line: &&str| {
        !line.trim_matches([' ', '\t', ',', ';', '"']).is_empty() && !line.starts_with("```")
    };
    let line_end = if text.bytes().take(1 << 16).any(|byte| byte == b'\r') { '\r' } else { '\n' };
    let lines = text.split(line_end).flat_map(str::lines).filter(has_content);
    match lines.clone().take(MOST_TITLES).enumerate().find(|(_, line)| is_header(line)) {
        Some((titles, header)) => of_rows(text, header, lines.skip(titles + 1)).map(Some),
        None => Ok(of_bits(text, lines)),
    }
}

/// Whether `line` names all four sides, and a position.
fn is_header(line: &str) -> bool {
    const LONGEST_HEADER: usize = 1000;
    if line.len() > LONGEST_HEADER {
        return false;
    }
    let names = Vec::from_iter(columns(line).map(Name::of));
    names.iter().filter_map(|name| name.side).unique().count() == 4
        && (names.iter().any(|name| name.is_place)
            || names.iter().filter(|name| name.axis.is_some()).count() >= 2)
}

fn of_rows<'a>(
    text: &'a str,
    header: &str,
    rows: impl Iterator<Item = &'a str>,
) -> Result<Listing, Error> {
    let (mut listing, names) = (Listing::default(), Vec::from_iter(columns(header)));
    for row in rows {
        let value = |field: &str| serde_json::from_str(field).unwrap_or_else(|_| field.into());
        let named = names.iter().zip(columns(row)).filter(|(name, _)| !name.is_empty());
        let object = Map::from_iter(named.map(|(&name, field)| (name.to_owned(), value(field))));
        let is_whole = |cell: &Cell| {
            cell.place.is_some()
                && matches!(cell.sides, Sides::Named(flags) if !flags.contains(&None))
                && columns(row).skip(names.len()).all(str::is_empty)
        };
        let cell = Cell::of(&Value::Object(object), &mut listing.names).filter(is_whole);
        let fault = || Error::malformed(say::row_is_no_cell(header.trim()));
        listing.cells.push(cell.ok_or_else(|| fault().at(text, row))?);
    }
    Ok(listing)
}

/// Rows of numbers below 16, or of hexadecimal digits.
fn of_bits<'a>(text: &'a str, lines: impl Iterator<Item = &'a str> + Clone) -> Option<Listing> {
    const FEWEST_COLUMNS: usize = 3;
    // Any maze uses the high bits often in its top row, so a grid of 0 and 1 is soon turned away.
    let may_start =
        |line: &&str| line.bytes().any(|byte| matches!(byte | 32, b'4'..=b'9' | b'a'..=b'f'));
    let mut starts = lines.clone().take(3).enumerate().filter(|(_, line)| may_start(line));
    let (titles, run) = starts.find_map(|(at, line)| {
        let row = bits_in(line)?;
        let high = row.iter().filter(|&&bits| bits >= 4).count();
        (row.len() >= FEWEST_COLUMNS && 8 * high >= row.len()).then_some((at, row.len()))
    })?;
    let mut listing = Listing { run: Some(run), ..Listing::default() };
    let mut lines = lines.skip(titles).peekable();
    while let Some(row) = lines.peek().and_then(|line| bits_in(line)).filter(|row| row.len() == run)
    {
        let cell = |bits| Cell { sides: Sides::Bits(bits), ..Cell::default() };
        listing.cells.extend(row.into_iter().map(cell));
        lines.next();
    }
    let mut rest = Vec::from_iter(lines.take(4));
    if let [start, goal, ref others @ ..] = rest[..]
        && let (Some(start), Some(goal)) = (pair::<i32>(start), pair::<i32>(goal))
    {
        // A path in compass letters may follow, and tells which of an end's numbers runs east.
        let is_path = |line: &&&str| line.trim().bytes().all(|letter| b"NESW".contains(&letter));
        let path = others.first().filter(is_path);
        let gain = |on, back| {
            path.map(|it| it.matches(on).count() as i64 - it.matches(back).count() as i64)
        };
        let is_xy = gain('E', 'W') == Some(i64::from(goal[0]) - i64::from(start[0]));
        let of_xy = |[x, y]: [i32; 2]| Place { numbers: [y, x], axis: Some(Axis::Y) };
        let place = if is_xy { of_xy } else { Place::bare };
        listing.ends = vec![(End::Start, place(start)), (End::Goal, place(goal))];
        let used = 2 + usize::from(path.is_some());
        rest.drain(..used);
    }
    if let Some(line) = rest.first() {
        let before = &text[..line.as_ptr().addr() - text.as_ptr().addr()];
        listing.notes.push(say::lines_after_cells(crate::error::line_number(before)));
    }
    Some(listing)
}

fn bits_in(line: &str) -> Option<Vec<u8>> {
    let numbers = line.split([' ', '\t', ',', ';']).filter(|number| !number.is_empty());
    if numbers.clone().nth(1).is_some() {
        return numbers.map(|number| number.parse().ok().filter(|&bits| bits < 16)).collect();
    }
    line.trim().chars().map(|digit| digit.to_digit(16).map(|bits| bits as u8)).collect()
}

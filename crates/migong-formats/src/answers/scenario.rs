//! The `.scen` files of the Moving AI benchmarks.
//!
//! A row is bucket, map, width, height, start x, start y, goal x, goal y and length. The oldest
//! files have no version line, width or height. A map's name may hold spaces, so rows are read
//! from the right.

use migong::{Grid, Pos};
use migong_words::catalogue::answers as say;

use super::{ListedQuery, QueryList};
use crate::{Error, ErrorKind};

const FEWEST_FIELDS: usize = 7;

/// Whether a file whose first line is `line` is a scenario.
pub(super) fn starts_with(line: &str) -> bool {
    let mut fields = Vec::new();
    split(line, &mut fields);
    is_version(line) || fields.len() >= FEWEST_FIELDS && fields[0].parse::<u64>().is_ok()
}

pub(super) fn read<'a>(
    text: &'a str,
    lines: impl Iterator<Item = (usize, &'a str)>,
    grid: &Grid,
) -> Result<QueryList, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let index = |field: &str| {
        field.parse().map_err(|_| Error::malformed(say::scenario_not_whole(field)).at(text, field))
    };
    let cell = |x, y| {
        let cell = Pos { col: index(x)?, row: index(y)? };
        if grid.contains(cell) {
            return Ok(cell);
        }
        let cause = say::scenario_end_outside(cell.col, cell.row, cols, rows);
        Err(Error::new(ErrorKind::Ends, cause).with_fix(say::give_the_scenarios_map()).at(text, x))
    };
    let (mut list, mut fields) = (QueryList::default(), Vec::new());
    // Files that were joined end to end have a version line each.
    let mut fields_before = None;
    for (number, line) in lines {
        if is_version(line) {
            fields_before = None;
            continue;
        }
        split(line, &mut fields);
        let is_whole = is_whole(&fields, fields_before.replace(fields.len()));
        let (true, &[.., width, height, x, y, goal_x, goal_y, length]) = (is_whole, &fields[..])
        else {
            let error = Error::malformed(say::scenario_row_incomplete());
            return Err(error.with_fix(say::form_of_scenario()).at(text, line));
        };
        if list.queries.is_empty()
            && let (Ok(width), Ok(height)) = (width.parse::<usize>(), height.parse::<usize>())
            && (width, height) != (cols, rows)
        {
            list.notes.push(say::scenario_of_other_size(width, height, cols, rows));
        }
        let (start, goal) = (cell(x, y)?, cell(goal_x, goal_y)?);
        let Some(length) = length.parse().ok().filter(|length: &f64| length.is_finite()) else {
            return Err(Error::malformed(say::scenario_not_a_length(length)).at(text, length));
        };
        list.queries.push(ListedQuery { start, goal, length: Some(length), line: number });
    }
    Ok(list)
}

fn is_version(line: &str) -> bool {
    let start = line.trim_start_matches('"').get(..7);
    start.is_some_and(|start| start.eq_ignore_ascii_case("version"))
}

fn split<'a>(line: &'a str, fields: &mut Vec<&'a str>) {
    fields.clear();
    fields.extend(line.split_ascii_whitespace());
    if fields.len() < FEWEST_FIELDS || line.contains([';', '"']) || fields[0].ends_with(',') {
        // A spreadsheet has saved it.
        let separator = if line.contains(';') { ';' } else { ',' };
        fields.clear();
        fields.extend(line.split([separator, '"', ' ', '\t']).filter(|field| !field.is_empty()));
    }
}

/// Read from the right, a row with a number too few would still look like a row.
fn is_whole(fields: &[&str], fields_before: Option<usize>) -> bool {
    let numbers = || fields.iter().rev().take_while(|field| field.parse::<f64>().is_ok()).count();
    match fields_before {
        Some(before) => before == fields.len() || numbers() >= 7,
        None => numbers() != 6,
    }
}

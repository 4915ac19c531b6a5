//! The `.scen` files of the Moving AI benchmarks.
//!
//! A row is bucket, map, width, height, start x, start y, goal x, goal y and length. The oldest
//! files have no version line, width or height. A map's name may hold spaces, so rows are read
//! from the right.

use migong::{Grid, Pos};
use migong_words::Message;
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
    let (mut list, mut fields) = (QueryList::default(), Vec::new());
    // Files that were joined end to end have a version line each.
    let mut fields_before = None;
    for (number, line) in lines {
        if is_version(line) {
            fields_before = None;
            continue;
        }
        split(line, &mut fields);
        let row = Row { text, line, fields: &fields, grid };
        row.check_length(fields_before.replace(fields.len()))?;
        if list.queries.is_empty() {
            list.notes.extend(row.other_size());
        }
        list.queries.push(row.query(number)?);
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

struct Row<'a> {
    text: &'a str,
    line: &'a str,
    fields: &'a [&'a str],
    grid: &'a Grid,
}

impl Row<'_> {
    /// Read from the right, a row with a number too few would still look like a row.
    fn check_length(&self, fields_before: Option<usize>) -> Result<(), Error> {
        let numbers = || self.fields.iter().rev().take_while(|field| is_number(field)).count();
        let fields = self.fields.len();
        let is_whole = match fields_before {
            Some(before) => before == fields || numbers() >= 7,
            None => numbers() != 6,
        };
        if fields >= FEWEST_FIELDS && is_whole {
            return Ok(());
        }
        Err(Error::new(ErrorKind::Malformed, say::scenario_row_incomplete())
            .with_fix(say::form_of_scenario())
            .at(self.text, self.line))
    }

    fn query(&self, line: usize) -> Result<ListedQuery, Error> {
        let (start, goal) = (self.cell(5)?, self.cell(3)?);
        let length = self.field(1);
        match length.parse::<f64>() {
            Ok(value) if value.is_finite() => {
                Ok(ListedQuery { start, goal, length: Some(value), line })
            }
            _ => Err(self.fault(say::scenario_not_a_length(length), length)),
        }
    }

    /// The field that is `place` from the right, counting from 1.
    fn field(&self, place: usize) -> &str {
        self.fields[self.fields.len() - place]
    }

    fn cell(&self, place: usize) -> Result<Pos, Error> {
        let index = |field: &str| {
            field.parse().map_err(|_| self.fault(say::scenario_not_whole(field), field))
        };
        let cell = Pos { col: index(self.field(place))?, row: index(self.field(place - 1))? };
        if self.grid.contains(cell) {
            return Ok(cell);
        }
        let message =
            say::scenario_end_outside(cell.col, cell.row, self.grid.cols(), self.grid.rows());
        Err(Error::new(ErrorKind::Ends, message)
            .with_fix(say::give_the_scenarios_map())
            .at(self.text, self.field(place)))
    }

    fn other_size(&self) -> Option<Message> {
        let [height, width] = [6, 7].map(|place| self.field(place).parse::<usize>().ok());
        let (width, height) = (width?, height?);
        let (cols, rows) = (self.grid.cols(), self.grid.rows());
        ((width, height) != (cols, rows))
            .then(|| say::scenario_of_other_size(width, height, cols, rows))
    }

    fn fault(&self, cause: Message, field: &str) -> Error {
        Error::new(ErrorKind::Malformed, cause).at(self.text, field)
    }
}

fn is_number(field: &str) -> bool {
    field.parse::<f64>().is_ok()
}

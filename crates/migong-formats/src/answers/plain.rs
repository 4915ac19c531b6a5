//! One query, from four numbers or from the columns that a header names.

use migong::{Grid, Pos};
use migong_words::catalogue::{answers as say, puzzles};
use migong_words::{Message, Remedy, Setting};

use super::header::{Column, Header};
use super::list::{ListedQuery, fields, malformed};
use crate::cells::names::Axis;
use crate::split::columns;
use crate::{Error, ErrorKind, Notation};

/// A file with a query a line.
pub(super) struct Plain<'a> {
    pub(super) text: &'a str,
    pub(super) grid: &'a Grid,
    pub(super) notation: Notation,
    pub(super) header: Option<Header>,
}

impl Plain<'_> {
    pub(super) fn query(&self, number: usize, line: &str) -> Result<ListedQuery, Error> {
        if let Some(rows) = self.notation.level_rows() {
            let [start, goal] = self.on_levels(line, rows)?;
            return Ok(ListedQuery { start, goal, length: None, line: number });
        }
        let mut rest = fields(line);
        let four = match [(); 5].map(|()| rest.next()) {
            [Some(a), Some(b), Some(c), Some(d), None] => Some([a, b, c, d]),
            _ => None,
        };
        let [start, goal] = match (&self.header, four) {
            (Some(header), _) => self.under(header, line, four)?,
            (None, Some([a, b, c, d])) => {
                [self.cell([a, b], self.notation)?, self.cell([c, d], self.notation)?]
            }
            (None, None) => {
                return Err(self.fault(say::query_needs_four(fields(line).count()), line));
            }
        };
        Ok(ListedQuery { start, goal, length: None, line: number })
    }

    /// The start and the goal of six numbers, where each level has so many `rows`.
    fn on_levels(&self, line: &str, rows: usize) -> Result<[Pos; 2], Error> {
        let written = Vec::from_iter(fields(line));
        let ([start, goal], []) = written.as_chunks::<3>() else {
            return Err(self.fault(puzzles::query_needs_six(written.len()), line));
        };
        let cell = |written: &[&str; 3]| {
            let numbers: Option<Vec<usize>> = written.iter().map(|it| it.parse().ok()).collect();
            let cell = numbers.and_then(|numbers| self.notation.cell_at(&numbers));
            cell.filter(|&cell| self.grid.contains(cell)).ok_or_else(|| {
                let (levels, cols) = (self.grid.rows() / rows, self.grid.cols());
                let cause =
                    puzzles::query_outside_the_levels(written.join(","), levels, rows, cols);
                Error::new(ErrorKind::Ends, cause).at(self.text, written[0])
            })
        };
        Ok([cell(start)?, cell(goal)?])
    }

    /// The start and the goal of a row. `four` is all its fields, if it has just so many.
    fn under(
        &self,
        header: &Header,
        line: &str,
        four: Option<[&str; 4]>,
    ) -> Result<[Pos; 2], Error> {
        let [start, goal] = &header.ends;
        // `start,goal` may stand over four columns, and any header over rows that are typed freely.
        let is_free = header.width == start.len() + goal.len()
            || header.has(None) && !line.contains(['(', '[', '"']);
        let four = four.filter(|_| is_free);
        let mut row =
            Vec::from_iter(columns(line).take(if four.is_some() { 0 } else { usize::MAX }));
        while row.len() > header.width && row.pop_if(|field| field.is_empty()).is_some() {}
        if four.is_none() && row.len() != header.width {
            return Err(self.fault(say::query_columns_differ(header.width, row.len()), line));
        }
        let cell = |end: &[Column]| {
            let place = |column: &Column| {
                let before =
                    header.ends.iter().flatten().filter(|other| other.index < column.index);
                before.map(|other| if other.axis.is_some() { 1 } else { 2 }).sum::<usize>()
            };
            let written = match (four, end) {
                (Some(four), [one, other]) => [four[place(one)], four[place(other)]],
                (Some(four), _) => [four[place(&end[0])], four[place(&end[0]) + 1]],
                (None, [one, other]) => [row[one.index], row[other.index]],
                (None, _) => {
                    let both = row[end[0].index];
                    let pair = Vec::from_iter(fields(both)).try_into();
                    pair.map_err(|_| self.fault(say::query_end_not_a_pair(both), both))?
                }
            };
            match (end[0].axis, self.notation.frame()) {
                (Some(Axis::Y), Some(_)) => self.cell([written[1], written[0]], self.notation),
                (None, _) | (Some(Axis::X), Some(_)) => self.cell(written, self.notation),
                (Some(first), _) => self.cell(written, first.leading(self.notation)),
            }
        };
        Ok([cell(start)?, cell(goal)?])
    }

    /// The results are still written with the row first.
    pub(super) fn note(&self) -> Option<Message> {
        let x_first = self.header.as_ref()?.ends.iter().any(|end| end[0].axis == Some(Axis::X));
        let differs = x_first && !self.notation.is_xy() && self.notation.frame().is_none();
        differs.then(|| say::x_is_the_column(Remedy::from(Setting::new("xy"))))
    }

    fn cell(&self, written: [&str; 2], notation: Notation) -> Result<Pos, Error> {
        let number = |field: &str| {
            field.parse().map_err(|_| self.fault(say::query_field_not_a_number(field), field))
        };
        let numbers = [number(written[0])?, number(written[1])?];
        let inside =
            |notation: Notation| notation.locate(numbers).filter(|&at| self.grid.contains(at));
        inside(notation).ok_or_else(|| {
            let ([first, second], rows, cols) = (written, self.grid.rows(), self.grid.cols());
            let cause = say::query_end_outside(first, second, rows, cols);
            let error = Error::new(ErrorKind::Ends, cause).at(self.text, first);
            // No option swaps columns whose axes the header names.
            let is_named = self.header.as_ref().is_some_and(|header| !header.has(None));
            let fits = |other: Notation| match is_named {
                true => !other.is_xy() && inside(other.xy(notation.is_xy())).is_some(),
                false => inside(other).is_some(),
            };
            match self.notation.alternatives().find(|&(other, _)| fits(other)) {
                Some((_, how)) => error.with_fix(say::inside_if_read(how)),
                None => error,
            }
        })
    }

    fn fault(&self, cause: Message, part: &str) -> Error {
        malformed(cause).at(self.text, part)
    }
}

//! Reads a file of starts and goals.

use std::io::Read;

use migong::{Grid, Pos};
use migong_words::catalogue::{answers as say, puzzles};

use super::header::{Column, Header};
use super::{ListedQuery, QueryList, content_lines, line_end, parse_text, scenario};
use crate::cells::names::Axis;
use crate::split::columns;
use crate::{Error, ErrorKind, Message, Notation, ReadOptions, Remedy, Setting};

/// Reads a Moving AI `.scen` file, or lines of four numbers: a start and a goal in `notation`.
///
/// Titles, a count above the lines, comments, brackets and commas change nothing. A header such as
/// `name,goal_row,goal_col,start_row,start_col` tells which column is which. Text that is not UTF-8
/// is in the [encoding](ReadOptions::encoding) of `options`.
///
/// ```
/// use migong::{Grid, Pos};
/// use migong_formats::{Notation, ReadOptions, read_queries};
///
/// let text = "0 0 1 2\n(1,2) -> (0,1)  # and back\n";
/// let list = read_queries(text.as_bytes(), &Grid::new(2, 3)?, Notation::new(), &ReadOptions::new())?;
/// assert_eq!(list.queries()[1].goal, Pos::new(0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the source fails or is over 1 GiB, there is no query, a line is none, or an end lies outside
/// `grid`.
pub fn read_queries(
    source: impl Read,
    grid: &Grid,
    notation: Notation,
    options: &ReadOptions,
) -> Result<QueryList, Error> {
    parse_text(source, options, |text| {
        let (header_line, header) = find_header(text).unzip();
        let is_above = |&(number, line): &(usize, &str)| match header_line {
            Some(header) => {
                number <= header || !line.contains(|symbol: char| symbol.is_ascii_digit())
            }
            None => is_heading(line),
        };
        let mut lines = content_lines(text).skip_while(is_above).peekable();
        let may_be_scenario =
            header.as_ref().is_none_or(|it| it.names_map && it.has(Some(Axis::X)));
        let list = if may_be_scenario
            && lines.peek().is_some_and(|(_, line)| scenario::starts_with(line))
        {
            scenario::read(text, lines, grid)?
        } else {
            Plain { text, grid, notation, header }.read(lines)?
        };
        if list.queries.is_empty() {
            return Err(malformed(say::no_queries()));
        }
        Ok(list)
    })
}

/// The last heading that names the columns, even in a comment, and the number of its line.
fn find_header(text: &str) -> Option<(usize, Header)> {
    let lines = (1..).zip(text.split(line_end(text)).map(str::trim));
    let headings = lines.take_while(|(_, line)| line.starts_with(['#', '/']) || is_heading(line));
    let header = |line: &str| Header::of(line.trim_start_matches(['#', '/']));
    headings.filter_map(|(number, line)| Some((number, header(line)?))).last()
}

/// A line that is mostly numbers is a damaged query, never a heading.
fn is_heading(line: &str) -> bool {
    let numbers = fields(line).filter(|field| field.parse::<f64>().is_ok()).count();
    let is_numeric = numbers > 0 && !line.starts_with(char::is_alphabetic);
    !scenario::starts_with(line) && !is_numeric && 2 * numbers <= fields(line).count()
}

/// A file with a query a line.
struct Plain<'a> {
    text: &'a str,
    grid: &'a Grid,
    notation: Notation,
    header: Option<Header>,
}

impl Plain<'_> {
    /// The first of the `lines` may count the others.
    fn read<'l>(&self, lines: impl Iterator<Item = (usize, &'l str)>) -> Result<QueryList, Error> {
        let (mut lines, mut queries) = (lines.peekable(), Vec::new());
        let count = lines.next_if(|(_, line)| fields(line).count() == 1);
        for (number, line) in lines {
            let [start, goal] = self.ends(line)?;
            queries.push(ListedQuery { start, goal, length: None, line: number });
        }
        match count {
            Some((_, line)) if fields(line).any(|count| count.parse() != Ok(queries.len())) => {
                Err(self.fault(say::wrong_query_count(queries.len()), line))
            }
            _ => Ok(QueryList { queries, notes: Vec::from_iter(self.note()) }),
        }
    }

    fn ends(&self, line: &str) -> Result<[Pos; 2], Error> {
        if let Some(rows) = self.notation.level_rows() {
            return self.on_levels(line, rows);
        }
        let mut rest = fields(line);
        let four = match [(); 5].map(|()| rest.next()) {
            [Some(a), Some(b), Some(c), Some(d), None] => Some([a, b, c, d]),
            _ => None,
        };
        let cell = |written| self.cell(written, self.notation);
        match (&self.header, four) {
            (Some(header), _) => self.under(header, line, four),
            (None, Some([a, b, c, d])) => Ok([cell([a, b])?, cell([c, d])?]),
            (None, None) => Err(self.fault(say::query_needs_four(fields(line).count()), line)),
        }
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
    fn note(&self) -> Option<Message> {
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

fn malformed(cause: Message) -> Error {
    Error::malformed(cause).with_fix(say::form_of_queries())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let separates = |symbol| {
        matches!(
            symbol,
            ' ' | '\t' | ',' | ';' | '"' | '(' | ')' | '[' | ']' | '{' | '}' | '>' | '→'
        )
    };
    // What is left of an arrow goes too.
    let fields = line.split(separates).map(|field| field.trim_end_matches('-'));
    fields.filter(|field| !field.is_empty())
}

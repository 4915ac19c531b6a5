//! Reads a file of starts and goals.

use std::io::Read;

use migong::Grid;
use migong_words::catalogue::answers as say;

use super::header::Header;
use super::list::{QueryList, fields, malformed};
use super::plain::Plain;
use super::{content_lines, line_end, parse_text, scenario};
use crate::cells::names::Axis;
use crate::{Error, Notation, ReadOptions};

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
            let plain = Plain { text, grid, notation, header };
            let count = lines.next_if(|(_, line)| fields(line).count() == 1);
            let queries: Vec<_> =
                lines.map(|(number, line)| plain.query(number, line)).collect::<Result<_, _>>()?;
            count.map_or(Ok(()), |(_, line)| check_count(text, line, queries.len()))?;
            QueryList { queries, notes: plain.note().into_iter().collect() }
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

fn check_count(text: &str, line: &str, queries: usize) -> Result<(), Error> {
    if fields(line).all(|count| count.parse() == Ok(queries)) {
        return Ok(());
    }
    Err(malformed(say::wrong_query_count(queries)).at(text, line))
}

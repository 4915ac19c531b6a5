//! Files about a maze: the queries to ask of it, and the answers that people give.

mod answer;
mod header;
mod json;
mod list;
mod queries;
mod readings;
mod scenario;
mod sheet;
mod surroundings;
mod tokens;
mod triples;

use std::io::Read;

use migong_words::catalogue::answers as say;

pub use answer::read_answer;
pub use list::{ListedQuery, QueryList};
pub use queries::read_queries;
pub use sheet::{Answer, AnswerSheet};

use crate::encoding::decode;
use crate::normalise::normalise;
use crate::{Error, ErrorKind, ReadOptions};

/// The most bytes in a file of queries, or in an answer.
const MAX_BYTES: u64 = 1 << 30;

/// Whether a file of queries, or an answer, of this length is allowed. The limit is 1 GiB.
///
/// # Errors
///
/// [`ErrorKind::TooLarge`], which reading the file would give only after reading that much.
pub fn check_answer_size(bytes: u64) -> Result<(), Error> {
    let too_large = || Error::new(ErrorKind::TooLarge, say::companion_too_large(MAX_BYTES >> 30));
    (bytes <= MAX_BYTES).then_some(()).ok_or_else(too_large)
}

/// Gives `parse` the text of `source`, with what a Chinese keyboard types turned into ASCII.
fn parse_text<T>(
    source: impl Read,
    options: &ReadOptions,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut bytes = Vec::new();
    check_answer_size(source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    // The encoding may have been named for the maze alone, and a program's output is UTF-8.
    let encoding = options.encoding.as_deref().filter(|_| str::from_utf8(&bytes).is_err());
    parse(&normalise(&decode(&bytes, encoding)?))
}

/// The lines that hold more than separators, a comment or a code fence, trimmed, with their numbers from 1.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let has_comments = text.contains('#') || text.contains("//");
    let lines = text.split(line_end(text)).map(move |line| {
        let line = after_heading(line.trim());
        if has_comments { before_comment(line) } else { line }
    });
    let is_blank = |line: &str| line.chars().all(|symbol| " \t,;\"".contains(symbol));
    (1..).zip(lines).filter(move |(_, line)| !is_blank(line) && !line.starts_with("```"))
}

/// Drops a judge's `Case #1:`, which is neither a number of the answer nor a comment.
fn after_heading(line: &str) -> &str {
    const HEADINGS: [&str; 5] = ["case", "test", "test case", "scenario", "maze"];
    let Some((label, rest)) = line.split_once(':') else { return line };
    let name =
        label.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || "# ".contains(symbol));
    let is_heading = HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(name));
    if is_heading && name.len() < label.len() { rest.trim_start() } else { line }
}

fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn before_comment(line: &str) -> &str {
    // In the middle of a word, as in a map's path, neither sign starts a comment.
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with([' ', '\t', ')', '}', ']']);
    // A spreadsheet's error is a damaged number, which must not vanish with the rest of its line.
    const ERRORS: [&str; 7] = ["#DIV/", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let is_error = |at: usize| ERRORS.iter().any(|error| line[at..].starts_with(error));
    let hashes = line.match_indices('#').filter(|&(at, _)| !is_error(at));
    let signs = hashes.chain(line.match_indices("//"));
    line[..signs.map(|(at, _)| at).filter(starts_word).min().unwrap_or(line.len())].trim_end()
}

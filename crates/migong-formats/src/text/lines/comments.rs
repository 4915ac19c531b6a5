//! Cuts a text into lines, without their comments.

use migong::Grid;
use migong_words::catalogue::text as say;

use crate::text::symbol::is_missing_value;
use crate::text::vocabulary::Vocabulary;
use crate::{Error, ErrorKind};

/// The lines, ended by LF, CRLF or CR, without their comments or the rule of a Markdown table.
pub(super) fn lines<'a>(text: &'a str, vocabulary: &Vocabulary) -> Result<Vec<&'a str>, Error> {
    /// Room for the tallest grid with a blank line after every row.
    const MOST_LINES: usize = 2 * Grid::MAX_SIDE + 1024;
    let bytes = text.as_bytes();
    // Among digits `#` begins a comment, and elsewhere it is a wall.
    let has_comments = memchr::memchr3(b'/', b'\\', b'<', bytes).is_some()
        || text.contains('#') && text.contains('0');
    let mut lines = Vec::new();
    let mut start = 0;
    for end in memchr::memchr2_iter(b'\n', b'\r', bytes).chain([text.len()]) {
        let ends_crlf =
            end == start && text[..end].ends_with('\r') && text[end..].starts_with('\n');
        let line = &text[start..end];
        start = end + 1;
        if lines.len() == MOST_LINES {
            return Err(Error::new(ErrorKind::TooLarge, say::too_many_text_rows(Grid::MAX_SIDE)));
        }
        if !(ends_crlf || vocabulary.is_separator('|') && is_table_rule(line, &lines)) {
            lines.push(if has_comments { without_comment(line) } else { line });
        }
    }
    // A line that held only a comment is not a blank line.
    lines.retain(|line| !line.starts_with("//"));
    Ok(lines)
}

fn without_comment(line: &str) -> &str {
    let is_numeric =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || b" \t,;.-".contains(&byte));
    let after_numbers = line.find(" #").or_else(|| line.find("<-")).filter(|&at| {
        let (row, comment) = line.split_at(at);
        let is_word =
            |pair: &[u8]| pair.iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        let is_cell = comment.split_whitespace().next().is_some_and(is_missing_value);
        row.contains(['0', '1'])
            && is_numeric(row)
            && comment.as_bytes().windows(3).any(is_word)
            && !is_cell
    });
    let comment =
        ["//", "/*"].into_iter().filter_map(|opener| line.find(opener)).chain(after_numbers).min();
    match comment {
        Some(at) if line[..at].trim().is_empty() => &line[at..],
        Some(at) => &line[..at],
        // LaTeX ends each row of a matrix so.
        None => line.trim_end().strip_suffix(r"\\").unwrap_or(line),
    }
}

/// Whether `line` is such as `|---|:-:|`, and not a row among others of bars and dashes.
fn is_table_rule(line: &str, earlier: &[&str]) -> bool {
    line.bytes().all(|byte| b"|-: ".contains(&byte))
        && line.contains('|')
        && (line.contains("--") || line.contains(":-"))
        && earlier.last().is_none_or(|above| !above.contains("--"))
}

//! A text, or a string or a comment within it, as lines without their comments.

use std::cell::OnceCell;

use super::line::has_word;
use super::source::Source;
use super::symbol::is_missing_value;

pub(crate) struct Page<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) body: &'a str,
    /// What each line begins with that is no part of it, such as `//`.
    pub(crate) leader: &'a str,
    lines: OnceCell<Vec<&'a str>>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(source: Source<'a>, body: &'a str, leader: &'a str) -> Self {
        Self { source, body, leader, lines: OnceCell::new() }
    }

    /// A line that holds only a comment, or the rule of a Markdown table, is not even a blank line.
    pub(crate) fn lines(&self) -> &[&'a str] {
        self.lines.get_or_init(|| self.cut())
    }

    /// The places of the lines that are not blank, from `first` on.
    pub(crate) fn written(&self, first: usize) -> impl Iterator<Item = usize> + Clone {
        (first..self.lines().len()).filter(|&at| !self.is_blank(at))
    }

    pub(crate) fn is_blank(&self, at: usize) -> bool {
        self.source.vocabulary.is_blank(self.lines()[at])
    }

    /// Whether the line is words or code. A row of digits in brackets is neither.
    pub(crate) fn is_caption(&self, at: usize) -> bool {
        let line = self.lines()[at];
        self.source.vocabulary.is_prose(line) && (has_word(line) || !line.contains(['0', '1']))
    }

    fn cut(&self) -> Vec<&'a str> {
        let (mut rest, mut lines, mut may_close) = (self.body, Vec::new(), true);
        // Among digits `#` and `%` begin comments, and elsewhere they are walls.
        let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, rest.as_bytes()).is_some();
        let has_comments = has(*b"/\\<") || has(*b"#%%") && has(*b"000");
        while !rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let led = rest[..end].trim_start().strip_prefix(self.leader);
            let whole = led.filter(|_| !self.leader.is_empty()).unwrap_or(&rest[..end]);
            let line = if has_comments { before_comment(whole) } else { whole };
            let comment = &rest[end - (whole.len() - line.len())..];
            rest = &rest[rest.len().min(end + 1 + usize::from(rest[end..].starts_with("\r\n")))..];
            if may_close && comment.starts_with("/*") {
                let after = comment.split_once("*/").map(|it| it.1);
                may_close = after.is_some();
                rest = after.filter(|after| after.len() < rest.len()).unwrap_or(rest);
            }
            let is_rule = self.source.vocabulary.is_separator('|') && is_table_rule(line, &lines);
            if !(is_rule || line.len() < whole.len() && line.trim().is_empty()) {
                lines.push(line);
            }
        }
        lines
    }
}

fn before_comment(line: &str) -> &str {
    let is_word = |run: &[u8]| run.iter().all(|it| it.is_ascii_alphabetic() || !it.is_ascii());
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit() || " \t,;.-".contains(it));
    let row = &line[..line.len() - rest.len()];
    let follows_numbers = (row.ends_with(' ') && rest.starts_with(['#', '%'])
        || rest.starts_with("<-"))
        && row.contains(['0', '1'])
        && rest.as_bytes().windows(3).any(is_word)
        && !rest.split_whitespace().next().is_some_and(is_missing_value);
    match ["//", "/*"].into_iter().filter_map(|opener| line.find(opener)).min() {
        _ if follows_numbers => row,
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

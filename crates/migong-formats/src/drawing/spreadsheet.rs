//! A drawing that was saved from a spreadsheet or written as an array, one character to a field.

use crate::scanning::lines_of;
use crate::split::Split;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const DASHES: [char; 6] = ['-', '=', '_', '─', '━', '═'];

/// The fields of `text` side by side, if they are single characters, among them bars and dashes.
///
/// Lines keep their numbers, and each field becomes the column of its own number.
pub(crate) fn joined_fields(text: &str) -> Option<String> {
    let separator = separator(text)?;
    let shown = |line| fields(line, separator).map(|it| if it.is_empty() { " " } else { it });
    Some(lines_of(text).flat_map(|line| shown(line).chain(["\n"])).collect())
}

fn separator(text: &str) -> Option<char> {
    const HEAD_BYTES: usize = 32 << 10;
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    memchr::memchr2(b'|', "│".as_bytes()[0], head.as_bytes())?;
    let is_spread = |separator, pieces: &[char]| {
        // A title may hold a dash too, so one line of the first few will do.
        lines_of(head).filter(|line| line.contains(pieces)).take(4).any(|line| {
            let mut fields = fields(line, separator);
            fields.clone().nth(2).is_some() && fields.all(|field| field.chars().nth(1).is_none())
        })
    };
    [',', ';', '\t'].into_iter().find(|&it| is_spread(it, &BARS) && is_spread(it, &DASHES))
}

/// In an array, only what stands in the innermost brackets.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let inside = line.rsplit(['[', '{']).next().and_then(|rest| rest.split([']', '}']).next());
    Split::Fields(separator).cells(inside.unwrap_or(line))
}

//! Cuts a row into cells, in every text format.

use std::iter;

use crate::byte_set::ByteSet;

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// Each character is a cell.
    Packed,
    /// Likewise, in a row that goes on over several lines.
    Wrapped,
    /// Every second character is a cell, and may be a space.
    Alternate,
    /// Any run of these bytes parts two cells.
    Separated(ByteSet),
    /// Each such delimiter parts two cells, which may be empty.
    Fields(char),
}

impl Split {
    pub(crate) fn is_separated(self) -> bool {
        matches!(self, Self::Separated(_) | Self::Fields(_))
    }

    /// The cells as slices of `row`, without their quotes.
    pub(crate) fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = row;
        iter::from_fn(move || self.next(&mut rest))
    }

    /// Takes the first cell from `text`.
    #[inline]
    pub(crate) fn next<'a>(self, text: &mut &'a str) -> Option<&'a str> {
        let cell;
        (cell, *text) = match self {
            Self::Packed => first_char(text)?,
            Self::Wrapped => first_char(text.trim_start())?,
            Self::Alternate => {
                let (cell, rest) = first_char(text)?;
                (cell, rest.strip_prefix(' ').unwrap_or(rest))
            }
            Self::Separated(separators) => first_token(text, separators)?,
            Self::Fields(_) if text.is_empty() => return None,
            Self::Fields(delimiter) => {
                let (field, rest) = text.split_once(delimiter).unwrap_or((text, ""));
                (field.trim().trim_matches(['"', '\'']), rest)
            }
        };
        Some(cell)
    }

    /// How many cells `row` has room for, counting blank ones at its ends.
    pub(crate) fn room(self, row: &str) -> usize {
        match self {
            Self::Fields(delimiter) => row.split(delimiter).count(),
            _ => self.width(row, &mut Vec::new()),
        }
    }

    pub(crate) fn width(self, row: &str, scratch: &mut Vec<u8>) -> usize {
        self.bytes(row, scratch).map_or_else(|| self.cells(row).count(), <[u8]>::len)
    }

    /// The fast way to the same cells, for a row of evenly spaced cells of one byte each.
    pub(crate) fn bytes<'a>(self, row: &'a str, scratch: &'a mut Vec<u8>) -> Option<&'a [u8]> {
        match self {
            Self::Packed => row.is_ascii().then_some(row.as_bytes()),
            Self::Separated(separators) => {
                let gap = row.bytes().skip(1).take_while(|&byte| separators.contains(byte));
                match gap.take(3).count() {
                    1 => gather::<2>(row.as_bytes(), scratch),
                    2 => gather::<3>(row.as_bytes(), scratch),
                    _ => false,
                }
                .then_some(scratch)
            }
            Self::Wrapped | Self::Alternate | Self::Fields(_) => None,
        }
    }
}

/// The trimmed fields of a table with a header, between commas, semicolons, tabs or bars, whichever the row has most of, or if
/// it has none between spaces.
///
/// A separator within quotes or brackets is part of its field.
pub(crate) fn columns(row: &str) -> impl Iterator<Item = &str> + Clone {
    let has_brackets = row.contains([')', ']']);
    let separator = |marks: &'static str| {
        let (mut is_quoted, mut is_bracketed) = (false, false);
        move |symbol: char| {
            is_quoted ^= symbol == '"';
            is_bracketed =
                has_brackets && "([".contains(symbol) || is_bracketed && !")]".contains(symbol);
            !is_quoted && !is_bracketed && marks.contains(symbol)
        }
    };
    let counts = [",", "|", "\t", ";"].map(|mark| (mark, row.matches(separator(mark)).count()));
    let most = counts.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count);
    let mark = most.map(|(mark, _)| mark);
    let fields = row.split(separator(mark.unwrap_or(" ")));
    let fields = fields.map(|field| field.trim().trim_matches('"').trim());
    fields.filter(move |field| mark.is_some() || !field.is_empty())
}

fn first_char(text: &str) -> Option<(&str, &str)> {
    Some(text.split_at(text.chars().next()?.len_utf8()))
}

fn first_token(mut text: &str, separators: ByteSet) -> Option<(&str, &str)> {
    loop {
        text = &text[text.bytes().position(|byte| !separators.contains(byte))?..];
        let quote = text.as_bytes()[0];
        let length = if matches!(quote, b'"' | b'\'') {
            text.bytes().skip(1).position(|byte| byte == quote)
        } else {
            None
        };
        match length {
            Some(0) => text = &text[2..],
            Some(length) => {
                let quoted = &text[1..=length];
                let cell = if length > 1 { quoted.trim() } else { quoted };
                return Some((cell, &text[length + 2..]));
            }
            None => {
                let end = text.bytes().position(|byte| separators.contains(byte));
                return Some(text.split_at(end.unwrap_or(text.len())));
            }
        }
    }
}

/// Copies every `STRIDE`th byte to `cells`, and says whether each is a whole cell and all the gaps
/// are like the first. It has no early exit, so that the compiler can use vector instructions.
fn gather<const STRIDE: usize>(row: &[u8], cells: &mut Vec<u8>) -> bool {
    let is_cell = |byte: u8| {
        (byte.cast_signed() > b'"'.cast_signed())
            & (byte != b'&')
            & (byte != b'\'')
            & (byte != b',')
            & (byte != b';')
            & (byte != b'|')
    };
    let (chunks @ [first, ..], &[last]) = row.as_chunks::<STRIDE>() else { return false };
    cells.clear();
    cells.extend(chunks.iter().map(|chunk| chunk[0]));
    cells.push(last);
    let gaps = chunks.iter().fold(0, |differences, chunk| {
        differences | (chunk[1] ^ first[1]) | (chunk[STRIDE - 1] ^ first[STRIDE - 1])
    });
    gaps == 0 && cells.iter().fold(true, |all, &cell| all & is_cell(cell))
}

#[cfg(test)]
mod tests;

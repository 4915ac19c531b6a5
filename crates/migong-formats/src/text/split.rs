//! Cuts a row into cells.

use std::iter;

use crate::byte_set::ByteSet;

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// Each character is a cell.
    Packed,
    /// Every second character is a cell, and may be a space.
    Alternate,
    /// Any run of these bytes parts two cells.
    Separated(ByteSet),
    /// Each such delimiter parts two cells, which may be empty.
    Fields(char),
}

impl Split {
    pub(super) fn is_separated(self) -> bool {
        matches!(self, Self::Separated(_) | Self::Fields(_))
    }

    /// The cells as slices of `row`, without their quotes.
    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = row;
        iter::from_fn(move || {
            let cell;
            (cell, rest) = match self {
                Self::Packed => first_char(rest)?,
                Self::Alternate => {
                    let (cell, rest) = first_char(rest)?;
                    (cell, rest.strip_prefix(' ').unwrap_or(rest))
                }
                Self::Separated(separators) => first_token(rest, separators)?,
                Self::Fields(_) if rest.is_empty() => return None,
                Self::Fields(delimiter) => {
                    let (field, rest) = rest.split_once(delimiter).unwrap_or((rest, ""));
                    (field.trim().trim_matches(['"', '\'']), rest)
                }
            };
            Some(cell)
        })
    }

    /// How many cells `row` has room for, counting blank ones at its ends.
    pub(super) fn room(self, row: &str) -> usize {
        match self {
            Self::Fields(delimiter) => row.split(delimiter).count(),
            _ => self.width(row, &mut Vec::new()),
        }
    }

    pub(super) fn width(self, row: &str, scratch: &mut Vec<u8>) -> usize {
        self.bytes(row, scratch).map_or_else(|| self.cells(row).count(), <[u8]>::len)
    }

    /// The fast way to the same cells, for a row of evenly spaced cells of one byte each.
    pub(super) fn bytes<'a>(self, row: &'a str, scratch: &'a mut Vec<u8>) -> Option<&'a [u8]> {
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
            Self::Alternate | Self::Fields(_) => None,
        }
    }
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
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_fast_way_gives_the_same_cells(
            cells in "[01#.]{2,90}",
            gap in "[ ,;\t]{1,2}",
            place: prop::sample::Index,
            damage in "[ -~\té]?",
        ) {
            let mut row = Vec::from_iter(cells.chars().map(String::from)).join(&gap);
            let separated = Split::Separated(ByteSet::from_fn(|byte| b" \t,;|&".contains(&byte)));
            let mut scratch = Vec::new();
            prop_assert_eq!(separated.bytes(&row, &mut scratch), Some(cells.as_bytes()));

            let place = place.index(row.len());
            row.replace_range(place..=place, &damage);
            for split in [Split::Packed, separated] {
                if let Some(fast) = split.bytes(&row, &mut scratch) {
                    prop_assert!(split.cells(&row).map(str::as_bytes).eq(fast.chunks(1)));
                }
            }
        }
    }
}

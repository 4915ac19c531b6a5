//! Writing cells, millions at a time.
//!
//! A cell is five pieces of a few bytes each, and a call to `memcpy` for each would take most of
//! the time. So fixed text is copied as one whole word, and the excess is cut off again.

use std::io::{self, Write};
use std::mem;
use std::str::FromStr;

use migong::Pos;
use migong_formats::{Frame, Notation};
use migong_words::Message;
use migong_words::catalogue::problem as words;

const CHUNK_BYTES: usize = 64 << 10;
const WORD_BYTES: usize = 8;

/// Text in which `%r` is a cell's row, `%c` its column and `%l` its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellFormat {
    /// Each number, and the text before it.
    numbers: Vec<(Piece, Axis)>,
    after: Piece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Level,
    Row,
    Col,
}

/// Fixed text, and its first word.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Piece {
    text: String,
    word: [u8; WORD_BYTES],
}

impl CellFormat {
    /// The numbers in the order of `notation`, with a comma between.
    pub fn bracketed(open: &str, close: &str, notation: Notation) -> Self {
        let col_first = notation.is_xy() || notation.frame().is_some();
        let mut axes = vec![Axis::Row, Axis::Col];
        axes.splice(..0, notation.level_rows().map(|_| Axis::Level));
        if col_first {
            axes.reverse();
        }
        let before = |place| Piece::new(if place == 0 { open } else { "," });
        let numbers = (0..).map(before).zip(axes).collect();
        Self { numbers, after: Piece::new(close) }
    }

    /// Whether a cell takes more than one line.
    pub fn breaks_lines(&self) -> bool {
        let mut pieces = self.numbers.iter().map(|(before, _)| before).chain([&self.after]);
        pieces.any(|piece| piece.text.contains('\n'))
    }

    /// The pattern for [`Labels`](migong_render::Labels), whose numbers are those of `notation`.
    pub fn pieces(&self, notation: Notation) -> impl Iterator<Item = (String, Option<usize>)> {
        let col_first = notation.is_xy() || notation.frame().is_some();
        let place = move |axis| match axis {
            Axis::Level => 2,
            Axis::Row => usize::from(col_first),
            Axis::Col => usize::from(!col_first),
        };
        let numbered =
            self.numbers.iter().map(move |(it, axis)| (it.text.clone(), Some(place(*axis))));
        numbered.chain([(self.after.text.clone(), None)])
    }

    pub fn write_all(
        &self,
        notation: Notation,
        cells: impl IntoIterator<Item = Pos>,
        separator: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let base = notation.base();
        match (notation.frame(), notation.level_rows()) {
            (None, None) => self.write_with(cells, separator, out, |cell, axis, text| {
                let index = [0, cell.row, cell.col][axis as usize];
                push_whole(index.saturating_add(base) as u64, text);
            }),
            (None, Some(rows)) => self.write_with(cells, separator, out, |cell, axis, text| {
                let index = [cell.row / rows, cell.row % rows, cell.col][axis as usize];
                push_whole(index.saturating_add(base) as u64, text);
            }),
            (Some(frame), _) => self.write_with(cells, separator, out, |cell, axis, text| {
                let [x, y] = in_metres(frame, cell);
                text.extend(if axis == Axis::Row { y } else { x }.to_string().as_bytes());
            }),
        }
    }

    fn write_with(
        &self,
        cells: impl IntoIterator<Item = Pos>,
        separator: &str,
        out: &mut dyn Write,
        push_number: impl Fn(Pos, Axis, &mut Vec<u8>),
    ) -> io::Result<()> {
        let (mut text, separator) = (Vec::with_capacity(256), Piece::new(separator));
        for (index, cell) in cells.into_iter().enumerate() {
            if index > 0 {
                separator.push_to(&mut text);
            }
            for (before, axis) in &self.numbers {
                before.push_to(&mut text);
                push_number(cell, *axis, &mut text);
            }
            self.after.push_to(&mut text);
            if text.len() >= CHUNK_BYTES {
                out.write_all(&text)?;
                text.clear();
            }
        }
        out.write_all(&text)
    }
}

/// The centre of `cell` in a map's frame, to the micrometre.
pub fn in_metres(frame: Frame, cell: Pos) -> [f64; 2] {
    // Adding 0 turns -0 into 0.
    <[f64; 2]>::from(frame.to_metres(cell)).map(|metres| (metres * 1e6).round() / 1e6 + 0.0)
}

impl FromStr for CellFormat {
    type Err = Message;

    fn from_str(pattern: &str) -> Result<Self, Self::Err> {
        let (mut numbers, mut text) = (Vec::new(), String::new());
        let mut symbols = pattern.chars();
        while let Some(symbol) = symbols.next() {
            let axis = match (symbol == '%').then(|| symbols.next()) {
                Some(Some('r' | 'y')) => Axis::Row,
                Some(Some('c' | 'x')) => Axis::Col,
                Some(Some('l' | 'z')) => Axis::Level,
                None | Some(Some('%')) => {
                    text.push(symbol);
                    continue;
                }
                Some(_) => return Err(words::expected_cell_format()),
            };
            numbers.push((Piece::new(mem::take(&mut text)), axis));
        }
        if numbers.is_empty() {
            Err(words::expected_cell_format())
        } else {
            Ok(Self { numbers, after: Piece::new(text) })
        }
    }
}

impl Piece {
    fn new(text: impl Into<String>) -> Self {
        let (text, mut word) = (text.into(), [0; WORD_BYTES]);
        word.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
        Self { text, word }
    }

    #[inline]
    fn push_to(&self, text: &mut Vec<u8>) {
        match self.text.len() {
            length @ ..=WORD_BYTES => {
                text.extend_from_slice(&self.word);
                text.truncate(text.len() - WORD_BYTES + length);
            }
            _ => text.extend(self.text.as_bytes()),
        }
    }
}

/// Adds `number` in decimal.
#[inline]
pub fn push_whole(number: u64, text: &mut Vec<u8>) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

#[cfg(test)]
mod tests;

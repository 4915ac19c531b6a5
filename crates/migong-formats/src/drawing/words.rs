//! The words and symbols that are written in a drawing, and what each means.

use std::iter;
use std::ops::Range;

use migong::Direction;

use super::glyph::Glyph;
use super::line::Line;
use crate::ends::End;

/// The letters that mark the start, and the goal.
const MARKS: [&str; 2] = ["sap入起", "egfb出终"];

/// In the order of [`Direction::STRAIGHT`].
const ARROWS: [&str; 4] = ["vV↓⇓⇩⬇▼▽▾", ">→⇒⇨➡➔➜➤⟶▶►▷▸»", "^↑⇑⇧⬆▲△▴", "<←⇐⇦⬅⟵◀◄◁◂«"];

/// The symbols of a solution that has been drawn in, and the second halves of 入口 and 起点.
const TRAIL: [char; 7] = ['*', '.', '·', '•', '∙', '口', '点'];

/// The symbols that fill a cell which is itself a wall.
pub(super) const SOLID: [char; 4] = ['#', '█', '▓', '■'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Start,
    Goal,
    Arrow(Direction),
    Trail,
    Unknown,
}

impl Meaning {
    pub(super) fn of_symbol(symbol: char) -> Self {
        if TRAIL.contains(&symbol) {
            return Self::Trail;
        }
        match ARROWS.iter().position(|heads| heads.contains(symbol)) {
            Some(way) => Self::Arrow(Direction::STRAIGHT[way]),
            None if symbol.is_alphabetic() => Self::of_letters(iter::once(symbol)),
            None => Self::Unknown,
        }
    }

    fn of_letters(letters: impl Iterator<Item = char>) -> Self {
        let word = String::from_iter(letters.flat_map(char::to_lowercase));
        let is_mark = |&end: &End| word.chars().count() == 1 && MARKS[end as usize].contains(&word);
        let end = End::BOTH.into_iter().find(is_mark).or_else(|| End::named(&word));
        end.map_or(Self::Unknown, |end| end.pick(Self::Start, Self::Goal))
    }

    pub(super) fn is_mark(self) -> bool {
        !matches!(self, Self::Trail | Self::Unknown)
    }
}

/// A run of letters, or one other symbol.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) x: usize,
    pub(super) len: usize,
    pub(super) first: char,
    pub(super) meaning: Meaning,
}

impl Word<'_> {
    pub(super) fn end(&self) -> usize {
        self.x + self.len
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        (self.x..self.end()).map(|x| self.line.symbol(x))
    }

    /// Whether the word goes on outside the columns in which it was looked for.
    pub(super) fn is_cut(&self) -> bool {
        let is_letter =
            |x| self.line.glyph(x) == Glyph::Other && self.line.symbol(x).is_alphabetic();
        is_letter(self.x.wrapping_sub(1)) || is_letter(self.end())
    }
}

pub(super) fn words<'a>(line: &'a Line, columns: Range<usize>) -> impl Iterator<Item = Word<'a>> {
    let mut rest = columns.start..columns.end.min(line.len());
    iter::from_fn(move || {
        let x = rest.find(|&x| line.glyph(x).is_written())?;
        let first = line.symbol(x);
        let letters = (x..rest.end).map(|x| line.symbol(x)).take_while(|it| it.is_alphabetic());
        let (len, meaning) = match letters.clone().count() {
            0 | 1 => (1, Meaning::of_symbol(first)),
            len => (len, Meaning::of_letters(letters)),
        };
        rest.start = x + len;
        Some(Word { line, x, len, first, meaning })
    })
}

/// The marks in a margin. One that holds other words too is a title or a comment, and has none.
pub(super) fn labels<'a>(line: &'a Line, margin: Range<usize>) -> Vec<Word<'a>> {
    let is_prose = |word: Word| word.first.is_alphabetic() && word.meaning == Meaning::Unknown;
    if words(line, margin.clone()).any(is_prose) {
        return Vec::new();
    }
    words(line, margin).filter(|word| word.meaning.is_mark()).collect()
}

//! One line of a drawing, a byte for each column.
//!
//! A line of plain ASCII is its own bytes, so the usual drawing is never copied. What every stage
//! asks of a line, such as how many bars it has, is counted once.

use std::array;
use std::borrow::Cow;
use std::ops::Range;

use migong::Direction;
use unicode_width::UnicodeWidthChar;

use super::code::{RARE, code_of, symbol_of};
use super::glyph::{Alphabet, Glyph};

const TAB_STOP: usize = 8;

/// How many glyphs of each kind a line has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) dashes: usize,
    pub(super) bars: usize,
    /// Such as `+`, and not the joints.
    pub(super) posts: usize,
    pub(super) joints: usize,
    pub(super) others: usize,
}

impl Tally {
    fn of(codes: &[u8], alphabet: &Alphabet) -> Self {
        // One word holds a counter for each kind, and is emptied before any can overflow.
        const BITS: usize = 10;
        let ones: [u64; Glyph::COUNT] = array::from_fn(|glyph| 1 << (glyph * BITS));
        let mut counts = [0; Glyph::COUNT];
        for chunk in codes.chunks((1 << BITS) - 1) {
            let word: u64 = chunk.iter().map(|&code| ones[alphabet.glyph(code) as usize]).sum();
            for (glyph, count) in counts.iter_mut().enumerate() {
                *count += (word >> (glyph * BITS)) as usize % (1 << BITS);
            }
        }
        let [_blanks, dashes, bars, posts, joints, others] = counts;
        Self { dashes, bars, posts, joints, others }
    }

    /// The glyphs that can only stand where walls meet.
    pub(super) fn corners(self) -> usize {
        self.posts + self.joints
    }

    /// The glyphs that are part of the walls.
    pub(super) fn ink(self) -> usize {
        self.dashes + self.bars + self.corners()
    }
}

/// A line without its trailing spaces. Past its end, every column is blank.
pub(super) struct Line<'a> {
    pub(super) source: &'a str,
    alphabet: &'a Alphabet,
    codes: Cow<'a, [u8]>,
    /// The symbol in each column whose code is [`RARE`], from left to right.
    rare: Vec<(usize, char)>,
    pub(super) tally: Tally,
    /// The blank line just above, if there is one.
    pub(super) blank_above: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// With `is_square`, a wide character takes one column.
    pub(super) fn new(source: &'a str, alphabet: &'a Alphabet, is_square: bool) -> Self {
        let (codes, rare, tally) = (source.as_bytes().into(), Vec::new(), Tally::default());
        let mut line = Self { source, alphabet, codes, rare, tally, blank_above: None };
        if !source.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
            line.lay_out(is_square);
        }
        if memchr::memchr2(b'<', b'>', &line.codes).is_some() && alphabet.has_arrow_shafts {
            line.unmake_arrow_shafts();
        }
        line.tally = Tally::of(&line.codes, alphabet);
        line
    }

    /// A line with nothing on it, at `source`.
    pub(super) fn blank(&self, source: &'a str) -> Self {
        Self::new(source, self.alphabet, false)
    }

    /// All blanks become spaces, and so does the second column of a wide character.
    fn lay_out(&mut self, is_square: bool) {
        let mut codes = Vec::with_capacity(self.source.chars().count());
        for symbol in self.source.chars() {
            let code = code_of(symbol);
            if code != RARE {
                codes.push(code);
                continue;
            }
            let column = codes.len();
            codes.resize(column + width(symbol, column, is_square), b' ');
            if codes.len() > column && !symbol.is_whitespace() {
                codes[column] = RARE;
                self.rare.push((column, symbol));
            }
        }
        self.codes = codes.into();
    }

    /// The dashes of `-->` and `<==` are no wall.
    fn unmake_arrow_shafts(&mut self) {
        let mut start = 0;
        while start < self.len() {
            let end = start + (start..).take_while(|&x| self.glyph(x) == Glyph::Dash).count();
            let before = start.wrapping_sub(1);
            let points_right = self.code(end) == b'>' && !self.glyph(before).is_post();
            let points_left = self.code(before) == b'<' && !self.glyph(end).is_post();
            for x in (start..end).filter(|_| points_right || points_left) {
                self.rare.push((x, symbol_of(self.code(x))));
                self.codes.to_mut()[x] = RARE;
            }
            start = end + 1;
        }
        self.rare.sort_unstable();
    }

    /// The number of columns.
    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub(super) fn code(&self, x: usize) -> u8 {
        self.codes.get(x).copied().unwrap_or(b' ')
    }

    /// The codes in those of `columns` that the line reaches.
    #[inline]
    pub(super) fn codes(&self, columns: Range<usize>) -> &[u8] {
        self.codes.get(columns.start..columns.end.min(self.len())).unwrap_or_default()
    }

    #[inline]
    pub(super) fn glyph(&self, x: usize) -> Glyph {
        self.alphabet.glyph(self.code(x))
    }

    /// The glyphs in those of `columns` that the line reaches.
    #[inline]
    pub(super) fn glyphs_in(
        &self,
        columns: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Glyph> + ExactSizeIterator + Clone {
        self.codes(columns).iter().map(|&code| self.alphabet.glyph(code))
    }

    pub(super) fn glyphs(&self) -> impl DoubleEndedIterator<Item = Glyph> + ExactSizeIterator {
        self.glyphs_in(0..usize::MAX)
    }

    /// Whether the ink in column `x` reaches its edge on this `side`.
    #[inline]
    pub(super) fn has_arm(&self, x: usize, side: Direction) -> bool {
        self.alphabet.arms(self.code(x)) >> side as u8 & 1 == 1
    }

    /// Whether it has half a line, such as `╷`.
    pub(super) fn has_line_end(&self) -> bool {
        let is_end = |&code: &u8| self.alphabet.arms(code).is_power_of_two();
        self.tally.joints > 0 && self.codes.iter().any(is_end)
    }

    /// How many of the sorted `columns` hold `glyph`.
    pub(super) fn count_at(&self, columns: &[usize], glyph: Glyph) -> usize {
        let reached = &columns[..columns.partition_point(|&x| x < self.len())];
        reached.iter().filter(|&&x| self.alphabet.glyph(self.codes[x]) == glyph).count()
    }

    pub(super) fn symbol(&self, x: usize) -> char {
        match self.code(x) {
            RARE => self.rare[self.rare.partition_point(|&(column, _)| column < x)].1,
            code => symbol_of(code),
        }
    }

    /// The first of `columns` that holds bytes which were not text.
    pub(super) fn undecodable(&self, columns: Range<usize>) -> Option<usize> {
        let lost = self.rare.iter().filter(|(_, symbol)| *symbol == char::REPLACEMENT_CHARACTER);
        lost.map(|&(x, _)| x).find(|x| columns.contains(x))
    }

    /// The source of column `x`, or the line's empty end if it is shorter.
    pub(super) fn source_of(&self, x: usize, is_square: bool) -> &'a str {
        let mut column = 0;
        let reaches = |symbol| {
            column += width(symbol, column, is_square);
            column > x
        };
        self.source.matches(reaches).next().unwrap_or(&self.source[self.source.len()..])
    }

    /// The columns from the first piece of wall to the last.
    pub(super) fn extent(&self) -> Range<usize> {
        let first = self.glyphs().position(Glyph::is_ink).unwrap_or(0);
        first..self.glyphs().rposition(Glyph::is_ink).map_or(0, |last| last + 1)
    }

    pub(super) fn others_inside(&self) -> usize {
        let inside = self.extent();
        let outside = self.glyphs_in(0..inside.start).chain(self.glyphs_in(inside.end..usize::MAX));
        self.tally.others - outside.filter(|&glyph| glyph == Glyph::Other).count()
    }

    /// Whether the line is more wall than writing, perhaps but for a label or comment beside it.
    pub(super) fn is_mostly_ink(&self) -> bool {
        const SURE_INK: usize = 4;
        let ink = self.tally.ink();
        let is_writing =
            |&x: &usize| self.glyph(x) == Glyph::Other && self.symbol(x).is_alphanumeric();
        ink > self.tally.others
            || ink >= SURE_INK && ink > 2 * self.others_inside()
            || ink > (0..self.len()).filter(is_writing).count()
    }
}

/// The columns that `symbol` takes when it stands at `column`.
fn width(symbol: char, column: usize, is_square: bool) -> usize {
    match symbol {
        '\t' => TAB_STOP - column % TAB_STOP,
        _ => symbol.width().unwrap_or(1).min(if is_square { 1 } else { 2 }),
    }
}

#[cfg(test)]
mod tests;

//! Text laid out in columns, as an editor shows it.

use memchr::memmem;
use migong_words::Message;
use migong_words::catalogue::drawings as say;

use super::glyph::{Alphabet, Glyph, box_glyph};
use super::line::Line;
use crate::scanning::lines_of;
use crate::{Error, Remedy, Setting};

/// How far a drawing's arrows and walls may lie from the first or last piece that is searched for.
const LINES_AROUND_BARS: usize = 16;

/// The lines of `text` in which a drawing could lie. Most other files are turned away here, fast.
pub(super) fn part_near_bars(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    // Every box-drawing character begins with one of the last two.
    let bars: [&[u8]; 4] = [b"|", "¦".as_bytes(), b"\xe2\x94", b"\xe2\x95"];
    // Only what lies outside the span so far can widen it.
    let widen = |(first, last): (usize, usize), part: &[u8]| {
        let before = &bytes[..bytes.len().min(first + part.len())];
        let later = memmem::rfind(&bytes[last..], part).map(|at| last + at);
        (memmem::find(before, part).unwrap_or(first), later.unwrap_or(last))
    };
    let any_bar = bars.into_iter().find_map(|bar| memmem::find(bytes, bar));
    let Some(of_bars) = any_bar.map(|at| bars.into_iter().fold((at, at), widen)) else {
        // A single corridor that is open at both ends has no bars.
        let is_short = memchr::memchr2_iter(b'\n', b'\r', bytes).nth(LINES_AROUND_BARS).is_none();
        return (is_short && text.contains("--")).then_some(text);
    };
    // Rows that are open at both sides may go on far past the last bar.
    let level_parts: [&[u8]; 5] = [b"+", b"--", b"==", b"_", b"o   o"];
    let (first, last) = level_parts.into_iter().fold(of_bars, widen);
    let before = memchr::memrchr2_iter(b'\n', b'\r', &bytes[..first]).nth(LINES_AROUND_BARS);
    let after = memchr::memchr2_iter(b'\n', b'\r', &bytes[last..]).nth(LINES_AROUND_BARS);
    Some(&text[before.map_or(0, |end| end + 1)..after.map_or(text.len(), |end| last + end)])
}

/// The first and the last line of a drawing.
pub(super) type Span = (usize, usize);

/// The lines that are not blank. `y` counts those lines, and `x` counts columns.
pub(super) struct Diagram<'a> {
    text: &'a str,
    /// Whether it was drawn in an East Asian font, in which box-drawing characters are wide too.
    is_square: bool,
    pub(super) lines: Vec<Line<'a>>,
    /// The lines just outside the maze, once [`Diagram::crop`] has found it.
    pub(super) above: Option<Line<'a>>,
    pub(super) below: Option<Line<'a>>,
}

impl<'a> Diagram<'a> {
    /// Lays out `part`, which is whole lines of the file's `text`.
    pub(super) fn new(text: &'a str, part: &'a str, alphabet: &'a Alphabet) -> Self {
        let is_square = memmem::find(part.as_bytes(), "\u{3000}".as_bytes()).is_some()
            && part.contains(|symbol| box_glyph(symbol) == Glyph::Joint);
        let mut lines = Vec::new();
        let mut blank_above = None;
        for source in lines_of(part).map(str::trim_end) {
            if source.is_empty() {
                blank_above = Some(source);
            } else {
                let mut line = Line::new(source, alphabet, is_square);
                line.blank_above = blank_above.take();
                lines.push(line);
            }
        }
        Self { text, is_square, lines, above: None, below: None }
    }

    /// Keeps the lines of the first drawing, and refuses a `second`.
    pub(super) fn crop(mut self, first: Span, second: Option<Span>) -> Result<Self, Error> {
        if let Some(line) = second.map(|(top, _)| &self.lines[top]) {
            let fix = say::keep_one_drawing(Remedy::from(Setting::new("each")));
            return Err(self.fault(line, line.extent().start, say::second_drawing()).with_fix(fix));
        }
        self.below = self.lines.drain(first.1 + 1..).next();
        self.above = self.lines.drain(..first.0).next_back();
        Ok(self)
    }

    pub(super) fn glyph(&self, y: usize, x: usize) -> Glyph {
        self.lines[y].glyph(x)
    }

    pub(super) fn symbol(&self, y: usize, x: usize) -> char {
        self.lines[y].symbol(x)
    }

    /// An error at column `x` of `line`, or at its end if it is shorter.
    pub(super) fn fault(&self, line: &Line, x: usize, cause: Message) -> Error {
        Error::malformed(cause).at(self.text, line.source_of(x, self.is_square))
    }

    /// The error for a character that does not fit the lattice.
    pub(super) fn misfit(&self, y: usize, x: usize) -> Error {
        let cause = say::off_the_lattice(self.symbol(y, x));
        self.fault(&self.lines[y], x, cause).with_fix(say::look_for_a_slip())
    }
}

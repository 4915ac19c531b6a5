//! Terminal colours. They are fixed, so that they look the same on a light or a dark theme.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use super::marks::*;

const INK: Color = colour(16);
const WHITE: Color = colour(231);

const fn colour(index: u8) -> Color {
    Color::Ansi256(Ansi256Color(index))
}

/// The colour that fills the block which `symbol` stands for.
pub(super) fn fill(symbol: u8) -> Color {
    colour(match symbol {
        WALL => 239,
        FLOOR => 254,
        COSTLY | b'0'..=b'9' => 180,
        START => 29,
        GOAL => 166,
        NEAREST => 220,
        TO_REMOVE => 126,
        KEY => 221,
        DOOR => 94,
        PORTAL => 183,
        ONE_WAY => 250,
        BETWEEN_LEVELS => 231,
        _ => 75,
    })
}

/// `symbol` written on its block.
pub(super) fn style(symbol: u8) -> Style {
    let filled = Style::new().bg_color(Some(fill(symbol)));
    match symbol {
        // These can't be seen, but they keep the maze whole when it is copied off the screen.
        WALL | FLOOR => filled.fg_color(Some(fill(symbol))),
        BETWEEN_LEVELS => Style::new(),
        START | GOAL | TO_REMOVE | DOOR => filled.fg_color(Some(WHITE)).bold(),
        _ => filled.fg_color(Some(INK)),
    }
}

/// Writes styled text, with an escape sequence only where the style changes.
pub(super) struct Pen<W> {
    out: W,
    style: Style,
}

impl<W: Write> Pen<W> {
    pub(super) fn new(out: W) -> Self {
        Self { out, style: Style::new() }
    }

    pub(super) fn put(&mut self, style: Style, text: &[u8]) -> io::Result<()> {
        if style != self.style {
            write!(self.out, "{:#}{style}", self.style)?;
            self.style = style;
        }
        self.out.write_all(text)
    }

    pub(super) fn end_line(&mut self) -> io::Result<()> {
        self.put(Style::new(), b"\n")
    }
}

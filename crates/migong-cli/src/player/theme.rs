//! The player's colours, from the 256 that nearly every terminal has, or none where `NO_COLOR` or
//! `CLICOLOR=0` says so.
//!
//! The maze brings its own background, and the panels use the terminal's, so that both light and
//! dark terminals suit. Without colour, a symbol tells each kind apart.

use ratatui::style::{Color, Style};

/// The shades of a taken cell, and of floor that is costly or mixed with walls.
pub const SHADES: usize = 4;

const INK: Color = Color::Indexed(235);
const WHITE: Color = Color::Indexed(231);
const ARROW: Color = Color::Indexed(17);
const ACCENT: Color = Color::Indexed(98);

/// A tile shows the last of these that applies to any of its blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TileKind {
    Wall,
    Floor,
    Mixed(usize),
    Costly(usize),
    Taken(usize),
    Waiting,
    Path,
    Start,
    Goal,
    Current,
    Cursor,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    pub fn colour(kind: TileKind) -> Color {
        let shaded = |shades: [u8; SHADES], shade: usize| shades[shade];
        Color::Indexed(match kind {
            TileKind::Wall => 239,
            TileKind::Floor => 255,
            TileKind::Mixed(shade) => shaded([253, 251, 248, 245], shade),
            TileKind::Costly(shade) => shaded([230, 187, 144, 137], shade),
            TileKind::Taken(shade) => shaded([153, 153, 117, 75], shade),
            TileKind::Waiting => 221,
            TileKind::Path => 166,
            TileKind::Start => 29,
            TileKind::Goal => 124,
            TileKind::Current => 91,
            TileKind::Cursor => 201,
        })
    }

    /// The style of a tile and of the text on it.
    pub fn tile(self, kind: TileKind) -> Style {
        let filled = Style::new().bg(Self::colour(kind));
        match kind {
            TileKind::Current | TileKind::Cursor if !self.has_colour => {
                Style::new().bold().reversed()
            }
            TileKind::Path | TileKind::Start | TileKind::Goal if !self.has_colour => {
                Style::new().bold()
            }
            _ if !self.has_colour => Style::new(),
            TileKind::Taken(_) => filled.fg(ARROW),
            TileKind::Floor | TileKind::Mixed(_) | TileKind::Costly(_) | TileKind::Waiting => {
                filled.fg(INK)
            }
            _ => filled.fg(WHITE).bold(),
        }
    }

    /// The symbol that stands for a kind when there is no colour.
    pub fn symbol(kind: TileKind) -> char {
        match kind {
            TileKind::Wall => '█',
            TileKind::Floor => ' ',
            TileKind::Mixed(_) | TileKind::Costly(_) => '░',
            TileKind::Taken(_) => '·',
            TileKind::Waiting => 'o',
            TileKind::Path => '*',
            TileKind::Start => 'S',
            TileKind::Goal => 'G',
            TileKind::Current => '@',
            TileKind::Cursor => '+',
        }
    }

    pub fn accent(self) -> Style {
        if self.has_colour { Style::new().fg(ACCENT) } else { Style::new() }
    }
}

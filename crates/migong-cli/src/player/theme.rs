//! The player's colours, from the 256 that nearly every terminal has, or none where `NO_COLOR` or
//! `CLICOLOR=0` says so.
//!
//! The maze brings its own background, and the panels use the terminal's, so that both light and
//! dark terminals suit. Without colour, a symbol tells each look apart.

use ratatui::style::{Color, Style};

use super::picture::{Look, SHADES};

const INK: Color = Color::Indexed(235);
const WHITE: Color = Color::Indexed(231);
const ARROW: Color = Color::Indexed(17);
const ACCENT: Color = Color::Indexed(98);

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    pub fn colour(look: Look) -> Color {
        let shaded = |shades: [u8; SHADES], shade: usize| shades[shade];
        Color::Indexed(match look {
            Look::Wall => 239,
            Look::Floor => 255,
            Look::Mixed(shade) => shaded([253, 251, 248, 245], shade),
            Look::Costly(shade) => shaded([230, 187, 144, 137], shade),
            Look::Taken(shade) => shaded([153, 153, 117, 75], shade),
            Look::Waiting => 221,
            Look::Path => 166,
            Look::Start => 29,
            Look::Goal => 124,
            Look::Current => 91,
            Look::Cursor => 201,
        })
    }

    /// The style of a tile and of the text on it.
    pub fn tile(self, look: Look) -> Style {
        let filled = Style::new().bg(Self::colour(look));
        match look {
            Look::Current | Look::Cursor if !self.has_colour => Style::new().bold().reversed(),
            Look::Path | Look::Start | Look::Goal if !self.has_colour => Style::new().bold(),
            _ if !self.has_colour => Style::new(),
            Look::Taken(_) => filled.fg(ARROW),
            Look::Floor | Look::Mixed(_) | Look::Costly(_) | Look::Waiting => filled.fg(INK),
            _ => filled.fg(WHITE).bold(),
        }
    }

    /// The symbol that stands for a look when there is no colour.
    pub fn symbol(look: Look) -> char {
        match look {
            Look::Wall => '█',
            Look::Floor => ' ',
            Look::Mixed(_) | Look::Costly(_) => '░',
            Look::Taken(_) => '·',
            Look::Waiting => 'o',
            Look::Path => '*',
            Look::Start => 'S',
            Look::Goal => 'G',
            Look::Current => '@',
            Look::Cursor => '+',
        }
    }

    pub fn accent(self) -> Style {
        if self.has_colour { Style::new().fg(ACCENT) } else { Style::new() }
    }
}

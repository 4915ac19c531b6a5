//! What each character of a drawing stands for.

use std::array;

use memchr::memmem;
use migong::Direction;

use super::code::symbol_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Blank,
    /// A piece of a level wall: `-`, `─`, or `_`.
    Dash,
    /// A piece of an upright wall: `|` or `│`.
    Bar,
    /// `+` or `o`, which says nothing of the walls that meet there.
    Post,
    /// A box-drawing corner, junction or line end.
    Joint,
    Other,
}

const DOWN: u8 = 1 << Direction::Down as u8;
const RIGHT: u8 = 1 << Direction::Right as u8;
const UP: u8 = 1 << Direction::Up as u8;
const LEFT: u8 = 1 << Direction::Left as u8;
const LEVEL: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;

impl Glyph {
    pub(super) const COUNT: usize = Self::Other as usize + 1;

    /// Whether it can only stand where walls meet.
    pub(super) fn is_post(self) -> bool {
        matches!(self, Self::Post | Self::Joint)
    }

    /// Whether it may be a mark. Off the lattice, a post such as `o` or `*` is one.
    pub(super) fn is_written(self) -> bool {
        matches!(self, Self::Other | Self::Post)
    }

    /// Whether it is part of the walls.
    pub(super) fn is_ink(self) -> bool {
        !matches!(self, Self::Blank | Self::Other)
    }
}

/// The characters that draw walls.
pub(super) struct Alphabet {
    /// The glyph of each code.
    glyphs: [Glyph; 256],
    /// For each code, a bit for each side on which its ink reaches its edge.
    arms: [u8; 256],
    /// Whether the dashes of an arrow, as in `-->`, would pass for a wall.
    pub(super) has_arrow_shafts: bool,
}

impl Alphabet {
    /// Dashes, bars, box-drawing characters and posts.
    ///
    /// `+` is always a post. Another character is one if the text draws walls from it and to it.
    pub(super) fn of_posts(text: &str) -> Self {
        let bytes = text.as_bytes();
        let others = memchr::memchr3(b'o', b'O', b'*', bytes)
            .or_else(|| memchr::memchr3(b'.', b':', b'#', bytes));
        let joins_walls = |post: char| {
            let holds = |part: &str| memmem::find(bytes, part.as_bytes()).is_some();
            let has = |pattern: &str| holds(&pattern.replace('+', &post.to_string()));
            (others.is_some() || post == '\'')
                && has("+")
                && (has("+--") && has("--+") || has("+-+-") || has("-+-+"))
        };
        Self::new(true, |symbol| match symbol {
            '-' | '=' | '–' | '—' => Glyph::Dash,
            '+' => Glyph::Post,
            'o' | 'O' | '*' | '.' | ':' | '#' | '\'' if joins_walls(symbol) => Glyph::Post,
            _ => box_glyph(symbol),
        })
    }

    pub(super) fn of_underscores() -> Self {
        Self::new(false, |symbol| match symbol {
            '_' => Glyph::Dash,
            '.' | ',' | '+' => Glyph::Post,
            _ => Glyph::Other,
        })
    }

    fn new(has_arrow_shafts: bool, glyph: impl Fn(char) -> Glyph) -> Self {
        let glyphs = array::from_fn(|code| match symbol_of(code as u8) {
            ' ' => Glyph::Blank,
            '|' | '¦' => Glyph::Bar,
            symbol => glyph(symbol),
        });
        let arms = array::from_fn(|code| match glyphs[code] {
            Glyph::Dash => LEVEL,
            Glyph::Bar => UPRIGHT,
            Glyph::Joint => box_arms(symbol_of(code as u8)),
            _ => 0,
        });
        Self { glyphs, arms, has_arrow_shafts }
    }

    #[inline]
    pub(super) fn glyph(&self, code: u8) -> Glyph {
        self.glyphs[usize::from(code)]
    }

    #[inline]
    pub(super) fn arms(&self, code: u8) -> u8 {
        self.arms[usize::from(code)]
    }
}

pub(super) fn box_glyph(symbol: char) -> Glyph {
    match box_arms(symbol) {
        0 => Glyph::Other,
        LEVEL => Glyph::Dash,
        UPRIGHT => Glyph::Bar,
        _ => Glyph::Joint,
    }
}

/// Unicode's Box Drawing block, in which light, heavy and double forms lie side by side.
fn box_arms(symbol: char) -> u8 {
    match symbol {
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            LEVEL
        }
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => {
            UPRIGHT
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => DOWN | RIGHT,
        '┐'..='┓' | '╕'..='╗' | '╮' => DOWN | LEFT,
        '└'..='┗' | '╘'..='╚' | '╰' => UP | RIGHT,
        '┘'..='┛' | '╛'..='╝' | '╯' => UP | LEFT,
        '├'..='┣' | '╞'..='╠' => UP | DOWN | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UP | DOWN | LEFT,
        '┬'..='┳' | '╤'..='╦' => LEFT | RIGHT | DOWN,
        '┴'..='┻' | '╧'..='╩' => LEFT | RIGHT | UP,
        '┼'..='╋' | '╪'..='╬' => LEFT | RIGHT | UP | DOWN,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

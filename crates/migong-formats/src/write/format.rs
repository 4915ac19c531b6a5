//! The kinds of file that are written.

use migong_words::Message;
use migong_words::catalogue::{saving, writing as say};

use crate::Maze;

/// A kind of file that a maze can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutputFormat {
    /// Rows of 0 and 1 with spaces between them, as textbooks print a maze.
    Digits,
    /// Rows of `.` and `#`.
    Characters,
    /// Digits with commas between them.
    Csv,
    /// An array of rows of digits.
    Json,
    /// The definition of a two-dimensional array in C.
    C,
    /// A drawing of `+---+` and `|`.
    Drawing,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// A PNG with one pixel for each cell.
    Png,
    /// A binary PBM with one pixel for each cell.
    Pbm,
    /// A `.npy` file of NumPy: bytes that are 1 for a wall, or costs as floats.
    Npy,
    /// A `.migong` file, as a [`Document`](crate::Document) writes it. It alone loses nothing.
    Migong,
}

impl OutputFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Digits,
        Self::Characters,
        Self::Csv,
        Self::Json,
        Self::C,
        Self::Drawing,
        Self::MovingAi,
        Self::Png,
        Self::Pbm,
        Self::Npy,
        Self::Migong,
    ];

    /// The name that the command's `--output-format` takes, which is the extension if there is one.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The format that has this [name](Self::name). `text` and `txt` mean the [text for](Self::text_for) `maze`.
    pub fn named(name: &str, maze: &Maze) -> Option<Self> {
        let text = matches!(name, "text" | "txt").then(|| Self::text_for(maze));
        text.or(Self::ALL.iter().copied().find(|format| format.name() == name))
    }

    /// The plain text that keeps most of `maze`: a drawing for thin walls, digits for costs, and
    /// otherwise characters.
    pub fn text_for(maze: &Maze) -> Self {
        if maze.grid().has_thin_walls() {
            Self::Drawing
        } else if maze.grid().has_costs() {
            Self::Digits
        } else {
            Self::Characters
        }
    }

    pub(super) fn holds_costs(self) -> bool {
        matches!(self, Self::Digits | Self::Csv | Self::Json | Self::C | Self::Npy)
    }

    /// The format's name in a sentence.
    pub(super) fn phrase(self) -> Message {
        self.names().1()
    }

    const fn names(self) -> (&'static str, fn() -> Message) {
        match self {
            Self::Digits => ("digits", say::digits_file),
            Self::Characters => ("chars", say::characters_file),
            Self::Csv => ("csv", say::csv_file),
            Self::Json => ("json", say::json_file),
            Self::C => ("c", say::c_file),
            Self::Drawing => ("drawing", say::drawing_file),
            Self::MovingAi => ("map", say::map_file),
            Self::Png => ("png", say::png_file),
            Self::Pbm => ("pbm", say::pbm_file),
            Self::Npy => ("npy", say::npy_file),
            Self::Migong => ("migong", saving::document_format),
        }
    }
}

//! The kinds of file that are read.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use migong_words::Message;
use migong_words::catalogue::{arrays, drawings, esri, files as words, saving, text, tiled};

use crate::Error;

/// A kind of maze file. It parses from, and prints as, its [name](Format::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid of digits or characters: plain, CSV, JSON or an array in source code.
    Text,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// A text drawing with walls between its cells.
    Drawing,
    /// A micromouse `.maz` file of 256 bytes.
    MicromouseBinary,
    /// A micromouse `.num` file, with a line for each cell.
    MicromouseNumbers,
    /// PNG, JPEG, GIF, BMP, WebP, PBM, PGM, PPM or SVG.
    Picture,
    /// The YAML file of a ROS map, which names its picture.
    Ros,
    /// Cells that list their walls: JSON objects, a table such as pyamaze saves, or wall bits.
    Cells,
    /// A `.npy` file of NumPy.
    Npy,
    /// A `.migong` file, which a [`Document`](crate::Document) writes.
    Migong,
    /// A map of the Tiled editor, in TMX or JSON.
    Tiled,
    /// A size, and then the position of each wall. It is read only when it is named.
    Walls,
    /// Esri's ASCII grid, a raster of costs. The size of its cells is among the maze's
    /// [settings](crate::Maze::settings).
    Esri,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::MovingAi,
        Self::Drawing,
        Self::MicromouseBinary,
        Self::MicromouseNumbers,
        Self::Picture,
        Self::Ros,
        Self::Cells,
        Self::Npy,
        Self::Migong,
        Self::Tiled,
        Self::Walls,
        Self::Esri,
    ];

    /// `text`, `map`, `drawing`, `maz`, `num`, `cells`, `picture`, `ros`, `npy`, `migong`, `tiled`,
    /// `walls` or `esri`.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The format's name in a sentence.
    pub(crate) fn phrase(self) -> Message {
        self.names().1()
    }

    const fn names(self) -> (&'static str, fn() -> Message) {
        match self {
            Self::Text => ("text", words::text_format),
            Self::MovingAi => ("map", words::moving_ai_format),
            Self::Drawing => ("drawing", words::drawing_format),
            Self::MicromouseBinary => ("maz", words::maz_format),
            Self::MicromouseNumbers => ("num", words::num_format),
            Self::Picture => ("picture", words::picture_format),
            Self::Ros => ("ros", words::ros_format),
            Self::Cells => ("cells", drawings::a_list_of_cells),
            Self::Npy => ("npy", arrays::npy_format),
            Self::Migong => ("migong", saving::document_format),
            Self::Tiled => ("tiled", tiled::tiled_format),
            Self::Walls => ("walls", text::wall_list_format),
            Self::Esri => ("esri", esri::esri_format),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        let fix = || words::use_an_input_format(Self::ALL.iter().join(", "));
        named.copied().ok_or_else(|| Error::from(words::unknown_input_format(name)).with_fix(fix()))
    }
}

//! Choices about how a picture or a ROS map is read.

use std::fmt;
use std::str::FromStr;

use migong::Pos;
use migong_words::Message;
use migong_words::catalogue::pictures as words;

/// Which of a picture's two shades the walls have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallShade {
    /// Dark walls on a light floor.
    Dark,
    /// Light walls on a dark floor.
    Light,
}

/// Accepts `dark` and `light`.
impl FromStr for WallShade {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        [Self::Dark, Self::Light]
            .into_iter()
            .find(|shade| shade.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| words::unknown_wall_shade(format!("{name:?}")))
    }
}

impl fmt::Display for WallShade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Dark => "dark",
            Self::Light => "light",
        })
    }
}

/// A way to tell a picture's walls from its floor. By default each one that may fit is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallStyle {
    /// The pixels past the threshold, and thin lines that blurring has faded. Cracks are shut.
    Usual,
    /// The pixels past the threshold, and no others.
    Plain,
    /// Faint lines are walls too.
    Faint,
    /// Even the faintest lines are walls.
    Faintest,
    /// Pale areas are walls too.
    Pale,
    /// Narrow corridors that blurring has filled are open.
    Narrow,
    /// Only the boldest strokes are walls.
    Bold,
    /// Broad areas of a photo are walls, and not shadows.
    Broad,
    /// Rows of dots or dashes, and hatching, are solid walls.
    Dotted,
    /// The floor is tiles, and the lines between them are not walls.
    Tiles,
    /// A coloured line is a solution that is already drawn, and not a wall.
    Solved,
}

impl WallStyle {
    /// Every style.
    pub const ALL: &[Self] = &[
        Self::Usual,
        Self::Plain,
        Self::Faint,
        Self::Faintest,
        Self::Pale,
        Self::Narrow,
        Self::Bold,
        Self::Broad,
        Self::Dotted,
        Self::Tiles,
        Self::Solved,
    ];

    /// The style's name in lower case, such as `faint`.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// What the style does, as a phrase in any language.
    pub fn phrase(self) -> Message {
        self.names().1()
    }

    const fn names(self) -> (&'static str, fn() -> Message) {
        match self {
            Self::Usual => ("usual", words::style_usual),
            Self::Plain => ("plain", words::style_plain),
            Self::Faint => ("faint", words::style_faint),
            Self::Faintest => ("faintest", words::style_faintest),
            Self::Pale => ("pale", words::style_pale),
            Self::Narrow => ("narrow", words::style_narrow),
            Self::Bold => ("bold", words::style_bold),
            Self::Broad => ("broad", words::style_broad),
            Self::Dotted => ("dotted", words::style_dotted),
            Self::Tiles => ("tiles", words::style_tiles),
            Self::Solved => ("solved", words::style_solved),
        }
    }
}

/// Accepts a style's [name](WallStyle::name).
impl FromStr for WallStyle {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.iter().find(|style| style.name().eq_ignore_ascii_case(name));
        let names = || Vec::from_iter(Self::ALL.iter().map(Self::to_string)).join(", ");
        found.copied().ok_or_else(|| words::unknown_wall_style(name, names()))
    }
}

impl fmt::Display for WallStyle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How to read a picture or a ROS map. By default everything is worked out from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct PictureOptions {
    pub(super) pixels: bool,
    pub(super) wall_shade: Option<WallShade>,
    pub(super) threshold: Option<u8>,
    pub(super) unknown_free: bool,
    pub(super) wall_style: Option<WallStyle>,
    pub(super) ends: [Option<Pos>; 2],
}

impl PictureOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a picture literally: each pixel is a cell, dark is wall, green marks a start and red a
    /// goal. The ends are chosen as for a text grid.
    pub fn pixels(self, pixels: bool) -> Self {
        Self { pixels, ..self }
    }

    /// Says which shade a picture's walls have.
    pub fn wall_shade(self, shade: WallShade) -> Self {
        Self { wall_shade: Some(shade), ..self }
    }

    /// Counts a picture's pixels as dark if their grey level is below `level`. The answer then
    /// stands, however doubtful it is.
    pub fn threshold(self, level: u8) -> Self {
        Self { threshold: Some(level), ..self }
    }

    /// Finds a picture's walls in this way alone. The answer then stands, however doubtful it is.
    pub fn wall_style(self, style: WallStyle) -> Self {
        Self { wall_style: Some(style), ..self }
    }

    /// Says which ends will be asked for, so that a picture is read in the way that best suits them.
    ///
    /// They must still be given to [`Maze::ends`](crate::Maze::ends). Other formats ignore them.
    pub fn ends(self, start: Option<Pos>, goal: Option<Pos>) -> Self {
        Self { ends: [start, goal], ..self }
    }

    /// Makes the unknown cells of a ROS map floor.
    pub fn unknown_free(self, unknown_free: bool) -> Self {
        Self { unknown_free, ..self }
    }

    /// Whether the user has chosen the reading.
    pub(super) fn is_steered(&self) -> bool {
        self.threshold.is_some() || self.wall_style.is_some()
    }

    /// The flag of the first option that is set, for a format that takes none of them.
    pub(crate) fn first_flag(&self) -> Option<&'static str> {
        self.first_picture_flag().or(self.unknown_free.then_some("--unknown-free"))
    }

    pub(super) fn first_picture_flag(&self) -> Option<&'static str> {
        (self.pixels.then_some("--pixels"))
            .or(self.wall_shade.map(|_| "--wall-shade"))
            .or(self.threshold.map(|_| "--threshold"))
            .or(self.wall_style.map(|_| "--wall-style"))
    }
}

//! The readings of a picture, as values.

use migong::Pos;
use migong_words::catalogue::pictures as words;
use migong_words::{Message, Remedy, Setting};

use super::scale::Enlarger;
use super::trial::Trial;
use super::{WallShade, WallStyle};

/// One way in which a picture was read, and the answer that it gave.
///
/// To take it, read the picture again with its [`wall_style`](Self::wall_style) and its
/// [`wall_shade`](Self::wall_shade).
#[derive(Clone, Debug, PartialEq)]
pub struct PictureReading {
    pub(super) style: WallStyle,
    pub(super) shade: WallShade,
    pub(super) threshold: u8,
    pub(super) is_photo: bool,
    pub(super) confidence: f32,
    pub(super) ends: Option<[Pos; 2]>,
    pub(super) steps: Option<usize>,
}

impl PictureReading {
    pub(super) fn of(trial: &Trial, is_photo: bool, by: &Enlarger) -> Self {
        Self {
            style: trial.style,
            shade: trial.shade,
            threshold: trial.threshold,
            is_photo,
            confidence: trial.confidence,
            ends: trial.ends.map(|ends| ends.map(|end| by.place(end))),
            steps: trial.steps.map(|steps| steps * by.scale),
        }
    }

    /// How the walls were told from the floor.
    pub fn wall_style(&self) -> WallStyle {
        self.style
    }

    /// The shade of the walls.
    pub fn wall_shade(&self) -> WallShade {
        self.shade
    }

    /// The grey level below which a pixel is dark. A photo's light is evened first.
    pub fn threshold(&self) -> u8 {
        self.threshold
    }

    /// How well the evidence supports the answer, from 0 to 1. It is a score, and not a probability.
    pub fn confidence(&self) -> f32 {
        self.confidence
    }

    /// The start and the goal, if they could be told.
    pub fn ends(&self) -> Option<[Pos; 2]> {
        self.ends
    }

    /// About how many steps join those ends, if any route does.
    pub fn steps(&self) -> Option<usize> {
        self.steps
    }

    /// The settings that take this reading as it stands.
    pub fn remedy(&self) -> Remedy {
        [Setting::to("wall-style", self.style), Setting::to("wall-shade", self.shade)]
            .into_iter()
            .collect()
    }

    /// The reading as a phrase: `picture (dark walls, threshold 128)`.
    pub fn description(&self) -> Message {
        phrase(self.is_photo, self.style, self.shade, self.threshold)
    }

    /// The settings, and what they give.
    pub(super) fn offer(&self) -> Message {
        match self.steps {
            Some(steps) => words::reading_with_route(self.remedy(), steps),
            None => words::reading_without_route(self.remedy()),
        }
    }
}

pub(super) fn phrase(is_photo: bool, style: WallStyle, shade: WallShade, threshold: u8) -> Message {
    let kind = if is_photo { words::kind_photo() } else { words::kind_picture() };
    let shade = match shade {
        WallShade::Dark => words::dark_walls(),
        WallShade::Light => words::light_walls(),
    };
    match style {
        WallStyle::Usual => words::read_as_picture(kind, shade, threshold),
        style => words::read_as_styled_picture(kind, shade, threshold, style.phrase()),
    }
}

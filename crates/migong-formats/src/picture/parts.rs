//! What a maze keeps of its picture.

use std::path::PathBuf;

use image::RgbImage;
use migong::Pos;
use migong_words::Message;

use super::judge::Verdict;
use super::places::Places;
use super::{PictureOptions, PictureReading};

#[derive(Clone, Debug, Default)]
pub(crate) struct PictureParts {
    pub(super) picture: Option<std::sync::Arc<RgbImage>>,
    pub(super) path: Option<PathBuf>,
    /// The picture's own file, if that is far smaller than a PNG of it would be.
    pub(super) lossy_file: Option<Vec<u8>>,
    /// Present if the ends follow the rules for pictures, and not those for text grids.
    pub(crate) layout: Option<Box<PictureEnds>>,
}

impl PictureParts {
    /// Once a user has edited the walls, "no path" no longer casts doubt on how they were read.
    pub(crate) fn forget_doubts(&mut self) {
        self.layout.iter_mut().for_each(|layout| layout.verdict = None);
    }
}

/// What the analysis of a picture found, besides its grid.
#[derive(Clone, Debug)]
pub(crate) struct PictureEnds {
    pub(super) places: Places,
    pub(super) readings: Vec<PictureReading>,
    pub(super) candidates: Vec<Pos>,
    /// With the chief reason for doubt. There is none if the reading must stand as it is.
    pub(super) verdict: Option<(Verdict, Message)>,
    pub(super) options: PictureOptions,
}

impl PictureEnds {
    pub(super) fn new(
        places: Places,
        readings: Vec<PictureReading>,
        verdict: Option<(Verdict, Message)>,
        options: &PictureOptions,
    ) -> Self {
        let mut candidates = places.candidates();
        let disputed = match verdict {
            Some((Verdict::Tied(rival), _)) => vec![0, rival],
            _ => vec![0],
        };
        for end in disputed.into_iter().filter_map(|at| readings.get(at)?.ends).flatten() {
            if !candidates.iter().any(|&other| places.are_close(end, other)) {
                candidates.push(end);
            }
        }
        let is_steered = options.threshold.is_some() || options.wall_style.is_some();
        Self {
            places,
            readings,
            candidates,
            verdict: verdict.filter(|_| !is_steered),
            options: *options,
        }
    }

    /// The marked starts and goals.
    pub(super) fn marks(&self) -> [Vec<Pos>; 2] {
        self.places.marked_pair().map(|pair| pair.map(|end| vec![end])).unwrap_or_default()
    }
}

//! What a maze keeps of its picture.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use image::{Rgb, RgbImage};
use migong::{Grid, Pos};
use migong_words::Message;

use super::judge::Verdict;
use super::places::Places;
use super::{PictureOptions, PictureReading};

#[derive(Clone, Debug, Default)]
pub(crate) struct PictureParts {
    pub(super) picture: Option<Arc<RgbImage>>,
    /// Once the maze has been edited: the grid that the picture shows, and the picture with the edits.
    pub(super) edits: Option<(Arc<Grid>, OnceLock<Arc<RgbImage>>)>,
    pub(super) path: Option<PathBuf>,
    /// The picture's own file, if that is far smaller than a PNG of it would be.
    pub(super) lossy_file: Option<Vec<u8>>,
    /// Present if the ends follow the rules for pictures, and not those for text grids.
    pub(crate) layout: Option<Box<PictureEnds>>,
}

impl PictureParts {
    /// Notes that `grid` is about to be edited. "No path" then casts no doubt on how it was read.
    pub(crate) fn before_edit(&mut self, grid: &Grid) {
        self.layout.iter_mut().for_each(|layout| layout.verdict = None);
        if self.picture.is_some() {
            let shown = self.edits.take().map_or_else(|| grid.clone().into(), |(shown, _)| shown);
            (self.edits, self.lossy_file) = (Some((shown, OnceLock::new())), None);
        }
    }

    /// So many rows and columns of the picture, from `corner`.
    pub(crate) fn cropped(&self, corner: Pos, [rows, cols]: [usize; 2]) -> Self {
        let [x, y, width, height] = [corner.col, corner.row, cols, rows].map(|it| it as u32);
        let part = |whole| image::imageops::crop_imm(whole, x, y, width, height).to_image().into();
        Self { picture: self.picture.as_deref().map(part), ..Self::default() }
    }

    /// The picture of `grid`, in which a new wall is black and a new opening white.
    pub(super) fn of(&self, grid: &Grid) -> Option<&RgbImage> {
        let picture = self.picture.as_deref()?;
        let Some((shown, painted)) = &self.edits else { return Some(picture) };
        Some(painted.get_or_init(|| {
            let mut painted = picture.clone();
            for cell in grid.cells().filter(|&cell| grid.is_open(cell) != shown.is_open(cell)) {
                let shade = if grid.is_open(cell) { u8::MAX } else { 0 };
                painted.put_pixel(cell.col as u32, cell.row as u32, Rgb([shade; 3]));
            }
            painted.into()
        }))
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
        let verdict = verdict.filter(|_| !options.is_steered());
        Self { places, readings, candidates, verdict, options: *options }
    }
}

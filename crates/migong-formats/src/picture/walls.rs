//! Decides which pixels are wall, in each style.

use migong::Pos;

use super::colour_marks::{Mark, Solution};
use super::pieces::Pieces;
use super::plane::{Mask, share};
use super::thresholds::ink::{BOLD, FAINT, FAINTEST, NARROW, PALE, THICK, TRAIL};
use super::thresholds::trust::BLURRED_CORRIDOR;
use super::tones::{self, Tones};
use super::view::GreyView;
use super::{WallShade, WallStyle, shade, stretches, strokes};

pub(super) struct Walls {
    pub(super) mask: Mask,
    pub(super) style: WallStyle,
    pub(super) shade: WallShade,
    pub(super) threshold: u8,
    /// The usual width of a wall.
    pub(super) thickness: usize,
    /// Where a solution that is already drawn begins and ends.
    pub(super) solution: Option<[Pos; 2]>,
    /// The walls that this style finds away from the usual ones, as a share of those.
    pub(super) added: f64,
}

impl Walls {
    /// The walls in the usual style. There are none if the view is blank and no `threshold` is given.
    pub(super) fn usual(
        view: &GreyView,
        shade: Option<WallShade>,
        threshold: Option<u8>,
    ) -> Option<Self> {
        let level = threshold.or(view.tones.map(|tones| tones.threshold()))?;
        let mut walls = Self::past(level, view, shade);
        if threshold.is_none() {
            if let Some(tones) = view.tones.filter(|_| walls.thickness < THICK) {
                strokes::add_crests(&mut walls.mask, &view.grey, tones.wall_and_floor(walls.shade));
            }
            view.colours.lines.iter().for_each(|&pixel| walls.mask[pixel] = true);
        }
        Some(walls.without_marks(view))
    }

    /// These usual walls in another style, unless the picture shows no sign of it.
    pub(super) fn restyled(&self, style: WallStyle, view: &GreyView) -> Option<Self> {
        let (wall, floor) = view.tones?.wall_and_floor(self.shade);
        let past = |inked: f64| {
            let level = (floor + inked * (wall - floor)).round() as u8;
            Self::past(level, view, Some(self.shade))
        };
        let plain = || Self::past(self.threshold, view, Some(self.shade));
        let with = |mask| Self { mask, ..*self };
        let ridges = |are_walls: bool, reach, height: f64| {
            let are_dark = (self.shade == WallShade::Dark) == are_walls;
            let ink = view.grey.map(|level| if are_dark { !level } else { level });
            strokes::ridges(&ink, reach, ((wall - floor).abs() * height).ceil() as u8)
        };
        let walls = match style {
            WallStyle::Usual | WallStyle::Broad => with(self.mask.clone()),
            WallStyle::Plain => plain(),
            WallStyle::Faint | WallStyle::Faintest => {
                let height = if style == WallStyle::Faint { FAINT } else { FAINTEST };
                let corridor = self.corridor(view);
                let reach = (self.thickness + 1).min(corridor / 2).max(2);
                self.with_more(with(self.mask.or(&ridges(true, reach, height))), corridor)
            }
            WallStyle::Pale => {
                let corridor = self.corridor(view);
                let pale = self.with_more(past(PALE), corridor);
                // In so narrow a corridor, a pale wall may be all fringe.
                (pale.added > 0.0 || corridor <= BLURRED_CORRIDOR).then_some(pale)?
            }
            WallStyle::Narrow => with(plain().mask.without(&ridges(false, 2, NARROW))),
            WallStyle::Bold => past(BOLD),
            WallStyle::Dotted => with(strokes::joined_dots(&self.mask)?).measured(view),
            WallStyle::Tiles => {
                let blocks = strokes::without_grout(&self.mask, self.corridor(view))?;
                return Some(Self { style, ..with(blocks).measured(view) });
            }
            WallStyle::Solved => self.without_solution(view)?,
        };
        Some(Self { style, ..walls.without_marks(view) })
    }

    /// The `more` walls of another style, less specks.
    fn with_more(&self, mut more: Self, corridor: usize) -> Self {
        remove_specks(&mut more.mask, corridor / 2, &self.mask);
        let near = self.mask.grown((self.thickness / 3).max(2));
        let apart = more.mask.without(&near);
        Self { added: share(apart.count(), self.mask.count()), ..more }
    }

    /// The usual width of a corridor, anywhere in the view.
    pub(super) fn corridor(&self, view: &GreyView) -> usize {
        stretches::corridor(&self.mask, &view.bounds).unwrap_or(1)
    }

    /// The pixels on the walls' side of `threshold`, less dust and the seams between tiles.
    fn past(threshold: u8, view: &GreyView, shade: Option<WallShade>) -> Self {
        let mut mask = view.grey.map(|level| level < threshold);
        strokes::join_tiles(&mut mask, &view.bounds, &view.colours.marks);
        let shade = shade.unwrap_or_else(|| shade::wall_shade(&mask, &view.bounds));
        if shade == WallShade::Light {
            mask = mask.inverse();
        }
        let style = WallStyle::Usual;
        let mut walls =
            Self { mask, style, shade, threshold, thickness: 1, solution: None, added: 0.0 }
                .measured(view);
        if walls.thickness >= THICK {
            let none = walls.mask.filled(false);
            remove_specks(&mut walls.mask, 2 * walls.thickness / 3, &none);
        }
        walls
    }

    fn measured(self, view: &GreyView) -> Self {
        let thickness = stretches::width(&self.mask, &view.bounds, true).unwrap_or(1);
        Self { thickness, ..self }
    }

    /// A photo's marks stay, since its colours can't tell them from a wall that they touch.
    fn without_marks(mut self, view: &GreyView) -> Self {
        if let Some(tones) = view.tones.filter(|_| !view.copy.is_photo()) {
            let lifted = view.copy.page.as_ref().map_or(&[][..], |page| &page.spots);
            let is_left = |mark: &&Mark| lifted.iter().all(|spot| spot.bounds != mark.bounds);
            for mark in view.colours.marks.iter().filter(is_left) {
                mark.clear(&mut self.mask, &view.copy.colours, &tones, self.shade);
            }
        }
        self
    }

    fn without_solution(&self, view: &GreyView) -> Option<Self> {
        // A broad line can outweigh the walls, and be taken for one of the picture's two tones.
        let picture = &*view.copy.colours;
        let sample = picture.values.iter().copied().step_by(picture.values.len() / 100_000 * 2 + 1);
        let is_grey = |&colour: &[u8; 3]| tones::chroma(colour) < tones::COLOURED;
        if view.copy.is_photo() || sample.clone().all(|colour| is_grey(&colour)) {
            return None;
        }
        let tones = Tones::of(sample.filter(is_grey)).or(view.tones)?;
        let without = |stroke: &Mark| {
            let mut mask = self.mask.clone();
            stroke.clear(&mut mask, picture, &tones, self.shade);
            mask
        };
        let (mask, solution) = match Solution::find(picture, &tones)? {
            Solution::Line(line) => {
                view.copy.page.as_ref().is_none_or(|page| page.may_be_drawn(&line)).then_some(())?;
                let ends = strokes::ends_of_line(&line.pixels, &self.mask)?;
                (without(&line), Some(ends))
            }
            Solution::Trail(trail, edge) => {
                // If little is left but the seams between them, the spots were the walls.
                let (mask, are_dark) = (without(&trail), self.shade == WallShade::Dark);
                let is_inked = |level| (level < self.threshold) == are_dark;
                let rest = mask.zip(&view.grey, |is_wall, level| is_wall & is_inked(level));
                let rest = Pieces::by_corners(&rest).perimeters().sum();
                (share(edge, rest) <= TRAIL).then_some((mask, None))?
            }
        };
        Some(Self { mask, solution, ..*self }.measured(view))
    }
}

/// Removes the pieces of wall that are no longer than `size`, but for their pixels that are `kept`.
fn remove_specks(walls: &mut Mask, size: usize, kept: &Mask) {
    let pieces = Pieces::by_corners(walls);
    for run in pieces.runs_of(|piece| pieces.all[piece].bounds().longest() <= size) {
        walls.row_mut(run.row())[run.cols()].copy_from_slice(&kept.row(run.row())[run.cols()]);
    }
}

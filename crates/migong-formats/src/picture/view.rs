//! The copy of a picture that readings are tried on, in one light.

use std::borrow::Cow;

use migong::Pos;

use super::colour_marks::Colours;
use super::crossings::Crossings;
use super::page::Page;
use super::plane::{Bounds, Mask, Picture, Plane, times};
use super::site::Site;
use super::thresholds::light::REACH;
use super::tones::{self, Tones};
use super::{WallShade, lighting};

/// A picture's pixels, perhaps reduced.
pub(super) struct WorkingCopy<'a> {
    pub(super) colours: Cow<'a, Picture>,
    /// The picture's pixels to one of these, each way.
    pub(super) scale: usize,
    grey: Plane<u8>,
    /// The shade that the lines seem to have, if this is a photo.
    pub(super) lines_of_photo: Option<WallShade>,
    pub(super) is_crisp: bool,
    /// There is none unless the maze was found, and the rest painted over.
    pub(super) page: Option<Page>,
    /// What looked like corridors, before anything was painted over.
    pub(super) crossings: Crossings,
}

impl<'a> WorkingCopy<'a> {
    pub(super) fn new(picture: &'a Picture, scale: usize) -> Self {
        let colours = super::scale::reduced(picture, scale);
        let colours = lighting::without_grain(&colours).map_or(colours, Cow::Owned);
        Self::of(colours, scale, None)
    }

    fn of(colours: Cow<'a, Picture>, scale: usize, maze: Option<&Mask>) -> Self {
        let grey = colours.map(tones::grey);
        let maze = maze.map_or_else(|| Cow::Owned(grey.filled(true)), Cow::Borrowed);
        let (lines_of_photo, is_crisp) =
            (lighting::lines_of_photo(&grey, &maze), lighting::is_crisp(&grey, &maze));
        let crossings = Crossings::default();
        Self { colours, scale, grey, lines_of_photo, is_crisp, page: None, crossings }
    }

    /// The maze that holds `ends` with nothing else on the page, if it can be told from the rest.
    pub(super) fn isolated(self, ends: &[Pos]) -> Self {
        let crossings = Crossings::of(&self.colours);
        let Some(site) = Site::find(&self.colours, &crossings, ends) else {
            return Self { crossings, ..self };
        };
        let (page, clean) = Page::new(&self.colours, site);
        let alone = Self::of(Cow::Owned(clean), self.scale, Some(&page.site.outline.inside));
        Self { page: Some(page), crossings, ..alone }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.grey.bounds()
    }

    /// The walls' shade, if the page shows it.
    pub(super) fn shade(&self) -> Option<WallShade> {
        Some(self.page.as_ref()?.site.inks.shade)
    }

    pub(super) fn is_photo(&self) -> bool {
        self.lines_of_photo.is_some()
    }

    /// The whole picture, with a photo evened for the lines that it seems to have.
    pub(super) fn view(&self, shade: Option<WallShade>) -> GreyView<'_> {
        self.view_for(shade.or(self.lines_of_photo).unwrap_or(WallShade::Dark), REACH)
    }

    /// The whole picture, with a photo evened for `lines` that are narrower than `reach`.
    pub(super) fn view_for(&self, lines: WallShade, reach: f64) -> GreyView<'_> {
        let reach = times(self.bounds().longest(), reach);
        let grey = match self.is_photo() {
            true => Cow::Owned(lighting::evened(&self.grey, lines, reach)),
            false => Cow::Borrowed(&self.grey),
        };
        let maze = self.page.as_ref().map(|page| page.site.outline.hull.bounds());
        GreyView::new(self, grey, maze.unwrap_or(self.bounds()))
    }
}

/// The grey levels to judge a picture by, and what the part within `bounds` shows of them.
pub(super) struct GreyView<'a> {
    pub(super) copy: &'a WorkingCopy<'a>,
    pub(super) grey: Cow<'a, Plane<u8>>,
    pub(super) bounds: Bounds,
    /// There are none if that part is blank.
    pub(super) tones: Option<Tones>,
    pub(super) colours: Colours,
}

impl<'a> GreyView<'a> {
    fn new(copy: &'a WorkingCopy, grey: Cow<'a, Plane<u8>>, bounds: Bounds) -> Self {
        let picture = &*copy.colours;
        let colours = bounds.pixels().map(|at| picture[at]);
        let own = match &copy.page {
            Some(page) => Tones::of_all(colours.filter(|&colour| page.site.inks.own.has(colour))),
            None => Tones::of(colours),
        };
        let (tones, colours) = match copy.is_photo() {
            true => (
                Tones::of(bounds.pixels().map(|pixel| [grey[pixel]; 3])),
                own.map(|own| Colours::of_photo(picture, &own)),
            ),
            false => (own, own.map(|own| Colours::find(picture, &own))),
        };
        let mut colours = colours.unwrap_or_default();
        if let Some(page) = &copy.page {
            colours.marks = page.marks(colours.marks);
        }
        Self { copy, grey, bounds, tones, colours }
    }

    /// The same light, judged by the shades within `bounds` alone.
    pub(super) fn within(&self, bounds: Bounds) -> Self {
        Self::new(self.copy, self.grey.clone(), bounds)
    }
}

//! Smooth shapes and text in at most 255 colours.
//!
//! An edge is covered in quarters, and each mixture of two colours joins the palette when it is
//! first needed. So all frames share one palette, and nothing flickers or is dithered.

use std::ops::Range;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};

use crate::raster::{Colour, Point, Window, mix};

/// The coverage of a pixel that is wholly covered.
pub(super) const FULL: u8 = 4;

/// The palette's first place, which a frame uses for pixels that have not changed.
pub(super) const UNCHANGED: u8 = 0;

pub(super) fn text_width(text: &str, size: RasterHeight) -> usize {
    text.len() * get_raster_width(FontWeight::Regular, size)
}

pub(super) struct Canvas {
    pub(super) width: usize,
    pub(super) pixels: Vec<u8>,
    pub(super) palette: Vec<Colour>,
    /// For each colour beneath, colour above and coverage, their mixture if it has been needed.
    mixtures: Vec<[Option<u8>; FULL as usize]>,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize, paper: Colour) -> Self {
        let mixtures = vec![[None; FULL as usize]; 256 * 256];
        Self { width, pixels: vec![1; width * height], palette: vec![paper, paper], mixtures }
    }

    /// The place of `rgb` in the palette or, once that is full, of the colour most like it.
    pub(super) fn colour(&mut self, rgb: Colour) -> u8 {
        if self.palette.len() < 256 && !self.palette[1..].contains(&rgb) {
            self.palette.push(rgb);
        }
        let distance = |&place: &usize| -> u32 {
            (0..3).map(|at| u32::from(self.palette[place][at].abs_diff(rgb[at])).pow(2)).sum()
        };
        (1..self.palette.len()).min_by_key(distance).unwrap_or(1) as u8
    }

    /// The colour of `above` covering this many quarters of `beneath`.
    pub(super) fn mixture(&mut self, beneath: u8, above: u8, coverage: u8) -> u8 {
        let (beneath_at, above_at) = (usize::from(beneath), usize::from(above));
        let (pair, level) = (beneath_at * 256 + above_at, usize::from(coverage));
        match coverage {
            0 => beneath,
            FULL.. => above,
            _ => self.mixtures[pair][level].unwrap_or_else(|| {
                let share = f64::from(coverage) / f64::from(FULL);
                let mixed =
                    self.colour(mix(self.palette[beneath_at], self.palette[above_at], share));
                *self.mixtures[pair][level].insert(mixed)
            }),
        }
    }

    pub(super) fn fill(&mut self, xs: Range<usize>, ys: Range<usize>, colour: u8) {
        ys.for_each(|y| self.pixels[y * self.width..][xs.clone()].fill(colour));
    }

    /// Paints all that is within `radius` of the line between two points.
    pub(super) fn line(&mut self, from: [f64; 2], to: [f64; 2], radius: f64, colour: u8) {
        self.window().line([from, to].map(point), radius, self.plot(colour));
    }

    /// Paints all that is within `radius` of the box with these top left and bottom right corners.
    pub(super) fn rounded_box(&mut self, low: [f64; 2], high: [f64; 2], radius: f64, colour: u8) {
        self.window().block([low, high].map(point), radius, self.plot(colour));
    }

    /// Writes ASCII text with its top left corner here.
    pub(super) fn text(&mut self, [x, y]: [usize; 2], text: &str, size: RasterHeight, colour: u8) {
        let corners = [[x, y], [x + text_width(text, size), y + size.val()]];
        let corners = corners.map(|corner| point(corner.map(|pixels| pixels as f64)));
        self.window().text(corners, text, self.plot(colour));
    }

    fn window(&self) -> Window {
        Window {
            corner: point([0.0; 2]),
            width: self.width,
            height: self.pixels.len() / self.width,
        }
    }

    fn plot(&mut self, colour: u8) -> impl FnMut(usize, f64) {
        move |place, share| {
            let coverage = (share * f64::from(FULL)).round() as u8;
            self.pixels[place] = self.mixture(self.pixels[place], colour, coverage);
        }
    }
}

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

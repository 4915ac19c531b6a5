//! The one rasteriser: how much of each pixel a line, a box or some text covers.
//!
//! Still pictures and the GIF keep their pixels in different ways, so each passes its own `plot`,
//! which is given a pixel's place in reading order and its share. A share may lie outside 0 to 1.

use std::ops::Range;

use noto_sans_mono_bitmap::RasterHeight::{Size16, Size20, Size32};
use noto_sans_mono_bitmap::{FontWeight, get_raster};

use super::point::Point;

/// The pixels that are being painted.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    /// Where the first pixel's top left corner is.
    pub(crate) corner: Point,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Window {
    /// All that is within `radius` of the straight line between two points.
    pub(crate) fn line(
        self,
        [from, to]: [Point; 2],
        radius: f64,
        mut plot: impl FnMut(usize, f64),
    ) {
        let reach = radius + 0.5;
        for row in self.rows(from.y.min(to.y) - reach..from.y.max(to.y) + reach) {
            let (mut one, mut other) = (from.x, to.x);
            if from.y != to.y {
                let y = self.corner.y + row as f64 + 0.5;
                let x_at =
                    |y: f64| from.towards(to, ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)).x;
                (one, other) = (x_at(y - reach), x_at(y + reach));
            }
            let cover = |pixel: Point| reach - pixel.distance_to_segment(from, to);
            self.scan(row, one.min(other) - reach..one.max(other) + reach, cover, &mut plot);
        }
    }

    /// All that is within `radius` of the box with these top left and bottom right corners. With no
    /// radius its edges are sharp.
    pub(crate) fn block(
        self,
        [low, high]: [Point; 2],
        radius: f64,
        mut plot: impl FnMut(usize, f64),
    ) {
        let cover = |pixel: Point| {
            let nearest = Point::new(pixel.x.clamp(low.x, high.x), pixel.y.clamp(low.y, high.y));
            if radius == 0.0 { 1.0 } else { radius + 0.5 - pixel.distance_to(nearest) }
        };
        for row in self.rows(low.y - radius..high.y + radius) {
            self.scan(row, low.x - radius..high.x + radius, cover, &mut plot);
        }
    }

    /// ASCII `text`, stretched to fill the box with these top left and bottom right corners.
    pub(crate) fn text(
        self,
        [low, high]: [Point; 2],
        text: &str,
        mut plot: impl FnMut(usize, f64),
    ) {
        let (width, height) = (high.x - low.x, high.y - low.y);
        let exact = [Size16, Size20, Size32].into_iter().find(|size| size.val() as f64 == height);
        let is_aligned = exact.is_some() && low.x.fract() == 0.0 && low.y.fract() == 0.0;
        let offsets: &[f64] = if is_aligned { &[0.0] } else { &[-1.0 / 3.0, 0.0, 1.0 / 3.0] };
        let size = exact.filter(|_| is_aligned).unwrap_or(Size32);
        let ink_at = |x: f64, y: f64| {
            let characters = (x - low.x) / width * text.len() as f64;
            let character = *text.as_bytes().get(characters as usize)?;
            let glyph = get_raster(character.into(), FontWeight::Regular, size)?;
            let down = (y - low.y) / height * glyph.height() as f64;
            glyph.pixel((characters.fract() * glyph.width() as f64) as usize, down as usize)
        };
        let cover = |pixel: Point| {
            let inks = |x: f64| offsets.iter().filter_map(move |y| ink_at(x, pixel.y + y));
            let ink: f64 = offsets.iter().flat_map(|x| inks(pixel.x + x)).map(f64::from).sum();
            // The font is thin, and would look grey if its ink were only averaged.
            ink / (200.0 * offsets.len().pow(2) as f64)
        };
        self.rows(low.y..high.y).for_each(|row| self.scan(row, low.x..high.x, cover, &mut plot));
    }

    fn rows(self, down: Range<f64>) -> Range<usize> {
        centres_within(down.start - self.corner.y, down.end - self.corner.y, self.height)
    }

    fn scan(
        self,
        row: usize,
        across: Range<f64>,
        cover: impl Fn(Point) -> f64,
        plot: &mut impl FnMut(usize, f64),
    ) {
        let left = self.corner.x;
        for col in centres_within(across.start - left, across.end - left, self.width) {
            let middle = self.corner.moved(col as f64 + 0.5, row as f64 + 0.5);
            plot(row * self.width + col, cover(middle));
        }
    }
}

/// Of `count` pixels, those whose centres lie between `from` and `to`.
fn centres_within(from: f64, to: f64, count: usize) -> Range<usize> {
    (from + 0.5) as usize..count.min((to + 0.5) as usize)
}

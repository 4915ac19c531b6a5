//! The one rasteriser, which paints the shapes of a PNG and of a GIF's frames.

use std::ops::Range;

use noto_sans_mono_bitmap::RasterHeight::{Size16, Size32};
use noto_sans_mono_bitmap::{FontWeight, get_raster};

use super::colour::{Colour, WALL, mix};
use super::figure::{Line, Shape, text_width};
use super::point::Point;

/// How a pixel is painted that a shape only partly covers.
#[derive(Clone, Copy)]
pub(crate) enum Edges {
    /// Wholly or not at all, so that no colours are mixed.
    Sharp,
    /// To the nearest quarter, so that the mixtures fit in a palette.
    #[cfg(feature = "gif")]
    Quarters,
    Smooth,
}

/// Some whole rows of a picture.
#[derive(Clone)]
pub(crate) struct Canvas {
    /// In reading order.
    pub(crate) pixels: Vec<Colour>,
    pub(crate) width: usize,
    /// Where the first pixel's top left corner is.
    pub(crate) corner: Point,
    pub(crate) edges: Edges,
}

impl Canvas {
    /// Paints one of the [parts](Shape::parts) of `shape`.
    pub(crate) fn paint(&mut self, shape: &Shape, part: usize) {
        match shape {
            Shape::Line(line) => self.line(line, line.stretch(part)),
            Shape::Label { centre, text, height, colour } => {
                self.label(*centre, text, *height, *colour);
            }
            &Shape::Block { top_left, bottom_right, colour } => {
                for row in self.rows(top_left.y..bottom_right.y) {
                    self.scan(row, top_left.x..bottom_right.x, |_| 1.0, |_| colour);
                }
            }
        }
    }

    fn line(&mut self, line: &Line, [from, to]: [Point; 2]) {
        let reach = line.width / 2.0 + 0.5;
        let cover = |pixel: Point| reach - pixel.distance_to_segment(from, to);
        let ink = |under: Colour| match line.tints {
            true if under == WALL => WALL,
            true => [0, 1, 2].map(|channel| under[channel].min(line.colour[channel])),
            false => line.colour,
        };
        for row in self.rows(from.y.min(to.y) - reach..from.y.max(to.y) + reach) {
            let (mut one, mut other) = (from.x, to.x);
            if from.y != to.y {
                let y = self.corner.y + row as f64 + 0.5;
                let x_at =
                    |y: f64| from.towards(to, ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)).x;
                (one, other) = (x_at(y - reach), x_at(y + reach));
            }
            self.scan(row, one.min(other) - reach..one.max(other) + reach, cover, ink);
        }
    }

    /// Text in one of the font's own sizes is copied, and any other is stretched from the largest.
    fn label(&mut self, centre: Point, text: &str, height: f64, colour: Colour) {
        let width = text_width(text, height);
        let [low, high] = [-0.5, 0.5].map(|half| centre.moved(half * width, half * height));
        let exact = [Size16, Size32].into_iter().find(|size| size.val() as f64 == height);
        let exact = exact.filter(|_| low.x.fract() == 0.0 && low.y.fract() == 0.0);
        // The samples span a pixel of the picture or of the font, whichever is larger.
        let apart = (height / Size32.val() as f64).max(1.0) / 3.0;
        let offsets: &[f64] = if exact.is_some() { &[0.0] } else { &[-apart, 0.0, apart] };
        let glyph =
            |byte: u8| get_raster(byte.into(), FontWeight::Regular, exact.unwrap_or(Size32));
        let glyphs = Vec::from_iter(text.bytes().map(glyph));
        let ink_at = |x: f64, y: f64| {
            let characters = (x - low.x) / width * text.len() as f64;
            let glyph = glyphs.get(characters as usize)?.as_ref()?;
            let down = (y - low.y) / height * glyph.height() as f64;
            glyph.pixel((characters.fract() * glyph.width() as f64) as usize, down as usize)
        };
        let cover = |pixel: Point| {
            let inks = |x: f64| offsets.iter().filter_map(move |y| ink_at(x, pixel.y + y));
            let ink: f64 = offsets.iter().flat_map(|x| inks(pixel.x + x)).map(f64::from).sum();
            // The font is thin, and would look grey if its ink were only averaged.
            ink / (200.0 * offsets.len().pow(2) as f64)
        };
        for row in self.rows(low.y..high.y) {
            self.scan(row, low.x..high.x, cover, |_| colour);
        }
    }

    fn rows(&self, down: Range<f64>) -> Range<usize> {
        centres_within(down, self.corner.y, self.pixels.len() / self.width)
    }

    /// Gives each pixel its share of the colour that `ink` makes of it. The share is what `cover`
    /// says of its middle, which may lie outside 0 to 1.
    fn scan(
        &mut self,
        row: usize,
        across: Range<f64>,
        cover: impl Fn(Point) -> f64,
        ink: impl Fn(Colour) -> Colour,
    ) {
        for col in centres_within(across, self.corner.x, self.width) {
            let share = cover(self.corner.moved(col as f64 + 0.5, row as f64 + 0.5));
            let pixel = &mut self.pixels[row * self.width + col];
            *pixel = match self.edges {
                _ if share <= 0.0 => continue,
                _ if share >= 1.0 => ink(*pixel),
                Edges::Sharp if share < 0.5 => continue,
                Edges::Sharp => ink(*pixel),
                #[cfg(feature = "gif")]
                Edges::Quarters => mix(*pixel, ink(*pixel), (4.0 * share).round() / 4.0),
                Edges::Smooth => mix(*pixel, ink(*pixel), share),
            };
        }
    }
}

/// Of `count` pixels that begin at `first`, those whose centres lie in `span`.
fn centres_within(span: Range<f64>, first: f64, count: usize) -> Range<usize> {
    (span.start - first + 0.5) as usize..count.min((span.end - first + 0.5) as usize)
}

//! Writes a figure as a PNG, without ever holding all its pixels.

use std::io::{self, Write};
use std::iter;

use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use super::colour::{self, Colour, FLOOR, WALL};
use super::coverage::Window;
use super::figure::{Backdrop, Figure, Line, Shape, text_width};
use super::point::{Point, Size};

/// The most pixels that are held at once, unless one row has more.
const BAND_PIXELS: usize = 1 << 20;
/// Beyond this many pixels, compressing well takes longer than a user will wait.
const QUICKLY_COMPRESSED: usize = 1 << 21;

pub(super) fn write(figure: &Figure, out: impl Write) -> io::Result<()> {
    write_in_bands(figure, (BAND_PIXELS / figure.size().0).max(1), out)
}

fn write_in_bands(figure: &Figure, band_rows: usize, out: impl Write) -> io::Result<()> {
    let (width, height) = figure.size();
    let mut encoder = encoder((width, height), width * height, out)?;
    if let Some(palette) = figure.palette {
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Four);
        encoder.set_palette(palette.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(Filter::NoFilter);
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut rows = backdrop_rows(&figure.backdrop);
    let margins = figure.margins;
    for (index, parts) in parts_by_band(figure, band_rows).into_iter().enumerate() {
        let top = index * band_rows;
        let corner = Point::new(-(margins.left as f64), top as f64 - margins.top as f64);
        let window = Window { corner, width, height: band_rows.min(height - top) };
        let pixels = vec![FLOOR; width * window.height];
        let mut band = Band { pixels, window, smooth: figure.palette.is_none() };
        let below_margin = band.pixels.chunks_mut(width).skip(margins.top.saturating_sub(top));
        for (pixels, row) in below_margin.zip(&mut rows) {
            pixels[margins.left..][..row.len()].copy_from_slice(&row);
        }
        for (shape, part) in parts {
            band.paint(&figure.shapes[shape as usize], part as usize);
        }
        for row in band.pixels.chunks(width) {
            match figure.palette {
                Some(palette) => stream.write_all(&indexed(row, palette))?,
                None => stream.write_all(row.as_flattened())?,
            }
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// An encoder for this width and height, which may be only part of a picture of so many `pixels`.
pub(super) fn encoder<W: Write>(
    (width, height): Size,
    pixels: usize,
    out: W,
) -> io::Result<Encoder<'static, W>> {
    let side = |pixels: usize| u32::try_from(pixels).map_err(io::Error::other);
    let mut encoder = Encoder::new(out, side(width)?, side(height)?);
    encoder.set_color(ColorType::Rgb);
    if pixels > QUICKLY_COMPRESSED {
        encoder.set_compression(Compression::Fast);
    }
    Ok(encoder)
}

/// For each band, the shapes and parts that reach into it, in the order of drawing. A line has one
/// part for each straight stretch.
fn parts_by_band(figure: &Figure, band_rows: usize) -> Vec<Vec<(u32, u32)>> {
    let mut bands = vec![Vec::new(); figure.size().1.div_ceil(band_rows)];
    let band_at = |y: f64| (y + figure.margins.top as f64) as usize / band_rows;
    for (index, shape) in figure.shapes.iter().enumerate() {
        let parts = if let Shape::Line(line) = shape { line.points.len() } else { 1 };
        for part in 0..parts {
            let ([from, to], reach) = match shape {
                Shape::Line(line) => (stretch(line, part), line.width / 2.0 + 0.5),
                Shape::Label { centre, height, .. } => ([*centre; 2], height / 2.0),
                Shape::Block { top_left, bottom_right, .. } => ([*top_left, *bottom_right], 0.0),
            };
            let (top, bottom) = (from.y.min(to.y) - reach, from.y.max(to.y) + reach);
            for band in bands.iter_mut().take(band_at(bottom) + 1).skip(band_at(top)) {
                band.push((index as u32, part as u32));
            }
        }
    }
    bands
}

fn stretch(line: &Line, part: usize) -> [Point; 2] {
    [line.points[part.saturating_sub(1)], line.points[part]]
}

/// Some whole rows of a figure.
struct Band {
    pixels: Vec<Colour>,
    window: Window,
    /// Whether a pixel that is partly covered gets part of the colour.
    smooth: bool,
}

impl Band {
    fn paint(&mut self, shape: &Shape, part: usize) {
        let window = self.window;
        match shape {
            Shape::Line(line) => {
                let ink = |under: Colour| match line.tints {
                    true if under == WALL => WALL,
                    true => [0, 1, 2].map(|channel| under[channel].min(line.colour[channel])),
                    false => line.colour,
                };
                window.line(stretch(line, part), line.width / 2.0, self.plot(ink));
            }
            Shape::Label { centre, text, height, colour } => {
                let width = text_width(text, *height);
                let corners = [-0.5, 0.5].map(|half| centre.moved(half * width, half * height));
                window.text(corners, text, self.plot(|_| *colour));
            }
            &Shape::Block { top_left, bottom_right, colour } => {
                window.block([top_left, bottom_right], 0.0, self.plot(|_| colour));
            }
        }
    }

    /// Gives a pixel its share of the colour that `ink` makes of it.
    fn plot(&mut self, ink: impl Fn(Colour) -> Colour) -> impl FnMut(usize, f64) {
        move |place, share| {
            let pixel = &mut self.pixels[place];
            if share >= if self.smooth { 1.0 } else { 0.5 } {
                *pixel = ink(*pixel);
            } else if self.smooth && share > 0.0 {
                *pixel = colour::mix(*pixel, ink(*pixel), share);
            }
        }
    }
}

fn backdrop_rows<'a>(backdrop: &'a Backdrop) -> Box<dyn Iterator<Item = Vec<Colour>> + 'a> {
    match backdrop {
        Backdrop::Tiles(tiles) => {
            let edge = |tile| tiles.spacing.edge(tile);
            Box::new((0..tiles.rows()).flat_map(move |row| {
                iter::repeat_n(widened(tiles.row(row), edge), edge(row + 1) - edge(row))
            }))
        }
        Backdrop::Picture(picture, scale) => Box::new(picture.rows().flat_map(move |row| {
            let colours = row.map(|pixel| pixel.0).collect();
            iter::repeat_n(widened(colours, |pixel| pixel * scale), *scale)
        })),
    }
}

/// Repeats each colour up to the next one's `edge`.
fn widened(colours: Vec<Colour>, edge: impl Fn(usize) -> usize) -> Vec<Colour> {
    if edge(colours.len()) == colours.len() {
        return colours;
    }
    let mut pixels = Vec::with_capacity(edge(colours.len()));
    for (index, colour) in colours.into_iter().enumerate() {
        pixels.resize(edge(index + 1), colour);
    }
    pixels
}

/// Two pixels a byte. The palette's colours differ in green, so that channel alone tells them apart.
fn indexed(row: &[Colour], palette: &[Colour]) -> Vec<u8> {
    let mut by_green = [0; 256];
    (0..).zip(palette).for_each(|(index, colour)| by_green[usize::from(colour[1])] = index);
    let index = |colour: &Colour| by_green[usize::from(colour[1])];
    let (pairs, odd) = row.as_chunks();
    let pairs = pairs.iter().map(|[left, right]| index(left) << 4 | index(right));
    pairs.chain(odd.iter().map(|left| index(left) << 4)).collect()
}

#[cfg(test)]
mod tests;

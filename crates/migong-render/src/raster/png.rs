//! Writes a figure as a PNG, without ever holding all its pixels.

use std::io::{self, Write};
use std::iter;

use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use super::canvas::{Canvas, Edges};
use super::colour::{Colour, FLOOR};
use super::figure::{Backdrop, Figure, Shape};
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
    let edges = if figure.palette.is_some() { Edges::Sharp } else { Edges::Smooth };
    for (index, parts) in parts_by_band(figure, band_rows).into_iter().enumerate() {
        let top = index * band_rows;
        let corner = Point::new(-(margins.left as f64), top as f64 - margins.top as f64);
        let pixels = vec![FLOOR; width * band_rows.min(height - top)];
        let mut band = Canvas { pixels, width, corner, edges };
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

/// For each band, the shapes and parts that reach into it, in the order of drawing.
fn parts_by_band(figure: &Figure, band_rows: usize) -> Vec<Vec<(u32, u32)>> {
    let mut bands = vec![Vec::new(); figure.size().1.div_ceil(band_rows)];
    let band_at = |y: f64| (y + figure.margins.top as f64) as usize / band_rows;
    for (index, shape) in figure.shapes.iter().enumerate() {
        for part in shape.parts() {
            let ([from, to], reach) = match shape {
                Shape::Line(line) => (line.stretch(part), line.width / 2.0 + 0.5),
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

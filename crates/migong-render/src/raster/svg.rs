//! Writes a figure as an SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use image::{RgbImage, imageops};

use super::colour::{Colour, FLOOR};
use super::figure::{Backdrop, Figure, Line, Shape};
use super::png;
use super::tiles::Tiles;

/// XML parsers refuse very long attributes, so a long line is written in pieces.
const POINTS_PER_PATH: usize = 10_000;
/// Likewise a picture is written in squares of this many pixels a side, at most 4 MB of text each.
const PART_SIDE: u32 = 1000;
/// A font's size as a share of its line's height.
const FONT_SIZE: f64 = 0.73;

pub(super) fn write(figure: &Figure, out: impl Write) -> io::Result<()> {
    let out = &mut BufWriter::new(out);
    let (width, height) = figure.size();
    let (left, top) = (-(figure.margins.left as i64), -(figure.margins.top as i64));
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left} {top} {width} {height}">"#
    )?;
    writeln!(out, r#"<rect x="{left}" y="{top}" {size} fill="{}"/>"#, Hex(FLOOR))?;
    match &figure.backdrop {
        Backdrop::Tiles(tiles) => write_tiles(tiles, out)?,
        Backdrop::Picture(picture, scale) => write_picture(picture, *scale, out)?,
    }
    writeln!(
        out,
        r#"<g stroke-linecap="round" stroke-linejoin="round" font-family="monospace" text-anchor="middle">"#
    )?;
    figure.shapes.iter().try_for_each(|shape| write_shape(shape, out))?;
    writeln!(out, "</g>\n</svg>")?;
    out.flush()
}

/// Each row is one dashed stroke for each of its colours, which is far shorter than rectangles.
fn write_tiles(tiles: &Tiles, out: &mut impl Write) -> io::Result<()> {
    let edge = |tile| tiles.spacing.edge(tile);
    writeln!(out, r#"<g fill="none" shape-rendering="crispEdges">"#)?;
    for row in 0..tiles.rows() {
        let mut dashes: BTreeMap<Colour, Vec<(usize, usize)>> = BTreeMap::new();
        let mut col = 0;
        for run in tiles.row(row).chunk_by(|one, other| one == other) {
            if run[0] != FLOOR {
                dashes.entry(run[0]).or_default().push((edge(col), edge(col + run.len())));
            }
            col += run.len();
        }
        let height = edge(row + 1) - edge(row);
        let y = edge(row) as f64 + height as f64 / 2.0;
        for (&colour, dashes) in &dashes {
            for dashes in dashes.chunks(POINTS_PER_PATH) {
                write!(out, r#"<path stroke="{}" stroke-width="{height}" d="M0 {y}"#, Hex(colour))?;
                let mut x = 0;
                for &(from, to) in dashes {
                    write!(out, "m{} 0h{}", from - x, to - from)?;
                    x = to;
                }
                writeln!(out, r#""/>"#)?;
            }
        }
    }
    writeln!(out, "</g>")
}

/// Each part overlaps the next by a pixel, so that no seam shows between them.
fn write_picture(picture: &RgbImage, scale: usize, out: &mut impl Write) -> io::Result<()> {
    let starts = |side: u32| (0..side).step_by(PART_SIDE as usize);
    let across = |top| starts(picture.width()).map(move |left| (top, left));
    for (top, left) in starts(picture.height()).flat_map(across) {
        let part = imageops::crop_imm(picture, left, top, PART_SIDE + 1, PART_SIDE + 1).to_image();
        let [x, y, width, height] =
            [left, top, part.width(), part.height()].map(|pixels| pixels as usize * scale);
        write!(out, r#"<image x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
        write!(out, r#"style="image-rendering:pixelated" href="data:image/png;base64,"#)?;
        let mut base64 = EncoderWriter::new(&mut *out, &STANDARD);
        let size = (part.width() as usize, part.height() as usize);
        let mut png = png::encoder(size, picture.len() / 3, &mut base64)?.write_header()?;
        png.write_image_data(&part)?;
        png.finish()?;
        writeln!(base64.finish()?, r#""/>"#)?;
    }
    Ok(())
}

fn write_shape(shape: &Shape, out: &mut impl Write) -> io::Result<()> {
    match shape {
        Shape::Line(line) => write_line(line, out),
        Shape::Label { centre, text, height, colour } => writeln!(
            out,
            r#"<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>"#,
            short(centre.x),
            short(centre.y + height / 4.0),
            short(height * FONT_SIZE),
            Hex(*colour),
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        ),
        Shape::Block { top_left, bottom_right, colour } => writeln!(
            out,
            r#"<path d="M{0} {1}H{2}V{3}H{0}z" fill="{4}" shape-rendering="crispEdges"/>"#,
            short(top_left.x),
            short(top_left.y),
            short(bottom_right.x),
            short(bottom_right.y),
            Hex(*colour),
        ),
    }
}

fn write_line(line: &Line, out: &mut impl Write) -> io::Result<()> {
    let (colour, width) = (Hex(line.colour), short(line.width));
    let blend = if line.tints { r#" style="mix-blend-mode:darken""# } else { "" };
    for (piece, points) in line.points.chunks(POINTS_PER_PATH).enumerate() {
        let mut last = line.points[(piece * POINTS_PER_PATH).saturating_sub(1)];
        write!(out, r#"<path fill="none" stroke="{colour}" stroke-width="{width}"{blend} "#)?;
        write!(out, r#"d="M{} {}"#, short(last.x), short(last.y))?;
        for &point in points {
            match (point.x == last.x, point.y == last.y) {
                (true, _) => write!(out, "V{}", short(point.y))?,
                (_, true) => write!(out, "H{}", short(point.x))?,
                _ => write!(out, "L{} {}", short(point.x), short(point.y))?,
            }
            last = point;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

/// Rounds to two decimals.
fn short(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}

struct Hex(Colour);

impl Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

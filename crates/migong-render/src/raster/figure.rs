//! A picture as a backdrop and shapes, before it is PNG or SVG.

use std::ops::Range;

use image::RgbImage;

use super::colour::Colour;
use super::point::{Point, Size};
use super::tiles::Tiles;

/// A character's width as a share of its line's height, in the PNG font and in common monospace ones.
const CHARACTER_WIDTH: f64 = 14.0 / 32.0;

/// A line with round ends and joints. One point makes a disc.
pub(crate) struct Line {
    pub(crate) points: Vec<Point>,
    pub(crate) width: f64,
    pub(crate) colour: Colour,
    /// Whether it only tints what is light, like a highlighter, and so leaves the walls visible.
    pub(crate) tints: bool,
}

impl Line {
    /// The ends of the straight stretch that leads up to this point. The first is only a dot.
    pub(super) fn stretch(&self, point: usize) -> [Point; 2] {
        [self.points[point.saturating_sub(1)], self.points[point]]
    }
}

/// The width of `text` in a [label](Shape::Label) of this height.
pub(crate) fn text_width(text: &str, height: f64) -> f64 {
    text.len() as f64 * height * CHARACTER_WIDTH
}

/// A label is one line of ASCII text.
pub(crate) enum Shape {
    Line(Line),
    Label { centre: Point, text: String, height: f64, colour: Colour },
    Block { top_left: Point, bottom_right: Point, colour: Colour },
}

impl Shape {
    pub(crate) fn line(points: impl Into<Vec<Point>>, width: f64, colour: Colour) -> Self {
        Self::Line(Line { points: points.into(), width, colour, tints: false })
    }

    pub(crate) fn tint(points: impl Into<Vec<Point>>, width: f64, colour: Colour) -> Self {
        Self::Line(Line { points: points.into(), width, colour, tints: true })
    }

    pub(crate) fn label(centre: Point, text: impl ToString, height: f64, colour: Colour) -> Self {
        Self::Label { centre, text: text.to_string(), height, colour }
    }

    /// A label that begins at `left`.
    pub(crate) fn words(left: Point, text: &str, height: f64, colour: Colour) -> Self {
        Self::label(left.moved(text_width(text, height) / 2.0, 0.0), text, height, colour)
    }

    pub(crate) fn block(centre: Point, width: f64, height: f64, colour: Colour) -> Self {
        let corner = |sign: f64| centre.moved(sign * width / 2.0, sign * height / 2.0);
        Self::Block { top_left: corner(-1.0), bottom_right: corner(1.0), colour }
    }

    /// The numbers of the parts that are painted in turn. A line has one for each stretch.
    pub(crate) fn parts(&self) -> Range<usize> {
        0..if let Self::Line(line) = self { line.points.len() } else { 1 }
    }
}

pub(super) enum Backdrop<'a> {
    Tiles(Tiles<'a>),
    /// A picture, and the pixels a side to which each of its own is enlarged.
    Picture(&'a RgbImage, usize),
}

impl Backdrop<'_> {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Tiles(tiles) => tiles.size(),
            Self::Picture(picture, scale) => {
                (picture.width() as usize * scale, picture.height() as usize * scale)
            }
        }
    }

    /// The length by which marks and text are sized, so that they show when the whole is on screen.
    pub(super) fn span(&self) -> f64 {
        let (width, height) = self.size();
        width.max(height).min(4 * width.min(height)) as f64
    }
}

/// The blank pixels on each side of the backdrop.
#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) right: usize,
    pub(super) bottom: usize,
}

impl Margins {
    pub(super) fn even(width: f64) -> Self {
        let width = width.ceil() as usize;
        Self { left: width, top: width, right: width, bottom: width }
    }
}

pub(super) struct Figure<'a> {
    pub(super) backdrop: Backdrop<'a>,
    pub(super) margins: Margins,
    /// Drawn in order, over the backdrop and the margins.
    pub(super) shapes: Vec<Shape>,
    /// Up to 16 colours, if the figure has no others and needs no smooth edges.
    pub(super) palette: Option<&'static [Colour]>,
}

impl<'a> Figure<'a> {
    pub(super) fn new(backdrop: Backdrop<'a>) -> Self {
        Self { backdrop, margins: Margins::default(), shapes: Vec::new(), palette: None }
    }

    /// Margins included.
    pub(super) fn size(&self) -> Size {
        let (width, height) = self.backdrop.size();
        let Margins { left, top, right, bottom } = self.margins;
        (left + width + right, top + height + bottom)
    }
}

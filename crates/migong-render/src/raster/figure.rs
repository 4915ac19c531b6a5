//! A picture as a backdrop and shapes, before it is PNG or SVG.

use image::RgbImage;

use super::colour::Colour;
use super::point::{Point, Size};
use super::tiles::Tiles;

/// A character's width as a share of its line's height, in the PNG font and in common monospace ones.
const CHARACTER_WIDTH: f64 = 14.0 / 32.0;

/// A line with round ends and joints. One point makes a disc.
pub(super) struct Line {
    pub(super) points: Vec<Point>,
    pub(super) width: f64,
    pub(super) colour: Colour,
    /// Whether it only tints what is light, like a highlighter, and so leaves the walls visible.
    pub(super) tints: bool,
}

/// The width of `text` in a [label](Shape::Label) of this height.
pub(super) fn text_width(text: &str, height: f64) -> f64 {
    text.len() as f64 * height * CHARACTER_WIDTH
}

/// A label is one line of ASCII text.
pub(super) enum Shape {
    Line(Line),
    Label { centre: Point, text: String, height: f64, colour: Colour },
    Block { top_left: Point, bottom_right: Point, colour: Colour },
}

impl Shape {
    pub(super) fn line(points: impl Into<Vec<Point>>, width: f64, colour: Colour) -> Self {
        Self::Line(Line { points: points.into(), width, colour, tints: false })
    }

    pub(super) fn tint(points: impl Into<Vec<Point>>, width: f64, colour: Colour) -> Self {
        Self::Line(Line { points: points.into(), width, colour, tints: true })
    }

    pub(super) fn label(centre: Point, text: impl ToString, height: f64, colour: Colour) -> Self {
        Self::Label { centre, text: text.to_string(), height, colour }
    }

    pub(super) fn block(centre: Point, width: f64, height: f64, colour: Colour) -> Self {
        let corner = |sign: f64| centre.moved(sign * width / 2.0, sign * height / 2.0);
        Self::Block { top_left: corner(-1.0), bottom_right: corner(1.0), colour }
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

//! Paints shapes on a few rows of pixels.

use super::colour::{self, Colour, WALL};
use super::coverage::Window;
use super::figure::{Label, Line, Shape, text_width};
use super::point::Point;

/// Some whole rows of a figure.
pub(super) struct Band {
    pub(super) pixels: Vec<Colour>,
    pub(super) width: usize,
    /// Where the first pixel's top left corner is.
    pub(super) corner: Point,
    /// Whether a pixel that is partly covered gets part of the colour.
    pub(super) smooth: bool,
}

/// The number of parts that can be painted apart: a line has one for each straight stretch.
pub(super) fn parts(shape: &Shape) -> usize {
    match shape {
        Shape::Line(line) => line.points.len(),
        Shape::Label(_) | Shape::Block { .. } => 1,
    }
}

/// The top and the bottom of one part of a shape.
pub(super) fn extent(shape: &Shape, part: usize) -> (f64, f64) {
    match shape {
        Shape::Line(line) => {
            let ([from, to], reach) = (stretch(line, part), line.width / 2.0 + 0.5);
            (from.y.min(to.y) - reach, from.y.max(to.y) + reach)
        }
        Shape::Label(Label { centre, height, .. }) => {
            (centre.y - height / 2.0, centre.y + height / 2.0)
        }
        Shape::Block { top_left, bottom_right, .. } => (top_left.y, bottom_right.y),
    }
}

fn stretch(line: &Line, part: usize) -> [Point; 2] {
    [line.points[part.saturating_sub(1)], line.points[part]]
}

impl Band {
    pub(super) fn paint(&mut self, shape: &Shape, part: usize) {
        let height = self.pixels.len() / self.width;
        let window = Window { corner: self.corner, width: self.width, height };
        match shape {
            Shape::Line(line) => {
                let ink = |under: Colour| match line.tints {
                    true if under == WALL => WALL,
                    true => [0, 1, 2].map(|channel| under[channel].min(line.colour[channel])),
                    false => line.colour,
                };
                window.line(stretch(line, part), line.width / 2.0, self.plot(ink));
            }
            Shape::Label(Label { centre, text, height, colour }) => {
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

//! Numbered scales.

use super::colour::{FLOOR, GOAL, WALL, mix};
use super::figure::{Figure, Margins, Shape, text_width};
use super::point::Point;

/// The height of a figure's text.
pub(super) fn text_height(figure: &Figure) -> f64 {
    (figure.backdrop.span() / 40.0).max(22.0).round()
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// How the user writes positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Axes {
    pub(super) base: usize,
    pub(super) xy: bool,
}

impl Axes {
    /// Numbers the rows and columns of a picture whose pixels are enlarged by `scale`.
    pub(super) fn add_ruler(self, figure: &mut Figure, scale: usize) {
        let (width, height) = figure.backdrop.size();
        let text = text_height(figure);
        let longest = text_width(&(width.max(height) / scale).to_string(), text);
        let step = round_step(((longest + 1.5 * text) / scale as f64).max(1.0)) as usize;
        let (left, top) = ((longest + 2.2 * text) as usize, (2.8 * text) as usize);
        figure.margins = Margins { left, top, ..Margins::even(longest.max(1.5 * text)) };

        let ticks = |pixels: usize| {
            let numbers =
                (0..pixels / scale + self.base).step_by(step).map(|number| number.max(self.base));
            numbers.map(|number| {
                (number.to_string(), ((number - self.base) as f64 + 0.5) * scale as f64)
            })
        };
        let (tick, pen) = (text / 3.0, (text / 22.0).round());
        let mut mark = |number: String, label: Point, ends: [Point; 3]| {
            let colour = mix(FLOOR, GOAL, 0.35);
            figure.shapes.extend([
                Shape::tint(&ends[1..], pen, colour),
                Shape::line(&ends[..2], pen, WALL),
                Shape::label(label, number, text, WALL),
            ]);
        };
        for (number, x) in ticks(width) {
            let label = Point::new(x, -0.9 * text);
            mark(number, label, [-tick, 0.0, height as f64].map(|y| Point::new(x, y)));
        }
        for (number, y) in ticks(height) {
            let label = Point::new(-(text_width(&number, text) + text) / 2.0, y);
            mark(number, label, [-tick, 0.0, width as f64].map(|x| Point::new(x, y)));
        }
        let (across, down) = if self.xy { ("x", "y") } else { ("column", "row") };
        let above = Point::new(width as f64 / 2.0, -2.0 * text);
        figure.shapes.push(Shape::label(above, across, text, GOAL));
        let beside = Point::new(0.9 * text - left as f64, height as f64 / 2.0);
        figure.shapes.push(Shape::label(beside, down, text, GOAL));
    }
}

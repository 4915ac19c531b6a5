//! What stands on the cells: the path, the marks of rules, the ends and the current cell.

use migong::{Mark, Moves, Pos};
use noto_sans_mono_bitmap::RasterHeight::{Size16, Size20, Size32};

use super::canvas::text_width;
use super::painter::Painter;
use crate::Moment;

impl Painter<'_> {
    pub(super) fn marks(&mut self, moment: Moment) {
        let inks = self.inks;
        if self.recording.retreats() {
            let before = |&cell: &Pos| moment.visit(cell)?.predecessor;
            let top = moment.frontier().first().map(|top| top.cell);
            self.route(&Vec::from_iter(std::iter::successors(top, before)), 0.06, inks.current);
        }
        self.route(moment.walked(), 0.19, inks.path);
        self.replay.scene().marks().for_each(|(cell, mark, symbol)| self.mark(cell, mark, symbol));
        self.replay.starts.iter().for_each(|&cell| self.badge(cell, "S", inks.start));
        self.replay.goals.iter().for_each(|&cell| self.badge(cell, "G", inks.path));
        let is_end =
            |cell: &Pos| self.replay.starts.contains(cell) || self.replay.goals.contains(cell);
        if let Some(cell) = moment.current().filter(|cell| !is_end(cell)) {
            self.badge(cell, "", inks.current);
        }
    }

    /// A line through `cells`, whose radius is this `share` of a cell.
    fn route(&mut self, cells: &[Pos], share: f64, colour: u8) {
        let Some(&first) = cells.first() else { return };
        // The line's edges fall between pixels, so that its overlapping pieces leave no bumps.
        let radius = (self.layout.pitch as f64 * share).floor().max(1.0);
        let radius = radius + self.layout.centre(first)[0].fract();
        for pair in cells.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|cell| self.layout.centre(cell));
            let [one, other] = [pair[0], pair[1]].map(|cell| self.layout.plan.spot(cell));
            let reach = one.row.abs_diff(other.row).max(one.col.abs_diff(other.col));
            if reach > 1 && self.replay.mechanics.moves() != Moves::Slide {
                self.jump(from, to, colour);
            } else if from != to {
                self.canvas.line(from, to, radius, colour);
            }
        }
        for &cell in cells.iter().filter(|&&cell| !self.replay.grid.is_open(cell)) {
            self.badge(cell, "x", colour);
        }
    }

    /// A dotted arc, with a larger dot at each end.
    fn jump(&mut self, from: [f64; 2], to: [f64; 2], colour: u8) {
        let (pitch, [dx, dy]) = (self.layout.pitch as f64, [to[0] - from[0], to[1] - from[1]]);
        let (radius, length) = ((pitch / 16.0).max(1.0), dx.hypot(dy).max(1.0));
        let (dots, bulge) = ((length / radius / 4.0).ceil(), (2.0 * pitch / length).min(0.3));
        for ahead in (0..=dots as u32).map(|dot| f64::from(dot) / dots) {
            let aside = 2.0 * ahead * (1.0 - ahead) * bulge;
            let dot = [from[0] + ahead * dx - aside * dy, from[1] + ahead * dy + aside * dx];
            self.canvas.line(dot, dot, radius, colour);
        }
        [from, to].into_iter().for_each(|end| self.canvas.line(end, end, 3.0 * radius, colour));
    }

    /// A door is a square, a key a disc with teeth, and a portal a ring.
    fn mark(&mut self, cell: Pos, mark: Mark, symbol: char) {
        let (inks, [x, y]) = (self.inks, self.layout.centre(cell));
        let (size, letter) = ((self.layout.pitch as f64 * 0.4).max(7.0), symbol.to_string());
        let colour = inks.marks[(symbol.to_ascii_lowercase() as usize + 2) % inks.marks.len()];
        match mark {
            Mark::Door(_) => {
                let half = size - 2.0;
                self.canvas.rounded_box([x - half, y - half], [x + half, y + half], 3.0, colour);
                self.letter([x, y], size, &letter, inks.floor);
            }
            Mark::Key(_) => {
                let (bow, tip) = ([x - 0.45 * size, y], [x + size, y]);
                self.canvas.line(bow, tip, size / 7.0, colour);
                self.canvas.line(tip, [tip[0], y + size / 2.0], size / 7.0, colour);
                self.canvas.line(bow, bow, (0.65 * size).max(6.0), colour);
                self.letter(bow, 0.65 * size, &letter, inks.floor);
            }
            Mark::OneWay(_) => self.letter([x, y], size, &letter, inks.wall),
            _ => {
                self.canvas.line([x, y], [x, y], size, colour);
                self.canvas.line([x, y], [x, y], 0.8 * size, inks.floor);
                self.letter([x, y], 0.8 * size, &letter, colour);
            }
        }
    }

    /// A disc, with its letter if there is room for it.
    fn badge(&mut self, cell: Pos, letter: &str, colour: u8) {
        let (centre, pitch) = (self.layout.centre(cell), self.layout.pitch as f64);
        let radius =
            if letter.is_empty() { (pitch * 0.33).max(3.0) } else { (pitch * 0.4).max(8.0) };
        self.canvas.line(centre, centre, radius + 1.0, self.inks.floor);
        self.canvas.line(centre, centre, radius, colour);
        self.letter(centre, radius, letter, self.inks.floor);
    }

    /// As big as suits a disc of this `radius`.
    fn letter(&mut self, centre: [f64; 2], radius: f64, letter: &str, colour: u8) {
        let size = match radius {
            16.0.. => Size32,
            11.0.. => Size20,
            _ => Size16,
        };
        // A capital stands a little below the middle of its line.
        let corner = [text_width(letter, size), size.val() * 11 / 10];
        let corner = [0, 1].map(|axis| (centre[axis] - corner[axis] as f64 / 2.0).round() as usize);
        self.canvas.text(corner, letter, size, colour);
    }
}

//! Paints moments of a search, one after another.

use migong::Pos;
use migong_words::catalogue::viewers as words;
use noto_sans_mono_bitmap::RasterHeight::{Size16, Size20};

use super::canvas::{Canvas, text_width};
use super::inks::{Inks, PAPER, SHADES};
use super::layout::{CAPTION, Layout, MARGIN};
use crate::{CellState, Moment, Recording, Replay, Visit};

const LEAST_PITCH_FOR_ARROWS: usize = 14;

pub(super) struct Painter<'a> {
    pub(super) replay: &'a Replay<'a>,
    pub(super) recording: &'a Recording,
    pub(super) layout: Layout,
    pub(super) inks: Inks,
    pub(super) canvas: Canvas,
    /// The picture without its marks and words, as it was after `backdrop_step`.
    backdrop: Vec<u8>,
    backdrop_step: u32,
    walls: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(replay: &'a Replay, recording: &'a Recording) -> Result<Self, migong::Error> {
        let (grid, plan) = (replay.grid, replay.scene().floor_plan());
        let laid_out = plan.walls(grid)?;
        let layout = Layout::new(&laid_out, plan);
        let mut canvas = Canvas::new(layout.width, layout.height, PAPER);
        let (inks, walls) = (Inks::new(&mut canvas), layout.wall_coverage(&laid_out));
        let [xs, ys] = layout.maze();
        canvas.fill(xs.start - 1..xs.end + 1, ys.start - 1..ys.end + 1, inks.lines);
        for (at, &coverage) in walls.iter().enumerate() {
            canvas.pixels[at] = canvas.mixture(canvas.pixels[at], inks.wall, coverage);
        }
        canvas.text([MARGIN, 16], &recording.name().to_string(), Size20, inks.wall);
        let (backdrop, backdrop_step) = (Vec::new(), 0);
        let mut painter =
            Self { replay, recording, layout, inks, canvas, backdrop, backdrop_step, walls };
        grid.cells().for_each(|cell| painter.cell(cell, recording.at(0).visit(cell)));
        painter.level_names();
        painter.backdrop.clone_from(&painter.canvas.pixels);
        Ok(painter)
    }

    fn level_names(&mut self) {
        let plan = self.layout.plan;
        let room = (self.replay.grid.cols() + 1) * self.layout.pitch;
        for level in (0..plan.levels()).filter(|_| plan.levels() > 1) {
            let [xs, ys] = self.layout.cell(Pos::new(level * plan.rows(), 0));
            let number = self.replay.labels.first_level + level;
            let names = [words::caption_level(number).to_string(), number.to_string()];
            if let Some(name) = names.iter().find(|name| text_width(name, Size16) < room) {
                self.canvas.text([xs.start, ys.start - CAPTION], name, Size16, self.inks.muted);
            }
        }
    }

    /// Paints the bare cells of a moment that is no earlier than the last one painted.
    pub(super) fn cells(&mut self, moment: Moment) {
        self.canvas.pixels.copy_from_slice(&self.backdrop);
        let recording = self.recording;
        let steps = self.backdrop_step as usize..moment.taken();
        let taken = recording.takes[steps].iter().map(|&entry| entry as usize);
        let added = recording.added_at(self.backdrop_step).end..recording.added_at(moment.step).end;
        for entry in taken.chain(added) {
            let cell = recording.cell_of(&recording.entries[entry]);
            self.cell(cell, moment.visit(cell));
        }
        self.backdrop.copy_from_slice(&self.canvas.pixels);
        self.backdrop_step = moment.step;
    }

    fn cell(&mut self, cell: Pos, visit: Option<Visit>) {
        let (inks, canvas) = (self.inks, &mut self.canvas);
        let colour = match visit {
            None => inks.floor,
            Some(Visit { state: CellState::Waiting, .. }) => inks.waiting,
            Some(_) if self.recording.retreats() => inks.dead_end,
            Some(Visit { cost, .. }) => {
                let share = cost / self.recording.highest_cost().max(f64::MIN_POSITIVE);
                inks.reached[(share * (SHADES - 1) as f64).round() as usize]
            }
        };
        let roughness = self.recording.real_roughness(self.replay.grid.real_cost(cell));
        let roughness = if colour == inks.waiting { 0 } else { (2.4 * roughness).ceil() as u8 };
        let colour = canvas.mixture(colour, inks.terrain, roughness);
        let is_broken = visit.is_some() && !self.replay.grid.is_open(cell);
        let [xs, ys] = self.layout.cell(cell);
        for at in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
            let at = at.1 * canvas.width + at.0;
            let wall = if is_broken { self.walls[at] / 2 } else { self.walls[at] };
            canvas.pixels[at] = canvas.mixture(colour, inks.wall, wall);
        }
        if let Some(predecessor) = visit.and_then(|visit| visit.predecessor) {
            self.arrow(cell, predecessor);
        }
    }

    fn arrow(&mut self, cell: Pos, predecessor: Pos) {
        if self.layout.pitch < LEAST_PITCH_FOR_ARROWS || self.recording.retreats() {
            return;
        }
        let ([x, y], [to_x, to_y]) = (self.layout.centre(cell), self.layout.centre(predecessor));
        let (pitch, gap) = (self.layout.pitch as f64, (to_x - x).hypot(to_y - y));
        let [dx, dy] = [to_x - x, to_y - y].map(|change| change / gap * pitch);
        let point =
            |ahead: f64, aside: f64| [x + ahead * dx - aside * dy, y + ahead * dy + aside * dx];
        for tail in [point(-0.19, 0.0), point(0.05, 0.14), point(0.05, -0.14)] {
            self.canvas.line(tail, point(0.19, 0.0), (pitch / 40.0).max(0.6), self.inks.arrow);
        }
    }
}

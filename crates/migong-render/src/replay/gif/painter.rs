//! Paints moments of a search, one after another.

use migong::Pos;

use super::layout::Layout;
use crate::raster::canvas::{Canvas, Edges};
use crate::raster::colour::{COSTLIEST, Colour, FAINT, FLOOR, WALL, mix};
use crate::raster::figure::Shape;
use crate::raster::point::Point;
use crate::{CellState, Moment, Recording, Replay, Visit};

// These are the colours of the page in its light theme.
const PAPER: Colour = [0xf7, 0xf5, 0xf0];
const LINES: Colour = [0xe9, 0xe7, 0xe1];
const REACHED: [Colour; 2] = [[0xbc, 0xdc, 0xf5], [0x6c, 0xb0, 0xe0]];
pub(super) const WAITING: Colour = [0xff, 0xc9, 0x4a];

/// The steps from the first of the reached cells' colours to the last.
const SHADES: usize = 9;

pub(super) struct Painter<'a> {
    pub(super) replay: &'a Replay<'a>,
    pub(super) recording: &'a Recording,
    pub(super) layout: Layout,
    /// The picture without its marks and captions, as it was after `backdrop_step`.
    backdrop: Canvas,
    backdrop_step: u32,
    /// See [`Layout::walls`].
    walls: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(replay: &'a Replay, recording: &'a Recording) -> Result<Self, migong::Error> {
        let plan = replay.scene().floor_plan();
        let laid_out = plan.walls(replay.grid)?;
        let layout = Layout::new(&laid_out, plan);
        let (width, walls, [xs, ys]) = (layout.width, layout.walls(&laid_out), &layout.maze);
        let mut pixels = vec![PAPER; walls.len()];
        for y in ys.start - 1..=ys.end {
            for at in y * width + xs.start - 1..=y * width + xs.end {
                pixels[at] = covered(LINES, WALL, walls[at]);
            }
        }
        let corner = Point::new(0.0, 0.0);
        let backdrop = Canvas { pixels, width, corner, edges: Edges::Quarters };
        let mut painter = Self { replay, recording, layout, backdrop, backdrop_step: 0, walls };
        replay.grid.cells().for_each(|cell| painter.cell(cell, recording.at(0).visit(cell)));
        let headings = painter.headings();
        draw(headings, &mut painter.backdrop);
        Ok(painter)
    }

    /// The pixels of a moment that is no earlier than the last one painted.
    pub(super) fn paint(&mut self, moment: Moment) -> Vec<Colour> {
        let recording = self.recording;
        let steps = self.backdrop_step as usize..moment.taken();
        let taken = recording.takes[steps].iter().map(|&entry| entry as usize);
        let added = recording.added_at(self.backdrop_step).end..recording.added_at(moment.step).end;
        for entry in taken.chain(added) {
            let cell = recording.cell_of(&recording.entries[entry]);
            self.cell(cell, moment.visit(cell));
        }
        self.backdrop_step = moment.step;
        let mut canvas = self.backdrop.clone();
        draw(self.marks(moment).into_iter().chain(self.captions(moment)), &mut canvas);
        canvas.pixels
    }

    fn cell(&mut self, cell: Pos, visit: Option<Visit>) {
        let colour = match visit {
            None => FLOOR,
            Some(Visit { state: CellState::Waiting, .. }) => WAITING,
            Some(_) if self.recording.retreats() => FAINT,
            Some(Visit { cost, .. }) => {
                let share = cost / self.recording.highest_cost().max(f64::MIN_POSITIVE);
                let shade = (share * SHADES as f64 + 0.5) as u8;
                mix(REACHED[0], REACHED[1], f64::from(shade) / SHADES as f64)
            }
        };
        let roughness = self.recording.real_roughness(self.replay.grid.real_cost(cell));
        let roughness = if colour == WAITING { 0 } else { (2.4 * roughness).ceil() as u8 };
        let colour = covered(colour, COSTLIEST, roughness);
        let is_broken = visit.is_some() && !self.replay.grid.is_open(cell);
        let [xs, ys] = self.layout.cell(cell);
        for row in ys.map(|y| y * self.layout.width) {
            for at in row + xs.start..row + xs.end {
                let wall = if is_broken { self.walls[at] / 2 } else { self.walls[at] };
                self.backdrop.pixels[at] = covered(colour, WALL, wall);
            }
        }
        let arrow = visit.and_then(|visit| self.arrow(cell, visit.predecessor?));
        draw(arrow, &mut self.backdrop);
    }
}

/// The colour of `above` covering this many `quarters` of `beneath`.
fn covered(beneath: Colour, above: Colour, quarters: u8) -> Colour {
    if quarters == 0 { beneath } else { mix(beneath, above, f64::from(quarters) / 4.0) }
}

fn draw(shapes: impl IntoIterator<Item = Shape>, canvas: &mut Canvas) {
    for shape in shapes {
        shape.parts().for_each(|part| canvas.paint(&shape, part));
    }
}

//! The words above and below the maze.

use migong::Pos;
use migong_words::catalogue::viewers as words;

use super::layout::{FOOTER, MARGIN};
use super::painter::{Painter, WAITING};
use crate::Moment;
use crate::raster::colour::{Colour, WALL};
use crate::raster::figure::{Shape, text_width};
use crate::raster::point::Point;

const MUTED: Colour = [0x5d, 0x66, 0x78];

/// The heights of the title, and of all other text.
const TITLE: f64 = 22.0;
const TEXT: f64 = 16.0;

/// The middle of the title's line, at its left end.
const TOP_LEFT: Point = Point { x: MARGIN as f64, y: 27.0 };

impl Painter<'_> {
    /// The words that every frame has: the algorithm's name, and those of the levels.
    pub(super) fn headings(&self) -> Vec<Shape> {
        let plan = self.layout.plan;
        let room = ((self.replay.grid.cols() + 1) * self.layout.spacing.pitch()) as f64;
        let name = |level: usize| {
            let [xs, ys] = self.layout.cell(Pos::new(level * plan.rows(), 0));
            let number = self.replay.labels.first_level + level;
            let names = [words::caption_level(number).to_string(), number.to_string()];
            let name = names.iter().find(|name| text_width(name, TEXT) < room)?;
            Some(Shape::words(
                Point::new(xs.start as f64, ys.start as f64 - 12.0),
                name,
                TEXT,
                MUTED,
            ))
        };
        let title = Shape::words(TOP_LEFT, &self.recording.name().to_string(), TITLE, WALL);
        (0..plan.levels()).filter(|_| plan.levels() > 1).filter_map(name).chain([title]).collect()
    }

    pub(super) fn captions(&self, moment: Moment) -> Vec<Shape> {
        let (walked, room) = (moment.walked().len(), (self.layout.width - 2 * MARGIN) as f64);
        let foot = Point::new(MARGIN as f64, (self.layout.height - FOOTER + 30) as f64);
        let mut count = words::caption_step(moment.taken());
        let mut shapes = if moment.is_end() {
            wrapped(&moment.sentence(&self.replay.labels).to_string(), foot, room)
        } else if walked > 1 {
            count = words::caption_back(walked - 1, self.recording.way_back.len() - 1);
            wrapped(&words::caption_walk().to_string(), foot, room)
        } else {
            self.frontier(moment, foot, room)
        };
        let count = count.to_string();
        let left = TOP_LEFT.moved(room - text_width(&count, TEXT), 0.0);
        shapes.push(Shape::words(left, &count, TEXT, MUTED));
        shapes
    }

    /// As many of the waiting cells as fit in a row, with the next one to be taken on the left.
    fn frontier(&self, moment: Moment, foot: Point, room: f64) -> Vec<Shape> {
        let [name, front, _] = self.recording.frontier_names();
        let heading = words::caption_frontier(name, front).to_string();
        let mut shapes = vec![Shape::words(foot, &heading, TEXT, MUTED)];
        let (mut left, frontier) =
            (foot.moved(text_width(&heading, TEXT) + TEXT, 0.0), moment.frontier());
        for (shown, waiting) in frontier.iter().enumerate() {
            let label = label(self.replay.labels.cell(waiting.cell), moment.badge(waiting));
            let right = left.moved(text_width(&label, TEXT), 0.0);
            let more = format!("+{}", frontier.len() - shown);
            if right.x + TEXT + text_width(&more, TEXT) > foot.x + room {
                shapes.push(Shape::words(left, &more, TEXT, MUTED));
                break;
            }
            shapes.push(Shape::line([left.moved(5.0, 0.0), right.moved(-5.0, 0.0)], 22.0, WAITING));
            shapes.push(Shape::words(left, &label, TEXT, WALL));
            left = right.moved(TEXT, 0.0);
        }
        shapes
    }
}

/// `sentence` on one line, or on two if it is wider than the `room`.
fn wrapped(sentence: &str, left: Point, room: f64) -> Vec<Shape> {
    let line = |words, down| Shape::words(left.moved(0.0, down), words, TEXT, WALL);
    let fitting = (room / text_width(" ", TEXT)) as usize;
    match sentence.get(..=fitting).and_then(|line| line.rfind(' ')) {
        Some(space) => vec![line(&sentence[..space], -10.0), line(&sentence[space + 1..], 9.0)],
        None => vec![line(sentence, 0.0)],
    }
}

/// A waiting cell with its state, in the ASCII that the font has.
fn label(cell: String, badge: &str) -> String {
    let in_ascii = |symbol| match symbol {
        '↓' => 'v',
        '→' => '>',
        '↑' => '^',
        '←' => '<',
        '×' => 'x',
        _ => symbol,
    };
    format!("{cell} {badge}").trim_end().chars().map(in_ascii).collect()
}

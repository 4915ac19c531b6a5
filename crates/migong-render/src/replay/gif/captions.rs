//! The words above and below the maze.

use migong_words::catalogue::viewers as words;
use noto_sans_mono_bitmap::RasterHeight::Size16;

use super::canvas::text_width;
use super::layout::{FOOTER, MARGIN};
use super::painter::Painter;
use crate::Moment;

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

impl Painter<'_> {
    pub(super) fn captions(&mut self, moment: Moment) {
        let (width, top) = (self.layout.width, self.layout.height - FOOTER + 22);
        let count = match moment.walked().len() {
            walked @ 2.. if !moment.is_end() => {
                words::caption_back(walked - 1, self.recording.way_back.len() - 1).to_string()
            }
            _ => words::caption_step(moment.taken()).to_string(),
        };
        let left = width - MARGIN - text_width(&count, Size16);
        self.canvas.text([left, 19], &count, Size16, self.inks.muted);
        if moment.is_end() || moment.walked().len() > 1 {
            let sentence = match moment.is_end() {
                true => moment.sentence(&self.replay.labels).to_string(),
                false => words::caption_walk().to_string(),
            };
            let fitting = (width - 2 * MARGIN) / text_width(" ", Size16);
            match sentence.get(..=fitting).and_then(|line| line.rfind(' ')) {
                Some(space) => {
                    let (first, second) = (&sentence[..space], &sentence[space + 1..]);
                    self.canvas.text([MARGIN, top - 10], first, Size16, self.inks.wall);
                    self.canvas.text([MARGIN, top + 9], second, Size16, self.inks.wall);
                }
                None => self.canvas.text([MARGIN, top], &sentence, Size16, self.inks.wall),
            }
        } else {
            self.frontier(moment, top);
        }
    }

    /// As many of the waiting cells as fit in a row, with the next one to be taken on the left.
    fn frontier(&mut self, moment: Moment, top: usize) {
        let [name, front, _] = self.recording.frontier_names();
        let heading = words::caption_frontier(name, front).to_string();
        self.canvas.text([MARGIN, top], &heading, Size16, self.inks.muted);
        let (mut left, frontier) = (MARGIN + text_width(&heading, Size16) + 16, moment.frontier());
        for (shown, waiting) in frontier.iter().enumerate() {
            let (label, rest) = (
                label(self.replay.labels.cell(waiting.cell), moment.badge(waiting)),
                frontier.len() - shown,
            );
            let (more, right) = (format!("+{rest}"), left + text_width(&label, Size16));
            if right + 16 + text_width(&more, Size16) > self.layout.width - MARGIN {
                return self.canvas.text([left, top], &more, Size16, self.inks.muted);
            }
            let [low, high] =
                [[left + 1, top + 2], [right - 1, top + 14]].map(|it| it.map(|n| n as f64));
            self.canvas.rounded_box(low, high, 6.0, self.inks.waiting);
            self.canvas.text([left, top], &label, Size16, self.inks.wall);
            left = right + 16;
        }
    }
}

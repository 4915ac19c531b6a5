//! A recorded search as a looping GIF.

mod captions;
mod layout;
mod marks;
mod painter;

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::builder::Replay;
use super::error::ReplayError;
use super::recording::Recording;
use crate::raster::colour::Colour;
use painter::Painter;

/// With the first and the last frame, these make the 200 that `Replay::write_gif` promises.
const MOST_SEARCH_FRAMES: usize = 168;
const MOST_WALK_FRAMES: usize = 30;

/// The first place in a frame's palette, which is for the pixels that have not changed.
const UNCHANGED: u8 = 0;

impl Replay<'_> {
    /// Writes a looping GIF of at most 200 frames. A long search takes several steps a frame.
    /// Its words are English, since its font has no Chinese.
    ///
    /// # Errors
    ///
    /// As [`Replay::record`], or as `out`.
    pub fn write_gif(&self, out: impl Write) -> Result<(), ReplayError> {
        let recording = self.record()?;
        encode(Painter::new(self, &recording)?, out).map_err(|error| match error {
            EncodingError::Io(error) => error.into(),
            other => io::Error::other(other).into(),
        })
    }
}

fn encode(mut painter: Painter, out: impl Write) -> Result<(), EncodingError> {
    let (recording, width) = (painter.recording, painter.layout.width);
    let mut encoder = Encoder::new(out, width as u16, painter.layout.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    // Nothing is painted pure black, so the first frame changes every pixel.
    let mut shown = vec![[0; 3]; width * painter.layout.height];
    for (time, delay) in schedule(recording) {
        let pixels = painter.paint(recording.at(time));
        encoder.write_frame(&Frame { delay, ..changes(&shown, &pixels, width) })?;
        shown = pixels;
    }
    encoder.into_inner().map(drop)
}

/// The time that each frame shows, and for how many hundredths of a second.
fn schedule(recording: &Recording) -> impl Iterator<Item = (usize, u16)> {
    let spread = |times: Range<usize>, most_frames: usize, duration: usize| {
        let frames = times.len().min(most_frames);
        let delay = (duration / frames.max(1)).clamp(6, 70) as u16;
        (1..=frames).map(move |frame| (times.start + times.len() * frame / frames, delay))
    };
    let (steps, end) = (recording.steps(), recording.end());
    let search = spread(0..steps, MOST_SEARCH_FRAMES, 1400);
    let walk = spread(steps..end - 1, MOST_WALK_FRAMES, 220);
    [(0, 100)].into_iter().chain(search).chain(walk).chain([(end, 350)])
}

/// The smallest frame that turns the pixels `shown` into the `new` ones.
fn changes(shown: &[Colour], new: &[Colour], width: usize) -> Frame<'static> {
    let (mut palette, mut places) = (Palette::new(), vec![UNCHANGED; new.len()]);
    let rows = shown.chunks(width).zip(new.chunks(width)).zip(places.chunks_mut(width));
    let (mut left, mut top, mut right, mut bottom) = (width, usize::MAX, 0, 0);
    for (y, ((shown, new), places)) in rows.enumerate().filter(|(_, (row, _))| row.0 != row.1) {
        for x in (0..width).filter(|&x| shown[x] != new[x]) {
            places[x] = palette.place_of(new[x]);
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
        }
    }
    // A frame that changes nothing still needs a pixel.
    let (left, top) = (left.min(right), top.min(bottom));
    let rows = places.chunks(width).take(bottom + 1).skip(top);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        buffer: rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat().into(),
        palette: Some(palette.colours.into_flattened()),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// One frame's colours. Edges are covered in quarters, so they are few, and nothing is dithered.
struct Palette {
    colours: Vec<Colour>,
    places: HashMap<Colour, u8>,
}

impl Palette {
    fn new() -> Self {
        Self { colours: vec![[0; 3]], places: HashMap::new() }
    }

    /// The place of `colour` or, once the palette is full, of the colour most like it.
    fn place_of(&mut self, colour: Colour) -> u8 {
        *self.places.entry(colour).or_insert_with(|| {
            if self.colours.len() < 256 {
                self.colours.push(colour);
            }
            let gap =
                |place: usize, at: usize| u32::from(self.colours[place][at].abs_diff(colour[at]));
            let distance = |&place: &usize| (0..3).map(|at| gap(place, at).pow(2)).sum::<u32>();
            (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8
        })
    }
}

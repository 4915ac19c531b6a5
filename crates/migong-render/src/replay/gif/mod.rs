//! A recorded search as a looping GIF.

mod canvas;
mod captions;
mod inks;
mod layout;
mod marks;
mod painter;

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::builder::Replay;
use super::error::ReplayError;
use super::recording::Recording;
use canvas::{Canvas, UNCHANGED};
use painter::Painter;

/// With the first and the last frame, these make the 200 that `Replay::write_gif` promises.
const MOST_SEARCH_FRAMES: usize = 168;
const MOST_WALK_FRAMES: usize = 30;

impl Replay<'_> {
    /// Writes a looping GIF of at most 200 frames. A long search takes several steps a frame.
    /// Its words are English, since its font has no Chinese.
    ///
    /// # Errors
    ///
    /// As [`Replay::record`], or as `out`.
    pub fn write_gif(&self, out: impl Write) -> Result<(), ReplayError> {
        write(self, &self.record()?, out)
    }
}

fn write(replay: &Replay, recording: &Recording, out: impl Write) -> Result<(), ReplayError> {
    let mut painter = Painter::new(replay, recording)?;
    let mut shown = vec![UNCHANGED; painter.canvas.pixels.len()];
    // The palette comes first in the file, but is known only when every frame has been painted.
    let mut frames = Vec::new();
    for (time, delay) in schedule(recording) {
        let moment = recording.at(time);
        painter.cells(moment);
        painter.marks(moment);
        painter.captions(moment);
        let mut frame = Frame { delay, ..changes(&shown, &painter.canvas) };
        frame.make_lzw_pre_encoded();
        frames.push(frame);
        shown.copy_from_slice(&painter.canvas.pixels);
    }
    encode(&painter.canvas, &frames, out).map_err(|error| match error {
        EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    })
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

/// The smallest frame that turns the pixels `shown` into the canvas.
fn changes(shown: &[u8], canvas: &Canvas) -> Frame<'static> {
    let pairs = shown.iter().zip(&canvas.pixels);
    let changed: Vec<u8> =
        pairs.map(|(old, &new)| if *old == new { UNCHANGED } else { new }).collect();
    let rows = || changed.chunks(canvas.width);
    let differs = |&pixel: &u8| pixel != UNCHANGED;
    let top = rows().position(|row| row.iter().any(differs)).unwrap_or(0);
    let bottom = rows().rposition(|row| row.iter().any(differs)).unwrap_or(0);
    let rows = || rows().take(bottom + 1).skip(top);
    let left = rows().filter_map(|row| row.iter().position(differs)).min().unwrap_or(0);
    let right = rows().filter_map(|row| row.iter().rposition(differs)).max().unwrap_or(0);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        buffer: rows().map(|row| &row[left..=right]).collect::<Vec<_>>().concat().into(),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

fn encode(canvas: &Canvas, frames: &[Frame], out: impl Write) -> Result<(), EncodingError> {
    let (width, height) = (canvas.width as u16, (canvas.pixels.len() / canvas.width) as u16);
    let mut encoder = Encoder::new(out, width, height, canvas.palette.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    encoder.into_inner().map(drop)
}

//! The web page, with a film packed inside. The user's text travels only in that base64 data.
//!
//! `page.html` is bundled from `web/` by `npm run page`, and kept here so that Cargo needs no Node.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use migong_words::Language;

use super::builder::Replay;
use super::error::ReplayError;
use super::film::{Film, packet};

const PAGE: &str = include_str!("page.html");

/// Rules can make a small maze's search long. Its page then holds only the two that it opens with.
const SMALL_RUN_BYTES: usize = 2 << 20;

impl Replay<'_> {
    /// Writes one web page that plays the search, and needs no other file.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLarge`] over [`Replay::MAX_PAGE_CELLS`], as [`Replay::record`], or as
    /// `out`.
    pub fn write_html(&self, out: impl Write) -> Result<(), ReplayError> {
        Ok(write_page(&pack(self)?, out)?)
    }
}

fn write_page(packet: &[u8], mut out: impl Write) -> io::Result<()> {
    let (before, after) = PAGE.split_once("/* film */").expect("the page has a place for it");
    out.write_all(before.as_bytes())?;
    let mut zipped = GzEncoder::new(EncoderWriter::new(out, &STANDARD), Compression::default());
    zipped.write_all(packet)?;
    zipped.finish()?.finish()?.write_all(after.as_bytes())
}

/// The packet that `film.ts` reads: the programme, the maze, and a run for each algorithm.
fn pack(replay: &Replay) -> Result<Vec<u8>, ReplayError> {
    let film = Film::new(replay.clone(), Replay::MAX_PAGE_CELLS)?;
    let opening = film.opening()?;
    let first = film.run(opening[0])?;
    let has_room =
        film.is_small() && (replay.mechanics.is_plain() || first.len() < SMALL_RUN_BYTES);
    let (mut first, mut algorithms, mut parts) = (Some(first), Vec::new(), vec![film.maze()]);
    for &algorithm in replay.algorithms() {
        let run = match first.take_if(|_| algorithm == opening[0]) {
            Some(run) => Some(run),
            None if algorithm == opening[1] => Some(film.run(algorithm)?),
            None => has_room.then(|| film.run(algorithm).ok()).flatten(),
        };
        algorithms.extend(run.as_ref().map(|_| algorithm));
        parts.extend(run);
    }
    let mut head = film.programme(&algorithms)?;
    head["language"] = replay.language.map(Language::tag).into();
    Ok(packet(&head, &parts))
}

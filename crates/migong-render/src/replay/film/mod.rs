//! A maze and its searches, packed for the viewer in `web/`. This is not a public promise.

mod maze;
mod packet;
mod reduced;
mod run;

use migong::Algorithm;
use migong_words::{Language, Message, Voice};

use super::{Replay, ReplayError};
pub use crate::sheet::Sheet;
pub use maze::pack_maze;
pub use packet::{Column, packet, unpack};
use reduced::Reduced;

/// The most cells at which every search is quick to record and to play.
pub const COMFORTABLE_CELLS: usize = 1_100_000;

/// A replay that is small enough for a browser.
#[derive(Debug)]
pub struct Film<'a> {
    whole: Replay<'a>,
    reduced: Option<Reduced>,
}

impl<'a> Film<'a> {
    /// A picture of more than `most_pixels` is searched in squares of several.
    ///
    /// # Errors
    ///
    /// If the maze is still over [`Replay::MAX_PAGE_CELLS`].
    pub fn new(whole: Replay<'a>, most_pixels: usize) -> Result<Self, ReplayError> {
        let is_plain_picture = whole.is_picture && whole.mechanics.is_none();
        let is_big = is_plain_picture && whole.check_size(most_pixels).is_err();
        let reduced = if is_big { Reduced::new(&whole)? } else { None };
        let film = Self { whole, reduced };
        film.replay().check_size(Replay::MAX_PAGE_CELLS)?;
        Ok(film)
    }

    /// The two searches that the viewer opens with.
    ///
    /// # Errors
    ///
    /// If either has no meaning on this maze.
    pub fn opening(&self) -> Result<[Algorithm; 2], ReplayError> {
        let replay = self.replay();
        let first = replay.resolve(replay.algorithm)?;
        // The algorithm whose difference from the first teaches most.
        let rival = match first {
            Algorithm::Bfs => Algorithm::Dfs,
            Algorithm::Dijkstra => Algorithm::AStar,
            _ => Algorithm::Auto,
        };
        Ok([first, replay.resolve(replay.versus.unwrap_or(rival))?])
    }

    /// The packet of the maze.
    pub fn maze(&self) -> Vec<u8> {
        maze::pack(&self.replay(), self.reduced.as_ref().map_or(1, |reduced| reduced.side))
    }

    /// The packet of one search.
    ///
    /// # Errors
    ///
    /// As [`Replay::record`].
    pub fn run(&self, algorithm: Algorithm) -> Result<Vec<u8>, ReplayError> {
        let replay = self.replay().algorithm(algorithm);
        let steps_in_full = self.reduced.as_ref().and_then(|reduced| reduced.steps_in_full);
        Ok(run::pack(&replay, &replay.record()?, steps_in_full))
    }

    pub(super) fn is_small(&self) -> bool {
        self.replay().check_size(COMFORTABLE_CELLS).is_ok()
    }

    fn replay(&self) -> Replay<'_> {
        let whole = self.whole.clone();
        match &self.reduced {
            Some(Reduced { grid, starts, goals, side, .. }) => {
                Replay { grid, starts, goals, labels: whole.labels.reduced(*side), ..whole }
            }
            None => whole,
        }
    }
}

/// A message as the viewer keeps it.
fn in_both_languages(message: &Message) -> [String; 2] {
    [Language::English, Language::Chinese].map(|language| message.say(Voice::new(language)))
}

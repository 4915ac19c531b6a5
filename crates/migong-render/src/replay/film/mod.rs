//! A maze and its searches, packed for the viewer in `web/`. This is not a public promise.

mod maze;
mod packet;
mod reduced;
mod run;
mod script;

use migong::Algorithm;
use serde_json::{Value, json};

use super::builder::Replay;
use super::error::ReplayError;
use super::story::name_of;
pub use crate::floor_plan::FloorPlan;
pub use maze::pack_maze;
pub use packet::{Column, packet, scale_for, unpack};
pub use reduced::COMFORTABLE_CELLS;
use reduced::Reduced;
use script::in_both_languages;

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
        let is_plain_picture = whole.is_picture && whole.mechanics.is_plain();
        let is_big = is_plain_picture && whole.check_size(most_pixels).is_err();
        let reduced = if is_big { Reduced::new(&whole)? } else { None };
        let film = Self { whole, reduced };
        film.replay().check_size(Replay::MAX_PAGE_CELLS)?;
        Ok(film)
    }

    /// The viewer's menu of these `algorithms`, and the two that it opens with.
    ///
    /// # Errors
    ///
    /// If either of the two has no meaning on this maze.
    pub fn programme(&self, algorithms: &[Algorithm]) -> Result<Value, ReplayError> {
        let menu = algorithms.iter().map(|&it| (it.name(), in_both_languages(name_of(it))));
        Ok(json!({ "menu": Vec::from_iter(menu), "opening": self.opening()?.map(Algorithm::name) }))
    }

    pub(super) fn opening(&self) -> Result<[Algorithm; 2], migong::Error> {
        let replay = self.replay();
        let puzzle = replay.puzzle()?;
        let resolved = |algorithm| puzzle.search(algorithm).map(|search| search.algorithm());
        let first = resolved(replay.algorithm)?;
        // The algorithm whose difference from the first teaches most.
        let rival = match first {
            Algorithm::Bfs => Algorithm::Dfs,
            Algorithm::Dijkstra => Algorithm::AStar,
            _ => Algorithm::Auto,
        };
        Ok([first, resolved(replay.versus.unwrap_or(rival))?])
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

//! What can go wrong in a replay.

use std::io;

use migong_words::Message;
use migong_words::catalogue::viewers as words;

use super::builder::Replay;

/// Why a search could not be recorded or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The maze is over [`Replay::MAX_CELLS`] or [`Replay::MAX_PAGE_CELLS`].
    #[error("{}", words::too_big_to_watch(*rows, *cols, *limit))]
    TooLarge {
        /// The maze's rows.
        rows: usize,
        /// The maze's columns.
        cols: usize,
        /// The most cells allowed.
        limit: usize,
    },
    /// The search of a maze with mechanics reaches over [`Replay::MAX_STATES`].
    #[error("{}", words::too_long_to_watch(Replay::MAX_STATES))]
    TooLong,
    /// The ends, the rules or the algorithm don't suit the maze.
    #[error(transparent)]
    Search(#[from] migong::Error),
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<&ReplayError> for Message {
    fn from(error: &ReplayError) -> Self {
        match *error {
            ReplayError::TooLarge { rows, cols, limit } => {
                words::too_big_to_watch(rows, cols, limit)
            }
            ReplayError::TooLong => words::too_long_to_watch(Replay::MAX_STATES),
            ReplayError::Search(ref error) => error.into(),
            ReplayError::Io(ref error) => error.into(),
        }
    }
}

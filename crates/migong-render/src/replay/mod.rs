//! A search, recorded once and then shown by a viewer. Viewers hold no search of their own.

#[cfg(feature = "page")]
pub mod film;
#[cfg(feature = "gif")]
mod gif;
mod labels;
mod moment;
#[cfg(feature = "page")]
mod page;
mod recording;
mod states;
mod story;

use std::io;

use migong::{Algorithm, Grid, Mechanics, Pos, Puzzle, Query, Rules, Search};
use migong_words::catalogue::viewers as words;
use migong_words::{Language, Message};

pub use labels::Labels;
pub use moment::{CellState, Moment, Visit};
pub use recording::Recording;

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

/// A search to show step by step: as a web page, as a GIF, or in a viewer of your own.
///
/// ```
/// use migong::{Algorithm, Grid, Pos};
/// use migong_render::Replay;
///
/// let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#')?;
/// let (starts, goals) = ([Pos::new(0, 0)], [Pos::new(1, 2)]);
/// let mut page = Vec::new();
/// Replay::new(&grid, &starts, &goals).versus(Algorithm::AStar).write_html(&mut page)?;
/// assert!(page.starts_with(b"<!doctype html>"));
/// # Ok::<(), migong_render::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub struct Replay<'a> {
    grid: &'a Grid,
    starts: &'a [Pos],
    goals: &'a [Pos],
    rules: Rules,
    /// Never plain.
    mechanics: Option<&'a Mechanics>,
    algorithm: Algorithm,
    versus: Option<Algorithm>,
    labels: Labels,
    language: Option<Language>,
    is_picture: bool,
}

impl<'a> Replay<'a> {
    /// The most cells in a maze whose search is recorded. A cell takes up to about 100 bytes.
    pub const MAX_CELLS: usize = 25_000_000;

    /// The most cells in a maze that becomes a web page.
    pub const MAX_PAGE_CELLS: usize = 5_000_000;

    /// The most states that are recorded of a maze with [mechanics](Self::mechanics).
    pub const MAX_STATES: usize = 3_000_000;

    /// The textbook search from any of `starts` to any of `goals`.
    pub fn new(grid: &'a Grid, starts: &'a [Pos], goals: &'a [Pos]) -> Self {
        let (rules, algorithm, labels) = (Rules::new(), Algorithm::Auto, Labels::new());
        let (mechanics, versus, language, is_picture) = (None, None, None, false);
        Self {
            grid,
            starts,
            goals,
            rules,
            mechanics,
            algorithm,
            versus,
            labels,
            language,
            is_picture,
        }
    }

    /// Moves by these rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Searches by these mechanics too. The page and the GIF lay levels side by side, draw keys,
    /// doors and jumps, and show the state beside each waiting cell.
    pub fn mechanics(self, mechanics: &'a Mechanics) -> Self {
        Self { mechanics: Some(mechanics).filter(|it| !it.is_plain()), ..self }
    }

    /// Shows this algorithm. The default is breadth-first search, or Dijkstra's if costs differ.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Opens the page with this algorithm beside the first.
    ///
    /// By default the queue meets the stack, and Dijkstra's search meets A*.
    pub fn versus(self, algorithm: Algorithm) -> Self {
        Self { versus: Some(algorithm), ..self }
    }

    /// Names the maze, its cells and its costs in this way.
    pub fn labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// Opens the page in this language. By default it follows the reader's browser.
    pub fn language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Says that the cells are the pixels of a picture. The page then draws the route down the
    /// middle of the corridors, and over [`Replay::MAX_PAGE_CELLS`] takes several pixels as a cell.
    pub fn picture(self, is_picture: bool) -> Self {
        Self { is_picture, ..self }
    }

    /// The algorithms that can search this maze. The queue needs every step to cost the same.
    pub fn algorithms(&self) -> &'static [Algorithm] {
        use Algorithm::{AStar, Backtrack, Bfs, Dfs, Dijkstra};
        let all = &[Bfs, Dfs, Dijkstra, AStar, Backtrack];
        if self.has_equal_costs() { all } else { &all[1..] }
    }

    /// Runs the search to its end, and keeps every step.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLarge`] over [`Replay::MAX_CELLS`], [`ReplayError::TooLong`], or as
    /// [`Search::new`].
    pub fn record(&self) -> Result<Recording, ReplayError> {
        self.check_size(Self::MAX_CELLS)?;
        match self.puzzle()? {
            Some(puzzle) => states::record(&puzzle, self.algorithm),
            None => Ok(Recording::new(self.grid, self.search(self.algorithm)?)),
        }
    }

    /// Writes one web page that plays the search, and needs no other file.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLarge`] over [`Replay::MAX_PAGE_CELLS`], as [`Search::new`], or as `out`.
    #[cfg(feature = "page")]
    pub fn write_html(&self, out: impl io::Write) -> Result<(), ReplayError> {
        page::write(self, out)
    }

    /// Writes a looping GIF of at most 200 frames. A long search takes several steps a frame.
    /// Its words are English, since its font has no Chinese.
    ///
    /// # Errors
    ///
    /// As [`Replay::record`], or as `out`.
    #[cfg(feature = "gif")]
    pub fn write_gif(&self, out: impl io::Write) -> Result<(), ReplayError> {
        gif::write(self, &self.record()?, out)
    }

    fn has_equal_costs(&self) -> bool {
        let puzzle = self.puzzle().ok().flatten();
        puzzle.map_or(self.rules.has_equal_costs(self.grid), |puzzle| puzzle.has_equal_costs())
    }

    fn puzzle(&self) -> Result<Option<Puzzle<'a>>, migong::Error> {
        let puzzle = |it| Puzzle::new(self.grid, it, self.rules, self.starts, self.goals);
        self.mechanics.map(puzzle).transpose()
    }

    /// The marks that no wall covers, each with its symbol.
    #[cfg(any(feature = "gif", feature = "page"))]
    fn marks(&self) -> impl Iterator<Item = (Pos, migong::Mark, char)> + use<'a> {
        let grid = self.grid;
        let all = self.mechanics.into_iter().flat_map(|mechanics| {
            mechanics.marks().filter_map(|(cell, mark)| Some((cell, mark, mechanics.symbol(cell)?)))
        });
        all.filter(|&(cell, ..)| grid.is_open(cell))
    }

    /// Whether a long straight move is a slide, and not a jump.
    #[cfg(any(feature = "gif", feature = "page"))]
    fn slides(&self) -> bool {
        self.mechanics.is_some_and(|mechanics| mechanics.moves() == migong::Moves::Slide)
    }

    #[cfg(any(feature = "gif", feature = "page"))]
    fn sheet(&self) -> crate::sheet::Sheet {
        crate::sheet::Sheet::new(self.grid, self.mechanics.map_or(1, Mechanics::levels))
    }

    /// The algorithm that runs when this one is asked for.
    #[cfg(feature = "page")]
    fn resolve(&self, algorithm: Algorithm) -> Result<Algorithm, migong::Error> {
        Ok(match self.puzzle()? {
            Some(puzzle) => puzzle.search(algorithm)?.algorithm(),
            None => self.search(algorithm)?.algorithm(),
        })
    }

    fn search(&self, algorithm: Algorithm) -> Result<Search<'a>, migong::Error> {
        let query = Query::between(self.starts, self.goals).rules(self.rules);
        Search::new(self.grid, &query.algorithm(algorithm))
    }

    fn check_size(&self, limit: usize) -> Result<(), ReplayError> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        if rows * cols > limit { Err(ReplayError::TooLarge { rows, cols, limit }) } else { Ok(()) }
    }
}

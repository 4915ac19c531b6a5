//! Which search to show, and how.

use std::sync::LazyLock;

use migong::{Algorithm, Grid, Mechanics, Pos, Puzzle, Rules};
use migong_words::Language;

use super::labels::Labels;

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
    pub(super) grid: &'a Grid,
    pub(super) starts: &'a [Pos],
    pub(super) goals: &'a [Pos],
    pub(super) rules: Rules,
    pub(super) mechanics: &'a Mechanics,
    pub(super) algorithm: Algorithm,
    pub(super) versus: Option<Algorithm>,
    pub(super) labels: Labels,
    pub(super) language: Option<Language>,
    pub(super) is_picture: bool,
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
        static PLAIN: LazyLock<Mechanics> = LazyLock::new(Mechanics::new);
        Self {
            grid,
            starts,
            goals,
            rules: Rules::new(),
            mechanics: &PLAIN,
            algorithm: Algorithm::Auto,
            versus: None,
            labels: Labels::new(),
            language: None,
            is_picture: false,
        }
    }

    /// Moves by these rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Searches by these mechanics too. The page and the GIF lay levels side by side, draw keys,
    /// doors and jumps, and show the state beside each waiting cell.
    pub fn mechanics(self, mechanics: &'a Mechanics) -> Self {
        Self { mechanics, ..self }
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

    pub(super) fn has_equal_costs(&self) -> bool {
        self.puzzle().map_or(self.rules.has_equal_costs(self.grid), |it| it.has_equal_costs())
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle<'a>, migong::Error> {
        Puzzle::new(self.grid, self.mechanics, self.rules, self.starts, self.goals)
    }

    /// The maze with its levels and marks.
    #[cfg(any(feature = "gif", feature = "page"))]
    pub(super) fn scene(&self) -> crate::Scene<'a> {
        crate::Scene::new(self.grid).mechanics(self.mechanics)
    }
}

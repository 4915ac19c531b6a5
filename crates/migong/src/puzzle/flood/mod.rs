//! The general engine: Dijkstra's search, or A*, for levels and for every rule.
//!
//! 1. A cell is a number, and a step adds to it. The rules are asked only on the few cells where
//!    the [`board`] says so.
//! 2. The [`queue`] gives states in order of cost. With equal costs it is the textbook's queue.
//! 3. A bit says whether a cell is still worth entering, so a few loads sift all its neighbours.
//!    The [`sieve`] clears it as soon as it can, and passes over states that others have outdone.
//! 4. States go through each stage of their [`steps`] in batches. The processor then waits for many
//!    cells' memory at once, and a rule that is not used costs nothing. The [`search`] cuts a batch
//!    short where one of its own steps belongs in the middle of it, so the order stays exact.
//! 5. One kind of [total](scale) serves for whole and real costs.

mod board;
mod dash;
mod flags;
mod guide;
mod nodes;
mod prices;
mod queue;
mod scale;
mod search;
mod sieve;
mod steps;
mod trail;

use super::{Mark, Moves, Puzzle, State};
use crate::meter::Watch;
use crate::simd::with_best_instructions;
use crate::{Cost, Error};
use board::Board;
use guide::Guide;
use nodes::Nodes;
use prices::Prices;
pub(super) use scale::Scale;
use search::Search;
use trail::Trail;

/// The most states that a flood has room for, at up to 16 bytes each.
pub(super) const MOST_STATES: usize = if usize::BITS < 64 { 100_000_000 } else { 400_000_000 };

/// The caller is asked whether to stop once in this many states.
const WATCH_EVERY: usize = 1 << 14;

/// What a flood is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A best route. Where every move costs 1, it is the textbook queue's.
    FirstGoal,
    /// A best route to each state that is a goal. None leads on from a goal, unless it is a start.
    EveryGoal,
    /// The cost of reaching each cell.
    Everywhere,
    /// The cost from each cell to a start, in a puzzle that [can be run backwards](Puzzle::go_back).
    Backwards,
}

/// A flood to be run.
pub(super) struct Task<'a> {
    /// Each with the cost at which it has been reached.
    pub(super) starts: &'a [(State, Cost)],
    pub(super) aim: Aim,
    /// With more sets of keys and goals than this, there are too many states.
    pub(super) most_layers: usize,
    pub(super) watch: Watch<'a>,
}

/// What a flood has found within the puzzle's limit.
pub(super) struct Flooded {
    /// Each with its cost and its place in the trail, the cheapest first.
    pub(super) goals: Vec<(State, Cost, u32)>,
    pub(super) trail: Trail,
    /// For each cell, the complement of its least total, or 0.
    pub(super) totals: Vec<u64>,
    pub(super) scale: Scale,
}

impl Flooded {
    fn new(scale: Scale) -> Self {
        Self { goals: Vec::new(), trail: Trail::default(), totals: Vec::new(), scale }
    }
}

impl Puzzle<'_> {
    /// The board for its floods, unless one set of keys and goals already has too many states.
    pub(super) fn board(&self) -> Result<Board<'_>, Error> {
        (self.most_layers() > 0).then(|| Board::new(self)).ok_or(Error::TooManyStates(MOST_STATES))
    }

    pub(super) fn most_layers(&self) -> usize {
        // A layer takes some memory however few its cells are.
        let cells = (self.grid.rows() * self.grid.cols()).max(256);
        MOST_STATES / cells / if self.mechanics.minds_turns() { 4 } else { 1 }
    }

    /// Whether a move's price depends on nothing but the cell where it ends.
    fn has_prices_by_cell(&self) -> bool {
        let mechanics = &self.mechanics;
        self.ways.iter().all(|&way| self.length(way) == self.length(self.ways[0]))
            && !(self.rules.pays_the_mean(&self.grid) || mechanics.minds_turns())
            && mechanics.moves != Moves::Slide
            && (mechanics.breaks == 0 || !self.grid.has_thin_walls())
            && !mechanics.has_mark(|mark| matches!(mark, Mark::Teleport(_)))
    }
}

impl Task<'_> {
    pub(super) fn run(&self, board: &Board) -> Result<Flooded, Error> {
        match self.run_in(board, Scale::of(board.puzzle))? {
            Some(flooded) => Ok(flooded),
            None => Ok(self.run_in(board, Scale::Real)?.expect("floats hold every total")),
        }
    }

    /// It gives nothing if a total is too large for `scale`.
    fn run_in(&self, board: &Board, scale: Scale) -> Result<Option<Flooded>, Error> {
        let (puzzle, is_backward) = (board.puzzle, self.aim == Aim::Backwards);
        let nodes = |guide| Nodes::new(board, Prices::new(puzzle, scale), guide, is_backward);
        let mut guide = (self.aim == Aim::FirstGoal).then(|| Guide::of(puzzle, scale)).flatten();
        if let Some(guide) = guide.take_if(|_| puzzle.has_equal_costs())
            && let Some(flooded) = self.dash(nodes(Some(guide)))?
        {
            return Ok(Some(flooded));
        }
        // An estimate counts every cell as the cheapest, so it is of little use if few are.
        let is_faint =
            puzzle.grid.census().is_some_and(|it| it.dearer_cells / 4 > it.cheapest_cells);
        let guide = guide.filter(|_| !is_faint);
        with_best_instructions(
            #[inline(always)]
            || Search::new(self, nodes(guide)).run(),
        )
    }
}

//! Everything that the library refuses.

use crate::Pos;

// The limits that errors name. `Grid` and `Puzzle` publish them, and say what they mean.
pub(crate) const MAX_CELLS: usize = 2_000_000_000;
pub(crate) const MAX_SIDE: usize = 1 << 24;
pub(crate) const MAX_REAL_COST: f64 = 1e290;
pub(crate) const MAX_VISITS: usize = 64;
pub(crate) const SPACINGS: std::ops::RangeInclusive<f64> = 1e-9..=1e5;

/// Bad input. A maze with no path is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A grid needs at least one row and one column.
    #[error("the grid is empty: it needs at least one row and one column")]
    EmptyGrid,
    /// The grid would be over [`Grid::MAX_SIDE`](crate::Grid::MAX_SIDE) or [`Grid::MAX_CELLS`](crate::Grid::MAX_CELLS).
    #[error(
        "a grid of {rows} x {cols} is over the limit of {} cells, or {} a side",
        MAX_CELLS,
        MAX_SIDE
    )]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row's length differs from the first row's.
    #[error("row {row} has {cols} cells, but row 0 has {expected}")]
    UnequalRows {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        cols: usize,
        /// The first row's length.
        expected: usize,
    },
    /// A slice does not hold one value for each cell.
    #[error("a grid of {rows} x {cols} needs one value for each cell, but there are {found}")]
    WrongCellCount {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
        /// The slice's length.
        found: usize,
    },
    /// A cell's real cost is negative, NaN, or finite and over [`Grid::MAX_REAL_COST`](crate::Grid::MAX_REAL_COST).
    #[error(
        "the cost of {0} must be a number from 0 to {max:e}, or infinity for a wall",
        max = MAX_REAL_COST
    )]
    BadCost(Pos),
    /// A [spacing](crate::Rules::with_spacing) is out of range, or not a number.
    #[error("a step's length must be a number from {:e} to {:e}", SPACINGS.start(), SPACINGS.end())]
    BadSpacing,
    /// A limit on the cost is negative, or not a number.
    #[error("the cost limit must be a number, and not negative")]
    BadCostLimit,
    /// The caller stopped the work before a distance field was whole.
    #[error("the search was stopped before it ended")]
    Stopped,
    /// The list of starts, or of goals, is empty.
    #[error("a search needs at least one start and one goal")]
    NoEnds,
    /// A start or goal lies outside the grid.
    #[error("{0} is outside the grid")]
    OutsideGrid(Pos),
    /// A start or goal is a wall.
    #[error("{0} is a wall")]
    InWall(Pos),
    /// The text does not name each straight direction once.
    #[error("{0:?} is not an order: use each of D, R, U and L once, as in DRUL")]
    BadOrder(String),
    /// The text names no value of the option.
    #[error("{text:?} is not one of {}", names.join(", "))]
    UnknownName {
        /// The text.
        text: String,
        /// The names that the option has.
        names: &'static [&'static str],
    },
    /// A clearance is negative, or not a number.
    #[error("the clearance must be a number, and not negative")]
    BadClearance,
    /// A [`Puzzle`](crate::Puzzle)'s search would pass this limit on the states that it holds.
    #[error("this maze has too many states to search: the limit is {0}")]
    TooManyStates(usize),
    /// [`Puzzle::explain`](crate::Puzzle::explain) would take too long to prove a set smallest.
    #[error("keys, visits or sliding leave too many sets of walls to try for the smallest")]
    TooManyWallSets,
    /// These goals are more than [`Puzzle::MAX_VISITS`](crate::Puzzle::MAX_VISITS).
    #[error("{0} goals are too many to visit: the limit is {max}", max = MAX_VISITS)]
    TooManyGoals(usize),
    /// The grid's rows are not a multiple of its levels.
    #[error("{rows} rows cannot be cut into {levels} equal levels")]
    UnequalLevels {
        /// The rows of the whole grid.
        rows: usize,
        /// The levels asked for.
        levels: usize,
    },
    /// This cell's [`Mark`](crate::Mark) is outside the grid, leads outside it, or names no key or
    /// straight direction.
    #[error("the mark on {0} is outside the grid, leads outside it, or has no meaning")]
    BadMark(Pos),
    /// A turn's cost is negative, over [`Grid::MAX_REAL_COST`](crate::Grid::MAX_REAL_COST), or not a number.
    #[error("a turn's cost must be a number from 0 to {:e}", MAX_REAL_COST)]
    BadTurnCost,
    /// Two options have no meaning together.
    #[error("{0} cannot be combined with {1}")]
    Incompatible(&'static str, &'static str),
    /// The [`Index`](crate::Index) was built for another grid, or before the grid last changed.
    #[error("the index was not built from the grid as it is now: build a new one")]
    StaleIndex,
}

impl Error {
    /// The refusal of a `question` about ties, where paths could wander for free.
    pub(crate) fn vanishing_costs(question: &'static str) -> Self {
        Self::Incompatible(question, "costs that vanish beside the others")
    }
}

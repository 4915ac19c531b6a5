//! Where a search of a puzzle stands.

use super::{Mechanics, Puzzle, Visits};
use crate::pos::Cell;
use crate::{Direction, Grid, Pos};

/// A cell, and all else that decides what can happen next. The parts that no rule needs stay empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) cell: Cell,
    /// A bit for each key held.
    pub(super) keys: u32,
    /// A bit for each goal visited.
    pub(super) visited: u64,
    pub(super) broken: u32,
    /// Which of the starts to return to.
    pub(super) home: u32,
    pub(super) heading: Option<Direction>,
}

impl State {
    #[inline]
    pub(super) fn at(cell: Pos) -> Self {
        Self { cell: Cell::of(cell), keys: 0, visited: 0, broken: 0, home: 0, heading: None }
    }

    /// The cell, in the grid of all the levels.
    #[inline]
    pub fn cell(&self) -> Pos {
        self.cell.pos()
    }

    /// The letters of the keys held, from `a` to `z`.
    pub fn keys(&self) -> impl Iterator<Item = char> + Clone + use<> {
        let keys = self.keys;
        ('a'..='z').zip(0..).filter(move |(_, key)| keys >> key & 1 == 1).map(|(letter, _)| letter)
    }

    /// The way that the route faces, where turns have a cost and it has a heading yet.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// The number of steps that have entered a wall.
    pub fn broken(&self) -> u32 {
        self.broken
    }

    /// The number of goals stood on, where all are to be visited.
    pub fn visited(&self) -> usize {
        self.visited.count_ones() as usize
    }
}

impl Puzzle<'_> {
    pub(super) fn start_states(&self) -> Vec<State> {
        (0..).zip(&self.starts).map(|(home, &start)| self.start_state(start, home)).collect()
    }

    /// The state of a route that has yet to leave `cell`.
    pub(super) fn state_on(&self, cell: Pos) -> State {
        let home = self.starts.iter().position(|&start| start == cell);
        self.start_state(cell, home.unwrap_or(0) as u32)
    }

    fn start_state(&self, cell: Pos, home: u32) -> State {
        let home = if self.mechanics.visits == Visits::AllAndReturn { home } else { 0 };
        self.visit(self.pick_up(State { home, heading: self.first_heading(), ..State::at(cell) }))
    }
}

/// Numbers the states as the digits of a number with mixed bases, the cell the lowest digit.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    cols: u32,
    /// What one more of each part adds to the number.
    heading: u32,
    broken: u32,
    home: u32,
    keys: u32,
    visited: u32,
}

impl Numbering {
    /// Beyond this, so few of the numbers are ever used that hashing takes less memory.
    const MOST: u64 = 1 << 27;

    pub(super) fn of(
        grid: &Grid,
        mechanics: &Mechanics,
        starts: usize,
        goals: usize,
    ) -> Option<Self> {
        let cells = (grid.rows() * grid.cols()) as u64;
        let mut count = cells;
        let mut digit = |is_used: bool, base: u64| {
            let unit = count as u32;
            count = count.saturating_mul(if is_used { base } else { 1 });
            unit
        };
        let numbering = Self {
            cols: grid.cols() as u32,
            heading: digit(mechanics.minds_turns(), 5),
            broken: digit(mechanics.counts_breaks(), u64::from(mechanics.breaks) + 1),
            home: digit(mechanics.visits == Visits::AllAndReturn, starts as u64),
            keys: digit(true, u64::from(mechanics.keys()) + 1),
            visited: digit(mechanics.visits != Visits::Any, 1 << goals.min(32)),
        };
        (count <= Self::MOST.max(cells)).then_some(numbering)
    }

    #[inline]
    pub(super) fn number(&self, state: &State) -> u32 {
        let Pos { row, col } = state.cell();
        row as u32 * self.cols
            + col as u32
            + self.heading * state.heading.map_or(0, |way| way as u32 + 1)
            + self.broken * state.broken
            + self.home * state.home
            + self.keys * state.keys
            + self.visited * state.visited as u32
    }
}

//! One stepped search, whether or not the maze has rules.

use migong::{Algorithm, Cost, Pos, Puzzle, Search, SpaceSearch, State, StepKind};

use crate::trail::Trail;
use crate::{ChosenEnds, Problem, Result};

/// The steps taken between two looks at the limits.
const STRIDE: usize = 1 << 16;

#[derive(Clone, Debug)]
pub enum Stepper<'a> {
    Plain(Box<Search<'a>>),
    Rules(Box<SpaceSearch<Puzzle<'a>>>),
}

/// What waits in a frontier: a cell, and with rules the whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub cell: Pos,
    pub state: Option<State>,
}

impl From<Pos> for Item {
    fn from(cell: Pos) -> Self {
        Self { cell, state: None }
    }
}

impl From<State> for Item {
    fn from(state: State) -> Self {
        Self { cell: state.cell(), state: Some(state) }
    }
}

pub struct Deed {
    pub kind: StepKind,
    pub item: Item,
    pub cost: Cost,
    /// Each with its priority.
    pub added: Vec<(Item, Cost)>,
}

impl Problem {
    pub(crate) fn stepper(&self, ends: &ChosenEnds, algorithm: Algorithm) -> Result<Stepper<'_>> {
        let ends = &self.attainable(ends)?;
        Ok(match self.has_rules() {
            true => Stepper::Rules(self.puzzle(ends)?.search(algorithm)?.into()),
            false => Stepper::Plain(
                Search::new(self.grid(), &self.limited_query(ends).algorithm(algorithm))?.into(),
            ),
        })
    }
}

impl<'a> Stepper<'a> {
    pub fn step(&mut self) -> Option<Deed> {
        Some(match self {
            Self::Plain(search) => {
                let step = search.next()?;
                let added = step.added.iter().map(|it| (it.cell.into(), it.priority)).collect();
                Deed { kind: step.kind, item: step.cell.into(), cost: step.cost, added }
            }
            Self::Rules(search) => {
                let step = search.next()?;
                let added = step.added.iter().map(|it| (it.state.into(), it.priority)).collect();
                Deed { kind: step.kind, item: step.state.into(), cost: step.cost, added }
            }
        })
    }

    /// The waiting items with their priorities, the next to be taken first.
    pub fn frontier(&self) -> Vec<(Item, Cost)> {
        match self {
            Self::Plain(search) => {
                search.frontier().iter().map(|it| (it.cell.into(), it.priority)).collect()
            }
            Self::Rules(search) => {
                search.frontier().iter().map(|it| (it.state.into(), it.priority)).collect()
            }
        }
    }

    pub fn algorithm(&self) -> Algorithm {
        match self {
            Self::Plain(search) => search.algorithm(),
            Self::Rules(search) => search.algorithm(),
        }
    }

    pub fn taken(&self) -> usize {
        match self {
            Self::Plain(search) => search.taken(),
            Self::Rules(search) => search.taken(),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle<'a>> {
        if let Self::Rules(search) = self { Some(search.space()) } else { None }
    }

    /// The way to the goal, once that has been taken.
    pub fn trail(&self) -> Option<Trail<'static>> {
        match self {
            Self::Plain(search) => search.path().map(Trail::from),
            Self::Rules(search) => search.space().route(&search.path()?.0).map(Trail::from),
        }
    }

    /// Refuses to go on once there are too many states.
    pub fn check_size(&self) -> Result<(), migong::Error> {
        match self {
            Self::Rules(search) if search.reached() > Puzzle::MAX_STATES => {
                Err(migong::Error::TooManyStates(Puzzle::MAX_STATES))
            }
            _ => Ok(()),
        }
    }

    /// Takes every step that is left, without building its description.
    pub fn run(&mut self, should_stop: impl Fn() -> bool) -> Result<(), migong::Error> {
        while match self {
            Self::Plain(search) => search.nth(STRIDE).is_some(),
            Self::Rules(search) => search.nth(STRIDE).is_some(),
        } {
            self.check_size()?;
            if should_stop() {
                return Err(migong::Error::Stopped);
            }
        }
        Ok(())
    }
}

//! A maze that is edited in place, while threads query it and old results can still be drawn on it.
//!
//! Each set of options has a copy of the maze, which catches up when it is next asked. A query holds
//! that copy only while it runs. A result holds none, or every edit would have to copy the maze, but
//! only a [`Moment`]: a place in a list of edits to undo.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use migong::{Index, Pos, Solver};
use migong_formats::Maze;
use migong_problem::{Problem, Result};

use crate::positions::Naming;

/// The list to undo is ended, with a copy of the maze, once it has an edit for so many cells.
const CELLS_AN_UNDO: usize = 32;
const FEWEST_UNDOS: usize = 1024;

/// No lock here is held while Python runs, so none can wait for the interpreter.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a cell is to become.
#[derive(Clone, Copy)]
pub enum Change {
    Wall(bool),
    Cost(f64),
}

pub struct Live(Mutex<Present>);

struct Present {
    maze: Arc<Maze>,
    /// The number of times that it has been edited.
    version: u64,
    past: Arc<Mutex<Past>>,
}

#[derive(Default)]
struct Past {
    /// Each edited cell, whether it was open, and its cost.
    undos: Vec<(Pos, bool, f64)>,
    /// The maze after those edits, unless that is the present one.
    ended_as: Option<Arc<Maze>>,
}

impl Live {
    pub fn new(maze: Maze) -> Arc<Self> {
        Arc::new(Self(Present { maze: maze.into(), version: 0, past: Arc::default() }.into()))
    }

    /// The maze as it is now, and the number of times that it has been edited.
    pub fn now(&self) -> (Arc<Maze>, u64) {
        let present = locked(&self.0);
        (Arc::clone(&present.maze), present.version)
    }

    /// Makes all the changes at once. Their cells are inside the grid, and their costs allowed.
    pub fn edit(&self, changes: impl ExactSizeIterator<Item = (Pos, Change)>) -> Result<()> {
        let Present { maze, version, past } = &mut *locked(&self.0);
        let most = FEWEST_UNDOS.max(maze.grid().rows() * maze.grid().cols() / CELLS_AN_UNDO);
        if locked(past).undos.len() + changes.len() > most {
            locked(past).ended_as = Some(Arc::clone(maze));
            *past = Arc::default();
        }
        let (is_recalled, mut past) = (Arc::strong_count(past) > 1, locked(past));
        let grid = Arc::make_mut(maze).grid_mut();
        *version += 1;
        for (cell, change) in changes {
            past.undos
                .extend(is_recalled.then(|| (cell, grid.is_open(cell), grid.cost_when_open(cell))));
            match change {
                Change::Wall(is_wall) => grid.set_wall(cell, is_wall),
                Change::Cost(cost) => grid.set_real_cost(cell, cost)?,
            }
        }
        Ok(())
    }
}

/// A problem as it is between two edits.
pub struct Snapshot {
    pub problem: Problem,
    pub index: OnceLock<Index>,
}

impl Snapshot {
    fn new(problem: Problem) -> Arc<Self> {
        Arc::new(Self { problem, index: OnceLock::new() })
    }
}

/// A live maze with one set of options.
pub struct LiveProblem {
    pub live: Arc<Live>,
    pub naming: Naming,
    /// With the version of the maze that it is of.
    latest: Mutex<(Arc<Snapshot>, u64)>,
    /// The solvers that are not in use, with their memory.
    idle: Mutex<Vec<Box<Solver>>>,
}

/// When a result was found.
#[derive(Clone)]
pub struct Moment {
    pub owner: Arc<LiveProblem>,
    version: u64,
    past: Arc<Mutex<Past>>,
    undos: usize,
}

impl LiveProblem {
    pub fn new(live: &Arc<Live>, problem: Problem, version: u64) -> Arc<Self> {
        let (naming, latest) = (Naming::of(&problem), (Snapshot::new(problem), version).into());
        Arc::new(Self { live: Arc::clone(live), naming, latest, idle: Mutex::default() })
    }

    /// The problem at some time or other, for its options and its notation.
    pub fn lately(&self) -> Arc<Snapshot> {
        Arc::clone(&locked(&self.latest).0)
    }

    /// The problem with every edit so far.
    pub fn now(self: &Arc<Self>) -> Result<(Arc<Snapshot>, Moment)> {
        let Present { maze, version, past } = &*locked(&self.live.0);
        let (latest, seen) = &mut *locked(&self.latest);
        if seen != version {
            if Arc::get_mut(latest).is_none() {
                *latest = Snapshot::new(latest.problem.clone());
            }
            let Snapshot { problem, index } = Arc::get_mut(latest).expect("no query holds it");
            problem.follow(maze)?;
            if index.get().is_some_and(|it| !it.is_current(problem.grid())) {
                index.take();
            }
            *seen = *version;
        }
        let undos = locked(past).undos.len();
        let moment =
            Moment { owner: Arc::clone(self), version: *version, past: Arc::clone(past), undos };
        Ok((Arc::clone(latest), moment))
    }

    pub fn with_solver<T>(&self, work: impl FnOnce(&mut Solver) -> T) -> T {
        let mut solver = locked(&self.idle).pop().unwrap_or_default();
        let result = work(&mut solver);
        locked(&self.idle).push(solver);
        result
    }
}

impl Moment {
    /// The problem as it was then.
    pub fn recall(&self) -> Result<Arc<Snapshot>> {
        let (latest, now) = self.owner.now()?;
        if now.version == self.version {
            return Ok(latest);
        }
        let mut maze;
        {
            let (present, past) = (locked(&self.owner.live.0), locked(&self.past));
            maze = Maze::clone(past.ended_as.as_ref().unwrap_or(&present.maze));
            for &(cell, is_open, cost) in past.undos[self.undos..].iter().rev() {
                maze.grid_mut().set_real_cost(cell, cost)?;
                maze.grid_mut().set_wall(cell, !is_open);
            }
        }
        Ok(Snapshot::new(Problem::new(maze, latest.problem.settings().clone())?))
    }
}

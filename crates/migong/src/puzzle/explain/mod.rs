//! Why a puzzle has no route.
//!
//! A flood that pays 1 for each wall that it passes finds the fewest walls, if no route has a reason
//! to pass one twice. Fetching a key or making a visit is such a reason. The flood then gives only
//! a set that will do, and to find a smallest is as hard as Steiner's tree problem. On ice it gives
//! nothing, for a wall that is removed no longer stops a slide. So sets of walls are searched:
//!
//! 1. A *cut* is some walls, one of which must go. The flood finds them.
//! 2. Cuts that share no wall each need a wall of their own, which bounds the answer from below.
//! 3. The set with the lowest bound is tried next, and grows by each wall of its smallest cut.

mod flood;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Mark, Moves, Puzzle, State, Visits};
use crate::{Direction, Error, Explanation, Pos, Wall};
use flood::WallFlood;

/// A set that waits to be tried counts as this many states, which bounds the memory of them all.
const STATES_A_SET: usize = 16;

impl Puzzle<'_> {
    /// Says how near a route can come, and which walls are in its way. A wall that is removed stays
    /// so, and counts once however often it is passed. Doors and arrows are never removed.
    ///
    /// Where all goals are to be visited, the nearest cell is that of a route with the most visits.
    ///
    /// ```
    /// # use migong::{Grid, Mark, Mechanics, Pos, Puzzle, Rules, Wall};
    /// // a # S A E
    /// let grid = Grid::from_rows(&[".#..."], |&symbol| symbol == b'#')?;
    /// let [key, wall, start, door, goal] = [0, 1, 2, 3, 4].map(|col| Pos::new(0, col));
    /// let mechanics = Mechanics::new().with_mark(key, Mark::Key(0)).with_mark(door, Mark::Door(0));
    /// let why = Puzzle::new(&grid, &mechanics, Rules::new(), &[start], &[goal])?.explain()?;
    /// assert_eq!((why.nearest(), why.walls_to_remove()), (start, &[Wall::Cell(wall)][..]));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - As [`Puzzle::solve`], and [`Error::TooManyWallSets`].
    /// - [`Error::Incompatible`], with a cost limit or the closest cell.
    pub fn explain(&self) -> Result<Explanation, Error> {
        if self.query.max_cost.is_finite() || self.query.closest {
            return Err(Error::Incompatible("an explanation", "a cost limit or the closest cell"));
        } else if self.is_plain {
            return crate::explain(&self.grid, self.rules, &self.starts, &self.goals);
        }
        self.grid.check_ends(&self.goals)?;
        let mut flood = WallFlood::new(self);
        if let Some(end) = flood.spread()? {
            return Ok(Explanation { nearest: end.state.cell(), walls: Some(Vec::new()) });
        }
        let ranked = flood.states().map(|state| (self.shortfall(state), state.cell()));
        let nearest = ranked.min().map_or(self.starts[0], |(_, cell)| cell);
        let walls = if self.mechanics.moves == Moves::Slide {
            if self.may_stop_on_goals() { smallest_set(flood, None)? } else { None }
        } else {
            match flood.pay_for_walls()? {
                Some(enough) if self.may_pass_twice() => smallest_set(flood, Some(enough))?,
                fewest => fewest,
            }
        };
        Ok(Explanation { nearest, walls })
    }

    /// The visits that `state` lacks, and how far it is from the nearest place that it must go to.
    fn shortfall(&self, state: &State) -> (usize, u64) {
        let gap = |goal| self.apart(state.cell(), goal, 1);
        let to_goal = self.goals_left(state).map(gap).min();
        let gap = to_goal.unwrap_or_else(|| gap(self.starts[state.home as usize]));
        (self.goals.len() - state.visited(), gap)
    }

    fn may_pass_twice(&self) -> bool {
        let mechanics = &self.mechanics;
        // A thin wall between two teleports leads to one place from each side.
        let has_teleports = mechanics.has_mark(|mark| matches!(mark, Mark::Teleport(_)));
        mechanics.keys() & mechanics.locks() != 0
            || mechanics.visits != Visits::Any
            || has_teleports && self.grid.has_thin_walls()
    }

    /// A slide stops only beside a wall or the edge, and removing walls makes no more such cells.
    fn may_stop_on_goals(&self) -> bool {
        let may_stop = |goal: &Pos| {
            let is_shut = |&side: &Direction| self.rules.step(&self.grid, *goal, side).is_none();
            self.starts.contains(goal) || Direction::STRAIGHT.iter().any(is_shut)
        };
        match self.mechanics.visits {
            Visits::Any => self.goals.iter().any(may_stop),
            Visits::All | Visits::AllAndReturn => self.goals.iter().all(may_stop),
        }
    }
}

/// The fewest walls that open a route, given some that are `enough`, if any are known.
fn smallest_set(
    mut flood: WallFlood,
    enough: Option<Vec<Wall>>,
) -> Result<Option<Vec<Wall>>, Error> {
    flood.ration();
    let too_many = enough.as_ref().map_or(usize::MAX, Vec::len);
    let given_up = |error| match error {
        Error::TooManyStates(_) => Error::TooManyWallSets,
        other => other,
    };
    // Of the sets with the lowest bound, the largest is the nearest to an answer.
    let mut sets = BinaryHeap::from([(Reverse(1), 0, Rc::<[Wall]>::default())]);
    let mut seen = FxHashSet::default();
    while let Some((Reverse(bound), size, set)) = sets.pop()
        && bound < too_many
    {
        let cuts = flood.cuts(&set, too_many - size).map_err(given_up)?;
        let Some(smallest) = cuts.iter().min_by_key(|cut| cut.len()) else {
            return Ok(Some(flood.removed_in_order()));
        };
        let bound = bound.max(size + cuts.len());
        for &wall in smallest {
            let (before, after) = set.split_at(set.partition_point(|&other| other < wall));
            let larger = Rc::from([before, &[wall], after].concat());
            if seen.insert(Rc::clone(&larger)) {
                flood.spend(STATES_A_SET).map_err(given_up)?;
                sets.push((Reverse(bound), size + 1, larger));
            }
        }
    }
    Ok(enough)
}

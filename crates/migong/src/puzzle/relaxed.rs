//! A few marks on a flat maze seldom need a search of their own.
//!
//! Take every door and arrow for floor, and let a teleport be walked over. Then a best route is a
//! few plain paths between portals, which the engines of a plain grid find. No true route is better
//! than that one, so if the rules allow it, it is the answer.

use rustc_hash::FxHashMap;

use super::moves::Found;
use super::{Mark, Mechanics, Puzzle, Way};
use crate::meter::Watch;
use crate::{Algorithm, Cost, Error, Outcome, Pos, Solver};

/// With more portals and teleports than this, the paths between them might outweigh a flood.
const MOST_ENTRANCES: usize = 6;

/// The cost and the moves of some part of a route.
type Part = (Cost, Vec<u8>);

struct Relaxed<'a> {
    puzzle: &'a Puzzle<'a>,
    watch: Watch<'a>,
    solver: Solver,
    /// The plain paths from a cell to an entrance, or with none to the goals.
    paths: FxHashMap<(Pos, Option<Pos>), Option<Part>>,
    best: Option<Part>,
}

impl Puzzle<'_> {
    /// What a flood would find, if it can be told in this way.
    pub(super) fn relaxed(&self, watch: Watch) -> Result<Option<Option<Found>>, Error> {
        let has_only_marks = Mechanics { marks: Default::default(), ..self.mechanics }.is_plain();
        // A king's plain path need not be the queue's.
        let is_king = self.rules.allows_diagonals() && self.has_equal_costs();
        let is_suited =
            has_only_marks && !is_king && self.shortcuts.entrances.len() <= MOST_ENTRANCES;
        let (&[start], true) = (&self.starts[..], is_suited) else {
            return Ok(None);
        };
        let mut relaxed = Relaxed {
            puzzle: self,
            watch,
            solver: Solver::new(),
            paths: FxHashMap::default(),
            best: None,
        };
        relaxed.go_on(start, Part::default(), &self.shortcuts.entrances)?;
        let Some((cost, ways)) = relaxed.best else { return Ok(Some(None)) };
        let is_true = |route: &super::Route| {
            self.is_finished(&route.last_state())
                && route.cost().is_at_most(cost, self.has_real_costs())
        };
        let found = (start, ways);
        Ok(self.replay(&found).filter(is_true).map(|_| self.allows(cost).then_some(found)))
    }
}

impl Relaxed<'_> {
    /// Tries each way to finish a route that has come to `cell`, by the `entrances` not yet used.
    fn go_on(&mut self, cell: Pos, so_far: Part, entrances: &[Pos]) -> Result<(), Error> {
        let puzzle = self.puzzle;
        for entrance in entrances.iter().copied().map(Some).chain([None]).rev() {
            let mark = entrance.and_then(|entrance| puzzle.mark(entrance));
            let exit = mark.and_then(Mark::twin);
            let least = entrance.zip(exit).map_or(Cost::ZERO, |(entrance, exit)| {
                puzzle.least_cost_between(cell, entrance)
                    + puzzle.least_cost_to_finish(&puzzle.state_on(exit))
            });
            if self.best.as_ref().is_some_and(|best| best.0 < so_far.0 + least) {
                continue;
            }
            let Some((cost, ways)) = self.path(cell, entrance)? else { continue };
            let mut route = (so_far.0 + cost, [&so_far.1[..], &ways].concat());
            if let (Some(entrance), Some(Mark::Portal(exit))) = (entrance, mark) {
                route.0 += puzzle.price(Way::Portal, [entrance, exit], false);
                route.1.push(puzzle.ways.len() as u8 - 1);
            }
            if let Some(exit) = exit {
                let others =
                    Vec::from_iter(entrances.iter().copied().filter(|&it| Some(it) != entrance));
                self.go_on(exit, route, &others)?;
            } else if self.best.as_ref().is_none_or(|best| route < *best) {
                // Of equal costs, the first moves in dictionary order win, as in the queue.
                self.best = Some(route);
            }
        }
        Ok(())
    }

    fn path(&mut self, from: Pos, to: Option<Pos>) -> Result<Option<Part>, Error> {
        if let Some(known) = self.paths.get(&(from, to)) {
            return Ok(known.clone());
        }
        let Puzzle { grid, goals, ways, query, .. } = self.puzzle;
        let (starts, goals) = ([from], if to.is_some() { to.as_slice() } else { goals });
        let mut query = query.with_starts(&starts).with_goals(goals).closest(false);
        query = query.algorithm(Algorithm::Auto).fewest_turns(false);
        query.skips_blocked_goals = true;
        self.watch.check(0, 1)?;
        let outcome = self.solver.solve(grid, &query)?;
        if outcome == Outcome::Stopped {
            return Err(Error::Stopped);
        }
        let place = |step| {
            ways.iter().position(|&way| way == Way::Step(step)).expect("the rules are the same")
                as u8
        };
        let path = outcome
            .into_path()
            .map(|path| (path.cost(), path.moves().iter().copied().map(place).collect()));
        Ok(self.paths.entry((from, to)).or_insert(path).clone())
    }
}

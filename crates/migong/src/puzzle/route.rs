//! A way through a puzzle.

use std::hash::{Hash, Hasher};
use std::iter;
use std::sync::OnceLock;

use super::moves::Found;
use super::{Hop, Move, Puzzle, State, Way};
use crate::{Cost, Direction, Path, Pos};

/// A way through any maze. Under rules it may jump, and may come to a cell more than once.
///
/// With no rules it is a [`Path`], and takes a byte a step until its [hops](Self::hops) are asked for.
#[derive(Clone, Debug)]
pub struct Route {
    first: State,
    cost: Cost,
    /// Whether the first step turns from the heading that was given.
    turns_at_once: bool,
    path: Option<Path>,
    /// It is filled from the first unless there is a path.
    hops: OnceLock<Vec<Hop>>,
}

impl Route {
    /// The first cell.
    pub fn start(&self) -> Pos {
        self.first.cell()
    }

    /// The last cell.
    pub fn goal(&self) -> Pos {
        self.last_state().cell()
    }

    /// The state in which it ends.
    pub fn last_state(&self) -> State {
        match &self.path {
            Some(path) => State::at(path.goal()),
            None => self.hops().last().map_or(self.first, |hop| hop.state),
        }
    }

    /// The number of steps, which is one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.path.as_ref().map_or_else(|| self.hops().len(), Path::steps)
    }

    /// The cost of all the steps and turns. The start cell's own cost is left out.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The route as a path, if its maze has no rules.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// Every step.
    pub fn hops(&self) -> &[Hop] {
        let hop = |(from, &direction): (Pos, &Direction)| {
            let to = from.wrapping_step(direction);
            let (kind, state) = (Move::Step(direction), State::at(to));
            Hop { from, entered: to, to, kind, breaks_wall: false, state }
        };
        self.hops.get_or_init(|| {
            self.path.iter().flat_map(|path| path.cells().zip(path.moves()).map(hop)).collect()
        })
    }

    /// The start, then the cell where each step ends.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        iter::once(self.start()).chain(self.strides().map(|(cell, _)| cell))
    }

    /// The ends, each cell where the route turns, and both ends of each jump.
    pub fn corners(&self) -> impl Iterator<Item = Pos> + Clone {
        let ways = self.strides().map(|(_, way)| way);
        let around = iter::once(None).chain(ways.clone()).zip(ways.chain([None]));
        let is_corner =
            |(before, after): (Option<Direction>, _)| before.is_none() || before != after;
        self.cells().zip(around).filter_map(move |(cell, ways)| is_corner(ways).then_some(cell))
    }

    /// The steps as letters such as `DRRU`, or `None` if one of them has no straight direction.
    pub fn letters(&self) -> Option<String> {
        let of_hops = || self.hops().iter().map(|hop| hop.kind.direction()?.letter()).collect();
        self.path.as_ref().map_or_else(of_hops, Path::letters)
    }

    /// The number of times that the heading changes, from the one given at the start if any was.
    pub fn turns(&self) -> usize {
        let of_hops = || {
            let headings = self.hops().iter().filter_map(|hop| hop.kind.direction());
            headings.clone().zip(headings.skip(1)).filter(|(before, after)| before != after).count()
        };
        usize::from(self.turns_at_once) + self.path.as_ref().map_or_else(of_hops, Path::turns)
    }

    /// The same cells from the goal back to the start, for listing: the rules may not let them be
    /// walked that way. It keeps this route's cost, turns and states.
    #[must_use]
    pub fn reversed(&self) -> Self {
        if let Some(path) = &self.path {
            return path.reversed().into();
        }
        let back = |(hop, state): (&Hop, State)| {
            let entered = if hop.entered == hop.to { hop.from } else { hop.entered };
            Hop { from: hop.to, entered, to: hop.from, kind: hop.kind.opposite(), state, ..*hop }
        };
        let states = iter::once(self.first).chain(self.hops().iter().map(|hop| hop.state));
        let mut hops = Vec::from_iter(self.hops().iter().zip(states).map(back));
        hops.reverse();
        Self { first: self.last_state(), path: None, hops: hops.into(), ..*self }
    }

    /// Where each step ends, and its direction unless it is a jump. It builds no hops.
    fn strides(&self) -> impl Iterator<Item = (Pos, Option<Direction>)> + Clone {
        let (moves, hops) = match &self.path {
            Some(path) => (path.moves(), &[][..]),
            None => (&[][..], self.hops()),
        };
        let cells = self.start().trail(moves.iter().copied());
        let steps = cells.skip(1).zip(moves.iter().copied().map(Some));
        steps.chain(hops.iter().map(|hop| match hop.kind {
            Move::Step(way) if hop.to == hop.entered => (hop.to, Some(way)),
            _ => (hop.to, None),
        }))
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        let paths = self.path().zip(other.path());
        (self.first, self.cost, self.turns_at_once)
            == (other.first, other.cost, other.turns_at_once)
            && paths.map_or_else(|| self.hops() == other.hops(), |(one, other)| one == other)
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells().for_each(|cell| cell.hash(hasher));
    }
}

impl From<Path> for Route {
    fn from(path: Path) -> Self {
        let (first, cost) = (State::at(path.start()), path.cost());
        Self { first, cost, turns_at_once: false, path: Some(path), hops: OnceLock::new() }
    }
}

impl From<&Path> for Route {
    fn from(path: &Path) -> Self {
        path.clone().into()
    }
}

impl Puzzle<'_> {
    /// The route through `states`, such as the path of a [search](Puzzle::search).
    ///
    /// It is `None` if there are no states, or one of them is not a move from the last.
    pub fn route(&self, states: &[State]) -> Option<Route> {
        states.first().filter(|first| self.grid.is_open(first.cell()))?;
        self.replay(&self.moves_through(states)?)
    }

    /// The route that takes the moves at these places in `ways`, if all are allowed.
    pub(super) fn replay(&self, &(start, ref places): &Found) -> Option<Route> {
        let ways = places.iter().map(|&place| self.ways[usize::from(place)]);
        if self.is_plain {
            let moves = ways.filter_map(Way::direction);
            return Path::from_moves(&self.grid, self.rules, start, moves).ok().map(Route::from);
        }
        let (first, mut hops) = (self.state_on(start), Vec::with_capacity(places.len()));
        let (mut state, mut cost) = (first, Cost::ZERO);
        for way in ways {
            let (next, more) = self.go(state, way, |hop| hops.push(hop)).ok()?;
            (state, cost) = (next, cost + more);
        }
        let heading = hops.iter().find_map(|hop| hop.kind.direction());
        let turns_at_once =
            self.mechanics.facing.zip(heading).is_some_and(|(one, other)| one != other);
        Some(Route { first, cost, turns_at_once, path: None, hops: hops.into() })
    }
}

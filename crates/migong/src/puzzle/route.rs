//! A way through a puzzle.

use std::iter;

use super::{Puzzle, State};
use crate::{Cost, Direction, Path, Pos};

/// How a step of a [`Route`] leaves its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the neighbour in this direction.
    Step(Direction),
    /// In this direction, over an edge and in at the opposite one.
    Wrap(Direction),
    /// To the same row and column of the next level.
    NextLevel,
    /// To the same row and column of the previous level.
    PreviousLevel,
    /// From a portal to its twin.
    Portal,
    /// By a knight's jump.
    Knight,
}

impl Move {
    /// The direction of a step, whether or not it goes over an edge.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Step(direction) | Self::Wrap(direction) => Some(direction),
            Self::NextLevel | Self::PreviousLevel | Self::Portal | Self::Knight => None,
        }
    }
}

/// One step of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The cell that it leaves.
    pub from: Pos,
    /// The cell that it enters.
    pub entered: Pos,
    /// The cell where it ends. That is `entered`, unless a teleport there carries it on.
    pub to: Pos,
    /// How it gets from `from` to `entered`.
    pub kind: Move,
    /// Whether `entered` is a wall, or a thin wall stands in the way.
    pub breaks_wall: bool,
    /// The state after it.
    pub state: State,
}

/// What a [`Path`] is to a plain maze. It may jump, and it may come to a cell more than once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    first: State,
    facing: Option<Direction>,
    hops: Vec<Hop>,
    cost: Cost,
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
        self.hops.last().map_or(self.first, |hop| hop.state)
    }

    /// The number of steps, which is one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.hops.len()
    }

    /// The cost of all the steps and turns. The start cell's own cost is left out.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Every step.
    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// The start, then the cell where each step ends.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        iter::once(self.start()).chain(self.hops.iter().map(|hop| hop.to))
    }

    /// The steps as letters such as `DRRU`, or `None` if one of them has no straight direction.
    pub fn letters(&self) -> Option<String> {
        self.hops.iter().map(|hop| hop.kind.direction()?.letter()).collect()
    }

    /// The number of times that the heading changes, from the one given at the start if any was.
    pub fn turns(&self) -> usize {
        let directions = self.hops.iter().filter_map(|hop| hop.kind.direction());
        let headings = self.facing.into_iter().chain(directions);
        headings.clone().zip(headings.skip(1)).filter(|(before, after)| before != after).count()
    }
}

impl From<&Path> for Route {
    fn from(path: &Path) -> Self {
        let hop = |(from, &direction): (Pos, &Direction)| {
            let to = from.wrapping_step(direction);
            let (kind, state) = (Move::Step(direction), State::at(to));
            Hop { from, entered: to, to, kind, breaks_wall: false, state }
        };
        let hops = path.cells().zip(path.moves()).map(hop).collect();
        Self { first: State::at(path.start()), facing: None, hops, cost: path.cost() }
    }
}

impl Puzzle<'_> {
    /// The route through `states`, such as the path of a [search](Puzzle::search).
    ///
    /// It is `None` if there are no states, or one of them is not a move from the last.
    pub fn route(&self, states: &[State]) -> Option<Route> {
        let first = states.first().filter(|first| self.grid.is_open(first.cell()))?;
        self.replay(first.cell(), &self.ways_through(states)?)
    }

    /// The route that takes the moves at these places in `ways`, if all are allowed.
    pub(super) fn replay(&self, start: Pos, places: &[u8]) -> Option<Route> {
        let (first, facing) = (self.state_on(start), self.mechanics.facing);
        let hops = Vec::with_capacity(places.len());
        let mut route = Route { first, facing, hops, cost: Cost::ZERO };
        for &place in places {
            let (from, way) = (route.last_state(), self.ways[usize::from(place)]);
            let (_, cost) = self.go(from, way, |hop| route.hops.push(hop)).ok()?;
            route.cost += cost;
        }
        Some(route)
    }
}

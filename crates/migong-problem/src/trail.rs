//! A path or a route, as what is printed and judged.

use std::borrow::Cow;
use std::iter;

use either::Either::{Left, Right};
use migong::{Cost, Hop, Move, Path, Pos, Route};

use crate::floor::Smooth;

/// The way through a plain maze, or through one with rules.
#[derive(Clone, Debug)]
pub enum Trail<'a> {
    Path(Cow<'a, Path>),
    Route(Cow<'a, Route>),
    /// A route listed from its end, though the rules may not let it be walked that way.
    Backwards(Cow<'a, Route>),
    /// Its cells are its waypoints, and its steps the lines between them.
    Smooth(Cow<'a, Smooth>),
}

impl From<Path> for Trail<'_> {
    fn from(path: Path) -> Self {
        Self::Path(Cow::Owned(path))
    }
}

impl From<Route> for Trail<'_> {
    fn from(route: Route) -> Self {
        Self::Route(Cow::Owned(route))
    }
}

impl From<Smooth> for Trail<'_> {
    fn from(smooth: Smooth) -> Self {
        Self::Smooth(Cow::Owned(smooth))
    }
}

impl Trail<'_> {
    pub fn smooth(&self) -> Option<&Smooth> {
        if let Self::Smooth(smooth) = self { Some(smooth) } else { None }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::Path(path) = self { Some(path) } else { self.smooth().map(|it| &it.crossed) }
    }

    pub fn route(&self) -> Option<&Route> {
        if let Self::Route(route) | Self::Backwards(route) = self { Some(route) } else { None }
    }

    fn measure<T>(&self, of_path: fn(&Path) -> T, of_route: fn(&Route) -> T) -> T {
        match self {
            Self::Path(path) => of_path(path),
            Self::Smooth(smooth) => of_path(&smooth.crossed),
            Self::Route(route) | Self::Backwards(route) => of_route(route),
        }
    }

    pub fn start(&self) -> Pos {
        if let Self::Backwards(route) = self {
            route.goal()
        } else {
            self.measure(Path::start, Route::start)
        }
    }

    pub fn goal(&self) -> Pos {
        if let Self::Backwards(route) = self {
            route.start()
        } else {
            self.measure(Path::goal, Route::goal)
        }
    }

    pub fn steps(&self) -> usize {
        self.smooth()
            .map_or_else(|| self.measure(Path::steps, Route::steps), |it| it.points.len() - 1)
    }

    pub fn cost(&self) -> Cost {
        self.smooth().map_or_else(|| self.measure(Path::cost, Route::cost), |it| it.cost)
    }

    pub fn turns(&self) -> usize {
        let turns = |smooth: &Smooth| smooth.points.len().saturating_sub(2);
        self.smooth().map_or_else(|| self.measure(Path::turns, Route::turns), turns)
    }

    pub fn letters(&self) -> Option<String> {
        let Self::Backwards(route) = self else {
            return self.measure(Path::letters, Route::letters).filter(|_| self.smooth().is_none());
        };
        route.hops().iter().rev().map(|hop| hop.kind.direction()?.opposite().letter()).collect()
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        match self {
            Self::Path(path) => Left(path.cells()),
            Self::Smooth(smooth) => Right(self.in_order(smooth.points.iter().copied())),
            Self::Route(route) | Self::Backwards(route) => Right(self.in_order(route.cells())),
        }
    }

    /// The ends, each cell where the way turns, and both ends of each jump.
    pub fn corners(&self) -> impl Iterator<Item = Pos> {
        let route = match self {
            Self::Path(path) => return Left(path.corners()),
            Self::Smooth(smooth) => return Right(self.in_order(smooth.points.iter().copied())),
            Self::Route(route) | Self::Backwards(route) => route,
        };
        let stride = |hop: Option<&Hop>| hop.filter(|hop| !is_jump(hop)).map(|hop| hop.kind);
        let before = iter::once(None).chain(route.hops().iter().map(Some));
        let after = route.hops().iter().map(Some).chain([None]);
        let is_corner = before
            .zip(after)
            .map(|(before, after)| stride(before).is_none() || stride(before) != stride(after));
        Right(
            self.in_order(route.cells().zip(is_corner).filter_map(|(cell, is)| is.then_some(cell))),
        )
    }

    fn in_order(&self, cells: impl Iterator<Item = Pos>) -> std::vec::IntoIter<Pos> {
        let mut cells = Vec::from_iter(cells);
        if let Self::Backwards(_) = self {
            cells.reverse();
        }
        cells.into_iter()
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Path(path) => path.reversed().into(),
            Self::Smooth(smooth) => smooth.reversed().into(),
            Self::Route(route) => Self::Backwards(route),
            Self::Backwards(route) => Self::Route(route),
        }
    }
}

/// Whether a step ends anywhere but beside the cell that it leaves.
pub fn is_jump(hop: &Hop) -> bool {
    !matches!(hop.kind, Move::Step(_)) || hop.to != hop.entered
}

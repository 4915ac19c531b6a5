//! What a still picture of a maze shows.

use migong::{Grid, Hop, Mark, Mechanics, Path, Pos, Route, Wall};

use crate::floor_plan::FloorPlan;

/// A maze, and whatever is to be marked on it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scene<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) starts: &'a [Pos],
    pub(crate) goals: &'a [Pos],
    pub(crate) path: Option<&'a Path>,
    waypoints: Option<&'a [Pos]>,
    pub(crate) route: Option<&'a Route>,
    mechanics: Option<&'a Mechanics>,
    pub(crate) nearest: Option<Pos>,
    pub(crate) walls_to_remove: &'a [Wall],
}

impl<'a> Scene<'a> {
    /// The bare maze.
    pub fn new(grid: &'a Grid) -> Self {
        let (path, waypoints, route, mechanics, nearest) = (None, None, None, None, None);
        Self {
            grid,
            starts: &[],
            goals: &[],
            path,
            waypoints,
            route,
            mechanics,
            nearest,
            walls_to_remove: &[],
        }
    }

    /// Marks the starts and the goals.
    pub fn ends(self, starts: &'a [Pos], goals: &'a [Pos]) -> Self {
        Self { starts, goals, ..self }
    }

    /// Draws a path.
    pub fn path(self, path: &'a Path) -> Self {
        Self { path: Some(path), ..self }
    }

    /// In a picture, draws straight lines through these cells in place of the path.
    pub fn waypoints(self, waypoints: &'a [Pos]) -> Self {
        Self { waypoints: Some(waypoints), ..self }
    }

    /// Draws the levels side by side, and the keys, doors, portals and one-way cells.
    pub fn mechanics(self, mechanics: &'a Mechanics) -> Self {
        Self { mechanics: Some(mechanics), ..self }
    }

    /// Draws a way through a maze with rules, with its jumps and the walls that it breaks.
    pub fn route(self, route: &'a Route) -> Self {
        Self { route: Some(route), ..self }
    }

    /// Marks why there is no path: the reachable cell nearest the goal, and the walls in the way.
    pub fn blockage(self, nearest: Pos, walls_to_remove: &'a [Wall]) -> Self {
        Self { nearest: Some(nearest), walls_to_remove, ..self }
    }

    /// The cells between which a picture's line runs straight, if there is a line.
    pub(crate) fn bends(&self) -> Option<Vec<Pos>> {
        self.waypoints.map(Vec::from).or_else(|| Some(self.path?.corners().collect()))
    }

    /// The path, unless a picture shows waypoints in its place.
    pub(crate) fn drawn_path(&self) -> Option<&'a Path> {
        self.path.filter(|_| self.waypoints.is_none())
    }

    pub(crate) fn floor_plan(&self) -> FloorPlan {
        let levels = self.mechanics.map(Mechanics::levels);
        let levels = levels.filter(|&levels| self.grid.rows().is_multiple_of(levels));
        FloorPlan::new(self.grid, levels.unwrap_or(1))
    }

    /// Each mark on an open cell, with the symbol that stands for it.
    pub(crate) fn marks(self) -> impl Iterator<Item = (Pos, Mark, char)> {
        let marks = self.mechanics.into_iter().flat_map(|mechanics| {
            mechanics.marks().filter_map(|(cell, mark)| Some((cell, mark, mechanics.symbol(cell)?)))
        });
        marks.filter(move |&(cell, ..)| self.grid.is_open(cell))
    }

    pub(crate) fn hops(&self) -> &'a [Hop] {
        self.route.map_or(&[], Route::hops)
    }

    /// The walls that are in the way, or that the route breaks.
    pub(crate) fn breaches(&self) -> impl Iterator<Item = Wall> {
        let broken = self.hops().iter().filter(|hop| hop.breaks_wall).map(|hop| {
            match self.grid.is_open(hop.entered) && hop.from.direction_to(hop.entered).is_some() {
                true => Wall::Between(hop.from, hop.entered),
                false => Wall::Cell(hop.entered),
            }
        });
        self.walls_to_remove.iter().copied().chain(broken)
    }

    /// The first cell and the last of the path or the route.
    pub(crate) fn used_ends(&self) -> Option<[Pos; 2]> {
        let of_route = self.route.map(|route| [route.start(), route.goal()]);
        self.path.map(|path| [path.start(), path.goal()]).or(of_route)
    }
}

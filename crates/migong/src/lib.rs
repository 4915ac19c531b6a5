//! Exact shortest paths in grid mazes.
//!
//! ```
//! use migong::{Grid, Pos, shortest_path};
//!
//! let maze = [[0, 0, 1], [1, 0, 1], [1, 0, 0]];
//! let grid = Grid::from_rows(&maze, |&cell| cell == 1)?;
//! let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(2, 2))?.expect("there is a way out");
//! assert_eq!(path.to_string(), "(0,0)->(0,1)->(1,1)->(2,1)->(2,2)");
//! # Ok::<(), migong::Error>(())
//! ```
//!
//! That is the path which the textbook's queue search finds, though a faster engine found it.
//! "No path" is a result, bad input is an [`Error`], and a path includes both of its ends.
//!
//! | To | Use |
//! |---|---|
//! | read the textbook's program, in one page | [`breadth_first_search`] |
//! | answer many queries, with diagonals, several ends or a budget | [`Solver`], [`Query`], [`Rules`] |
//! | answer thousands on a grid that does not change | [`Index`] |
//! | give cells costs, or put walls between them | [`Grid::from_costs`], [`Grid::set_cost`], [`Grid::with_thin_walls`] |
//! | watch the queue, the stack, A* or Dijkstra at work | [`Search`] |
//! | lead many agents to one goal | [`DistanceField`] |
//! | keep that up to date as the grid changes | [`DistanceField::update`] |
//! | measure a raster as GIS tools do | [`Rules::with_step_cost`], [`Rules::with_spacing`] |
//! | get near a blocked goal, or round other agents | [`Query::closest`], [`Query::avoiding`] |
//! | list the cells within a cost | [`Solver::within`] |
//! | count or list all the shortest paths | [`ShortestPaths`] |
//! | list every path that repeats no cell | [`AllPaths`] |
//! | add levels, keys, portals, turn costs and other rules | [`Mechanics`], [`Puzzle`] |
//! | limit, count, list or explain under those rules | [`Puzzle::from_query`], [`Puzzle::shortest_routes`], [`Puzzle::explain`] |
//! | search states of your own | [`Space`], [`SpaceSearch`] |
//! | learn why there is no path | [`explain`] |
//! | keep a robot's body off the walls | [`with_radius`], [`with_footprint`], [`with_inflation`], [`BodyGrid`] |
//! | find straight lines at any angle, or ask what a cell can see | [`Waypoints`], [`line_of_sight`] |
//! | learn which cells can reach which | [`Components`] |
//! | check somebody's answer | [`Path::from_cells`], [`Path::verify`] |
//! | make a maze | [`Generator`] |
//!
//! This crate does no I/O. `migong-formats` reads and writes files, and `migong-render` draws.

mod bits;
mod breadth_first;
mod buckets;
mod cell_map;
mod components;
mod cost;
mod error;
mod field_query;
mod generate;
mod geometry;
mod grid;
mod huge_pages;
mod illegal_step;
mod index;
mod meter;
mod names;
mod octile;
mod path;
mod pos;
#[doc(hidden)]
pub mod posts;
mod puzzle;
mod query;
mod questions;
mod rules;
mod search;
#[doc(hidden)]
pub mod sets;
mod simd;
mod solver;
mod space;
mod straight;
#[cfg(test)]
mod testing;
mod weighted;
mod workload;

pub use breadth_first::breadth_first_search;
pub use components::Components;
pub use cost::Cost;
pub use error::Error;
pub use field_query::FieldQuery;
pub use generate::{GeneratedRows, Generator, MazeKind};
pub use geometry::{
    Body, BodyGrid, Waypoints, line_of_sight, with_clearance, with_footprint, with_inflation,
    with_radius,
};
pub use grid::Grid;
pub use illegal_step::{IllegalStep, IllegalStepKind};
pub use index::Index;
pub use path::Path;
pub use pos::{Direction, Pos};
pub use puzzle::{
    AllRoutes, Connectivity, Distances, Hop, Mark, Mechanics, Move, Moves, Puzzle, Route, Searched,
    ShortestRoutes, State, Visits,
};
pub use query::{Algorithm, Query};
pub use questions::{DistanceField, Explanation, PathCount, Paths, ShortestPaths, Wall, explain};
pub use rules::{DiagonalCost, Diagonals, Order, Rules, StepCost};
pub use search::{AllPaths, Reached, Search, Step};
pub use solver::{Outcome, Solver, shortest_path};
pub use space::{Event, Space, SpaceSearch, StepKind, Waiting};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

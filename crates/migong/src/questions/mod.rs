//! Questions about a maze, beyond one shortest path.
//!
//! The engine for costs serves nearly all of them, by giving cells their distances. The steps that
//! lead downhill in those distances are the shortest paths, so counting them, listing them and
//! finding the straightest need no search of their own.

mod closest;
mod distance_field;
mod explanation;
mod fewest_turns;
mod field_query;
mod shortest_paths;
#[cfg(test)]
mod tests;

pub(crate) use closest::nearest_open_cells;
pub use distance_field::DistanceField;
pub use explanation::{Explanation, Wall, explain};
pub(crate) use fewest_turns::fewest_turns;
pub use field_query::FieldQuery;
pub(crate) use shortest_paths::check_ties;
pub use shortest_paths::{PathCount, Paths, ShortestPaths};

use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::{Error, Grid, Pos, Rules};

/// Refuses rules, or lists of ends, that have no meaning on `grid`.
fn check(grid: &Grid, rules: Rules, ends: &[&[Pos]]) -> Result<(), Error> {
    rules.check(grid)?;
    ends.iter().try_for_each(|ends| grid.check_ends(ends))
}

/// A map in which `cells` have `mark`, and all others the default.
fn marked<T: Copy + Default>(grid: &Grid, cells: &[Pos], mark: T) -> CellMap<T> {
    let mut map = CellMap::default();
    map.reset(grid);
    cells.iter().for_each(|&cell| *map.get_mut(cell) = mark);
    map
}

/// Does `work` with no budget and no cancel flag.
fn unmetered<T>(work: impl FnOnce(&mut Meter) -> Result<T, Stopped>) -> T {
    work(&mut { Meter::UNLIMITED }).expect("an unlimited meter never stops")
}

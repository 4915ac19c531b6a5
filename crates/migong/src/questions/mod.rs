//! Questions about a maze, beyond one shortest path.
//!
//! The engine for costs serves nearly all of them, by giving cells their distances. The steps that
//! lead downhill in those distances are the shortest paths, so counting them, listing them and
//! finding the straightest need no search of their own.

mod distance_field;
mod explanation;
mod fewest_turns;
mod shortest_paths;
#[cfg(test)]
mod tests;

pub use distance_field::DistanceField;
pub use explanation::{Explanation, Wall, explain};
pub(crate) use fewest_turns::fewest_turns;
pub use shortest_paths::{PathCount, Paths, ShortestPaths};

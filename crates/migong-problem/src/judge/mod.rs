//! Comparing an answer with the maze.

mod discreet;
mod order;
mod ruling;
mod split;
mod truth;
mod verdict;
mod walk;
mod words;

pub use ruling::Ruling;
pub use truth::Judge;

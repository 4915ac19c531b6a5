//! Paths with diagonal steps, where every cell costs 1.
//!
//! A shortest path only has to bend beside the corner of a wall. With no index, [`jump`] finds the
//! corners that it needs as it goes. The index calls those cells subgoals (after Uras, Koenig and
//! Hernández) and searches among them, not among all cells:
//!
//! ```text
//! S . . . . . .
//! . . o - - - o     o  a subgoal
//! . . . # # # .
//! . . o . . . o
//! . . . . . . G
//! ```
//!
//! It is built in three stages, each in about linear time:
//!
//! 1. A subgoal graph: [`subgoals`] finds them, and which see each other, 64 cells at a time.
//! 2. A partial contraction hierarchy: [`contract`] replaces those with few edges by shortcuts.
//!    What is left is the core.
//! 3. ALT: [`landmarks`] measures the core from a few far-flung nodes, for A*'s estimates.
//!
//! A [`query`] searches [`upward`] from each end to the core, crosses the core with A*, and opens
//! the shortcuts back into steps. A perfect maze has no core, so the two upward searches just meet.
//! Ends in different connected parts get "no path" with no search of the core.

mod contract;
mod core_graph;
mod graph;
mod jump;
mod landmarks;
mod metric;
mod path_builder;
mod plane;
mod query;
mod scatter;
mod subgoals;
#[cfg(test)]
mod tests;
mod upward;
mod worth;

use crate::{Grid, Rules};
use contract::Shortcut;
use core_graph::Core;
use graph::Graph;
pub(crate) use jump::JumpScratch;
use landmarks::Landmarks;
use metric::Metric;
pub(crate) use query::OctileScratch;
pub(crate) use scatter::is_scattered;
use subgoals::Subgoals;
pub(crate) use worth::index;

/// It keeps every path short enough for [`metric`] to compare exactly.
const MOST_CELLS: usize = 1 << 30;

/// Each takes about 100 bytes while the index is built, not counting its edges.
const MOST_SUBGOALS: usize = 1 << 23;

/// Long slanting walls around a vast open space could take more than linear time to scan.
const MOST_WORK_PER_CELL: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct OctileIndex {
    rules: Rules,
    metric: Metric,
    subgoals: Subgoals,
    /// The edges that lead up from each contracted subgoal.
    graph: Graph,
    shortcuts: Vec<Shortcut>,
    core: Core,
    landmarks: Landmarks,
}

impl OctileIndex {
    /// The rules must allow diagonals. `None` if the index would take too much memory or time,
    /// or is no longer wanted.
    fn new(
        grid: &Grid,
        rules: Rules,
        subgoals: Subgoals,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let metric = Metric::new(rules.diagonal_cost());
        let most_work = (grid.rows() * grid.cols()).saturating_mul(MOST_WORK_PER_CELL);
        let mut graph =
            Graph::of_sightings(&subgoals, metric, most_work).filter(|_| !should_stop())?;
        let (shortcuts, left) = contract::contract(&mut graph, should_stop)?;
        let core = Core::new(&graph, left);
        let landmarks = (!should_stop()).then(|| Landmarks::new(&core))?;
        Some(Self { rules, metric, subgoals, graph, shortcuts, core, landmarks })
    }
}

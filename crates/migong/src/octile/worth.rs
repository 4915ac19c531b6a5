//! Whether a subgoal graph will pay. The times are rough nanoseconds, from the benchmarks.
//!
//! In a maze each subgoal sees one or two others, and the index wins after a few queries. Among
//! slanting walls, as in a city, each sees dozens, and jump point search is always faster.

use super::subgoals::Subgoals;
use super::{JumpScratch, MOST_CELLS, MOST_SUBGOALS, OctileIndex};
use crate::meter::Meter;
use crate::workload::Workload;
use crate::{Grid, Pos, Rules};

const DIAGONAL_STEP: f64 = 18.0;
const JUMP_POINT: f64 = 80.0;

/// Building, for each cell, each subgoal and each edge.
const CELL: f64 = 0.5;
const SUBGOAL: f64 = 100.0;
const EDGE: f64 = 200.0;

/// A query with the index, for each edge.
const QUERY: f64 = 0.9;

/// The subgoals whose edges are counted, to estimate them all.
const SAMPLED: usize = 128;

/// The index for `grid`, unless `workload` is done sooner without one.
pub(crate) fn index(
    grid: &Grid,
    rules: Rules,
    workload: &Workload,
    should_stop: &dyn Fn() -> bool,
) -> Option<OctileIndex> {
    let mut jump = JumpScratch::default();
    let mut time = |start: Pos, goal: Pos, enough: f64| {
        let mut meter = Meter::UNLIMITED.with_budget((enough / JUMP_POINT) as u64);
        let outcome = jump.search(grid, (rules, &[start], &[goal]), &mut meter, &mut |_| true);
        let (steps, points) = jump.work();
        outcome.map_or(enough, |_| steps as f64 * DIAGONAL_STEP + points as f64 * JUMP_POINT)
    };

    let cells = Some(grid.rows() * grid.cols()).filter(|&cells| cells <= MOST_CELLS)?;
    if !workload.gains_from(cells as f64 * CELL, 0.0, &mut time) {
        return None;
    }
    let subgoals =
        Subgoals::new(grid, rules.diagonals(), MOST_SUBGOALS).filter(|_| !should_stop())?;
    let edges = estimate_edges(&subgoals);
    let to_build = subgoals.len() as f64 * SUBGOAL + edges * EDGE;
    workload
        .gains_from(to_build, edges * QUERY, &mut time)
        .then(|| OctileIndex::new(grid, rules, subgoals, should_stop))?
}

fn estimate_edges(subgoals: &Subgoals) -> f64 {
    // An odd gap does not fall into step with a regular pattern of corners.
    let (gap, mut seen) = ((subgoals.len() / SAMPLED) | 1, 0);
    for subgoal in (0..subgoals.len() as u32).step_by(gap) {
        subgoals.look::<true>(subgoals.cell(subgoal), &mut |_| seen += 1);
    }
    f64::from(seen) * gap as f64
}

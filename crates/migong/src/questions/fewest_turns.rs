//! Of the shortest paths, one that turns least.
//!
//! It is a breadth-first search whose moves are straight runs along shortest paths, so each round
//! takes one turn more. A cell remembers the directions in which its first round entered it. Others
//! can be forgotten: entering with one turn more is never better than turning on the spot.

use std::mem;

use super::shortest_paths::ShortestPaths;
use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::pos::Cell;
use crate::space::Descent;
use crate::weighted::{Ways, priced};
use crate::{Direction, Grid, Path, Pos, Query};

#[derive(Clone, Copy, Default)]
struct Mark {
    entered_by: Ways,
    /// The steps that shortest paths take from here. A goal has none.
    onward: Ways,
    /// Whether an earlier round reached it.
    is_settled: bool,
}

/// Marks cells up to the round that reaches a goal, and returns the first of those in reading order.
fn spread(
    paths: &ShortestPaths,
    query: &Query,
    marks: &mut CellMap<Mark>,
    meter: &mut Meter,
) -> Result<Option<Pos>, Stopped> {
    let (mut reached, mut goals) = (Vec::new(), Vec::new());
    for &start in paths.tops() {
        marks.get_mut(start).onward = paths.onward(start);
        reached.push((Cell::of(start), marks.get(start).onward));
        goals.extend(marks.get(start).onward.is_empty().then_some(start));
    }
    let directions = Vec::from_iter(query.rules.directions());
    while goals.is_empty() && !reached.is_empty() {
        let corners = mem::take(&mut reached);
        corners.iter().for_each(|corner| marks.get_mut(corner.0.pos()).is_settled = true);
        // The walk back prefers the last direction, and the ends of runs are nearest the goal.
        for &way in directions.iter().rev() {
            for &(corner, mut onward) in corners.iter().rev() {
                let mut cell = corner.pos();
                while onward.contains(way) {
                    cell = cell.wrapping_step(way);
                    let mark = marks.get_mut(cell);
                    if mark.is_settled {
                        break;
                    } else if mark.entered_by.is_empty() {
                        meter.spend(1)?;
                        mark.onward = paths.onward(cell);
                        reached.push((Cell::of(cell), mark.onward));
                        goals.extend(mark.onward.is_empty().then_some(cell));
                    }
                    (mark.entered_by, onward) = (mark.entered_by.with(way), mark.onward);
                }
                if goals.len() == query.goals().len() {
                    return Ok(goals.into_iter().min());
                }
            }
        }
    }
    Ok(goals.into_iter().min())
}

pub(crate) fn fewest_turns(
    grid: &Grid,
    query: &Query,
    meter: &mut Meter,
) -> Result<Option<Path>, Stopped> {
    let paths = ShortestPaths::metered(grid, query, meter)?;
    let mut marks = CellMap::marking(grid, &[], Mark::default());
    let Some(goal) = spread(&paths, query, &mut marks, meter)? else { return Ok(None) };

    // Walk back, straight on where that is among the best ways in. On a tie the last direction of
    // the order goes at the end, which leaves the first for the beginning.
    let (mut cell, mut moves) = (goal, Vec::new());
    while !marks.get(cell).entered_by.is_empty() {
        let is_best = |&direction: &Direction| marks.get(cell).entered_by.contains(direction);
        let straight_on = moves.last().copied().filter(is_best);
        let direction = straight_on
            .or_else(|| query.rules.directions().filter(is_best).last())
            .expect("a path enters every cell but its start");
        moves.push(direction);
        cell = cell.wrapping_step(direction.opposite());
    }
    moves.reverse();
    Ok(Some(priced(grid, query.rules, cell, moves)))
}

//! Of the shortest paths, one that turns least.
//!
//! Each cell on a shortest path learns the fewest turns that bring a path to it, and the directions
//! in which such paths enter. Other directions can be forgotten: entering with one turn more is
//! never better than entering the best way and turning on the spot.

use std::cmp::Ordering;

use super::shortest_paths::ShortestPaths;
use crate::cell_map::CellMap;
use crate::meter::{Meter, Stopped};
use crate::space::Descent;
use crate::weighted::priced;
use crate::{Direction, Grid, Path, Query};

/// A set of directions, with one bit for each.
type Headings = u8;

fn heading(direction: Direction) -> Headings {
    1 << direction as u8
}

#[derive(Clone, Copy)]
struct Arrival {
    turns: u32,
    headings: Headings,
}

impl Default for Arrival {
    fn default() -> Self {
        Self { turns: u32::MAX, headings: 0 }
    }
}

impl Arrival {
    /// A path may leave its start in any direction without turning.
    const START: Self = Self { turns: 0, headings: Headings::MAX };

    fn offer(&self, direction: Direction, next: &mut Self) {
        let headings = heading(direction);
        let turns = self.turns + u32::from(self.headings & headings == 0);
        match turns.cmp(&next.turns) {
            Ordering::Less => *next = Self { turns, headings },
            Ordering::Equal => next.headings |= headings,
            Ordering::Greater => {}
        }
    }
}

pub(crate) fn fewest_turns(
    grid: &Grid,
    query: &Query,
    meter: &mut Meter,
) -> Result<Option<Path>, Stopped> {
    let paths = ShortestPaths::metered(grid, query, meter)?;
    let (mut headings, mut goals) = (CellMap::marking(grid, &[], 0), Vec::new());
    let settle = |cell, arrival: Arrival, is_goal: bool| {
        *headings.get_mut(cell) = arrival.headings;
        goals.extend(is_goal.then_some((arrival.turns, cell)));
    };
    paths.descend(Arrival::START, Arrival::offer, settle, meter)?;
    let Some((_, goal)) = goals.into_iter().min() else { return Ok(None) };

    // Walk back, straight on where that is among the best ways in. On a tie the last direction of
    // the order goes at the end, which leaves the first for the beginning.
    let (mut cell, mut moves) = (goal, Vec::new());
    let is_start = CellMap::marking(grid, paths.tops(), true);
    while !is_start.get(cell) {
        let is_best = |&direction: &Direction| headings.get(cell) & heading(direction) != 0;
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

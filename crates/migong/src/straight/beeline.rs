//! A first try, which takes time only for its own steps: walk straight at the goal.
//!
//! Each step is the first in the order that is open and comes nearer. If that arrives, no path is
//! shorter, and none of its length comes before it. So it is the textbook's path.

use std::iter;

use super::blocks::{Attempt, BlockPath};
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::{Direction, Order, Pos};

/// A budget is charged as if the walk had gone through the tiles of the detour layers.
const STEPS_A_TILE: usize = 8;

pub(super) fn search(
    bits: &Bits,
    (start, goal): (Pos, Pos),
    order: Order,
    meter: &mut Meter,
) -> Result<Attempt, Stopped> {
    // Most walks meet a wall, so the first one keeps nothing.
    let mut steps = 0;
    for _ in walk(bits, start, goal, order) {
        if steps % STEPS_A_TILE == 0 {
            meter.spend(1)?;
        }
        steps += 1;
    }
    if steps < start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col) {
        return Ok(Attempt::GaveUp);
    }
    let mut moves = Vec::with_capacity(steps);
    moves.extend(walk(bits, start, goal, order));
    Ok(Attempt::Found(BlockPath { start, goal, moves }))
}

/// The steps towards `goal`, until it is reached or walls bar both ways.
fn walk(bits: &Bits, start: Pos, goal: Pos, order: Order) -> impl Iterator<Item = Direction> {
    let vertical = if goal.row < start.row { Direction::Up } else { Direction::Down };
    let sideways = if goal.col < start.col { Direction::Left } else { Direction::Right };
    let mut legs =
        [(vertical, start.row.abs_diff(goal.row)), (sideways, start.col.abs_diff(goal.col))];
    legs.sort_by_key(|leg| order.directions().iter().position(|&way| way == leg.0));

    let mut cell = start;
    iter::from_fn(move || {
        let (way, left) = legs.iter_mut().find(|&&mut (way, left)| {
            let next = cell.wrapping_step(way);
            left > 0 && bits.get(next.row, next.col)
        })?;
        (cell, *left) = (cell.wrapping_step(*way), *left - 1);
        Some(*way)
    })
}

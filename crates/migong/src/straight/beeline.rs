//! A first try, which takes time only for its own steps: walk straight at the goal.
//!
//! Each step is the first in the order that is open and comes nearer. If that arrives, no path is
//! shorter, and none of its length comes before it. So it is the textbook's path.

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
    moves: &mut Vec<Direction>,
    meter: &mut Meter,
) -> Result<Attempt, Stopped> {
    let vertical = if goal.row < start.row { Direction::Up } else { Direction::Down };
    let sideways = if goal.col < start.col { Direction::Left } else { Direction::Right };
    let mut legs =
        [(vertical, start.row.abs_diff(goal.row)), (sideways, start.col.abs_diff(goal.col))];
    legs.sort_by_key(|leg| order.directions().iter().position(|&way| way == leg.0));

    let ([mut first, mut second], mut cell) = (legs, start);
    moves.clear();
    while cell != goal {
        let mut take = |(way, left): &mut (Direction, usize)| {
            let next = cell.wrapping_step(*way);
            (*left > 0 && bits.get(next.row, next.col)).then(|| {
                (cell, *left) = (next, *left - 1);
                *way
            })
        };
        let Some(way) = take(&mut first).or_else(|| take(&mut second)) else {
            return Ok(Attempt::GaveUp);
        };
        if moves.len().is_multiple_of(STEPS_A_TILE) {
            meter.spend(1)?;
        }
        moves.push(way);
    }
    Ok(Attempt::Found(BlockPath { start, goal, moves: moves.clone() }))
}

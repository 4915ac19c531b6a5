//! A chess knight's jumps, in place of steps.

use crate::{Direction, Order};

/// Two cells in each direction of `order`, then one to each side, likewise in order.
pub(in crate::puzzle) fn knight_jumps(order: Order) -> impl Iterator<Item = (i8, i8)> {
    let jumps = move |long: Direction| {
        let is_sideways = move |&short: &Direction| short != long && short != long.opposite();
        order.directions().into_iter().filter(is_sideways).map(move |short| {
            let (long, short) = (long.offset(), short.offset());
            ((2 * long.0 + short.0) as i8, (2 * long.1 + short.1) as i8)
        })
    };
    order.directions().into_iter().flat_map(jumps)
}

/// A number of jumps that no way across this many rows and columns is below.
pub(in crate::puzzle) fn knight_gap(rows: u32, cols: u32) -> u32 {
    (rows + cols).div_ceil(3).max(rows.max(cols).div_ceil(2))
}

//! Mending the join in a path that was read off two fronts.

use std::collections::HashSet;

use super::lane::Lane;
use super::steps::Steps;
use crate::{Direction, Pos};

/// Takes out each dogleg that can go at no cost, by swapping its middle run with an outer one.
///
/// ```text
/// S * * . .        S * * * *
/// . . * * G        . . . . G
/// ```
pub(super) fn straighten<L: Lane>(steps: &Steps<L>, start: Pos, moves: &mut [Direction]) {
    let (mut cell, mut rest) = (start, moves);
    loop {
        let mut runs = rest.chunk_by(PartialEq::eq).map(<[Direction]>::len);
        let (Some(first), Some(middle), Some(last)) = (runs.next(), runs.next(), runs.next())
        else {
            return;
        };
        let mut done = first;
        if rest[0] == rest[first + middle] {
            let bend = after(cell, &rest[..first]);
            if swap_runs(steps, bend, &mut rest[first..first + middle + last], middle) {
                continue;
            }
            if swap_runs(steps, cell, &mut rest[..first + middle], first) {
                done = middle;
            }
        }
        cell = after(cell, &rest[..done]);
        rest = &mut rest[done..];
    }
}

/// Swaps the two runs of `moves`, if that is allowed and no dearer.
fn swap_runs<L: Lane>(steps: &Steps<L>, from: Pos, moves: &mut [Direction], first: usize) -> bool {
    let (one, other) = moves.split_at(first);
    let price = |runs: [&[Direction]; 2]| {
        let step = |(cell, total): (Pos, L), &way: &Direction| {
            let next = steps.ways(cell).contains(way).then(|| cell.wrapping_step(way))?;
            Some((next, steps.through(total, cell, next, way))).filter(|&(_, total)| total < L::FAR)
        };
        runs.into_iter().flatten().try_fold((from, L::default()), step).map(|(_, total)| total)
    };
    let is_no_dearer =
        |swapped: L| price([one, other]).is_some_and(|old| swapped < old.above_ties());
    let will_do = price([other, one]).is_some_and(is_no_dearer);
    if will_do {
        moves.rotate_left(first);
    }
    will_do
}

pub(super) fn after(cell: Pos, moves: &[Direction]) -> Pos {
    moves.iter().fold(cell, |cell, &way| cell.wrapping_step(way))
}

/// Where steps are free, the two halves of a path may cross.
pub(super) fn cut_loops(start: Pos, moves: &mut Vec<Direction>) {
    let (mut cell, mut on_path, mut kept) = (start, HashSet::from([start]), 0);
    for at in 0..moves.len() {
        let next = cell.wrapping_step(moves[at]);
        if on_path.insert(next) {
            (moves[kept], cell) = (moves[at], next);
            kept += 1;
        }
        while cell != next {
            on_path.remove(&cell);
            kept -= 1;
            cell = cell.wrapping_step(moves[kept].opposite());
        }
    }
    moves.truncate(kept);
}

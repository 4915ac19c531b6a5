//! Finds the gaps that are far narrower than a corridor, and shuts those that are short cuts.
//!
//! A flood spreads from the start, always through the widest floor that it can reach. It gets behind
//! a crack the long way round, if there is one. The two sides of the crack are then far apart in
//! steps, as no other neighbours are.

use std::collections::VecDeque;

use migong::Pos;

use super::plane::{Mask, Plane, times};
use super::thresholds::trust::{LEVELS, SHORT_CUT, SQUEEZE};

const UNREACHED: u32 = u32::MAX;

pub(super) struct Squeezes {
    /// The pixels that shut the short cuts.
    pub(super) plugs: Vec<Pos>,
    /// The squeezes on the widest way to the goal.
    pub(super) needed: u8,
}

/// There are none to find if the corridors are themselves only a few pixels wide.
pub(super) fn find(
    floor: &Mask,
    [start, goal]: [Pos; 2],
    corridor: usize,
    thickness: usize,
) -> Option<Squeezes> {
    let clearance = times(corridor, SQUEEZE.0).min(SQUEEZE.1 * thickness + 1) / 2;
    if clearance == 0 {
        return None;
    }
    let (widths, wide) = widths(floor, clearance);
    let (cols, widths) = (floor.cols, &widths.values);
    let index = |at: Pos| at.row * cols + at.col;
    let neighbours = |at: usize| {
        let col = at % cols;
        let beside = [(col > 0).then(|| at - 1), (col + 1 < cols).then_some(at + 1)];
        let all = [at.checked_sub(cols), Some(at + cols).filter(|&at| at < widths.len())];
        beside.into_iter().chain(all).flatten()
    };

    let mut steps = vec![UNREACHED; widths.len()];
    // How often the flood had come out into wide floor, when it reached each pixel.
    let mut widenings = vec![0_u8; widths.len()];
    let mut queues = vec![VecDeque::new(); usize::from(wide) + 1];
    let mut plugs = Vec::new();
    (steps[index(start)], widenings[index(start)]) = (0, u8::from(widths[index(start)] == wide));
    queues[0].push_back(index(start));
    while let Some(at) = queues.iter_mut().rev().find_map(VecDeque::pop_front) {
        for next in neighbours(at).filter(|&next| widths[next] > 0) {
            if steps[next] == UNREACHED {
                let widens = widths[at] < wide && widths[next] == wide;
                steps[next] = steps[at] + 1;
                widenings[next] = widenings[at].saturating_add(widens.into());
                queues[usize::from(widths[next])].push_back(next);
            } else if steps[next].abs_diff(steps[at]) as usize > SHORT_CUT * corridor {
                plugs.push(if widths[at] <= widths[next] { at } else { next });
            }
        }
    }
    let plugs = plugs.into_iter().map(|at| Pos::new(at / cols, at % cols));
    let plugs = plugs.filter(|plug| ![start, goal].contains(plug)).collect();
    Some(Squeezes { plugs, needed: widenings[index(goal)].saturating_sub(1) })
}

/// A level for each pixel, from 0 on a wall to the one also returned, which has the full `clearance`.
fn widths(floor: &Mask, clearance: usize) -> (Plane<u8>, u8) {
    let stride = clearance.div_ceil(LEVELS);
    let (mut levels, mut clear) = (floor.map(u8::from), floor.clone());
    for _ in 0..clearance / stride {
        clear = clear.shrunk(stride);
        levels = levels.zip(&clear, |level, is_clear| level + u8::from(is_clear));
    }
    (levels, (clearance / stride + 1) as u8)
}

//! A short try for a route that goes nearly straight, where every move costs 1.
//!
//! It is iterative-deepening A*: backtrack in the order of the moves, never so far that the steps
//! taken plus the estimate pass a bound, and raise the bound until a goal is met. The first route
//! met is then the first of the shortest in that order, which is the queue's.

use super::nodes::Nodes;
use super::sieve::lengthen;
use super::trail::Trail;
use super::{Flooded, Task, WATCH_EVERY};
use crate::{Error, Space};

/// It gives up after one step for this many nodes, by when it has cost a fraction of a flood.
const NODES_A_STEP: usize = 16;

impl Task<'_> {
    /// The queue's route, if it is found soon. `nodes` has an estimate.
    pub(super) fn dash(&self, mut nodes: Nodes) -> Result<Option<Flooded>, Error> {
        let (puzzle, starts) = (nodes.board.puzzle, nodes.starts(self.starts));
        // For each node, the room left under the bound plus one, and the breaks, of its last try.
        let (mut tried, mut trail) = (Vec::<[u8; 2]>::new(), Trail::default());
        let mut next_bound = starts.iter().map(|start| start.key).min();
        let (mut allowance, most_layers) =
            (nodes.free.len() / NODES_A_STEP, nodes.layers.len() + 1);
        while let Some(bound) = next_bound.take()
            && puzzle.allows(nodes.prices.scale.cost(bound))
        {
            let mut stack = Vec::from_iter(starts.iter().rev().copied());
            while let Some(item) = stack.pop() {
                if item.key > bound {
                    next_bound = Some(item.key.min(next_bound.unwrap_or(u64::MAX)));
                    continue;
                } else if item.node as usize >= tried.len() {
                    lengthen(&mut tried, nodes.free.len());
                }
                let (Ok(room), Ok(broken)) =
                    (u8::try_from(bound - item.key + 1), u8::try_from(item.broken))
                else {
                    return Ok(None);
                };
                let before = &mut tried[item.node as usize];
                if before[0] >= room && before[1] <= broken {
                    continue;
                } else if allowance == 0 || nodes.layers.len() > most_layers {
                    return Ok(None);
                }
                *before = [room, broken];
                let (place, first_move) = (trail.len(), stack.len());
                trail.extend(&[item]);
                self.watch.check(place as usize, WATCH_EVERY)?;
                if !nodes.is_special(&item) {
                    nodes.step(&[item], place, &mut stack, Default::default());
                } else {
                    let (state, scale) = (nodes.state(&item), nodes.prices.scale);
                    if puzzle.is_goal(&state) {
                        let goals = vec![(state, scale.cost(item.key), place)];
                        return Ok(Some(Flooded { goals, trail, ..Flooded::new(scale) }));
                    }
                    nodes.ask(&item, place, &mut stack);
                }
                allowance = allowance.saturating_sub(1 + stack.len() - first_move);
                stack[first_move..].reverse();
            }
        }
        Ok(None)
    }
}

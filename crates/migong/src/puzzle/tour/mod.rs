//! Many keys or goals: a search between the points of interest, and then over their orders.
//!
//! With 26 keys, a flood might meet every cell with each of 2²⁶ sets of keys. But between one key,
//! door or goal and the next, the set cannot change. So:
//!
//! 1. `legs` floods once from each of those stops, as far as the next ones.
//! 2. `orders` is a space whose moves follow legs as far as the next new key or goal.
//! 3. A* searches that space, with the travelling salesman's lower bounds of `bound`.
//! 4. Where every move costs 1, `first` picks from the best routes the one that the queue would find.

mod bound;
mod first;
mod legs;
mod orders;

use super::moves::Found;
use super::{Puzzle, State};
use crate::meter::Watch;
use crate::space::Tree;
use crate::{Algorithm, Cost, Error, Space};
pub(super) use legs::Stops;
use legs::{Legs, Progress};
use orders::{MOST_STATES, Orders, WATCH_EVERY};

pub(super) fn search(puzzle: &Puzzle, stops: &Stops, watch: Watch) -> Result<Option<Found>, Error> {
    let legs = Legs::between(puzzle, stops, watch)?;
    let Some(orders) = Orders::new(puzzle, &legs) else { return Ok(None) };
    let (mut tree, mut taken) = (Tree::default(), 0);
    tree.start(&orders, orders.starts(), Algorithm::AStar);
    let is_limited = puzzle.query.max_cost.is_finite();
    while let Some((_, state, cost)) = tree.advance(&orders, |_| ()) {
        if is_limited && !puzzle.allows(cost + orders.estimate(&state)) {
            return Ok(None);
        }
        tree.check_size(MOST_STATES)?;
        watch.check(taken, WATCH_EVERY)?;
        taken += 1;
    }
    let Some(goal) = tree.goal_taken().filter(|goal| puzzle.allows(goal.cost)) else {
        return Ok(None);
    };
    if puzzle.has_equal_costs() {
        return first::of_the_best(&orders, &tree, goal.cost, watch);
    }
    let order = tree.way_to(goal);
    let ways = order.windows(2).flat_map(|pair| orders.ways_between(pair[0], pair[1]));
    Ok(Some((order[0].state.cell(), ways.collect())))
}

/// Does `work` with an estimate for a search of all the puzzle's states. On a stop it is the tour's
/// bound, which rules out most sets of keys and goals. The puzzle has no idle keys.
pub(super) fn with_best_estimate<T>(
    puzzle: &Puzzle,
    watch: Watch,
    work: impl FnOnce(&dyn Fn(&State) -> Cost) -> Result<T, Error>,
) -> Result<T, Error> {
    let legs = Stops::of(puzzle).map(|stops| Legs::between(puzzle, &stops, watch)).transpose()?;
    let orders = legs.as_ref().and_then(|legs| Orders::new(puzzle, legs));
    work(&|&state| {
        let bound = orders.as_ref().and_then(|orders| {
            Some(orders.estimate(&Progress { node: orders.legs.node_of(&state)?, state }))
        });
        bound.unwrap_or_else(|| puzzle.estimate(&state))
    })
}

//! The flood's loop.

use super::moves::{BATCH, Nodes};
use super::queue::{Item, Queue, keep};
use super::sieve::{Finality, Sieve, lengthen, raise};
use super::trail::{START, Trail};
use super::{Aim, Flooded, MOST_STATES, Task, WATCH_EVERY};
use crate::simd::prefetch;
use crate::{Error, Space};

impl Task<'_> {
    /// It gives nothing if a total is too large for the nodes' scale.
    #[inline(always)]
    pub(super) fn flood(
        &self,
        mut nodes: Nodes,
        finality: Finality,
    ) -> Result<Option<Flooded>, Error> {
        let (puzzle, scale) = (nodes.board.puzzle, nodes.prices.scale);
        let (mut sieve, mut flooded) = (Sieve::new(&nodes, finality), Flooded::new(scale));
        let is_field = matches!(self.aim, Aim::Everywhere | Aim::Backwards);
        let has_one_state_a_cell =
            !nodes.minds_turns && !nodes.counts_breaks && puzzle.mechanics.keys() == 0;
        let are_keys_totals = has_one_state_a_cell && finality != Finality::FirstWay;
        let cells = puzzle.grid.rows() * puzzle.grid.cols();
        lengthen(&mut flooded.totals, if is_field && !are_keys_totals { cells } else { 0 });
        let slot_bits = sieve.heading_bits;
        flooded.trail = Trail::with_room(if is_field { 0 } else { cells });
        let most_layers = self.most_layers.min(puzzle.most_layers());
        let surely_within = scale.surely_within(puzzle.query.max_cost);
        let is_within =
            |key| key < surely_within || key == scale.far() || puzzle.allows(scale.cost(key));

        let (mut queue, mut taken, mut layers) =
            (Queue::new(nodes.counts_breaks || finality == Finality::FirstWay), 0, 0);
        let (mut batch, mut moves, mut goals) = (Vec::new(), nodes.starts(self.starts), Vec::new());
        // No item has been taken with a higher key than `highest`.
        let (mut batches, mut highest) = (0, 0);
        loop {
            if nodes.layers.len() > most_layers || taken > MOST_STATES {
                return Err(Error::TooManyStates(MOST_STATES));
            } else if nodes.layers.len() > layers {
                layers = nodes.layers.len();
                sieve.grow(&nodes);
            }
            if puzzle.query.max_cost.is_finite() {
                keep(&mut moves, |item| is_within(item.key));
            }
            sieve.admit(&mut nodes.free, &mut moves);
            if !flooded.totals.is_empty() {
                moves.iter().for_each(|item| {
                    _ = raise(&mut flooded.totals[nodes.cell(item.node) as usize], !item.key)
                });
            }
            queue.extend(&moves);
            moves.clear();

            if batches == 0 || !queue.take(BATCH, &mut batch) {
                if !queue.begin_round() {
                    break;
                } else if queue.floor >= highest {
                    sieve.shut_finished(&mut nodes.free);
                }
                highest = highest.max(queue.ceiling);
                queue.take(BATCH, &mut batch);
            }
            if self.aim == Aim::FirstGoal
                && goals.iter().any(|it: &(Item, _)| it.0.key <= queue.floor)
            {
                break;
            }
            sieve.pass(&mut batch);
            if batch.iter().any(|item| item.key == scale.far()) {
                return Ok(None);
            }
            self.watch.check(batches, WATCH_EVERY / BATCH)?;
            (batches, taken) = (batches + 1, taken + batch.len());
            let mut place = if is_field { 0 } else { flooded.trail.extend(&batch) };
            let table = if sieve.keys.is_empty() { &flooded.totals } else { &sieve.keys };
            let mut rest = &batch[..];
            while let [item, ..] = rest {
                let mut done = nodes.step(rest, place, &mut moves, |node| {
                    prefetch(table, (node as usize) << slot_bits)
                });
                if done == 0 {
                    let state = nodes.state(item);
                    let is_goal = puzzle.is_goal(&state);
                    goals.extend(is_goal.then_some((*item, place)));
                    if !is_goal || item.way == START {
                        nodes.ask(item, place, &mut moves);
                    }
                    done = 1;
                }
                (rest, place) = (&rest[done..], place + done as u32);
            }
        }
        goals.retain(|(goal, _)| sieve.is_best(goal));
        goals.sort_by_key(|(goal, _)| goal.key);
        flooded.goals = Vec::from_iter(
            goals.iter().map(|(goal, place)| (nodes.state(goal), scale.cost(goal.key), *place)),
        );
        if is_field && are_keys_totals {
            flooded.totals = sieve.keys;
            flooded.totals.resize(cells, 0);
        }
        Ok(Some(flooded))
    }
}

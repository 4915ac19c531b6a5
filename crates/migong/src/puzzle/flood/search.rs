//! The flood's loop.

use super::nodes::Nodes;
use super::queue::{Item, Queue, keep};
use super::sieve::{Sieve, lengthen, raise};
use super::steps::BATCH;
use super::trail::{START, Trail};
use super::{Aim, Flooded, MOST_STATES, Task, WATCH_EVERY};
use crate::{Error, Space};

pub(super) struct Search<'a> {
    task: &'a Task<'a>,
    nodes: Nodes<'a>,
    sieve: Sieve,
    flooded: Flooded,
    is_field: bool,
    /// Keys below this are within the puzzle's limit.
    surely_within: u64,
    /// The items being taken, and where they lead.
    batch: Vec<Item>,
    moves: Vec<Item>,
}

impl<'a> Search<'a> {
    pub(super) fn new(task: &'a Task, mut nodes: Nodes<'a>) -> Self {
        let (puzzle, scale) = (nodes.board.puzzle, nodes.prices.scale);
        let (mut flooded, cells) = (Flooded::new(scale), puzzle.grid.rows() * puzzle.grid.cols());
        let is_field = matches!(task.aim, Aim::Everywhere | Aim::Backwards);
        let has_one_state_a_cell =
            !nodes.minds_turns && !nodes.counts_breaks && puzzle.mechanics.keys() == 0;
        if !is_field {
            flooded.trail = Trail::with_room(cells);
        } else if nodes.is_first_way_best || !has_one_state_a_cell {
            // Otherwise the sieve's keys are the totals.
            lengthen(&mut flooded.totals, cells);
        }
        let (moves, sieve) = (nodes.starts(task.starts), Sieve::new(&nodes));
        let surely_within = scale.surely_within(puzzle.query.max_cost);
        Self { task, nodes, sieve, flooded, is_field, surely_within, batch: Vec::new(), moves }
    }

    /// It gives nothing if a total is too large for the nodes' scale.
    #[inline(always)]
    pub(super) fn run(mut self) -> Result<Option<Flooded>, Error> {
        let puzzle = self.nodes.board.puzzle;
        let most_layers = self.task.most_layers.min(puzzle.most_layers());
        self.admit(most_layers)?;
        let (mut queue, mut most, mut taken, mut next_watch) =
            (Queue::new(&self.moves), BATCH, 0, 0);
        while queue.take(most, &mut self.batch) {
            self.moves.clear();
            let (place, offered) = (self.flooded.trail.len(), self.batch.len());
            let is_special = |item: &Item| self.nodes.is_special(item);
            // A special item goes alone.
            let ordinary = self.batch.iter().position(is_special).unwrap_or(offered);
            let safe = self.sieve.safe_to_pass(&self.batch[..ordinary.max(1)]);
            let mut returned = queue.put_back(&mut self.batch, safe);
            self.sieve.pass(&mut self.batch);
            if ordinary > 0 {
                let in_order = self.step(place);
                returned += queue.put_back(&mut self.batch, in_order);
            }
            most = BATCH.min(if returned > 0 { most / 2 + offered - returned } else { 2 * most });
            let Some(&last) = self.batch.last() else { continue };
            if last.key == self.flooded.scale.far() {
                return Ok(None);
            } else if !self.is_field {
                self.flooded.trail.extend(&self.batch);
            }
            self.sieve.settle(&mut self.nodes.free, &self.batch);
            if ordinary == 0 && self.ask(&last, place) && self.task.aim == Aim::FirstGoal {
                break;
            }
            taken += self.batch.len();
            if taken > MOST_STATES {
                return Err(Error::TooManyStates(MOST_STATES));
            } else if taken > next_watch {
                self.task.watch.check(0, 1)?;
                next_watch += WATCH_EVERY;
            }
            self.admit(most_layers)?;
            queue.extend(&self.moves);
        }
        if self.is_field && self.flooded.totals.is_empty() {
            self.flooded.totals = self.sieve.keys;
            self.flooded.totals.resize(puzzle.grid.rows() * puzzle.grid.cols(), 0);
        }
        Ok(Some(self.flooded))
    }

    /// Takes the steps of an ordinary batch. One of them may belong before the later items, which
    /// must then wait for it. Gives the number of those that need not.
    #[inline(always)]
    fn step(&mut self, place: u32) -> usize {
        let Self { nodes, sieve, batch, moves, flooded, .. } = self;
        nodes.step(batch, place, moves, sieve.tables(&flooded.totals));
        let least = moves.iter().fold(u64::MAX, |least, item| least.min(item.key));
        if batch.last().is_none_or(|last| last.key <= least) {
            return batch.len();
        }
        let in_order = batch.partition_point(|item| item.key <= least);
        moves.truncate(moves.partition_point(|item| item.from < place + in_order as u32));
        in_order
    }

    /// Makes the moves of a special item, and says whether it is a goal.
    fn ask(&mut self, item: &Item, place: u32) -> bool {
        let state = self.nodes.state(item);
        let is_goal = self.nodes.board.puzzle.is_goal(&state);
        self.flooded
            .goals
            .extend(is_goal.then(|| (state, self.flooded.scale.cost(item.key), place)));
        if !is_goal || item.way == START {
            self.nodes.ask(item, place, &mut self.moves);
        }
        is_goal
    }

    /// Keeps the moves that should join the queue.
    #[inline(always)]
    fn admit(&mut self, most_layers: usize) -> Result<(), Error> {
        let Self { nodes, moves, flooded: Flooded { totals, scale, .. }, .. } = self;
        let puzzle = nodes.board.puzzle;
        if nodes.layers.len() > most_layers {
            return Err(Error::TooManyStates(MOST_STATES));
        } else if puzzle.query.max_cost.is_finite() {
            keep(moves, |&Item { key, .. }| {
                key < self.surely_within || key == scale.far() || puzzle.allows(scale.cost(key))
            });
        }
        self.sieve.admit(nodes, moves);
        if !totals.is_empty() {
            moves
                .iter()
                .for_each(|item| _ = raise(&mut totals[nodes.cell(item.node) as usize], !item.key));
        }
        Ok(())
    }
}

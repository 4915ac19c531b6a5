//! Of the best routes, the one that the textbook's queue finds.
//!
//! The queue's route is the first of the shortest in dictionary order, a move being a letter. No leg
//! begins another from the same stop. So at each stop, that route takes the first leg after which
//! the rest can still be done within the least cost.

use rustc_hash::FxHashMap;

use super::legs::Progress;
use super::orders::{MOST_STATES, Orders, WATCH_EVERY};
use crate::meter::Watch;
use crate::puzzle::moves::Found;
use crate::space::Tree;
use crate::{Cost, Error, Space};

struct Judge<'a> {
    orders: &'a Orders<'a>,
    /// The finished search, which knows a way to many states.
    tree: &'a Tree<Progress>,
    least: Cost,
    /// A cost at which a state has been tried, and whether a best route passes it at that cost.
    verdicts: FxHashMap<Progress, (Cost, bool)>,
    watch: Watch<'a>,
}

pub(super) fn of_the_best(
    orders: &Orders,
    tree: &Tree<Progress>,
    least: Cost,
    watch: Watch,
) -> Result<Option<Found>, Error> {
    let mut judge = Judge { orders, tree, least, verdicts: FxHashMap::default(), watch };
    let starts = orders.starts().into_iter().map(|start| (start, Cost::ZERO, ()));
    let Some((mut here, mut cost, ())) = judge.first_on_course(starts)? else { return Ok(None) };
    let (start, mut ways) = (here.state.cell(), Vec::new());
    while !orders.is_goal(&here) {
        let legs = orders.legs.nodes[here.node as usize].legs.iter();
        let choices =
            legs.filter_map(|leg| Some((orders.take(&here.state, leg)?, cost + leg.cost, leg)));
        let leg;
        (here, cost, leg) =
            judge.first_on_course(choices)?.expect("a best route goes on from here");
        ways.extend(&leg.ways);
    }
    Ok(Some((start, ways)))
}

impl Judge<'_> {
    fn first_on_course<T>(
        &mut self,
        choices: impl IntoIterator<Item = (Progress, Cost, T)>,
    ) -> Result<Option<(Progress, Cost, T)>, Error> {
        for choice in choices {
            if self.is_on_course(choice.0, choice.1)? {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// Whether a route that has spent `cost` to get here can end at the least cost. Each level of
    /// its recursion gains a key or a goal, so it is never deep.
    fn is_on_course(&mut self, here: Progress, cost: Cost) -> Result<bool, Error> {
        match self.verdicts.get(&here) {
            Some(&(tried, verdict)) if tried <= cost => return Ok(verdict && tried == cost),
            _ if self.tree.find(self.orders, &here).is_some_and(|known| known.cost < cost) => {
                return Ok(false);
            }
            _ if cost + self.orders.estimate(&here) > self.least => return Ok(false),
            _ if self.orders.is_goal(&here) => return Ok(true),
            _ if self.verdicts.len() > MOST_STATES => {
                return Err(Error::TooManyStates(MOST_STATES));
            }
            _ => self.watch.check(self.verdicts.len(), WATCH_EVERY)?,
        }
        let mut choices = Vec::new();
        self.orders.moves(&here, |next, more| choices.push((next, cost + more, ())));
        choices.sort_by_key(|choice| choice.1);
        let verdict = self.first_on_course(choices)?.is_some();
        self.verdicts.insert(here, (cost, verdict));
        Ok(verdict)
    }
}

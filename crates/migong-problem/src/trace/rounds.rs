//! Grouping a search's steps into the rounds that a trace shows.

use std::collections::HashSet;

use migong::{Cost, StepKind};

use crate::stepper::{Item, Stepper};

/// What a round covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stride {
    /// One cell taken.
    #[default]
    Cell,
    /// All the cells at one distance; for A*, at one distance plus estimate.
    Layer,
}

/// What the search did between two frames.
pub struct Round {
    /// What was done with the cells taken.
    pub kind: StepKind,
    /// The cells taken, in order.
    pub taken: Vec<Item>,
    /// The cost of the way to the cell, or the priority that the layer's cells share.
    pub cost: Cost,
    /// The cells added, in order.
    pub added: Vec<Item>,
}

/// Advances `search` by one round, unless it has ended.
pub fn next_round(search: &mut Stepper, stride: Stride) -> Option<Round> {
    if stride == Stride::Layer {
        return next_layer(search);
    }
    let step = search.step()?;
    let added = step.added.iter().map(|&(item, _)| item).collect();
    Some(Round { kind: step.kind, taken: vec![step.item], cost: step.cost, added })
}

fn next_layer(search: &mut Stepper) -> Option<Round> {
    let frontier = search.frontier();
    let (_, cost) = *frontier.first()?;
    let in_layer = |&(item, priority): &(Item, Cost)| (priority == cost).then_some(item);
    let mut waiting: HashSet<Item> = frontier.iter().filter_map(in_layer).collect();
    let mut round = Round { kind: StepKind::Take, taken: Vec::new(), cost, added: Vec::new() };
    while !waiting.is_empty()
        && let Some(step) = search.step()
    {
        waiting.remove(&step.item);
        round.taken.push(step.item);
        round.added.extend(step.added.iter().map(|&(item, _)| item));
        // A* adds cells to the layer that it is working through.
        waiting.extend(step.added.iter().filter_map(in_layer));
    }
    (!round.taken.is_empty()).then_some(round)
}

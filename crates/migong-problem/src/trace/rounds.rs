//! Grouping a search's steps into the rounds that a trace shows.

use std::collections::HashSet;

use migong::{Cost, Puzzle, SpaceSearch, State, StepKind, Waiting};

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
    pub taken: Vec<State>,
    /// The cost of the way to the cell, or the priority that the layer's cells share.
    pub cost: Cost,
    /// The cells added, in order.
    pub added: Vec<State>,
}

/// Advances `search` by one round, unless it has ended.
pub fn next_round(search: &mut SpaceSearch<Puzzle>, stride: Stride) -> Option<Round> {
    if stride == Stride::Layer {
        return next_layer(search);
    }
    let step = search.next()?;
    let added = step.added.iter().map(|added| added.state).collect();
    Some(Round { kind: step.kind, taken: vec![step.state], cost: step.cost, added })
}

fn next_layer(search: &mut SpaceSearch<Puzzle>) -> Option<Round> {
    let frontier = search.frontier();
    let cost = frontier.first()?.priority;
    let in_layer = |it: &Waiting<State>| (it.priority == cost).then_some(it.state);
    let mut waiting: HashSet<State> = frontier.iter().filter_map(in_layer).collect();
    let mut round = Round { kind: StepKind::Take, taken: Vec::new(), cost, added: Vec::new() };
    while !waiting.is_empty()
        && let Some(step) = search.next()
    {
        waiting.remove(&step.state);
        round.taken.push(step.state);
        round.added.extend(step.added.iter().map(|added| added.state));
        // A* adds cells to the layer that it is working through.
        waiting.extend(step.added.iter().filter_map(in_layer));
    }
    (!round.taken.is_empty()).then_some(round)
}

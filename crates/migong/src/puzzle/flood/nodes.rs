//! Numbers for a puzzle's states, and the moves that only its rules can tell.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::flags::Flags;
use super::guide::Guide;
use super::prices::Prices;
use super::queue::Item;
use super::steps::BATCH;
use super::trail::START;
use crate::pos::Cell;
use crate::puzzle::State;
use crate::{Cost, Direction, Pos};

/// The nodes that a search has come to know. Each set of keys and goals has a *layer* of them, which
/// is made when a move first leads there.
pub(super) struct Nodes<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) prices: Prices<'a>,
    pub(super) guide: Option<Guide<'a>>,
    /// Whether moves are followed against their direction.
    pub(super) is_backward: bool,
    /// Whether every move into a node has the same price, so that the first to be made is best.
    pub(super) is_first_way_best: bool,
    /// The nodes that a step may enter, unless the search has shut them.
    pub(super) free: Flags,
    /// What the states of each layer have in common.
    pub(super) layers: Vec<State>,
    first_nodes: FxHashMap<State, u32>,
    pub(super) layer_size: u32,
    pub(super) minds_turns: bool,
    pub(super) counts_breaks: bool,
    pub(super) most_breaks: u32,
    /// Room for a batch's steps, each as 32 times its item's place plus its way.
    pub(super) chosen: Vec<u16>,
}

impl<'a> Nodes<'a> {
    pub(super) fn new(
        board: &'a Board<'a>,
        prices: Prices<'a>,
        guide: Option<Guide<'a>>,
        is_backward: bool,
    ) -> Self {
        let mechanics = board.puzzle.mechanics();
        Self {
            board,
            prices,
            is_first_way_best: guide.is_none()
                && (board.puzzle.has_equal_costs()
                    || !is_backward && board.puzzle.has_prices_by_cell()),
            guide,
            is_backward,
            free: Flags::default(),
            layers: Vec::new(),
            first_nodes: FxHashMap::default(),
            layer_size: board.open.len() as u32,
            minds_turns: mechanics.minds_turns(),
            counts_breaks: mechanics.counts_breaks(),
            most_breaks: mechanics.breaks,
            chosen: vec![0; 32 * BATCH],
        }
    }

    /// The items of some starts, which have been reached at these costs.
    pub(super) fn starts(&mut self, starts: &[(State, Cost)]) -> Vec<Item> {
        let mut items = Vec::new();
        for (from, &(state, cost)) in (0..).zip(starts) {
            let key =
                self.prices.scale.add(self.prices.scale.total(cost), self.estimate(state.cell()));
            let item = self.item(state, key, from, START);
            // A free first heading is a start with each heading.
            let turns = if self.minds_turns && state.heading.is_none() { 4 } else { 1 };
            items.extend((0..turns).map(|turn| Item { heading: item.heading + turn, ..item }));
        }
        items
    }

    #[inline(always)]
    pub(super) fn cell(&self, node: u32) -> u32 {
        if node < self.layer_size { node } else { node % self.layer_size }
    }

    #[inline(always)]
    pub(super) fn is_special(&self, item: &Item) -> bool {
        self.board.is_special(self.cell(item.node))
    }

    pub(super) fn state(&self, item: &Item) -> State {
        State {
            cell: Cell::of(self.board.pos(self.board.spot(self.cell(item.node)))),
            broken: item.broken,
            heading: self.minds_turns.then(|| Direction::STRAIGHT[usize::from(item.heading)]),
            ..self.layers[(item.node / self.layer_size) as usize]
        }
    }

    /// Adds the moves from a special item to `moves`. They may lead to new layers.
    pub(super) fn ask(&mut self, item: &Item, from: u32, moves: &mut Vec<Item>) {
        let (puzzle, scale, state) = (self.board.puzzle, self.prices.scale, self.state(item));
        let rest = self.estimate(state.cell());
        for (place, &way) in (0..).zip(&puzzle.ways) {
            let moved = if self.is_backward {
                puzzle.go_back(state, way)
            } else {
                puzzle.go(state, way, |_| ())
            };
            let Ok((next, cost)) = moved else { continue };
            let keys = [item.key, scale.add(item.key, scale.total(cost))];
            let key = self
                .guide
                .as_ref()
                .map_or(keys[1], |_| scale.guided(keys, [rest, self.estimate(next.cell())]));
            moves.push(self.item(next, key, from, place));
        }
    }

    fn estimate(&self, cell: Pos) -> u64 {
        self.guide.as_ref().map_or(0, |guide| guide.at(self.board.puzzle.spot(cell)))
    }

    fn item(&mut self, state: State, key: u64, from: u32, way: u16) -> Item {
        let State { keys, visited, home, broken, heading, .. } = state;
        let layer = State { keys, visited, home, ..State::at(Pos::new(0, 0)) };
        let first = *self.first_nodes.entry(layer).or_insert_with(|| {
            self.layers.push(layer);
            match self.most_breaks {
                0 => self.free.append(&self.board.open),
                _ => self.free.append(&Flags::all(self.board.puzzle.grid(), true)),
            }
            (self.free.len() as u32).wrapping_sub(self.layer_size)
        });
        let (node, heading) = (
            first.wrapping_add(self.board.number(state.cell())),
            heading.map_or(0, |way| way as u16),
        );
        Item { key, node, from, broken, way, heading }
    }
}

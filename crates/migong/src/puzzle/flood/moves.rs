//! From one item to the next: by the board's steps, or by asking the rules.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::board::{Board, Steps, each};
use super::flags::Flags;
use super::guide::Guide;
use super::prices::Prices;
use super::queue::{Item, gather};
use super::trail::START;
use crate::puzzle::State;
use crate::search::Cell;
use crate::simd::prefetch;
use crate::{Cost, Direction, Pos};

/// The most items that take their steps together.
pub(super) const BATCH: usize = 128;

/// The nodes that a search has come to know. Each set of keys and goals has a *layer* of them, which
/// is made when a move first leads there.
pub(super) struct Nodes<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) prices: Prices<'a>,
    pub(super) guide: Option<Guide<'a>>,
    /// Whether moves are followed against their direction.
    is_backward: bool,
    /// Whether every move into a node has the same price, so that the first to be made is best.
    pub(super) is_first_way_best: bool,
    /// The nodes that a step may enter, unless the search has shut them.
    pub(super) free: Flags,
    /// What the states of each layer have in common.
    pub(super) layers: Vec<State>,
    first_nodes: FxHashMap<State, u32>,
    layer_size: u32,
    pub(super) minds_turns: bool,
    pub(super) counts_breaks: bool,
    most_breaks: u32,
    /// Room for a batch's steps, each as 32 times its item's place plus its way.
    chosen: Vec<u16>,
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

    /// Adds the steps from some ordinary items to `moves`. The first has the place `first` in the trail.
    /// The tables are the [sieve's](super::sieve::Sieve::tables), or empty.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        items: &[Item],
        first: u32,
        moves: &mut Vec<Item>,
        (totals, fewest_breaks): (&[u64], &[u32]),
    ) {
        let (board, scale, before) = (self.board, self.prices.scale, moves.len());
        let (layer_size, is_backward) = (self.layer_size, self.is_backward);
        let cells = move |from: u32, to: u32| {
            let cell = if from < layer_size { from } else { from % layer_size };
            let cells = [cell as usize, cell.wrapping_add(to.wrapping_sub(from)) as usize];
            if is_backward { [cells[1], cells[0]] } else { cells }
        };
        let mut count = match self.counts_breaks {
            true => self.choose(
                items,
                #[inline(always)]
                |nodes, item| nodes.steps_with_breaks(item, fewest_breaks),
            ),
            false => self.choose(
                items,
                #[inline(always)]
                |nodes, item| {
                    board.steps_from(board.spot(nodes.cell(item.node)), item.node, &nodes.free)
                },
            ),
        };
        if self.is_first_way_best && !self.counts_breaks && count > 2 * items.len() {
            // Neighbouring items share neighbours, and only the first step into each is worth pricing.
            let chosen = &mut self.chosen[..count];
            count = gather(chosen, |&chosen| self.free.take(board.reached(items, chosen)));
            chosen[..count].iter().for_each(|&chosen| self.free.set(board.reached(items, chosen)));
        }
        // The waits for their costs and totals can then pass together.
        let waits = self.prices.has_table() || !totals.is_empty();
        for &chosen in &self.chosen[..if waits { count } else { 0 }] {
            let node = board.reached(items, chosen);
            self.prices.prefetch(self.cell(node) as usize);
            prefetch(totals, (node as usize) << (2 * u32::from(self.minds_turns)));
        }
        let steps = self.chosen[..count].iter().map(move |&chosen| {
            let (item, way) = (&items[usize::from(chosen / 32)], chosen % 32);
            let (node, from) = (board.reached(items, chosen), first + u32::from(chosen / 32));
            (Item { node, from, way, ..*item }, cells(item.node, node))
        });
        self.prices.charge(steps, moves);
        let (steps, origin) =
            (&mut moves[before..], |step: &Item| &items[(step.from - first) as usize]);
        for step in steps.iter_mut().filter(|_| self.most_breaks > 0) {
            let breaks_wall = !board.open.get(cells(origin(step).node, step.node)[1] as u32);
            let through_wall =
                scale.add(origin(step).key, self.prices.walls[usize::from(step.way % 32)]);
            step.key = select_unpredictable(breaks_wall, through_wall, step.key);
            step.broken += u32::from(breaks_wall & self.counts_breaks);
        }
        // The first four ways are those that have a heading.
        for step in steps.iter_mut().filter(|step| self.minds_turns && step.way < 4) {
            let heading = board.steps[usize::from(step.way)].direction.map_or(0, |way| way as u16);
            step.key = scale.add(
                step.key,
                self.prices.turns[usize::from(step.heading % 4)][usize::from(heading % 4)],
            );
            step.heading = heading;
        }
        if let Some(guide) = &self.guide {
            let mut rests = [0; BATCH];
            for (rest, item) in rests.iter_mut().zip(items) {
                *rest = guide.at(board.spot(self.cell(item.node)));
            }
            for step in steps {
                let rests = [
                    rests[(step.from - first) as usize],
                    guide.at(board.spot(self.cell(step.node))),
                ];
                step.key = scale.guided([origin(step).key, step.key], rests);
            }
        }
    }

    /// Lists the steps worth trying. Gives their number.
    #[inline(always)]
    fn choose(&mut self, items: &[Item], steps_of: impl Fn(&Self, &Item) -> Steps) -> usize {
        let mut count = 0;
        for (place, item) in items.iter().enumerate() {
            let mut steps = steps_of(self, item);
            let end = count + steps.count_ones() as usize;
            // Four are written however many there are, so that the loop seldom has to be guessed.
            loop {
                for chosen in &mut self.chosen[count..count + 4] {
                    *chosen = (32 * place as u32 + steps.trailing_zeros()) as u16;
                    steps &= steps.wrapping_sub(1);
                }
                count = end.min(count + 4);
                if steps == 0 {
                    break;
                }
            }
        }
        count
    }

    /// The steps that break no more walls than are allowed, and fewer than any before them.
    #[inline(always)]
    fn steps_with_breaks(&self, item: &Item, fewest_breaks: &[u32]) -> Steps {
        let (board, cell) = (self.board, self.cell(item.node));
        let mut steps = 0;
        for way in each(board.steps_inside(board.spot(cell))) {
            let offset = board.offsets[way % 32];
            let entered = if self.is_backward { cell } else { cell.wrapping_add(offset) };
            let broken = item.broken + u32::from(!board.open.get(entered));
            let known = fewest_breaks.get(item.node.wrapping_add(offset) as usize);
            steps |=
                Steps::from(!broken > known.map_or(0, |&it| it).max(!self.most_breaks - 1)) << way;
        }
        steps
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

impl Board<'_> {
    /// The node that a chosen step leads to.
    #[inline(always)]
    fn reached(&self, items: &[Item], chosen: u16) -> u32 {
        items[usize::from(chosen / 32)].node.wrapping_add(self.offsets[usize::from(chosen % 32)])
    }
}

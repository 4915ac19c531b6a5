//! The steps from a batch of ordinary items, one stage at a time.

use std::hint::select_unpredictable;

use super::board::{Board, Steps};
use super::nodes::Nodes;
use super::queue::{Item, gather};
use crate::bits::ones;
use crate::simd::prefetch;

/// The most items that take their steps together.
pub(super) const BATCH: usize = 128;

impl Nodes<'_> {
    /// Adds the steps from `items` to `moves`. The first item has the place `first` in the trail.
    /// The tables are the [sieve's](super::sieve::Sieve::tables), or empty.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        items: &[Item],
        first: u32,
        moves: &mut Vec<Item>,
        (totals, fewest_breaks): (&[u64], &[u32]),
    ) {
        let count = self.choose(items, fewest_breaks);
        let (board, chosen, cells) = (self.board, &self.chosen[..count], self.cells_of_steps());
        if self.prices.has_table() || !totals.is_empty() {
            // The waits for their costs and totals can then pass together.
            for node in chosen.iter().map(|&chosen| board.reached(items, chosen)) {
                self.prices.prefetch(self.cell(node) as usize);
                prefetch(totals, (node as usize) << (2 * u32::from(self.minds_turns)));
            }
        }
        let steps = chosen.iter().map(move |&chosen| {
            let (item, way) = (&items[usize::from(chosen / 32)], chosen % 32);
            let (node, from) = (board.reached(items, chosen), first + u32::from(chosen / 32));
            (Item { node, from, way, ..*item }, cells(item.node, node))
        });
        let before = moves.len();
        self.prices.charge(steps, moves);
        self.adjust_keys(items, first, &mut moves[before..]);
    }

    /// Lists the steps worth trying, and gives their number.
    #[inline(always)]
    fn choose(&mut self, items: &[Item], fewest_breaks: &[u32]) -> usize {
        let (board, mut count) = (self.board, 0);
        for (place, item) in items.iter().enumerate() {
            let mut steps = match self.counts_breaks {
                true => self.steps_with_breaks(item, fewest_breaks),
                false => board.steps_from(board.spot(self.cell(item.node)), item.node, &self.free),
            };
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
        if self.is_first_way_best && !self.counts_breaks && count > 2 * items.len() {
            // Neighbouring items share neighbours, and only the first step into each is worth pricing.
            let chosen = &mut self.chosen[..count];
            count = gather(chosen, |&chosen| self.free.take(board.reached(items, chosen)));
            chosen[..count].iter().for_each(|&chosen| self.free.set(board.reached(items, chosen)));
        }
        count
    }

    /// The steps that break no more walls than are allowed, and fewer than any before them.
    #[inline(always)]
    fn steps_with_breaks(&self, item: &Item, fewest_breaks: &[u32]) -> Steps {
        let (board, cell) = (self.board, self.cell(item.node));
        let mut steps = 0;
        for way in ones(board.steps_inside(board.spot(cell))) {
            let offset = board.offsets[way % 32];
            let entered = if self.is_backward { cell } else { cell.wrapping_add(offset) };
            let broken = item.broken + u32::from(!board.open.get(entered));
            let known = fewest_breaks.get(item.node.wrapping_add(offset) as usize);
            steps |=
                Steps::from(!broken > known.map_or(0, |&it| it).max(!self.most_breaks - 1)) << way;
        }
        steps
    }

    /// Puts broken walls, turns and the estimate into the keys of steps that have been charged.
    #[inline(always)]
    fn adjust_keys(&self, items: &[Item], first: u32, steps: &mut [Item]) {
        let (board, scale, cells) = (self.board, self.prices.scale, self.cells_of_steps());
        let origin = |step: &Item| &items[(step.from - first) as usize];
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

    /// Tells, from a step's two nodes, the cells that a route leaves and enters by it.
    #[inline(always)]
    fn cells_of_steps(&self) -> impl Fn(u32, u32) -> [usize; 2] + use<> {
        let (layer_size, is_backward) = (self.layer_size, self.is_backward);
        move |from, to| {
            let cell = if from < layer_size { from } else { from % layer_size };
            let cells = [cell as usize, cell.wrapping_add(to.wrapping_sub(from)) as usize];
            if is_backward { [cells[1], cells[0]] } else { cells }
        }
    }
}

impl Board<'_> {
    /// The node that a chosen step leads to.
    #[inline(always)]
    fn reached(&self, items: &[Item], chosen: u16) -> u32 {
        items[usize::from(chosen / 32)].node.wrapping_add(self.offsets[usize::from(chosen % 32)])
    }
}

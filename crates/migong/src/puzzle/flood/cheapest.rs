//! The flood where moves differ in cost: Dijkstra's search, with a word for each state.
//!
//! A state's node is `(breaks × places + place) × headings + heading`. Its word holds its cost above
//! its predecessor's node, and is 0 until it is reached: every cost is kept one too high for that.

use std::iter;

use super::board::{ASK, Board, GOAL, QUOTA_SHIFT, WALL};
use super::radix_heap::RadixHeap;
use super::task::{Arrival, Flood, MOST_STATES, OnArrival, WATCH_EVERY, Wanted};
use crate::huge_pages::ask_for_huge_pages;
use crate::puzzle::rules::quarter_turns;
use crate::puzzle::{Moves, Puzzle, State};
use crate::simd::prefetch;
use crate::{Cost, Direction, Error, Space};

pub(super) struct Table {
    words: Vec<u64>,
    node_bits: u32,
    /// There are 2 to this power headings.
    heading_bits: u32,
    places: usize,
    /// Every cost here is a count of the last of this many decimal places.
    decimals: u8,
    turn_cost: u64,
    /// The cost of entering each place, or nothing if that is always 1.
    costs: Vec<u32>,
    heap: RadixHeap,
}

impl Table {
    /// It is `None` if there are too many states, or a cost might not fit in its word.
    pub(super) fn of(puzzle: &Puzzle, board: &Board) -> Option<Self> {
        let (grid, mechanics, places) = (puzzle.grid(), puzzle.mechanics(), board.cells.len());
        let decimals = grid.decimals().max(mechanics.turn_cost.decimals()?);
        let turn_cost = mechanics.turn_cost.to_units(decimals)?;
        let units = |cost: Cost| u32::try_from(cost.to_units(decimals)?).ok();
        let to_break = units(Cost::new(mechanics.break_cost.into(), 0))?;
        let heading_bits = if turn_cost > 0 { 2 } else { 0 };
        let nodes = (places << heading_bits).saturating_mul(board.most_breaks as usize + 1);
        if nodes > MOST_STATES {
            return None;
        }
        let mut costs = Vec::new();
        if grid.has_costs() || to_break != 1 || decimals > 0 {
            costs = vec![0; places];
            for cell in grid.cells() {
                costs[board.place(cell)] = if grid.is_open(cell) {
                    units(grid.entry_cost(cell, false))?
                } else {
                    to_break
                };
            }
        }
        let dearest_cell = costs.iter().copied().max().unwrap_or(1).max(to_break);
        let longest =
            if mechanics.moves == Moves::Slide { grid.rows().max(grid.cols()) } else { 1 };
        let dearest_move =
            (u64::from(dearest_cell) * longest as u64).checked_add(turn_cost.checked_mul(2)?)?;
        let node_bits = nodes.next_power_of_two().ilog2();
        (dearest_move + 1).checked_mul(nodes as u64)?.checked_mul(1 << node_bits)?;
        let (mut words, heap) = (vec![0; nodes], RadixHeap::new(node_bits));
        ask_for_huge_pages(&mut words);
        Some(Self { words, node_bits, heading_bits, places, decimals, turn_cost, costs, heap })
    }

    #[inline]
    fn node(&self, place: usize, broken: usize, heading: usize) -> usize {
        (broken * self.places + place) << self.heading_bits | heading
    }

    /// The place, the count of breaks and the heading.
    #[inline]
    fn parts(&self, node: usize) -> (usize, usize, usize) {
        let (rest, heading) = (node >> self.heading_bits, node & ((1 << self.heading_bits) - 1));
        if rest < self.places {
            (rest, 0, heading)
        } else {
            (rest % self.places, rest / self.places, heading)
        }
    }

    fn state(&self, board: &Board, node: usize) -> State {
        let (place, broken, heading) = self.parts(node);
        let heading = (self.heading_bits > 0).then(|| Direction::STRAIGHT[heading]);
        State { broken: broken as u32, heading, ..State::at(board.cell(place as u32)) }
    }

    /// A word's cost, and its node.
    #[inline]
    fn split(&self, word: u64) -> (u64, usize) {
        (word >> self.node_bits, (word & ((1 << self.node_bits) - 1)) as usize)
    }

    /// Whether `node` has been reached for at most `cost`.
    #[inline]
    fn is_within(&self, node: usize, cost: u64) -> bool {
        (self.words[node] >> self.node_bits).wrapping_sub(1) < cost
    }

    #[inline]
    fn offer(&mut self, node: usize, cost: u64, predecessor: usize) {
        if !self.is_within(node, cost) {
            self.words[node] = cost << self.node_bits | predecessor as u64;
            self.heap.push(cost << self.node_bits | node as u64);
        }
    }

    /// Whether the place has been reached with another heading, so cheaply that turning there is
    /// no worse than `cost`.
    #[inline]
    fn is_outturned(&self, node: usize, cost: u64) -> bool {
        let turn_cost = self.turn_cost;
        let beats =
            |other, turns| self.is_within(node ^ other, cost.saturating_sub(turns * turn_cost));
        turn_cost > 0 && beats(1, 1) | beats(3, 1) | beats(2, 2)
    }

    /// Items of one cost lie all over the maze, so half the time would go in waiting for their words.
    #[inline]
    fn prefetch_around(&self, board: &Board, item: u64) {
        let node = self.split(item).1;
        prefetch(&self.words, node);
        for &(step, _) in &board.steps {
            let gap = (step as i32 as isize) << self.heading_bits;
            prefetch(&self.words, node.wrapping_add_signed(gap));
        }
    }

    /// A start is its own predecessor.
    fn way_to(&self, board: &Board, node: usize) -> Vec<State> {
        let before = |&node: &usize| Some(self.split(self.words[node]).1).filter(|&it| it != node);
        let way_back = iter::successors(Some(node), before).map(|node| self.state(board, node));
        let mut states = Vec::from_iter(way_back);
        states.reverse();
        states
    }
}

impl Flood<'_> {
    pub(super) fn by_cost(
        &self,
        board: &Board,
        mut table: Table,
        on_arrival: OnArrival,
    ) -> Result<(), Error> {
        let Table { turn_cost, decimals, .. } = table;
        let is_limited = self.puzzle.query.max_cost.is_finite();
        for start in self.starts {
            // A free first heading is a start with each heading.
            let is_faced = |&way: &usize| start.heading.is_none_or(|it| it as usize == way);
            for heading in (0..1 << table.heading_bits).filter(is_faced) {
                let node = table.node(board.place(start.cell()), 0, heading);
                table.offer(node, 1, node);
            }
        }
        let mut taken = 0;
        while let Some(item) = table.heap.pop() {
            self.watch.check(taken, WATCH_EVERY)?;
            taken += 1;
            table.heap.upcoming().into_iter().for_each(|soon| table.prefetch_around(board, soon));
            let (cost, node) = table.split(item);
            let (place, broken, heading) = table.parts(node);
            let total = || Cost::new(cost - 1, 0).shifted(decimals);
            if is_limited && !self.puzzle.allows(total()) {
                break;
            } else if table.is_within(node, cost - 1)
                || table.is_outturned(node, cost)
                || (0..broken)
                    .rev()
                    .any(|fewer| table.is_within(table.node(place, fewer, heading), cost))
            {
                continue;
            }
            let flags = board.cells[place];
            if flags & GOAL != 0 || self.wanted == Wanted::Everything {
                let (state, way) = (table.state(board, node), &|| table.way_to(board, node));
                if on_arrival(Arrival { state, cost: total(), way }).is_break() {
                    break;
                } else if flags & GOAL != 0 && table.split(table.words[node]).1 != node {
                    continue;
                }
            }
            if flags & ASK != 0 {
                self.puzzle.moves(&table.state(board, node), |next, more| {
                    if next.broken <= board.most_breaks {
                        let heading = next.heading.map_or(0, |way| way as usize);
                        let next =
                            table.node(board.place(next.cell()), next.broken as usize, heading);
                        let more = more.to_units(table.decimals).expect("costs are exact");
                        table.offer(next, cost + more, node);
                    }
                });
                continue;
            }
            for &(step, direction) in &board.steps {
                let place = (place as u32).wrapping_add(step) as usize;
                let cell = board.cells[place];
                let broken = broken + usize::from(cell & WALL);
                if broken < usize::from(cell >> QUOTA_SHIFT) {
                    let facing = Direction::STRAIGHT[heading];
                    let way = direction.filter(|_| turn_cost > 0).unwrap_or(facing);
                    let to_enter = table.costs.get(place).map_or(1, |&cost| u64::from(cost));
                    let cost = cost + to_enter + turn_cost * quarter_turns(facing, way);
                    let next = table.node(place, broken, way as usize);
                    if !table.is_outturned(next, cost) {
                        table.offer(next, cost, node);
                    }
                }
            }
        }
        Ok(())
    }
}

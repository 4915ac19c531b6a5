//! What the board's steps cost, as totals.

use super::queue::Item;
use super::scale::Scale;
use crate::grid::CostTable;
use crate::puzzle::Puzzle;
use crate::puzzle::rules::quarter_turns;
use crate::{Cost, Direction};

pub(super) struct Prices<'a> {
    pub(super) scale: Scale,
    /// For each way, what it pays for each unit in `table`, and for breaking a wall.
    lengths: [u64; 32],
    pub(super) walls: [u64; 32],
    /// There is none if every cell costs 1.
    table: Option<&'a CostTable>,
    units_in_one: f64,
    pays_the_mean: bool,
    /// From each heading to each.
    pub(super) turns: [[u64; 4]; 4],
}

impl<'a> Prices<'a> {
    pub(super) fn new(puzzle: &'a Puzzle<'a>, scale: Scale) -> Self {
        let (grid, mechanics) = (puzzle.grid(), puzzle.mechanics());
        let each_way = |count: u32, decimals| {
            std::array::from_fn(|way| {
                let length = puzzle.ways.get(way).map_or(1.0, |&way| puzzle.length(way));
                scale.total(match scale {
                    Scale::Real => Cost::real(length * f64::from(count)),
                    _ if length == 1.0 => Cost::new(count.into(), 0).shifted(decimals),
                    _ => Cost::new(0, count.into()).shifted(decimals),
                })
            })
        };
        let turn =
            |from, to| scale.times(scale.total(mechanics.turn_cost), quarter_turns(from, to));
        Self {
            scale,
            lengths: each_way(1, grid.decimals()),
            walls: each_way(mechanics.break_cost, 0),
            table: grid.cost_table().filter(|_| grid.has_costs()),
            units_in_one: grid.units_in_one(),
            pays_the_mean: puzzle.rules.pays_the_mean(grid),
            turns: Direction::STRAIGHT.map(|from| Direction::STRAIGHT.map(|to| turn(from, to))),
        }
    }

    /// Adds `steps` to `moves`, each with its price over open ground added to its key. With each
    /// come the cells that it leaves and enters.
    #[inline(always)]
    pub(super) fn charge(
        &self,
        steps: impl Iterator<Item = (Item, [usize; 2])>,
        moves: &mut Vec<Item>,
    ) {
        let (one, exact) = (self.units_in_one, Scale::Exact { decimals: 0, has_roots: false });
        let whole = |key, length, units: u32| exact.add(key, exact.times(length, units.into()));
        match (self.table, self.scale) {
            (None, scale) => self.each(steps, moves, |key, length, _| scale.add(key, length)),
            (Some(CostTable::Reals(it)), _) => self.reals(steps, moves, |cell| it[cell]),
            (Some(CostTable::Bytes(it)), Scale::Real) => {
                self.reals(steps, moves, |cell| f64::from(it[cell]) / one)
            }
            (Some(CostTable::Words(it)), Scale::Real) => {
                self.reals(steps, moves, |cell| f64::from(it[cell]) / one)
            }
            (Some(CostTable::Bytes(it)), _) => {
                self.each(steps, moves, |key, length, [_, to]| whole(key, length, it[to].into()))
            }
            (Some(CostTable::Words(it)), _) => {
                self.each(steps, moves, |key, length, [_, to]| whole(key, length, it[to]))
            }
        }
    }

    pub(super) fn has_table(&self) -> bool {
        self.table.is_some()
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, cell: usize) {
        self.table.into_iter().for_each(|table| table.prefetch(cell));
    }

    #[inline(always)]
    fn reals(
        &self,
        steps: impl Iterator<Item = (Item, [usize; 2])>,
        moves: &mut Vec<Item>,
        cost: impl Fn(usize) -> f64,
    ) {
        self.each(steps, moves, |key, length, [from, to]| {
            let cost = if self.pays_the_mean { cost(from).midpoint(cost(to)) } else { cost(to) };
            (f64::from_bits(key) + f64::from_bits(length) * cost).to_bits()
        });
    }

    #[inline(always)]
    fn each(
        &self,
        steps: impl Iterator<Item = (Item, [usize; 2])>,
        moves: &mut Vec<Item>,
        key: impl Fn(u64, u64, [usize; 2]) -> u64,
    ) {
        moves.extend(steps.map(|(step, cells)| Item {
            key: key(step.key, self.lengths[usize::from(step.way % 32)], cells),
            ..step
        }));
    }
}

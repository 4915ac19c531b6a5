//! Which steps a cell allows, and their prices in a search's lanes.

use super::lane::Lane;
use crate::bits::ones;
use crate::field_query::Flow;
use crate::grid::CostTable;
use crate::{Cost, Diagonals, Direction, Grid, Pos, Rules};

/// A set of directions, with bit `direction as u8` for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ways(pub(super) u8);

/// The ways out of the middle of a 3 x 3 square, by the square's bits in reading order. There is a
/// table for each number of open side cells that a diagonal step may need, from 0 to 3.
static WAYS_BY_SQUARE: [[Ways; 512]; 4] = {
    let mut tables = [[Ways(0); 512]; 4];
    let mut entry = 0;
    while entry < 4 * 512 * 8 {
        let (sides_needed, square, way) = (entry / (512 * 8), entry / 8 % 512, entry % 8);
        let (rows, cols) = Direction::ALL[way].offset();
        let open_sides = bit(square, rows, 0) + bit(square, 0, cols);
        if bit(square, rows, cols) == 1 && (way < 4 || open_sides >= sides_needed) {
            tables[sides_needed][square].0 |= 1 << way;
        }
        entry += 1;
    }
    tables
};

const fn bit(square: usize, rows: isize, cols: isize) -> usize {
    square >> (4 + 3 * rows + cols) & 1
}

impl Ways {
    #[inline(always)]
    pub(crate) fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    #[inline(always)]
    pub(super) fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The direction, if there is just one.
    #[inline(always)]
    pub(super) fn only(self) -> Option<Direction> {
        self.iter().next().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
    }

    #[inline(always)]
    pub(super) fn keep(self, test: impl Fn(Direction) -> bool) -> Self {
        Self(self.iter().fold(0, |kept, way| kept | u8::from(test(way)) << way as u8))
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        ones(self.0).map(|way| Direction::ALL[way])
    }
}

/// The cell whose cost a step pays: the one further from the sources, the nearer, or half of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Payer {
    Far,
    Near,
    Both,
}

/// A grid with its rules, as a search that runs one way sees it.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a, L> {
    pub(super) grid: &'a Grid,
    pub(super) costs: Option<&'a CostTable>,
    pub(super) rules: Rules,
    pub(super) payer: Payer,
    /// What a payer's cost is multiplied by, for a step down, across and diagonally.
    pub(super) lengths: [L; 3],
    ways_by_square: &'static [Ways; 512],
}

impl<'a, L: Lane> Steps<'a, L> {
    #[inline]
    pub(super) fn new(grid: &'a Grid, rules: Rules, flow: Flow) -> Self {
        let costs = grid.cost_table().filter(|_| grid.has_costs());
        let ways_by_square = match rules.diagonals() {
            Diagonals::Any => &WAYS_BY_SQUARE[0],
            Diagonals::Corner => &WAYS_BY_SQUARE[1],
            Diagonals::Clear => &WAYS_BY_SQUARE[2],
            Diagonals::None => &WAYS_BY_SQUARE[3],
        };
        let (payer, share) = match flow {
            _ if L::IS_REAL && rules.pays_the_mean(grid) => (Payer::Both, 0.5),
            Flow::ToSources if costs.is_some() => (Payer::Near, 1.0),
            _ => (Payer::Far, 1.0),
        };
        let [straight, diagonal] = square_lengths(rules);
        let lengths = match L::IS_REAL {
            true => AXES.map(|way| L::from_f64(rules.length(way) * share)),
            false => [straight, straight, diagonal],
        };
        Self { grid, costs, rules, payer, lengths, ways_by_square }
    }

    /// What [`Rules::step`] allows from an open cell.
    #[inline(always)]
    pub(super) fn ways(&self, cell: Pos) -> Ways {
        let block = self.grid.block_of(cell);
        let ways = self.ways_by_square[self.grid.bits().nine(block.row, block.col)];
        if !self.grid.has_thin_walls() {
            return ways;
        }
        ways.keep(|way| self.grid.is_open(cell.wrapping_step(way)))
    }

    /// The label that `far` gets through its neighbour `near`, which has this `label`.
    #[inline(always)]
    pub(super) fn through(&self, label: L, near: Pos, far: Pos, way: Direction) -> L {
        let length = self.lengths[axis_of(way)];
        let price = |cell: Pos| {
            let index = cell.row * self.grid.cols() + cell.col;
            match self.costs {
                Some(CostTable::Reals(costs)) if L::IS_REAL => real_price(length, costs[index]),
                Some(CostTable::Bytes(costs)) => length.price(costs[index].into()),
                Some(CostTable::Words(costs)) => length.price(costs[index]),
                _ => length,
            }
        };
        match self.payer {
            // The sweeps add in this order too, so that they round alike.
            Payer::Both if L::IS_REAL => label + price(near) + price(far),
            payer => label + price(if payer == Payer::Near { near } else { far }),
        }
    }

    /// What each cell of a row pays for a step of this `length`.
    #[inline(always)]
    pub(super) fn price_row(&self, row: usize, length: L, prices: &mut [L]) {
        #[inline(always)]
        fn fill<L, T: Copy>(prices: &mut [L], costs: &[T], price: impl Fn(T) -> L) {
            for (slot, &cost) in prices.iter_mut().zip(costs) {
                *slot = price(cost);
            }
        }
        let first = row * self.grid.cols();
        match self.costs {
            Some(CostTable::Reals(costs)) => {
                fill(prices, &costs[first..], |it| real_price(length, it))
            }
            Some(CostTable::Bytes(costs)) => {
                fill(prices, &costs[first..], |it| length.price(it.into()))
            }
            Some(CostTable::Words(costs)) => fill(prices, &costs[first..], |it| length.price(it)),
            None => prices.fill(length),
        }
    }

    /// The least distance that a limit on the cost rules out, or that the lanes can't hold.
    pub(super) fn limit(&self, max_cost: f64) -> L {
        let most = Cost::forgiving(max_cost);
        let last = L::from_f64(most * self.unit());
        // The lanes' √2 is a little short, so that one label may stand for more than it seems to.
        let is_over = self.rules.has_roots() && last.roots_to_f64(self.grid.units_in_one()) > most;
        let limit = if is_over { last } else { last.above_ties() };
        if limit < L::FAR - L::SOURCE { limit } else { L::FAR - L::SOURCE }
    }

    /// No straight step costs less than this many times the first of the [`square_lengths`].
    pub(super) fn least_cost(&self) -> f64 {
        let (least, [down, across]) = (self.grid.least_cost(), self.rules.spacing());
        let is_counted = !matches!(self.costs, Some(CostTable::Reals(_)));
        down.min(across)
            * if is_counted { (least * self.grid.units_in_one()).round() } else { least }
    }

    /// This `share` of the price of the cheapest step.
    pub(super) fn least_step(&self, share: f64) -> L {
        L::from_f64(square_lengths::<L>(self.rules)[0].to_f64() * self.least_cost() * share)
    }

    /// What a distance in exact lanes stands for.
    pub(super) fn cost_of(&self, distance: L) -> Cost {
        distance.to_cost(self.rules.has_roots()).shifted(self.grid.decimals())
    }

    /// How much a label grows for a cost of 1.
    pub(super) fn unit(&self) -> f64 {
        square_lengths::<L>(self.rules)[0].to_f64() * self.grid.units_in_one()
    }
}

/// A direction for each of the [lengths](Steps::lengths).
const AXES: [Direction; 3] = [Direction::Down, Direction::Right, Direction::DownRight];

#[inline(always)]
pub(super) fn axis_of(way: Direction) -> usize {
    if way.is_diagonal() { 2 } else { way as usize % 2 }
}

/// The lengths of a straight and a diagonal step, where the spacing is 1.
#[inline]
pub(super) fn square_lengths<L: Lane>(rules: Rules) -> [L; 2] {
    if rules.has_roots() { L::ROOT_TWO } else { [L::from_f64(1.0); 2] }
}

#[inline(always)]
pub(super) fn real_price<L: Lane>(length: L, cost: f64) -> L {
    L::from_f64(length.to_f64() * cost)
}

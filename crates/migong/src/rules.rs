//! Which steps are allowed, what they cost, and the order in which they are tried.

use std::f64::consts::SQRT_2;
use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;

use crate::cost::ROUNDING;
use crate::error::SPACINGS;
use crate::{Cost, Direction, Error, Grid, Pos};

/// The order in which a search tries the four straight neighbours. The default is `DRUL`.
///
/// It parses from those letters, from compass letters with north up, or from 下右上左 or 南东北西.
///
/// ```
/// use migong::{Direction, Order};
///
/// let order: Order = "DURL".parse()?;
/// assert_eq!(order.directions()[1], Direction::Up);
/// assert_eq!("SNEW".parse(), Ok(order));
/// assert_eq!("下上右左".parse(), Ok(order));
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// The four directions, first to last.
    pub const fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const NAMES: [&str; 4] = ["DS下南", "RE右东東", "UN上北", "LW左西"];
        let direction = |symbol: char| {
            let place = NAMES.iter().position(|names| names.contains(symbol.to_ascii_uppercase()));
            place.map(|place| Direction::STRAIGHT[place])
        };
        let symbols = text.chars().filter(|&symbol| !" ,，、".contains(symbol));
        let named: Option<Vec<_>> = symbols.map(direction).collect();
        named
            .and_then(|named| <[Direction; 4]>::try_from(named).ok())
            .filter(|named| Direction::STRAIGHT.iter().all(|way| named.contains(way)))
            .map(Self)
            .ok_or_else(|| Error::BadOrder(text.to_owned()))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().filter_map(|way| way.letter()).try_for_each(|letter| f.write_char(letter))
    }
}

/// When a diagonal step is allowed. Its side cells are the two that it passes between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// Never.
    #[default]
    None,
    /// When both side cells are open.
    Clear,
    /// When at least one side cell is open.
    Corner,
    /// Even between two walls.
    Any,
}

impl Diagonals {
    /// Whether a diagonal step may pass, given whether each side cell is open: for one step, or
    /// with a bit for each of many.
    #[inline(always)]
    pub(crate) fn may_pass<T>(self, side: T, other_side: T) -> T
    where
        T: Default + Not<Output = T> + BitAnd<Output = T> + BitOr<Output = T>,
    {
        match self {
            Self::None => T::default(),
            Self::Clear => side & other_side,
            Self::Corner => side | other_side,
            Self::Any => !T::default(),
        }
    }

    /// Whether the side cells have a say.
    #[inline(always)]
    pub(crate) fn minds_corners(self) -> bool {
        matches!(self, Self::Clear | Self::Corner)
    }
}

/// The length of a diagonal step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagonalCost {
    /// √2, as a ruler would measure it.
    #[default]
    Sqrt2,
    /// 1, as a chess king moves.
    One,
}

/// The cost that a step pays for each unit of its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepCost {
    /// That of the cell which it enters.
    #[default]
    Enter,
    /// The mean of its two cells' costs, as in the cost distance of GIS tools.
    Mean,
}

/// How a path may move. The default is the textbook's: down, right, up, left, and no diagonals.
///
/// A step costs its length times the [cost](Grid::cost) of the cell that it enters.
///
/// ```
/// use migong::{Cost, Diagonals, Grid, Pos, Query, Rules, Solver};
///
/// let grid = Grid::new(3, 4)?;
/// let rules = Rules::new().with_diagonals(Diagonals::Clear);
/// let query = Query::new(Pos::new(0, 0), Pos::new(2, 3)).rules(rules);
/// let path = Solver::new().solve(&grid, &query)?.into_path().expect("the grid is open");
/// assert_eq!(path.cost(), Cost::new(1, 2));
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    order: Order,
    diagonals: Diagonals,
    diagonal_cost: DiagonalCost,
    step_cost: StepCost,
    /// The bits of the two lengths, unless both are 1.
    spacing: Option<[u64; 2]>,
}

impl Rules {
    /// The textbook's rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries the straight neighbours in this order. Diagonal ones come after them.
    #[must_use]
    pub const fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Allows these diagonal steps.
    #[must_use]
    pub const fn with_diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, ..self }
    }

    /// Gives diagonal steps this length.
    #[must_use]
    pub const fn with_diagonal_cost(self, diagonal_cost: DiagonalCost) -> Self {
        Self { diagonal_cost, ..self }
    }

    /// Makes each step pay this cost. With [`StepCost::Mean`], totals are added as floats.
    #[must_use]
    pub const fn with_step_cost(self, step_cost: StepCost) -> Self {
        Self { step_cost, ..self }
    }

    /// Gives a step down and a step across these lengths, each from 10⁻⁹ to 10⁵. Totals are then
    /// added as floats. A diagonal step is as long as a ruler says, or with [`DiagonalCost::One`]
    /// as the longer of the two.
    ///
    /// ```
    /// use migong::{Diagonals, DistanceField, Grid, Pos, Rules, StepCost};
    ///
    /// let raster = Grid::from_costs(2, 2, &[1u8, 9, 9, 3])?;
    /// let gis = Rules::new().with_diagonals(Diagonals::Any).with_step_cost(StepCost::Mean);
    /// let field = DistanceField::from_starts(&raster, gis.with_spacing(30.0, 40.0), &[Pos::new(0, 0)])?;
    /// assert_eq!(field.distance(Pos::new(1, 1)).unwrap().to_f64(), 50.0 * (1.0 + 3.0) / 2.0);
    /// # Ok::<(), migong::Error>(())
    /// ```
    #[must_use]
    pub const fn with_spacing(self, down: f64, across: f64) -> Self {
        let is_usual = down == 1.0 && across == 1.0;
        let spacing = if is_usual { None } else { Some([down.to_bits(), across.to_bits()]) };
        Self { spacing, ..self }
    }

    /// The cost that a step pays.
    pub const fn step_cost(self) -> StepCost {
        self.step_cost
    }

    /// The lengths of a step down and of a step across.
    #[inline]
    pub fn spacing(self) -> [f64; 2] {
        self.spacing.map_or([1.0; 2], |bits| bits.map(f64::from_bits))
    }

    /// The order of the straight neighbours.
    pub const fn order(self) -> Order {
        self.order
    }

    /// When a diagonal step is allowed.
    pub const fn diagonals(self) -> Diagonals {
        self.diagonals
    }

    /// The length of a diagonal step.
    pub const fn diagonal_cost(self) -> DiagonalCost {
        self.diagonal_cost
    }

    /// Whether every step on `grid` costs 1, which breadth-first search needs.
    pub fn has_equal_costs(self, grid: &Grid) -> bool {
        !grid.has_costs() && !self.has_roots() && !self.is_spaced()
    }

    /// Whether totals on `grid` are added as floats, for its [costs](Grid::has_real_costs) or for
    /// these rules.
    pub fn has_real_costs(self, grid: &Grid) -> bool {
        grid.has_real_costs() || self.is_spaced() || self.pays_the_mean(grid)
    }

    /// The legal steps from `cell`, each with the cell that it enters, in the order in which a
    /// search tries them. There are none from a wall, or from outside the grid.
    ///
    /// ```
    /// use migong::{Direction, Grid, Pos, Rules};
    ///
    /// let grid = Grid::from_rows(&["...", ".#."], |&symbol| symbol == b'#')?;
    /// let steps: Vec<_> = Rules::new().steps(&grid, Pos::new(0, 1)).collect();
    /// assert_eq!(steps, [(Direction::Right, Pos::new(0, 2)), (Direction::Left, Pos::new(0, 0))]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    #[inline]
    pub fn steps(self, grid: &Grid, cell: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        let is_open = grid.is_open(cell);
        let directions = self.directions().filter(move |_| is_open);
        directions.filter_map(move |way| Some((way, self.step(grid, cell, way)?)))
    }

    pub(crate) fn allows_diagonals(self) -> bool {
        self.diagonals != Diagonals::None
    }

    /// Whether some steps are √2 times as long as others, or would be if the cells were square.
    #[inline]
    pub(crate) fn has_roots(self) -> bool {
        self.allows_diagonals() && self.diagonal_cost == DiagonalCost::Sqrt2
    }

    #[inline]
    pub(crate) fn is_spaced(self) -> bool {
        self.spacing.is_some()
    }

    /// Whether a step's cost on `grid` depends on the cell that it leaves.
    #[inline]
    pub(crate) fn pays_the_mean(self, grid: &Grid) -> bool {
        self.step_cost == StepCost::Mean && grid.has_costs()
    }

    /// Refuses rules that have no meaning on `grid`.
    pub(crate) fn check(self, grid: &Grid) -> Result<(), Error> {
        if self.allows_diagonals() && grid.has_thin_walls() {
            return Err(Error::Incompatible("diagonal steps", "walls between cells"));
        }
        let is_sound = self.spacing().iter().all(|length| SPACINGS.contains(length));
        if is_sound { Ok(()) } else { Err(Error::BadSpacing) }
    }

    /// Refuses a question about ties if a step may add nothing to a real total. Paths could then
    /// wander for free.
    pub(crate) fn check_ties(self, grid: &Grid, question: &'static str) -> Result<(), Error> {
        if self.has_real_costs(grid) {
            let costs = grid.cells().map(|cell| grid.real_cost(cell));
            let sum: f64 = costs.filter(|cost| cost.is_finite()).sum();
            let [down, across] = self.spacing();
            if grid.least_cost() * down.min(across) <= 2.0 * ROUNDING * sum * down.max(across) {
                return Err(Error::vanishing_costs(question));
            }
        }
        Ok(())
    }

    /// The directions to try, in order.
    #[inline]
    pub(crate) fn directions(self) -> impl Iterator<Item = Direction> {
        let diagonal = if self.allows_diagonals() { &Direction::ALL[4..] } else { &[] };
        self.order.0.into_iter().chain(diagonal.iter().copied())
    }

    /// Where a step from the open cell `from` leads, if it is allowed.
    #[inline]
    pub(crate) fn step(self, grid: &Grid, from: Pos, direction: Direction) -> Option<Pos> {
        let to = from.wrapping_step(direction);
        let open_sides = || {
            u8::from(grid.is_open(Pos::new(from.row, to.col)))
                + u8::from(grid.is_open(Pos::new(to.row, from.col)))
        };
        let allowed = grid.is_open(to)
            && match self.diagonals {
                _ if grid.has_thin_walls() => grid.has_door(from, direction),
                _ if !direction.is_diagonal() => true,
                Diagonals::None => false,
                Diagonals::Clear => open_sides() == 2,
                Diagonals::Corner => open_sides() >= 1,
                Diagonals::Any => true,
            };
        allowed.then_some(to)
    }

    /// The length of a step.
    #[inline]
    pub(crate) fn length(self, direction: Direction) -> f64 {
        let [down, across] = self.spacing();
        match (direction.offset(), self.diagonal_cost) {
            ((_, 0), _) => down,
            ((0, _), _) => across,
            (_, DiagonalCost::One) => down.max(across),
            _ if down == across => down * SQRT_2,
            _ => down.hypot(across),
        }
    }

    /// The cost of entering the open `cell` in `direction`, from another.
    #[inline]
    pub(crate) fn price(self, grid: &Grid, cell: Pos, direction: Direction) -> Cost {
        if self.step_cost == StepCost::Enter && !self.is_spaced() || !self.has_real_costs(grid) {
            let is_long = direction.is_diagonal() && self.diagonal_cost == DiagonalCost::Sqrt2;
            return grid.entry_cost(cell, is_long);
        }
        let cells = [cell.wrapping_step(direction.opposite()), cell];
        self.real_price(cells.map(|cell| grid.real_cost(cell)), self.length(direction))
    }

    /// What a step of this `length` pays between cells of these costs.
    pub(crate) fn real_price(self, [from, to]: [f64; 2], length: f64) -> Cost {
        Cost::real(length * if self.step_cost == StepCost::Mean { from.midpoint(to) } else { to })
    }

    /// No straight step on `grid` costs less than this, which is exact and has no √2.
    pub(crate) fn least_price(self, grid: &Grid) -> Cost {
        let least = grid.least_cost() * self.spacing()[0].min(self.spacing()[1]);
        match least {
            _ if !self.has_real_costs(grid) && least.is_finite() => least.into(),
            ..1.0 => Cost::new((least * 1e6) as u64, 0).shifted(6),
            _ => Cost::new((least as u32).into(), 0),
        }
    }

    /// The straight steps that are as long as a way across this many rows and columns of square cells.
    #[inline]
    pub(crate) fn open_ground_cost(self, rows: usize, cols: usize) -> Cost {
        let (short, long) = (rows.min(cols) as u64, rows.max(cols) as u64);
        match (self.diagonals, self.diagonal_cost) {
            (Diagonals::None, _) => Cost::new(short + long, 0),
            (_, DiagonalCost::One) => Cost::new(long, 0),
            (_, DiagonalCost::Sqrt2) => Cost::new(long - short, short),
        }
    }
}

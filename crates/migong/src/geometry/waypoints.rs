//! Straight lines in place of steps.
//!
//! To pull a path straight, each waypoint first goes to a far cell of the path that it can see. That
//! leaves the waypoints on the old path, which may swing wide of the walls. So then each in turn is
//! dropped, moved or split in two, whichever saves most, until the line is taut.

use std::fmt;

use super::any_angle::AnyAngle;
use super::line::{Floor, Line, TIE, lines};
use crate::{
    Algorithm, Cost, DiagonalCost, Diagonals, Direction, Error, Grid, Outcome, Path, Pos, Query,
    Rules, Solver,
};

/// A further waypoint must save the cost of this much of a cell.
const WORTH_A_WAYPOINT: f64 = 0.2;

const MOST_ROUNDS: usize = 16;

/// A few cells, with a straight line from each centre to the next.
///
/// [`Waypoints::search`] finds them. [`Waypoints::new`] pulls a path straight, which is quicker but
/// keeps to its route round the walls.
///
/// ```
/// use migong::{Grid, Pos, Waypoints, shortest_path};
///
/// let grid = Grid::new(4, 5)?;
/// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(3, 4))?.expect("the grid is open");
/// let waypoints = Waypoints::new(&grid, &path);
/// assert_eq!(waypoints.points(), [Pos::new(0, 0), Pos::new(3, 4)]);
/// assert_eq!((path.steps(), waypoints.length()), (7, 5.0));
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Waypoints {
    points: Vec<Pos>,
    cost: Cost,
}

impl Waypoints {
    /// Straightens a `path` on `grid` for something as small as a point.
    ///
    /// No line touches a wall, unless it is a step of the path that itself cuts a corner. The lines
    /// together cost no more than the path does when a diagonal step costs √2.
    pub fn new(grid: &Grid, path: &Path) -> Self {
        Floor { grid, rules: Rules::new(), needs_room: false }.pull(path)
    }

    /// Straightens a `path` for a body, on a `grid` from [`with_radius`](crate::with_radius). No
    /// line comes nearer a wall than the centres of that grid's open cells do.
    pub fn for_body(grid: &Grid, path: &Path) -> Self {
        Floor { grid, rules: Rules::new(), needs_room: true }.pull(path)
    }

    /// Short lines between the query's ends that touch no wall, whatever its diagonals are.
    ///
    /// They are the shortest through cells' centres if at most 1024 open cells, or 256 with costs,
    /// are near enough to both ends to lie on a shorter route. They never cost more than a path
    /// with [clear](Diagonals::Clear) diagonals, of which the query's limit and `closest` speak.
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Waypoints};
    /// let grid = Grid::from_rows(&[".....", "..#..", "..#.."], |&symbol| symbol == b'#')?;
    /// let lines = Waypoints::search(&grid, &Query::new(Pos::new(2, 0), Pos::new(2, 4)))?.unwrap();
    /// assert_eq!(lines.to_string(), "(2,0)->(0,1)->(0,3)->(2,4)");
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`], or [`Error::Stopped`].
    pub fn search(grid: &Grid, query: &Query) -> Result<Option<Self>, Error> {
        Self::search_on(grid, query, false)
    }

    /// [`Waypoints::search`], with the room that [`Waypoints::for_body`] leaves.
    ///
    /// # Errors
    ///
    /// As [`Waypoints::search`].
    pub fn search_for_body(grid: &Grid, query: &Query) -> Result<Option<Self>, Error> {
        Self::search_on(grid, query, true)
    }

    fn search_on(grid: &Grid, query: &Query, needs_room: bool) -> Result<Option<Self>, Error> {
        let diagonals = if grid.has_thin_walls() { Diagonals::None } else { Diagonals::Clear };
        let rules = query.rules.with_diagonals(diagonals).with_diagonal_cost(DiagonalCost::Sqrt2);
        let by_steps = query.rules(rules).algorithm(Algorithm::Auto).fewest_turns(false);
        let path = match Solver::new().solve(grid, &by_steps)? {
            Outcome::Found(path) => path,
            Outcome::NoPath => return Ok(None),
            Outcome::Stopped => return Err(Error::Stopped),
        };
        let obstructed = (!query.obstacles.is_empty()).then(|| {
            let mut grid = grid.clone();
            grid.obstruct(query.obstacles, query.starts());
            grid
        });
        let floor = Floor { grid: obstructed.as_ref().unwrap_or(grid), rules, needs_room };
        let (mut best, end) = (floor.pull(&path), [path.goal()]);
        let goals = if query.goals().contains(&end[0]) { query.goals() } else { &end };
        let mut search = AnyAngle::new(floor, query.starts(), goals);
        for stage in [AnyAngle::roughly, AnyAngle::exactly] {
            if let Some(points) = stage(&mut search, best.cost.to_f64(), &query.meter) {
                best = floor.taut(points, f64::INFINITY);
            }
        }
        if query.is_cancelled() { Err(Error::Stopped) } else { Ok(Some(best)) }
    }

    /// The start, each turn, and the goal. A path of no steps has one point.
    pub fn points(&self) -> &[Pos] {
        &self.points
    }

    /// The length of the lines, in cells.
    pub fn length(&self) -> f64 {
        lines(&self.points).fold(0.0, |length, line| length + line.length([1.0; 2]))
    }

    /// The cost of the lines, which where every cell costs 1 is their length.
    ///
    /// A line pays each cell's cost times its own length inside that cell. As a step does, it pays
    /// for the cell where it ends, crossed whole, and not for the one where it begins. With
    /// [`StepCost::Mean`](crate::StepCost::Mean) it pays for half of each.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Every cell that the lines pass through, from the start to the goal.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        self.points[0].trail(lines(&self.points).flat_map(Line::steps).map(|(way, _)| way))
    }
}

/// Prints the points as `(0,0)->(3,4)`.
impl fmt::Display for Waypoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.points[0])?;
        self.points[1..].iter().try_for_each(|point| write!(f, "->{point}"))
    }
}

impl Floor<'_> {
    fn pull(&self, path: &Path) -> Waypoints {
        let cells = Vec::from_iter(path.cells());
        let mut points = vec![cells[0]];
        let mut rest = &cells[..];
        while rest.len() > 1 {
            rest = &rest[self.far_in_sight(rest, points.len() == 1)..];
            points.push(rest[0]);
        }
        self.taut(points, self.cost_of_steps(&cells))
    }

    /// Tightens `points`, whose lines cost no more than `most` but for rounding.
    fn taut(&self, mut points: Vec<Pos>, most: f64) -> Waypoints {
        for _ in 0..MOST_ROUNDS {
            let tauter = self.tighten(&points);
            if std::mem::replace(&mut points, tauter) == points {
                break;
            }
        }
        Waypoints { cost: Cost::real(self.cost(&points).min(most)), points }
    }

    /// How many of the steps through `cells` one line can replace. It doubles its guess and then
    /// halves the gap, so that a long, straight way takes little more than linear time.
    fn far_in_sight(&self, cells: &[Pos], tries_all: bool) -> usize {
        let replaces = |steps: usize| {
            let ends = [cells[0], cells[steps]];
            self.is_clear(&ends)
                && self.cost(&ends) <= self.cost_of_steps(&cells[..=steps]) * (1.0 + TIE)
        };
        let last = cells.len() - 1;
        if tries_all && replaces(last) {
            return last;
        }
        let (mut good, mut bad) = (1, last + 1);
        while good + 1 < bad {
            let guess = if bad > last { last.min(2 * good) } else { good.midpoint(bad) };
            *(if replaces(guess) { &mut good } else { &mut bad }) = guess;
        }
        good
    }

    /// One round over the waypoints between the ends.
    fn tighten(&self, points: &[Pos]) -> Vec<Pos> {
        let mut taut = vec![points[0]];
        for pair in points[1..].windows(2) {
            self.improve([taut[taut.len() - 1], pair[0], pair[1]], &mut taut);
        }
        taut.extend(points[1..].last());
        taut.dedup();
        taut
    }

    /// Adds to `taut` the best that can stand in for the `turn`: nothing, one point or two.
    fn improve(&self, bend @ [before, turn, after]: [Pos; 3], taut: &mut Vec<Pos>) {
        let cost = self.cost(&bend);
        if self.is_clear(&[before, after]) && self.cost(&[before, after]) <= cost * (1.0 + TIE) {
            return;
        }
        let arms = [before, after].map(|to| Line { from: turn, to });
        let fee = WORTH_A_WAYPOINT * cost / (arms[0].length([1.0; 2]) + arms[1].length([1.0; 2]));
        let mut best = (cost * (1.0 - TIE), [turn, turn]);
        let mut consider = |first: Pos, second: Pos| {
            let points = [before, first, second, after];
            if self.grid.is_open(first) && self.grid.is_open(second) {
                let cost = self.cost(&points) + if first == second { 0.0 } else { fee };
                if cost < best.0 && self.is_clear(&points) {
                    best = (cost, [first, second]);
                }
            }
        };
        Direction::ALL
            .map(|way| turn.wrapping_step(way))
            .into_iter()
            .for_each(|cell| consider(cell, cell));
        for steps in
            (0..=arms[0].extent().max(arms[1].extent()).max(1).ilog2()).map(|power| 1 << power)
        {
            let [back, on] = arms.map(|arm| arm.cell_at(steps));
            back.into_iter().chain(on).for_each(|cell| consider(cell, cell));
            back.zip(on).into_iter().for_each(|(back, on)| consider(back, on));
        }
        for point in best.1 {
            if taut.last() != Some(&point) {
                taut.push(point);
            }
        }
    }

    /// The cost of going through neighbouring `cells`, added up as a path's is.
    fn cost_of_steps(&self, cells: &[Pos]) -> f64 {
        let cost = |Line { from, to }| match from.direction_to(to) {
            Some(way) if self.grid.contains(to) => self.rules.price(self.grid, to, way),
            _ => Cost::ZERO,
        };
        lines(cells).map(cost).fold(Cost::ZERO, |total, step| total + step).to_f64()
    }
}

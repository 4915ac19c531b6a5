//! A way through a grid.

use std::fmt;

use crate::{Cost, Direction, Grid, IllegalStep, IllegalStepKind, Pos, Rules};

/// A start and the steps from it, at one byte a step. Its cells include both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    start: Pos,
    goal: Pos,
    moves: Vec<Direction>,
    cost: Cost,
}

impl Path {
    pub(crate) fn new(start: Pos, goal: Pos, moves: Vec<Direction>, cost: Cost) -> Self {
        Self { start, goal, moves, cost }
    }

    /// The path that takes `moves` from `start`.
    ///
    /// # Errors
    ///
    /// The first step that `rules` forbid on `grid`.
    pub fn from_moves(
        grid: &Grid,
        rules: Rules,
        start: Pos,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, IllegalStep> {
        let mut path = Self::standing_at(grid, start)?;
        moves.into_iter().try_for_each(|direction| path.extend(grid, rules, direction))?;
        Ok(path)
    }

    /// The path that goes from `start` through each of `cells` in turn.
    ///
    /// ```
    /// use migong::{Grid, Path, Pos, Rules};
    ///
    /// let grid = Grid::from_rows(&[".#."], |&symbol| symbol == b'#')?;
    /// let answer = [Pos::new(0, 1), Pos::new(0, 2)];
    /// let fault = Path::from_cells(&grid, Rules::new(), Pos::new(0, 0), answer).unwrap_err();
    /// assert_eq!(fault.to_string(), "step 1, from (0,0), enters a wall");
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that `rules` forbid on `grid`, or that does not lead to a neighbour.
    pub fn from_cells(
        grid: &Grid,
        rules: Rules,
        start: Pos,
        cells: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, IllegalStep> {
        let mut path = Self::standing_at(grid, start)?;
        for cell in cells {
            match path.goal.direction_to(cell) {
                Some(direction) => path.extend(grid, rules, direction)?,
                None if cell == path.goal => return Err(path.refusal(IllegalStepKind::StandsStill)),
                None => return Err(path.refusal(IllegalStepKind::Jumps)),
            }
        }
        Ok(path)
    }

    /// Walks the path on `grid`, which may have changed since, and returns what it costs there.
    ///
    /// # Errors
    ///
    /// The first step that `rules` forbid.
    pub fn verify(&self, grid: &Grid, rules: Rules) -> Result<Cost, IllegalStep> {
        Self::from_moves(grid, rules, self.start, self.moves.iter().copied()).map(|path| path.cost)
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The number of steps, which is one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The cost of all the steps. The start cell's own cost is left out.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The direction of each step.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The moves as letters such as `DRRU`, or `None` if one of them is diagonal.
    pub fn letters(&self) -> Option<String> {
        // A chain of comparisons turns into vector instructions, where a table look-up does not.
        let letter = |&step: &Direction| {
            let when = |direction, letter| u8::from(step == direction) * letter;
            when(Direction::Down, b'D')
                | when(Direction::Right, b'R')
                | when(Direction::Up, b'U')
                | when(Direction::Left, b'L')
        };
        let letters: Vec<u8> = self.moves.iter().map(letter).collect();
        if letters.contains(&0) { None } else { String::from_utf8(letters).ok() }
    }

    /// Every cell, from the start to the goal.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        self.start.trail(self.moves.iter().copied())
    }

    /// The number of times that the direction changes.
    pub fn turns(&self) -> usize {
        self.moves.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }

    /// The start, each cell where the path turns, and the goal: the waypoints for a moving unit.
    ///
    /// ```
    /// # use migong::{Grid, Pos, shortest_path};
    /// let path = shortest_path(&Grid::new(9, 9)?, Pos::new(0, 0), Pos::new(8, 8))?.unwrap();
    /// let corners: Vec<Pos> = path.corners().collect();
    /// assert_eq!(corners, [Pos::new(0, 0), Pos::new(8, 0), Pos::new(8, 8)]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn corners(&self) -> impl Iterator<Item = Pos> + Clone {
        let is_corner =
            |steps: usize| steps == 0 || self.moves.get(steps) != self.moves.get(steps - 1);
        self.cells().enumerate().filter_map(move |(steps, cell)| is_corner(steps).then_some(cell))
    }

    /// The same cells from the goal back to the start. It keeps this path's cost.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let moves = self.moves.iter().rev().map(|direction| direction.opposite()).collect();
        Self::new(self.goal, self.start, moves, self.cost)
    }

    fn standing_at(grid: &Grid, start: Pos) -> Result<Self, IllegalStep> {
        if grid.is_open(start) {
            Ok(Self::new(start, start, Vec::new(), Cost::ZERO))
        } else if grid.contains(start) {
            Err(IllegalStep::new(0, start, IllegalStepKind::StartsInWall))
        } else {
            Err(IllegalStep::new(0, start, IllegalStepKind::StartsOutside))
        }
    }

    fn extend(&mut self, grid: &Grid, rules: Rules, way: Direction) -> Result<(), IllegalStep> {
        let next = self.goal.wrapping_step(way);
        if rules.step(grid, self.goal, way).is_none() {
            return Err(self.refusal(match way.is_diagonal() {
                _ if !grid.contains(next) => IllegalStepKind::LeavesGrid,
                _ if !grid.is_open(next) => IllegalStepKind::EntersWall,
                false => IllegalStepKind::CrossesWall,
                true if rules.allows_diagonals() => IllegalStepKind::CutsCorner,
                true => IllegalStepKind::IsDiagonal,
            }));
        }
        self.cost += rules.price(grid, next, way);
        self.moves.push(way);
        self.goal = next;
        Ok(())
    }

    fn refusal(&self, kind: IllegalStepKind) -> IllegalStep {
        IllegalStep::new(self.steps() + 1, self.goal, kind)
    }
}

/// Prints the cells as `(0,0)->(1,0)`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.start)?;
        self.cells().skip(1).try_for_each(|cell| write!(f, "->{cell}"))
    }
}

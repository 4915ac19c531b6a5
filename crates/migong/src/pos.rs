//! Where a cell is, and the ways to leave it.

use std::{fmt, iter};

/// A cell, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The number of rows above the cell.
    pub row: usize,
    /// The number of columns left of the cell.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`, or `None` above row 0 or left of column 0.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (rows, cols) = direction.offset();
        Some(Self::new(self.row.checked_add_signed(rows)?, self.col.checked_add_signed(cols)?))
    }

    /// The direction of the single step that leads to `next`, if there is one.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(next))
    }

    /// The number of straight steps to `other` on a grid with no walls.
    pub const fn manhattan_distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The rows and the columns between it and `other`.
    #[inline(always)]
    pub(crate) const fn gaps(self, other: Self) -> [usize; 2] {
        [self.row.abs_diff(other.row), self.col.abs_diff(other.col)]
    }

    /// The square of the distance to `other` in a straight line.
    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        self.gaps(other).map(|gap| (gap as u64).pow(2)).iter().sum()
    }

    /// This cell, and then each that `moves` lead to in turn.
    #[inline]
    pub(crate) fn trail(
        self,
        moves: impl Iterator<Item = Direction> + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        let entered = moves.scan(self, |cell, way| {
            *cell = cell.wrapping_step(way);
            Some(*cell)
        });
        iter::once(self).chain(entered)
    }

    /// Like `step`, but stepping off the top or the left gives a cell outside every grid.
    #[inline]
    pub(crate) const fn wrapping_step(self, direction: Direction) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

/// From `(row, col)`.
///
/// ```
/// # use migong::Pos;
/// let cell = Pos::from((2, 7));
/// assert_eq!((cell.row, cell.col), cell.into());
/// ```
impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// To `(row, col)`.
impl From<Pos> for (usize, usize) {
    fn from(Pos { row, col }: Pos) -> Self {
        (row, col)
    }
}

/// Prints `(row,col)`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A [`Pos`] inside a grid, in half the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    row: u32,
    col: u32,
}

impl Cell {
    #[inline]
    pub(crate) fn of(Pos { row, col }: Pos) -> Self {
        Self { row: row as u32, col: col as u32 }
    }

    #[inline]
    pub(crate) fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// A rectangle of cells, by its top left and its bottom right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds(pub(crate) Pos, pub(crate) Pos);

impl Bounds {
    /// The least that holds `cells`, of which there is at least one.
    pub(crate) fn around(cells: &[Pos]) -> Self {
        cells.iter().fold(Self(cells[0], cells[0]), |Self(low, high), cell| {
            let low = Pos::new(low.row.min(cell.row), low.col.min(cell.col));
            Self(low, Pos::new(high.row.max(cell.row), high.col.max(cell.col)))
        })
    }

    /// One for each of `cells` or, if they are more than `most`, one around them all.
    pub(crate) fn covering(cells: &[Pos], most: usize) -> impl Iterator<Item = Self> {
        cells.chunks(if cells.len() <= most { 1 } else { cells.len() }).map(Self::around)
    }

    /// Its cell that is nearest another.
    #[inline(always)]
    pub(crate) fn nearest(self, Pos { row, col }: Pos) -> Pos {
        Pos::new(row.max(self.0.row).min(self.1.row), col.max(self.0.col).min(self.1.col))
    }
}

/// One of the eight ways to leave a cell. Down is towards higher rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// To the next row.
    Down,
    /// To the next column.
    Right,
    /// To the previous row.
    Up,
    /// To the previous column.
    Left,
    /// Down and right at once.
    DownRight,
    /// Up and right at once.
    UpRight,
    /// Up and left at once.
    UpLeft,
    /// Down and left at once.
    DownLeft,
}

impl Direction {
    /// Down, right, up, left.
    pub const STRAIGHT: [Self; 4] = [Self::Down, Self::Right, Self::Up, Self::Left];

    /// The straight directions, then the diagonal ones.
    pub const ALL: [Self; 8] = [
        Self::Down,
        Self::Right,
        Self::Up,
        Self::Left,
        Self::DownRight,
        Self::UpRight,
        Self::UpLeft,
        Self::DownLeft,
    ];

    /// The direction that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Whether a step this way changes both the row and the column.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// `D`, `R`, `U` or `L`, or `None` for a diagonal.
    #[inline]
    pub const fn letter(self) -> Option<char> {
        if self.is_diagonal() { None } else { Some(b"DRUL"[self as usize] as char) }
    }

    /// The direction that `D`, `R`, `U` or `L` names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::STRAIGHT.into_iter().find(|way| way.letter() == Some(letter.to_ascii_uppercase()))
    }

    /// What a step adds to the row and to the column.
    #[inline]
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)][self as usize]
    }
}

//! Where a cell is, and the ways to leave it.

use std::fmt;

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

//! Positions as the user writes them.

use std::num::NonZero;

use migong::Pos;
use migong_words::catalogue::{common, ends as say};

use crate::{Error, ErrorKind, Frame, Message};

/// How positions are written. The default is row, column, from 0 at the top left.
///
/// ```
/// use migong::Pos;
/// use migong_formats::Notation;
///
/// let notation = Notation::new().one_based(true).xy(true);
/// assert_eq!(notation.parse("8,1")?, Pos::new(0, 7));
/// assert_eq!(notation.show(Pos::new(0, 7)), "(8,1)");
/// # Ok::<(), migong_formats::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Notation {
    one_based: bool,
    xy: bool,
    frame: Option<Frame>,
    level_rows: Option<NonZero<usize>>,
}

impl Notation {
    /// Row, column, from 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// x, y in metres, in the frame of a ROS map.
    pub fn metres(frame: Frame) -> Self {
        Self { frame: Some(frame), ..Self::default() }
    }

    /// The frame, if positions are in metres.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// Counts from 1.
    pub fn one_based(self, one_based: bool) -> Self {
        Self { one_based, ..self }
    }

    /// Puts the column first.
    pub fn xy(self, xy: bool) -> Self {
        Self { xy, ..self }
    }

    /// Writes level, row, column (or with [`xy`](Self::xy) the reverse), for a grid that stacks
    /// levels of so many `rows`. 0 means no levels.
    pub fn levels(self, rows: usize) -> Self {
        Self { level_rows: NonZero::new(rows), ..self }
    }

    /// The default for a grid whose `rows` are shared among so many `levels`.
    pub(crate) fn of_levels(rows: usize, levels: usize) -> Self {
        Self::new().levels(if levels > 1 { rows / levels } else { 0 })
    }

    /// The rows of one level, if positions have levels.
    pub fn level_rows(&self) -> Option<usize> {
        self.level_rows.map(NonZero::get)
    }

    /// The number of the first row and column: 0 or 1.
    pub fn base(&self) -> usize {
        usize::from(self.one_based)
    }

    /// Whether the column comes first.
    pub fn is_xy(&self) -> bool {
        self.xy
    }

    /// The two whole numbers that stand for `cell`, in the order that they are written.
    #[inline]
    pub fn numbers(&self, cell: Pos) -> [usize; 2] {
        let [row, col] = [cell.row, cell.col].map(|index| index.saturating_add(self.base()));
        if self.xy { [col, row] } else { [row, col] }
    }

    /// The cell that two whole numbers stand for, or `None` for a 0 when counting from 1.
    #[inline]
    pub fn cell(&self, [first, second]: [usize; 2]) -> Option<Pos> {
        let (row, col) = if self.xy { (second, first) } else { (first, second) };
        Some(Pos::new(row.checked_sub(self.base())?, col.checked_sub(self.base())?))
    }

    /// As [`numbers`](Self::numbers), but three of them where there are levels.
    pub fn coordinates(&self, cell: Pos) -> Vec<usize> {
        let Some(rows) = self.level_rows else { return self.numbers(cell).to_vec() };
        let mut numbers = self.numbers(Pos::new(cell.row % rows, cell.col)).to_vec();
        numbers.insert(if self.xy { 2 } else { 0 }, (cell.row / rows).saturating_add(self.base()));
        numbers
    }

    /// The cell that [`coordinates`](Self::coordinates) stand for, if they are as many as are written
    /// and lie within a level.
    pub fn cell_at(&self, coordinates: &[usize]) -> Option<Pos> {
        let Some(rows) = self.level_rows else { return self.cell(coordinates.try_into().ok()?) };
        let [first, row, last] = coordinates.try_into().ok()?;
        let (level, pair) = if self.xy { (last, [first, row]) } else { (first, [row, last]) };
        let cell = self.cell(pair).filter(|cell| cell.row < rows.get())?;
        let above = level.checked_sub(self.base())?.checked_mul(rows.get())?;
        Some(Pos::new(above.checked_add(cell.row)?, cell.col))
    }

    /// `cell` in brackets, as in `(3,4)`.
    pub fn show(&self, cell: Pos) -> String {
        if let Some((x, y)) = self.frame.map(|frame| frame.to_metres(cell)) {
            return format!("({},{})", rounded(x), rounded(y));
        }
        let numbers = Vec::from_iter(self.coordinates(cell).iter().map(usize::to_string));
        format!("({})", numbers.join(","))
    }

    /// Reads `3,4`, `(3, 4)` or `3 4`.
    ///
    /// # Errors
    ///
    /// If the text is not two numbers (three, with levels), or they lie before the first row or
    /// column, or in metres off the map.
    pub fn parse(&self, text: &str) -> Result<Pos, Error> {
        let refuse = |why: Message| Error::new(ErrorKind::BadOption, why);
        if let Some(frame) = self.frame {
            let [x, y] = pair(text)
                .ok_or_else(|| refuse(say::not_a_position(text)).with_fix(say::give_metres()))?;
            return frame
                .to_cell(x, y)
                .ok_or_else(|| refuse(say::position_outside_map(text)).with_fix(extent(frame)));
        }
        let first = self.coordinates(Pos::new(0, 0));
        let numbers = list(text).filter(|numbers| numbers.len() == first.len());
        let numbers =
            numbers.ok_or_else(|| refuse(say::not_a_position(text)).with_fix(self.form(text)))?;
        self.cell_at(&numbers).ok_or_else(|| match self.level_rows {
            Some(rows) if numbers.iter().all(|&number| number >= self.base()) => {
                refuse(say::position_below_level(text, rows.get()))
            }
            _ => refuse(say::position_before_first(text))
                .with_fix(say::first_cell_is(vec!["1"; first.len()].join(","))),
        })
    }

    /// How a position is written, for a user who wrote `text`.
    fn form(&self, text: &str) -> Message {
        let (axes, example) = match (self.level_rows, self.xy) {
            (None, false) => (say::axes_row_column(), "3,4"),
            (None, true) => (say::axes_column_row(), "3,4"),
            (Some(_), false) => (say::axes_level_row_column(), "1,3,4"),
            (Some(_), true) => (say::axes_column_row_level(), "4,3,1"),
        };
        let form = say::give_whole_numbers(axes, self.base(), example);
        match pair::<f64>(text).filter(|_| self.level_rows.is_none()) {
            Some(_) => common::semicolon(form, say::metres_on_ros_map()),
            None => form,
        }
    }
}

/// To the micrometre. Adding 0 turns -0 into 0.
fn rounded(metres: f64) -> f64 {
    (metres * 1e6).round() / 1e6 + 0.0
}

/// Says where a map lies. Ranges would mislead for one that is turned, so that gets its corners.
fn extent(frame: Frame) -> Message {
    let corners = frame.corners().map(|(x, y)| (rounded(x), rounded(y)));
    let [(x0, y0), (next_x, next_y), (x1, y1), _] = corners;
    if next_x != x0 && next_y != y0 {
        let listed = corners.map(|(x, y)| format!("({x},{y})")).join(" ");
        return say::turned_map_corners(listed);
    }
    say::map_extent(x0.min(x1), x0.max(x1), y0.min(y1), y0.max(y1))
}

/// The two numbers in `text`, with or without brackets.
pub(crate) fn pair<T: std::str::FromStr>(text: &str) -> Option<[T; 2]> {
    list(text)?.try_into().ok()
}

/// The first few numbers in `text`: enough to tell that there are too many.
fn list<T: std::str::FromStr>(text: &str) -> Option<Vec<T>> {
    let parts =
        text.split(|symbol: char| symbol.is_whitespace() || ",，()（）[]{}".contains(symbol));
    parts.filter(|part| !part.is_empty()).take(4).map(|part| part.parse().ok()).collect()
}

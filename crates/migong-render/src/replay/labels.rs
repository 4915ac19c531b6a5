//! How a viewer names the maze, its cells and its costs.

use migong::Pos;
use serde::Serialize;

use crate::amount;

/// The title of a maze, and the notation for its positions and costs.
///
/// ```
/// use migong::Pos;
/// use migong_render::Labels;
///
/// let from_one = Labels::new().coordinates(|cell| [cell.row as f64 + 1.0, cell.col as f64 + 1.0]);
/// assert_eq!(from_one.cell(Pos::new(0, 4)), "(1,5)");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[must_use]
pub struct Labels {
    pub(super) title: String,
    origin: [f64; 2],
    per_row: [f64; 2],
    per_col: [f64; 2],
    cost_unit: f64,
    #[serde(skip)]
    pub(super) is_in_metres: bool,
    /// A cell's name, as pieces of text that may each be followed by one of its numbers.
    pattern: Vec<(String, Option<usize>)>,
    pub(super) first_level: usize,
    /// The rows of one level, if there are several.
    #[serde(skip)]
    level_rows: Option<usize>,
}

impl Labels {
    /// No title, and row then column, counted from 0.
    pub fn new() -> Self {
        let (origin, per_row, per_col) = ([0.0, 0.0], [1.0, 0.0], [0.0, 1.0]);
        Self {
            title: String::new(),
            origin,
            per_row,
            per_col,
            cost_unit: 1.0,
            is_in_metres: false,
            pattern: vec![("(".into(), Some(0)), (",".into(), Some(1)), (")".into(), None)],
            first_level: 0,
            level_rows: None,
        }
    }

    /// Heads the page with this text, which is never read as markup.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Names a cell by these two numbers, each of which must change evenly along rows and columns.
    pub fn coordinates(self, of: impl Fn(Pos) -> [f64; 2]) -> Self {
        let origin = of(Pos::new(0, 0));
        let change = |next: [f64; 2]| [next[0] - origin[0], next[1] - origin[1]];
        let (per_row, per_col) = (change(of(Pos::new(1, 0))), change(of(Pos::new(0, 1))));
        Self { origin, per_row, per_col, ..self }
    }

    /// Multiplies costs by this before showing them, as by a map's metres per cell.
    pub fn cost_unit(self, cost_unit: f64) -> Self {
        Self { cost_unit, ..self }
    }

    /// Says that costs, in their [unit](Self::cost_unit), are metres.
    pub fn metres(self, is_in_metres: bool) -> Self {
        Self { is_in_metres, ..self }
    }

    /// Writes a cell as these pieces of text, each of which may be followed by a number: 0 and 1
    /// are its coordinates, and 2 is its level.
    #[doc(hidden)]
    pub fn pattern(self, pieces: impl IntoIterator<Item = (String, Option<usize>)>) -> Self {
        Self { pattern: pieces.into_iter().collect(), ..self }
    }

    /// Takes each `rows` of the grid as a level, and numbers them from `first`.
    #[doc(hidden)]
    pub fn levels(self, rows: usize, first: usize) -> Self {
        Self { level_rows: Some(rows), first_level: first, ..self }
    }

    /// A cell's name, such as `(2,3)`.
    pub fn cell(&self, cell: Pos) -> String {
        let rows = self.level_rows.unwrap_or(usize::MAX);
        let (row, col) = ((cell.row % rows) as f64, cell.col as f64);
        let number = |axis: usize| match self.origin.get(axis) {
            Some(first) => {
                to_thousandths(first + row * self.per_row[axis] + col * self.per_col[axis])
            }
            None => (self.first_level + cell.row / rows) as f64,
        };
        let piece = |(text, axis): &(String, Option<usize>)| match axis {
            Some(axis) => format!("{text}{}", number(*axis)),
            None => text.clone(),
        };
        self.pattern.iter().map(piece).collect()
    }

    /// The labels for cells that each stand for a square of this `side`, named by its first cell.
    #[cfg(feature = "page")]
    pub(super) fn reduced(&self, side: usize) -> Self {
        let [per_row, per_col] =
            [self.per_row, self.per_col].map(|change| change.map(|it| it * side as f64));
        Self { per_row, per_col, ..self.clone() }
    }

    /// A cost in the user's unit, to six significant digits or two decimals, whichever keeps more.
    /// One that is very small or very large has an exponent, as in `2.5e-9`.
    pub fn cost(&self, cost: f64) -> String {
        amount::in_full(cost * self.cost_unit)
    }
}

impl Default for Labels {
    fn default() -> Self {
        Self::new()
    }
}

fn to_thousandths(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e3).round() / 1e3 + 0.0
}

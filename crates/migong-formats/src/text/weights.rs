//! Every piece of evidence that a reading is judged by, and its weight.
//!
//! The weights were fitted on the generated files of `tests/text/dressed.rs`.

/// How strongly something speaks for a reading, or if it is negative, against it.
#[derive(Clone, Copy)]
pub(super) struct Weight(pub(super) f32);

impl Weight {
    pub(super) fn when(self, holds: bool) -> f32 {
        if holds { self.0 } else { 0.0 }
    }

    pub(super) fn times(self, count: usize) -> f32 {
        self.0 * count as f32
    }

    pub(super) fn share(self, part: usize, whole: usize) -> f32 {
        self.times(part) / whole.max(1) as f32
    }
}

/// Whether a line is a row. It is, if its evidence adds up to more than 0. A row with a slip in it
/// must stay a row, so that it is an error and is not skipped.
pub(super) mod line {
    use super::Weight;

    /// Where every line starts from. A line that is left out with more than this gets a note.
    pub const CAPTION: Weight = Weight(-1.0);
    /// The share of its symbols that the other rows hold too.
    pub const OWN_SYMBOLS: Weight = Weight(2.0);
    /// It has a row's number of cells, parted as a row's are.
    pub const FITS: Weight = Weight(1.2);
    /// It begins and ends with the wall.
    pub const WALLED: Weight = Weight(0.8);
    pub const BETWEEN_ROWS: Weight = Weight(1.0);
    /// A row's worth of cells stands at its ends, beside a remark or round a slip.
    pub const HOLDS_A_ROW: Weight = Weight(2.0);
    pub const WORDS: Weight = Weight(-1.0);
    /// It is a few numbers, as a size or the ends are.
    pub const NUMBERS: Weight = Weight(-3.0);
    pub const UNDERLINE: Weight = Weight(-5.0);
}

/// How well a table fits the text that it claims. Each point doubles the worth of that text.
pub(super) mod fit {
    use super::Weight;

    /// A size of two numbers agrees with it.
    pub const SIZED: Weight = Weight(1.0);
    /// One number agrees with it. That may as well be a count of mazes.
    pub const SIZED_BY_ONE: Weight = Weight(0.6);
    /// The size puts the columns first, or the levels last, or stands unlike the first size.
    pub const ODD_SIZE: Weight = Weight(-0.3);
    /// The line of the size is like a row.
    pub const SIZE_IN_A_ROW: Weight = Weight(-1.5);
    /// Its cells fill a size, though its lines are not rows.
    pub const STREAM: Weight = Weight(0.1);
    pub const LIST_OF_WALLS: Weight = Weight(0.5);
    /// Brackets or quotes hold its rows together.
    pub const ENCLOSED: Weight = Weight(1.0);
    /// Its rows stand among statements, with no bracket of their own round them.
    pub const LOOSE: Weight = Weight(0.3);
    pub const IN_COMMENT: Weight = Weight(-1.0);
    /// A row or a column counts upward and is left out.
    pub const LABELS: Weight = Weight(1.0);
    /// The labels are `0 1 2`, which is also a row with a start.
    pub const SHORT_LABELS: Weight = Weight(0.4);
    /// The labels are as good as costs.
    pub const LABELS_AMONG_COSTS: Weight = Weight(-0.5);
    /// Every second column is blank, and is read as floor.
    pub const BLANK_COLUMNS: Weight = Weight(-2.0);
    /// A long run of spaces is read as one gap.
    pub const LONG_GAPS: Weight = Weight(-1.0);

    /// The share of its cells whose symbols are neither known nor common.
    pub const STRANGERS: Weight = Weight(-4.0);
    /// The share of its rows that have another length.
    pub const UNEVEN: Weight = Weight(-2.0);
    /// The share of its rows that are sentences.
    pub const PROSE: Weight = Weight(-2.0);
    /// It has two kinds of wall, or of floor.
    pub const MIXED_GROUND: Weight = Weight(-1.5);
    pub const NO_FLOOR: Weight = Weight(-1.0);
    /// It has one start, and a goal.
    pub const MARKED: Weight = Weight(0.8);
    pub const ONE_ROW: Weight = Weight(-1.0);
    pub const ONE_COLUMN: Weight = Weight(-1.0);

    /// Below this a table is no maze, unless the text holds little else.
    pub const LEAST: f32 = -0.9;
    /// Two readings of the same lines must be this far apart.
    pub const LEAD: f32 = 0.15;
}

/// Which of several tables is the maze. These are added to the fit, and to a point for each
/// doubling of the cells.
pub(super) mod standing {
    use super::Weight;

    /// With more cells a table is no likelier to be the maze.
    pub const ENOUGH_CELLS: usize = 32;
    /// Its cells are all alike, as in `visited`.
    pub const UNIFORM: Weight = Weight(-3.0);
    /// It is small and has negative numbers, as a table of directions does.
    pub const OFFSETS: Weight = Weight(-2.0);
    /// It has only two columns, as a list of positions does.
    pub const NARROW: Weight = Weight(-1.0);
    /// It is two pairs of numbers, as the ends are.
    pub const PAIRS: Weight = Weight(-3.0);
    /// It is in a comment, or follows words such as "for example".
    pub const ASIDE: Weight = Weight(-2.0);
    pub const LEAD: f32 = 1.0;
}

/// What the symbols mean. Whether there is a path is no evidence.
pub(super) mod legend {
    use super::Weight;

    /// The wall is `#` or a block, or the floor is a space.
    pub const PLAINLY_USUAL: Weight = Weight(4.0);
    /// The wall is `X` or a number beside 0, or the floor is 0 or a dot.
    pub const USUAL: Weight = Weight(3.0);
    /// The symbol is also often used the other way round, as `*` and `O` are.
    pub const OFTEN: Weight = Weight(1.5);
    /// The text says that the symbol is the wall.
    pub const STATED: Weight = Weight(7.0);
    /// The user was told what the symbols mean before typing them.
    pub const PROMPTED: Weight = Weight(100.0);
    pub const USUAL_MARK: Weight = Weight(2.0);
    /// The mark is as common as a wall.
    pub const COMMON_MARK: Weight = Weight(-4.0);
    /// The symbol usually marks an end, and here is the other end or a wall.
    pub const OTHER_END: Weight = Weight(-0.5);
    pub const BOTH_MARKED: Weight = Weight(4.5);
    /// A symbol that appears once is one end, and the only opening is the other.
    pub const PAIRS_WITH_OPENING: Weight = Weight(2.5);
    /// It has no such opening.
    pub const LONE_END: Weight = Weight(-0.5);
    /// Each symbol that only an option could give its role.
    pub const UNEXPLAINED: Weight = Weight(-3.0);
    /// The cells are numbers with no 0 among them.
    pub const MAY_BE_COSTS: Weight = Weight(-7.0);

    /// Walls form the border, with few openings.
    pub const FENCE: Weight = Weight(2.0);
    /// The share of the border that is wall, less that of the whole grid.
    pub const RIM: Weight = Weight(4.0);
    /// Each turn or branch of the corridors that fill a fence.
    pub const BEND: Weight = Weight(0.5);
    pub const MOST_BENDS: usize = 16;
    /// Each separate wall that stands in a floor of one piece.
    pub const ISLAND: Weight = Weight(0.5);
    pub const MOST_ISLANDS: usize = 12;
    /// Walls fill nearly all the grid, and lie all round a mark.
    pub const BURIED_MARK: Weight = Weight(-9.0);
    /// The ends can't be told, or are walls, or are only the corners inside a closed fence.
    pub const NO_ENDS: Weight = Weight(-3.0);

    /// Below this a guess is not answered with.
    pub const LEAST: f32 = -1.0;
    pub const LEAD: f32 = 2.0;
    pub const GREAT_LEAD: f32 = 6.0;
    /// A legend that is further behind the best is not offered as a remedy.
    pub const OFFERED: f32 = 4.0;
}

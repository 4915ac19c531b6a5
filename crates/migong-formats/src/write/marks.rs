//! Which ends a written maze has to mark, and whether its format can.

use migong::{Grid, Pos};
use migong_words::catalogue::writing as say;
use migong_words::{Argument, Message, Setting};

use super::OutputFormat;
use crate::pixels::most_marks;
use crate::{EndsRequest, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Start,
    Goal,
}

/// The blocks to mark, in reading order.
#[derive(Default)]
pub(super) struct Marks(Vec<(Pos, End)>);

impl Marks {
    /// The marks that `format` needs, or else a note that it can't hold them.
    ///
    /// `blocks` is `maze` with its thin walls as cells, and without marks.
    pub(super) fn choose(
        maze: &Maze,
        blocks: &Maze,
        (starts, goals): (&[Pos], &[Pos]),
        format: OutputFormat,
    ) -> Result<Self, Message> {
        let grid = maze.grid();
        let block = |&cell: &Pos| grid.block_of(cell);
        let marks = Self::new(starts.iter().map(block), goals.iter().map(block));
        let found_unaided = |bare: &Maze, expected: &Self| {
            let ends = bare.ends(&EndsRequest::new());
            ends.is_ok_and(|ends| Self::of(ends.starts(), ends.goals()).0 == expected.0)
        };
        let is_needless = match (format, grid.has_thin_walls()) {
            _ if marks.0.is_empty() => true,
            (OutputFormat::Drawing, true) => {
                found_unaided(&Maze::from(grid.clone()), &Self::of(starts, goals))
            }
            (OutputFormat::Drawing, false) => {
                starts == [Pos::new(0, 0)] && goals == [Pos::new(grid.rows() - 1, grid.cols() - 1)]
            }
            _ => found_unaided(blocks, &marks),
        };
        let was_marked = !(maze.marked_starts().is_empty() && maze.marked_goals().is_empty());
        let is_for_people = matches!(format, OutputFormat::Characters | OutputFormat::Drawing);
        match (marks.fit(format, maze, blocks.grid()), is_needless) {
            (true, false) => Ok(marks),
            (true, true) if was_marked && is_for_people => Ok(marks),
            (_, true) => Ok(Self::default()),
            (false, false) if format == OutputFormat::Drawing => {
                Err(Self::of(starts, goals).advice(format))
            }
            (false, false) => Err(marks.advice(format)),
        }
    }

    fn new(starts: impl Iterator<Item = Pos>, goals: impl Iterator<Item = Pos>) -> Self {
        let starts = starts.map(|cell| (cell, End::Start));
        let mut marks: Vec<_> = starts.chain(goals.map(|cell| (cell, End::Goal))).collect();
        marks.sort_unstable();
        marks.dedup();
        Self(marks)
    }

    fn of(starts: &[Pos], goals: &[Pos]) -> Self {
        Self::new(starts.iter().copied(), goals.iter().copied())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The marks in one row of blocks, each with its column.
    pub(super) fn in_row(&self, row: usize) -> impl Iterator<Item = (usize, End)> {
        let rest = &self.0[self.0.partition_point(|(cell, _)| cell.row < row)..];
        rest.iter().take_while(move |(cell, _)| cell.row == row).map(|&(cell, end)| (cell.col, end))
    }

    fn cells(&self, wanted: End) -> impl Iterator<Item = Pos> {
        self.0.iter().filter(move |&&(_, end)| end == wanted).map(|&(cell, _)| cell)
    }

    /// Whether these marks would be read back from `format`.
    fn fit(&self, format: OutputFormat, maze: &Maze, blocks: &Grid) -> bool {
        let (starts, goals) = (self.cells(End::Start).count(), self.cells(End::Goal).count());
        let are_goals_rare = || {
            let words = (0..blocks.rows()).flat_map(|row| blocks.row_bits(row));
            let open: usize = words.map(|word| word.count_ones() as usize).sum();
            goals <= 1 || goals < (open - self.0.len()).min(blocks.rows() * blocks.cols() - open)
        };
        let costs_one = |&(cell, _): &(Pos, End)| maze.grid().real_cost(cell) == 1.0;
        let share_a_cell = self.0.windows(2).any(|pair| pair[0].0 == pair[1].0);
        !share_a_cell
            && match format {
                OutputFormat::Png => starts.max(goals) <= most_marks(blocks),
                OutputFormat::Pbm | OutputFormat::MovingAi | OutputFormat::Npy => false,
                _ if starts > 1 => false,
                OutputFormat::Drawing => true,
                OutputFormat::Characters => are_goals_rare(),
                // Among costs a mark is a letter, which stands for a cost of 1.
                OutputFormat::Digits | OutputFormat::Csv if maze.grid().has_costs() => {
                    goals <= 1 && self.0.iter().all(costs_one)
                }
                _ => goals <= 1 && !maze.grid().has_costs(),
            }
    }

    fn advice(&self, format: OutputFormat) -> Message {
        const MOST_LISTED: usize = 4;
        let mut settings: Vec<Argument> = Vec::new();
        for (name, end) in [("from", End::Start), ("to", End::Goal)] {
            let setting =
                |cell: Pos| Setting::to(name, format!("{},{}", cell.row, cell.col)).into();
            settings.extend(self.cells(end).take(MOST_LISTED).map(setting));
            settings.extend(self.cells(end).nth(MOST_LISTED).map(|_| "…".into()));
        }
        say::ends_not_written(format.phrase(), Message::joined(settings, say::side_by_side))
    }
}

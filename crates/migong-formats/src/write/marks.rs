//! Which ends a written maze has to mark, and whether its format can.

use migong::{Grid, Pos};
use migong_words::catalogue::writing as say;
use migong_words::{Argument, Message, Setting};

use super::{OutputFormat, rules};
use crate::ends::End;
use crate::maze::Guessing;
use crate::pixels::most_marks;
use crate::{EndsRequest, Maze, Notation};

/// The blocks to mark, in reading order.
#[derive(Default)]
pub(super) struct Marks(Vec<(Pos, End)>);

impl Marks {
    /// The marks that `format` needs, and a note on any that it can't hold.
    ///
    /// `blocks` is `maze` with its thin walls as cells, and without marks.
    pub(super) fn choose(
        maze: &Maze,
        blocks: &Maze,
        (starts, goals): (&[Pos], &[Pos]),
        taken: &[char],
        format: OutputFormat,
    ) -> (Self, Option<Message>) {
        let grid = maze.grid();
        let block = |&cell: &Pos| grid.block_of(cell);
        let marks = Self::new(starts.iter().map(block), goals.iter().map(block));
        if rules::has_rules(maze) || !taken.is_empty() {
            return marks.among_rules(maze, blocks.grid(), taken, format);
        }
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
        let was_marked = maze.guessing != Guessing::Done
            && !(maze.marked_starts().is_empty() && maze.marked_goals().is_empty());
        let is_for_people = matches!(format, OutputFormat::Characters | OutputFormat::Drawing);
        match (marks.fit(format, maze, blocks.grid()), is_needless) {
            (true, false) => (marks, None),
            (true, true) if was_marked && is_for_people => (marks, None),
            (_, true) => (Self::default(), None),
            (false, false) if format == OutputFormat::Drawing => {
                (Self::default(), Some(Self::of(starts, goals).advice(maze, format)))
            }
            (false, false) => (Self::default(), Some(marks.advice(maze, format))),
        }
    }

    /// Keeps each end whose cells and whose letter no rule has taken.
    fn among_rules(
        self,
        maze: &Maze,
        blocks: &Grid,
        taken: &[char],
        format: OutputFormat,
    ) -> (Self, Option<Message>) {
        let has_room = |end: End| {
            let own = Self(self.cells(end).map(|cell| (cell, end)).collect());
            let letter = end.pick('S', 'G');
            let is_in_the_way = |&(cell, symbol): &(Pos, char)| {
                symbol.eq_ignore_ascii_case(&letter) || own.0.binary_search(&(cell, end)).is_ok()
            };
            let is_taken =
                taken.contains(&letter) || maze.special_cells().iter().any(is_in_the_way);
            let shares_a_cell = end == End::Goal && self.share_a_cell();
            own.fit(format, maze, blocks) && !shares_a_cell && !is_taken
        };
        let fits = End::BOTH.map(has_room);
        let (kept, lost): (_, Vec<_>) = self.0.iter().partition(|&&(_, end)| fits[end as usize]);
        let last = Pos::new(blocks.rows() - 1, blocks.cols() - 1);
        let are_corners = self.0 == [(Pos::new(0, 0), End::Start), (last, End::Goal)];
        let is_needless = lost.is_empty() || are_corners && maze.levels() > 1;
        (Self(kept), (!is_needless).then(|| Self(lost).advice(maze, format)))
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

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    fn share_a_cell(&self) -> bool {
        self.0.windows(2).any(|pair| pair[0].0 == pair[1].0)
    }

    /// The marks in one row of blocks, each with its column.
    pub(super) fn in_row(&self, row: usize) -> impl Iterator<Item = (usize, End)> {
        in_row(&self.0, row)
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
        !self.share_a_cell()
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

    fn advice(&self, maze: &Maze, format: OutputFormat) -> Message {
        const MOST_LISTED: usize = 4;
        let notation = Notation::of_levels(maze.grid().rows(), maze.levels());
        let mut settings: Vec<Argument> = Vec::new();
        for (name, end) in [("from", End::Start), ("to", End::Goal)] {
            let setting =
                |cell| Setting::to(name, notation.show(cell).replace(['(', ')'], "")).into();
            settings.extend(self.cells(end).take(MOST_LISTED).map(setting));
            settings.extend(self.cells(end).nth(MOST_LISTED).map(|_| "…".into()));
        }
        say::ends_not_written(format.phrase(), Message::joined(settings, say::side_by_side))
    }
}

/// The items of `cells`, which are in reading order, that lie in `row`, each with its column.
pub(super) fn in_row<T: Copy>(cells: &[(Pos, T)], row: usize) -> impl Iterator<Item = (usize, T)> {
    let rest = &cells[cells.partition_point(|(cell, _)| cell.row < row)..];
    rest.iter().take_while(move |(cell, _)| cell.row == row).map(|&(cell, item)| (cell.col, item))
}

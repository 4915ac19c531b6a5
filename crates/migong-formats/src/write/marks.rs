//! Which ends a written maze has to mark, and whether its format can.

use itertools::Itertools;
use migong::Pos;
use migong_words::catalogue::writing as say;
use migong_words::{Argument, Message, Setting};

use super::OutputFormat;
use crate::ends::End;
use crate::maze::Guessing;
use crate::pixels::most_marks;
use crate::{EndsRequest, Maze, Notation};

/// A cell, and the end that stands on it. Lists of these are in reading order.
type Mark = (Pos, End);

/// A maze that is about to be written in a format.
pub(super) struct Marker<'a> {
    pub(super) maze: &'a Maze,
    /// The maze with its thin walls as cells, and without marks.
    pub(super) blocks: &'a Maze,
    /// The symbols that rules have taken, though the maze may not hold them.
    pub(super) taken: &'a [char],
    pub(super) format: OutputFormat,
}

impl Marker<'_> {
    /// The blocks that must be marked, and a note on any that the format can't hold.
    pub(super) fn choose(&self, starts: &[Pos], goals: &[Pos]) -> (Vec<Mark>, Option<Message>) {
        let (&Self { maze, format, .. }, grid) = (self, self.maze.grid());
        let ends = marks_of(starts, goals);
        let marks = Vec::from_iter(ends.iter().map(|&(cell, end)| (grid.block_of(cell), end)));
        let corners = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
        if maze.has_rules() || !self.taken.is_empty() {
            return self.among_rules(&marks, corners);
        }
        let found_unaided = |bare: &Maze, expected: &[Mark]| {
            let ends = bare.ends(&EndsRequest::new());
            ends.is_ok_and(|ends| marks_of(ends.starts(), ends.goals()) == expected)
        };
        let is_needless = match (format, grid.has_thin_walls()) {
            _ if marks.is_empty() => true,
            (OutputFormat::Drawing, true) => found_unaided(&Maze::from(grid.clone()), &ends),
            (OutputFormat::Drawing, false) => [starts, goals] == corners.map(|cell| [cell]),
            _ => found_unaided(self.blocks, &marks),
        };
        let was_marked = maze.guessing != Guessing::Done
            && !(maze.marked_starts().is_empty() && maze.marked_goals().is_empty());
        let is_for_people = matches!(format, OutputFormat::Characters | OutputFormat::Drawing);
        if is_needless && !(was_marked && is_for_people) {
            return (Vec::new(), None);
        } else if self.holds(&marks) {
            return (marks, None);
        }
        let lost = if format == OutputFormat::Drawing { ends } else { marks };
        (Vec::new(), (!is_needless).then(|| self.advice(&lost)))
    }

    /// Keeps each end whose cells and whose letter no rule has taken.
    fn among_rules(&self, marks: &[Mark], [first, last]: [Pos; 2]) -> (Vec<Mark>, Option<Message>) {
        let has_room = |end: End| {
            let own = Vec::from_iter(cells_of(marks, end).map(|cell| (cell, end)));
            let letter = end.pick('S', 'G');
            let is_in_the_way = |&(cell, symbol): &(Pos, char)| {
                symbol.eq_ignore_ascii_case(&letter) || own.binary_search(&(cell, end)).is_ok()
            };
            let is_taken =
                self.taken.contains(&letter) || self.maze.special_cells().iter().any(is_in_the_way);
            let shares_a_cell = end == End::Goal && share_a_cell(marks);
            self.holds(&own) && !shares_a_cell && !is_taken
        };
        let fits = End::BOTH.map(has_room);
        let (kept, lost): (_, Vec<_>) = marks.iter().partition(|&&(_, end)| fits[end as usize]);
        let are_corners = marks == [(first, End::Start), (last, End::Goal)];
        let is_needless = lost.is_empty() || are_corners && self.maze.levels() > 1;
        (kept, (!is_needless).then(|| self.advice(&lost)))
    }

    /// Whether these `marks` would be read back.
    fn holds(&self, marks: &[Mark]) -> bool {
        let (grid, blocks) = (self.maze.grid(), self.blocks.grid());
        let [starts, goals] = End::BOTH.map(|end| cells_of(marks, end).count());
        let are_goals_rare = || {
            let words = (0..blocks.rows()).flat_map(|row| blocks.row_bits(row));
            let open: usize = words.map(|word| word.count_ones() as usize).sum();
            goals <= 1 || goals < (open - marks.len()).min(blocks.rows() * blocks.cols() - open)
        };
        match self.format {
            _ if share_a_cell(marks) => false,
            OutputFormat::Png => starts.max(goals) <= most_marks(blocks),
            OutputFormat::Pbm | OutputFormat::MovingAi | OutputFormat::Npy => false,
            _ if starts > 1 => false,
            OutputFormat::Drawing => true,
            OutputFormat::Characters => are_goals_rare(),
            // Among costs a mark is a letter, which stands for a cost of 1.
            OutputFormat::Digits | OutputFormat::Csv if grid.has_costs() => {
                goals <= 1 && marks.iter().all(|&(cell, _)| grid.real_cost(cell) == 1.0)
            }
            _ => goals <= 1 && !grid.has_costs(),
        }
    }

    /// The options that give the ends whose marks are `lost`.
    fn advice(&self, lost: &[Mark]) -> Message {
        const MOST_LISTED: usize = 4;
        let notation = Notation::of_levels(self.maze.grid().rows(), self.maze.levels());
        let mut settings: Vec<Argument> = Vec::new();
        for (name, end) in [("from", End::Start), ("to", End::Goal)] {
            let setting =
                |cell| Setting::to(name, notation.show(cell).replace(['(', ')'], "")).into();
            settings.extend(cells_of(lost, end).take(MOST_LISTED).map(setting));
            settings.extend(cells_of(lost, end).nth(MOST_LISTED).map(|_| "…".into()));
        }
        say::ends_not_written(self.format.phrase(), Message::joined(settings, say::side_by_side))
    }
}

fn marks_of(starts: &[Pos], goals: &[Pos]) -> Vec<Mark> {
    let starts = starts.iter().map(|&cell| (cell, End::Start));
    let goals = goals.iter().map(|&cell| (cell, End::Goal));
    starts.chain(goals).sorted().dedup().collect()
}

fn cells_of(marks: &[Mark], wanted: End) -> impl Iterator<Item = Pos> {
    marks.iter().filter(move |&&(_, end)| end == wanted).map(|&(cell, _)| cell)
}

fn share_a_cell(marks: &[Mark]) -> bool {
    marks.windows(2).any(|pair| pair[0].0 == pair[1].0)
}

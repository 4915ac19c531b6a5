//! Ends that a file gives as numbers. Files disagree on the base and on the order of the axes.

use itertools::Itertools;
use migong::{Grid, Pos};
use migong_words::catalogue::{common, ends as say};

use super::faults::{changes, notations};
use super::openings::openings;
use super::{End, EndRule, Ends, EndsRequest, Numbered};
use crate::{Error, ErrorKind, Maze, Message, Notation, Remedy, Setting};

/// The cell of each end that has numbers.
type Cells = [Option<Pos>; 2];

impl Numbered {
    /// The ends among some `lines` of bare numbers, each with its line number. What is not used stays.
    pub(crate) fn bare(lines: &mut Vec<(usize, Vec<usize>)>, axes: usize) -> Option<Self> {
        // A lone number is a count or a parameter, unless they all are lone and make two positions.
        let are_all_lone = lines.len() == 2 * axes && lines.iter().all(|line| line.1.len() == 1);
        let is_end = |line: &&(usize, Vec<usize>)| are_all_lone || line.1.len() > 1;
        let line = lines.iter().find(is_end)?.0;
        let all = Vec::from_iter(lines.iter().filter(is_end).flat_map(|line| line.1.clone()));
        let are_ends = all.len() == axes || all.len() == 2 * axes;
        lines.retain(|line| !(are_ends && is_end(&line)));
        let mut positions = all.chunks(axes).filter(|_| are_ends).map(<[usize]>::to_vec);
        let positions = [(); 2].map(|()| Vec::from_iter(positions.next()));
        Some(Self { line, positions, ..Self::default() })
    }

    /// The same ends in a language that counts from 0, unless one lies past a grid of this `size`,
    /// which shows that its author counted from 1 after all. One end alone shows too little.
    pub(crate) fn counted_from_zero(self, [rows, cols]: [usize; 2]) -> Self {
        let is_inside = |at: &Vec<usize>| matches!(at[..], [a, b] if a < rows && b < cols || b < rows && a < cols);
        let is_zero_based =
            self.positions.iter().all(|it| !it.is_empty() && it.iter().all(is_inside));
        Self { is_zero_based, ..self }
    }

    /// Whether the numbers say nothing against `ends`, of which the `guessed` ones were not stated.
    pub(super) fn allows(&self, ends: &Ends, guessed: &[End], used: Notation) -> bool {
        let leads_to = |way: Notation, end: End| {
            let is_chosen = |cell| end.pick(&ends.starts, &ends.goals).contains(&cell);
            self.positions[end as usize].iter().all(|at| way.cell_at(at).is_some_and(is_chosen))
        };
        self.is_labelled && self.ways(used).any(|way| guessed.iter().all(|&end| leads_to(way, end)))
    }

    /// The ways of counting that the file leaves open.
    fn ways(&self, used: Notation) -> impl Iterator<Item = Notation> {
        notations(used).filter(|way| {
            !(self.is_row_first && way.is_xy() || self.is_zero_based && way.base() == 1)
        })
    }

    pub(super) fn note_if_unused(&self, ends: &Ends) -> Option<Message> {
        let are_marked = [ends.start_rule, ends.goal_rule] == [EndRule::Marked; 2];
        (are_marked && !self.is_labelled && !self.positions[0].is_empty())
            .then(|| say::numbered_ends_unused(self.line))
    }

    /// The ends, if every way of counting that puts them on open cells gives the same ones.
    pub(super) fn only_fit(
        &self,
        maze: &Maze,
        grid: &Grid,
        request: &EndsRequest,
    ) -> Result<(Cells, Message), Error> {
        let used = request.notation;
        let fits = self.ways(used).filter_map(|way| Some((way, self.cells(way, grid)?)));
        let fits = fits.unique_by(|fit| fit.1).collect_vec();
        // One bare pair may as well be a size, unless it completes a pair with the only opening.
        let is_unmarked =
            [&maze.starts, &maze.goals, &request.starts].iter().all(|it| it.is_empty());
        let has_way_out =
            |start| matches!(openings(grid).as_deref(), Some([only]) if !only.contains(&start));
        if let [(way, cells @ [start, goal])] = fits[..]
            && (self.is_labelled || goal.is_some() || is_unmarked && start.is_some_and(has_way_out))
        {
            return Ok((cells, say::numbered_ends_taken(self.line, axes(way), way.base())));
        }
        // A start on the only `E` shows that to be the entrance, and the way out to be unmarked.
        let is_entrance = |[start, goal]: Cells| goal.is_none() && maze.goals == start.as_slice();
        let rivals = fits.iter().filter_map(|&(way, cells)| rival(used, way, is_entrance(cells)));
        let rivals = Vec::from_iter(rivals);
        let fix = match rivals.is_empty() {
            true => say::give_ends_in_notation(),
            false => say::say_how_ends_count(Message::joined(rivals, common::or_else)),
        };
        Err(Error::new(ErrorKind::Ends, say::numbered_ends_unclear(self.line)).with_fix(fix))
    }

    /// The ends when counted in one `way`, if each has at most one position and that is open.
    fn cells(&self, way: Notation, grid: &Grid) -> Option<Cells> {
        let [start, goal] = self.positions.each_ref().map(|positions| match &positions[..] {
            [] => Some(None),
            [position] => way.cell_at(position).filter(|&cell| grid.is_open(cell)).map(Some),
            _ => None,
        });
        Some([start?, goal?]).filter(|cells| *cells != [None; 2])
    }
}

/// The cells that the file's numbers give for `end`, in the request's notation.
pub(super) fn as_written(maze: &Maze, end: End, request: &EndsRequest) -> Result<Vec<Pos>, Error> {
    let refuse = |why| Error::new(ErrorKind::Ends, why).with_fix(say::give_ends_in_notation());
    let Numbered { line, positions: [starts, goals], is_labelled, .. } =
        maze.numbered.as_deref().ok_or_else(|| refuse(say::no_numbered_ends()))?;
    // One bare position is the end that nothing else gives.
    let has_start = !maze.starts.is_empty() || !request.starts.is_empty();
    let is_goal =
        !is_labelled && goals.is_empty() && has_start && maze.goals.is_empty() && !request.border;
    let positions = if is_goal { end.pick(goals, starts) } else { end.pick(starts, goals) };
    let length = request.notation.coordinates(Pos::new(0, 0)).len();
    if starts.is_empty() && goals.is_empty()
        || positions.iter().any(|numbers| numbers.len() != length)
    {
        return Err(refuse(say::numbered_ends_unpaired(*line)));
    }
    let cells = positions.iter().map(|position| request.notation.cell_at(position));
    cells.collect::<Option<_>>().ok_or_else(|| refuse(say::numbered_end_outside(*line)))
}

/// The options that read the numbers in another `way`, unless one in force would have to go.
fn rival(used: Notation, way: Notation, to_border: bool) -> Option<Message> {
    let mut changes = changes(used, way);
    changes.extend(to_border.then(|| (Setting::to("to", "border"), true)));
    let added = changes.into_iter().map(|(option, is_added)| is_added.then_some(option));
    let remedy: Option<Remedy> =
        [Some(Setting::to("ends", "file"))].into_iter().chain(added).collect();
    Some(say::ends_counted(remedy?, axes(way), way.base()))
}

fn axes(way: Notation) -> Message {
    if way.is_xy() { say::column_then_row() } else { say::row_then_column() }
}

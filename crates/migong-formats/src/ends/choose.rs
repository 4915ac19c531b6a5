//! The rules for the ends, in the order that they are tried.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use migong::{Grid, Pos, Query, Solver};
use migong_words::catalogue::{common, ends as say, saving};

use super::openings::{Opening, openings, outer_cells};
use super::{End, EndRule, Ends, EndsRequest, faults, numbered};
use crate::maze::Guessing;
use crate::{Error, ErrorKind, Maze, Message, Remedy, Setting};

/// Cells for one end, and the rule that chose them.
type Choice = (Vec<Pos>, EndRule);

impl Maze {
    /// Chooses the starts and the goals. Each comes from the first of these that applies:
    ///
    /// 1. the request;
    /// 2. marks in the file;
    /// 3. numbers beside the grid, if they can be read in only one way;
    /// 4. openings in the outer wall;
    /// 5. the top left and bottom right cells, inside the outer wall if there is one. A micromouse
    ///    maze goes from the bottom left to the centre.
    ///
    /// ```
    /// use migong::Pos;
    /// use migong_formats::{EndRule, EndsRequest, ReadOptions, read};
    ///
    /// let maze = read("#.##\n#..#\n##.#\n".as_bytes(), &ReadOptions::new())?;
    /// let ends = maze.ends(&EndsRequest::new().starts([Pos::new(2, 2)]))?;
    /// assert_eq!((ends.goals(), ends.goal_rule()), (&[Pos::new(0, 1)][..], EndRule::Opening));
    /// # Ok::<(), migong_formats::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end is in a wall or outside the grid, or can't be told.
    pub fn ends(&self, request: &EndsRequest) -> Result<Ends, Error> {
        if request.border {
            return self.ends_on_border(request);
        }
        match &self.picture.layout {
            Some(layout) if !request.numbered => layout.ends(self, request),
            _ => self.choose(request, &End::BOTH),
        }
    }

    /// Chooses the starts alone, for a question that has no goal.
    ///
    /// # Errors
    ///
    /// As [`Maze::ends`], but never because of a goal.
    pub fn starts(&self, request: &EndsRequest) -> Result<Ends, Error> {
        match &self.picture.layout {
            Some(layout) if !request.numbered => layout.starts(self, request),
            _ => self.choose(request, &[End::Start]),
        }
    }

    /// Advice for when no path was found: `--wall 0`, if the maze has a path when read that way, and
    /// either its ends stay the same or it now has none.
    ///
    /// Some sources write 0 for a wall. Where the shape does not show it, it is only ever suggested,
    /// as "no path" is often the answer.
    pub fn hint_without_path(&self, request: &EndsRequest) -> Option<Message> {
        let grid = self.inverted_grid().filter(|_| !request.border)?;
        let ends_in = |grid| Chooser { maze: self, grid, request }.ends(&End::BOTH).ok();
        let inverted = ends_in(&grid)?;
        let are_kept = |usual: Ends| {
            usual.start_rule == EndRule::Numbered
                || (&usual.starts, &usual.goals) == (&inverted.starts, &inverted.goals)
        };
        (ends_in(&self.grid).is_none_or(are_kept)
            && joins(&grid, &inverted.starts, &inverted.goals))
        .then(|| say::zero_may_be_wall(Remedy::from(Setting::to("wall", 0))))
    }

    /// Whether there is a path between the maze's own ends, if those can be told.
    pub(crate) fn joins_its_ends(&self) -> Option<bool> {
        let ends = self.ends(&EndsRequest::new()).ok()?;
        Some(joins(&self.grid, &ends.starts, &ends.goals))
    }

    fn inverted_grid(&self) -> Option<Grid> {
        let mut grid = self.may_be_inverted.then(|| self.grid.clone())?;
        for row in 0..grid.rows() {
            grid.set_row_bits(row, self.grid.row_bits(row).map(|word| !word));
        }
        self.starts.iter().chain(&self.goals).for_each(|&mark| grid.set_wall(mark, false));
        Some(grid)
    }

    fn ends_on_border(&self, request: &EndsRequest) -> Result<Ends, Error> {
        let mut ends = self.starts(request)?;
        faults::check_given(&self.grid, request, &[End::Goal])?;
        let goals = [self.border_cells(&ends.starts), request.goals.clone()].concat();
        ends.notes.extend(goals.is_empty().then(say::border_is_shut));
        Ok(Ends { goals, goal_rule: EndRule::Border, ..ends })
    }

    /// The open outer cells of every level, but for the `starts`.
    fn border_cells(&self, starts: &[Pos]) -> Vec<Pos> {
        let (rows, starts) = (self.grid.rows() / self.levels, HashSet::<_>::from_iter(starts));
        let cells = (0..self.levels).flat_map(|level| {
            outer_cells(rows, self.grid.cols())
                .map(move |cell| Pos::new(level * rows + cell.row, cell.col))
        });
        cells.filter(|cell| self.grid.is_open(*cell) && !starts.contains(cell)).collect()
    }

    fn choose(&self, request: &EndsRequest, wanted: &[End]) -> Result<Ends, Error> {
        let mut request = request.clone();
        if self.levels > 1 {
            request.notation = request.notation.levels(self.grid.rows() / self.levels);
        }
        let chooser = Chooser { maze: self, grid: &self.grid, request: &request };
        chooser.ends(wanted).map_err(|error| chooser.with_hints(error))
    }
}

struct Chooser<'a> {
    maze: &'a Maze,
    /// The maze's grid, or its opposite.
    grid: &'a Grid,
    request: &'a EndsRequest,
}

impl Chooser<'_> {
    fn ends(&self, wanted: &[End]) -> Result<Ends, Error> {
        faults::check_given(self.grid, self.request, wanted)?;
        let mut chosen = [self.stated(End::Start)?, self.stated(End::Goal)?];
        let missing = wanted.iter().copied().filter(|&end| chosen[end as usize].is_none());
        let missing = Vec::from_iter(missing);
        let Some(numbered) = self.maze.numbered.as_ref().filter(|_| !self.request.numbered) else {
            return self.complete(chosen, wanted);
        };
        let notation = self.request.notation;
        match self.complete(chosen.clone(), wanted) {
            Ok(mut ends) if missing.is_empty() || numbered.allows(&ends, &missing, notation) => {
                ends.notes.extend(numbered.note_if_unused(&ends));
                return Ok(ends);
            }
            Err(error) if missing.is_empty() => return Err(error),
            _ => {}
        }
        let (cells, note) = numbered.only_fit(self.maze, self.grid, self.request)?;
        for end in missing {
            chosen[end as usize] = cells[end as usize].map(|cell| (vec![cell], EndRule::Numbered));
        }
        let mut ends = self.complete(chosen, wanted)?;
        ends.notes.push(note);
        Ok(ends)
    }

    /// Guesses the ends that are not yet `chosen`, and checks all.
    fn complete(&self, mut chosen: [Option<Choice>; 2], wanted: &[End]) -> Result<Ends, Error> {
        for &end in wanted {
            let choice = match chosen[end as usize].take() {
                Some(stated) => stated,
                None => self.guess(end, chosen[1 - end as usize].as_ref(), wanted)?,
            };
            faults::check_chosen(self.grid, self.request, end, &choice.0, choice.1)?;
            chosen[end as usize] = Some(choice);
        }
        let [(starts, start_rule), (mut goals, goal_rule)] =
            chosen.map(|choice| choice.unwrap_or((Vec::new(), EndRule::Given)));
        if !wanted.contains(&End::Goal) {
            goals.clear();
        }
        Ok(Ends { starts, goals, start_rule, goal_rule, notes: Default::default() })
    }

    /// Adds the other readings under which the ends can be told.
    fn with_hints(&self, error: Error) -> Error {
        let Some(mut fix) = error.fix().cloned() else { return error };
        let has_start = !self.request.starts.is_empty() || !self.maze.starts.is_empty();
        if has_start
            && error.message().kind() == "chosen_end_in_wall"
            && let Ok(ends) = self.ends(&[End::Start])
            && !self.maze.border_cells(&ends.starts).is_empty()
        {
            let to_border = Remedy::from(Setting::to("to", "border"));
            fix = common::semicolon(fix, say::exit_on_border(to_border));
        }
        if let Some(hint) = self.maze.hint_without_path(self.request) {
            fix = say::fix_or_hint(fix, hint);
        }
        error.with_fix(fix)
    }

    /// The end, if the request or the file says where it is.
    fn stated(&self, end: End) -> Result<Option<Choice>, Error> {
        let given = end.pick(&self.request.starts, &self.request.goals);
        if !given.is_empty() {
            return Ok(Some((given.clone(), EndRule::Given)));
        }
        if self.request.micromouse {
            return Ok(Some(self.micromouse(end)));
        }
        let numbered = match self.request.numbered {
            true => numbered::as_written(self.maze, end, self.request)?,
            false => Vec::new(),
        };
        let marked = end.pick(&self.maze.starts, &self.maze.goals).clone();
        let marked = match self.maze.guessing {
            Guessing::Done if end.pick(&self.request.goals, &self.request.starts).is_empty() => {
                (marked, EndRule::Opening)
            }
            Guessing::Done => return Ok(None),
            Guessing::Allowed | Guessing::Never => (marked, EndRule::Marked),
        };
        let choices = [(numbered, EndRule::Numbered), marked];
        Ok(choices.into_iter().find(|(cells, _)| !cells.is_empty()))
    }

    /// The end that the maze's shape suggests.
    fn guess(&self, end: End, other: Option<&Choice>, wanted: &[End]) -> Result<Choice, Error> {
        if self.maze.guessing == Guessing::Never {
            return Err(Error::new(ErrorKind::Ends, saving::document_lacks_end(end.name()))
                .with_fix(say::give_ends_with(end.name(), end.position_option())));
        }
        let inset = match openings(self.grid).filter(|_| self.maze.levels == 1) {
            Some(openings) if !openings.is_empty() => {
                return self.opening(end, &openings, other, wanted);
            }
            Some(_) if self.maze.micromouse => return Ok(self.micromouse(end)),
            Some(_) => self.outer_wall_thickness(),
            None => 0,
        };
        let last = Pos::new(self.grid.rows() - 1 - inset, self.grid.cols() - 1 - inset);
        let rule = if inset == 0 { EndRule::Corner } else { EndRule::InnerCorner };
        Ok((vec![end.pick(Pos::new(inset, inset), last)], rule))
    }

    fn opening(
        &self,
        end: End,
        openings: &[Opening],
        other: Option<&Choice>,
        wanted: &[End],
    ) -> Result<Choice, Error> {
        let cells = match (other, openings) {
            (Some((taken, _)), _) => {
                let taken: HashSet<_> = taken.iter().collect();
                let is_free = |cells: &&Opening| !cells.iter().any(|cell| taken.contains(cell));
                // With thin walls, a corner cell can be inside two openings.
                openings.iter().filter(is_free).flatten().copied().sorted().dedup().collect()
            }
            (None, [first, _]) => first.clone(),
            (None, [only]) if wanted.len() == 1 => only.clone(),
            (None, _) => Vec::new(),
        };
        if cells.is_empty() {
            let missing = if other.is_some() { &[end] } else { wanted };
            return Err(faults::unclear_openings(openings, missing, self.request.notation));
        }
        Ok((cells, EndRule::Opening))
    }

    fn micromouse(&self, end: End) -> Choice {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        if end == End::Start {
            let is_walled = openings(self.grid).is_some_and(|openings| openings.is_empty());
            let inset = if is_walled { self.outer_wall_thickness() } else { 0 };
            return (vec![Pos::new(rows - 1 - inset, inset)], EndRule::Corner);
        }
        let middle = |count: usize| (count - 1) / 2..=count / 2;
        let mut centre = iproduct!(middle(rows), middle(cols)).map(Pos::from).collect_vec();
        if centre.iter().any(|&cell| self.grid.is_open(cell)) {
            centre.retain(|&cell| self.grid.is_open(cell));
        }
        (centre, EndRule::Centre)
    }

    /// How many cells a closed outer wall takes on each side.
    fn outer_wall_thickness(&self) -> usize {
        usize::from(!self.grid.has_thin_walls() && self.grid.rows().min(self.grid.cols()) > 2)
    }
}

fn joins(grid: &Grid, starts: &[Pos], goals: &[Pos]) -> bool {
    let outcome = Solver::new().solve(grid, &Query::between(starts, goals));
    outcome.is_ok_and(|outcome| outcome.into_path().is_some())
}

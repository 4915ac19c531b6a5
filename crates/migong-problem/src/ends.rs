//! Choosing a problem's starts and goals, and saying how they were chosen.

use migong::{Grid, Pos};
use migong_formats::{EndRule, Ends, EndsRequest, ErrorKind};
use migong_words::catalogue::ends::border_is_shut;
use migong_words::catalogue::{common, games, problem as words};
use migong_words::{Message, Remedy, Setting};

use crate::{Error, Problem, Result};

/// The starts and the goals, and the rules that chose them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenEnds {
    pub(crate) starts: Vec<Pos>,
    pub(crate) goals: Vec<Pos>,
    /// The cells that are walls for this query alone.
    pub(crate) obstacles: Vec<Pos>,
    pub(crate) start_rule: EndRule,
    pub(crate) goal_rule: EndRule,
    pub(crate) notes: Vec<Message>,
}

impl ChosenEnds {
    /// These very cells, which a question refuses unless they are open.
    pub fn given(starts: Vec<Pos>, goals: Vec<Pos>) -> Self {
        let (start_rule, goal_rule) = (EndRule::Given, EndRule::Given);
        Self { starts, goals, start_rule, goal_rule, obstacles: Vec::new(), notes: Vec::new() }
    }

    /// The same ends, with walls on these cells of the grid. A start is never one.
    #[must_use]
    pub fn avoiding(self, obstacles: Vec<Pos>) -> Self {
        Self { obstacles, ..self }
    }

    /// The starts.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The goals.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// What the user should know about this choice.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

impl Problem {
    /// The ends that the settings give, or else that the maze shows.
    ///
    /// # Errors
    ///
    /// If they can't be told, or one can't be used.
    pub fn ends(&self) -> Result<ChosenEnds> {
        self.ends_with(&[], &[])
    }

    /// As [`Problem::ends`], with these cells given too.
    ///
    /// # Errors
    ///
    /// As [`Problem::ends`].
    pub fn ends_with(&self, starts: &[Pos], goals: &[Pos]) -> Result<ChosenEnds> {
        let request = self.request()?.starts(starts.iter().copied()).goals(goals.iter().copied());
        self.with_room(&self.maze().ends(&request)?)
    }

    /// As [`Problem::ends`], but with `each` or `no-path` a corner or a numbered end in a wall leaves
    /// no ends and so no path, as a judge would have it.
    ///
    /// # Errors
    ///
    /// As [`Problem::ends`].
    pub fn ends_of_exercise(&self) -> Result<ChosenEnds> {
        let is_exercise = self.settings.first_of(&["each", "no-path"]).is_some();
        self.ends().or_else(|refusal| match refusal.message().kind() {
            "chosen_end_in_wall" if is_exercise => Ok(ChosenEnds {
                notes: vec![refusal.in_full()],
                ..ChosenEnds::given(Vec::new(), Vec::new())
            }),
            _ => Err(refusal),
        })
    }

    /// The starts alone, with these cells given too.
    ///
    /// # Errors
    ///
    /// As [`Problem::ends`].
    pub fn starts_with(&self, starts: &[Pos]) -> Result<ChosenEnds> {
        self.with_room(&self.maze().starts(&self.request()?.starts(starts.iter().copied()))?)
    }

    /// The goals alone if any are given, here or in the settings, and otherwise the starts alone.
    ///
    /// # Errors
    ///
    /// As [`Problem::ends`].
    pub fn ends_of_one_kind(&self, starts: &[Pos], goals: &[Pos]) -> Result<ChosenEnds> {
        if goals.is_empty() && !self.settings.has("to") {
            return self.starts_with(starts);
        }
        // Any open cell will do as the start, so that none has to be worked out. A picture refuses
        // ends that may be parted by a misread wall, so there it is the nearest to the goal.
        let cells = goals.iter().copied().chain(self.grid().cells());
        let mut open = cells.filter(|&cell| self.grid().is_open(cell));
        let is_judged = !self.maze().picture_readings().is_empty();
        let any_start = match self.settings.ends.first_pixels()[1].filter(|_| is_judged) {
            Some(goal) => {
                open.min_by_key(|cell| cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)))
            }
            None => open.next(),
        };
        let mut ends = self.ends_with(any_start.as_slice(), goals)?;
        let (rows, cols) = (self.grid().rows() / self.maze().levels(), self.grid().cols());
        let is_outer = |cell: &Pos| {
            [0, rows - 1].contains(&(cell.row % rows)) || [0, cols - 1].contains(&cell.col)
        };
        let is_to_border = ends.goal_rule == EndRule::Border;
        ends.goals.splice(..0, any_start.filter(|cell| is_to_border && is_outer(cell)));
        match ends.goals.is_empty() {
            true => Err(Error::new(ErrorKind::Ends, border_is_shut())),
            false => Ok(ChosenEnds { starts: Vec::new(), ..ends }),
        }
    }

    /// How the maze may have been misread, for when no path was found.
    pub fn doubts(&self) -> Vec<Message> {
        let maze = self.maze();
        let is_interpreted = maze.frame().is_none() && maze.picture().is_some();
        let inverted = self.request().ok().and_then(|request| maze.hint_without_path(&request));
        let picture = is_interpreted.then(words::picture_may_be_misread);
        picture.into_iter().chain(inverted).collect()
    }

    /// How the file was read, and where the ends came from.
    pub fn provenance(&self, ends: &ChosenEnds) -> Message {
        let [starts, goals] =
            [&ends.starts, &ends.goals].map(|cells| (cells.len(), self.named(cells)));
        let [start_rule, goal_rule] = [ends.start_rule, ends.goal_rule].map(Message::from);
        let (reading, grid) = (self.maze().description().clone(), self.grid());
        let rows = match self.notation().level_rows() {
            Some(rows) => format!("{} x {rows}", grid.rows() / rows),
            None => grid.rows().to_string(),
        };
        let read_as = words::read_as(reading, rows, grid.cols());
        let ends = match (starts.0, goals.0) {
            (0, 0) => return read_as,
            (_, 0) => words::starts_by_rule(starts.0, starts.1, start_rule),
            (0, _) => words::goals_by_rule(goals.0, goals.1, goal_rule),
            _ if ends.start_rule == ends.goal_rule => {
                words::ends_by_one_rule(starts.0, starts.1, goals.0, goals.1, goal_rule)
            }
            _ => common::sentences(
                words::starts_by_rule(starts.0, starts.1, start_rule),
                words::goals_by_rule(goals.0, goals.1, goal_rule),
            ),
        };
        common::sentences(read_as, ends)
    }

    /// Why one of `ends` can't be stood on, if it can't.
    pub fn blocked_end(&self, ends: &ChosenEnds) -> Option<Message> {
        let blocked =
            |grid: &Grid, cells: &[Pos]| cells.iter().copied().find(|&it| !grid.is_open(it));
        let may_stray = self.settings.search.closest;
        let floor = if may_stray { self.maze().grid() } else { self.grid() };
        let start = blocked(floor, &ends.starts).map(|cell| (words::start(), cell));
        let goal = || blocked(floor, &ends.goals).filter(|_| !may_stray);
        let (end, cell) = start.or_else(|| Some((words::goal(), goal()?)))?;
        Some(match self.is_too_tight(cell) {
            true => words::end_too_tight(end, self.cell(cell), self.body_setting()),
            false => words::end_in_a_wall(end, self.cell(cell)),
        })
    }

    /// One cell or a few, or else the first and how many more.
    pub(crate) fn named(&self, cells: &[Pos]) -> Message {
        match cells {
            [first, rest @ ..] if rest.len() > 3 => words::and_more(self.cell(*first), rest.len()),
            _ => common::verbatim(self.joined(cells.iter().copied(), " ")),
        }
    }

    fn request(&self) -> Result<EndsRequest> {
        Ok(self.settings.ends.request(self.notation())?.blocked_goals(self.settings.search.closest))
    }

    fn with_room(&self, ends: &Ends) -> Result<ChosenEnds> {
        let (start_rule, goal_rule) = (ends.start_rule(), ends.goal_rule());
        let starts = self.cells_with_room((words::start(), "from"), ends.starts(), start_rule);
        let starts = starts.map_err(|refusal| match refusal.fix().cloned() {
            Some(fix) if !ends.goals().is_empty() => {
                refusal.with_fix(common::semicolon(fix, leave_the_wall()))
            }
            _ => refusal,
        })?;
        let goals = match self.settings.search.closest {
            true => ends.goals().to_vec(),
            false => self.cells_with_room((words::goal(), "to"), ends.goals(), goal_rule)?,
        };
        let notes = ends.notes().iter().cloned().chain(self.remark_on_doors()).collect();
        Ok(ChosenEnds { starts, goals, start_rule, goal_rule, obstacles: Vec::new(), notes })
    }

    /// A given end must have room. Of a wide opening or a large mark, the cells with room serve.
    /// With `closest`, a start that has none can leave.
    fn cells_with_room(
        &self,
        (end, setting): (Message, &'static str),
        cells: &[Pos],
        rule: EndRule,
    ) -> Result<Vec<Pos>> {
        let grid = self.grid();
        let (clear, tight): (Vec<Pos>, Vec<Pos>) =
            cells.iter().partition(|&&cell| !self.is_too_tight(cell));
        let Some(&refused) = tight.first().filter(|_| clear.is_empty() || rule == EndRule::Given)
        else {
            return Ok(clear);
        };
        if self.settings.search.closest {
            return Ok(cells.to_vec());
        }
        let open = grid.cells().filter(|&cell| grid.is_open(cell));
        let nearest = open.min_by_key(|cell| cell.manhattan_distance(refused));
        let Some(nearest) = nearest else {
            return Err(Error::new(ErrorKind::Ends, words::no_cell_has_room(self.body_setting())));
        };
        let nearest = self.notation().show(nearest);
        let value = nearest.trim_matches(['(', ')']);
        let advice = words::nearest_with_room(&nearest, Setting::to(setting, value));
        Err(self.too_tight(end, refused).with_fix(advice))
    }

    pub(crate) fn too_tight(&self, end: Message, cell: Pos) -> Error {
        Error::new(ErrorKind::Ends, words::end_too_tight(end, self.cell(cell), self.body_setting()))
    }
}

pub(crate) fn leave_the_wall() -> Message {
    games::or_leave_the_wall(Remedy::from(Setting::new("closest")))
}

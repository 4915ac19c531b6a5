//! Gives a picture's ends, or says why they or the route between them can't be trusted.

use migong::{Grid, Pos, Query, Solver};
use migong_words::catalogue::{common, ends, pictures as words};
use migong_words::{Message, Remedy, Setting};

use super::analysis;
use super::judge::Verdict;
use super::parts::PictureEnds;
use super::places::Choice;
use super::plane::squared_distance;
use crate::{EndRule, Ends, EndsRequest, Error, ErrorKind, Maze, Notation};

/// The most candidates that a message lists.
const LISTED: usize = 12;

impl PictureEnds {
    pub(crate) fn ends(&self, maze: &Maze, request: &EndsRequest) -> Result<Ends, Error> {
        let (grid, mut notes) = (maze.grid(), Vec::new());
        let starts = self.given(grid, ends::the_start, &request.starts, request, &mut notes)?;
        let goals = self.given(grid, ends::the_goal, &request.goals, request, &mut notes)?;
        let untold = || self.untold(words::the_ends(), words::give_pixel_ends(), request.notation);
        let (chosen, _) = self.places.choose([starts, goals]).ok_or_else(untold)?;
        let [(starts, start_rule), (goals, goal_rule)] = chosen;
        let ends = Ends { starts, goals, start_rule, goal_rule, notes };
        self.vouch(maze, request, &ends)?;
        Ok(ends)
    }

    pub(crate) fn starts(&self, maze: &Maze, request: &EndsRequest) -> Result<Ends, Error> {
        let (grid, mut notes) = (maze.grid(), Vec::new());
        let given = self.given(grid, ends::the_start, &request.starts, request, &mut notes)?;
        let untold = || self.untold(ends::the_start(), words::give_pixel_start(), request.notation);
        let (starts, rule) = given.or_else(|| self.places.start()).ok_or_else(untold)?;
        Ok(Ends { starts, goals: Vec::new(), start_rule: rule, goal_rule: rule, notes })
    }

    /// Refuses `ends` if the answer that the grid gives for them can't be trusted.
    fn vouch(&self, maze: &Maze, request: &EndsRequest, ends: &Ends) -> Result<(), Error> {
        let (Some(_), Some(picture)) = (&self.verdict, maze.picture()) else { return Ok(()) };
        let given = [request.starts.first().copied(), request.goals.first().copied()];
        let is_judged = given == self.options.ends;
        let has_several = request.starts.len() > 1 || request.goals.len() > 1;
        let query = Query::between(&ends.starts, &ends.goals);
        let route = || Solver::new().solve(maze.grid(), &query).map(|it| it.into_path());
        if (!is_judged || has_several) && route()?.is_some() {
            return Ok(());
        }
        if is_judged {
            let refusal = self.refusal(request);
            return refusal.map_or(Ok(()), |refusal| Err(refusal.with_doubtful_route(route()?)));
        }
        // The picture was judged for other ends, and "no path" must hold however it is read.
        let again =
            analysis::read(&picture.clone().into(), &self.options.ends(given[0], given[1]))?;
        let again = again.picture.layout.filter(|again| again.verdict.is_some());
        let Some(again) = again else { return Ok(()) };
        match (again.refusal(request), &again.readings[0]) {
            (Some(refusal), _) => Err(refusal),
            (None, reading) if reading.steps.is_some() => {
                let cause = words::no_path_in_doubt(words::doubt_other_reading());
                Err(self.error(cause, reading.offer()))
            }
            (None, _) => Ok(()),
        }
    }

    fn refusal(&self, request: &EndsRequest) -> Option<Error> {
        let (verdict, reason) = self.verdict.clone()?;
        let (best, notation) = (&self.readings[0], request.notation);
        let take = words::take_reading(best.remedy());
        let (cause, mut fix) = match (verdict, best.ends.filter(|_| best.steps.is_some())) {
            (Verdict::Sound | Verdict::Noted(_), _) => return None,
            (Verdict::Tied(rival), _) => {
                let offers = common::semicolon(best.offer(), self.readings[rival].offer());
                (words::picture_reads_two_ways(), words::choose_reading(offers))
            }
            (Verdict::Doubted, Some([start, goal])) => {
                (words::route_in_doubt(notation.show(start), notation.show(goal), reason), take)
            }
            (Verdict::Doubted, None) => (words::no_path_in_doubt(reason), take),
        };
        if request.starts.is_empty() || request.goals.is_empty() {
            fix =
                words::or_otherwise(self.with_candidates(words::give_pixel_ends(), notation), fix);
        }
        Some(self.error(cause, common::semicolon(fix, words::see_walls_output())))
    }

    /// The ends that the user gave, if any, each moved to the floor.
    fn given(
        &self,
        grid: &Grid,
        name: fn() -> Message,
        ends: &[Pos],
        request: &EndsRequest,
        notes: &mut Vec<Message>,
    ) -> Result<Option<Choice>, Error> {
        if request.micromouse {
            let fix = words::or_otherwise(words::give_pixel_ends(), words::take_pixels_literally());
            let error = Error::new(ErrorKind::BadOption, words::micromouse_on_picture());
            return Err(error.with_fix(fix));
        }
        let show = |end| request.notation.show(end);
        let mut placed = Vec::new();
        for &end in ends {
            let floor = (self.places.floor_for(grid, end))
                .ok_or_else(|| self.misplaced(grid, name(), end, request.notation))?;
            if floor != end {
                notes.push(words::pixel_end_moved(name(), show(end), self.fault(end), show(floor)));
            }
            placed.push(floor);
        }
        Ok((!placed.is_empty()).then_some((placed, EndRule::Given)))
    }

    fn fault(&self, end: Pos) -> Message {
        if self.places.inside.is_open(end) { words::on_a_wall() } else { words::outside_the_maze() }
    }

    fn misplaced(&self, grid: &Grid, name: Message, end: Pos, notation: Notation) -> Error {
        let shown = notation.show(end);
        if !grid.contains(end) {
            let cause = words::end_outside_picture(name, shown, grid.rows(), grid.cols());
            let error = Error::new(ErrorKind::Ends, cause);
            return match (grid.contains(Pos::new(end.col, end.row)), notation.is_xy()) {
                (true, false) => {
                    error.with_fix(words::pixel_column_first(Remedy::from(Setting::new("xy"))))
                }
                (true, true) => error.with_fix(words::pixel_row_first()),
                (false, _) => error,
            };
        }
        let open = grid.cells().filter(|&at| grid.is_open(at));
        let nearest = open.min_by_key(|&at| squared_distance(at, end));
        let mut fix = words::take_pixels_literally();
        if let Some(at) = nearest {
            fix = common::semicolon(words::nearest_floor_pixel(notation.show(at)), fix);
        }
        Error::new(ErrorKind::Ends, words::end_far_from_corridors(name, shown, self.fault(end)))
            .with_fix(fix)
            .with_candidates(nearest.into_iter().collect())
    }

    fn untold(&self, what: Message, give: Message, notation: Notation) -> Error {
        let openings = match self.places.openings.len() {
            _ if !self.places.is_enclosed => words::has_no_outer_wall(),
            0 => words::has_no_opening(),
            1 => words::has_one_opening(),
            count => words::has_openings(count),
        };
        let marks = match self.places.spots() {
            0 => words::has_no_coloured_mark(),
            1 => words::has_one_coloured_mark(),
            count => words::has_coloured_marks(count),
        };
        let give = self.with_candidates(give, notation);
        let fix = words::or_otherwise(give, words::take_pixels_literally());
        self.error(words::picture_ends_untold(what, openings, marks), fix)
    }

    fn with_candidates(&self, give: Message, notation: Notation) -> Message {
        let mut listed =
            Vec::from_iter(self.candidates.iter().take(LISTED).map(|&at| notation.show(at)));
        listed.extend((self.candidates.len() > LISTED).then(|| "…".into()));
        if listed.is_empty() {
            give
        } else {
            common::semicolon(give, words::candidate_pixels(listed.join(" ")))
        }
    }

    fn error(&self, cause: Message, fix: Message) -> Error {
        Error::new(ErrorKind::Ends, cause).with_fix(fix).with_candidates(self.candidates.clone())
    }
}

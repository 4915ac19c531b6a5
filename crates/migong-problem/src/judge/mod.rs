//! Comparing an answer with the maze.

mod order;
mod routes;
mod ruling;
mod split;
mod words;

use std::cell::OnceCell;
use std::io::Read;
use std::iter;

use migong::{Cost, Direction, IllegalStep, IllegalStepKind, Path, Pos, Puzzle, Solver};
use migong_formats::{Answer, AnswerSheet, Notation};
use migong_words::catalogue::check;
use migong_words::catalogue::problem::conflicting_settings;

pub use ruling::Ruling;
use ruling::Verdict;

use crate::trail::Trail;
use crate::{ChosenEnds, Problem, Result};

/// How far a length that is not whole may be from the exact one, as it may have been rounded.
const TOLERANCE: f64 = 0.005;

/// The share by which two sums of the same real costs may differ, if added in another order.
const ROUNDING: f64 = 1e-12;

/// Stands for written numbers that are no cell at all, such as -1.
const NOWHERE: Pos = Pos::new(usize::MAX, usize::MAX);

/// Checks answers against a problem's true one.
#[derive(Debug)]
pub struct Judge<'a> {
    problem: &'a Problem,
    ends: &'a ChosenEnds,
    /// The maze with its rules, if it has any.
    puzzle: Option<Puzzle<'a>>,
    shortest: Option<Trail<'static>>,
    number_of_paths: OnceCell<Option<f64>>,
}

impl Problem {
    /// Reads somebody's answer, whose positions are written as this problem's are.
    ///
    /// # Errors
    ///
    /// As [`read_answer`](migong_formats::read_answer).
    pub fn read_answer(&self, source: impl Read) -> Result<AnswerSheet, migong_formats::Error> {
        let (frame, options) = (self.maze().frame(), self.settings.read_options());
        migong_formats::read_answer(source, frame, self.notation(), &options)
    }
}

impl<'a> Judge<'a> {
    /// Finds the true answer between `ends`.
    ///
    /// # Errors
    ///
    /// If an end is not open, or `order` is set and steps differ in cost.
    pub fn new(problem: &'a Problem, ends: &'a ChosenEnds) -> Result<Self> {
        let settings = &problem.settings;
        let jumping = settings.first_of(&["levels", "portals", "teleports", "wrap", "moves"]);
        if let Some((corners, rule)) = settings.first_of(&["corners"]).zip(jumping) {
            return Err(conflicting_settings(corners, rule).into());
        }
        let puzzle = (problem.has_rules() && !ends.goals.is_empty()).then(|| problem.puzzle(ends));
        let puzzle = puzzle.transpose()?;
        let shortest = match &puzzle {
            _ if ends.goals.is_empty() => None,
            _ if settings.has("order") => {
                order::first_path(problem, ends, problem.rules().order())?
            }
            Some(puzzle) => puzzle.solve()?.map(Trail::from),
            None => Solver::new()
                .solve(problem.grid(), &problem.query(ends))?
                .into_path()
                .map(Trail::from),
        };
        Ok(Self { problem, ends, puzzle, shortest, number_of_paths: OnceCell::new() })
    }

    /// Whether the maze has a path at all.
    pub fn has_path(&self) -> bool {
        self.shortest.is_some()
    }

    /// Decides each path on `sheet`, or else its one answer.
    ///
    /// # Errors
    ///
    /// If `corners` is set, and the answer is not written as cells; or `order`, and it is no path.
    pub fn check(&self, sheet: &AnswerSheet) -> Result<Vec<Ruling>> {
        let corners = self.problem.settings.printing.corners;
        let rule = |(number, answer): (usize, &Answer)| {
            let mut verdict = self.verdict(answer, corners)?;
            if number == 0 && self.problem.settings.has("order") {
                verdict = self.in_order(verdict)?;
            }
            let verdict = self.with_counts(verdict, answer, sheet.counts());
            let (message, hint) = (self.in_words(&verdict), self.hint(answer, corners, &verdict));
            Ok(Ruling {
                cells: self.cells_of(answer, &verdict),
                verdict,
                message,
                hint,
                file: None,
            })
        };
        self.answers_on(sheet, corners).iter().enumerate().map(rule).collect()
    }

    fn cells_of(&self, answer: &Answer, verdict: &Verdict) -> Vec<Pos> {
        let mut cells = match (answer, verdict) {
            (_, Verdict::Legal { path, .. } | Verdict::OtherPath { path, .. }) => {
                path.cells().collect()
            }
            (Answer::Cells { cells, notation }, _) => {
                locate(cells, notation.unwrap_or(self.problem.notation()))
            }
            (Answer::Moves(moves), _) => {
                let mut moves = moves.iter();
                iter::successors(Some(self.ends.starts[0]), |at| at.step(*moves.next()?)).collect()
            }
            _ => Vec::new(),
        };
        cells
            .truncate(cells.iter().take_while(|&&cell| self.problem.grid().contains(cell)).count());
        cells
    }

    fn verdict(&self, answer: &Answer, corners: bool) -> Result<Verdict> {
        Ok(match answer {
            Answer::Cells { cells, notation } => {
                self.of_cells(&locate(cells, notation.unwrap_or(self.problem.notation())), corners)
            }
            Answer::NoPath => Verdict::Claim { length: None, is_true: self.shortest.is_none() },
            _ if corners => return Err(check::corners_need_cells().into()),
            Answer::Moves(moves) => self.of_moves(moves),
            Answer::Length(length) => {
                Verdict::Claim { length: Some(*length), is_true: self.is_length(*length) }
            }
            Answer::SomePath => Verdict::SomePath { is_true: self.shortest.is_some() },
            _ => return Err(check::cannot_be_checked().into()),
        })
    }

    /// Overturns a right `verdict` on `answer` if one of the `counts` beside it is wrong.
    fn with_counts(&self, verdict: Verdict, answer: &Answer, counts: &[f64]) -> Verdict {
        let Verdict::Legal { path, is_shortest: true, .. } = &verdict else { return verdict };
        let is_right = |count: f64| {
            self.measures(path, count)
                || count == (path.steps() + 1) as f64
                || matches!(answer, Answer::Cells { cells, .. } if count == cells.len() as f64)
                || self.number_of_paths() == Some(count)
        };
        match counts.iter().find(|&&count| !is_right(count)) {
            Some(&count) => Verdict::WrongCount { path: path.clone(), count },
            None => verdict,
        }
    }

    /// What `solve --count` prints below a path.
    fn number_of_paths(&self) -> Option<f64> {
        *self.number_of_paths.get_or_init(|| {
            let plain = self.puzzle.is_none().then(|| self.problem.shortest_paths(self.ends))?;
            plain.ok()?.count().to_string().parse().ok()
        })
    }

    /// Whether `length` is the shortest path's cost or its steps, or with `cell-count` its cells.
    fn is_length(&self, length: f64) -> bool {
        self.shortest.as_ref().is_some_and(|path| self.measures(path, length))
    }

    fn measures(&self, path: &Trail, length: f64) -> bool {
        if self.counts_cells() {
            return (path.steps() + 1) as f64 == length;
        }
        let cost = self.problem.amount(path.cost()).to_f64();
        (cost - length).abs() <= TOLERANCE || path.steps() as f64 == length
    }

    fn counts_cells(&self) -> bool {
        self.problem.settings.has("cell-count")
    }

    fn of_cells(&self, cells: &[Pos], corners: bool) -> Verdict {
        let problem = self.problem;
        let filled = cells.windows(2).flat_map(|pair| Self::leg(pair[0], pair[1], corners));
        if let Some(puzzle) = &self.puzzle {
            // A cell far outside must not be filled up to.
            let inside = iter::once(cells[0]).chain(filled).scan(true, |goes_on, cell| {
                std::mem::replace(goes_on, problem.grid().contains(cell)).then_some(cell)
            });
            return self.of_route_cells(puzzle, &Vec::from_iter(inside));
        }
        match Path::from_cells(problem.grid(), problem.rules(), cells[0], filled.clone()) {
            Ok(path) => self.of_path(path),
            Err(fault) => {
                let to = iter::once(cells[0]).chain(filled).nth(fault.number);
                self.illegal(fault, to.filter(|&to| to != NOWHERE))
            }
        }
    }

    /// Tries each end that the moves could leave from, and gives the kindest verdict.
    fn of_moves(&self, moves: &[Direction]) -> Verdict {
        if let Some(puzzle) = &self.puzzle {
            return self.of_route_moves(puzzle, moves);
        }
        let (problem, ChosenEnds { starts, goals, .. }) = (self.problem, self.ends);
        let lands_on =
            |from: Pos, ends: &[Pos]| landing(from, moves).is_some_and(|at| ends.contains(&at));
        let forwards = starts.iter().filter(|&&start| lands_on(start, goals));
        let backwards = goals.iter().filter(|&&goal| lands_on(goal, starts));
        let walk = |&from: &Pos| match Path::from_moves(
            problem.grid(),
            problem.rules(),
            from,
            moves.iter().copied(),
        ) {
            Ok(path) => self.of_path(path),
            Err(fault) => {
                self.illegal(fault, fault.from.step(moves[fault.number.saturating_sub(1)]))
            }
        };
        forwards
            .chain(backwards)
            .map(walk)
            .min_by_key(harshness)
            .unwrap_or_else(|| walk(&starts[0]))
    }

    fn of_path(&self, path: Path) -> Verdict {
        let (problem, ChosenEnds { starts, goals, .. }) = (self.problem, self.ends);
        let (first, last) = (path.start(), path.goal());
        let backwards = !(starts.contains(&first) && goals.contains(&last));
        if backwards && !(starts.contains(&last) && goals.contains(&first)) {
            return Verdict::WrongEnds { first, last };
        }
        // A step pays for the cell that it enters, so the cost has to be counted forwards.
        let turned = backwards.then(|| path.reversed());
        let walk = |turned: Path| {
            Path::from_moves(problem.grid(), problem.rules(), last, turned.moves().iter().copied())
                .ok()
        };
        let path = turned.and_then(walk).unwrap_or(path);
        Verdict::Legal { is_shortest: self.is_least(path.cost()), path: path.into(), backwards }
    }

    fn is_least(&self, cost: Cost) -> bool {
        self.shortest.as_ref().is_some_and(|shortest| match self.problem.grid().has_real_costs() {
            true => cost.to_f64() <= shortest.cost().to_f64() * (1.0 + ROUNDING),
            false => cost == shortest.cost(),
        })
    }

    fn illegal(
        &self,
        IllegalStep { number, from, kind, .. }: IllegalStep,
        to: Option<Pos>,
    ) -> Verdict {
        let reason = match to {
            Some(to) if self.problem.is_too_tight(to) && kind == IllegalStepKind::EntersWall => {
                check::step_too_tight(self.problem.body_setting())
            }
            None if number > 0 => check::step_leaves_the_grid(),
            _ => kind.into(),
        };
        Verdict::Illegal { step: number, from: (number > 0).then_some(from), to, reason }
    }

    /// The cells after `from`, up to `to`. Between `corners` on one line, that is all on the way.
    fn leg(from: Pos, to: Pos, corners: bool) -> impl Iterator<Item = Pos> + Clone + use<> {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let is_straight = rows == 0 || cols == 0 || rows == cols;
        let fills = corners && is_straight && to != NOWHERE;
        let towards = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
        let next = move |at: Pos| {
            if fills { Pos::new(towards(at.row, to.row), towards(at.col, to.col)) } else { to }
        };
        iter::successors(Some(next(from)), move |&at| (at != to).then(|| next(at)))
    }
}

/// A right answer comes first, and then a legal one.
fn harshness(verdict: &Verdict) -> (bool, bool) {
    (!verdict.is_right(), !matches!(verdict, Verdict::Legal { .. }))
}

/// The cells that the `written` numbers stand for in `notation`.
fn locate(written: &[[f64; 2]], notation: Notation) -> Vec<Pos> {
    written.iter().map(|&numbers| notation.locate(numbers).unwrap_or(NOWHERE)).collect()
}

/// Where `moves` lead if no wall is in the way.
fn landing(from: Pos, moves: &[Direction]) -> Option<Pos> {
    let count = |way| moves.iter().filter(|&&step| step == way).count();
    let row = (from.row + count(Direction::Down)).checked_sub(count(Direction::Up))?;
    Some(Pos::new(row, (from.col + count(Direction::Right)).checked_sub(count(Direction::Left))?))
}

//! What the judge decides about one answer.

use std::io::{self, Read, Write};
use std::iter;

use migong::{Diagonals, Pos, line_of_sight};
use migong_formats::{Answer, AnswerSheet};
use migong_words::Message;
use migong_words::catalogue::{answers, check};

use super::truth::Judge;
use super::verdict::Verdict;
use super::walk::locate;
use crate::{JsonLine, Problem, Result};

/// The decision on one answer.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub(super) verdict: Verdict,
    message: Message,
    hint: Option<Message>,
    cells: Vec<Pos>,
}

impl Ruling {
    /// The ruling on one of several answers, when for this `cause` it could not be checked.
    pub fn unreadable(cause: Message) -> Self {
        let message = check::unreadable_answer(cause.clone());
        Self { verdict: Verdict::Unreadable(cause), message, hint: None, cells: Vec::new() }
    }

    /// Whether the answer is right.
    pub fn is_right(&self) -> bool {
        self.verdict.is_right()
    }

    /// The verdict's name in JSON, such as `shortest` or `illegal`.
    pub fn name(&self) -> &'static str {
        self.verdict.name()
    }

    /// The verdict in words.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// A common slip that would explain a wrong answer.
    pub fn hint(&self) -> Option<&Message> {
        self.hint.as_ref()
    }

    /// The cells that the answer goes through, as far as they lie in the grid.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The number of the first illegal step, which is 0 for the first cell.
    pub fn illegal_step(&self) -> Option<usize> {
        if let Verdict::Illegal { step, .. } = self.verdict { Some(step) } else { None }
    }
}

impl Problem {
    /// Reads somebody's answer, whose positions are written as this problem's are.
    ///
    /// # Errors
    ///
    /// As [`read_answer`](migong_formats::read_answer).
    pub fn read_answer(&self, source: impl Read) -> Result<AnswerSheet> {
        let (frame, options) = (self.maze().frame(), self.settings.read_options());
        migong_formats::read_answer(source, frame, self.notation(), &options)
    }
}

impl Judge<'_> {
    /// Decides each path on `sheet`, or else its one answer.
    ///
    /// # Errors
    ///
    /// If `corners` is set, and the answer is not written as cells; or `order`, and it is no path;
    /// or it is a smoothed path.
    pub fn check(&self, sheet: &AnswerSheet) -> Result<Vec<Ruling>> {
        let is_legal = |rulings: &Vec<Ruling>| rulings.iter().all(|it| it.illegal_step().is_none());
        let rulings = self.rulings(sheet)?;
        let other = sheet.transposed().filter(|_| !is_legal(&rulings));
        Ok(other.and_then(|other| self.rulings(&other).ok()).filter(is_legal).unwrap_or(rulings))
    }

    fn rulings(&self, sheet: &AnswerSheet) -> Result<Vec<Ruling>> {
        let corners = self.problem.settings.printing.corners;
        let rule = |(number, answer): (usize, &Answer)| {
            let mut verdict = self.verdict(answer, corners)?;
            if number == 0 && self.problem.settings.has("order") {
                verdict = self.in_order(verdict)?;
            }
            let verdict = self.with_counts(verdict, answer, sheet.counts());
            let (message, hint) = (self.in_words(&verdict), self.hint(answer, corners, &verdict));
            Ok(Ruling { cells: self.cells_of(answer, &verdict), verdict, message, hint })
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
                let cells = locate(cells, notation.unwrap_or(self.problem.notation()));
                match self.of_cells(&cells, corners) {
                    Verdict::Illegal { .. } if self.is_smoothed(&cells) => {
                        return Err(answers::path_is_smoothed().into());
                    }
                    verdict => verdict,
                }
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

    /// Whether `cells` join the ends by clear lines, some of which no steps could follow.
    fn is_smoothed(&self, cells: &[Pos]) -> bool {
        let (grid, is_straight) =
            (self.problem.grid(), self.problem.rules().diagonals() == Diagonals::None);
        let is_slanted = |line: &[Pos]| {
            let (down, across) =
                (line[0].row.abs_diff(line[1].row), line[0].col.abs_diff(line[1].col));
            down.min(across) > 0 && down.max(across) > 1 && (down != across || is_straight)
        };
        cells.first().is_some_and(|first| self.ends.starts.contains(first))
            && cells.last().is_some_and(|last| self.ends.goals.contains(last))
            && cells.windows(2).any(is_slanted)
            && cells.windows(2).all(|line| line_of_sight(grid, line[0], line[1]))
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

    /// Writes `ruling` as a line of JSON, which names the answer's `file` if that is given.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(
        &self,
        ruling: &Ruling,
        file: Option<&str>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut line = JsonLine::open(self.problem, "check", out)?;
        file.iter().try_for_each(|file| line.text("file", file))?;
        line.value("ok", ruling.is_right())?;
        line.grid()?;
        line.text("verdict", ruling.name())?;
        match &ruling.verdict {
            Verdict::Legal { path, backwards, .. } => {
                line.value("steps", path.steps())?;
                line.value("cost", self.problem.amount(path.cost()))?;
                line.value("backwards", backwards)?;
            }
            Verdict::OtherPath { step, .. } => line.value("step", step)?,
            Verdict::Illegal { step, from, .. } => {
                line.value("step", step)?;
                from.map_or(Ok(()), |from| line.cell("at", from))?;
            }
            _ => {}
        }
        if let Some(shortest) = &self.shortest {
            line.value("shortest_steps", shortest.steps())?;
            line.value("shortest_cost", self.problem.amount(shortest.cost()))?;
        }
        line.text("message", &ruling.message.to_string())?;
        ruling.hint.iter().try_for_each(|hint| line.text("hint", &hint.to_string()))?;
        line.close()
    }
}

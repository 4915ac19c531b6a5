//! What the judge decides about one answer.

use std::io::{self, Write};

use migong::Pos;
use migong_words::Message;
use migong_words::catalogue::check;

use super::Judge;
use crate::JsonLine;
use crate::trail::Trail;

/// The decision on one answer.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub(super) verdict: Verdict,
    pub(super) message: Message,
    pub(super) hint: Option<Message>,
    pub(super) cells: Vec<Pos>,
    pub(super) file: Option<String>,
}

/// What is right or wrong with an answer.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It joins a start and a goal. `path` runs forwards, even if the answer runs `backwards`.
    Legal { path: Trail<'static>, backwards: bool, is_shortest: bool },
    /// It is legal and shortest, but the `count` beside it counts nothing about it.
    WrongCount { path: Trail<'static>, count: f64 },
    /// It is legal and shortest, but at `step` it goes `to` another cell than the first path in order.
    OtherPath { path: Trail<'static>, step: usize, to: Pos, wanted: Pos },
    /// A step breaks the rules. Step 0 is the first cell, and comes from nowhere.
    Illegal { step: usize, from: Option<Pos>, to: Option<Pos>, reason: Message },
    /// Every step is legal, but the path does not join a start and a goal.
    WrongEnds { first: Pos, last: Pos },
    /// Every step is legal, but the path has `missed` goals to visit, or else does not return.
    Unfinished { missed: Vec<Pos>, first: Pos, last: Pos },
    /// The answer gives only a length, or with `None` says that there is no path.
    Claim { length: Option<f64>, is_true: bool },
    /// The answer says only that there is a path.
    SomePath { is_true: bool },
    /// No answer could be read.
    Unreadable(Message),
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(
            self,
            Self::Legal { is_shortest: true, .. }
                | Self::Claim { is_true: true, .. }
                | Self::SomePath { is_true: true }
        )
    }

    /// The name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Legal { is_shortest: true, .. } => "shortest",
            Self::Legal { .. } => "longer",
            Self::WrongCount { .. } => "wrong_count",
            Self::Illegal { .. } => "illegal",
            Self::Unfinished { .. } => "unfinished",
            Self::WrongEnds { .. } => "wrong_ends",
            Self::OtherPath { .. } => "other_path",
            Self::Unreadable(_) => "unreadable",
            Self::Claim { is_true: true, .. } | Self::SomePath { is_true: true } => "true_claim",
            Self::Claim { .. } | Self::SomePath { .. } => "false_claim",
        }
    }
}

impl Ruling {
    /// The ruling on one of several answers, when for this `cause` it could not be checked.
    pub fn unreadable(cause: Message) -> Self {
        let message = check::unreadable_answer(cause.clone());
        Self {
            verdict: Verdict::Unreadable(cause),
            message,
            hint: None,
            cells: Vec::new(),
            file: None,
        }
    }

    /// Names the answer's file in the JSON.
    #[must_use]
    pub fn on_file(self, name: impl Into<String>) -> Self {
        Self { file: Some(name.into()), ..self }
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

impl Judge<'_> {
    /// Starts the JSON object of `ruling`, which the caller may add to, and must close.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn open_json<'a>(
        &'a self,
        ruling: &Ruling,
        out: &'a mut dyn Write,
    ) -> io::Result<JsonLine<'a>> {
        let mut line = JsonLine::open(self.problem, "check", out)?;
        ruling.file.iter().try_for_each(|file| line.text("file", file))?;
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
        Ok(line)
    }
}

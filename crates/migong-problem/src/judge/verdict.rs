//! What can be right or wrong with an answer.

use migong::{Pos, Route};
use migong_words::Message;

/// What is right or wrong with an answer.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It joins a start and a goal. `path` runs forwards, even if the answer runs `backwards`.
    Legal { path: Route, backwards: bool, is_shortest: bool },
    /// It is legal and shortest, but the `count` beside it counts nothing about it.
    WrongCount { path: Route, count: f64 },
    /// It is legal and shortest, but at `step` it goes `to` another cell than the first path in order.
    OtherPath { path: Route, step: usize, to: Pos, wanted: Pos },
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

    /// A right answer comes first, and then a legal one.
    pub fn harshness(&self) -> (bool, bool) {
        (!self.is_right(), !matches!(self, Self::Legal { .. }))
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

//! What has been read of somebody's answer.

use migong::Direction;
use migong_words::Message;

use crate::Notation;
use crate::cells::names::Axis;

/// What an answer claims. Nothing in it has been compared with a maze.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// A path through at least one cell.
    Cells {
        /// Each cell's two numbers, as they were written.
        cells: Vec<[f64; 2]>,
        /// What the numbers mean, if the answer says so, as JSON does.
        notation: Option<Notation>,
    },
    /// A path of at least one step, from an end that the answer does not name.
    Moves(Vec<Direction>),
    /// Only the length of the shortest path.
    Length(f64),
    /// There is no path.
    NoPath,
    /// There is a path: a judge's `YES`.
    SomePath,
}

/// An [`Answer`], and what was written around it.
#[derive(Clone, Debug, PartialEq)]
pub struct AnswerSheet {
    pub(super) answer: Answer,
    pub(super) breaks: Vec<usize>,
    pub(super) counts: Vec<f64>,
    pub(super) notes: Vec<Message>,
    /// Whether its cells are called `x` and `y`.
    pub(super) has_x_and_y: bool,
}

impl AnswerSheet {
    pub(super) fn of(answer: Answer) -> Self {
        Self {
            answer,
            breaks: Vec::new(),
            counts: Vec::new(),
            notes: Vec::new(),
            has_x_and_y: false,
        }
    }

    /// The same cells below a heading that may name their `axes`, in place of the `usual` order.
    pub(super) fn under(mut self, axes: Option<[Axis; 2]>, usual: Notation) -> Self {
        match (axes, &mut self.answer) {
            (Some([Axis::X | Axis::Y, _]), _) => self.has_x_and_y = usual.frame().is_none(),
            (Some([first, _]), Answer::Cells { notation, .. }) => {
                *notation = Some(first.leading(usual)).filter(|&named| named != usual)
            }
            _ => {}
        }
        self
    }

    /// The sheet with the two numbers of each cell swapped, if it calls them `x` and `y`.
    /// Programs mean `x` as the column and textbooks as the row, so either may be what it claims.
    pub fn transposed(&self) -> Option<Self> {
        let mut other = self.has_x_and_y.then(|| self.clone())?;
        let Answer::Cells { cells, .. } = &mut other.answer else { return None };
        cells.iter_mut().for_each(|cell| cell.reverse());
        Some(other)
    }

    /// The answer, with all its cells or moves in one list.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The places in that list, in rising order, at which the layout lets another path begin.
    ///
    /// Only the maze's ends can tell several paths from one that is wrapped over several lines.
    pub fn breaks(&self) -> &[usize] {
        &self.breaks
    }

    /// The counts that stand above or below a path, such as its number of steps.
    pub fn counts(&self) -> &[f64] {
        &self.counts
    }

    /// What the user should know about this reading.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

//! Choosing the start and the goal.

mod choose;
mod faults;
mod lexicon;
mod named;
mod numbered;
mod openings;

pub(crate) use openings::{is_walled, openings, outer_cell, outer_side};

use std::fmt;

use migong::Pos;
use migong_words::catalogue::ends as say;

use crate::{Message, Notation, Setting};

/// What the user says about the ends. Whatever is left out is taken from the maze.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct EndsRequest {
    pub(crate) starts: Vec<Pos>,
    pub(crate) goals: Vec<Pos>,
    pub(crate) micromouse: bool,
    pub(crate) numbered: bool,
    pub(crate) border: bool,
    pub(crate) blocked_goals: bool,
    pub(crate) notation: Notation,
}

impl EndsRequest {
    /// Leaves both ends to the maze.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds starts.
    pub fn starts(mut self, starts: impl IntoIterator<Item = Pos>) -> Self {
        self.starts.extend(starts);
        self
    }

    /// Adds goals.
    pub fn goals(mut self, goals: impl IntoIterator<Item = Pos>) -> Self {
        self.goals.extend(goals);
        self
    }

    /// Takes the ends that are not given from the micromouse rules: the bottom left, and the centre.
    pub fn micromouse(self, micromouse: bool) -> Self {
        Self { micromouse, ..self }
    }

    /// Takes the ends that are not given from the numbers beside the grid, in the request's notation.
    pub fn numbered(self, numbered: bool) -> Self {
        Self { numbered, ..self }
    }

    /// Makes a goal of every open cell in the outer rows and columns, but for the starts.
    pub fn border(self, border: bool) -> Self {
        Self { border, ..self }
    }

    /// Lets a goal be a wall, for a search that only has to get close to it.
    pub fn blocked_goals(self, blocked_goals: bool) -> Self {
        Self { blocked_goals, ..self }
    }

    /// Sets how messages write positions, and how [`numbered`](Self::numbered) reads them.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

/// The rule that chose an end. It prints as a phrase, such as `marked in the file`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndRule {
    /// The request gave it.
    Given,
    /// The file marks it.
    Marked,
    /// It is an opening in the outer wall.
    Opening,
    /// It is a corner inside a closed outer wall.
    InnerCorner,
    /// It is a corner of the grid.
    Corner,
    /// It is the centre of the maze.
    Centre,
    /// Numbers beside the grid give it.
    Numbered,
    /// It is any open cell of the outer rows and columns.
    Border,
}

impl From<EndRule> for Message {
    fn from(rule: EndRule) -> Self {
        match rule {
            EndRule::Given => say::end_given(),
            EndRule::Marked => say::end_marked(),
            EndRule::Opening => say::end_opening(),
            EndRule::InnerCorner => say::end_inner_corner(),
            EndRule::Corner => say::end_corner(),
            EndRule::Centre => say::end_centre(),
            EndRule::Numbered => say::end_numbered(),
            EndRule::Border => say::end_border(),
        }
    }
}

impl fmt::Display for EndRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

/// The chosen starts and goals, which are all open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    pub(crate) starts: Vec<Pos>,
    pub(crate) goals: Vec<Pos>,
    pub(crate) start_rule: EndRule,
    pub(crate) goal_rule: EndRule,
    pub(crate) notes: Vec<Message>,
}

impl Ends {
    /// At least one start.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// At least one goal, unless these ends come from [`Maze::starts`](crate::Maze::starts), or the
    /// goals are a [border](EndsRequest::border) that is shut.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The rule that chose the starts.
    pub fn start_rule(&self) -> EndRule {
        self.start_rule
    }

    /// The rule that chose the goals.
    pub fn goal_rule(&self) -> EndRule {
        self.goal_rule
    }

    /// What the user should know about this choice, a sentence each.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

/// Numbers beside a grid that may be its ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbered {
    /// Where they begin.
    pub(crate) line: usize,
    /// The positions of the starts and of the goals. Bare numbers that make neither leave both empty.
    pub(crate) positions: [Vec<Vec<usize>>; 2],
    /// Whether words such as "start" stand before them.
    pub(crate) is_labelled: bool,
    /// Whether the file says which number is the row.
    pub(crate) is_row_first: bool,
    /// Whether they are in a language that counts from 0.
    pub(crate) is_zero_based: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(crate) fn pick<T>(self, start: T, goal: T) -> T {
        if self == Self::Start { start } else { goal }
    }

    pub(crate) fn name(self) -> Message {
        self.pick(say::the_start(), say::the_goal())
    }

    /// The option that gives its position.
    pub(crate) fn position_option(self) -> Setting {
        Setting::new(self.pick("from", "to"))
    }

    /// The name of the option that gives its symbols.
    pub(crate) fn symbol_option(self) -> &'static str {
        self.pick("start", "goal")
    }
}

//! What there is to know of one setting.

use migong_words::Message;

use super::Settings;

/// A setting as every front end offers it.
#[derive(Clone, Copy, Debug)]
pub struct Definition {
    /// The command's flag, without the dashes.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// What stands for its value in the help, such as `N`.
    pub placeholder: &'static str,
    /// What it does, in a line.
    pub help: &'static str,
    /// The settings with which it has no meaning on any maze, each a name or `name=value`.
    pub(super) clashes: &'static [&'static str],
    /// The setting without which it has no meaning.
    pub(super) needs: Option<&'static str>,
    pub(super) take: Take,
}

/// Parses a value and stores it.
pub(super) type Take = fn(&mut Settings, &str) -> Result<(), Message>;

/// Among [clashes](Definition::clashes), it stands for any setting that gives the maze a rule.
pub(super) const ANY_RULE: &str = "any rule";

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// None: it is on once it is set.
    Switch,
    /// One of these.
    Choice(fn() -> Vec<Choice>),
    /// A whole number.
    Count,
    /// Any number.
    Number,
    /// Any text.
    Text,
    /// Any number of texts, each added to the others. Of the other kinds, a later value wins.
    List,
}

/// A value's name, and what it means unless that is plain.
pub type Choice = (&'static str, &'static str);

/// Settings that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Where the path starts and ends.
    Ends,
    /// How positions are written.
    Positions,
    /// How a path may move.
    Moves,
    /// The rules of puzzles.
    Rules,
    /// Which path is wanted, and what else.
    Search,
    /// How the answer is written.
    Output,
    /// How a file is read.
    Reading,
    /// How a picture is read.
    Pictures,
}

pub(super) const fn switch(name: &'static str, take: Take) -> Definition {
    valued(name, "", Kind::Switch, take)
}

pub(super) const fn valued(
    name: &'static str,
    placeholder: &'static str,
    kind: Kind,
    take: Take,
) -> Definition {
    Definition { name, kind, placeholder, help: "", clashes: &[], needs: None, take }
}

impl Definition {
    pub(super) const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub(super) const fn clashes(self, clashes: &'static [&'static str]) -> Self {
        Self { clashes, ..self }
    }

    pub(super) const fn needs(self, needed: &'static str) -> Self {
        Self { needs: Some(needed), ..self }
    }
}

impl Kind {
    /// `switch`, `choice`, `count`, `number`, `text` or `list`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Switch => "switch",
            Self::Choice(_) => "choice",
            Self::Count => "count",
            Self::Number => "number",
            Self::Text => "text",
            Self::List => "list",
        }
    }

    /// The values to choose from. Only a choice has any.
    pub fn choices(self) -> Vec<Choice> {
        if let Self::Choice(choices) = self { choices() } else { Vec::new() }
    }
}

//! All that a user can say about a problem, set by name.
//!
//! Each module here holds one group of settings: their values, and a [`Definition`] for each.

mod ends;
mod moves;
mod printing;
mod puzzle;
mod reach;
mod reading;
mod search;
mod values;

use migong_words::catalogue::problem as words;
use migong_words::{Message, Remedy, Setting};

use crate::Result;

const GROUPS: &[&[Definition]] = &[
    reading::DEFINITIONS,
    ends::DEFINITIONS,
    moves::DEFINITIONS,
    puzzle::DEFINITIONS,
    search::DEFINITIONS,
    reach::DEFINITIONS,
    printing::DEFINITIONS,
];

/// Pairs that have no meaning together, whatever the maze.
const CONFLICTS: &[[&str; 2]] = &[
    ["metres", "one-based"],
    ["metres", "xy"],
    ["paths", "fewest-turns"],
    ["radius", "clearance"],
    ["smooth", "paths"],
    ["smooth", "all-paths"],
];

/// How to read a maze, where its ends are, how a path moves, and how the answer is written.
///
/// A setting has the name and the values of the command's flag, such as `diagonals` and `clear`.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    given: Vec<Setting>,
    pub(crate) reading: reading::Reading,
    pub(crate) ends: ends::Ends,
    pub(crate) moves: moves::Moves,
    pub(crate) puzzle: puzzle::Puzzle,
    pub(crate) search: search::Search,
    pub(crate) reach: reach::Reach,
    pub(crate) printing: printing::Printing,
}

/// How many values a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// None: it is on once it is set.
    Switch,
    /// One, which a later one replaces.
    One,
    /// Any number, each added to the others.
    Many,
}

/// A setting's name, how many values it takes, and what one does.
struct Definition(&'static str, Arity, fn(&mut Settings, &str) -> Result<(), Message>);

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The name of every setting, and how many values it takes.
    pub fn all() -> impl Iterator<Item = (&'static str, Arity)> {
        definitions().map(|&Definition(name, arity, _)| (name, arity))
    }

    /// Gives a setting a value. A switch ignores its `value`.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it does not take this value. Nothing is then changed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let &Definition(name, arity, take) = (definitions()
            .find(|definition| definition.0 == name))
        .ok_or_else(|| words::unknown_setting(name))?;
        take(self, value).map_err(|why| words::bad_value(value, Setting::new(name), why))?;
        self.given.retain(|earlier| arity == Arity::Many || earlier.name() != name);
        self.given.push(match arity {
            Arity::Switch => Setting::new(name),
            Arity::One | Arity::Many => Setting::to(name, value),
        });
        Ok(())
    }

    /// Puts a setting back to its default.
    pub fn unset(&mut self, name: &str) {
        for kept in std::mem::take(self).given.iter().filter(|given| given.name() != name) {
            // Each of these was accepted before.
            _ = self.set(kept.name(), kept.value().unwrap_or_default());
        }
    }

    /// Adds the settings of a remedy that a message offered.
    ///
    /// # Errors
    ///
    /// As [`Settings::set`].
    pub fn apply(&mut self, remedy: &Remedy) -> Result<()> {
        let mut settings = remedy.settings().iter();
        settings
            .try_for_each(|setting| self.set(setting.name(), setting.value().unwrap_or_default()))
    }

    /// All that has been set, in order. Setting these again gives the same settings.
    pub fn given(&self) -> &[Setting] {
        &self.given
    }

    /// Whether the setting called `name` has been set.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|given| given.name() == name)
    }

    /// The first of `names` that has been set, for a refusal to name.
    pub fn first_of(&self, names: &[&'static str]) -> Option<Setting> {
        names.iter().find(|name| self.has(name)).map(|name| Setting::new(name))
    }

    /// Refuses what has no meaning on any maze, so that a front end can do so before it reads one.
    ///
    /// # Errors
    ///
    /// If two settings have no meaning together.
    pub fn check(&self) -> Result<()> {
        if let Some(pair) = CONFLICTS.iter().find(|pair| pair.iter().all(|name| self.has(name))) {
            let [one, other] = pair.map(Setting::new);
            return Err(words::conflicting_settings(one, other).into());
        }
        self.check_ends()?;
        self.check_puzzle()?;
        self.check_search()?;
        self.check_reach()?;
        self.check_printing()
    }
}

fn definitions() -> impl Iterator<Item = &'static Definition> {
    GROUPS.iter().copied().flatten()
}

//! The flags that commands share. Each is a setting of the same name, which the shared layer parses.

mod destination;
mod ends;
mod moves;
mod printing;
mod puzzle;
mod reach;
mod reading;
mod search;

use std::marker::PhantomData;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use migong_problem::{Arity, Settings};
use migong_words::catalogue::command as words;

pub use destination::{Destination, DestinationFlags, FileFormat};
pub use ends::{ends, notation};
pub use moves::moves;
pub use printing::{corners, json, printing};
pub use puzzle::puzzle;
pub use reach::max_cost;
pub use reading::{each, reading};
pub use search::{algorithm, extras, paths, search, tracing};

use crate::output::is_same_place;

/// Some flags that belong together.
pub type Group = fn() -> Vec<Arg>;

/// A command that takes groups of flags.
pub trait Takes {
    /// The groups, in the order in which the help shows them.
    const GROUPS: &[Group];
}

/// The groups of flags that the command `C` takes.
#[derive(Debug)]
pub struct Flags<C>(Given, PhantomData<C>);

/// What the shared flags were given.
#[derive(Debug, Default)]
pub struct Given {
    settings: Vec<(&'static str, String)>,
    /// Whether JSON is asked for.
    pub json: bool,
    /// Where to write the walls as they were understood.
    pub walls_output: Option<PathBuf>,
}

impl Given {
    /// The settings, if they have a meaning together.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::new();
        self.settings.iter().try_for_each(|(name, value)| settings.set(name, value))?;
        settings.check()?;
        Ok(settings)
    }

    /// Refuses a `--walls-output` that names the `other` file, which the command reads or writes.
    pub fn refuse_walls_over(&self, other: &Path) -> Result<()> {
        if self.walls_output.as_deref().is_some_and(|walls| is_same_place(walls, other)) {
            bail!(words::named_twice(other.display().to_string()));
        }
        Ok(())
    }
}

impl<C> Deref for Flags<C> {
    type Target = Given;

    fn deref(&self) -> &Given {
        &self.0
    }
}

impl<C: Takes> clap::Args for Flags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(C::GROUPS.iter().flat_map(|group| group()))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C> clap::FromArgMatches for Flags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        // A flag that this command does not take is simply not given.
        let is_on = |name| matches!(matches.try_get_one(name), Ok(Some(true)));
        let values = |(name, arity)| match arity {
            Arity::Switch => Vec::from_iter(is_on(name).then(|| (name, String::new()))),
            Arity::One | Arity::Many => {
                let values = matches.try_get_many::<String>(name).ok().flatten();
                values.into_iter().flatten().map(|value| (name, value.clone())).collect()
            }
        };
        let settings = Settings::all().flat_map(values).collect();
        let walls_output = matches.try_get_one("walls-output").ok().flatten().cloned();
        Ok(Self(Given { settings, json: is_on("json"), walls_output }, PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn under(heading: &'static str, flags: impl IntoIterator<Item = Arg>) -> Vec<Arg> {
    flags.into_iter().map(|flag| flag.help_heading(heading)).collect()
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
}

/// A flag that may be repeated, and whose value may begin with a dash.
fn repeated(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    valued(name, value, help).action(ArgAction::Append).allow_hyphen_values(true)
}

/// A flag whose values the help and the shell's completions list.
fn choice(flag: Arg, values: impl IntoIterator<Item = impl Into<PossibleValue>>) -> Arg {
    flag.value_parser(PossibleValuesParser::new(values)).ignore_case(true)
}

fn value(name: &'static str, help: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(help)
}

//! The flags that commands share. Each is a setting of the same name, which the shared layer parses.

mod destination;
mod sets;

use std::marker::PhantomData;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Command};
use migong_formats::Maze;
use migong_problem::{Definition, Kind, Settings};
use migong_words::catalogue::command as words;

pub use destination::{Destination, DestinationFlags, FileFormat};
pub use sets::*;

use crate::output::is_same_place;

/// Some flags that belong together.
pub type Group = fn() -> Vec<Arg>;

/// A command that takes groups of flags.
pub trait Takes {
    /// The groups, in the order in which the help shows them.
    const GROUPS: &[Group];

    /// The flags that it does not take from a `.migong` file. By default these say how `solve` prints.
    const NOT_FROM_A_FILE: &[&str] =
        &["print", "cell-format", "no-path", "reverse", "corners", "cell-count"];
}

/// The groups of flags that the command `C` takes.
#[derive(Debug)]
pub struct Flags<C>(Given, PhantomData<C>);

/// What the shared flags were given.
#[derive(Debug, Default)]
pub struct Given {
    settings: Vec<(&'static str, String)>,
    groups: &'static [Group],
    not_from_a_file: &'static [&'static str],
    /// Whether JSON is asked for.
    pub json: bool,
    /// Where to write the walls as they were understood.
    pub walls_output: Option<PathBuf>,
}

impl Given {
    /// The settings, if they have a meaning together.
    pub fn settings(&self) -> Result<Settings> {
        let settings = Settings::of(&self.settings)?;
        settings.check()?;
        Ok(settings)
    }

    /// Adds to `settings` those that `maze` was saved with, if this command has flags for them.
    pub fn with_those_of(&self, maze: &Maze, settings: Settings) -> Result<Settings> {
        let flags = self.groups.iter().flat_map(|group| group());
        let is_taken = |name: &str| {
            !self.not_from_a_file.contains(&name) && flags.clone().any(|flag| flag.get_id() == name)
        };
        Ok(settings.with_those_of(maze, is_taken)?)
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

impl<C: Takes> clap::FromArgMatches for Flags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        // A flag that this command does not take is simply not given.
        let is_on = |name| matches!(matches.try_get_one(name), Ok(Some(true)));
        let values = |(_, &Definition { name, kind, .. })| match kind {
            Kind::Switch => Vec::from_iter(is_on(name).then(|| (name, String::new()))),
            _ => {
                let values = matches.try_get_many::<String>(name).ok().flatten();
                values.into_iter().flatten().map(|value| (name, value.clone())).collect()
            }
        };
        let settings = Settings::all().flat_map(values).collect();
        let walls_output = matches.try_get_one("walls-output").ok().flatten().cloned();
        Ok(Self(
            Given {
                settings,
                groups: C::GROUPS,
                not_from_a_file: C::NOT_FROM_A_FILE,
                json: is_on("json"),
                walls_output,
            },
            PhantomData,
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

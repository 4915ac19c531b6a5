//! The flags that commands share. Each is a setting of the same name, which the shared layer parses.

mod destination;
mod sets;

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Command};
use migong_formats::Maze;
use migong_problem::{Definition, Kind, Settings};
use migong_words::catalogue::command as words;

pub use destination::{Destination, DestinationFlags, MazeFormat, name_of};
pub use sets::Set;

use crate::output::is_same_place;

/// A command that takes sets of flags.
pub trait Takes {
    /// The sets, in the order in which the help shows them.
    const SETS: &[Set];

    /// The flags that it does not take from a `.migong` file. By default these say how `solve` prints.
    const NOT_FROM_A_FILE: &[&str] =
        &["print", "cell-format", "no-path", "reverse", "corners", "cell-count"];
}

/// What the shared flags of the command `C` were given.
#[derive(Debug)]
pub struct Flags<C> {
    settings: Vec<(&'static str, String)>,
    /// Whether JSON is asked for.
    pub json: bool,
    /// Where to write the walls as they were understood.
    pub walls_output: Option<PathBuf>,
    command: PhantomData<C>,
}

impl<C: Takes> Flags<C> {
    /// The settings, if they have a meaning together.
    pub fn settings(&self) -> Result<Settings> {
        let settings = Settings::of(&self.settings)?;
        settings.check()?;
        Ok(settings)
    }

    /// Adds to `settings` those that `maze` was saved with, if this command has flags for them.
    pub fn with_those_of(&self, maze: &Maze, settings: Settings) -> Result<Settings> {
        let is_taken = |name: &str| {
            !C::NOT_FROM_A_FILE.contains(&name) && Self::all().any(|flag| flag.get_id() == name)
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

    fn all() -> impl Iterator<Item = Arg> {
        C::SETS.iter().flat_map(|set| set.flags())
    }
}

impl<C: Takes> clap::Args for Flags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::all())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C> clap::FromArgMatches for Flags<C> {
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
        Ok(Self { settings, json: is_on("json"), walls_output, command: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

//! `migong play`: the search in the terminal, forwards and backwards, with editing.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use migong::{Generator, MazeKind};
use migong_problem::{Problem, Settings};
use migong_words::catalogue::{common, output, player as words};

use crate::flags::Set::{self, *};
use crate::flags::{Flags, Takes};
use crate::load::{load, pose};
use crate::output::is_standard_stream;
use crate::{player, report};

const EXAMPLES: &str = "\
Examples:
  migong play                              a new maze
  migong play maze.txt --algorithm dfs
  migong generate 41 81 | migong play

The keys are shown on the screen, and ? lists them all.";

/// The rows and columns of a new maze, which fits a terminal of 80 by 24.
const NEW_SIZE: (usize, usize) = (15, 25);

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze [default: standard input if it is piped, or else a new maze]
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for Args {
    const SETS: &[Set] = &[Watched, Ends, Walking, Reading];
}

pub fn run(args: &Args) -> Result<()> {
    let settings = args.flags.settings()?;
    if !io::stdout().is_terminal() {
        bail!(words::play_needs_a_terminal());
    }
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        bail!(output::terminal_is_dumb());
    }
    if args.file.is_none() && io::stdin().is_terminal() {
        return player::play(new_maze(args, settings)?, words::a_new_maze(), None);
    }
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let file = args.file.clone().filter(|file| !is_standard_stream(file));
    let title = common::verbatim(report::name_of(path));
    player::play(load(path, &args.flags, settings, None)?, title, file)
}

/// A maze with some loops, so that the queue and the stack can find different paths.
fn new_maze(args: &Args, settings: Settings) -> Result<Problem> {
    if settings.first_about_reading().is_some() || args.flags.walls_output.is_some() {
        bail!(words::new_maze_is_not_read());
    }
    let generator = Generator::new(MazeKind::Kruskal, NEW_SIZE.0, NEW_SIZE.1).loops(0.25);
    let grid = generator.seed(RandomState::new().hash_one(())).grid()?;
    pose(grid.into(), settings)
}

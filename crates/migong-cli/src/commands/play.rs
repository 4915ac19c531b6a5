//! `migong play`: the search in the terminal, forwards and backwards, with editing.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use migong::{Generator, MazeKind};
use migong_formats::{Maze, OutputFormat};
use migong_problem::{Draft, Settings};
use migong_words::catalogue::{common, output, player as words};

use super::convert::Format;
use crate::flags::{self, Flags, Group, Takes};
use crate::load::{Loaded, load};
use crate::output::is_standard_stream;
use crate::player::{self, Setup};
use crate::status::Status;
use crate::{report, speech};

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
    const GROUPS: &[Group] = &[
        flags::algorithm,
        flags::ends,
        flags::notation,
        flags::moves,
        flags::puzzle,
        flags::reading,
    ];
}

pub fn run(args: &Args) -> Result<Status> {
    let settings = args.flags.settings()?;
    if !io::stdout().is_terminal() {
        bail!(words::play_needs_a_terminal());
    }
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        bail!(output::terminal_is_dumb());
    }
    let (loaded, title) = if args.file.is_none() && io::stdin().is_terminal() {
        (new_maze(args, settings)?, words::a_new_maze())
    } else {
        let loaded = load(args.file.as_deref(), &args.flags, settings)?;
        let title = common::verbatim(report::name_of(&loaded.path));
        (loaded, title)
    };
    let problem = &loaded.problem;
    player::play(Setup {
        draft: Draft::new(problem, loaded.ends()?),
        rules: problem.rules(),
        mechanics: problem.mechanics().clone(),
        algorithm: problem.algorithm_to_watch()?,
        labels: problem.labels(&loaded.title()),
        title,
        voice: speech::for_stdout(),
        file: Some(loaded.path.clone()).filter(|path| !is_standard_stream(path)),
        format_of,
    })?;
    Ok(Status::Success)
}

/// A maze with some loops, so that the queue and the stack can find different paths.
fn new_maze(args: &Args, settings: Settings) -> Result<Loaded> {
    if settings.first_about_reading().is_some() || args.flags.walls_output.is_some() {
        bail!(words::new_maze_is_not_read());
    }
    let generator = Generator::new(MazeKind::Kruskal, NEW_SIZE.0, NEW_SIZE.1).loops(0.25);
    let grid = generator.seed(RandomState::new().hash_one(())).grid()?;
    Loaded::new(grid.into(), settings, Path::new("-"))
}

/// An extension means what it does to `convert`, but a maze is saved only to be read again.
fn format_of(path: &Path, maze: &Maze) -> Result<OutputFormat> {
    let extension = path.extension().map_or("txt".into(), |extension| extension.to_string_lossy());
    let format = Format::from_str(&extension, true).ok();
    format
        .and_then(|format| format.output_format(OutputFormat::text_for(maze)))
        .ok_or_else(|| words::extensions_to_save_as().into())
}

//! The command line, and one module for each command.

mod batch;
mod check;
mod convert;
mod distances;
mod generate;
mod manual;
mod play;
mod solve;
mod trace;

use std::ffi::OsString;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use migong_words::Language;

use crate::results::Status;
use crate::{output, speech, usage};

const EXAMPLES: &str = "\
Examples:
  migong solve                          type or paste a 0/1 matrix
  migong solve maze.png -o solved.png   draw the way on a picture
  migong play maze.txt                  watch the search, step by step
  migong generate 21 41 | migong solve  make a maze and solve it

`migong COMMAND --help` lists a command's flags.
The exit status is 0 for success, 1 for no path or a failed check, and 2 for an error.";

/// Finds shortest paths in grid mazes: text, drawings, pictures, game maps and robot maps
#[derive(Debug, Parser)]
#[command(name = "migong", bin_name = "migong", version, max_term_width = 110)]
#[command(after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the locale's on a terminal, and otherwise en]
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    #[arg(value_parser = PossibleValuesParser::new(["en", "zh"]).map(language))]
    lang: Option<Language>,
}

// Deferring builds only the flags of the command that was asked for.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find the shortest path
    Solve(solve::Args),
    /// Show the search step by step, as text, JSON lines, a web page or a GIF
    Trace(trace::Args),
    /// Watch the search in the terminal, forwards and backwards, and edit the maze
    Play(play::Args),
    /// Find many paths on one map
    Batch(batch::Args),
    /// Give the distance from the start to every cell
    Distances(distances::Args),
    /// Say whether a given path is legal and shortest
    Check(check::Args),
    /// Make a new maze
    Generate(generate::Args),
    /// Write the same maze in another format
    Convert(convert::Args),
    /// Print completions for a shell
    #[command(after_help = manual::COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to write them for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = manual::MAN_EXAMPLES)]
    Man,
}

/// Runs the command that `arguments` name, or prints help.
pub fn run(arguments: &[OsString]) -> Result<Status> {
    let succeeded = |()| Status::Success;
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => {
            return output::to_stdout(|_| Ok(help.print()?)).map(succeeded);
        }
        Err(refusal) => return Err(usage::refuse(Cli::command(), arguments, refusal)),
    };
    cli.lang.into_iter().for_each(speech::choose);
    match &cli.command {
        Command::Solve(args) => solve::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Play(args) => play::run(args).map(succeeded),
        Command::Batch(args) => batch::run(args),
        Command::Distances(args) => distances::run(args).map(succeeded),
        Command::Check(args) => check::run(args),
        Command::Generate(args) => generate::run(args).map(succeeded),
        Command::Convert(args) => convert::run(args).map(succeeded),
        Command::Completions { shell } => {
            manual::completions(Cli::command(), *shell).map(succeeded)
        }
        Command::Man => manual::man(Cli::command()).map(succeeded),
    }
}

fn language(tag: String) -> Language {
    Language::from_tag(&tag).unwrap_or_default()
}

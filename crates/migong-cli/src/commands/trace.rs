//! `migong trace`: the search, step by step.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use migong_problem::{ChosenEnds, Findings, Setting, Settings, Trace, Wording};
use migong_render::{Replay, ReplayError};
use migong_words::Message;
use migong_words::catalogue::command as words;

use crate::flags::{self, Destination, DestinationFlags, FileFormat, Flags, Group, Takes};
use crate::load::{Loaded, load};
use crate::output;
use crate::progress::{self, Progress};
use crate::results::{Form, conclude, is_coloured};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  migong trace maze.txt                        the maze and the queue before each step
  migong trace maze.txt --by layer             one frame for each distance
  migong trace maze.txt --algorithm dfs --json
  migong trace maze.txt -o search.html --versus astar
  migong trace maze.txt -o search.gif";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Self>,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
    /// Print the trace even if it is over 100 MB
    #[arg(long, help_heading = "Output")]
    no_limit: bool,
}

impl Takes for Args {
    const GROUPS: &[Group] = &[
        flags::algorithm,
        flags::tracing,
        flags::extras,
        flags::ends,
        flags::printing,
        flags::notation,
        flags::moves,
        flags::puzzle,
        flags::reading,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    #[value(alias = "htm")]
    Html,
    Gif,
}

impl FileFormat for Format {
    fn is_binary(self) -> bool {
        self == Self::Gif
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let settings = args.flags.settings()?;
    let plain = if args.flags.json { Format::Json } else { Format::Text };
    let destination = args.destination.or_stdout(plain)?;
    refuse_conflicts(args, &settings, destination)?;
    let form = Form::asked(args.flags.json, &settings);
    args.flags.refuse_walls_over(destination.path)?;
    let loaded = load(args.file.as_deref(), &args.flags, settings)?;
    let (problem, ends) = (&loaded.problem, loaded.ends()?);

    let written = match destination.format {
        Format::Text | Format::Json => write_rounds(args, &loaded, ends.clone(), form, destination),
        Format::Html | Format::Gif => write_replay(&loaded, ends.clone(), destination),
    };
    let findings = output::unless_closed(written)?.map_or_else(|| problem.solve(ends), Ok)?;
    if !destination.is_stdout() {
        let write =
            |out: &mut dyn Write| Ok(form.write_beside_file(problem.report(&findings), out)?);
        output::unless_closed(output::to_stdout(write))?;
    }
    Ok(conclude(problem, &findings))
}

fn refuse_conflicts(args: &Args, settings: &Settings, to: Destination<Format>) -> Result<()> {
    let is_replay = matches!(to.format, Format::Html | Format::Gif);
    if settings.has("versus") && to.format != Format::Html {
        bail!(words::versus_needs_a_page());
    }
    let json = args.flags.json.then(|| Setting::new("json"));
    let unused = match to.format {
        _ if is_replay && args.no_limit => Some(Setting::new("no-limit")),
        _ if is_replay && settings.has("by") => Some(Setting::new("by")),
        _ if is_replay && to.is_stdout() => json.or(settings.first_of(&[
            "print",
            "cell-format",
            "reverse",
            "corners",
            "count",
            "explain",
        ])),
        Format::Json => settings.first_of(&["print", "cell-format"]),
        Format::Text if to.is_stdout() => json,
        _ => None,
    };
    match unused {
        Some(flag) => bail!(words::unused_in_trace(flag, to.format.name())),
        None => Ok(()),
    }
}

fn write_rounds(
    args: &Args,
    loaded: &Loaded,
    ends: ChosenEnds,
    form: Form,
    to: Destination<Format>,
) -> Result<Findings> {
    let (problem, json) = (&loaded.problem, to.format == Format::Json);
    let mut trace = Trace::new(problem, &ends)?;
    let rehearse = || trace.rehearse(json, !args.no_limit);
    let rounds = progress::working_on(problem.grid(), words::searching(), rehearse)?;
    let colour = to.is_stdout() && is_coloured();
    let wording = Wording { voice: to.voice(), abridged: false, colour };

    to.write(loaded, |out| {
        let mut progress = Progress::writing_to(to.path, words::tracing(), rounds);
        if json {
            while trace.write_json_round(out)? {
                progress.advance(1);
            }
        } else {
            trace.write_frames(wording, || progress.advance(1), out)?;
        }
        drop(progress);
        let findings = trace.findings(&|| false)?;
        match problem.report(&findings) {
            result if json => Form::Json.write(result, out)?,
            result if to.is_stdout() => form.write(result, out)?,
            result => result.write_words(wording, out)?,
        }
        Ok(findings)
    })
}

fn write_replay(loaded: &Loaded, ends: ChosenEnds, to: Destination<Format>) -> Result<Findings> {
    let (problem, grid) = (&loaded.problem, loaded.problem.grid());
    let replay = problem.replay(&ends, &loaded.title())?;
    let replay = crate::speech::chosen().into_iter().fold(replay, Replay::language);
    let write = |out: &mut dyn Write| {
        let is_gif = to.format == Format::Gif;
        match if is_gif { replay.write_gif(out) } else { replay.write_html(out) } {
            Ok(()) => Ok(()),
            Err(ReplayError::Io(error)) => Err(error.into()),
            Err(refusal) => bail!(Message::from(&refusal)),
        }
    };
    // Each cell of a replay takes many times the work that a search gives it.
    let work = 32 * grid.rows() * grid.cols();
    progress::spinning(words::tracing(), work, || to.write(loaded, write))?;
    Ok(Trace::new(problem, &ends)?.findings(&|| false)?)
}

//! `migong trace`: the search, step by step.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use migong_problem::{ChosenEnds, Findings, Problem, Setting, Settings, Trace, Wording};
use migong_render::Replay;
use migong_words::Message;
use migong_words::catalogue::command as words;

use crate::flags::Set::{self, Ends, Extras, Printing, Reading, Tracing, Walking, Watched};
use crate::flags::{Destination, DestinationFlags, Flags, Takes, name_of};
use crate::load::{load, noted};
use crate::output::{self, is_standard_stream};
use crate::progress::{self, Progress};
use crate::results::{Form, Status, conclude, is_coloured};
use crate::speech;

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
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    flags: Flags<Self>,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
    /// Print the trace even if it is over 100 MB
    #[arg(long, help_heading = "Output")]
    no_limit: bool,
}

impl Takes for Args {
    const SETS: &[Set] = &[Watched, Tracing, Extras, Ends, Printing, Walking, Reading];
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

pub fn run(args: &Args) -> Result<Status> {
    let settings = args.flags.settings()?;
    let plain = if args.flags.json { Format::Json } else { Format::Text };
    let destination = args.destination.or_stdout(plain)?;
    refuse_conflicts(args, &settings, destination)?;
    let form = Form::asked(args.flags.json, &settings);
    let problem = &load(&args.file, &args.flags, settings, Some(destination.path))?;
    let ends = noted(problem.ends()?);

    let written = match destination.format {
        Format::Text | Format::Json => write_rounds(args, problem, &ends, form, destination),
        Format::Html | Format::Gif => write_replay(args, problem, &ends, destination),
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
    let of_result = ["print", "cell-format", "reverse", "corners", "count", "explain"];
    let unused = match to.format {
        _ if is_replay && args.no_limit => Some(Setting::new("no-limit")),
        _ if is_replay && settings.has("by") => Some(Setting::new("by")),
        _ if is_replay && to.is_stdout() => json.or(settings.first_of(&of_result)),
        Format::Json => settings.first_of(&["print", "cell-format"]),
        Format::Text if to.is_stdout() => json,
        _ => None,
    };
    match unused {
        Some(flag) => bail!(words::unused_in_trace(flag, name_of(&to.format))),
        None => Ok(()),
    }
}

fn write_rounds(
    args: &Args,
    problem: &Problem,
    ends: &ChosenEnds,
    form: Form,
    to: Destination<Format>,
) -> Result<Findings> {
    let json = to.format == Format::Json;
    let mut trace = Trace::new(problem, ends)?;
    let rehearse = || trace.rehearse(json, !args.no_limit);
    let rounds = progress::working_on(problem.grid(), words::searching(), rehearse)?;
    let voice = if to.is_stdout() { speech::for_stdout() } else { speech::for_file() };
    let wording = Wording { voice, abridged: false, colour: to.is_stdout() && is_coloured() };

    output::to_file(to.path, |out| {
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

fn write_replay(
    args: &Args,
    problem: &Problem,
    ends: &ChosenEnds,
    to: Destination<Format>,
) -> Result<Findings> {
    let title = args.file.file_name().filter(|_| !is_standard_stream(&args.file));
    let replay = problem.replay(ends, &title.unwrap_or_default().to_string_lossy())?;
    let replay = speech::chosen().into_iter().fold(replay, Replay::language);
    let write = |out: &mut dyn Write| {
        let written =
            if to.format == Format::Gif { replay.write_gif(out) } else { replay.write_html(out) };
        Ok(written.map_err(|error| Message::from(&error))?)
    };
    // Each cell of a replay takes many times the work that a search gives it.
    let work = 32 * problem.grid().rows() * problem.grid().cols();
    progress::spinning(words::tracing(), work, || output::to_file(to.path, write))?;
    Ok(Trace::new(problem, ends)?.findings(&|| false)?)
}

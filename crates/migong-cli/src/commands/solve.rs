//! `migong solve`: the shortest path.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ArgAction;
use migong_formats::{ErrorKind, Maze};
use migong_problem::{Error, Part, PictureKind, Problem, Report, Setting, Settings};
use migong_words::Message;
use migong_words::catalogue::text::{each_writes_no_file, maze_number};
use migong_words::catalogue::{command as words, common};

use crate::flags::Set::{self, *};
use crate::flags::{Destination, DestinationFlags, Flags, Takes, name_of};
use crate::load::{noted, pose, read_maze};
use crate::results::{Form, Status, conclude};
use crate::{output, progress, report, speech};

const EXAMPLES: &str = "\
Examples:
  migong solve                                 type or paste a 0/1 matrix
  migong solve maze.png -o solved.png          draw the way on a picture
  migong solve maze.txt --one-based --order DURL --print path
  migong solve maze.txt --print cells --reverse --cell-format '{%r, %c}'
  migong solve judge.in --each --start @ --goal X --print steps --no-path -1
  migong solve field.txt --diagonals clear --cost '~=5' --json
  migong solve map.yaml --metres --from -2,0.5 --to 1.5,1 --radius 0.2 --smooth";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES, disable_help_flag = true)]
pub struct Args {
    /// The maze [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Print the flags that a learner needs
    #[arg(short = 'h')]
    wants_primer: bool,
    /// Print every flag
    #[arg(long, action = ArgAction::HelpLong)]
    help: Option<bool>,
    #[command(flatten)]
    flags: Flags<Self>,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
}

impl Takes for Args {
    const NOT_FROM_A_FILE: &[&str] = &[];
    const SETS: &[Set] = &[Ends, Printing, Search, Extras, Paths, Walking, Each, Reading];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Png,
    Svg,
    #[value(alias = "txt")]
    Text,
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    if args.wants_primer {
        let primer = words::primer().say(speech::for_stdout());
        return output::to_stdout(|out| Ok(writeln!(out, "{primer}")?)).map(|()| Status::Success);
    }
    let settings = args.flags.settings()?;
    let destination =
        Some(args.destination.or_stdout(Format::Text)?).filter(|_| args.destination.are_given());
    refuse_two_writers(&settings, args.flags.json, destination)?;
    let output = destination.map(|to| to.path);
    let (maze, settings) = read_maze(&args.file, &args.flags, settings, output)?;
    let form = Form::asked(args.flags.json, &settings);
    if settings.has("each") {
        refuse_two_writers(&settings, args.flags.json, destination)?;
        return solve_each(maze, &settings, form).map(|()| Status::Success);
    }
    let problem = &pose(maze, settings)?;
    let ends = problem.ends_of_exercise().map(noted).inspect_err(|refusal| {
        destination.into_iter().for_each(|to| offer_candidates(problem, refusal, to));
    })?;
    let findings =
        progress::working_on(problem.grid(), words::searching(), || problem.solve(ends))?;
    let result = problem.report(&findings);
    if let Some(to) = destination {
        let write = || output::to_file(to.path, |out| Ok(write(result, to.format, out)?));
        output::unless_closed(progress::writing(problem.grid(), to.path, write))?;
    }
    output::unless_closed(output::to_stdout(|out| match destination {
        Some(destination) if destination.is_stdout() => Ok(()),
        Some(_) => Ok(form.write_beside_file(result, out)?),
        None => Ok(form.write(result, out)?),
    }))?;
    Ok(conclude(problem, &findings))
}

fn write(result: Report, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Png => result.write_picture(PictureKind::Png, out),
        Format::Svg => result.write_picture(PictureKind::Svg, out),
        Format::Text => result.write_drawing(out),
        Format::Json => Form::Json.write(result, out),
    }
}

fn refuse_two_writers(
    settings: &Settings,
    json: bool,
    destination: Option<Destination<Format>>,
) -> Result<()> {
    if let Some(to) = destination.filter(|_| settings.has("each")) {
        let flag = if to.is_stdout() { "output-format" } else { "output" };
        bail!(each_writes_no_file(Setting::new(flag)));
    }
    let Some(Destination { format, .. }) = destination.filter(Destination::is_stdout) else {
        return Ok(());
    };
    let unshown = match format {
        Format::Json => settings.first_of(&["print", "cell-format"]),
        _ if json => Some(Setting::new("json")),
        _ => settings.first_of(&["count", "paths", "all-paths", "corners", "print", "cell-format"]),
    };
    match unshown {
        Some(flag) => bail!(words::both_want_stdout(flag)),
        None => Ok(()),
    }
}

/// If `refusal` is about a picture's ends, writes the picture with all that helps to choose them.
fn offer_candidates(problem: &Problem, refusal: &Error, to: Destination<Format>) {
    let would_help = refusal.kind() == ErrorKind::Ends && problem.can_show_candidates();
    let Some(kind) = PictureKind::named(&name_of(&to.format)).filter(|_| would_help) else {
        return;
    };
    let name = to.path.display().to_string();
    let shown = match refusal.candidates() {
        _ if problem.doubtful_route(refusal).is_some() => words::doubtful_route_is_shown(name),
        [] => words::ruler_is_shown(name),
        _ => words::candidates_are_shown(name),
    };
    match output::to_file(to.path, |out| Ok(problem.write_refusal(refusal, kind, out)?)) {
        Ok(()) => report::note(&shown),
        Err(error) => report::error(&error),
    }
}

/// Solves every maze of a file, in order. The ends of all are chosen first, so that a refusal
/// leaves no part of an answer.
fn solve_each(first: Maze, settings: &Settings, form: Form) -> Result<()> {
    let mazes = first.into_each();
    // A problem is many times the size of a small maze, so it is made twice rather than kept.
    let question = |maze: Maze, number: usize| -> Result<_> {
        let problem = Problem::new(maze, settings.clone())?;
        let ends = problem.ends_of_exercise().map_err(anyhow::Error::from);
        Ok((ends.with_context(|| speech::aside(&maze_number(number)))?, problem))
    };
    for (maze, number) in mazes.iter().zip(1..) {
        let note = |note: &Message| report::note(&common::colon(maze_number(number), note.clone()));
        // The notes of the first were printed as it was read.
        maze.notes().iter().filter(|_| number > 1).for_each(note);
        question(maze.clone(), number)?.0.notes().iter().for_each(note);
    }
    let takes_many_lines = matches!(form, Form::Person | Form::Only(Part::Cells));
    output::to_stdout(|out| {
        for (maze, number) in mazes.into_iter().zip(1..) {
            let (ends, problem) = question(maze, number)?;
            if takes_many_lines && number > 1 {
                writeln!(out)?;
            }
            if form == Form::Person {
                writeln!(out, "{}", maze_number(number).say(speech::for_stdout()))?;
            }
            let findings = problem.solve(ends)?;
            form.write(problem.report(&findings), out)?;
        }
        Ok(())
    })
}

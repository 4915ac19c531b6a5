//! `migong solve`: the shortest path.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ArgAction;
use migong_problem::{PictureKind, Report, Setting, Settings};
use migong_words::catalogue::command as words;
use migong_words::catalogue::text::each_writes_no_file;

use super::each::solve_each;
use crate::flags::{self, Destination, DestinationFlags, FileFormat, Flags, Group, Takes};
use crate::load::{Loaded, read_maze};
use crate::pictures::offer_candidates;
use crate::results::{Form, conclude};
use crate::status::Status;
use crate::{output, progress, speech};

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
    file: Option<PathBuf>,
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
    const GROUPS: &[Group] = &[
        flags::ends,
        flags::printing,
        flags::search,
        flags::extras,
        flags::paths,
        flags::notation,
        flags::moves,
        flags::puzzle,
        flags::each,
        flags::reading,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Png,
    Svg,
    #[value(alias = "txt")]
    Text,
    Json,
}

impl FileFormat for Format {
    fn is_binary(self) -> bool {
        self == Self::Png
    }
}

impl Format {
    fn picture_kind(self) -> Option<PictureKind> {
        match self {
            Self::Png => Some(PictureKind::Png),
            Self::Svg => Some(PictureKind::Svg),
            Self::Text | Self::Json => None,
        }
    }

    fn write(self, result: Report, out: &mut dyn Write) -> Result<()> {
        Ok(match self.picture_kind() {
            Some(kind) => result.write_picture(kind, out),
            None if self == Self::Json => Form::Json.write(result, out),
            None => result.write_drawing(out),
        }?)
    }
}

pub fn run(args: &Args) -> Result<Status> {
    if args.wants_primer {
        let primer = words::primer().say(speech::for_stdout());
        return output::to_stdout(|out| Ok(writeln!(out, "{primer}")?)).map(|()| Status::Success);
    }
    let (settings, file) = (args.flags.settings()?, args.file.as_deref().unwrap_or(Path::new("-")));
    let destination = args.destination.destination(Format::Text)?;
    refuse_two_writers(&settings, args.flags.json, destination)?;
    destination.iter().try_for_each(|to| args.flags.refuse_walls_over(to.path))?;
    let (maze, settings) = read_maze(file, &args.flags, settings)?;
    let form = Form::asked(args.flags.json, &settings);
    if settings.has("each") {
        refuse_two_writers(&settings, args.flags.json, destination)?;
        return solve_each(maze, &settings, form);
    }
    let loaded = Loaded::new(maze, settings, file)?;
    destination.iter().try_for_each(|to| loaded.protect_from(to.path))?;

    let (problem, grid) = (&loaded.problem, loaded.problem.grid());
    let ends = loaded.ends_of_exercise().inspect_err(|refusal| {
        if let Some((kind, to)) = destination.and_then(|to| Some((to.format.picture_kind()?, to))) {
            offer_candidates(kind, problem, refusal, to.path);
        }
    })?;
    let findings = progress::working_on(grid, words::searching(), || problem.solve(ends))?;
    let result = problem.report(&findings);
    if let Some(to) = destination {
        let write = || to.write(&loaded, |out| to.format.write(result, out));
        output::unless_closed(progress::writing(grid, to.path, write))?;
    }
    output::unless_closed(output::to_stdout(|out| match destination {
        Some(destination) if destination.is_stdout() => Ok(()),
        Some(_) => Ok(form.write_beside_file(result, out)?),
        None => Ok(form.write(result, out)?),
    }))?;
    Ok(conclude(problem, &findings))
}

fn refuse_two_writers(
    settings: &Settings,
    json: bool,
    destination: Option<Destination<Format>>,
) -> Result<()> {
    if let Some(to) = destination.filter(|_| settings.has("each")) {
        bail!(each_writes_no_file(Setting::new(if to.is_stdout() {
            "output-format"
        } else {
            "output"
        })));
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

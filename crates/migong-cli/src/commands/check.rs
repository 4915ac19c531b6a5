//! `migong check`: whether a given path is legal and shortest.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use migong_formats::ErrorKind;
use migong_problem::{Judge, Message, Ruling};
use migong_words::catalogue::{check as words, command, common};

use crate::flags::Set::{self, *};
use crate::flags::{Flags, Takes};
use crate::load::{load, noted, read_companion, refuse_two_readers};
use crate::results::Status;
use crate::{output, progress, report, speech};

const EXAMPLES: &str = "\
The path may be cells, such as (0,0)->(1,0) or one a line, or moves, such as DRRU, or solve's JSON,
in either direction. A length alone, or `no path`, is checked too.

Examples:
  migong check maze.txt answer.txt --one-based
  echo RRDD | migong check maze.txt -
  ./my-solver < maze.txt | migong check maze.txt -
  migong check maze.txt class/*.txt --order RDLU";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("order", |order| order.help("Require the path that a queue finds first in this order, such as DRUL [default: any shortest path]")))]
#[command(mut_arg("corners", |corners| corners.help("The path lists only its ends and the cells where it turns")))]
pub struct Args {
    /// The maze
    file: PathBuf,
    /// The file that holds the path, or - for standard input. Each of several gets its own verdict
    #[arg(required = true, value_name = "PATH")]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for Args {
    const SETS: &[Set] = &[Named(&["corners", "cell-count"]), Json, Ends, Walking, Reading];
}

pub fn run(args: &Args) -> Result<Status> {
    let settings = args.flags.settings()?;
    for (number, answer) in args.answers.iter().enumerate() {
        let mut others = args.answers[..number].iter().chain([&args.file]);
        others.try_for_each(|other| refuse_two_readers(other, answer))?;
        args.flags.refuse_walls_over(answer)?;
    }
    let problem = &load(&args.file, &args.flags, settings, None)?;
    let ends = noted(problem.ends()?);
    let judge =
        progress::working_on(problem.grid(), command::searching(), || Judge::new(problem, &ends))?;

    let mark = |path: &Path| {
        let sheet =
            read_companion(("check", &args.file), path, |source| problem.read_answer(source))?;
        sheet.notes().iter().for_each(|remark| report::note(&about(args, path, remark)));
        Ok(judge.check(&sheet)?)
    };
    let (mut right, mut unopened) = (0_usize, 0_usize);
    for path in &args.answers {
        let rulings = match mark(path) {
            // One student's file must not stop the marking of the rest.
            Err(error) if args.answers.len() > 1 => {
                unopened += usize::from(is_unopened(&error));
                vec![Ruling::unreadable(report::cause_after_name(&error, path))]
            }
            rulings => rulings?,
        };
        right += usize::from(rulings.iter().all(Ruling::is_right));
        let write = |out: &mut dyn Write| Ok(write_rulings(args, &judge, path, rulings, out)?);
        output::unless_closed(output::to_stdout(write))?;
    }
    let files = args.answers.len();
    if !judge.has_path() && right < files {
        problem.doubts().iter().for_each(report::note);
    }
    if files > 1 {
        report::note(&words::answers_right(right, files));
    }
    if unopened > 0 {
        bail!(words::answers_not_opened(unopened));
    }
    Ok(if right == files { Status::Success } else { Status::Failure })
}

/// Whether the fault is in the file's name or its permissions, and not in the answer.
fn is_unopened(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(migong_formats::Error::kind);
    kind.map_or(error.is::<Message>(), |kind| matches!(kind, ErrorKind::Io(_)))
}

/// `message`, after the name of the file that it is about if there are several.
fn about(args: &Args, path: &Path, message: &Message) -> Message {
    let named = || common::colon(report::name_of(path), message.clone());
    if args.answers.len() > 1 { named() } else { message.clone() }
}

fn write_rulings(
    args: &Args,
    judge: &Judge,
    path: &Path,
    rulings: Vec<Ruling>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_one_of_many = rulings.len() > 1;
    for (number, ruling) in (1_usize..).zip(rulings) {
        if args.flags.json {
            let file = (args.answers.len() > 1).then(|| path.to_string_lossy());
            judge.write_json(&ruling, file.as_deref(), out)?;
            continue;
        }
        let verdict = ruling.message().clone();
        let verdict =
            if is_one_of_many { words::numbered_ruling(number, verdict) } else { verdict };
        for line in [verdict].into_iter().chain(ruling.hint().cloned().map(words::hint)) {
            writeln!(out, "{}", about(args, path, &line).say(speech::for_stdout()))?;
        }
    }
    Ok(())
}

//! `migong batch`: many paths on one map.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use migong::{Algorithm, DiagonalCost, Diagonals, Rules, Solver};
use migong_formats::{ListedQuery, read_queries};
use migong_problem::{Batch, ChosenEnds, Findings, Part, Problem, Settings};
use migong_words::Message;
use migong_words::catalogue::{command as words, common, problem};

use crate::flags::Set::{self, *};
use crate::flags::{DestinationFlags, Flags, Takes};
use crate::load::{load, read_companion, refuse_two_readers};
use crate::output::{self, Heedless, refuse_to_overwrite};
use crate::pool::answer_in_order;
use crate::progress::{self, Progress};
use crate::report;
use crate::results::Status;

/// How far a cost may be from a published length, which is rounded to as few as 2 decimals.
const TOLERANCE: f64 = 0.01;

const EXAMPLES: &str = "\
Examples:
  migong batch maze.txt queries.txt --print steps    each line is a start and a goal: 0 0 6 7
  migong batch arena.map arena.map.scen --verify
  migong batch arena.map arena.map.scen --diagonals none --json -o paths.jsonl";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze
    file: PathBuf,
    /// A .scen file, or lines of four numbers: a start, then a goal
    queries: PathBuf,
    /// Compare each cost with the .scen file's length, to within 0.01; exit 1 on a mismatch
    #[arg(long)]
    verify: bool,
    /// How many threads answer the queries [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    flags: Flags<Self>,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
}

impl Takes for Args {
    const SETS: &[Set] = &[Printing, Search, Extras, Walking, Reading];
}

fn thread_count(text: &str) -> Result<NonZeroUsize, Message> {
    text.parse().map_err(|_| problem::expected_at_least_one())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    let settings = args.flags.settings()?;
    let plain = if args.flags.json { Format::Json } else { Format::Text };
    let destination = args.destination.or_stdout(plain)?;
    let part = part(args, &settings, destination.format)?;
    refuse_two_readers(&args.file, &args.queries)?;
    refuse_to_overwrite(&args.queries, destination.path)?;
    args.flags.refuse_walls_over(&args.queries)?;
    let problem = &load(&args.file, &args.flags, settings, Some(destination.path))?;
    let (grid, rules, algorithm) = (problem.grid(), problem.rules(), problem.algorithm()?);

    let list = read_companion(("batch", &args.file), &args.queries, |source| {
        read_queries(source, grid, problem.notation(), &problem.settings().read_options())
    })?;
    let queries = list.queries();
    list.notes().iter().for_each(report::note);
    if args.verify && queries.iter().any(|query| query.length.is_none()) {
        bail!(words::verify_needs_lengths());
    }
    if algorithm == Algorithm::Dfs {
        report::note(&words::paths_may_not_be_shortest());
    }

    let ends = Vec::from_iter(queries.iter().map(|query| (query.start, query.goal)));
    let index = OnceLock::new();
    let prepare = || Batch::new(problem, &ends, &index, &|| false);
    let batch = progress::working_on(grid, words::indexing(), prepare)?;
    let answering = Answering { problem, batch, part, verify: args.verify };
    let mut mismatches = 0;
    output::unless_closed(output::to_file(destination.path, |out| {
        // The exit status speaks for every length, even those that nobody reads.
        let mut heedless = Heedless(out);
        let out: &mut dyn Write = if args.verify { &mut heedless } else { &mut *heedless.0 };
        let mut progress =
            Progress::writing_to(destination.path, words::solving(), queries.len() as u64);
        let count = |tally: Tally| {
            progress.suspend(|| tally.notes.iter().for_each(report::note));
            progress.advance(tally.answered as u64);
            mismatches += tally.mismatches;
        };
        let answer =
            |solver: &mut _, chunk: &_, out: &mut dyn Write| answering.answer(solver, chunk, out);
        answer_in_order((grid, queries), args.threads, answer, count, out)
    }))?;
    Ok(if args.verify { verdict(rules, mismatches, queries.len()) } else { Status::Success })
}

/// The part of each result to print, or `None` for JSON.
fn part(args: &Args, settings: &Settings, format: Format) -> Result<Option<Part>> {
    if format == Format::Json {
        return match settings.first_of(&["print", "cell-format"]) {
            Some(flag) => bail!(words::unused_in_json(flag)),
            None => Ok(None),
        };
    }
    let part = settings.part().unwrap_or(if args.verify { Part::Cost } else { Part::Path });
    match (part, settings.first_of(&["corners", "cell-format"])) {
        _ if args.flags.json => bail!(words::json_in_text()),
        _ if settings.cells_break_lines() => bail!(words::cells_break_lines()),
        (Part::Cells, _) => bail!(words::cells_take_many_lines()),
        (Part::Cost, Some(flag)) => bail!(problem::no_cells_are_printed(flag)),
        _ => Ok(Some(part)),
    }
}

fn verdict(rules: Rules, mismatches: usize, queries: usize) -> Status {
    report::note(&words::lengths_match(queries - mismatches, queries));
    if mismatches == 0 {
        return Status::Success;
    }
    if (rules.diagonals(), rules.diagonal_cost()) != (Diagonals::Clear, DiagonalCost::Sqrt2) {
        report::note(&words::published_rules());
    }
    Status::Failure
}

/// All that the threads share.
struct Answering<'a> {
    problem: &'a Problem,
    batch: Batch<'a>,
    /// What to print of each result, or `None` for JSON.
    part: Option<Part>,
    verify: bool,
}

/// What a run of queries leaves for standard error and the exit status.
#[derive(Default)]
struct Tally {
    answered: usize,
    mismatches: usize,
    notes: Vec<Message>,
}

impl Answering<'_> {
    /// Writes a line for each of `queries`.
    fn answer(
        &self,
        solver: &mut Solver,
        queries: &[ListedQuery],
        out: &mut dyn Write,
    ) -> Result<Tally> {
        let mut tally = Tally { answered: queries.len(), ..Tally::default() };
        for query in queries {
            let mut note = |remark| tally.notes.push(words::on_line(query.line, remark));
            let ends = ChosenEnds::given(vec![query.start], vec![query.goal]);
            let (findings, remark) = self.batch.answer(ends, solver, &|| false)?;
            remark.into_iter().for_each(&mut note);
            let result = self.problem.report(&findings);
            if self.part.is_some() && (findings.explanation().is_some() || findings.fell_short()) {
                note(Message::joined(result.notes(), common::sentences));
            }
            let published = query.length.filter(|_| self.verify);
            let mismatch = published.and_then(|length| mismatch(query, length, &findings));
            if let Some(part) = self.part {
                result.write_part(part, "\t", out)?;
            } else {
                let mut line = result.open_json(out)?;
                if let Some(length) = published {
                    line.value("published", length)?;
                    line.value("matches", mismatch.is_none())?;
                }
                line.close()?;
            }
            if let Some(remark) = mismatch {
                note(remark);
                tally.mismatches += 1;
            }
        }
        Ok(tally)
    }
}

fn mismatch(query: &ListedQuery, length: f64, findings: &Findings) -> Option<Message> {
    let Some(path) = findings.shown() else {
        // Scenarios give a length of 0, or less, to a goal that is out of reach.
        let unreachable = length <= 0.0 && query.start != query.goal;
        return (!unreachable).then(|| words::no_path_but_published(length));
    };
    let cost = path.cost().to_f64();
    ((cost - length).abs() > TOLERANCE)
        .then(|| words::cost_but_published(format!("{cost:.6}"), length))
}

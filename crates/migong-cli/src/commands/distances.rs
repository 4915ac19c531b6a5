//! `migong distances`: the distance from the start to every cell.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use migong_problem::{DistanceMap, PictureKind, Setting};
use migong_words::catalogue::command as words;
use migong_words::catalogue::problem::distances_in_an_order;

use crate::flags::Set::{self, *};
use crate::flags::{DestinationFlags, Flags, Takes};
use crate::load::{load, noted};
use crate::{output, progress, report, speech};

const EXAMPLES: &str = "\
Examples:
  migong distances maze.txt                    a table, and the farthest cell
  migong distances maze.png -o heat.png        a heat map with a legend
  migong distances maze.txt --from 3,4 -o distances.csv
  migong distances maze.txt --to 7,7 --json    the distance from every cell to a goal";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("to", |to| to.help("Measure the way from each cell to this one instead; may be repeated")))]
#[command(mut_arg("order", |order| order.hide(true)))]
pub struct Args {
    /// The maze [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    flags: Flags<Self>,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
}

impl Takes for Args {
    const NOT_FROM_A_FILE: &[&str] = &["order"];
    const SETS: &[Set] = &[Ends, Json, Walking, Named(&["max-cost"]), Reading];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[value(aliases = ["txt", "table"])]
    Text,
    Csv,
    Json,
    Npy,
    Png,
    Svg,
}

pub fn run(args: &Args) -> Result<()> {
    let (settings, json) = (args.flags.settings()?, args.flags.json);
    let destination = args.destination.or_stdout(if json { Format::Json } else { Format::Text })?;
    DistanceMap::check(&settings, [false; 2])?;
    if settings.has("order") {
        bail!(distances_in_an_order());
    }
    if json && destination.is_stdout() && destination.format != Format::Json {
        bail!(words::both_want_stdout(Setting::new("json")));
    }
    let problem = &load(&args.file, &args.flags, settings, Some(destination.path))?;
    DistanceMap::check(problem.settings(), [false; 2])?;
    let ends = noted(problem.ends_of_one_kind(&[], &[])?);
    let measure = || DistanceMap::around(problem, ends);
    let map = progress::working_on(problem.grid(), words::measuring(), measure)?;

    let write = |out: &mut dyn Write| Ok(write(&map, destination.format, out)?);
    progress::writing(problem.grid(), destination.path, || {
        output::to_file(destination.path, write)
    })?;
    let write_words = |out: &mut dyn Write| {
        let lines = [map.farthest(), problem.provenance(map.ends())];
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.say(speech::for_stdout())))
    };
    output::to_stdout(|out| {
        match destination.format {
            _ if !destination.is_stdout() && json => map.write_json(out)?,
            _ if !destination.is_stdout() => write_words(out)?,
            Format::Text => writeln!(out).and_then(|()| write_words(out))?,
            Format::Json => {}
            _ => report::note(&map.farthest()),
        }
        Ok(())
    })
}

fn write(map: &DistanceMap, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Text => map.write_table(out),
        Format::Csv => map.write_csv(out),
        Format::Json => map.write_json(out),
        Format::Npy => map.write_npy(out),
        Format::Png => map.write_picture(PictureKind::Png, out),
        Format::Svg => map.write_picture(PictureKind::Svg, out),
    }
}

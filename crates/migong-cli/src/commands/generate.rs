//! `migong generate`: a new maze.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use migong::{Generator, MazeKind};
use migong_formats::{Conversion, OutputFormat};
use migong_words::catalogue::command as words;
use migong_words::{Message, Setting};

use super::convert;
use crate::flags::{Destination, DestinationFlags, MazeFormat as Format};
use crate::{progress, report};

const EXAMPLES: &str = "\
Examples:
  migong generate 21 41 | migong solve
  migong generate 9 9 --kind prim --seed 7 --output-format c
  migong generate 10 20 --thin-walls --loops 0.1
  migong generate 30 20 --thin-walls -o puzzle.svg
  migong generate 32769 32769 --kind eller -o huge.pbm";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of rows, walls included. Odd sizes look best
    #[arg(value_parser = side)]
    rows: usize,
    /// The number of columns, likewise
    #[arg(value_parser = side)]
    cols: usize,
    /// The algorithm
    #[arg(long, default_value = "backtracker", value_parser = kinds(), ignore_case = true)]
    kind: MazeKind,
    /// The same seed gives the same maze on every machine [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Remove this share of the walls between rooms, such as 0.1 or 10%. Each makes a loop
    #[arg(long, value_name = "SHARE", value_parser = share, allow_negative_numbers = true)]
    loops: Option<f64>,
    /// The share of cells that are obstacles [default: 0.3]
    #[arg(long, value_name = "SHARE", value_parser = share, allow_negative_numbers = true)]
    density: Option<f64>,
    /// Make every cell a room, with walls between the cells. A drawing implies this
    #[arg(long)]
    thin_walls: bool,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
}

fn kinds() -> impl TypedValueParser<Value = MazeKind> {
    let kinds = [
        (MazeKind::Backtracker, "Long, winding corridors"),
        (MazeKind::Kruskal, "Many short dead ends"),
        (MazeKind::Prim, "Short dead ends and a direct solution"),
        (MazeKind::Wilson, "Every maze is equally likely"),
        (MazeKind::Eller, "Written a row at a time, in almost no memory"),
        (MazeKind::Division, "Long, straight walls"),
        (MazeKind::Obstacles, "Walls scattered over an open field"),
    ];
    let values = kinds.map(|(kind, help)| PossibleValue::new(kind.name()).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<MazeKind>())
}

fn side(text: &str) -> Result<usize, Message> {
    text.parse().ok().filter(|&side| side > 0).ok_or_else(words::expected_side)
}

fn share(text: &str) -> Result<f64, Message> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse().map(|number: f64| number / whole).ok();
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or_else(words::expected_share)
}

pub fn run(args: &Args) -> Result<()> {
    let Destination { path, format } = args.destination.or_stdout(Format::Text)?;
    refuse_conflicts(args, format)?;
    let thin_walls =
        args.thin_walls || format == Format::Drawing && args.kind != MazeKind::Obstacles;
    // Nine digits are enough to be new, and few enough to type.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let generator = Generator::new(args.kind, args.rows, args.cols).seed(seed);
    let generator = generator.loops(args.loops.unwrap_or(0.0)).thin_walls(thin_walls);
    let generator = args.density.map_or(generator, |density| generator.density(density));

    let cells = args.rows.saturating_mul(args.cols);
    let tell_seed = || {
        if args.seed.is_none() {
            report::note(&words::seed_repeats(Setting::to("seed", seed)));
        }
    };
    let text = if thin_walls { OutputFormat::Drawing } else { OutputFormat::Characters };
    if let Some(format) = format.output_format(text) {
        let rows = progress::spinning(words::generating(), cells, || generator.rows())?;
        tell_seed();
        convert::write(Conversion::of_generated(rows, format)?, path)
    } else {
        let grid = progress::spinning(words::generating(), cells, || generator.grid())?;
        tell_seed();
        let (starts, goals) = ([generator.start()], [generator.goal()]);
        convert::draw(&grid, migong_render::Scene::new(&grid).ends(&starts, &goals), path)
    }
}

fn refuse_conflicts(args: &Args, format: Format) -> Result<()> {
    let holds_thin_walls =
        [Format::Text, Format::Drawing, Format::Migong, Format::Svg].contains(&format);
    match args.kind == MazeKind::Obstacles {
        true if args.loops.is_some() => bail!(words::loops_among_obstacles()),
        true if args.thin_walls => bail!(words::thin_obstacles()),
        false if args.density.is_some() => bail!(words::density_without_obstacles()),
        _ if args.thin_walls && !holds_thin_walls => bail!(words::thin_walls_need_a_drawing()),
        _ => Ok(()),
    }
}

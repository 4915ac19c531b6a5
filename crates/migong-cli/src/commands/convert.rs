//! `migong convert`: the same maze in another format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use migong::Grid;
use migong_formats::{Conversion, Document, Maze, OutputFormat};
use migong_render::{Scene, write_svg};
use migong_words::catalogue::command as words;
use migong_words::catalogue::saving::mazes_would_be_lost;

use crate::flags::Set::{self, *};
use crate::flags::{Destination, DestinationFlags, Flags, MazeFormat, Takes};
use crate::load::{noted, pose, read_maze};
use crate::progress::{self, Progress};
use crate::{output, report};

const EXAMPLES: &str = "\
Examples:
  migong convert maze.txt -o maze.csv
  migong convert maze.txt --keys a-f -o maze.migong  keep the maze with its rules and settings
  migong convert maze.png --pixels --output-format digits
  migong convert contest.maz                       show a binary micromouse file
  migong convert maze.txt --from 1,1 --to 5,7 -o maze.png
  migong convert blocks.txt --thin-walls           redraw a maze of blocks with + - and |";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Turn a maze with rooms at odd rows and columns into one with walls between its cells.
    /// --from and --to then count those cells
    #[arg(long)]
    thin_walls: bool,
    #[command(flatten)]
    destination: DestinationFlags<MazeFormat>,
    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for Args {
    const NOT_FROM_A_FILE: &[&str] = &[];
    const SETS: &[Set] = &[Ends, Walking, Search, Extras, Paths, Tracing, Wording, Each, Reading];
}

pub fn run(args: &Args) -> Result<()> {
    let settings = args.flags.settings()?;
    let Destination { path, format } = args.destination.or_stdout(MazeFormat::Text)?;
    let (maze, settings) = read_maze(&args.file, &args.flags, settings, Some(path))?;
    let pose = |maze: Maze| {
        let maze = if args.thin_walls { maze.into_thin_walls()? } else { maze };
        let problem = pose(maze, settings.clone())?;
        let ends = noted(problem.ends_to_mark()?);
        Ok((problem, ends))
    };
    let posed: Vec<_> = maze.into_each().into_iter().map(pose).collect::<Result<_>>()?;
    let (problem, ends) = &posed[0];
    match format.output_format(OutputFormat::text_for(problem.maze())) {
        Some(OutputFormat::Migong) => {
            let others = posed[1..].iter().map(|(problem, ends)| problem.document(ends));
            write(others.fold(problem.document(ends), Document::followed_by).into(), path)
        }
        _ if posed.len() > 1 => bail!(mazes_would_be_lost()),
        Some(format) => write(problem.conversion(ends, format)?, path),
        None => {
            let scene = Scene::new(problem.maze().grid()).ends(ends.starts(), ends.goals());
            draw(problem.grid(), scene.mechanics(problem.mechanics()), path)
        }
    }
}

/// Prints a conversion's notes, and writes it.
pub fn write(conversion: Conversion, path: &Path) -> Result<()> {
    conversion.notes().iter().for_each(report::note);
    let mut progress = Progress::writing_to(path, words::writing(), conversion.rows() as u64);
    output::to_file(path, |out| Ok(conversion.write_watched(out, || progress.advance(1))?))
}

/// Draws a maze as SVG.
pub fn draw(grid: &Grid, scene: Scene, path: &Path) -> Result<()> {
    progress::working_on(grid, words::writing(), || {
        output::to_file(path, |out| Ok(write_svg(&scene, out)?))
    })
}

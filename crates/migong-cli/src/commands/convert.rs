//! `migong convert`: the same maze in another format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use migong::Grid;
use migong_formats::{Conversion, Document, Maze, OutputFormat};
use migong_render::{Scene, write_svg};
use migong_words::catalogue::command as words;
use migong_words::catalogue::saving::mazes_would_be_lost;

use crate::flags::{self, Destination, DestinationFlags, FileFormat, Flags, Group, Takes};
use crate::load::{Loaded, protect, read_maze};
use crate::progress::{self, Progress};
use crate::status::Status;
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
    file: Option<PathBuf>,
    /// Turn a maze with rooms at odd rows and columns into one with walls between its cells.
    /// --from and --to then count those cells
    #[arg(long)]
    thin_walls: bool,
    #[command(flatten)]
    destination: DestinationFlags<Format>,
    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for Args {
    const NOT_FROM_A_FILE: &[&str] = &[];
    const GROUPS: &[Group] = &[
        flags::ends,
        flags::notation,
        flags::moves,
        flags::puzzle,
        flags::search,
        flags::extras,
        flags::paths,
        flags::tracing,
        flags::wording,
        flags::each,
        flags::reading,
    ];
}

/// What `convert` and `generate` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The default: chars, but a drawing for walls between cells, and digits for costs
    #[value(alias = "txt")]
    Text,
    /// The maze with its ends, rules and settings, which alone loses nothing
    Migong,
    /// 0 and 1, with spaces between
    #[value(alias = "01")]
    Digits,
    /// . and #
    Chars,
    /// Digits, with commas between
    Csv,
    /// An array of rows
    Json,
    /// An array in C
    #[value(aliases = ["h", "cpp"])]
    C,
    /// +---+ and |
    #[value(alias = "posts")]
    Drawing,
    /// A Moving AI map
    Map,
    /// One pixel for each cell
    Png,
    /// One pixel for each cell
    Pbm,
    /// A NumPy array
    Npy,
    /// A picture to look at or print, which is not read back
    Svg,
}

impl FileFormat for Format {
    fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pbm | Self::Npy)
    }
}

impl Format {
    /// The library's format, given the one that stands for text. SVG is drawn instead.
    pub fn output_format(self, text: OutputFormat) -> Option<OutputFormat> {
        let named = OutputFormat::ALL.iter().copied().find(|format| format.name() == self.name());
        if self == Self::Text { Some(text) } else { named }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (settings, file) = (args.flags.settings()?, args.file.as_deref().unwrap_or(Path::new("-")));
    let Destination { path, format } = args.destination.or_stdout(Format::Text)?;
    args.flags.refuse_walls_over(path)?;
    let (maze, settings) = read_maze(file, &args.flags, settings)?;
    protect(&maze, file, path)?;
    let pose = |maze: Maze| {
        let maze = if args.thin_walls { maze.into_thin_walls()? } else { maze };
        let problem = Loaded::new(maze, settings.clone(), file)?.problem;
        let ends = problem.ends_to_mark()?;
        ends.notes().iter().for_each(report::note);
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
            let (grid, mechanics) = (problem.maze().grid(), problem.mechanics());
            draw(
                grid,
                Scene::new(grid).ends(ends.starts(), ends.goals()).mechanics(mechanics),
                path,
            )
        }
    }?;
    Ok(Status::Success)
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

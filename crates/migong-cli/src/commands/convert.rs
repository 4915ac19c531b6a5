//! `migong convert`: the same maze in another format.

use std::path::{Path, PathBuf};

use anyhow::Result;
use migong::{Grid, Pos};
use migong_formats::{Conversion, OutputFormat};
use migong_render::{Scene, write_svg};
use migong_words::catalogue::command as words;

use super::Status;
use crate::flags::{self, Destination, DestinationFlags, FileFormat, Flags, Group, Takes};
use crate::load::{Loaded, protect, read_maze};
use crate::progress::{self, Progress};
use crate::{output, report};

const EXAMPLES: &str = "\
Examples:
  migong convert maze.txt -o maze.csv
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
    const GROUPS: &[Group] = &[flags::ends, flags::notation, flags::reading];
}

/// What `convert` and `generate` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The default: chars, but a drawing for walls between cells, and digits for costs
    #[value(alias = "txt")]
    Text,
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
        Some(match self {
            Self::Text => text,
            Self::Digits => OutputFormat::Digits,
            Self::Chars => OutputFormat::Characters,
            Self::Csv => OutputFormat::Csv,
            Self::Json => OutputFormat::Json,
            Self::C => OutputFormat::C,
            Self::Drawing => OutputFormat::Drawing,
            Self::Map => OutputFormat::MovingAi,
            Self::Png => OutputFormat::Png,
            Self::Pbm => OutputFormat::Pbm,
            Self::Npy => OutputFormat::Npy,
            Self::Svg => return None,
        })
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (settings, file) = (args.flags.settings()?, args.file.as_deref().unwrap_or(Path::new("-")));
    let Destination { path, format } = args.destination.or_stdout(Format::Text)?;
    args.flags.refuse_walls_over(path)?;
    let maze = read_maze(file, &args.flags, &settings)?;
    protect(&maze, file, path)?;
    let maze = if args.thin_walls { maze.into_thin_walls()? } else { maze };
    let problem = Loaded::new(maze, settings, file)?.problem;
    let (maze, ends) = (problem.maze(), problem.ends_to_mark()?);
    ends.notes().iter().for_each(report::note);
    match format.output_format(OutputFormat::text_for(maze)) {
        Some(format) => write(Conversion::new(maze, ends.starts(), ends.goals(), format)?, path)?,
        None => draw(maze.grid(), ends.starts(), ends.goals(), path)?,
    }
    Ok(Status::Success)
}

/// Prints a conversion's notes, and writes it.
pub fn write(conversion: Conversion, path: &Path) -> Result<()> {
    conversion.notes().iter().for_each(report::note);
    let mut progress = Progress::writing_to(path, words::writing(), conversion.rows() as u64);
    output::to_file(path, |out| Ok(conversion.write_watched(out, || progress.advance(1))?))
}

/// Draws a maze as SVG.
pub fn draw(grid: &Grid, starts: &[Pos], goals: &[Pos], path: &Path) -> Result<()> {
    let scene = Scene::new(grid).ends(starts, goals);
    progress::working_on(grid, words::writing(), || {
        output::to_file(path, |out| Ok(write_svg(&scene, out)?))
    })
}

//! Reading the maze that a command is given.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use migong_formats::{Maze, read, read_file};
use migong_problem::{ChosenEnds, Problem, Settings};
use migong_words::catalogue::command as words;

use crate::flags::Given;
use crate::output::{is_standard_stream, refuse_to_overwrite};
use crate::{pictures, progress, prompt, report};

/// A problem, and where its maze came from.
pub struct Loaded {
    /// The maze with its settings.
    pub problem: Problem,
    /// Its file, or `-` for standard input.
    pub path: PathBuf,
}

/// Reads `file`, or else standard input, and applies `settings`. Prints any notes.
pub fn load(file: Option<&Path>, flags: &Given, settings: Settings) -> Result<Loaded> {
    let path = file.unwrap_or(Path::new("-"));
    let (maze, settings) = read_maze(path, flags, settings)?;
    Loaded::new(maze, settings, path)
}

/// Reads `path`, which may be standard input, and at a terminal means a prompt. Prints any notes.
///
/// It gives the maze, and `settings` with those that the maze was saved with.
pub fn read_maze(path: &Path, flags: &Given, settings: Settings) -> Result<(Maze, Settings)> {
    let options = settings.read_options();
    let maze = if !is_standard_stream(path) {
        let bytes = fs::metadata(path).map_or(0, |file| file.len());
        progress::spinning(words::reading(), bytes as usize, || read_file(path, &options))
    } else if io::stdin().is_terminal() {
        read(prompt::ask_for_maze(&settings).as_slice(), &options.prompted())
    } else {
        read(io::stdin().lock(), &options)
    };
    let maze = maze.with_context(|| report::name_of(path))?;
    maze.notes().iter().for_each(report::note);
    if let Some(walls) = &flags.walls_output {
        protect(&maze, path, walls)?;
        pictures::write_walls(&maze, walls)?;
    }
    let settings = flags.with_those_of(&maze, settings).with_context(|| report::name_of(path))?;
    Ok((maze, settings))
}

/// Refuses an `output` that is one of the files which `maze`, at `path`, was read from.
pub fn protect(maze: &Maze, path: &Path, output: &Path) -> Result<()> {
    let mut inputs = maze.picture_path().into_iter().chain([path]);
    inputs.try_for_each(|input| refuse_to_overwrite(input, output))
}

/// Reads a file that goes with the maze, or standard input if `path` is `-`.
///
/// If `path` seems to be the contents and not a name, the refusal shows how to pipe it to `command`.
pub fn read_companion<T>(
    (command, maze): (&str, &Path),
    path: &Path,
    read: impl Fn(&mut dyn Read) -> Result<T, migong_formats::Error>,
) -> Result<T> {
    let name = path.to_string_lossy();
    if !is_standard_stream(path)
        && !path.exists()
        && could_be_contents(&name)
        && read(&mut name.as_bytes()).is_ok()
    {
        let maze = if is_standard_stream(maze) { "FILE".into() } else { maze.to_string_lossy() };
        let (text, maze) = (report::shell_word(&name), report::shell_word(&maze));
        bail!(words::text_is_no_file(text, command, maze));
    }
    let contents = match is_standard_stream(path) {
        true => read(&mut io::stdin().lock()),
        false => File::open(path).map_err(Into::into).and_then(|mut file| {
            migong_formats::check_answer_size(file.metadata()?.len())?;
            read(&mut file)
        }),
    };
    contents.with_context(|| report::name_of(path))
}

/// A name such as `run1_2.txt` reads as numbers too, but has letters beside them.
fn could_be_contents(name: &str) -> bool {
    !(name.contains(char::is_alphabetic) && name.contains(char::is_numeric))
}

/// Refuses to read both the maze and its companion from standard input.
pub fn refuse_two_readers(maze: &Path, companion: &Path) -> Result<()> {
    if is_standard_stream(maze) && is_standard_stream(companion) {
        bail!(words::two_standard_inputs());
    }
    Ok(())
}

impl Loaded {
    /// Applies `settings` to the maze that was read from `path`.
    pub fn new(maze: Maze, settings: Settings, path: &Path) -> Result<Self> {
        let cells = maze.grid().rows() * maze.grid().cols();
        let problem =
            progress::spinning(words::measuring(), cells, || Problem::new(maze, settings))?;
        Ok(Self { problem, path: path.to_owned() })
    }

    /// Chooses the starts and the goals, and prints any notes.
    pub fn ends(&self) -> migong_problem::Result<ChosenEnds> {
        self.problem.ends().inspect(|ends| ends.notes().iter().for_each(report::note))
    }

    /// As [`Self::ends`], where an exercise may have put one in a wall.
    pub fn ends_of_exercise(&self) -> migong_problem::Result<ChosenEnds> {
        self.problem.ends_of_exercise().inspect(|ends| ends.notes().iter().for_each(report::note))
    }

    /// The file's name, or nothing for standard input.
    pub fn title(&self) -> String {
        let name = self.path.file_name().filter(|_| !is_standard_stream(&self.path));
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Refuses an `output` that is a file which the maze was read from.
    pub fn protect_from(&self, output: &Path) -> Result<()> {
        protect(self.problem.maze(), &self.path, output)
    }
}

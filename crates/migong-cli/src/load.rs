//! Reading the maze that a command is given.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use migong_formats::{Maze, read, read_file};
use migong_problem::{ChosenEnds, Problem, Settings};
use migong_words::catalogue::command as words;

use crate::flags::{Flags, Takes};
use crate::output::{self, is_standard_stream, refuse_to_overwrite};
use crate::{progress, prompt, report};

/// As [`read_maze`], and then applies the settings.
pub fn load(
    path: &Path,
    flags: &Flags<impl Takes>,
    settings: Settings,
    output: Option<&Path>,
) -> Result<Problem> {
    let (maze, settings) = read_maze(path, flags, settings, output)?;
    pose(maze, settings)
}

/// Reads `path`, which may be standard input, and at a terminal means a prompt. Prints any notes.
///
/// It gives the maze, and `settings` with those that the maze was saved with. It refuses an
/// `output` that would replace a file which is read or written here.
pub fn read_maze(
    path: &Path,
    flags: &Flags<impl Takes>,
    settings: Settings,
    output: Option<&Path>,
) -> Result<(Maze, Settings)> {
    output.iter().try_for_each(|output| flags.refuse_walls_over(output))?;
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
        if !walls.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            bail!(words::walls_are_png());
        }
        output::to_file(walls, |out| Ok(migong_problem::write_walls(&maze, out)?))?;
    }
    let settings = flags.with_those_of(&maze, settings).with_context(|| report::name_of(path))?;
    output.iter().try_for_each(|output| protect(&maze, path, output))?;
    Ok((maze, settings))
}

/// Applies `settings` to `maze`.
pub fn pose(maze: Maze, settings: Settings) -> Result<Problem> {
    let cells = maze.grid().rows() * maze.grid().cols();
    Ok(progress::spinning(words::measuring(), cells, || Problem::new(maze, settings))?)
}

/// Prints any notes on the choice of `ends`.
pub fn noted(ends: ChosenEnds) -> ChosenEnds {
    ends.notes().iter().for_each(report::note);
    ends
}

/// Refuses an `output` that is one of the files which `maze`, at `path`, was read from.
fn protect(maze: &Maze, path: &Path, output: &Path) -> Result<()> {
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

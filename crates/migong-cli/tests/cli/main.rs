//! Runs the real command, and compares what it prints.

mod batch;
mod check;
mod distances;
mod errors;
mod exercises;
mod files;
mod games;
mod help;
mod language;
mod pictures;
mod reach;
mod rules;
mod solve;
mod trace;
mod writing;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

const MOUSE: &str = "7 8
0 0 0 0 1 0 0 0
1 1 0 0 1 0 1 0
0 0 0 1 0 0 0 0
0 0 0 0 1 0 1 0
1 0 1 0 0 0 0 0
0 0 1 1 1 0 1 1
1 0 0 0 1 0 0 0
";
const OPEN: &str = "0 0 0\n0 0 0\n0 0 0\n";
const SMALL: &str = "0 1 0\n0 0 0\n1 0 0\n";
const BLOCKED: &str = "0 0 1 0\n0 0 1 0\n1 1 1 0\n";
const DRAWING: &str = "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n";

/// A folder in which the command runs. It holds `maze.txt`, which is also its standard input.
struct Desk(TempDir);

/// How a run ended.
#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new(maze: &str) -> Self {
        Self(TempDir::new().unwrap()).with("maze.txt", maze)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command with these arguments, which are parted by single spaces.
    fn process(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_migong"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::from_std(self.process(arguments));
        command.write_stdin(self.text("maze.txt"));
        command
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Standard output, given that the exit status is `status`.
    #[track_caller]
    fn printed(self, status: i32) -> String {
        assert_eq!(self.status, status, "{self:?}");
        self.stdout
    }

    /// Standard error, given that the run was refused and printed no result.
    #[track_caller]
    fn refusal(self) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        self.stderr
    }
}

/// What the command prints when it succeeds with `maze` on standard input.
#[track_caller]
fn output(arguments: &str, maze: &str) -> String {
    Desk::new(maze).run(arguments).printed(0)
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

fn open_maze(side: usize) -> String {
    ("0".repeat(side) + "\n").repeat(side)
}

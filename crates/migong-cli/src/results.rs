//! Putting a result on standard output, to suit the terminal or the pipe, and in the exit status.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use migong_problem::{Findings, Part, Problem, Report, Screen, Settings, Wording};
use migong_words::catalogue::command as words;

use crate::{report, speech};

/// How a command ended, when nothing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Exit status 0.
    Success,
    /// Exit status 1: there is no path, or an answer failed its check.
    Failure,
}

/// Whom a result is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A drawing and a few sentences.
    Person,
    /// One part of the result.
    Only(Part),
    /// One JSON object.
    Json,
}

impl Form {
    /// The form that the flags ask for.
    pub fn asked(json: bool, settings: &Settings) -> Self {
        if json { Self::Json } else { settings.part().map_or(Self::Person, Self::Only) }
    }

    /// Writes `result` in this form. A form with no room for a remark has it as a note.
    pub fn write(self, result: Report, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Person => {
                match result.write_drawing_within(screen(), out)? {
                    true => writeln!(out)?,
                    false => report::note(&words::too_big_to_show()),
                }
                result.write_words(wording(), out)
            }
            Self::Only(part) => {
                result.notes().iter().for_each(report::note);
                result.write_part(part, "\n", out)
            }
            Self::Json => result.open_json(out)?.close(),
        }
    }

    /// Like [`Self::write`], but brief, since a file holds the drawing.
    pub fn write_beside_file(self, result: Report, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Person => result.write_words(Wording { abridged: true, ..wording() }, out),
            _ => self.write(result, out),
        }
    }
}

/// How words are written to standard output.
pub fn wording() -> Wording {
    let abridged = io::stdout().is_terminal();
    Wording { voice: speech::for_stdout(), abridged, colour: is_coloured() }
}

/// The exit status for `findings`. If there is no path, it says how the maze may have been misread.
pub fn conclude(problem: &Problem, findings: &Findings) -> Status {
    if findings.is_found() {
        return Status::Success;
    }
    problem.doubts().iter().for_each(report::note);
    Status::Failure
}

/// Whether standard output should have colours. It respects `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn is_coloured() -> bool {
    // On Windows, making the stream also turns the console's escape sequences on.
    let choice = AutoStream::auto(io::stdout()).current_choice();
    matches!(choice, ColorChoice::Always | ColorChoice::AlwaysAnsi)
}

fn screen() -> Screen {
    let colour = is_coloured();
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, height)) => Screen { width: width.0.into(), height: height.0.into(), colour },
        None => Screen { colour, ..Screen::default() },
    }
}

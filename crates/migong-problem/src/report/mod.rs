//! Findings as the user asked to see them: a report, and its forms for programs.

mod drawing;
mod listing;
mod rules;
mod words;

use std::borrow::Cow;
use std::io::{self, Write};

use migong::{Algorithm, Diagonals};

pub use drawing::Screen;
pub use words::Wording;

use crate::{Findings, JsonLine, Part, Problem, ShouldStop, Shown};

/// Writes [`Findings`] for a program, in words, or as a drawing.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it holds a function")]
pub struct Report<'a> {
    problem: &'a Problem,
    findings: &'a Findings,
    should_stop: ShouldStop<'a>,
}

impl Problem {
    /// The report on `findings`, which must be this problem's.
    pub fn report<'a>(&'a self, findings: &'a Findings) -> Report<'a> {
        Report { problem: self, findings, should_stop: &|| false }
    }
}

impl<'a> Report<'a> {
    /// Gives up listing or counting paths once `should_stop` says to.
    #[must_use]
    pub fn stop_when(self, should_stop: ShouldStop<'a>) -> Self {
        Self { should_stop, ..self }
    }

    /// Writes `part` of the path or of each listed path, then `before_count` and any count.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_part(
        &self,
        part: Part,
        before_count: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if !self.findings.is_found() {
            let no_path = self.problem.settings.printing.no_path.as_deref();
            out.write_all(no_path.unwrap_or("no path").as_bytes())?;
        }
        let between: &[u8] = if part == Part::Cells { b"\n\n" } else { b"\n" };
        let count = self.each_path(|place, path| {
            out.write_all(if place > 0 { between } else { b"" })?;
            self.write_part_of(path, part, out)
        })?;
        if let Some(count) = count {
            write!(out, "{before_count}{count}")?;
        }
        out.write_all(b"\n")
    }

    /// Starts the result's JSON object, which the caller may add to, and must close.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn open_json(&self, out: &'a mut dyn Write) -> io::Result<JsonLine<'a>> {
        let mut line = JsonLine::open(self.problem, "result", out)?;
        line.value("found", self.findings.is_found())?;
        line.grid()?;
        let count = match self.path() {
            Some(path) => self.write_path_fields(&path, &mut line)?,
            None => self.each_path(|_, _| Ok(()))?,
        };
        if let Some(count) = count {
            line.text("count", &count)?;
        }
        if let Some(explanation) = self.findings.explanation() {
            line.cell("nearest", explanation.nearest())?;
            if explanation.can_be_opened() {
                line.walls("walls_to_remove", explanation.walls_to_remove())?;
            }
        }
        Ok(line)
    }

    /// Returns the count of paths, if that is asked for.
    fn write_path_fields(&self, path: &Shown, line: &mut JsonLine) -> io::Result<Option<String>> {
        line.cell("from", path.route.start())?;
        line.cell("to", path.route.goal())?;
        line.value("steps", path.steps())?;
        line.value("cost", self.problem.amount(path.cost()))?;
        line.value("turns", path.turns())?;
        if self.problem.settings.first_of(&["smooth", "inflate"]).is_some() {
            line.value("length", self.problem.length(path))?;
        }
        if path.lines.is_some() {
            line.value("smooth", true)?;
        }
        if let Some(letters) = self.letters(path) {
            line.text("moves", &letters)?;
        }
        line.cells("path", path.cells())?;
        if self.problem.settings.printing.corners {
            line.cells("corners", path.corners())?;
        }
        if let Some(route) = self.findings.route() {
            self.write_rule_fields(route, line)?;
        }
        let count = if self.lists() {
            line.value("paths", "[")?;
            let count = self.each_path(|place, path| {
                line.raw(if place > 0 { b"," } else { b"" })?;
                line.bracketed_cells(path.cells())
            })?;
            line.raw(b"]").map(|()| count)?
        } else {
            self.count_of_shortest()
        };
        if self.problem.settings.search.closest {
            line.value("fell_short", self.findings.fell_short())?;
        }
        if matches!(self.findings.algorithm, Algorithm::Dfs | Algorithm::Backtrack) {
            line.value("may_be_longer", true)?;
        }
        Ok(count)
    }

    /// Writes one part of `path`, without a final line break.
    fn write_part_of(&self, path: &Shown, part: Part, out: &mut dyn Write) -> io::Result<()> {
        match part {
            Part::Path => self.write_cells(path, "->", out),
            Part::Cells => self.write_cells(path, "\n", out),
            Part::Moves => out.write_all(path.letters().unwrap_or_default().as_bytes()),
            Part::Steps => write!(out, "{}", path.steps()),
            Part::CellCount => write!(out, "{}", path.steps() + 1),
            Part::Turns => write!(out, "{}", path.turns()),
            Part::Cost => write!(out, "{}", self.problem.amount(path.cost())),
        }
    }

    fn write_cells(&self, path: &Shown, separator: &str, out: &mut dyn Write) -> io::Result<()> {
        let (format, notation) = (&self.problem.cell_format, self.problem.notation());
        if self.problem.settings.printing.corners {
            format.write_all(notation, path.corners(), separator, out)
        } else {
            format.write_all(notation, path.cells(), separator, out)
        }
    }

    /// The path, in the direction in which it is printed.
    pub fn path(&self) -> Option<Cow<'a, Shown>> {
        self.findings.shown.as_ref().map(|path| self.oriented(path))
    }

    /// The steps of `path` as letters. Where steps may be diagonal no path has any, so that a
    /// program does not come to rely on them.
    pub fn letters(&self, path: &Shown) -> Option<String> {
        (self.problem.rules().diagonals() == Diagonals::None).then(|| path.letters())?
    }

    fn oriented<'p>(&self, path: &'p Shown) -> Cow<'p, Shown> {
        match self.problem.settings.printing.reverse {
            true => Cow::Owned(path.reversed()),
            false => Cow::Borrowed(path),
        }
    }
}

//! Findings as the user asked to see them. This file has the forms for programs.

mod drawing;
mod listing;
mod rules;
mod words;

use std::io::{self, Write};

use migong::{Algorithm, Diagonals};

pub use drawing::Screen;
pub use words::Wording;

use crate::trail::Trail;
use crate::{Findings, JsonLine, Problem};

/// One part of a result, as a book or a judge wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// `(0,0)->(1,0)`.
    Path,
    /// One cell a line.
    Cells,
    /// `DRRU`.
    Moves,
    /// The number of steps.
    Steps,
    /// The cost, as an [`Amount`](crate::Amount).
    Cost,
    /// The number of cells, which is one more than the steps.
    CellCount,
    /// The number of turns.
    Turns,
}

impl Part {
    pub(crate) const NAMES: &[(&str, Self)] = &[
        ("path", Self::Path),
        ("cells", Self::Cells),
        ("moves", Self::Moves),
        ("steps", Self::Steps),
        ("cost", Self::Cost),
        ("cell-count", Self::CellCount),
        ("turns", Self::Turns),
    ];
}

/// Writes [`Findings`] for a program, in words, or as a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    problem: &'a Problem,
    findings: &'a Findings,
}

impl Problem {
    /// The report on `findings`, which must be this problem's.
    pub fn report<'a>(&'a self, findings: &'a Findings) -> Report<'a> {
        Report { problem: self, findings }
    }
}

impl<'a> Report<'a> {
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
        let count = self.each_trail(|place, trail| {
            out.write_all(if place > 0 { between } else { b"" })?;
            self.write_part_of(trail, part, out)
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
        let count = match self.trail() {
            Some(trail) => self.write_path_fields(&trail, &mut line)?,
            None => self.each_trail(|_, _| Ok(()))?,
        };
        if let Some(count) = count {
            line.text("count", &count)?;
        }
        if let Some(explanation) = self.findings.explanation() {
            line.cell("nearest", explanation.nearest())?;
            line.walls("walls_to_remove", explanation.walls_to_remove())?;
        }
        Ok(line)
    }

    /// Returns the count of paths, if that is asked for.
    fn write_path_fields(&self, path: &Trail, line: &mut JsonLine) -> io::Result<Option<String>> {
        line.cell("from", path.start())?;
        line.cell("to", path.goal())?;
        line.value("steps", path.steps())?;
        line.value("cost", self.problem.amount(path.cost()))?;
        line.value("turns", path.turns())?;
        if self.problem.settings.first_of(&["smooth", "inflate"]).is_some() {
            line.value("length", self.problem.length(path))?;
        }
        if path.smooth().is_some() {
            line.value("smooth", true)?;
        }
        if self.problem.rules().diagonals() == Diagonals::None
            && let Some(letters) = path.letters()
        {
            line.text("moves", &letters)?;
        }
        line.cells("path", path.cells())?;
        if self.problem.settings.printing.corners {
            line.cells("corners", path.corners())?;
        }
        if self.problem.settings.first_rule().is_some() {
            // The settings may ask for rules that this maze makes no use of.
            let plain = path.path().map(migong::Route::from);
            plain
                .as_ref()
                .or(path.route())
                .map_or(Ok(()), |route| self.write_rule_fields(route, line))?;
        }
        let count = if self.lists() {
            line.value("paths", "[")?;
            let count = self.each_trail(|place, trail| {
                line.raw(if place > 0 { b"," } else { b"" })?;
                line.bracketed_cells(trail.cells())
            })?;
            line.raw(b"]").map(|()| count)?
        } else {
            self.findings.count().map(ToString::to_string)
        };
        if self.problem.settings.reach.closest {
            line.value("fell_short", self.findings.fell_short())?;
        }
        if matches!(self.findings.algorithm, Algorithm::Dfs | Algorithm::Backtrack) {
            line.value("may_be_longer", true)?;
        }
        Ok(count)
    }

    /// Writes one part of `path`, without a final line break.
    fn write_part_of(&self, path: &Trail, part: Part, out: &mut dyn Write) -> io::Result<()> {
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

    fn write_cells(&self, path: &Trail, separator: &str, out: &mut dyn Write) -> io::Result<()> {
        let (format, notation) = (&self.problem.cell_format, self.problem.notation());
        if self.problem.settings.printing.corners {
            format.write_all(notation, path.corners(), separator, out)
        } else {
            format.write_all(notation, path.cells(), separator, out)
        }
    }

    /// The path, in the direction in which it is printed.
    fn trail(&self) -> Option<Trail<'a>> {
        self.findings.borrowed_trail().map(|trail| self.oriented(trail))
    }

    fn oriented<'t>(&self, trail: Trail<'t>) -> Trail<'t> {
        if self.problem.settings.printing.reverse { trail.reversed() } else { trail }
    }
}

//! JSON, streamed: a path may be far too long to hold as a tree of values.

use std::fmt::Display;
use std::io::{self, Write};

use migong::{Pos, Wall};

use crate::Problem;

/// One JSON object on one line. Each method adds a field.
#[expect(missing_debug_implementations, reason = "it holds a writer")]
pub struct JsonLine<'a> {
    problem: &'a Problem,
    out: &'a mut dyn Write,
}

impl<'a> JsonLine<'a> {
    /// Opens an object whose `type` is `kind`.
    pub(crate) fn open(
        problem: &'a Problem,
        kind: &str,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        write!(out, r#"{{"type":"{kind}""#)?;
        Ok(Self { problem, out })
    }

    /// The fields that say how big the grid is and what its positions mean.
    pub(crate) fn grid(&mut self) -> io::Result<()> {
        let (grid, notation) = (self.problem.grid(), self.problem.notation());
        let level_rows = notation.level_rows();
        level_rows.map_or(Ok(()), |rows| self.value("levels", grid.rows() / rows))?;
        self.value("rows", level_rows.unwrap_or(grid.rows()))?;
        self.value("cols", grid.cols())?;
        self.value("base", notation.base())?;
        let axes = match (level_rows, notation.is_xy()) {
            _ if notation.frame().is_some() => "x,y",
            (None, false) => "row,col",
            (None, true) => "col,row",
            (Some(_), false) => "level,row,col",
            (Some(_), true) => "col,row,level",
        };
        self.text("axes", axes)
    }

    /// A number or a boolean.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn value(&mut self, name: &str, value: impl Display) -> io::Result<()> {
        write!(self.out, r#","{name}":{value}"#)
    }

    /// A string.
    pub(crate) fn text(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.value(name, "")?;
        Ok(serde_json::to_writer(&mut *self.out, text)?)
    }

    /// A position.
    pub(crate) fn cell(&mut self, name: &str, cell: Pos) -> io::Result<()> {
        self.value(name, "")?;
        self.bare_cells([cell])
    }

    /// A list of positions.
    pub(crate) fn cells(
        &mut self,
        name: &str,
        cells: impl IntoIterator<Item = Pos>,
    ) -> io::Result<()> {
        self.value(name, "")?;
        self.bracketed_cells(cells)
    }

    /// A list of walls: a cell, or the two cells that a thin wall parts.
    pub(crate) fn walls(&mut self, name: &str, walls: &[Wall]) -> io::Result<()> {
        self.list(name, walls, |line, &wall| match wall {
            Wall::Cell(cell) => line.bare_cells([cell]),
            Wall::Between(one, other) => line.bracketed_cells([one, other]),
        })
    }

    /// A list whose items `write` writes.
    pub(crate) fn list<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        self.value(name, "[")?;
        for (index, item) in items.into_iter().enumerate() {
            self.out.write_all(if index == 0 { b"" } else { b"," })?;
            write(self, item)?;
        }
        self.out.write_all(b"]")
    }

    /// An item of a [list](Self::list) that is a list of positions.
    pub(crate) fn bracketed_cells(
        &mut self,
        cells: impl IntoIterator<Item = Pos>,
    ) -> io::Result<()> {
        self.out.write_all(b"[")?;
        self.bare_cells(cells)?;
        self.out.write_all(b"]")
    }

    /// An item of a [list](Self::list) that is already JSON.
    pub(crate) fn raw(&mut self, json: &[u8]) -> io::Result<()> {
        self.out.write_all(json)
    }

    /// Ends the object and its line.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn close(self) -> io::Result<()> {
        self.out.write_all(b"}\n")
    }

    fn bare_cells(&mut self, cells: impl IntoIterator<Item = Pos>) -> io::Result<()> {
        self.problem.json_cell_format.write_all(self.problem.notation(), cells, ",", self.out)
    }
}

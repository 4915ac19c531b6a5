//! The maze as the textbook prints it while it searches.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use migong::{Grid, Pos};

use super::palette::Pen;
use super::table::{lay_out, size_with_posts};

const OPEN: u8 = b'0';
const WALL: u8 = b'1';
const REACHED: u8 = b'2';

/// Rows of spaced digits: 0 is open, 1 a wall and 2 reached. Thin walls are drawn between them.
///
/// ```
/// use migong::{Grid, Pos};
/// use migong_render::DigitFrame;
///
/// let grid = Grid::from_rows(&[".#", ".."], |&symbol| symbol == b'#')?;
/// let mut frame = DigitFrame::new(&grid);
/// frame.reach(Pos::new(0, 0));
///
/// let mut text = Vec::new();
/// frame.write(&mut text)?;
/// assert_eq!(text, b"2 1\n0 0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DigitFrame<'a> {
    grid: &'a Grid,
    /// The frame as it is printed, so that a step changes only a few bytes.
    text: Vec<u8>,
    colour: bool,
}

impl<'a> DigitFrame<'a> {
    /// The maze before any cell is reached.
    pub fn new(grid: &'a Grid) -> Self {
        let digit = |cell| if grid.is_open(cell) { OPEN } else { WALL };
        let mut text = Vec::with_capacity(Self::bytes_for(grid));
        // Writing to a vector cannot fail.
        _ = lay_out(grid, 1, &mut text, |cell, text| text.write_all(&[digit(cell)]));
        Self { grid, text, colour: false }
    }

    /// The size of one plain frame of `grid`.
    pub fn bytes_for(grid: &Grid) -> usize {
        if grid.has_thin_walls() {
            let (lines, columns) = size_with_posts(grid);
            lines * (columns + 1)
        } else {
            2 * grid.rows() * grid.cols()
        }
    }

    /// Colours the digits with ANSI escape sequences.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Shows `cell` as reached from now on. A cell that is not open stays as it is.
    pub fn reach(&mut self, cell: Pos) {
        if !self.grid.is_open(cell) {
            return;
        }
        let offset = if self.grid.has_thin_walls() {
            (2 * cell.row + 1) * (size_with_posts(self.grid).1 + 1) + 4 * cell.col + 2
        } else {
            2 * (cell.row * self.grid.cols() + cell.col)
        };
        self.text[offset] = REACHED;
    }

    /// Writes the frame.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        if !self.colour {
            return out.write_all(&self.text);
        }
        let mut pen = Pen::new(out);
        self.text.iter().try_for_each(|&symbol| match symbol {
            REACHED => pen.put(AnsiColor::Cyan.on_default().bold(), &[symbol]),
            WALL => pen.put(Style::new().dimmed(), &[symbol]),
            _ => pen.put(Style::new(), &[symbol]),
        })
    }
}

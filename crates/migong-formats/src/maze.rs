//! A maze as it was read.

use migong::{Diagonals, Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::text::{plain_grid, rows_misfit_levels};
use migong_words::catalogue::writing::{draw_solid_cells_instead, not_a_lattice};
use serde::{Deserialize, Serialize};

use crate::ends::Numbered;
use crate::{Error, Format, Frame};

/// A grid, and all else that its file says.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The walls in the file's own characters, if it is a drawing.
    pub(crate) drawing: Option<Box<crate::drawing::Drawing>>,
    /// The cells of a game map that can be crossed only from each other.
    pub(crate) water: Option<Box<Grid>>,
    pub(crate) picture: crate::picture::PictureParts,
    pub(crate) frame: Option<Frame>,
    pub(crate) format: Format,
    pub(crate) description: Message,
    pub(crate) notes: Vec<Message>,
    pub(crate) starts: Vec<Pos>,
    pub(crate) goals: Vec<Pos>,
    pub(crate) guessing: Guessing,
    pub(crate) default_diagonals: Diagonals,
    /// Whether the ends are the bottom left and the centre, when there are no marks or openings.
    pub(crate) micromouse: bool,
    /// Numbers beside the grid that may be its ends.
    pub(crate) numbered: Option<Box<Numbered>>,
    /// Whether 0 was taken as floor and 1 as wall by default, which some sources reverse.
    pub(crate) may_be_inverted: bool,
    pub(crate) special_cells: Vec<(Pos, char)>,
    pub(crate) levels: usize,
    /// The file's other mazes, if each was asked for.
    pub(crate) following: Vec<Self>,
    pub(crate) settings: Vec<(String, String)>,
}

/// Whether a saved maze's ends are guessed from its shape.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guessing {
    /// An end that is not marked is guessed.
    #[default]
    Allowed,
    /// The marks are its two openings. Once one end is given, the other is guessed again.
    Done,
    /// An end that is not marked must be given.
    Never,
}

impl Maze {
    pub(crate) fn new(grid: Grid, format: Format, description: Message) -> Self {
        Self {
            grid,
            drawing: None,
            water: None,
            picture: Default::default(),
            frame: None,
            format,
            description,
            notes: Vec::new(),
            starts: Vec::new(),
            goals: Vec::new(),
            guessing: Guessing::Allowed,
            default_diagonals: Diagonals::None,
            micromouse: false,
            numbered: None,
            may_be_inverted: false,
            special_cells: Vec::new(),
            levels: 1,
            following: Vec::new(),
            settings: Vec::new(),
        }
    }

    /// The walls and costs.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Keeps only the grid.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The same kind of maze with other walls, such as an edited copy.
    ///
    /// It keeps the format, the default diagonals, the levels, and the marks and
    /// special cells that are still open.
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        let open =
            |marks: &[Pos]| marks.iter().copied().filter(|&mark| grid.is_open(mark)).collect();
        let special = self.special_cells.iter().filter(|(cell, _)| grid.is_open(*cell));
        Self {
            special_cells: special.copied().collect(),
            levels: if grid.rows().is_multiple_of(self.levels) { self.levels } else { 1 },
            starts: open(&self.starts),
            goals: open(&self.goals),
            default_diagonals: self.default_diagonals,
            micromouse: self.micromouse,
            ..Self::new(grid, self.format, self.description.clone())
        }
    }

    /// This maze with another `grid` of the same size. Unlike [`Maze::with_grid`] it keeps the
    /// picture, the frame and every mark, so the caller must choose the ends.
    #[doc(hidden)]
    #[must_use]
    pub fn edited(&self, grid: Grid) -> Self {
        Self { grid, drawing: None, ..self.clone() }
    }

    /// The walls and costs, to edit cell by cell. All else that the file says is kept.
    #[doc(hidden)]
    pub fn grid_mut(&mut self) -> &mut Grid {
        (self.drawing, self.may_be_inverted) = (None, false);
        self.picture.before_edit(&self.grid);
        &mut self.grid
    }

    /// The cells that [`Maze::water`] has as floor.
    #[doc(hidden)]
    pub fn water_cells(&self) -> Option<&Grid> {
        self.water.as_deref()
    }

    /// Where a ROS map's cells are, in metres.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// The [settings](crate::Document::settings) that a `.migong` file was saved with, or the
    /// `spacing` of a raster.
    pub fn settings(&self) -> &[(String, String)] {
        &self.settings
    }

    /// The format that the file was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How the file was read, as a phrase without the size: `text grid (1 wall, 0 floor)`.
    pub fn description(&self) -> &Message {
        &self.description
    }

    /// What the user should know about this reading, a sentence each.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// The cells that the file marks as starts.
    pub fn marked_starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The cells that the file marks as goals.
    pub fn marked_goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The cells whose symbols [`ReadOptions::special`](crate::ReadOptions::special) names, in
    /// reading order.
    pub fn special_cells(&self) -> &[(Pos, char)] {
        &self.special_cells
    }

    /// How many equal levels the grid holds, each below the last: 1, unless
    /// [`ReadOptions::levels`](crate::ReadOptions::levels) is set.
    pub fn levels(&self) -> usize {
        self.levels
    }

    /// The same maze, with its grid taken as so many equal [levels](Self::levels).
    ///
    /// # Errors
    ///
    /// If the rows can't be shared equally among them.
    pub fn with_levels(self, levels: usize) -> Result<Self, Error> {
        match self.grid.rows().is_multiple_of(levels) {
            true => Ok(Self { levels, ..self }),
            false => Err(rows_misfit_levels(self.grid.rows(), levels).into()),
        }
    }

    /// Whether it has levels, or the symbols of rules.
    pub(crate) fn has_rules(&self) -> bool {
        self.levels > 1 || !self.special_cells.is_empty()
    }

    /// Takes the blocks at odd rows and columns as cells, and those between them as thin walls.
    ///
    /// A mark that stands in a doorway moves to a cell beside it.
    ///
    /// # Errors
    ///
    /// If the maze has costs, levels or special cells, a side of even length, or floor at an even row and column.
    pub fn into_thin_walls(self) -> Result<Self, Error> {
        if self.grid.has_thin_walls() {
            return Ok(self);
        }
        let refusal = || Error::from(not_a_lattice()).with_fix(draw_solid_cells_instead());
        let grid = self.grid.to_thin_walls().filter(|_| !self.has_rules()).ok_or_else(refusal)?;
        let cell = |block: &Pos| {
            Pos::new((block.row / 2).min(grid.rows() - 1), (block.col / 2).min(grid.cols() - 1))
        };
        let [starts, goals] =
            [&self.starts, &self.goals].map(|ends| ends.iter().map(cell).collect());
        let settings = self.settings;
        Ok(Self { starts, goals, settings, ..Self::new(grid, self.format, self.description) })
    }

    /// This maze, and with [`ReadOptions::each`](crate::ReadOptions::each) those after it in its file.
    ///
    /// ```
    /// use migong_formats::{ReadOptions, read};
    ///
    /// let exercise = "2\n1 3\nS.E\n2 2\nS#\n.E\n";
    /// let mazes = read(exercise.as_bytes(), &ReadOptions::new().each(true))?.into_each();
    /// assert_eq!(Vec::from_iter(mazes.iter().map(|maze| maze.grid().rows())), [1, 2]);
    /// # Ok::<(), migong_formats::Error>(())
    /// ```
    pub fn into_each(mut self) -> Vec<Self> {
        let mut all = std::mem::take(&mut self.following);
        all.insert(0, self);
        all
    }

    /// The diagonal steps that the file implies: none, unless it says `type octile`.
    pub fn default_diagonals(&self) -> Diagonals {
        self.default_diagonals
    }
}

/// A maze with no marks, so that [`Maze::ends`] can serve any grid.
impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self::new(grid, Format::Text, plain_grid())
    }
}

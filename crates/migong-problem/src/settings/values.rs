//! What the settings hold once they are parsed, by group.

use std::num::NonZeroUsize;

use migong::{
    Algorithm, Connectivity, DiagonalCost, Diagonals, Direction, Order, Pos, Rules, StepCost,
};
use migong_formats::{EndsRequest, Maze, Notation};
use migong_words::Setting;
use migong_words::catalogue::{games, problem as words, puzzles};

use crate::cell_format::CellFormat;
use crate::trace::Stride;
use crate::{Part, Result};

/// The arrows of one-way cells, in the order of [`Direction::STRAIGHT`].
pub const ARROWS: [char; 4] = ['v', '>', '^', '<'];

/// Positions stay text, because only the maze can tell what metres mean.
#[derive(Clone, Debug, Default)]
pub struct Ends {
    pub from: Vec<String>,
    pub to: Vec<String>,
    pub to_border: bool,
    pub by_micromouse: bool,
    pub by_numbers: bool,
    pub one_based: bool,
    pub xy: bool,
    pub metres: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Moves {
    pub order: Order,
    pub diagonals: Option<Diagonals>,
    pub diagonal_cost: Option<DiagonalCost>,
    pub step_cost: StepCost,
    pub connectivity: Option<Connectivity>,
    /// As many lengths as were given, up to three.
    pub spacing: Vec<f64>,
    pub footprint: Option<NonZeroUsize>,
    pub clearance: Option<f64>,
    pub radius: Option<f64>,
    pub inflate: Option<f64>,
    pub smooth: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub levels: bool,
    pub portals: Vec<char>,
    pub teleports: Vec<char>,
    pub keys: Vec<char>,
    pub visit_all: bool,
    pub returns: bool,
    pub breaks: u32,
    pub turn_cost: f64,
    pub facing: Option<Direction>,
    pub one_way: bool,
    pub wraps: bool,
    pub wraps_sides: bool,
    pub moves: migong::Moves,
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub algorithm: Option<Algorithm>,
    pub versus: Option<Algorithm>,
    pub fewest_turns: bool,
    pub count: bool,
    pub explain: bool,
    pub paths: Option<NonZeroUsize>,
    pub all_paths: bool,
    pub stride: Stride,
    pub closest: bool,
    /// In the user's units.
    pub max_cost: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Printing {
    pub part: Option<Part>,
    pub cell_format: Option<CellFormat>,
    /// Whether paths run from the goal back to the start.
    pub reverse: bool,
    /// Whether only the ends and the turns of paths are listed.
    pub corners: bool,
    /// What stands in place of `no path`.
    pub no_path: Option<String>,
}

impl Ends {
    /// The notation for positions in `maze`.
    pub fn notation(&self, maze: &Maze) -> Result<Notation> {
        if self.metres {
            return Ok(Notation::metres(maze.frame().ok_or_else(words::metres_need_a_map)?));
        }
        Ok(self.counting())
    }

    /// The notation for positions that count cells.
    pub fn counting(&self) -> Notation {
        Notation::new().one_based(self.one_based).xy(self.xy)
    }

    /// The first start and the first goal as pixels, which help to choose how a picture is read.
    pub fn first_pixels(&self) -> [Option<Pos>; 2] {
        [&self.from, &self.to].map(|texts| self.counting().parse(texts.first()?).ok())
    }

    /// What is asked of the ends, with their positions written in `notation`.
    pub fn request(&self, notation: Notation) -> Result<EndsRequest> {
        let cells = |name: &'static str, texts: &[String]| -> Result<Vec<Pos>> {
            let cells: Result<_> = texts.iter().map(|text| notation.parse(text)).collect();
            cells.map_err(|fault| fault.in_setting(name))
        };
        let request = EndsRequest::new().notation(notation).micromouse(self.by_micromouse);
        let request = request.numbered(self.by_numbers).border(self.to_border);
        Ok(request.starts(cells("from", &self.from)?).goals(cells("to", &self.to)?))
    }
}

impl Moves {
    /// The rules on `maze`, whose file may imply diagonals.
    pub fn rules(&self, maze: &Maze) -> Result<Rules> {
        let (diagonals, cause) = match self.connectivity {
            None => (self.diagonals.unwrap_or(maze.default_diagonals()), "diagonals"),
            Some(Connectivity::Faces) => (Diagonals::None, "connectivity"),
            Some(_) => (Diagonals::Any, "connectivity"),
        };
        if self.diagonals.is_some_and(|given| given != diagonals) {
            let [one, other] = ["diagonals", cause].map(Setting::new);
            return Err(words::conflicting_settings(one, other).into());
        }
        if diagonals != Diagonals::None && maze.grid().has_thin_walls() {
            return Err(words::not_with_thin_walls(Setting::new(cause)).into());
        }
        if diagonals == Diagonals::None && self.diagonal_cost.is_some() {
            return Err(words::diagonal_cost_without_diagonals().into());
        }
        let [_, down, across] = self.lengths().map(|it| it / self.unit_of_length());
        Ok(Rules::new()
            .with_order(self.order)
            .with_diagonals(diagonals)
            .with_diagonal_cost(self.diagonal_cost.unwrap_or(DiagonalCost::Sqrt2))
            .with_step_cost(self.step_cost)
            .with_spacing(down, across))
    }

    /// The rules count in this unit, so that square cells of any size keep the exact engines. For
    /// oblong ones it is a power of two, by which floats are scaled with no rounding.
    pub fn unit_of_length(&self) -> f64 {
        let least = self.lengths().into_iter().fold(f64::INFINITY, f64::min);
        if self.has_oblong_cells() { least.log2().ceil().exp2() } else { least }
    }

    pub fn has_oblong_cells(&self) -> bool {
        self.spacing.iter().any(|&length| length != self.spacing[0])
    }

    /// The length of a step between levels in that unit, which is 1 for a flat maze.
    pub fn level_spacing(&self) -> f64 {
        if let [level, _, _] = self.spacing[..] { level / self.unit_of_length() } else { 1.0 }
    }

    fn lengths(&self) -> [f64; 3] {
        let last = self.spacing.len().saturating_sub(1);
        [2, 1, 0].map(|back| self.spacing.get(last.saturating_sub(back)).copied().unwrap_or(1.0))
    }

    /// Refuses what is meant for another number of axes.
    pub fn check_axes(&self, has_levels: bool) -> Result<()> {
        let refusal = match (self.spacing.len(), has_levels) {
            (2, true) => games::spacing_needs_three_lengths(),
            (3, false) => games::spacing_has_a_length_for_levels(),
            (_, false) if self.connectivity.is_some() => {
                puzzles::rule_needs(Setting::new("connectivity"), Setting::new("levels"))
            }
            _ => return Ok(()),
        };
        Err(refusal.into())
    }
}

impl Puzzle {
    /// Each setting that names symbols, with those symbols.
    pub fn symbols(&self) -> [(&'static str, Vec<char>); 4] {
        let doors = self.keys.iter().map(char::to_ascii_uppercase);
        [
            ("portals", self.portals.clone()),
            ("teleports", self.teleports.clone()),
            ("keys", self.keys.iter().copied().chain(doors).collect()),
            ("one-way", if self.one_way { ARROWS.to_vec() } else { Vec::new() }),
        ]
    }
}

//! A maze made ready for questions: the grid, the rules and the notation that its settings ask for.

use std::sync::Arc;

use migong::{
    Algorithm, Body, BodyGrid, Cost, DiagonalCost, Diagonals, Grid, Mechanics, Pos, Rules,
};
use migong_formats::{Maze, Notation};
use migong_words::catalogue::{common, games, problem as words, puzzles};
use migong_words::{Argument, Message, Setting};

use crate::cell_format::CellFormat;
use crate::{Amount, Part, Result, Settings};

/// The settings that take some of the floor away.
pub(crate) const BODIES: &[&str] = &["radius", "clearance", "footprint"];

/// A maze with its settings. Its questions take the ends, so one problem serves many queries.
#[derive(Clone, Debug)]
pub struct Problem {
    maze: Arc<Maze>,
    /// The maze as it was read, if `maze` is only its water.
    pub(crate) whole_maze: Option<Arc<Maze>>,
    pub(crate) settings: Settings,
    rules: Rules,
    pub(crate) mechanics: Mechanics,
    /// Whether there are no rules, and nothing is asked but the path to a goal.
    pub(crate) wants_only_a_path: bool,
    notation: Notation,
    /// The rules' unit of length, in the user's units. Costs and lengths are shown multiplied by it.
    pub(crate) cell_size: f64,
    /// The grid as a body and `inflate` leave it.
    pub(crate) cleared: Option<BodyGrid>,
    pub(crate) cell_format: CellFormat,
    pub(crate) json_cell_format: CellFormat,
}

impl Problem {
    /// Applies `settings` to a maze that was read with them.
    ///
    /// # Errors
    ///
    /// If a setting has no meaning with another, or on this maze.
    pub fn new(maze: impl Into<Arc<Maze>>, settings: Settings) -> Result<Self> {
        settings.check_whole()?;
        let maze: Arc<Maze> = maze.into();
        let (maze, whole_maze) = match water_under_the_ends(&maze, &settings) {
            Some(water) => (water.into(), Some(maze)),
            None => (maze, None),
        };
        let has_levels = settings.has("levels") || maze.levels() > 1;
        settings.moves.check_axes(has_levels)?;
        let (rules, notation) = (settings.moves.rules(&maze)?, settings.ends.notation(&maze)?);
        let notation =
            notation.levels(if has_levels { maze.grid().rows() / maze.levels() } else { 0 });
        if settings.part() == Some(Part::Moves) && rules.diagonals() != Diagonals::None {
            return Err(words::no_letter_for_a_diagonal().into());
        }
        let cell_size =
            notation.frame().map_or(settings.moves.unit_of_length(), |it| it.resolution());
        check_smoothing(&settings, rules)?;
        let cleared = for_body(maze.grid(), &settings, cell_size)?;
        let cell_format = settings.printing.cell_format.clone();
        let problem = Self {
            mechanics: Mechanics::new(),
            wants_only_a_path: false,
            cell_size,
            cell_format: cell_format.unwrap_or_else(|| CellFormat::bracketed("(", ")", notation)),
            json_cell_format: CellFormat::bracketed("[", "]", notation),
            maze,
            whole_maze,
            settings,
            rules,
            notation,
            cleared,
        };
        let more = ["count", "paths", "all-paths", "explain", "closest", "smooth"];
        let mechanics = problem.read_mechanics()?;
        let wants_only_a_path = mechanics.is_plain() && problem.settings.first_of(&more).is_none();
        Ok(Self { mechanics, wants_only_a_path, ..problem })
    }

    /// Catches up with `edited`, which is its own maze with some cells changed, in time that
    /// depends on those.
    ///
    /// # Errors
    ///
    /// If `inflate` makes a cost too large.
    pub fn follow(&mut self, edited: &Maze) -> Result<()> {
        let own = self.whole_maze.as_mut().unwrap_or(&mut self.maze);
        Arc::make_mut(own).grid_mut().follow(edited.grid());
        Ok(self.cleared.iter_mut().try_for_each(|body| body.update(self.maze.grid()))?)
    }

    /// The maze as it was read.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The settings that it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The grid to search: the maze's own, as a body and `inflate` leave it.
    pub fn grid(&self) -> &Grid {
        self.cleared.as_ref().map_or(self.maze.grid(), BodyGrid::grid)
    }

    /// How a path may move.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the user writes positions.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// `cost` in the user's units.
    pub fn amount(&self, cost: Cost) -> Amount {
        Amount::new(cost, self.cell_size)
    }

    /// `cell` as the user writes it.
    pub fn cell(&self, cell: Pos) -> String {
        self.joined([cell], "")
    }

    /// The algorithm that finds a path.
    ///
    /// # Errors
    ///
    /// If the one that is set has no meaning on this maze.
    pub fn algorithm(&self) -> Result<Algorithm> {
        match self.settings.search.all_paths {
            true => Ok(Algorithm::Backtrack),
            false => self.suitable(self.settings.search.algorithm.unwrap_or_default()),
        }
    }

    /// The algorithm for a viewer: the one set, or else the queue, or with unequal costs Dijkstra.
    ///
    /// # Errors
    ///
    /// If the one that is set has no meaning on this maze, or no steps to show.
    pub fn algorithm_to_watch(&self) -> Result<Algorithm> {
        self.watchable(self.settings.search.algorithm)
    }

    pub(crate) fn watchable(&self, named: Option<Algorithm>) -> Result<Algorithm> {
        match named {
            Some(Algorithm::Auto) => Err(words::auto_has_no_steps().into()),
            Some(algorithm) => self.suitable(algorithm),
            None if self.has_equal_costs() => Ok(Algorithm::Bfs),
            None => Ok(Algorithm::Dijkstra),
        }
    }

    fn suitable(&self, algorithm: Algorithm) -> Result<Algorithm> {
        let refusal = match (self.uneven_rule(), self.settings.moves.connectivity) {
            _ if algorithm != Algorithm::Bfs || self.has_equal_costs() => return Ok(algorithm),
            (Some(rule), _) => puzzles::queue_with_rule(rule),
            _ if self.grid().has_costs() => words::queue_with_costs(),
            (_, Some(_)) => words::queue_with_diagonals(Setting::to("connectivity", "6")),
            (_, None) => words::queue_with_diagonals(Setting::to("diagonals", "none")),
        };
        Err(refusal.into())
    }

    pub(crate) fn has_equal_costs(&self) -> bool {
        self.rules.has_equal_costs(self.grid()) && self.uneven_rule().is_none()
    }

    /// Whether every cost is a number of steps.
    pub(crate) fn counts_steps(&self) -> bool {
        let turns_are_free = self.mechanics.turn_cost() == 0.0;
        self.rules.has_equal_costs(self.grid()) && turns_are_free && self.cell_size == 1.0
    }

    pub(crate) fn is_in_metres(&self) -> bool {
        self.notation.frame().is_some()
    }

    /// An `amount` with the unit that follows it in a sentence, if it has one.
    pub(crate) fn with_unit(&self, amount: impl Into<Argument>) -> Message {
        if self.is_in_metres() { words::metres(amount) } else { common::verbatim(amount) }
    }

    /// Whether `cell` is floor on which the body has no room.
    pub(crate) fn is_too_tight(&self, cell: Pos) -> bool {
        self.maze.grid().is_open(cell) && !self.grid().is_open(cell)
    }

    /// A few `cells` as the user writes them.
    pub(crate) fn joined(&self, cells: impl IntoIterator<Item = Pos>, separator: &str) -> String {
        let mut text = Vec::new();
        // Writing to a vector cannot fail.
        _ = self.cell_format.write_all(self.notation, cells, separator, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }
}

/// A game map's water, if ends are given or marked and all of them lie in it.
fn water_under_the_ends(maze: &Maze, settings: &Settings) -> Option<Maze> {
    let (water, notation) = (maze.water()?, settings.ends.notation(maze).ok()?);
    let cells = |given: &[String], marked: &[Pos]| match given {
        [] => Some(marked.to_vec()),
        _ => given.iter().map(|text| notation.parse(text).ok()).collect(),
    };
    let starts = cells(&settings.ends.from, maze.marked_starts())?;
    let ends = [starts, cells(&settings.ends.to, maze.marked_goals())?].concat();
    let is_afloat = ends.iter().all(|&end| water.grid().is_open(end)) && !settings.ends.to_border;
    (is_afloat && !ends.is_empty()).then_some(water)
}

/// Refuses what straight lines cannot keep to.
fn check_smoothing(settings: &Settings, rules: Rules) -> Result<()> {
    let refusal = match settings.part() {
        _ if !settings.moves.smooth => return Ok(()),
        Some(Part::Moves) => games::lines_have_no_letters(),
        _ if rules.diagonal_cost() == DiagonalCost::One => games::lines_are_not_king_moves(),
        _ => return Ok(()),
    };
    Err(refusal.into())
}

/// `floor` as `inflate` and a body leave it, if any is set.
fn for_body(floor: &Grid, settings: &Settings, cell_size: f64) -> Result<Option<BodyGrid>> {
    let moves = &settings.moves;
    let Some(setting) = settings.first_of(BODIES).or(settings.first_of(&["inflate"])) else {
        return Ok(None);
    };
    if floor.has_thin_walls() {
        return Err(words::not_with_thin_walls(setting).into());
    } else if moves.footprint.is_none() && moves.has_oblong_cells() {
        return Err(games::cells_are_not_square(setting).into());
    }
    let body = match (moves.radius, moves.clearance, moves.footprint) {
        (Some(radius), ..) => Body::Radius(radius / cell_size),
        (_, Some(clearance), _) => Body::Clearance(clearance / cell_size),
        (.., side) => side.map_or(Body::Point, |side| Body::Footprint(side.get())),
    };
    Ok(Some(BodyGrid::new(floor, body, moves.inflate.map(|reach| reach / cell_size))?))
}

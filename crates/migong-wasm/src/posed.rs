//! The user's work, made into a problem with its ends.

use std::sync::Arc;

use migong::{Direction, Grid, Pos};
use migong_formats::Maze;
use migong_problem::{ChosenEnds, Error, Problem, Settings};
use migong_render::film::FloorPlan;
use migong_words::catalogue::viewers as words;

use crate::question::{Changes, Stroke, Work};
use crate::reply::{Refusal, Result};
use crate::source::Source;

#[derive(Debug)]
pub struct Posed {
    pub title: String,
    pub problem: Problem,
    pub sheet: FloorPlan,
    /// The number of mazes in the file.
    pub mazes: usize,
    /// If `doubt` says why they can't be told, these are the ones that are known.
    pub ends: ChosenEnds,
    pub doubt: Option<Error>,
}

impl Posed {
    pub fn new(source: &mut Source, work: &Work) -> Result<Self> {
        let settings = Settings::of(&work.settings)?;
        let mut all = source.mazes(settings.read_options())?;
        let mazes = all.len();
        let mut problem = Problem::new(all.remove(work.number.min(mazes - 1)), settings.clone())?;
        let sheet = FloorPlan::new(problem.grid(), problem.mechanics().levels());
        let fits =
            |changes: &&Changes| (changes.rows, changes.cols) == (sheet.rows(), sheet.cols());
        let changes = work.changes.as_ref().filter(fits);
        let cells =
            |places: &[usize]| Vec::from_iter(places.iter().filter_map(|&it| sheet.cell(it)));
        let (starts, goals) =
            changes.map_or_else(Default::default, |it| (cells(&it.starts), cells(&it.goals)));

        let mut ends = match changes.is_some_and(|it| it.awaits_an_end) {
            true => problem.ends().and(Err(words::put_the_other_end().into())),
            false => problem.ends_with(&starts, &goals),
        };
        if ends.is_err() && problem.is_puzzle_picture() && !(starts.is_empty() || goals.is_empty())
        {
            // Reading a picture is slow, so the ends have a say in it only if they must.
            let options = with_ends(&settings, starts[0], goals[0])?.read_options();
            problem = Problem::new(source.mazes(options)?.remove(0), settings.clone())?;
            ends = problem.ends_with(&starts, &goals);
        }
        let given = match ends {
            Err(_) if starts.is_empty() && goals.is_empty() => known_ends(&problem),
            _ => ChosenEnds::given(starts, goals),
        };
        if let Some(strokes) = changes.map(|it| &it.strokes).filter(|it| !it.is_empty()) {
            let maze = painted(problem.maze(), sheet, strokes, ends.as_ref().unwrap_or(&given))?;
            problem = Problem::new(Arc::new(maze), settings)?;
            let has_both = !(given.starts().is_empty() || given.goals().is_empty());
            if has_both && ends.as_ref().is_err_and(|it| is_settled(it, &problem, strokes, &given))
            {
                ends = Ok(given.clone());
            }
            if let Some(why) = ends.as_ref().ok().and_then(|ends| problem.blocked_end(ends)) {
                ends = Err(why.into());
            }
        }
        let (ends, doubt) = ends.map_or_else(|doubt| (given, Some(doubt)), |ends| (ends, None));
        Ok(Self { title: source.name().into(), problem, sheet, mazes, ends, doubt })
    }

    /// The same, for a question that needs both ends.
    pub fn with_both_ends(mut self) -> Result<Self> {
        self.doubt.take().map_or(Ok(self), |doubt| Err(Refusal(doubt)))
    }

    pub fn places(&self, cells: impl IntoIterator<Item = Pos>) -> Vec<usize> {
        cells.into_iter().map(|cell| self.sheet.place(cell)).collect()
    }
}

/// Whether `strokes` have settled a `doubt` about the user's own ends, and not left its cause as it was.
fn is_settled(doubt: &Error, painted: &Problem, strokes: &[Stroke], ends: &ChosenEnds) -> bool {
    match doubt.message().kind() {
        "no_path_in_doubt" => painted.solve(ends.clone()).is_ok_and(|it| it.is_found()),
        _ => painted.doubtful_route(doubt).is_none() || strokes.iter().any(|it| it.cost > 0.0),
    }
}

/// The ends that were typed or are marked, where the rest can't be told. A picture's marks may be
/// what is in doubt.
fn known_ends(problem: &Problem) -> ChosenEnds {
    let is_typed = problem.settings().first_of(&["from", "to"]).is_some();
    let known = problem.ends_to_mark().ok().filter(|_| is_typed || !problem.is_puzzle_picture());
    let [starts, goals] =
        known.map(|it| [it.starts().to_vec(), it.goals().to_vec()]).unwrap_or_default();
    ChosenEnds::given(starts, goals)
}

/// Settings that give these ends, whatever notation was set.
fn with_ends(settings: &Settings, start: Pos, goal: Pos) -> Result<Settings> {
    let mut settings = settings.clone();
    ["one-based", "xy", "from", "to"].into_iter().for_each(|name| settings.unset(name));
    for (name, cell) in [("from", start), ("to", goal)] {
        settings.set(name, &format!("{},{}", cell.row, cell.col))?;
    }
    Ok(settings)
}

fn painted(maze: &Maze, sheet: FloorPlan, strokes: &[Stroke], ends: &ChosenEnds) -> Result<Maze> {
    let mut grid = maze.grid().clone();
    for stroke in strokes {
        let cost = if stroke.cost > 0.0 { stroke.cost } else { f64::INFINITY };
        let cells = stroke.cells.iter().map(|&place| sheet.cell(place));
        if grid.has_thin_walls() {
            let sides = stroke.sides.iter().map(|&side| Direction::STRAIGHT.get(side));
            for (cell, &side) in cells.zip(sides).filter_map(|(cell, side)| cell.zip(side)) {
                grid.set_wall_beside(cell, side, cost.is_infinite());
            }
        } else {
            cells
                .flatten()
                .try_for_each(|centre| dab(&mut grid, centre, stroke.radius.into(), cost))?;
        }
    }
    // No stroke buries an end.
    for &end in ends.starts().iter().chain(ends.goals()).filter(|&&end| maze.grid().is_open(end)) {
        if !grid.is_open(end) {
            grid.set_real_cost(end, maze.grid().real_cost(end))?;
        }
    }
    Ok(maze.edited(grid))
}

fn dab(grid: &mut Grid, centre: Pos, radius: usize, cost: f64) -> Result<()> {
    let around = |at: usize, radius: usize, count: usize| {
        at.saturating_sub(radius)..count.min(at + radius + 1)
    };
    for row in around(centre.row, radius, grid.rows()) {
        let reach = (radius * (radius + 1) - row.abs_diff(centre.row).pow(2)).isqrt();
        around(centre.col, reach, grid.cols())
            .try_for_each(|col| grid.set_real_cost(Pos::new(row, col), cost))?;
    }
    Ok(())
}

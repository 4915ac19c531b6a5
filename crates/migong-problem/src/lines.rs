//! Straight lines across the floor, and the length of a route.

use migong::{Diagonals, Path, Pos, Puzzle, Query, Route, Rules, Waypoints, line_of_sight};
use migong_words::catalogue::games;
use migong_words::{Message, Setting};

use crate::problem::BODIES;
use crate::shown::{Lines, Shown};
use crate::{Amount, Problem, Result, ShouldStop};

impl Problem {
    /// The setting that keeps a path off the walls, for a message to name.
    pub(crate) fn body_setting(&self) -> Setting {
        self.settings.first_of(BODIES).unwrap_or(Setting::new("radius"))
    }

    /// Whether `smooth` is set, and the steps could go where its lines can't.
    pub(crate) fn lines_reach_less(&self) -> bool {
        self.settings.moves.smooth && self.rules().diagonals() == Diagonals::Any
    }

    /// `route`, or with `smooth` the lines to the nearest of `goals`, or with none to its end.
    pub(crate) fn smoothed(
        &self,
        route: Route,
        puzzle: &Puzzle,
        goals: &[Pos],
        should_stop: ShouldStop,
    ) -> Result<Shown> {
        if !self.settings.moves.smooth {
            return Ok(route.into());
        }
        let (grid, end) = (puzzle.grid(), [route.goal()]);
        let query = Query::between(puzzle.starts(), if goals.is_empty() { &end } else { goals });
        let query = query.rules(self.rules()).skip_blocked_goals(true).stop_when(should_stop);
        let lines = match self.settings.first_of(BODIES) {
            Some(_) => Waypoints::search_for_body(grid, &query)?,
            None => Waypoints::search(grid, &query)?,
        };
        let lines = lines.expect("lines reach whatever steps do that squeeze past no corner");
        let any_step = Rules::new().with_diagonals(Diagonals::Any);
        let crossed = Path::from_cells(grid, any_step, lines.points()[0], lines.cells().skip(1));
        let crossed = crossed.expect("the lines pass only through open cells");
        let lines = Lines { points: lines.points().to_vec(), cost: lines.cost() };
        Ok(Shown { route: crossed.into(), lines: Some(lines) })
    }

    /// How far it is along `path`, in cells or in metres, whatever the cells cost.
    pub(crate) fn length(&self, path: &Shown) -> Amount {
        let (mut last, mut length) = (path.route.start(), 0.0);
        let [down, across] = self.rules().spacing();
        for cell in path.corners() {
            let (rows, cols) = (cell.row.abs_diff(last.row), cell.col.abs_diff(last.col));
            length += (rows as f64 * down).hypot(cols as f64 * across);
            last = cell;
        }
        self.amount(length.into())
    }

    /// The headline for straight lines, or for steps whose cost is not their length in metres.
    pub(crate) fn headline_with_length(&self, path: &Shown) -> Option<Message> {
        let (steps, cost) = (path.steps(), self.amount(path.cost()));
        let has_costs = self.grid().has_costs();
        let length = || self.with_unit(self.length(path));
        match path.lines {
            Some(_) if has_costs => Some(games::lines_length_cost(steps, length(), cost)),
            Some(_) => Some(games::lines_length(steps, length())),
            None if has_costs && self.is_in_metres() && self.mechanics.is_plain() => {
                Some(games::steps_length_cost_turns(steps, length(), cost, path.turns()))
            }
            _ => None,
        }
    }

    /// Where `path` is less than the settings seem to promise.
    pub(crate) fn caveats(&self, path: &Shown) -> impl Iterator<Item = Message> + use<> {
        let may_cut = matches!(self.rules().diagonals(), Diagonals::Corner | Diagonals::Any);
        let body = self.settings.first_of(&["radius", "footprint"]).filter(|_| may_cut);
        let cut = body.and_then(|setting| {
            let mut steps =
                path.cells().zip(path.cells().skip(1)).filter(|it| self.grid().is_open(it.0));
            let (from, _) = steps.find(|&(from, to)| !line_of_sight(self.grid(), from, to))?;
            Some(games::corner_is_cut(self.cell(from), setting))
        });
        let cramped = Some(path.route.start()).filter(|&start| self.is_too_tight(start));
        let leaves = cramped
            .map(|start| games::start_leaves_the_wall(self.cell(start), self.body_setting()));
        let is_idle = self.settings.has("inflate") && !self.grid().has_costs();
        leaves.into_iter().chain(cut).chain(is_idle.then(games::nothing_is_inflated))
    }
}

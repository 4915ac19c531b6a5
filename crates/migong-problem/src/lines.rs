//! Straight lines across the floor, and the length of a route.

use migong::{Diagonals, Path, Route, Rules, Waypoints, line_of_sight};
use migong_words::catalogue::games;
use migong_words::{Message, Setting};

use crate::shown::{Lines, Shown};
use crate::{Amount, Problem};

impl Problem {
    /// The setting that keeps a path off the walls, for a message to name.
    pub(crate) fn body_setting(&self) -> Setting {
        Setting::new(if self.settings.has("radius") { "radius" } else { "clearance" })
    }

    /// `route` pulled straight, if `smooth` is set.
    pub(crate) fn smoothed(&self, route: Route) -> Shown {
        let Some(path) = route.path().filter(|_| self.settings.moves.smooth) else {
            return route.into();
        };
        let (grid, has_body) = (self.grid(), self.settings.first_of(&["radius", "clearance"]));
        let lines =
            has_body.map_or(Waypoints::new as fn(_, _) -> _, |_| Waypoints::for_body)(grid, path);
        let any_step = Rules::new().with_diagonals(Diagonals::Any);
        let crossed = Path::from_cells(grid, any_step, path.start(), lines.cells().skip(1));
        let crossed = crossed.expect("the lines pass only through open cells");
        let lines = Lines { points: lines.points().to_vec(), cost: lines.cost() };
        Shown { route: crossed.into(), lines: Some(lines) }
    }

    /// How far it is along `path`, in cells or in metres, whatever the cells cost.
    pub(crate) fn length(&self, path: &Shown) -> Amount {
        let (mut last, mut length) = (path.route.start(), 0.0);
        for cell in path.corners() {
            length +=
                (cell.row.abs_diff(last.row) as f64).hypot(cell.col.abs_diff(last.col) as f64);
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
        let cut =
            self.settings.first_of(&["radius", "smooth"]).filter(|_| may_cut).and_then(|setting| {
                let mut steps = path.cells().zip(path.cells().skip(1));
                let (from, _) = steps.find(|&(from, to)| !line_of_sight(self.grid(), from, to))?;
                Some(games::corner_is_cut(self.cell(from), setting))
            });
        let is_idle = self.settings.has("inflate") && !self.grid().has_costs();
        cut.into_iter().chain(is_idle.then(games::nothing_is_inflated))
    }
}

//! Which goals a query heads for, and which engine takes it there.

use std::mem;

use super::Solver;
use crate::meter::{Meter, Stopped};
use crate::weighted::{Aim, Flow, Request, near_path, priced};
use crate::{Algorithm, Grid, Path, Pos, Query, Search, questions, straight};

/// Ground is nearly level if at most one cell in this many costs more than the cheapest.
const RARE: usize = 256;

type Found = Result<Option<Path>, Stopped>;

impl Solver {
    /// Settles which goals to head for.
    pub(super) fn run(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        let is_open = |goal: &Pos| grid.is_open(*goal);
        let found = if query.goals().iter().all(is_open) {
            self.find(grid, query, meter)?
        } else {
            let mut goals: Vec<Pos> = query.goals().iter().copied().filter(is_open).collect();
            if goals.is_empty() && query.closest {
                goals = questions::nearest_open_cells(grid, query.goals());
            }
            if goals.is_empty() { None } else { self.find(grid, &query.with_goals(&goals), meter)? }
        };
        if found.is_some() || !query.closest {
            return Ok(found);
        }
        let Query { rules, max_cost, .. } = *query;
        let (flow, aim) = (Flow::FromSources, Aim::Everywhere);
        let request = Request { rules, flow, sources: query.starts(), aim, max_cost };
        self.distances.measure(grid, &request, meter)?;
        let closest = self.distances.closest_to(query.goals());
        self.find(grid, &query.with_goals(closest.as_slice()).max_cost(f64::INFINITY), meter)
    }

    /// Picks the engine for a query whose ends are open.
    fn find(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        if query.algorithm != Algorithm::Auto {
            return self.step_through(grid, query, meter);
        }
        if query.fewest_turns {
            return questions::fewest_turns(grid, query, meter);
        }
        if query.rules.is_spaced() || query.rules.pays_the_mean(grid) {
            return self.with_costs(grid, query, meter);
        }
        // Level ground without diagonals has the textbook's one answer, and its own engines for that.
        if let (&[start], &[goal]) = (query.starts(), query.goals())
            && query.index.is_none()
            && (query.rules.allows_diagonals() || !query.rules.has_equal_costs(grid))
            && let Some(path) = near_path(grid, query.rules, [start, goal])
        {
            meter.spend(1)?;
            return Ok(Some(path).filter(|path| path.cost().is_within(query.max_cost)));
        }
        let census = grid.census().filter(|_| grid.has_costs());
        // The engines for level ground know no limit, so a tight one is left to the engine for costs.
        let reach = query.max_cost / census.map_or(1.0, |census| census.least_cost);
        let is_confined = reach * reach < (grid.rows() * grid.cols()) as f64;
        let is_within = |path: &Path| path.cost().is_within(query.max_cost);
        let Some(census) = census else {
            if is_confined && self.with_costs(grid, query, meter)?.is_none() {
                return Ok(None);
            }
            return Ok(self.level(grid, query, meter)?.filter(is_within));
        };
        if !is_confined && census.dearer_cells <= census.cheapest_cells / RARE {
            // In a maze, jumping takes as long as the engine for costs, and might be done in vain.
            let is_a_gamble = query.rules.allows_diagonals() && census.dearer_cells > 0;
            let found = if is_a_gamble {
                let trial = (grid.rows() * grid.cols() / 256).max(64);
                let Ok(found) = self.level(grid, query, &mut meter.at_most(trial)) else {
                    meter.spend(trial)?;
                    return self.with_costs(grid, query, meter);
                };
                found
            } else {
                self.level(grid, query, meter)?
            };
            let Some(path) = found else { return Ok(None) };
            if let Some(best) = self.best_near(path, grid, query, census.least_cost, meter)? {
                return Ok(Some(best).filter(is_within));
            }
        }
        self.with_costs(grid, query, meter)
    }

    /// The cheapest path, if it can be told from `path`, which is shortest on level ground.
    ///
    /// That is so if `path` enters only cells of the least cost. If it enters one dearer cell, it is
    /// still the best of the straight paths that do, so only the way round that cell is in question.
    fn best_near(
        &mut self,
        path: Path,
        grid: &Grid,
        query: &Query,
        least_cost: f64,
        meter: &mut Meter,
    ) -> Found {
        let first_two_dear = |path: &Path| {
            let mut dear = path.cells().skip(1).filter(|&cell| grid.real_cost(cell) > least_cost);
            [dear.next(), dear.next()]
        };
        let with_cost = |path: Path| priced(grid, query.rules, path.start(), path.moves().to_vec());
        let dear = match first_two_dear(&path) {
            [None, _] => return Ok(Some(with_cost(path))),
            [Some(cell), None] if query.goals() == [cell] && !query.rules.allows_diagonals() => {
                return Ok(Some(with_cost(path)));
            }
            [Some(cell), None] if !query.rules.allows_diagonals() && cell != path.goal() => cell,
            _ => return Ok(None),
        };
        let round = self.among(grid, (&[dear], &[]), |solver, walled| {
            solver.level(walled, &query.without_index(), meter)
        })?;
        Ok(match round {
            None => Some(with_cost(path)),
            Some(round) if first_two_dear(&round)[0].is_none() => {
                [path, round].map(with_cost).into_iter().min_by_key(Path::cost)
            }
            Some(_) => None,
        })
    }

    fn with_costs(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        let ends = (query.starts(), query.goals());
        self.distances.path(grid, query.rules, ends, query.max_cost, meter)
    }

    /// A path that would be shortest if every cell cost 1.
    fn level(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        if !query.rules.allows_diagonals() {
            return self.go_straight(grid, query, meter);
        }
        let index = query.index.and_then(|index| index.octile(query.rules));
        match (index, query.starts(), query.goals()) {
            (Some(index), &[start], &[goal]) => {
                index.search(grid, (start, goal), &mut self.octile, meter)
            }
            _ => self.jump.search(grid, (query.rules, query.starts(), query.goals()), meter),
        }
    }

    fn go_straight(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        if !straight::has_few_ends(grid, query) {
            // The engine for many ends reads the whole grid, which near ends would not repay.
            let ends = query.starts().len() + query.goals().len();
            let trial = ends + grid.rows() * grid.cols() / 256;
            if let Ok(found) = self.step_through(grid, query, &mut meter.at_most(trial)) {
                return Ok(found);
            }
            meter.spend(trial)?;
        }
        self.straight.search(grid, query, meter)
    }

    fn step_through(&mut self, grid: &Grid, query: &Query, meter: &mut Meter) -> Found {
        let mut search = Search::start(grid, query, mem::take(&mut self.search));
        let found = search.finish(meter);
        self.search = search.into_scratch();
        found
    }
}

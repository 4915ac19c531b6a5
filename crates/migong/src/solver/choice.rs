//! Which goals a query heads for, and which engine takes it there.

use std::mem;

use super::Solver;
use crate::field_query::Flow;
use crate::meter::{Meter, Stopped};
use crate::octile::is_scattered;
use crate::weighted::{Aim, near_path, priced};
use crate::{Algorithm, Grid, Path, Pos, Query, Search, questions, straight};

/// Ground is nearly level if at most one cell in this many costs more than the cheapest.
const RARE: usize = 256;

/// Jump point search does this much work before each look at whether it should hand over, so
/// that the look costs little beside it. They are powers of two.
const WORK_BEFORE_SCATTER: usize = 128;
const WORK_BEFORE_POCKET: usize = 1024;

/// A wall thicker than this is not looked through.
const MOST_REACH: usize = 64;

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
                goals = nearest_open_cells(grid, query.goals());
            }
            if goals.is_empty() { None } else { self.find(grid, &query.with_goals(&goals), meter)? }
        };
        if found.is_some() || !query.closest {
            return Ok(found);
        }
        self.distances.measure(grid, &query.field(Flow::FromSources), Aim::Everywhere, meter)?;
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
            return self.distances.path(grid, query, meter);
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
        let is_level = census.is_none_or(|it| it.dearer_cells <= it.cheapest_cells / RARE);
        if !is_level || is_confined && census.is_some() {
            return self.distances.path(grid, query, meter);
        }
        if is_confined && self.distances.path(grid, query, meter)?.is_none() {
            return Ok(None);
        }
        let found = if query.rules.allows_diagonals() {
            let is_a_gamble = census.is_some_and(|census| census.dearer_cells > 0);
            match self.go_diagonally(grid, query, is_a_gamble, meter)? {
                Some(found) => found,
                None => return self.distances.path(grid, query, meter),
            }
        } else {
            self.go_straight(grid, query, meter)?
        };
        match (found, census) {
            (Some(path), Some(census)) => {
                match self.best_near(path, grid, query, census.least_cost, meter)? {
                    Some(best) => Ok(Some(best).filter(is_within)),
                    None => self.distances.path(grid, query, meter),
                }
            }
            (found, _) => Ok(found.filter(is_within)),
        }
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
            solver.go_straight(walled, &query.without_index(), meter)
        })?;
        Ok(match round {
            None => Some(with_cost(path)),
            Some(round) if first_two_dear(&round)[0].is_none() => {
                [path, round].map(with_cost).into_iter().min_by_key(Path::cost)
            }
            Some(_) => None,
        })
    }

    /// The answer if every cell cost 1, unless the engine for costs should take over.
    ///
    /// It is a gamble if some cells are dearer, since that engine may then be needed anyway.
    fn go_diagonally(
        &mut self,
        grid: &Grid,
        query: &Query,
        is_a_gamble: bool,
        meter: &mut Meter,
    ) -> Result<Option<Option<Path>>, Stopped> {
        let (rules, starts, goals) = (query.rules, query.starts(), query.goals());
        let index = query.index.and_then(|index| index.octile(rules));
        if let (Some(index), &[start], &[goal]) = (index, starts, goals) {
            return index.search(grid, (start, goal), &mut self.octile, meter).map(Some);
        }
        let is_among_obstacles = || {
            let from = starts[0];
            let nearest = goals.iter().min_by_key(|&&goal| (goal.manhattan_distance(from), goal));
            nearest.is_some_and(|&to| is_scattered(grid, rules.diagonals(), from, to))
        };
        let mut hands_over = false;
        let found = self.jump.search(grid, (rules, starts, goals), meter, &mut |work| {
            hands_over = match work {
                _ if is_a_gamble && work > 64 + grid.rows() * grid.cols() / 512 => true,
                WORK_BEFORE_SCATTER => is_among_obstacles(),
                // A diagonal step may yet squeeze out. The engine for costs soon finds if one does.
                WORK_BEFORE_POCKET => self.straight.pocket.are_shut_in(grid.bits(), goals, starts),
                _ => false,
            };
            !hands_over
        });
        if hands_over { Ok(None) } else { found.map(Some) }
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

/// All the open cells that tie for nearest to any of `goals` in a straight line, or none if they
/// are far. If one of them can be reached, the search need not flood all that it can reach.
fn nearest_open_cells(grid: &Grid, goals: &[Pos]) -> Vec<Pos> {
    let (mut least, mut nearest) = ((MOST_REACH * MOST_REACH) as u64, Vec::new());
    for &goal in goals {
        for reach in 1..=MOST_REACH {
            if (reach * reach) as u64 > least {
                break;
            }
            for cell in ring(goal, reach).filter(|&cell| grid.is_open(cell)) {
                let gap = goal.squared_distance(cell);
                if gap < least {
                    least = gap;
                    nearest.clear();
                }
                if gap == least {
                    nearest.push(cell);
                }
            }
        }
    }
    nearest
}

/// The edge of the square that reaches this far from `centre`. Some cells may be outside the grid.
fn ring(centre: Pos, reach: usize) -> impl Iterator<Item = Pos> {
    let reach = reach as isize;
    let offsets = (-reach..reach).flat_map(move |along| {
        [(-reach, along), (along, reach), (reach, -along), (-along, -reach)]
    });
    offsets.map(move |(rows, cols)| {
        Pos::new(centre.row.wrapping_add_signed(rows), centre.col.wrapping_add_signed(cols))
    })
}

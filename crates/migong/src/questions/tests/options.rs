//! Limits, obstacles, blocked goals and the closest cell, against brute force.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::brute_force::{Case, cases};
use crate::testing::Dice;
use crate::{
    Algorithm, Cost, Diagonals, DistanceField, Error, FieldQuery, Grid, Outcome, Path, Pos, Query,
    Rules, Search, ShortestPaths, Solver,
};

fn any_cells(dice: &mut Dice, grid: &Grid, count: usize) -> Vec<Pos> {
    (0..count).map(|_| Pos::new(dice.below(grid.rows()), dice.below(grid.cols()))).collect()
}

#[test]
fn a_limit_hides_only_the_paths_above_it() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(1));
    for case in cases(1500, 9) {
        let (limit, algorithm) = (
            dice.pick(&[0.0, 1.5, 3.0, 5.0, 8.0, 12.0, 1e10]),
            dice.pick(&[Algorithm::Auto, Algorithm::Auto, Algorithm::AStar, Algorithm::Dijkstra]),
        );
        let fewest_turns = algorithm == Algorithm::Auto && dice.below(4) == 0;
        let query = case.query().algorithm(algorithm).fewest_turns(fewest_turns);
        let mut solve = |query| solver.solve(&case.grid, &query).unwrap().into_path();
        let expected = solve(query).filter(|path| path.cost().to_f64() <= limit);
        let found = solve(query.max_cost(limit));
        assert_eq!(found.as_ref().map(Path::cost), expected.as_ref().map(Path::cost), "{case:?}");
        assert!(case.grid.has_costs() || found == expected, "{case:?}");
    }
}

#[test]
fn obstacles_act_as_walls_for_one_query() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(2));
    for case in cases(700, 9) {
        for _ in 0..3 {
            let (obstacles, mut walled) = (any_cells(dice, &case.grid, 4), case.clone());
            for &cell in obstacles.iter().filter(|cell| !case.starts.contains(cell)) {
                walled.grid.set_wall(cell, true);
            }
            let outcome = solver.solve(&case.grid, &case.query().avoiding(&obstacles)).unwrap();
            let cost =
                outcome.into_path().map(|path| path.verify(&walled.grid, case.rules).unwrap());
            assert_eq!(cost, walled.least_cost(&case.starts), "{obstacles:?} {case:?}");

            let costs = walled.costs_from(&case.starts);
            let in_range =
                |cell| Some((cell, costs(cell).filter(|&cost| cost <= Cost::new(4, 0))?));
            let mut expected: Vec<_> = case.grid.cells().filter_map(in_range).collect();
            expected.sort_by_key(|&(_, cost)| cost);
            let range = FieldQuery::from_starts(&case.starts).rules(case.rules).max_cost(4.0);
            let range = range.avoiding(&obstacles);
            assert_eq!(solver.within(&case.grid, &range).unwrap(), expected, "{case:?}");
            let field = DistanceField::new(&case.grid, &range).unwrap();
            assert!(case.grid.cells().all(|cell| field.distance(cell) == in_range(cell).unzip().1));
        }
    }
}

#[test]
fn the_closest_cell_is_the_nearest_and_then_the_cheapest() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(3));
    for case in cases(1200, 9).chain(cases(30, 35)) {
        let case = Case { goals: any_cells(dice, &case.grid, case.goals.len()), ..case };
        let limit = dice.pick(&[f64::INFINITY, f64::INFINITY, 3.0]);
        let costs = case.costs_from(&case.starts);
        let rank = |cell: Pos| {
            let gap = case.goals.iter().map(|&goal| goal.squared_distance(cell)).min()?;
            Some((gap, costs(cell).filter(|cost| cost.to_f64() <= limit)?))
        };
        let best = case.grid.cells().filter_map(rank).min();

        let query = case.query().max_cost(limit);
        let path = solver.solve(&case.grid, &query.closest(true)).unwrap().into_path().unwrap();
        assert_eq!(rank(path.goal()), best, "{case:?}");
        assert_eq!(path.verify(&case.grid, case.rules).ok(), costs(path.goal()), "{case:?}");

        let outcome = solver.solve(&case.grid, &query.skip_blocked_goals(true)).unwrap();
        let at_a_goal = best.filter(|&(gap, _)| gap == 0).map(|(_, cost)| cost);
        assert_eq!(outcome.into_path().map(|path| path.cost()), at_a_goal, "{case:?}");
    }
}

#[test]
fn a_click_on_a_near_wall_or_a_sealed_goal_does_little_work() {
    let costs: Vec<u8> = (0..600 * 600).map(|at| 1 + (at % 7) as u8).collect();
    let mut grid = Grid::from_costs(600, 600, &costs).unwrap();
    let (start, wall, corner) = (Pos::new(300, 300), Pos::new(300, 305), Pos::new(0, 0));
    [wall, Pos::new(0, 1), Pos::new(1, 0)].into_iter().for_each(|cell| grid.set_wall(cell, true));
    let solve = |query: Query| Solver::new().solve(&grid, &query.budget(40)).unwrap();
    let path = solve(Query::new(start, wall).closest(true)).into_path().unwrap();
    assert_eq!(path.goal(), Pos::new(300, 304));
    assert_eq!(solve(Query::new(start, corner)), Outcome::NoPath);
    assert_eq!(solve(Query::new(start, Pos::new(599, 599)).max_cost(20.0)), Outcome::NoPath);
}

#[test]
fn a_few_dear_cells_in_the_way_are_crossed_or_skirted() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(4));
    for _ in 0..600 {
        let (percent, least) = (dice.pick(&[0, 25, 38]), dice.pick(&[1, 3]));
        let mut grid = dice.scattered(36, 36, percent);
        grid.cells().for_each(|cell| grid.set_cost(cell, least * grid.cost(cell)));
        let mut ends = || (0..dice.pick(&[1, 1, 2, 40])).map(|_| dice.open_cell(&grid)).collect();
        let (starts, goals): (Vec<Pos>, Vec<Pos>) = (ends(), ends());
        let rules = Rules::new().with_diagonals(dice.pick(&[Diagonals::None, Diagonals::Clear]));
        let query = Query::between(&starts, &goals).rules(rules);
        for _ in 0..4 {
            let found = solver.solve(&grid, &query).unwrap().into_path();
            let plain = solver.solve(&grid, &query.algorithm(Algorithm::Dijkstra)).unwrap();
            let cost = plain.into_path().map(|path| path.cost());
            assert_eq!(found.as_ref().map(Path::cost), cost, "{query:?} {grid:?}");
            let Some(path) = found else { break };
            assert_eq!(path.verify(&grid, rules).ok(), cost);
            let on_the_way = path.cells().nth(dice.below(path.steps() + 1)).unwrap();
            grid.set_cost(on_the_way, least + dice.pick(&[1, 4, 99]));
        }
    }
}

#[test]
fn real_costs_tie_as_they_do_on_paper() {
    let grid = Grid::from_real_costs(2, 3, &[1.0, 0.1, 0.5, 0.3, 0.2, 0.7]).unwrap();
    let (start, goal) = ([Pos::new(0, 0)], [Pos::new(1, 1)]);
    let within = FieldQuery::from_starts(&start).max_cost(0.3);
    assert_eq!(Solver::new().within(&grid, &within).unwrap().len(), 4);
    let query = Query::between(&start, &goal).max_cost(0.3);
    assert!(Search::new(&grid, &query).unwrap().any(|step| step.cell == goal[0]));

    let grid = Grid::from_real_costs(12, 12, &[0.1; 144]).unwrap();
    let all = ShortestPaths::new(&grid, Rules::new(), &start, &[Pos::new(11, 11)]).unwrap();
    assert_eq!(all.count().to_u64(), Some(705_432));

    let free = Grid::from_real_costs(2, 2, &[0.0; 4]).unwrap();
    let refusal = ShortestPaths::new(&free, Rules::new(), &start, &goal).unwrap_err();
    assert!(matches!(refusal, Error::Incompatible(..)));
}

#[test]
fn a_stopped_field_is_empty_until_it_is_rebuilt() {
    let (grid, start) = (Grid::new(1500, 1500).unwrap(), [Pos::new(0, 0)]);
    let query = FieldQuery::from_starts(&start);
    let mut field = DistanceField::new(&grid, &query.max_cost(3.0)).unwrap();
    assert_eq!(field.rebuild(&grid, &query.max_cost(-1.0)), Err(Error::BadCostLimit));
    assert_eq!(field.farthest(), (Pos::new(0, 3), Cost::new(3, 0)));

    let asked = AtomicUsize::new(0);
    let second_time = || asked.fetch_add(1, Ordering::Relaxed) == 1;
    assert_eq!(field.rebuild(&grid, &query.stop_when(&second_time)), Err(Error::Stopped));
    assert_eq!((field.distance(start[0]), field.cells().count()), (None, 0));

    field.rebuild(&grid, &query.max_cost(1.0)).unwrap();
    assert_eq!((field.cells().count(), field.farthest().0), (3, Pos::new(0, 1)));
}

#[test]
fn options_with_no_meaning_are_refused() {
    let (grid, outside) = (Grid::new(2, 2).unwrap(), [Pos::new(2, 0)]);
    let query = Query::new(Pos::new(0, 0), Pos::new(1, 1));
    let refusal = |query: Query| Solver::new().solve(&grid, &query).unwrap_err();
    assert_eq!(refusal(query.max_cost(f64::NAN)), Error::BadCostLimit);
    assert_eq!(refusal(query.avoiding(&outside)), Error::OutsideGrid(outside[0]));
    let lost = Query::new(Pos::new(0, 0), outside[0]).closest(true);
    assert_eq!(refusal(lost), Error::OutsideGrid(outside[0]));
    assert!(matches!(
        refusal(query.max_cost(9.0).algorithm(Algorithm::Dfs)),
        Error::Incompatible(..)
    ));
    assert!(matches!(Search::new(&grid, &query.closest(true)), Err(Error::Incompatible(..))));
}

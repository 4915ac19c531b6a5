//! Every answer against brute force.

mod brute_force;
mod options;

use std::cmp::Reverse;

use super::*;
use crate::{
    Algorithm, Diagonals, Direction, Error, Grid, Outcome, Path, Pos, Query, Rules, Solver,
};
use brute_force::{Case, cases};

/// Solves the query, and checks that its path is legal and joins the case's ends.
fn solved(case: &Case, query: Query) -> Option<Path> {
    let path = Solver::new().solve(&case.grid, &query).unwrap().into_path()?;
    assert_eq!(path.verify(&case.grid, case.rules), Ok(path.cost()), "{case:?}");
    assert_eq!(path.cells().last(), Some(path.goal()), "{case:?}");
    assert!(case.starts.contains(&path.start()) && case.goals.contains(&path.goal()), "{case:?}");
    Some(path)
}

#[test]
fn every_algorithm_finds_the_least_cost() {
    for case in cases(2000, 9) {
        let least = case.least_cost(&case.starts);
        let cost_by =
            |algorithm| solved(&case, case.query().algorithm(algorithm)).map(|path| path.cost());
        for algorithm in [Algorithm::Auto, Algorithm::AStar, Algorithm::Dijkstra] {
            assert_eq!(cost_by(algorithm), least, "{algorithm:?} {case:?}");
        }
        if case.rules.has_equal_costs(&case.grid) {
            assert_eq!(cost_by(Algorithm::Bfs), least, "{case:?}");
        }
        assert_eq!(cost_by(Algorithm::Dfs).is_some(), least.is_some(), "{case:?}");
    }
}

#[test]
fn a_field_from_starts_has_every_distance_and_the_farthest() {
    for case in cases(1000, 9) {
        let field = DistanceField::from_starts(&case.grid, case.rules, &case.starts).unwrap();
        let costs = case.costs_from(&case.starts);
        for cell in case.grid.cells() {
            assert_eq!(field.distance(cell), costs(cell), "{cell} {case:?}");
            let leads_here = |&from: &Pos| {
                let step = case.steps(from).find(|&(to, _)| to == cell);
                costs(from).zip(step).map(|(so_far, (_, cost))| so_far + cost) == costs(cell)
            };
            let before = case.steps(cell).map(|(from, _)| from).find(leads_here);
            assert_eq!(field.next_step(cell), costs(cell).and(before), "{cell} {case:?}");
        }
        let farthest = case.grid.cells().min_by_key(|&cell| Reverse(costs(cell))).unwrap();
        assert_eq!(field.farthest(), (farthest, costs(farthest).unwrap()), "{case:?}");
    }
}

#[test]
fn a_field_to_goals_leads_every_cell_along_a_shortest_path() {
    for case in cases(600, 6) {
        let field = DistanceField::to_goals(&case.grid, case.rules, &case.goals).unwrap();
        for cell in case.grid.cells() {
            let walk = std::iter::successors(Some(cell), |&cell| field.next_step(cell));
            let path = Path::from_cells(&case.grid, case.rules, cell, walk.skip(1)).ok();
            let walked =
                path.filter(|path| case.goals.contains(&path.goal())).map(|path| path.cost());
            let least = case.least_cost(&[cell]);
            assert_eq!((field.distance(cell), walked), (least, least), "{cell} {case:?}");
        }
        let outside = Pos::new(0, case.grid.cols());
        assert_eq!((field.distance(outside), field.next_step(outside)), (None, None));
    }
}

#[test]
fn all_shortest_paths_are_counted_and_listed_in_order() {
    for case in cases(3000, 7) {
        let all = ShortestPaths::new(&case.grid, case.rules, &case.starts, &case.goals).unwrap();
        let listed: Vec<Vec<Pos>> = all.iter().map(|path| path.cells().collect()).collect();
        assert_eq!(listed, case.shortest_walks(), "{case:?}");
        assert_eq!(all.count().to_u64(), Some(listed.len() as u64), "{case:?}");
        assert!(all.iter().all(|path| path.verify(&case.grid, case.rules) == Ok(path.cost())));
        if case.rules.has_equal_costs(&case.grid) {
            assert_eq!(all.iter().next(), solved(&case, case.query().algorithm(Algorithm::Bfs)));
        }
    }
}

#[test]
fn a_count_may_pass_every_machine_integer() {
    let (grid, ends) = (Grid::new(101, 101).unwrap(), [Pos::new(0, 0), Pos::new(100, 100)]);
    let count = ShortestPaths::new(&grid, Rules::new(), &ends[..1], &ends[1..]).unwrap().count();
    let ways_to_choose_100_of_200 = "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!((count.to_string().as_str(), count.to_u64()), (ways_to_choose_100_of_200, None));
}

#[test]
fn fewest_turns_is_the_minimum_over_all_shortest_paths() {
    let turns = |walk: &Vec<Pos>| {
        let bends =
            |three: &&[Pos]| three[0].direction_to(three[1]) != three[1].direction_to(three[2]);
        walk.windows(3).filter(bends).count()
    };
    for case in cases(3000, 9) {
        let found = solved(&case, case.query().fewest_turns(true));
        let least =
            case.least_cost(&case.starts).zip(case.shortest_walks().iter().map(turns).min());
        assert_eq!(found.map(|path| (path.cost(), path.turns())), least, "{case:?}");
    }
}

#[test]
fn fewest_turns_prefers_the_order_and_keeps_to_its_budget() {
    let grid = Grid::new(3, 3).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(2, 2)).fewest_turns(true);
    let solve = |query| Solver::new().solve(&grid, &query).unwrap();
    assert_eq!(solve(query).into_path().unwrap().letters().unwrap(), "DDRR");
    assert_eq!(solve(query.budget(4)), Outcome::Stopped);
}

fn remove(grid: &mut Grid, wall: Wall) {
    match wall {
        Wall::Cell(cell) => grid.set_wall(cell, false),
        Wall::Between(cell, other) => {
            grid.set_wall_beside(cell, cell.direction_to(other).unwrap(), false)
        }
    }
}

fn walls_of(grid: &Grid) -> Vec<Wall> {
    let thin = |side| {
        let walled = grid.cells().filter(move |&cell| grid.has_wall_beside(cell, side));
        walled.filter_map(move |cell| {
            cell.step(side)
                .filter(|&other| grid.contains(other))
                .map(|other| Wall::Between(cell, other))
        })
    };
    let solid = grid.cells().filter(|&cell| !grid.is_open(cell)).map(Wall::Cell);
    solid.chain(thin(Direction::Down)).chain(thin(Direction::Right)).collect()
}

/// Whether removing some `count` or fewer of `walls` opens a path.
fn can_open(case: &Case, walls: &[Wall], count: usize) -> bool {
    let with_one_gone = |first: usize| {
        let mut opened = case.clone();
        remove(&mut opened.grid, walls[first]);
        can_open(&opened, &walls[first + 1..], count - 1)
    };
    case.least_cost(&case.starts).is_some() || count > 0 && (0..walls.len()).any(with_one_gone)
}

#[test]
fn an_explanation_has_the_nearest_cell_and_the_fewest_walls() {
    let mut most_walls = 0;
    for case in cases(6000, 6) {
        let why = explain(&case.grid, case.rules, &case.starts, &case.goals).unwrap();
        let costs = case.costs_from(&case.starts);
        let gap = |&cell: &Pos| case.goals.iter().map(|goal| goal.manhattan_distance(cell)).min();
        let nearest = case.grid.cells().filter(|&cell| costs(cell).is_some()).min_by_key(gap);
        assert_eq!(Some(why.nearest()), nearest, "{case:?}");

        let (walls, chosen) = (walls_of(&case.grid), why.walls_to_remove());
        assert!(chosen.iter().all(|wall| walls.contains(wall)), "{case:?}");
        assert!(can_open(&case, chosen, chosen.len()), "{case:?}");
        assert!(chosen.is_empty() || !can_open(&case, &walls, chosen.len() - 1), "{case:?}");
        most_walls = most_walls.max(chosen.len());
    }
    assert!(most_walls >= 4, "the cases should include thick barriers");
}

#[test]
fn questions_with_no_meaning_are_refused() {
    let (thin, ends) = (Grid::with_thin_walls(2, 2).unwrap(), [Pos::new(0, 0)]);
    let diagonal = Rules::new().with_diagonals(Diagonals::Any);
    let refusal = Error::Incompatible("diagonal steps", "walls between cells");
    assert_eq!(explain(&thin, diagonal, &ends, &ends), Err(refusal));
    assert_eq!(DistanceField::to_goals(&thin, Rules::new(), &[]).unwrap_err(), Error::NoEnds);
    let outside = Pos::new(0, 2);
    let paths = ShortestPaths::new(&thin, Rules::new(), &ends, &[outside]);
    assert_eq!(paths.unwrap_err(), Error::OutsideGrid(outside));
}

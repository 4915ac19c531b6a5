//! The fast searches against Dijkstra's.

use super::*;
use crate::meter::{Meter, Stopped};
use crate::testing::Dice;
use crate::{
    Cost, DiagonalCost, Diagonals, DistanceField, Generator, MazeKind, Path, Pos, Query, Solver,
};

type Scratch = (OctileScratch, JumpScratch);

fn all_rules() -> impl Iterator<Item = Rules> {
    [Diagonals::Clear, Diagonals::Corner, Diagonals::Any].into_iter().flat_map(|diagonals| {
        let rules = Rules::new().with_diagonals(diagonals);
        [rules, rules.with_diagonal_cost(DiagonalCost::One)]
    })
}

fn index_of(grid: &Grid, rules: Rules) -> OctileIndex {
    let subgoals = Subgoals::new(grid, rules.diagonals(), MOST_SUBGOALS).unwrap();
    OctileIndex::new(grid, rules, subgoals, &|| false).unwrap()
}

/// Checks the path from each start to each goal. One scratch serves grid after grid.
fn check(grid: &Grid, rules: Rules, starts: &[Pos], goals: &[Pos], scratch: &mut Scratch) {
    let index = index_of(grid, rules);
    for &start in starts {
        let field = DistanceField::from_starts(grid, rules, &[start]).unwrap();
        for &goal in goals {
            let assert_shortest = |found: Result<Option<Path>, Stopped>| {
                let facts = found.unwrap().map(|path| {
                    let ends = (path.start(), path.goal(), path.cells().last());
                    (ends, path.cost(), path.verify(grid, rules))
                });
                let wanted =
                    field.distance(goal).map(|cost| ((start, goal, Some(goal)), cost, Ok(cost)));
                assert_eq!(facts, wanted, "{rules:?} {grid:?}");
            };
            let meter = &mut { Meter::UNLIMITED };
            assert_shortest(index.search(grid, (start, goal), &mut scratch.0, meter));
            assert_shortest(
                scratch.1.search(grid, (rules, &[start], &[goal]), meter, &mut |_| true),
            );
        }
    }
}

fn check_at_random(grid: &Grid, dice: &mut Dice, scratch: &mut Scratch) {
    for rules in all_rules() {
        let ends: Vec<Pos> = (0..12).map(|_| dice.open_cell(grid)).collect();
        check(grid, rules, &ends[..2], &ends, scratch);
        let (starts, goals) = (1 + dice.below(3), dice.pick(&[2, 3, 20]));
        let mut ends = |count| Vec::from_iter((0..count).map(|_| dice.open_cell(grid)));
        check_several(grid, rules, &ends(starts), &mut ends(goals), &mut scratch.1);
    }
}

fn check_several(
    grid: &Grid,
    rules: Rules,
    starts: &[Pos],
    goals: &mut [Pos],
    jump: &mut JumpScratch,
) {
    let mut search = |goals: &[Pos]| {
        jump.search(grid, (rules, starts, goals), &mut { Meter::UNLIMITED }, &mut |_| true).unwrap()
    };
    let (found, field) = (search(goals), DistanceField::from_starts(grid, rules, starts).unwrap());
    let least = goals.iter().filter_map(|&goal| field.distance(goal)).min();
    let cost = found.as_ref().map(|path| path.verify(grid, rules).unwrap());
    assert_eq!(cost, least, "{rules:?} {starts:?} {goals:?} {grid:?}");
    assert!(
        found.iter().all(|path| starts.contains(&path.start()) && goals.contains(&path.goal()))
    );
    goals.reverse();
    assert_eq!(search(goals), found, "the goals' order must not matter");
}

#[test]
fn jumps_longer_than_their_reach() {
    let (dice, scratch) = (&mut Dice::new(6), &mut Scratch::default());
    for (rows, cols) in [(5, 1500), (1500, 5), (300, 300)] {
        let mut grid = Grid::new(rows, cols).unwrap();
        (0..6).for_each(|_| grid.set_wall(dice.open_cell(&grid), true));
        check_at_random(&grid, dice, scratch);
    }
}

#[test]
fn a_path_does_not_depend_on_earlier_queries_or_an_earlier_grid() {
    let (dice, used) = (&mut Dice::new(7), &mut JumpScratch::default());
    let mut grid = dice.scattered(150, 150, 3);
    for round in 0..200 {
        if round % 10 == 0 {
            (0..50).for_each(|_| grid.set_wall(dice.open_cell(&grid), true));
        }
        let rules = Rules::new().with_diagonals([Diagonals::Clear, Diagonals::Any][round / 25 % 2]);
        let (starts, goals) = ([dice.open_cell(&grid)], [dice.open_cell(&grid)]);
        let search = |jump: &mut JumpScratch| {
            jump.search(&grid, (rules, &starts, &goals), &mut { Meter::UNLIMITED }, &mut |_| true)
        };
        assert_eq!(search(used), search(&mut JumpScratch::default()));
    }
}

#[test]
fn every_pair_of_cells_on_every_tiny_grid() {
    let scratch = &mut Scratch::default();
    for walls in 0..1 << 12 {
        let grid = Grid::from_fn(3, 4, |cell| walls >> (cell.row * 4 + cell.col) & 1 == 1).unwrap();
        let open: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
        all_rules().step_by(2).for_each(|rules| check(&grid, rules, &open, &open, scratch));
    }
}

#[test]
fn scattered_walls_across_word_edges() {
    let (dice, scratch) = (&mut Dice::new(1), &mut Scratch::default());
    for _ in 0..120 {
        let (long, short) = (dice.pick(&[9, 30, 63, 64, 65, 128, 140]), 1 + dice.below(30));
        let (rows, cols) = dice.pick(&[(long, short), (short, long)]);
        let percent = dice.pick(&[0, 1, 5, 10, 20, 30, 40, 55]);
        check_at_random(&dice.scattered(rows, cols, percent), dice, scratch);
    }
}

#[test]
fn blocks_and_slanting_walls_in_open_space() {
    let (dice, scratch) = (&mut Dice::new(2), &mut Scratch::default());
    for _ in 0..12 {
        let mut grid = Grid::new(70 + dice.below(70), 70 + dice.below(70)).unwrap();
        for _ in 0..dice.below(25) {
            let (corner, slant) = (dice.open_cell(&grid), dice.below(7));
            let (rows, cols) = (1 + dice.below(60), 1 + dice.below(12));
            for Pos { row, col } in Grid::new(rows, cols).unwrap().cells() {
                let cell = Pos::new(
                    corner.row + row,
                    (corner.col + col + row * slant / 3).wrapping_sub(row),
                );
                if grid.contains(cell) {
                    grid.set_wall(cell, true);
                }
            }
        }
        check_at_random(&grid, dice, scratch);
    }
}

#[test]
fn mazes_with_narrow_and_wide_corridors() {
    let (dice, scratch) = (&mut Dice::new(3), &mut Scratch::default());
    for seed in 0..24 {
        let kind = dice.pick(&[MazeKind::Backtracker, MazeKind::Kruskal]);
        let (width, loops) = (dice.pick(&[1, 1, 3]), dice.pick(&[0.0, 0.05, 0.4]));
        let maze = Generator::new(kind, 21, 31).seed(seed).loops(loops).grid().unwrap();
        let is_wall = |cell: Pos| !maze.is_open(Pos::new(cell.row / width, cell.col / width));
        check_at_random(&Grid::from_fn(21 * width, 31 * width, is_wall).unwrap(), dice, scratch);
    }
}

#[test]
fn only_free_obstacles_count_as_scattered() {
    let (dice, ends) = (&mut Dice::new(8), [Pos::new(0, 0), Pos::new(200, 200)]);
    let maze = Generator::new(MazeKind::Kruskal, 201, 201).grid().unwrap();
    for rules in all_rules() {
        let verdict = |grid: &Grid| is_scattered(grid, rules.diagonals(), ends[0], ends[1]);
        assert!([5, 15, 30].iter().all(|&percent| verdict(&dice.scattered(201, 201, percent))));
        assert!(!verdict(&maze) && !verdict(&dice.scattered(201, 201, 0)));
    }
}

/// The pockets are sealed, or open only at a corner.
#[test]
fn the_solver_hands_over_among_obstacles_and_at_pockets() {
    let (dice, mut solver) = (&mut Dice::new(9), Solver::new());
    for round in 0..24 {
        let mut grid = dice.scattered(300, 300, [1, 20, 38][round % 3]);
        let (inside, side) = (Pos::new(0, 0), 1 + dice.below(20));
        for at in 0..side {
            grid.set_wall(Pos::new(side, at), true);
            grid.set_wall(Pos::new(at, side), true);
        }
        grid.set_wall(Pos::new(side, side), round % 2 == 0);
        grid.set_wall(inside, false);
        let [one, other] = [(); 2].map(|()| dice.open_cell(&grid));
        for rules in all_rules().chain([Rules::new()]) {
            let field = DistanceField::from_starts(&grid, rules, &[one]).unwrap();
            for (start, goal, far) in
                [(one, inside, inside), (inside, one, inside), (one, other, other)]
            {
                let found = solver.solve(&grid, &Query::new(start, goal).rules(rules)).unwrap();
                let cost = found.into_path().map(|path| path.verify(&grid, rules).unwrap());
                assert_eq!(cost, field.distance(far), "{rules:?} {start} {goal} in round {round}");
            }
        }
    }
}

#[test]
fn lengths_compare_as_exact_costs_do() {
    let metric = Metric::new(DiagonalCost::Sqrt2);
    // These pairs come nearer to a tie than any smaller ones.
    let (mut straight, mut diagonal) = (1, 1);
    while diagonal <= MOST_CELLS {
        let exact = Cost::new(straight as u64, 0).cmp(&Cost::new(0, diagonal as u64));
        assert_eq!(metric.steps(0, straight).cmp(&metric.steps(diagonal, 0)), exact);
        (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
    }
}

#[test]
fn a_budget_stops_a_long_query_but_an_unreachable_goal_needs_little() {
    let mut grid = Dice::new(4).scattered(100, 200, 10);
    let [start, near, beyond] = [Pos::new(0, 0), Pos::new(99, 149), Pos::new(99, 199)];
    (0..100).for_each(|row| grid.set_wall(Pos::new(row, 150), true));
    [start, near, beyond].into_iter().for_each(|end| grid.set_wall(end, false));
    let rules = Rules::new().with_diagonals(Diagonals::Clear);
    let (index, scratch) = (index_of(&grid, rules), &mut OctileScratch::default());
    let mut search = |goal, budget| {
        index.search(&grid, (start, goal), scratch, &mut Meter::UNLIMITED.with_budget(budget))
    };
    let whole = search(near, u64::MAX);
    assert!(matches!(whole, Ok(Some(_))));
    assert_eq!(search(beyond, 20), Ok(None));
    assert_eq!(search(near, 20), Err(Stopped));
    assert_eq!(search(near, u64::MAX), whole, "a stopped query leaves nothing behind");
}

#[test]
fn building_gives_up_at_its_limits() {
    let (grid, metric) = (Dice::new(5).scattered(40, 40, 10), Metric::new(DiagonalCost::Sqrt2));
    assert!(Subgoals::new(&grid, Diagonals::Clear, 10).is_none());
    let subgoals = Subgoals::new(&grid, Diagonals::Clear, MOST_SUBGOALS).unwrap();
    assert!(Graph::of_sightings(&subgoals, metric, 10).is_none());
}

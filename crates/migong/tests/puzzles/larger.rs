//! Mazes with a frontier wide enough for batches and sorted rounds, against the stepped search.

use std::collections::HashMap;
use std::iter::successors;

use migong::{Algorithm, Cost, Error, Grid, Mechanics, Pos, Puzzle, Query, Rules};

use crate::dealer::{Dice, RULES, deal, seeds};

/// From a share of 1 to a cell's cost.
const TERRAINS: [fn(f64) -> f64; 7] = [
    |_| 1.0,
    |share| (9.0 * share).ceil(),
    |share| (4e9 * share).ceil(),
    |share| 0.05 + share,
    |share| (share - 0.2).max(0.0),
    |share| (60.0 * share - 30.0).exp(),
    |share| if share < 0.9 { 1.0 + 1e-9 * share } else { 1e6 * share },
];

fn assert_agree(found: Option<Cost>, expected: Option<Cost>, case: &str) {
    let [found, expected] = [found, expected].map(|cost| cost.map_or(-1.0, Cost::to_f64));
    assert!(
        (found - expected).abs() <= 1e-12 * expected.abs(),
        "{found} is not {expected}: {case}"
    );
}

fn compare(puzzle: &Puzzle, case: &str) {
    let algorithm = if puzzle.has_equal_costs() { Algorithm::Bfs } else { Algorithm::Dijkstra };
    let (route, stepped) = (puzzle.solve().unwrap(), puzzle.search(algorithm).unwrap().finish());
    assert_agree(route.as_ref().map(|it| it.cost()), stepped.as_ref().map(|it| it.1), case);
    if puzzle.has_equal_costs() {
        assert_eq!(route, stepped.and_then(|(states, _)| puzzle.route(&states)), "{case}");
    }
    let Ok(field) = puzzle.distances() else { return };
    let query = Query::between(puzzle.starts(), &[]).rules(puzzle.rules());
    let aimless = Puzzle::from_query(puzzle.grid(), puzzle.mechanics(), &query).unwrap();
    let mut least = HashMap::new();
    for event in aimless.search(algorithm).unwrap() {
        least.entry(event.state.cell()).or_insert(event.cost);
    }
    for cell in puzzle.grid().cells().filter(|&cell| puzzle.grid().is_open(cell)) {
        assert_agree(field.distance(cell), least.get(&cell).copied(), case);
    }
    for puzzle in [puzzle, &aimless] {
        follow_the_field(puzzle, case);
    }
}

/// Steps down from one end to the other, where the field can tell how.
fn follow_the_field(puzzle: &Puzzle, case: &str) {
    let is_onward = !puzzle.goals().is_empty();
    let Ok(field) = puzzle.field() else { return };
    let Some((first, cost)) = field.farthest() else { return };
    if puzzle.step_down(&field, first).is_err() {
        return assert!(!puzzle.mechanics().clone().with_levels(1).is_plain(), "{case}");
    }
    let steps = successors(Some(first), |&cell| puzzle.step_down(&field, cell).unwrap());
    let mut cells = Vec::from_iter(steps.take(99_999));
    let ends = if is_onward { puzzle.goals() } else { puzzle.starts() };
    assert!(ends.contains(&cells[cells.len() - 1]), "{case}");
    cells = if is_onward { cells } else { cells.into_iter().rev().collect() };
    let route = puzzle.follow_cells(cells[0], &cells[1..]).expect(case);
    assert!((route.cost().to_f64() - cost.to_f64()).abs() <= 1e-8 * cost.to_f64(), "{case}");
}

#[test]
fn every_rule_on_every_terrain_agrees_with_the_stepped_search() {
    let cases =
        RULES.iter().flat_map(|&rule| TERRAINS.iter().enumerate().map(move |it| (rule, it)));
    for ((rule, (terrain, cost)), place) in cases.zip(0..) {
        for seed in seeds(2).map(|seed| 1000 * seed + place) {
            let mut dice = Dice::new(seed);
            let rules = [rule, if seed < 1000 { rule } else { RULES[dice.below(18)] }];
            let has_levels = rules.iter().any(|rule| ["levels", "18", "26"].contains(rule));
            let Ok(dealt) = deal(seed, &rules, if has_levels { 30 } else { 80 }).puzzle() else {
                continue;
            };
            let mut grid = dealt.grid().clone();
            for cell in dealt.grid().cells().filter(|&cell| dealt.grid().is_open(cell)) {
                grid.set_real_cost(cell, cost((1 + dice.below(1 << 30)) as f64 / 2f64.powi(30)))
                    .unwrap();
            }
            let ends = [dealt.starts(), dealt.goals()];
            let puzzle = Puzzle::new(&grid, dealt.mechanics(), dealt.rules(), ends[0], ends[1]);
            compare(&puzzle.unwrap(), &format!("seed {seed}, {rules:?}, terrain {terrain}"));
        }
    }
}

#[test]
fn totals_too_large_for_exact_sums_are_found_as_floats() {
    let mut grid = Grid::from_costs(2, 9000, &[u32::MAX; 18000]).unwrap();
    grid.set_cost(Pos::new(0, 1), 7);
    let (levels, ends) = (Mechanics::new().with_levels(2), [Pos::new(0, 0), Pos::new(1, 8999)]);
    let rules = Rules::new().with_diagonals(migong::Diagonals::Any);
    compare(&Puzzle::new(&grid, &levels, rules, &ends[..1], &ends[1..]).unwrap(), "a long way");
}

#[test]
fn too_many_states_are_refused_before_the_search() {
    let (grid, turns) = (Grid::new(10_001, 10_001).unwrap(), Mechanics::new().with_turn_cost(2));
    let puzzle = Puzzle::new(&grid, &turns, Rules::new(), &[Pos::new(0, 0)], &[]).unwrap();
    assert_eq!(puzzle.distances_until(|| true).unwrap_err(), Error::TooManyStates(400_000_000));
}

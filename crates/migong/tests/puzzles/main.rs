//! Mazes with rules, against a brute-force search.

mod corners;
mod dealer;
mod larger;
mod questions;
mod world;

use dealer::{Dice, RULES, deal, seeds};
use migong::{Algorithm, Cost, Error, Pos, Route, Space};

fn assert_costs(found: Option<Cost>, expected: Option<f64>, case: &str) {
    let gap = found.zip(expected).map(|(found, expected)| (found.to_f64() - expected).abs());
    let agrees = found.is_some() == expected.is_some() && gap.is_none_or(|gap| gap < 1e-6);
    assert!(agrees, "{found:?} is not {expected:?}: {case}");
}

/// Whether `rule` has a meaning with every other such rule.
fn is_free(rule: &str) -> bool {
    !["mean", "spacing", "diagonals", "18", "26", "knight", "slide"].contains(&rule)
}

/// Whether the rules have a meaning together, and a route was found.
fn compare(seed: u64, rules: &[&str]) -> bool {
    let world = deal(seed, rules, 5);
    let case = &format!("seed {seed}, {rules:?}");
    let puzzle = match world.puzzle() {
        Err(Error::Incompatible(..)) => {
            assert!(!rules.iter().all(|rule| is_free(rule)), "{case}");
            return false;
        }
        puzzle => puzzle.unwrap(),
    };
    let (field, win) = world.search();
    let mut routes = vec![puzzle.solve().unwrap()];
    for algorithm in [Algorithm::Auto, Algorithm::AStar, Algorithm::Backtrack] {
        let path = puzzle.search(algorithm).unwrap().finish();
        routes.push(path.map(|(states, _)| puzzle.route(&states).unwrap()));
    }
    for (place, route) in routes.iter().enumerate() {
        assert_eq!(route.is_some(), win.is_some(), "search {place}: {case}");
        let Some((route, (cost, spots))) = route.as_ref().zip(win.as_ref()) else { continue };
        let cells: Vec<Pos> = route.cells().collect();
        let followed = puzzle.follow_cells(cells[0], &cells[1..]).expect(case);
        assert!(puzzle.is_goal(&route.last_state()) && followed.cost() <= route.cost(), "{case}");
        if place < 3 {
            assert_costs(Some(route.cost()), Some(*cost), case);
        }
        if place < 2 && puzzle.has_equal_costs() {
            assert_eq!(cells, world.cells(spots), "search {place}: {case}");
        }
    }
    if !world.visits_all {
        let distances = puzzle.distances().unwrap();
        for (spot, &symbol) in &world.symbols {
            let expected = field.get(spot).copied().filter(|_| symbol != '#');
            assert_costs(distances.distance(world.pos(*spot)), expected, case);
        }
    }
    win.is_some()
}

#[test]
fn every_pair_of_rules_agrees_with_brute_force() {
    for (place, &one) in RULES.iter().enumerate() {
        for &other in RULES[place..].iter().filter(|&&other| (one, other) != ("knight", "slide")) {
            let solved = seeds(40).filter(|&seed| compare(seed, &[one, other])).count();
            assert!(solved >= 5 || !is_free(other), "{one} and {other}: only {solved} had a route");
        }
    }
}

#[test]
fn many_rules_at_once_agree_with_brute_force() {
    let solved = seeds(300).filter(|&seed| {
        let (mut dice, mut rules) = (Dice::new(seed), RULES[..19].to_vec());
        dice.shuffle(&mut rules);
        compare(seed, &rules[..3 + dice.below(4)])
    });
    assert!(solved.count() > 100);
}

#[test]
fn the_distance_to_the_goals_is_the_cost_of_starting_there() {
    for seed in seeds(300) {
        let mut dice = Dice::new(seed);
        let pair = [0, 1].map(|_| RULES[dice.below(RULES.len())]);
        let mut world = deal(seed, &pair, 4);
        let Ok(field) = world.puzzle().and_then(|puzzle| puzzle.distances_to_goals(|| false))
        else {
            continue;
        };
        for (spot, symbol) in world.symbols.clone() {
            world.starts = vec![spot];
            world.knight &= !world.slide;
            let win = (symbol != '#').then(|| world.search().1).flatten();
            assert_costs(
                field.distance(world.pos(spot)),
                win.map(|win| win.0),
                &format!("seed {seed}"),
            );
        }
    }
}

#[test]
fn all_routes_are_those_of_the_recursive_program() {
    let rules =
        ["levels", "portals", "teleports", "turn-cost", "one-way", "wrap", "ends", "knight"];
    for seed in seeds(600) {
        let mut dice = Dice::new(seed);
        let pair = [0, 1].map(|_| rules[dice.below(rules.len())]);
        let world = deal(seed, &pair, if pair.contains(&"levels") { 2 } else { 3 });
        let Ok(puzzle) = world.puzzle() else { continue };
        let cells = |route: Route| Vec::from_iter(route.cells());
        let found = Vec::from_iter(puzzle.all_routes().unwrap().map(cells));
        let expected = Vec::from_iter(world.all_routes().iter().map(|spots| world.cells(spots)));
        assert_eq!(found, expected, "seed {seed}");
    }
}

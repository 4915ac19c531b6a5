//! Every question under every rule, against the brute force. With no rules, the engines of a plain
//! grid are also held to the search of states.

use migong::{
    Algorithm, Direction, Error, Generator, Grid, Mark, MazeKind, Mechanics, Moves, Pos, Puzzle,
    Query, Route, Rules, Solver, Visits, Wall,
};

use crate::dealer::{Dice, RULES, deal, seeds};
use crate::world::{Spot, World};

/// Worlds with every pair of rules that has a meaning, and then with several rules at once.
fn worlds(each: u64, most_side: usize) -> impl Iterator<Item = (World, String)> {
    let pairs =
        (0..RULES.len()).flat_map(|one| RULES[one..].iter().map(move |&it| vec![RULES[one], it]));
    let mixes = (0..60).map(|seed| {
        let (mut dice, mut rules) = (Dice::new(seed), RULES[..17].to_vec());
        dice.shuffle(&mut rules);
        rules[..3 + dice.below(3)].to_vec()
    });
    let all = pairs.chain(mixes).filter(|rules| *rules != ["knight", "slide"]).zip(0..);
    let dealt = all.flat_map(move |(rules, place)| {
        let seeds = seeds(each).map(move |seed| 1000 * seed + place);
        seeds.map(move |seed| (deal(seed, &rules, most_side), format!("seed {seed}, {rules:?}")))
    });
    dealt.filter(|(world, _)| world.puzzle().is_ok())
}

fn asking<'a>(puzzle: &'a Puzzle, goals: &'a [Pos], more: impl Fn(Query) -> Query) -> Puzzle<'a> {
    let query = more(Query::between(puzzle.starts(), goals).rules(puzzle.rules()));
    Puzzle::from_query(puzzle.grid(), puzzle.mechanics(), &query).unwrap()
}

/// The routes of the search of states, of a solver, of a named algorithm, and of the list.
fn routes(puzzle: &Puzzle) -> Vec<Option<Route>> {
    let mut search = puzzle.search(Algorithm::AStar).unwrap();
    let named = search.finish().and_then(|(states, _)| search.space().route(&states));
    let listed = puzzle.shortest_routes().unwrap().iter().next();
    let solved = [puzzle.solve().unwrap(), puzzle.solve_with(&mut Solver::new()).unwrap().route];
    solved.into_iter().chain([named, listed]).collect()
}

fn agree(found: Option<f64>, expected: Option<f64>) -> bool {
    found
        .zip(expected)
        .map_or(found == expected, |(found, expected)| (found - expected).abs() < 1e-6)
}

#[test]
fn shortest_routes_are_counted_and_listed_in_order() {
    let mut most = 0;
    for (world, case) in worlds(12, 4) {
        let puzzle = world.puzzle().unwrap();
        let all = puzzle.shortest_routes().unwrap();
        let listed = Vec::from_iter(all.iter().map(|route| Vec::from_iter(route.cells())));
        let expected = Vec::from_iter(world.shortest_routes().iter().map(|it| world.cells(it)));
        assert_eq!(listed, expected, "{case}");
        assert_eq!(all.count().unwrap().to_u64(), Some(listed.len() as u64), "{case}");
        most = most.max(listed.len());
    }
    assert!(most > 50, "the worlds should have many ties");
}

#[test]
fn nothing_beyond_a_limit_is_reached() {
    for (world, case) in worlds(8, 5) {
        let (puzzle, (field, win)) = (world.puzzle().unwrap(), world.search());
        let least = win.map(|win| win.0);
        for limit in [least.unwrap_or(9.0) + 1e-7, (least.unwrap_or(4.0) - 0.1).max(0.0)] {
            let limited = asking(&puzzle, puzzle.goals(), |query| query.max_cost(limit));
            let within = |cost: Option<f64>| cost.filter(|&cost| cost <= limit);
            for route in routes(&limited) {
                assert!(agree(route.map(|it| it.cost().to_f64()), within(least)), "{case}");
            }
            let count = limited.shortest_routes().unwrap().count().unwrap();
            assert_eq!(count.to_u64() != Some(0), within(least).is_some(), "{case}");

            let from_starts = asking(&puzzle, &[], |query| query.max_cost(limit)).field();
            let to_goals = limited.field().ok().zip(puzzle.distances_to_goals(|| false).ok());
            for (&spot, _) in world.symbols.iter().filter(|(_, symbol)| **symbol != '#') {
                let at =
                    |field: &migong::Distances| Some(field.distance(world.pos(spot))?.to_f64());
                let expected = within(field.get(&spot).copied());
                assert!(from_starts.iter().all(|field| agree(at(field), expected)), "{case}");
                assert!(
                    to_goals.iter().all(|(near, all)| agree(at(near), within(at(all)))),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn the_closest_cells_stand_in_for_goals_out_of_reach() {
    for (number, (mut world, case)) in worlds(12, 5).enumerate() {
        let puzzle = world.puzzle().unwrap();
        let wall = world.symbols.iter().find(|(_, symbol)| **symbol == '#');
        world.goals[0] =
            *wall.filter(|_| number % 2 == 0).map_or(&world.goals[0], |(spot, _)| spot);
        let (goals, limit) = (world.cells(&world.goals), [f64::INFINITY, 3.0, 8.0][number % 3]);
        let puzzle = asking(&puzzle, &goals, |query| query.closest(true).max_cost(limit));
        let (field, together) = (world.search().0, if world.visits_all { 1 } else { goals.len() });
        let nearest = |goals: &[Spot]| {
            let rank = |(at, cost): (&Spot, &f64)| {
                let gap =
                    |goal: &Spot| (0..3).map(|axis| (goal[axis] - at[axis]).pow(2)).sum::<i32>();
                (goals.iter().map(gap).min(), (cost * 1e6).round() as u64, *at)
            };
            field.iter().filter(|it| *it.1 <= limit).map(rank).min().unwrap()
        };
        let stand_ins = Vec::from_iter(world.goals.chunks(together).map(nearest));
        world.goals = stand_ins.iter().map(|it| it.2).collect();
        let least = world.search().1.map(|win| win.0).filter(|&cost| cost <= limit);
        for route in routes(&puzzle) {
            assert!(agree(route.map(|route| route.cost().to_f64()), least), "{case}");
        }
        if !world.visits_all && stand_ins[0].0 != Some(0) {
            assert_eq!(
                puzzle.solve().unwrap().unwrap().goal(),
                world.pos(world.goals[0]),
                "{case}"
            );
        }
    }
}

/// Whether `opens` accepts `removed` and at most `more` of `walls`.
fn can_open<T: Copy>(
    removed: &[T],
    walls: &[T],
    more: usize,
    opens: &impl Fn(&[T]) -> bool,
) -> bool {
    let with = |first: usize| {
        can_open(&[removed, &[walls[first]]].concat(), &walls[first + 1..], more - 1, opens)
    };
    opens(removed) || more > 0 && (0..walls.len()).any(with)
}

#[test]
fn an_explanation_has_the_nearest_cell_and_the_fewest_walls() {
    let (mut most, mut hopeless) = (0, 0);
    for (number, (mut world, case)) in worlds(20, 4).enumerate() {
        let (mut dice, ends) =
            (Dice::new(number as u64), [&world.starts[..], &world.goals].concat());
        for (_, symbol) in
            world.symbols.iter_mut().filter(|it| *it.1 == '.' && !ends.contains(it.0))
        {
            *symbol = ['.', '#', '#', '#'][dice.below(4)];
        }
        let walls = Vec::from_iter(world.symbols.iter().filter(|it| *it.1 == '#').map(|it| *it.0));
        let opens = |removed: &[Spot]| {
            let mut opened = world.clone();
            opened.symbols.extend(removed.iter().map(|&spot| (spot, '.')));
            opened.search().1.is_some()
        };
        let why = world.puzzle().unwrap().explain().unwrap();
        if !opens(&[]) {
            assert_eq!(why.nearest(), world.pos(world.nearest()), "{case}");
        }
        let spot_of =
            |wall: &Wall| *walls.iter().find(|&&it| *wall == Wall::Cell(world.pos(it))).unwrap();
        let chosen = Vec::from_iter(why.walls_to_remove().iter().map(spot_of));
        let is_beaten = match why.can_be_opened() {
            true => !chosen.is_empty() && can_open(&[], &walls, chosen.len() - 1, &opens),
            false if world.slide => can_open(&[], &walls, walls.len(), &opens),
            false => opens(&walls),
        };
        assert!(opens(&chosen) == why.can_be_opened() && !is_beaten, "{case}");
        (most, hopeless) = (most.max(chosen.len()), hopeless + usize::from(!why.can_be_opened()));
    }
    assert!(most >= 4 && hopeless > 20, "{most} walls at most, and {hopeless} hopeless worlds");
}

#[test]
fn thin_walls_are_explained_under_rules() {
    for seed in seeds(150) {
        let (mut dice, mut grid) = (Dice::new(seed), Grid::with_thin_walls(3, 3).unwrap());
        let mut cells = Vec::from_iter(grid.cells());
        dice.shuffle(&mut cells);
        let mut walls = vec![Wall::Cell(cells[8])];
        grid.set_wall(cells[8], true);
        for (cell, side) in
            grid.cells().flat_map(|it| [(it, Direction::Down), (it, Direction::Right)])
        {
            match cell.step(side).filter(|&next| grid.contains(next)) {
                Some(_) if dice.below(3) == 0 => grid.set_wall_beside(cell, side, false),
                next => walls.extend(next.map(|next| Wall::Between(cell, next))),
            }
        }
        let keys =
            Mechanics::new().with_mark(cells[3], Mark::Key(0)).with_mark(cells[1], Mark::Door(0));
        let ice = Mechanics::new().with_moves(Moves::Slide);
        let teleports = Mechanics::new().with_teleports('t', cells[4], cells[5]);
        let mechanics = [keys.clone(), keys.with_breaks(1), ice, teleports][seed as usize % 4]
            .clone()
            .with_visits([Visits::Any, Visits::AllAndReturn][dice.below(2)]);
        let ask =
            |grid: Grid| Puzzle::shared(grid, &mechanics, Rules::new(), &cells[..1], &cells[1..3]);
        let opens = |removed: &[Wall]| {
            let mut opened = grid.clone();
            removed.iter().for_each(|&wall| match wall {
                Wall::Cell(cell) => opened.set_wall(cell, false),
                Wall::Between(one, other) => {
                    opened.set_wall_beside(one, one.direction_to(other).unwrap(), false);
                }
            });
            ask(opened).unwrap().solve().unwrap().is_some()
        };
        let why = ask(grid.clone()).unwrap().explain().unwrap();
        let fewest = (0..=walls.len()).find(|&most| can_open(&[], &walls, most, &opens));
        assert_eq!(
            why.can_be_opened().then_some(why.walls_to_remove().len()),
            fewest,
            "seed {seed}"
        );
        assert_eq!(opens(why.walls_to_remove()), why.can_be_opened(), "seed {seed}");
    }
}

#[test]
fn many_sealed_keys_are_explained_without_trying_their_sets() {
    let mut grid = Generator::new(MazeKind::Kruskal, 61, 61).grid().unwrap();
    let (start, goal, mut mechanics) = (Pos::new(1, 1), Pos::new(59, 59), Mechanics::new());
    for key in 0..26 {
        let [lying, door] = [1, 31].map(|row| Pos::new(row, 3 + 2 * usize::from(key)));
        mechanics = mechanics.with_mark(lying, Mark::Key(key)).with_mark(door, Mark::Door(key));
    }
    for cell in grid.cells().filter(|cell| (30..=32).contains(&cell.row) || cell.row == 40) {
        grid.set_wall(cell, mechanics.mark(cell).is_none());
    }
    let why = Puzzle::new(&grid, &mechanics, Rules::new(), &[start], &[goal]).unwrap().explain();
    assert!(why.unwrap().walls_to_remove().len() >= 3);
}

#[test]
fn tours_of_many_goals_are_counted_without_trying_their_sets() {
    let grid = Grid::from_fn(7, 9, |cell| [(0, 4), (3, 0), (6, 2)].contains(&(cell.row, cell.col)))
        .unwrap();
    let is_outer = |cell: &Pos| cell.row.is_multiple_of(6) || cell.col.is_multiple_of(8);
    let goals = Vec::from_iter(grid.cells().filter(|cell| is_outer(cell) && grid.is_open(*cell)));
    let tour = Mechanics::new().with_visits(Visits::All);
    let puzzle = Puzzle::new(&grid, &tour, Rules::new(), &[Pos::new(3, 4)], &goals).unwrap();
    assert_eq!(puzzle.shortest_routes().unwrap().iter().next(), puzzle.solve().unwrap());
}

#[test]
fn ties_are_told_among_tiny_and_huge_costs_or_else_refused() {
    let count = |cell_cost: f64, turn_cost: f64| {
        let grid = Grid::from_real_costs(4, 4, &[cell_cost; 16])?;
        let mechanics = Mechanics::new().with_levels(2).with_turn_cost(turn_cost);
        let puzzle =
            Puzzle::new(&grid, &mechanics, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(3, 3)])?;
        Ok(puzzle.shortest_routes()?.count()?.to_u64())
    };
    for cost in [1e-9, 0.1, 1.0 / 3.0, 1e15] {
        assert_eq!([count(cost, 0.0), count(cost, cost)], [Ok(Some(20)), Ok(Some(10))], "{cost}");
    }
    assert_eq!(count(1.0, 1e15), Ok(Some(10)));
    for refused in [count(0.0, 0.0), count(1e-9, 1e15)] {
        assert!(matches!(refused, Err(Error::Incompatible(..))), "{refused:?}");
    }
}

#[test]
fn every_question_can_be_stopped() {
    let grid = Grid::from_fn(300, 300, |cell| cell.row == 298).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(299, 0)).stop_when(&|| true);
    let ask =
        |query| Puzzle::from_query(&grid, &Mechanics::new().with_turn_cost(1), &query).unwrap();
    assert_eq!(ask(query.closest(true)).solve(), Err(Error::Stopped));
    assert_eq!(ask(query).explain(), Err(Error::Stopped));
    assert_eq!(ask(query).shortest_routes().err(), Some(Error::Stopped));
    assert_eq!(ask(query).field().err(), Some(Error::Stopped));
}

//! Limits, refusals, and what the brute-force search does not know of.

use migong::Direction::{Down, Left, Right};
use migong::IllegalStepKind::*;
use migong::{
    Algorithm, Cost, Error, Generator, Grid, Mark, MazeKind, Mechanics, Moves, Pos, Puzzle, Rules,
    Visits,
};

use crate::dealer::Dice;

const START: Pos = Pos::new(0, 0);

fn puzzle<'a>(grid: &'a Grid, mechanics: &Mechanics, goals: &[Pos]) -> Result<Puzzle<'a>, Error> {
    Puzzle::new(grid, mechanics, Rules::new(), &[START], goals)
}

fn drawn(rows: &[&str]) -> Grid {
    Grid::from_rows(rows, |&symbol| symbol == b'#').unwrap()
}

#[test]
fn tours_of_ten_keys_are_the_queues_own() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let grid = Grid::from_fn(9, 9, |cell| cell != START && dice.below(10) < 2).unwrap();
        let mut cells = Vec::from_iter(grid.cells().skip(1).filter(|&cell| grid.is_open(cell)));
        dice.shuffle(&mut cells);
        let visits = [Visits::Any, Visits::All, Visits::AllAndReturn][seed as usize % 3];
        let mut mechanics = Mechanics::new().with_visits(visits);
        for (place, &cell) in (0..30).zip(&cells) {
            let mark = if place < 10 { Mark::Key(place) } else { Mark::Door(place % 10) };
            mechanics = mechanics.with_mark(cell, mark);
        }
        let goals = if visits == Visits::Any { &cells[30..31] } else { &cells[..10] };
        let puzzle = puzzle(&grid, &mechanics, goals).unwrap();
        let by_queue = puzzle.search(Algorithm::Bfs).unwrap().finish();
        assert_eq!(puzzle.solve().unwrap(), by_queue.and_then(|(states, _)| puzzle.route(&states)));
    }
}

#[test]
fn large_mazes_give_the_queues_own_route() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let (levels, walls) = (1 + dice.below(3), 20 + dice.below(35));
        let goal = Pos::new(dice.below(48), dice.below(48));
        let is_wall = |cell| cell != START && cell != goal && dice.below(100) < walls;
        let grid = Grid::from_fn(48, 48, is_wall).unwrap();
        let mechanics = Mechanics::new().with_levels(levels).with_breaks(dice.below(4) as u32);
        let puzzle = puzzle(&grid, &mechanics.with_wrap(seed % 4 == 0), &[goal]).unwrap();
        let by_queue = puzzle.search(Algorithm::Bfs).unwrap().finish();
        assert_eq!(puzzle.solve().unwrap(), by_queue.and_then(|(states, _)| puzzle.route(&states)));
    }
}

#[test]
fn thin_walls_and_real_costs_give_the_stepped_searchs_answer() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let blocks = Generator::new(MazeKind::Kruskal, 11, 11).seed(seed).grid().unwrap();
        let mut grid = blocks.to_thin_walls().unwrap();
        for cell in grid.cells().filter(|_| seed % 2 == 0) {
            grid.set_real_cost(cell, dice.below(9) as f64 / 7.0).unwrap();
        }
        let mechanics = Mechanics::new()
            .with_breaks([0, 1, 2, 40][dice.below(4)])
            .with_wrap(dice.below(2) == 0)
            .with_turn_cost([0.0, 1.0, 0.3][dice.below(3)])
            .with_visits([Visits::Any, Visits::AllAndReturn][dice.below(2)]);
        let puzzle = puzzle(&grid, &mechanics, &[Pos::new(4, 3), Pos::new(2, 4)]).unwrap();
        let (_, stepped) = puzzle.search(Algorithm::Auto).unwrap().finish().unwrap();
        let solved = puzzle.solve().unwrap().unwrap().cost();
        assert!((solved.to_f64() - stepped.to_f64()).abs() < 1e-9, "seed {seed}");
    }
}

#[test]
fn a_huge_allowance_of_breaks_is_no_burden() {
    let grid = Grid::from_fn(300, 300, |cell| cell.row % 2 == 1 && cell.row < 299).unwrap();
    let hammer = Mechanics::new().with_breaks(4_000_000_000).with_break_cost(3);
    let route = puzzle(&grid, &hammer, &[Pos::new(299, 0)]).unwrap().solve().unwrap().unwrap();
    assert_eq!((route.last_state().broken(), route.cost()), (149, Cost::new(299 + 2 * 149, 0)));
}

#[test]
fn bad_puzzles_are_refused() {
    let grid = Grid::new(9, 9).unwrap();
    let refusal = |mechanics: Mechanics| {
        puzzle(&grid, &mechanics, &Vec::from_iter(grid.cells())).unwrap_err()
    };
    let plain = Mechanics::new;
    assert_eq!(refusal(plain().with_visits(Visits::All)), Error::TooManyGoals(81));
    assert_eq!(refusal(plain().with_levels(2)), Error::UnequalLevels { rows: 9, levels: 2 });
    assert_eq!(refusal(plain().with_levels(0)), Error::UnequalLevels { rows: 9, levels: 0 });
    assert_eq!(refusal(plain().with_mark(START, Mark::Key(26))), Error::BadMark(START));
    assert_eq!(refusal(plain().with_portals('p', START, Pos::new(9, 0))), Error::BadMark(START));
    assert_eq!(refusal(plain().with_turn_cost(-1)), Error::BadTurnCost);
    let endless = plain().with_moves(Moves::Slide).with_wrap(true);
    assert_eq!(refusal(endless), Error::Incompatible("sliding", "joined edges"));
}

#[test]
fn a_search_can_be_stopped() {
    let grid = Grid::new(9, 9).unwrap();
    let plain = Mechanics::new;
    for mechanics in [
        plain().with_moves(Moves::Slide),
        plain().with_turn_cost(1),
        plain().with_visits(Visits::All),
    ] {
        let puzzle = puzzle(&grid, &mechanics, &[Pos::new(8, 8)]).unwrap();
        assert_eq!(puzzle.solve_until(|| true), Err(Error::Stopped));
    }
}

#[test]
fn a_wrong_answer_is_told_the_rule_that_it_breaks() {
    let grid = drawn(&["...", "##.", "#.."]);
    let plain = Mechanics::new;
    let arrow = plain().with_mark(Pos::new(0, 1), Mark::OneWay(Right));
    let cases = [
        (plain().with_breaks(1), &[Down, Down][..], 2, BreaksTooMany),
        (plain(), &[Down], 1, EntersWall),
        (plain(), &[Left], 1, LeavesGrid),
        (arrow, &[Right, Left], 2, WrongWay),
        (plain().with_mark(Pos::new(0, 2), Mark::Door(3)), &[Right, Right], 2, LacksKey),
        (plain().with_moves(Moves::Knight), &[Right], 1, IsNoKnightsMove),
    ];
    for (mechanics, moves, number, kind) in cases {
        let fault = puzzle(&grid, &mechanics, &[]).unwrap().follow_moves(START, moves).unwrap_err();
        assert_eq!((fault.number, fault.kind), (number, kind));
    }
    let ice = puzzle(&grid, &plain().with_moves(Moves::Slide), &[]).unwrap();
    assert_eq!(ice.follow_cells(START, &[Pos::new(0, 1)]).unwrap_err().kind, StopsSliding);
    assert_eq!(ice.follow_moves(START, &[Right, Down]).unwrap().steps(), 4);
    assert_eq!(ice.follow_moves(START, &[Right, Right, Down, Down]).unwrap().steps(), 4);
}

#[test]
fn a_teleport_may_be_listed_in_three_ways() {
    let (grid, [pad, twin, goal]) = (drawn(&["..#.."]), [1, 3, 4].map(|col| Pos::new(0, col)));
    let puzzle = puzzle(&grid, &Mechanics::new().with_teleports('t', pad, twin), &[goal]).unwrap();
    for cells in [&[pad, goal][..], &[twin, goal], &[pad, twin, goal]] {
        assert_eq!(puzzle.follow_cells(START, cells).ok(), puzzle.solve().unwrap());
    }
}

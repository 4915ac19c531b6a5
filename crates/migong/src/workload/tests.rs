use crate::testing::Dice;
use crate::{Diagonals, Generator, Grid, Index, MazeKind, Pos, Rules};

/// Whether the queries get an index: without diagonals, and with.
fn verdicts(grid: &Grid, queries: &[(Pos, Pos)]) -> [bool; 2] {
    let rules = [Diagonals::None, Diagonals::Clear].map(|it| Rules::new().with_diagonals(it));
    rules.map(|rules| Index::for_queries(grid, rules, queries).is_some())
}

#[test]
fn only_many_long_queries_earn_an_index() {
    let maze = Generator::new(MazeKind::Backtracker, 501, 501).grid().unwrap();
    let (dice, wall) = (&mut Dice::new(1), Pos::new(0, 0));
    let long = Vec::from_iter((0..200).map(|_| (dice.open_cell(&maze), dice.open_cell(&maze))));
    assert_eq!(verdicts(&maze, &long), [true; 2]);
    assert_eq!(verdicts(&maze, &long[..3]), [false; 2]);
    assert_eq!(verdicts(&maze, &[(wall, long[0].1); 200]), [false; 2]);

    let mut short = Vec::from_iter(long.iter().map(|&(start, _)| (start, start)));
    assert_eq!(verdicts(&maze, &short), [false; 2]);
    short[8] = long[8];
    assert_eq!(verdicts(&maze, &short), [false; 2], "one long query must not decide");
}

#[test]
fn a_short_batch_among_scattered_obstacles_earns_none() {
    let dice = &mut Dice::new(2);
    let grid = dice.scattered(300, 300, 10);
    let queries = Vec::from_iter((0..48).map(|_| (dice.open_cell(&grid), dice.open_cell(&grid))));
    assert_eq!(verdicts(&grid, &queries), [false; 2]);
}

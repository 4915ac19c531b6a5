//! Every engine must give the textbook's path.

use super::blocks::BlockPath;
use super::dead_ends::RoomGrid;
use super::*;
use crate::simd::WIDEST_VECTOR;
use crate::testing::{Dice, orders};
use crate::{Algorithm, Generator, Index, MazeKind, Order, Rules, Solver, breadth_first_search};

/// The engines, kept from one case to the next so that stale memory would show.
#[derive(Default)]
struct Bench {
    engines: Engines,
    solver: Solver,
}

impl Bench {
    /// Compares the solver, and each engine on its own, with the textbook.
    fn check_query(&mut self, grid: &Grid, rects: &[Rects; 2], query: &Query) {
        let expected = textbook(grid, query);
        for algorithm in [Algorithm::Auto, Algorithm::Bfs] {
            let found = self.solver.solve(grid, &query.algorithm(algorithm)).unwrap().into_path();
            assert_eq!(found, expected, "{algorithm:?}: {query:?} on {grid:?}");
        }

        let [starts, goals] = [query.starts(), query.goals()]
            .map(|ends| Vec::from_iter(ends.iter().map(|&end| grid.block_of(end))));
        let (bits, ends) = (grid.bits(), Ends { starts: &starts, goals: &goals });
        let (order, meter) = (query.rules.order(), &mut { Meter::UNLIMITED });
        let agree = |engine: &str, found: Result<Option<BlockPath>, Stopped>| {
            let found = found.unwrap().map(|path| path.into_path(grid));
            assert_eq!(found, expected, "{engine}: {query:?} on {grid:?}");
        };
        let finished = |attempt| match attempt {
            Attempt::Found(path) => Some(path),
            Attempt::NoPath => None,
            Attempt::GaveUp => panic!("gave up on {query:?} on {grid:?}"),
        };
        let Engines { tiles, rect_scratch, dead_ends, .. } = &mut self.engines;
        agree("tiles", tiles.search(bits, ends, order, meter, |_| true).map(finished));
        for rects in rects {
            // Among many pillars they give up.
            let attempt = rects.search(ends, order, rect_scratch, meter);
            if !matches!(attempt, Ok(Attempt::GaveUp)) || bits.rows() * bits.cols() < 2000 {
                agree("rects", attempt.map(finished));
            }
        }
        if expected.as_ref().is_none_or(|path| path.steps() > 0) {
            agree("dead ends", dead_ends.search(bits, ends, order, RoomGrid::of(bits), meter));
        }
    }

    fn check(&mut self, grid: &Grid, rects: &[Rects; 2], (start, goal): (Pos, Pos), order: Order) {
        self.check_query(
            grid,
            rects,
            &Query::new(start, goal).rules(Rules::new().with_order(order)),
        );
    }

    fn check_at_random(&mut self, grid: &Grid, dice: &mut Dice, queries: usize) {
        let (rects, index, orders) = (rect_index(grid), Index::new(grid, Rules::new()), orders());
        for _ in 0..queries {
            let (start, goal) = (dice.open_cell(grid), dice.open_cell(grid));
            let rules = Rules::new().with_order(dice.pick(&orders));
            WIDEST_VECTOR.set(dice.pick(&[128, 256, 512]));
            self.check_query(grid, &rects, &Query::new(start, goal).rules(rules).index(&index));

            let most = if dice.below(40) == 0 { 80 } else { 3 };
            let mut ends = || Vec::from_iter((0..=dice.below(most)).map(|_| dice.open_cell(grid)));
            let [starts, goals] = [ends(), ends()];
            self.check_query(grid, &rects, &Query::between(&starts, &goals).rules(rules));
        }
    }
}

fn textbook(grid: &Grid, query: &Query) -> Option<Path> {
    let cells = breadth_first_search(grid, query.rules, query.starts(), query.goals())?;
    Some(Path::from_cells(grid, query.rules, cells[0], cells[1..].iter().copied()).unwrap())
}

/// The rectangles without landmarks, and with.
fn rect_index(grid: &Grid) -> [Rects; 2] {
    let (bits, mut plain) = (grid.bits(), Rects::default());
    plain.map.rebuild(bits, rects::runs_in(bits, 0..bits.rows()), &mut MapScratch::default());
    let with_landmarks = Rects::with_landmarks(plain.map.clone()).unwrap_or_else(|| plain.clone());
    [plain, with_landmarks]
}

/// Thin walls, of which about `percent` are missing, outer ones too.
fn thin_walled(dice: &mut Dice, rows: usize, cols: usize, percent: usize) -> Grid {
    let mut grid = Grid::with_thin_walls(rows, cols).unwrap();
    for cell in grid.cells() {
        for side in Direction::STRAIGHT {
            grid.set_wall_beside(cell, side, dice.below(100) >= percent);
        }
    }
    grid
}

/// `grid` with each cell `scale` times as big, moved by `shift`, inside walls.
fn placed(grid: &Grid, scale: usize, shift: Pos) -> Grid {
    let (rows, cols) = (grid.rows() * scale + shift.row, grid.cols() * scale + shift.col);
    let source = |at: usize, shift: usize| at.wrapping_sub(shift) / scale;
    let is_wall =
        |at: Pos| !grid.is_open(Pos::new(source(at.row, shift.row), source(at.col, shift.col)));
    Grid::from_fn(rows, cols, is_wall).unwrap()
}

#[test]
fn every_grid_up_to_4_by_4() {
    let (mut bench, mut dice, orders) = (Bench::default(), Dice::new(1), orders());
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        for open in 1u32..1 << (rows * cols) {
            let grid =
                Grid::from_fn(rows, cols, |at| open >> (at.row * cols + at.col) & 1 == 0).unwrap();
            let rects = rect_index(&grid);
            let cells: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
            if rows * cols <= 9 {
                let pairs =
                    cells.iter().flat_map(|&start| cells.iter().map(move |&goal| (start, goal)));
                pairs.for_each(|ends| {
                    orders.iter().for_each(|&order| bench.check(&grid, &rects, ends, order))
                });
            } else {
                bench.check(&grid, &rects, (cells[0], cells[cells.len() - 1]), dice.pick(&orders));
                bench.check(
                    &grid,
                    &rects,
                    (dice.pick(&cells), dice.pick(&cells)),
                    dice.pick(&orders),
                );
            }
        }
    }
}

#[test]
fn scattered_walls() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(2));
    for _ in 0..300 {
        let (rows, cols, percent) = (1 + dice.below(90), 1 + dice.below(150), dice.below(45));
        bench.check_at_random(&dice.scattered(rows, cols, percent), &mut dice, 6);
    }
}

#[test]
fn mazes_with_posts_on_any_rows_and_columns() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(3));
    for _ in 0..200 {
        let (rows, cols, percent) = (1 + dice.below(30), 1 + dice.below(80), 45 + dice.below(50));
        let thin = thin_walled(&mut dice, rows, cols, percent);
        bench.check_at_random(&thin, &mut dice, 3);
        let mut blocks = placed(&thin.to_blocks(), 1, Pos::new(dice.below(2), dice.below(2)));
        for _ in 0..rows * cols / 20 {
            blocks.set_wall(dice.open_cell(&blocks), true);
        }
        bench.check_at_random(&blocks, &mut dice, 6);
    }
}

#[test]
fn wide_corridors_and_rooms() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(4));
    for _ in 0..150 {
        let (scale, percent) = (2 + dice.below(20), 20 + dice.below(25));
        let mut grid =
            placed(&dice.scattered(90 / scale, 110 / scale, percent), scale, Pos::new(1, 3));
        for _ in 0..dice.below(3) * 3 / scale * 10 {
            grid.set_wall(dice.open_cell(&grid), true);
        }
        bench.check_at_random(&grid, &mut dice, 8);
    }
}

/// Each row of a street is a rectangle, so corridors are long, and shift or narrow on the way.
#[test]
fn slanting_streets() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(8));
    for _ in 0..200 {
        let (scale, slant, percent) = (3 + dice.below(30), 1 + dice.below(3), 15 + dice.below(30));
        let plots = dice.scattered(400 / scale, 400 / scale, percent);
        let plot = |Pos { row, col }| {
            Pos::new((2 * row + slant * col) / scale, (2 * col + slant * (70 - row)) / scale)
        };
        let is_wall = |at| at != Pos::new(0, 0) && !plots.is_open(plot(at));
        bench.check_at_random(&Grid::from_fn(70, 70, is_wall).unwrap(), &mut dice, 8);
    }
}

#[test]
fn one_maze_slid_across_the_edges_of_tiles_and_words() {
    let (mut bench, mut dice, orders) = (Bench::default(), Dice::new(5), orders());
    let rows = ["....#.....", ".##.#.###.", ".#..#...#.", ".#.####.#.", "...#......", ".#...##.#."];
    let maze = Grid::from_rows(&rows, |&symbol| symbol == b'#').unwrap();
    let shifts = || (0..9).chain(54..66).chain(120..130);
    for shift in shifts().flat_map(|row| shifts().map(move |col| Pos::new(row, col))) {
        let grid = placed(&maze, 1, shift);
        let (near, far) = (shift, Pos::new(shift.row, shift.col + 5));
        for ends in [(near, far), (far, near)] {
            bench.check(&grid, &rect_index(&grid), ends, dice.pick(&orders));
        }
    }
}

#[test]
fn mazes_whose_dead_ends_are_filled_in_several_bands() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(7));
    for (seed, kind) in (0..).zip([MazeKind::Kruskal, MazeKind::Backtracker, MazeKind::Eller]) {
        let maze = Generator::new(kind, 201, 4099).seed(seed).loops(0.01).grid().unwrap();
        bench.check_at_random(&maze, &mut dice, 1);
    }
    bench.check_at_random(&dice.scattered(100, 2048, 33), &mut dice, 2);
}

#[test]
fn a_path_of_two_million_steps() {
    let side = 2001;
    let gap = |row: usize| if row % 4 == 1 { side - 1 } else { 0 };
    let grid = Grid::from_fn(side, side, |at| at.row % 2 == 1 && at.col != gap(at.row)).unwrap();
    let ends = (Pos::new(0, 0), Pos::new(side - 1, side - 1));
    Bench::default().check(&grid, &rect_index(&grid), ends, Order::default());
}

#[test]
fn winding_corridors_of_any_width_as_the_grid_changes() {
    let (mut bench, mut dice) = (Bench::default(), Dice::new(6));
    for (seed, width) in (0..).zip([2, 2, 3, 4, 5, 9]) {
        let rooms = (200 / width) | 1;
        let maze = Generator::new(MazeKind::Backtracker, rooms, rooms).seed(seed).grid().unwrap();
        let mut grid = placed(&maze, width, Pos::new(0, 1));
        for _ in 0..3 {
            bench.check_at_random(&grid, &mut dice, 2);
            let (wall, gap) = (dice.open_cell(&grid), Pos::new(dice.below(190), 0));
            let query = Query::new(wall, dice.open_cell(&grid));
            let found = bench.engines.search(&grid, &query, &mut { Meter::UNLIMITED });
            assert_eq!(found, Ok(textbook(&grid, &query)));
            grid.set_wall(wall, true);
            (0..190).for_each(|col| grid.set_wall(Pos { col, ..gap }, col % 50 < 30));
        }
    }
    assert!(bench.engines.rects.1.is_some(), "the tiles never handed over to rectangles");
}

/// Long halls, joined by rows of slots. A label from each slot spreads to all the others.
#[test]
fn rectangles_hand_over_to_the_tiles_when_labels_multiply() {
    let grid = Grid::from_fn(7, 4001, |at| at.row % 2 == 1 && at.col % 2 == 1).unwrap();
    let (start, goal) = (Pos::new(0, 0), Pos::new(6, 4000));
    let (bits, mut rects) = (grid.bits(), Rects::default());
    rects.map.rebuild(bits, rects::runs_in(bits, 0..7), &mut MapScratch::default());
    let (ends, meter) = (Ends { starts: &[start], goals: &[goal] }, &mut { Meter::UNLIMITED });
    let attempt = rects.search(ends, Order::default(), &mut RectScratch::default(), meter);
    assert!(matches!(attempt, Ok(Attempt::GaveUp)), "{attempt:?}");

    let mut index = Index::new(&grid, Rules::new());
    index.straight = Some(rects.into());
    for order in orders() {
        let query = Query::new(start, goal).rules(Rules::new().with_order(order)).index(&index);
        assert_eq!(
            Solver::new().solve(&grid, &query).unwrap().into_path(),
            textbook(&grid, &query)
        );
    }
}

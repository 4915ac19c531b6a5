//! The geometry against its definitions, worked out wall by wall.

use super::line::Line;
use super::*;
use crate::testing::Dice;
use crate::{
    Diagonals, Direction, Generator, MazeKind, Path, Pos, Query, Rules, Solver, StepCost,
    shortest_path,
};

type Point = (f64, f64);

fn centre(cell: Pos) -> Point {
    (cell.row as f64, cell.col as f64)
}

fn walls(grid: &Grid) -> impl Iterator<Item = Pos> {
    grid.cells().filter(|&cell| !grid.is_open(cell))
}

fn to_nearest_wall(grid: &Grid, (row, col): Point) -> f64 {
    let gap = |at: f64, wall: usize| ((at - wall as f64).abs() - 0.5).max(0.0);
    walls(grid)
        .map(|wall| gap(row, wall.row).hypot(gap(col, wall.col)))
        .fold(f64::INFINITY, f64::min)
}

fn to_wall_or_edge(grid: &Grid, (row, col): Point) -> f64 {
    let to_edge = |at: f64, side: usize| (at + 0.5).min(side as f64 - 0.5 - at);
    to_nearest_wall(grid, (row, col)).min(to_edge(row, grid.rows())).min(to_edge(col, grid.cols()))
}

/// Whether the line meets the closed square of `wall`: no axis, nor the line's normal, parts them.
fn touches(from: Pos, to: Pos, wall: Pos) -> bool {
    let [from, to, wall] = [from, to, wall].map(centre);
    let (rows, cols) = (to.0 - from.0, to.1 - from.1);
    let spans = |from: f64, to: f64, at: f64| (from.min(to)..=from.max(to)).contains(&at);
    let aside = (wall.0 - from.0) * cols - (wall.1 - from.1) * rows;
    spans(from.0, to.0, wall.0)
        && spans(from.1, to.1, wall.1)
        && 2.0 * aside.abs() <= rows.abs() + cols.abs()
}

fn along(from: Pos, to: Pos, samples: usize) -> impl Iterator<Item = Point> {
    let (from, to) = (centre(from), centre(to));
    let shares = (0..samples).map(move |sample| (sample as f64 + 0.5) / samples as f64);
    shares.map(move |share| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)))
}

fn random_grid(dice: &mut Dice) -> Grid {
    let (long, short) = (dice.pick(&[1, 7, 24, 64, 70]), 1 + dice.below(20));
    let ((rows, cols), percent) =
        (dice.pick(&[(long, short), (short, long)]), dice.pick(&[0, 1, 4, 15]));
    dice.scattered(rows, cols, percent)
}

fn add_costs(grid: &mut Grid, dice: &mut Dice, choices: &[f64]) {
    for _ in 0..grid.rows() * grid.cols() / 4 {
        grid.set_real_cost(dice.open_cell(grid), dice.pick(choices)).unwrap();
    }
}

#[test]
fn clearance_keeps_the_cells_beyond_the_radius_with_their_costs() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (rows, cols, percent) = (1 + dice.below(24), 1 + dice.below(80), dice.pick(&[0, 1, 5]));
        let mut grid = dice.scattered(rows, cols, percent);
        grid.set_cost(dice.open_cell(&grid), 7);
        let radius =
            dice.pick(&[0.0, 0.9, 1.0, 2f64.sqrt(), 2.0, 2.3, 3.0, 5.0, 8.5, f64::INFINITY]);
        let roomy = with_clearance(&grid, radius).unwrap();

        let walls: Vec<Pos> = grid.cells().filter(|&cell| !grid.is_open(cell)).collect();
        for cell @ Pos { row, col } in grid.cells() {
            let to_edge = (row + 1).min(col + 1).min(rows - row).min(cols - col);
            let square = |wall: &Pos| wall.row.abs_diff(row).pow(2) + wall.col.abs_diff(col).pow(2);
            let room = (walls.iter().map(square).fold(to_edge.pow(2), usize::min) as f64).sqrt();
            let cost = if room > radius { grid.cost(cell) } else { 0 };
            assert_eq!(roomy.cost(cell), cost, "{cell}, radius {radius}, {grid:?}");
        }
    }
}

#[test]
fn clearance_forgives_a_rounded_radius() {
    let grid = Grid::new(9, 9).unwrap();
    assert_eq!(with_clearance(&grid, 0.15 / 0.05), with_clearance(&grid, 3.0));
}

#[test]
fn a_radius_keeps_just_the_cells_that_are_further_from_every_edge() {
    let dice = &mut Dice::new(1);
    for _ in 0..150 {
        let mut grid = random_grid(dice);
        add_costs(&mut grid, dice, &[1.0, 3.0]);
        let radius =
            dice.pick(&[0.0, 0.49, 0.5, 0.7, 0.71, 1.0, 1.5, 0.175 / 0.05, 4.2, f64::INFINITY]);
        let roomy = with_radius(&grid, radius).unwrap();
        for cell in grid.cells() {
            let fits = to_wall_or_edge(&grid, centre(cell)) > radius + 1e-9;
            assert_eq!(
                roomy.cost(cell),
                grid.cost(cell) * u32::from(fits),
                "{radius} {cell} {grid:?}"
            );
        }
    }
}

#[test]
fn inflation_goes_by_the_distance_to_the_nearest_wall() {
    let dice = &mut Dice::new(2);
    for round in 0..150 {
        let (mut grid, reach) = (random_grid(dice), dice.pick(&[0.0, 0.5, 1.0, 2.5, 7.3, 100.0]));
        add_costs(&mut grid, dice, [&[1.0][..], &[2.0, 200.0], &[0.25, 1e9]][round % 3]);
        let inflated = with_inflation(&grid, reach).unwrap();
        for cell in grid.cells() {
            let distance = to_nearest_wall(&grid, centre(cell));
            let factor = match grid.is_open(cell) && distance <= reach {
                true => (10.0 - 8.0 * distance / reach + 1e-12).floor(),
                false => 1.0,
            };
            assert_eq!(
                inflated.real_cost(cell),
                grid.real_cost(cell) * factor,
                "{reach} {cell} {grid:?}"
            );
        }
    }
}

#[test]
fn a_bad_distance_or_thin_walls_are_refused() {
    let (grid, thin) = (Grid::new(2, 2).unwrap(), Grid::with_thin_walls(2, 2).unwrap());
    for change in [with_clearance, with_radius, with_inflation] {
        assert_eq!(change(&grid, -1.0), Err(Error::BadClearance));
        assert_eq!(change(&grid, f64::NAN), Err(Error::BadClearance));
        assert!(matches!(change(&thin, 1.0), Err(Error::Incompatible(..))));
    }
    assert_eq!(with_inflation(&grid, f64::INFINITY), Ok(grid));
}

#[test]
fn sight_is_blocked_by_just_the_walls_that_the_line_touches() {
    let dice = &mut Dice::new(3);
    for _ in 0..200 {
        let grid = random_grid(dice);
        for _ in 0..30 {
            let (from, to) = (dice.open_cell(&grid), dice.open_cell(&grid));
            let is_blocked = walls(&grid).any(|wall| touches(from, to, wall));
            assert_eq!(line_of_sight(&grid, from, to), !is_blocked, "{from} {to} {grid:?}");
        }
        assert!(!line_of_sight(&grid, dice.open_cell(&grid), Pos::new(usize::MAX, 0)));
    }
}

#[test]
fn thin_walls_and_their_posts_block_sight() {
    let mut grid = Grid::with_thin_walls(2, 3).unwrap();
    for cell in grid.cells() {
        Direction::STRAIGHT.into_iter().for_each(|side| grid.set_wall_beside(cell, side, false));
    }
    assert!(line_of_sight(&grid, Pos::new(0, 0), Pos::new(1, 2)));
    assert!(!line_of_sight(&grid, Pos::new(0, 0), Pos::new(1, 1)));
    grid.set_wall_beside(Pos::new(0, 1), Direction::Down, true);
    assert!(!line_of_sight(&grid, Pos::new(0, 0), Pos::new(1, 2)));
}

#[test]
fn a_line_costs_what_lies_under_it() {
    let (dice, mut grid) = (&mut Dice::new(4), Grid::new(9, 13).unwrap());
    add_costs(&mut grid, dice, &[2.0, 5.0]);
    for _ in 0..200 {
        let (from, to) = (dice.open_cell(&grid), dice.open_cell(&grid));
        let cost_at = |(row, col): Point| match Pos::new(row.round() as usize, col.round() as usize)
        {
            cell if cell == from => grid.real_cost(to),
            cell => grid.real_cost(cell),
        };
        let line = Line { from, to };
        let sampled =
            along(from, to, 4000).map(cost_at).sum::<f64>() / 4000.0 * line.length([1.0; 2]);
        assert!((line.cost(&grid, Rules::new()) - sampled).abs() < 0.1, "{from} {to}");
    }
}

fn some_path(grid: &Grid, dice: &mut Dice, diagonals: &[Diagonals]) -> Option<Path> {
    let rules = Rules::new().with_diagonals(dice.pick(diagonals));
    let query = Query::new(dice.open_cell(grid), dice.open_cell(grid)).rules(rules);
    Solver::new().solve(grid, &query).unwrap().into_path()
}

#[test]
fn waypoints_see_each_other_and_cost_no_more_than_the_path() {
    let dice = &mut Dice::new(5);
    for round in 0..1200 {
        let mut grid = random_grid(dice);
        add_costs(&mut grid, dice, [&[1.0][..], &[2.0, 30.0], &[0.0, 0.5, 1e9]][round % 3]);
        let Some(path) = some_path(&grid, dice, Diagonals::ALL) else { continue };
        let waypoints = Waypoints::new(&grid, &path);
        let (points, cost) = (waypoints.points(), waypoints.cost().to_f64());
        assert_eq!((points[0], points[points.len() - 1]), (path.start(), path.goal()));
        let (cells, mut total) = (Vec::from_iter(path.cells()), 0.0);
        for pair in points.windows(2) {
            let is_clear = !walls(&grid).any(|wall| touches(pair[0], pair[1], wall));
            assert!(is_clear || cells.windows(2).any(|step| step == pair), "{waypoints} {grid:?}");
            assert_ne!(pair[0], pair[1]);
            total += Line { from: pair[0], to: pair[1] }.cost(&grid, Rules::new());
        }
        assert!(
            cost <= path.cost().to_f64() && (total - cost).abs() <= cost * 1e-9,
            "{waypoints} {grid:?}"
        );
        let any = Rules::new().with_diagonals(Diagonals::Any);
        let walked = Path::from_cells(&grid, any, points[0], waypoints.cells().skip(1));
        assert_eq!(walked.map(|walked| walked.goal()), Ok(path.goal()));
    }
}

#[test]
fn a_body_keeps_its_radius_along_every_line() {
    let dice = &mut Dice::new(6);
    for _ in 0..100 {
        let (grid, radius) = (dice.scattered(25, 30, 2), dice.pick(&[0.4, 0.6, 1.2, 1.55]));
        let roomy = with_radius(&grid, radius).unwrap();
        let Some(path) = some_path(&roomy, dice, &[Diagonals::None, Diagonals::Clear]) else {
            continue;
        };
        for pair in Waypoints::for_body(&roomy, &path).points().windows(2) {
            let is_clear = |point| to_wall_or_edge(&grid, point) > radius;
            assert!(along(pair[0], pair[1], 100).all(is_clear), "{radius} {pair:?} {grid:?}");
        }
    }
}

#[test]
fn the_line_is_taut_round_a_thick_wall() {
    let grid = Grid::from_fn(100, 100, |at| at.row < 60 && (40..60).contains(&at.col)).unwrap();
    let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(0, 99)).unwrap().unwrap();
    let waypoints = Waypoints::new(&grid, &path);
    let through_corners = 2.0 * f64::hypot(59.5, 39.5) + 20.0;
    let beside_corners = 2.0 * f64::hypot(60.0, 39.0) + 21.0;
    assert!(waypoints.points().len() <= 5, "{waypoints}");
    assert!((through_corners..=beside_corners).contains(&waypoints.length()), "{waypoints}");
}

#[test]
fn long_paths_take_about_linear_time() {
    let corridor = Grid::from_fn(2, 300_000, |at| at.row == 1 && at.col < 299_999).unwrap();
    let path = shortest_path(&corridor, Pos::new(0, 0), Pos::new(1, 299_999)).unwrap().unwrap();
    assert_eq!(Waypoints::new(&corridor, &path).to_string(), "(0,0)->(0,299999)->(1,299999)");

    let maze = Generator::new(MazeKind::Backtracker, 100, 100).thin_walls(true);
    let grid = maze.grid().unwrap();
    let path = shortest_path(&grid, maze.start(), maze.goal()).unwrap().unwrap();
    let waypoints = Waypoints::new(&grid, &path);
    assert!(waypoints.cells().eq(path.cells()), "a perfect maze has one way through");
}

#[test]
fn a_footprint_stands_where_all_its_cells_are_open() {
    let dice = &mut Dice::new(7);
    for _ in 0..100 {
        let (rows, cols, side) = (1 + dice.below(14), 1 + dice.below(140), 1 + dice.below(7));
        let grid = dice.scattered(rows, cols, 3);
        let covers_a_wall = |at: Pos| {
            (0..side * side)
                .any(|it| !grid.is_open(Pos::new(at.row + it / side, at.col + it % side)))
        };
        assert_eq!(with_footprint(&grid, side), Grid::from_fn(rows, cols, covers_a_wall));
    }
    assert_eq!(with_footprint(&Grid::new(3, 9).unwrap(), usize::MAX), Grid::solid(3, 9));
}

#[test]
fn a_body_grid_that_follows_edits_equals_a_fresh_one() {
    let dice = &mut Dice::new(8);
    for _ in 0..100 {
        let (rows, cols, size) =
            (1 + dice.below(60), 1 + dice.below(90), dice.below(40) as f64 / 10.0);
        let mut floor = dice.scattered(rows, cols, 1);
        let side = Body::Footprint(size as usize + 1);
        let body = dice.pick(&[Body::Point, Body::Radius(size), Body::Clearance(size), side]);
        let inflation = dice.pick(&[None, Some(1.5), Some(4.0)]);
        let mut kept = BodyGrid::new(&floor, body, inflation).unwrap();
        for _ in 0..12 {
            for _ in 0..dice.pick(&[1, 1, 3, 40]) {
                let cell = Pos::new(dice.below(rows), dice.below(cols));
                floor.set_real_cost(cell, dice.pick(&[f64::INFINITY, 1.0, 1.0, 2.5])).unwrap();
            }
            kept.update(&floor).unwrap();
            assert_eq!(
                kept.grid(),
                BodyGrid::new(&floor, body, inflation).unwrap().grid(),
                "{body:?}"
            );
        }
    }
}

/// Bellman and Ford's search, over the lines between every two cells.
fn least_over_all_lines(grid: &Grid, rules: Rules, starts: &[Pos], goals: &[Pos]) -> f64 {
    let cells = Vec::from_iter(grid.cells().filter(|&cell| grid.is_open(cell)));
    let mut lines = Vec::new();
    for (one, &from) in cells.iter().enumerate() {
        for (other, &to) in cells.iter().enumerate().filter(|it| line_of_sight(grid, from, *it.1)) {
            lines.push((one, other, Line { from, to }.cost(grid, rules)));
        }
    }
    let mut costs = Vec::from_iter(
        cells.iter().map(|it| if starts.contains(it) { 0.0 } else { f64::INFINITY }),
    );
    let mut before = Vec::new();
    while before != costs {
        before.clone_from(&costs);
        lines
            .iter()
            .for_each(|&(one, other, cost)| costs[other] = costs[other].min(costs[one] + cost));
    }
    cells
        .iter()
        .zip(costs)
        .filter(|it| goals.contains(it.0))
        .fold(f64::INFINITY, |least, it| it.1.min(least))
}

#[test]
fn a_search_on_a_small_grid_finds_the_shortest_lines() {
    let dice = &mut Dice::new(9);
    for round in 0..300 {
        let (rows, cols, percent) =
            (1 + dice.below(15), 1 + dice.below(17), dice.pick(&[5, 15, 30]));
        let mut grid = dice.scattered(rows, cols, percent);
        add_costs(&mut grid, dice, [&[1.0][..], &[1.0], &[2.0, 3.5]][round % 3]);
        let rules = Rules::new().with_diagonals(dice.pick(Diagonals::ALL));
        let rules = rules
            .with_step_cost(dice.pick(StepCost::ALL))
            .with_spacing(dice.pick(&[1.0, 2.5]), 1.0);
        let [starts, goals] =
            [(); 2].map(|()| Vec::from_iter((0..1 + round % 2).map(|_| dice.open_cell(&grid))));
        let found =
            Waypoints::search(&grid, &Query::between(&starts, &goals).rules(rules)).unwrap();
        let least = least_over_all_lines(&grid, rules, &starts, &goals);
        assert_eq!(found.is_some(), least.is_finite(), "{grid:?}");
        let Some(found) = found else { continue };
        let (floor, points) =
            (line::Floor { grid: &grid, rules, needs_room: false }, found.points());
        assert!(starts.contains(&points[0]) && goals.contains(&points[points.len() - 1]));
        assert!(floor.is_clear(points), "{found} {grid:?}");
        for cost in [found.cost().to_f64(), floor.cost(points)] {
            assert!((cost - least).abs() < 1e-9, "{found} is not {least} in {grid:?}");
        }
    }
}

#[test]
fn a_search_on_a_large_grid_beats_a_pulled_path_and_leaves_a_body_room() {
    let dice = &mut Dice::new(10);
    let (grid, radius) = (dice.scattered(150, 200, 1), 1.2);
    let (roomy, mut lengths) = (with_radius(&grid, radius).unwrap(), [0.0; 2]);
    for _ in 0..12 {
        let Some(path) = some_path(&roomy, dice, &[Diagonals::Clear]) else { continue };
        let found = Waypoints::search_for_body(&roomy, &Query::new(path.start(), path.goal()));
        let found = found.unwrap().unwrap();
        for pair in found.points().windows(2) {
            assert!(
                along(pair[0], pair[1], 40).all(|point| to_wall_or_edge(&grid, point) > radius)
            );
        }
        lengths =
            [lengths[0] + found.length(), lengths[1] + Waypoints::for_body(&roomy, &path).length()];
    }
    assert!(lengths[0] < 0.998 * lengths[1], "{lengths:?}");
}

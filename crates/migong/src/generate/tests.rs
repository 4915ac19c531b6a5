use std::collections::{HashMap, HashSet};

use super::*;
use crate::{Direction, shortest_path};

const PERFECT: [MazeKind; 6] = [
    MazeKind::Backtracker,
    MazeKind::Kruskal,
    MazeKind::Prim,
    MazeKind::Wilson,
    MazeKind::Eller,
    MazeKind::Division,
];

/// Every tiny size, sizes around the edge of a word, and strips.
fn sizes() -> impl Iterator<Item = (usize, usize)> {
    let tiny = (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
    let word_edges = (62..=67).flat_map(|cols| [(1, cols), (2, cols), (9, cols), (cols, 2)]);
    tiny.chain(word_edges).chain([(41, 129), (5, 700), (700, 6)])
}

/// The number of loops in a grid whose open cells must all be connected.
fn loops_in(grid: &Grid) -> usize {
    let neighbours = |cell: Pos| {
        let beside = Direction::STRAIGHT.map(|side| cell.wrapping_step(side));
        beside.into_iter().filter(|&next| grid.is_open(next))
    };
    let open: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
    let (mut reached, mut stack) = (HashSet::from([open[0]]), vec![open[0]]);
    while let Some(cell) = stack.pop() {
        stack.extend(neighbours(cell).filter(|&next| reached.insert(next)));
    }
    assert_eq!(reached.len(), open.len(), "not connected: {grid:?}");
    let edges = open.iter().flat_map(|&cell| neighbours(cell)).count() / 2;
    edges + 1 - open.len()
}

fn solvable(generator: Generator) -> Grid {
    let grid = generator.grid().unwrap();
    assert_eq!((grid.rows(), grid.cols()), (generator.rows, generator.cols));
    let path = shortest_path(&grid, generator.start(), generator.goal());
    assert!(matches!(path, Ok(Some(_))), "{generator:?} {grid:?}");
    grid
}

#[test]
fn perfect_mazes_are_trees() {
    for kind in PERFECT {
        for (seed, (rows, cols)) in (0..).zip(sizes()) {
            for thin in [false, true] {
                let grid = solvable(Generator::new(kind, rows, cols).seed(seed).thin_walls(thin));
                assert_eq!(loops_in(&grid.to_blocks()), 0, "{kind:?} {grid:?}");
            }
        }
    }
}

#[test]
fn rooms_lie_at_odd_rows_and_columns_inside_a_wall_with_two_openings() {
    for kind in PERFECT {
        let grid = solvable(Generator::new(kind, 11, 15));
        let on_edge = |cell: &Pos| cell.row.is_multiple_of(10) || cell.col.is_multiple_of(14);
        let openings: Vec<Pos> =
            grid.cells().filter(on_edge).filter(|&c| grid.is_open(c)).collect();
        assert_eq!(openings, [Pos::new(0, 1), Pos::new(10, 13)]);
        for cell in grid.cells().filter(|cell| cell.row % 2 == cell.col % 2) {
            assert_eq!(grid.is_open(cell), cell.row % 2 == 1);
        }
    }
}

#[test]
fn loops_remove_their_exact_share_of_the_same_tree() {
    for kind in PERFECT {
        let generator = Generator::new(kind, 23, 83).seed(5);
        let tree = solvable(generator);
        for (share, loops) in [(1e-9, 1), (0.25, 100), (1.0, 400)] {
            let grid = solvable(generator.loops(share));
            assert_eq!(loops_in(&grid), loops);
            assert!(tree.cells().all(|cell| grid.is_open(cell) || !tree.is_open(cell)));
        }
        assert_eq!(loops_in(&solvable(Generator::new(kind, 3, 9).loops(1.0))), 0);
    }
}

#[test]
fn obstacles_leave_a_way_at_any_density() {
    for (seed, (rows, cols)) in (0..).zip(sizes()) {
        for density in [0.0, 0.3, 0.6, 1.0] {
            solvable(Generator::new(MazeKind::Obstacles, rows, cols).seed(seed).density(density));
        }
    }
    let grid = solvable(Generator::new(MazeKind::Obstacles, 100, 100));
    let open = grid.cells().filter(|&cell| grid.is_open(cell)).count();
    assert!((6800..7200).contains(&open), "{open}");
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let mut counts = HashMap::new();
    for seed in 0..3000 {
        let rows = Generator::new(MazeKind::Wilson, 5, 7).seed(seed).rows().unwrap();
        *counts.entry(rows.collect::<Vec<_>>()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15, "2 x 3 rooms have 15 spanning trees");
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn long_strips_need_neither_recursion_nor_quadratic_time() {
    for kind in PERFECT {
        assert_eq!(Generator::new(kind, 5, 200_001).rows().unwrap().count(), 5);
    }
}

/// Users share mazes by their seeds, so these must never change.
#[test]
fn seeds_are_pinned() {
    let digest = |generator: Generator| {
        let words = generator.seed(2024).rows().unwrap().flatten();
        words.fold(0_u64, |hash, word| (hash.rotate_left(5) ^ word).wrapping_mul(0x0100_0000_01b3))
    };
    let perfect = PERFECT.map(|kind| digest(Generator::new(kind, 21, 41).loops(0.1)));
    let obstacles = digest(Generator::new(MazeKind::Obstacles, 21, 41).density(0.45));
    let pinned = [
        1323213166296805878,
        1831667135449833948,
        6375477393410211376,
        3736162750563562688,
        1053451665782572518,
        2251555506334346865,
    ];
    assert_eq!((perfect, obstacles), (pinned, 14599919231546684917));
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |generator: Generator| generator.grid().unwrap_err().to_string();
    let obstacles = Generator::new(MazeKind::Obstacles, 5, 5);
    assert!(refusal(obstacles.loops(0.5)).contains("loops"));
    assert!(refusal(obstacles.thin_walls(true)).contains("thin walls"));
    assert!(refusal(Generator::new(MazeKind::Prim, 5, 5).density(0.5)).contains("density"));
    assert!(refusal(Generator::new(MazeKind::Prim, 0, 5)).contains("empty"));
    let huge = Generator::new(MazeKind::Eller, usize::MAX, usize::MAX).thin_walls(true);
    assert!(refusal(huge).contains("limit"));
}

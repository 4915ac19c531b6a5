//! Collecting every key in a maze of 81 x 81, with no doors, some, or one for each key.

use migong::{Generator, Grid, Mark, MazeKind, Mechanics, Pos, Puzzle, Rules, Visits};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::timed;

const SIDE: usize = 81;
const START: Pos = Pos::new(41, 41);

pub fn time(seeds: u64, keys: u8) {
    println!("Milliseconds to collect {keys} keys: the median and the worst of {seeds} mazes.\n");
    println!("| Maze | No doors | {} doors | {keys} doors |\n|---|--:|--:|--:|", keys / 2);
    let maze = |kind| Generator::new(kind, SIDE, SIDE);
    let mazes = [
        ("winding, no loops", maze(MazeKind::Backtracker)),
        ("branching, no loops", maze(MazeKind::Kruskal)),
        ("branching, with loops", maze(MazeKind::Kruskal).loops(0.1)),
        ("20% walls", maze(MazeKind::Obstacles).density(0.2)),
    ];
    for (name, generator) in mazes {
        let column = |doors| {
            let mut times = Vec::from_iter((0..seeds).map(|seed| {
                let mut grid = generator.seed(seed).grid().expect("the size is allowed");
                grid.set_wall(START, false);
                let (mechanics, goals) = furnish(&grid, keys, doors, seed);
                let solve =
                    || Puzzle::new(&grid, &mechanics, Rules::new(), &[START], &goals)?.solve();
                match timed(1, solve) {
                    (Ok(route), time) => route.map(|_| time).expect("every key can be reached"),
                    (Err(_), _) => f64::INFINITY,
                }
            }));
            times.sort_by(f64::total_cmp);
            format!("{:.0}, {:.0}", times[times.len() / 2], times[times.len() - 1])
        };
        println!("| {name} | {} |", [0, keys / 2, keys].map(column).join(" | "));
    }
}

/// Scatters the doors, then lays each one's key where it can be reached before that door.
fn furnish(grid: &Grid, keys: u8, doors: u8, seed: u64) -> (Mechanics, Vec<Pos>) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut pick = |mut cells: Vec<Pos>, taken: &[Pos]| {
        cells.retain(|cell| !taken.contains(cell));
        cells.get(random.next_u32() as usize % cells.len().max(1)).copied()
    };
    let (mut taken, mut shut, mut goals) = (vec![START], Vec::new(), Vec::new());
    // The start keeps some room around it, so that the first keys have somewhere to lie.
    taken.extend(reachable(grid, &[]).into_iter().take(30));
    for _ in 0..doors {
        shut.extend(pick(reachable(grid, &[]), &[&taken[..], &shut].concat()));
    }
    taken = [&[START][..], &shut].concat();
    let mut mechanics = Mechanics::new().with_visits(Visits::All);
    for key in 0..keys {
        let within_reach = reachable(grid, &shut);
        let door = pick(within_reach.iter().copied().filter(|it| shut.contains(it)).collect(), &[]);
        let cell = pick(within_reach, &taken).expect("there is room for a key");
        mechanics = mechanics.with_mark(cell, Mark::Key(key));
        mechanics = door.iter().fold(mechanics, |all, &door| all.with_mark(door, Mark::Door(key)));
        shut.retain(|&other| Some(other) != door);
        taken.push(cell);
        goals.push(cell);
    }
    (mechanics, goals)
}

/// The cells that the start leads to, nearest first, as far as the `shut` doors and including them.
fn reachable(grid: &Grid, shut: &[Pos]) -> Vec<Pos> {
    let steps = |&cell: &Pos| {
        let is_open = !shut.contains(&cell);
        Rules::new().steps(grid, cell).map(|(_, next)| next).filter(move |_| is_open)
    };
    pathfinding::prelude::bfs_reach(START, steps).collect()
}

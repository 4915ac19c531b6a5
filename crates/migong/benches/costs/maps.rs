//! Generated maps with costs, and queries across them.

use migong::{Direction, Error, Generator, Grid, MazeKind, Pos, shortest_path};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Map {
    pub name: &'static str,
    pub grid: Grid,
    pub queries: Vec<(Pos, Pos)>,
}

const QUERIES: usize = 8;

/// The kinds of ground that games and robots have.
pub fn terrains(side: usize) -> Result<Vec<Map>, Error> {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let open = Grid::new(side, side)?;
    let maze = Generator::new(MazeKind::Kruskal, side, side).grid()?;
    let patch = |cell| [0, 1, 1, 2, 4, 8][(6.0 * height(cell)) as usize];
    let grids = [
        ("noise, 1 to 9", with_costs(&open, |_| 1 + random.next_u32() % 9)),
        ("hills, 1 to 255", with_costs(&open, |cell| 1 + (255.0 * height(cell)) as u32)),
        ("lakes and patches, 1 to 8", with_costs(&open, patch)),
        ("20% obstacles, 1", with_costs(&open, |_| (random.next_u32() % 5).min(1))),
        ("Kruskal maze, 1 to 9", with_costs(&maze, |_| 1 + random.next_u32() % 9)),
    ];
    Ok(grids.map(|(name, grid)| Map::new(name, grid, random)).into())
}

/// Small changes to a map that must not make it slow.
pub fn edge_cases(side: usize) -> Result<Vec<Map>, Error> {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let scattered = with_costs(&Grid::new(side, side)?, |_| (random.next_u32() % 10).min(1));
    let middle = Pos::new(side / 2, side / 2);

    let mut one_dear = scattered.clone();
    one_dear.set_cost(middle, 2);
    let mut equal_again = one_dear.clone();
    equal_again.set_cost(middle, 1);

    let mut in_the_way = Map::new(
        "one dear cell, on the way through a maze",
        Generator::new(MazeKind::Backtracker, side, side).grid()?,
        random,
    );
    in_the_way.queries.truncate(1);
    let (start, goal) = in_the_way.queries[0];
    if let Some(path) = shortest_path(&in_the_way.grid, start, goal)? {
        in_the_way.grid.set_cost(path.cells().nth(path.steps() / 2).unwrap_or(goal), 2);
    }

    let noise = with_costs(&Grid::new(side, side)?, |_| 1 + random.next_u32() % 9);
    let mut sealed = Map::new("a sealed goal among costs", noise, random);
    for cell in Direction::ALL.into_iter().filter_map(|way| middle.step(way)) {
        sealed.grid.set_wall(cell, true);
    }
    sealed.queries = vec![(Pos::new(0, 0), middle)];

    Ok(vec![
        Map::new("all costs 1 again", equal_again, random),
        Map::new("all costs 5", with_costs(&scattered, |_| 5), random),
        Map::new("one dear cell", one_dear, random),
        in_the_way,
        sealed,
    ])
}

impl Map {
    fn new(name: &'static str, grid: Grid, random: &mut ChaCha8Rng) -> Self {
        let open: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
        let mut pick = || open[random.next_u32() as usize % open.len()];
        let queries = (0..QUERIES).map(|_| (pick(), pick())).collect();
        Self { name, grid, queries }
    }
}

/// `grid` with a cost for each open cell, or 0 to close it.
fn with_costs(grid: &Grid, mut cost: impl FnMut(Pos) -> u32) -> Grid {
    let mut changed = grid.clone();
    let open = grid.cells().filter(|&cell| grid.is_open(cell));
    open.for_each(|cell| changed.set_cost(cell, cost(cell)));
    changed
}

/// Rolling ground, from 0 to just under 1.
fn height(cell: Pos) -> f64 {
    let (y, x) = (cell.row as f64, cell.col as f64);
    let waves = (x / 23.0 + (y / 41.0).sin()).sin() + (y / 19.0 + 2.0 * (x / 57.0).cos()).sin();
    0.5 + waves / 4.001
}

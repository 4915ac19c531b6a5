//! Times paths with costs, and distance fields, against a tuned bucket queue, and a field's repair
//! against a fresh one. It checks that they agree, and prints Markdown tables.
//!
//! `cargo bench -p migong --bench costs`

mod buckets;
mod maps;
#[path = "../rivals/table.rs"]
mod table;

use std::env;
use std::time::{Duration, Instant};

use buckets::BucketQueue;
use maps::Map;
use migong::{Diagonals, DistanceField, Error, FieldQuery, Pos, Query, Rules, Solver};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use table::Table;

const RUNS: usize = 5;
const EDITS: u32 = 300;

/// migong's time, and its rival's.
type Race = fn(&Map) -> Result<[Duration; 2], Error>;

fn main() -> Result<(), Error> {
    // `cargo test --benches` passes no such flag, and only needs to see that everything works.
    let side = if env::args().any(|flag| flag == "--bench") { 1025 } else { 41 };
    let (terrains, edge_cases) = (maps::terrains(side)?, maps::edge_cases(side)?);
    println!(
        "Maps are {side} x {side}. A ratio is the bucket queue's time over migong's, the best of \
         {RUNS} runs each.\nBoth keep their memory between runs, and only migong builds its paths."
    );
    print_table("Paths with costs", &terrains, [paths::<4>, paths::<8>])?;
    print_table("Distance fields", &terrains, [field::<4>, field::<8>])?;
    print_table("A repair, against a fresh field", &terrains, [repair::<4>, repair::<8>])?;
    print_table("Paths in edge cases", &edge_cases, [paths::<4>, paths::<8>])
}

fn print_table(title: &str, maps: &[Map], races: [Race; 2]) -> Result<(), Error> {
    let mut table = Table::new(title.to_owned(), "migong 4-way, ms", &["4-way", "8-way"]);
    for map in maps {
        let times = [races[0](map)?, races[1](map)?];
        table.add_row(map.name, times[0][0]);
        times
            .iter()
            .for_each(|[ours, theirs]| table.add_ratio(theirs.div_duration_f64(*ours), true));
    }
    print!("\n{table}");
    Ok(())
}

fn paths<const WAYS: usize>(Map { name, grid, queries }: &Map) -> Result<[Duration; 2], Error> {
    let (mut solver, mut rival) = (Solver::new(), BucketQueue::<WAYS>::new(grid));
    let mut totals = [Duration::ZERO; 2];
    for &(start, goal) in queries {
        let query = Query::new(start, goal).rules(rules(WAYS));
        let (ours, outcome) = best_of(|| solver.solve(grid, &query));
        let (theirs, ()) = best_of(|| rival.search::<true>(start, goal));
        let cost = outcome?.into_path().map_or(f64::INFINITY, |path| path.cost().to_f64());
        assert!(
            agree(cost, rival.distance(goal)),
            "{name}: the costs from {start} to {goal} differ"
        );
        totals = [totals[0] + ours, totals[1] + theirs];
    }
    Ok(totals.map(|total| total / queries.len() as u32))
}

fn field<const WAYS: usize>(Map { name, grid, queries }: &Map) -> Result<[Duration; 2], Error> {
    let starts = [queries[0].0];
    let query = FieldQuery::from_starts(&starts).rules(rules(WAYS));
    let (mut field, mut rival) =
        (DistanceField::new(grid, &query)?, BucketQueue::<WAYS>::new(grid));
    let (ours, rebuilt) = best_of(|| field.rebuild(grid, &query));
    let (theirs, ()) = best_of(|| rival.search::<false>(starts[0], starts[0]));
    for cell in grid.cells() {
        let distance = field.distance(cell).map_or(f64::INFINITY, |cost| cost.to_f64());
        assert!(agree(distance, rival.distance(cell)), "{name}: the distances of {cell} differ");
    }
    rebuilt.map(|()| [ours, theirs])
}

/// The mean time to shut or open a random cell and update the field.
fn repair<const WAYS: usize>(Map { name, grid, queries }: &Map) -> Result<[Duration; 2], Error> {
    let (goals, mut grid, mut random) =
        ([queries[0].1], grid.clone(), ChaCha8Rng::seed_from_u64(3));
    let query = FieldQuery::to_goals(&goals).rules(rules(WAYS));
    let mut field = DistanceField::new(&grid, &query)?;
    let (mut fresh, began) = (field.clone(), Instant::now());
    for _ in 0..EDITS {
        let [row, col] = [grid.rows(), grid.cols()].map(|side| random.next_u32() as usize % side);
        let cell = Pos::new(row, col);
        grid.set_wall(cell, grid.is_open(cell) && cell != goals[0]);
        field.update(&grid)?;
    }
    let ours = began.elapsed() / EDITS;
    let (theirs, rebuilt) = best_of(|| fresh.rebuild(&grid, &query));
    assert!(grid.cells().all(|cell| field.distance(cell) == fresh.distance(cell)), "{name}");
    rebuilt.map(|()| [ours, theirs])
}

fn rules(ways: usize) -> Rules {
    Rules::new().with_diagonals(if ways == 8 { Diagonals::Clear } else { Diagonals::None })
}

/// The least time that `work` takes, and its result.
fn best_of<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut timed = || {
        let began = Instant::now();
        let result = work();
        (began.elapsed(), result)
    };
    let first = timed();
    (1..RUNS).map(|_| timed()).fold(first, |best, run| if run.0 < best.0 { run } else { best })
}

fn agree(ours: f64, theirs: f64) -> bool {
    ours == theirs || (ours / theirs - 1.0).abs() < 1e-6
}

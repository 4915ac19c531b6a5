//! Times migong against other solvers, checks that they agree, and prints Markdown tables.
//!
//! ```text
//! cargo bench -p migong                       generated mazes
//! MIGONG_MAPS=maps cargo bench -p migong      and every Moving AI map in a folder
//! MIGONG_QUERIES=500 cargo bench -p migong    queries on each map; the default is 100
//! cargo bench -p migong -- cliffs             only this table; or 4-way, or 8-way
//! ```
//!
//! A relative folder starts from the workspace's root.

mod arrays;
mod cliffs;
mod contestants;
mod maps;
mod table;

use std::env;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use contestants::{Contestant, INDEXED, MIGONG};
use maps::Map;
use migong::{Cost, Diagonals};
use table::Table;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A contestant runs again, and its best time counts, until it has had this long or this many runs.
const ENOUGH_TIME: Duration = Duration::from_millis(150);
const MOST_RUNS: usize = 5;

/// One contestant's result on one map.
struct Run {
    set_up: Duration,
    queries: Duration,
    costs: Vec<Option<Cost>>,
}

impl Run {
    fn total(&self) -> Duration {
        self.set_up + self.queries
    }
}

fn main() -> ExitCode {
    compare()
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare() -> Result<()> {
    // `cargo test --benches` passes no such flag, and only needs to see that everything works.
    let side = if env::args().any(|flag| flag == "--bench") { 511 } else { 21 };
    let queries = match env::var("MIGONG_QUERIES") {
        Ok(text) => text
            .parse()
            .ok()
            .filter(|&count| count > 0)
            .ok_or("MIGONG_QUERIES must be a positive whole number")?,
        Err(_) => 100,
    };
    let mut maps = maps::generated(side, queries)?;
    if let Some(folder) = env::var_os("MIGONG_MAPS") {
        let root =
            Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new("."));
        maps.extend(maps::in_folder(&root.join(folder), queries)?);
    }
    println!(
        "Each map has {queries} queries between random cells, answered on one thread. A ratio is \
         the rival's time\nover migong's, so above 1 migong is faster. Single queries leave out \
         all set-up, and migong has no index.\nA batch includes each solver's set-up, which for \
         migong builds an index if that will pay. A star marks a rival that\nreturned some paths that were not \
         shortest."
    );
    let only = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let races = [
        ("4-way", Diagonals::None),
        ("8-way, no corner cutting", Diagonals::Clear),
        ("8-way, any diagonal", Diagonals::Any),
    ];
    for (title, diagonals) in races.into_iter().filter(|(title, _)| title.contains(&only)) {
        race(title, diagonals, &maps)?;
    }
    if "cliffs".contains(&only) { cliffs::race(&maps) } else { Ok(()) }
}

fn race(title: &str, diagonals: Diagonals, maps: &[Map]) -> Result<()> {
    let rivals = contestants::rivals(diagonals);
    let names: Vec<_> = rivals.iter().map(|rival| rival.name).collect();
    let mut singles = Table::new(format!("{title}: single queries"), "migong, ms a query", &names);
    let mut batches = Table::new(format!("{title}: batch"), "migong, ms in all", &names);
    for map in maps {
        eprintln!("{title}: {}", map.name);
        let [plain, indexed] = [MIGONG, INDEXED].map(|migong| best_run(&migong, map, diagonals));
        judge(&INDEXED, &indexed, &plain, map)?;
        singles.add_row(&map.name, plain.queries / map.queries.len() as u32);
        batches.add_row(&map.name, indexed.total());
        for rival in &rivals {
            let run = best_run(rival, map, diagonals);
            let agrees = judge(rival, &run, &plain, map)?;
            singles.add_ratio(run.queries.div_duration_f64(plain.queries), agrees);
            batches.add_ratio(run.total().div_duration_f64(indexed.total()), agrees);
        }
    }
    println!("\n{singles}\n{}", batches.to_string().trim_end());
    Ok(())
}

fn best_run(contestant: &Contestant, map: &Map, diagonals: Diagonals) -> Run {
    let run = || {
        let began = Instant::now();
        let mut solve = (contestant.set_up)(map, diagonals);
        let set_up = began.elapsed();
        let costs = map.queries.iter().map(|&(start, goal)| solve(start, goal)).collect();
        Run { set_up, queries: began.elapsed() - set_up, costs }
    };
    let began = Instant::now();
    let first = run();
    let more = (1..MOST_RUNS).take_while(|_| began.elapsed() < ENOUGH_TIME).map(|_| run());
    more.fold(first, |best, run| if run.total() < best.total() { run } else { best })
}

/// Whether all of a run's costs are migong's. Only a rival known to be inexact may do worse.
fn judge(contestant: &Contestant, run: &Run, migong: &Run, map: &Map) -> Result<bool> {
    for ((theirs, ours), (start, goal)) in run.costs.iter().zip(&migong.costs).zip(&map.queries) {
        if theirs != ours && (contestant.is_exact || theirs < ours || ours.is_none()) {
            let (map, name) = (&map.name, contestant.name);
            return Err(format!(
                "{map}, {start} to {goal}: migong says {ours:?} but {name} says {theirs:?}"
            )
            .into());
        }
    }
    Ok(run.costs == migong.costs)
}

//! Times mazes with rules, checks the answers against the `pathfinding` crate's on the same states,
//! and prints Markdown tables.
//!
//! ```text
//! cargo bench -p migong --bench puzzles            both tables
//! cargo bench -p migong --bench puzzles -- keys    one of them: `floods` or `keys`
//! ```

mod floods;
mod keys;

use std::time::Instant;
use std::{env, fs, thread};

fn main() {
    let has = |word| env::args().any(|argument| argument == word);
    // `cargo test --benches` passes no such flag, and only needs to see that everything works.
    let is_timed = has("--bench");
    if !has("keys") {
        floods::race(if is_timed { 1 } else { 25 });
    }
    if !has("floods") {
        keys::time(if is_timed { 5 } else { 1 }, if is_timed { 26 } else { 6 });
    }
}

/// The result of `work`, and the least of the milliseconds that it took in this many runs.
fn timed<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let run = |_| {
        let (began, used) = (Instant::now(), processor_time());
        let result = work();
        let used = processor_time().zip(used).map(|(after, before)| after - before);
        (result, used.unwrap_or(began.elapsed().as_secs_f64() * 1e3))
    };
    (0..runs).map(run).min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is a run")
}

/// The milliseconds for which this thread has run, where Linux tells, so that other work counts less.
fn processor_time() -> Option<f64> {
    // Yielding brings the figure up to date.
    thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(figures.split(' ').next()?.parse::<f64>().ok()? / 1e6).filter(|&time| time > 0.0)
}

//! Answering queries on several threads, and taking the answers in the queries' order.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use migong::{Grid, Solver};

/// Enough that one slow chunk leaves no thread idle, and few enough to bound the memory.
const CHUNKS_AHEAD_A_THREAD: usize = 8;

/// Has `answer` work through `queries` on `grid` a chunk at a time, with a solver for each of
/// `threads`, or of the cores. What it writes goes to `out`, and what it gives to `take`, in order.
///
/// If the system has no more threads to give, those that it gave do all the work.
///
/// # Errors
///
/// The first of `answer` or `out`, at which it stops.
pub fn answer_in_order<Query: Sync, Done: Send, Error: From<io::Error> + Send>(
    (grid, queries): (&Grid, &[Query]),
    threads: Option<NonZeroUsize>,
    answer: impl Fn(&mut Solver, &[Query], &mut dyn Write) -> Result<Done, Error> + Sync,
    mut take: impl FnMut(Done),
    out: &mut dyn Write,
) -> Result<(), Error> {
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut chunks = queries.chunks(chunk_length(grid, queries.len(), threads));
    let (post, board) = mpsc::channel::<(&[Query], mpsc::Sender<_>)>();
    let board = Mutex::new(board);
    let next_chunk = || board.lock().ok()?.recv().ok();
    let worker = || {
        let mut solver = Solver::new();
        while let Some((chunk, reply)) = next_chunk() {
            let mut text = Vec::new();
            let done = answer(&mut solver, chunk, &mut text);
            // A reply that nobody awaits means that the caller has given up.
            let Ok(()) = reply.send((done, text)) else { break };
        }
    };
    thread::scope(|scope| {
        // The workers end when this is dropped.
        let post = post;
        let wanted = Some(threads.min(chunks.len())).filter(|&wanted| wanted > 1).unwrap_or(0);
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
        let workers = (0..wanted).map_while(spawn).count();
        if workers == 0 {
            let mut solver = Solver::new();
            return chunks.try_for_each(|chunk| answer(&mut solver, chunk, out).map(&mut take));
        }
        let mut awaited = VecDeque::new();
        loop {
            for chunk in chunks.by_ref().take(workers * CHUNKS_AHEAD_A_THREAD - awaited.len()) {
                let (reply, result) = mpsc::channel();
                // The board outlives this loop, so posting cannot fail.
                _ = post.send((chunk, reply));
                awaited.push_back(result);
            }
            let Some(result) = awaited.pop_front() else { return Ok(()) };
            let (done, text) = result.recv().map_err(io::Error::other)?;
            take(done?);
            out.write_all(&text)?;
        }
    })
}

/// Long enough to hide the cost of handing a chunk over. Short enough that the threads finish
/// together, and that a chunk's paths, which a big grid makes long, take little memory.
fn chunk_length(grid: &Grid, queries: usize, threads: usize) -> usize {
    const CHUNKS_A_THREAD: usize = 32;
    const CELLS_A_CHUNK: usize = 1 << 24;
    let by_memory = CELLS_A_CHUNK / (grid.rows() * grid.cols());
    (queries / threads / CHUNKS_A_THREAD).min(by_memory).clamp(1, 2048)
}

#[cfg(test)]
mod tests;

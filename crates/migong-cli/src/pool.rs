//! Answering queries on several threads, and taking the answers in the queries' order.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, SyncSender};
use std::{iter, thread};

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
    let wanted = Some(threads.min(chunks.len())).filter(|&wanted| wanted > 1).unwrap_or(0);
    let unclaimed = Mutex::new(chunks.clone());
    // A chunk is claimed and its result promised under one lock, so the promises are in order.
    let claim = |promises: &SyncSender<_>| {
        let (mut unclaimed, (reply, promise)) = (unclaimed.lock().ok()?, mpsc::channel());
        let chunk = unclaimed.next()?;
        promises.send(promise).ok().map(|()| (chunk, reply))
    };
    let worker = |promises| {
        let mut solver = Solver::new();
        while let Some((chunk, reply)) = claim(&promises) {
            let mut text = Vec::new();
            _ = reply.send((answer(&mut solver, chunk, &mut text), text));
        }
    };
    thread::scope(|scope| {
        // The workers end when `promised` is dropped.
        let (promises, promised) = mpsc::sync_channel(wanted * (CHUNKS_AHEAD_A_THREAD - 1));
        let spawn = |it| thread::Builder::new().spawn_scoped(scope, move || worker(it)).ok();
        if iter::repeat_n(promises, wanted).map_while(spawn).count() == 0 {
            let mut solver = Solver::new();
            return chunks.try_for_each(|chunk| answer(&mut solver, chunk, out).map(&mut take));
        }
        for promise in promised {
            let (done, text) = promise.recv().map_err(io::Error::other)?;
            take(done?);
            out.write_all(&text)?;
        }
        Ok(())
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

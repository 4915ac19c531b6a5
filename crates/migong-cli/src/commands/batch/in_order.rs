//! Doing jobs on several threads, and taking their results in the jobs' order.

use std::collections::VecDeque;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use migong_words::catalogue::command as words;

use crate::speech::aside;

/// Enough that one slow job leaves no thread idle, and few enough to bound the memory.
const JOBS_AHEAD_A_THREAD: usize = 8;

/// Does `work` on each job, with one `State` a thread, and gives the results to `take` in order.
///
/// It stops at the first error from `take`.
pub fn map<Job: Send, State: Default, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    threads: usize,
    work: impl Fn(&mut State, Job) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let (post, board) = mpsc::channel::<(Job, mpsc::Sender<Done>)>();
    let board = Mutex::new(board);
    let next_job = || board.lock().ok()?.recv().ok();
    let worker = || {
        let mut state = State::default();
        // A reply that nobody awaits means that the caller has given up.
        while let Some((job, reply)) = next_job()
            && reply.send(work(&mut state, job)).is_ok()
        {}
    };
    thread::scope(move |scope| {
        for _ in 0..threads {
            thread::Builder::new()
                .spawn_scoped(scope, worker)
                .with_context(|| aside(&words::too_many_threads()))?;
        }
        let mut awaited = VecDeque::new();
        loop {
            for job in jobs.by_ref().take(threads * JOBS_AHEAD_A_THREAD - awaited.len()) {
                let (reply, result) = mpsc::channel();
                // The board outlives this loop, so posting cannot fail.
                _ = post.send((job, reply));
                awaited.push_back(result);
            }
            match awaited.pop_front() {
                Some(result) => take(result.recv()?)?,
                None => return Ok(()),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use anyhow::bail;

    use super::*;

    #[test]
    fn results_come_in_order_and_work_stays_a_bounded_way_ahead() {
        let (begun, mut taken) = (AtomicUsize::new(0), Vec::new());
        let work = |(): &mut (), job: usize| {
            begun.fetch_add(1, Ordering::SeqCst);
            job
        };
        map(0..500, 3, work, |job| {
            assert!(begun.load(Ordering::SeqCst) <= job + 3 * JOBS_AHEAD_A_THREAD);
            taken.push(job);
            Ok(())
        })
        .unwrap();
        assert_eq!(taken, Vec::from_iter(0..500));
    }

    #[test]
    fn an_error_ends_endless_work() {
        let failure = map(0.., 2, |(): &mut (), job: u64| job, |_| bail!("the disk is full"));
        assert_eq!(failure.unwrap_err().to_string(), "the disk is full");
    }
}

//! Many queries at once, on every core.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use migong::{Index, Pos};
use migong_formats::ErrorKind;
use migong_problem::ChosenEnds;

use crate::problem::Shared;
use crate::solution::Solution;
use crate::speech::Result;
use crate::waiting::ShouldStop;

/// A solution for each query, in order.
pub fn solve_all(
    shared: &Arc<Shared>,
    queries: &[(Pos, Pos)],
    threads: Option<NonZeroUsize>,
    should_stop: ShouldStop,
) -> Result<Vec<Solution>> {
    let problem = &shared.problem;
    if problem.can_use_index() && shared.index.get().is_none() {
        let is_open = |cell| problem.grid().is_open(cell);
        let open = queries.iter().copied().filter(|&(start, goal)| is_open(start) && is_open(goal));
        let index = Index::for_queries(problem.grid(), problem.rules(), &Vec::from_iter(open));
        index.into_iter().for_each(|index| _ = shared.index.set(index));
    }
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let numbers = numbers.take_while(|&number| number < queries.len() && !should_stop());
        Vec::from_iter(
            numbers.map(|number| (number, solve_one(shared, queries[number], should_stop))),
        )
    };
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut numbered = thread::scope(|scope| {
        // If the system has no more threads to give, those that it gave do all the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others = Vec::from_iter((1..threads.min(queries.len())).map_while(spawn));
        let mut numbered = work();
        for other in others {
            numbered.extend(other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)));
        }
        numbered
    });
    numbered.sort_unstable_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, solution)| solution).collect()
}

/// As in the command's batches, an end in a wall has no path, and does not spoil the other queries.
fn solve_one(
    shared: &Arc<Shared>,
    (start, goal): (Pos, Pos),
    should_stop: ShouldStop,
) -> Result<Solution> {
    let (problem, grid) = (&shared.problem, shared.problem.grid());
    match problem.ends_with(&[start], &[goal]) {
        Err(error)
            if error.kind() == ErrorKind::Ends && grid.contains(start) && grid.contains(goal) =>
        {
            let findings = problem.unanswered(ChosenEnds::given(vec![start], vec![goal]));
            Ok(Solution::new(shared, findings))
        }
        ends => shared.solve(ends?, should_stop),
    }
}

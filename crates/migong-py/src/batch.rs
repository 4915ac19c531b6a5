//! Many queries at once, on every core.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;

use migong::{Pos, Solver};
use migong_cli::answer_in_order;
use migong_formats::ErrorKind;
use migong_problem::{Batch, ChosenEnds, Problem};

use crate::shared::Shared;
use crate::solution::Solution;
use crate::speech::Result;
use crate::waiting::{ShouldStop, go_on};

/// A solution for each query, in order.
pub fn solve_all(
    shared: &Arc<Shared>,
    queries: &[(Pos, Pos)],
    threads: Option<NonZeroUsize>,
    should_stop: ShouldStop,
) -> Result<Vec<Solution>> {
    let problem = &shared.problem;
    if shared.index.get().is_none() {
        problem.index_for(queries).into_iter().for_each(|index| _ = shared.index.set(index));
    }
    let batch = Batch::new(problem, shared.index.get())?;
    let answer = |solver: &mut Solver, chunk: &[(Pos, Pos)], _: &mut dyn Write| {
        // A short query never asks for itself.
        go_on(should_stop)?;
        let solve = |&(start, goal)| {
            let (findings, _) = batch.answer(ends(problem, start, goal)?, solver, should_stop)?;
            Ok(Solution::new(shared, findings))
        };
        chunk.iter().map(solve).collect::<Result<Vec<_>>>()
    };
    let mut solutions = Vec::with_capacity(queries.len());
    let take = |chunk| solutions.extend(chunk);
    answer_in_order((problem.grid(), queries), threads, answer, take, &mut io::sink())?;
    Ok(solutions)
}

/// An end outside the grid is an error, but one in a wall is left for the batch to answer.
fn ends(problem: &Problem, start: Pos, goal: Pos) -> Result<ChosenEnds> {
    let is_inside = problem.grid().contains(start) && problem.grid().contains(goal);
    match problem.ends_with(&[start], &[goal]) {
        Err(error) if error.kind() == ErrorKind::Ends && is_inside => {
            Ok(ChosenEnds::given(vec![start], vec![goal]))
        }
        ends => Ok(ends?),
    }
}

//! Many queries at once, on every core.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use migong::{Pos, Solver};
use migong_cli::answer_in_order;
use migong_formats::ErrorKind;
use migong_problem::{Batch, ChosenEnds, Findings, Problem};

use crate::live::Snapshot;
use crate::speech::Result;
use crate::waiting::{ShouldStop, go_on};

/// The findings of each query, in order.
pub fn solve_all(
    Snapshot { problem, index }: &Snapshot,
    queries: &[(Pos, Pos)],
    threads: Option<NonZeroUsize>,
    should_stop: ShouldStop,
) -> Result<Vec<Findings>> {
    let batch = Batch::new(problem, queries, index, should_stop)?;
    let answer = |solver: &mut Solver, chunk: &[(Pos, Pos)], _: &mut dyn Write| {
        let solve = |&(start, goal)| {
            // A short query never asks for itself.
            go_on(should_stop)?;
            Ok(batch.answer(ends(problem, start, goal)?, solver, should_stop)?.0)
        };
        chunk.iter().map(solve).collect::<Result<Vec<_>>>()
    };
    let mut findings = Vec::with_capacity(queries.len());
    let take = |chunk| findings.extend(chunk);
    answer_in_order((problem.grid(), queries), threads, answer, take, &mut io::sink())?;
    Ok(findings)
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

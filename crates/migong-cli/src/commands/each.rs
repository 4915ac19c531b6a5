//! `migong solve --each`: every maze of a file, in order.

use anyhow::{Context, Result};
use migong_formats::Maze;
use migong_problem::{Part, Problem, Settings};
use migong_words::Message;
use migong_words::catalogue::common;
use migong_words::catalogue::text::maze_number;

use crate::results::Form;
use crate::status::Status;
use crate::{output, report, speech};

/// The ends of all are chosen first, so that a refusal leaves no part of an answer.
pub fn solve_each(first: Maze, settings: &Settings, form: Form) -> Result<Status> {
    let mazes = first.into_each();
    // A problem is many times the size of a small maze, so it is made twice rather than kept.
    let question = |maze: Maze, number: usize| -> Result<_> {
        let problem = Problem::new(maze, settings.clone())?;
        let ends = problem.ends_of_exercise().map_err(anyhow::Error::from);
        Ok((ends.with_context(|| speech::aside(&maze_number(number)))?, problem))
    };
    for (maze, number) in mazes.iter().zip(1..) {
        let note = |note: &Message| report::note(&common::colon(maze_number(number), note.clone()));
        // The notes of the first were printed as it was read.
        maze.notes().iter().filter(|_| number > 1).for_each(note);
        question(maze.clone(), number)?.0.notes().iter().for_each(note);
    }
    let takes_many_lines = matches!(form, Form::Person | Form::Only(Part::Cells));
    output::to_stdout(|out| {
        for (maze, number) in mazes.into_iter().zip(1..) {
            let (ends, problem) = question(maze, number)?;
            if takes_many_lines && number > 1 {
                writeln!(out)?;
            }
            if form == Form::Person {
                writeln!(out, "{}", maze_number(number).say(speech::for_stdout()))?;
            }
            let findings = problem.solve(ends)?;
            form.write(problem.report(&findings), out)?;
        }
        Ok(())
    })?;
    Ok(Status::Success)
}

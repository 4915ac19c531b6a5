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
    let mut questions = Vec::new();
    for (maze, number) in first.into_each().into_iter().zip(1usize..) {
        let note = |note: &Message| report::note(&common::colon(maze_number(number), note.clone()));
        // The notes of the first were printed as it was read.
        maze.notes().iter().filter(|_| number > 1).for_each(note);
        let problem = Problem::new(maze, settings.clone())?;
        let ends = problem.ends_of_exercise().map_err(anyhow::Error::from);
        let ends = ends.with_context(|| speech::aside(&maze_number(number)))?;
        ends.notes().iter().for_each(note);
        questions.push((number, problem, ends));
    }
    let takes_many_lines = matches!(form, Form::Person | Form::Only(Part::Cells));
    output::to_stdout(|out| {
        for (number, problem, ends) in questions {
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

//! The maze with its answer, and all that the user should know about how it was read.

use migong::{Diagonals, Path, Route, Wall};
use migong_problem::{Findings, Message, Part};
use migong_render::film::{Column, pack_maze};
use migong_render::{Replay, centre_line};
use migong_words::catalogue::problem as words;
use serde_json::{Value, json};

use crate::posed::Posed;
use crate::reply::{self, Refusal, Reply, Result, phrase, saying};

/// Notes that only point at what the app shows anyway.
const NOT_SAID: &[&str] = &["picture_may_be_misread"];

impl Posed {
    pub fn solve(mut self) -> Result<Reply> {
        let doubt = self.doubt.take();
        let Self { problem, ends, .. } = &self;
        let (maze, grid) = (problem.maze(), problem.grid());
        let findings = doubt.is_none().then(|| problem.solve(ends.clone())).transpose()?;
        let report = findings.as_ref().map(|findings| problem.report(findings));
        let is_found = findings.as_ref().map(Findings::is_found);

        let mut notes = [maze.notes(), ends.notes()].concat();
        notes.extend(report.iter().flat_map(|report| report.notes()));
        let count = findings.as_ref().and_then(Findings::count);
        notes.extend(count.map(|count| words::shortest_paths(count.to_string())));
        notes.extend((is_found == Some(false)).then(|| problem.doubts()).into_iter().flatten());
        notes.retain(|note| !NOT_SAID.contains(&note.kind()));
        let mut answer = Vec::new();
        if let Some(report) = report {
            report.write_part(
                problem.settings().part().unwrap_or(Part::Path),
                "\n",
                &mut answer,
            )?;
        }
        let candidates = match &doubt {
            Some(fault) if ends.starts().is_empty() || ends.goals().is_empty() => {
                self.places(fault.candidates().iter().copied())
            }
            _ => Vec::new(),
        };
        let read_as: Message = match doubt {
            None => problem.provenance(ends),
            Some(_) => words::read_as(maze.description().clone(), self.sheet.rows(), grid.cols()),
        };
        let guess = doubt.as_ref().and_then(|doubt| problem.doubtful_route(doubt));
        let guess = guess.map(|route| self.centre_line(route));
        let doubt = doubt.map(|doubt| reply::refusal(&Refusal(doubt)));
        let found = findings.as_ref().and_then(Findings::route);
        let route = self.places(found.into_iter().flat_map(Route::cells));
        let centred = found.and_then(Route::path).filter(|_| problem.is_puzzle_picture());
        let waypoints = findings.as_ref().and_then(Findings::waypoints);

        let head = json!({
            "verdict": is_found.map_or("unasked", |is_found| if is_found { "found" } else { "none" }),
            "headline": report.map(|report| phrase(&report.headline())),
            "readAs": phrase(&read_as),
            "notes": Value::from_iter(doubt.into_iter().chain(notes.iter().map(saying))),
            "answer": String::from_utf8_lossy(&answer).trim_end(),
            "cells": route.len(),
            "line": centred.map(|path| self.centre_line(path)),
            "doubtfulLine": guess,
            "waypoints": waypoints.map(|points| self.places(points.iter().copied())),
            "hasDiagonals": problem.rules().diagonals() != Diagonals::None,
            "hasPicture": maze.picture().is_some(),
            "candidates": candidates,
            "readings": self.readings(),
            "blockers": self.blockers(findings.as_ref()),
            "mazes": self.mazes,
        });
        let scene = Replay::new(grid, ends.starts(), ends.goals()).rules(problem.rules());
        let scene = scene.mechanics(problem.mechanics()).labels(problem.labels(&self.title));
        let route = Column::from_iter(route.into_iter().map(|place| place as u64));
        Ok(Reply::new(head)
            .with(pack_maze(&scene.picture(maze.picture().is_some())))
            .with(route.as_ref()))
    }

    fn centre_line(&self, path: &Path) -> Value {
        let (points, corridor) = centre_line(self.problem.grid(), path, true);
        json!({ "points": points, "corridor": corridor })
    }

    fn readings(&self) -> Value {
        let readings = self.problem.maze().picture_readings().iter().map(|reading| {
            json!({
                "name": phrase(&reading.description()),
                "remedy": reply::settings(reading.remedy().settings()),
                "steps": reading.steps(),
                "threshold": reading.threshold(),
            })
        });
        readings.collect()
    }

    fn blockers(&self, findings: Option<&Findings>) -> Vec<Vec<usize>> {
        let walls =
            findings.and_then(Findings::explanation).map_or(&[][..], |it| it.walls_to_remove());
        let sides = |&wall: &Wall| match wall {
            Wall::Cell(cell) => self.places([cell, cell]),
            Wall::Between(one, other) => self.places([one, other]),
        };
        walls.iter().map(sides).collect()
    }
}

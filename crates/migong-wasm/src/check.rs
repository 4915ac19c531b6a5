//! Judging the user's answer, in whichever way they have chosen to write answers.

use migong_formats::Answer;
use migong_problem::{Judge, Part, Problem, Settings};
use migong_words::catalogue::{check, problem::shortest_paths};
use serde_json::{Value, json};

use crate::posed::Posed;
use crate::question::Attempt;
use crate::reply::{Reply, Result, saying};

impl Posed {
    pub fn check(self, attempt: &Attempt) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let (problem, mut settings) = (&posed.problem, posed.problem.settings().clone());
        let text = match attempt {
            Attempt::Typed(text) => text.clone(),
            Attempt::Drawn(places) => {
                let cells = places.iter().filter_map(|&place| posed.sheet.cell(place));
                cells.map(|cell| problem.notation().show(cell)).collect()
            }
        };
        let sheet = problem.read_answer(text.as_bytes())?;
        if let &Answer::Length(number) = sheet.answer()
            && let Some(ruling) = posed.of_other_count(number)?
        {
            return Ok(Reply::new(json!([ruling])));
        }
        let judge = |settings: &Settings| -> Result<Vec<Value>> {
            let problem = Problem::new(problem.maze().clone(), settings.clone())?;
            let judge = Judge::new(&problem, &posed.ends)?;
            let rulings = judge.check(&sheet)?.into_iter().map(|ruling| {
                let astray = judge.astray(&ruling);
                json!({
                    "isRight": ruling.is_right(),
                    "verdict": ruling.name(),
                    "message": saying(ruling.message()),
                    "discreet": saying(&judge.discreetly(&ruling, astray)),
                    "hint": ruling.hint().map(saying),
                    "cells": posed.places(ruling.cells().iter().copied()),
                    "illegalStep": ruling.illegal_step(),
                    "astray": astray,
                })
            });
            Ok(rulings.collect())
        };
        // These two say how a path is written, and not that the answer must be one.
        let mut rulings = judge(&settings).or_else(|_| {
            ["order", "corners"].into_iter().for_each(|name| settings.unset(name));
            judge(&settings)
        })?;
        // A number may count the steps or the cells, unless the notation says which.
        let part = settings.part();
        if matches!(sheet.answer(), Answer::Length(_))
            && !matches!(part, Some(Part::Steps | Part::Cost))
        {
            settings.set("cell-count", "")?;
            let in_cells = judge(&settings)?;
            let is_right = |rulings: &[Value]| rulings.iter().all(|it| it["isRight"] == true);
            if part == Some(Part::CellCount) || is_right(&in_cells) && !is_right(&rulings) {
                rulings = in_cells;
            }
        }
        Ok(Reply::new(rulings.into()))
    }

    /// The ruling on a `number` of turns or of paths, if it is one that the settings ask for.
    fn of_other_count(&self, number: f64) -> Result<Option<Value>> {
        let settings = self.problem.settings();
        let asks_turns = settings.part() == Some(Part::Turns);
        if !asks_turns && !settings.has("count") {
            return Ok(None);
        }
        let findings = self.problem.solve(self.ends.clone())?;
        let paths = findings.count().map(ToString::to_string);
        let turns = findings.shown().map(|it| it.turns()).filter(|_| asks_turns);
        let (is_right, message) = match turns {
            _ if paths == Some(number.to_string()) => (true, shortest_paths(number)),
            Some(turns) if turns as f64 == number => (true, check::path_has_turns(turns)),
            Some(_) => (false, check::not_the_length(number)),
            None => return Ok(None),
        };
        let message = saying(&message);
        Ok(Some(json!({
            "isRight": is_right, "verdict": "count", "message": message, "discreet": message,
            "hint": null, "cells": [], "illegalStep": null, "astray": null,
        })))
    }
}

//! The other things that are shown on a maze: its picture, distances, the user's answer, a search.

use migong::Algorithm;
use migong_problem::{ChosenEnds, Judge, Survey};
use migong_render::film::{COMFORTABLE_CELLS, Column, Film};
use serde_json::json;

use crate::posed::Posed;
use crate::reply::{Reply, Result, phrase, saying};

impl Posed {
    pub fn picture(&self) -> Reply {
        let (grid, pixels) = (self.problem.grid(), self.problem.maze().pixels());
        let head = json!({ "width": grid.cols(), "height": grid.rows() });
        Reply::new(head).with(pixels.map(|pixels| pixels.into_rgba()).unwrap_or_default())
    }

    /// The distances from the starts.
    pub fn survey(&self) -> Result<Survey<'_>> {
        let starts = ChosenEnds::given(self.ends.starts().to_vec(), Vec::new());
        Ok(Survey::around(&self.problem, starts)?)
    }

    pub fn distances(&self) -> Result<Reply> {
        let (survey, sheet) = (self.survey()?, self.sheet);
        let is_whole = self.problem.rules().has_equal_costs(self.problem.grid())
            && self.problem.mechanics().turn_cost().fract() == 0.0;
        let scale = if is_whole { 1.0 } else { 1e4 };
        let distance = |place| Some(survey.distance(sheet.cell(place)?)?.to_f64() * scale);
        let all = (0..sheet.rows() * sheet.cols()).map(distance);
        let column = Column::from_iter(all.map(|it| it.map_or(-1, |it| it.round() as i64)));
        let head = json!({ "farthest": phrase(&survey.farthest()), "scale": scale });
        Ok(Reply::new(head).with(column.as_ref()))
    }

    pub fn check(self, answer: &str) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let sheet = posed.problem.read_answer(answer.as_bytes())?;
        let rulings = Judge::new(&posed.problem, &posed.ends)?.check(&sheet)?;
        let rulings = rulings.iter().map(|ruling| {
            json!({
                "isRight": ruling.is_right(),
                "verdict": ruling.name(),
                "message": saying(ruling.message()),
                "hint": ruling.hint().map(saying),
                "cells": posed.places(ruling.cells().iter().copied()),
                "illegalStep": ruling.illegal_step(),
            })
        });
        Ok(Reply::new(rulings.collect()))
    }

    pub fn film(self) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let replay = posed.problem.replay(&posed.ends, &posed.title)?;
        let algorithms = Vec::from_iter(replay.algorithms().iter().map(|it| it.name()));
        let film = Film::new(replay, COMFORTABLE_CELLS)?;
        let opening = film.opening()?.map(Algorithm::name);
        Ok(Reply::new(json!({ "algorithms": algorithms, "opening": opening })).with(film.maze()))
    }

    pub fn run(self, algorithm: &str) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let film = Film::new(posed.problem.replay(&posed.ends, &posed.title)?, COMFORTABLE_CELLS)?;
        Ok(Reply::new(json!({})).with(film.run(algorithm.parse()?)?))
    }
}

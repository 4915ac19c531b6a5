//! The other things that are shown on a maze: its picture, distances, a search.

use migong_problem::{ChosenEnds, DistanceMap};
use migong_render::film::{COMFORTABLE_CELLS, Column, Film, scale_for};
use serde_json::json;

use crate::posed::Posed;
use crate::reply::{Reply, Result, phrase};

impl Posed {
    pub fn picture(&self) -> Reply {
        let (grid, pixels) = (self.problem.grid(), self.problem.maze().pixels());
        let head = json!({ "width": grid.cols(), "height": grid.rows() });
        Reply::new(head).with(pixels.map(|pixels| pixels.into_rgba()).unwrap_or_default())
    }

    /// The distances from the starts.
    pub fn distance_map(&self) -> Result<DistanceMap<'_>> {
        let starts = ChosenEnds::given(self.ends.starts().to_vec(), Vec::new());
        Ok(DistanceMap::around(&self.problem, starts)?)
    }

    pub fn distances(&self) -> Result<Reply> {
        let (map, sheet) = (self.distance_map()?, self.sheet);
        let distance = |place| Some(map.distance(sheet.cell(place)?)?.to_f64());
        let all = (0..sheet.rows() * sheet.cols()).map(distance);
        let scale = scale_for(all.clone().flatten());
        let column = Column::rounded(all.map(|it| it.map_or(-1.0, |distance| distance * scale)));
        let head = json!({ "farthest": phrase(&map.farthest()), "scale": scale });
        Ok(Reply::new(head).with(column.as_ref()))
    }

    pub fn film(self) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let replay = posed.problem.replay(&posed.ends, &posed.title)?;
        let algorithms = replay.algorithms();
        let film = Film::new(replay, COMFORTABLE_CELLS)?;
        Ok(Reply::new(film.programme(algorithms)?).with(film.maze()))
    }

    pub fn run(self, algorithm: &str) -> Result<Reply> {
        let posed = self.with_both_ends()?;
        let film = Film::new(posed.problem.replay(&posed.ends, &posed.title)?, COMFORTABLE_CELLS)?;
        Ok(Reply::new(json!({})).with(film.run(algorithm.parse()?)?))
    }
}

//! Listing several paths. They are made one at a time, as they are written.

use std::io;

use migong::{AllPaths, Puzzle};

use super::Report;
use crate::trail::Trail;

impl Report<'_> {
    /// Whether the settings ask for a list of paths.
    pub(super) fn lists(&self) -> bool {
        let asked = &self.problem.settings.search;
        asked.all_paths || asked.paths.is_some()
    }

    /// Gives `write` each path that is asked for, and its place from 0: the one found, or else a
    /// list. Returns the count of paths, if that is asked for.
    pub(super) fn each_trail(
        &self,
        mut write: impl FnMut(usize, &Trail) -> io::Result<()>,
    ) -> io::Result<Option<String>> {
        let (problem, ends, asked) =
            (self.problem, &self.findings.ends, &self.problem.settings.search);
        let most = asked.paths.map_or(usize::MAX, usize::from);
        let mut list = |trails: &mut dyn Iterator<Item = Trail<'static>>| {
            trails
                .take(most)
                .try_fold(0, |place, trail| write(place, &self.oriented(trail)).map(|()| place + 1))
        };
        // Each of these was made once before, to find the first path, so none can be refused.
        let mut count = 0;
        if !self.findings.is_found() {
        } else if !self.lists() {
            self.trail().iter().try_for_each(|trail| write(0, trail))?;
        } else if !asked.all_paths {
            let shortest = problem.shortest_paths(ends).map_err(io::Error::other)?;
            list(&mut shortest.iter().map(Trail::from))?;
        } else if problem.has_rules() {
            let puzzle = problem.puzzle(ends).map_err(io::Error::other)?;
            let mut all = Puzzle::all_routes(&puzzle).map_err(io::Error::other)?;
            count = list(&mut all.by_ref().map(Trail::from))?;
            count += if asked.count { all.count() } else { 0 };
        } else {
            let mut all =
                AllPaths::new(problem.grid(), &problem.query(ends)).map_err(io::Error::other)?;
            count = list(&mut all.by_ref().map(Trail::from))?;
            count += if asked.count { all.count() } else { 0 };
        }
        Ok(match asked.all_paths {
            true => asked.count.then(|| count.to_string()),
            false => self.findings.count().map(ToString::to_string),
        })
    }
}

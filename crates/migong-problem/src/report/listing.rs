//! Listing several paths. They are made one at a time, as they are written.

use std::{io, iter};

use migong::Route;

use super::Report;
use crate::shown::Shown;

impl Report<'_> {
    /// Whether the settings ask for a list of paths.
    pub(super) fn lists(&self) -> bool {
        let asked = &self.problem.settings.search;
        asked.all_paths || asked.paths.is_some()
    }

    /// Gives `write` each path that is asked for, and its place from 0: the one found, or else a
    /// list. Returns the count of paths in decimal, if that is asked for.
    ///
    /// # Errors
    ///
    /// If `write` fails.
    pub fn each_path(
        &self,
        mut write: impl FnMut(usize, &Shown) -> io::Result<()>,
    ) -> io::Result<Option<String>> {
        let (problem, asked) = (self.problem, &self.problem.settings.search);
        if !self.lists() || !self.findings.is_found() {
            self.path().iter().try_for_each(|path| write(0, path))?;
            return Ok(asked.count.then(|| self.count_of_shortest().unwrap_or("0".into())));
        }
        let mut list = |routes: &mut dyn Iterator<Item = Route>| {
            routes.take(asked.paths.map_or(usize::MAX, usize::from)).try_fold(0, |place, route| {
                write(place, &self.oriented(&route.into())).map(|()| place + 1)
            })
        };
        // Each of these was made once before, to find the first path, so none can be refused.
        let query = problem.reaching(&self.findings.ends).stop_when(self.should_stop);
        let puzzle = problem.puzzle(&self.findings.ends, &query).map_err(io::Error::other)?;
        if !asked.all_paths {
            list(&mut puzzle.shortest_routes().map_err(io::Error::other)?.iter())?;
            return Ok(self.count_of_shortest());
        }
        let mut all = puzzle.all_routes().map_err(io::Error::other)?;
        let mut stop = Ok(());
        let next = || all.next_until(self.should_stop).map_err(|error| stop = Err(error)).ok()?;
        let listed = list(&mut iter::from_fn(next))?;
        stop.map_err(io::Error::other)?;
        let rest = asked.count.then(|| all.count_until(self.should_stop)).transpose();
        Ok(rest.map_err(io::Error::other)?.map(|rest| (listed + rest).to_string()))
    }

    pub(super) fn count_of_shortest(&self) -> Option<String> {
        self.findings.count().map(ToString::to_string)
    }
}

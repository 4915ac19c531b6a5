//! A limit on the cost, and the closest cell in place of a goal that is out of reach.

use std::borrow::Cow;

use migong::{Query, Solver};
use migong_words::Message;
use migong_words::catalogue::reach as words;

use crate::{ChosenEnds, Findings, Problem, Result};

impl Problem {
    /// The limit that `max-cost` sets, in the grid's own units.
    pub(crate) fn max_cost(&self) -> f64 {
        self.settings.reach.max_cost.map_or(f64::INFINITY, |limit| limit / self.cell_size)
    }

    /// The question that `ends` ask, within that limit.
    pub(crate) fn limited_query<'a>(&self, ends: &'a ChosenEnds) -> Query<'a> {
        self.query(ends).max_cost(self.max_cost())
    }

    /// The same, where a path may fall short of the goals.
    pub(crate) fn lenient_query<'a>(&self, ends: &'a ChosenEnds) -> Query<'a> {
        self.limited_query(ends).closest(self.settings.reach.closest)
    }

    /// With `closest`, the goals that are open or else the one cell that stands in for them all.
    /// Other questions can then be asked of these ends as usual.
    pub(crate) fn attainable<'a>(&self, ends: &'a ChosenEnds) -> Result<Cow<'a, ChosenEnds>> {
        if !self.settings.reach.closest {
            return Ok(Cow::Borrowed(ends));
        }
        let path = Solver::new().solve(self.grid(), &self.lenient_query(ends))?.into_path();
        let mut attainable = ends.clone();
        match path.map(|path| path.goal()).filter(|cell| !ends.goals.contains(cell)) {
            Some(closest) => attainable.goals = vec![closest],
            None => attainable.goals.retain(|&goal| self.grid().is_open(goal)),
        }
        Ok(Cow::Owned(attainable))
    }

    /// Whether some path between `ends` keeps to `max-cost`. Without that setting, it is not asked.
    pub(crate) fn is_within_limit(&self, ends: &ChosenEnds) -> Result<bool> {
        let solve = || Solver::new().solve(self.grid(), &self.lenient_query(ends));
        Ok(self.settings.reach.max_cost.is_none() || solve()?.into_path().is_some())
    }

    /// What to say of `findings` that did not reach a goal, where these settings bear on that.
    pub(crate) fn remark_on_reach(&self, findings: &Findings) -> Option<Message> {
        match findings.path() {
            Some(path) if findings.fell_short() => {
                Some(words::fell_short(self.named(&findings.ends.goals), self.cell(path.goal())))
            }
            None if self.blocked_end(&findings.ends).is_none() => {
                let limit = self.settings.reach.max_cost?.to_string();
                Some(words::none_within_limit(self.with_unit(limit)))
            }
            _ => None,
        }
    }
}

impl Findings {
    /// Whether `closest` has made the path end at a cell that is not a goal.
    pub fn fell_short(&self) -> bool {
        self.path().is_some_and(|path| !self.ends.goals.contains(&path.goal()))
    }
}

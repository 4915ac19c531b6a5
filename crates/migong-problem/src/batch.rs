//! Many queries on one maze. The front end shares them out among its threads.

use migong::{Algorithm, Index, Pos, Solver};
use migong_words::Message;

use crate::findings::ShouldStop;
use crate::{ChosenEnds, Findings, Problem, Result};

/// All that the queries of a batch share.
#[derive(Debug)]
pub struct Batch<'a> {
    problem: &'a Problem,
    /// The same problem on a game map's water, for the queries that begin and end there.
    water: Option<Problem>,
    index: Option<&'a Index>,
}

impl Problem {
    /// An index for these starts and goals, if it would serve this problem and repay its making.
    pub fn index_for(&self, queries: &[(Pos, Pos)]) -> Option<Index> {
        let is_auto = self.algorithm().is_ok_and(|algorithm| algorithm == Algorithm::Auto);
        let serves = is_auto && !self.settings.search.fewest_turns && self.mechanics.is_plain();
        serves.then(|| Index::for_queries(self.grid(), self.rules(), queries))?
    }
}

impl<'a> Batch<'a> {
    /// A batch whose queries may use `index`.
    ///
    /// # Errors
    ///
    /// If the settings have no meaning on the maze's water.
    pub fn new(problem: &'a Problem, index: Option<&'a Index>) -> Result<Self> {
        let afloat = |water| Problem::new(water, problem.settings().clone());
        Ok(Self { problem, water: problem.maze().water().map(afloat).transpose()?, index })
    }

    /// Answers one query. If an end is blocked there is no path, and a remark says why, so that the
    /// other queries are not spoilt.
    ///
    /// # Errors
    ///
    /// As [`Problem::solve_with`].
    pub fn answer(
        &self,
        ends: ChosenEnds,
        solver: &mut Solver,
        should_stop: ShouldStop,
    ) -> Result<(Findings, Option<Message>)> {
        let afloat = self.water.as_ref().filter(|water| {
            ends.starts.iter().chain(&ends.goals).all(|&end| water.grid().is_open(end))
        });
        let (problem, index) = afloat.map_or((self.problem, self.index), |water| (water, None));
        Ok(match problem.blocked_end(&ends) {
            None => (problem.solve_with(ends, solver, index, should_stop)?, None),
            remark => (problem.unanswered(ends), remark),
        })
    }
}

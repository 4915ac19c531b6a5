//! Many queries on one maze. The front end shares them out among its threads.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use migong::{Algorithm, Diagonals, Index, Pos, Solver};
use migong_words::Message;

use crate::findings::ShouldStop;
use crate::{ChosenEnds, Field, Findings, Problem, Result};

/// The fields of a batch hold about this many cells at most, at up to 8 bytes each.
const MOST_FIELD_CELLS: usize = 1 << 26;

/// A search covers about the square of the gap between its ends. A field pays once the searches
/// would cover the grid so many times: with costs, and on level ground where they are far quicker.
const COVERS_A_FIELD: [usize; 2] = [2, 32];

/// A start or a goal that several queries have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum SharedEnd {
    Goal(Pos),
    Start(Pos),
}

/// All that the queries of a batch share.
#[derive(Debug)]
pub struct Batch<'a> {
    problem: &'a Problem,
    /// The same problem on a game map's water, for the queries that begin and end there.
    water: Option<Problem>,
    index: Option<&'a Index>,
    /// The first query that needs a field measures it.
    fields: HashMap<SharedEnd, OnceLock<Option<Field>>>,
}

impl<'a> Batch<'a> {
    /// A batch for these starts and goals. It uses the `index`, and first makes one if that would
    /// repay its making.
    ///
    /// # Errors
    ///
    /// If the settings have no meaning on the maze's water.
    pub fn new(
        problem: &'a Problem,
        queries: &[(Pos, Pos)],
        index: &'a OnceLock<Index>,
        should_stop: ShouldStop,
    ) -> Result<Self> {
        let is_auto = problem.algorithm().is_ok_and(|algorithm| algorithm == Algorithm::Auto);
        let is_usual =
            is_auto && !problem.settings.search.fewest_turns && problem.mechanics.is_plain();
        if is_usual && index.get().is_none() {
            let made =
                Index::for_queries_until(problem.grid(), problem.rules(), queries, should_stop);
            made.into_iter().for_each(|made| _ = index.set(made));
        }
        let wants_fields = is_usual && index.get().is_none() && problem.wants_only_a_path;
        let ends = shared_ends(problem, if wants_fields { queries } else { &[] });
        let afloat = |water| Problem::new(water, problem.settings().clone());
        Ok(Self {
            problem,
            water: problem.maze().water().map(afloat).transpose()?,
            index: index.get(),
            fields: ends.map(|end| (end, OnceLock::new())).collect(),
        })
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
        if let remark @ Some(_) = problem.blocked_end(&ends) {
            return Ok((problem.unanswered(ends), remark));
        }
        let findings = match afloat.is_none().then(|| self.field_for(&ends, should_stop)).flatten()
        {
            Some((field, cell)) => Findings { ends, ..field.path(problem, cell, should_stop)? },
            None => problem.solve_with(ends, solver, index, should_stop)?,
        };
        Ok((findings, None))
    }

    /// The field of one of a query's ends, and its other end.
    fn field_for(&self, ends: &ChosenEnds, should_stop: ShouldStop) -> Option<(&Field, Pos)> {
        let ([start], [goal]) = (&ends.starts[..], &ends.goals[..]) else { return None };
        let (field, starts, goals, other) = match self.fields.get(&SharedEnd::Goal(*goal)) {
            Some(field) => (field, vec![], vec![*goal], *start),
            None => (self.fields.get(&SharedEnd::Start(*start))?, vec![*start], vec![], *goal),
        };
        let measure =
            || Field::new(self.problem, ChosenEnds::given(starts, goals), should_stop).ok();
        Some((field.get_or_init(measure).as_ref()?, other))
    }
}

/// The ends whose fields would save the most.
fn shared_ends(problem: &Problem, queries: &[(Pos, Pos)]) -> impl Iterator<Item = SharedEnd> {
    let (grid, rules) = (problem.grid(), problem.rules());
    let (cells, is_level) = (grid.rows() * grid.cols(), !grid.has_costs());
    // A field gives the textbook's path only when it is walked from the start.
    let is_textbook = rules.has_equal_costs(grid) && rules.diagonals() == Diagonals::None;
    let mut covered = BTreeMap::<SharedEnd, usize>::new();
    let enough = cells.saturating_mul(COVERS_A_FIELD[usize::from(is_level)]);
    for by_goal in [true, false].into_iter().filter(|&by_goal| by_goal || !is_textbook) {
        for &(start, goal) in queries {
            if by_goal || !covered.contains_key(&SharedEnd::Goal(goal)) {
                let end = if by_goal { SharedEnd::Goal(goal) } else { SharedEnd::Start(start) };
                let area = start.manhattan_distance(goal).saturating_pow(2).min(cells / 2);
                let sum = covered.entry(end).or_default();
                *sum = sum.saturating_add(area);
            }
        }
        covered.retain(|_, &mut covered| covered >= enough);
    }
    let mut ends = Vec::from_iter(covered);
    ends.sort_by_key(|&(_, covered)| Reverse(covered));
    ends.into_iter().take((MOST_FIELD_CELLS / cells).max(1)).map(|(end, _)| end)
}

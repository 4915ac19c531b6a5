//! Requiring the one shortest path that a queue finds in a given order of directions.

use migong::{Algorithm, Diagonals, Direction, Order, Puzzle, Solver};
use migong_words::Message;
use migong_words::catalogue::check as words;

use super::{Judge, Verdict};
use crate::trail::Trail;
use crate::{ChosenEnds, Problem, Result};

/// Above this many cells, trying every order would take too long for a hint.
const MOST_CELLS_FOR_A_HINT: usize = 1 << 20;

/// The path that the textbook's queue finds when it tries the directions in `order`.
pub(super) fn first_path(
    problem: &Problem,
    ends: &ChosenEnds,
    order: Order,
) -> Result<Option<Trail<'static>>> {
    let rules = problem.rules();
    if !problem.has_equal_costs() {
        return Err(words::order_needs_equal_costs().into());
    }
    if problem.has_rules() {
        let (grid, rules) = (problem.grid(), rules.with_order(order));
        let puzzle = Puzzle::new(grid, problem.mechanics(), rules, &ends.starts, &ends.goals)?;
        return Ok(puzzle.solve()?.map(Trail::from));
    }
    // With diagonal steps, the fast engines find a shortest path but not the queue's.
    let algorithm =
        if rules.diagonals() == Diagonals::None { Algorithm::Auto } else { Algorithm::Bfs };
    let query = problem.query(ends).rules(rules.with_order(order)).algorithm(algorithm);
    Ok(Solver::new().solve(problem.grid(), &query)?.into_path().map(Trail::from))
}

impl Judge<'_> {
    /// Overturns a right `verdict` on a path that is not the first in the order that is set.
    pub(super) fn in_order(&self, verdict: Verdict) -> Result<Verdict> {
        match (verdict, &self.shortest) {
            (Verdict::Claim { length: Some(_), .. } | Verdict::SomePath { .. }, Some(_)) => {
                Err(words::order_needs_a_path().into())
            }
            (Verdict::Legal { path, is_shortest: true, .. }, Some(first))
                if path.cells().ne(first.cells()) =>
            {
                let shared =
                    path.cells().zip(first.cells()).take_while(|(one, other)| one == other);
                let step = shared.count();
                let [to, wanted] =
                    [&path, first].map(|path| path.cells().nth(step).unwrap_or(path.goal()));
                Ok(Verdict::OtherPath { path, step, to, wanted })
            }
            (verdict, _) => Ok(verdict),
        }
    }

    /// An order in which `path` would be the first.
    pub(super) fn slip_in_order(&self, path: &Trail) -> Option<Message> {
        let grid = self.problem.grid();
        let letters = |code: u8| {
            [6, 4, 2, 0].map(|shift| Direction::STRAIGHT[usize::from(code >> shift & 3)].letter())
        };
        let orders = (0..=u8::MAX)
            .filter_map(|code| String::from_iter(letters(code).into_iter().flatten()).parse().ok());
        let mut orders = orders.take_while(|_| grid.rows() * grid.cols() <= MOST_CELLS_FOR_A_HINT);
        let finds_it = |&order: &Order| {
            first_path(self.problem, self.ends, order)
                .is_ok_and(|first| first.is_some_and(|first| first.cells().eq(path.cells())))
        };
        Some(words::first_in_other_order(orders.find(finds_it)?.to_string()))
    }
}

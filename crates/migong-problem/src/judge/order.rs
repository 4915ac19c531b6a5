//! Requiring the one shortest path that a queue finds in a given order of directions.

use migong::{Direction, Order, Route};
use migong_words::Message;
use migong_words::catalogue::check as words;

use super::truth::Judge;
use super::verdict::Verdict;
use crate::Result;

/// Above this many cells, trying every order would take too long for a hint.
const MOST_CELLS_FOR_A_HINT: usize = 1 << 20;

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
    pub(super) fn slip_in_order(&self, path: &Route) -> Option<Message> {
        let grid = self.problem.grid();
        let letters = |code: u8| {
            [6, 4, 2, 0].map(|shift| Direction::STRAIGHT[usize::from(code >> shift & 3)].letter())
        };
        let orders = (0..=u8::MAX)
            .filter_map(|code| String::from_iter(letters(code).into_iter().flatten()).parse().ok());
        let mut orders = orders.take_while(|_| grid.rows() * grid.cols() <= MOST_CELLS_FOR_A_HINT);
        let finds_it = |&order: &Order| {
            self.first_in(order)
                .is_ok_and(|first| first.is_some_and(|first| first.cells().eq(path.cells())))
        };
        Some(words::first_in_other_order(orders.find(finds_it)?.to_string()))
    }
}

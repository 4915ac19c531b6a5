//! Telling a student what is wrong, without giving the answer away.

use migong::{Algorithm, SpaceSearch};
use migong_words::Message;
use migong_words::catalogue::check as words;

use super::verdict::Verdict;
use super::{Judge, Ruling};

/// The share by which two sums of the same costs may differ.
const ROUNDING: f64 = 1e-12;

impl Judge<'_> {
    /// Of a path that is too long, the place of the first cell that no shortest path follows it to.
    pub fn astray(&self, ruling: &Ruling) -> Option<usize> {
        let Verdict::Legal { is_shortest: false, .. } = ruling.verdict else { return None };
        let (cells, least) = (ruling.cells(), self.shortest.as_ref()?.cost().to_f64());
        let can_be_shortest = |&last: &usize| {
            // A slide is no route until it has stopped.
            let up_to = |last| self.puzzle.follow_cells(cells[0], &cells[1..=last]).ok();
            (0..=last).rev().find_map(up_to).is_some_and(|begun| {
                let mut rest =
                    SpaceSearch::new(&self.puzzle, [begun.last_state()], Algorithm::AStar);
                let total = rest.finish().map(|(_, cost)| begun.cost().to_f64() + cost.to_f64());
                total.is_some_and(|total| total <= least * (1.0 + ROUNDING))
            })
        };
        Some(Vec::from_iter(0..cells.len() - 1).partition_point(can_be_shortest))
    }

    /// The message of `ruling`, with nothing of the true length. A path went [`astray`](Self::astray).
    pub fn discreetly(&self, ruling: &Ruling, astray: Option<usize>) -> Message {
        match (&ruling.verdict, astray) {
            (_, Some(place)) => {
                let cell = self.problem.cell(ruling.cells()[place]);
                words::too_long(words::the_path(), words::goes_astray(cell))
            }
            (&Verdict::Claim { is_true: false, length }, _) => length.map_or_else(
                || words::wrongly_no_path(words::there_is_a_path()),
                words::not_the_length,
            ),
            _ => ruling.message().clone(),
        }
    }
}

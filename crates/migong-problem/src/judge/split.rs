//! Telling several paths from one that is written on several lines.

use std::iter;

use migong::{Direction, Pos};
use migong_formats::{Answer, AnswerSheet};

use super::truth::Judge;
use super::verdict::Verdict;
use super::walk::locate;

impl Judge<'_> {
    /// Each path on `sheet`, or else its one answer.
    pub(super) fn answers_on(&self, sheet: &AnswerSheet, corners: bool) -> Vec<Answer> {
        match sheet.answer() {
            &Answer::Cells { ref cells, notation } => {
                let located = locate(cells, notation.unwrap_or(self.problem.notation()));
                let restarts = self.restarts(&located, sheet.breaks(), corners);
                let path = |cells: &[_]| Answer::Cells { cells: cells.to_vec(), notation };
                pieces(cells, &restarts).map(path).collect()
            }
            Answer::Moves(moves) if self.has_a_path_a_line(moves, sheet.breaks()) => {
                pieces(moves, sheet.breaks()).map(|line| Answer::Moves(line.to_vec())).collect()
            }
            answer => vec![answer.clone()],
        }
    }

    /// The places at which `cells` have arrived at one end, and begin again from the other.
    fn restarts(&self, cells: &[Pos], breaks: &[usize], corners: bool) -> Vec<usize> {
        let (starts, goals) = (&self.ends.starts, &self.ends.goals);
        let (near, far) =
            if starts.contains(&cells[0]) { (starts, goals) } else { (goals, starts) };
        let restarts = |&at: &usize| {
            let (last, next) = (cells[at - 1], cells[at]);
            let may_jump = corners || !self.problem.mechanics().is_plain();
            let jumps = !may_jump && last != next && last.direction_to(next).is_none();
            (jumps || breaks.binary_search(&at).is_ok())
                && far.contains(&last)
                && near.contains(&next)
        };
        (1..cells.len()).filter(restarts).collect()
    }

    fn has_a_path_a_line(&self, moves: &[Direction], breaks: &[usize]) -> bool {
        let is_legal = |moves| matches!(self.of_moves(moves), Verdict::Legal { .. });
        // A list with one move a line is one path, even if the ends are neighbours.
        !breaks.is_empty()
            && !is_legal(moves)
            && pieces(moves, breaks).any(|line| line.len() > 1 && is_legal(line))
    }
}

fn pieces<'a, T>(items: &'a [T], cuts: &'a [usize]) -> impl Iterator<Item = &'a [T]> {
    let starts = iter::once(0).chain(cuts.iter().copied());
    starts.zip(cuts.iter().copied().chain([items.len()])).map(|(start, end)| &items[start..end])
}

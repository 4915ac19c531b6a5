//! A verdict in words, and a guess at the slip behind it.

use migong::{Direction, Pos, Route};
use migong_formats::Answer;
use migong_words::Message;
use migong_words::catalogue::{check as words, problem, puzzles};

use super::truth::Judge;
use super::verdict::Verdict;
use super::walk::locate;

impl Judge<'_> {
    pub(super) fn in_words(&self, verdict: &Verdict) -> Message {
        let cell = |cell: &Pos| self.problem.cell(*cell);
        match verdict {
            Verdict::Legal { path, backwards, is_shortest } => {
                let subject =
                    if *backwards { words::the_path_backwards() } else { words::the_path() };
                match self.shortest.as_ref().filter(|_| !is_shortest) {
                    None => words::right_path(subject, self.length(path)),
                    Some(shortest) => words::too_long(subject, self.excess(path, shortest)),
                }
            }
            Verdict::WrongCount { path, count } => words::wrong_count(self.length(path), *count),
            Verdict::OtherPath { step, to, wanted, .. } => {
                let order = self.problem.rules().order().to_string();
                words::not_the_first_path(order, *step, cell(wanted), cell(to))
            }
            Verdict::Unreadable(cause) => words::unreadable_answer(cause.clone()),
            Verdict::SomePath { is_true: false } => words::wrongly_some_path(),
            Verdict::Illegal { step, from, to, reason } => match (from, to, reason.clone()) {
                (None, None, reason) => words::illegal_first_cell(reason),
                (None, Some(to), reason) => words::illegal_first_cell_at(cell(to), reason),
                (Some(from), None, reason) => words::illegal_step_from(*step, cell(from), reason),
                (Some(from), Some(to), reason) => {
                    words::illegal_step_between(*step, cell(from), cell(to), reason)
                }
            },
            Verdict::Unfinished { missed, first, last } => match missed.is_empty() {
                true => puzzles::does_not_return(cell(last), cell(first)),
                false => puzzles::goals_missed(self.problem.named(missed)),
            },
            Verdict::WrongEnds { first, last } => {
                let [start, goal] =
                    [self.ends.starts(), self.ends.goals()].map(|ends| self.problem.named(ends));
                words::wrong_ends(cell(first), cell(last), start, goal)
            }
            Verdict::Claim { is_true: true, .. } | Verdict::SomePath { .. } => {
                words::right_claim(self.truth())
            }
            Verdict::Claim { length: None, .. } => words::wrongly_no_path(self.truth()),
            Verdict::Claim { length: Some(length), .. } => {
                words::wrong_length(*length, self.truth())
            }
        }
    }

    /// A common slip that would explain a wrong answer.
    pub(super) fn hint(
        &self,
        answer: &Answer,
        corners: bool,
        verdict: &Verdict,
    ) -> Option<Message> {
        match (answer, verdict) {
            (
                _,
                Verdict::Legal { .. }
                | Verdict::WrongCount { .. }
                | Verdict::Unfinished { .. }
                | Verdict::Claim { is_true: true, .. },
            ) => None,
            (_, Verdict::OtherPath { path, .. }) => self.slip_in_order(path),
            // The usual slips are looked for on one level.
            (Answer::Cells { .. }, _) if self.problem.notation().level_rows().is_some() => None,
            (Answer::Cells { cells, notation: None }, _) => self.slip_in_cells(cells, corners),
            (Answer::Moves(moves), _) => self.slip_in_moves(moves),
            (Answer::Length(length), _) if self.counts_cells() => {
                self.is_length(length + 1.0).then(words::counted_steps)
            }
            (Answer::Length(length), _) => self.is_length(length - 1.0).then(words::counted_cells),
            _ => None,
        }
    }

    fn slip_in_cells(&self, written: &[[f64; 2]], corners: bool) -> Option<Message> {
        let (notation, ends) = (self.problem.notation(), self.ends);
        let is_legal =
            |cells: &[Pos], corners| matches!(self.of_cells(cells, corners), Verdict::Legal { .. });
        let cells = locate(written, notation);
        if !corners && self.problem.mechanics().is_plain() && is_legal(&cells, true) {
            return Some(words::only_turning_points());
        }
        let completes = |&end: &Pos| {
            is_legal(&[&[end], &cells[..]].concat(), corners)
                || is_legal(&[&cells[..], &[end]].concat(), corners)
        };
        for (name, ends) in [(problem::start(), &ends.starts), (problem::goal(), &ends.goals)] {
            let beside = |end: &&Pos| {
                [cells[0], cells[cells.len() - 1]]
                    .iter()
                    .any(|&tip| end.direction_to(tip).is_some())
            };
            if ends.iter().filter(beside).any(completes) {
                return Some(words::end_left_out(name));
            }
        }
        let joins = |cells: &[Pos]| {
            let tips = [cells[0], cells[cells.len() - 1]];
            [&ends.starts, &ends.goals].iter().all(|ends| tips.iter().any(|tip| ends.contains(tip)))
        };
        let readings = || notation.alternatives().map(|(other, how)| (locate(written, other), how));
        let legal = readings().find(|(cells, _)| is_legal(cells, corners));
        let (_, how) =
            legal.or_else(|| readings().find(|(other, _)| joins(other) && !joins(&cells)))?;
        Some(words::cells_seem_written(how))
    }

    fn slip_in_moves(&self, moves: &[Direction]) -> Option<Message> {
        use Direction::{Down, Left, Right, Up};
        let mix_ups = [
            ([Right, Down, Left, Up], words::axes_swapped()),
            ([Up, Right, Down, Left], words::up_and_down_swapped()),
        ];
        let (_, slip) = mix_ups.into_iter().find(|(meant, _)| {
            let mend =
                |way: &Direction| Direction::STRAIGHT.iter().position(|written| written == way);
            let mended: Vec<_> = moves.iter().filter_map(mend).map(|index| meant[index]).collect();
            matches!(self.of_moves(&mended), Verdict::Legal { .. })
        })?;
        Some(words::letters_mean(slip))
    }

    fn truth(&self) -> Message {
        let of_path = |path| words::shortest_path_has(self.length(path));
        self.shortest.as_ref().map_or_else(words::there_is_no_path, of_path)
    }

    fn length(&self, path: &Route) -> Message {
        let (problem, steps) = (self.problem, path.steps());
        match problem.counts_steps() {
            _ if self.counts_cells() => words::length_in_cells(steps + 1),
            true => words::length_in_steps(steps),
            false => words::length_with_cost(steps, problem.with_unit(problem.amount(path.cost()))),
        }
    }

    fn excess(&self, path: &Route, shortest: &Route) -> Message {
        if self.problem.counts_steps() {
            let (steps, least) = (path.steps(), shortest.steps());
            return words::excess_of_steps(steps, steps - least, least);
        }
        let [cost, least] = [path, shortest].map(|path| self.problem.amount(path.cost()));
        let excess = crate::Amount::new((cost.to_f64() - least.to_f64()).into(), 1.0);
        words::excess_of_cost(self.problem.with_unit(cost), excess, least)
    }
}

//! Walking an answer's cells or moves through the maze.

use std::{cmp, iter, mem};

use migong::{Direction, IllegalStep, IllegalStepKind, Pos, Route, Space, Visits};
use migong_formats::Notation;
use migong_words::catalogue::check;

use super::truth::Judge;
use super::verdict::Verdict;

/// Stands for written numbers that are no cell at all, such as -1.
const NOWHERE: Pos = Pos::new(usize::MAX, usize::MAX);

impl Judge<'_> {
    /// The verdict on `cells`. They may be listed from the goal back, but are walked from the start.
    pub(super) fn of_cells(&self, cells: &[Pos], corners: bool) -> Verdict {
        let filled = cells.windows(2).flat_map(|pair| Self::leg(pair[0], pair[1], corners));
        // A cell far outside must not be filled up to.
        let inside = iter::once(cells[0]).chain(filled).scan(true, |goes_on, cell| {
            mem::replace(goes_on, self.problem.grid().contains(cell)).then_some(cell)
        });
        let walk = |cells: &[Pos], backwards| match self.puzzle.follow_cells(cells[0], &cells[1..])
        {
            Ok(route) => self.of_route(route, backwards),
            Err(fault) => {
                self.illegal(fault, Some(cells[fault.number]).filter(|&to| to != NOWHERE))
            }
        };
        let mut cells = Vec::from_iter(inside);
        let forwards = walk(&cells, false);
        if forwards.is_right() {
            return forwards;
        }
        cells.reverse();
        // A round trip is legal both ways, and may be shortest in only one.
        cmp::min_by_key(forwards, walk(&cells, true), Verdict::harshness)
    }

    /// Tries the moves from each start, then turned round, and gives the kindest verdict.
    pub(super) fn of_moves(&self, moves: &[Direction]) -> Verdict {
        let turned = Vec::from_iter(moves.iter().rev().map(|way| way.opposite()));
        let verdicts =
            [(moves, false), (&turned, true)].into_iter().flat_map(|(moves, backwards)| {
                self.ends.starts.iter().filter_map(move |&start| {
                    Some(self.of_route(self.puzzle.follow_moves(start, moves).ok()?, backwards))
                })
            });
        let legal = verdicts.filter(|verdict| matches!(verdict, Verdict::Legal { .. }));
        legal.min_by_key(Verdict::harshness).unwrap_or_else(|| self.fault_in(moves))
    }

    /// What is wrong with `moves` that make no route. Only without rules does a letter tell where
    /// its step ends, and so which end the moves were meant to leave from.
    fn fault_in(&self, moves: &[Direction]) -> Verdict {
        let (starts, goals) = (&self.ends.starts, &self.ends.goals);
        let is_plain = self.problem.mechanics().is_plain();
        let leaving = |near: &[Pos], far: &[Pos]| {
            let lands = |from: &Pos| landing(*from, moves).is_some_and(|at| far.contains(&at));
            near.iter().copied().find(|from| is_plain && lands(from))
        };
        let meant = leaving(starts, goals).or(leaving(goals, starts));
        let Some(from) = meant.or(starts.first().copied()) else {
            return Verdict::SomePath { is_true: false };
        };
        match self.puzzle.follow_moves(from, moves) {
            Ok(route) => self.of_route(route, false),
            Err(fault) if is_plain => {
                self.illegal(fault, fault.from.step(moves[fault.number.saturating_sub(1)]))
            }
            Err(IllegalStep { number, from, kind, .. }) => {
                Verdict::Illegal { step: number, from: Some(from), to: None, reason: kind.into() }
            }
        }
    }

    fn of_route(&self, route: Route, backwards: bool) -> Verdict {
        let (puzzle, state) = (&self.puzzle, route.last_state());
        let (first, last) = (route.start(), route.goal());
        let is_tour = puzzle.mechanics().visits() != Visits::Any;
        if !puzzle.starts().contains(&first) || !is_tour && !puzzle.is_goal(&state) {
            Verdict::WrongEnds { first, last }
        } else if !puzzle.is_goal(&state) {
            Verdict::Unfinished { missed: puzzle.goals_left(&state).collect(), first, last }
        } else {
            Verdict::Legal { is_shortest: self.is_least(&route), path: route, backwards }
        }
    }

    fn illegal(
        &self,
        IllegalStep { number, from, kind, .. }: IllegalStep,
        to: Option<Pos>,
    ) -> Verdict {
        let reason = match to {
            Some(to) if self.problem.is_too_tight(to) && kind == IllegalStepKind::EntersWall => {
                check::step_too_tight(self.problem.body_setting())
            }
            None if number > 0 => check::step_leaves_the_grid(),
            _ => kind.into(),
        };
        Verdict::Illegal { step: number, from: (number > 0).then_some(from), to, reason }
    }

    /// The cells after `from`, up to `to`. Between `corners` on one line, that is all on the way.
    fn leg(from: Pos, to: Pos, corners: bool) -> impl Iterator<Item = Pos> + Clone + use<> {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let is_straight = rows == 0 || cols == 0 || rows == cols;
        let fills = corners && is_straight && to != NOWHERE;
        let towards = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
        let next = move |at: Pos| {
            if fills { Pos::new(towards(at.row, to.row), towards(at.col, to.col)) } else { to }
        };
        iter::successors(Some(next(from)), move |&at| (at != to).then(|| next(at)))
    }
}

/// The cells that the `written` numbers stand for in `notation`.
pub(super) fn locate(written: &[[f64; 2]], notation: Notation) -> Vec<Pos> {
    written.iter().map(|&numbers| notation.locate(numbers).unwrap_or(NOWHERE)).collect()
}

/// Where `moves` lead if no wall is in the way.
fn landing(from: Pos, moves: &[Direction]) -> Option<Pos> {
    let count = |way| moves.iter().filter(|&&step| step == way).count();
    let row = (from.row + count(Direction::Down)).checked_sub(count(Direction::Up))?;
    Some(Pos::new(row, (from.col + count(Direction::Right)).checked_sub(count(Direction::Left))?))
}

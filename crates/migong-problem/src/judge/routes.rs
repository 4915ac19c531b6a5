//! Judging an answer to a maze with rules.

use std::cmp;

use migong::{Direction, IllegalStep, Pos, Puzzle, Route, Space, Visits};

use super::{Judge, NOWHERE, Verdict, harshness};

impl Judge<'_> {
    /// The verdict on `cells`. They may be listed from the goal back, but are walked from the start.
    pub(super) fn of_route_cells(&self, puzzle: &Puzzle, cells: &[Pos]) -> Verdict {
        let walk = |cells: &[Pos], backwards| match puzzle.follow_cells(cells[0], &cells[1..]) {
            Ok(route) => self.of_route(puzzle, route, backwards),
            Err(fault) => {
                self.illegal(fault, Some(cells[fault.number]).filter(|&to| to != NOWHERE))
            }
        };
        let forwards = walk(cells, false);
        if forwards.is_right() {
            return forwards;
        }
        let turned = Vec::from_iter(cells.iter().rev().copied());
        // A round trip is legal both ways, and may be shortest in only one.
        cmp::min_by_key(forwards, walk(&turned, true), harshness)
    }

    /// Tries the moves from each start, then turned round, and gives the kindest verdict.
    pub(super) fn of_route_moves(&self, puzzle: &Puzzle, moves: &[Direction]) -> Verdict {
        let walk = |start, moves: &[Direction], backwards| match puzzle.follow_moves(start, moves) {
            Ok(route) => self.of_route(puzzle, route, backwards),
            Err(IllegalStep { number, from, kind, .. }) => {
                Verdict::Illegal { step: number, from: Some(from), to: None, reason: kind.into() }
            }
        };
        let turned = Vec::from_iter(moves.iter().rev().map(|way| way.opposite()));
        let forwards = puzzle.starts().iter().map(|&start| walk(start, moves, false));
        let backwards = puzzle.starts().iter().map(|&start| walk(start, &turned, true));
        let kindest = forwards.chain(backwards).min_by_key(harshness);
        kindest.unwrap_or(Verdict::Claim { length: None, is_true: false })
    }

    fn of_route(&self, puzzle: &Puzzle, route: Route, backwards: bool) -> Verdict {
        let (first, last, state) = (route.start(), route.goal(), route.last_state());
        let is_tour = puzzle.mechanics().visits() != Visits::Any;
        if !puzzle.starts().contains(&first) || !is_tour && !puzzle.is_goal(&state) {
            return Verdict::WrongEnds { first, last };
        } else if !puzzle.is_goal(&state) {
            return Verdict::Unfinished {
                missed: puzzle.goals_left(&state).collect(),
                first,
                last,
            };
        }
        Verdict::Legal { is_shortest: self.is_least(route.cost()), path: route.into(), backwards }
    }
}

//! Checks somebody's route.
//!
//! Two moves may join the same cells, such as a step and a portal, and leave different states. So
//! following a list is itself a search, for the cheapest reading of it.

use super::{Hop, Moves, Puzzle, Route, State, Way};
use crate::space::Tree;
use crate::{Cost, Direction, IllegalStep, IllegalStepKind, Path, Pos, Space};

/// What an answer lists after its start.
#[derive(Clone, Copy)]
enum Listing<'a> {
    Cells(&'a [Pos]),
    Moves(&'a [Direction]),
}

struct Following<'a> {
    puzzle: &'a Puzzle<'a>,
    listing: Listing<'a>,
}

impl Puzzle<'_> {
    /// The route that goes from `start` through each of `cells` in turn. It need not end on a goal:
    /// ask [`Space::is_goal`] of its [last state](Route::last_state).
    ///
    /// A teleport may be listed as the cell entered, as its twin, or as both. A slide may be listed
    /// cell by cell, or by where it stops.
    ///
    /// ```
    /// # use migong::{Grid, Mark, Mechanics, Pos, Puzzle, Rules};
    /// let (grid, start, door) = (Grid::new(1, 2)?, Pos::new(0, 0), Pos::new(0, 1));
    /// let mechanics = Mechanics::new().with_mark(door, Mark::Door(0));
    /// let puzzle = Puzzle::new(&grid, &mechanics, Rules::new(), &[start], &[door])?;
    /// let fault = puzzle.follow_cells(start, &[door]).unwrap_err();
    /// assert_eq!(fault.to_string(), "step 1, from (0,0), enters a door without its key");
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that the rules forbid.
    pub fn follow_cells(&self, start: Pos, cells: &[Pos]) -> Result<Route, IllegalStep> {
        Following { puzzle: self, listing: Listing::Cells(cells) }.from(start)
    }

    /// The route that takes `moves` from `start`. A slide may be one move, or one for each cell.
    ///
    /// # Errors
    ///
    /// The first step that the rules forbid.
    pub fn follow_moves(&self, start: Pos, moves: &[Direction]) -> Result<Route, IllegalStep> {
        Following { puzzle: self, listing: Listing::Moves(moves) }.from(start)
    }
}

impl Following<'_> {
    fn from(&self, start: Pos) -> Result<Route, IllegalStep> {
        let (grid, rules) = (self.puzzle.grid(), self.puzzle.rules);
        // With no rules there is only one reading. With them, the start must still be open.
        let path = match self.listing {
            _ if !self.puzzle.is_plain => Path::from_moves(grid, rules, start, [])?,
            Listing::Cells(cells) => Path::from_cells(grid, rules, start, cells.iter().copied())?,
            Listing::Moves(moves) => Path::from_moves(grid, rules, start, moves.iter().copied())?,
        };
        if self.puzzle.is_plain {
            return Ok(path.into());
        }
        let mut tree = Tree::default();
        tree.explore(self, [(0, self.puzzle.state_on(start), 0)]);
        if let Some(end) = tree.goal_taken() {
            let places = Vec::from_iter(tree.way_to(end).iter().skip(1).map(|it| it.2));
            return Ok(self.puzzle.replay(&(start, places)).expect("each move has been made once"));
        }
        let reached = tree.nodes().iter().map(|node| node.state);
        let (done, state, _) = reached.max_by_key(|it| it.0).expect("the start is reached");
        Err(IllegalStep::new(done + 1, state.cell(), self.fault(done, state)))
    }

    /// The numbers of items, after the first `done`, that a move of these hops may account for.
    fn readings(&self, done: usize, hops: &[Hop]) -> [Option<usize>; 2] {
        let last = hops[hops.len() - 1];
        match self.listing {
            Listing::Cells(cells) => {
                let rest = &cells[done..];
                let mut entered = Vec::from_iter(hops.iter().map(|hop| hop.entered));
                entered.extend((last.to != last.entered).then_some(last.to));
                let is_named = rest.first().is_some_and(|&it| it == last.to || it == last.entered);
                [rest.starts_with(&entered).then_some(entered.len()), is_named.then_some(1)]
            }
            Listing::Moves(moves) => [hops.len(), 1].map(|count| {
                let listed = moves[done..].get(..count)?;
                listed.iter().all(|&way| last.kind.direction() == Some(way)).then_some(count)
            }),
        }
    }

    /// Why no move from `state` is the next one listed.
    fn fault(&self, done: usize, state: State) -> IllegalStepKind {
        let (puzzle, from) = (self.puzzle, state.cell());
        let leads_to = |way, next| {
            puzzle
                .target(from, way)
                .is_ok_and(|(cell, _)| cell == next || puzzle.carry(cell) == next)
        };
        let way = match self.listing {
            Listing::Moves(moves) => Way::Step(moves[done]),
            Listing::Cells(cells) => {
                let mut ways = puzzle.ways.iter().copied().chain(Direction::ALL.map(Way::Step));
                match ways.find(|&way| leads_to(way, cells[done])) {
                    Some(way) => way,
                    None if cells[done] == from => return IllegalStepKind::StandsStill,
                    None if !puzzle.grid.contains(cells[done]) => {
                        return IllegalStepKind::LeavesGrid;
                    }
                    None if puzzle.mechanics.moves == Moves::Knight => Way::Portal,
                    None => return IllegalStepKind::Jumps,
                }
            }
        };
        match puzzle.hop(state, way) {
            Err(kind) if puzzle.ways.contains(&way) && kind != IllegalStepKind::Jumps => kind,
            _ if puzzle.mechanics.moves == Moves::Knight => IllegalStepKind::IsNoKnightsMove,
            _ if !puzzle.ways.contains(&way) => IllegalStepKind::IsDiagonal,
            _ => IllegalStepKind::StopsSliding,
        }
    }
}

impl Space for Following<'_> {
    /// The number of items followed, the state that they lead to, and the last move's place.
    type State = (usize, State, u8);

    fn moves(&self, &(done, from, _): &Self::State, mut add: impl FnMut(Self::State, Cost)) {
        let mut hops = Vec::new();
        for (place, &way) in (0..).zip(&self.puzzle.ways) {
            hops.clear();
            if let Ok((state, cost)) = self.puzzle.go(from, way, |hop| hops.push(hop)) {
                let counts = self.readings(done, &hops).into_iter().flatten();
                counts.for_each(|count| add((done + count, state, place), cost));
            }
        }
    }

    fn is_goal(&self, &(done, ..): &Self::State) -> bool {
        match self.listing {
            Listing::Cells(cells) => done == cells.len(),
            Listing::Moves(moves) => done == moves.len(),
        }
    }
}

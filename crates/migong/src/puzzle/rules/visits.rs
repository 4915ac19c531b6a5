//! Every goal is to be stood on. The state has a bit for each goal visited.

use crate::Pos;
use crate::puzzle::{Mechanics, Puzzle, State, Visits};

impl Mechanics {
    /// Asks for these visits, to at most [`Puzzle::MAX_VISITS`] goals.
    pub fn with_visits(self, visits: Visits) -> Self {
        Self { visits, ..self }
    }

    /// Which goals a route must stand on.
    pub fn visits(&self) -> Visits {
        self.visits
    }
}

impl Puzzle<'_> {
    /// The goals that `state` has not stood on, where all are to be visited. Otherwise, every goal.
    pub fn goals_left(&self, state: &State) -> impl Iterator<Item = Pos> {
        let visited = state.visited;
        let is_left = move |number| visited.unbounded_shr(number) & 1 == 0;
        (0..).zip(&self.goals).filter(move |&(number, _)| is_left(number)).map(|(_, &goal)| goal)
    }

    /// The bit that stopping on `cell` adds to the visited goals.
    #[inline]
    pub(in crate::puzzle) fn visit_at(&self, cell: Pos) -> u64 {
        match self.mechanics.visits {
            Visits::Any => 0,
            _ => self.place(cell).goal.map_or(0, |number| 1 << number),
        }
    }

    #[inline]
    pub(in crate::puzzle) fn visit(&self, state: State) -> State {
        State { visited: state.visited | self.visit_at(state.cell()), ..state }
    }

    #[inline]
    pub(in crate::puzzle) fn is_finished(&self, state: &State) -> bool {
        let has_seen_all = || !self.goals.is_empty() && state.visited() == self.goals.len();
        match self.mechanics.visits {
            Visits::Any if self.goals.len() == 1 => self.goals[0] == state.cell(),
            Visits::Any => self.place(state.cell()).goal.is_some(),
            Visits::All => has_seen_all(),
            Visits::AllAndReturn => {
                has_seen_all() && state.cell() == self.starts[state.home as usize]
            }
        }
    }
}

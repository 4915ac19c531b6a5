//! One move, with every rule applied to it in turn.

use super::{Hop, Move, Moves, Puzzle, State, Way};
use crate::IllegalStepKind::{self, CutsCorner, Jumps, LeavesGrid};
use crate::search::Cell;
use crate::{Cost, DiagonalCost, Diagonals, Direction, Pos};

impl Puzzle<'_> {
    /// Makes a whole move, telling `on_hop` of each of its steps. Gives its end and its cost.
    #[inline]
    pub(super) fn go(
        &self,
        from: State,
        way: Way,
        mut on_hop: impl FnMut(Hop),
    ) -> Result<(State, Cost), IllegalStepKind> {
        let (mut last, mut cost) = self.hop(from, way)?;
        if self.mechanics.moves == Moves::Slide {
            (last, cost) = self.roll_on(last, cost, way, &mut on_hop);
        }
        last.state = self.visit(last.state);
        on_hop(last);
        Ok((last.state, cost))
    }

    /// Takes one step, or says which rule forbids it.
    #[inline]
    pub(super) fn hop(&self, from: State, way: Way) -> Result<(Hop, Cost), IllegalStepKind> {
        let (entered, kind) = self.target(from.cell(), way)?;
        self.obey_arrow(from.cell(), way)?;
        self.unlock(&from, entered)?;
        let direction = way.direction();
        let is_diagonal = direction.is_some_and(Direction::is_diagonal);
        if is_diagonal && !self.can_pass_corner(&from, entered) {
            return Err(CutsCorner);
        }
        let (broken, breaks_wall) = self.break_in(&from, entered, direction)?;
        let (heading, turn_cost) = self.turn(from.heading, direction);
        let is_long = is_diagonal && self.rules.diagonal_cost() == DiagonalCost::Sqrt2;
        let cost = match u64::from(self.mechanics.break_cost) {
            _ if self.rules.is_spaced() || self.rules.pays_the_mean(&self.grid) => {
                let costs = [from.cell(), entered].map(|cell| self.grid.real_cost(cell));
                let length = direction.map_or(1.0, |way| self.rules.length(way));
                self.rules.real_price(costs, length)
            }
            _ if !breaks_wall => self.grid.entry_cost(entered, is_long),
            cost if is_long => Cost::new(0, cost),
            cost => Cost::new(cost, 0),
        };
        let to = self.carry(entered);
        let state = self.pick_up(State { cell: Cell::of(to), broken, heading, ..from });
        Ok((Hop { from: from.cell(), entered, to, kind, breaks_wall, state }, cost + turn_cost))
    }

    /// The cell that `way` leads into, whatever stands there.
    #[inline]
    pub(super) fn target(&self, from: Pos, way: Way) -> Result<(Pos, Move), IllegalStepKind> {
        let inside = match way {
            Way::Step(direction) => self.shift(from, direction.offset()).map(|(to, wrapped)| {
                (to, if wrapped { Move::Wrap(direction) } else { Move::Step(direction) })
            }),
            Way::Knight(rows, cols) => {
                self.shift(from, (rows.into(), cols.into())).map(|(to, _)| (to, Move::Knight))
            }
            Way::NextLevel => self.next_level(from).map(|to| (to, Move::NextLevel)),
            Way::PreviousLevel => self.previous_level(from).map(|to| (to, Move::PreviousLevel)),
            Way::Portal => Some((self.portal_from(from).ok_or(Jumps)?, Move::Portal)),
        };
        inside.ok_or(LeavesGrid)
    }

    /// A locked door beside a diagonal step is in its way as a wall is.
    fn can_pass_corner(&self, from: &State, to: Pos) -> bool {
        let sides = [Pos::new(from.cell().row, to.col), Pos::new(to.row, from.cell().col)];
        let [one, other] =
            sides.map(|side| self.grid.is_open(side) && self.unlock(from, side).is_ok());
        match self.rules.diagonals() {
            Diagonals::None => false,
            Diagonals::Clear => one && other,
            Diagonals::Corner => one || other,
            Diagonals::Any => true,
        }
    }

    /// For each state after the first, the place in `ways` of the first of the cheapest moves to it.
    pub(super) fn ways_through(&self, states: &[State]) -> Option<Vec<u8>> {
        let between = |pair: &[State]| {
            let tried = self.ways.iter().map(|&way| self.go(pair[0], way, |_| ()));
            let arrivals = tried.zip(0..).filter_map(|(moved, place)| {
                moved.ok().filter(|(state, _)| *state == pair[1]).map(|(_, cost)| (cost, place))
            });
            arrivals.min().map(|(_, place)| place)
        };
        states.windows(2).map(between).collect()
    }
}

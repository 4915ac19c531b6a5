//! The moves that a puzzle tries from each cell, and one move with every rule applied to it in turn.

use super::rules::knight_jumps;
use super::{Connectivity, Hop, Mechanics, Move, Moves, Puzzle, State};
use crate::IllegalStepKind::{self, CutsCorner, EntersWall, Jumps, LeavesGrid};
use crate::pos::Cell;
use crate::{Cost, Direction, Pos, Rules};

/// A route's start, and the place in the puzzle's `ways` of each of its moves.
pub(super) type Found = (Pos, Vec<u8>);

/// A way to try to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Step(Direction),
    /// By this many rows and columns.
    Knight(i8, i8),
    /// By 1 or -1 levels, and perhaps in a direction too.
    Level(i8, Option<Direction>),
    Portal,
}

impl Way {
    /// The ways that a puzzle has, in the order in which they are tried.
    pub(super) fn all(mechanics: &Mechanics, rules: Rules) -> Vec<Self> {
        let mut ways: Vec<_> = match mechanics.moves {
            Moves::Knight => {
                knight_jumps(rules.order()).map(|(rows, cols)| Self::Knight(rows, cols)).collect()
            }
            Moves::Step | Moves::Slide => rules.directions().map(Self::Step).collect(),
        };
        if mechanics.levels > 1 {
            let slants = match mechanics.connectivity {
                Connectivity::Faces => 0,
                Connectivity::Edges => 4,
                Connectivity::Corners => 8,
            };
            let asides = [None].into_iter().chain(rules.directions().take(slants).map(Some));
            ways.extend(asides.flat_map(|aside| [Self::Level(1, aside), Self::Level(-1, aside)]));
        }
        if mechanics.has_portals() {
            ways.push(Self::Portal);
        }
        ways
    }

    /// The direction of a step within a level.
    #[inline]
    pub(super) fn direction(self) -> Option<Direction> {
        if let Self::Step(direction) = self { Some(direction) } else { None }
    }

    /// The levels, rows and columns that it crosses. A portal has no fixed ones.
    #[inline]
    pub(super) fn offset(self) -> Option<[isize; 3]> {
        let (levels, (rows, cols)) = match self {
            Self::Step(direction) => (0, direction.offset()),
            Self::Knight(rows, cols) => (0, (rows.into(), cols.into())),
            Self::Level(by, aside) => (by.into(), aside.map_or((0, 0), Direction::offset)),
            Self::Portal => return None,
        };
        Some([levels, rows, cols])
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Step(direction) => Self::Step(direction.opposite()),
            Self::Knight(rows, cols) => Self::Knight(-rows, -cols),
            Self::Level(by, aside) => Self::Level(-by, aside.map(Direction::opposite)),
            Self::Portal => self,
        }
    }
}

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
        let cost = self.price(way, [from.cell(), entered], breaks_wall);
        let to = self.carry(entered);
        let state = self.pick_up(State { cell: Cell::of(to), broken, heading, ..from });
        Ok((Hop { from: from.cell(), entered, to, kind, breaks_wall, state }, cost + turn_cost))
    }

    /// Undoes a move: gives the state from which the opposite of `way` leads to `to`, and the cost.
    /// Its heading points back, and its breaks are those still to come.
    pub(super) fn go_back(&self, to: State, way: Way) -> Result<(State, Cost), IllegalStepKind> {
        let (before, _) = self.target(self.carry(to.cell()), way)?;
        let before = State { cell: Cell::of(before), heading: None, ..to };
        let (Hop { state: State { broken, .. }, .. }, cost) = self.hop(before, way.opposite())?;
        let (heading, turn_cost) = self.turn(to.heading, way.direction());
        let can_stand = self.grid.is_open(before.cell()) || self.mechanics.breaks > 0;
        can_stand
            .then_some((State { broken, heading, ..before }, cost + turn_cost))
            .ok_or(EntersWall)
    }

    /// The cell that `way` leads into, whatever stands there.
    #[inline]
    pub(super) fn target(&self, from: Pos, way: Way) -> Result<(Pos, Move), IllegalStepKind> {
        let Some([levels, rows, cols]) = way.offset() else {
            return Ok((self.portal_from(from).ok_or(Jumps)?, Move::Portal));
        };
        let (to, wrapped) = self.shift(from, (rows, cols)).ok_or(LeavesGrid)?;
        let kind = match way {
            Way::Step(direction) if wrapped => Move::Wrap(direction),
            Way::Step(direction) => Move::Step(direction),
            Way::Level(1, _) => Move::NextLevel,
            Way::Level(..) => Move::PreviousLevel,
            Way::Knight(..) | Way::Portal => Move::Knight,
        };
        Ok((self.change_level(to, levels).ok_or(LeavesGrid)?, kind))
    }

    /// The length of a step. A jump counts as 1.
    #[inline]
    pub(super) fn length(&self, way: Way) -> f64 {
        let between_levels = self.mechanics.level_spacing();
        match way {
            Way::Step(direction) => self.rules.length(direction),
            Way::Level(_, None) => between_levels,
            Way::Level(_, Some(aside)) if !self.rules.has_roots() => {
                between_levels.max(self.rules.length(aside))
            }
            Way::Level(_, Some(aside)) => {
                let ((rows, cols), [down, across]) = (aside.offset(), self.rules.spacing());
                let sides = [between_levels, down * rows as f64, across * cols as f64];
                sides.iter().map(|side| side * side).sum::<f64>().sqrt()
            }
            Way::Knight(..) | Way::Portal => 1.0,
        }
    }

    /// The cost of a step from one of `cells` into the other, but for any turn.
    #[inline]
    pub(super) fn price(&self, way: Way, cells: [Pos; 2], breaks_wall: bool) -> Cost {
        let (length, to_break) = (self.length(way), self.mechanics.break_cost);
        match (self.has_real_steps(), breaks_wall) {
            (true, false) => {
                self.rules.real_price(cells.map(|cell| self.grid.real_cost(cell)), length)
            }
            (true, true) => Cost::real(length * f64::from(to_break)),
            (false, false) => self.grid.entry_cost(cells[1], length != 1.0),
            (false, true) if length == 1.0 => Cost::new(to_break.into(), 0),
            (false, true) => Cost::new(0, to_break.into()),
        }
    }

    /// Whether steps cost anything but their cell's cost, times 1 or √2.
    #[inline]
    pub(super) fn has_real_steps(&self) -> bool {
        self.rules.is_spaced()
            || self.rules.pays_the_mean(&self.grid)
            || self.mechanics.level_spacing() != 1.0
            || self.has_cube_diagonals()
    }

    /// A locked door beside a diagonal step is in its way as a wall is.
    fn can_pass_corner(&self, from: &State, to: Pos) -> bool {
        let sides = [Pos::new(from.cell().row, to.col), Pos::new(to.row, from.cell().col)];
        let [one, other] =
            sides.map(|side| self.grid.is_open(side) && self.unlock(from, side).is_ok());
        self.rules.diagonals().may_pass(one, other)
    }

    /// The route through `states`, by the first of the cheapest moves from each to the next.
    pub(super) fn moves_through(&self, states: &[State]) -> Option<Found> {
        let between = |pair: &[State]| {
            let tried = self.ways.iter().map(|&way| self.go(pair[0], way, |_| ()));
            let arrivals = tried.zip(0..).filter_map(|(moved, place)| {
                moved.ok().filter(|(state, _)| *state == pair[1]).map(|(_, cost)| (cost, place))
            });
            arrivals.min().map(|(_, place)| place)
        };
        Some((states.first()?.cell(), states.windows(2).map(between).collect::<Option<_>>()?))
    }
}

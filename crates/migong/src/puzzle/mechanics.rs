//! The rules of a puzzle, apart from its grid. Each rule's own methods are in `rules/`.

use std::collections::BTreeMap;

use crate::error::SPACINGS;
use crate::{Cost, Direction, Error, Grid, Pos, Rules, StepCost};

/// One for each letter.
pub(super) const KEYS: u8 = 26;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// One of 26 keys, from 0 for `a`. It is picked up on entry, and never spent.
    Key(u8),
    /// It can be entered only with the key of the same number, and cannot be broken.
    Door(u8),
    /// From here, a step may go to that cell.
    Portal(Pos),
    /// Entering carries you to that cell at once, for no more steps or cost.
    Teleport(Pos),
    /// It can be entered from any side, and left only in this straight direction.
    OneWay(Direction),
}

impl Mark {
    /// Where a portal or a teleport leads.
    pub(super) fn twin(self) -> Option<Pos> {
        match self {
            Self::Portal(twin) | Self::Teleport(twin) => Some(twin),
            Self::Key(_) | Self::Door(_) | Self::OneWay(_) => None,
        }
    }

    fn usual_symbol(self) -> char {
        match self {
            Self::Key(key) => char::from(b'a' + key % KEYS),
            Self::Door(key) => char::from(b'A' + key % KEYS),
            Self::Portal(_) => 'O',
            Self::Teleport(_) => '@',
            Self::OneWay(way) => ['v', '>', '^', '<'][way as usize % 4],
        }
    }
}

/// How a route gets about within a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// To a neighbouring cell, as the [`Rules`] allow.
    #[default]
    Step,
    /// By a chess knight's jumps, over anything, each one step.
    ///
    /// The long leg of the jump is tried in the rules' order, and then the short one likewise.
    Knight,
    /// By rolling until the next cell is a wall or the edge. Each cell is a step, and only stopping
    /// on a goal counts.
    Slide,
}

/// The neighbours of a cell among [levels](Mechanics::with_levels), by what they share with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Connectivity {
    /// The 6 that share a face, and any diagonal ones in its own level that the [`Rules`] allow.
    #[default]
    Faces,
    /// The 18 that share a face or an edge.
    Edges,
    /// All 26.
    Corners,
}

/// Which goals a route must stand on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visits {
    /// Any one, where it stops.
    #[default]
    Any,
    /// All of them, in any order. It stops at the last.
    All,
    /// All of them, and then it goes back to the start that it left.
    AllAndReturn,
}

/// The rules that make a maze a [`Puzzle`](super::Puzzle). By default there are none.
///
/// They combine freely, but for a few pairs with [`Moves`] or diagonals that have no meaning.
///
/// ```
/// use migong::{Mechanics, Pos};
///
/// let dungeon = Mechanics::new()
///     .with_levels(3)
///     .with_portals('p', Pos::new(0, 4), Pos::new(11, 0))
///     .with_breaks(1);
/// assert_eq!(dungeon.symbol(Pos::new(11, 0)), Some('p'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Mechanics {
    pub(super) levels: usize,
    pub(super) connectivity: Connectivity,
    /// The bits of a float.
    pub(super) level_spacing: u64,
    pub(super) marks: BTreeMap<Pos, (Mark, char)>,
    pub(super) wraps: bool,
    pub(super) wraps_sides: bool,
    pub(super) breaks: u32,
    pub(super) break_cost: u32,
    pub(super) turn_cost: Cost,
    pub(super) facing: Option<Direction>,
    pub(super) visits: Visits,
    pub(super) moves: Moves,
}

impl Default for Mechanics {
    fn default() -> Self {
        Self {
            levels: 1,
            connectivity: Connectivity::Faces,
            level_spacing: 1f64.to_bits(),
            marks: BTreeMap::new(),
            wraps: false,
            wraps_sides: false,
            breaks: 0,
            break_cost: 1,
            turn_cost: Cost::ZERO,
            facing: None,
            visits: Visits::Any,
            moves: Moves::Step,
        }
    }
}

impl Mechanics {
    /// No rules: a plain maze.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether there are no rules, so that a [`Solver`](crate::Solver) gives the same answer.
    pub fn is_plain(&self) -> bool {
        *self == Self::new()
    }

    /// Puts `mark` on `cell`, in place of any other. A mark does nothing while its cell, or the
    /// cell that it leads to, is a wall.
    pub fn with_mark(mut self, cell: Pos, mark: Mark) -> Self {
        self.marks.insert(cell, (mark, mark.usual_symbol()));
        self
    }

    /// The mark on `cell`.
    pub fn mark(&self, cell: Pos) -> Option<Mark> {
        self.marks.get(&cell).map(|&(mark, _)| mark)
    }

    /// What to draw for the mark on `cell`: `a`, `A`, `>`, or the symbol of a pair of portals.
    pub fn symbol(&self, cell: Pos) -> Option<char> {
        self.marks.get(&cell).map(|&(_, symbol)| symbol)
    }

    /// Every mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> + Clone {
        self.marks.iter().map(|(&cell, &(mark, _))| (cell, mark))
    }

    /// Gets about in this way.
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// How a route gets about.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    pub(super) fn has_mark(&self, is_wanted: impl Fn(Mark) -> bool) -> bool {
        self.marks().any(|(_, mark)| is_wanted(mark))
    }

    pub(super) fn forget_marks_under_walls(&mut self, grid: &Grid) {
        let is_open = |cell| grid.is_open(cell);
        self.marks.retain(|&cell, (mark, _)| is_open(cell) && mark.twin().is_none_or(is_open));
    }

    /// Refuses rules that have no meaning together, or on `grid`.
    pub(super) fn check(&self, grid: &Grid, rules: Rules) -> Result<(), Error> {
        if !grid.rows().is_multiple_of(self.levels) {
            return Err(Error::UnequalLevels { rows: grid.rows(), levels: self.levels });
        }
        if !(0.0..=Grid::MAX_REAL_COST).contains(&self.turn_cost()) {
            return Err(Error::BadTurnCost);
        }
        if !SPACINGS.contains(&self.level_spacing()) {
            return Err(Error::BadSpacing);
        }
        let is_sound = |mark| match mark {
            Mark::Key(key) | Mark::Door(key) => key < KEYS,
            Mark::Portal(twin) | Mark::Teleport(twin) => grid.contains(twin),
            Mark::OneWay(way) => !way.is_diagonal(),
        };
        let mut marks = self.marks();
        if let Some((cell, _)) = marks.find(|&(cell, mark)| !grid.contains(cell) || !is_sound(mark))
        {
            return Err(Error::BadMark(cell));
        }
        let diagonals = (rules.allows_diagonals(), "diagonal steps");
        let turns = (self.minds_turns(), "a cost for turns");
        let one_way = (self.has_mark(|mark| matches!(mark, Mark::OneWay(_))), "one-way cells");
        let knight = (self.moves == Moves::Knight, "a knight's moves");
        let slide = (self.moves == Moves::Slide, "sliding");
        let breaking = (self.breaks > 0, "breaking walls");
        let spacing = (rules.is_spaced() || self.level_spacing() != 1.0, "a spacing");
        let corners = (rules.diagonals().minds_corners(), "a rule for corners");
        let slants = (self.connectivity != Connectivity::Faces, "18 or 26 neighbours");
        let clashes = [
            (turns, diagonals),
            (turns, (self.facing.is_some_and(Direction::is_diagonal), "a diagonal heading")),
            (slants, corners),
            (knight, diagonals),
            (knight, turns),
            (knight, one_way),
            (slide, diagonals),
            (slide, (!self.marks.is_empty(), "marks on cells")),
            (slide, (self.levels > 1, "levels")),
            (slide, (self.wraps || self.wraps_sides, "joined edges")),
            (slide, breaking),
            // A wall has no cost to take the mean of, and these moves have no length.
            (breaking, (rules.step_cost() == StepCost::Mean, "the mean cost of a step")),
            (spacing, breaking),
            (spacing, knight),
            (spacing, (self.has_portals(), "portals")),
        ];
        match clashes.into_iter().find(|(one, other)| one.0 && other.0) {
            Some(((_, one), (_, other))) => Err(Error::Incompatible(one, other)),
            None => Ok(()),
        }
    }
}

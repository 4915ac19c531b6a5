//! Every step of one search, kept so that any moment of it can be shown at once.

use std::ops::Range;

use migong::{Algorithm, Cost, Path, Pos, Puzzle, StepKind};
use migong_words::Message;

use crate::terrain::Terrain;

/// Stands for "no entry", and for "at no step".
pub(super) const NONE: u32 = u32::MAX;

/// One stay of a cell in the frontier. It has another for each cheaper way, and for each state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The cell's place in reading order.
    pub(super) cell: u32,
    /// The step that added it, counted from 1. The starts are added at 0.
    pub(super) added_at: u32,
    /// The step that took it, or replaced it with a cheaper entry.
    pub(super) left_at: u32,
    /// The entry that it replaced.
    replaces: u32,
    /// The entry before it at its cell.
    earlier: u32,
    /// Its place in [`Recording::tags`], unless its state is just a cell.
    pub(super) tag: u32,
    pub(super) cost: f64,
    pub(super) priority: f64,
}

impl Entry {
    pub(super) fn replaced(&self) -> Option<u32> {
        (self.replaces != NONE).then_some(self.replaces)
    }
}

/// What tells two states at one cell apart, such as the keys held.
#[derive(Clone, Debug)]
pub(super) struct StateTag {
    /// A few symbols, for beside a cell.
    pub(super) brief: String,
    pub(super) words: Message,
}

/// A finished search, made by [`Replay::record`](super::Replay::record).
///
/// Time 0 is before the first step. Each step adds one, then so does each step of the walk back
/// along the predecessors, and the last moment shows the result.
///
/// ```
/// use migong::{Grid, Pos};
/// use migong_render::{Labels, Replay};
///
/// let grid = Grid::new(2, 2)?;
/// let recording = Replay::new(&grid, &[Pos::new(0, 0)], &[Pos::new(1, 1)]).record()?;
/// assert_eq!(
///     recording.at(1).sentence(&Labels::new()).to_string(),
///     "Take (0,0) from the head of the queue. \
///      Add (1,0) and (0,1) at the tail, with (0,0) as predecessor."
/// );
/// assert_eq!(recording.at(recording.end()).walked().len(), 3);
/// # Ok::<(), migong_render::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    algorithm: Algorithm,
    cols: usize,
    /// In the order in which they were added.
    pub(super) entries: Vec<Entry>,
    /// The entry that each step took or, in backtracking, stood at.
    pub(super) takes: Vec<u32>,
    /// Each cell's last entry.
    newest: Vec<u32>,
    /// The entries that replaced another.
    pub(super) replacements: Vec<u32>,
    /// The path's cells, from the goal back.
    pub(super) way_back: Vec<Pos>,
    pub(super) tags: Vec<StateTag>,
    path: Option<Path>,
    /// The steps and the cost of what was found.
    pub(super) found: Option<(usize, f64)>,
    /// Whether a move may cost more than its length.
    pub(super) has_dearer_moves: bool,
    highest_cost: f64,
    terrain: Terrain,
}

impl Recording {
    /// With no steps yet.
    pub(super) fn new(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let (grid, terrain) = (puzzle.grid(), Terrain::of(puzzle.grid()));
        Self {
            algorithm,
            cols: grid.cols(),
            entries: Vec::new(),
            takes: Vec::new(),
            newest: vec![NONE; grid.rows() * grid.cols()],
            replacements: Vec::new(),
            way_back: Vec::new(),
            tags: Vec::new(),
            path: None,
            found: None,
            has_dearer_moves: !terrain.is_even() || puzzle.mechanics().turn_cost() > 0.0,
            highest_cost: 0.0,
            terrain,
        }
    }

    pub(super) fn take(&mut self, entry: u32, kind: StepKind) {
        self.takes.push(entry);
        if kind != StepKind::Advance {
            self.entries[entry as usize].left_at = self.takes.len() as u32;
        }
    }

    /// Adds an entry with this cost and priority, and returns its number.
    pub(super) fn add(&mut self, cell: Pos, worth: [Cost; 2], replaces: u32, tag: u32) -> u32 {
        let (place, number) = (self.place(cell), self.entries.len() as u32);
        let (added_at, [cost, priority]) = (self.takes.len() as u32, worth.map(Cost::to_f64));
        if let Some(replaced) = self.entries.get_mut(replaces as usize) {
            replaced.left_at = added_at;
            self.replacements.push(number);
        }
        let (cell, earlier) = (place as u32, std::mem::replace(&mut self.newest[place], number));
        let left_at = NONE;
        let entry = Entry { cell, added_at, left_at, replaces, earlier, tag, cost, priority };
        self.entries.push(entry);
        self.highest_cost = self.highest_cost.max(cost);
        number
    }

    /// If a path of these steps and this cost was `found`, it ends at the last entry taken.
    pub(super) fn finish(self, found: Option<(usize, Cost)>, path: Option<Path>) -> Self {
        let goal = found.and(self.taken_at(self.takes.len() as u32));
        let way_back = std::iter::successors(goal, |entry| self.taken_at(entry.added_at));
        let way_back = way_back.map(|entry| self.cell_of(entry)).collect();
        Self { way_back, found: found.map(|(steps, cost)| (steps, cost.to_f64())), path, ..self }
    }

    /// The algorithm that ran, which is never [`Algorithm::Auto`].
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The number of cells that the search took or, in backtracking, of advances and retreats.
    pub fn steps(&self) -> usize {
        self.takes.len()
    }

    /// Whether it reached a goal.
    pub fn is_found(&self) -> bool {
        self.found.is_some()
    }

    /// The path that it found. A maze with mechanics has only [`walked`](super::Moment::walked).
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The cost of the dearest way that it tried, to scale a viewer's colours by.
    pub fn highest_cost(&self) -> f64 {
        self.highest_cost
    }

    /// How darkly to shade a cell that costs this much to enter: from 0 for the maze's cheapest
    /// cells to 1 for its dearest.
    pub fn roughness(&self, cell_cost: u32) -> f64 {
        self.real_roughness(cell_cost.into())
    }

    /// The [roughness](Self::roughness) of a [real cost](migong::Grid::real_cost).
    pub fn real_roughness(&self, cell_cost: f64) -> f64 {
        self.terrain.roughness(cell_cost)
    }

    /// The time of the last moment.
    pub fn end(&self) -> usize {
        self.steps() + self.way_back.len().max(1)
    }

    /// Whether cells wait in order of priority, and not of arrival.
    pub fn is_ranked(&self) -> bool {
        matches!(self.algorithm, Algorithm::AStar | Algorithm::Dijkstra)
    }

    /// Whether a cell stays on the stack until the search retreats from it. The frontier is then
    /// the way from the start, and a cell that has been taken is a dead end.
    pub fn retreats(&self) -> bool {
        self.algorithm == Algorithm::Backtrack
    }

    pub(super) fn is_optimal(&self) -> bool {
        !matches!(self.algorithm, Algorithm::Dfs | Algorithm::Backtrack)
    }

    /// Whether the later of two cells that otherwise tie is taken first.
    pub(super) fn takes_newest_first(&self) -> bool {
        matches!(self.algorithm, Algorithm::AStar | Algorithm::Dfs | Algorithm::Backtrack)
    }

    /// The numbers of the entries that `step` added.
    pub(super) fn added_at(&self, step: u32) -> Range<usize> {
        let first = self.entries.partition_point(|entry| entry.added_at < step);
        let count = self.entries[first..].iter().take_while(|entry| entry.added_at == step).count();
        first..first + count
    }

    /// The entry that `step` took. Step 0 takes none.
    pub(super) fn taken_at(&self, step: u32) -> Option<&Entry> {
        Some(&self.entries[*self.takes.get(step.checked_sub(1)? as usize)? as usize])
    }

    /// The entry that stood for `cell` after `step`. Of several states, a waiting one is chosen.
    pub(super) fn entry_of(&self, cell: Pos, step: u32) -> Option<&Entry> {
        let newest = *self.newest.get(self.place(cell)).filter(|_| cell.col < self.cols)?;
        let entry = |number: u32| self.entries.get(number as usize);
        let all = std::iter::successors(entry(newest), |later| entry(later.earlier));
        let mut added = all.skip_while(|entry| entry.added_at > step);
        added.clone().find(|entry| entry.left_at > step).or_else(|| added.next())
    }

    pub(super) fn newest_at(&self, cell: Pos) -> u32 {
        self.newest[self.place(cell)]
    }

    pub(super) fn cell_of(&self, entry: &Entry) -> Pos {
        Pos::new(entry.cell as usize / self.cols, entry.cell as usize % self.cols)
    }

    fn place(&self, cell: Pos) -> usize {
        cell.row.saturating_mul(self.cols).saturating_add(cell.col)
    }
}

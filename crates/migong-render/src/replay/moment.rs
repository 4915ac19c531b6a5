//! What a recorded search looks like at one time.

use migong::Pos;

use super::recording::{Entry, Recording};

/// How far the search has got with a cell that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellState {
    /// It is in the frontier.
    Waiting,
    /// It has been taken from the frontier.
    Taken,
}

/// What the search knows about a cell that it has reached.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit {
    /// The cell.
    pub cell: Pos,
    /// Whether it still waits.
    pub state: CellState,
    /// The cost of the best way to it so far.
    pub cost: f64,
    /// `cost`, plus for A* the estimate of the rest.
    pub priority: f64,
    /// The cell from which it was reached. A start has none.
    pub predecessor: Option<Pos>,
    /// Whether the step just made added it to the frontier.
    pub is_new: bool,
    tag: u32,
}

/// A [`Recording`] at one time.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub(super) recording: &'a Recording,
    time: usize,
    pub(super) step: u32,
}

impl Recording {
    /// The search at this time, or at its end if that comes first.
    pub fn at(&self, time: usize) -> Moment<'_> {
        Moment { recording: self, time: time.min(self.end()), step: time.min(self.steps()) as u32 }
    }
}

impl<'a> Moment<'a> {
    /// The number of steps so far. But for backtracking, each takes one cell.
    pub fn taken(&self) -> usize {
        self.step as usize
    }

    /// The number of cells reached so far, whether they wait or have been taken.
    pub fn reached(&self) -> usize {
        let entries = self.recording.added_at(self.step).end;
        entries - self.recording.replacements.partition_point(|&entry| (entry as usize) < entries)
    }

    /// Whether this is the last moment, which shows the result.
    pub fn is_end(&self) -> bool {
        self.time == self.recording.end()
    }

    /// The cell just taken or, in backtracking and on the walk back, just stepped to.
    pub fn current(&self) -> Option<Pos> {
        let recording = self.recording;
        let mut entry = recording.taken_at(self.step).filter(|_| !self.is_end())?;
        if recording.retreats() {
            let advanced = recording.entries[recording.added_at(self.step)].first();
            entry = advanced.or(recording.taken_at(entry.added_at)).unwrap_or(entry);
        }
        Some(self.walked().last().copied().unwrap_or(recording.cell_of(entry)))
    }

    /// The part of the path that has been walked back, starting with the goal.
    pub fn walked(&self) -> &'a [Pos] {
        let way_back = &self.recording.way_back;
        let cells = (self.time + 1).saturating_sub(self.recording.steps());
        &way_back[..cells.min(way_back.len())]
    }

    /// What is known about `cell`, if it has been reached.
    pub fn visit(&self, cell: Pos) -> Option<Visit> {
        self.recording.entry_of(cell, self.step).map(|entry| self.describe(entry))
    }

    /// The waiting cells, with the next one to be taken first.
    pub fn frontier(&self) -> Vec<Visit> {
        let added = &self.recording.entries[..self.recording.added_at(self.step).end];
        let waiting = added.iter().filter(|entry| entry.left_at > self.step);
        let mut frontier: Vec<Visit> = waiting.map(|entry| self.describe(entry)).collect();
        if self.recording.takes_newest_first() {
            frontier.reverse();
        }
        if self.recording.is_ranked() {
            frontier.sort_by(|a, b| a.priority.total_cmp(&b.priority));
        }
        frontier
    }

    /// A few symbols for what the walker of `visit` carries, such as its keys. Without rules that
    /// give it a state, there are none.
    pub fn badge(&self, visit: &Visit) -> &'a str {
        self.recording.tags.get(visit.tag as usize).map_or("", |tag| &tag.brief)
    }

    fn describe(&self, entry: &Entry) -> Visit {
        let recording = self.recording;
        Visit {
            cell: recording.cell_of(entry),
            state: if entry.left_at > self.step { CellState::Waiting } else { CellState::Taken },
            cost: entry.cost,
            priority: entry.priority,
            predecessor: recording.taken_at(entry.added_at).map(|taken| recording.cell_of(taken)),
            is_new: entry.added_at as usize == self.time,
            tag: entry.tag,
        }
    }
}

//! Runs a search, and writes down its steps.

use std::collections::HashMap;

use migong::{Algorithm, Cost, Pos, Puzzle, Query, Reached, Search, State, StepKind, Waiting};
use migong_words::catalogue::puzzles;

use super::builder::Replay;
use super::error::ReplayError;
use super::recording::{NONE, Recording, StateTag};

/// A cell, and its state if the maze has mechanics.
type Walker = (Pos, Option<State>);

/// A walker as it joins the frontier, with its cost and its priority.
type Arrival = (Walker, [Cost; 2]);

impl Replay<'_> {
    /// Runs the search to its end, and keeps every step.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLarge`] over [`Replay::MAX_CELLS`], [`ReplayError::TooLong`], or as
    /// [`Search::new`].
    pub fn record(&self) -> Result<Recording, ReplayError> {
        self.check_size(Self::MAX_CELLS)?;
        let puzzle = self.puzzle()?;
        if self.mechanics.is_plain() {
            // The puzzle's own search would do, but takes about twice as long.
            let query = Query::between(self.starts, self.goals).rules(self.rules);
            let mut search = Search::new(self.grid, &query.algorithm(self.algorithm))?;
            let arrival = |it: Reached| ((it.cell, None), [it.cost, it.priority]);
            let recorder = Recorder::new(&puzzle, search.algorithm(), search.frontier(), arrival);
            let steps = search.by_ref().map(|it| (it.kind, (it.cell, None), it.added));
            let (recording, path) = (recorder.follow(steps, arrival)?, search.path());
            return Ok(recording.finish(path.as_ref().map(|it| (it.steps(), it.cost())), path));
        }
        let mut search = puzzle.search(self.algorithm)?;
        let walker = |state: State| (state.cell(), Some(state));
        let arrival = |it: Waiting<State>| (walker(it.state), [it.cost, it.priority]);
        let recorder = Recorder::new(&puzzle, search.algorithm(), search.frontier(), arrival);
        let steps = search.by_ref().map(|it| (it.kind, walker(it.state), it.added));
        let recording = recorder.follow(steps, arrival)?;
        let route = search.path().and_then(|(states, _)| puzzle.route(&states));
        Ok(recording.finish(route.map(|it| (it.steps(), it.cost())), None))
    }

    pub(super) fn check_size(&self, limit: usize) -> Result<(), ReplayError> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        if rows * cols > limit { Err(ReplayError::TooLarge { rows, cols, limit }) } else { Ok(()) }
    }
}

struct Recorder<'a> {
    puzzle: &'a Puzzle<'a>,
    recording: Recording,
    /// Each state's last entry.
    newest: HashMap<State, u32>,
    /// The place of each tag in the recording, by its brief form.
    tags: HashMap<String, u32>,
}

impl<'a> Recorder<'a> {
    /// `frontier` holds the starts, with the first to be taken first.
    fn new<T>(
        puzzle: &'a Puzzle<'a>,
        algorithm: Algorithm,
        mut frontier: Vec<T>,
        arrival: impl Fn(T) -> Arrival,
    ) -> Self {
        let recording = Recording::new(puzzle, algorithm);
        if recording.takes_newest_first() {
            frontier.reverse();
        }
        let mut recorder = Self { puzzle, recording, newest: HashMap::new(), tags: HashMap::new() };
        frontier.into_iter().for_each(|start| recorder.add(arrival(start)));
        recorder
    }

    fn follow<T>(
        mut self,
        steps: impl Iterator<Item = (StepKind, Walker, Vec<T>)>,
        arrival: impl Fn(T) -> Arrival,
    ) -> Result<Recording, ReplayError> {
        for (kind, taken, added) in steps {
            self.recording.take(self.entry_of(taken), kind);
            added.into_iter().for_each(|it| self.add(arrival(it)));
            if self.newest.len() > Replay::MAX_STATES {
                return Err(ReplayError::TooLong);
            }
        }
        Ok(self.recording)
    }

    #[inline]
    fn entry_of(&self, (cell, state): Walker) -> u32 {
        match state {
            Some(state) => self.newest.get(&state).copied().unwrap_or(NONE),
            None => self.recording.newest_at(cell),
        }
    }

    #[inline]
    fn add(&mut self, ((cell, state), worth): Arrival) {
        let tag = state.and_then(|state| self.tag_of(&state)).unwrap_or(NONE);
        let entry = self.recording.add(cell, worth, self.entry_of((cell, state)), tag);
        if let Some(state) = state {
            self.newest.insert(state, entry);
        }
    }

    fn tag_of(&mut self, state: &State) -> Option<u32> {
        let (brief, tags) = (self.puzzle.badge(state), &mut self.recording.tags);
        self.tags.get(&brief).copied().or_else(|| {
            let (words, place) = (puzzles::state(self.puzzle, state)?, tags.len() as u32);
            self.tags.insert(brief.clone(), place);
            tags.push(StateTag { brief, words });
            Some(place)
        })
    }
}

//! Records the search of a maze with rules, in which one cell can wait in several states.

use std::collections::HashMap;

use migong::{Algorithm, Puzzle, State, Waiting};
use migong_words::catalogue::puzzles;

use super::recording::{Load, NONE};
use super::{Recording, Replay, ReplayError};

struct Recorder<'a> {
    puzzle: &'a Puzzle<'a>,
    recording: Recording,
    /// Each state's last entry.
    newest: HashMap<State, u32>,
    /// The place of each badge among the recording's loads.
    loads: HashMap<String, u32>,
}

pub(super) fn record(puzzle: &Puzzle, algorithm: Algorithm) -> Result<Recording, ReplayError> {
    let mut search = puzzle.search(algorithm)?;
    let mut recording = Recording::empty(puzzle.grid(), search.algorithm());
    recording.has_dearer_moves |= puzzle.mechanics().turn_cost() > 0.0;
    let mut starts = search.frontier();
    if recording.takes_newest_first() {
        starts.reverse();
    }
    let mut recorder =
        Recorder { puzzle, recording, newest: HashMap::new(), loads: HashMap::new() };
    starts.into_iter().for_each(|start| recorder.add(start));
    for event in search.by_ref() {
        recorder.recording.take(recorder.newest[&event.state], event.kind);
        event.added.into_iter().for_each(|waiting| recorder.add(waiting));
        if recorder.newest.len() > Replay::MAX_STATES {
            return Err(ReplayError::TooLong);
        }
    }
    let route = search.path().and_then(|(states, _)| puzzle.route(&states));
    recorder.recording.finish(route.map(|route| (route.steps(), route.cost())));
    Ok(recorder.recording)
}

impl Recorder<'_> {
    fn add(&mut self, Waiting { state, cost, priority, .. }: Waiting<State>) {
        let Self { puzzle, recording, newest, loads } = self;
        let load = *loads.entry(puzzle.badge(&state)).or_insert_with_key(|brief| {
            recording
                .loads
                .push(Load { brief: brief.clone(), words: puzzles::state(puzzle, &state) });
            recording.loads.len() as u32 - 1
        });
        let entry = newest.entry(state).or_insert(NONE);
        *entry = recording.add(state.cell(), [cost, priority], *entry, load);
    }
}

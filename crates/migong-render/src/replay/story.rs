//! A recorded search in words. This is the one place that chooses what is said of a step.
//!
//! A step has two beats: it takes a cell, and then something comes of that. The page shows them one
//! at a time, and [`Moment::sentence`] says both.

use std::iter;

use migong::Algorithm;
use migong_words::catalogue::{common, viewers as words};
use migong_words::{Argument, Message};

use super::labels::Labels;
use super::moment::Moment;
use super::recording::{Entry, Recording};

/// The most cells that a sentence names in one list.
pub(super) const MOST_NAMED: usize = 4;

/// What a sentence tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    Start,
    Take,
    Add,
    FindCheaper,
    AddAndFindCheaper,
    NothingNew,
    Retreat,
    /// A retreat from a start.
    GiveUp,
    Goal,
    WalkBack,
}

/// What fills in the sentence of a beat.
pub(super) struct Blanks {
    /// The cell that the step took or, on the walk back, left.
    pub(super) cell: Argument,
    pub(super) cell_in_state: Argument,
    pub(super) predecessor: Argument,
    pub(super) cost: Argument,
    pub(super) estimate: Argument,
    /// The cells that were added for the first time.
    pub(super) added: Argument,
    /// The cells that were added again.
    pub(super) cheaper: Argument,
}

pub(super) fn name_of(algorithm: Algorithm) -> Message {
    match algorithm {
        Algorithm::Dfs => words::title_dfs(),
        Algorithm::Backtrack => words::title_backtrack(),
        Algorithm::AStar => words::title_astar(),
        Algorithm::Dijkstra => words::title_dijkstra(),
        _ => words::title_bfs(),
    }
}

impl Recording {
    /// The algorithm's name, for a heading.
    pub fn name(&self) -> Message {
        name_of(self.algorithm())
    }

    /// What the cells wait in, then the end from which they are taken, then its other end.
    pub fn frontier_names(&self) -> [Message; 3] {
        match self.algorithm() {
            Algorithm::Dfs | Algorithm::Backtrack => {
                [words::frontier_stack(), words::frontier_top(), words::frontier_bottom()]
            }
            _ if self.is_ranked() => {
                [words::frontier_heap(), words::frontier_lowest(), words::frontier_highest()]
            }
            _ => [words::frontier_queue(), words::frontier_head(), words::frontier_tail()],
        }
    }

    /// The last beat of `step`, which `added` these entries.
    pub(super) fn outcome(&self, step: u32, added: &[Entry]) -> Beat {
        let Some(taken) = self.taken_at(step) else { return Beat::Start };
        let cheaper = added.iter().filter(|entry| entry.replaced().is_some()).count();
        match (added.len() - cheaper, cheaper) {
            _ if self.is_found() && step as usize == self.steps() => Beat::Goal,
            (0, 0) if !self.retreats() => Beat::NothingNew,
            (0, 0) if taken.added_at == 0 => Beat::GiveUp,
            (0, 0) => Beat::Retreat,
            (_, 0) => Beat::Add,
            (0, _) => Beat::FindCheaper,
            _ => Beat::AddAndFindCheaper,
        }
    }

    pub(super) fn tell(&self, beat: Beat, blanks: Blanks) -> Message {
        use Algorithm::{AStar, Backtrack, Bfs, Dfs, Dijkstra};
        let Blanks { cell, cell_in_state, predecessor, cost, estimate, added, cheaper } = blanks;
        let [frontier, ..] = self.frontier_names();
        match (beat, self.algorithm()) {
            (Beat::Start, _) => words::story_start(added, frontier),
            (Beat::Take, Dfs) => words::story_take_top(cell_in_state),
            (Beat::Take, Backtrack) => words::story_look(cell_in_state),
            (Beat::Take, Dijkstra) => words::story_take_cheapest(cell_in_state, cost),
            (Beat::Take, AStar) => words::story_take_best(cell_in_state, cost, estimate),
            (Beat::Take, _) => words::story_take_head(cell_in_state),
            (Beat::Add, Bfs) => words::story_enqueue(added, cell),
            (Beat::Add, Dfs) => words::story_push(added, cell),
            (Beat::Add, Backtrack) => words::story_advance(added),
            (Beat::Add, _) => words::story_add(added, cell),
            (Beat::FindCheaper, _) => words::story_cheaper(cheaper, cell),
            (Beat::AddAndFindCheaper, _) => words::story_add_and_cheaper(added, cheaper),
            (Beat::NothingNew, _) => words::story_nothing_new(cell),
            (Beat::Retreat, _) => words::story_retreat(cell, predecessor),
            (Beat::GiveUp, _) => words::story_give_up(cell),
            (Beat::Goal, _) => words::story_goal(cell),
            (Beat::WalkBack, _) => words::story_walk_back(cell, predecessor),
        }
    }

    /// What was found. A path is the shortest only where no move is dearer than its length.
    pub(super) fn result(&self, labels: &Labels) -> Message {
        let Some((steps, cost)) = self.found else {
            let [frontier, ..] = self.frontier_names();
            return words::story_no_path(frontier);
        };
        let (count, cost) = (words::story_steps(steps), labels.cost(cost));
        let (size, is_length) = match (labels.is_in_metres, self.has_dearer_moves) {
            (true, false) => {
                (words::story_steps_and_length(count, words::story_metres(cost)), true)
            }
            (true, true) => (words::story_steps_and_cost(count, words::story_metres(cost)), false),
            (false, false) if cost == steps.to_string() => (count, true),
            (false, _) => (words::story_steps_and_cost(count, cost), false),
        };
        match (self.is_optimal(), is_length) {
            (true, true) => words::story_shortest(size),
            (true, false) => words::story_cheapest(size),
            (false, true) => words::story_maybe_long(size),
            (false, false) => words::story_maybe_dear(size),
        }
    }
}

impl Moment<'_> {
    /// What has just happened, in a sentence or two.
    pub fn sentence(&self, labels: &Labels) -> Message {
        let recording = self.recording;
        let added = &recording.entries[recording.added_at(self.step)];
        let tell = |beat| recording.tell(beat, self.blanks(added, labels));
        match recording.outcome(self.step, added) {
            _ if self.is_end() => recording.result(labels),
            _ if self.walked().len() > 1 => tell(Beat::WalkBack),
            Beat::Start => tell(Beat::Start),
            outcome => common::sentences(tell(Beat::Take), tell(outcome)),
        }
    }

    fn blanks(&self, added: &[Entry], labels: &Labels) -> Blanks {
        let recording = self.recording;
        let tag = |entry: &Entry| recording.tags.get(entry.tag as usize);
        let place = |entry: &Entry| labels.cell(recording.cell_of(entry));
        let name = |entry: &Entry| match tag(entry).filter(|tag| !tag.brief.is_empty()) {
            Some(tag) => format!("{}[{}]", place(entry), tag.brief),
            None => place(entry),
        };
        let before = |entry: &&Entry| recording.taken_at(entry.added_at);
        // At the start nothing has been taken, and the sentence names only what is added.
        let taken = recording.taken_at(self.step).unwrap_or(&recording.entries[0]);
        let steps_back = self.walked().len().saturating_sub(2);
        let left = iter::successors(Some(taken), before).nth(steps_back).unwrap_or(taken);
        let cell_in_state = match tag(taken) {
            Some(tag) => words::story_in_state(place(taken), tag.words.clone()),
            None => common::verbatim(place(taken)),
        };
        let [added, cheaper] = [false, true].map(|again| {
            list(added.iter().filter(|it| it.replaced().is_some() == again).map(name))
        });
        Blanks {
            cell: name(left).into(),
            cell_in_state: cell_in_state.into(),
            predecessor: before(&left).map(name).unwrap_or_default().into(),
            cost: labels.cost(taken.cost).into(),
            estimate: labels.cost(taken.priority - taken.cost).into(),
            added,
            cheaper,
        }
    }
}

/// As in "a, b and c", or "a, b, c and 5 more".
fn list(names: impl Iterator<Item = String>) -> Argument {
    let mut names = Vec::from_iter(names.map(Argument::from));
    if names.len() > MOST_NAMED {
        let more = names.drain(MOST_NAMED - 1..).count();
        names.push(words::story_more(more).into());
    }
    let last = names.pop().unwrap_or("".into());
    if names.is_empty() {
        last
    } else {
        common::and(Message::joined(names, common::comma), last).into()
    }
}

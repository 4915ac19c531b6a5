//! A recorded search in words.

use migong::Algorithm;
use migong_words::Message;
use migong_words::catalogue::{common, viewers as words};

use super::recording::Entry;
use super::{Labels, Moment, Recording};

/// The most cells that a sentence names in one list.
const MOST_NAMED: usize = 4;

impl Recording {
    /// The algorithm's English name, for a heading.
    pub fn name(&self) -> &'static str {
        match self.algorithm() {
            Algorithm::Dfs => "Depth-first search",
            Algorithm::Backtrack => "Backtracking",
            Algorithm::AStar => "A* search",
            Algorithm::Dijkstra => "Dijkstra's search",
            _ => "Breadth-first search",
        }
    }

    /// The [name](Self::name), for any language.
    pub fn title(&self) -> Message {
        match self.algorithm() {
            Algorithm::Dfs => words::title_dfs(),
            Algorithm::Backtrack => words::title_backtrack(),
            Algorithm::AStar => words::title_astar(),
            Algorithm::Dijkstra => words::title_dijkstra(),
            _ => words::title_bfs(),
        }
    }

    /// What the cells wait in, then the end from which they are taken, then its other end.
    pub fn frontier_names(&self) -> [&'static str; 3] {
        match self.algorithm() {
            Algorithm::Dfs | Algorithm::Backtrack => ["stack", "top", "bottom"],
            _ if self.is_ranked() => ["priority queue", "lowest", "highest"],
            _ => ["queue", "head", "tail"],
        }
    }

    /// The [frontier's names](Self::frontier_names), for any language.
    pub fn frontier_words(&self) -> [Message; 3] {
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

    /// What was found. A path is the shortest only where no move is dearer than its length.
    pub(super) fn result(&self, labels: &Labels) -> Message {
        let Some((steps, cost)) = self.found else {
            let [frontier, ..] = self.frontier_words();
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
    /// One English sentence on what has just happened.
    pub fn sentence(&self, labels: &Labels) -> String {
        self.message(labels).to_string()
    }

    /// The [sentence](Self::sentence), for any language.
    pub fn message(&self, labels: &Labels) -> Message {
        let recording = self.recording;
        let Some(taken) = recording.taken_at(self.step).filter(|_| !self.is_end()) else {
            let [frontier, ..] = recording.frontier_words();
            return match self.added(labels, false).filter(|_| self.time == 0) {
                Some(starts) => words::story_start(starts, frontier),
                None => recording.result(labels),
            };
        };
        match self.walked() {
            [] if recording.retreats() => self.backtracking(taken, labels),
            [] => self.adding(self.taking(taken, labels), labels),
            [_] => words::story_goal(self.taking(taken, labels)),
            [.., from, to] => words::story_walk_back(labels.cell(*from), labels.cell(*to)),
        }
    }

    fn backtracking(&self, top: &Entry, labels: &Labels) -> Message {
        let name = |entry| labels.cell(self.recording.cell_of(entry));
        match (self.added(labels, false), self.recording.taken_at(top.added_at)) {
            (Some(next), _) => words::story_advance(name(top), next),
            (None, Some(before)) => words::story_retreat(name(top), name(before)),
            (None, None) => words::story_give_up(name(top)),
        }
    }

    fn taking(&self, taken: &Entry, labels: &Labels) -> Message {
        let cell = labels.cell(self.recording.cell_of(taken));
        let load = self.recording.loads.get(taken.load as usize);
        let name = match load.and_then(|load| load.words.clone()) {
            Some(state) => words::story_in_state(cell, state),
            None => common::verbatim(cell),
        };
        let (cost, estimate) = (labels.cost(taken.cost), labels.cost(taken.priority - taken.cost));
        match self.recording.algorithm() {
            Algorithm::Dijkstra => words::story_take_cheapest(name, cost),
            Algorithm::AStar => words::story_take_best(name, cost, estimate),
            Algorithm::Dfs | Algorithm::Backtrack => words::story_take_top(name),
            _ => words::story_take_head(name),
        }
    }

    fn adding(&self, taking: Message, labels: &Labels) -> Message {
        match (self.added(labels, false), self.added(labels, true), self.recording.algorithm()) {
            (None, None, _) => words::story_nothing_new(taking),
            (None, Some(cheaper), _) => words::story_cheaper(taking, cheaper),
            (Some(new), Some(cheaper), _) => words::story_add_and_cheaper(taking, new, cheaper),
            (Some(new), None, Algorithm::Bfs) => words::story_enqueue(taking, new),
            (Some(new), None, Algorithm::Dfs) => words::story_push(taking, new),
            (Some(new), None, _) => words::story_add(taking, new),
        }
    }

    /// The list of the cells that this step added for the first time, or added `again`.
    fn added(&self, labels: &Labels, again: bool) -> Option<Message> {
        let added = &self.recording.entries[self.recording.added_at(self.step)];
        let chosen = added.iter().filter(|entry| entry.replaced().is_some() == again);
        let count = chosen.clone().count();
        let shown = if count > MOST_NAMED { MOST_NAMED - 1 } else { count };
        let name = |entry| common::verbatim(labels.cell(self.recording.cell_of(entry)));
        let mut names = Vec::from_iter(chosen.take(shown).map(name));
        names.extend((shown < count).then(|| words::story_more(count - shown)));
        let last = names.pop()?;
        Some(match names.is_empty() {
            true => last,
            false => common::and(Message::joined(names, common::comma), last),
        })
    }
}

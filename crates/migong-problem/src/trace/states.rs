//! The states of a maze with rules, in a trace's JSON.

use std::io;

use migong::{Direction, State};
use serde_json::{Map, Value};

use super::Trace;
use super::rounds::{Round, Stride};
use crate::JsonLine;

impl Trace<'_> {
    /// Adds the state of each cell taken and added, where a state is more than a cell.
    pub(super) fn write_states(&self, round: &Round, line: &mut JsonLine) -> io::Result<()> {
        let taken = Vec::from_iter(round.taken.iter().map(|it| self.state_in_json(it)));
        if self.problem.mechanics().is_plain() || taken[0].as_object().is_some_and(Map::is_empty) {
            return Ok(());
        }
        match self.stride() {
            Stride::Cell => line.value("take_state", &taken[0])?,
            Stride::Layer => line.value("take_states", Value::from(taken))?,
        }
        line.value(
            "add_states",
            Value::from_iter(round.added.iter().map(|it| self.state_in_json(it))),
        )
    }

    /// It has a field for each rule that is set.
    fn state_in_json(&self, state: &State) -> Value {
        let (puzzle, has) = (self.search.space(), |name| self.problem.settings.has(name));
        let visited = || {
            let left = Vec::from_iter(puzzle.goals_left(state));
            let visited = puzzle.goals().iter().filter(|goal| !left.contains(goal));
            Value::from_iter(visited.map(|&goal| self.problem.notation().coordinates(goal)))
        };
        let fields = [
            has("keys").then(|| ("keys", String::from_iter(state.keys()).into())),
            has("turn-cost").then(|| {
                ("heading", state.heading().and_then(Direction::letter).map(String::from).into())
            }),
            has("break").then(|| ("broken", state.broken().into())),
            has("visit-all").then(|| ("visited", visited())),
        ];
        Value::from_iter::<_>(fields.into_iter().flatten().collect::<Vec<(&str, Value)>>())
    }
}

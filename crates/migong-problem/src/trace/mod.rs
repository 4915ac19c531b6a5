//! A search written out as frames of digits, or as JSON lines.

mod rounds;
mod states;

use std::io::{self, Write};

use migong::{Algorithm, Puzzle, Solver, SpaceSearch, State, StepKind, Waiting};
use migong_formats::ErrorKind;
use migong_render::DigitFrame;
use migong_words::Message;
use migong_words::catalogue::{common, problem as words, puzzles};

pub(crate) use rounds::Stride;
use rounds::{Round, next_round};

use crate::{ChosenEnds, Error, Findings, JsonLine, Problem, Result, ShouldStop, Wording};

const MOST_BYTES: u64 = 100_000_000;

/// Rough sizes, for the estimate of a trace's length.
const BYTES_A_CELL: usize = 10;
const BYTES_A_ROUND: usize = 45;

/// A search that is written out a round at a time. The setting `by` says what a round covers.
#[derive(Debug)]
pub struct Trace<'a> {
    problem: &'a Problem,
    ends: &'a ChosenEnds,
    search: SpaceSearch<Puzzle<'a>>,
}

impl<'a> Trace<'a> {
    /// The search between `ends`, before its first step.
    ///
    /// # Errors
    ///
    /// As [`Problem::algorithm_to_watch`], or if an end is not open.
    pub fn new(problem: &'a Problem, ends: &'a ChosenEnds) -> Result<Self> {
        let algorithm = problem.algorithm_to_watch()?;
        Ok(Self {
            problem,
            ends,
            search: problem.puzzle(ends, &problem.reaching(ends))?.search(algorithm)?,
        })
    }

    /// Counts the rounds that are left, without taking them.
    ///
    /// # Errors
    ///
    /// If they would take over 100 MB, as `json` or as frames, and the trace `is_limited`.
    pub fn rehearse(&self, json: bool, is_limited: bool) -> Result<u64> {
        let (mut search, grid) = (self.search.clone(), self.problem.grid());
        let frame_bytes = DigitFrame::bytes_for(grid);
        let most_states = Puzzle::MAX_STATES.max(grid.rows() * grid.cols());
        let (mut rounds, mut bytes, mut waiting) = (0, 0, search.frontier().len());
        while let Some(Round { kind, taken, added, .. }) = next_round(&mut search, self.stride()) {
            let shown = if json { 0 } else { frame_bytes + BYTES_A_CELL * waiting };
            bytes += (shown + BYTES_A_ROUND + BYTES_A_CELL * (taken.len() + added.len())) as u64;
            let left = if kind == StepKind::Advance { 0 } else { taken.len() };
            (rounds, waiting) = (rounds + 1, waiting + added.len() - left);
            if search.reached() > most_states {
                return Err(migong::Error::TooManyStates(most_states).into());
            } else if bytes > MOST_BYTES && is_limited {
                let refusal = match self.stride() {
                    _ if json => words::trace_too_long_as_json(),
                    Stride::Cell => words::trace_too_long_by_cell(),
                    Stride::Layer => words::trace_too_long_by_layer(),
                };
                return Err(Error::new(ErrorKind::TooLarge, refusal));
            }
        }
        Ok(rounds)
    }

    /// Writes the next round as a JSON line, and says whether there was one.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json_round(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        let stride = self.stride();
        let Some(round) = next_round(&mut self.search, stride) else { return Ok(false) };
        let kind = if stride == Stride::Cell { "step" } else { "layer" };
        let mut line = JsonLine::open(self.problem, kind, out)?;
        match stride {
            Stride::Cell => line.cell("take", round.taken[0].cell())?,
            Stride::Layer => line.cells("take", round.taken.iter().map(State::cell))?,
        }
        line.value("cost", self.problem.amount(round.cost))?;
        line.cells("add", round.added.iter().map(State::cell))?;
        match round.kind {
            _ if self.search.algorithm() != Algorithm::Backtrack => {}
            StepKind::Advance => line.text("action", "advance")?,
            StepKind::Retreat => line.text("action", "retreat")?,
            _ => line.text("action", "goal")?,
        }
        self.write_states(&round, &mut line)?;
        line.close().map(|()| true)
    }

    /// Writes the maze and the frontier before each round, and calls `on_round` after it.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_frames(
        &mut self,
        Wording { voice, colour, .. }: Wording,
        mut on_round: impl FnMut(),
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (problem, stride) = (self.problem, self.stride());
        let mut frame = DigitFrame::new(problem.grid()).colour(colour);
        self.search.frontier().iter().for_each(|start| frame.reach(start.state.cell()));
        for number in 1_u64.. {
            let frontier = self.search.frontier();
            let Some(round) = next_round(&mut self.search, stride) else { break };
            let heading = match stride {
                Stride::Cell => words::step_heading(number),
                Stride::Layer => words::layer_heading(number, problem.amount(round.cost)),
            };
            writeln!(out, "{}", heading.say(voice))?;
            problem.write_by_levels(out, |out| frame.write(out))?;
            writeln!(out, "{}", self.frontier_in_words(&frontier).say(voice))?;
            let (taken, added) = (self.list(&round.taken), self.list(&round.added));
            let done = match round.kind {
                StepKind::Advance => puzzles::advance_to(taken, added),
                StepKind::Retreat => puzzles::retreat_from(taken),
                _ => words::take_and_add(taken, added),
            };
            writeln!(out, "{}", done.say(voice))?;
            if let Some(goal) = self.search.path().and_then(|(mut states, _)| states.pop()) {
                writeln!(out, "{}", words::goal_reached(problem.cell(goal.cell())).say(voice))?;
            }
            writeln!(out)?;
            round.added.iter().for_each(|state| frame.reach(state.cell()));
            on_round();
        }
        Ok(())
    }

    /// What the whole search finds, however far it has been written out.
    ///
    /// # Errors
    ///
    /// If a further question in the settings has no meaning on this maze, or it was stopped.
    pub fn findings(&self, should_stop: ShouldStop) -> Result<Findings> {
        // To search again unwatched is faster than to take the steps that are left.
        let (ends, algorithm) = (self.ends.clone(), self.search.algorithm());
        let mut findings =
            self.problem.answer(ends, algorithm, &mut Solver::new(), None, should_stop)?;
        findings.taken = None;
        Ok(findings)
    }

    fn stride(&self) -> Stride {
        self.problem.settings.search.stride
    }

    /// The cell, and after it in brackets whatever else its state holds.
    fn named(&self, state: &State) -> String {
        let (cell, badge) = (self.problem.cell(state.cell()), self.search.space().badge(state));
        if badge.is_empty() { cell } else { format!("{cell}[{badge}]") }
    }

    fn list<'s>(&self, states: impl IntoIterator<Item = &'s State>) -> Message {
        let names = Vec::from_iter(states.into_iter().map(|state| self.named(state)));
        if names.is_empty() { words::no_cells() } else { common::verbatim(names.join(" ")) }
    }

    fn frontier_in_words(&self, frontier: &[Waiting<State>]) -> Message {
        let cells = || self.list(frontier.iter().map(|waiting| &waiting.state));
        let with_priority = |waiting: &Waiting<State>| {
            format!("{}={}", self.named(&waiting.state), self.problem.amount(waiting.priority))
        };
        let ranked = || Vec::from_iter(frontier.iter().map(with_priority)).join(" ");
        match self.search.algorithm() {
            Algorithm::Bfs => words::queue_holds(cells()),
            Algorithm::Dfs | Algorithm::Backtrack => words::stack_holds(cells()),
            Algorithm::AStar => words::queue_by_estimate_holds(ranked()),
            _ => words::queue_by_cost_holds(ranked()),
        }
    }
}

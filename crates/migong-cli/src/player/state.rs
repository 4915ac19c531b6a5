//! All that the player knows: the maze, its recorded search, the time and the cursor.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use migong::{Algorithm, Pos};
use migong_problem::{Draft, Editor, End, Message, Problem, Voice, Wording};
use migong_render::{Labels, Moment, Recording, Replay};
use migong_words::catalogue::command::searching;
use ratatui::layout::Rect;

use super::theme::Theme;
use super::viewport::Viewport;
use crate::load::noted;
use crate::progress;

/// Steps a second.
const SPEEDS: [u32; 18] = [
    1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000,
    200_000, 500_000,
];

/// The seconds that a search should last, at most, at the opening speed.
const PLEASANT_LENGTH: usize = 30;

/// A question or a page that stands over the maze until it is answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Quit,
    Name { typed: String, then_quit: bool },
    Replace { name: String, then_quit: bool },
}

/// What the held mouse button is doing.
#[derive(Clone, Copy, Debug)]
pub enum Drag {
    Paint { wall: bool, last: Pos },
    Move(End),
    Seek,
}

pub struct Player {
    /// The maze as it was before any edit, with its rules.
    pub problem: Problem,
    pub editor: Editor,
    pub recording: Recording,
    pub labels: Labels,
    pub title: Message,
    pub voice: Voice,
    /// The maze's file, if it has one.
    pub file: Option<PathBuf>,
    pub saved_to: Option<PathBuf>,
    /// What was said of the last save, to be said again on the way out.
    pub last_save: Option<Message>,
    pub theme: Theme,
    pub viewport: Viewport,
    pub timeline: Rect,
    /// The longest line that the sidebar has had to show.
    pub widest_sidebar: usize,
    /// The block that is being edited, unless the search is being watched.
    pub cursor: Option<Pos>,
    pub dialog: Option<Dialog>,
    pub drag: Option<Drag>,
    /// Shown until the next key or click.
    pub message: Option<Message>,
    pub is_playing: bool,
    /// Whether the view scrolls to the current cell.
    pub is_following: bool,
    pub has_quit: bool,
    /// The algorithm to record before the next drawing, after any change.
    to_record: Option<Algorithm>,
    /// With a fraction, so that slow play adds up.
    time: f64,
    speed: usize,
}

impl Player {
    pub fn new(
        problem: Problem,
        title: Message,
        file: Option<PathBuf>,
        wording: Wording,
    ) -> Result<Self> {
        let draft = Draft::new(&problem, noted(problem.ends()?));
        let search = replay(&problem, &draft).algorithm(problem.algorithm_to_watch()?);
        let recording = progress::working_on(draft.grid(), searching(), || search.record())?;
        let least_speed = (recording.steps() / PLEASANT_LENGTH).max(2) as u32;
        Ok(Self {
            viewport: Viewport::new(&draft),
            editor: Editor::new(draft),
            recording,
            labels: problem.labels(""),
            problem,
            title,
            voice: wording.voice,
            file,
            saved_to: None,
            last_save: None,
            theme: Theme { has_colour: wording.colour },
            timeline: Rect::ZERO,
            widest_sidebar: 0,
            cursor: None,
            dialog: None,
            drag: None,
            message: None,
            is_playing: false,
            is_following: true,
            has_quit: false,
            to_record: None,
            time: 0.0,
            speed: SPEEDS.partition_point(|&speed| speed < least_speed).min(SPEEDS.len() - 1),
        })
    }

    pub fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    /// `message` in the player's language.
    pub fn say(&self, message: Message) -> String {
        message.say(self.voice)
    }

    pub fn time(&self) -> usize {
        (self.time as usize).min(self.recording.end())
    }

    pub fn moment(&self) -> Moment<'_> {
        self.recording.at(self.time())
    }

    /// The block of the current cell, or else of the first start.
    pub fn focus(&self) -> Pos {
        self.draft().grid().block_of(self.moment().current().unwrap_or(self.draft().starts()[0]))
    }

    pub fn roughness(&self, cell: Pos) -> f64 {
        self.recording.real_roughness(self.draft().grid().real_cost(cell))
    }

    pub fn steps_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn shift_speed(&mut self, change: isize) {
        self.speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
    }

    /// Pauses at `time`. Any time past the end means the end, even of a search yet to be recorded.
    pub fn seek(&mut self, time: usize) {
        (self.time, self.is_playing, self.is_following) = (time as f64, false, true);
    }

    pub fn toggle_play(&mut self) {
        let was_playing = self.is_playing;
        self.seek(if self.moment().is_end() { 0 } else { self.time() });
        self.is_playing = !was_playing;
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_playing && self.dialog.is_none() {
            self.time += elapsed.as_secs_f64() * f64::from(self.steps_a_second());
            self.is_playing = !self.moment().is_end();
        }
    }

    /// Keeps the step, or stays at the end, so that the two searches can be compared.
    pub fn next_algorithm(&mut self) {
        let algorithms = replay(&self.problem, self.draft()).algorithms();
        let now = algorithms.iter().position(|&algorithm| algorithm == self.algorithm());
        self.to_record = Some(algorithms[now.map_or(0, |now| (now + 1) % algorithms.len())]);
        if self.moment().is_end() {
            self.time = f64::INFINITY;
        }
    }

    /// Changes the maze and shows the new result, or says why not.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), Message>) {
        let outcome = self.editor.edit(change);
        self.show(outcome);
    }

    pub fn undo(&mut self) {
        let outcome = self.editor.undo();
        self.show(outcome);
    }

    /// Records the search again if it has changed. A burst of edits then costs one search.
    pub fn catch_up(&mut self) -> Result<()> {
        if let Some(algorithm) = self.to_record.take() {
            self.recording = replay(&self.problem, self.draft()).algorithm(algorithm).record()?;
        }
        Ok(())
    }

    fn show(&mut self, outcome: Result<(), Message>) {
        self.message = outcome.err();
        if self.message.is_none() {
            self.to_record = Some(self.algorithm());
            (self.time, self.is_playing, self.is_following) = (f64::INFINITY, false, false);
        }
    }

    fn algorithm(&self) -> Algorithm {
        self.to_record.unwrap_or(self.recording.algorithm())
    }
}

fn replay<'a>(problem: &'a Problem, draft: &'a Draft) -> Replay<'a> {
    let replay = Replay::new(draft.grid(), draft.starts(), draft.goals());
    replay.rules(problem.rules()).mechanics(problem.mechanics())
}

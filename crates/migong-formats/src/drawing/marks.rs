//! Settles a drawing's ends from its letters and arrows.

use std::collections::BTreeSet;

use migong::{Direction, Pos};
use migong_words::Message;
use migong_words::catalogue::{common, drawings as say};

use super::words::{Meaning, Word};
use crate::Maze;

#[derive(Default)]
pub(super) struct Marks {
    start: Option<Pos>,
    goals: BTreeSet<Pos>,
    /// The first letter of the word that marks the goals.
    goal_letter: Option<char>,
    /// The cells inside the openings at which arrows point in, and at which they point out.
    entrances: BTreeSet<Pos>,
    exits: BTreeSet<Pos>,
    pub(super) ignored: BTreeSet<char>,
    notes: Vec<Message>,
}

impl Marks {
    /// Makes a note, unless one of its kind has been made.
    pub(super) fn note(&mut self, note: Message) {
        if self.notes.iter().all(|made| made.kind() != note.kind()) {
            self.notes.push(note);
        }
    }

    /// Whether `meaning` is an end that no letter or arrow has marked.
    pub(super) fn lacks(&self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Start => self.start.is_none() && self.entrances.is_empty(),
            Meaning::Goal => self.goals.is_empty() && self.exits.is_empty(),
            _ => false,
        }
    }

    pub(super) fn is_end(&self, cell: Pos) -> bool {
        let marked = [&self.goals, &self.entrances, &self.exits];
        self.start == Some(cell) || marked.iter().any(|cells| cells.contains(&cell))
    }

    /// Records a word that belongs to `cell`, or says how it contradicts an earlier one.
    ///
    /// An arrow counts only at an `opening`, which is a side of the cell.
    pub(super) fn add(
        &mut self,
        word: Word,
        cell: Pos,
        opening: Option<Direction>,
    ) -> Result<(), Message> {
        match word.meaning {
            Meaning::Start if *self.start.get_or_insert(cell) != cell => {
                return Err(say::second_start_drawn());
            }
            Meaning::Goal if self.goals.insert(cell) => {
                let letter = word.first.to_ascii_uppercase();
                let first = *self.goal_letter.get_or_insert(letter);
                if first != letter {
                    return Err(say::two_goal_letters(first, letter));
                }
            }
            Meaning::Arrow(way) if opening == Some(way) => _ = self.exits.insert(cell),
            Meaning::Arrow(way) if opening == Some(way.opposite()) => {
                _ = self.entrances.insert(cell)
            }
            Meaning::Arrow(_) | Meaning::Unknown => self.ignored.extend(word.symbols()),
            Meaning::Start | Meaning::Goal | Meaning::Trail => {}
        }
        Ok(())
    }

    /// Letters win over arrows. Arrows that all point in, or all out, only label the openings.
    pub(super) fn apply(mut self, maze: &mut Maze) {
        const MOST_SHOWN: usize = 8;
        if self.start.is_none() && self.entrances.len() == 1 {
            self.start = self.entrances.first().copied().filter(|cell| !self.goals.contains(cell));
        }
        if self.goals.is_empty() && (self.start.is_some() || self.exits.len() == 1) {
            self.goals.extend(self.exits.iter().filter(|&&cell| self.start != Some(cell)));
        }
        maze.starts.extend(self.start);
        maze.goals.extend(self.goals);
        maze.notes.extend(self.notes);
        if !self.ignored.is_empty() {
            let quoted = self.ignored.iter().take(MOST_SHOWN).map(|symbol| format!("{symbol:?}"));
            maze.notes.push(say::drawn_symbols_ignored(Message::joined(quoted, common::comma)));
        }
    }
}

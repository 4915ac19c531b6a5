//! Saving a maze with its settings, in a format that holds them or with a note that it does not.

use migong::Pos;
use migong_formats::{Conversion, Document, Maze, OutputFormat};
use migong_words::Message;
use migong_words::catalogue::{saving as words, writing};

use crate::{ChosenEnds, Group, Problem, Result, Settings};

/// The settings that still have work to do once a maze has been read and its ends chosen.
const LASTING: &[Group] =
    &[Group::Positions, Group::Moves, Group::Rules, Group::Search, Group::Output];

impl Problem {
    /// The ends to mark in a saved copy. A maze whose ends can't be told is still worth saving.
    ///
    /// # Errors
    ///
    /// If the settings ask for ends that can't be used.
    pub fn ends_to_mark(&self) -> Result<ChosenEnds> {
        let (maze, has) = (self.maze(), |name| self.settings.has(name));
        self.ends().or_else(|refusal| {
            // An edit may have walled a mark in.
            let [starts, goals] = [maze.marked_starts(), maze.marked_goals()].map(|cells| {
                Vec::from_iter(cells.iter().copied().filter(|&it| maze.grid().is_open(it)))
            });
            let mut ends = match (has("from"), has("to")) {
                _ if has("ends") => return Err(refusal),
                (true, true) => return Err(refusal),
                (true, false) | (false, true) => self.ends_of_one_kind(&[], &[])?,
                // Both marks would have the copy answer where the picture was in doubt.
                _ if !maze.picture_readings().is_empty() => ChosenEnds::given(starts, Vec::new()),
                _ => ChosenEnds::given(starts, goals),
            };
            ends.notes.push(migong_words::catalogue::problem::ends_left_unmarked());
            Ok(ends)
        })
    }

    /// The maze with `ends`, ready to be written in `format`.
    ///
    /// # Errors
    ///
    /// If the format would lose part of the maze.
    pub fn conversion(&self, ends: &ChosenEnds, format: OutputFormat) -> Result<Conversion<'_>> {
        match format {
            OutputFormat::Migong => Ok(self.document(ends).into()),
            _ => conversion(self.maze(), &self.settings, [ends.starts(), ends.goals()], format),
        }
    }

    /// The maze with `ends` and the settings, as a `.migong` file.
    pub fn document(&self, ends: &ChosenEnds) -> Document {
        document(
            self.whole_maze.as_ref().unwrap_or(self.maze()),
            &self.settings,
            [ends.starts(), ends.goals()],
        )
    }
}

fn document(maze: &Maze, settings: &Settings, [starts, goals]: [&[Pos]; 2]) -> Document {
    // The border is kept as a rule, which also holds when it is shut or the start is moved.
    let is_to_border = settings.ends.to_border && settings.ends.to.is_empty();
    let others = settings
        .given()
        .iter()
        .filter(|it| it.name() == "each" || it.name() == "to" && is_to_border);
    let kept = settings.given_in(LASTING).chain(others);
    Document::new(maze, starts, if is_to_border { &[] } else { goals })
        .settings(kept.map(|setting| (setting.name(), setting.value().unwrap_or_default())))
}

pub fn conversion<'a>(
    maze: &'a Maze,
    settings: &Settings,
    ends: [&[Pos]; 2],
    format: OutputFormat,
) -> Result<Conversion<'a>> {
    if format == OutputFormat::Migong {
        return Ok(document(maze, settings, ends).into());
    }
    let symbols = Vec::from_iter(settings.puzzle.symbols().into_iter().flat_map(|it| it.1));
    let conversion = Conversion::beside(maze, ends, &symbols, format)?;
    let unwritten = Vec::from_iter(settings.given_in(&[Group::Moves, Group::Rules]).cloned());
    let note = (!unwritten.is_empty())
        .then(|| words::settings_not_written(Message::joined(unwritten, writing::side_by_side)));
    Ok(conversion.with_notes(note))
}

//! The `.migong` file, which holds a maze as it was understood, with its ends and its settings.

mod read;
mod rows;
mod stored;

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use migong::{Diagonals, Pos};

use crate::maze::Guessing;
use crate::{EndRule, EndsRequest, Frame, Maze, Notation};
pub(crate) use read::{is_document, read_document};
use stored::{FORMAT, Rows, Stored, StoredFrame, VERSION};

/// A maze that is ready to be written as a `.migong` file, which loses nothing.
/// [`read`](crate::read) opens one like any other file.
///
/// ```
/// use migong_formats::{Document, ReadOptions, read};
///
/// let maze = read("a.S.AE".as_bytes(), &ReadOptions::new().special("aA"))?;
/// let mut file = Vec::new();
/// Document::new(&maze, maze.marked_starts(), maze.marked_goals())
///     .settings([("keys", "a")])
///     .write(&mut file)?;
///
/// let again = read(&file[..], &ReadOptions::new())?;
/// assert_eq!(again.special_cells(), maze.special_cells());
/// assert_eq!(again.settings(), [("keys".to_owned(), "a".to_owned())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Document(Stored);

impl Document {
    /// `maze` with these ends, and any settings that it was saved with before. Either list may be
    /// empty, if it is not known.
    pub fn new(maze: &Maze, starts: &[Pos], goals: &[Pos]) -> Self {
        let (grid, levels) = (maze.grid(), maze.levels());
        let notation = Notation::of_levels(grid.rows(), levels);
        let name = |&cell: &Pos| notation.show(cell).trim_matches(['(', ')']).to_owned();
        let mut symbols = BTreeMap::<char, Vec<String>>::new();
        for (cell, symbol) in maze.special_cells() {
            symbols.entry(*symbol).or_default().push(name(cell));
        }
        let walls = || match grid.has_thin_walls() {
            true => Rows::of_walls(&grid.to_blocks(), 1),
            false => Rows::of_walls(grid, levels),
        };
        // A door that is shut keeps the cost that it will have when it opens.
        let hides_cost = |cell| !grid.is_open(cell) && grid.cost_when_open(cell) != 1.0;
        let opened = grid.cells().any(hides_cost).then(|| {
            let mut opened = grid.clone();
            grid.cells().filter(|&it| hides_cost(it)).for_each(|it| opened.set_wall(it, false));
            opened
        });
        let priced = opened.as_ref().or(grid.has_costs().then_some(grid));
        let diagonals = Some(maze.default_diagonals).filter(|&it| it != Diagonals::None);
        let frame =
            |Frame { resolution, origin: (x, y), yaw, .. }| StoredFrame { resolution, x, y, yaw };
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            levels: (levels > 1).then_some(levels),
            rows: grid.rows() / levels,
            cols: grid.cols(),
            thin_walls: grid.has_thin_walls(),
            walls: (grid.has_thin_walls() || priced.is_none() || opened.is_some()).then(walls),
            costs: priced.map(|priced| Rows::of_costs(priced, levels)),
            symbols,
            starts: starts.iter().map(name).collect(),
            goals: goals.iter().map(name).collect(),
            guessing: guessing(maze, starts, goals),
            diagonals: diagonals.map(|diagonals| diagonals.name().into()),
            water: maze.water.as_ref().map(|water| Rows::of_walls(water, 1)),
            frame: maze.frame.map(frame),
            drawing: maze.redraw(&[], &[], None, None).map(|text| Rows::of_text(&text)),
            picture: maze.picture.to_file(grid).map(|file| BASE64_STANDARD.encode(file)),
            ..Stored::default()
        };
        Self(stored).settings(maze.settings().iter().cloned())
    }

    /// Replaces the settings. Each is a flag of the `migong` command without its dashes, and its
    /// value, which is empty for a switch.
    pub fn settings(
        mut self,
        settings: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Self {
        let text = |name: &str, value: &str| match value {
            "" => name.to_owned(),
            _ => format!("{name}={value}"),
        };
        let settings = settings.into_iter();
        self.0.settings =
            settings.map(|(name, value)| text(name.as_ref(), value.as_ref())).collect();
        self
    }

    /// Adds another maze, which has the same settings and which [`Maze::into_each`] will give.
    pub fn followed_by(mut self, Self(next): Self) -> Self {
        let (format, version, settings) = Default::default();
        self.0.following.push(Stored { format, version, settings, ..next });
        self
    }

    /// Writes the file. `out` should be buffered.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut out, &self.0)?;
        writeln!(out)?;
        out.flush()
    }
}

/// Whether the saved maze may guess its ends from its shape, as `maze` would have.
fn guessing(maze: &Maze, starts: &[Pos], goals: &[Pos]) -> Guessing {
    let are_the_openings = || {
        maze.ends(&EndsRequest::new()).is_ok_and(|ends| {
            let rules = [ends.start_rule(), ends.goal_rule()];
            rules == [EndRule::Opening; 2] && (ends.starts(), ends.goals()) == (starts, goals)
        })
    };
    match maze.guessing {
        Guessing::Never => Guessing::Never,
        // These clues are not kept, and the shape alone might lead elsewhere.
        _ if maze.numbered.is_some() || maze.picture.layout.is_some() => Guessing::Never,
        _ if are_the_openings() => Guessing::Done,
        _ => Guessing::Allowed,
    }
}

//! What was found, in words.

use std::io::{self, Write};

use anstyle::Style;
use migong::{Algorithm, Cost, Explanation, Visits, Wall};
use migong_words::catalogue::{common, games, problem as words, puzzles, reach};
use migong_words::{Message, Setting, Voice};

use super::Report;
use crate::{Part, Shown};

/// An abridged path of more cells than this shows only its ends.
const MOST_CELLS: usize = 200;

/// A list of walls in a sentence stops after this many.
const MOST_NAMED: usize = 12;

/// How words are written. The default is whole, plain English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wording {
    /// The language, and the names of settings.
    pub voice: Voice,
    /// Whether the middle of a long path is left out.
    pub abridged: bool,
    /// Whether a terminal's colours and styles are used.
    pub colour: bool,
}

impl Report<'_> {
    /// Writes all but the drawing.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_words(&self, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let (findings, voice) = (self.findings, wording.voice);
        let bold = if wording.colour { Style::new().bold() } else { Style::new() };
        writeln!(out, "{bold}{}{bold:#}", self.headline().say(voice))?;
        let count = self.each_path(|_, path| self.write_path(path, wording, out))?;
        let count = count.map(match self.problem.settings.search.all_paths {
            true => puzzles::paths_in_all,
            false => words::shortest_paths,
        });
        let on_rules = findings.route().into_iter().flat_map(|route| self.rules_in_words(route));
        let effort = findings.taken.map(match findings.algorithm {
            _ if !self.problem.mechanics().is_plain() => puzzles::states_taken,
            Algorithm::Backtrack => puzzles::cells_stepped_on,
            _ => words::cells_taken,
        });
        let provenance = self.problem.provenance(&findings.ends);
        let mut lines = on_rules.chain(count).chain(self.notes()).chain(effort).chain([provenance]);
        lines.try_for_each(|line| writeln!(out, "{}", line.say(voice)))
    }

    /// `13 steps, 6 turns`, with the cost too where that is not the number of steps, or `no path`.
    pub fn headline(&self) -> Message {
        let (problem, Some(path)) = (self.problem, &self.findings.shown) else {
            let own = self.problem.settings.printing.no_path.as_ref();
            return own.map_or_else(words::no_path, common::verbatim);
        };
        let (steps, cost, turns) = (path.steps(), problem.amount(path.cost()), path.turns());
        if let Some(headline) = problem.headline_with_length(path) {
            headline
        } else if problem.is_in_metres() {
            words::steps_metres_turns(steps, cost, turns)
        } else if path.cost() == Cost::new(steps as u64, 0) && problem.cell_size == 1.0 {
            words::steps_turns(steps, turns)
        } else {
            words::steps_cost_turns(steps, cost, turns)
        }
    }

    /// What has to be said in words whatever the form of the result, a sentence each.
    pub fn notes(&self) -> Vec<Message> {
        let caveats = self.findings.shown.iter().flat_map(|path| self.problem.caveats(path));
        self.remark_on_reach().into_iter().chain(self.remarks_on_search()).chain(caveats).collect()
    }

    /// What `closest` or `max-cost` has to do with a goal that was not reached.
    fn remark_on_reach(&self) -> Option<Message> {
        let (problem, findings) = (self.problem, self.findings);
        let missed = || problem.named(&findings.missed);
        match (findings.route(), problem.settings.search.max_cost) {
            (Some(_), _) if !findings.fell_short() => None,
            (Some(_), _) if problem.mechanics().visits() != Visits::Any => {
                Some(reach::visits_fall_short(missed()))
            }
            (Some(route), _) => Some(reach::fell_short(missed(), problem.cell(route.goal()))),
            _ if problem.blocked_end(&findings.ends).is_some() => None,
            (_, Some(limit)) => Some(reach::none_within_limit(problem.with_unit(limit))),
            _ if problem.lines_reach_less() => {
                Some(games::lines_do_not_squeeze(Setting::new("smooth")))
            }
            _ => None,
        }
    }

    fn remarks_on_search(&self) -> Vec<Message> {
        match (self.findings.explanation(), self.findings.algorithm) {
            (Some(why), _) => self.explanation_in_words(why),
            _ if !self.findings.is_found() || self.problem.settings.search.all_paths => Vec::new(),
            (_, Algorithm::Dfs) => vec![words::may_not_be_shortest()],
            (_, Algorithm::Backtrack) => vec![puzzles::backtracking_may_be_longer()],
            _ => Vec::new(),
        }
    }

    pub(super) fn wall_in_words(&self, wall: Wall) -> Message {
        match wall {
            Wall::Cell(cell) => common::verbatim(self.problem.cell(cell)),
            Wall::Between(one, other) => {
                words::wall_between(self.problem.cell(one), self.problem.cell(other))
            }
        }
    }

    fn write_path(&self, path: &Shown, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let (problem, corners) = (self.problem, self.problem.settings.printing.corners);
        let cells = if corners { path.corners().count() } else { path.steps() + 1 };
        if !wording.abridged || cells <= MOST_CELLS {
            self.write_part_of(path, Part::Path, out)?;
            return writeln!(out);
        }
        const SHOWN: usize = 3;
        let part = |first| match corners {
            true => problem.joined(path.corners().skip(first).take(SHOWN), "->"),
            false => problem.joined(path.cells().skip(first).take(SHOWN), "->"),
        };
        let rest = words::path_is_abridged().say(wording.voice);
        writeln!(out, "{}->...->{}  {rest}", part(0), part(cells - SHOWN))
    }

    fn explanation_in_words(&self, why: &Explanation) -> Vec<Message> {
        let (problem, walls) = (self.problem, why.walls_to_remove());
        let names = first_named(walls.iter().map(|&wall| self.wall_in_words(wall)), MOST_NAMED);
        let is_tight =
            |wall: &Wall| matches!(wall, &Wall::Cell(cell) if problem.is_too_tight(cell));
        let way_through = match walls.iter().any(is_tight) {
            _ if !why.can_be_opened() => reach::no_walls_would_do(),
            true => words::room_to_make(walls.len(), names),
            false => words::walls_to_remove(walls.len(), names),
        };
        vec![words::nearest_reachable(problem.cell(why.nearest())), way_through]
    }
}

/// A list that stops after the first so many `items`.
pub fn first_named(items: impl IntoIterator<Item = Message>, most: usize) -> Message {
    let or_rest = |(item, place)| if place < most { item } else { words::more_walls() };
    Message::joined(items.into_iter().zip(0..=most).map(or_rest), common::comma)
}

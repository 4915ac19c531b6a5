//! Giving a maze the rules that its settings ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use migong::{Diagonals, Direction, Mark, Mechanics, Moves, Pos, Visits};
use migong_formats::ErrorKind;
use migong_words::catalogue::{common, games, problem, puzzles as words};
use migong_words::{Message, Setting};

use crate::settings::ARROWS;
use crate::{Error, Problem, Result};

impl Problem {
    /// The maze's rules. Without any, they are [plain](Mechanics::is_plain).
    pub fn mechanics(&self) -> &Mechanics {
        &self.mechanics
    }

    /// The setting that makes moves differ in cost even on level ground, if one does.
    pub(crate) fn uneven_rule(&self) -> Option<Setting> {
        match self.mechanics.moves() {
            Moves::Slide => Some(Setting::to("moves", "slide")),
            _ if self.settings.moves.has_oblong_cells() => Some(Setting::new("spacing")),
            _ => (self.mechanics.turn_cost() > 0.0).then(|| Setting::new("turn-cost")),
        }
    }

    /// Works the rules out from the settings and the maze's symbols.
    pub(crate) fn read_mechanics(&self) -> Result<Mechanics> {
        let (asked, maze) = (&self.settings.puzzle, self.maze());
        let straight_only = match asked.moves {
            Moves::Step => (asked.turn_cost > 0.0).then(|| Setting::new("turn-cost")),
            moves => Some(Setting::to("moves", moves.name())),
        };
        if let Some(rule) = straight_only.filter(|_| self.rules().diagonals() != Diagonals::None) {
            return Err(match self.settings.first_of(&["diagonals", "connectivity"]) {
                Some(cause) => problem::conflicting_settings(rule, cause).into(),
                None => words::rule_with_the_files_diagonals(rule).into(),
            });
        }
        let lengthless = [
            (asked.moves == Moves::Knight, Setting::to("moves", "knight")),
            (asked.breaks > 0, Setting::new("break")),
            (!asked.portals.is_empty(), Setting::new("portals")),
        ];
        let is_oblong = self.settings.moves.has_oblong_cells();
        if let Some((_, rule)) = lengthless.into_iter().find(|rule| rule.0 && is_oblong) {
            return Err(games::cells_are_not_square(rule).into());
        }
        let visits = match (asked.visit_all, asked.returns) {
            (false, _) => Visits::Any,
            (true, false) => Visits::All,
            (true, true) => Visits::AllAndReturn,
        };
        // Division must not blur a round number of cells, as in 0.15 / 0.05.
        let in_cells = asked.turn_cost / self.cell_size;
        let in_cells = format!("{in_cells:.14e}").parse().unwrap_or(in_cells);
        let mut mechanics = Mechanics::new()
            .with_levels(maze.levels())
            .with_connectivity(self.settings.moves.connectivity.unwrap_or_default())
            .with_level_spacing(self.settings.moves.level_spacing())
            .with_visits(visits)
            .with_wrap(asked.wraps)
            .with_wrap_sides(asked.wraps_sides)
            .with_moves(asked.moves)
            .with_breaks(asked.breaks)
            .with_turn_cost(if self.cell_size == 1.0 { asked.turn_cost } else { in_cells });
        mechanics = asked.facing.into_iter().fold(mechanics, Mechanics::with_facing);

        let mut cells_of = BTreeMap::<char, Vec<Pos>>::new();
        for &(cell, symbol) in maze.special_cells() {
            cells_of.entry(symbol).or_default().push(cell);
        }
        let lies_about = |key: char| cells_of.contains_key(&key.to_ascii_lowercase());
        for (&symbol, cells) in &cells_of {
            let is_portal = asked.portals.contains(&symbol);
            let is_paired = is_portal || asked.teleports.contains(&symbol);
            let number = (symbol.to_ascii_lowercase() as u8).wrapping_sub(b'a');
            // A range such as A-Z may take in the symbol of a start or a goal by the way.
            let is_end = [maze.marked_starts(), maze.marked_goals()]
                .iter()
                .any(|ends| ends.contains(&cells[0]));
            let mark = match (&cells[..], ARROWS.iter().position(|&arrow| arrow == symbol)) {
                (&[one, other], _) if is_paired => {
                    let with =
                        if is_portal { Mechanics::with_portals } else { Mechanics::with_teleports };
                    mechanics = with(mechanics, symbol, one, other);
                    continue;
                }
                _ if is_paired && is_end => continue,
                _ if is_paired => return Err(self.unpaired(symbol, cells, is_portal)),
                (_, Some(way)) if asked.one_way => Mark::OneWay(Direction::STRAIGHT[way]),
                _ if !asked.keys.contains(&symbol.to_ascii_lowercase()) => continue,
                _ if symbol.is_ascii_lowercase() => Mark::Key(number),
                _ if is_end && !lies_about(symbol) => continue,
                _ => Mark::Door(number),
            };
            mechanics = cells.iter().fold(mechanics, |all, &cell| all.with_mark(cell, mark));
        }
        Ok(mechanics)
    }

    fn unpaired(&self, symbol: char, cells: &[Pos], is_portal: bool) -> Error {
        let rule = Setting::new(if is_portal { "portals" } else { "teleports" });
        let cause = match cells {
            [cell] => words::symbol_has_no_twin(symbol, self.cell(*cell), rule),
            _ => words::symbol_has_many_twins(symbol, cells.len(), self.named(cells), rule),
        };
        Error::new(ErrorKind::BadOption, cause)
    }

    /// Sets side by side the levels of a table that `write` gives a line a row.
    pub(crate) fn write_by_levels(
        &self,
        out: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.mechanics.levels() == 1 || self.grid().has_thin_walls() {
            return write(out);
        }
        let mut stacked = Vec::new();
        write(&mut stacked)?;
        let lines = Vec::from_iter(stacked.split(|&byte| byte == b'\n').take(self.grid().rows()));
        let rows = lines.len() / self.mechanics.levels();
        (0..rows).try_for_each(|row| {
            let across = Vec::from_iter(lines[row..].iter().step_by(rows).copied());
            out.write_all(&across.join(&b"  |  "[..]))?;
            writeln!(out)
        })
    }

    /// A warning of the doors that have no key, which may have been meant as something else.
    pub(crate) fn remark_on_doors(&self) -> Option<Message> {
        let symbols = || {
            self.mechanics
                .marks()
                .filter_map(|(cell, mark)| Some((mark, self.mechanics.symbol(cell)?)))
        };
        let keys =
            BTreeSet::from_iter(symbols().filter(|it| matches!(it.0, Mark::Key(_))).map(|it| it.1));
        let doors = symbols().filter(|it| matches!(it.0, Mark::Door(_))).map(|it| it.1);
        let shut =
            BTreeSet::from_iter(doors.filter(|door| !keys.contains(&door.to_ascii_lowercase())));
        (!shut.is_empty())
            .then(|| words::doors_without_keys(shut.len(), Message::joined(shut, common::comma)))
    }
}

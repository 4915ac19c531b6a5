//! All that a user can say about a problem, set by name. `table.rs` lists the settings.

mod definition;
mod parse;
mod table;
mod values;

use migong::Algorithm;
use migong_formats::{Maze, PictureOptions, ReadOptions};
use migong_words::catalogue::{common, problem as words, puzzles, reach};
use migong_words::{Message, Setting};

use crate::cell_format::CellFormat;
use crate::trace::Stride;
use crate::{Part, Result};
use definition::ANY_RULE;
pub use definition::{Definition, Group, Kind};
pub(crate) use values::ARROWS;
use values::{Ends, Moves, Printing, Puzzle, Search};

/// How to read a maze, where its ends are, how a path moves, and how the answer is written.
///
/// A setting has the name and the values of the command's flag, such as `diagonals` and `clear`.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    given: Vec<Setting>,
    reading: ReadOptions,
    picture: PictureOptions,
    pub(crate) ends: Ends,
    pub(crate) moves: Moves,
    pub(crate) puzzle: Puzzle,
    pub(crate) search: Search,
    pub(crate) printing: Printing,
}

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The settings that these names and values make.
    ///
    /// # Errors
    ///
    /// As [`Settings::set`].
    pub fn of(pairs: &[(impl AsRef<str>, String)]) -> Result<Self> {
        let mut settings = Self::new();
        pairs.iter().try_for_each(|(name, value)| settings.set(name.as_ref(), value))?;
        Ok(settings)
    }

    /// Every setting, with its group.
    pub fn all() -> impl Iterator<Item = (Group, &'static Definition)> {
        table::TABLE.iter().flat_map(|&(group, all)| all.iter().map(move |it| (group, it)))
    }

    /// The setting called `name`, with its group.
    pub fn find(name: &str) -> Option<(Group, &'static Definition)> {
        Self::all().find(|(_, definition)| definition.name == name)
    }

    /// Gives a setting a value. A switch ignores its `value`.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it does not take this value. Nothing is then changed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let (_, &Definition { name, kind, take, .. }) =
            Self::find(name).ok_or_else(|| words::unknown_setting(name))?;
        take(self, value).map_err(|why| words::bad_value(value, Setting::new(name), why))?;
        self.given.retain(|earlier| matches!(kind, Kind::List) || earlier.name() != name);
        self.given.push(match kind {
            Kind::Switch => Setting::new(name),
            _ => Setting::to(name, value),
        });
        Ok(())
    }

    /// Puts a setting back to its default.
    pub fn unset(&mut self, name: &str) {
        *self = Self::again(self.given.iter().filter(|given| given.name() != name));
    }

    /// The settings that some of those [given](Self::given) make by themselves.
    fn again<'a>(given: impl Iterator<Item = &'a Setting>) -> Self {
        let mut settings = Self::new();
        // Each of these was accepted before.
        given.for_each(|it| _ = settings.set(it.name(), it.value().unwrap_or_default()));
        settings
    }

    /// Adds those of the settings that `maze` was saved with which are `wanted`, unless one of these
    /// overrides them: by its name, or as another way to move or to search.
    ///
    /// # Errors
    ///
    /// As [`Settings::set`].
    pub fn with_those_of(self, maze: &Maze, wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut all = self.clone();
        for (name, value) in maze.settings() {
            let (group, _) = Self::find(name).ok_or_else(|| words::unknown_setting(name))?;
            let mut rivals = Self::again(self.given_in(&[group]));
            rivals.set(name, value)?;
            let gives_way =
                matches!(group, Group::Moves | Group::Search) && rivals.check().is_err();
            let ends_are_given = group == Group::Ends && self.has("ends");
            if wanted(name) && !(self.has(name) || gives_way || ends_are_given) {
                all.set(name, value)?;
            }
        }
        Ok(all)
    }

    /// All that has been set, in order. Setting these again gives the same settings.
    pub fn given(&self) -> &[Setting] {
        &self.given
    }

    /// All that has been set in these `groups`.
    pub fn given_in(&self, groups: &[Group]) -> impl Iterator<Item = &Setting> {
        let is_in = |it: &&Setting| Self::find(it.name()).is_some_and(|it| groups.contains(&it.0));
        self.given.iter().filter(is_in)
    }

    /// Whether the setting called `name` has been set.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|given| given.name() == name)
    }

    /// The first of `names` that has been set, for a refusal to name.
    pub fn first_of(&self, names: &[&'static str]) -> Option<Setting> {
        names.iter().find(|name| self.has(name)).map(|name| Setting::new(name))
    }

    /// The first setting that gives the maze a rule, for a refusal to name.
    pub fn first_rule(&self) -> Option<Setting> {
        let steps = self.puzzle.moves == migong::Moves::Step;
        let mut rules = self.given_in(&[Group::Rules]).map(Setting::name);
        rules.find(|&name| !(steps && name == "moves")).map(Setting::new)
    }

    /// The first setting that is about a file, for a maze that has none.
    pub fn first_about_reading(&self) -> Option<Setting> {
        self.given_in(&[Group::Reading, Group::Pictures]).next().map(|it| Setting::new(it.name()))
    }

    /// The options with which to read the maze.
    pub fn read_options(&self) -> ReadOptions {
        let [start, goal] = self.ends.first_pixels();
        let options = self.reading.clone().picture(self.picture.ends(start, goal));
        let options = options.notation(self.ends.counting());
        let symbols = self.puzzle.symbols().into_iter().flat_map(|(_, symbols)| symbols);
        symbols.fold(options.levels(self.puzzle.levels), ReadOptions::special)
    }

    /// Whether a file is read as `other` would read it, but for any hints that the ends give.
    pub fn reads_as(&self, other: &Self) -> bool {
        (&self.reading, self.picture, self.puzzle.levels, self.puzzle.symbols())
            == (&other.reading, other.picture, other.puzzle.levels, other.puzzle.symbols())
    }

    /// The one part of a result that is asked for, if any.
    pub fn part(&self) -> Option<Part> {
        self.printing.part
    }

    /// Whether the `cell-format` takes more than one line for a cell.
    pub fn cells_break_lines(&self) -> bool {
        self.printing.cell_format.as_ref().is_some_and(CellFormat::breaks_lines)
    }

    /// What the cells of a typed matrix mean, as a phrase.
    pub fn legend(&self) -> Message {
        let walls = self.given.iter().filter(|given| given.name() == "wall");
        let walls = Message::joined(walls.filter_map(|given| given.value()), common::or);
        match (self.has("weights"), self.has("wall")) {
            (false, false) => words::legend_of_digits(),
            (false, true) => words::legend_of_walls(walls),
            (true, false) => words::legend_of_costs(0),
            (true, true) => words::legend_of_costs(walls),
        }
    }

    /// Refuses what has no meaning on any maze, so that a front end can do so before it reads one.
    ///
    /// # Errors
    ///
    /// If two settings have no meaning together.
    pub fn check(&self) -> Result<()> {
        for (_, &Definition { name, clashes, .. }) in self.definitions() {
            if let Some(other) = clashes.iter().find_map(|other| self.matching(other)) {
                return Err(words::conflicting_settings(other, Setting::new(name)).into());
            }
        }
        let refusal = self.shared_symbol().or_else(|| self.misfit_algorithm());
        refusal.or_else(|| self.idle_setting()).map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    /// As [`Settings::check`], once a saved maze can add no more.
    pub(crate) fn check_whole(&self) -> Result<()> {
        for (_, &Definition { name, needs, .. }) in self.definitions() {
            if let Some(needed) = needs.filter(|needed| !self.has(needed)) {
                return Err(puzzles::rule_needs(Setting::new(name), Setting::new(needed)).into());
            }
        }
        self.check()
    }

    fn definitions(&self) -> impl Iterator<Item = (Group, &'static Definition)> {
        self.given.iter().filter_map(|given| Self::find(given.name()))
    }

    /// The setting that a clash names, if it has been set.
    fn matching(&self, clash: &'static str) -> Option<Setting> {
        match clash.split_once('=') {
            None if clash == ANY_RULE => self.first_rule(),
            None => self.first_of(&[clash]),
            Some((name, value)) => {
                let is_value = |text: &str| text.eq_ignore_ascii_case(value);
                let is_it = |it: &&Setting| it.name() == name && it.value().is_some_and(is_value);
                self.given.iter().find(is_it).cloned()
            }
        }
    }

    fn shared_symbol(&self) -> Option<Message> {
        let named = self.puzzle.symbols();
        named.iter().enumerate().find_map(|(place, (one, symbols))| {
            named[..place].iter().find_map(|(other, others)| {
                let &symbol = symbols.iter().find(|symbol| others.contains(symbol))?;
                Some(puzzles::symbol_in_two_rules(symbol, Setting::new(other), Setting::new(one)))
            })
        })
    }

    fn misfit_algorithm(&self) -> Option<Message> {
        use Algorithm::{Auto, Backtrack, Bfs, Dfs};
        let Search { fewest_turns, paths, all_paths, stride, .. } = self.search;
        Some(match self.search.algorithm? {
            Auto => return None,
            _ if fewest_turns => words::fewest_turns_with_algorithm(),
            Backtrack if all_paths => return None,
            _ if all_paths => puzzles::all_paths_with_algorithm(),
            Bfs => return None,
            _ if paths.is_some() => words::paths_with_algorithm(),
            Dfs if stride == Stride::Layer => words::layers_of_a_stack(),
            Backtrack if stride == Stride::Layer => puzzles::layers_of_backtracking(),
            stack @ (Dfs | Backtrack) if self.has("max-cost") => {
                reach::limit_on_a_stack(Setting::to("algorithm", stack.name()))
            }
            _ => return None,
        })
    }

    /// A setting that the others leave nothing to do.
    fn idle_setting(&self) -> Option<Message> {
        match self.part() {
            _ if ["ends", "from", "to"].iter().all(|name| self.has(name)) => {
                Some(words::no_ends_left_to_choose())
            }
            None | Some(Part::Path | Part::Cells) => None,
            Some(part) => {
                let jump = self.first_of(&["levels", "portals"]).or(self.matching("moves=knight"));
                let letters =
                    jump.filter(|_| part == Part::Moves).map(puzzles::no_letter_for_a_jump);
                letters
                    .or(self.first_of(&["corners", "cell-format"]).map(words::no_cells_are_printed))
            }
        }
    }
}

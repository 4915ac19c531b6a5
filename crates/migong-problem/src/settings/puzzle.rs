//! The settings that give a maze rules.

use migong::{Direction, Moves};
use migong_formats::{ReadOptions, expand_symbols};
use migong_words::catalogue::{problem, puzzles as words};
use migong_words::{Message, Setting};

use super::Arity::{Many, One, Switch};
use super::values::{named, put};
use super::{Definition, Settings};
use crate::Result;
use crate::mechanics::ARROWS;

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub levels: bool,
    pub portals: Vec<char>,
    pub teleports: Vec<char>,
    pub keys: Vec<char>,
    pub visit_all: bool,
    pub returns: bool,
    pub breaks: u32,
    pub turn_cost: f64,
    pub facing: Option<Direction>,
    pub one_way: bool,
    pub wraps: bool,
    pub moves: Moves,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("levels", Switch, |it, _| put(&mut it.puzzle.levels, true)),
    Definition("portals", Many, |it, symbols| add_symbols(&mut it.puzzle.portals, symbols)),
    Definition("teleports", Many, |it, symbols| add_symbols(&mut it.puzzle.teleports, symbols)),
    Definition("keys", Many, |it, symbols| {
        match expand_symbols(symbols).iter().all(char::is_ascii_lowercase) {
            true => add_symbols(&mut it.puzzle.keys, symbols),
            false => Err(words::expected_small_letters()),
        }
    }),
    Definition("one-way", Switch, |it, _| put(&mut it.puzzle.one_way, true)),
    Definition("visit-all", Switch, |it, _| put(&mut it.puzzle.visit_all, true)),
    Definition("return", Switch, |it, _| put(&mut it.puzzle.returns, true)),
    Definition("break", One, |it, text| {
        let most: u64 = text.parse().map_err(|_| words::expected_count())?;
        // The library takes the very greatest number to mean that breaks are not counted.
        put(&mut it.puzzle.breaks, u32::try_from(most).unwrap_or(u32::MAX))
    }),
    Definition("turn-cost", One, |it, text| {
        let cost = text.parse().ok().filter(|cost: &f64| cost.is_finite() && *cost >= 0.0);
        put(&mut it.puzzle.turn_cost, cost.ok_or_else(words::expected_turn_cost)?)
    }),
    Definition("facing", One, |it, text| put(&mut it.puzzle.facing, heading(text)?)),
    Definition("wrap", Switch, |it, _| put(&mut it.puzzle.wraps, true)),
    Definition("moves", One, |it, name| put(&mut it.puzzle.moves, named::<Moves>(name)?)),
];

/// The questions that only a plain maze answers.
const PLAIN_QUESTIONS: &[&str] = &["fewest-turns", "explain", "smooth", "closest", "max-cost"];

/// These measure to the walls of one flat level, which is not all that some rules can reach.
const BODIES: &[&str] = &["clearance", "radius", "inflate"];

fn add_symbols(list: &mut Vec<char>, symbols: &str) -> Result<(), Message> {
    let symbols = expand_symbols(symbols);
    list.extend(&symbols);
    if symbols.is_empty() { Err(words::expected_symbols()) } else { Ok(()) }
}

fn heading(text: &str) -> Result<Direction, Message> {
    let names = [
        "d down s south 下 南",
        "r right e east 右 东",
        "u up n north 上 北",
        "l left w west 左 西",
    ];
    let is_named = |names: &&str| names.split(' ').any(|name| name.eq_ignore_ascii_case(text));
    let place = names.iter().position(is_named).ok_or_else(words::expected_heading)?;
    Ok(Direction::STRAIGHT[place])
}

impl Puzzle {
    /// Each setting that names symbols, with those symbols.
    fn symbols(&self) -> [(&'static str, Vec<char>); 4] {
        let doors = self.keys.iter().map(char::to_ascii_uppercase);
        [
            ("portals", self.portals.clone()),
            ("teleports", self.teleports.clone()),
            ("keys", self.keys.iter().copied().chain(doors).collect()),
            ("one-way", if self.one_way { ARROWS.to_vec() } else { Vec::new() }),
        ]
    }

    /// Asks the reader for the levels, and for the cells of the rules' symbols.
    pub(super) fn read(&self, options: ReadOptions) -> ReadOptions {
        let symbols = self.symbols().into_iter().flat_map(|(_, symbols)| symbols);
        symbols.fold(options.levels(self.levels), ReadOptions::special)
    }
}

impl Settings {
    /// The first setting that gives the maze a rule, for a refusal to name.
    pub fn first_rule(&self) -> Option<Setting> {
        let is_rule = |name: &&str| *name != "moves" || self.puzzle.moves != Moves::Step;
        let names = DEFINITIONS.iter().map(|definition| definition.0).filter(is_rule);
        self.first_of(&Vec::from_iter(names))
    }

    pub(super) fn check_puzzle(&self) -> Result<()> {
        for [setting, needed] in [["facing", "turn-cost"], ["return", "visit-all"]] {
            if self.has(setting) && !self.has(needed) {
                return Err(words::rule_needs(Setting::new(setting), Setting::new(needed)).into());
            }
        }
        let named = self.puzzle.symbols();
        for (place, (one, symbols)) in named.iter().enumerate() {
            for (other, others) in &named[..place] {
                if let Some(&symbol) = symbols.iter().find(|symbol| others.contains(symbol)) {
                    let [one, other] = [one, other].map(|name| Setting::new(name));
                    return Err(words::symbol_in_two_rules(symbol, other, one).into());
                }
            }
        }
        let moves =
            |moves| (self.puzzle.moves == moves).then(|| Setting::to("moves", moves.name()));
        let all_paths = self.first_of(&["all-paths"]);
        let shortest_paths = self.first_of(&["count", "paths"]).filter(|_| all_paths.is_none());
        let letters =
            (self.part() == Some(crate::Part::Moves)).then(|| Setting::to("print", "moves"));
        let jumping = self.first_of(&["levels", "portals"]).or(moves(Moves::Knight));
        let repeating = self.first_of(&["keys", "break", "visit-all"]).or(moves(Moves::Slide));
        let not_on_ice = ["levels", "portals", "teleports", "keys", "one-way", "break", "wrap"];
        let clashes = [
            (self.first_rule(), self.first_of(PLAIN_QUESTIONS).or(shortest_paths)),
            (self.first_of(&["levels", "wrap", "break"]), self.first_of(BODIES)),
            (self.first_of(&["levels"]), self.first_of(&["metres"])),
            (moves(Moves::Knight), self.first_of(&["turn-cost", "one-way"])),
            (moves(Moves::Slide), self.first_of(&not_on_ice)),
            (
                all_paths,
                self.first_of(&["fewest-turns", "smooth", "closest", "max-cost"]).or(repeating),
            ),
        ];
        match (clashes.into_iter().find_map(|(one, other)| one.zip(other)), letters.and(jumping)) {
            (Some((one, other)), _) => Err(problem::conflicting_settings(one, other).into()),
            (_, Some(rule)) => Err(words::no_letter_for_a_jump(rule).into()),
            (None, None) => Ok(()),
        }
    }
}

//! The sets of flags that commands take, made from the shared layer's table of settings.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ValueHint, value_parser};
use migong_problem::{Definition, Group, Kind, Settings};

/// Some flags that belong together.
#[derive(Clone, Copy)]
pub enum Set {
    Ends,
    /// How positions are written, how a path moves, and the rules of puzzles.
    Walking,
    Search,
    /// The search for a viewer.
    Watched,
    Tracing,
    Extras,
    Paths,
    /// How a path is written.
    Wording,
    /// The same, or else JSON.
    Printing,
    Json,
    Each,
    Reading,
    Named(&'static [&'static str]),
}

impl Set {
    pub fn flags(self) -> Vec<Arg> {
        match self {
            Self::Ends => all_of(&[Group::Ends]),
            Self::Walking => all_of(&[Group::Positions, Group::Moves, Group::Rules]),
            Self::Search => named(&["algorithm", "fewest-turns", "smooth"]),
            Self::Watched => {
                let help = "The search to show; not auto [default: bfs, or dijkstra if steps differ in cost]";
                named(&["algorithm"]).into_iter().map(|flag| flag.help(help)).collect()
            }
            Self::Tracing => named(&["versus", "by"]),
            Self::Extras => named(&["count", "explain", "closest", "max-cost"]),
            Self::Paths => named(&["paths", "all-paths"]),
            Self::Wording => named(&["print", "cell-format", "no-path", "reverse", "corners"]),
            Self::Printing => {
                let is_of_text = |flag: &Arg| flag.get_action().takes_values();
                let or_json =
                    |flag| if is_of_text(&flag) { flag.conflicts_with("json") } else { flag };
                Self::Wording.flags().into_iter().map(or_json).chain(Self::Json.flags()).collect()
            }
            Self::Json => {
                let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
                vec![json.help("Print JSON").help_heading(heading(Group::Output))]
            }
            Self::Each => named(&["each"]),
            Self::Reading => reading(),
            Self::Named(names) => named(names),
        }
    }
}

fn reading() -> Vec<Arg> {
    let walls = Arg::new("walls-output").long("walls-output").value_name("FILE.png");
    let walls = (walls.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath))
        .help("Also write the walls as they were understood, for when a result looks wrong")
        .help_heading(heading(Group::Pictures));
    let all = all_of(&[Group::Reading, Group::Pictures]).into_iter();
    all.filter(|flag| flag.get_id() != "each").chain([walls]).collect()
}

fn all_of(wanted: &[Group]) -> Vec<Arg> {
    Settings::all().filter(|(group, _)| wanted.contains(group)).map(flag).collect()
}

fn named(names: &[&str]) -> Vec<Arg> {
    names.iter().filter_map(|name| Settings::find(name)).map(flag).collect()
}

fn flag((group, &Definition { name, kind, placeholder, help, .. }): (Group, &Definition)) -> Arg {
    let flag = Arg::new(name).long(name).help(help).help_heading(heading(group));
    let valued = |flag: Arg| flag.value_name(placeholder).allow_negative_numbers(true);
    match kind {
        Kind::Switch => flag.action(ArgAction::SetTrue).aliases(alias(name)),
        Kind::List => valued(flag).action(ArgAction::Append).allow_hyphen_values(true),
        Kind::Choice(choices) => {
            let value = |(name, help): (&'static str, &'static str)| {
                let value = PossibleValue::new(name).aliases(alias(name));
                if help.is_empty() { value } else { value.help(help) }
            };
            let values = PossibleValuesParser::new(choices().into_iter().map(value));
            valued(flag).value_parser(values).ignore_case(true)
        }
        // What is printed may begin with a dash.
        _ => valued(flag).allow_hyphen_values(group == Group::Output),
    }
}

/// Another spelling of a flag or a value.
fn alias(name: &str) -> Option<&'static str> {
    match name {
        "metres" => Some("meters"),
        "astar" => Some("a*"),
        _ => None,
    }
}

fn heading(group: Group) -> &'static str {
    match group {
        Group::Ends => "Ends",
        Group::Positions => "Positions (by default row,column from 0 at the top left)",
        Group::Moves => "Moves",
        Group::Rules => "Rules",
        Group::Search => "Search",
        Group::Output => "Output",
        Group::Reading => "Reading the maze",
        Group::Pictures => "Pictures and ROS maps",
    }
}

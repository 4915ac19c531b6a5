//! The sets of flags that commands take, made from the shared layer's table of settings.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ValueHint, value_parser};
use migong_problem::{Definition, Group, Kind, Settings};

pub fn ends() -> Vec<Arg> {
    all_of(Group::Ends)
}

pub fn notation() -> Vec<Arg> {
    all_of(Group::Positions)
}

pub fn moves() -> Vec<Arg> {
    all_of(Group::Moves)
}

pub fn puzzle() -> Vec<Arg> {
    all_of(Group::Rules)
}

pub fn search() -> Vec<Arg> {
    named(&["algorithm", "fewest-turns", "smooth"])
}

/// The search for a viewer.
pub fn algorithm() -> Vec<Arg> {
    let help = "The search to show; not auto [default: bfs, or dijkstra if steps differ in cost]";
    named(&["algorithm"]).into_iter().map(|flag| flag.help(help)).collect()
}

pub fn tracing() -> Vec<Arg> {
    named(&["versus", "by"])
}

pub fn extras() -> Vec<Arg> {
    named(&["count", "explain", "closest", "max-cost"])
}

pub fn max_cost() -> Vec<Arg> {
    named(&["max-cost"])
}

pub fn paths() -> Vec<Arg> {
    named(&["paths", "all-paths"])
}

/// How a path is written.
pub fn wording() -> Vec<Arg> {
    named(&["print", "cell-format", "no-path", "reverse", "corners"])
}

pub fn printing() -> Vec<Arg> {
    let is_of_text = |flag: &Arg| flag.get_action().takes_values();
    let or_json = |flag| if is_of_text(&flag) { flag.conflicts_with("json") } else { flag };
    wording().into_iter().map(or_json).chain(json()).collect()
}

pub fn corners() -> Vec<Arg> {
    named(&["corners"])
}

pub fn cell_count() -> Vec<Arg> {
    named(&["cell-count"])
}

pub fn json() -> Vec<Arg> {
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
    vec![json.help("Print JSON").help_heading(heading(Group::Output))]
}

pub fn each() -> Vec<Arg> {
    named(&["each"])
}

pub fn reading() -> Vec<Arg> {
    let walls = Arg::new("walls-output").long("walls-output").value_name("FILE.png");
    let walls = (walls.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath))
        .help("Also write the walls as they were understood, for when a result looks wrong")
        .help_heading(heading(Group::Pictures));
    let of_text = all_of(Group::Reading).into_iter().filter(|flag| flag.get_id() != "each");
    of_text.chain(all_of(Group::Pictures)).chain([walls]).collect()
}

fn all_of(wanted: Group) -> Vec<Arg> {
    Settings::all().filter(|&(group, _)| group == wanted).map(flag).collect()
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

//! Offers a fix only after it has been tried on the text.

use migong_words::catalogue::{common, text as say};

use crate::{EndsRequest, Error, ErrorKind, Maze, Message, ReadOptions, Remedy, Setting};

const MOST_OFFERED: usize = 3;
/// A longer text is read again only until one fix works.
const LONG_TEXT: usize = 1 << 20;

/// Reads one and the same file with any options.
type Reader<'a> = &'a dyn Fn(&ReadOptions) -> Result<Maze, Refusal>;

/// An error, and sets of options that might mend it, the likeliest first.
pub(crate) struct Refusal {
    pub(crate) error: Error,
    pub(crate) trials: Vec<Vec<Setting>>,
}

impl Refusal {
    /// For lines that make no one grid.
    pub(super) fn of_shape(error: Error) -> Self {
        let trials: &[&[_]] = match error.kind() {
            ErrorKind::Ambiguous | ErrorKind::Malformed => {
                &[&["each"], &["levels"], &["each", "levels"], &["weights"]]
            }
            ErrorKind::NoMaze => &[&["weights"]],
            _ => &[],
        };
        let settings = |names: &&[&'static str]| names.iter().copied().map(Setting::new).collect();
        Self { error, trials: trials.iter().map(settings).collect() }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, trials: Vec::new() }
    }
}

/// How far the text gets with some options.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Success {
    Read,
    HasEnds,
    HasPath,
}

/// The maze in a file of this `length`, or else its error, with the trials that get furthest as
/// the remedies.
pub(crate) fn read_or_advise(
    read: Reader,
    length: usize,
    options: &ReadOptions,
) -> Result<Maze, Error> {
    read(options).map_err(|refusal| advise(read, length > LONG_TEXT, options, refusal))
}

fn advise(read: Reader, is_long: bool, options: &ReadOptions, refusal: Refusal) -> Error {
    let Refusal { error, trials } = refusal;
    let has_trials = !trials.is_empty();
    let mut working = Vec::<(Success, Vec<Setting>)>::new();
    for settings in trials {
        let mut paths = working.iter().filter(|fix| fix.0 == Success::HasPath);
        let is_enough = paths.clone().count() == MOST_OFFERED || is_long && !working.is_empty();
        let builds_on_a_fix = paths.any(|(_, fix)| fix.iter().all(|one| settings.contains(one)));
        let is_known = working.iter().any(|fix| fix.1 == settings);
        if !builds_on_a_fix && !is_enough && !is_known {
            working.extend(try_out(read, options, settings, working.is_empty() && !is_long));
        }
    }
    // "No path" may be the right answer, so a fix that gives it still follows those that find one.
    working.sort_by_key(|fix| std::cmp::Reverse(fix.0));
    let best = working.first().map(|fix| fix.0);
    let is_offered = |fix: &(Success, _)| Some(fix.0) == best || fix.0 == Success::HasEnds;
    let offered = working.into_iter().filter(is_offered).take(MOST_OFFERED);
    let remedies = Message::joined(offered.map(|fix| Remedy::from_iter(fix.1)), common::or_else);
    let fix = match (error.fix().cloned(), best) {
        (Some(fix), Some(_)) => say::fix_or_add(fix, remedies),
        (None, Some(_)) => say::correct_or_add(remedies),
        (None, None) if error.line().is_some() || has_trials => say::say_what_symbols_are(),
        (_, None) => return error,
    };
    error.with_fix(fix)
}

/// Reads the file with the `settings` too. If they only move the refusal on, its own fixes are added.
fn try_out(
    read: Reader,
    options: &ReadOptions,
    settings: Vec<Setting>,
    may_go_on: bool,
) -> Option<(Success, Vec<Setting>)> {
    const MOST_FURTHER: usize = 4;
    let read = |settings: &[Setting]| read(&settings.iter().fold(options.clone(), apply));
    let further = match read(&settings) {
        Ok(maze) => return rated(maze, settings),
        Err(refusal) if may_go_on && refusal.error.fix().is_none() => refusal.trials,
        Err(_) => return None,
    };
    let is_short = |more: &Vec<Setting>| {
        more.iter().all(|setting| setting.value().is_none_or(|value| value.len() < 8))
    };
    let whole = further
        .into_iter()
        .filter(is_short)
        .take(MOST_FURTHER)
        .map(|more| [&settings[..], &more].concat());
    whole
        .filter_map(|whole| rated(read(&whole).ok()?, whole))
        .min_by_key(|fix| std::cmp::Reverse(fix.0))
}

/// How far `settings` get, or `None` if they are idle, as `--each` is with one maze.
fn rated(maze: Maze, mut settings: Vec<Setting>) -> Option<(Success, Vec<Setting>)> {
    let has = |name| settings.iter().any(|setting| setting.name() == name);
    let is_idle = has("each") && maze.following.is_empty() || has("levels") && maze.levels == 1;
    // Rules make paths that the plain grid lacks, and of many mazes some have none.
    let is_plain = maze.special_cells.is_empty() && maze.levels == 1 && maze.following.is_empty();
    let is_escape = has("start") && maze.starts.len() == 1 && maze.goals.is_empty();
    let success = match maze.joins_its_ends() {
        Some(is_joined) if is_joined || !is_plain => Success::HasPath,
        _ if is_escape && maze.joins_ends(&EndsRequest::new().border(true)) == Some(true) => {
            settings.push(Setting::to("to", "border"));
            Success::HasPath
        }
        Some(_) => Success::HasEnds,
        None => Success::Read,
    };
    (!is_idle).then_some((success, settings))
}

/// `options`, with what `setting` means to this reader.
fn apply(options: ReadOptions, setting: &Setting) -> ReadOptions {
    let value = setting.value().unwrap_or_default();
    match setting.name() {
        "wall" => options.wall(value),
        "floor" => options.floor(value),
        "start" => options.start(value),
        "goal" => options.goal(value),
        "weights" => options.weights(true),
        "each" => options.each(true),
        "levels" => options.levels(true),
        "keys" => options.special(value).special(value.to_ascii_uppercase()),
        "one-way" => options.special("<>^v"),
        _ => options.special(value),
    }
}

//! Offers a fix only after it has been tried on the text.

use migong_words::catalogue::{common, text as say};

use crate::{Ends, EndsRequest, Error, ErrorKind, Maze, Message, ReadOptions, Remedy, Setting};

const MOST_OFFERED: usize = 3;
const TRIED_PER_OFFER: usize = 6;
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
        let [each, levels, one_based] = ["each", "levels", "one-based"].map(Setting::new);
        let list = Setting::to("input-format", "walls");
        let trials = match error.message().kind() {
            "list_of_positions" => vec![vec![list.clone()], vec![list, one_based]],
            _ => vec![vec![each.clone()], vec![levels.clone()], vec![each, levels]],
        };
        Self { trials: if error.kind() == ErrorKind::Ambiguous { trials } else { vec![] }, error }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, trials: Vec::new() }
    }
}

/// The maze in a file of this `length`, or else its error, with the trials that work as the remedies.
pub(crate) fn read_or_advise(
    read: Reader,
    length: usize,
    options: &ReadOptions,
) -> Result<Maze, Error> {
    let Refusal { error, mut trials } = match read(options) {
        Ok(maze) => return Ok(maze),
        Err(refusal) => refusal,
    };
    let is_mendable = error.line().is_some() || !trials.is_empty();
    let most = if length > LONG_TEXT { 1 } else { MOST_OFFERED };
    let mut working = Vec::<(bool, Vec<Setting>)>::new();
    for at in 0..most * TRIED_PER_OFFER {
        let Some(settings) = trials.get(at).cloned() else { break };
        let has = |it: &Setting| it.name() == "to" || settings.contains(it);
        let mut fixes = working.iter();
        if fixes.clone().filter(|it| it.0).count() < most && !fixes.any(|it| it.1.iter().all(has)) {
            match read(&settings.iter().fold(options.clone(), ReadOptions::with)) {
                Ok(maze) => working.extend(tried(&maze, settings)),
                // Once the grids are told apart, their symbols may need options too.
                Err(next) if settings.iter().all(|it| matches!(it.name(), "each" | "levels")) => {
                    trials.extend(next.trials.into_iter().map(|it| [settings.clone(), it].concat()))
                }
                Err(_) => {}
            }
        }
    }
    let has_ends = working.iter().any(|fix| fix.0);
    let offered = working.iter().filter(|fix| fix.0 == has_ends).map(|fix| fix.1.iter().cloned());
    let remedies = Message::joined(offered.take(most).map(Remedy::from_iter), common::or_else);
    let fix = match (error.fix().cloned(), working.is_empty()) {
        (Some(fix), false) => say::fix_or_add(fix, remedies),
        (None, false) => say::correct_or_add(remedies),
        (None, true) if is_mendable => say::say_what_symbols_are(),
        (_, true) => return Err(error),
    };
    Err(error.with_fix(fix))
}

/// Whether `maze` has ends under these `settings`, and the settings to offer. `None` if they are
/// idle, as `--each` is with one maze, or leave no room between the ends.
fn tried(maze: &Maze, mut settings: Vec<Setting>) -> Option<(bool, Vec<Setting>)> {
    let has = |name| settings.iter().any(|setting| setting.name() == name);
    let is_idle = has("each") && maze.following.is_empty() || has("levels") && maze.levels == 1;
    let (mut request, is_escape) = (EndsRequest::new(), has("start") && maze.goals.is_empty());
    if is_escape && maze.starts.len() == 1 && maze.ends(&request).is_err() {
        settings.push(Setting::to("to", "border"));
        request = request.border(true);
    }
    let ends = maze.ends(&request).ok();
    let is_still = |it: &Ends| it.goals().is_empty() || it.goals().contains(&it.starts()[0]);
    let has_room = maze.grid.rows() * maze.grid.cols() > 2 || !maze.following.is_empty();
    (has_room && !is_idle && !ends.iter().any(is_still)).then_some((ends.is_some(), settings))
}

//! The packet of a search, which `run.ts` reads.
//!
//! An entry's numbers count from those of the entry whose step added it, so that they repeat and
//! compress well.

use migong::Algorithm;
use migong_words::catalogue::viewers as words;
use serde_json::json;

use super::packet::{Column, packet, scale_for};
use super::script::{BEATS, in_both_languages, script};
use crate::centre_line;
use crate::replay::builder::Replay;
use crate::replay::recording::{Entry, Recording};

pub(super) fn pack(
    replay: &Replay,
    recording: &Recording,
    steps_in_full: Option<usize>,
) -> Vec<u8> {
    let Recording { entries, takes, tags, .. } = recording;
    let has_estimates = recording.algorithm() == Algorithm::AStar;
    let cost_scale = scale_for(entries.iter().flat_map(|it| [it.cost, it.priority - it.cost]));
    let plan = replay.scene().floor_plan();

    let changes = |is_needed: bool, number: &dyn Fn(&Entry) -> f64| {
        let change = |entry| number(entry) - recording.taken_at(entry.added_at).map_or(0.0, number);
        Column::rounded(entries.iter().take_while(|_| is_needed).map(change))
    };
    let befores = [0].iter().chain(takes);
    let ages = (0..).zip(entries).map(|(number, it)| it.replaced().map_or(0, |old| number - old));
    let columns = [
        takes.iter().zip(befores).map(|(&taken, &before)| taken as i64 - before as i64).collect(),
        outcomes(recording),
        changes(true, &|entry| plan.place(recording.cell_of(entry)) as f64),
        changes(true, &|entry| (entry.cost * cost_scale).round()),
        changes(has_estimates, &|entry| (entry.priority * cost_scale).round()),
        Column::from_iter(ages.take_while(|_| !recording.replacements.is_empty())),
        // No tag becomes -1.
        changes(!tags.is_empty(), &|entry| entry.tag.cast_signed().into()),
    ];

    let mut result = recording.result(&replay.labels);
    if let Some(steps) = steps_in_full {
        result = words::story_in_full(result, words::story_steps(steps));
    }
    // A stack's path winds over the whole floor, and has no middle.
    let centred = recording.path().filter(|_| replay.is_picture && recording.is_optimal());
    let line = centred.map(|path| centre_line(replay.grid, path, false));
    let tags = tags
        .iter()
        .map(|it| json!({ "brief": it.brief, "words": in_both_languages(it.words.clone()) }));
    let head = json!({
        "algorithm": recording.algorithm().name(),
        "retreats": recording.retreats(),
        "isRanked": recording.is_ranked(),
        "takesNewestFirst": recording.takes_newest_first(),
        "hasEstimates": has_estimates,
        "steps": takes.len(),
        "entries": entries.len(),
        "found": recording.is_found(),
        "script": script(recording, result),
        "costScale": cost_scale,
        "tags": Vec::from_iter(tags),
        "line": line.map(|(points, corridor)| json!({ "points": points, "corridor": corridor })),
    });
    packet(&head, &columns)
}

/// How many entries each step added, and its last beat. The one nearly gives the other, so as one
/// number they take no more room than the count alone.
fn outcomes(recording: &Recording) -> Column {
    let mut rest = recording.entries.as_slice();
    let outcome = |step| {
        let added;
        (added, rest) = rest.split_at(rest.iter().take_while(|it| it.added_at == step).count());
        (added.len() * BEATS.len() + recording.outcome(step, added) as usize) as u64
    };
    (0..=recording.steps() as u32).map(outcome).collect()
}

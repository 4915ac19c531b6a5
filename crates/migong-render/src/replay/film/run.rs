//! The packet of a search, which `run.ts` reads.
//!
//! An entry's numbers count from those of the entry whose step added it, so that they repeat and
//! compress well.

use migong::{Algorithm, Pos};
use migong_words::catalogue::viewers as words;
use serde_json::json;

use super::{Column, in_both_languages, packet};
use crate::replay::recording::Entry;
use crate::{Recording, Replay, centre_line};

/// Costs are written in millionths, so that equal costs stay exactly equal.
const COST_SCALE: f64 = 1e6;

pub(super) fn pack(
    replay: &Replay,
    recording: &Recording,
    steps_in_full: Option<usize>,
) -> Vec<u8> {
    let Recording { entries, takes, loads, .. } = recording;
    let has_whole_costs = entries.iter().all(|it| it.cost.fract() + it.priority.fract() == 0.0);
    let cost_scale = if has_whole_costs { 1.0 } else { COST_SCALE };
    let scaled = |cost: f64| (cost * cost_scale).round() as i128;
    let sheet = replay.sheet();
    let place = |cell: Pos| sheet.place(cell) as i128;

    let changes = |is_needed: bool, number: &dyn Fn(&Entry) -> i128| {
        let change = |entry| number(entry) - recording.taken_at(entry.added_at).map_or(0, number);
        Column::from_iter(entries.iter().take_while(|_| is_needed).map(change))
    };
    let mut added = vec![0_u32; takes.len() + 1];
    entries.iter().for_each(|entry| added[entry.added_at as usize] += 1);
    let befores = [0].iter().chain(takes);
    let ages = (0..).zip(entries).map(|(number, it)| it.replaced().map_or(0, |old| number - old));
    let columns = [
        takes.iter().zip(befores).map(|(&taken, &before)| taken as i64 - before as i64).collect(),
        Column::from_iter(added),
        changes(true, &|entry| place(recording.cell_of(entry))),
        changes(true, &|entry| scaled(entry.cost)),
        changes(recording.algorithm() == Algorithm::AStar, &|entry| scaled(entry.priority)),
        Column::from_iter(ages.take_while(|_| !recording.replacements.is_empty())),
        changes(!loads.is_empty(), &|entry| entry.load.into()),
    ];

    let mut result = recording.result(&replay.labels);
    if let Some(steps) = steps_in_full {
        result = words::story_in_full(result, words::story_steps(steps));
    }
    // A stack's path winds over the whole floor, and has no middle.
    let centred = recording.path().filter(|_| replay.is_picture && recording.is_optimal());
    let line = centred.map(|path| centre_line(replay.grid, path));
    let loads = loads
        .iter()
        .map(|it| json!({"brief": it.brief, "words": it.words.as_ref().map(in_both_languages)}));
    let head = json!({
        "algorithm": recording.algorithm().name(),
        "steps": takes.len(),
        "entries": entries.len(),
        "found": recording.found.is_some(),
        "result": in_both_languages(&result),
        "costScale": cost_scale,
        "loads": Vec::from_iter(loads),
        "line": line.map(|(points, corridor)| json!({ "points": points, "corridor": corridor })),
    });
    packet(&head, &columns)
}

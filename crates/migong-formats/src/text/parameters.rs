//! Values that the text round a grid gives by name, and that nothing uses.

use migong_words::catalogue::text as say;

use super::SourceText;
use super::numbers::whole_number;
use super::table::Table;
use crate::Message;
use crate::ends::split_name;
use crate::scanning::{parts_names, tail};

/// Notes on whatever in the `texts` round `table` may change its answer.
pub(super) fn notes(source: SourceText, texts: [&str; 2], table: &Table) -> Vec<Message> {
    let (before, after) = table.around(source);
    // With many mazes, each answers only for the text that follows it directly.
    let after = texts.into_iter().find(|text| text.as_ptr() == after.as_ptr()).unwrap_or_default();
    let assignment = array_name(before).and_then(|name| assignment_to(name, after));
    let lists = texts.into_iter().filter_map(list_of_obstacles);
    let mut notes = settings(source, texts, table);
    notes.extend(lists.map(|name| say::value_left_out(name, source.line_of(name))));
    notes.extend(assignment.map(|part| say::assignment_left_out(source.line_of(part))));
    notes
}

/// The name in `int maze[2][3] = {{` or `maze = np.array([[`, if that is how `before` ends.
fn array_name(before: &str) -> Option<&str> {
    const REACH_BYTES: usize = 120;
    let mut left = tail(before, REACH_BYTES).rsplit_once('=')?.0.trim_end();
    while left.ends_with(']') {
        left = left.rsplit_once('[')?.0.trim_end();
    }
    left.rsplit(parts_names).next().filter(|name| !name.is_empty())
}

/// The first statement such as `maze[0][1] = 1` or `maze[2:5, 3] = 1`. A search sets cells too, but
/// by its variables.
fn assignment_to<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let is_subscript = |symbol: char| symbol.is_ascii_digit() || "[],:- ".contains(symbol);
    let assigns = |&(at, _): &(usize, &str)| {
        let rest = &text[at + name.len()..];
        let value = rest.trim_start_matches(is_subscript).strip_prefix('=');
        text[..at].chars().next_back().is_none_or(parts_names)
            && rest.starts_with('[')
            && value.is_some_and(|value| !value.starts_with('='))
    };
    text.match_indices(name).find(assigns).map(|(_, part)| part)
}

/// The name in `"obstacles": [[1, 0]]` or `walls = {(1, 0)}`.
fn list_of_obstacles(text: &str) -> Option<&str> {
    const NAMES: [&str; 6] = ["obstacles", "walls", "blocked", "barriers", "portals", "teleports"];
    let is_listed = |&(at, name): &(usize, &str)| {
        let rest = text[at + name.len()..].trim_start_matches(['"', '\'', ' ']);
        let value = rest.strip_prefix([':', '=']).unwrap_or_default().trim_start();
        let first = value.trim_start_matches(|c: char| "[({".contains(c) || c.is_whitespace());
        first.len() < value.len() && first.starts_with(char::is_numeric)
    };
    NAMES.into_iter().flat_map(|name| text.match_indices(name)).find(is_listed).map(|it| it.1)
}

/// Notes on settings such as `k = 1`, if the text is an exercise and not a program.
fn settings(source: SourceText, texts: [&str; 2], table: &Table) -> Vec<Message> {
    const LONGEST_EXERCISE: usize = 200;
    let is_exercise = texts.iter().map(|text| text.len()).sum::<usize>() <= LONGEST_EXERCISE;
    let parts = texts
        .into_iter()
        .filter(|_| is_exercise)
        .flat_map(|text| text.split([',', ';', '\n', '\r']));
    let unused = parts.map(str::trim).filter(|part| {
        part.split_once('=').is_some_and(|(name, value)| {
            let (name, value) = (name.trim().to_ascii_lowercase(), whole_number(value.trim()));
            let is_side = [Some(table.rows), Some(table.cols)].contains(&value) && name != "k";
            name.chars().all(|symbol| symbol.is_alphabetic() || symbol == '_')
                && value.is_some()
                && !is_side
                && split_name(&name).is_none()
        })
    });
    unused.map(|part| say::value_left_out(part, source.line_of(part))).collect()
}

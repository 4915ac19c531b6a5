//! What may stand around a path: a heading, a drawing of the maze, and the path's length.

use super::Answer;
use super::tokens::numbers;
use crate::cells::names::{Axis, axis};
use crate::scanning::head;

/// The two axes in a heading such as `step,col,row` or `Path (x, y):`, above the first cell.
pub(super) fn axes_in_heading(text: &str) -> Option<[Axis; 2]> {
    let lines = head(text, 4096).lines().take_while(|line| numbers(line).nth(1).is_none());
    let mut headings = lines.map(str::to_lowercase).filter_map(|line| {
        let words = line.split(|symbol: char| !symbol.is_alphanumeric());
        Vec::from_iter(words.filter_map(axis)).try_into().ok()
    });
    headings.find(|[one, other]: &[Axis; 2]| one != other)
}

/// Whether `text` is the report or the JSON of a smoothed path.
pub(super) fn is_smoothed(text: &str) -> bool {
    let signs = [
        "\"smooth\":true",
        "\"smooth\": true",
        " straight lines, length",
        " straight line, length",
        " 段直线",
    ];
    signs.iter().any(|sign| text.contains(sign))
}

/// Whether `text` holds a drawn maze with marks on it, whose arrows must not be taken for moves.
pub(super) fn has_drawing(text: &str) -> bool {
    let rows = || text.split(['\n', '\r']).filter(|line| could_be_drawn(line));
    let shows = |mark| rows().any(|row| row.contains(mark));
    let grounded = || rows().filter(|row| row.contains(is_ground));
    shows('G') && shows('S')
        || grounded().nth(1).is_some()
            && grounded().any(|row| row.contains(['S', 'v', '>', '^', '<']))
}

/// Whether `line` has only the symbols of a drawing.
pub(super) fn could_be_drawn(line: &str) -> bool {
    let is_drawn = |symbol: char| {
        is_ground(symbol) || symbol.is_ascii_digit() || " \tSGENWXov>^<\\/*-_".contains(symbol)
    };
    line.chars().all(is_drawn) && !line.contains("->")
}

fn is_ground(symbol: char) -> bool {
    matches!(symbol, '#' | '.' | '~' | '+' | '|' | '─'..='▟')
}

/// The steps in a report's summary, such as `13 steps, 6 turns`, whose numbers are no cell.
pub(super) fn summarised_steps(line: &str) -> Option<&str> {
    let words = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_summary =
        ["steps,", "step,", "步,"].iter().any(|unit| words.trim_start().starts_with(unit));
    Some(&line[..line.len() - words.len()]).filter(|steps| is_summary && !steps.is_empty())
}

pub(super) fn says_no_path(line: &str) -> bool {
    const DENIALS: &str = "no path,no way,no solution,no route,no answer,not found,impossible,\
                           unreachable,trapped,无解,无路,无法,没有,没找到,找不到,不存在";
    let starts_with = |phrase: &str| {
        line.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
    };
    DENIALS.split(',').any(starts_with)
}

/// What a judge's one word claims.
pub(super) fn verdict_in(line: &str) -> Option<Answer> {
    let is = |word: &str| line.trim_end_matches(['.', '!', '。']).eq_ignore_ascii_case(word);
    let denies = ["no", "none", "false", "oop", "否"].into_iter().any(is);
    let affirms = ["yes", "true", "是"].into_iter().any(is);
    denies.then_some(Answer::NoPath).or(affirms.then_some(Answer::SomePath))
}

/// Drops a closing count of the cells that a search looked at, which says nothing of the path.
pub(super) fn before_effort(line: &str) -> &str {
    const MOST_CLAUSES: usize = 3;
    let is_among_numbers = |at: usize| {
        line[..at].ends_with(char::is_numeric)
            && line[at + 1..].trim_start().starts_with(char::is_numeric)
    };
    let clauses = line.rmatch_indices([',', ';', '(']).take(MOST_CLAUSES).map(|(at, _)| at);
    let mut clauses = clauses.filter(|&at| !is_among_numbers(at)).chain([0]);
    clauses.find(|&at| counts_effort(&line[at..])).map_or(line, |at| line[..at].trim_end())
}

fn counts_effort(line: &str) -> bool {
    const EFFORTS: [&str; 6] = ["search took", "visited", "explored", "expanded", "取出", "访问"];
    let is_worded = || EFFORTS.iter().any(|effort| line.to_lowercase().contains(effort));
    numbers(line).take(2).count() == 1 && is_worded()
}

/// The number in a line such as `13`, `13 steps` or `Length: 13`, but not in a title such as `Case 1`.
pub(super) fn count_in(line: &str) -> Option<f64> {
    const MEASURES: [&str; 8] =
        ["steps", "moves", "cells", "length", "cost", "distance", "步数", "长度"];
    let mut found = numbers(line);
    let (Some(count), None) = (found.next(), found.next()) else { return None };
    let lower = line.to_lowercase();
    let is_measure = MEASURES.iter().any(|measure| lower.contains(measure));
    (is_measure || line.parse() == Ok(count)).then_some(count)
}

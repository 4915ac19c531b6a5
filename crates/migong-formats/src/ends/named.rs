//! Ends that the text round a grid gives by name, as in `start = (1, 2)` or `"goal": {"row": 3, …}`.

use super::{End, Numbered};
use crate::cells::names::{Axis, axis};
use crate::scanning::{ends_in_comment, head, parts_names};

/// Words that may stand between a name and its numbers.
const FILLERS: &str =
    "at is new int pos position point cell node coord coordinate location pair tuple np array";

const MOST_ENDS: usize = 16;
/// How far from its name a position may lie.
const REACH_BYTES: usize = 120;

/// Gives the line of the file in which a part of it begins.
type LineOf<'a> = &'a dyn Fn(&str) -> usize;

impl Numbered {
    /// The positions of `length` numbers that follow words such as "start" in `texts`. A comment
    /// gives an end only if the code does not.
    pub(crate) fn named(texts: [&str; 2], length: usize, line_of: LineOf) -> Option<Self> {
        let anywhere = Self::named_where(|_| true, texts, length, line_of)?;
        let Some(mut coded) = Self::named_where(|it| !ends_in_comment(it), texts, length, line_of)
        else {
            return Some(anywhere);
        };
        for (coded_ends, all_ends) in coded.positions.iter_mut().zip(anywhere.positions) {
            if coded_ends.is_empty() && !all_ends.is_empty() {
                *coded_ends = all_ends;
                coded.is_row_first |= anywhere.is_row_first;
            }
        }
        Some(coded)
    }

    /// The ends that a program passes with its array, as in `solve(maze, (0, 0), (2, 3))`. Failing
    /// that, any cell that it gives an unknown name stops a guess, unless that is the last cell.
    pub(crate) fn in_program(
        texts: [&str; 2],
        array: &str,
        [rows, cols]: [usize; 2],
        line_of: LineOf,
    ) -> Option<Self> {
        let after = |text: &'_ str, part: String| {
            let places = text.match_indices(&part).filter(|&(at, _)| !ends_in_comment(&text[..at]));
            Vec::from_iter(places.map(|(at, _)| at + part.len()))
        };
        let call = after(texts[1], format!("({array},")).into_iter().find_map(|at| {
            let arguments = head(&texts[1][at..], REACH_BYTES).split([';', '\n', '\r']).next()?;
            let words = arguments.split(|it: char| !it.is_alphanumeric() && it != '-');
            let numbers = Vec::from_iter(
                words.filter(|word| !word.is_empty() && !is_filler(word)).map_while(index),
            );
            let &[a, b, c, d] = &numbers[..] else { return None };
            let (line, positions) = (line_of(arguments), [vec![vec![a, b]], vec![vec![c, d]]]);
            // The first two may as well be the size.
            let has_no_size = [a, b] != [rows, cols] && [c, d] != [rows, cols];
            has_no_size.then(|| Self { line, positions, is_labelled: true, ..Self::default() })
        });
        let values = texts.into_iter().flat_map(|text| {
            after(text, "=".into()).into_iter().map(move |at| head(&text[at..], REACH_BYTES))
        });
        let is_cell = |value: &&str| match &positions_after(value)[..] {
            [at] if at.len() == 2 && value.trim_start().starts_with('(') => {
                at[0].max(at[1]) > 1
                    && at[0] < rows
                    && at[1] < cols
                    && at[..] != [rows - 1, cols - 1]
            }
            _ => false,
        };
        call.or_else(|| Some(Self { line: line_of({ values }.find(is_cell)?), ..Self::default() }))
    }

    /// A name counts if the text before it passes the test `counts`.
    fn named_where(
        counts: impl Fn(&str) -> bool,
        texts: [&str; 2],
        length: usize,
        line_of: LineOf,
    ) -> Option<Self> {
        let places = texts.into_iter().flat_map(|text| {
            let places = text.char_indices().map(|(at, _)| text.split_at(at));
            places.filter(|(before, _)| !before.ends_with(|c: char| c.is_ascii_alphabetic()))
        });
        let (mut numbered, mut axes) = (None::<Self>, [Vec::new(), Vec::new()]);
        for (before, rest) in places {
            let Some((end, after)) = End::split_name(rest).filter(|_| counts(before)) else {
                continue;
            };
            let after = head(after, REACH_BYTES);
            let mut positions = positions_after(after);
            positions.retain(|position| position.len() == length);
            let (mut owners, mut is_row_first) = (vec![end; positions.len()], false);
            // `startRow` and `startCol` give one position between them.
            let axes = &mut axes[end as usize];
            axes.extend(axes_after(after));
            if end == End::Goal && follows_start(before) {
                owners = if positions.len() == 2 { End::BOTH.into() } else { Vec::new() };
            } else if let [.., (one, first), (other, second)] = axes[..]
                && one != other
            {
                let position = if one == Axis::Col { [second, first] } else { [first, second] };
                is_row_first = matches!(one, Axis::Row | Axis::Col);
                (owners, positions) = (vec![end], vec![position.into()]);
                axes.clear();
            } else if positions.is_empty() && is_key_of_numbers(after) {
                // A position that can't be read must still stop a guess.
                (owners, positions) = (vec![end], vec![Vec::new()]);
            }
            for (end, position) in owners.into_iter().zip(positions) {
                let first = || Self { line: line_of(rest), is_labelled: true, ..Self::default() };
                let numbered = numbered.get_or_insert_with(first);
                numbered.is_row_first |= is_row_first;
                let known = &mut numbered.positions[end as usize];
                if known.len() < MOST_ENDS && !known.contains(&position) {
                    known.push(position);
                }
            }
        }
        numbered
    }
}

/// Whether `before` ends as the left side of `start, end = …` begins.
fn follows_start(before: &str) -> bool {
    let name =
        before.trim_end_matches(' ').strip_suffix(',').and_then(|it| it.rsplit(parts_names).next());
    matches!(name.and_then(End::split_name), Some((End::Start, _)))
}

/// Whether `after` goes on from a name in JSON to a number, a list or an object.
fn is_key_of_numbers(after: &str) -> bool {
    let value = after.strip_prefix("\":").unwrap_or_default().trim_start();
    value.starts_with(|first: char| first.is_ascii_digit() || "[{".contains(first))
}

/// The numbers that are named for their axes in text such as `X = 1` or `": {"row": 1, "col": 2}`.
fn axes_after(text: &str) -> Vec<(Axis, usize)> {
    let text = text.replace("->", ".").replace("==", "!").to_ascii_lowercase();
    // A comparison or a sum gives no position.
    let text = text.split(['!', '<', '>', '+', '-', '*']).next().unwrap_or_default();
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.');
    let words = words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.skip_while(|word| is_filler(word)).take(4));
    words.as_chunks().0.iter().map_while(|&[name, value]| axis(name).zip(index(value))).collect()
}

/// The positions in text such as `_pos = (1, 2)` or `s": [[1, 2], [3, 4]]`.
fn positions_after(text: &str) -> Vec<Vec<usize>> {
    const OPENERS: [char; 3] = ['(', '[', '{'];
    let text = text.trim_start_matches(|symbol: char| symbol.is_alphabetic() || symbol == '_');
    // As in `start1 = `.
    let numbered = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let text = if numbered.trim_start().starts_with('=') { numbered } else { text };
    let text = text.strip_prefix("[2]").unwrap_or(text);
    let (gap, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let mut words = gap.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has_bracket = gap.contains(OPENERS);
    let is_near = words.all(is_filler)
        && !gap.contains([')', ';', '-'])
        && (has_bracket || !gap.contains(['\n', '\r']));
    let is_gap = |c: char| ", \t\"'".contains(c) || has_bracket && c.is_whitespace();
    let (mut positions, mut next) = (Vec::new(), is_near.then_some(numbers));
    while let Some(text) = next {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || is_gap(c));
        let words = text[..text.len() - rest.len()].split(is_gap).filter(|word| !word.is_empty());
        positions.extend(words.map(index).collect::<Option<Vec<_>>>());
        let rest = rest.strip_prefix([')', ']', '}']).and_then(|rest| rest.strip_prefix(','));
        next = rest.and_then(|rest| rest.trim_start().strip_prefix(OPENERS));
    }
    positions
}

fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word))
}

/// The whole number in `3`, `3.` or `3.0`.
fn index(word: &str) -> Option<usize> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

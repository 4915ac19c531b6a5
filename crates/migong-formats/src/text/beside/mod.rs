//! Accounts for the text round the mazes: sizes, ends, labels, code and values that nothing uses.

mod code;
mod levels;
mod numbers;
mod words;

pub(super) use code::built_by_code;
pub(super) use words::{check_obstacles, stated_wall};

use migong_words::catalogue::text as say;

use super::lex::{Source, count_numbers, first_line, lines_of};
use super::proposal::{Found, Origin, Proposal, Proposals};
use super::table::Table;
use crate::ends::Numbered;
use crate::{Error, ErrorKind};

/// Gives each of the `mazes` its share of the text between them, and holds it to what that says.
pub(super) fn account<'a>(
    source: Source<'a>,
    mut mazes: Proposals<'a>,
) -> Result<Vec<Found<'a>>, Error> {
    let (text, options, mut end) = (source.text, source.vocabulary.options, source.text.len());
    let gap = |pair: &[Proposal<'a>]| source.between(pair[0].claim, pair[1].claim);
    let has_zeros = |pair: &[_]| [gap(pair), pair[1].claim].into_iter().any(numbers::is_closer);
    let closed = mazes.windows(2).position(|pair| pair[0].size.is_some() && has_zeros(pair));
    if let Some(last) = closed.filter(|_| options.each) {
        end = source.offset(mazes[last + 1].claim);
        mazes.truncate(last + 1);
        mazes[last].notes.push(say::stopped_at_zeros(source.line_of(&text[end..])));
    }
    for Proposal { fault, table, .. } in &mut mazes {
        fault.take().map_or_else(|| table.check(source), |fault| Err(source.place(fault)))?;
    }
    // A maze that is written twice is still one maze.
    let is_one = !source.vocabulary.options.has_several();
    let same = |a: &Table, b: &Table| a.cols == b.cols && a.cells().eq(b.cells());
    mazes.dedup_by(|a, b| is_one && a.table.rows.len() > 3 && same(&a.table, &b.table));
    if let ([first, second, ..], true) = (&mazes[..], is_one) {
        return Err(two_mazes(source, first, second));
    }

    // What stands between two mazes goes with the first, unless such things lead their mazes.
    let (count, opening) = (mazes.len(), source.before(mazes[0].claim));
    let leads = count > 1 && Numbered::named([opening, ""], 2, &|_| 0).is_some()
        || mazes[0].size.is_none() && lines_of(opening).any(|line| count_numbers(line) > 1);
    let goes_on = |pair: &[Proposal]| leads || pair[0].size.is_some() && pair[1].size.is_none();
    let cut = |pair| source.offset(gap(pair)) + if goes_on(pair) { 0 } else { gap(pair).len() };
    let cuts = Vec::from_iter([0].into_iter().chain(mazes.windows(2).map(cut)).chain([end]));
    let mut all = Vec::with_capacity(count);
    for (proposal, cuts) in mazes.into_iter().zip(cuts.windows(2)) {
        let start = source.offset(proposal.claim);
        let around = [&text[cuts[0]..start], &text[start + proposal.claim.len()..cuts[1]]];
        let mut found = Found { levels: proposal.levels(), proposal, numbered: None, around };
        numbers::account(source, &mut found, (cuts[0] == 0).then_some(count))?;
        code::account(source, &mut found)?;
        words::note_unused(source, &mut found);
        all.push(found);
    }
    if options.levels { levels::stacked(source, all) } else { Ok(all) }
}

fn two_mazes(source: Source, first: &Proposal, second: &Proposal) -> Error {
    let mut between = lines_of(source.between(first.claim, second.claim)).map(str::trim);
    let parting = between.find(|line| !source.vocabulary.is_blank(line));
    let is_code = [first.origin, second.origin] != [Origin::Lines; 2];
    let own = first_line(second.claim);
    let (cause, place) = match parting.or(second.size.map(|size| size.text)) {
        _ if is_code => (say::two_maze_arrays(source.line_of(first.claim)), own),
        Some(line) => (say::grids_parted_by_line(), line),
        None => (say::grids_parted_by_blank(), own),
    };
    let fix = if is_code { say::keep_one_maze() } else { say::delete_parting_line() };
    source.place((Error::new(ErrorKind::Ambiguous, cause).with_fix(fix), place))
}

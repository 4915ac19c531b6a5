//! A size above its rows. The ends may come between.

use migong_words::catalogue::text as say;

use super::labels::with_labels;
use super::look::Look;
use crate::text::lex::{Page, Role, Size, count_numbers, first_line};
use crate::text::proposal::{Proposal, Proposals};
use crate::text::table::Table;
use crate::text::weights::fit::*;

/// How many lines of numbers may stand before a size, or between it and its rows.
const MOST_SKIPPED: usize = 5;

pub(super) fn propose<'a>(page: &Page<'a>) -> Proposals<'a> {
    let (lines, mut proposals) = (page.lines(), Proposals::new());
    let each = page.source.vocabulary.options.each;
    // A size comes first, or follows a title or another grid.
    let (mut tries, mut grid_end, mut usual_header) = (0, 0, None);
    for at in page.written(0) {
        let is_title = at > grid_end && tries < 64 && page.is_caption(at);
        tries = if at == grid_end || is_title { 0 } else { tries + 1 };
        let most_tries = if at < grid_end { 2 } else { MOST_SKIPPED };
        if tries > most_tries || count_numbers(lines[at]) == 0 {
            continue;
        }
        let places = page.written(at).filter(|&at| !page.is_caption(at)).take(MOST_SKIPPED);
        let places = Vec::from_iter(places.take_while(|&at| count_numbers(lines[at]) > 0));
        let texts = Vec::from_iter(places.iter().map(|&at| lines[at]));
        for size in Size::readings(page.source, &texts) {
            // Of several mazes, each is likeliest to have as many lines under its size as the first.
            let places = &places[size.lines - 1..];
            let usual = usual_header.filter(|&header| each && header < places.len());
            let headers = usual.into_iter().chain(0..places.len());
            let mut found = headers.map(|it| (it, grids(page, size, places[it] + 1)));
            let (header, found) = found.find(|it| !it.1.is_empty()).unwrap_or_default();
            for (last, mut proposal) in found {
                let is_odd = *usual_header.get_or_insert(header) != header && each;
                proposal.fit += ODD_SIZE.when(is_odd);
                grid_end = grid_end.max(page.written(last + 1).next().unwrap_or(lines.len()));
                proposals.push(proposal);
            }
        }
    }
    proposals
}

/// The tables that agree with `size` and begin at line `first` or below it, each with its last line.
fn grids<'a>(page: &Page<'a>, size: Size<'a>, first: usize) -> Vec<(usize, Proposal<'a>)> {
    let ([m, n], levels, mut found) = (size.sides, size.levels.unwrap_or(1), Vec::new());
    for (rows, cols) in [(m, n), (n, m)].into_iter().take(1 + usize::from(m != n)) {
        for places in choices_of_lines(page, first, rows, levels) {
            let texts = Vec::from_iter(places.iter().map(|&at| page.lines()[at]));
            let last = places[places.len() - 1];
            for mut it in with_labels(page.source, None, &texts, Some(cols)) {
                let (table, is_odd) = (&it.table, rows != m || it.table.cols != cols);
                let has_width = table.cols == cols || size.numbers == 1 && rows > 1;
                let agrees = has_width && table.rows.len() == rows * levels && table.is_even();
                if agrees
                    && !has_line_of_numbers(&texts, table, size)
                    && !stops_short(page, &texts, last)
                {
                    it.fit += ODD_SIZE.when(is_odd) + ODD_SIZE.when(size.has_levels_last);
                    found.push((last, under(page, it, size)));
                }
            }
        }
    }
    found
}

/// The places of the lines from `first` on that may be so many `levels` of `rows`.
fn choices_of_lines(page: &Page, first: usize, rows: usize, levels: usize) -> Vec<Vec<usize>> {
    let (lines, weights) = (page.lines(), page.source.vocabulary.options.weights);
    let count = Some(rows.saturating_mul(levels)).filter(|&count| count <= lines.len() - first);
    let Some(count) = count else { return Vec::new() };
    let written = page.written(first).skip_while(|&at| page.is_caption(at));
    let written = written.filter(|&at| levels == 1 || !page.is_caption(at));
    // Blank lines may be rows of floor, and among costs one more line may label the columns.
    let all = (first..lines.len()).skip_while(|&at| lines[at].is_empty()).take(count);
    let written = |count| Vec::from_iter(written.clone().take(count));
    let mut choices = vec![all.collect(), written(count), written(count + usize::from(weights))];
    choices.dedup();
    choices.retain(|places| {
        let mut gaps = (1..places.len()).filter(|&row| places[row] > places[row - 1] + 1);
        let may_part = levels == 1 || gaps.clone().count() + 1 == places.len();
        places.len() >= count && (may_part || gaps.all(|row| row % rows == 0))
    });
    choices
}

fn under<'a>(page: &Page<'a>, mut proposal: Proposal<'a>, size: Size<'a>) -> Proposal<'a> {
    let (source, vocabulary, table) = (page.source, page.source.vocabulary, &proposal.table);
    let line = vocabulary.trim(first_line(&source.text[source.offset(size.text)..]));
    // Above two columns, a size often has the numbers of marks or costs.
    let is_cell = |role: Role| table.cols > 2 || !role.is_mark() && !vocabulary.options.weights;
    let cells = table.split.cells(line).filter(|cell| *cell != " ");
    let cells = cells.map(|cell| vocabulary.role_of(cell).is_some_and(is_cell));
    // Where the floor is blank, `1 1` may be any row.
    let is_sparse = page.lines().len() > 4 && table.cells_in_all() == 1;
    let is_row = cells.eq(std::iter::repeat_n(true, table.cols)) || is_sparse;
    let is_row = is_row && !vocabulary.options.has_several();
    proposal.fit += if size.numbers > 1 { SIZED } else { SIZED_BY_ONE }.0;
    proposal.fit += SIZE_IN_A_ROW.when(is_row);
    proposal.note(is_row, || say::line_taken_as_size(source.line_of(line)));
    proposal.under(source, size)
}

/// Whether another row like the `rows` follows the line `last`.
fn stops_short(page: &Page, rows: &[&str], last: usize) -> bool {
    let (lines, vocabulary) = (page.lines(), page.source.vocabulary);
    let look = || Look::of(rows, vocabulary);
    page.written(last + 1).next().is_some_and(|next| match count_numbers(lines[next]) {
        0 => look().is_some_and(|look| look.evidence(lines, next) > 0.0),
        1..=3 if vocabulary.options.each => false,
        _ => look().is_some_and(|look| look.fits(lines[next]) && look.is_familiar(lines[next])),
    })
}

/// Whether one of the `lines` is a size or an end, and no row of digits like the rest.
fn has_line_of_numbers(lines: &[&str], table: &Table, size: Size) -> bool {
    let is_bare = |line: &&str| !line.contains(char::is_numeric);
    let is_under_count = size.numbers == 1 && table.cols == 2 && table.row(0).all(|it| it > "1");
    let are_unlike = !table.split.is_separated() || is_under_count || lines.iter().any(is_bare);
    let mut others = lines.iter().filter(|line| !is_bare(line)).peekable();
    others.peek().is_some() && others.all(|line| count_numbers(line) > 1) && are_unlike
}

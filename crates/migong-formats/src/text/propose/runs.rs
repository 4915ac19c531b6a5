//! A grid as a run of lines that look like rows.

use std::ops::Range;

use migong_words::catalogue::text as say;

use super::labels::with_labels;
use super::layouts::layouts;
use super::look::Look;
use crate::text::lex::{Page, count_numbers};
use crate::text::proposal::Proposals;
use crate::text::weights::line::CAPTION;

pub(super) fn propose<'a>(page: &Page<'a>) -> Proposals<'a> {
    let (lines, vocabulary) = (page.lines(), page.source.vocabulary);
    let (mut proposals, mut known, mut run) = (Vec::new(), None::<Look>, 0..0);
    for at in page.written(0) {
        if at < run.end || vocabulary.is_prose(lines[at]) {
            continue;
        }
        if !known.as_ref().is_some_and(|look| look.fits(lines[at])) {
            known = Look::of(&lines[at..], vocabulary);
        }
        if let Some(look) = known.as_ref().filter(|look| look.evidence(lines, at) > 0.0) {
            // Most lines of a big file are just like the one before.
            let is_as_long = |at: usize| lines[at].len() == lines[at - 1].len();
            let is_row = |&at: &usize| look.evidence(lines, at) > 0.0;
            let is_plain = |at: usize| is_as_long(at) && look.is_familiar(lines[at]);
            let above = (run.start..at).rev().filter(|&at| !page.is_blank(at)).take_while(is_row);
            let below = page.written(at + 1).take_while(|at| is_plain(*at) || is_row(at));
            run = above.last().unwrap_or(at)..below.last().unwrap_or(at) + 1;
            proposals.extend(blocks(page, &run).into_iter().flat_map(|it| grids(page, look, it)));
        }
    }
    proposals
}

/// Whether the blank line `at` is as long as the `row`, and so may be a row of floor.
fn may_be_floor(page: &Page, at: usize, row: usize) -> bool {
    let delimiters = |line: &str| Some(line.matches([',', ';', '\t']).count()).filter(|&it| it > 0);
    let room = |at: usize| delimiters(page.lines()[at]).unwrap_or(page.lines()[at].chars().count());
    page.is_blank(at) && room(at) == room(row)
}

fn is_double_spaced(page: &Page, Range { start, end }: Range<usize>) -> bool {
    let is_gap = |at| page.is_blank(at) && !may_be_floor(page, at, start);
    start + 1 < end && (start + 1..end).all(|at| is_gap(at) || is_gap(at - 1) && !page.is_blank(at))
}

/// The parts of `run` between its blank lines, but for those that every row has after it.
fn blocks(page: &Page, run: &Range<usize>) -> Vec<Range<usize>> {
    let rows = Vec::from_iter(page.written(run.start).take_while(|&at| at < run.end));
    let parts = rows.chunk_by(|above, below| above + 1 == *below);
    let mut parts = Vec::from_iter(parts.map(|part| part[0]..part[0] + part.len()));
    let is_one = !page.source.vocabulary.options.has_several();
    let gaps = parts.windows(2).map(|pair| pair[1].start - pair[0].end);
    let spacing = if is_one { gaps.max() } else { gaps.min() };
    let spacing = spacing.filter(|_| is_double_spaced(page, run.clone()));
    parts.dedup_by(|below, above| {
        let is_spacing = spacing >= Some(below.start - above.end);
        let is_joined = is_spacing || is_one && are_one_maze(page, above, below);
        above.end = if is_joined { below.end } else { above.end };
        is_joined
    });
    parts
}

/// Whether the blank lines between two parts are floor, or a spreadsheet's stray empty row.
fn are_one_maze(page: &Page, above: &Range<usize>, below: &Range<usize>) -> bool {
    let (lines, vocabulary) = (page.lines(), page.source.vocabulary);
    let near = &lines[above.start.max(above.end.saturating_sub(16))..below.end];
    let tables = layouts(page.source, near, None).into_iter().filter(|it| it.fit >= 0.0);
    let table = tables.map(|it| it.table).min_by_key(|it| (!it.padded, it.cols == 1, it.cols));
    table.is_some_and(|table| {
        let walls = |at| table.split.cells(lines[at]).filter(|it| vocabulary.is_solid(it)).count();
        let are_walls = |one, other| 4 * walls(one).min(walls(other)) > 3 * table.cols;
        let are_facing = are_walls(above.end - 1, below.start);
        let shorter = above.len().min(below.len());
        match (table.padded, lines[above.end].trim()) {
            (true, _) => !are_facing || shorter < 3 || may_be_floor(page, above.end, above.start),
            (false, "") => false,
            _ => shorter == 1 || are_walls(above.start, below.end - 1) && !are_facing,
        }
    })
}

fn grids<'a>(page: &Page<'a>, look: &Look, block: Range<usize>) -> Proposals<'a> {
    let (lines, source, vocabulary) = (page.lines(), page.source, page.source.vocabulary);
    // Blank lines at the edges may be floor, unless they only set a title apart.
    let is_floor = |&at: &usize| may_be_floor(page, at, block.start);
    let first = (0..block.start).rev().take_while(is_floor).last();
    let first = first.filter(|&at| at == 0 || !page.is_caption(at - 1)).unwrap_or(block.start);
    let end = (block.end..lines.len()).take_while(is_floor).last().map(|last| last + 1);
    let end = end.filter(|&end| end == lines.len() || !page.is_caption(end)).unwrap_or(block.end);
    let (mut rows, is_spaced) = (lines[first..end].to_vec(), is_double_spaced(page, block.clone()));
    rows.retain(|row| !(is_spaced && vocabulary.is_blank(row)));

    let above = (0..first).rev().find(|&at| !page.is_blank(at));
    let mut proposals = with_labels(source, above.map(|at| lines[at]), &rows, None);
    // The one line `0 0 1; 1 0 0` is two rows, but in `1,5;2,5` the commas are decimal points.
    let parts = Vec::from_iter(vocabulary.trim(rows[0]).split(';').filter(|_| rows.len() == 1));
    let fewest = if vocabulary.options.weights && !rows[0].contains(' ') { 3 } else { 2 };
    if parts.len() > 1 && parts.iter().all(|part| vocabulary.words(part).count() >= fewest) {
        proposals.extend(layouts(source, &parts, None));
    }
    let is_cell = |word| vocabulary.role_of(word).is_some();
    let has_cells = |line| look.fits(line) || vocabulary.words(line).all(is_cell);
    let is_like = |&at: &usize| look.evidence(lines, at) > CAPTION.0 || has_cells(lines[at]);
    let near = above.into_iter().chain(page.written(end).next()).filter(is_like);
    let near = Vec::from_iter(near.map(|at| lines[at]).filter(|line| count_numbers(line) == 0));
    for it in &mut proposals {
        it.near.clone_from(&near);
        it.note(is_spaced && vocabulary.options.has_several(), say::spaced_rows_are_one_grid);
    }
    proposals
}

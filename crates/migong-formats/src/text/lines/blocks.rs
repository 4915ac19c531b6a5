//! The convention that a grid is a run of rows, and that anything else parts two grids.

use std::ops::Range;

use migong_words::catalogue::text as say;

use super::kinds::Kind;
use super::look::rule_symbol;
use super::page::Page;
use crate::text::found::Found;
use crate::text::layout::RowLayout;
use crate::text::numbers::whole_numbers;
use crate::text::symbol::Role;
use crate::{Error, ErrorKind};

pub(super) fn grids<'a>(page: &Page<'a>) -> Result<Vec<Found<'a>>, Error> {
    let mut blocks = Vec::from_iter(runs(page).into_iter().flat_map(|run| cut_at_gaps(page, run)));
    let bytes = |block: &&Range<usize>| {
        page.lines[(*block).clone()].iter().map(|line| line.len()).sum::<usize>()
    };
    let largest = blocks.iter().rev().max_by_key(bytes).cloned();
    blocks.retain(|block| Some(block) == largest.as_ref() || is_grid(page, block));
    if let ([first, second, ..], false) = (&blocks[..], page.source.vocabulary.allows_several()) {
        return Err(parted(page, first.end..second.start));
    }
    // Numbers between two grids go with the second, if the first has some above it.
    let leads =
        blocks.first().is_some_and(|first| page.kinds[..first.start].contains(&Kind::Numbers));
    let limit = |index: usize| match (
        index.checked_sub(1).map(|before| &blocks[before]),
        blocks.get(index),
    ) {
        (Some(before), Some(after)) => {
            if leads {
                before.end
            } else {
                after.start
            }
        }
        (None, _) => 0,
        (_, None) => page.lines.len(),
    };
    let grids = blocks.iter().enumerate();
    let grids = grids.map(|(index, block)| grid(page, block, limit(index)..limit(index + 1)));
    let mut grids = grids.collect::<Result<Vec<_>, _>>()?;
    if let ([only], [block]) = (&mut grids[..], &blocks[..])
        && page.source.vocabulary.allows_several()
        && block.len() > 1
        && is_double_spaced(page, block)
    {
        only.notes.push(say::spaced_rows_are_one_grid());
    }
    Ok(grids)
}

/// The grid in `block`, held to the lines of numbers in its `reach`.
fn grid<'a>(
    page: &Page<'a>,
    block: &Range<usize>,
    reach: Range<usize>,
) -> Result<Found<'a>, Error> {
    const MOST_NOTES: usize = 4;
    let of_kind = |kind, range: Range<usize>| {
        Vec::from_iter(
            range.filter(|&index| page.kinds[index] == kind).map(|index| page.lines[index]),
        )
    };
    let sides = [reach.start..block.start, block.end..reach.end];
    let [above, below] = sides.clone().map(|side| of_kind(Kind::Numbers, side));
    let numbers = [&above[..], &below].concat();
    let (table, labels) = page.table(rows(page, block));
    let mut found = Found::between(page.source, above, table, below)?;
    check_for_scraps(page, &found, &numbers)?;
    let strays = sides.map(|side| of_kind(Kind::Row, side)).concat();
    let gaps = of_kind(Kind::Blank, block.clone())
        .into_iter()
        .filter(|line| !found.table.padded && !line.trim().is_empty());
    let left_out = strays
        .into_iter()
        .chain(gaps)
        .take(MOST_NOTES)
        .map(|line| say::line_left_out(page.source.line_of(line)));
    let is_empty = |row: &&&str| found.table.padded && row.is_empty();
    let empty = found.table.pieces.iter().find(is_empty).filter(|_| !found.table.has_blank_edges);
    let empty = empty.map(|row| say::blank_line_is_floor(page.source.line_of(row)));
    let notes = Vec::from_iter(labels.into_iter().chain(left_out).chain(empty));
    found.notes.extend(notes);
    page.account(&mut found, block);
    Ok(found)
}

/// The stretches that begin and end with a row, and hold only rows and blank lines.
fn runs(page: &Page) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut is_open = false;
    for (index, kind) in page.kinds.iter().enumerate() {
        match (kind, runs.last_mut()) {
            (Kind::Row, Some(run)) if is_open => run.end = index + 1,
            (Kind::Row, _) => runs.push(index..index + 1),
            _ => {}
        }
        is_open = *kind == Kind::Row || is_open && *kind == Kind::Blank;
    }
    runs
}

/// The parts of `run` between its blank lines, unless there are some after every row. Then only
/// a wider gap parts it, and only if several grids are expected.
fn cut_at_gaps(page: &Page, run: Range<usize>) -> Vec<Range<usize>> {
    let mut spacing = 0;
    if is_double_spaced(page, &run) {
        let gaps = page.kinds[run.clone()].split(|&kind| kind == Kind::Row).map(<[Kind]>::len);
        match gaps.filter(|&gap| gap > 0).min() {
            Some(gap) if page.source.vocabulary.allows_several() => spacing = gap,
            _ => return vec![run],
        }
    }
    let (mut parts, mut start) = (Vec::<Range<usize>>::new(), run.start);
    for kinds in page.kinds[run].chunk_by(PartialEq::eq) {
        let part = start..start + kinds.len();
        start = part.end;
        match parts.last_mut() {
            _ if kinds[0] == Kind::Blank => {}
            Some(above)
                if part.start - above.end == spacing || are_one_maze(page, above, &part) =>
            {
                above.end = part.end;
            }
            _ => parts.push(part),
        }
    }
    parts
}

fn is_double_spaced(page: &Page, run: &Range<usize>) -> bool {
    !page.kinds[run.clone()].windows(2).any(|pair| pair == [Kind::Row; 2])
}

/// Whether the blank lines between two parts are floor, or a spreadsheet's stray empty row.
fn are_one_maze(page: &Page, above: &Range<usize>, below: &Range<usize>) -> bool {
    // A line of blank cells shows how wide the rows are, though most of them end in blanks too.
    let width = page.look.width.max(page.look.split.room(page.lines[above.end]));
    let width = if page.look.blank_floor { width } else { page.look.width };
    let wall_share = |index: usize| {
        let walls =
            page.lines[index].chars().filter(|&symbol| page.look.role(symbol) == Some(Role::Wall));
        walls.count() as f64 / width as f64
    };
    let [top, bottom, next_top, next_bottom] =
        [above.start, above.end - 1, below.start, below.end - 1].map(wall_share);
    let are_facing = bottom.min(next_top) > 0.75;
    let are_walled = are_facing && top.min(next_bottom) > 0.75;
    let shorter = above.len().min(below.len());
    if page.source.vocabulary.allows_several() {
        false
    } else if page.look.blank_floor {
        // Only an outer wall on each side shows that the line is not floor.
        bottom.min(next_top) < 1.0 && !(are_walled && shorter > 2)
    } else {
        let is_sheet_row = page.lines[above.end].contains([',', ';', '\t']);
        is_sheet_row && (shorter == 1 || top.min(next_bottom) > 0.75 && !are_facing)
    }
}

/// Whether `block` is more than a rule or a stray line.
fn is_grid(page: &Page, block: &Range<usize>) -> bool {
    let mut rows = page.written(block.clone()).map(|index| page.lines[index]);
    let is_cells =
        |row: &&str| rule_symbol(row).is_none() || page.source.vocabulary.allows_several();
    rows.clone().filter(is_cells).count() > 1
        || rows.any(|row| is_cells(&row) && page.look.width > 1 && page.look.has_usual_width(row))
}

/// The rows of `block`. A blank line is one of them only where the floor is blank.
fn rows<'a>(page: &Page<'a>, block: &Range<usize>) -> Vec<&'a str> {
    let room = |index: usize| page.look.split.room(page.lines[index]);
    let is_floor = |&index: &usize| {
        page.kinds[index] == Kind::Blank
            && !page.lines[index].is_empty()
            && room(index) == room(block.start)
    };
    let has_blank_rows = !is_double_spaced(page, block)
        || block.clone().any(|index| is_floor(&index))
        || block.len() == 1;
    let is_blank =
        || RowLayout::detect(&page.lines[block.clone()], page.source.vocabulary).blank_floor;
    if !(has_blank_rows && (page.look.blank_floor || is_blank())) {
        return page.written(block.clone()).map(|index| page.lines[index]).collect();
    }
    // Blank cells next to a title only set it apart.
    let before = (0..block.start).rev().take_while(is_floor).last().unwrap_or(block.start);
    let after = (block.end..page.lines.len())
        .take_while(is_floor)
        .last()
        .map_or(block.end, |last| last + 1);
    let is_prose = |index: usize| page.kinds.get(index) == Some(&Kind::Prose);
    let start = if is_prose(before.wrapping_sub(1)) { block.start } else { before };
    let end = if is_prose(after) { block.end } else { after };
    page.lines[start..end].to_vec()
}

/// With no size to vouch for the grid, a few of its symbols beside it are what is left of a row.
fn check_for_scraps(page: &Page, found: &Found, numbers: &[&str]) -> Result<(), Error> {
    let table = &found.table;
    let scrap = numbers.iter().filter(|_| table.is_sound() && found.size.is_none()).find(|line| {
        let count = whole_numbers(line).map_or(0, |numbers| numbers.len());
        let lacks_one = numbers.len() == 1 && table.split.is_separated() && count + 1 == table.cols;
        page.look.is_all_symbols(line) && (count == 1 || lacks_one)
    });
    let error = || {
        Error::new(ErrorKind::Malformed, say::scrap_of_row(table.cols))
            .with_fix(say::complete_the_row())
    };
    scrap.map_or(Ok(()), |line| Err(page.source.place((error(), line.trim()))))
}

/// The refusal of the lines `between` two grids.
fn parted(page: &Page, between: Range<usize>) -> Error {
    let (cause, index) = match page.written(between.clone()).next() {
        Some(index) => (say::grids_parted_by_line(), index),
        None => (say::grids_parted_by_blank(), between.end),
    };
    let error = Error::new(ErrorKind::Ambiguous, cause).with_fix(say::delete_parting_line());
    page.source.place((error, page.lines[index].trim()))
}

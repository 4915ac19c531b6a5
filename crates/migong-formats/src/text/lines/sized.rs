//! The convention that a size stands above its rows. The ends may come between, or after.

use std::ops::Range;

use migong_words::catalogue::text as say;

use super::kinds::Kind;
use super::page::Page;
use crate::Message;
use crate::text::found::Found;
use crate::text::layout::RowLayout;
use crate::text::numbers::{Size, whole_numbers};
use crate::text::split::Split;
use crate::text::symbol::{Role, Symbol};
use crate::text::table::Table;

/// How many lines may stand before a size, or between it and its rows.
const MOST_SKIPPED: usize = 8;

/// Rows that bear out their size.
struct Sized<'a> {
    size: Size<'a>,
    size_lines: Range<usize>,
    block: Range<usize>,
    table: Table<'a>,
    labels: Option<Message>,
}

/// The grids, if the sizes account for every row of the page.
pub(super) fn grids<'a>(page: &Page<'a>) -> Option<Vec<Found<'a>>> {
    let each = page.source.vocabulary.options.each;
    let (mut grids, mut end) = (vec![next_grid(page, 0, None)?], page.lines.len());
    while let Some(next) =
        grids.last().filter(|_| each).and_then(|last| next_grid(page, last.block.end, Some(last)))
    {
        let between =
            Vec::from_iter(page.written(grids[grids.len() - 1].block.end..next.size_lines.start));
        if let [only] = between[..]
            && is_zeros(page.lines[only])
        {
            end = next.size_lines.start;
            break;
        }
        grids.push(next);
    }
    let limits = Vec::from_iter(
        [0].into_iter().chain(grids[1..].iter().map(|grid| grid.size_lines.start)).chain([end]),
    );
    let (count, mut all) = (grids.len(), Vec::new());
    for (grid, reach) in grids.into_iter().zip(limits.windows(2)) {
        let mut others = grid.other_numbers(page, reach[0]..reach[1])?;
        if each {
            // More are the rows of a maze that does not fit its size.
            if others.len() > MOST_SKIPPED / 2 {
                return None;
            }
            let is_count = |line: &str| reach[0] == 0 && whole_numbers(line) == Some(vec![count]);
            others.drain(..usize::from(others.first().is_some_and(|line| is_count(line))));
            let closes = reach[1] == end && others.len() != 2;
            others.pop_if(|line| closes && is_zeros(line));
        }
        let is_row = page.kinds[grid.size_lines.start] == Kind::Row;
        let could_be_row =
            is_row && fits(&grid.table, grid.size.text) || grid.size.sides == [1, 1] && !each;
        let mut found = Found::new(page.source, grid.table, Some(grid.size), &others);
        found.levels = grid.size.levels.unwrap_or(1);
        found.notes.extend(grid.labels);
        found.notes.extend(
            could_be_row.then(|| say::line_taken_as_size(page.source.line_of(grid.size.text))),
        );
        page.account(&mut found, &grid.block);
        all.push(found);
    }
    all.last_mut()?
        .notes
        .extend(page.lines.get(end).map(|line| say::stopped_at_zeros(page.source.line_of(line))));
    Some(all)
}

/// The first grid whose size stands at or after line `from`, laid out like the one `before` it.
fn next_grid<'a>(page: &Page<'a>, from: usize, before: Option<&Sized>) -> Option<Sized<'a>> {
    let options = page.source.vocabulary.options;
    let places =
        page.written(from..page.lines.len()).filter(|&index| page.kinds[index] != Kind::Prose);
    let places = Vec::from_iter(places.take(MOST_SKIPPED));
    let lines = Vec::from_iter(places.iter().map(|&index| page.lines[index]));
    let readings = |at: usize| {
        Size::readings(&lines[at..], options.levels).into_iter().map(move |size| (at, size))
    };
    let mut sizes = Vec::from_iter((0..lines.len()).flat_map(readings));
    // A lone number above a whole size is a count.
    sizes.sort_by_key(|&(at, size)| if size.numbers == 1 { 2 * at + 3 } else { 2 * at });
    let is_cells = |index: usize| {
        page.kinds[index] == Kind::Row || page.look.is_all_symbols(page.lines[index])
    };
    sizes.into_iter().find_map(|(at, size)| {
        let size_lines = places[at]..places[at + size.lines - 1] + 1;
        let gap = |size_lines: &Range<usize>, first: usize| {
            page.written(size_lines.end..first)
                .filter(|&index| page.kinds[index] != Kind::Prose)
                .count()
        };
        let is_alike = |&first: &usize| {
            before.is_none_or(|last| {
                last.size.numbers == size.numbers
                    && gap(&last.size_lines, last.block.start) == gap(&size_lines, first)
            })
        };
        let [m, n] = size.sides;
        let firsts = (size_lines.end..page.lines.len()).take(MOST_SKIPPED).filter(is_alike);
        firsts.flat_map(|first| [(first, [m, n]), (first, [n, m])]).find_map(|(first, sides)| {
            let (block, table, labels) = exact_lines(page, first, size, sides)
                .or_else(|| written_lines(page, first, size, sides))?;
            let grid = Sized { size, size_lines: size_lines.clone(), block, table, labels };
            let reach = from..if options.each { grid.block.end } else { page.lines.len() };
            (page.written(grid.block.clone()).any(is_cells)
                && !grid.has_row_for_size(page)
                && grid.other_numbers(page, reach).is_some())
            .then_some(grid)
        })
    })
}

type SizedRows<'a> = (Range<usize>, Table<'a>, Option<Message>);

/// Lines that fill the size exactly, so that the blanks at their edges are floor.
fn exact_lines<'a>(
    page: &Page<'a>,
    first: usize,
    size: Size,
    [rows, cols]: [usize; 2],
) -> Option<SizedRows<'a>> {
    let lines = page.lines[first..]
        .get(..rows.checked_mul(size.levels.unwrap_or(1))?)
        .filter(|_| page.look.blank_floor)?;
    let layout = RowLayout::detect(lines, page.source.vocabulary);
    let split = if layout.split == Split::Alternate { Split::Packed } else { layout.split };
    (layout.blank_floor && lines.iter().all(|line| split.room(line) == cols)).then(|| {
        let mut table = Table::measured(lines.to_vec(), split, true, None);
        table.cols = cols;
        (first..first + lines.len(), table, None)
    })
}

/// As many lines as the size asks for, from `first`, if they have its width.
fn written_lines<'a>(
    page: &Page<'a>,
    first: usize,
    size: Size,
    [rows, cols]: [usize; 2],
) -> Option<SizedRows<'a>> {
    let (count, options) =
        (rows.checked_mul(size.levels.unwrap_or(1))?, page.source.vocabulary.options);
    let is_row = |&index: &usize| size.levels.is_none() || page.kinds[index] != Kind::Prose;
    let places = Vec::from_iter(page.written(first..page.lines.len()).filter(is_row).take(count));
    let block = first..places.get(count - 1).filter(|_| places[0] == first)? + 1;
    let is_numbers = |index: usize| whole_numbers(page.lines[index]).is_some();
    let next = page.written(block.end..page.lines.len()).next();
    let stops_short = next.is_some_and(|next| page.kinds[next] == Kind::Row && !is_numbers(next));
    let gaps = Vec::from_iter((1..count).filter(|&row| places[row] > places[row - 1] + 1));
    let splits_a_level =
        size.levels.is_some() && gaps.len() + 1 < count && gaps.iter().any(|row| row % rows != 0);
    let is_another_size = |&index: &usize| {
        page.kinds[index] == Kind::Numbers && page.look.tally(page.lines[index]).symbols == 0
    };
    if stops_short
        || splits_a_level
        || (options.each || size.numbers == 1) && places.iter().any(is_another_size)
    {
        return None;
    }
    let (mut table, labels) = page.table(places.iter().map(|&index| page.lines[index]).collect());
    // A last column of blank floor can't be seen, and a lone number may count only the rows.
    let is_padded = table.padded && (page.look.blank_floor || rows > 1);
    if is_padded && size.numbers > 1 && (table.cols..=2 * table.cols).contains(&cols) {
        table.cols = cols;
    }
    let has_width =
        table.cols == cols || size.numbers == 1 && rows > 1 && page.kinds[first] == Kind::Row;
    (table.is_sound() && table.rows == count && has_width).then_some((block, table, labels))
}

impl<'a> Sized<'a> {
    /// The lines of numbers in `reach` but for the size, or `None` if a row is left over there.
    fn other_numbers(&self, page: &Page<'a>, reach: Range<usize>) -> Option<Vec<&'a str>> {
        let outside = [
            reach.start..self.size_lines.start,
            self.size_lines.end..self.block.start,
            self.block.end..reach.end,
        ];
        let others = outside
            .into_iter()
            .flat_map(|range| page.written(range))
            .filter(|&index| page.kinds[index] != Kind::Prose);
        let is_closer = |line| page.source.vocabulary.options.each && is_zeros(line);
        let is_row =
            |line| fits(&self.table, line) && page.look.is_all_symbols(line) && !is_closer(line);
        others
            .map(|index| page.lines[index])
            .map(|line| whole_numbers(line).filter(|_| !is_row(line)).map(|_| line))
            .collect()
    }

    /// Whether the size is more likely the first row, as `2 1` is above `3 1`.
    fn has_row_for_size(&self, page: &Page) -> bool {
        let (size, table) = (self.size, &self.table);
        let role = |cell| page.source.vocabulary.role(Symbol::of(cell));
        let has = |mark| table.cells().any(|cell| role(cell) == Some(mark));
        let adds = |mark, other| {
            table.split.cells(size.text).any(|cell| role(cell) == Some(mark))
                && !has(mark)
                && has(other)
        };
        page.kinds[self.size_lines.start] == Kind::Row
            && (page.look.blank_floor && page.look.is_all_symbols(size.text)
                || fits(table, size.text)
                    && (!size.rest().is_empty()
                        && table.split.cells(size.text).all(|cell| role(cell).is_some())
                        || size.lines == 2
                        || size.numbers == 1 && table.cols != table.rows
                        || adds(Role::START, Role::GOAL)
                        || adds(Role::GOAL, Role::START)))
    }
}

fn fits(table: &Table, line: &str) -> bool {
    let is_parted_alike = table.split.is_separated()
        || !line.trim().contains([' ', ',', '\t'])
        || table.split == Split::Alternate;
    is_parted_alike && table.split.cells(line.trim()).count() == table.cols
}

fn is_zeros(line: &str) -> bool {
    whole_numbers(line)
        .is_some_and(|numbers| numbers.len() <= 3 && numbers.iter().all(|&number| number == 0))
}

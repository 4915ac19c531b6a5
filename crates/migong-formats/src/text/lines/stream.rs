//! The convention of programs that read one number after another, wherever the lines break.

use std::iter;

use migong_words::catalogue::text as say;

use super::kinds::Kind;
use super::page::Page;
use crate::ends::Numbered;
use crate::text::arbiter::{Verdict, judge};
use crate::text::found::Found;
use crate::text::numbers::{Size, whole_numbers};
use crate::text::split::Split;
use crate::text::symbol::{Role, Symbol};
use crate::text::table::Table;

/// What a program reads for each maze.
#[derive(Clone, Copy)]
struct Order {
    has_count: bool,
    /// How many numbers the size has.
    sides: usize,
    ends: Ends,
    split: Split,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ends {
    Absent,
    BeforeCells,
    AfterCells,
}

/// The grids, if an order uses up the page exactly, and no other gives cells as likely.
pub(super) fn grids<'a>(page: &Page<'a>) -> Option<Vec<Found<'a>>> {
    let vocabulary = page.source.vocabulary;
    let written =
        page.written(0..page.lines.len()).filter(|&index| page.kinds[index] != Kind::Prose);
    let lines = Vec::from_iter(written.map(|index| vocabulary.trim(page.lines[index])));
    let mut readings = Vec::new();
    'orders: for (has_count, sides) in [(false, 2), (false, 1), (true, 2), (true, 1)] {
        for ends in [Ends::Absent, Ends::AfterCells, Ends::BeforeCells] {
            let sides = if vocabulary.options.levels { sides + 1 } else { sides };
            let splits = [Split::Separated(vocabulary.separators), Split::Packed].into_iter();
            let read = |split| {
                Stream { page, rest: "", lines: &lines }.read(Order {
                    has_count,
                    sides,
                    ends,
                    split,
                })
            };
            let Some(grids) = splits.filter_map(read).next() else { continue };
            let is_bare = !has_count && ends == Ends::Absent;
            readings.push((is_bare, sides, grids));
            if is_bare {
                break 'orders;
            }
        }
    }
    let is_odd = |cell: &&str| vocabulary.role(Symbol::of(cell)).is_none_or(Role::is_mark);
    let oddities = |grids: &[Found]| grids[0].table.cells().filter(is_odd).count();
    let is_alone = readings.len() == 1;
    let evidence = |(is_bare, sides, grids): &(bool, usize, Vec<Found>)| {
        (*is_bare, *sides, std::cmp::Reverse(if is_alone { 0 } else { oddities(grids) }))
    };
    match judge(readings, evidence, |_, _| false) {
        Verdict::Best((_, _, grids), _) => Some(grids),
        Verdict::Tie(_) | Verdict::None => None,
    }
}

/// The part of a page that is still unread.
struct Stream<'a, 'p> {
    page: &'p Page<'a>,
    rest: &'a str,
    lines: &'p [&'a str],
}

impl<'a> Stream<'a, '_> {
    fn read(mut self, order: Order) -> Option<Vec<Found<'a>>> {
        let each = self.page.source.vocabulary.options.each;
        let count = if order.has_count { Some(self.numbers(1)?.1[0]) } else { None };
        let mut grids = Vec::new();
        while !self.is_empty() && (each || grids.is_empty()) {
            let (text, sides) = self.numbers(order.sides)?;
            if each && sides.iter().all(|&side| side == 0) {
                break;
            }
            grids.push(self.grid(text, &sides, order)?);
        }
        (self.is_empty() && !grids.is_empty() && count.is_none_or(|count| count == grids.len()))
            .then_some(grids)
    }

    fn grid(&mut self, text: &'a str, sides: &[usize], order: Order) -> Option<Found<'a>> {
        let (levels, rows, cols) = match *sides {
            [side] => (None, side, side),
            [levels, rows, cols] => (Some(levels), rows, cols),
            _ => (None, sides[0], sides[1]),
        };
        // On one line with its cells, a small size is as likely the start of a row.
        let least = match (sides.len(), self.rest.is_empty()) {
            (1, false) => 4,
            (1, true) | (_, false) => 2,
            (_, true) => 1,
        };
        let all_rows = rows
            .checked_mul(levels.unwrap_or(1))
            .filter(|&all| all > 0 && rows.min(cols) >= least)?;
        let per_end = if levels.is_some() { 3 } else { 2 };
        let mut ends =
            if order.ends == Ends::BeforeCells { Some(self.numbers(2 * per_end)?) } else { None };
        let pieces = self.take(all_rows.checked_mul(cols)?, order.split)?;
        if order.ends == Ends::AfterCells {
            ends = Some(self.numbers(2 * per_end)?);
        }
        let mut found = Found::from(Table::reflowed(&pieces, order.split, [all_rows, cols])?);
        // Whole rows of packed cells are not cells.
        let first = Symbol::of(found.table.cells().next()?);
        if matches!(first, Symbol::Word(_)) && self.page.source.vocabulary.role(first).is_none() {
            return None;
        }
        found.size =
            Some(Size { sides: [rows, cols], levels, numbers: sides.len(), lines: 1, text });
        found.levels = levels.unwrap_or(1);
        let is_ragged =
            pieces.len() > 1 && pieces.iter().any(|piece| order.split.cells(piece).count() != cols);
        found.notes.extend(is_ragged.then(|| say::cells_laid_out(all_rows, cols)));
        if let Some((text, numbers)) = ends {
            // Ends of only 0 and 1 are more likely spare cells.
            numbers.iter().max().filter(|&&largest| (2..=all_rows.max(cols)).contains(&largest))?;
            let positions =
                [&numbers[..per_end], &numbers[per_end..]].map(|position| vec![position.to_vec()]);
            let line = self.page.source.line_of(text);
            found.numbered = Some(Numbered { line, positions, ..Numbered::default() });
        }
        Some(found)
    }

    fn is_empty(&self) -> bool {
        self.rest.is_empty() && self.lines.is_empty()
    }

    /// The next `count` whole numbers, and the first of them as text. `3x4` is two.
    fn numbers(&mut self, count: usize) -> Option<(&'a str, Vec<usize>)> {
        let separated = Split::Separated(self.page.source.vocabulary.separators);
        let (mut first, mut numbers) = (None, Vec::new());
        for word in iter::from_fn(|| self.take(1, separated)?.pop()) {
            numbers.extend(whole_numbers(word)?);
            let first = *first.get_or_insert(word);
            if numbers.len() >= count {
                return (numbers.len() == count).then_some((first, numbers));
            }
        }
        None
    }

    /// The next `count` cells, as stretches of lines.
    fn take(&mut self, mut count: usize, split: Split) -> Option<Vec<&'a str>> {
        let (source, mut pieces) = (self.page.source, Vec::new());
        while count > 0 {
            if self.rest.is_empty() {
                self.rest = self.lines.split_off_first()?;
            }
            // A line this short has no cell to spare, so there is no need to walk it.
            let may_have_more = self.rest.len()
                > if split == Split::Packed { count } else { count.saturating_mul(2) };
            let spare = may_have_more.then(|| split.cells(self.rest).nth(count)).flatten();
            let (piece, rest) =
                self.rest.split_at(spare.map_or(self.rest.len(), |cell| {
                    source.offset(cell) - source.offset(self.rest)
                }));
            let piece = source.vocabulary.trim(piece);
            if split == Split::Packed
                && piece.contains(|symbol| source.vocabulary.is_separator(symbol))
            {
                return None;
            }
            count = count.checked_sub(split.width(piece, &mut Vec::new()))?;
            self.rest = source.vocabulary.trim(rest);
            pieces.push(piece);
        }
        Some(pieces)
    }
}

//! The input of a program that reads one number after another, wherever the lines break.

use migong_words::catalogue::text as say;

use crate::text::lex::{Page, Size, Source, Split, whole_numbers};
use crate::text::proposal::{Proposal, Proposals};
use crate::text::table::Table;
use crate::text::weights::fit::{ODD_SIZE, STREAM};

/// How many numbers a program reads: first a count of mazes, and then for each maze its size, and
/// its ends before or after its cells.
type Order = [usize; 4];

/// The grids of each order that uses up the page exactly.
pub(super) fn propose<'a>(page: &Page<'a>) -> Proposals<'a> {
    let (source, vocabulary) = (page.source, page.source.vocabulary);
    let from = |first| page.written(first).filter(|&at| !page.is_caption(at));
    let lines = from(from(0).next().unwrap_or(usize::MAX)).map(|at| page.lines()[at]);
    // Lines that are all equally long are rows, the first too.
    let width = |line| vocabulary.words(line).take(32).count();
    let widths = Vec::from_iter(lines.clone().take(16).map(width));
    if widths.len() > 1 && widths.iter().all(|&width| width == widths[0] && width > 2) {
        return Vec::new();
    }
    let (level, mut proposals) = (usize::from(vocabulary.options.levels), Vec::new());
    for (count, sides) in [(0, 2), (0, 1), (1, 2), (1, 1)] {
        for (before, after) in [(0, 0), (0, 4 + 2 * level), (4 + 2 * level, 0)] {
            let order = [count, sides + level, before, after];
            let read = |split| Stream { source, split, rest: "", lines: lines.clone() }.read(order);
            let splits = [Split::Separated(vocabulary.separators), Split::Wrapped];
            proposals.extend(splits.into_iter().filter_map(read).flatten());
        }
    }
    proposals
}

/// The part of a page that is still unread.
struct Stream<'a, Lines> {
    source: Source<'a>,
    split: Split,
    rest: &'a str,
    lines: Lines,
}

impl<'a, Lines: Iterator<Item = &'a str> + Clone> Stream<'a, Lines> {
    fn read(mut self, order: Order) -> Option<Proposals<'a>> {
        let (vocabulary, mut grids) = (self.source.vocabulary, Vec::new());
        let count = self.numbers(order[0])?.1;
        while !(vocabulary.is_blank(self.rest) && self.lines.clone().next().is_none()) {
            (vocabulary.options.each || grids.is_empty()).then_some(())?;
            let (text, sides) = self.numbers(order[1])?;
            if grids.is_empty() || sides.iter().any(|&side| side > 0) {
                grids.push(self.grid(Size::new(&sides, text), order)?);
            }
        }
        count.iter().all(|&count| count == grids.len()).then_some(grids)
    }

    fn grid(&mut self, size: Size<'a>, [.., before, after]: Order) -> Option<Proposal<'a>> {
        let (source, split, [rows, cols]) = (self.source, self.split, size.sides);
        // On one line with its cells, a small size is as likely the start of a row.
        let shares_line = !source.vocabulary.is_blank(self.rest);
        let least = [[2, 4], [1, 2]][usize::from(size.numbers > 1)][usize::from(shares_line)];
        (rows.min(cols) >= least).then_some(())?;
        let rows = rows.checked_mul(size.levels.unwrap_or(1))?;
        let mut ends = self.numbers(before)?.1;
        let table = Table::reflowed(source, split, [rows, cols], || self.next(split))?;
        (split != Split::Wrapped || !table.span(source).contains(' ')).then_some(())?;
        ends.extend(self.numbers(after)?.1);
        // Ends of only 0 and 1 are more likely spare cells.
        ends.iter().max().is_none_or(|most| (2..=rows.max(cols)).contains(most)).then_some(())?;
        let fit = STREAM.0 + ODD_SIZE.when(!ends.is_empty() && !shares_line);
        let mut it = Proposal::new(source, table, fit);
        it.note(it.claim.contains(['\n', '\r']), || say::cells_laid_out(rows, cols));
        Some(it.under(source, size))
    }

    /// The next `count` whole numbers, and their text. `3x4` is two.
    fn numbers(&mut self, count: usize) -> Option<(&'a str, Vec<usize>)> {
        let (mut text, mut numbers) = (None, Vec::new());
        while numbers.len() < count {
            let word = self.next(Split::Separated(self.source.vocabulary.separators))?;
            numbers.extend(whole_numbers(word)?);
            text = Some(self.source.span(text.unwrap_or(word), word));
        }
        (numbers.len() == count).then_some((text.unwrap_or_default(), numbers))
    }

    fn next(&mut self, split: Split) -> Option<&'a str> {
        loop {
            match split.next(&mut self.rest) {
                None => self.rest = self.lines.next()?,
                cell => return cell,
            }
        }
    }
}

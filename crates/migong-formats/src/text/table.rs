//! Rows of cells that are not yet understood.

use std::collections::BTreeMap;
use std::iter;

use migong::{Grid, Pos};
use migong_words::catalogue::text as say;

use super::lex::{Fault, Size, Source, Split};
use crate::{Error, Message};

/// How many rows are looked at to judge a table.
pub(super) const JUDGED_ROWS: usize = 32;

pub(crate) struct Table<'a> {
    /// At least one.
    pub(crate) rows: Vec<&'a str>,
    pub(crate) split: Split,
    pub(super) cols: usize,
    /// Whether a row shorter than `cols` ends in floor.
    pub(crate) padded: bool,
    /// Cells that the text sets outside the rows, in order.
    pub(super) edits: Vec<(Pos, &'a str)>,
}

impl<'a> Table<'a> {
    /// A table as wide as most of its first rows, or if it is `padded`, as its widest.
    pub(super) fn new(rows: Vec<&'a str>, split: Split, padded: bool) -> Self {
        let (mut scratch, mut counts) = (Vec::new(), BTreeMap::<usize, usize>::new());
        for row in rows.iter().take(if padded { usize::MAX } else { JUDGED_ROWS }) {
            *counts.entry(split.width(row, &mut scratch)).or_default() += 1;
        }
        let usual = counts.into_iter().max_by_key(|it| if padded { it.0 } else { it.1 });
        Self { rows, split, cols: usual.map_or(0, |it| it.0), padded, edits: Vec::new() }
    }

    /// Takes `rows` of `cols` cells from `next`, wherever their lines break.
    pub(super) fn reflowed(
        source: Source<'a>,
        split: Split,
        [rows, cols]: [usize; 2],
        mut next: impl FnMut() -> Option<&'a str>,
    ) -> Option<Self> {
        let mut row = || {
            let first = next()?;
            Some(source.span(first, (1..cols).try_fold(first, |_, _| next())?))
        };
        let rows = (0..rows).map(|_| row()).collect::<Option<Vec<_>>>()?;
        let is_filled = !rows.is_empty() && cols > 0;
        is_filled.then_some(Self { rows, split, cols, padded: false, edits: Vec::new() })
    }

    pub(super) fn cells_in_all(&self) -> usize {
        self.rows.len().saturating_mul(self.cols)
    }

    /// The cells of a row, with the blanks that it lacks.
    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let (text, blanks) = (self.rows[row], if self.padded { self.cols } else { 0 });
        self.split.cells(text).chain(iter::repeat_n(&text[..0], blanks)).take(self.cols)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &'a str> {
        (0..self.rows.len()).flat_map(|row| self.row(row))
    }

    /// The text from its first row to its last.
    pub(super) fn span(&self, source: Source<'a>) -> &'a str {
        source.span(self.rows[0], self.rows[self.rows.len() - 1])
    }

    /// Those of the first `count` rows that have another length, with their lengths.
    pub(super) fn uneven(&self, count: usize) -> impl Iterator<Item = (&'a str, usize)> {
        let (count, mut scratch) = (if self.padded { 0 } else { count }, Vec::new());
        let rows = self.rows.iter().take(count);
        rows.map(move |&it| (it, self.split.width(it, &mut scratch))).filter(|it| it.1 != self.cols)
    }

    pub(super) fn is_even(&self) -> bool {
        self.uneven(JUDGED_ROWS).next().is_none()
    }

    /// Refuses an abridged array, rows of unequal length, and a size over the limit.
    pub(super) fn check(&self, source: Source<'a>) -> Result<(), Error> {
        Grid::check_size(self.rows.len(), self.cols)?;
        let fault = self.ellipsis(source).or_else(|| self.empty_field());
        fault.or_else(|| self.uneven_row()).map_or(Ok(()), |fault| Err(source.place(fault)))
    }

    /// The refusal of a `size` that is not this table's.
    pub(super) fn disagrees_with(&self, size: Size<'a>) -> Fault<'a> {
        let sides = Vec::from_iter(size.levels.iter().chain(&size.sides).map(usize::to_string));
        let limit = Grid::check_size(size.sides[0], size.sides[1]).err();
        let cause = say::size_disagrees(sides.join(" x "), self.rows.len(), self.cols);
        let fix = limit.as_ref().map_or_else(say::correct_the_size, Message::from);
        (malformed(cause, fix), size.text)
    }

    fn uneven_row(&self) -> Option<Fault<'a>> {
        let (row, width) = self.uneven(usize::MAX).next()?;
        let cause = match self.rows.len() {
            2 => say::uneven_pair_of_rows(width, self.cols),
            _ => say::uneven_row(width, self.cols),
        };
        let place = self.split.cells(row).nth(self.cols).unwrap_or(&row[row.len()..]);
        Some((malformed(cause, say::make_rows_even()), place))
    }

    /// An empty field that the first row lacks, or the reverse, would shift the cells after it.
    fn empty_field(&self) -> Option<Fault<'a>> {
        let Split::Separated(separators) = self.split else { return None };
        let is_used = |&it: &char| separators.contains(it as u8) && self.rows[0].contains(it);
        let delimiter = [';', ',', '\t'].into_iter().find(is_used)?;
        let empty_fields = |row: &'a str| {
            let is_dense = self.split.bytes(row, &mut Vec::new()).is_some() && !row.contains(",,");
            let fields = row.split(delimiter).take(if is_dense { 0 } else { usize::MAX });
            BTreeMap::from_iter(fields.enumerate().filter(|it| matches!(it.1.trim(), "" | "\"\"")))
        };
        let first = empty_fields(self.rows[0]);
        let field = self.rows.iter().map(|row| empty_fields(row)).find_map(|fields| {
            let is_unmatched = |at| fields.contains_key(at) != first.contains_key(at);
            fields.iter().chain(&first).find(|field| is_unmatched(field.0)).map(|field| *field.1)
        })?;
        Some((malformed(say::empty_text_cell(), say::fill_empty_cell()), field))
    }

    /// The dots that NumPy, PyTorch and pandas print in place of the middle of a big array.
    fn ellipsis(&self, source: Source<'a>) -> Option<Fault<'a>> {
        let (text, is_separated) = (self.span(source), self.split.is_separated());
        let is_quoted = source.before(text).ends_with(['\'', '"']);
        // In a bare drawing, dots are floor.
        (is_separated || is_quoted).then_some(())?;
        let is_omission = |&at: &usize| {
            let (before, after) = (text[..at].trim_end_matches([' ', ',']), &text[at + 3..]);
            // At the end of a row they are MATLAB's sign that it goes on.
            let goes_on = || after.trim_start_matches(' ').starts_with(['\n', '\r']);
            let is_among_cells = before.len() < at && after.starts_with([' ', ',']) && !goes_on();
            let ends_string = before.trim_end_matches([',', '\n', '\r']).ends_with(['\'', '"']);
            (before.ends_with(['\n', '\r']) || is_among_cells) && (is_separated || ends_string)
        };
        let dots = if is_separated { "..." } else { " ..." };
        let places = memchr::memmem::find_iter(text.as_bytes(), dots);
        let at = places.map(|at| at + dots.len() - 3).find(is_omission)?;
        Some((malformed(say::array_is_abridged(), say::save_whole_array()), &text[at..at + 3]))
    }
}

pub(super) fn malformed(cause: Message, fix: Message) -> Error {
    Error::malformed(cause).with_fix(fix)
}

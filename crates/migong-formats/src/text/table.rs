//! The maze's text, cut into rows of cells that are not yet understood.

use std::collections::BTreeMap;

use migong::Grid;
use migong_words::catalogue::text as say;

use super::layout::RowLayout;
use super::split::Split;
use super::vocabulary::Vocabulary;
use super::{Fault, SourceText, margins};
use crate::{Error, ErrorKind};

pub(super) struct Table<'a> {
    /// The rows, or if the table was reflowed, stretches of cells of any length.
    pub(super) pieces: Vec<&'a str>,
    pub(super) split: Split,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Whether a row shorter than `cols` ends in floor.
    pub(super) padded: bool,
    /// Whether whole rows or columns of blank floor were kept at the edges.
    pub(super) has_blank_edges: bool,
    fault: Option<Fault<'a>>,
}

impl<'a> Table<'a> {
    /// A table of lines. Their margins mean nothing, unless the floor is blank.
    pub(super) fn of_lines(mut rows: Vec<&'a str>, vocabulary: &Vocabulary) -> Self {
        if let [line] = rows[..] {
            rows = rows_of_one_line(line, vocabulary).unwrap_or(rows);
        }
        let RowLayout { split, blank_floor } = RowLayout::detect(&rows, vocabulary);
        if blank_floor {
            return margins::table(rows, split, vocabulary);
        }
        let fault = missing_field(&rows, split);
        rows.iter_mut().for_each(|row| *row = vocabulary.trim(row));
        Self::measured(rows, split, false, fault)
    }

    /// A table of quoted rows, in which a space at either end is a cell.
    pub(super) fn of_strings(rows: Vec<&'a str>, vocabulary: &Vocabulary) -> Self {
        match RowLayout::detect(&rows, vocabulary).split {
            Split::Packed => Self::measured(rows, Split::Packed, false, None),
            _ => Self::of_lines(rows, vocabulary),
        }
    }

    /// The cells of `pieces` laid out row by row, if there are exactly enough.
    pub(super) fn reflowed(
        pieces: &[&'a str],
        split: Split,
        [rows, cols]: [usize; 2],
    ) -> Option<Self> {
        let mut scratch = Vec::new();
        let cells: usize = pieces.iter().map(|piece| split.width(piece, &mut scratch)).sum();
        let table = || Self {
            pieces: pieces.to_vec(),
            split,
            rows,
            cols,
            padded: false,
            has_blank_edges: false,
            fault: None,
        };
        (Some(cells) == rows.checked_mul(cols)).then(table)
    }

    pub(super) fn measured(
        pieces: Vec<&'a str>,
        split: Split,
        padded: bool,
        fault: Option<Fault<'a>>,
    ) -> Self {
        let mut scratch = Vec::new();
        let mut counts = BTreeMap::<usize, usize>::new();
        pieces
            .iter()
            .for_each(|row| *counts.entry(split.width(row, &mut scratch)).or_default() += 1);
        let usual =
            counts.iter().max_by_key(|&(&width, &count)| if padded { width } else { count });
        let cols = usual.map_or(0, |(&width, _)| width);
        let uneven = (!padded && counts.len() > 1).then(|| uneven_row(&pieces, split, cols));
        let fault = fault.or(uneven.flatten());
        Self { rows: pieces.len(), cols, pieces, split, padded, has_blank_edges: false, fault }
    }

    /// Whether the cells of `other` come out the same when it is split as this table is.
    pub(super) fn can_join(&self, other: &Self) -> bool {
        let resplit = other.pieces.iter().flat_map(|piece| self.split.cells(piece));
        self.split == other.split || resplit.eq(other.cells())
    }

    pub(super) fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    /// Refuses an abridged array, rows of unequal length, and a size over the limit.
    pub(super) fn check(&mut self, source: SourceText<'a>) -> Result<(), Error> {
        self.ellipsis(source)
            .or(self.fault.take())
            .map_or(Ok(()), |fault| Err(source.place(fault)))?;
        Ok(Grid::check_size(self.rows, self.cols)?)
    }

    /// The dots that NumPy, PyTorch and pandas print in place of the middle of a big array.
    fn ellipsis(&self, source: SourceText<'a>) -> Option<Fault<'a>> {
        let is_numeric = self.split.is_separated() && self.cells().next()?.parse::<f64>().is_ok();
        let text = source.span(self.pieces.first()?, self.pieces.last()?);
        // In a bare drawing, dots are floor.
        let opening = self.around(source).0.trim_end();
        let is_printed =
            opening.ends_with('[') && (self.split.is_separated() || text.contains(']'));
        let is_quoted = opening.ends_with(['\'', '"']);
        (is_numeric || is_printed || is_quoted).then_some(())?;
        let is_omission = |&at: &usize| {
            let (before, after) = (&text[..at], &text[at + 3..]);
            let begins_line = before.trim_end_matches(' ').ends_with(['\n', '\r']);
            // At the end of a row they are MATLAB's sign that it goes on.
            let is_among_cells = before.ends_with([' ', ','])
                && after
                    .trim_start_matches([' ', ','])
                    .starts_with(|next: char| next.is_alphanumeric() || next == '\'');
            let ends_string =
                before.trim_end_matches([' ', ',', '\n', '\r']).ends_with(['\'', '"']);
            (begins_line || is_among_cells)
                && (!is_quoted || ends_string && !self.holds(&text[at..]))
        };
        let at = memchr::memmem::find_iter(text.as_bytes(), "...").find(is_omission)?;
        let error = Error::new(ErrorKind::Malformed, say::array_is_abridged());
        Some((error.with_fix(say::save_whole_array()), &text[at..at + 3]))
    }

    /// The text before the table, and the text after it.
    pub(super) fn around(&self, source: SourceText<'a>) -> (&'a str, &'a str) {
        let (Some(first), Some(last)) = (self.pieces.first(), self.pieces.last()) else {
            return (&source.text[..0], &source.text[..0]);
        };
        (&source.text[..source.offset(first)], &source.text[source.offset(last) + last.len()..])
    }

    /// Whether `part` of the source begins within a row.
    fn holds(&self, part: &str) -> bool {
        let passed = self.pieces.partition_point(|piece| piece.as_ptr() <= part.as_ptr());
        self.pieces[..passed]
            .last()
            .is_some_and(|piece| piece.as_bytes().as_ptr_range().contains(&part.as_ptr()))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.pieces.iter().flat_map(|piece| self.split.cells(piece))
    }
}

/// The rows of `0 0 1; 1 0 0`. In `1,5;2,5` the commas may be decimal points.
fn rows_of_one_line<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<Vec<&'a str>> {
    let rows = vocabulary.trim(line).split(';').map(str::trim);
    let is_row = |row: &str| {
        row.contains(' ') || row.matches(',').count() > usize::from(vocabulary.options.weights)
    };
    (vocabulary.is_separator(';') && line.contains(';') && rows.clone().all(is_row))
        .then(|| rows.collect())
}

fn uneven_row<'a>(rows: &[&'a str], split: Split, cols: usize) -> Option<Fault<'a>> {
    let mut scratch = Vec::new();
    let mut widths = rows.iter().map(|&row| (row, split.width(row, &mut scratch)));
    let (row, width) = widths.find(|&(_, width)| width != cols)?;
    let message = match rows.len() {
        2 => say::uneven_pair_of_rows(width, cols),
        _ => say::uneven_row(width, cols),
    };
    let error = Error::new(ErrorKind::Malformed, message).with_fix(say::make_rows_even());
    Some((error, split.cells(row).nth(cols).unwrap_or(&row[row.len()..])))
}

/// An empty field that the first row lacks, or the reverse, would shift the cells after it.
fn missing_field<'a>(rows: &[&'a str], split: Split) -> Option<Fault<'a>> {
    let Split::Separated(separators) = split else { return None };
    let is_used =
        |&c: &char| separators.contains(c as u8) && rows.first().is_some_and(|row| row.contains(c));
    let delimiter = [';', ',', '\t'].into_iter().find(is_used)?;
    let empty_fields = |row: &'a str| {
        // Tabs also indent.
        let row = row.trim_start().trim_end_matches([delimiter, ' ', '"']);
        let is_dense = split.bytes(row, &mut Vec::new()).is_some() && !row.contains(",,");
        let fields = row.split(delimiter).take(if is_dense { 0 } else { usize::MAX }).enumerate();
        Vec::from_iter(fields.filter(|(_, field)| matches!(field.trim(), "" | "\"\"")))
    };
    let first = empty_fields(rows[0]);
    let lacks =
        |fields: &[(usize, &str)], at| fields.binary_search_by_key(&at, |field| field.0).is_err();
    let (_, field) = rows.iter().find_map(|row| {
        let fields = empty_fields(row);
        let extra = fields.iter().find(|field| lacks(&first, field.0));
        extra.or_else(|| first.iter().find(|field| lacks(&fields, field.0))).copied()
    })?;
    let error = Error::new(ErrorKind::Malformed, say::empty_text_cell());
    Some((error.with_fix(say::fill_empty_cell()), field))
}

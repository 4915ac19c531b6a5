//! The ways in which rows may be split into cells.

use migong_words::catalogue::text as say;

use super::margins::{has_blank_floor, padded};
use crate::byte_set::ByteSet;
use crate::scanning::head;
use crate::text::lex::{Source, Split, Symbol};
use crate::text::proposal::{Proposal, Proposals};
use crate::text::table::{JUDGED_ROWS, Table};
use crate::text::weights::fit::{BLANK_COLUMNS, LONG_GAPS};

/// A table for each split that may apply to `lines`. A size may have told the number of `cols`.
pub(crate) fn layouts<'a>(
    source: Source<'a>,
    lines: &[&'a str],
    cols: Option<usize>,
) -> Proposals<'a> {
    let vocabulary = source.vocabulary;
    let all = Vec::from_iter(lines.iter().take(2 * JUDGED_ROWS).map(|line| head(line, 512)));
    let sample = Vec::from_iter(all.iter().copied().filter(|line| !vocabulary.is_blank(line)));
    let holding = |it: char| sample.iter().filter(|row| vocabulary.trim(row).contains(it)).count();
    let delimiters = || "\t;|,&".chars().filter(|&it| vocabulary.is_separator(it));
    let delimiter = delimiters().find(|&it| 2 * holding(it) > sample.len());
    let of_sheet = delimiters().find(|&it| sample.iter().all(|row| row.contains(it)));
    let is_one = |cell: &str| matches!(Symbol::of(cell.trim_matches('"')), Symbol::Char(_));
    let is_column = sample.iter().all(|row| row.trim().len() > 2 && is_one(row.trim()));
    let has_gaps = delimiters().chain([' ']).any(|it| holding(it) > 0);
    // Where semicolons or tabs separate, a comma between digits is a decimal point.
    let is_decimal = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    let has_decimals = matches!(delimiter, Some('\t' | ';'))
        && sample.iter().any(|row| row.as_bytes().windows(3).any(is_decimal));
    let separates = |it| vocabulary.separators.contains(it) && !(has_decimals && it == b',');
    let separated = Split::Separated(ByteSet::from_fn(separates));
    // Whether the rows were printed with a space after every cell, blank ones too.
    let skips = |at, row: &&str| row.chars().skip(at).step_by(2).all(char::is_whitespace);
    let alternates = holding(' ') > 0 && (0..2).any(|at| sample.iter().all(|row| skips(at, row)));

    let splits = [
        (has_gaps || is_column || vocabulary.options.weights).then_some(separated),
        delimiter.or(of_sheet).map(Split::Fields),
        alternates.then_some(Split::Alternate),
        delimiter.is_none().then_some(Split::Packed),
    ];
    let rows = lines.iter().filter(|it| !vocabulary.is_blank(it)).map(|it| vocabulary.trim(it));
    let propose = |split: Split| {
        let has_long_gaps = sample.first()?.trim().contains("        ");
        let mut it = match split {
            _ if has_blank_floor(&all, split, vocabulary) => padded(source, lines, split, cols),
            Split::Fields(_) | Split::Alternate => return None,
            _ => Proposal::new(source, Table::new(rows.clone().collect(), split, false), 0.0),
        };
        let is_told = cols.is_some() && sample.iter().any(|row| row.contains("  "));
        it.fit += BLANK_COLUMNS.when(split == Split::Packed && alternates && !is_told);
        it.fit += LONG_GAPS.when(split == separated && has_long_gaps);
        it.note(split == Split::Alternate && cols.is_none(), say::blank_columns_are_gaps);
        Some(it)
    };
    splits.into_iter().flatten().filter_map(propose).collect()
}

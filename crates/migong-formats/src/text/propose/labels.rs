//! The row and column numbers that spreadsheets, data frames and code listings add to a grid.

use migong_words::catalogue::text as say;

use super::layouts::layouts;
use crate::text::lex::{Source, Split, Vocabulary};
use crate::text::proposal::Proposals;
use crate::text::weights::fit::{LABELS, LABELS_AMONG_COSTS, SHORT_LABELS};

/// The [`layouts`] of `rows` as they are, and without any labels among them or in the line `above`.
pub(super) fn with_labels<'a>(
    source: Source<'a>,
    above: Option<&'a str>,
    rows: &[&'a str],
    cols: Option<usize>,
) -> Proposals<'a> {
    let (vocabulary, mut proposals) = (source.vocabulary, layouts(source, rows, cols));
    let header = |line| Some((line, labelled_columns(line, vocabulary)?));
    let own = header(vocabulary.trim(rows[0])).filter(|_| rows.len() > 1);
    let (header, count) = own.or_else(|| header(vocabulary.trim(above?))).unzip();
    let body = &rows[usize::from(own.is_some())..];
    let width = |row: &&str| Split::Separated(vocabulary.separators).cells(row).count();
    let has_corner = count.is_some_and(|it| body.iter().take(2).any(|row| width(row) == it + 1));
    let stripped = without_row_labels(body, has_corner, vocabulary);
    let note = match (header, &stripped) {
        (Some(_), Some(_)) => say::row_and_column_labels,
        (Some(_), None) => say::column_labels,
        (None, Some(_)) => say::row_labels,
        (None, None) => return proposals,
    };
    let first = header.unwrap_or(body[0]);
    let number = vocabulary.words(first).next().and_then(|label| label.parse::<usize>().ok());
    let evidence = match (number, count) {
        _ if number.is_none() || has_corner && stripped.is_some() => LABELS,
        _ if vocabulary.options.weights => LABELS_AMONG_COSTS,
        (_, Some(2)) => return proposals,
        (Some(0), Some(3)) => SHORT_LABELS,
        _ => LABELS,
    };
    for mut it in layouts(source, stripped.as_deref().unwrap_or(body), cols) {
        // A ruler over a wide grid may stop short.
        if count.is_none_or(|count| count == it.table.cols || count > 6 && own.is_none()) {
            (it.claim, it.fit) = (source.span(first, it.claim), it.fit + evidence.0);
            it.notes.push(note());
            proposals.push(it);
        }
    }
    proposals
}

/// How many columns `line` labels, if it counts them: `0 1 2 3`, `1,2,3`, `A B C` or `0123456`.
fn labelled_columns(line: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let count = |skipped| {
        let labels = Split::Separated(vocabulary.separators).cells(line).skip(skipped);
        ordinal(labels.clone().next()?).filter(|first| first.1 < 2)?;
        count_in_sequence(labels).filter(|&count| count > 1 + skipped)
    };
    // The corner above the row labels may have a name of its own.
    let has_name = vocabulary.words(line).next().is_some_and(|it| it.parse::<f64>().is_err());
    let digits = || line.chars().map(|it| it.to_digit(10));
    let is_ruler = |first: u32| digits().zip(first..).all(|(it, n)| it == Some(n % 10));
    let ruler = (line.len() > 3 && (0..2).any(is_ruler)).then_some(line.len());
    count(0).or_else(|| count(1).filter(|_| has_name)).or(ruler)
}

/// The `rows` without their labels, if those count upward. A few bare numbers could be cells, unless
/// a header has left a `corner` for them.
fn without_row_labels<'a>(
    rows: &[&'a str],
    corner: bool,
    words: &Vocabulary,
) -> Option<Vec<&'a str>> {
    let parts = rows.iter().filter(|row| !words.is_blank(row)).map(|row| {
        let row = row.trim_start_matches(|it| words.is_separator(it));
        let word = if row.starts_with("row ") || row.starts_with("Row ") { 4 } else { 0 };
        let length = row[word..].find(|it| words.is_separator(it) || it == ':');
        let end = length.map_or(row.len(), |length| word + length);
        row.split_at(end + usize::from(row[end..].starts_with(':')))
    });
    let is_bare = parts.clone().next()?.0.parse::<usize>().is_ok();
    let fewest = if corner { 2 } else { 3 + usize::from(is_bare) };
    count_in_sequence(parts.clone().map(|it| it.0)).filter(|&count| count >= fewest)?;
    Some(Vec::from_iter(parts.map(|it| it.1))).filter(|rows| rows.iter().any(|it| !it.is_empty()))
}

/// The number of `labels`, if each is one more than the last.
fn count_in_sequence<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let (prefix, first) = ordinal(labels.next()?)?;
    labels.try_fold(1, |count, it| (ordinal(it)? == (prefix, first + count)).then_some(count + 1))
}

/// A label's fixed part and its number: `r3` is `("r", 3)`, and `C` is `("A", 3)`.
fn ordinal(label: &str) -> Option<(&str, usize)> {
    let label = Some(label).filter(|label| label.len() < 12)?;
    let label = label.trim_matches(['"', '*']).trim_end_matches([':', '.', ')']);
    let prefix = label.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let letter = |it: u8| Some(char::from(it).to_digit(36)?.checked_sub(9)? as usize);
    match *label.as_bytes() {
        _ if !prefix.chars().all(|symbol| symbol.is_alphabetic() || " _".contains(symbol)) => None,
        _ if prefix.len() < label.len() => Some((prefix, label[prefix.len()..].parse().ok()?)),
        [only] => Some(("A", letter(only)?)),
        [first, second] => Some(("A", letter(first)? * 26 + letter(second)?)),
        _ => None,
    }
}

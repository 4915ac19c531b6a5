//! The row and column numbers that spreadsheets, data frames and code listings add to a grid.

use super::split::Split;
use super::vocabulary::Vocabulary;

/// How many columns `line` labels, if it counts them: `0 1 2 3`, `1,2,3`, `A B C` or `0123456`.
pub(super) fn labelled_columns(line: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let line = vocabulary.trim(line);
    let cells = || Split::Separated(vocabulary.separators).cells(line);
    let from_first = |skipped| {
        let mut labels = cells().skip(skipped).peekable();
        matches!(ordinal(labels.peek()?)?, (_, 0 | 1)).then(|| count_in_sequence(labels))?
    };
    let ruler = || {
        let mut pairs = line.as_bytes().windows(2);
        let counts = pairs
            .all(|pair| pair[0].is_ascii_digit() && pair[1] == b'0' + (pair[0] - b'0' + 1) % 10);
        (counts && line.len() > 3 && line.starts_with(['0', '1'])).then_some(line.len())
    };
    // The corner above the row labels may have a name of its own.
    let has_corner = cells().next().is_some_and(|corner| corner.parse::<usize>().is_err());
    let after_corner = || has_corner.then(|| from_first(1))?;
    from_first(0).or_else(after_corner).or_else(ruler).filter(|&count| count > 1)
}

/// Whether the count goes on through all of `lines`, as no labels do.
pub(super) fn count_on<'a>(lines: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> bool {
    let cells = |line| Split::Separated(vocabulary.separators).cells(vocabulary.trim(line));
    count_in_sequence(lines.flat_map(cells)).is_some()
}

/// Removes each row's label if the labels count upward, and says whether they did.
///
/// Short runs could be cells, and so could any run of weights, unless a header has left room.
pub(super) fn strip_row_labels(rows: &mut [&str], has_room: bool, vocabulary: &Vocabulary) -> bool {
    const FEWEST_ROWS: usize = 4;
    let parts = || rows.iter().map(|row| split_label(row, vocabulary));
    let is_bare = parts().next().is_some_and(|(label, _)| label.parse::<usize>().is_ok());
    let is_plain = has_room || !is_bare || rows.len() >= FEWEST_ROWS && !vocabulary.options.weights;
    let is_labelled = is_plain
        && rows.len() > 2 - usize::from(has_room)
        && count_in_sequence(parts().map(|(label, _)| label)).is_some()
        && parts().any(|(_, rest)| !rest.is_empty());
    if is_labelled {
        rows.iter_mut().for_each(|row| *row = split_label(row, vocabulary).1);
    }
    is_labelled
}

fn split_label<'a>(row: &'a str, vocabulary: &Vocabulary) -> (&'a str, &'a str) {
    let is_gap = |symbol| vocabulary.is_separator(symbol);
    let row = row.trim_start_matches(is_gap);
    let word = ["row ", "Row "].into_iter().find(|word| row.starts_with(word)).map_or(0, str::len);
    let end = row[word..]
        .find(|symbol| is_gap(symbol) || symbol == ':')
        .map_or(row.len(), |at| word + at);
    let end = end + usize::from(row[end..].starts_with(':'));
    row.split_at(end)
}

/// The number of `labels`, if each is one more than the last.
fn count_in_sequence<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let (prefix, first) = ordinal(labels.next()?)?;
    labels.try_fold(1, |count, label| {
        (ordinal(label)? == (prefix, first + count)).then_some(count + 1)
    })
}

/// A label's fixed part and its number: `r3` is `("r", 3)`, and `C` is `("A", 3)`.
fn ordinal(label: &str) -> Option<(&str, usize)> {
    let label = label.trim_matches(['"', '*']).trim_end_matches([':', '.', ')']);
    let prefix = label.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    if prefix.len() < label.len() {
        let number = label[prefix.len()..].parse::<u32>().ok()?;
        let is_name = prefix.chars().all(|symbol| symbol.is_alphabetic() || " _".contains(symbol));
        return (is_name && label.len() < 12).then_some((prefix, number as usize));
    }
    let letter = |byte: u8| {
        byte.is_ascii_alphabetic().then(|| usize::from(byte.to_ascii_uppercase() - b'A') + 1)
    };
    match *label.as_bytes() {
        [only] => Some(("A", letter(only)?)),
        [first, second] => Some(("A", letter(first)? * 26 + letter(second)?)),
        _ => None,
    }
}

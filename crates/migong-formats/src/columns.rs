//! The columns of a row of a table that has a header.

/// The trimmed fields between commas, semicolons, tabs or bars, whichever the row has most of, or if
/// it has none between spaces.
///
/// A separator within quotes or brackets is part of its field.
pub(crate) fn columns(row: &str) -> impl Iterator<Item = &str> + Clone {
    let has_brackets = row.contains([')', ']']);
    let separator = |marks: &'static str| {
        let (mut is_quoted, mut is_bracketed) = (false, false);
        move |symbol: char| {
            is_quoted ^= symbol == '"';
            is_bracketed =
                has_brackets && "([".contains(symbol) || is_bracketed && !")]".contains(symbol);
            !is_quoted && !is_bracketed && marks.contains(symbol)
        }
    };
    let counts = [",", "|", "\t", ";"].map(|mark| (mark, row.matches(separator(mark)).count()));
    let most = counts.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count);
    let mark = most.map(|(mark, _)| mark);
    let fields = row.split(separator(mark.unwrap_or(" ")));
    let fields = fields.map(|field| field.trim().trim_matches('"').trim());
    fields.filter(move |field| mark.is_some() || !field.is_empty())
}

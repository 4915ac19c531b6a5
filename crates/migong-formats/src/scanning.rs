//! Looks at the code or prose round a grid, which may be too long to search whole.

/// The first `bytes` of `text` or so, in whole characters.
pub(crate) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The last `bytes` of `text` or so, in whole characters.
pub(crate) fn tail(text: &str, bytes: usize) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(bytes))..]
}

/// The lines, ended by LF, CRLF or CR.
pub(crate) fn lines_of(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(crate) fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or(text)
}

/// Whether `symbol` cannot be in a variable's name.
pub(crate) fn parts_names(symbol: char) -> bool {
    !symbol.is_alphanumeric() && symbol != '_'
}

/// Whether a comment is open at the end of `before`.
pub(crate) fn ends_in_comment(before: &str) -> bool {
    let near = tail(before, 120);
    let line = near.rsplit(['\n', '\r']).next().unwrap_or(near);
    let line = line.rsplit("*/").next().unwrap_or(line);
    // In quotes, `#` is a wall.
    ["#", "//", "/*"].iter().any(|opener| line.replace("'#'", "").contains(opener))
        || line.trim_start().starts_with('%')
}

/// Each place in `texts` where one of the `words` stands: what is before it, the word, and the rest.
pub(crate) fn mentions<'a>(
    texts: [&'a str; 2],
    words: &str,
) -> impl Iterator<Item = (&'a str, &'a str, &'a str)> {
    let pairs =
        texts.into_iter().flat_map(move |text| words.split(' ').map(move |word| (text, word)));
    pairs.flat_map(|(text, word)| {
        text.match_indices(word).map(|(at, word)| (&text[..at], word, &text[at + word.len()..]))
    })
}

/// The number in `#define COLS 8`, `COLS = 8` or `"cols": 8`, near either end of `text`. A long
/// `name` matches in any case.
pub(crate) fn value_of(text: &str, name: &str) -> Option<usize> {
    let is_name = |word: &&str| {
        !name.is_empty() && (*word == name || name.len() > 3 && word.eq_ignore_ascii_case(name))
    };
    let words = [head, tail].into_iter().flat_map(|end| end(text, 8192).split(parts_names));
    words.filter(is_name).find_map(|word| {
        let rest = head(&text[word.as_ptr().addr() - text.as_ptr().addr() + word.len()..], 80);
        let rest = rest.trim_start_matches([' ', '\t', '=', ':', '"', '\'']);
        rest.split([',', ';', '}', '/', '#', '\n', '\r']).next()?.trim().parse().ok()
    })
}

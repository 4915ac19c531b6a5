//! Looks at the code or prose round a grid, which may be too long to search whole.

/// The first `bytes` of `text` or so, in whole characters.
pub(crate) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The last `bytes` of `text` or so, in whole characters.
pub(crate) fn tail(text: &str, bytes: usize) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(bytes))..]
}

/// Whether `symbol` cannot be in a variable's name.
pub(crate) fn parts_names(symbol: char) -> bool {
    !symbol.is_alphanumeric() && symbol != '_'
}

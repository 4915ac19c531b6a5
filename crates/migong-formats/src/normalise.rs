//! Undoes what web pages, word processors and Chinese keyboards do to text.

use std::borrow::Cow;

/// Gives look-alikes their ASCII forms and drops invisible characters. Lines keep their numbers.
pub(crate) fn normalise(text: &str) -> Cow<'_, str> {
    let is_ordinary = || text.chars().all(|symbol| plain(symbol) == Some(symbol));
    if text.is_ascii() || is_ordinary() {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().filter_map(plain).collect())
    }
}

fn plain(symbol: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' => Some('-'),
        _ => Some(symbol),
    }
}

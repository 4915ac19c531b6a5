//! Cuts source code in any common language into brackets, strings, comments and the rest.

use super::page::Page;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Open,
    Close,
    /// Without its quotes.
    String,
    /// A string that may span lines.
    LongString,
    /// With its opener.
    Comment,
    /// `=` or `:`, which begins a new value.
    Assign,
    /// Anything else within a line, such as `0, 1, 0` or `int maze`.
    Text,
}

pub(crate) fn tokens<'a>(page: &Page<'a>) -> impl Iterator<Item = (Token, &'a str)> + use<'a> {
    let (text, leader) = (page.body, page.leader);
    let has = |[a, b, c]: &[u8; 3]| memchr::memchr3(*a, *b, *c, text.as_bytes()).is_some();
    let mut at = if [b"[{(", b"\"'`", b"/#%"].into_iter().any(has) { 0 } else { text.len() };
    // How many brackets that opened on this line are still open.
    let mut opened = 0usize;
    let plain: [_; 256] = std::array::from_fn(|it| !b"[]{}()=:\n\r\"'`/#%-".contains(&(it as u8)));
    let is_plain = move |byte: &u8| plain[usize::from(*byte)];
    std::iter::from_fn(move || {
        if at == 0 || text[..at].ends_with(['\n', '\r']) {
            let line = text[at..].trim_start();
            (at, opened) = (text.len() - line.strip_prefix(leader).unwrap_or(line).len(), 0);
        }
        let rest = &text[at..];
        let quoted = string(rest, text[..at].ends_with(char::is_alphabetic));
        if let Some((token, quote, length)) = quoted.filter(|_| !rest.starts_with("```")) {
            at += length + 2 * quote;
            return Some((token, &rest[quote..quote + length]));
        }
        let (token, length) = match (rest.bytes().next()?, comment(rest, opened > 0)) {
            (_, Some(length)) => (Token::Comment, length),
            (b'[' | b'{' | b'(', _) => (Token::Open, 1),
            (b']' | b'}' | b')', _) => (Token::Close, 1),
            (b'=' | b':', _) => (Token::Assign, 1),
            (b'\n' | b'\r', _) => (Token::Text, 1),
            _ if rest.starts_with("```") => (Token::Text, 3),
            _ => (Token::Text, 1 + rest.bytes().skip(1).take_while(&is_plain).count()),
        };
        opened += usize::from(token == Token::Open);
        opened -= usize::from(token == Token::Close && opened > 0);
        at += length;
        Some((token, &rest[..length]))
    })
}

/// The length of the comment that begins `text`, if one does.
fn comment(text: &str, is_in_row: bool) -> Option<usize> {
    let is_word = |pair: &[u8]| pair.iter().all(|it| it.is_ascii_alphabetic() || !it.is_ascii());
    let is_worded = |rest: &[u8]| rest.trim_ascii_start().get(..2).is_some_and(is_word);
    let is_comment = match text.as_bytes() {
        [b'/', b'*', ..] => return Some(text[2..].find("*/").map_or(text.len(), |at| at + 4)),
        [b'/', b'/', ..] => true,
        // Within a row these are walls, as in `[#, ., #]`.
        [b'#' | b'%', rest @ ..] => !is_in_row || rest.starts_with(b" ") && is_worded(rest),
        [b'-', b'-', b' ', rest @ ..] => is_worded(rest),
        _ => false,
    };
    is_comment.then(|| memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}

/// The string that begins `text`, if it is ever closed: the length of a quote, and of its inside.
fn string(text: &str, is_after_letter: bool) -> Option<(Token, usize, usize)> {
    let quote = *text.as_bytes().first().filter(|it| b"\"'`".contains(it))?;
    if let Some(long) = ["\"\"\"", "'''", "`"].into_iter().find(|long| text.starts_with(long)) {
        return Some((Token::LongString, long.len(), text[long.len()..].find(long)?));
    }
    let length = memchr::memchr3(quote, b'\n', b'\r', &text.as_bytes()[1..])?;
    let is_apostrophe = quote == b'\'' && is_after_letter;
    (text.as_bytes()[length + 1] == quote && !is_apostrophe).then_some((Token::String, 1, length))
}

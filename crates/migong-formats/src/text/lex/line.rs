//! What can be told of a line on its own.

use super::symbol::is_missing_value;
use super::vocabulary::Vocabulary;
use crate::ends::End;
use crate::scanning::head;
use crate::split::Split;

/// A line is judged by its beginning.
pub(crate) const JUDGED_BYTES: usize = 256;

/// How a line is put together.
#[derive(Clone, Copy)]
pub(crate) struct Build {
    pub(crate) words: usize,
    pub(crate) chars: usize,
    /// What stands between the words, if that is more than a space. Then empty words count too.
    pub(crate) delimiter: Option<char>,
}

impl Build {
    /// Whether it has as many cells as `other`. Spaces part cells, unless they are the `floor`.
    pub(crate) fn fits(self, other: Self, floor: bool) -> bool {
        let (has_words, has_chars) = (self.words == other.words, self.chars == other.chars);
        let has_cells = has_words && self.words > 1 || has_chars && (has_words || floor);
        self.delimiter == other.delimiter && has_cells
    }
}

impl Vocabulary<'_> {
    pub(crate) fn build(&self, line: &str) -> Build {
        let line = head(line.trim_start_matches(' '), JUDGED_BYTES);
        let delimiter = "\t;|,&".chars().find(|&it| self.is_separator(it) && line.contains(it));
        let words = delimiter.map_or_else(|| self.words(line).count(), |it| line.split(it).count());
        Build { words, chars: self.trim(line).chars().count(), delimiter }
    }

    /// What stands between the separators in the judged part of `line`.
    pub(crate) fn words<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        Split::Separated(self.separators).cells(head(self.trim(line), JUDGED_BYTES))
    }

    pub(crate) fn is_blank(&self, line: &str) -> bool {
        let rest = line.trim_start_matches(|symbol| self.is_separator(symbol));
        rest.is_empty() || rest.starts_with("\"\"") && self.words(rest).next().is_none()
    }

    /// Whether `word` is one cell, though it has letters: `true`, `nan`, `1e9` or a named word.
    pub(crate) fn is_spelt_cell(&self, word: &str) -> bool {
        let is_value = || is_missing_value(word) || word.parse::<f64>().is_ok();
        let is_spelt = word.len() > 1 && word.contains(char::is_alphabetic);
        is_spelt && (is_value() || self.role_of(word).is_some())
    }

    /// Whether `line` is a sentence or code, and so can't show what rows look like.
    pub(crate) fn is_prose(&self, line: &str) -> bool {
        let line = head(line.trim_start(), 64);
        let balance = |word| match self.is_spelt_cell(word) {
            _ if End::named(word).is_some() => 1,
            true if !is_missing_value(word) => -64,
            false if has_word(word) => 2 + 2 * i32::from(word.ends_with(':')),
            _ => -1,
        };
        let has_letters = line.bytes().any(|it| it.is_ascii_alphabetic() || !it.is_ascii());
        line.bytes().any(|it| b"[]{}`".contains(&it))
            || has_letters && self.words(line).map(balance).sum::<i32>() > 0 && !self.is_named(line)
    }

    /// Whether `line` is all cells under the rules given. Keys and doors may spell a word.
    pub(crate) fn is_named(&self, line: &str) -> bool {
        let is_cell = |it: &str| "#.@SEG".contains(it) || self.cell(it, false).is_some();
        !self.options.specials.is_empty() && line.trim().split_inclusive(|_| true).all(is_cell)
    }
}

/// Whether `text` holds a word or a size such as `9x9`, and not just symbols such as `KDKE` or `wweew`.
pub(crate) fn has_word(text: &str) -> bool {
    const HEADINGS: [&str; 6] = ["maze", "map", "grid", "level", "input", "board"];
    let is_size = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b'x', b'1'..=b'9']);
    let mut runs = text.split(|it: char| !it.is_alphabetic()).filter(|it| it.len() > 1);
    let is_word = |letters: &str| {
        let firsts = letters.char_indices().filter(|&(at, it)| !letters[..at].contains(it));
        let (length, kinds) = (letters.chars().count(), firsts.take(7).count());
        let is_written = letters.chars().skip(1).all(char::is_lowercase)
            && letters.contains(['a', 'e', 'i', 'o', 'u']);
        2 * kinds > length.min(12) && kinds > 1 && (is_written && kinds > 2 || !letters.is_ascii())
            || End::named(letters).is_some()
            || HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(letters))
    };
    let has_size = text.as_bytes().windows(3).take(4).any(is_size);
    runs.any(is_word) || has_size || text.contains(char::REPLACEMENT_CHARACTER)
}

/// The symbol that `line` repeats, if it could be an underline or the edge of a frame.
pub(crate) fn rule_symbol(line: &str) -> Option<char> {
    let line = line.trim().trim_end_matches([',', ';']);
    let edge = line.strip_prefix('+').and_then(|rest| rest.strip_suffix('+'));
    let line = edge.filter(|edge| edge.starts_with(['-', '='])).unwrap_or(line);
    let rule = line.chars().next().filter(|&first| "-=_~*#+".contains(first))?;
    (line.len() > 1 && line.chars().all(|symbol| symbol == rule)).then_some(rule)
}

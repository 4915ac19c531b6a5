//! Learns what a text's rows look like, in order to tell them from its other lines.

use std::collections::{BTreeMap, BTreeSet};

use crate::text::layout::{RowLayout, commonest_width, sample};
use crate::text::numbers::whole_numbers;
use crate::text::split::Split;
use crate::text::symbol::{Role, Symbol};
use crate::text::vocabulary::Vocabulary;

/// A line is judged by its beginning.
pub(super) const JUDGED_BYTES: usize = 400;
/// What titles are underlined and framed with.
const RULES: [char; 7] = ['-', '=', '_', '~', '*', '#', '+'];

pub(super) struct RowLook<'a> {
    pub(super) vocabulary: &'a Vocabulary<'a>,
    pub(super) split: Split,
    pub(super) blank_floor: bool,
    /// The usual number of cells in a line.
    pub(super) width: usize,
    /// What stands between cells, if that is more than a space.
    pub(super) delimiter: Option<char>,
    /// The symbols of the rows, marks aside.
    alphabet: BTreeSet<char>,
}

impl<'a> RowLook<'a> {
    /// The look of the lines that look most like rows, if any do.
    pub(super) fn of(lines: &[&str], vocabulary: &'a Vocabulary<'a>) -> Option<Self> {
        let mut look = Self {
            vocabulary,
            split: Split::Packed,
            blank_floor: false,
            width: 0,
            delimiter: None,
            alphabet: BTreeSet::new(),
        };
        let written = lines.iter().position(|line| !is_blank(line, vocabulary))?;
        let lines = sample(&lines[written..]);
        look.alphabet = look.likely_symbols(lines);
        let is_likely = |line: &&str| {
            !line.contains(['[', ']', '{', '}'])
                && !is_size_and_legend(line)
                && look.tally(line).is_mostly_symbols()
        };
        let mut likely = Vec::from_iter(lines.iter().copied().filter(is_likely));
        // Long titles and underlines could outweigh a small grid.
        let is_plain = |line: &&str| rule_symbol(line).is_none() && !look.tally(line).has_word;
        match likely.iter().copied().filter(is_plain).count() {
            0 => {}
            1 => likely.retain(|line| {
                is_plain(line) || matches!(rule_symbol(line), Some('#' | '*' | '+'))
            }),
            _ => likely.retain(is_plain),
        }
        let is_size =
            |line| whole_numbers(line).is_some_and(|sides| sides.len() <= 2 && !sides.contains(&0));
        let likely = &likely[usize::from(likely.len() > 1 && is_size(likely[0]))..];
        let likely = &without_number_lines(likely, vocabulary);
        likely.first()?;

        RowLayout { split: look.split, blank_floor: look.blank_floor } =
            RowLayout::detect(likely, vocabulary);
        look.width = commonest_width(likely, look.split, vocabulary).0;
        let mut rows =
            Vec::from_iter(likely.iter().copied().filter(|line| look.has_usual_width(line)));
        // Without their blank ends, rows have no usual width.
        if rows.is_empty() || look.blank_floor {
            rows = likely.to_vec();
        }
        look.alphabet = look.symbols_of_rows(&rows, lines);
        look.delimiter = ['\t', ';', '|', ',']
            .into_iter()
            .find(|&gap| vocabulary.is_separator(gap) && vocabulary.trim(rows[0]).contains(gap));
        Some(look)
    }

    pub(super) fn has_usual_width(&self, line: &str) -> bool {
        self.vocabulary.sensible_width(line, self.split) == Some(self.width)
    }

    /// Whether the line has no symbol that the rows lack.
    pub(super) fn is_all_symbols(&self, line: &str) -> bool {
        let tally = self.tally(line);
        tally.marks + tally.others == 0
    }

    pub(super) fn knows(&self, symbol: char) -> bool {
        self.alphabet.contains(&symbol.to_ascii_uppercase())
    }

    pub(super) fn role(&self, symbol: char) -> Option<Role> {
        self.vocabulary.role(Symbol::of_char(symbol))
    }

    /// The characters of a line's cells, in upper case. `true` and `1.0` each give one `1`, and the
    /// letters of a cost or a named number, such as `1e-8` or `nan`, are no letters.
    fn symbols(&self, line: &str) -> impl Iterator<Item = char> {
        let is_in_sheet = line.starts_with([',', ';']) || line.ends_with([',', ';']);
        let line = self.vocabulary.trim(line);
        let judged = &line[..line.floor_char_boundary(JUDGED_BYTES)];
        let words = Split::Separated(self.vocabulary.separators);
        // Alone on a line, `1.0` may be three cells.
        let is_one = move |word: &str| {
            word.len() > if is_in_sheet || word.len() < judged.len() { 2 } else { 3 }
        };
        words.cells(judged).flat_map(move |word| {
            let (short, long) = match Symbol::of(word) {
                Symbol::Char(symbol) if is_one(word) => (Some(symbol), ""),
                number @ (Symbol::Number(_) | Symbol::NAN)
                    if word.len() < judged.len()
                        && word.contains(char::is_alphabetic)
                        && self.vocabulary.role(number).is_some() =>
                {
                    (Some('0'), "")
                }
                _ => (None, word),
            };
            short
                .into_iter()
                .chain(long.chars())
                .map(|symbol| symbol.to_ascii_uppercase())
                .chain([' '])
        })
    }

    pub(super) fn tally(&self, line: &str) -> Tally {
        let mut tally = Tally::default();
        let mut letters = Vec::new();
        for symbol in self.symbols(line) {
            match symbol {
                ' ' => {}
                _ if self.knows(symbol) => tally.symbols += 1,
                _ if self.role(symbol).is_some_and(Role::is_mark) => tally.marks += 1,
                _ => tally.others += 1,
            }
            if !symbol.is_alphabetic() || self.knows(symbol) {
                letters.clear();
                continue;
            }
            letters.push(symbol);
            tally.has_word |= !symbol.is_ascii() || letters.len() > 2 && letters[0] != symbol;
        }
        tally.has_word &= tally.others > 0;
        tally
    }

    /// Before the rows are known: the walls, the floors, digits, and whatever else is common.
    fn likely_symbols(&self, lines: &[&str]) -> BTreeSet<char> {
        let mut counts = BTreeMap::<char, usize>::new();
        for symbol in lines.iter().flat_map(|line| self.symbols(line)).filter(|&c| c != ' ') {
            *counts.entry(symbol).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let is_likely = |symbol: char, count: usize| {
            let is_common = count >= 4 && count * 7 >= total;
            is_common
                || symbol.is_ascii_digit()
                || self.role(symbol).is_some_and(|role| !role.is_mark())
        };
        counts
            .into_iter()
            .filter(|&(symbol, count)| is_likely(symbol, count))
            .map(|(symbol, _)| symbol)
            .collect()
    }

    /// The walls and floors of `rows`, and any other symbol that is in two of them.
    fn symbols_of_rows(&self, rows: &[&str], lines: &[&str]) -> BTreeSet<char> {
        let mut rows_holding = BTreeMap::<char, usize>::new();
        for row in rows.iter().filter(|row| rule_symbol(row).is_none()) {
            for symbol in BTreeSet::from_iter(self.symbols(row)) {
                *rows_holding.entry(symbol).or_default() += 1;
            }
        }
        let is_symbol = |symbol, count| {
            self.role(symbol).map_or(count > 1, |role| !role.is_mark() || count > 2)
        };
        rows_holding.retain(|&symbol, &mut count| symbol != ' ' && is_symbol(symbol, count));
        let mut alphabet = BTreeSet::from_iter(rows_holding.into_keys());
        if !self.blank_floor && alphabet.iter().any(char::is_ascii_digit) {
            alphabet.extend('0'..=if self.vocabulary.options.weights { '9' } else { '1' });
        }

        // A line of one symbol is a rule, not a row, if another symbol already plays its part.
        let has_spaces =
            !self.split.is_separated() && rows.iter().any(|row| row.trim().contains(' '));
        let mut played = Vec::from_iter(alphabet.iter().filter_map(|&symbol| self.role(symbol)));
        played.extend(has_spaces.then_some(Role::Floor));
        let uniform = lines.iter().filter_map(|line| rule_symbol(line));
        alphabet.extend(
            uniform.filter(|&symbol| self.role(symbol).is_some_and(|role| !played.contains(&role))),
        );
        alphabet
    }
}

/// What a line is made of.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) symbols: usize,
    pub(super) marks: usize,
    pub(super) others: usize,
    pub(super) has_word: bool,
}

impl Tally {
    /// The letters of marks are in many words, so they count only where there is nothing foreign.
    pub(super) fn is_mostly_symbols(&self) -> bool {
        self.symbols > self.marks + self.others
            || self.others == 0 && (self.symbols > 0 || matches!(self.marks, 1 | 2))
    }
}

/// Leaves out the lines of numbers, if the rows are packed or have no digits.
fn without_number_lines<'a>(lines: &[&'a str], vocabulary: &Vocabulary) -> Vec<&'a str> {
    let is_wide = |line: &&str| whole_numbers(line).is_none() && line.trim().chars().count() > 2;
    let may_be_narrow = !lines.iter().any(is_wide);
    let is_packed = |line: &str| line.len() > 2 || may_be_narrow && ["10", "11"].contains(&line);
    let is_text = |line: &&str| {
        whole_numbers(line).is_none_or(|numbers| numbers.len() == 1 && is_packed(line.trim()))
    };
    let (rows, numbers): (Vec<&str>, Vec<&str>) = lines.iter().copied().partition(is_text);
    let width = |line: &&str| Split::Separated(vocabulary.separators).cells(line).count();
    let are_apart = rows.len() > 1
        && rows.iter().all(|row| width(row) == 1 || !row.contains(|c: char| c.is_ascii_digit()))
        && numbers.iter().all(|line| width(line) == 1 || width(line) != width(&rows[0]));
    if are_apart { rows } else { lines.to_vec() }
}

pub(super) fn is_blank(line: &str, vocabulary: &Vocabulary) -> bool {
    let rest = line.trim_start_matches(|symbol| vocabulary.is_separator(symbol));
    rest.is_empty()
        || rest.starts_with("\"\"")
            && Split::Separated(vocabulary.separators).cells(rest).next().is_none()
}

/// Whether `line` is such as `10x10* o12`, which lists the symbols after the size.
pub(super) fn is_size_and_legend(line: &str) -> bool {
    const SYMBOLS: usize = 5;
    let parts = line.len().checked_sub(SYMBOLS).and_then(|at| line.split_at_checked(at));
    parts.is_some_and(|(size, legend)| {
        let is_side = |side: &str| side.parse::<u16>().is_ok_and(|side| side > 2);
        size.split_once('x').is_some_and(|(rows, cols)| is_side(rows) && is_side(cols))
            && BTreeSet::from_iter(legend.chars()).len() == SYMBOLS
    })
}

/// The symbol that `line` repeats, if it could be an underline or the edge of a frame.
pub(super) fn rule_symbol(line: &str) -> Option<char> {
    let line = line.trim().trim_end_matches([',', ';']);
    let edge = line.strip_prefix('+').and_then(|rest| rest.strip_suffix('+'));
    let line = edge.filter(|edge| edge.starts_with(['-', '='])).unwrap_or(line);
    RULES.into_iter().find(|&rule| line.len() > 1 && line.chars().all(|symbol| symbol == rule))
}

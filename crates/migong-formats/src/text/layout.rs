//! Tells from a sample of rows how they are split into cells.

use std::collections::{BTreeMap, HashMap};

use super::split::Split;
use super::symbol::{Role, Symbol, is_missing_value};
use super::vocabulary::Vocabulary;
use crate::byte_set::ByteSet;

const SAMPLE_ROWS: usize = 1024;
const SAMPLE_BYTES: usize = 64 << 10;
/// Nobody parts two cells by so many spaces, so they are floor, unless they align long costs.
const LONG_GAP: &str = "                        ";

/// The first rows: enough to show a layout, and few enough to look at closely.
pub(super) fn sample<'r, 'a>(rows: &'r [&'a str]) -> &'r [&'a str] {
    const FEWEST_ROWS: usize = 8;
    let mut bytes = 0;
    let within = rows.iter().take(SAMPLE_ROWS).take_while(|row| {
        bytes += row.len();
        bytes < SAMPLE_BYTES
    });
    &rows[..(within.count() + FEWEST_ROWS).min(rows.len())]
}

/// How rows are split, and what a blank cell is.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowLayout {
    pub(super) split: Split,
    /// Whether the floor is a space or an empty field, so that rows may have lost their ends.
    pub(super) blank_floor: bool,
}

impl RowLayout {
    /// Of the ways to split `rows`, the one under which the most text lies in rows of one width.
    pub(super) fn detect(rows: &[&str], vocabulary: &Vocabulary) -> Self {
        let rows = sample(rows);
        let trimmed = Vec::from_iter(rows.iter().map(|row| vocabulary.trim(row)));
        let holds = |symbol| trimmed.iter().any(|row| row.contains(symbol));
        let delimiter = ['\t', ';', '|', ','].into_iter();
        let delimiter = delimiter.filter(|&c| vocabulary.is_separator(c)).find(|&c| holds(c));
        let sheet = sheet_delimiter(rows, vocabulary);
        let delimiter = delimiter.or(sheet);

        let separated = Split::Separated(separators(&trimmed, delimiter, vocabulary));
        let [by_separators, by_chars] =
            [separated, Split::Packed].map(|split| commonest_width(&trimmed, split, vocabulary).1);
        let is_separated = sheet.is_some()
            || delimiter.is_none() && alternates(rows)
            || by_separators >= by_chars
                && (delimiter.is_some() || !has_only_walls(&trimmed, vocabulary))
                && (by_separators > 0 || delimiter.is_some() || holds(' '));
        let split = if is_separated { separated } else { Split::Packed };

        let floor = FloorCount::of(&trimmed, split, vocabulary);
        let split = match delimiter {
            _ if floor.written > 0 || floor.has_words => split,
            Some(delimiter) if is_separated => Split::Fields(delimiter),
            _ if floor.has_long_cells => split,
            _ if alternates(rows) => Split::Alternate,
            _ => Split::Packed,
        };
        let blank_floor = match split {
            Split::Separated(_) => false,
            _ => floor.written == 0 && holds_a_blank(rows, split) || floor.spaces > floor.written,
        };
        Self { split, blank_floor }
    }
}

impl Vocabulary<'_> {
    pub(super) fn trim<'a>(&self, row: &'a str) -> &'a str {
        row.trim_matches(|symbol| self.is_separator(symbol))
    }

    /// The number of cells in `row`, if `split` is a sensible way to cut it.
    pub(super) fn sensible_width(&self, row: &str, split: Split) -> Option<usize> {
        let row = self.trim(row);
        let head = &row[..row.floor_char_boundary(SAMPLE_BYTES)];
        let width = split.width(row, &mut Vec::new());
        let is_sensible = if !split.is_separated() {
            let has_two_floors = head.contains(' ')
                && head.contains('0')
                && !head.contains("000")
                && self.role(Symbol::Char('0')) == Some(Role::Floor);
            !has_two_floors && !head.contains(|symbol| symbol != ' ' && self.is_separator(symbol))
        } else if width == 1 {
            let is_quoted = row.starts_with(['"', '\'']) && row.chars().count() == 3;
            is_quoted || row.len() > 2 && matches!(Symbol::of(row), Symbol::Char(_))
        } else if head.contains(LONG_GAP) && !self.options.weights {
            false
        } else {
            // The first of several cells may be the row's label.
            let words = |skipped| {
                let cells = split.cells(row).skip(skipped).take(SAMPLE_ROWS);
                let symbols = cells.filter(|cell| !is_missing_value(cell)).map(Symbol::of);
                symbols.filter(|symbol| matches!(symbol, Symbol::Word(_)))
            };
            words(usize::from(width > 2)).next().is_none()
                || words(0).any(|word| self.role(word).is_some())
        };
        is_sensible.then_some(width)
    }
}

/// The width that accounts for the most text, and how many bytes of symbols that is.
pub(super) fn commonest_width(rows: &[&str], split: Split, words: &Vocabulary) -> (usize, usize) {
    let mut totals = BTreeMap::new();
    for row in rows {
        if let Some(width) = words.sensible_width(row, split) {
            let head = row.bytes().take(SAMPLE_BYTES);
            *totals.entry(width).or_default() +=
                head.filter(|&byte| !words.separators.contains(byte)).count();
        }
    }
    totals.into_iter().max_by_key(|&(_, total)| total).unwrap_or_default()
}

/// The delimiter of a sheet with so many empty cells that some rows hold a single symbol.
fn sheet_delimiter(rows: &[&str], vocabulary: &Vocabulary) -> Option<char> {
    ['\t', ';', ','].into_iter().filter(|&delimiter| vocabulary.is_separator(delimiter)).find(
        |&delimiter| {
            let is_sheet_row = |row: &&str| {
                row.contains(delimiter)
                    && row
                        .split(delimiter)
                        .take(SAMPLE_ROWS)
                        .all(|cell| matches!(Symbol::of(cell.trim()), Symbol::Char(_)))
            };
            let indent = |row: &&str| row.len() - row.trim_start_matches(delimiter).len();
            rows.iter().all(is_sheet_row) && rows.iter().any(|row| indent(row) != indent(&rows[0]))
        },
    )
}

/// Where semicolons or tabs separate, a comma between digits is a decimal point.
fn separators(rows: &[&str], delimiter: Option<char>, vocabulary: &Vocabulary) -> ByteSet {
    let is_decimal = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    let delimits_all = |delimiter| rows.iter().filter(|row| row.contains(delimiter)).count() * 2;
    let has_decimal_commas = matches!(delimiter, Some(c @ ('\t' | ';')) if delimits_all(c) > rows.len())
        && rows.iter().any(|row| row.as_bytes().windows(3).any(is_decimal));
    ByteSet::from_fn(|byte| {
        vocabulary.separators.contains(byte) && !(has_decimal_commas && byte == b',')
    })
}

/// How much of the floor is spaces, and how much is written with a symbol.
#[derive(Default)]
struct FloorCount {
    spaces: usize,
    written: usize,
    /// Whether a cell takes more than one character, as `1.0` does.
    has_long_cells: bool,
    /// Whether a cell stands for more than one, as `255` does.
    has_words: bool,
}

impl FloorCount {
    fn of(rows: &[&str], split: Split, vocabulary: &Vocabulary) -> Self {
        let (mut count, mut others) = (Self::default(), HashMap::<Symbol, usize>::new());
        for cell in rows.iter().flat_map(|row| split.cells(row).take(SAMPLE_ROWS)) {
            count.has_long_cells |= cell.chars().nth(1).is_some();
            let symbol = Symbol::of(cell);
            count.has_words |= !matches!(symbol, Symbol::Char(_));
            match vocabulary.role(symbol) {
                _ if cell == " " && split == Split::Packed => count.spaces += 1,
                Some(Role::Floor) => count.written += 1,
                None if vocabulary.names_walls() => count.written += 1,
                _ => *others.entry(symbol).or_default() += 1,
            }
        }
        // Of two unfamiliar symbols that are both common, one is the floor.
        let mut others = Vec::from_iter(others.into_values());
        others.sort_unstable();
        // With no wall in sight, spaces between runs of `O` or `0` are the floor.
        if others.iter().all(|&other| other == 1) && count.spaces * 4 > count.written {
            count.written = 0;
        }
        if let [.., second, first] = others[..]
            && second > 2.max(first / 16)
        {
            count.written = count.written.max(second);
        }
        count
    }
}

/// Whether the rows hold one kind of wall and nothing else but a mark or two. Then the spaces among
/// them can only be floor, however well they would serve as separators.
fn has_only_walls(rows: &[&str], vocabulary: &Vocabulary) -> bool {
    let role = |symbol| vocabulary.role(Symbol::of_char(symbol));
    let symbols = rows.iter().flat_map(|row| row.chars().take(SAMPLE_ROWS));
    let mut ground = symbols.filter(|&it| it != ' ' && !role(it).is_some_and(Role::is_mark));
    ground.next().is_some_and(|wall| role(wall) == Some(Role::Wall) && ground.all(|it| it == wall))
}

/// Whether the rows were printed with a space after every cell, blank ones too.
fn alternates(rows: &[&str]) -> bool {
    let mut places = rows.iter().flat_map(|row| {
        row.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace()).map(|(at, _)| at % 2)
    });
    let first = places.next();
    places.all(|parity| Some(parity) == first) && rows.iter().any(|row| row.trim().contains(' '))
}

fn holds_a_blank(rows: &[&str], split: Split) -> bool {
    split != Split::Packed || rows.iter().any(|row| row.contains(' '))
}

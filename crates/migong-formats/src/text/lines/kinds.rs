//! Sorts lines into rows, numbers and prose, each on its own.

use std::collections::BTreeSet;

use super::look::{JUDGED_BYTES, RowLook, is_blank, is_size_and_legend, rule_symbol};
use crate::byte_set::{ByteSet, Packer};
use crate::text::numbers::whole_numbers;
use crate::text::split::Split;
use crate::text::symbol::{Role, Symbol, end_named, is_missing_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, or only separators.
    Blank,
    /// A row, sound or damaged.
    Row,
    /// Strange symbols, but as many as a row has. It is a row if it touches one.
    Strange,
    /// A few whole numbers: a size, or perhaps the ends.
    Numbers,
    /// A title, a caption, a comment or code.
    Prose,
}

impl RowLook<'_> {
    pub(super) fn kinds(&self, lines: &[&str]) -> Vec<Kind> {
        let has_gaps = self.split != Split::Packed || self.blank_floor;
        let is_usual = |byte| {
            has_gaps && self.vocabulary.separators.contains(byte) || self.knows(char::from(byte))
        };
        let mut packer = Packer::new(ByteSet::default(), ByteSet::from_fn(is_usual));
        let mut row_length = None;
        let kinds = lines.iter().map(|&line| {
            if is_blank(line, self.vocabulary) {
                return Kind::Blank;
            }
            // Most lines of a big file are just like the one before.
            if row_length == Some(line.len())
                && packer.pack(self.vocabulary.trim(line).as_bytes()).is_some()
            {
                return Kind::Row;
            }
            let kind = self.kind(line);
            row_length = (kind == Kind::Row).then_some(line.len());
            kind
        });
        kinds.collect()
    }

    /// Whether the line has a row's number of cells, parted as a row's are.
    pub(super) fn fits(&self, line: &str) -> bool {
        let row = self.vocabulary.trim(line);
        let is_parted_alike = match self.split {
            Split::Packed => !row.contains(|gap| {
                self.vocabulary.is_separator(gap) && !(gap == ' ' && self.blank_floor)
            }),
            _ => self.delimiter.is_none_or(|delimiter| line.contains(delimiter)),
        };
        is_parted_alike && self.split.width(row, &mut Vec::new()) == self.width
    }

    fn kind(&self, line: &str) -> Kind {
        if let Some(numbers) = whole_numbers(line) {
            return if self.numbers_are_a_row(line, numbers.len()) {
                Kind::Row
            } else {
                Kind::Numbers
            };
        }
        if is_size_and_legend(line) {
            return Kind::Prose;
        }
        let tally = self.tally(line);
        let is_like_a_row = match (tally.has_word, tally.symbols) {
            (true, symbols) => {
                tally.is_mostly_symbols() && symbols * 2 > self.width.min(JUDGED_BYTES / 4)
                    || self.has_row_at_an_end(line)
            }
            (false, 0) => {
                tally.others == 0
                    && (self.blank_floor && tally.marks <= 2 || self.has_usual_width(line))
            }
            (false, _) => {
                tally.is_mostly_symbols() || self.has_usual_width(line) || self.is_walled(line)
            }
        };
        match is_like_a_row {
            true => Kind::Row,
            false if self.fits(line) && !self.is_title(line) => Kind::Strange,
            false => Kind::Prose,
        }
    }

    fn numbers_are_a_row(&self, line: &str, count: usize) -> bool {
        let tally = self.tally(line);
        match count {
            _ if self.blank_floor && self.is_all_symbols(line) => true,
            _ if (count == 1 || self.split != Split::Packed) && self.has_usual_width(line) => {
                tally.symbols > 0 && tally.is_mostly_symbols()
            }
            1 => self.split == Split::Packed && self.is_all_symbols(line),
            2 => false,
            _ => self.is_all_symbols(line),
        }
    }

    /// Whether a line that fits the grid is an underline, or has words and few of the grid's cells.
    fn is_title(&self, line: &str) -> bool {
        let line = self.vocabulary.trim(line);
        let is_known = |cell: &&str| {
            !cell.trim().is_empty() && self.is_all_symbols(cell)
                || self.vocabulary.options.weights && Symbol::of(cell).number().is_some()
        };
        let known = self.split.cells(line).filter(is_known).count();
        // Prose has spaces, but seldom the delimiters of a table.
        let most_known = if self.delimiter.is_some() { 0 } else { (self.width.max(3) - 1) / 2 };
        let mut words = line.split(|symbol: char| !symbol.is_alphabetic());
        matches!(rule_symbol(line), Some('-' | '=' | '_'))
            || line.starts_with(['`', '[', ']', '{', '}']) && known == 0
            || known <= most_known && words.any(is_word)
    }

    /// Whether the line begins and ends with the grid's wall.
    fn is_walled(&self, line: &str) -> bool {
        let is_wall = |symbol| self.knows(symbol) && self.role(symbol) == Some(Role::Wall);
        let line = self.vocabulary.trim(line);
        self.split == Split::Packed && line.starts_with(is_wall) && line.ends_with(is_wall)
    }

    /// Whether a whole row is joined to a title or a remark.
    fn has_row_at_an_end(&self, line: &str) -> bool {
        let cells = Vec::from_iter(self.split.cells(self.vocabulary.trim(line)));
        let is_row = |cells: &[&str]| {
            let written = cells.iter().filter(|cell| !cell.trim().is_empty());
            written.clone().count() > if self.blank_floor { 1 } else { cells.len() - 1 }
                && written.into_iter().all(|cell| self.tally(cell).others == 0)
                && cells.iter().any(|cell| self.tally(cell).symbols > 0)
        };
        // A title may well end with a short number, as `Maze 101` does.
        let may_lead = self.width >= if self.split.is_separated() { 2 } else { 3 };
        cells.len() > self.width
            && (may_lead && is_row(&cells[..self.width])
                || self.width >= 4 && is_row(&cells[cells.len() - self.width..]))
    }
}

/// Whether `letters` are a word, and not symbols such as `KDKE` or `llll`.
fn is_word(letters: &str) -> bool {
    const HEADINGS: [&str; 6] = ["maze", "map", "grid", "level", "input", "board"];
    let is_varied = BTreeSet::from_iter(letters.chars()).len() > 2;
    let is_written = letters.chars().skip(1).all(char::is_lowercase)
        && letters.contains(['a', 'e', 'i', 'o', 'u']);
    !letters.is_ascii() && BTreeSet::from_iter(letters.chars()).len() > 1
        || is_varied && is_written && !is_missing_value(letters)
        || end_named(letters).is_some()
        || HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(letters))
}

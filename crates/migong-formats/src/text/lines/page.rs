//! A text's lines, and the kind of each once its neighbours are known.

use std::ops::Range;
use std::ptr;

use migong_words::catalogue::text as say;

use super::kinds::Kind;
use super::look::{RowLook, rule_symbol};
use super::signs;
use crate::Message;
use crate::text::found::{Found, Sign};
use crate::text::numbers::whole_numbers;
use crate::text::split::Split;
use crate::text::symbol::{Role, Symbol, is_missing_value};
use crate::text::table::Table;
use crate::text::{SourceText, labels};

pub(super) struct Page<'a> {
    pub(super) source: SourceText<'a>,
    pub(super) look: RowLook<'a>,
    pub(super) lines: Vec<&'a str>,
    pub(super) kinds: Vec<Kind>,
    /// The line that numbers the columns, and how many it numbers.
    header: Option<(usize, usize)>,
    /// The labels that were cut from the ends of lines, with the place of each line.
    signs: Vec<(usize, Sign<'a>)>,
}

impl<'a> Page<'a> {
    pub(super) fn new(source: SourceText<'a>, mut lines: Vec<&'a str>) -> Option<Self> {
        let signs = signs::cut_from_margins(&mut lines, source.vocabulary);
        let look = RowLook::of(&lines, source.vocabulary)?;
        let mut page = Self { source, kinds: look.kinds(&lines), look, lines, header: None, signs };
        (1..page.lines.len()).for_each(|index| page.kinds[index] = page.kind_in_context(index));
        for index in (0..page.lines.len()).rev() {
            if page.kinds[index] == Kind::Strange {
                let touches = page.kinds.get(index + 1) == Some(&Kind::Row);
                page.kinds[index] = if touches { Kind::Row } else { Kind::Prose };
            }
        }
        page.continue_a_lone_row();
        page.header = page.column_labels();
        page.header.inspect(|&(index, _)| page.kinds[index] = Kind::Prose);
        Some(page)
    }

    /// The places of the lines that are not blank, within `range`.
    pub(super) fn written(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        range.filter(|&index| self.kinds[index] != Kind::Blank)
    }

    /// The table of `rows`, without their labels, and a note on any labels.
    pub(super) fn table(&self, mut rows: Vec<&'a str>) -> (Table<'a>, Option<Message>) {
        // A size may count the header among its rows.
        let is_kept =
            |index: usize| rows.first().is_some_and(|&row| ptr::eq(row, self.lines[index]));
        let header = self.header.filter(|&(index, _)| !is_kept(index));
        let has_room = header.is_some_and(|(_, columns)| columns + 1 == self.look.width);
        let may_be_weights = self.source.vocabulary.options.weights
            && header
                .is_some_and(|(index, _)| self.lines[index].trim_start().starts_with(['0', '1']));
        let note =
            match (header, labels::strip_row_labels(&mut rows, has_room, self.source.vocabulary)) {
                (Some(_), true) => Some(say::row_and_column_labels()),
                (Some(_), false) if may_be_weights => Some(say::weights_taken_as_labels()),
                (Some(_), false) => Some(say::column_labels()),
                (None, true) => Some(say::row_labels()),
                (None, false) => None,
            };
        (Table::of_lines(rows, self.source.vocabulary), note)
    }

    /// Gives the grid in `block` its signs, and a note for each neighbour that might have been a row.
    pub(super) fn account(&self, found: &mut Found<'a>, block: &Range<usize>) {
        let first = self.signs.partition_point(|sign| sign.0 < block.start);
        found.signs.extend(
            self.signs[first..].iter().take_while(|sign| sign.0 < block.end).map(|sign| sign.1),
        );
        found.signs.extend(signs::above_and_below(self, block));
        let dashes = self.dashes_under_title(block);
        let neighbours = [
            self.written(0..block.start).next_back(),
            self.written(block.end..self.lines.len()).next(),
        ];
        let told = [dashes, self.header.map(|header| header.0)];
        let is_doubtful = |&index: &usize| {
            !told.contains(&Some(index)) && self.might_be_a_row(index, found.size.is_some())
        };
        let doubtful = Vec::from_iter(neighbours.into_iter().flatten().filter(is_doubtful));
        let line = |index: usize| self.source.line_of(self.lines[index]);
        found.notes.extend(dashes.map(|index| match self.kinds[index] {
            Kind::Row => say::dashes_taken_as_floor(line(index)),
            _ => say::dashes_taken_as_underline(line(index)),
        }));
        found.notes.extend(doubtful.into_iter().map(|index| say::line_left_out(line(index))));
    }

    /// Whether a line that was left out is much like a row.
    fn might_be_a_row(&self, index: usize, has_size: bool) -> bool {
        let (line, tally) = (self.lines[index], self.look.tally(self.lines[index]));
        // A small grid may have all its walls in the damaged row.
        let is_ground = |&symbol: &char| {
            let role = self.look.role(symbol).filter(|_| !symbol.is_alphabetic() && symbol != ' ');
            role.is_some_and(|role| !role.is_mark()) && !self.look.knows(symbol)
        };
        let is_short = line.chars().count() < 3 * self.look.width + 6 && !is_dashed(line);
        let ground = line.chars().filter(|_| is_short).filter(is_ground).count();
        let length =
            tally.symbols + tally.marks + if tally.has_word { ground } else { tally.others };
        let is_nearly_a_row = tally.symbols + ground > 0 && length + 1 >= self.look.width;
        match self.kinds[index] {
            Kind::Prose => self.look.fits(line) || is_nearly_a_row,
            Kind::Numbers => {
                let has_gap = whole_numbers(line).is_some_and(|numbers| numbers.len() > 1);
                !has_size
                    && has_gap
                    && length <= self.look.width + 1
                    && is_nearly_a_row
                    && tally.marks + tally.others < 2
            }
            _ => false,
        }
    }

    fn kind_in_context(&self, index: usize) -> Kind {
        let line = self.lines[index];
        let is_between_rows = || {
            let neighbours = [
                self.written(0..index).next_back(),
                self.written(index + 1..self.lines.len()).next(),
            ];
            neighbours.iter().all(|other| other.is_some_and(|other| self.kinds[other] == Kind::Row))
        };
        let fits = || self.look.has_usual_width(line);
        match (self.kinds[index - 1], self.kinds[index]) {
            (Kind::Prose, Kind::Row) if is_dashed(line) && (!fits() || self.underlines(index)) => {
                Kind::Prose
            }
            (Kind::Prose, Kind::Strange)
                if rule_symbol(line).is_some() && self.underlines(index) =>
            {
                Kind::Prose
            }
            (Kind::Row, Kind::Strange) => Kind::Row,
            (_, Kind::Strange) if is_between_rows() => Kind::Row,
            (_, Kind::Prose)
                if !self.source.vocabulary.allows_several()
                    && is_between_rows()
                    && self.look.fits(line) =>
            {
                Kind::Row
            }
            (Kind::Row, Kind::Numbers)
                if is_between_rows()
                    && (self.look.is_all_symbols(line)
                        || self.look.width > 2 && self.look.fits(line)) =>
            {
                Kind::Row
            }
            (_, kind) => kind,
        }
    }

    /// One row of numbers can't show which numbers rows hold, so the like lines under it are rows.
    fn continue_a_lone_row(&mut self) {
        let mut rows = (0..self.lines.len()).filter(|&index| self.kinds[index] == Kind::Row);
        let (Some(row), None) = (rows.next(), rows.next()) else { return };
        let cells = |line| Split::Separated(self.source.vocabulary.separators).cells(line);
        let width = cells(self.lines[row]).count();
        let is_value = |cell: &str| cell.parse::<f64>().is_ok() || is_missing_value(cell);
        // A pair is a size or an end.
        let is_like = |line: &&&'a str| {
            width > 2 && cells(line).count() == width && cells(line).all(is_value)
        };
        let count = self.lines[row..].iter().take_while(is_like).count();
        self.kinds[row..row + count].fill(Kind::Row);
    }

    /// Whether dashes that would fit the grid belong to the title above them.
    fn underlines(&self, index: usize) -> bool {
        let length = |index: usize| self.lines[index].trim().chars().count();
        let is_set_apart =
            self.kinds[index + 1..].starts_with(&[Kind::Blank, Kind::Row, Kind::Row]);
        is_set_apart || length(index) == length(index - 1)
    }

    /// The line of dashes between a title and the grid, if they could be floor.
    fn dashes_under_title(&self, block: &Range<usize>) -> Option<usize> {
        (1..=block.start).rev().take(3).find(|&index| {
            let line = self.lines[index];
            self.kinds[index - 1] == Kind::Prose
                && is_dashed(line)
                && self.look.has_usual_width(line)
                && self.look.is_all_symbols(line)
        })
    }

    /// The line that numbers the columns, and how many it numbers.
    fn column_labels(&self) -> Option<(usize, usize)> {
        let (width, vocabulary) = (self.look.width, self.source.vocabulary);
        let first_row = self.kinds.iter().position(|&kind| kind == Kind::Row)?;
        let has_more_rows = self.kinds[first_row + 1..].contains(&Kind::Row);
        (0..first_row + usize::from(has_more_rows)).rev().find_map(|index| {
            let columns = labels::labelled_columns(self.lines[index], vocabulary)?;
            let is_plain = self.kinds[index] == Kind::Prose || !self.could_be_cells(index, columns);
            let has_corner = columns + 1 == width
                && (columns > 2 || self.lines[index].starts_with(|c| vocabulary.is_separator(c)));
            (has_corner
                || is_plain && (columns == width || self.kinds[index] != Kind::Row && columns > 6))
                .then_some((index, columns))
        })
    }

    /// Whether a line that counts `columns` is as likely a row: some weights, `0 1`, or `0 1 2`
    /// above its goal. Nobody puts a start next to its goal, as `A B` or `1 2 3` would.
    fn could_be_cells(&self, index: usize, columns: usize) -> bool {
        let vocabulary = self.source.vocabulary;
        let first = vocabulary.trim(self.lines[index]).trim_start_matches('"');
        let is_goal = |symbol| vocabulary.role(Symbol::of_char(symbol)) == Some(Role::GOAL);
        let has_goal = || {
            let below = self.lines.iter().zip(&self.kinds).skip(index + 1);
            below.filter(|(_, kind)| **kind == Kind::Row).any(|(row, _)| row.contains(is_goal))
        };
        let counts_on = || {
            let lines = self.written(index..self.lines.len()).take(2).map(|it| self.lines[it]);
            labels::count_on(lines, vocabulary)
        };
        first.starts_with(['0', '1'])
            && match columns {
                _ if vocabulary.options.weights => columns < 6 || counts_on(),
                3 => first.starts_with('0') && has_goal(),
                _ => columns < 3,
            }
    }
}

fn is_dashed(line: &str) -> bool {
    matches!(rule_symbol(line), Some('-' | '_'))
}

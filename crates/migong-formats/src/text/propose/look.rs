//! Learns what a text's rows look like, in order to tell them from its other lines.

use std::collections::BTreeSet;

use crate::scanning::head;
use crate::text::lex::{Build, JUDGED_BYTES, Role, Vocabulary};
use crate::text::lex::{count_numbers, has_word, rule_symbol};
use crate::text::weights::line::*;

pub(super) struct Look<'a> {
    vocabulary: &'a Vocabulary<'a>,
    /// That of the most rows.
    build: Build,
    /// The symbols of the rows, marks aside.
    alphabet: BTreeSet<char>,
}

impl<'a> Look<'a> {
    /// The look of most of the lines with which `lines` begin.
    pub(super) fn of(lines: &[&str], vocabulary: &'a Vocabulary<'a>) -> Option<Self> {
        let written = lines.iter().copied().filter(|line| !vocabulary.is_blank(line)).take(16);
        let sample = written.take_while(|line| !vocabulary.is_prose(line));
        // Underlines, titles and sizes could outvote a small grid.
        let vote = |line: &str| match count_numbers(line) {
            _ if rule_symbol(line).is_some() || vocabulary.words(line).any(has_word) => 1,
            2 => 7,
            1 if line.trim().len() < 3 => 7,
            _ => 12,
        };
        let sample = Vec::from_iter(sample.map(|line| (vocabulary.build(line), vote(line), line)));
        let is_like = |it: &(Build, _, _), (of, vote, _)| it.1 >= vote && it.0.fits(of, false);
        let like = |model| sample.iter().filter(move |it| is_like(it, model));
        let model @ (build, ..) = *sample.iter().max_by_key(|it| it.1 * like(**it).count())?;

        let symbols = String::from_iter(like(model).flat_map(|line| vocabulary.words(line.2)));
        let role = |symbol| vocabulary.role_of_char(symbol);
        let fewest = |symbol| role(symbol).map_or(2, |role| if role.is_mark() { 4 } else { 1 });
        let mut alphabet = BTreeSet::from_iter(symbols.chars());
        alphabet.retain(|&symbol| symbols.matches(symbol).nth(fewest(symbol) - 1).is_some());
        if alphabet.contains(&'0') || vocabulary.options.weights {
            alphabet.extend('0'..=if vocabulary.options.weights { '9' } else { '1' });
        }
        // A line of one wall symbol is a row, if no other symbol plays that part.
        let is_wall = |symbol: &char| role(*symbol) == Some(Role::Wall);
        let written = |line| BTreeSet::from_iter(vocabulary.words(line).flat_map(str::chars));
        let plain = sample.iter().map(|line| written(line.2)).filter(|symbols| symbols.len() == 1);
        alphabet.extend(plain.flatten().find(is_wall).filter(|_| !alphabet.iter().any(is_wall)));
        Some(Self { vocabulary, build, alphabet })
    }

    /// Whether `line` has a row's number of cells, parted as a row's are.
    pub(super) fn fits(&self, line: &str) -> bool {
        self.vocabulary.build(line).fits(self.build, self.is_sparse())
    }

    /// Whether `line` begins with nothing but the symbols of the rows, and separators.
    pub(super) fn is_familiar(&self, line: &str) -> bool {
        line.chars().take(32).all(|symbol| self.may_be_in_row(&symbol))
    }

    /// How much speaks for the line `at` that place being a row.
    pub(super) fn evidence(&self, lines: &[&str], at: usize) -> f32 {
        let (line, vocabulary) = (self.vocabulary.trim(lines[at]), self.vocabulary);
        let near = |by| lines.get(at.wrapping_add_signed(by)).copied().unwrap_or_default();
        let ((own, all, has_words), fits) = (self.tally(line), self.fits(lines[at]));
        let is_row = |by| matches!(self.tally(near(by)), (own, all, false) if 2 * own > all);
        let is_between = !vocabulary.options.has_several() && is_row(-1) && is_row(1);
        let is_among_pairs = [-1, 1].into_iter().any(|by| count_numbers(near(by)) == 2);
        let may_be_pair = !self.is_sparse() && !is_between;
        let is_numbers = match count_numbers(line) {
            0 => false,
            1 | 2 if fits => own == 0 || line.len() > 4 * self.build.chars,
            _ if fits => false,
            // A lone pair may be what is left of a row of three.
            2 if may_be_pair && (self.build.words != 3 || is_among_pairs) => true,
            _ => !self.is_familiar(line),
        };
        let is_set_apart = vocabulary.is_blank(near(1)) && !near(3).is_empty();
        let is_heading = !fits || is_set_apart || near(-1).trim().len() == line.len();
        let underlines = own == 0 || is_heading && vocabulary.is_prose(near(-1));
        let is_wall = |symbol| vocabulary.role_of_char(symbol) == Some(Role::Wall);
        let is_walled = own > 0 && line.starts_with(is_wall) && line.ends_with(is_wall);
        CAPTION.0
            + OWN_SYMBOLS.share(own, all)
            + FITS.when(fits)
            + WALLED.when(is_walled)
            + BETWEEN_ROWS.when(is_between)
            + HOLDS_A_ROW.when(own < all && self.holds_a_row(line))
            + WORDS.when(has_words && !(fits && own > 0 && self.build.delimiter.is_some()))
            + NUMBERS.when(is_numbers)
            + UNDERLINE.when(underlines && matches!(rule_symbol(line), Some('-' | '=' | '_')))
    }

    /// Whether the rows have only one kind of ground, so that their floor may be blank.
    fn is_sparse(&self) -> bool {
        self.alphabet.len() <= 1
    }

    fn may_be_in_row(&self, symbol: &char) -> bool {
        self.alphabet.contains(symbol) || self.vocabulary.is_separator(*symbol)
    }

    fn holds_a_row(&self, line: &str) -> bool {
        let (Build { words, chars, .. }, line) = (self.build, head(line, JUDGED_BYTES).chars());
        let leading = line.clone().take_while(|it| self.may_be_in_row(it));
        let ends = leading.chain(line.clone().rev().take_while(|it| self.may_be_in_row(it)));
        let cells = ends.filter(|it| self.alphabet.contains(it)).count();
        // A title may well end with a short number, as `Maze 10` does.
        let fewest = if line.as_str().contains(' ') { 3 } else { 1 };
        cells >= fewest && cells + 1 >= if words > 1 && !self.is_sparse() { words } else { chars }
    }

    /// How many of the line's symbols are the rows' own, how many it has, and whether it has words.
    fn tally(&self, line: &str) -> (usize, usize, bool) {
        if self.vocabulary.is_named(line) && self.fits(line) {
            return (line.len(), line.len(), false);
        }
        let (mut own, mut marks, mut strangers, mut has_words) = (0, 0, 0, false);
        let is_mark = |it: &char| self.vocabulary.role_of_char(*it).is_some_and(Role::is_mark);
        for word in self.vocabulary.words(line) {
            let others = word.chars().filter(|it| !self.alphabet.contains(it));
            let strange = String::from_iter(others.clone().filter(|it| !is_mark(it)));
            let is_code = strange.contains(['=', ':', '[', ']', '{', '}', '`']);
            own += word.chars().count() - others.clone().count();
            if self.vocabulary.is_spelt_cell(word) && self.fits(line) && word != line {
                marks += 1;
            } else if is_code || !strange.is_empty() && has_word(word) {
                (strangers, has_words) = (strangers + 2, true);
            } else {
                strangers += strange.chars().count();
                marks += others.filter(is_mark).count();
            }
        }
        // Marks are in many words and sizes, so they count only where there is nothing foreign.
        let has_ground = own > 0 || self.is_sparse() && marks <= 2;
        let has_marks = has_ground && strangers == 0 && count_numbers(line) == 0;
        (if has_marks { own + marks } else { own }, own + marks + strangers, has_words)
    }
}

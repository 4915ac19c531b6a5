//! Collects the rows in source code, and groups those that follow one another.
//!
//! A bracket that holds only cells is a row, and so is a string. A bracket round one row, as in
//! `list("#.#")` or `m.append([0, 1])`, does not part it from the next.

use std::mem;

use migong_words::catalogue::text as say;

use crate::text::lex::{Fault, Page, Source, Symbol, Token, tokens};
use crate::text::table::malformed;
use crate::{Error, ErrorKind};

const MOST_NESTED: usize = 256;

#[derive(Default)]
pub(super) struct Array<'a> {
    pub(super) rows: Vec<&'a str>,
    pub(super) is_strings: bool,
    /// How many brackets each row is in.
    depth: usize,
    /// Whether a bracket holds these rows and nothing else.
    pub(super) is_enclosed: bool,
    /// Where the bracket opens that lists it among others.
    pub(super) list: Option<usize>,
    pub(super) fault: Option<Fault<'a>>,
}

/// An open bracket, or the whole text.
#[derive(Default)]
struct Bracket<'a> {
    opener: &'a str,
    rows: usize,
    /// These are rows, unless they turn out to be damaged cells, as in `[0, "N/A", 1]`.
    strings: Vec<&'a str>,
    has_assignment: bool,
    /// The first cells that stand directly in it, since any assignment.
    cells: Option<&'a str>,
}

struct Scanner<'a> {
    source: Source<'a>,
    top: Bracket<'a>,
    outer: Vec<Bracket<'a>>,
    /// The array that may still grow.
    open: Array<'a>,
    found: Vec<Array<'a>>,
}

pub(super) fn arrays<'a>(page: &Page<'a>) -> Result<Vec<Array<'a>>, Fault<'a>> {
    let (source, (top, outer, open, found)) = (page.source, Default::default());
    let mut scanner = Scanner { source, top, outer, open, found };
    for (token, text) in tokens(page) {
        scanner.accept(token, text);
        if scanner.outer.len() > MOST_NESTED {
            let error = Error::new(ErrorKind::TooLarge, say::brackets_too_deep(MOST_NESTED));
            return Err((error.with_fix(say::maze_is_two_deep()), text));
        }
    }
    scanner.add_strings();
    scanner.end_array(false);
    for array in scanner.found.iter_mut().filter(|it| !it.is_enclosed && !scanner.outer.is_empty())
    {
        let error = malformed(say::unclosed_bracket(), say::paste_whole_array());
        array.fault = Some((error, scanner.top.opener));
    }
    Ok(scanner.found)
}

impl<'a> Scanner<'a> {
    fn accept(&mut self, token: Token, text: &'a str) {
        let (is_outside, cells) = (self.outer.is_empty(), text.trim_matches([' ', '\t', ',']));
        let after = || self.source.after(text)[1..].trim_start_matches(' ');
        // Outside all brackets, a few numbers may be a size, and several strings a line of CSV.
        let are_cells = || !is_outside || cells.matches(',').nth(1).is_some();
        let is_field = || is_outside && after().trim_start_matches([',', ';']).starts_with('"');
        let is_cell = || matches!(Symbol::of(text), Symbol::Char(_)) || text == "-1";
        let is_number = cells.starts_with(char::is_numeric);
        let inner = || Bracket { opener: text, ..Bracket::default() };
        match token {
            Token::Open => self.outer.push(mem::replace(&mut self.top, inner())),
            Token::Close if text == ")" && self.top.opener != "(" => {}
            Token::Close if !is_outside => self.close(text),
            Token::Close => _ = self.top.cells.get_or_insert(text),
            Token::Text if self.top.cells.is_some() => {}
            Token::Text if is_number && are_cells() => self.top.cells = Some(cells),
            Token::String if is_cell() => _ = self.top.cells.get_or_insert(text),
            Token::String if after().starts_with(':') || is_field() => {}
            Token::String => self.top.strings.push(text),
            Token::Assign => {
                self.add_strings();
                // Each row may be the value of an object of its own.
                if self.top.rows > 0 || self.outer.len() < self.open.depth {
                    self.end_array(false);
                }
                (self.top.has_assignment, self.top.cells) = (true, None);
            }
            _ => {}
        }
    }

    fn close(&mut self, closer: &'a str) {
        let Bracket { opener, rows, has_assignment, cells, ref strings } = self.top;
        let (before, inside) = (self.source.before(opener), self.source.between(opener, closer));
        let is_empty = inside.trim().is_empty();
        let is_bare = strings.is_empty() && !is_empty && !inside.contains(['(', '[']);
        let is_row = rows == 0 && !has_assignment && (cells.is_some() || is_bare);
        if !is_row {
            self.add_strings();
        }
        let rows = self.top.rows;
        if rows > 1 {
            self.end_array(!has_assignment);
        }
        self.top = self.outer.pop().unwrap_or_default();
        self.top.rows += rows;
        let is_named = before.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '_');
        let is_subscript = is_named || before.ends_with(']') && !inside.contains([',', ' ']);
        // Among statements `f(0, 1)` is a call, but in `arrayOf(intArrayOf(0, 1), …)` it is a row.
        let is_argument = matches!(self.top.opener, "(" | "[") && !self.top.has_assignment;
        let is_call = is_named && !is_argument && !inside.contains('\n');
        if is_row && !is_call && !(opener == "[" && is_subscript) {
            self.add_row(inside, false);
        }
    }

    fn add_strings(&mut self) {
        for string in mem::take(&mut self.top.strings) {
            match string.contains('\\') || string.is_empty() {
                true => string.split_terminator(r"\n").for_each(|row| self.add_row(row, true)),
                false => self.add_row(string, true),
            }
        }
    }

    fn add_row(&mut self, row: &'a str, is_strings: bool) {
        if (self.open.is_strings, self.open.depth) != (is_strings, self.outer.len()) {
            self.end_array(false);
            (self.open.is_strings, self.open.depth) = (is_strings, self.outer.len());
        }
        self.open.rows.push(row);
        self.top.rows += 1;
    }

    fn end_array(&mut self, is_enclosed: bool) {
        let mut array = Array { is_enclosed, ..mem::take(&mut self.open) };
        let has_strays = self.outer.is_empty() || is_enclosed && self.top.opener != "(";
        let stray = self.top.cells.filter(|_| has_strays && !array.is_strings);
        let error = || malformed(say::cells_outside_rows(), say::bracket_each_row());
        array.fault = array.fault.or_else(|| Some((error(), stray?)));
        let parent = self.outer.last().filter(|it| !it.has_assignment && !it.opener.is_empty());
        array.list = parent.filter(|_| is_enclosed).map(|it| self.source.offset(it.opener));
        self.found.extend(Some(array).filter(|array| !array.rows.is_empty()));
    }
}

//! Collects everything in source code that has the shape of a maze.
//!
//! A bracket that holds only cells is a *row*, and so is a string. Rows that follow one another
//! within a bracket make a candidate. So does a bracket whose cells span lines, as a flat C array
//! or a MATLAB matrix does.

use std::mem;

use migong_words::catalogue::text as say;

use super::tokens::{Token, Tokens};
use crate::text::numbers::whole_numbers;
use crate::text::symbol::Symbol;
use crate::text::{Fault, SourceText};
use crate::{Error, ErrorKind};

const MOST_NESTED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each row is the inside of a bracket.
    Nested,
    /// Each row is a line within one bracket.
    Flat,
    /// Each row is the inside of a string.
    Strings,
    /// The only row is a string of many lines.
    Page,
}

pub(super) struct Candidate<'a> {
    pub(super) shape: Shape,
    pub(super) rows: Vec<&'a str>,
    /// Whether the rows stand among statements, with no bracket of their own round them.
    pub(super) is_loose: bool,
    /// The subscripts of the array's declaration, such as `8` and `COLS`.
    pub(super) declared: Option<[&'a str; 2]>,
    pub(super) fault: Option<Fault<'a>>,
}

impl<'a> Candidate<'a> {
    fn new(shape: Shape, rows: Vec<&'a str>) -> Self {
        Self { shape, rows, is_loose: false, declared: None, fault: None }
    }
}

/// An open bracket, or the whole text.
#[derive(Default)]
struct Bracket<'a> {
    opener: &'a str,
    /// Whether it is the brackets of `f(…)` or of `a[…]`.
    follows_name: bool,
    is_loose: bool,
    has_children: bool,
    has_assignment: bool,
    /// The text on each of its lines, and whether the last is still growing.
    lines: Vec<&'a str>,
    in_line: bool,
    /// The rows since the last `=` or `:`.
    run: Option<Candidate<'a>>,
    /// Those of the rows that span lines, which are mazes themselves unless the run is one.
    flat: Vec<Candidate<'a>>,
    /// Cells that stand outside any row of the run.
    stray: Option<&'a str>,
    subscripts: Vec<&'a str>,
    /// The subscripts of the declaration that it initialises.
    declared: Option<[&'a str; 2]>,
}

pub(super) fn candidates(source: SourceText) -> Result<Vec<Candidate>, Error> {
    let top = Bracket { is_loose: true, ..Bracket::default() };
    let mut scanner = Scanner { source, top, outer: Vec::new(), found: Vec::new() };
    for token in Tokens::new(source.text) {
        scanner.accept(token)?;
    }
    while let Some(parent) = scanner.outer.pop() {
        let error = Error::new(ErrorKind::Malformed, say::unclosed_bracket())
            .with_fix(say::paste_whole_array());
        if let Some(run) = &mut scanner.top.run {
            run.fault = Some((error, scanner.top.opener));
        }
        scanner.end_run();
        scanner.top = parent;
    }
    scanner.end_run();
    Ok(scanner.found)
}

struct Scanner<'a> {
    source: SourceText<'a>,
    top: Bracket<'a>,
    outer: Vec<Bracket<'a>>,
    found: Vec<Candidate<'a>>,
}

impl<'a> Scanner<'a> {
    fn accept(&mut self, token: Token<'a>) -> Result<(), Error> {
        match token {
            Token::Open(opener) => self.open(opener)?,
            Token::Close(closer) => self.close(closer),
            Token::String(string) => self.string(string),
            Token::LongString(page) if page.contains(['\n', '\r']) => {
                self.found.push(Candidate::new(Shape::Page, vec![page]));
            }
            Token::LongString(_) => {}
            Token::Text(text) => self.text(text),
            Token::Assign => {
                self.top.has_assignment = true;
                self.end_line();
                self.end_run();
            }
            Token::Semicolon => {
                self.end_line();
                self.top.is_loose |= self.top.opener == "{";
                self.top.subscripts.clear();
            }
            Token::LineEnd => self.end_line(),
        }
        Ok(())
    }

    fn text(&mut self, text: &'a str) {
        // MATLAB continues a line so.
        let (before, rest) = self.source.text.split_at(self.source.offset(text));
        let continues = text.trim() == "..."
            && before.ends_with([';', '['])
            && rest[text.len()..].starts_with(['\n', '\r']);
        match self.top.lines.last_mut() {
            Some(line) if self.top.in_line => *line = self.source.span(line, text),
            _ if continues || self.source.vocabulary.trim(text).is_empty() => {}
            _ => {
                self.top.lines.push(text);
                self.top.in_line = true;
            }
        }
    }

    fn end_line(&mut self) {
        let bracket = &mut self.top;
        if let (true, Some(line)) = (mem::take(&mut bracket.in_line), bracket.lines.last()) {
            let cells = line.split([' ', '\t', ',']).filter(|cell| !cell.is_empty());
            let fewest = if bracket.is_loose { 3 } else { 1 };
            let digits = cells.take(3).take_while(|cell| {
                let is_quoted = !bracket.is_loose && cell.starts_with(['"', '\'']);
                is_quoted
                    || cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
                        && cell.starts_with(char::is_numeric)
            });
            // Above every row, this is a size or the ends.
            let is_header = self.outer.is_empty()
                && bracket.run.is_none()
                && !line.contains(',')
                && whole_numbers(line).is_some_and(|numbers| numbers.iter().any(|&n| n > 1));
            if bracket.stray.is_none() && !is_header && digits.count() >= fewest {
                bracket.stray = Some(line);
            }
        }
        if self.outer.is_empty() {
            bracket.lines.clear();
        }
    }

    fn string(&mut self, string: &'a str) {
        let (start, text) = (self.source.offset(string), self.source.text);
        let is_key = text[start + string.len() + 1..].trim_start_matches(' ').starts_with(':');
        let is_cell = match Symbol::of(string) {
            Symbol::Char(_) => true,
            Symbol::Number(_) => string.starts_with('-'),
            Symbol::Word(_) => false,
        };
        // Outside all brackets, a line with more than one value is a line of CSV.
        let is_field = self.outer.is_empty() && {
            let after = text[start + string.len() + 1..].trim_start_matches([',', ';', '\t']);
            text[..start - 1].ends_with([',', ';', '\t']) && self.top.in_line
                || after.starts_with(|next: char| next == '"' || next.is_ascii_digit())
        };
        if is_cell || is_field {
            self.text(&text[start - 1..start + string.len() + 1]);
        } else if !is_key {
            self.top.has_children = true;
            string.split_terminator(r"\n").for_each(|row| self.add_row(Shape::Strings, row));
        }
    }

    fn open(&mut self, opener: &'a str) -> Result<(), Error> {
        if self.outer.len() == MOST_NESTED {
            let message = say::brackets_too_deep(MOST_NESTED);
            let error = Error::new(ErrorKind::TooLarge, message).with_fix(say::maze_is_two_deep());
            return Err(self.source.place((error, opener)));
        }
        self.end_line();
        let before = &self.source.text[..self.source.offset(opener)];
        let ends_subscript =
            |last: &&str| self.source.offset(last) + last.len() + 1 == before.len();
        let follows_name = opener != "{"
            && (before.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '_')
                || self.top.subscripts.last().is_some_and(ends_subscript));
        let inner =
            Bracket { opener, follows_name, declared: self.declared(opener), ..Bracket::default() };
        self.outer.push(mem::replace(&mut self.top, inner));
        Ok(())
    }

    /// The subscripts in `[8][8] = {`, if that is how the text up to `opener` ends.
    fn declared(&self, opener: &'a str) -> Option<[&'a str; 2]> {
        let &[rows, cols] = self.top.subscripts.last_chunk()?;
        let between = |first: &str, last| {
            let text = &self.source.text
                [self.source.offset(first) + first.len()..self.source.offset(last)];
            text.bytes().filter(|byte| !byte.is_ascii_whitespace())
        };
        let is_declaration = opener == "{"
            && between(rows, cols).eq(*b"][")
            && between(cols, opener).filter(|&byte| byte != b'=').eq(*b"]");
        is_declaration.then_some([rows, cols])
    }

    fn close(&mut self, closer: &'a str) {
        self.end_line();
        if self.outer.is_empty() {
            return;
        }
        // A string or a bracket among cells is a damaged cell, as in `[0, "N/A", 1]`.
        let is_damage = |run: &mut Candidate| run.shape == Shape::Strings || run.rows.len() == 1;
        if self.top.stray.is_some()
            && !self.top.is_loose
            && self.top.run.take_if(is_damage).is_some()
        {
            let whole = self.source.span(self.top.opener, closer);
            self.top.lines = vec![&whole[1..whole.len() - 1]];
            self.top.has_children = false;
        }
        // A row in brackets of its own, as in `list("#.#")`, is still a row.
        let is_lone = |run: &mut Candidate| run.rows.len() == 1;
        let lone = self.top.run.take_if(|run| is_lone(run) && self.top.flat.is_empty());
        self.end_run();
        let Some(parent) = self.outer.pop() else { return };
        let bracket = mem::replace(&mut self.top, parent);
        let whole = self.source.span(bracket.opener, closer);
        let inside = &whole[1..whole.len() - 1];
        if bracket.follows_name && bracket.opener == "[" {
            self.top.subscripts.push(inside);
        } else if let Some(run) = lone {
            self.top.has_children = true;
            self.add_row(run.shape, run.rows[0]);
        } else if bracket.has_children {
            self.top.has_children = true;
        } else if !loses_walls(inside, &bracket.lines) {
            self.add_leaf(bracket);
        }
    }

    fn add_leaf(&mut self, bracket: Bracket<'a>) {
        let (Some(first), Some(last)) = (bracket.lines.first(), bracket.lines.last()) else {
            return;
        };
        let row = self.source.span(first, last);
        self.top.has_children = true;
        let declared = bracket.declared;
        let is_flat = bracket.lines.len() > 1 || declared.is_some() && self.top.is_loose;
        // Among statements, `f(0, 1)` is a call and a flat array stands alone.
        if !(self.top.is_loose && (is_flat || bracket.follows_name)) {
            self.add_row(Shape::Nested, row);
        }
        if is_flat && !bracket.has_assignment && !bracket.is_loose {
            self.top
                .flat
                .push(Candidate { declared, ..Candidate::new(Shape::Flat, bracket.lines) });
        }
    }

    fn add_row(&mut self, shape: Shape, row: &'a str) {
        if self.top.run.as_ref().is_some_and(|run| run.shape != shape) {
            self.end_run();
        }
        self.top.run.get_or_insert_with(|| Candidate::new(shape, Vec::new())).rows.push(row);
    }

    fn end_run(&mut self) {
        let bracket = &mut self.top;
        let (run, stray) = (bracket.run.take(), bracket.stray.take());
        let mut flat = mem::take(&mut bracket.flat);
        if !bracket.is_loose && run.as_ref().is_some_and(|run| run.rows.len() > 1) {
            flat.clear();
        }
        if let Some(mut run) = run.filter(|run| run.rows.len() > 1 || flat.is_empty()) {
            let error = || {
                Error::new(ErrorKind::Malformed, say::cells_outside_rows())
                    .with_fix(say::bracket_each_row())
            };
            run.fault = run.fault.or(stray.map(|cells| (error(), cells.trim())));
            self.found.push(Candidate {
                is_loose: bracket.is_loose,
                declared: bracket.declared,
                ..run
            });
        }
        self.found.append(&mut flat);
    }
}

/// Whether a bracket's `inside` is a bare drawing, whose walls were cut from its `lines` as comments.
/// It is then no array, and is left to be read as plain lines.
fn loses_walls(inside: &str, lines: &[&str]) -> bool {
    let is_code =
        |pair: &[u8]| matches!(pair, [b'0'..=b'9' | b'\'' | b'"', _] | [b'a'..=b'z', b'a'..=b'z']);
    let walls = |text: &str| text.matches(['#', '%']).count();
    !inside.as_bytes().windows(2).any(is_code)
        && walls(inside) > lines.iter().map(|line| walls(line)).sum()
}

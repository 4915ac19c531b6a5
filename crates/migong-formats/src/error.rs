//! What went wrong, where, and what to do about it.

use std::ops::Range;
use std::{fmt, io};

use migong::{Path, Pos};
use migong_words::catalogue::common;
pub(crate) use migong_words::visible;
use migong_words::{Message, Setting};

/// The most characters that are quoted on each side of a fault.
const QUOTED_CONTEXT: usize = 48;

/// A file that can't be read as a maze, or ends or options that can't be used.
///
/// It prints as one line with the place, the cause and the fix. The parts are also available alone.
/// The cause and the fix are [`Message`]s, which print in English and name the flags of the `migong`
/// command. Those match the methods of [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
    line: Option<usize>,
    column: Option<usize>,
    quote: Option<(String, Range<usize>)>,
    fix: Option<Message>,
    candidates: Vec<Pos>,
    doubtful_route: Option<Path>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source or the destination failed.
    Io(io::ErrorKind),
    /// The file holds no maze.
    NoMaze,
    /// The file is of a kind that is not read, such as a workbook.
    Unsupported,
    /// The file breaks the rules of its format.
    Malformed,
    /// The file can mean two things, and an option must settle which.
    Ambiguous,
    /// The maze is over a stated limit.
    TooLarge,
    /// An option is invalid, or can't apply to this file.
    BadOption,
    /// The start or the goal can't be told, or can't be used.
    Ends,
}

impl Error {
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            line: None,
            column: None,
            quote: None,
            fix: None,
            candidates: Vec::new(),
            doubtful_route: None,
        }))
    }

    pub(crate) fn malformed(cause: Message) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }

    pub(crate) fn unsupported(cause: Message) -> Self {
        Self::new(ErrorKind::Unsupported, cause)
    }

    /// Names the setting that is at fault.
    #[doc(hidden)]
    pub fn in_setting(mut self, name: &'static str) -> Self {
        self.0.message = common::colon(Setting::new(name), self.0.message);
        self
    }

    pub(crate) fn with_cause(mut self, cause: Message) -> Self {
        self.0.message = cause;
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_fix(mut self, fix: impl Into<Message>) -> Self {
        self.0.fix = Some(fix.into());
        self
    }

    pub(crate) fn with_candidates(mut self, candidates: Vec<Pos>) -> Self {
        self.0.candidates = candidates;
        self
    }

    #[cfg(feature = "pictures")]
    pub(crate) fn with_doubtful_route(mut self, route: Option<Path>) -> Self {
        self.0.doubtful_route = route;
        self
    }

    /// Places the fault at `part`, which must be a slice of the file's whole `text`.
    pub(crate) fn at(self, text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        let before = &text[..start];
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let line = text[line_start..].split(['\n', '\r']).next().unwrap_or_default();
        let start = start - line_start;
        self.in_line(line_number(before), line, start..line.len().min(start + part.len()))
    }

    /// Places the fault at the bytes `span` of `line`, whose `number` counts from 1.
    pub(crate) fn in_line(mut self, number: usize, line: &str, span: Range<usize>) -> Self {
        let (before, rest) = line.split_at(span.start);
        let first = before.char_indices().nth_back(QUOTED_CONTEXT).map_or(0, |(at, _)| at);
        let last = rest.char_indices().nth(QUOTED_CONTEXT).map_or(rest.len(), |(at, _)| at);
        let (fault, after) = rest[..last].split_at(span.len().min(last));

        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        let mut quote = ellipsis(first > 0).to_owned() + &visible(&before[first..]);
        let start = quote.len();
        quote += &visible(fault);
        let span = start..quote.len();
        quote += &(visible(after) + ellipsis(last < rest.len()));

        self.0.line = Some(number);
        self.0.column = Some(before.chars().count() + 1);
        self.0.quote = Some((quote, span));
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the place or the fix.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character within the line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The line, or the part of a long line near the fault, and the bytes of that text at fault.
    pub fn quote(&self) -> Option<(&str, Range<usize>)> {
        self.0.quote.as_ref().map(|(text, span)| (text.as_str(), span.clone()))
    }

    /// What the user can do, with the remedies that it offers.
    pub fn fix(&self) -> Option<&Message> {
        self.0.fix.as_ref()
    }

    /// The cells that might be the ends, when they can't be told.
    pub fn candidates(&self) -> &[Pos] {
        &self.0.candidates
    }

    /// The route through [`Maze::grid`](crate::Maze::grid) that a picture's best reading gives, when
    /// that reading can't be trusted. It is a guess to show, and not an answer.
    pub fn doubtful_route(&self) -> Option<&Path> {
        self.0.doubtful_route.as_ref()
    }

    /// The place and the cause, without the fix.
    pub fn placed(&self) -> Message {
        let place = self.line().zip(self.column()).map(|(line, at)| common::place(line, at));
        place.into_iter().fold(self.message().clone(), |cause, place| common::colon(place, cause))
    }

    /// The place, the cause and the fix, as the error prints.
    pub fn in_full(&self) -> Message {
        self.fix().cloned().into_iter().fold(self.placed(), common::semicolon)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.in_full().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), &error)
    }
}

/// A refusal of an option.
#[doc(hidden)]
impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::new(ErrorKind::BadOption, message)
    }
}

impl From<migong::Error> for Error {
    fn from(error: migong::Error) -> Self {
        use migong::Error::*;
        let kind = match error {
            EmptyGrid => ErrorKind::NoMaze,
            UnequalRows { .. } | WrongCellCount { .. } | BadCost(_) => ErrorKind::Malformed,
            TooLarge { .. } | TooManyGoals(_) | TooManyStates(_) | TooManyWallSets => {
                ErrorKind::TooLarge
            }
            NoEnds | OutsideGrid(_) | InWall(_) => ErrorKind::Ends,
            _ => ErrorKind::BadOption,
        };
        Self::new(kind, &error)
    }
}

/// The number, from 1, of the line in which the text `before` ends.
pub(crate) fn line_number(before: &str) -> usize {
    let bytes = before.as_bytes();
    let lone_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count() + 1
}

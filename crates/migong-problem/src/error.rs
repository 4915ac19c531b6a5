//! Why a question could not be answered.

use std::fmt;

use migong_formats::ErrorKind;
use migong_words::catalogue::common;
use migong_words::{Message, Remedy, Setting};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal of a file, a setting or an end. It prints as one English line.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    fault: Option<migong_formats::Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: Message) -> Self {
        Self(Box::new(Details { kind, cause, fault: None }))
    }

    /// Names the setting that is at fault.
    pub(crate) fn in_setting(mut self, name: &'static str) -> Self {
        self.0.cause = common::colon(Setting::new(name), self.0.cause);
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the place or the advice.
    pub fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// What the user can do, if the cause does not say so.
    pub fn fix(&self) -> Option<&Message> {
        self.fault()?.fix()
    }

    /// The reader's own error, which has the place in the file and any candidate ends.
    pub fn fault(&self) -> Option<&migong_formats::Error> {
        self.0.fault.as_ref()
    }

    /// The place, the cause and the advice together.
    pub fn message(&self) -> Message {
        let place =
            self.fault().and_then(|fault| Some(common::place(fault.line()?, fault.column()?)));
        let cause = self.cause().clone();
        let placed = place.into_iter().fold(cause, |cause, place| common::colon(place, cause));
        self.fix().cloned().into_iter().fold(placed, common::semicolon)
    }

    /// The changes of settings that are offered, each an alternative to the others.
    pub fn remedies(&self) -> Vec<&Remedy> {
        [self.cause()].into_iter().chain(self.fix()).flat_map(Message::remedies).collect()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

/// A refusal of the settings.
impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self::new(ErrorKind::BadOption, cause)
    }
}

impl From<migong_formats::Error> for Error {
    fn from(fault: migong_formats::Error) -> Self {
        let (kind, cause) = (fault.kind(), fault.message().clone());
        Self(Box::new(Details { kind, cause, fault: Some(fault) }))
    }
}

impl From<migong::Error> for Error {
    fn from(error: migong::Error) -> Self {
        use migong::Error::{
            EmptyGrid, InWall, NoEnds, OutsideGrid, TooLarge, TooManyGoals, TooManyStates,
            TooManyWallSets,
        };
        let kind = match error {
            EmptyGrid => ErrorKind::NoMaze,
            TooLarge { .. } | TooManyGoals(_) | TooManyStates(_) | TooManyWallSets => {
                ErrorKind::TooLarge
            }
            NoEnds | OutsideGrid(_) | InWall(_) => ErrorKind::Ends,
            _ => ErrorKind::BadOption,
        };
        Self::new(kind, Message::from(&error))
    }
}

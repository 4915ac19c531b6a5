//! Why a picture's file can't be decoded.

use std::io;

use migong_words::Message;
use migong_words::catalogue::picture_files as words;

use crate::{Error, ErrorKind};

pub(super) fn unreadable(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::UnexpectedEof { cut_short() } else { error.into() }
}

pub(super) fn damaged(cause: Message) -> Error {
    Error::new(ErrorKind::Malformed, words::picture_damaged(cause))
        .with_fix(words::save_picture_again())
}

pub(super) fn cut_short() -> Error {
    Error::new(ErrorKind::Malformed, words::picture_cut_short())
        .with_fix(words::save_picture_again())
}

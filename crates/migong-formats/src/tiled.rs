//! Tiled maps whose rows of numbers are not rows of squares.

use memchr::memmem;
use migong_words::catalogue::drawings as say;

use crate::{Error, ErrorKind};

/// Refuses a map, in JSON or XML, whose tiles have other neighbours than their numbers have.
///
/// An isometric map is a square grid seen from a corner, so it passes.
pub(crate) fn refuse_staggered(text: &str) -> Result<(), Error> {
    const KEY: &str = "orientation";
    if !text.trim_start().starts_with(['{', '<']) {
        return Ok(());
    }
    for at in memmem::find_iter(text.as_bytes(), KEY) {
        let value = text[at + KEY.len()..].trim_start_matches(['"', '\'', ':', '=', ' ']);
        if let Some(kind) = ["hexagonal", "staggered"].iter().find(|&kind| value.starts_with(kind))
        {
            let error = Error::new(ErrorKind::Unsupported, say::tiles_not_square(*kind));
            return Err(error.with_fix(say::use_square_tiles()).at(text, &value[..kind.len()]));
        }
    }
    Ok(())
}

//! Finds the grids that are written a row to a line, and accounts for every other line.
//!
//! A [`page`] sorts the lines into [`kinds`] by how they [`look`]. Three conventions then propose grids: rows under
//! their size ([`sized`]), runs of rows ([`blocks`]), and a size with its cells in any lines
//! ([`stream`]). A line that none of them uses is a title or a comment, or else it gets a note.

mod blocks;
mod comments;
mod kinds;
mod look;
mod page;
mod signs;
mod sized;
mod stream;

pub(super) use signs::mark_openings;

use super::SourceText;
use super::found::Found;
use crate::Error;
use page::Page;

/// The grids in `body`, which is the source's text or a part of it.
pub(super) fn find<'a>(source: SourceText<'a>, body: &'a str) -> Result<Vec<Found<'a>>, Error> {
    let Some(page) = Page::new(source, comments::lines(body, source.vocabulary)?) else {
        return Ok(Vec::new());
    };
    // The best evidence is a size that the rows bear out, and the next best is rows of one width.
    if let Some(found) = sized::grids(&page) {
        return Ok(found);
    }
    let is_even = |found: &Found| found.table.is_sound() && found.table.rows > 1;
    match blocks::grids(&page) {
        Ok(found) if !found.is_empty() && found.iter().all(is_even) => Ok(found),
        uneven => stream::grids(&page).map_or(uneven, Ok),
    }
}

//! The conventions by which people write grids. Each proposes tables, and knows of no other.

mod arrays;
mod brackets;
mod comments;
mod labels;
mod layouts;
mod look;
mod margins;
mod runs;
mod sized;
mod stream;
mod walls;

pub(super) use layouts::layouts;

use super::lex::Page;
use super::proposal::Proposals;
use crate::Format;

type Proposer = for<'a> fn(&Page<'a>) -> Proposals<'a>;

const LIST_OF_WALLS: Proposer = |page| Vec::from_iter(walls::propose(page));
const COMMENTS: Proposer = |page| comments::propose(page, |inner| all(inner).flatten().collect());

/// The order changes no result. The quickest to account for a large text come first.
const PROPOSERS: [Proposer; 6] =
    [arrays::propose, sized::propose, stream::propose, runs::propose, LIST_OF_WALLS, COMMENTS];

/// What each convention proposes for `page`.
pub(super) fn all<'a>(page: &Page<'a>) -> impl Iterator<Item = Proposals<'a>> {
    let is_list = page.source.vocabulary.options.format == Some(Format::Walls);
    let proposers: &[_] = if is_list { &[LIST_OF_WALLS] } else { &PROPOSERS };
    proposers.iter().map(|propose| propose(page))
}

//! Stacks grids into the levels of one maze.

use migong_words::catalogue::text as say;

use crate::Error;
use crate::text::lex::Source;
use crate::text::proposal::{Found, Proposal};
use crate::text::table::malformed;

/// The grids as one table, unless a size has already gathered the levels of each.
pub(super) fn stacked<'a>(
    source: Source<'a>,
    mut all: Vec<Found<'a>>,
) -> Result<Vec<Found<'a>>, Error> {
    let stated = |found: &Found| found.proposal.size.and_then(|size| size.levels);
    if all.iter().all(|found| stated(found) == Some(found.levels)) {
        return Ok(all);
    }
    let mut whole = Found { levels: all.len(), ..all.remove(0) };
    let (stack, notes) = (&mut whole.proposal.table, &mut whole.proposal.notes);
    let (rows, cols) = (stack.rows.len(), stack.cols);
    for Found { proposal: Proposal { table, notes: more, .. }, numbered, .. } in all {
        stack.padded |= table.padded;
        let splits_alike = |row: &&str| stack.split.cells(row).eq(table.split.cells(row));
        let has_width = (table.cols == cols || stack.padded) && table.rows.iter().all(splits_alike);
        if table.rows.len() != rows || !has_width {
            let cause = say::uneven_level(table.rows.len(), table.cols, rows, cols);
            return Err(source.place((malformed(cause, say::make_levels_even()), table.rows[0])));
        }
        stack.rows.extend(table.rows);
        (stack.cols, whole.numbered) = (stack.cols.max(table.cols), whole.numbered.or(numbered));
        notes.extend(more);
    }
    match whole.proposal.size.filter(|size| size.levels.is_some_and(|it| it != whole.levels)) {
        Some(size) => Err(source.place(whole.proposal.table.disagrees_with(size))),
        None => Ok(vec![whole]),
    }
}

//! Floor that is a space or an empty field, and how it is told from mere margins.

use migong_words::catalogue::text as say;

use crate::ends::is_walled;
use crate::text::lex::{Role, Source, Split, Symbol, Vocabulary, tally};
use crate::text::proposal::Proposal;
use crate::text::table::Table;
use crate::text::weights::fit::ODD_SIZE;

/// Whether more of the floor is blank than is written, so that rows may have lost their ends.
pub(super) fn has_blank_floor(rows: &[&str], split: Split, vocabulary: &Vocabulary) -> bool {
    let may_have = match split {
        Split::Separated(_) => false,
        Split::Packed => rows.iter().any(|row| row.contains(' ')),
        _ => rows.iter().any(|row| split.room(row) > vocabulary.words(row).count()),
    };
    let cells = rows.iter().filter(|_| may_have).flat_map(|row| split.cells(vocabulary.trim(row)));
    let mut kinds = tally(cells.map(Symbol::of));
    let blanks = kinds.iter().find(|kind| kind.0 == Symbol::BLANK).map_or(0, |kind| kind.1);
    let is_mark = |it: &(_, usize)| it.1 <= 3 && vocabulary.role(it.0).is_some_and(Role::is_mark);
    kinds.retain(|kind| kind.0 != Symbol::BLANK && !is_mark(kind));
    let is_floor = |kind: &&(Symbol, usize)| vocabulary.role(kind.0) == Some(Role::Floor);
    let floor: usize = kinds.iter().filter(is_floor).map(|kind| kind.1).sum();
    let is_stray = |kind: &(Symbol, usize)| kind.1 == 1 && vocabulary.role(kind.0).is_none();
    let written = match &kinds[..] {
        // With no wall in sight, the blanks between runs of `O` or `0` are the floor.
        [one, rest @ ..] if is_floor(&one) && rest.iter().all(is_stray) => (blanks == 0).into(),
        // Of two unfamiliar symbols that are both common, one is the floor.
        [first, second, ..] if second.1 > 2.max(first.1 / 16) => floor.max(second.1),
        _ => floor,
    };
    may_have && (written == 0 || blanks > written)
}

/// Lines that fill a `size` or are equally long keep their blank edges, unless those lie round a wall.
pub(super) fn padded<'a>(
    source: Source<'a>,
    lines: &[&'a str],
    split: Split,
    size: Option<usize>,
) -> Proposal<'a> {
    let vocabulary = source.vocabulary;
    let cut = |lines: &[&'a str], indent: usize| {
        let cut = |line: &&'a str| vocabulary.trim_end(&line[line.floor_char_boundary(indent)..]);
        Table::new(lines.iter().map(cut).collect(), split, true)
    };
    let is_written = |line: &&str| !vocabulary.is_blank(line);
    let is_margin = |it| split == Split::Fields(it) || !split.is_separated() && it.is_whitespace();
    let indent = |line: &str| line.len() - line.trim_start_matches(is_margin).len();
    let indent = lines.iter().copied().filter(is_written).map(indent).min().unwrap_or(0);
    let (first, last) = (lines.iter().position(is_written), lines.iter().rposition(is_written));
    let inner = cut(&lines[first.unwrap_or(0)..=last.unwrap_or(0)], indent);

    // With a space after every cell, the cells may stand in the odd places.
    let offset = if split == Split::Alternate { indent % 2 } else { 0 };
    let lines_in_full = lines.iter().filter_map(|it| it.get(offset..)).filter(|it| !it.is_empty());
    let rooms = Vec::from_iter(lines_in_full.map(|line| split.room(line)));
    let (room, whole) = (rooms.iter().copied().max().unwrap_or(0), cut(lines, offset));
    // An editor may have trimmed a line or two.
    let is_even = 3 * rooms.iter().filter(|&&other| other == room).count() > 2 * rooms.len();
    let is_larger = room > inner.cols || lines.len() > inner.rows.len();
    let has_tabs = split != Split::Fields('\t') && lines.iter().any(|line| line.starts_with('\t'));
    let cols = match size {
        _ if has_tabs => None,
        Some(cols) => Some(cols).filter(|cols| (whole.cols..=2 * room).contains(cols)),
        None => (is_even && is_larger && !has_outer_wall(&inner, vocabulary)).then_some(room),
    };
    let table = cols.map_or(inner, |cols| Table { cols, ..whole });
    let empty = table.rows.iter().find(|row| row.is_empty() && cols.is_none()).copied();
    let mut proposal = Proposal::new(source, table, ODD_SIZE.when(cols > Some(room)));
    proposal.note(cols.is_some() && size.is_none(), say::blank_edges_kept);
    proposal.notes.extend(empty.map(|row| say::blank_line_is_floor(source.line_of(row))));
    proposal
}

fn has_outer_wall(table: &Table, vocabulary: &Vocabulary) -> bool {
    let (rows, is_wall) = (table.rows.len(), |cell| vocabulary.is_solid(cell));
    let [top, bottom] = [0, rows - 1].map(|row| Vec::from_iter(table.row(row).map(is_wall)));
    is_walled(rows, table.cols, |cell| match cell.row {
        0 => top[cell.col],
        row if row + 1 == rows => bottom[cell.col],
        row => table.row(row).nth(cell.col).is_some_and(is_wall),
    })
}

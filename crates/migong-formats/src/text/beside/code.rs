//! What a program says of its array after writing it. The program is not run.

use migong_words::catalogue::text as say;

use crate::Error;
use crate::change::Change;
use crate::ends::Numbered;
use crate::scanning::{ends_in_comment, head, parts_names, tail};
use crate::text::lex::{Source, Symbol, lines_of};
use crate::text::proposal::{Found, Origin};
use crate::text::table::Table;

/// Finds the ends that the text names, and follows what it does to a maze that is a variable.
pub(super) fn account<'a>(source: Source<'a>, found: &mut Found<'a>) -> Result<(), Error> {
    let (table, line_of) = (&mut found.proposal.table, &|part: &str| source.line_of(part));
    let mut named = Numbered::named(found.around, source.vocabulary.options.axes(), line_of);
    if let Origin::Array { name: Some(name), .. } = found.proposal.origin {
        let size = [table.rows.len(), table.cols];
        named = named.or_else(|| Numbered::in_program(found.around, name, size, line_of));
        if counts_from_zero(source, table) {
            named = named.map(|named| named.counted_from_zero(size));
        }
        apply_changes(source, table, name, found.around[1])?;
    }
    found.numbered = found.numbered.take().or(named.map(Box::new));
    Ok(())
}

/// Applies each change whose place and value are written out, and refuses any other but a search's own.
fn apply_changes<'a>(
    source: Source,
    table: &mut Table<'a>,
    name: &str,
    code: &'a str,
) -> Result<(), Error> {
    let places = code.match_indices(name).map(|(at, _)| code.split_at(at));
    let places = places.filter(|it| it.0.ends_with(parts_names) && !ends_in_comment(it.0));
    let changes = Vec::from_iter(places.filter_map(|it| Change::of(it.1, name)));
    let marks = Vec::from_iter(changes.iter().filter(|it| is_search_mark(source, it, table)));
    let line = |part| source.before(part).rsplit(['\n', '\r']).next().unwrap_or_default();
    let indent = |part| line(part).len() - line(part).trim_start().len();
    let from_zero = counts_from_zero(source, table);
    for change @ &Change { statement, value, .. } in &changes {
        let is_marker = marks.iter().any(|mark| mark.value == value);
        let is_foreign = || table.cells().all(|cell| Symbol::of(cell) != Symbol::of(value));
        // A statement that follows a word, or is indented further, may depend on a condition.
        let is_alone = line(statement).trim().is_empty() || line(statement).trim().ends_with(';');
        let is_certain = is_alone && indent(statement) <= indent(name) && !is_marker;
        match change.cell(table.rows.len(), table.cols) {
            _ if is_marker && (change.is_by_variables() || is_foreign()) => {}
            Some(at) if is_certain && from_zero => table.edits.push((at, value)),
            _ => return Err(not_run(source, change)),
        }
    }
    Ok(())
}

/// The refusal of a program that has no array to read, but sets the cells of one.
pub(crate) fn built_by_code(source: Source) -> Option<Error> {
    let name = |at| tail(&source.text[..at], 80).rsplit_once('[')?.0.rsplit(parts_names).next();
    let names = source.text.match_indices("][").filter_map(|(at, _)| name(at));
    let change = |name| Change::of(&source.text[source.offset(name)..], name);
    names.filter_map(change).find(|it| !it.value.starts_with('{')).map(|it| not_run(source, &it))
}

/// Whether `change` is how a search marks its way through a `table` that already is a maze.
fn is_search_mark(source: Source, change: &Change, table: &Table) -> bool {
    const SIGNS: &str = "queue stack visit bfs dfs search solve path return";
    let (before, after) = (source.before(change.statement), source.after(change.statement));
    let near = [tail(before, 4096), head(after, 4096)].concat().to_lowercase();
    let is_search = SIGNS.split(' ').any(|sign| near.contains(sign));
    let is_random = lines_of(before).rev().take(4).any(|line| line.contains("rand"));
    let is_blank = table.cells().all(|cell| Some(cell) == table.cells().next());
    change.is_by_variables() && is_search && !is_random && !is_blank
}

/// The array is not in MATLAB, Julia, R or Lua.
fn counts_from_zero(source: Source, table: &Table) -> bool {
    let opening = tail(source.before(table.rows[0]), 80).trim_end();
    let next = source.after(table.rows[0]).trim_start_matches([' ', ',', '\n', '\r']);
    let is_matrix = opening.ends_with('[') && !next.starts_with(']');
    !(is_matrix || opening.contains("local ") || opening.contains("<-"))
}

fn not_run(source: Source, change: &Change) -> Error {
    let error = Error::unsupported(say::maze_is_computed());
    source.place((error.with_fix(say::print_the_maze()), change.statement))
}

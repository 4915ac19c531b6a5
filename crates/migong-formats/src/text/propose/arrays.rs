//! The arrays of a program, a JSON file or a printed value.

use migong_words::catalogue::text as say;

use super::brackets::{Array, arrays};
use super::layouts::layouts;
use crate::scanning::{head, parts_names, tail, value_of};
use crate::text::lex::{JUDGED_BYTES, Page, Size, Source, Split, count_numbers, has_word};
use crate::text::proposal::{Origin, Proposal, Proposals};
use crate::text::table::{JUDGED_ROWS, Table};
use crate::text::weights::fit::{ENCLOSED, LOOSE, SIZED};

pub(super) fn propose<'a>(page: &Page<'a>) -> Proposals<'a> {
    let refused = |fault| vec![Proposal::refused(page.source, page.body, fault, ENCLOSED.times(4))];
    arrays(page)
        .map_or_else(refused, |all| all.iter().flat_map(|it| readings(page.source, it)).collect())
}

fn readings<'a>(source: Source<'a>, array: &Array<'a>) -> Proposals<'a> {
    let &Array { is_strings, is_enclosed, list, .. } = array;
    let is_flat = array.rows.len() == 1 && !is_strings;
    let all = if is_flat { &lines_within(source, array.rows[0]) } else { &array.rows };
    // A size or an end such as `(2,3)` may stand above or below loose rows.
    let is_listed = |row| is_enclosed || source.after(row).starts_with("],");
    let is_wide = |row: &&'a str| is_listed(row) || count_numbers(row) != 2;
    let wide = all.iter().position(is_wide).zip(all.iter().rposition(is_wide));
    let rows = wide.filter(|it| it.0 < it.1).map_or(&all[..], |(first, last)| &all[first..=last]);
    let (sample, before) = (rows.iter().take(JUDGED_ROWS), tail(source.before(array.rows[0]), 120));
    let expressions = sample.clone().filter(|row| !is_strings && is_expression(row)).count();
    let is_argument = rows.len() == 1 && before.trim_end_matches(['"', '\'']).ends_with('(');
    if is_argument || 2 * expressions >= sample.len() {
        return Vec::new();
    }

    let mut proposals = layouts(source, rows, None);
    let are_costs = source.vocabulary.options.weights && !is_strings;
    proposals.retain(|it| it.table.split.is_separated() || !are_costs);
    for it in proposals.iter_mut().filter(|it| is_strings && it.table.split == Split::Packed) {
        // Within quotes, a space at either end is a cell.
        *it = Proposal::new(source, Table::new(rows.to_vec(), Split::Packed, false), it.fit);
    }
    let (name, size) = declaration(source, before).map_or((None, None), |it| (Some(it.0), it.1));
    let side = |names: &str| names.split(' ').find_map(|name| value_of(source.text, name));
    let named = || Some([side("height rows")?, side("width cols columns")?]);
    let sides = is_flat.then(|| size.map(|size| size.sides).or_else(named)).flatten();
    if let Some(sides) = sides.filter(|sides| rows.len() != sides[0]) {
        let split = Split::Separated(source.vocabulary.separators);
        let mut cells = rows.iter().flat_map(|row| split.cells(row));
        let table = Table::reflowed(source, split, sides, || cells.next());
        let table = table.filter(|_| cells.next().is_none());
        proposals.extend(table.map(|table| Proposal::new(source, table, SIZED.0)));
    }
    let sentence = before.rsplit(['\n', '\r', '=']).next().unwrap_or_default().to_lowercase();
    let is_example = ["example", "e.g", "such as", "例如"].iter().any(|it| sentence.contains(it));
    for it in &mut proposals {
        let is_held = is_enclosed || is_flat && it.table.rows.len() > 1;
        it.fit += if is_held { ENCLOSED } else { LOOSE }.0;
        (it.origin, it.is_aside) = (Origin::Array { list, name }, is_example);
        it.fault = array.fault.clone();
        size.inspect(|&size| hold_to(it, size, is_strings));
    }
    proposals
}

/// The rows of a bracket that holds all the cells, as a flat C array or a MATLAB matrix does.
fn lines_within<'a>(source: Source<'a>, inside: &'a str) -> Vec<&'a str> {
    let (page, vocabulary) = (Page::new(source, inside, ""), source.vocabulary);
    let uncommented = |line: &'a str| line.split_once(" # ").filter(|it| has_word(it.1));
    let lines = page.lines().iter().map(|&line| uncommented(line).map_or(line, |it| it.0));
    // MATLAB continues a line with three dots.
    let continues = |row: &str| row.trim() == "..." && inside.contains(';');
    let is_row = |it: &&str| !(vocabulary.is_prose(it) || vocabulary.is_blank(it) || continues(it));
    lines.flat_map(|line| line.split(';')).filter(is_row).collect()
}

/// Room to spare both ways is ordinary, and a string needs room for its terminator. Any other
/// difference from the declared `size` shows a row or a column to be missing or extra.
fn hold_to<'a>(proposal: &mut Proposal<'a>, size: Size<'a>, is_strings: bool) {
    let ([m, n], rows, cols) = (size.sides, proposal.table.rows.len(), proposal.table.cols);
    let is_roomy = m > rows && n > cols + usize::from(is_strings);
    proposal.note(is_roomy, || say::array_declared_larger(m, n));
    let agrees = is_roomy || size.allows(rows, cols) || m == rows && is_strings;
    if !agrees && proposal.table.is_even() {
        proposal.fault.get_or_insert(proposal.table.disagrees_with(size));
    }
}

/// The name and any size in `int maze[2][COLS + 2] = {{`, if that is how `before` ends.
fn declaration<'a>(source: Source<'a>, before: &'a str) -> Option<(&'a str, Option<Size<'a>>)> {
    let (left, value) = before.rsplit_once('=')?;
    // A type may follow the name, as in `maze: Grid = [`.
    let left = left.rsplit(['\n', '\r', ';']).next()?.split(": ").next()?.trim_end();
    let start = left.rfind(']').filter(|&end| end + 1 == left.len()).and(left.find('['));
    let (left, subscripts) = left.split_at(start.unwrap_or(left.len()));
    let name = left.trim_end().rsplit(parts_names).next().filter(|name| !name.is_empty())?;
    let term = |term: &str| term.trim().parse().ok().or_else(|| value_of(source.text, term.trim()));
    let side = |it: &str| it.split('+').try_fold(0usize, |sum, it| sum.checked_add(term(it)?));
    let mut sides = subscripts.rsplit(['[', ']']).filter(|it| !it.trim().is_empty()).map(side);
    let sides = sides.next().flatten().zip(sides.next().flatten());
    let size = sides.filter(|_| value.contains('{')).map(|(n, m)| Size::new(&[m, n], name));
    (!value.replace("[]", "").contains([';', ')', ']', '}'])).then_some((name, size))
}

/// Whether `row` is such as `x + 1, y` or `self.pos`, though `x`, `+`, `.` and `1` are maze symbols.
fn is_expression(row: &str) -> bool {
    let row = head(row, JUDGED_BYTES);
    let is_operand = |text: &str| text.trim_end().ends_with(|it: char| it.is_ascii_alphanumeric());
    let is_operation = |field: &str| {
        let words = || field.split_whitespace();
        let is_cells = field.starts_with(['"', '\''])
            || words().all(|word| word.trim_end_matches('f').parse::<f64>().is_ok())
            || words().count() > 3 && words().all(|word| word.len() == 1);
        let mut operators = field.match_indices(['+', '-', '*', '/', '%', '<', '>', '&', '|']);
        !is_cells && is_operand(field) && operators.any(|(at, _)| is_operand(&field[..at]))
    };
    let is_name = row.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    is_name && !row.contains([',', ' ']) || row.split(',').map(str::trim).any(is_operation)
}

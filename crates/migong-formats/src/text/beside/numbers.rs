//! The lines of bare numbers beside a grid, which are its size, its ends, or unused.

use migong_words::catalogue::text as say;

use crate::Error;
use crate::ends::Numbered;
use crate::text::lex::{Size, Source, count_numbers, first_line, lines_of, whole_numbers};
use crate::text::proposal::{Found, Origin};

/// The first maze is told the `count` of them all, which may stand above it.
pub(super) fn account<'a>(
    source: Source<'a>,
    found: &mut Found<'a>,
    count: Option<usize>,
) -> Result<(), Error> {
    let (proposal, [before, after]) = (&mut found.proposal, found.around);
    let (table, is_code) = (&proposal.table, proposal.origin != Origin::Lines);
    let mut lines = number_lines(lines_of(before).rev(), is_code);
    let count = count.filter(|_| source.vocabulary.options.each).map(|count| vec![count]);
    lines.pop_if(|line| whole_numbers(line) == count);
    lines.reverse();

    let sizes = |at| Size::readings(source, &lines[at..]).into_iter().map(move |size| (at, size));
    let agrees = |it: &(_, Size)| it.1.allows(table.rows.len(), table.cols);
    // Under a count of mazes, the next line is the likelier size.
    let claimed = (0..lines.len().min(2)).rev().flat_map(sizes).max_by_key(|it| it.1.numbers);
    let counts = Vec::from_iter(lines.iter().map(|line| count_numbers(line)));
    let under = |size: Size| lines_of(source.between(size.text, table.rows[0]));
    match (proposal.size, (0..lines.len()).flat_map(sizes).find(agrees), claimed) {
        (Some(size), ..) => lines.extend(number_lines(under(size), false)),
        (_, Some((at, size)), _) => {
            let rest = Some(first_line(source.after(size.text))).filter(|it| count_numbers(it) > 0);
            lines.splice(at..at + size.lines, rest);
            proposal.size = Some(size);
        }
        _ if matches!(counts[..], [2, 2] | [4]) => {}
        (.., Some((_, size))) => return Err(source.place(table.disagrees_with(size))),
        _ => {}
    }
    lines.extend(number_lines(lines_of(after), is_code));
    if proposal.size.is_some() && lines.len() != 2 {
        lines.pop_if(|line| is_closer(line));
    }

    let numbered = |line: &&str| Some((source.line_of(line), whole_numbers(line)?));
    let mut lines = Vec::from_iter(lines.iter().filter_map(numbered));
    found.numbered = Numbered::bare(&mut lines, source.vocabulary.options.axes()).map(Box::new);
    proposal.notes.extend(lines.into_iter().take(4).map(|(line, numbers)| match numbers[..] {
        [value] => say::value_left_out(value, line),
        _ => say::line_left_out(line),
    }));
    Ok(())
}

/// Whether `line` is the size of zeros with which a judge's input ends.
pub(super) fn is_closer(line: &str) -> bool {
    whole_numbers(line).is_some_and(|all| all.len() <= 3 && all.iter().all(|&it| it == 0))
}

/// The lines of numbers among the first `lines` that lead away from a grid. In code they must come first.
fn number_lines<'a>(lines: impl Iterator<Item = &'a str>, is_code: bool) -> Vec<&'a str> {
    let is_bare = |line: &&str| {
        let most = if line.contains(['[', '(']) { 2 } else { usize::MAX };
        (1..=most).contains(&count_numbers(line)) && !(is_code && line.trim_end().ends_with(','))
    };
    let near = lines.skip(is_code.into()).filter(|line| line.contains(char::is_alphanumeric));
    let near = near.take(16).skip_while(|line| line.trim_end().ends_with(['[', '{', '=', '(']));
    near.take_while(|line| !is_code || is_bare(line)).filter(is_bare).collect()
}

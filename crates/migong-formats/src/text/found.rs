//! A table, with an account of the numbers that stand beside it.

use migong::Direction;
use migong_words::catalogue::text as say;

use super::SourceText;
use super::numbers::{Size, disagreement, whole_numbers};
use super::table::Table;
use crate::ends::{End, Numbered};
use crate::{Error, ErrorKind, Message};

/// A label outside the grid.
#[derive(Clone, Copy)]
pub(super) struct Sign<'a> {
    pub(super) text: &'a str,
    pub(super) end: End,
    pub(super) side: Direction,
    /// What is left of its own line, or above and below the grid, the cell that it points at.
    pub(super) target: &'a str,
}

/// A maze's table, and what its file says around it.
pub(super) struct Found<'a> {
    pub(super) table: Table<'a>,
    pub(super) size: Option<Size<'a>>,
    pub(super) levels: usize,
    pub(super) numbered: Option<Numbered>,
    pub(super) signs: Vec<Sign<'a>>,
    pub(super) notes: Vec<Message>,
}

impl<'a> From<Table<'a>> for Found<'a> {
    fn from(table: Table<'a>) -> Self {
        let notes = Vec::from_iter(table.has_blank_edges.then(say::blank_edges_kept));
        Self { table, size: None, levels: 1, numbered: None, signs: Vec::new(), notes }
    }
}

impl<'a> Found<'a> {
    /// Holds `table` to the lines of numbers `above` and `below` it, of which one may be its size.
    pub(super) fn between(
        source: SourceText<'a>,
        mut above: Vec<&'a str>,
        table: Table<'a>,
        below: Vec<&'a str>,
    ) -> Result<Self, Error> {
        let sizes = |at: usize| Size::readings(&above[at..], source.vocabulary.options.levels);
        let agrees = |size: &Size| {
            size.is(table.rows, table.cols)
                || size.numbers == 1 && size.sides[0] == table.rows && table.rows > 1
        };
        let size = (0..above.len()).find_map(|at| Some((at, sizes(at).into_iter().find(agrees)?)));
        let counts = above.iter().filter_map(|line| Some(whole_numbers(line)?.len()));
        let are_ends = matches!(Vec::from_iter(counts)[..], [2, 2] | [4]);
        // Under a count of mazes, the next line is the likelier size.
        let claimed = (0..above.len().min(2))
            .filter_map(|at| sizes(at).first().copied())
            .rev()
            .max_by_key(|size| size.numbers);
        match (size, claimed) {
            (Some((at, size)), _) => drop(above.drain(at..at + size.lines)),
            (None, Some(size)) if table.is_sound() && !are_ends => {
                return Err(
                    source.place((disagreement(size.levels, size.sides, &table), size.text))
                );
            }
            (None, _) => {}
        }
        Ok(Self::new(source, table, size.map(|(_, size)| size), &[above, below].concat()))
    }

    /// Takes the `others`, lines of numbers that are not the `size`, as the ends or leaves them out.
    pub(super) fn new(
        source: SourceText<'a>,
        table: Table<'a>,
        size: Option<Size<'a>>,
        others: &[&'a str],
    ) -> Self {
        const MOST_NOTES: usize = 4;
        let per_end = if source.vocabulary.options.levels { 3 } else { 2 };
        let mut found = Self { size, ..table.into() };
        let numbers = |line: &&'a str| (*line, whole_numbers(line).unwrap_or_default());
        let after_size =
            size.map(|size| (size.text, size.rest())).filter(|rest| !rest.1.is_empty());
        let lines = Vec::from_iter(after_size.into_iter().chain(others.iter().map(numbers)));
        // A lone number is a count or a parameter, and a lone `0 0` under a size closes the file.
        let are_all_lone = lines.len() == 2 * per_end && lines.iter().all(|line| line.1.len() == 1);
        let is_closer = size.is_some() && matches!(&lines[..], [(_, zeros)] if zeros[..] == [0, 0]);
        let (ends, unused): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| are_all_lone || line.1.len() > 1 && !is_closer);
        let all = Vec::from_iter(ends.iter().flat_map(|line| line.1.iter().copied()));
        let are_ends = all.len() == per_end || all.len() == 2 * per_end;
        found.numbered = ends.first().map(|line| {
            let mut positions = all.chunks(per_end).filter(|_| are_ends).map(<[usize]>::to_vec);
            let positions = [(); 2].map(|()| Vec::from_iter(positions.next()));
            Numbered { line: source.line_of(line.0), positions, ..Numbered::default() }
        });
        for (line, numbers) in
            unused.into_iter().chain(ends.into_iter().filter(|_| !are_ends)).take(MOST_NOTES)
        {
            found.notes.push(match numbers[..] {
                [value] => say::value_left_out(value, source.line_of(line)),
                _ => say::line_left_out(source.line_of(line)),
            });
        }
        found
    }

    /// The `levels` as one table, unless a size has already gathered them.
    pub(super) fn stacked(source: SourceText<'a>, levels: Vec<Self>) -> Result<Vec<Self>, Error> {
        if levels
            .iter()
            .all(|found| found.size.is_some_and(|size| size.levels == Some(found.levels)))
        {
            return Ok(levels);
        }
        let mut levels = levels.into_iter();
        let Some(mut whole) = levels.next() else { return Ok(Vec::new()) };
        let (rows, cols) = (whole.table.rows, whole.table.cols);
        for Self { table, numbered, notes, .. } in levels {
            let is_padded = whole.table.padded || table.padded;
            if table.rows != rows
                || table.cols != cols && !is_padded
                || !whole.table.can_join(&table)
            {
                let error = Error::new(
                    ErrorKind::Malformed,
                    say::uneven_level(table.rows, table.cols, rows, cols),
                );
                return Err(
                    source.place((error.with_fix(say::make_levels_even()), table.pieces[0]))
                );
            }
            whole.table.pieces.extend(table.pieces);
            (whole.table.rows, whole.table.cols) =
                (whole.table.rows + rows, whole.table.cols.max(table.cols));
            (whole.table.padded, whole.levels) = (is_padded, whole.levels + 1);
            whole.numbered = whole.numbered.or(numbered);
            whole.notes.extend(notes);
        }
        match whole.size.filter(|size| size.levels.is_some_and(|stated| stated != whole.levels)) {
            Some(size) => {
                Err(source.place((disagreement(size.levels, size.sides, &whole.table), size.text)))
            }
            None => Ok(vec![whole]),
        }
    }
}

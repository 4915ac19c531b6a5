//! Finds the maze among the arrays of a program, a JSON file or a printed value.

mod expression;
mod scan;
mod size;
mod tokens;

use std::collections::HashSet;

use migong_words::catalogue::text as say;

use super::found::Found;
use super::numbers::{Size, whole_numbers};
use super::split::Split;
use super::symbol::Symbol;
use super::table::Table;
use super::{SourceText, labels, lines};
use crate::{Error, ErrorKind};
use expression::JUDGED_CELLS;
use scan::{Candidate, Shape};

/// The size of a table of directions or offsets.
const SMALL_CELLS: usize = 24;

/// The arrays of a text.
pub(super) struct Arrays<'a> {
    source: SourceText<'a>,
    arrays: Vec<Array<'a>>,
}

struct Array<'a> {
    /// Its table, or those of a long string, or why an array that may well be the maze can't be read.
    found: Result<Vec<Found<'a>>, Error>,
    first_row: &'a str,
    cells: usize,
    standing: Standing,
    is_uniform: bool,
}

/// How much an array looks like a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It is narrow, or its symbols are strange.
    Doubtful,
    /// It is rows of maze symbols, but among statements.
    Loose,
    Clear,
}

impl<'a> Arrays<'a> {
    pub(super) fn scan(source: SourceText<'a>) -> Result<Self, Error> {
        let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, source.text.as_bytes()).is_some();
        let candidates =
            if has(*b"[{(") || has(*b"\"'`") { scan::candidates(source)? } else { Vec::new() };
        let named = size::named_sides(source);
        let arrays =
            candidates.into_iter().filter_map(|candidate| Array::judge(source, candidate, named));
        Ok(Self { source, arrays: arrays.collect() })
    }

    /// The arrays of maze symbols. Blank arrays and small tables give way to any other.
    pub(super) fn take_clear(&mut self) -> Result<Vec<Found<'a>>, Error> {
        let best = self.arrays.iter().map(|array| array.standing).max();
        let Some(best) = best.filter(|&best| best > Standing::Doubtful) else {
            return Ok(Vec::new());
        };
        self.arrays.retain(|array| array.standing == best);
        let has_cells = self.arrays.iter().any(|array| !array.is_uniform);
        let is_filled = |array: &Array| !array.is_uniform || !has_cells;
        let most =
            self.arrays.iter().filter(|array| is_filled(array)).map(|array| array.cells).max();
        self.take(|array| {
            is_filled(array) && (array.cells > SMALL_CELLS || Some(array.cells * 2) > most)
        })
    }

    /// The largest array, for a text with nothing better.
    pub(super) fn take_doubtful(&mut self) -> Result<Vec<Found<'a>>, Error> {
        let largest = self.arrays.iter().max_by_key(|array| array.cells);
        let largest = largest.map(|array| array.first_row.as_ptr());
        self.take(|array| Some(array.first_row.as_ptr()) == largest)
    }

    /// The arrays that are mazes, and those in the same list as one, such as a level with no walls.
    fn take(&mut self, is_maze: impl Fn(&Array) -> bool) -> Result<Vec<Found<'a>>, Error> {
        let (source, mut arrays) = (self.source, std::mem::take(&mut self.arrays));
        arrays.sort_by_key(|array| array.first_row.as_ptr());
        let are_listed = |one: &Array, next: &Array| {
            let Ok([Found { table, .. }]) = one.found.as_deref() else { return false };
            let gap =
                source.text.len() - table.around(source).1.len()..source.offset(next.first_row);
            let gap = source.text.get(gap).unwrap_or_default();
            gap.contains([']', '}']) && gap.chars().all(|symbol| "[]{},\"' \t\r\n".contains(symbol))
        };
        let lists = arrays.chunk_by(are_listed);
        let kept =
            Vec::from_iter(lists.flat_map(|list| vec![list.iter().any(&is_maze); list.len()]));
        let mazes =
            Vec::from_iter(arrays.into_iter().zip(kept).filter(|pair| pair.1).map(|pair| pair.0));
        if let ([first, second, ..], false) = (&mazes[..], source.vocabulary.allows_several()) {
            let message = say::two_maze_arrays(source.line_of(first.first_row));
            let error = Error::new(ErrorKind::Ambiguous, message).with_fix(say::keep_one_maze());
            return Err(source.place((error, second.first_row)));
        }
        let found: Result<Vec<_>, _> = mazes.into_iter().map(|array| array.found).collect();
        Ok(found?.into_iter().flatten().collect())
    }
}

impl<'a> Array<'a> {
    /// `named` is the size that the text gives by name, if it does.
    fn judge(
        source: SourceText<'a>,
        mut candidate: Candidate<'a>,
        named: Option<[usize; 2]>,
    ) -> Option<Self> {
        let (first_row, fault) = (*candidate.rows.first()?, candidate.fault.take());
        let Candidate { shape, is_loose, declared, .. } = candidate;
        if matches!(shape, Shape::Nested | Shape::Flat)
            && expression::are_expressions(&candidate.rows)
        {
            return None;
        }
        let sides = declared.and_then(|subscripts| size::declared_sides(source, subscripts));
        let mut found = match tabulate(source, candidate, sides, named) {
            Ok(found) => found,
            Err(error) => {
                let (cells, standing) = (first_row.len(), Standing::Doubtful);
                return Some(Self {
                    found: Err(error),
                    first_row,
                    cells,
                    standing,
                    is_uniform: false,
                });
            }
        };
        let Found { table, .. } = found.first()?;
        let symbols = Vec::from_iter(table.cells().take(JUDGED_CELLS).map(Symbol::of));
        let cells = table.rows.saturating_mul(table.cols);
        let is_mazelike = is_mazelike(source, &symbols, table.split.is_separated());
        let is_call = source.text[..source.offset(first_row)].ends_with('(');
        let standing = match (table.rows, table.cols) {
            (2.., 3..) if is_mazelike && is_loose => Standing::Loose,
            (2.., 3..) if is_mazelike => Standing::Clear,
            (2.., _) if is_mazelike || table.is_sound() && shape != Shape::Flat && !is_loose => {
                Standing::Doubtful
            }
            // One row is a maze only if there is little else.
            (1, _)
                if is_mazelike
                    && !is_call
                    && first_row.len() * 2 + 48 > source.text.trim().len() =>
            {
                Standing::Doubtful
            }
            _ => return None,
        };
        let is_uniform =
            symbols.len() < JUDGED_CELLS && symbols.iter().all(|&symbol| symbol == symbols[0]);
        let found = match fault {
            Some(fault) => Err(source.place(fault)),
            None if shape == Shape::Page => Ok(found),
            None => size::hold(source, found.pop()?.table, declared.zip(sides), shape)
                .map(|one| vec![one]),
        };
        Some(Self { found, first_row, cells, standing, is_uniform })
    }
}

fn is_mazelike(source: SourceText, symbols: &[Symbol], separated: bool) -> bool {
    let vocabulary = source.vocabulary;
    let is_named = |symbol: Symbol| vocabulary.names(symbol, separated);
    let is_offset =
        |&symbol: &Symbol| symbol.number().is_some_and(|number| number < 0.0) && !is_named(symbol);
    // Spaces and the letters of marks are as common in sentences as in mazes.
    let written = symbols.iter().filter(|&&symbol| symbol != Symbol::Char(' '));
    let is_plain = |&&symbol: &&Symbol| {
        let is_letter = matches!(symbol, Symbol::Char('A'..='Z'));
        vocabulary.role(symbol).is_some_and(|role| !role.is_mark() || !is_letter || separated)
    };
    let is_mostly_known = written.clone().filter(is_plain).count() * 2 > written.count();
    let named = symbols.iter().filter(|&&symbol| is_named(symbol)).count();
    // Many cells of a few kinds are a maze in any symbols.
    let is_single = |symbol: &Symbol| matches!(symbol, Symbol::Char(_));
    let has_few_kinds = symbols.len() > SMALL_CELLS
        && symbols.iter().all(is_single)
        && (2..=5).contains(&HashSet::<_>::from_iter(symbols).len());
    (is_mostly_known || has_few_kinds || named * 4 > symbols.len())
        && !(symbols.len() <= SMALL_CELLS && symbols.iter().any(is_offset))
}

fn tabulate<'a>(
    source: SourceText<'a>,
    candidate: Candidate<'a>,
    declared: Option<[usize; 2]>,
    named: Option<[usize; 2]>,
) -> Result<Vec<Found<'a>>, Error> {
    let Candidate { shape, mut rows, is_loose, .. } = candidate;
    let vocabulary = source.vocabulary;
    let separated = Split::Separated(vocabulary.separators);
    if shape == Shape::Flat {
        labels::strip_row_labels(&mut rows, false, vocabulary);
    }
    if shape == Shape::Nested && is_loose {
        rows = without_pairs(source, rows);
    }
    let table = match shape {
        Shape::Page => return lines::find(source, rows[0]),
        Shape::Strings => return Ok(vec![Table::of_strings(rows, vocabulary).into()]),
        Shape::Nested if vocabulary.options.weights => {
            Table::measured(rows, separated, false, None)
        }
        Shape::Nested | Shape::Flat => Table::of_lines(rows, vocabulary),
    };
    let is_list = table.rows.min(table.cols) == 1 && table.rows.max(table.cols) > 3;
    let sides = declared.filter(|_| shape == Shape::Flat).or(named.filter(|_| is_list));
    let reflowed = sides.and_then(|sides| Table::reflowed(&table.pieces, separated, sides));
    Ok(vec![reflowed.unwrap_or(table).into()])
}

/// Leaves out a size or ends such as `(2,3)` above or below `rows`, which are lines of their own.
fn without_pairs<'a>(source: SourceText<'a>, rows: Vec<&'a str>) -> Vec<&'a str> {
    let opener = |row: &str| source.text[..source.offset(row)].trim_end().chars().next_back();
    let is_wide = |row: &&str| whole_numbers(row).is_none_or(|numbers| numbers.len() != 2);
    let (Some(first), Some(last)) = (rows.iter().position(is_wide), rows.iter().rposition(is_wide))
    else {
        return rows;
    };
    let cols = Split::Separated(source.vocabulary.separators).cells(rows[first]).count();
    let has_size =
        cols > 2 && Size::readings(&rows, false).iter().any(|size| size.is(last + 1 - first, cols));
    let mut pairs = rows[..first].iter().chain(&rows[last + 1..]);
    let are_apart = has_size || pairs.all(|pair| opener(pair) != opener(rows[first]));
    if are_apart { rows[first..=last].to_vec() } else { rows }
}

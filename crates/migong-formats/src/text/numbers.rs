//! Lines of a few numbers, and the sizes that they may give.

use migong::Grid;
use migong_words::catalogue::text as say;

use super::table::Table;
use crate::{Error, ErrorKind, Message};

/// A size, a start and a goal, each with its level.
const MOST_NUMBERS: usize = 9;
const LONGEST_LINE: usize = 4096;

/// The few whole numbers of a line that holds nothing else, such as `7 8`, `7x8` or `(0, 1)`.
pub(super) fn whole_numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim();
    let is_between_digits = |at: usize, sign: &str| {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        line[..at].trim_end().ends_with(is_digit)
            && line[at + sign.len()..].trim_start().starts_with(is_digit)
    };
    let is_times = |symbol| matches!(symbol, 'x' | 'X' | '×' | '*');
    if line.len() > LONGEST_LINE
        || !line
            .match_indices(is_times)
            .enumerate()
            .all(|(n, (at, sign))| n < 2 && is_between_digits(at, sign))
    {
        return None;
    }
    let is_gap =
        |symbol: char| symbol.is_whitespace() || is_times(symbol) || ",;|\"()[]".contains(symbol);
    let words = line.split(is_gap).filter(|word| !word.is_empty()).take(MOST_NUMBERS + 1);
    let numbers: Vec<_> = words.map(whole_number).collect::<Option<_>>()?;
    // `0*0` is a row of three cells.
    let is_row = numbers.contains(&0) && line.contains(is_times);
    let is_damaged = line.matches(['(', ')', '[', ']', '"']).count() == 1;
    ((1..=MOST_NUMBERS).contains(&numbers.len()) && !is_row && !is_damaged).then_some(numbers)
}

pub(super) fn whole_number(word: &str) -> Option<usize> {
    let is_plain = word == "0" || word.starts_with(|first| matches!(first, '1'..='9'));
    word.parse().ok().filter(|_| is_plain)
}

/// What a size line says.
#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub(super) sides: [usize; 2],
    pub(super) levels: Option<usize>,
    /// How many numbers it takes. One is both sides, or only the rows.
    pub(super) numbers: usize,
    /// How many lines it takes.
    pub(super) lines: usize,
    pub(super) text: &'a str,
}

impl<'a> Size<'a> {
    /// The ways to read a size at the start of `lines`: `M N`, or `M` above `N`, or `N`. With
    /// `levels` it is `L M N`, or else has the levels last.
    pub(super) fn readings(lines: &[&'a str], levels: bool) -> Vec<Self> {
        let numbers = |index: usize| whole_numbers(lines.get(index)?);
        let size = |sides, levels, numbers, count| Self {
            sides,
            levels,
            numbers,
            lines: count,
            text: lines[0].trim(),
        };
        let mut readings = match (numbers(0).as_deref(), numbers(1).as_deref()) {
            (Some(&[m]), Some(&[n])) => vec![size([m, n], None, 2, 2), size([m, m], None, 1, 1)],
            (Some(&[n]), _) => vec![size([n, n], None, 1, 1)],
            (Some(&[a, b, c, ..]), _) if levels => {
                vec![size([b, c], Some(a), 3, 1), size([a, b], Some(c), 3, 1)]
            }
            (Some(&[m, n, ..]), _) => vec![size([m, n], None, 2, 1)],
            _ => Vec::new(),
        };
        readings.retain(|size| !size.sides.contains(&0) && size.levels != Some(0));
        readings
    }

    pub(super) fn is(&self, rows: usize, cols: usize) -> bool {
        self.sides == [rows, cols] || self.sides == [cols, rows]
    }

    /// The numbers that follow it on its line.
    pub(super) fn rest(&self) -> Vec<usize> {
        whole_numbers(self.text).into_iter().flatten().skip(self.numbers).collect()
    }
}

/// The refusal of a size of `sides`, perhaps with `levels`, that is not that of `table`.
pub(super) fn disagreement(levels: Option<usize>, [m, n]: [usize; 2], table: &Table) -> Error {
    let size =
        levels.map_or(String::new(), |levels| format!("{levels} x ")) + &format!("{m} x {n}");
    let fix = Grid::check_size(m, n)
        .map_or_else(|limit| Message::from(&limit), |()| say::correct_the_size());
    Error::new(ErrorKind::Malformed, say::size_disagrees(size, table.rows, table.cols))
        .with_fix(fix)
}

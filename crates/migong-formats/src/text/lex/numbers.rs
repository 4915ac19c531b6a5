//! Lines of a few numbers, and the sizes that they may give.

use super::source::Source;

/// A size, a start and a goal, each with its level.
const MOST_NUMBERS: usize = 9;
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

fn number_words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |it: char| it.is_whitespace() || TIMES.contains(&it) || ",;|\"()[]".contains(it);
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// The few whole numbers of a line that holds nothing else, such as `7 8`, `7x8` or `(0, 1)`.
pub(crate) fn whole_numbers(line: &str) -> Option<Vec<usize>> {
    const LONGEST_LINE: usize = 4096;
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    line.starts_with(|it: char| it.is_ascii_digit() || ",;|\"([".contains(it)).then_some(())?;
    let words = number_words(line).take(MOST_NUMBERS + 1);
    let numbers: Vec<_> = words.map(whole_number).collect::<Option<_>>()?;
    // `0*0` and `1xx1` are rows.
    let signs = line.matches(TIMES).count();
    let is_product = signs < numbers.len().min(3) && !numbers.contains(&0);
    let is_damaged = line.matches(['(', ')', '[', ']', '"']).count() == 1 || line.ends_with(TIMES);
    let is_few = (1..=MOST_NUMBERS).contains(&numbers.len());
    (is_few && (signs == 0 || is_product) && !is_damaged).then_some(numbers)
}

/// How many [`whole_numbers`] `line` has, or 0 if it holds anything else.
pub(crate) fn count_numbers(line: &str) -> usize {
    whole_numbers(line).map_or(0, |numbers| numbers.len())
}

pub(crate) fn whole_number(word: &str) -> Option<usize> {
    let is_plain = word == "0" || word.starts_with(|first| matches!(first, '1'..='9'));
    word.parse().ok().filter(|_| is_plain)
}

/// What some numbers say, if they are a size.
#[derive(Clone, Copy)]
pub(crate) struct Size<'a> {
    pub(crate) sides: [usize; 2],
    pub(crate) levels: Option<usize>,
    pub(crate) has_levels_last: bool,
    /// How many numbers it takes. One is both sides, or only the rows.
    pub(crate) numbers: usize,
    /// How many lines it takes.
    pub(crate) lines: usize,
    /// Its own numbers, without the rest of their line.
    pub(crate) text: &'a str,
}

impl<'a> Size<'a> {
    /// The size of `N`, `M N` or `L M N`.
    pub(crate) fn new(numbers: &[usize], text: &'a str) -> Self {
        let (levels, sides) = match *numbers {
            [levels, rows, cols] => (Some(levels), [rows, cols]),
            _ => (None, [numbers[0], numbers[numbers.len() - 1]]),
        };
        Self { sides, levels, has_levels_last: false, numbers: numbers.len(), lines: 1, text }
    }

    /// The ways to read a size at the start of `lines`, of which only the first two matter.
    pub(crate) fn readings(source: Source<'a>, lines: &[&'a str]) -> Vec<Self> {
        let numbers = |at: usize| whole_numbers(lines.get(at)?);
        let word = |line, at| number_words(line).nth(at).unwrap_or(line);
        let text = |count: usize| source.span(lines[0].trim(), word(lines[0], count - 1));
        let of = |all: &[usize]| Self::new(all, text(all.len()));
        let Some(first) = numbers(0) else { return Vec::new() };
        let mut readings = match (&first[..], numbers(1).as_deref()) {
            (&[rows], Some(&[cols])) => {
                let text = source.span(lines[0].trim(), lines[1]);
                vec![Self { lines: 2, ..Self::new(&[rows, cols], text) }, of(&[rows])]
            }
            (&[a, b, c, ..], _) if source.vocabulary.options.levels => {
                vec![of(&[a, b, c]), Self { has_levels_last: true, ..of(&[c, a, b]) }]
            }
            (all, _) => vec![of(&all[..all.len().min(2)])],
        };
        readings.retain(|size| !size.sides.contains(&0) && size.levels != Some(0));
        readings
    }

    /// Whether it is the size of so many `rows` and `cols`, in either order.
    pub(crate) fn allows(&self, rows: usize, cols: usize) -> bool {
        let is_of_rows = self.numbers == 1 && self.sides[0] == rows && rows > 1;
        is_of_rows || self.sides == [rows, cols] || self.sides == [cols, rows]
    }
}

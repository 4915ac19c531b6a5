//! Paths whose cells have a third number, such as the direction that a textbook's stack keeps.

use super::tokens::numbers;

/// Which two of a triple's numbers are the cell, if the answer is written in triples.
///
/// They are the first two, unless only the last two move a step at a time.
pub(super) fn first_of_cell<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    const SAMPLE: usize = 64;
    let groups = lines.flat_map(groups).map(|group| Vec::from_iter(numbers(group).take(4)));
    let groups = Vec::from_iter(groups.filter(|numbers| numbers.len() > 1).take(SAMPLE));
    let triples = Vec::from_iter(groups.iter().filter(|numbers| numbers.len() == 3));
    let steps = |first: usize| {
        let apart = |pair: &[&Vec<f64>], at: usize| (pair[0][at] - pair[1][at]).abs();
        triples.windows(2).filter(|pair| apart(pair, first) + apart(pair, first + 1) == 1.0).count()
    };
    (2 * triples.len() > groups.len()).then(|| usize::from(steps(1) > steps(0)))
}

/// What stands between the brackets and arrows of `line`.
pub(super) fn groups(line: &str) -> impl Iterator<Item = &str> {
    line.split(['(', ')', '[', ']', '{', '}', '<', '>', '→'])
}

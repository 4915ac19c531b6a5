//! Labels such as `Start` that stand beside a drawing, but face no opening.

use migong::{Direction, Grid};
use migong_words::catalogue::drawings as say;

use super::diagram::Diagram;
use super::lattice::Lattice;
use super::line::Line;
use super::marks::Marks;
use super::words::{Meaning, Word, labels};
use crate::ends::{outer_cell, outer_side};

/// Gives an end that has no mark to the word that names it: at the nearest opening on its side or,
/// if the drawing is closed, in the cell next to it.
pub(super) fn read(diagram: &Diagram, lattice: &Lattice, grid: &Grid, marks: &mut Marks) {
    let size = (grid.rows(), grid.cols());
    let openings = |side| outer_side(size, side).filter(move |&at| !grid.has_wall_beside(at, side));
    let is_closed = Direction::STRAIGHT.into_iter().all(|side| openings(side).next().is_none());
    for (word, side, place) in labels_around(diagram, lattice) {
        // A lone letter may as well name a row, a column or a point of the compass.
        if !marks.lacks(word.meaning) || word.len == 1 && word.first.is_ascii() {
            continue;
        }
        let next_to = outer_cell(size, side, place);
        let opening = openings(side).min_by_key(|cell| cell.manhattan_distance(next_to));
        let cell = opening.or(is_closed.then_some(next_to));
        let free = cell.filter(|&cell| grid.is_open(cell) && !marks.is_end(cell));
        let text = String::from_iter(word.symbols());
        let added = free.map(|cell| marks.add(word, cell, None));
        marks.note(match (added, word.meaning) {
            (Some(Ok(())), Meaning::Start) => say::start_label_beside(text),
            (Some(Ok(())), _) => say::goal_label_beside(text),
            _ => say::label_ignored(text),
        });
    }
}

/// Each label around the drawing, with its side and the row or column that it faces.
fn labels_around<'s>(diagram: &'s Diagram, lattice: &Lattice) -> Vec<(Word<'s>, Direction, usize)> {
    let Lattice { xs, ys, .. } = lattice;
    let mut found = Vec::new();
    let mut add = |line: &'s Line, margin, side, place: &dyn Fn(&Word) -> usize| {
        found.extend(labels(line, margin).into_iter().map(|word| (word, side, place(&word))));
    };
    let col = |word: &Word| col_under(lattice, word);
    diagram.above.iter().for_each(|line| add(line, 0..usize::MAX, Direction::Up, &col));
    diagram.below.iter().for_each(|line| add(line, 0..usize::MAX, Direction::Down, &col));
    for (y, line) in diagram.lines.iter().enumerate().filter(|(_, line)| line.tally.others > 0) {
        let row = ys.partition_point(|&post| post < y).saturating_sub(1);
        add(line, 0..xs[0], Direction::Left, &|_| row);
        add(line, xs[xs.len() - 1] + 1..usize::MAX, Direction::Right, &|_| row);
    }
    found
}

/// A word that spans several cells means the corner if it reaches one, and else its middle.
fn col_under(lattice: &Lattice, word: &Word) -> usize {
    let inner_posts = &lattice.xs[1..lattice.cols()];
    let col = |x: usize| inner_posts.partition_point(|&post| post < x);
    match (col(word.x), col(word.end())) {
        (0, _) => 0,
        (_, last) if last == inner_posts.len() => last,
        _ => col(word.x + word.len / 2),
    }
}

//! Labels such as `Start` that stand beside a drawing, but face no opening.

use migong::{Direction, Grid, Pos};
use migong_words::catalogue::drawings as say;

use super::diagram::Diagram;
use super::lattice::Lattice;
use super::line::Line;
use super::marks::Marks;
use super::words::{Meaning, Word, labels};

/// Gives an end that has no mark to the word that names it: at the nearest opening on its side or,
/// if the drawing is closed, in the cell next to it.
pub(super) fn read(diagram: &Diagram, lattice: &Lattice, grid: &Grid, marks: &mut Marks) {
    let rim = Rim { lattice, grid };
    let is_closed = Direction::STRAIGHT.into_iter().all(|side| rim.openings(side).next().is_none());
    for (word, side, place) in rim.labels(diagram) {
        // A lone letter may as well name a row, a column or a point of the compass.
        if !marks.lacks(word.meaning) || word.len == 1 && word.first.is_ascii() {
            continue;
        }
        let next_to = rim.cell(side, place);
        let opening = rim.openings(side).min_by_key(|cell| cell.manhattan_distance(next_to));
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

struct Rim<'a> {
    lattice: &'a Lattice,
    grid: &'a Grid,
}

impl Rim<'_> {
    /// The cell on `side` that is in the row or column `place`.
    fn cell(&self, side: Direction, place: usize) -> Pos {
        match side {
            Direction::Up => Pos::new(0, place),
            Direction::Down => Pos::new(self.grid.rows() - 1, place),
            Direction::Left => Pos::new(place, 0),
            _ => Pos::new(place, self.grid.cols() - 1),
        }
    }

    fn openings(&self, side: Direction) -> impl Iterator<Item = Pos> {
        let is_level = matches!(side, Direction::Up | Direction::Down);
        let places = 0..if is_level { self.grid.cols() } else { self.grid.rows() };
        let cells = places.map(move |place| self.cell(side, place));
        cells.filter(move |&cell| !self.grid.has_wall_beside(cell, side))
    }

    /// Each label around the drawing, with its side and the row or column that it faces.
    fn labels<'s>(&self, diagram: &'s Diagram) -> Vec<(Word<'s>, Direction, usize)> {
        let Lattice { xs, ys, .. } = self.lattice;
        let mut found = Vec::new();
        let mut add = |line: &'s Line, margin, side, place: &dyn Fn(&Word) -> usize| {
            found.extend(labels(line, margin).into_iter().map(|word| (word, side, place(&word))));
        };
        for (line, side) in [(&diagram.above, Direction::Up), (&diagram.below, Direction::Down)] {
            line.iter()
                .for_each(|line| add(line, 0..usize::MAX, side, &|word| self.col_under(word)));
        }
        for (y, line) in diagram.lines.iter().enumerate().filter(|(_, line)| line.tally.others > 0)
        {
            let row = ys.partition_point(|&post| post < y).saturating_sub(1);
            add(line, 0..xs[0], Direction::Left, &|_| row);
            add(line, xs[xs.len() - 1] + 1..usize::MAX, Direction::Right, &|_| row);
        }
        found
    }

    /// A word that spans several cells means the corner if it reaches one, and else its middle.
    fn col_under(&self, word: &Word) -> usize {
        let inner_posts = &self.lattice.xs[1..self.lattice.cols()];
        let col = |x: usize| inner_posts.partition_point(|&post| post < x);
        match (col(word.x), col(word.end())) {
            (0, _) => 0,
            (_, last) if last == inner_posts.len() => last,
            _ => col(word.x + word.len / 2),
        }
    }
}

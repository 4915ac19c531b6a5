//! Convex hulls, as the columns that they cover in each row.

use std::ops::Range;

use migong::Pos;

use super::pieces::{Pieces, Run};
use super::plane::{Bounds, Mask};

#[derive(Clone)]
pub(super) struct Hull {
    picture: Bounds,
    /// One for each row of the picture, and empty above and below the hull.
    spans: Vec<Range<usize>>,
}

impl Hull {
    /// The hull of the pieces whose numbers are `wanted`.
    pub(super) fn of_pieces(pieces: &Pieces, wanted: impl Fn(usize) -> bool) -> Self {
        Self::of(pieces.runs_of(wanted).map(|run| (run.row(), run.cols())), &pieces.whole)
    }

    /// The hull of some rectangles in a `picture`.
    pub(super) fn of_rectangles(all: impl IntoIterator<Item = Bounds>, picture: &Bounds) -> Self {
        let spans = |Bounds { rows, cols }| rows.map(move |row| (row, cols.clone()));
        Self::of(all.into_iter().flat_map(spans), picture)
    }

    fn of(parts: impl Iterator<Item = (usize, Range<usize>)>, picture: &Bounds) -> Self {
        let rows = picture.rows.end;
        let mut extremes: Vec<Option<(i64, i64)>> = vec![None; rows];
        for (row, span) in parts {
            let (first, last) = (span.start as i64, span.end as i64 - 1);
            let (left, right) = extremes[row].unwrap_or((first, last));
            extremes[row] = Some((left.min(first), right.max(last)));
        }
        let side = |col: fn((i64, i64)) -> i64| {
            right_side((0..).zip(&extremes).filter_map(|(row, &ends)| Some((row, col(ends?)))))
        };
        let mut spans = vec![0..0; rows];
        // The left side is the right side of the mirror image.
        for ((row, left), (_, right)) in side(|ends| -ends.0).into_iter().zip(side(|ends| ends.1)) {
            spans[row as usize] = -left as usize..(right + 1).max(-left) as usize;
        }
        Self { picture: picture.clone(), spans }
    }

    /// The hull as rectangles, one for each row.
    pub(super) fn strips(&self) -> impl Iterator<Item = Bounds> {
        self.filled_rows().map(|(row, cols)| Bounds { rows: row..row + 1, cols })
    }

    /// The rectangle round the hull. It is upright, unless a turned one is plainly smaller.
    pub(super) fn boxed(&self) -> Self {
        let ends =
            self.filled_rows().flat_map(|(row, span)| [(row, span.start), (row, span.end - 1)]);
        let ends = Vec::from_iter(ends.map(|(row, col)| (row as f64, col as f64)));
        let turned = |degrees: u8| {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            [(sin, cos), (cos, -sin)].map(|(down, right)| {
                let along = ends.iter().map(|(row, col)| row * down + col * right);
                let reach = along.clone().fold(f64::MAX, f64::min)..along.fold(f64::MIN, f64::max);
                (down, right, reach)
            })
        };
        let area = |[(.., one), (.., other)]: &[(f64, f64, Range<f64>); 2]| {
            (one.end - one.start) * (other.end - other.start)
        };
        let least = (1..90).map(turned).min_by(|one, other| area(one).total_cmp(&area(other)));
        let Some(sides) = least.filter(|sides| area(sides) < 0.9 * area(&turned(0))) else {
            return Self::of_rectangles([self.bounds()], &self.picture);
        };
        let span = |row: usize| {
            let [one, other] = sides.clone().map(|(down, right, Range { start, end })| {
                let [one, other] = [start, end].map(|side| (side - row as f64 * down) / right);
                (one.min(other), one.max(other))
            });
            let end = ((one.1.min(other.1) + 1.0) as usize).min(self.picture.cols.end);
            (one.0.max(other.0).ceil() as usize).min(end)..end
        };
        Self { picture: self.picture.clone(), spans: (0..self.spans.len()).map(span).collect() }
    }

    /// The hull with about `distance` pixels added on every side.
    pub(super) fn grown(&self, distance: usize) -> Self {
        let moved = self.strips().flat_map(|strip| {
            let Bounds { rows, cols } = strip.grown(distance, &self.picture);
            [(rows.start, cols.clone()), (rows.end - 1, cols)]
        });
        Self::of(moved, &self.picture)
    }

    /// The hull with `distance` pixels taken off every side.
    pub(super) fn shrunk(&self, distance: usize) -> Self {
        let span = |row: usize| {
            let (above, below) =
                (&self.spans[row.checked_sub(distance)?], self.spans.get(row + distance)?);
            let end = above.end.min(below.end).checked_sub(distance)?;
            Some(end.min(above.start.max(below.start) + distance)..end)
        };
        let spans = (0..self.spans.len()).map(|row| span(row).unwrap_or(0..0)).collect();
        Self { picture: self.picture.clone(), spans }
    }

    /// How many pixels of `run` are inside.
    pub(super) fn overlap(&self, run: &Run) -> usize {
        let (span, cols) = (&self.spans[run.row()], run.cols());
        (span.start.max(cols.start)..span.end.min(cols.end)).len()
    }

    pub(super) fn area(&self) -> usize {
        self.spans.iter().map(ExactSizeIterator::len).sum()
    }

    pub(super) fn bounds(&self) -> Bounds {
        let none = Bounds { rows: 0..0, cols: 0..0 };
        self.strips().reduce(|all, strip| all.joined(&strip)).unwrap_or(none)
    }

    pub(super) fn centroid(&self) -> Pos {
        let mean = |doubled: fn(usize, &Range<usize>) -> usize| {
            let weighted = |(row, span)| doubled(row, &span) as u64 * span.len() as u64;
            (self.filled_rows().map(weighted).sum::<u64>() / (2 * self.area().max(1) as u64))
                as usize
        };
        Pos::new(mean(|row, _| 2 * row), mean(|_, span| span.start + span.end - 1))
    }

    pub(super) fn to_mask(&self) -> Mask {
        let mut mask = Mask::of_size(self.spans.len(), self.picture.cols.end);
        self.filled_rows().for_each(|(row, span)| mask.row_mut(row)[span].fill(true));
        mask
    }

    fn filled_rows(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.spans.iter().cloned().enumerate().filter(|(_, span)| !span.is_empty())
    }
}

/// For every row from the first point's to the last's, the last column within their hull.
fn right_side(points: impl Iterator<Item = (i64, i64)>) -> Vec<(i64, i64)> {
    let mut corners: Vec<(i64, i64)> = Vec::new();
    for (row, col) in points {
        while let [.., (top, from), (middle, at)] = corners[..]
            && (at - from) * (row - top) <= (col - from) * (middle - top)
        {
            corners.pop();
        }
        corners.push((row, col));
    }
    let edges =
        corners.iter().zip(corners.iter().skip(1)).flat_map(|(&(top, from), &(bottom, to))| {
            (top..bottom)
                .map(move |row| (row, from + ((to - from) * (row - top)).div_euclid(bottom - top)))
        });
    edges.chain(corners.last().copied()).collect()
}

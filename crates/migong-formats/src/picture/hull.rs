//! Convex hulls, as the columns that they cover in each row.

use std::ops::Range;

use migong::Pos;

use super::pieces::Run;
use super::plane::{Bounds, Mask};

#[derive(Clone)]
pub(super) struct Hull {
    cols: usize,
    /// One for each row of the picture, and empty above and below the hull.
    spans: Vec<Range<usize>>,
}

impl Hull {
    /// The hull of some runs of `mask`.
    pub(super) fn of_runs<'a>(runs: impl Iterator<Item = &'a Run>, mask: &Mask) -> Self {
        Self::of_spans(runs.map(|run| (run.row(), run.cols())), mask.rows, mask.cols)
    }

    /// The hull of some pixels of `mask`.
    pub(super) fn of_pixels(pixels: impl Iterator<Item = Pos>, mask: &Mask) -> Self {
        Self::of_spans(pixels.map(|at| (at.row, at.col..at.col + 1)), mask.rows, mask.cols)
    }

    fn of_spans(
        parts: impl Iterator<Item = (usize, Range<usize>)>,
        rows: usize,
        cols: usize,
    ) -> Self {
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
        Self { cols, spans }
    }

    /// The hull of this and of some rectangles.
    pub(super) fn with<'a>(&self, more: impl Iterator<Item = &'a Bounds>) -> Self {
        let more =
            more.flat_map(|bounds| bounds.rows.clone().map(|row| (row, bounds.cols.clone())));
        Self::of_spans(self.filled_rows().chain(more), self.spans.len(), self.cols)
    }

    /// A rectangle in the same picture.
    pub(super) fn of_rectangle(&self, bounds: &Bounds) -> Self {
        Self::of_spans(
            bounds.rows.clone().map(|row| (row, bounds.cols.clone())),
            self.spans.len(),
            self.cols,
        )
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
                (
                    down,
                    right,
                    along.clone().fold(f64::MAX, f64::min),
                    along.fold(f64::MIN, f64::max),
                )
            })
        };
        let area = |sides: &[(f64, f64, f64, f64); 2]| {
            (sides[0].3 - sides[0].2) * (sides[1].3 - sides[1].2)
        };
        let least = (1..90).map(turned).min_by(|one, other| area(one).total_cmp(&area(other)));
        let Some(sides) = least.filter(|sides| area(sides) < 0.9 * area(&turned(0))) else {
            return self.of_rectangle(&self.bounds());
        };
        let span = |row: usize| {
            let [one, other] = sides.map(|(down, right, low, high)| {
                let [one, other] = [low, high].map(|side| (side - row as f64 * down) / right);
                (one.min(other), one.max(other))
            });
            let end = ((one.1.min(other.1) + 1.0) as usize).min(self.cols);
            (one.0.max(other.0).ceil() as usize).min(end)..end
        };
        Self { cols: self.cols, spans: (0..self.spans.len()).map(span).collect() }
    }

    /// The hull with about `distance` pixels added on every side.
    pub(super) fn grown(&self, distance: usize) -> Self {
        let rows = self.spans.len();
        let moved = self.filled_rows().flat_map(|(row, span)| {
            let wider = span.start.saturating_sub(distance)..self.cols.min(span.end + distance);
            [(row.saturating_sub(distance), wider.clone()), ((row + distance).min(rows - 1), wider)]
        });
        Self::of_spans(moved, rows, self.cols)
    }

    /// The hull with `distance` pixels taken off every side.
    pub(super) fn shrunk(&self, distance: usize) -> Self {
        let span = |row: usize| {
            let (above, below) =
                (&self.spans[row.checked_sub(distance)?], self.spans.get(row + distance)?);
            let end = above.end.min(below.end).checked_sub(distance)?;
            Some(end.min(above.start.max(below.start) + distance)..end)
        };
        Self {
            cols: self.cols,
            spans: (0..self.spans.len()).map(|row| span(row).unwrap_or(0..0)).collect(),
        }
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
        let join = |one: Range<usize>, other: Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        let rows = self.filled_rows().map(|(row, _)| row..row + 1).reduce(join);
        let cols = self.filled_rows().map(|(_, span)| span).reduce(join);
        Bounds { rows: rows.unwrap_or(0..0), cols: cols.unwrap_or(0..0) }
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
        let mut mask = Mask::of_size(self.spans.len(), self.cols);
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

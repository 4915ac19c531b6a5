//! The connected pieces of a mask, found a run of pixels at a time.

use std::ops::Range;

use migong::Pos;

use super::plane::{Bounds, Mask};

/// Set pixels side by side. The limit on pixels keeps every number here within 32 bits.
#[derive(Clone, Copy)]
pub(super) struct Run {
    row: u32,
    start: u32,
    end: u32,
    /// While labelling, an earlier run of the same piece, or this run.
    piece: u32,
}

impl Run {
    pub(super) fn row(&self) -> usize {
        self.row as usize
    }

    pub(super) fn cols(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn piece(&self) -> usize {
        self.piece as usize
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Pos> + use<> {
        let row = self.row();
        self.cols().map(move |col| Pos::new(row, col))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    area: u32,
    /// The pairs of its pixels that are side by side, or one above the other.
    joints: u32,
    rows: (u32, u32),
    cols: (u32, u32),
}

impl Piece {
    pub(super) fn area(&self) -> usize {
        self.area as usize
    }

    /// The sides of its pixels that face no other of them.
    pub(super) fn perimeter(&self) -> usize {
        4 * self.area() - 2 * self.joints as usize
    }

    /// That of a stroke with this area and this edge.
    pub(super) fn width(&self) -> usize {
        2 * self.area() / self.perimeter()
    }

    pub(super) fn bounds(&self) -> Bounds {
        let range = |(start, end): (u32, u32)| start as usize..end as usize;
        Bounds { rows: range(self.rows), cols: range(self.cols) }
    }
}

/// Pieces are numbered in the reading order of their first pixels.
pub(super) struct Pieces {
    /// In reading order.
    pub(super) runs: Vec<Run>,
    pub(super) all: Vec<Piece>,
    /// The whole picture.
    pub(super) whole: Bounds,
}

impl Pieces {
    /// Pixels join by their sides, as floor does.
    pub(super) fn by_sides(mask: &Mask) -> Self {
        Self::new(mask, 0)
    }

    /// Pixels join by their corners too, as walls do.
    pub(super) fn by_corners(mask: &Mask) -> Self {
        Self::new(mask, 1)
    }

    /// The rooms that some `walls` leave.
    pub(super) fn between(walls: &Mask) -> Self {
        Self::by_sides(&walls.inverse())
    }

    fn new(mask: &Mask, reach: u32) -> Self {
        let (mut runs, joints_above) = join_runs(mask, reach);
        let mut all: Vec<Piece> = Vec::new();
        for (index, joints_above) in joints_above.into_iter().enumerate() {
            let Run { row, start, end, piece: earlier } = runs[index];
            runs[index].piece = if earlier as usize == index {
                all.push(Piece { area: 0, joints: 0, rows: (row, row), cols: (start, end) });
                all.len() as u32 - 1
            } else {
                runs[earlier as usize].piece
            };
            let piece = &mut all[runs[index].piece()];
            piece.area += end - start;
            piece.joints += end - start - 1 + joints_above;
            piece.rows.1 = row + 1;
            piece.cols = (piece.cols.0.min(start), piece.cols.1.max(end));
        }
        Self { runs, all, whole: mask.bounds() }
    }

    /// The number of the piece that holds `pixel`.
    pub(super) fn at(&self, pixel: Pos) -> Option<usize> {
        let index = self.runs.partition_point(|run| Pos::new(run.row(), run.end as usize) <= pixel);
        let run = self.runs.get(index)?;
        (run.row() == pixel.row && run.cols().contains(&pixel.col)).then(|| run.piece())
    }

    pub(super) fn piece_at(&self, pixel: Pos) -> Option<&Piece> {
        self.at(pixel).map(|number| &self.all[number])
    }

    /// For each of the `rooms` between these pieces, the piece that runs round it, if any does.
    pub(super) fn around_each(&self, rooms: &Self) -> Vec<Option<usize>> {
        let mut around = Vec::new();
        for run in &rooms.runs {
            if run.piece() == around.len() {
                let above = run.row().checked_sub(1).map(|row| Pos::new(row, run.cols().start));
                around.push(above.and_then(|above| self.at(above)));
            }
        }
        around
    }

    /// The piece with the most pixels, and its number.
    pub(super) fn largest(&self) -> Option<(usize, Piece)> {
        self.all.iter().copied().enumerate().max_by_key(|(_, piece)| piece.area())
    }

    pub(super) fn largest_area(&self) -> usize {
        self.all.iter().map(Piece::area).max().unwrap_or(0)
    }

    pub(super) fn perimeters(&self) -> impl Iterator<Item = usize> {
        self.all.iter().map(Piece::perimeter)
    }

    /// The runs of the pieces whose numbers are `wanted`.
    pub(super) fn runs_of(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| wanted(run.piece()))
    }

    /// How many pixels of each piece are in `zone`.
    pub(super) fn counts(&self, zone: &Mask) -> Vec<usize> {
        let mut counts = vec![0; self.all.len()];
        for run in &self.runs {
            counts[run.piece()] += zone.row(run.row())[run.cols()].iter().filter(|&&it| it).count();
        }
        counts
    }

    pub(super) fn pixels_of(&self, number: usize) -> impl Iterator<Item = Pos> {
        self.runs_of(move |piece| piece == number).flat_map(Run::pixels)
    }

    /// The pixels of each piece.
    pub(super) fn pixels(&self) -> Vec<Vec<Pos>> {
        let mut pixels = vec![Vec::new(); self.all.len()];
        self.runs.iter().for_each(|run| pixels[run.piece()].extend(run.pixels()));
        pixels
    }

    /// The `wanted` pieces alone.
    pub(super) fn to_mask(&self, wanted: impl Fn(usize) -> bool) -> Mask {
        let mut mask = Mask::of_size(self.whole.rows.end, self.whole.cols.end);
        self.paint(wanted, &mut mask, true);
        mask
    }

    /// Sets the `wanted` pieces' pixels in `mask` to `value`.
    pub(super) fn paint(&self, wanted: impl Fn(usize) -> bool, mask: &mut Mask, value: bool) {
        self.runs_of(wanted).for_each(|run| mask.row_mut(run.row())[run.cols()].fill(value));
    }
}

/// The runs as a union-find forest, and how many pixels of each have a set pixel above them.
///
/// The forest lies in the runs themselves: with `migong::sets::Sets` a picture takes a seventh longer.
fn join_runs(mask: &Mask, reach: u32) -> (Vec<Run>, Vec<u32>) {
    let (mut runs, mut joints_above) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0..0;
    for row in 0..mask.rows as u32 {
        let first = runs.len();
        for cols in mask.runs(row as usize) {
            let (start, end) = (cols.start as u32, cols.end as u32);
            let index = runs.len();
            runs.push(Run { row, start, end, piece: index as u32 });
            above.start +=
                runs[above.clone()].iter().take_while(|run| run.end + reach <= start).count();
            let touching =
                runs[above.clone()].iter().take_while(|run| run.start < end + reach).count();
            let mut joints = 0;
            for other in above.clone().take(touching) {
                joints += end.min(runs[other].end) - start.max(runs[other].start);
                let (one, other) = (root(&mut runs, index), root(&mut runs, other));
                runs[one.max(other)].piece = one.min(other) as u32;
            }
            joints_above.push(joints);
        }
        above = first..runs.len();
    }
    (runs, joints_above)
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].piece() != index {
        runs[index].piece = runs[runs[index].piece()].piece;
        index = runs[index].piece();
    }
    index
}

#[cfg(test)]
mod tests;

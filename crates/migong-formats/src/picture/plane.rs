//! One value for each pixel.

use std::ops::{Index, IndexMut, Range};

use image::RgbImage;
use memchr::memchr;
use migong::{Direction, Grid, Pos};

pub(super) type Colour = [u8; 3];

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Bounds {
    pub(super) fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub(super) fn longest(&self) -> usize {
        self.rows.len().max(self.cols.len())
    }

    pub(super) fn shortest(&self) -> usize {
        self.rows.len().min(self.cols.len())
    }

    pub(super) fn centre(&self) -> Pos {
        let middle = |range: &Range<usize>| range.start + range.len().saturating_sub(1) / 2;
        Pos::new(middle(&self.rows), middle(&self.cols))
    }

    /// The widths of the four strips between this rectangle and one around it.
    pub(super) fn margins_in(&self, outer: &Self) -> [usize; 4] {
        [
            self.rows.start - outer.rows.start,
            self.cols.start - outer.cols.start,
            outer.rows.end - self.rows.end,
            outer.cols.end - self.cols.end,
        ]
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// The pixels of the `picture` that are just so far outside.
    pub(super) fn ring(&self, gap: usize, picture: &Self) -> impl Iterator<Item = Pos> + use<> {
        let inner = self.grown(gap - 1, picture);
        self.grown(gap, picture).pixels().filter(move |&at| !inner.contains(at))
    }

    pub(super) fn holds(&self, other: &Self) -> bool {
        self.joined(other) == *self
    }

    pub(super) fn contains(&self, pixel: Pos) -> bool {
        self.rows.contains(&pixel.row) && self.cols.contains(&pixel.col)
    }

    /// The share of the square on the longest side that `area` pixels fill.
    pub(super) fn solidity(&self, area: usize) -> f64 {
        share(area, self.longest()) / self.longest() as f64
    }

    pub(super) fn joined(&self, other: &Self) -> Self {
        let span = |one: &Range<usize>, other: &Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        Self { rows: span(&self.rows, &other.rows), cols: span(&self.cols, &other.cols) }
    }

    /// The rows or the columns between two rectangles, whichever are more.
    pub(super) fn gap_to(&self, other: &Self) -> usize {
        let gap = |one: &Range<usize>, other: &Range<usize>| {
            one.start.max(other.start).saturating_sub(one.end.min(other.end))
        };
        gap(&self.rows, &other.rows).max(gap(&self.cols, &other.cols))
    }

    pub(super) fn gap_to_pixel(&self, pixel: Pos) -> usize {
        self.gap_to(&Self::of_pixel(pixel))
    }

    pub(super) fn of_pixel(Pos { row, col }: Pos) -> Self {
        Self { rows: row..row + 1, cols: col..col + 1 }
    }

    /// The rectangle with `by` pixels more on every side, as far as the `picture` goes.
    pub(super) fn grown(&self, by: usize, picture: &Self) -> Self {
        let span =
            |own: &Range<usize>, end: usize| own.start.saturating_sub(by)..end.min(own.end + by);
        Self { rows: span(&self.rows, picture.rows.end), cols: span(&self.cols, picture.cols.end) }
    }
}

/// `part` as a share of `whole`. Products of pixel counts would overflow a 32-bit `usize`.
pub(super) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The share of the `items` that pass a `test`.
pub(super) fn share_of<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    let tally = |(passed, all), item| (passed + usize::from(test(item)), all + 1);
    let (passed, all) = items.into_iter().fold((0, 0), tally);
    share(passed, all)
}

/// The greater of two lengths over the lesser.
pub(super) fn disparity(one: usize, other: usize) -> f64 {
    share(one.max(other), one.min(other))
}

/// `length` times `factor`, rounded down.
pub(super) fn times(length: usize, factor: f64) -> usize {
    (length as f64 * factor) as usize
}

pub(super) fn dot<const N: usize>(one: [f64; N], other: [f64; N]) -> f64 {
    (0..N).map(|at| one[at] * other[at]).sum()
}

/// The cells of `grid` that are within `radius` of a `place`, across and down.
pub(super) fn around(grid: &Grid, place: Pos, radius: usize) -> impl Iterator<Item = Pos> + use<> {
    let whole = Bounds { rows: 0..grid.rows(), cols: 0..grid.cols() };
    Bounds::of_pixel(place).grown(radius, &whole).pixels()
}

/// The length of the straight line between two pixels, rounded down.
pub(super) fn distance(one: Pos, other: Pos) -> usize {
    squared_distance(one, other).isqrt() as usize
}

pub(super) fn squared_distance(one: Pos, other: Pos) -> u64 {
    (one.row.abs_diff(other.row) as u64).pow(2) + (one.col.abs_diff(other.col) as u64).pow(2)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plane<T> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// In reading order.
    pub(super) values: Vec<T>,
}

pub(super) type Mask = Plane<bool>;
pub(super) type Picture = Plane<Colour>;

impl From<RgbImage> for Picture {
    fn from(image: RgbImage) -> Self {
        let (rows, cols) = (image.height() as usize, image.width() as usize);
        Self { rows, cols, values: bytemuck::cast_slice_box(image.into_raw().into()).into() }
    }
}

impl From<Picture> for RgbImage {
    fn from(Picture { rows, cols, values }: Picture) -> Self {
        Self::from_raw(cols as u32, rows as u32, values.into_flattened()).expect("it is whole")
    }
}

impl<T: Copy> Plane<T> {
    /// A plane of the same size, with one value everywhere.
    pub(super) fn filled<U: Copy>(&self, value: U) -> Plane<U> {
        Plane { rows: self.rows, cols: self.cols, values: vec![value; self.values.len()] }
    }

    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| change(value)).collect();
        Plane { rows: self.rows, cols: self.cols, values }
    }

    pub(super) fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect();
        Plane { rows: self.rows, cols: self.cols, values }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { rows: 0..self.rows, cols: 0..self.cols }
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.cols..][..self.cols]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * self.cols..][..self.cols]
    }

    pub(super) fn set(&mut self, pixels: impl IntoIterator<Item = Pos>, value: T) {
        pixels.into_iter().for_each(|pixel| self[pixel] = value);
    }

    /// The next pixel, if it is in the picture.
    pub(super) fn step(&self, pixel: Pos, direction: Direction) -> Option<Pos> {
        pixel.step(direction).filter(|next| next.row < self.rows && next.col < self.cols)
    }

    /// The pixels from one on in a `direction`, as far as the picture goes.
    pub(super) fn ray(&self, from: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(from), move |&at| self.step(at, direction))
    }

    /// Gives each pixel the greatest or the least value, as `pick` does, within `radius` of it.
    pub(super) fn spread(&self, radius: usize, pick: impl Fn(T, T) -> T + Copy) -> Self {
        self.clone().spread_along(Axis::Across, radius, pick).spread_along(Axis::Down, radius, pick)
    }

    /// As [`Plane::spread`], but only within each row or each column.
    pub(super) fn spread_along(
        mut self,
        axis: Axis,
        radius: usize,
        pick: impl Fn(T, T) -> T + Copy,
    ) -> Self {
        let (length, stride) = match axis {
            Axis::Across => (self.cols, 1),
            Axis::Down => (self.values.len(), self.cols),
        };
        let mut before = Vec::new();
        for line in self.values.chunks_mut(length) {
            // Each round joins a window with its copies a step to each side, so the rounds are logarithmic.
            let mut reached = 0;
            while reached < radius {
                let step = (reached + 1).min(radius - reached);
                let shift = length.min(step.saturating_mul(stride));
                line.clone_into(&mut before);
                let join = |(own, &next): (&mut T, &T)| *own = pick(*own, next);
                line.iter_mut().zip(&before[shift..]).for_each(join);
                line[shift..].iter_mut().zip(&before).for_each(join);
                reached += step;
            }
        }
        self
    }
}

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Across,
    Down,
}

impl Mask {
    /// With no pixel set.
    pub(super) fn of_size(rows: usize, cols: usize) -> Self {
        Self { rows, cols, values: vec![false; rows * cols] }
    }

    pub(super) fn count(&self) -> usize {
        self.values.iter().map(|&value| usize::from(value)).sum()
    }

    /// Sets every pixel within `radius` of a set one.
    pub(super) fn grown(&self, radius: usize) -> Self {
        self.spread(radius, |one, other| one | other)
    }

    /// Unsets every pixel within `radius` of an unset one.
    pub(super) fn shrunk(&self, radius: usize) -> Self {
        self.spread(radius, |one, other| one & other)
    }

    /// Less what is too narrow for a square of this `radius`.
    pub(super) fn opened(&self, radius: usize) -> Self {
        self.shrunk(radius).grown(radius)
    }

    /// With the gaps filled that are too narrow for it.
    pub(super) fn closed(&self, radius: usize) -> Self {
        self.grown(radius).shrunk(radius)
    }

    /// The unset pixels within `radius` of a set one.
    pub(super) fn beyond(&self, radius: usize) -> Self {
        self.grown(radius).without(self)
    }

    pub(super) fn inverse(&self) -> Self {
        self.map(|is_set| !is_set)
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        self.zip(other, |one, other| one & other)
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        self.zip(other, |one, other| one | other)
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        self.zip(other, |one, other| one & !other)
    }

    /// The stretches of set pixels in a row.
    pub(super) fn runs(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        let (bytes, mut end) = (bytemuck::cast_slice(self.row(row)), 0);
        std::iter::from_fn(move || {
            let start = end + memchr(1, &bytes[end..])?;
            end = memchr(0, &bytes[start..]).map_or(bytes.len(), |length| start + length);
            Some(start..end)
        })
    }

    /// Those that are set, in reading order.
    pub(super) fn pixels(&self) -> impl Iterator<Item = Pos> {
        let runs = move |row| self.runs(row).flatten().map(move |col| Pos::new(row, col));
        (0..self.rows).flat_map(runs)
    }

    /// The set pixels beside an unset one or the picture's edge.
    pub(super) fn rim(&self) -> Self {
        let mut rim = self.clone();
        for row in (1..self.rows.saturating_sub(1)).filter(|_| self.cols > 2) {
            let (above, below) = (&self.row(row - 1)[1..], &self.row(row + 1)[1..]);
            let around = self.row(row).windows(3).zip(above.iter().zip(below));
            for (pixel, (beside, (&above, &below))) in rim.row_mut(row)[1..].iter_mut().zip(around)
            {
                *pixel &= !(beside[0] & beside[2] & above & below);
            }
        }
        rim
    }

    /// A grid whose open cells are the set pixels.
    pub(super) fn to_grid(&self) -> Result<Grid, migong::Error> {
        Grid::from_slice(self.rows, self.cols, &self.values, |is_set| !is_set)
    }
}

impl<T> Index<Pos> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, pixel: Pos) -> &T {
        &self.values[pixel.row * self.cols + pixel.col]
    }
}

impl<T> IndexMut<Pos> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, pixel: Pos) -> &mut T {
        &mut self.values[pixel.row * self.cols + pixel.col]
    }
}

#[cfg(test)]
mod tests;

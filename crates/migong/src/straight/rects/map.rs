//! The open cells as rectangles, joined by openings.
//!
//! The plain version has a node for each run of open cells in a row, and an edge wherever two runs
//! in neighbouring rows overlap. Three changes make it small:
//!
//! 1. A run that repeats the run above it joins that one's rectangle. A row that repeats the row
//!    above it is not read at all.
//!
//!    ```text
//!    a a a # b b      a and b each touch c. Such a contact is an opening in each direction.
//!    a a a # b b
//!    c c c c c c
//!    # d d # # #
//!    ```
//! 2. A rectangle with one contact is a dead end. It is peeled off, and keeps only its parent, the
//!    way out. That may make the parent a dead end too: here all four go but the last, the root.
//! 3. The rectangles that are left, the core, are strung into [`corridors`](super::corridors).

use std::hint::select_unpredictable;
use std::iter;
use std::ops::Range;

use super::corridors::Core;
use crate::Pos;
use crate::bits::{Bits, count_runs, find_runs};
use crate::simd::with_best_instructions;

pub(super) const NONE: u32 = u32::MAX;

/// A position in half the bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pos32 {
    pub(super) row: i32,
    pub(super) col: i32,
}

impl Pos32 {
    pub(super) fn of(cell: Pos) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }

    #[inline]
    pub(super) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// A way from one rectangle into another: the columns `first..=last`, from row to row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Opening {
    pub(super) rows: [i32; 2],
    pub(super) first: i32,
    pub(super) last: i32,
}

impl Opening {
    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self { rows: [self.rows[1], self.rows[0]], ..self }
    }

    #[inline]
    pub(super) fn clamp(self, col: i32) -> i32 {
        col.max(self.first).min(self.last)
    }

    /// The nearest cell beyond it. A shortest way to any other can pass through that one.
    #[inline]
    pub(super) fn nearest(self, from: Pos32) -> Pos32 {
        Pos32 { row: self.rows[1], col: self.clamp(from.col) }
    }
}

/// The open cells `first..=last` of one row, with a wall at each end.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: i32,
    last: i32,
    rect: u32,
}

/// Where a rectangle in a dead end hangs from the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parent {
    /// The opening out of the dead end.
    pub(super) out: Opening,
    /// The rectangle beyond that. With no depth, it is a seat in the core, or `NONE` for a root.
    pub(super) to: u32,
    /// In a dead end, 1 more than that of `to`. Otherwise 0.
    pub(super) depth: u32,
}

/// A rectangle's number is that of its first run.
#[derive(Clone, Debug, Default)]
pub(in crate::straight) struct RectMap {
    runs: Vec<Run>,
    /// Each row's runs.
    rows: Vec<Range<u32>>,
    pub(super) parents: Vec<Parent>,
    pub(super) core: Core,
}

/// Two rectangles that touch, and the opening from the first down into the second.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contact(pub(super) [u32; 2], pub(super) Opening);

impl Contact {
    /// The other rectangle, and the opening into it.
    #[inline]
    pub(super) fn leaving(self, rect: u32) -> (u32, Opening) {
        let Self([upper, lower], down) = self;
        let (up, [above, below]) = (i32::from(rect == lower), down.rows);
        (upper ^ lower ^ rect, Opening { rows: [above + up, below - up], ..down })
    }
}

/// The memory that cutting a map needs, and its searches do not.
#[derive(Debug, Default)]
pub(in crate::straight) struct MapScratch {
    columns: Vec<u32>,
    contacts: Vec<Contact>,
    /// For each rectangle, the count of its contacts that are left, and the XOR of their numbers.
    left: Vec<(u32, u32)>,
    peeled: Vec<u32>,
}

/// Whether `row` has to be read.
fn is_new(bits: &Bits, row: usize) -> bool {
    iter::zip(bits.row(row), bits.row(row.wrapping_sub(1))).any(|(here, above)| here != above)
}

/// The number of runs that a map would keep of these rows.
pub(in crate::straight) fn runs_in(bits: &Bits, rows: Range<usize>) -> usize {
    with_best_instructions(
        #[inline(always)]
        || rows.filter(|&row| is_new(bits, row)).map(|row| count_runs(bits.row(row))).sum(),
    )
}

impl RectMap {
    /// Becomes the map of `bits`, which has this many `runs`.
    pub(in crate::straight) fn rebuild(
        &mut self,
        bits: &Bits,
        runs: usize,
        scratch: &mut MapScratch,
    ) {
        self.runs.clear();
        self.runs.reserve(runs);
        self.cut(bits, scratch);
        self.peel_dead_ends(scratch);
        self.core.rebuild(&mut scratch.contacts, &scratch.left, &mut self.parents);
    }

    pub(in crate::straight) fn leaps(&self) -> usize {
        self.core.leaps.len()
    }

    /// The rectangle that holds an open cell.
    pub(super) fn rect_at(&self, cell: Pos32) -> u32 {
        let Range { start, end } = self.rows[cell.row as usize];
        let runs = &self.runs[start as usize..end as usize];
        runs[runs.partition_point(|run| run.last < cell.col)].rect
    }

    /// Finds the runs, and merges each row's with the last row's to find the contacts.
    fn cut(&mut self, bits: &Bits, MapScratch { columns, contacts, .. }: &mut MapScratch) {
        let (mut above, mut count) = (0..0, 0);
        self.rows.clear();
        for row in 0..bits.rows() {
            if is_new(bits, row) {
                let found = find_runs(bits.row(row), columns).iter().zip(above.end as u32..);
                self.runs.extend(found.map(|(&[first, end], rect)| Run {
                    first: first as i32,
                    last: end as i32 - 1,
                    rect,
                }));
                let (uppers, lowers) = self.runs[above.start..].split_at_mut(above.len());
                contacts.resize(
                    contacts.len().max(count + uppers.len() + lowers.len()),
                    Contact::default(),
                );
                count += merge(uppers, lowers, row as i32, &mut contacts[count..]);
                above = above.end..self.runs.len();
            }
            self.rows.push(above.start as u32..above.end as u32);
        }
        contacts.truncate(count);
    }

    /// Peels off each rectangle that has one contact left. What stays is the core.
    fn peel_dead_ends(&mut self, MapScratch { contacts, left, peeled, .. }: &mut MapScratch) {
        // The XOR of a rectangle's contacts is the last of them, once the others are taken out.
        left.clear();
        left.resize(self.runs.len(), (0, 0));
        for (number, contact) in (0..).zip(&*contacts) {
            for rect in contact.0 {
                let (count, xor) = left[rect as usize];
                left[rect as usize] = (count + 1, xor ^ number);
            }
        }
        self.parents.clear();
        self.parents.resize(left.len(), Parent { out: Opening::default(), to: NONE, depth: 0 });
        peeled.resize(left.len() + 1, 0);
        let (parents, left, peeled) = (&mut self.parents[..], &mut left[..], &mut peeled[..]);
        let (mut taken, mut added) = (0, 0);
        for (rect, &(count, _)) in (0..).zip(&*left) {
            peeled[added] = rect;
            added += usize::from(count == 1);
        }
        while taken < added {
            let rect = peeled[taken];
            taken += 1;
            // The last rectangle of a tree has lost its contact, and is the root.
            let (1, contact) = left[rect as usize] else { continue };
            let (to, out) = contacts[contact as usize].leaving(rect);
            parents[rect as usize] = Parent { out, to, depth: 1 };
            let (count, xor) = left[to as usize];
            left[to as usize] = (count - 1, xor ^ contact);
            peeled[added] = to;
            added += usize::from(count == 2);
        }
        for &rect in peeled[..added].iter().rev() {
            if let Some(&Parent { depth, .. }) = parents.get(parents[rect as usize].to as usize) {
                parents[rect as usize].depth = depth + 1;
            }
        }
    }
}

/// Goes along two neighbouring rows at once, always past the run that ends first. Returns how many
/// `contacts` it wrote. Whether two runs touch cannot be predicted, so nothing branches on it.
fn merge(uppers: &[Run], lowers: &mut [Run], row: i32, contacts: &mut [Contact]) -> usize {
    let (mut above, mut below, mut count) = (0, 0, 0);
    while let (Some(upper), Some(lower)) = (uppers.get(above), lowers.get_mut(below)) {
        let (first, last) = (upper.first.max(lower.first), upper.last.min(lower.last));
        let repeats = (upper.first == lower.first) & (upper.last == lower.last);
        contacts[count] =
            Contact([upper.rect, lower.rect], Opening { rows: [row - 1, row], first, last });
        count += usize::from((first <= last) & !repeats);
        lower.rect = select_unpredictable(repeats, upper.rect, lower.rect);
        above += usize::from(upper.last == last);
        below += usize::from(lower.last == last);
    }
    count
}

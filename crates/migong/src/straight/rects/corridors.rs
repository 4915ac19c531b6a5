//! The core as junctions and the corridors between them.
//!
//! A rectangle with two contacts offers no choice, and a slanting street has one in every row. The
//! plain search would label each. But passing an opening only clamps the column, and any number of
//! clamps are again one clamp, and a shift. So a whole corridor is passed in one leap:
//!
//! ```text
//! J J J J J # #
//! # # a a a a #      From any cell of J, go to the nearest of columns 3 and 4.
//! # # # b b b b      Three steps later, the way is in K.
//! # K K K K K #
//! ```

use std::ops::Range;

use super::map::{Contact, NONE, Opening, Parent, Pos32};

/// All the openings from one junction to the next, as one.
#[derive(Clone, Debug, Default)]
pub(super) struct Leap {
    pub(super) to: u32,
    /// The rows where it sets out and lands, and the columns that are best to set out from.
    span: Opening,
    /// What it adds to the column.
    shift: i32,
    steps: u32,
    /// Its part of [`Core::openings`].
    pub(super) openings: Range<u32>,
}

impl Leap {
    /// Where it lands from `cell`, and after how many steps.
    #[inline(always)]
    pub(super) fn from(&self, cell: Pos32) -> (Pos32, u32) {
        let ([from, to], col) = (self.span.rows, self.span.clamp(cell.col));
        let steps = cell.distance(Pos32 { row: from, col }) + self.steps;
        (Pos32 { row: to, col: col + self.shift }, steps)
    }

    /// The first and the last cell where it may land.
    #[inline(always)]
    pub(super) fn landings(&self) -> [Pos32; 2] {
        let landing = |col: i32| Pos32 { row: self.span.rows[1], col: col + self.shift };
        [landing(self.span.first), landing(self.span.last)]
    }
}

/// Where a rectangle lies in the core.
#[derive(Clone, Copy, Debug)]
enum Seat {
    Junction(u32),
    /// A corridor's number, and how many of its openings come before the rectangle.
    Corridor(u32, u32),
}

/// A corridor in one direction: the junctions at its ends, and its part of [`Core::openings`].
pub(super) type Way = ([u32; 2], Range<u32>);

#[derive(Clone, Debug, Default)]
pub(super) struct Core {
    seats: Vec<Seat>,
    /// Each corridor's openings, and then the same backwards.
    pub(super) openings: Vec<Opening>,
    /// Each corridor forwards, and then backwards.
    ways: Vec<Way>,
    /// Grouped by the junction that they leave.
    pub(super) leaps: Vec<Leap>,
    first_leaps: Vec<u32>,
    /// The next two numbers are spare, for the ends of a query.
    pub(super) junctions: u32,
}

impl Core {
    /// `left` has the count of each rectangle's contacts in the core, and the XOR of their numbers.
    pub(super) fn rebuild(
        &mut self,
        contacts: &mut [Contact],
        left: &[(u32, u32)],
        parents: &mut [Parent],
    ) {
        self.seats.clear();
        self.openings.clear();
        self.ways.clear();
        self.junctions = 0;
        // A ring has no junction, so the second pass makes one of any rectangle.
        for fewest in [3, 2] {
            for number in 0..contacts.len() {
                let rects = contacts[number].0;
                if rects.iter().all(|&rect| rect != NONE && parents[rect as usize].depth == 0)
                    && let Some(&rect) = rects.iter().find(|&&it| left[it as usize].0 >= fewest)
                {
                    self.follow((rect, number as u32), contacts, left, parents);
                }
            }
        }

        // A counting sort. No shortest path comes back to a junction.
        let ways = self.ways.iter().filter(|([from, to], _)| from != to);
        self.first_leaps.clear();
        self.first_leaps.resize(self.junctions as usize + 3, 0);
        ways.clone().for_each(|way| self.first_leaps[way.0[0] as usize] += 1);
        let mut total = 0;
        for end in &mut self.first_leaps {
            total += *end;
            *end = total;
        }
        self.leaps.resize(total as usize, Leap::default());
        for ([from, to], openings) in ways {
            self.first_leaps[*from as usize] -= 1;
            let place = self.first_leaps[*from as usize] as usize;
            self.leaps[place] = self.leap(*to, openings.clone());
        }
    }

    /// Adds the corridor that leaves a junction by a contact, and strikes out its contacts.
    fn follow(
        &mut self,
        (mut rect, mut contact): (u32, u32),
        contacts: &mut [Contact],
        left: &[(u32, u32)],
        parents: &mut [Parent],
    ) {
        let (first, from) = (self.openings.len(), self.junction(&mut parents[rect as usize]));
        loop {
            let opening;
            (rect, opening) = contacts[contact as usize].leaving(rect);
            contacts[contact as usize].0 = [NONE; 2];
            self.openings.push(opening);
            let ((count, xor), parent) = (left[rect as usize], &mut parents[rect as usize]);
            if count > 2 || parent.to != NONE {
                break;
            }
            (parent.to, contact) = (self.seats.len() as u32, contact ^ xor);
            let before = self.openings.len() - first;
            self.seats.push(Seat::Corridor(self.ways.len() as u32 / 2, before as u32));
        }
        let (middle, to) = (self.openings.len(), self.junction(&mut parents[rect as usize]));
        (first..middle).rev().for_each(|at| self.openings.push(self.openings[at].reversed()));
        let [first, middle, end] = [first, middle, self.openings.len()].map(|at| at as u32);
        self.ways.extend([([from, to], first..middle), ([to, from], middle..end)]);
    }

    /// The number of a junction, which may be new.
    fn junction(&mut self, parent: &mut Parent) -> u32 {
        self.junction_at(parent.to).unwrap_or_else(|| {
            parent.to = self.seats.len() as u32;
            self.seats.push(Seat::Junction(self.junctions));
            self.junctions += 1;
            self.junctions - 1
        })
    }

    pub(super) fn junction_at(&self, seat: u32) -> Option<u32> {
        if let Seat::Junction(number) = *self.seats.get(seat as usize)? {
            Some(number)
        } else {
            None
        }
    }

    /// The two ways past a seat in a corridor, each with the first of its openings after the seat.
    pub(super) fn ways_past(&self, seat: u32) -> impl Iterator<Item = (&Way, u32)> {
        let ways = self.seats.get(seat as usize).and_then(|&seat| {
            let Seat::Corridor(number, before) = seat else { return None };
            let [there, back] = [0, 1].map(|side| &self.ways[2 * number as usize + side]);
            Some([(there, there.1.start + before), (back, back.1.end - before)])
        });
        ways.into_iter().flatten()
    }

    pub(super) fn openings(&self, range: &Range<u32>) -> &[Opening] {
        &self.openings[range.start as usize..range.end as usize]
    }

    #[inline(always)]
    pub(super) fn leaps_from(&self, junction: u32) -> impl Iterator<Item = (usize, &Leap)> {
        let first = self.first_leaps[junction as usize] as usize;
        (first..).zip(&self.leaps[first..self.first_leaps[junction as usize + 1] as usize])
    }

    /// The leap through `openings`, of which there is at least one.
    pub(super) fn leap(&self, to: u32, openings: Range<u32>) -> Leap {
        let all = self.openings(&openings);
        let (mut landing, mut shift, mut steps) = (all[0], 0, 1);
        for next in &all[1..] {
            // The columns that are nearest the next opening. If that lies aside, it is only one.
            let [first, last] = [landing.clamp(next.first), landing.clamp(next.last)];
            let aside = next.clamp(first) - first;
            steps += aside.unsigned_abs() + next.rows[1].abs_diff(landing.rows[1]);
            shift += aside;
            landing = Opening { rows: next.rows, first: first + aside, last: last + aside };
        }
        let rows = [all[0].rows[0], landing.rows[1]];
        let span = Opening { rows, first: landing.first - shift, last: landing.last - shift };
        Leap { to, span, shift, steps, openings }
    }
}

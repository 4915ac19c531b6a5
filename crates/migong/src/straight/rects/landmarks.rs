//! ALT (A*, landmarks and the triangle inequality): estimates that know about walls, from
//! distances to a few far-flung cells.
//!
//! If one cell is 90 steps from a landmark and another 30, they are at least 60 steps apart.

use std::array;

use super::corridors::{Core, Leap};
use super::map::{NONE, Pos32};
use super::search::Labels;

const COUNT: usize = 8;

/// Longer distances are cut to this, which keeps the estimates low enough, and the sums in range.
const FAR: i16 = 16_000;

/// A number for each landmark. Eight of 16 bits fill one vector on any processor.
type Distances = [i16; COUNT];

#[inline]
fn capped(distance: u32) -> i16 {
    distance.min(FAR as u32) as i16
}

#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    /// Each landmark's junction and cell.
    places: [(u32, Pos32); COUNT],
    /// For each leap, the distances of the first and the last cell where it may land.
    distances: Vec<[Distances; 2]>,
}

/// The least and the most that a cell's distances can be.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: Distances,
    most: Distances,
}

impl Bounds {
    pub(super) const FAR: Self = Self { least: [FAR; COUNT], most: [FAR; COUNT] };

    /// Allows for one more way to the landmarks, which begins with `steps` to a cell like `other`.
    #[inline]
    pub(super) fn or_by(self, (steps, other): (u32, Self)) -> Self {
        let nearer = |ours: Distances, theirs: Distances| {
            array::from_fn(|n| ours[n].min(theirs[n].saturating_add(capped(steps))))
        };
        Self { least: nearer(self.least, other.least), most: nearer(self.most, other.most) }
    }

    /// At least this many steps part the two cells.
    #[inline]
    pub(super) fn gap(&self, other: &Self) -> u32 {
        let gaps: Distances =
            array::from_fn(|n| (self.least[n] - other.most[n]).max(other.least[n] - self.most[n]));
        gaps.into_iter().fold(0, i16::max) as u32
    }
}

impl Landmarks {
    /// Puts each landmark as far as can be from the others. `None` if a flood takes too much work.
    pub(super) fn new(core: &Core) -> Option<Self> {
        let (leaps, mut labels) = (&core.leaps, Labels::default());
        let place_of = |number: usize| (leaps[number].to, leaps[number].landings()[0]);
        let mut landmarks = Self {
            places: [(NONE, Pos32::default()); COUNT],
            distances: vec![[[FAR; COUNT]; 2]; leaps.len()],
        };
        if leaps.is_empty() {
            return Some(landmarks);
        }

        // Landmarks help only where they can be reached, so they go in a big region.
        let (mut most_reached, mut nearest) = (0, Vec::new());
        for eighths in [4, 2, 6, 3, 5] {
            labels.flood(core, place_of(leaps.len() * eighths / 8))?;
            let found = leaps.iter().map(|leap| labels.distance_from(leap.to, leap.landings()[0]));
            let found: Vec<u32> = found.map(|distance| distance.map_or(0, |d| d + 1)).collect();
            let reached = found.iter().filter(|&&distance| distance > 0).count();
            if reached > most_reached {
                (most_reached, nearest) = (reached, found);
            }
            if 2 * most_reached >= leaps.len() {
                break;
            }
        }

        for landmark in 0..COUNT {
            let farthest = (0..leaps.len()).max_by_key(|&number| nearest[number])?;
            landmarks.places[landmark] = place_of(farthest);
            labels.flood(core, place_of(farthest))?;
            for ((leap, row), nearest) in
                leaps.iter().zip(&mut landmarks.distances).zip(&mut nearest)
            {
                let (mut distances, cells) = ([u32::MAX; 2], leap.landings());
                for label in labels.of(leap.to) {
                    distances =
                        array::from_fn(|end| distances[end].min(label.distance_from(cells[end])));
                }
                [row[0][landmark], row[1][landmark]] = distances.map(capped);
                *nearest = distances[0].min(*nearest);
            }
        }
        Some(landmarks)
    }

    /// The bounds for a cell where the leap with this number lands, from the first and last such.
    #[inline(always)]
    pub(super) fn after(&self, (number, leap): (usize, &Leap), cell: Pos32) -> Bounds {
        let ([first, last], ends) = (&self.distances[number], leap.landings());
        let to_first = capped(ends[0].col.abs_diff(cell.col));
        let to_last = capped(ends[1].col.abs_diff(cell.col));
        Bounds {
            least: array::from_fn(|n| (first[n] - to_first).max(last[n] - to_last)),
            most: array::from_fn(|n| (first[n] + to_first).min(last[n] + to_last)),
        }
    }

    /// The bounds for any cell of a junction. A landmark is in it, or beyond a leap.
    pub(super) fn in_junction(&self, core: &Core, junction: u32, cell: Pos32) -> Bounds {
        let direct = self
            .places
            .map(|(its, at)| if its == junction { capped(at.distance(cell)) } else { FAR });
        let ways = core.leaps_from(junction).map(|(number, leap)| {
            let (landing, steps) = leap.from(cell);
            (steps, self.after((number, leap), landing))
        });
        ways.fold(Bounds { least: direct, most: direct }, Bounds::or_by)
    }
}

//! ALT (A*, landmarks and the triangle inequality): estimates that know about walls, from
//! distances to a few far-flung cells.
//!
//! If one cell is 90 steps from a landmark and another 30, they are at least 60 steps apart.

use std::array;

use super::map::{Pos32, RectMap};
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
    /// Each landmark's rectangle and cell.
    places: [(u32, Pos32); COUNT],
    /// For each opening, the distances of its first and its last cell.
    distances: Vec<[Distances; 2]>,
}

/// The least and the most that a cell's distances can be.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: Distances,
    most: Distances,
}

impl Bounds {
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
    pub(super) fn new(map: &RectMap, most_work: usize) -> Option<Self> {
        let (openings, mut labels) = (&map.openings, Labels::default());
        let place_of = |number: usize| (openings[number].to, openings[number].ends()[0]);
        let mut landmarks =
            Self { places: Default::default(), distances: vec![[[FAR; COUNT]; 2]; openings.len()] };
        if openings.is_empty() {
            return Some(landmarks);
        }

        // Landmarks help only where they can be reached, so they go in a big region.
        let (mut most_reached, mut nearest) = (0, Vec::new());
        for eighths in [4, 2, 6, 3, 5] {
            labels.flood(map, place_of(openings.len() * eighths / 8).1, most_work)?;
            let found =
                openings.iter().map(|opening| labels.distance_from(opening.to, opening.ends()[0]));
            let found: Vec<u32> = found.map(|distance| distance.map_or(0, |d| d + 1)).collect();
            let reached = found.iter().filter(|&&distance| distance > 0).count();
            if reached > most_reached {
                (most_reached, nearest) = (reached, found);
            }
            if 2 * most_reached >= openings.len() {
                break;
            }
        }

        for landmark in 0..COUNT {
            let farthest = (0..openings.len()).max_by_key(|&number| nearest[number])?;
            landmarks.places[landmark] = place_of(farthest);
            labels.flood(map, place_of(farthest).1, most_work)?;
            for ((opening, row), nearest) in
                openings.iter().zip(&mut landmarks.distances).zip(&mut nearest)
            {
                let mut distances = [u32::MAX; 2];
                for label in labels.of(opening.to) {
                    distances = array::from_fn(|end| {
                        distances[end].min(label.distance_from(opening.ends()[end]))
                    });
                }
                [row[0][landmark], row[1][landmark]] = distances.map(capped);
                *nearest = distances[0].min(*nearest);
            }
        }
        Some(landmarks)
    }

    /// The bounds for a cell of an opening, from the opening's two ends.
    #[inline]
    pub(super) fn on_opening(&self, map: &RectMap, opening: usize, cell: Pos32) -> Bounds {
        let [first, last] = &self.distances[opening];
        let [to_first, to_last] =
            map.openings[opening].ends().map(|end| capped(end.col.abs_diff(cell.col)));
        Bounds {
            least: array::from_fn(|n| (first[n] - to_first).max(last[n] - to_last)),
            most: array::from_fn(|n| (first[n] + to_first).min(last[n] + to_last)),
        }
    }

    /// The bounds for any cell of the core. A landmark is in its rectangle or beyond an opening.
    pub(super) fn in_rect(&self, map: &RectMap, rect: u32, cell: Pos32) -> Bounds {
        let direct =
            self.places.map(|(its, at)| if its == rect { capped(at.distance(cell)) } else { FAR });
        map.openings_from(rect).fold(Bounds { least: direct, most: direct }, |so_far, opening| {
            let entry = map.openings[opening].nearest(cell);
            let (there, rest) =
                (self.on_opening(map, opening, entry), capped(entry.distance(cell)));
            Bounds {
                least: array::from_fn(|n| so_far.least[n].min(there.least[n] + rest)),
                most: array::from_fn(|n| so_far.most[n].min(there.most[n].saturating_add(rest))),
            }
        })
    }
}

//! ALT (A*, landmarks and the triangle inequality): estimates that know about walls.
//!
//! If a landmark is 90 from one node and 20 from another, the two are at least 70 apart. Each
//! node of the core keeps its distances to a few landmarks, and the greatest such gap guides A*.

use std::array;
use std::convert::Infallible;

use super::core_graph::{Core, CoreSearch};
use super::metric::{FAR, Length, STEP_BITS};

const LANDMARKS: usize = 8;

/// The distance to each landmark, rounded down to coarse units. It fills one vector register.
pub(super) type LandmarkDistances = [u16; LANDMARKS];

/// Every connected part of the core has landmarks of its own.
#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    distances: Vec<LandmarkDistances>,
    /// A coarse unit is 2 to this power.
    unit_bits: u32,
    /// The part that each node lies in.
    parts: Vec<u32>,
}

impl Landmarks {
    /// Begins with each part's first node, and then takes the node farthest from those before.
    pub(super) fn new(core: &Core) -> Self {
        let mut core_search = CoreSearch::default();
        let (mut parts, mut chosen) = (vec![0; core.len()], Vec::new());
        let mut nearest = vec![FAR; core.len()];
        for first in 0..core.len() as u32 {
            if nearest[first as usize] == FAR {
                measure(core, &[first], &mut core_search, |node, length| {
                    (parts[node], nearest[node]) = (chosen.len() as u32, length);
                });
                chosen.push(first);
            }
        }
        let widest = 2 * nearest.iter().max().unwrap_or(&0);
        let unit_bits = Length::BITS - (widest >> u16::BITS).leading_zeros();
        let coarse = |length: Length| (length >> unit_bits) as u16;
        let mut distances: Vec<_> =
            nearest.iter().map(|&length| [coarse(length); LANDMARKS]).collect();

        #[expect(clippy::needless_range_loop, reason = "it indexes the inner arrays")]
        for landmark in 1..LANDMARKS {
            for (node, &part) in parts.iter().enumerate() {
                if nearest[node] > nearest[chosen[part as usize] as usize] {
                    chosen[part as usize] = node as u32;
                }
            }
            measure(core, &chosen, &mut core_search, |node, length| {
                distances[node][landmark] = coarse(length);
                nearest[node] = nearest[node].min(length);
            });
        }
        Self { distances, unit_bits, parts }
    }

    pub(super) fn are_connected(&self, node: u32, other: u32) -> bool {
        self.parts[node as usize] == self.parts[other as usize]
    }

    /// The distances of a goal, from the nodes that lead to it and the lengths of those ways.
    pub(super) fn locate(&self, exits: impl Iterator<Item = (u32, Length)>) -> LandmarkDistances {
        exits.fold([u16::MAX; LANDMARKS], |least, (node, length)| {
            let rest = u16::try_from(length >> self.unit_bits).unwrap_or(u16::MAX);
            let distances = &self.distances[node as usize];
            array::from_fn(|at| least[at].min(distances[at].saturating_add(rest)))
        })
    }

    /// A length that the way from `node` to the goal cannot be shorter than.
    #[inline]
    pub(super) fn estimate(&self, node: u32, goal: &LandmarkDistances) -> Length {
        let gaps = self.distances[node as usize].iter().zip(goal).map(|(a, b)| a.abs_diff(*b));
        // The goal's distances were rounded twice, so a gap may be too wide by almost two units.
        Length::from(gaps.fold(0, u16::max).saturating_sub(2)) << self.unit_bits
    }
}

/// Reports each node's distance from the nearest source.
fn measure(
    core: &Core,
    sources: &[u32],
    core_search: &mut CoreSearch,
    mut report: impl FnMut(usize, Length),
) {
    // No edge fits inside a bucket this narrow, so each node is taken once, at its true distance.
    let no_estimate = (|_| 0, STEP_BITS);
    let Ok(()) = core_search.run(
        core,
        sources.iter().map(|&node| (node, 0)),
        no_estimate,
        |node, length| {
            report(node as usize, length);
            Ok::<_, Infallible>(FAR)
        },
    );
}

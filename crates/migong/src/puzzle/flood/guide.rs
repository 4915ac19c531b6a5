//! The flood's estimate: the cost of open ground to the best *beacon*, and on from there.

use super::scale::Scale;
use crate::puzzle::estimate::Spot;
use crate::puzzle::{Mark, Puzzle, Visits};
use crate::{Cost, DiagonalCost};

/// With more beacons than this, an estimate would take longer than it saves.
const MOST_BEACONS: usize = 16;

pub(super) struct Guide<'a> {
    puzzle: &'a Puzzle<'a>,
    scale: Scale,
    /// The goals, and the portals and teleports that are shortcuts, each with the cost of the rest.
    beacons: Vec<(Spot, u64)>,
    /// The least price of a step along one axis, two and three.
    prices: [u64; 3],
}

impl<'a> Guide<'a> {
    pub(super) fn of(puzzle: &'a Puzzle<'a>, scale: Scale) -> Option<Self> {
        let least = puzzle.least_price();
        let root = if puzzle.rules.diagonal_cost() == DiagonalCost::One {
            least
        } else {
            Cost::new(0, 1).times(least)
        };
        let mut prices = [least, root, root].map(|price| scale.total(price));
        if puzzle.has_cube_diagonals() {
            prices[2] = scale.total(Cost::real(least.to_f64() * 3f64.sqrt()));
        }
        let goals = puzzle.goals.iter().take(MOST_BEACONS + 1);
        let beacons = goals.map(|&goal| (puzzle.spot(goal), 0)).collect();
        let mut guide = Self { puzzle, scale, beacons, prices };
        // Each round adds the shortcut with the cheapest rest, as in Dijkstra's search.
        while puzzle.mechanics.visits == Visits::Any && guide.beacons.len() <= MOST_BEACONS {
            let shortcuts = puzzle.mechanics.marks().filter_map(|(cell, mark)| {
                let step = if let Mark::Portal(_) = mark { prices[0] } else { 0 };
                let (rest, spot) =
                    (scale.add(step, guide.at(puzzle.spot(mark.twin()?))), puzzle.spot(cell));
                (rest < guide.at(spot)).then_some((rest, spot))
            });
            let Some((rest, spot)) = shortcuts.min() else { return Some(guide) };
            guide.beacons.push((spot, rest));
        }
        None
    }

    /// No way from `spot` to a goal costs less, and no move lowers it by more than its price.
    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> u64 {
        let Self { scale, prices, .. } = *self;
        let mut least = scale.far();
        for &(beacon, rest) in &self.beacons {
            let [straight, two, three] = self.puzzle.gap(spot, beacon).map(u64::from);
            let mut total = scale.add(rest, scale.times(prices[0], straight));
            if self.puzzle.rules.allows_diagonals() {
                total = scale.add(
                    total,
                    scale.add(scale.times(prices[1], two), scale.times(prices[2], three)),
                );
            }
            least = least.min(total);
        }
        least
    }
}

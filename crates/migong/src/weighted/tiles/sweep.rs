//! The kernel: one pass over a window, a row at a time.

use super::square::{SIDE, Square};
use super::terrain::{Features, Terrain};
use super::vectors::Vectors;
use crate::Diagonals;
use crate::weighted::lane::Lane;
use crate::weighted::request::Flow;

/// Tries every step from each row into the next, going down or up. It says whether any helped.
#[inline(always)]
pub(super) fn sweep<L: Lane, V: Vectors<L>>(
    vectors: V,
    labels: &mut Square<L>,
    terrain: &Terrain<L>,
    features: Features,
    upwards: bool,
) -> bool {
    // Each of the commonest cases gets a loop of its own, with no tests in it.
    let Features { diagonals, flow, reads_walls, .. } = features;
    macro_rules! known {
        ($($field:ident: $value:expr),*) => {
            sweep_rows(vectors, labels, terrain, Features { $($field: $value,)* ..features }, upwards)
        };
    }
    match (diagonals, flow, reads_walls) {
        (Diagonals::None, _, false) => known!(diagonals: Diagonals::None, reads_walls: false),
        (Diagonals::Any, Flow::FromSources, _) => {
            known!(diagonals: Diagonals::Any, flow: Flow::FromSources, reads_walls: false)
        }
        (Diagonals::Clear, Flow::FromSources, _) => {
            known!(diagonals: Diagonals::Clear, flow: Flow::FromSources)
        }
        _ => known!(),
    }
}

#[inline(always)]
fn sweep_rows<L: Lane, V: Vectors<L>>(
    v: V,
    labels: &mut Square<L>,
    terrain: &Terrain<L>,
    Features { diagonals, flow, reads_walls, .. }: Features,
    upwards: bool,
) -> bool {
    let row_at = |count: usize| (count ^ if upwards { SIDE - 1 } else { 0 }) % SIDE;
    let mut previous = v.load(&labels[row_at(0)]);
    let mut changes = v.no_changes();
    for count in 1..SIDE {
        let (from, to) = (row_at(count - 1), row_at(count));
        let entered = if flow == Flow::FromSources { to } else { from };
        let mut best = v.add(previous, v.load(&terrain.straight[entered]));
        if diagonals != Diagonals::None {
            let (prices, walls) =
                (&terrain.diagonal[entered], [from, to].map(|row| &terrain.walls[row]));
            let slanting = match flow {
                Flow::FromSources => v.add(slant(v, previous, diagonals, walls), v.load(prices)),
                Flow::ToSources => slant(v, v.add(previous, v.load(prices)), diagonals, walls),
            };
            best = v.min(best, slanting);
        }
        if reads_walls && flow == Flow::ToSources {
            best = v.max(best, v.load(&terrain.walls[to]));
        }
        let old = v.load(&labels[to]);
        previous = v.min(best, old);
        changes = v.compare(changes, old, previous);
        v.store(previous, &mut labels[to]);
    }
    v.any(changes)
}

/// For each cell of the next row, the least value that may come to it diagonally from `row`.
///
/// ```text
/// a x      The step from a to b passes x and y. So the value of a is blocked by the wall y
/// y b      before it moves sideways, and by the wall x after.
/// ```
#[inline(always)]
fn slant<L: Lane, V: Vectors<L>>(
    v: V,
    row: V::Row,
    diagonals: Diagonals,
    [these_walls, next_walls]: [&[L; SIDE]; 2],
) -> V::Row {
    if diagonals == Diagonals::Any {
        return v.min_beside(row);
    }
    let past_y = v.min_beside(v.max(row, v.load(next_walls)));
    if diagonals == Diagonals::Clear {
        v.max(past_y, v.load(these_walls))
    } else {
        v.min(past_y, v.max(v.min_beside(row), v.load(these_walls)))
    }
}

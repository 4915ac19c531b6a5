//! The kernel: one pass over a window, a row at a time.

use super::square::{SIDE, Square};
use super::terrain::{Features, Terrain};
use super::vectors::Vectors;
use crate::Diagonals;
use crate::weighted::lane::Lane;
use crate::weighted::steps::Payer;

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
    macro_rules! known {
        ($($field:ident: $value:expr),*) => {
            sweep_rows(vectors, labels, terrain, Features { $($field: $value,)* ..features }, upwards)
        };
    }
    match (features.diagonals, features.payer) {
        (Diagonals::Any, Payer::Both) if L::IS_REAL => {
            known!(diagonals: Diagonals::Any, payer: Payer::Both)
        }
        (Diagonals::None, Payer::Far) => known!(diagonals: Diagonals::None, payer: Payer::Far),
        (Diagonals::None, Payer::Near) => known!(diagonals: Diagonals::None, payer: Payer::Near),
        (Diagonals::Any, Payer::Far) => known!(diagonals: Diagonals::Any, payer: Payer::Far),
        (Diagonals::Any, Payer::Near) => known!(diagonals: Diagonals::Any, payer: Payer::Near),
        (Diagonals::Clear, Payer::Far) => known!(diagonals: Diagonals::Clear, payer: Payer::Far),
        _ => known!(),
    }
}

#[inline(always)]
fn sweep_rows<L: Lane, V: Vectors<L>>(
    v: V,
    labels: &mut Square<L>,
    terrain: &Terrain<L>,
    Features { diagonals, payer, reads_walls, .. }: Features,
    upwards: bool,
) -> bool {
    let row_at = |count: usize| (count ^ if upwards { SIDE - 1 } else { 0 }) % SIDE;
    let mut previous = v.load(&labels[row_at(0)]);
    let mut changes = v.no_changes();
    for count in 1..SIDE {
        let (from, to) = (row_at(count - 1), row_at(count));
        let (pays_near, pays_far) = (payer != Payer::Far, payer != Payer::Near);
        let leaving = paying(v, previous, pays_near, &terrain.straight[from]);
        let mut best = paying(v, leaving, pays_far, &terrain.straight[to]);
        if diagonals != Diagonals::None {
            let leaving = paying(v, previous, pays_near, &terrain.diagonal[from]);
            let slanting = slant(v, leaving, diagonals, [from, to].map(|row| &terrain.walls[row]));
            best = v.min(best, paying(v, slanting, pays_far, &terrain.diagonal[to]));
        }
        if reads_walls && payer == Payer::Near {
            best = v.max(best, v.load(&terrain.walls[to]));
        }
        let old = v.load(&labels[to]);
        previous = v.min(best, old);
        changes = v.compare(changes, old, previous);
        v.store(previous, &mut labels[to]);
    }
    v.any(changes)
}

#[inline(always)]
fn paying<L, V: Vectors<L>>(v: V, row: V::Row, is_paid: bool, prices: &[L; SIDE]) -> V::Row {
    if is_paid { v.add(row, v.load(prices)) } else { row }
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

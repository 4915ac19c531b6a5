//! The kernel: one pass over a window, a row at a time.

use super::terrain::{Features, Terrain};
use super::vectors::{LAST, SIDE, Square, Vectors};
use crate::Diagonals;
use crate::weighted::lane::Lane;
use crate::weighted::steps::Payer;

/// Tries every step from each row into the next, and says whether any helped. Each row must wait
/// for the one before, so it goes down and up at once, and the processor overlaps the two.
#[inline(always)]
pub(super) fn sweep<L: Lane, V: Vectors<L>>(
    vectors: V,
    labels: &mut Square<L>,
    terrain: &Terrain<L>,
    features: Features,
) -> bool {
    // Each of the commonest cases gets a loop of its own, with no tests in it.
    macro_rules! known {
        ($($field:ident: $value:expr),*) => {
            sweep_rows(vectors, labels, terrain, Features { $($field: $value,)* ..features })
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
) -> bool {
    let mut previous = [v.load(&labels[0]), v.load(&labels[LAST])];
    let mut changes = v.no_changes();
    for count in 1..SIDE {
        let steps = [(count - 1, count), (SIDE - count, LAST - count)];
        for way in 0..2 {
            let ((from, to), previous) = (steps[way], &mut previous[way]);
            let (pays_near, pays_far) = (payer != Payer::Far, payer != Payer::Near);
            let leaving = paying(v, *previous, pays_near, &terrain.straight[from]);
            let old = v.load(&labels[to]);
            let mut best = paying(v, leaving, pays_far, &terrain.straight[to]);
            let blocks = reads_walls && payer == Payer::Near;
            if !blocks {
                best = v.min(best, old);
            }
            if diagonals != Diagonals::None {
                let leaving = paying(v, *previous, pays_near, &terrain.diagonal[from]);
                let slanting =
                    slant(v, leaving, diagonals, [&terrain.walls[from], &terrain.walls[to]]);
                best = v.min(best, paying(v, slanting, pays_far, &terrain.diagonal[to]));
            }
            if blocks {
                best = v.min(v.max(best, v.load(&terrain.walls[to])), old);
            }
            changes = v.compare(changes, old, best);
            v.store(best, &mut labels[to]);
            *previous = best;
        }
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

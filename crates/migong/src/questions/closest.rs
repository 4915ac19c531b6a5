//! The open cells nearest some goals that are walls.

use crate::{Grid, Pos};

/// A wall thicker than this is not looked through.
const MOST_REACH: usize = 64;

/// All the open cells that tie for nearest to any of `goals` in a straight line, or none if they
/// are far. If one of them can be reached, the search need not flood all that it can reach.
pub(crate) fn nearest_open_cells(grid: &Grid, goals: &[Pos]) -> Vec<Pos> {
    let (mut least, mut nearest) = ((MOST_REACH * MOST_REACH) as u64, Vec::new());
    for &goal in goals {
        for reach in 1..=MOST_REACH {
            if (reach * reach) as u64 > least {
                break;
            }
            for cell in ring(goal, reach).filter(|&cell| grid.is_open(cell)) {
                let gap = goal.squared_distance(cell);
                if gap < least {
                    least = gap;
                    nearest.clear();
                }
                if gap == least {
                    nearest.push(cell);
                }
            }
        }
    }
    nearest
}

/// The edge of the square that reaches this far from `centre`. Some cells may be outside the grid.
fn ring(centre: Pos, reach: usize) -> impl Iterator<Item = Pos> {
    let reach = reach as isize;
    let offsets = (-reach..reach).flat_map(move |along| {
        [(-reach, along), (along, reach), (reach, -along), (-along, -reach)]
    });
    offsets.map(move |(rows, cols)| {
        Pos::new(centre.row.wrapping_add_signed(rows), centre.col.wrapping_add_signed(cols))
    })
}

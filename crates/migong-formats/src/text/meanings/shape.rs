//! How much a grid looks like a maze: fenced, with corridors that wind, and with ends on its floor.

use migong::{Grid, Pos};

use super::inventory::{Inventory, Item, JUDGED_SIDE};
use crate::text::lex::Role;
use crate::text::weights::legend::*;
use crate::{EndRule, EndsRequest, Maze};

/// Whether `grid` would look more like a maze with its walls and floor swapped, or nearly.
pub(crate) fn may_be_inside_out(grid: &Grid) -> bool {
    let size = [grid.rows(), grid.cols()];
    let score = |swap| evidence(&corner(size, |cell| grid.is_open(cell) == swap), size, false);
    score(false) + USUAL.times(2) - score(true) < LEAD
}

fn corner([rows, cols]: [usize; 2], is_wall: impl FnMut(Pos) -> bool) -> Maze {
    let grid = Grid::from_fn(rows.min(JUDGED_SIDE), cols.min(JUDGED_SIDE), is_wall);
    grid.expect("a table has at least one cell").into()
}

/// The maze once the `items` have their roles, or the top left corner of a large one.
pub(super) fn corner_of(inventory: &Inventory, items: &[Item]) -> Maze {
    let role = |cell: Pos| Some(items[(*inventory.corner[cell.row].get(cell.col)?)?].role);
    let mut maze = corner(inventory.symbols.size, |cell| role(cell) == Some(Role::Wall));
    for cell in maze.grid.cells() {
        if let Some(Role::Mark(end)) = role(cell) {
            end.pick(&mut maze.starts, &mut maze.goals).push(cell);
        }
    }
    Maze { numbered: inventory.symbols.numbered.cloned().map(Box::new), ..maze }
}

/// What the `corner` of a maze of this `size` shows. It may be `marked` elsewhere.
pub(super) fn evidence(corner: &Maze, size @ [rows, cols]: [usize; 2], is_marked: bool) -> f32 {
    let Maze { grid, starts, goals, .. } = corner;
    let open = || grid.cells().filter(|&cell| grid.is_open(cell));
    let (cells, floor) = (grid.rows() * grid.cols(), open().count());
    let ring = |inset: usize| {
        let depth = |at: Pos| at.row.min(at.col).min(rows - 1 - at.row).min(cols - 1 - at.col);
        let ring = grid.cells().filter(|&at| depth(at) == inset && rows.min(cols) > 2 * inset + 2);
        let ring = ring.filter(|at| !starts.contains(at) && !goals.contains(at));
        ring.fold((0, 0), |(all, open), at| (all + 1, open + usize::from(grid.is_open(at))))
    };
    let ((rim, gaps), (inner, inner_floor)) = (ring(0), ring(1));
    let is_fenced = rim > 0 && gaps <= 2.max(rim / 8);
    // A corridor all round the inside of a closed fence may as well be a fence inside a margin.
    let is_ringed = gaps == 0 && inner > 0 && inner_floor + 2 >= inner;
    let most_bends = if is_ringed { 4 * usize::from(is_marked) } else { MOST_BENDS };

    let pieces = pieces(grid, size, true);
    let is_in_pieces = |count| 20 * pieces.iter().take(count).sum::<usize>() >= 17 * floor;
    let is_apart = |at: &Pos, by| open().all(|it| it == *at || it.manhattan_distance(*at) > by);
    let has_mark_apart = |by| starts.iter().chain(goals).take(2).any(|mark| is_apart(mark, by));
    let is_filled = is_fenced && 3 * floor > cells - rim && is_in_pieces(3) && !has_mark_apart(1);
    let bends = open().filter(|_| is_filled).map(|cell| bends(grid, cell)).sum::<usize>();
    let islands = if is_in_pieces(1) { self::pieces(grid, size, false).len() } else { 0 };
    let rule = || corner.ends(&EndsRequest::new()).map(|ends| ends.start_rule());
    let has_ends = match rows.max(cols) <= JUDGED_SIDE {
        true => rule().is_ok_and(|rule| rule != EndRule::InnerCorner),
        false => is_marked || is_fenced || grid.is_open(Pos::new(0, 0)),
    };
    FENCE.share(rim.min(20), 20) * f32::from(is_fenced)
        + (RIM.share(rim - gaps, rim) - RIM.share(cells - floor, cells)) * f32::from(rim > 0)
        + BEND.times(bends.min(most_bends))
        + ISLAND.times(islands.saturating_sub(2).min(MOST_ISLANDS))
        + BURIED_MARK.when(4 * floor < cells && has_mark_apart(2))
        + NO_ENDS.when(!has_ends)
}

/// How many corners of walls a corridor goes round at `cell`.
fn bends(grid: &Grid, cell: Pos) -> usize {
    let is_open = |row, col| grid.is_open(Pos::new(row, col));
    let sides = |index: usize| [index.wrapping_sub(1), index + 1].into_iter();
    let rows = sides(cell.row).filter(|&row| is_open(row, cell.col));
    let cols = sides(cell.col).filter(|&col| is_open(cell.row, col));
    rows.map(|row| cols.clone().filter(|&col| !is_open(row, col)).count()).sum()
}

/// The sizes of the separate pieces of floor, or of wall, the largest first. Those that reach past
/// the corner of a maze of this `size` may well be one.
fn pieces(grid: &Grid, size: [usize; 2], of_floor: bool) -> Vec<usize> {
    let mut is_left = Vec::from_iter(grid.cells().map(|cell| grid.is_open(cell) == of_floor));
    let (cols, mut sizes, mut waiting) = (grid.cols(), vec![0], Vec::new());
    let is_cut = |at: usize, side: usize| at + 1 == JUDGED_SIDE && side > JUDGED_SIDE;
    for first in 0..is_left.len() {
        let (mut count, mut goes_on) = (0, false);
        waiting.push(first);
        while let Some(at) = waiting.pop() {
            if is_left.get_mut(at).is_some_and(std::mem::take) {
                let (left, right) = (usize::from(at % cols > 0), usize::from(at % cols + 1 < cols));
                waiting.extend([at.wrapping_sub(cols), at + cols, at - left, at + right]);
                goes_on |= is_cut(at / cols, size[0]) || is_cut(at % cols, size[1]);
                count += 1;
            }
        }
        if goes_on || count == 0 { sizes[0] += count } else { sizes.push(count) }
    }
    sizes.retain(|&size| size > 0);
    sizes.sort_unstable_by(|one, other| other.cmp(one));
    sizes
}

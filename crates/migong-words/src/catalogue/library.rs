//! The errors of the `migong` crate, which has no words of its own but English.

use migong::{Error, Grid, IllegalStepKind};

use super::puzzles;
use crate::Message;

messages! {
    empty_grid()
        "the grid is empty: it needs at least one row and one column"
        "网格是空的：至少要有一行一列";
    grid_too_large(rows, cols, cells, side)
        "a grid of {rows} x {cols} is over the limit of {cells} cells, or {side} a side"
        "{rows} x {cols} 的网格超出上限：最多 {cells} 格，每边最多 {side} 格";
    unequal_rows(row, cols, expected)
        "row {row} has {cols} cells, but row 0 has {expected}"
        "第 {row} 行有 {cols} 格，而第 0 行有 {expected} 格";
    wrong_cell_count(rows, cols, found)
        "a grid of {rows} x {cols} needs one value for each cell, but there are {found}"
        "{rows} x {cols} 的网格每格需要一个值，实际却有 {found} 个";
    bad_real_cost(cell, most)
        "the cost of {cell} must be a number from 0 to {most}, or infinity for a wall"
        "{cell} 的代价必须是 0 到 {most} 之间的数，墙则用无穷大表示";
    bad_cost_limit()
        "the cost limit must be a number, and not negative"
        "代价上限必须是非负的数";
    search_stopped() "the search was stopped before it ended" "搜索在完成之前被中止";
    no_ends()
        "a search needs at least one start and one goal"
        "搜索至少需要一个起点和一个终点";
    outside_grid(cell) "{cell} is outside the grid" "{cell} 在网格之外";
    in_wall(cell) "{cell} is a wall" "{cell} 是墙";
    bad_order(text)
        "{text} is not an order: use each of D, R, U and L once, as in DRUL"
        "{text} 不是有效的顺序：下、右、上、左各写一次，如 下右上左 或 DRUL";
    unknown_name(text, names) "{text} is not one of {names}" "{text} 不是可选的值：请用 {names} 之一";
    bad_clearance()
        "the clearance must be a number, and not negative"
        "间距必须是非负的数";
    incompatible(one, other) "{one} cannot be combined with {other}" "{one} 不能与 {other} 同时使用";
    stale_index()
        "the index was not built from the grid as it is now: build a new one"
        "索引不是由当前的网格建立的：请重新建立";

    starts_in_wall() "is a wall" "是墙";
    starts_outside() "is outside the grid" "在网格之外";
    leaves_grid() "leaves the grid" "走出了网格";
    enters_wall() "enters a wall" "走进了墙";
    crosses_wall() "goes through a wall" "穿过了墙";
    cuts_corner() "cuts the corner of a wall" "切过了墙角";
    is_diagonal() "is diagonal" "是斜着走的";
    stands_still() "stays on the same cell" "停在原地";
    jumps() "jumps to a cell that is not a neighbour" "跳到了不相邻的格";
    breaks_rules() "breaks the rules" "不合规则";
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        match *error {
            Error::EmptyGrid => empty_grid(),
            Error::TooLarge { rows, cols } => {
                grid_too_large(rows, cols, Grid::MAX_CELLS, Grid::MAX_SIDE)
            }
            Error::UnequalRows { row, cols, expected } => unequal_rows(row, cols, expected),
            Error::WrongCellCount { rows, cols, found } => wrong_cell_count(rows, cols, found),
            Error::BadCost(cell) => {
                bad_real_cost(cell.to_string(), format!("{:e}", Grid::MAX_REAL_COST))
            }
            Error::BadSpacing => super::games::spacing_is_too_uneven(),
            Error::BadCostLimit => bad_cost_limit(),
            Error::Stopped => search_stopped(),
            Error::NoEnds => no_ends(),
            Error::OutsideGrid(cell) => outside_grid(cell.to_string()),
            Error::InWall(cell) => in_wall(cell.to_string()),
            Error::BadOrder(ref text) => bad_order(format!("{text:?}")),
            Error::UnknownName { ref text, names } => unknown_name(
                format!("{text:?}"),
                Message::joined(names.to_vec(), super::common::comma),
            ),
            Error::BadClearance => bad_clearance(),
            Error::Incompatible(one, other) => incompatible(one, other),
            Error::TooManyStates(limit) => puzzles::too_many_states(limit),
            Error::TooManyWallSets => super::reach::too_many_wall_sets(),
            Error::TooManyGoals(goals) => {
                puzzles::too_many_goals(goals, migong::Puzzle::MAX_VISITS)
            }
            Error::UnequalLevels { rows, levels } => puzzles::levels_do_not_divide(rows, levels),
            Error::BadMark(cell) => puzzles::bad_mark(cell.to_string()),
            Error::BadTurnCost => puzzles::bad_turn_cost(),
            Error::StaleIndex => stale_index(),
            _ => super::common::verbatim(error.to_string()),
        }
    }
}

/// The predicate of a sentence whose subject is the step, or the start.
impl From<IllegalStepKind> for Message {
    fn from(kind: IllegalStepKind) -> Self {
        match kind {
            IllegalStepKind::StartsInWall => starts_in_wall(),
            IllegalStepKind::StartsOutside => starts_outside(),
            IllegalStepKind::LeavesGrid => leaves_grid(),
            IllegalStepKind::EntersWall => enters_wall(),
            IllegalStepKind::CrossesWall => crosses_wall(),
            IllegalStepKind::CutsCorner => cuts_corner(),
            IllegalStepKind::IsDiagonal => is_diagonal(),
            IllegalStepKind::StandsStill => stands_still(),
            IllegalStepKind::Jumps => jumps(),
            IllegalStepKind::LacksKey => puzzles::lacks_key(),
            IllegalStepKind::WrongWay => puzzles::wrong_way(),
            IllegalStepKind::BreaksTooMany => puzzles::breaks_too_many(),
            IllegalStepKind::IsNoKnightsMove => puzzles::is_no_knights_move(),
            IllegalStepKind::StopsSliding => puzzles::stops_sliding(),
            _ => breaks_rules(),
        }
    }
}

//! Backtracking, and mazes with rules.

use migong::{Direction, Puzzle, State, Visits};

use crate::Message;

messages! {
    too_many_states(limit)
        "this maze has too many states to search: the limit is {limit}. A cell has one for each heading, set of keys or goals, and count of breaks, so use a smaller maze or fewer such rules"
        "这个迷宫的状态太多，无法搜索：上限是 {limit} 个。朝向、钥匙或终点的组合、破墙次数不同，同一格就算不同的状态，请换用更小的迷宫或减少这类规则";
    too_many_goals(goals, limit)
        "{goals} goals are too many to visit in every order: the limit is {limit}"
        "要经过的终点有 {goals} 个，顺序太多，无法搜索：上限是 {limit} 个";
    levels_do_not_divide(rows, levels)
        "{rows} rows cannot be cut into {levels} equal levels"
        "{rows} 行无法均分为 {levels} 层";
    bad_mark(cell)
        "the mark on {cell} is outside the grid, leads outside it, or names no key or straight direction"
        "{cell} 上的标记在网格之外、通向网格之外，或者不是有效的钥匙或方向";

    bad_turn_cost()
        "a turn's cost must be a number from 0 to 1e290"
        "转弯的代价必须是 0 到 1e290 之间的数";

    expected_symbols() "expected symbols, such as pq or A-Z" "应为符号，如 pq 或 A-Z";
    expected_small_letters()
        "expected the keys' small letters, such as abc or a-z: their capitals are the doors"
        "应为表示钥匙的小写字母，如 abc 或 a-z：对应的大写字母是门";
    expected_count() "expected a whole number of 0 or more" "应为不小于 0 的整数";
    expected_turn_cost() "expected a number of 0 or more" "应为不小于 0 的数";
    expected_heading() "expected D, R, U or L" "应为 下、右、上、左 或 D、R、U、L 之一";
    rule_needs(setting, needed) "{setting} has no meaning without {needed}" "{setting} 要与 {needed} 一起使用";
    symbol_in_two_rules(symbol, one, other)
        "`{symbol}` is named by both {one} and {other}: give each rule its own symbols"
        "`{symbol}` 同时属于 {one} 和 {other}：每种规则请用各自的符号";
    no_letter_for_a_jump(rule)
        "{--print moves} has no letter for the jumps of {rule}: use {--print path}"
        "{--print moves} 没有字母能表示 {rule} 的跳跃：请用 {--print path}";
    rule_with_the_files_diagonals(rule)
        "{rule} cannot be used with the diagonal steps that this map implies: add {--diagonals none}"
        "这张地图默认允许斜走，不能与 {rule} 同时使用：请加上 {--diagonals none}";
    queue_with_rule(rule)
        "{--algorithm bfs} needs every move to cost 1, but with {rule} they differ: use dijkstra or astar"
        "{--algorithm bfs} 要求每次移动的代价都是 1，而 {rule} 使代价不同：请用 dijkstra 或 astar";
    all_paths_with_algorithm()
        "{--all-paths} lists the paths by backtracking, so {--algorithm} has nothing to choose"
        "{--all-paths} 用回溯法列出所有路径，用不到 {--algorithm}";
    layers_of_backtracking()
        "{--by layer} has no meaning with {--algorithm backtrack}, which does not advance in layers"
        "{--algorithm backtrack} 不是一层一层推进的，不能用 {--by layer}";
    symbol_has_no_twin(symbol, cell, rule)
        "`{symbol}` at {cell} has no twin: each symbol of {rule} must occur twice, or not at all"
        "{cell} 处的 `{symbol}` 没有配对：{rule} 的每个符号要么出现两次，要么不出现";
    symbol_has_many_twins(symbol, count, cells, rule)
        "`{symbol}` occurs {count} times, at {cells}: each symbol of {rule} must occur twice, or not at all"
        "`{symbol}` 出现了 {count} 次，位于 {cells}：{rule} 的每个符号要么出现两次，要么不出现";
    doors_without_keys(count, doors)
        "{--keys} makes {doors} {count|a door|doors}, but the maze has no key to {count|it|them}: if that is not meant, name fewer keys"
        "{--keys} 把 {doors} 当作门，但迷宫里没有对应的钥匙：若本意不是门，请少列几把钥匙";

    goals_missed(goals) "wrong: the path is legal, but never stands on {goals}" "错误：路径合法，但没有经过 {goals}";
    does_not_return(last, start)
        "wrong: the path visits every goal, but ends at {last} and does not return to {start}"
        "错误：路径经过了所有终点，但停在 {last}，没有回到 {start}";
    not_a_cell_of_a_level(count)
        "with {--levels}, a cell is 3 numbers (its level, row and column), but this has {count}"
        "使用 {--levels} 时，一格是 3 个数（层、行、列），这里却有 {count} 个";
    query_needs_six(count)
        "with {--levels}, a query is 6 numbers, not {count}"
        "使用 {--levels} 时，一个查询是 6 个数，这里却有 {count} 个";
    query_outside_the_levels(cell, levels, rows, cols)
        "({cell}) is not a cell of the maze, which has {levels} levels of {rows} rows and {cols} columns"
        "({cell}) 不是迷宫中的格：迷宫有 {levels} 层，每层 {rows} 行 {cols} 列";
    distances_with_visits()
        "distances takes {--visit-all} only with {--to}, and never {--return}"
        "distances 只有给出 {--to} 时才能用 {--visit-all}，而且不能用 {--return}";
    paths_in_all(count) "{count} {count|path|paths} in all" "共有 {count} 条路径";
    backtracking_may_be_longer()
        "Backtracking found this path, so it may not be shortest."
        "这条路径由回溯法找到，不一定最短。";
    cells_stepped_on(cells) "The search stepped on {cells} {cells|cell|cells}." "搜索共走过 {cells} 格。";
    states_taken(states) "The search took {states} {states|state|states}." "搜索共取出 {states} 个状态。";
    keys_in_order(keys) "Keys picked up: {keys}." "依次拿到的钥匙：{keys}。";
    walls_in_order(walls) "Walls broken: {walls}." "依次破开的墙：{walls}。";
    goals_in_order(goals) "Goals visited: {goals}." "依次经过的终点：{goals}。";
    advance_to(from, to) "advance from {from} to {to}" "从 {from} 前进到 {to}";
    retreat_from(cell) "{cell} is a dead end: retreat" "{cell} 走不通，回退";

    lacks_key() "enters a door without its key" "没有钥匙就进了门";
    wrong_way() "leaves a one-way cell against its arrow" "没有按箭头方向离开单行格";
    breaks_too_many() "breaks one wall too many" "破墙次数超过了上限";
    is_no_knights_move() "is not a knight's move" "不是马步";
    stops_sliding() "stops or turns before a wall stops it" "还没有撞到墙就停下或转弯";

    holds_keys(count, keys) "{count|key|keys} {keys}" "钥匙 {keys}";
    facing_down() "facing down" "朝下";
    facing_right() "facing right" "朝右";
    facing_up() "facing up" "朝上";
    facing_left() "facing left" "朝左";
    walls_broken(count) "{count} {count|wall|walls} broken" "已破 {count} 堵墙";
    goals_visited(count, goals) "{count} of {goals} {goals|goal|goals}" "已到 {count}/{goals} 个终点";
}

/// All of `state` but its cell, as in "keys ab, 1 wall broken", or `None` if that is nothing.
pub fn state(puzzle: &Puzzle, state: &State) -> Option<Message> {
    let keys = String::from_iter(state.keys());
    let is_tour = puzzle.mechanics().visits() != Visits::Any;
    let parts = [
        (!keys.is_empty()).then(|| holds_keys(keys.len(), keys)),
        state.heading().map(|heading| match heading {
            Direction::Down => facing_down(),
            Direction::Right => facing_right(),
            Direction::Up => facing_up(),
            _ => facing_left(),
        }),
        (state.broken() > 0).then(|| walls_broken(state.broken())),
        is_tour.then(|| goals_visited(state.visited(), puzzle.goals().len())),
    ];
    parts.into_iter().flatten().reduce(super::common::comma)
}

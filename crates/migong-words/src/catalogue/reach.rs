//! The closest reachable cell, and a limit on the cost.

messages! {
    expected_cost_limit()
        "expected a cost of 0 or more, such as 12 or 2.5"
        "应为不小于 0 的代价，如 12 或 2.5";
    fell_short(goal, cell)
        "The path falls short: {goal} cannot be reached, so it ends at the closest cell that can, {cell}."
        "路径未到终点：{goal} 无法到达，因此停在能到达的最近一格 {cell}。";
    visits_fall_short(goals)
        "The path falls short: {goals} cannot be reached, so it visits the closest cells that can."
        "路径未到全部终点：{goals} 无法到达，因此改为经过能到达的最近的格。";
    none_within_limit(limit)
        "Nothing dearer than {limit} was searched, so there may be a path without {--max-cost}."
        "代价超过 {limit} 的格没有搜索，去掉 {--max-cost} 也许能找到路径。";
    no_walls_would_do()
        "No removal of walls would open a path: it is the rules that bar the way."
        "拆掉哪些墙都不会有通路：挡住去路的是规则。";
    too_many_wall_sets()
        "{--explain} cannot prove which walls are fewest: keys, visits or sliding leave too many sets of them to try"
        "{--explain} 无法确定最少要拆哪些墙：钥匙、必经的终点或滑行使需要尝试的组合太多";
    limit_on_a_stack(algorithm)
        "{--max-cost} cannot be used with {algorithm}, which may reach a cell the long way round and then miss a path within the limit"
        "{--max-cost} 不能与 {algorithm} 同时使用：它可能先绕远路到达某一格，从而错过上限之内的路径";
    not_in_a_viewer(setting)
        "a page or a GIF cannot show {setting}: leave it out, or write the trace as text or JSON"
        "网页和 GIF 无法显示 {setting}：请去掉它，或把过程写成文本或 JSON";
}

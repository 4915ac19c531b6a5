//! Settings, and what a search found.

messages! {
    unknown_setting(name) "there is no setting called '{name}'" "没有名为 '{name}' 的设置";
    bad_value(value, setting, why)
        "invalid value '{value}' for {setting}: {why}"
        "{setting} 的值 '{value}' 无效：{why}";
    expected_one_of(names) "expected one of {names}" "应为 {names} 之一";
    expected_at_least_one() "expected a whole number of 1 or more" "应为不小于 1 的整数";
    number_too_large() "the number is too large" "数太大了";
    expected_distance()
        "expected a distance of 0 or more, such as 2 or 0.35"
        "应为不小于 0 的距离，如 2 或 0.35";
    expected_grey_level() "expected a grey level from 0 to 255" "应为 0 到 255 的灰度值";
    expected_symbol_cost()
        "expected a symbol, `=` and a number, as in '~=5'"
        "应写成 符号=数，如 '~=5'";
    expected_cell_format()
        "write %r (or %y) for the row, %c (or %x) for the column and %% for %"
        "用 %r（或 %y）表示行，%c（或 %x）表示列，%% 表示 %";

    conflicting_settings(one, other)
        "{one} cannot be used with {other}"
        "{one} 不能与 {other} 同时使用";
    no_ends_left_to_choose()
        "{--ends} has nothing to choose when both {--from} and {--to} are given"
        "已经给出 {--from} 和 {--to}，{--ends} 就没有可选的了";
    no_end_left_to_choose()
        "{--ends} has nothing to choose when {--from} or {--to} is given"
        "已经给出 {--from} 或 {--to}，{--ends} 就没有可选的了";
    metres_need_a_map()
        "{--metres} needs a ROS map: give its YAML file"
        "{--metres} 需要 ROS 地图：请给出它的 YAML 文件";
    not_with_thin_walls(setting)
        "{setting} has no meaning in a maze whose walls stand between its cells"
        "这个迷宫的墙在格与格之间，{setting} 对它没有意义";
    diagonal_cost_without_diagonals()
        "{--diagonal-cost} needs diagonal steps: add {--diagonals clear}, corner or any"
        "{--diagonal-cost} 需要允许斜走：请加上 {--diagonals clear}、corner 或 any";
    fewest_turns_with_algorithm()
        "{--fewest-turns} has a search of its own, so it cannot be combined with {--algorithm}"
        "{--fewest-turns} 有自己的搜索方法，不能与 {--algorithm} 同时使用";
    paths_with_algorithm()
        "{--paths} lists the shortest paths in order, so {--algorithm} has nothing to choose"
        "{--paths} 按顺序列出最短路径，用不到 {--algorithm}";
    layers_of_a_stack()
        "{--by layer} has no meaning with {--algorithm dfs}, which does not advance in layers"
        "{--algorithm dfs} 不是一层一层推进的，不能用 {--by layer}";
    no_cells_are_printed(setting)
        "{setting} has no meaning when no cells are printed: use {--print path}"
        "不输出坐标时 {setting} 没有意义：请用 {--print path}";
    no_letter_for_a_diagonal()
        "{--print moves} has no letter for a diagonal step: use {--print path}, or {--diagonals none}"
        "{--print moves} 没有表示斜走的字母：请用 {--print path} 或 {--diagonals none}";
    auto_has_no_steps()
        "{--algorithm auto} has no steps to show: use bfs, dfs, astar or dijkstra"
        "{--algorithm auto} 没有可以展示的步骤：请用 bfs、dfs、astar 或 dijkstra";
    queue_with_costs()
        "{--algorithm bfs} needs every step to cost 1, but cells have costs: use dijkstra or astar"
        "{--algorithm bfs} 要求每步代价都是 1，而这里的格子代价不同：请用 dijkstra 或 astar";
    queue_with_diagonals(straight)
        "{--algorithm bfs} needs every step to cost 1, but a diagonal step costs √2: use dijkstra or astar, or {straight}, or {--diagonal-cost 1}"
        "{--algorithm bfs} 要求每步代价都是 1，而斜走一步是 √2：请用 dijkstra 或 astar，或加上 {straight} 或 {--diagonal-cost 1}";
    distances_between_two_ends()
        "distances measures {--from} starts or {--to} goals, not both: solve joins two ends"
        "distances 只能从 {--from} 量起或量到 {--to}，不能兼有：连接两端请用 solve";
    distances_in_an_order()
        "{--order} has no meaning for distances, which are the same in every order"
        "距离与顺序无关，{--order} 对它没有意义";

    legend_of_digits() "0 for open and 1 for wall" "0 是通路，1 是墙";
    legend_of_walls(walls) "{walls} for wall" "{walls} 是墙";
    legend_of_costs(walls) "each cell's cost, and {walls} for wall" "数字是每格的代价，{walls} 是墙";

    start() "start" "起点";
    goal() "goal" "终点";
    end_in_a_wall(end, cell) "the {end} {cell} is in a wall" "{end} {cell} 在墙里";
    end_too_tight(end, cell, setting)
        "the {end} {cell} is too near a wall for {setting}"
        "{end} {cell} 离墙太近，不满足 {setting}";
    nearest_with_room(cell, setting)
        "the nearest cell with room is {cell}, so use {setting}"
        "容得下的最近一格是 {cell}，请改用 {setting}";
    no_cell_has_room(setting)
        "{setting} leaves no cell far enough from the walls: use a smaller one"
        "没有一格离墙足够远：请把 {setting} 调小";
    ends_left_unmarked()
        "the maze does not show both of its ends: {--from} and {--to} would mark them"
        "迷宫没有标全起点和终点：可用 {--from} 和 {--to} 标出";
    picture_may_be_misread()
        "{--walls-output FILE.png} shows the walls as they were understood, and {--wall-shade} or {--threshold} corrects them"
        "{--walls-output FILE.png} 可以查看识别出的墙，{--wall-shade} 或 {--threshold} 可以纠正";

    no_path() "no path" "没有通路";
    steps_turns(steps, turns)
        "{steps} {steps|step|steps}, {turns} {turns|turn|turns}"
        "{steps} 步，转弯 {turns} 次";
    steps_cost_turns(steps, cost, turns)
        "{steps} {steps|step|steps}, cost {cost}, {turns} {turns|turn|turns}"
        "{steps} 步，代价 {cost}，转弯 {turns} 次";
    steps_metres_turns(steps, metres, turns)
        "{steps} {steps|step|steps}, {metres} metres, {turns} {turns|turn|turns}"
        "{steps} 步，{metres} 米，转弯 {turns} 次";
    metres(amount) "{amount} metres" "{amount} 米";
    shortest_paths(count) "{count} shortest {count|path|paths}" "共有 {count} 条最短路径";
    cells_taken(cells) "The search took {cells} {cells|cell|cells}." "搜索共取出 {cells} 格。";
    may_not_be_shortest()
        "Depth-first search found this path, so it may not be shortest."
        "这条路径由深度优先搜索找到，不一定最短。";
    path_is_abridged() "({--print path} gives all of it)" "（{--print path} 可输出完整路径）";
    read_as(reading, rows, cols)
        "Read as {reading}, {rows} x {cols}."
        "读作{reading}，{rows} x {cols}。";
    starts_by_rule(count, cells, rule)
        "{count|Start|Starts} {cells}: {rule}."
        "起点 {cells}：{rule}。";
    goals_by_rule(count, cells, rule) "{count|Goal|Goals} {cells}: {rule}." "终点 {cells}：{rule}。";
    ends_by_one_rule(start_count, starts, goal_count, goals, rule)
        "{start_count|Start|Starts} {starts} and {goal_count|goal|goals} {goals}: each {rule}."
        "起点 {starts}，终点 {goals}：{rule}。";
    and_more(first, more) "{first} and {more} more" "{first} 及另外 {more} 格";
    nearest_reachable(cell)
        "The reachable cell nearest the goal is {cell}."
        "能到达的格子中，离终点最近的是 {cell}。";
    walls_to_remove(count, walls)
        "Removing {count} {count|wall|walls} would open a path: {walls}."
        "拆掉 {count} 处墙就有通路：{walls}。";
    room_to_make(count, cells)
        "Making room in {count} {count|cell|cells} would open a path: {cells}."
        "在 {count} 格腾出空间就有通路：{cells}。";
    wall_between(one, other) "between {one} and {other}" "{one} 与 {other} 之间";
    more_walls() "... ({--json} lists them all)" "……（{--json} 会全部列出）";
    farthest_cell(cell, distance)
        "The farthest cell is {cell}, at a distance of {distance}."
        "最远的一格是 {cell}，距离为 {distance}。";

    step_heading(number) "Step {number}" "第 {number} 步";
    layer_heading(number, cost) "Layer {number}, at {cost}" "第 {number} 层，距离 {cost}";
    queue_holds(cells) "queue: {cells}" "队列：{cells}";
    stack_holds(cells) "stack, top first: {cells}" "栈（栈顶在前）：{cells}";
    queue_by_cost_holds(cells) "queue, by cost: {cells}" "队列（按代价）：{cells}";
    queue_by_estimate_holds(cells)
        "queue, by cost + estimate: {cells}"
        "队列（按代价 + 估计）：{cells}";
    take_and_add(taken, added) "take {taken}, add {added}" "取出 {taken}，加入 {added}";
    no_cells() "nothing" "（无）";
    goal_reached(cell) "{cell} is the goal, so the search stops." "{cell} 就是终点，搜索结束。";
    trace_too_long_as_json()
        "the trace would be over 100 MB: {--no-limit} prints it anyway"
        "搜索过程将超过 100 MB：加上 {--no-limit} 仍可输出";
    trace_too_long_by_cell()
        "the trace would be over 100 MB: {--by layer}, {--json} or -o search.html is shorter, and {--no-limit} prints it anyway"
        "搜索过程将超过 100 MB：{--by layer}、{--json} 或 -o search.html 更短，加上 {--no-limit} 仍可输出";
    trace_too_long_by_layer()
        "the trace would be over 100 MB: {--json} or -o search.html is shorter, and {--no-limit} prints it anyway"
        "搜索过程将超过 100 MB：{--json} 或 -o search.html 更短，加上 {--no-limit} 仍可输出";

    nothing_to_undo() "There is nothing to undo." "没有可撤销的操作。";
    walls_stand_between_cells()
        "In this maze the walls stand between the cells: pick a cell's side."
        "这个迷宫的墙在格与格之间：请选格子的边。";
    wall_over_an_end()
        "A wall can't cover a start or a goal: move that first."
        "墙不能盖住起点或终点：请先把它移开。";
    end_needs_an_open_cell() "A start or a goal needs an open cell." "起点和终点不能放在墙上。";
}

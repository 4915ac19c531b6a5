//! The closest cell, cost limits, a robot's body, and smoothing.

messages! {
    lines_length(lines, length)
        "{lines} straight {lines|line|lines}, length {length}"
        "{lines} 段直线，长 {length}";
    lines_length_cost(lines, length, cost)
        "{lines} straight {lines|line|lines}, length {length}, cost {cost}"
        "{lines} 段直线，长 {length}，代价 {cost}";
    steps_length_cost_turns(steps, length, cost, turns)
        "{steps} {steps|step|steps}, {length}, cost {cost}, {turns} {turns|turn|turns}"
        "{steps} 步，{length}，代价 {cost}，转弯 {turns} 次";
    lines_have_no_letters()
        "{--smooth} gives lines at any angle, which have no letters: use {--print path}"
        "{--smooth} 给出的是任意角度的直线，无法用字母表示：请用 {--print path}";
    lines_are_not_king_moves()
        "{--smooth} measures with a ruler, so it cannot be combined with {--diagonal-cost 1}"
        "{--smooth} 按直线距离计算，不能与 {--diagonal-cost 1} 同时使用";
    corner_is_cut(cell, setting)
        "The diagonal step from {cell} cuts a corner in spite of {setting}; with {--diagonals clear}, none does."
        "虽然用了 {setting}，从 {cell} 出发的斜步仍切过墙角；用 {--diagonals clear} 可以避免。";
    lines_do_not_squeeze(smooth)
        "The lines of {smooth} never pass between two walls that meet at a corner, as diagonal steps may."
        "{smooth} 的直线不会从两堵对角相接的墙之间穿过，而斜步可以。";
    start_leaves_the_wall(cell, setting)
        "The start {cell} is too near a wall for {setting}, so the path first takes the shortest way to a cell with room."
        "起点 {cell} 离墙太近，不满足 {setting}，因此路径先沿最短的路走到有足够空间的格。";
    or_leave_the_wall(remedy) "add {remedy} to leave by the shortest way" "加上 {remedy} 可沿最短的路离开";
    expected_spacing()
        "give the lengths of a step down and of a step across, such as 30,21.5, or one for all. With levels, a level's length comes first"
        "请给出向下一步和横向一步的长度，例如 30,21.5；都相同时可只给一个。有多层时，先给层间的长度";
    spacing_needs_three_lengths()
        "with levels, {--spacing} takes three lengths, for a level, a row and a column, or one for all"
        "有多层时，{--spacing} 需要层、行、列三个长度；都相同时可只给一个";
    spacing_has_a_length_for_levels()
        "{--spacing} has three lengths, but the maze is flat: give two, or add {--levels}"
        "{--spacing} 有三个长度，而迷宫只有一层：请只给两个，或加上 {--levels}";
    spacing_is_too_uneven()
        "one length of a spacing is over 100000 times another"
        "间距的一个长度超过了另一个的 100000 倍";
    cells_are_not_square(setting)
        "{setting} needs square cells, but the lengths of the spacing differ"
        "{setting} 需要正方形的格，而间距的各个长度不同";
    nearest_under_rules()
        "with levels or other rules, a field does not know each cell's nearest end: look at the end of its path"
        "有多层或其他规则时，距离场不知道每一格最近的端点：请查看该格路径的终点";
    next_step_has_no_state()
        "with keys, turn costs, breaks, goals to visit or sliding, the next step depends on more than the cell: follow the field's path"
        "有钥匙、转弯代价、破墙、多个必经终点或滑行时，下一步不只取决于所在的格：请沿距离场给出的路径走";
    components_under_rules()
        "components are not found with levels or other rules: measure the distances from a cell to see what it reaches"
        "有多层或其他规则时无法求连通区域：请从某一格计算距离，看它能到达哪里";
    nothing_is_inflated()
        "{--inflate} changed no cost, since no cell that can be used is that near a wall."
        "{--inflate} 没有改变任何代价：可走的格都不在这个距离之内。";
}

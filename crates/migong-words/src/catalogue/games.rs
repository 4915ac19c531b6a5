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
    nothing_is_inflated()
        "{--inflate} changed no cost, since no cell that can be used is that near a wall."
        "{--inflate} 没有改变任何代价：可走的格都不在这个距离之内。";
}

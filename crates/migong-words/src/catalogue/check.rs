//! Verdicts on an answer.

messages! {
    corners_need_cells()
        "{--corners} needs a path that is written as cells"
        "{--corners} 要求路径以坐标写出";
    cannot_be_checked() "this kind of answer cannot be checked" "无法检查这种答案";
    order_needs_a_path()
        "{--order} needs an answer that gives the path"
        "{--order} 要求答案写出路径";
    order_needs_equal_costs()
        "{--order} picks the first path only where every step costs the same"
        "只有每步代价相同时，{--order} 才能确定第一条路径";
    unreadable_answer(cause) "unreadable: {cause}" "无法读取：{cause}";
    answers_right(right, answers)
        "{right} of {answers} answers {right|is|are} right"
        "{answers} 份答案中有 {right} 份正确";
    answers_not_opened(files)
        "{files} of the files could not be opened"
        "有 {files} 个文件无法打开";

    the_path() "the path" "这条路径";
    the_path_backwards() "the path, read from the goal back," "这条路径（从终点往回读）";
    right_path(subject, length)
        "right: {subject} is legal and shortest, with {length}"
        "正确：{subject}合法且最短，共 {length}";
    too_long(subject, excess)
        "too long: {subject} is legal, but {excess}"
        "太长：{subject}合法，但{excess}";
    goes_astray(cell) "it goes astray at {cell}" "从 {cell} 起走偏了";
    excess_of_steps(steps, excess, least)
        "its {steps} steps are {excess} more than the shortest path's {least}"
        "走了 {steps} 步，比最短路径的 {least} 步多 {excess} 步";
    excess_of_cost(cost, excess, least)
        "its cost of {cost} is {excess} more than the shortest path's {least}"
        "代价为 {cost}，比最短路径的 {least} 多 {excess}";
    wrong_count(length, count)
        "wrong count: the path is legal and shortest, with {length}, but the answer says {count}"
        "计数错误：路径合法且最短，共 {length}，但答案写的是 {count}";
    not_the_first_path(order, step, wanted, cell)
        "another path: it is legal and shortest, but in the order {order} step {step} leads to {wanted}, not {cell}"
        "不是所要的路径：它合法且最短，但按 {order} 的顺序，第 {step} 步应到 {wanted}，而不是 {cell}";
    illegal_first_cell(reason) "illegal: the first cell {reason}" "不合法：第一格{reason}";
    illegal_first_cell_at(cell, reason)
        "illegal: the first cell, {cell}, {reason}"
        "不合法：第一格 {cell} {reason}";
    illegal_step_from(step, from, reason)
        "illegal: step {step}, from {from}, {reason}"
        "不合法：第 {step} 步从 {from} 出发，{reason}";
    illegal_step_between(step, from, to, reason)
        "illegal: step {step}, from {from} to {to}, {reason}"
        "不合法：第 {step} 步从 {from} 到 {to}，{reason}";
    step_too_tight(setting) "is too near a wall for {setting}" "离墙太近，不满足 {setting}";
    step_leaves_the_grid() "leaves the grid" "走出了网格";
    wrong_ends(first, last, start, goal)
        "wrong ends: the path runs from {first} to {last}, but the start is {start} and the goal is {goal}"
        "起终点不对：路径从 {first} 到 {last}，而起点是 {start}，终点是 {goal}";
    right_claim(truth) "right: {truth}" "正确：{truth}";
    wrongly_no_path(truth)
        "wrong: the answer says that there is no path, but {truth}"
        "错误：答案说没有通路，但{truth}";
    wrongly_some_path()
        "wrong: the answer says that there is a path, but there is none"
        "错误：答案说有通路，但其实没有";
    wrong_length(length, truth)
        "wrong: the answer is {length}, but {truth}"
        "错误：答案是 {length}，但{truth}";
    not_the_length(length) "wrong: the answer is not {length}" "错误：答案不是 {length}";
    path_has_turns(turns) "the path has {turns} {turns|turn|turns}" "路径转弯 {turns} 次";
    there_is_a_path() "there is one" "其实有";
    shortest_path_has(length) "the shortest path has {length}" "最短路径是 {length}";
    there_is_no_path() "there is no path" "没有通路";
    length_in_steps(steps) "{steps} {steps|step|steps}" "{steps} 步";
    length_in_cells(cells) "{cells} {cells|cell|cells}" "{cells} 格";
    length_with_cost(steps, cost)
        "{steps} {steps|step|steps} and cost {cost}"
        "{steps} 步，代价 {cost}";

    numbered_ruling(number, ruling) "path {number}: {ruling}" "路径 {number}：{ruling}";
    hint(hint) "hint: {hint}" "提示：{hint}";
    counted_cells()
        "that counts the path's cells, which are one more than its steps: {--cell-count} expects that"
        "这是路径的格数，格数比步数多 1：加上 {--cell-count} 则按格数检查";
    counted_steps()
        "that counts the path's steps, which are one fewer than its cells"
        "这是路径的步数，步数比格数少 1";
    first_in_other_order(order) "it is the first path in the order {order}" "按 {order} 的顺序，它才是第一条路径";
    only_turning_points()
        "if the path lists only its turning points, add {--corners}"
        "如果路径只列出了拐点，请加上 {--corners}";
    end_left_out(end)
        "the {end} is left out, but a path lists both its ends"
        "漏了{end}：路径应包含两端";
    cells_seem_written(how) "the cells seem to be written {how}" "坐标的写法似乎是：{how}";
    axes_swapped() "rows and columns seem to be swapped" "行和列似乎弄反了";
    up_and_down_swapped() "up and down seem to be swapped" "上和下似乎弄反了";
    letters_mean(slip)
        "{slip}: D is to the next row, and R to the next column"
        "{slip}：D 是到下一行，R 是到下一列";
}

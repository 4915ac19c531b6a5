//! Grids written as text.

messages! {
    // Descriptions.
    plain_grid() "grid" "网格";
    text_grid(legend) "text grid ({legend})" "文本网格（{legend}）";
    text_grid_of_costs() "text grid of costs (0 wall)" "文本代价网格（0 为墙）";
    symbols_are_wall(symbols) "{symbols} wall" "{symbols} 为墙";
    symbols_are_floor(symbols) "{symbols} floor" "{symbols} 为通路";
    symbols_are_start(symbols) "{symbols} start" "{symbols} 为起点";
    symbols_are_goal(symbols) "{symbols} goal" "{symbols} 为终点";
    symbol_after_symbol(first, second) "{first} {second}" "{first} {second}";
    the_space_symbol() "space" "空格";

    // Options.
    option_needs_symbol(option) "{option} needs a symbol" "{option} 需要一个符号";
    bad_symbol_cost(symbol, cost)
        "the cost of '{symbol}' is {cost}, but it must be a number from 0"
        "“{symbol}”的代价是 {cost}，但它必须是不小于 0 的数";
    symbol_has_two_meanings(symbol, one, other)
        "'{symbol}' has two meanings, from {one} and {other}"
        "{one} 和 {other} 给了“{symbol}”两种含义";
    keep_one_meaning() "keep one of them" "请只保留一个";
    option_misfits_format(option, format) "{option} does not apply to {format}" "{option} 不适用于{format}";
    rule_with_symbols() "a rule that names symbols" "指定符号的规则";
    leave_option_out() "leave it out" "请去掉它";
    leave_out_or_read_cells()
        "leave it out, or add {--input-format text} to read each character as a cell"
        "请去掉它，或加上 {--input-format text} 把每个字符读作一格";

    // Finding the grid.
    input_is_empty() "the input is empty" "输入是空的";
    no_maze_in_text() "no maze was found" "没有找到迷宫";
    give_rows_of_cells()
        "give rows of 0 and 1, or of . and #; for other symbols add {--wall} or {--weights}"
        "请给出由 0 和 1 或由 . 和 # 组成的行；若用其他符号，请加上 {--wall} 或 {--weights}";
    undecodable_text() "the text has bytes that can't be decoded" "文本中有无法解码的字节";
    name_text_encoding()
        "name its encoding, as in {--encoding gbk}, or save it as UTF-8"
        "请指明编码，如 {--encoding gbk}，或另存为 UTF-8";
    text_seems_encoded(encoding) "the text is not UTF-8, and seems to be {encoding}" "文本不是 UTF-8，看起来是 {encoding}";
    add_or_save_as_utf8(remedy) "add {remedy}, or save it as UTF-8" "请加上 {remedy}，或另存为 UTF-8";
    too_many_text_rows(limit) "the text is over the limit of {limit} rows" "文本超出 {limit} 行的上限";
    grids_parted_by_line()
        "this line is not a row, so the file seems to hold two grids"
        "这一行不是网格的行，所以文件里似乎有两个网格";
    grids_parted_by_blank()
        "there is a blank line above this row, so the file seems to hold two grids"
        "这一行上方有空行，所以文件里似乎有两个网格";
    delete_parting_line()
        "keep one maze in a file; if it is all one maze, delete the line that parts it"
        "一个文件请只放一个迷宫；如果本是一个迷宫，请删去隔开它的那一行";
    two_maze_arrays(line)
        "this array and the one in line {line} both look like mazes"
        "这个数组和第 {line} 行的数组都像迷宫";
    keep_one_maze() "keep one maze in a file" "一个文件请只放一个迷宫";
    uneven_row(cells, others)
        "this row has {cells} {cells|cell|cells}, but other rows have {others}"
        "这一行有 {cells} 格，而其他行有 {others} 格";
    uneven_pair_of_rows(cells, other)
        "this row has {cells} {cells|cell|cells}, but the other row has {other}"
        "这一行有 {cells} 格，而另一行有 {other} 格";
    make_rows_even()
        "make every row the same length, or delete this line if it is not a row"
        "请让每行一样长；如果这不是网格的行，请删去它";
    empty_text_cell() "this cell is empty" "这一格是空的";
    fill_empty_cell()
        "write a wall or a floor in it, or delete the extra separator"
        "请填上墙或通路，或删去多余的分隔符";
    size_disagrees(size, rows, cols)
        "the size is given as {size}, but the grid has {rows} {rows|row|rows} of {cols} {cols|cell|cells}"
        "给出的大小是 {size}，但网格有 {rows} 行，每行 {cols} 格";
    correct_the_size() "correct the size or the grid, or delete the size" "请改正大小或网格，或删去大小";
    uneven_level(rows, cols, first_rows, first_cols)
        "this level is {rows} x {cols}, but the first is {first_rows} x {first_cols}"
        "这一层是 {rows} x {cols}，而第一层是 {first_rows} x {first_cols}";
    rows_misfit_levels(rows, levels)
        "{rows} rows can't be shared equally among {levels} levels"
        "{rows} 行无法平分成 {levels} 层";
    make_levels_even()
        "give every level the same size, and write all in the same way"
        "请让每层大小相同，写法一致";
    unclosed_bracket() "this bracket is never closed" "这个括号没有闭合";
    paste_whole_array() "paste the whole array, to its last bracket" "请粘贴整个数组，直到最后一个括号";
    brackets_too_deep(limit) "brackets are nested past the limit of {limit}" "括号嵌套超过了 {limit} 层的上限";
    maze_is_two_deep() "a maze is a list of rows, two deep" "迷宫是由行组成的列表，只嵌套两层";
    cells_outside_rows() "these cells are outside any row" "这些格子不在任何一行之内";
    bracket_each_row() "put each row in its own brackets" "请把每一行放进各自的括号";

    two_readings(one, other)
        "these lines can be read as {one} cells or as {other}"
        "这些行既可以读作 {one} 格，也可以读作 {other} 格";
    write_rows_plainly()
        "write the size on a line of its own and a row on each line, with a blank line between levels"
        "请把大小单独写一行，每行写网格的一行，层与层之间空一行";
    maze_is_computed()
        "the maze is built or changed by code here, and code is not run"
        "迷宫在这里由程序生成或修改，而程序不会被运行";
    print_the_maze() "have the program print its maze, and give that" "请让程序打印出迷宫，再给出打印的结果";
    list_changes_the_maze(name)
        "the list '{name}' changes the maze, and such a list is not read"
        "列表“{name}”会改变迷宫，而这样的列表不会被读取";
    write_list_into_grid() "write its cells into the grid, and delete it" "请把其中的格子写进网格，再删去它";

    // Lists of walls.
    wall_list_format() "a list of walls" "墙的列表";
    list_of_positions()
        "this looks like a size and a list of positions, not like rows of cells"
        "这像是大小和一列坐标，而不是一行行的格子";
    wall_is_outside(rows, cols)
        "this is not a position in the grid of {rows} x {cols}"
        "这不是 {rows} x {cols} 网格中的位置";
    form_of_wall_list()
        "give the size, then each wall's row and column from 0; {--one-based} and {--xy} count in other ways"
        "请先给出大小，再给出每面墙的行和列（从 0 起）；其他计数方式可用 {--one-based} 和 {--xy}";

    maze_number(number) "Maze {number}" "第 {number} 个迷宫";
    each_writes_no_file(option)
        "{--each} prints its answers one after another, so it can't be combined with {option}"
        "{--each} 会依次打印各个答案，因此不能与 {option} 同时使用";

    // What became of the other lines.
    line_left_out(line) "line {line} is not part of the maze" "第 {line} 行不是迷宫的一部分";
    value_left_out(value, line) "'{value}' in line {line} was not used" "没有使用第 {line} 行的“{value}”";
    array_is_abridged() "part of the array is left out here" "这里省略了数组的一部分";
    save_whole_array()
        "give all its cells: from NumPy, write it with numpy.save or numpy.savetxt"
        "请给出全部格子；如果来自 NumPy，请用 numpy.save 或 numpy.savetxt 保存";
    spaced_rows_are_one_grid()
        "a blank line follows every row, so they were read as one grid; two blank lines part grids"
        "每行之后都有空行，因此它们被读作一个网格；请用两个空行分隔网格";
    stopped_at_zeros(line)
        "a size of zeros ends the mazes, so the text from line {line} was not read"
        "全为 0 的大小表示结束，因此没有读取第 {line} 行及以后的内容";
    line_taken_as_size(line)
        "line {line} was taken as the size, not as a row"
        "第 {line} 行被当作大小，而不是网格的行";
    row_and_column_labels()
        "the first row and the first column count upward, so they were taken as labels"
        "第一行和第一列是递增的，因此被当作标号";
    column_labels() "the first row counts upward, so it was taken as labels" "第一行是递增的，因此被当作标号";
    row_labels() "the first column counts upward, so it was taken as labels" "第一列是递增的，因此被当作标号";
    blank_line_is_floor(line)
        "line {line} is blank, and was read as a row of floor"
        "第 {line} 行是空白的，被读作一行通路";
    blank_edges_kept() "the blank cells at the edges were read as floor" "边缘的空白格被读作通路";
    blank_columns_are_gaps()
        "every second column is blank, so those were taken as gaps between cells; if they are floor, write the floor as dots"
        "每隔一列就是空白，因此这些列被当作格子之间的间隔；如果它们是通路，请用英文句点表示通路";
    cells_laid_out(rows, cols)
        "the lines are not rows of {cols} cells, so their cells were laid out as {rows} x {cols}"
        "各行并非每行 {cols} 格，因此把所有格子依次排成了 {rows} x {cols}";
    array_declared_larger(rows, cols)
        "the array is declared as {rows} x {cols}, but only the cells written were read"
        "数组声明为 {rows} x {cols}，但只读取了写出的格子";
    label_taken_as_end(line, end, option)
        "the label in line {line} was taken as the {end}; {option} overrides it"
        "第 {line} 行的标注被当作{end}；可用 {option} 另行指定";
    label_beside_no_opening(line)
        "the label in line {line} is beside no opening, so it was not used"
        "第 {line} 行的标注不在外墙的开口旁，因此没有使用";

    // Symbols.
    unknown_text_symbol(symbol) "'{symbol}' is not a known symbol" "无法识别符号“{symbol}”";
    negative_weight(number) "'{number}' is a negative cost" "“{number}”是负的代价";
    two_wall_symbols(common, rare)
        "both '{common}' and '{rare}' look like walls, but one may be a mark"
        "“{common}”和“{rare}”都像墙，但其中一个可能是标记";
    either_may_be_wall(one, other)
        "either '{one}' or '{other}' may be the wall"
        "“{one}”和“{other}”都可能是墙";
    no_wall_symbol(common, rare)
        "neither '{common}' nor '{rare}' is a wall by default"
        "“{common}”和“{rare}”默认都不是墙";
    two_mark_symbols(one, other, end) "both '{one}' and '{other}' mark the {end}" "“{one}”和“{other}”都表示{end}";
    repeated_mark(symbol, end, count)
        "'{symbol}' marks the {end}, but it appears {count} times"
        "“{symbol}”表示{end}，却出现了 {count} 次";
    named_end_is_absent(symbols, option)
        "no cell holds '{symbols}', which {option} names"
        "没有哪一格是 {option} 指定的“{symbols}”";
    mind_symbol_case()
        "name a symbol of the maze, in the same case"
        "请指定迷宫中已有的符号，注意区分大小写";
    say_what_symbols_are()
        "correct it, or say what the symbols are with {--wall}, {--floor}, {--start}, {--goal}, {--cost} or {--weights}"
        "请改正它，或用 {--wall}、{--floor}、{--start}、{--goal}、{--cost} 或 {--weights} 说明各符号的含义";
    correct_or_add(remedies) "correct it, or add {remedies}" "请改正它，或加上 {remedies}";
    fix_or_add(fix, remedies) "{fix}; or add {remedies}" "{fix}；或加上 {remedies}";

    wall_assumed(symbol)
        "'{symbol}' was taken as the wall; {--wall} names another"
        "“{symbol}”被当作墙；可用 {--wall} 另行指定";
    mark_assumed(symbol, end, option)
        "'{symbol}' appears once, so it was taken as the {end}; {option} or {--floor} says otherwise"
        "“{symbol}”只出现一次，因此被当作{end}；可用 {option} 或 {--floor} 另行指定";
    marks_assumed(start, goal, remedy)
        "'{start}' and '{goal}' appear once each, so they were taken as the start and the goal, in reading order; to swap them, add {remedy}"
        "“{start}”和“{goal}”各出现一次，因此按阅读顺序被当作起点和终点；要对调，请加上 {remedy}";
    lone_symbol_is_floor(symbol, line)
        "'{symbol}' in line {line} is floor; if it marks an end, name it with {--start} or {--goal}"
        "第 {line} 行的“{symbol}”是通路；如果它表示起点或终点，请用 {--start} 或 {--goal} 指明";
    repeated_start_is_floor(symbol, count, remedy)
        "'{symbol}' appears {count} times, so it is floor; if each is a start, add {remedy}"
        "“{symbol}”出现了 {count} 次，因此是通路；如果每一个都是起点，请加上 {remedy}";
    zero_cost_makes_walls(symbol, option)
        "{option} makes every '{symbol}' a wall, since no step is free"
        "{option} 使每个“{symbol}”都成为墙，因为每一步都必须有代价";
    named_symbol_is_absent(symbols) "no cell holds '{symbols}'" "没有哪一格是“{symbols}”";
    named_walls_are_absent()
        "no cell holds a symbol that {--wall} names, so there are no walls"
        "没有哪一格是 {--wall} 指定的符号，因此没有墙";
}

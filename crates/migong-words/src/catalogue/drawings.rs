//! Drawings, micromouse files, game maps, and cells that list their walls.

messages! {
    unknown_encoding(label) "'{label}' is not an encoding" "'{label}' 不是可用的编码";
    name_a_known_encoding()
        "give {--encoding} a name such as gbk, big5, shift_jis or windows-1252"
        "请给 {--encoding} 一个编码名，如 gbk、big5、shift_jis 或 windows-1252";

    post_drawing() "post drawing" "加号线条图";
    box_drawing() "box drawing" "制表符线条图";
    underscore_drawing() "underscore drawing" "下划线线条图";
    micromouse_drawing() "micromouse drawing" "电脑鼠线条图";
    second_drawing() "a second drawing starts here" "从这里开始是第二幅图";
    keep_one_drawing(remedy) "keep one maze in a file, or add {remedy}" "一个文件里请只留一个迷宫，或加上 {remedy}";
    no_top_wall() "the drawing has no top wall" "图缺少顶部的墙";
    no_bottom_wall() "the drawing has no bottom wall" "图缺少底部的墙";
    copy_whole_drawing() "copy the whole drawing again" "请重新复制整幅图";
    off_the_lattice(symbol)
        "'{symbol}' does not line up with the drawing's posts and walls"
        "'{symbol}' 没有与图中的墙角和墙对齐";
    look_for_a_slip()
        "look for a character too many or too few on this line; if each character is a cell, use {--input-format text} and name the walls with {--wall}"
        "请检查这一行是否多了或少了字符；如果每个字符就是一格，请用 {--input-format text}，并用 {--wall} 指明墙";
    posts_follow_posts()
        "this line of posts follows another, with no line of cells between"
        "这一行墙角紧接着上一行墙角，中间少了一行格子";
    restore_line_of_cells()
        "restore the missing line, or remove the extra one"
        "请补上缺少的行，或删去多余的行";
    line_stops_short() "this line stops short of the right wall" "这一行没有画到右墙";
    restore_rest_of_line() "restore the rest of it" "请补全这一行";
    most_lines_stop_short() "most lines stop far short of the right wall" "大多数行都远没有画到右墙";
    wall_partly_drawn() "this wall is only partly drawn" "这面墙只画了一部分";
    draw_all_or_none()
        "draw all of it or none, and check that no character or line is missing"
        "请画完整或完全去掉，并检查是否漏了字符或整行";
    symbol_in_doorway(symbol)
        "'{symbol}' stands where a wall or a gap should be"
        "'{symbol}' 所在的位置应该是墙或空隙";
    draw_wall_or_space() "draw the wall, or leave a space" "请画上墙，或留一个空格";
    ruled_table()
        "this is a ruled table, not a drawing of walls: every cell is shut in"
        "这是带框线的表格，不是迷宫图：每一格都四面封闭";
    remove_the_rules() "remove the rules, and keep only the values" "请去掉框线，只留下数值";
    second_start_drawn() "a second start is marked here" "这里又标了一个起点";
    two_goal_letters(first, second)
        "both '{first}' and '{second}' mark a goal"
        "'{first}' 和 '{second}' 都标记了终点";
    remove_a_drawn_mark() "remove one of the marks" "请去掉其中一个标记";
    mark_between_cells()
        "a mark between two cells was taken to be in the one nearer the outer wall"
        "有标记位于两格之间，已算作更靠近外墙的那一格";
    mark_hides_floor()
        "a mark stands where its cell's `_` would be, so that cell was read as open below"
        "有标记占了该格 `_` 的位置，因此该格下方按没有墙处理";
    drawn_symbols_ignored(symbols)
        "cells that hold {symbols} were read as floor: if one is an end, use {--from} or {--to}"
        "写有 {symbols} 的格已按通路处理：如果它是起点或终点，请用 {--from} 或 {--to}";
    start_label_beside(label)
        "'{label}' faces no opening, so the nearest way in was taken as the start: {--from} gives another"
        "'{label}' 没有正对开口，已把离它最近的入口当作起点：可用 {--from} 另行指定";
    goal_label_beside(label)
        "'{label}' faces no opening, so the nearest way out was taken as the goal: {--to} gives another"
        "'{label}' 没有正对开口，已把离它最近的出口当作终点：可用 {--to} 另行指定";
    label_ignored(label)
        "'{label}' faces no opening, and was ignored: if it is an end, use {--from} or {--to}"
        "'{label}' 没有正对开口，已忽略：如果它是起点或终点，请用 {--from} 或 {--to}";

    maz_file() "binary micromouse file" "电脑鼠二进制文件";
    num_file() "micromouse .num file" "电脑鼠 .num 文件";
    north() "north" "北";
    east() "east" "东";
    south() "south" "南";
    west() "west" "西";
    one_sided_wall(x, y, side)
        "cell x={x}, y={y} has a wall to the {side}, but its neighbour there has none"
        "x={x}, y={y} 这一格的{side}面有墙，相邻的格却没有这面墙";
    give_wall_to_both()
        "give the wall to both cells or to neither"
        "请让两格都有这面墙，或者都没有";
    maz_length(bytes)
        "a binary .maz file has 256 or 1024 bytes, but this has {bytes}"
        "二进制 .maz 文件应为 256 或 1024 字节，这个文件却有 {bytes} 字节";
    copy_whole_list() "copy the whole file again" "请重新复制整个文件";
    cell_listed_twice() "this cell is listed twice" "这一格列出了两次";
    bad_num_line()
        "this line is not `x y N E S W`, with 0 or 1 for each wall"
        "这一行不是 `x y N E S W` 的形式（每面墙写 0 或 1）";
    num_cell_missing(width, height, x, y)
        "the maze is {width} cells wide and {height} tall, but cell x={x}, y={y} has no line"
        "迷宫宽 {width} 格、高 {height} 格，却没有 x={x}, y={y} 这一格的行";

    a_list_of_cells() "a list of cells with their walls" "列出各格墙壁的格子列表";
    list_of_walls() "list of cells (true or 1 is a wall)" "格子列表（true 或 1 是墙）";
    list_of_doors() "list of cells (true or 1 is a door)" "格子列表（true 或 1 是门）";
    list_of_blocks() "list of cells (each a wall or floor)" "格子列表（每格是墙或通路）";
    several_cell_lists(count) "the file has {count} lists of cells" "文件里有 {count} 个格子列表";
    cell_list_too_large(limit)
        "a list of cells is over the limit of {limit} MiB"
        "格子列表超出 {limit} MiB 的上限";
    cell_list_not_json() "the list of cells is not valid JSON here" "格子列表在这里不是有效的 JSON";
    entry_without_walls(number)
        "entry {number} of the list does not give its cell's walls as the others do"
        "列表的第 {number} 项没有像其他项那样给出该格的墙";
    entry_without_place(number)
        "entry {number} of the list does not give its cell's position as the first does"
        "列表的第 {number} 项没有像第一项那样给出该格的位置";
    row_is_no_cell(header)
        "this row is not a position and a 0 or 1 for each side, as in '{header}'"
        "这一行不是位置加上每面一个 0 或 1，与表头 '{header}' 不符";
    place_listed_twice(place) "the cell at {place} is listed twice" "{place} 这一格列出了两次";
    place_not_listed(place) "the cell at {place} is not listed" "{place} 这一格没有列出";
    cells_not_a_rectangle()
        "the cells have no positions, and do not come in rows of one length"
        "格子没有位置，各行的长度也不一致";
    wall_bits_disagree()
        "in no order of the four sides do neighbouring cells agree on their walls"
        "无论四个方向按什么顺序排列，相邻的格对墙的说法都不一致";
    neighbours_disagree(one, other)
        "the cells at {one} and at {other} disagree on the wall between them"
        "{one} 和 {other} 两格对它们之间的墙说法不一致";
    walls_or_doors()
        "the outer wall does not tell whether true is a wall or a door"
        "从外墙看不出 true 表示墙还是门";
    name_the_walls_field()
        "close the outer wall, or put each cell's sides in a field named walls"
        "请封闭外墙，或把每格的四个方向放进名为 walls 的字段";
    listed_end_outside(place) "the end at {place} is not among the cells" "端点 {place} 不在所列的格子中";
    listed_end_guessed(place, row, col)
        "the end at {place} was taken as row {row}, column {col}, from 0: {--from} or {--to} gives another"
        "端点 {place} 已按第 {row} 行、第 {col} 列（从 0 数起）处理：可用 {--from} 或 {--to} 另行指定";
    fields_unused(names) "these fields were not used: {names}" "这些字段没有用到：{names}";
    lines_after_cells(line)
        "line {line} and what follows were not used: if they give the ends, use {--from} and {--to}"
        "第 {line} 行及其后的内容没有用到：如果那是起点和终点，请用 {--from} 和 {--to}";

    moving_ai_map() "Moving AI map" "Moving AI 地图";
    moving_ai_water() "the water of a Moving AI map" "Moving AI 地图的水域";
    map_of_heights()
        "a map of type octile-corner gives heights at its tiles' corners, and is not read"
        "octile-corner 类型的地图给出的是图块各角的高度，无法读取";
    use_an_octile_map()
        "use the benchmark's version of it, which is of type octile and 512 x 512"
        "请改用基准测试集中 octile 类型、512 x 512 的版本";
    map_header_ends_early(line) "the header ends early in line {line}" "文件头在第 {line} 行提前结束";
    map_header_has(word, line) "the header has '{word}' in line {line}" "文件头的第 {line} 行出现了 '{word}'";
    form_of_map_header()
        "a map begins with the lines 'type octile', 'height H', 'width W' and 'map'"
        "地图应以 'type octile'、'height H'、'width W' 和 'map' 四行开头";
    map_too_short(height, rows)
        "the header says {height} rows, but the map has {rows}"
        "文件头说有 {height} 行，地图却只有 {rows} 行";
    map_may_be_cut()
        "the file may be cut short: copy it again, or correct the height"
        "文件可能不完整：请重新复制，或改正 height";
    map_too_long(height, line)
        "the header says {height} rows, but line {line} is more"
        "文件头说有 {height} 行，文件的第 {line} 行却是多出来的";
    correct_map_height() "correct the height" "请改正 height";
    map_row_too_short(width, cols)
        "the header says {width} columns, but this row has {cols}"
        "文件头说有 {width} 列，这一行却有 {cols} 列";
    map_row_too_long(width)
        "the header says {width} columns, but this row has more"
        "文件头说有 {width} 列，这一行却更长";
    correct_map_width() "correct the row or the width" "请改正这一行或 width";
    unknown_map_symbol(symbol) "'{symbol}' is not a map symbol" "'{symbol}' 不是地图符号";
    name_map_symbol()
        "say what it is with {--floor}, or name all the walls with {--wall}"
        "请用 {--floor} 说明它是通路，或用 {--wall} 列出所有的墙";
}

//! Choosing the start and the goal.

messages! {
    the_start() "start" "起点";
    the_goal() "goal" "终点";
    start_and_goal() "start and goal" "起点和终点";

    end_given() "as given" "按指定";
    end_marked() "marked in the file" "文件中已标出";
    end_numbered() "given by numbers in the file" "由文件中的数字给出";
    end_opening() "an opening in the outer wall" "外墙上的开口";
    end_inner_corner() "a corner inside the outer wall" "外墙内侧的一角";
    end_corner() "a corner" "角上的一格";
    end_centre() "the centre" "中心";
    end_border() "on the border" "在边界上";

    end_in_wall(end, cell) "the {end} {cell} is a wall" "{end} {cell} 是墙";
    chosen_end_in_wall(end, cell, rule)
        "the {end} {cell}, {rule}, is a wall"
        "{end} {cell}（{rule}）是墙";
    end_outside(end, cell, rows, cols)
        "the {end} {cell} is outside the grid of {rows} rows and {cols} columns"
        "{end} {cell} 在 {rows} 行 {cols} 列的网格之外";
    cells_run(first, last) "its cells run from {first} to {last}" "格子的范围是 {first} 到 {last}";
    all_cells_are_walls()
        "every cell is a wall: say which symbols are walls with {--wall}"
        "每一格都是墙：请用 {--wall} 指明哪些符号是墙";
    choose_nearest_open(cell, option)
        "the nearest open cell is {cell}: choose one with {option}"
        "最近的通路格是 {cell}：请用 {option} 另选一格";
    position_would_fit(change) "the position would fit {change}" "{change}，这个位置就有效";
    with_option(option) "with {option}" "加上 {option}";
    without_option(option) "without {option}" "去掉 {option}";
    exit_on_border(remedy)
        "if any cell of the border is a way out, add {remedy}"
        "如果边界上的任何通路格都算出口，请加上 {remedy}";

    border_is_shut() "no other cell of the border is open" "边界上没有其他通路格";
    only_one_opening(ends, cell)
        "the {ends} can't be told: the outer wall has only one opening, at {cell}"
        "无法确定{ends}：外墙只有一个开口，位于 {cell}";
    many_openings(ends, count, cells)
        "the {ends} can't be told: the outer wall has {count} openings, at {cells}"
        "无法确定{ends}：外墙有 {count} 个开口，位于 {cells}";
    give_ends_with(ends, options) "give the {ends} with {options}" "请用 {options} 指定{ends}";

    numbered_ends_unclear(line)
        "line {line} may give the start or the goal, but files disagree on how they count"
        "第 {line} 行可能给出了起点或终点，但各种文件的计数方式不一";
    give_ends_in_notation()
        "give the ends with {--from} and {--to}, and {--one-based} or {--xy} if they need it"
        "请用 {--from} 和 {--to} 指定起点和终点，必要时加上 {--one-based} 或 {--xy}";
    say_how_ends_count(ways)
        "say how with {ways}, or give {--from} and {--to}"
        "请用 {ways} 说明，或用 {--from} 和 {--to} 指定";
    ends_counted(remedy, axes, base)
        "{remedy} ({axes} from {base})"
        "{remedy}（{axes}，从 {base} 数起）";
    row_then_column() "row and column" "先行后列";
    column_then_row() "column and row" "先列后行";
    numbered_ends_taken(line, axes, base)
        "the numbers in line {line} were taken as the ends, by {axes} from {base}, since no other way fits; {--from} and {--to} override them"
        "第 {line} 行的数字被当作起点和终点（{axes}，从 {base} 数起），因为只有这样才合适；可用 {--from} 和 {--to} 另行指定";
    numbered_ends_unused(line)
        "the numbers in line {line} were not used, since the ends are marked"
        "起点和终点已标出，因此没有使用第 {line} 行的数字";
    no_numbered_ends()
        "{--ends file} needs the ends as numbers beside the grid, but the file has none"
        "{--ends file} 需要写在网格旁的起点和终点坐标，但文件里没有";
    numbered_ends_unpaired(line)
        "the numbers from line {line} are not a start and a goal"
        "从第 {line} 行起的数字不是一个起点和一个终点";
    numbered_end_outside(line)
        "an end in line {line} is outside the grid, as positions are now counted"
        "按当前的计数方式，第 {line} 行的坐标在网格之外";

    zero_may_be_wall(remedy)
        "if 0 stands for a wall, add {remedy}: then there is a path"
        "如果 0 表示墙，请加上 {remedy}：这样就有路径";
    fix_or_hint(fix, hint) "{fix}; or, {hint}" "{fix}；或者，{hint}";

    not_a_position(text) "'{text}' is not a position" "“{text}”不是一个位置";
    position_outside_map(text) "'{text}' is outside the map" "“{text}”在地图之外";
    position_before_first(text)
        "'{text}' is outside the grid, because {--one-based} counts from 1"
        "“{text}”在网格之外，因为 {--one-based} 从 1 数起";
    position_below_level(text, rows)
        "'{text}' is outside the grid, whose levels have {rows} {rows|row|rows}"
        "“{text}”在网格之外：每层只有 {rows} 行";
    first_cell_is(cell) "the top left cell is {cell}" "左上角的格子是 {cell}";
    give_metres() "give x and y in metres, as in 1.5,-0.25" "请以米为单位给出 x 和 y，如 1.5,-0.25";
    give_whole_numbers(axes, base, example)
        "give {axes} as whole numbers from {base}, as in {example}"
        "请用从 {base} 起的整数给出{axes}，如 {example}";
    axes_row_column() "the row and the column" "行和列";
    axes_column_row() "the column and the row" "列和行";
    axes_level_row_column() "the level, the row and the column" "层、行和列";
    axes_column_row_level() "the column, the row and the level" "列、行和层";
    metres_on_ros_map()
        "for x,y in metres on a ROS map, add {--metres}"
        "若是 ROS 地图上以米为单位的 x,y，请加上 {--metres}";
    turned_map_corners(corners)
        "the map is turned, and its corners in metres are {corners}"
        "地图是旋转过的，四角的坐标（米）是 {corners}";
    map_extent(left, right, bottom, top)
        "x runs from {left} to {right} m, and y from {bottom} to {top} m"
        "x 的范围是 {left} 到 {right} 米，y 是 {bottom} 到 {top} 米";
}

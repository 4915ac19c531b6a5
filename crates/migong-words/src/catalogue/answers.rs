//! Reading queries and answers.

messages! {
    companion_too_large(limit) "the file is over the limit of {limit} GiB" "文件超出 {limit} GiB 的上限";
    read_from_zero() "from 0 and row first, with no flag for positions" "从 0 数起、先行后列，不加位置选项";
    read_from_one(remedy) "from 1, with {remedy}" "从 1 数起，即加上 {remedy}";
    read_column_first(remedy) "column first, with {remedy}" "先列后行，即加上 {remedy}";
    read_from_one_column_first(remedy)
        "from 1 and column first, with {remedy}"
        "从 1 数起、先列后行，即加上 {remedy}";

    no_queries() "there are no queries" "没有任何查询";
    form_of_queries()
        "write a start and a goal on each line, as in `0 0 6 7`, or give a .scen file"
        "请每行写一个起点和一个终点，如 `0 0 6 7`，或提供 .scen 文件";
    wrong_query_count(queries)
        "this is neither a query nor the number of queries, which is {queries}"
        "这既不是查询，也不是查询的个数（共 {queries} 个）";
    query_needs_four(count) "a query is 4 numbers, not {count}" "一个查询是 4 个数，这里却有 {count} 个";
    query_columns_differ(expected, count)
        "the header has {expected} columns, but this row has {count}"
        "表头有 {expected} 列，这一行却有 {count} 列";
    query_end_not_a_pair(field) "'{field}' is not two numbers" "'{field}' 不是两个数";
    query_field_not_a_number(field) "'{field}' is not a number" "'{field}' 不是数";
    query_end_outside(first, second, rows, cols)
        "({first},{second}) is not a cell of the grid, which has {rows} rows and {cols} columns"
        "({first},{second}) 不是网格中的格：网格有 {rows} 行 {cols} 列";
    inside_if_read(how) "it would be one if read {how}" "若{how}，它就在网格内";
    x_is_the_column(remedy)
        "the header's x is the column, but the results have the row first; to have x first, add {remedy}"
        "表头中的 x 是列，而结果先写行；要先写 x，请加 {remedy}";

    scenario_row_incomplete() "this row of the scenario is not complete" "场景文件的这一行不完整";
    form_of_scenario()
        "a row is bucket, map, width, height, start x and y, goal x and y, length"
        "每行依次是分组、地图、宽、高、起点的 x 和 y、终点的 x 和 y、长度";
    scenario_not_a_length(field) "'{field}' is not a length, such as 12.83" "'{field}' 不是长度（如 12.83）";
    scenario_not_whole(field) "'{field}' is not a whole number" "'{field}' 不是整数";
    scenario_end_outside(x, y, width, height)
        "x {x}, y {y} is outside the map, which is {width} wide and {height} high"
        "x {x}、y {y} 在地图之外：地图宽 {width}、高 {height}";
    give_the_scenarios_map() "give the map that the scenario was made for" "请提供这个场景对应的地图";
    scenario_of_other_size(width, height, cols, rows)
        "the scenario is for a map {width} wide and {height} high, not this one, which is {cols} wide and {rows} high"
        "场景对应的地图宽 {width}、高 {height}，这张地图却宽 {cols}、高 {rows}";

    form_of_answers()
        "write the path as cells, such as (0,0)->(1,0) or one a line, or as moves, such as DRRU"
        "请把路径写成一串格，如 (0,0)->(1,0) 或每行一格；或写成走法，如 DRRU 或 下右右上";
    answer_is_a_drawing()
        "this is a drawing of a maze, and a path is not read from a drawing"
        "这是画出来的迷宫，无法从图中读出路径";
    print_path_does(form) "{form}; solve with {--print path} does" "{form}；求解时加 {--print path} 即可得到";
    path_is_smoothed()
        "a path of straight lines, as {--smooth} prints it, is not checked; give one that goes from cell to cell"
        "{--smooth} 输出的那种由直线组成的路径无法检查；请提供逐格行走的路径";
    path_has_ellipsis() "part of the path is left out here" "这里省略了一段路径";
    moves_are_counted()
        "these moves have counts, but each step needs a letter of its own"
        "这些走法带有次数，但每一步都需要单独写一个字母";
    odd_count_of_numbers(count)
        "a cell is 2 numbers, but this line has {count}"
        "一格是 2 个数，这一行却有 {count} 个";
    not_a_triple(count)
        "the other cells are 3 numbers each, but this has {count}"
        "其他的格都是 3 个数，这里却有 {count} 个";
    third_number_unchecked()
        "each cell has a third number, such as a direction, which was not checked"
        "每格还有第三个数（如方向），这个数没有检查";
    first_number_unchecked()
        "each cell has a number before it, such as its step, which was not checked"
        "每格前面还有一个数（如步数），这个数没有检查";
    not_a_move(symbol) "'{symbol}' is not a move" "'{symbol}' 不是走法";
    path_is_interrupted() "this line of the path is neither cells nor moves" "路径中的这一行既不是格，也不是走法";
    cells_mixed_with_moves() "the path mixes cells with moves" "路径里混用了格和走法";
    no_answer_in_file() "the text holds no answer" "这段文字里没有答案";
    json_not_a_result(cause) "the JSON is not a result: {cause}" "这段 JSON 不是求解结果：{cause}";
    json_of_several_results() "the JSON holds several results" "这段 JSON 含有多个结果";
    check_one_result() "check one line at a time" "请每次检查一行";
    json_without_path() "the JSON has no \"path\"" "这段 JSON 没有 \"path\"";
    give_solved_json() "give what solve prints with {--json}" "请提供求解时加 {--json} 得到的输出";
    json_in_metres()
        "the JSON is in metres, as its axes are \"x,y\", but the maze is not a ROS map"
        "这段 JSON 的 axes 是 \"x,y\"，即以米为单位，但迷宫不是 ROS 地图";
    give_yaml_or_cells()
        "give the map's YAML file, or write cells with the axes \"col,row\""
        "请提供地图的 YAML 文件，或改用 axes 为 \"col,row\" 的格坐标";
}

//! Esri's ASCII grid.

messages! {
    esri_format() "an Esri ASCII grid" "Esri ASCII 栅格";
    esri_grid() "Esri ASCII grid of costs" "Esri ASCII 代价栅格";
    header_lacks(key)
        "the header of this Esri ASCII grid has no {key}: add a line for it"
        "这个 Esri ASCII 栅格的文件头缺少 {key}：请补上这一行";
    bad_header_value(key, value)
        "{key} can't be {value}: give a positive number, and a whole one for the rows or columns"
        "{key} 不能是 {value}：请给出正数，行数和列数还须是整数";
    not_a_number(word)
        "'{word}' is not a number, and an Esri ASCII grid holds only numbers"
        "“{word}”不是数，而 Esri ASCII 栅格中只能有数";
    value_count(found, rows, cols)
        "this grid has {found} values, but its header says {rows} rows of {cols}: export it again"
        "这个栅格有 {found} 个值，而文件头说是 {rows} 行、每行 {cols} 个：请重新导出";
    zero_is_unclear() "a cost of 0 can mean two things" "代价 0 可以有两种含义";
    say_what_zero_is()
        "add {--wall 0} if it is a wall, or {--floor 0} if it is free"
        "如果它是墙，请加上 {--wall 0}；如果它不需要代价，请加上 {--floor 0}";
    not_a_raster_cost(word) "{word} is neither a cost nor the NODATA_value" "{word} 既不是代价，也不是 NODATA_value";
    make_it_a_wall(remedy) "if it is a wall, add {remedy}" "如果它是墙，请加上 {remedy}";
}

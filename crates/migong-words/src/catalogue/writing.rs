//! Writing a maze in another format.

messages! {
    digits_file() "a grid of digits" "数字网格";
    characters_file() "a grid of characters" "字符网格";
    csv_file() "a CSV file" "CSV 文件";
    json_file() "a JSON array" "JSON 数组";
    c_file() "a C array" "C 数组";
    drawing_file() "a drawing" "线条图";
    map_file() "a .map file" ".map 文件";
    png_file() "a PNG" "PNG 图片";
    pbm_file() "a PBM file" "PBM 文件";

    written_end_not_open(end) "the end {end} is not an open cell" "端点 {end} 不在通路上";
    costs_would_be_lost(format) "{format} can't hold the maze's costs" "{format}存不下迷宫的代价";
    write_a_format_with_costs()
        "write .migong, digits, csv, json, c or npy, or read the maze without costs"
        "请改存为 .migong、digits、csv、json、c 或 npy，或者读入时不带代价";
    npy_file() "a NumPy file" "NumPy 文件";
    npy_of_costs()
        "each number is a cost, and inf is a wall: read this with {--weights}"
        "每个数是一格的代价，inf 是墙：读取时请加上 {--weights}";
    free_cells_would_be_walls()
        "some cells cost 0, which in a file would make them walls"
        "有些格的代价是 0，存入文件后会变成墙";
    drawing_needs_upright_wall()
        "a drawing with no upright wall would be read as a grid of + and -"
        "没有竖墙的线条图会被读成由 + 和 - 组成的网格";
    write_characters_instead() "write chars instead" "请改存为 chars";
    not_a_lattice()
        "{--thin-walls} needs a maze without costs or rules, of odd size, with a wall at every even row and column"
        "{--thin-walls} 要求迷宫没有代价和规则、行数和列数都是奇数，且偶数行与偶数列的交点都是墙";
    draw_solid_cells_instead()
        "use {--output-format drawing} instead, which draws each wall as a solid cell"
        "请改用 {--output-format drawing}，它把每面墙画成一个实心格";

    written_as_costs()
        "each number is a cost, and 0 is a wall: read this with {--weights}"
        "每个数是一格的代价，0 是墙：读入时请加 {--weights}";
    written_as_pixels()
        "each cell is one pixel: read this with {--pixels}"
        "每格是一个像素：读入时请加 {--pixels}";
    make_water_a_wall()
        "write a .map file, or make the water a wall with {--cost W=0}"
        "请改存为 .map 文件，或用 {--cost W=0} 把水域当作墙";
    frame_not_written()
        "the map's resolution and origin are not kept: positions will count cells, unless you save it as .migong"
        "地图的分辨率和原点不会保留：位置将按格计数，除非保存为 .migong";
    thin_walls_become_cells(rows, cols)
        "the walls between cells become cells: the grid is {rows} x {cols}, cell (r,c) is now (2r+1,2c+1), and each step is two"
        "格间的墙也变成了格：网格现为 {rows} x {cols}，原来的 (r,c) 现在是 (2r+1,2c+1)，原来的一步现在是两步";
    walls_become_solid_cells()
        "walls are drawn as solid cells, and a drawing allows no {--diagonals} or {--clearance}"
        "墙画成了实心格；线条图不能使用 {--diagonals} 或 {--clearance}";
    diagonals_become_implied()
        "a .map file implies diagonal steps: solve it with {--diagonals none} to get the same paths"
        ".map 文件默认允许斜走：求解时加 {--diagonals none} 才能得到相同的路径";
    diagonals_not_written()
        "the map's diagonal steps are no longer allowed"
        "地图原有的斜走不再允许";
    diagonals_no_longer_implied(setting)
        "diagonal steps are no longer implied: solve this with {setting} to get the same paths"
        "不再默认允许斜走：求解时加 {setting} 才能得到相同的路径";
    ends_not_written(format, settings)
        "these ends can't be marked in {format}: solve it with {settings} (row,column from 0), or save it as .migong"
        "这些端点无法标在{format}里：求解时请加 {settings}（行,列，从 0 数起），或者保存为 .migong";
    side_by_side(first, second) "{first} {second}" "{first} {second}";
}

//! NumPy files.

messages! {
    npy_format() "a NumPy array" " NumPy 数组";
    read_as_array_of_walls(wall)
        "NumPy array ({wall} wall, 0 floor)"
        "NumPy 数组（{wall} 为墙，0 为通路）";
    read_as_array_of_costs()
        "NumPy array (costs, 0 and inf are walls)"
        "NumPy 数组（数值即代价，0 和 inf 为墙）";
    read_as_array_of_numbers(reading) "NumPy array, as a {reading}" "NumPy 数组，按{reading}读取";
    npy_header_damaged() "the NumPy file's header is damaged" "NumPy 文件的文件头已损坏";
    npy_cut_short()
        "the NumPy file is cut short: it ends before its last number"
        "NumPy 文件不完整：在最后一个数之前就结束了";
    npy_has_more()
        "the NumPy file goes on after its first array, and only that is read"
        "NumPy 文件在第一个数组之后还有内容，只读取了第一个数组";
    save_array_again() "save it again with numpy.save" "请用 numpy.save 重新保存";
    npy_dtype_unread(dtype)
        "the array's dtype is {dtype}, but a maze is booleans, integers, or floats of up to 64 bits"
        "数组的 dtype 是 {dtype}，而迷宫必须是布尔值、整数或不超过 64 位的浮点数";
    convert_array() "convert it first, as with .astype(float)" "请先转换类型，例如用 .astype(float)";
    array_shape_unread(shape)
        "the array's shape is {shape}, but a maze has two axes, or three with {--levels}"
        "数组的形状是 {shape}，而迷宫应有两个轴，使用 {--levels} 时为三个";
    npy_too_large(limit)
        "the array is over the limit of {limit} GiB"
        "数组超出 {limit} GiB 的上限";
    save_smaller_dtype() "save it with a smaller dtype" "请改用更小的 dtype 保存";
    array_holds_nan(row, col)
        "the array holds NaN in row {row}, column {col}"
        "数组的第 {row} 行第 {col} 列是 NaN";
    array_cost_negative(cost, row, col)
        "the cost in row {row}, column {col} is {cost}, but none may be negative"
        "第 {row} 行第 {col} 列的代价是 {cost}，而代价不能为负";
    lone_number_is_floor(number)
        "the array's only {number} is floor; if it marks an end, name it with {--start} or {--goal}"
        "数组中唯一的 {number} 是通路；如果它表示起点或终点，请用 {--start} 或 {--goal} 指明";
}

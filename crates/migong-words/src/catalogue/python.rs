//! What only the Python package says.

messages! {
    no_array() "give an array of walls, or one of costs with costs=" "请给出墙的数组，或用 costs= 给出代价的数组";
    array_axes(name, shape)
        "{name} has shape {shape}, but a maze has two axes, or three for levels"
        "{name} 的形状是 {shape}，而迷宫应有两个轴，多层迷宫为三个";
    array_dtype(name, dtype)
        "{name} has dtype {dtype}, but it must hold booleans or real numbers"
        "{name} 的 dtype 是 {dtype}，但它必须是布尔值或实数";
    array_of_text(name)
        "{name} must hold numbers: read a file with migong.read(path), or text with migong.parse(text)"
        "{name} 必须是数的数组：文件请用 migong.read(path) 读取，文本请用 migong.parse(text)";
    array_shapes_differ(walls, costs)
        "walls has shape {walls}, but costs has shape {costs}"
        "walls 的形状是 {walls}，而 costs 的形状是 {costs}";
    array_nan(name, cell)
        "{name} holds NaN at {cell}: replace it first, as with numpy.nan_to_num"
        "{name} 在 {cell} 处是 NaN：请先替换掉它，例如用 numpy.nan_to_num";
    negative_cost(cost, cell)
        "costs holds {cost} at {cell}, but none may be negative: if those are walls, add walls=costs < 0"
        "costs 在 {cell} 处是 {cost}，而代价不能为负：如果它们是墙，请加上 walls=costs < 0";
    zero_cost(cell)
        "costs holds 0 at {cell}, which can mean two things: add {--zero wall} or {--zero free}"
        "costs 在 {cell} 处是 0，它可以有两种含义：请加上 {--zero wall} 或 {--zero free}";
    bad_zero(value)
        "zero={value} has no meaning here: with costs, give {--zero wall} or {--zero free}"
        "zero={value} 在这里没有意义：请与 costs 一起给出 {--zero wall} 或 {--zero free}";
    picture_array(dtype, shape)
        "a picture is uint8 with 1, 3 or 4 channels, not {dtype} of shape {shape}: for an array of walls or costs, use migong.Grid"
        "图片应是 1、3 或 4 个通道的 uint8 数组，而不是形状为 {shape} 的 {dtype}：墙或代价的数组请用 migong.Grid";
    not_a_python_position(value)
        "{value} is not a position: give (row, column), or a list of those"
        "{value} 不是位置：请给出 (行, 列)，或由它们组成的列表";
    unequal_batch(starts, goals)
        "there are {starts} starts and {goals} goals: give as many of each, or one that serves all"
        "有 {starts} 个起点和 {goals} 个终点：两者的个数应当相同，或其中一个只给一个";
    unknown_keyword(name) "unexpected keyword argument '{name}'" "没有名为“{name}”的关键字参数";
    unknown_keyword_like(name, other)
        "unexpected keyword argument '{name}': did you mean '{other}'?"
        "没有名为“{name}”的关键字参数：你是指“{other}”吗？";
    keyword_is_a_switch(name, value)
        "{name} must be True or False, not {value}"
        "{name} 必须是 True 或 False，不能是 {value}";
    keyword_needs_a_file(keyword)
        "{keyword} says how a file is read, and this is an array: use walls= and costs=, or migong.parse(text)"
        "{keyword} 用来说明文件的读法，而这是数组：请使用 walls= 和 costs=，或 migong.parse(text)";
    not_a_share(setting) "{setting} is not a share from 0 to 1" "{setting} 不是 0 到 1 之间的比例";
    unknown_file_kind(kind, kinds)
        "this can't be saved as '{kind}': end the file's name in, or give format=, one of {kinds}"
        "不能保存为“{kind}”：文件的扩展名或 format= 应是 {kinds} 之一";
    binary_to_text_file(format)
        "{format} is binary, but the file is open for text: open it with \"wb\""
        "{format} 是二进制格式，而文件是按文本打开的：请用 \"wb\" 打开";
    unknown_python_language(tag) "'{tag}' is not a language: use en or zh" "“{tag}”不是可用的语言：请使用 en 或 zh";
    newer_pickle()
        "this was pickled by a later version of migong: upgrade to open it"
        "它是由更新版本的 migong 序列化的：请升级后再打开";
    bad_seed(seed) "the seed is {seed}, but it must be from 0 to 2**64 - 1" "种子是 {seed}，但它必须在 0 到 2**64 - 1 之间";
    maze_is_no_file()
        "this looks like a maze, and not a file's name: use migong.parse(text)"
        "这看起来是迷宫本身，而不是文件名：请使用 migong.parse(text)";
    field_without_maze()
        "a copy of a field keeps no maze to be drawn on: save the field itself"
        "距离场的副本不带迷宫，无法绘制：请保存距离场本身";
    path_without_maze()
        "a pickled path keeps no maze to be drawn on: solve the maze again"
        "反序列化得到的路径不带迷宫，无法绘制：请重新求解";
}

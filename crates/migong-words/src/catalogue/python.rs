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
        "{name} holds NaN at {cell}: if such cells can't be entered, give numpy.ma.masked_invalid({name})"
        "{name} 在 {cell} 处是 NaN：如果这样的格不能进入，请给出 numpy.ma.masked_invalid({name})";
    array_is_a_picture(shape)
        "an array of shape {shape} looks like a colour picture: give it to migong.read, or add {--levels} if its first axis is levels"
        "形状为 {shape} 的数组像是彩色图片：请交给 migong.read；如果第一个轴是层，请加上 {--levels}";
    picture_object(kind)
        "this {kind} is a picture: use migong.read(numpy.asarray(picture.convert(\"RGB\")))"
        "这个 {kind} 是图片：请使用 migong.read(numpy.asarray(picture.convert(\"RGB\")))";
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
        "{value} is not a position: give (row, column), a list or an array of those, or a boolean mask"
        "{value} 不是位置：请给出 (行, 列)、由它们组成的列表或数组，或布尔掩码";
    tuple_of_arrays()
        "a tuple of arrays or lists may be rows and columns, as numpy.where gives, or one position each: give the mask itself, or a list of positions"
        "由数组组成的元组可能是 numpy.where 给出的行和列，也可能每个数组是一个位置：请直接给出掩码，或位置的列表";
    labelled_positions()
        "this table's columns have names, which may be in either order: pick them, as in table[[\"row\", \"col\"]].to_numpy()"
        "这个表的列有名字，顺序无法确定：请先选出它们，例如 table[[\"row\", \"col\"]].to_numpy()";
    unordered_ends()
        "a set has no order in which to pair its cells with ends or values: give a list"
        "集合没有顺序，无法把其中的格与端点或值配对：请给出列表";
    mask_shape(mask, grid) "the mask has shape {mask}, but the grid has shape {grid}" "掩码的形状是 {mask}，而网格的形状是 {grid}";
    mask_before_reading()
        "a mask or slices can't name the ends of a maze that is not yet read: give them to its methods"
        "迷宫尚未读入，不能用掩码或切片指定端点：请把它们交给迷宫的方法";
    slices_in_a_notation()
        "slices count rows and columns from 0, which this maze's positions do not: give positions, or a boolean mask"
        "切片从 0 开始按行列计数，而这个迷宫的位置不是这样：请给出位置或布尔掩码";
    position_outside(cell, first, last)
        "{cell} is outside the grid, whose cells run from {first} to {last}"
        "{cell} 在网格之外，网格的范围是 {first} 到 {last}";
    not_one_position(count) "one position is wanted here, not {count}" "这里只能给一个位置，而不是 {count} 个";
    unequal_edit(cells, values)
        "there are {cells} cells and {values} values: give one value for each, or one for all"
        "有 {cells} 个格和 {values} 个值：请每格给一个值，或只给一个值";
    values_shape(values, cells)
        "values of shape {values} fit neither the chosen cells, of shape {cells}, nor the whole grid"
        "形状为 {values} 的值既不符合所选的格（形状为 {cells}），也不符合整个网格";
    zero_in_an_edit()
        "a cost of 0 can mean two things: add zero=\"wall\" or zero=\"free\""
        "代价 0 可以有两种含义：请加上 zero=\"wall\" 或 zero=\"free\"";
    not_a_cost(value)
        "{value} is not a cost: give a number from 0 to 1e290, or inf for a wall"
        "{value} 不是代价：请给出 0 到 1e290 之间的数，墙则用 inf";
    water_is_not_edited()
        "a map's water can't be edited: first read it as ground or as wall, with {--cost W=1} or {--cost W=0}"
        "地图中的水不能编辑：请先用 {--cost W=1} 或 {--cost W=0} 把它读作地面或墙";
    edits_would_be_lost()
        "these options would have the file read again, which would lose the edits: give them to migong.read"
        "这些选项需要重新读取文件，已做的编辑会丢失：请把它们交给 migong.read";
    keyword_type(name, kind)
        "{name} takes text or a number, or where it may be repeated a list of those, but not this {kind}"
        "{name} 应是文本或数（可以重复时也可以是它们的列表），不能是这个 {kind}";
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
        "a copy of a field has only its numbers, and no maze: use the field itself"
        "距离场的副本只有数值，不带迷宫：请使用距离场本身";
    path_without_maze()
        "a pickled path keeps no maze to be drawn on: solve the maze again"
        "反序列化得到的路径不带迷宫，无法绘制：请重新求解";
}

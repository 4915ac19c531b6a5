//! The command's own flags, files and progress.

messages! {
    error_label() "error" "错误";
    help_label() "help" "建议";
    note_label() "note" "提示";
    standard_input() "standard input" "标准输入";
    on_line(line, remark) "line {line}: {remark}" "第 {line} 行：{remark}";

    unknown_flag(flag) "unexpected argument '{flag}'" "无法识别参数 '{flag}'";
    unknown_command(name) "unrecognized subcommand '{name}'" "没有 '{name}' 这个命令";
    value_is_missing(flag) "{flag} needs a value" "{flag} 后面需要一个值";
    argument_is_missing(names) "this is missing: {names}" "缺少参数：{names}";
    given_twice(flag) "{flag} cannot be used multiple times" "{flag} 只能给一次";
    did_you_mean(other) "did you mean {other}?" "是不是想写 {other}？";
    see_help() "{--help} lists what can be given" "{--help} 会列出全部用法";
    to_solve_run(file)
        "to solve this maze, run: migong solve {file}"
        "要解这个迷宫，请运行：migong solve {file}";
    expected_side() "use a whole number, 1 or more" "应为不小于 1 的整数";
    expected_share()
        "use a share from 0 to 1, or from 0% to 100%"
        "应为 0 到 1（或 0% 到 100%）之间的比例";

    named_twice(file)
        "{file} is named twice: give {--walls-output} a file of its own"
        "{file} 出现了两次：请给 {--walls-output} 单独的文件";
    walls_are_png()
        "{--walls-output} writes a PNG picture: give it a name that ends in .png"
        "{--walls-output} 写的是 PNG 图片：文件名应以 .png 结尾";
    picture_to_terminal()
        "{--output-format} would write a picture to the terminal: name a file with -o"
        "{--output-format} 会把图片写到终端上：请用 -o 指定文件";
    unknown_extension(extension, known)
        "this command does not write .{extension} files: end the name after -o in {known}, or use {--output-format}"
        "此命令不能写 .{extension} 文件：-o 后的文件名请以 {known} 结尾，或使用 {--output-format}";
    both_want_stdout(flag)
        "{flag} and {--output-format} both want standard output: name a file with -o"
        "{flag} 和 {--output-format} 都要占用标准输出：请用 -o 指定文件";
    text_is_no_file(text, command, maze)
        "there is no file {text}. To give the text itself: echo {text} | migong {command} {maze} -"
        "没有 {text} 这个文件。要直接给出内容：echo {text} | migong {command} {maze} -";
    two_standard_inputs()
        "only one of the two files can be standard input (-)"
        "两个文件中只能有一个是标准输入（-）";
    too_big_to_show()
        "the maze is too big to show here, but -o FILE.png draws it"
        "迷宫太大，这里显示不下：-o FILE.png 可以把它画出来";
    ruler_is_shown(file)
        "{file} shows a ruler, to choose the ends by"
        "{file} 上画了标尺，可据此选择起点和终点";
    candidates_are_shown(file)
        "{file} shows a ruler and the candidates, to choose the ends by"
        "{file} 上画了标尺和候选位置，可据此选择起点和终点";
    doubtful_route_is_shown(file)
        "{file} shows the best guess as a dashed line: it is doubtful, so check it against the walls"
        "{file} 上用虚线画出了最可能的路线：它并不可靠，请对照墙壁核对";

    versus_needs_a_page()
        "{--versus} puts two searches on one page, so it needs -o FILE.html"
        "{--versus} 把两种搜索放在同一个网页上，因此需要 -o FILE.html";
    unused_in_trace(flag, format)
        "{flag} has no meaning when the trace is written as {format}"
        "搜索过程写成 {format} 时，{flag} 没有意义";

    cells_break_lines()
        "{--cell-format} may not hold a line break, as batch prints one line for each query"
        "batch 每个查询只输出一行，{--cell-format} 里不能有换行";
    verify_needs_lengths()
        "{--verify} needs a .scen file, as lines of four numbers hold no lengths"
        "{--verify} 需要 .scen 文件：每行四个数的文件里没有长度";
    paths_may_not_be_shortest()
        "depth-first search finds paths that may not be shortest"
        "深度优先搜索找到的路径不一定最短";
    unused_in_json(flag)
        "{flag} has no meaning when the results are written as JSON"
        "结果写成 JSON 时，{flag} 没有意义";
    cells_take_many_lines()
        "{--print cells} takes many lines, but batch prints one for each query: use {--print path}"
        "{--print cells} 要占多行，而 batch 每个查询只输出一行：请用 {--print path}";
    json_in_text()
        "{--json} has no meaning when the results are written as text: use -o FILE.jsonl"
        "结果写成文本时，{--json} 没有意义：请用 -o FILE.jsonl";
    lengths_match(matching, queries)
        "{matching} of {queries} lengths match the scenario's"
        "{queries} 个长度中有 {matching} 个与场景文件一致";
    published_rules()
        "published lengths assume {--diagonals clear} {--diagonal-cost sqrt2}"
        "公布的长度是按 {--diagonals clear} {--diagonal-cost sqrt2} 算的";
    no_path_but_published(length)
        "there is no path, but the scenario says {length}"
        "没有通路，而场景文件给的是 {length}";
    cost_but_published(cost, length)
        "the cost is {cost}, but the scenario says {length}"
        "代价是 {cost}，而场景文件给的是 {length}";

    seed_repeats(seed) "{seed} makes this maze again" "用 {seed} 可以再次生成这个迷宫";
    loops_among_obstacles()
        "{--loops} does not apply to {--kind obstacles}: use {--density}"
        "{--loops} 不适用于 {--kind obstacles}：请用 {--density}";
    thin_obstacles()
        "{--thin-walls} does not apply to {--kind obstacles}"
        "{--thin-walls} 不适用于 {--kind obstacles}";
    density_without_obstacles() "{--density} needs {--kind obstacles}" "{--density} 需要 {--kind obstacles}";
    thin_walls_need_a_drawing()
        "{--thin-walls} needs a format that can hold them: a drawing or SVG"
        "{--thin-walls} 需要能表示薄墙的格式：drawing 或 SVG";

    primer()
"Find the shortest path through a maze: a matrix, a drawing, a picture or a map.

Usage: migong solve [FILE] [FLAGS]     Without a FILE, type or paste the maze.

  {--from R,C}  {--to R,C}  The start and the goal [default: marks, gaps, corners]
  {--one-based}           Count rows and columns from 1, not from 0
  {--wall SYMBOLS}        Which symbols are walls, as in {--wall 0}
  {--order DRUL}          The order of neighbours: down, right, up, left
  {--algorithm NAME}      bfs (a queue), dfs (a stack), astar or dijkstra
  {--diagonals RULE}      Allow diagonal steps: clear, corner or any
  {--print PART}          Print only the path, cells, moves, steps or cost
  {--count}               Also count the shortest paths
  {--explain}             If there is no path, say why
  -o FILE               Draw the answer in a .png, .svg or .txt file
  {--lang zh}             用中文显示

Examples:
  migong solve maze.txt {--one-based} {--order DURL} {--print path}
  migong solve maze.png -o solved.png

{--help} lists every flag. `migong play` shows the search at work."
"求迷宫的最短路径。迷宫可以是矩阵、字符画、图片或地图。

用法：migong solve [文件] [选项]      不给文件时，直接输入或粘贴迷宫。

  {--from R,C}  {--to R,C}  起点和终点的 行,列 [默认：标记、缺口或两个角]
  {--one-based}           行和列从 1 数起，而不是从 0
  {--wall SYMBOLS}        哪些符号是墙，如 {--wall 0}
  {--order DRUL}          试探相邻格的顺序，也可以写 下右上左
  {--algorithm NAME}      bfs（队列）、dfs（栈）、astar 或 dijkstra
  {--diagonals RULE}      允许斜走：clear、corner 或 any
  {--print PART}          只输出 path、cells、moves、steps 或 cost
  {--count}               同时数出最短路径有几条
  {--explain}             没有通路时说明原因
  -o FILE               把答案画到 .png、.svg 或 .txt 文件里
  {--lang zh}             总是用中文（en 则是英文）

例子：
  migong solve maze.txt {--one-based} {--order DURL} {--print path}
  migong solve maze.png -o solved.png

{--help} 列出全部选项。`migong play` 一步步演示搜索。";

    reading() "Reading" "读取中";
    measuring() "Measuring" "测量中";
    searching() "Searching" "搜索中";
    indexing() "Indexing" "建立索引";
    solving() "Solving" "求解中";
    tracing() "Tracing" "记录中";
    generating() "Generating" "生成中";
    writing() "Writing" "写入中";
    time_left(time) "{time} left" "还剩 {time}";
}

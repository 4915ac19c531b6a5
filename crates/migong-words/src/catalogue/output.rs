//! The command's prompt, its files and its terminal.

messages! {
    how_to_type(keys)
        "Give the size and then the matrix, or paste any maze and then an empty line.\n{keys} ends the input.\n"
        "请先输入大小，再输入矩阵；也可以直接粘贴迷宫，再输入一个空行。\n按 {keys} 结束输入。\n";
    control_z() "Ctrl-Z, then Enter," "Ctrl-Z 再回车";
    ask_for_size() "Rows M and columns N: " "行数 M 和列数 N：";
    ask_for_columns() "Columns N: " "列数 N：";
    ask_for_matrix(legend) "The matrix, a row a line, with {legend}:\n" "请输入矩阵，每次一行，{legend}：\n";
    cells_to_go(cells, keys)
        "{cells} more {cells|cell|cells} to go, or {keys} to stop:\n"
        "还差 {cells} 格，或按 {keys} 结束：\n";
    ask_for_row_again(row, cells, cols)
        "The row '{row}' has {cells} {cells|cell|cells}, not {cols}. Type it again, or an empty line to keep it:\n"
        "'{row}' 这一行有 {cells} 格，应为 {cols} 格。请重新输入这一行，或输入空行保留它：\n";
    ask_for_line_again(line, cause)
        "In '{line}', {cause}. Type that line again, or an empty line to keep it:\n"
        "'{line}' 这一行有误：{cause}。请重新输入这一行，或输入空行保留它：\n";

    standard_output() "standard output" "标准输出";
    cannot_write(file) "cannot write {file}" "无法写入 {file}";
    cannot_write_in_missing_folder(file)
        "cannot write {file}, as its folder does not exist"
        "无法写入 {file}，它所在的文件夹不存在";
    output_is_the_input(file)
        "{file} is the input, and would be overwritten: give the output another name"
        "{file} 是输入文件，会被覆盖：请为输出另取一个文件名";
    out_of_memory()
        "out of memory: free some, or use a smaller maze. The default search needs far less than one that {--algorithm} names, and {--count}, {--paths} and {--explain} need more"
        "内存不足：请释放一些内存，或换用较小的迷宫。默认的搜索比 {--algorithm} 指定的算法省内存得多，{--count}、{--paths} 和 {--explain} 则需要更多内存";

    terminal_is_dumb()
        "TERM is dumb, so the cursor can't be moved: `migong trace` prints the search as plain text"
        "TERM 是 dumb，无法移动光标：可用 `migong trace` 以纯文本输出搜索过程";
    unsaved_maze_kept(file) "The unsaved maze is in {file}" "未保存的迷宫已写入 {file}";
    unsaved_maze_lost(cause) "The unsaved maze was lost: {cause}" "未保存的迷宫丢失了：{cause}";
}

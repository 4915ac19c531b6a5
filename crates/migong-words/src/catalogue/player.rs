//! The terminal player.

messages! {
    play_needs_a_terminal()
        "play needs a terminal to draw on: `migong trace` writes the search to a pipe or a file"
        "play 需要在终端里运行：`migong trace` 可以把搜索过程写到管道或文件";
    cannot_use_the_terminal() "cannot use the terminal" "无法使用终端";
    new_maze_is_not_read()
        "the flags for reading a maze need a FILE: without one, play makes a new maze"
        "读取迷宫的选项需要一个文件：没有文件时，play 会生成新迷宫";
    extensions_to_save_as()
        "end the name in .migong, .txt, .csv, .json, .c, .map, .png or .pbm"
        "文件名请以 .migong、.txt、.csv、.json、.c、.map、.png 或 .pbm 结尾";
    a_new_maze() "a new maze" "新迷宫";

    screen_too_small() "Too small." "窗口太小。";
    unsaved() "unsaved" "未保存";
    zoomed_out(size) "{size}, zoomed out" "{size}，已缩小";
    zoomed_in_to_draw() "Zoomed in to draw. Press - to zoom out." "已放大以便绘制。按 - 缩小。";
    has_unsaved_changes() "The maze has unsaved changes." "迷宫有未保存的修改。";
    ask_to_replace(name) "{name} already exists. Replace it?" "{name} 已存在。要替换吗？";
    save_as() "Save as: " "另存为：";
    saved(name) "Saved {name}." "已保存 {name}。";
    saved_with_note(saved, note) "{saved} Note: {note}." "{saved}提示：{note}。";
    not_saved(why) "Not saved: {why}" "未保存：{why}";
    editing() "editing" "编辑中";
    editing_cell(cell) "editing {cell}" "编辑 {cell}";
    playing() "playing" "播放中";
    paused() "paused" "已暂停";
    step_and_speed(step, speed) "step {step}  {speed} steps/s" "第 {step} 步  每秒 {speed} 步";

    count_of_current() "current" "当前";
    count_of_waiting() "waiting" "等待中";
    count_of_taken() "taken" "已取出";
    count_of_reached() "reached" "已到达";
    count_of_path() "path" "路径";
    counts_in_a_row(taken, waiting, reached)
        "taken {taken}  waiting {waiting}  reached {reached}"
        "已取出 {taken}  等待中 {waiting}  已到达 {reached}";
    more_waiting(count) "{count} more" "还有 {count} 个";
    nothing_waits() "empty" "空";

    key_space() "space" "空格";
    key_click() "click" "单击";
    key_mouse() "mouse" "鼠标";
    key_arrows() "arrows" "方向键";
    key_any() "any key" "任意键";
    to_play() "play" "播放";
    to_pause() "pause" "暂停";
    to_step() "step" "单步";
    to_help() "help" "帮助";
    to_quit() "quit" "退出";
    to_speed() "speed" "速度";
    to_jump() "jump" "跳转";
    to_algorithm() "algorithm" "算法";
    to_edit() "edit" "编辑";
    to_zoom() "zoom" "缩放";
    to_scroll() "scroll" "滚动";
    to_wall() "wall" "墙";
    to_undo() "undo" "撤销";
    to_save() "save" "保存";
    to_move() "move" "移动";
    to_finish() "done" "完成";
    to_close() "close" "关闭";
    to_discard() "discard" "放弃";
    to_stay() "stay" "留下";
    to_cancel() "cancel" "取消";
    to_replace() "replace" "替换";
    to_rename() "choose another name" "换个名字";

    keys_title() "Keys" "按键";
    help_play() "play or pause" "播放或暂停";
    help_step() "step back or forward" "后退或前进一步";
    help_speed() "faster or slower" "加快或减慢";
    help_jump() "jump to either end, as do < and >" "跳到开头或结尾，也可用 < 和 >";
    help_algorithm() "next algorithm" "换下一种算法";
    help_zoom() "zoom, as does Ctrl with the wheel" "缩放，也可用 Ctrl 加滚轮";
    help_scroll() "scroll, as do the wheel and Shift-arrows" "滚动，也可用滚轮或 Shift 加方向键";
    help_edit() "start or stop editing by keyboard:" "开始或结束键盘编辑：";
    help_cursor() "  move the cursor" "  移动光标";
    help_wall() "  build or remove a wall" "  砌墙或拆墙";
    help_ends() "  put the start or the goal there" "  把起点或终点放在这里";
    help_mouse() "draw walls; drag S, G or the timeline" "画墙；拖动 S、G 或时间轴";
    help_save() "save the maze" "保存迷宫";
    help_arrows() "An arrow points at the cell's predecessor." "箭头指向这一格的前驱。";
}

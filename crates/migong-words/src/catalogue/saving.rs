//! The `.migong` file.

messages! {
    document_format() "a .migong file" " .migong 文件";
    read_as_document() ".migong file" ".migong 文件";
    document_is_newer(version, known)
        "this .migong file is of version {version}, which is newer than version {known}, the last that this migong knows"
        "这个 .migong 文件是第 {version} 版，比本程序所知的最新版（第 {known} 版）更新";
    upgrade_migong() "upgrade migong to open it" "请升级 migong 后再打开";
    document_is_damaged(why) "the .migong file is damaged: {why}" ".migong 文件已损坏：{why}";
    document_not_parsed(why) "it is not JSON of the right form ({why})" "它不是格式正确的 JSON（{why}）";
    document_field_is_bad(field)
        "its \"{field}\" field is missing, malformed, or does not fit the maze's size"
        "其中的 \"{field}\" 字段缺失、格式有误，或与迷宫的尺寸不符";
    save_document_again() "correct it, or save the maze again" "请改正它，或重新保存迷宫";
    document_has_several(count) "the file holds {count} mazes" "文件中有 {count} 个迷宫";
    document_is_read_already()
        "it holds the maze as it was already read: leave that out, or convert the original again"
        "其中保存的是已经读好的迷宫：请去掉该选项，或重新转换原文件";
    document_lacks_end(end) "the saved maze does not say where {end} is" "保存的迷宫没有说明{end}在哪里";

    rules_would_be_lost(format)
        "{format} can't hold the maze's levels, keys, doors, portals or arrows"
        "{format}存不下迷宫的层、钥匙、门、传送门或箭头";
    water_would_be_lost(format) "{format} can't hold the map's water" "{format}存不下地图中的水域";
    mazes_would_be_lost() "only a .migong file can hold several mazes" "只有 .migong 文件才能存下多个迷宫";
    save_as_document() "save it as .migong, which keeps everything" "请保存为 .migong，它能保留一切";
    settings_not_written(settings)
        "the file does not hold {settings}: give that again to solve it, or save it as .migong"
        "文件中不含 {settings}：求解时请再次给出，或者保存为 .migong";
}

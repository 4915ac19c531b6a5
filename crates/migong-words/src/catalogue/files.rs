//! Telling a file's format, and the options that say how to read it.

messages! {
    text_format() "a text grid" "文本网格";
    moving_ai_format() "a Moving AI map" "Moving AI 地图";
    drawing_format() "a drawing with walls between cells" "墙画在格与格之间的字符图";
    maz_format() "a binary micromouse file" "二进制电脑鼠文件";
    num_format() "a micromouse .num file" "电脑鼠 .num 文件";
    picture_format() "a picture" "图片";
    ros_format() "a ROS map" "ROS 地图";

    unknown_input_format(name) "'{name}' is not an input format" "“{name}”不是可用的输入格式";
    use_an_input_format(names) "use one of {names}" "请从这些格式中选一个：{names}";
    not_the_named_format(format) "this is not {format}" "这不是{format}";
    let_content_pick_format()
        "leave out {--input-format}, and the content will pick the format"
        "去掉 {--input-format}，即可按内容自动判断格式";
    text_file_too_large(limit)
        "the text is over the limit of {limit} GiB"
        "文本超出 {limit} GiB 的上限";
    save_as_streamed_format()
        "save the maze as .map, PBM or PNG, which are read as streams"
        "请把迷宫存为 .map、PBM 或 PNG，这些格式可以边读边处理";
    format_left_out(format)
        "this is {format}, and this program was built without the reader for it"
        "这是{format}，而本程序在构建时没有包含它的读取功能";
    enable_feature(feature)
        "build it with the `{feature}` feature of migong-formats"
        "请在构建时启用 migong-formats 的 `{feature}` 特性";

    foreign_file(kind) "this is {kind}, which is not read as a maze" "这是{kind}，不能作为迷宫读取";
    unknown_binary_file() "this is a binary file of an unknown kind" "这是未知类型的二进制文件";

    named_document(name) "a {name} document" " {name} 文档";
    named_picture(name) "a {name} picture" " {name} 图片";
    named_archive(name) "a {name} archive" " {name} 压缩包";
    xz_archive() "an xz archive" " xz 压缩包";
    office_file() "an Office workbook or document" " Office 工作簿或文档";
    rich_text_file() "a rich text document" "富文本文档";
    numpy_archive() "a NumPy archive of arrays" " NumPy 数组包";
    matlab_file() "a MATLAB data file" " MATLAB 数据文件";
    lfs_pointer() "a Git LFS pointer" " Git LFS 指针文件";
    workbook_file() "a workbook" "工作簿";
    document_file() "a document" "文档";
    heic_file() "a HEIC or AVIF picture, or a video" " HEIC、AVIF 图片或视频";
    web_page_file() "a web page" "网页";
    scenario_file() "a scenario file" "场景文件";

    save_sheet_as_csv()
        "save the sheet as CSV, or paste the maze into a text file"
        "请把工作表另存为 CSV，或把迷宫粘贴到文本文件里";
    paste_into_text_file()
        "paste the maze into a text file, or save its picture as PNG"
        "请把迷宫粘贴到文本文件里，或把它的图片存为 PNG";
    export_as_png()
        "export it, or take a screenshot of it, as PNG"
        "请把它导出或截图为 PNG";
    export_as_jpeg() "export it as JPEG or PNG" "请把它导出为 JPEG 或 PNG";
    unpack_archive() "unpack it first" "请先解压";
    save_as_plain_text() "save it as plain text" "请另存为纯文本";
    save_one_array() "save the one array with numpy.save" "请用 numpy.save 单独保存那个数组";
    write_matlab_matrix()
        "write the matrix as text with writematrix"
        "请用 writematrix 把矩阵写成文本";
    pull_lfs_file() "fetch the real file with git lfs pull" "请用 git lfs pull 取回真正的文件";
    name_scenario_map()
        "name its map first, as in: migong batch FILE.map FILE.scen"
        "请先给出它的地图，例如：migong batch FILE.map FILE.scen";
    shape_of_maz_file()
        "a binary .maz file has exactly 256 bytes, each below 16"
        "二进制 .maz 文件恰好有 256 个字节，每个都小于 16";
    save_damaged_picture() "the picture is damaged: save it again" "图片已损坏：请重新保存";
    give_text_or_picture()
        "give text or a picture; for UTF-16 with no byte-order mark, add {--encoding utf-16le}"
        "请提供文本或图片；若是没有字节顺序标记的 UTF-16，请加上 {--encoding utf-16le}";
}

//! Picture files and ROS maps.

messages! {
    picture_too_large(width, height, limit)
        "a picture of {width} x {height} pixels is over the limit of {limit} pixels"
        "{width} x {height} 像素的图片超出 {limit} 像素的上限";
    picture_over_limit(limit)
        "the picture is over the limit of {limit} pixels"
        "图片超出 {limit} 像素的上限";
    shrink_picture() "shrink it" "请把它缩小";
    shrink_or_stream_picture(limit)
        "shrink it, or use {--pixels}, which reads a PBM or 1-bit PNG of up to {limit} pixels"
        "请把它缩小，或使用 {--pixels}，它能读取多达 {limit} 像素的 PBM 或 1 位 PNG";
    picture_unsupported(cause) "the picture can't be read: {cause}" "无法读取图片：{cause}";
    save_as_known_picture()
        "save it as PNG, JPEG, GIF, BMP, WebP, PBM, PGM or PPM"
        "请把它存为 PNG、JPEG、GIF、BMP、WebP、PBM、PGM 或 PPM";
    picture_damaged(cause)
        "the picture is damaged or cut short: {cause}"
        "图片已损坏或不完整：{cause}";
    picture_cut_short()
        "the picture is cut short: the file ends before its last pixel"
        "图片不完整：文件在最后一个像素之前就结束了";
    save_picture_again() "download or save it again" "请重新下载或保存";
    netpbm_header_fault()
        "its header should hold only numbers and comments"
        "文件头里应当只有数字和注释";
    pixel_bytes_mismatch(width, height, bytes)
        "{bytes} bytes are not {width} x {height} pixels of red, green, blue and alpha"
        "{bytes} 个字节不等于 {width} x {height} 个红、绿、蓝、透明度像素";
    option_needs_ros_map(option)
        "{option} applies to a ROS map, and this is a picture"
        "{option} 只适用于 ROS 地图，而这是一张图片";
    name_ros_yaml() "name the map's YAML file" "请给出地图的 YAML 文件";

    read_as_dark_pixels()
        "picture (one pixel a cell, dark walls)"
        "图片（每个像素一格，深色为墙）";
    read_as_light_pixels()
        "picture (one pixel a cell, light walls)"
        "图片（每个像素一格，浅色为墙）";
    too_much_green()
        "green marks an end, but much of the picture is green"
        "绿色用来标记起点，但图片中有大片绿色";
    too_much_red()
        "red marks an end, but much of the picture is red"
        "红色用来标记终点，但图片中有大片红色";
    count_colours_as_shades()
        "with {--threshold}, colours count only as dark or light"
        "加上 {--threshold} 后，颜色只分深浅";

    read_as_grey_costs()
        "picture (one pixel a cell, its grey level is the cost, black is wall)"
        "图片（每个像素一格，灰度值即代价，黑色为墙）";
    picture_costs_need_pixels()
        "{--weights} applies to a picture only when each pixel is a cell"
        "只有每个像素是一格时，{--weights} 才适用于图片";
    add_pixels_option(remedy) "add {remedy}" "请加上 {remedy}";
    shade_option_with_costs(option)
        "{option} does not apply with {--weights}, where only black is wall"
        "使用 {--weights} 时只有黑色是墙，{option} 不适用";
    drop_shade_option() "leave it out" "请去掉它";
    cost_pixel_not_grey(row, col)
        "{--weights} takes a grey picture, but the pixel in row {row}, column {col} is coloured or not opaque"
        "{--weights} 需要灰度图片，但第 {row} 行第 {col} 列的像素带有颜色或不是不透明的";
    save_picture_as_grey()
        "save it as a grey PNG or PGM with no transparency"
        "请把它存为不带透明度的灰度 PNG 或 PGM";

    svg_format() "an SVG drawing" " SVG 图";
    svg_damaged(cause) "the SVG drawing is damaged: {cause}" "SVG 图已损坏：{cause}";
    svg_too_large(limit)
        "the SVG file is over the limit of {limit} MiB"
        "SVG 文件超出 {limit} MiB 的上限";
    svg_too_deep(limit)
        "the SVG drawing's elements are nested more than {limit} deep"
        "SVG 图的元素嵌套超过 {limit} 层";
    svg_picture_left_out()
        "the SVG drawing shows a picture that is damaged, too large or in another file, and that is left out"
        "SVG 图引用的图片已损坏、过大或在另一个文件里，因此没有画出";
    give_linked_picture()
        "other files are never opened: give that picture itself, or embed it"
        "不会打开其他文件：请直接给出那张图片，或把它嵌入 SVG";
    svg_style_not_drawn(css)
        "the SVG drawing uses `{css}`, which can't be drawn here, and its walls may depend on that"
        "SVG 图用到了 `{css}`，这里画不出来，而墙可能与它有关";
    screenshot_svg()
        "write plain colours and widths in its place, or open the file in a browser and give a screenshot"
        "请把它改成普通的颜色和线宽，或者用浏览器打开这个文件，再提供截图";
    svg_text_left_out()
        "the SVG drawing's text is left out, so it marks no end"
        "SVG 图中的文字没有画出，因此不能用来标记起点或终点";
    svg_enlarged(times)
        "the SVG drawing gives no size, so each of its units is drawn as {times} pixels"
        "SVG 图没有给出尺寸，因此每个单位画成 {times} 个像素";

    read_as_ros_map(resolution, unknown)
        "ROS map ({resolution} m a cell, {unknown})"
        "ROS 地图（每格 {resolution} 米，{unknown}）";
    read_as_ros_costs(resolution, unknown)
        "ROS map ({resolution} m a cell, a cell costs 1 more than its occupancy, {unknown})"
        "ROS 地图（每格 {resolution} 米，每格的代价为占用值加 1，{unknown}）";
    ros_unknown_is_wall() "unknown cells are walls" "未知区域视为墙";
    ros_unknown_is_free() "unknown cells are free" "未知区域视为通路";
    ros_unexplored_is_free(threshold)
        "with free_thresh at {threshold}, the grey of unexplored space (205) is free, so a path may cross it: write free_thresh: 0.196 to make it unknown"
        "free_thresh 为 {threshold} 时，表示未探索区域的灰色（205）算作通路，路径可能穿过它：改成 free_thresh: 0.196 即可视为未知";
    ros_key_repeated(key)
        "the ROS map gives `{key}` twice, and the first counts, as in nav2"
        "ROS 地图给出了两次 `{key}`，与 nav2 一样以第一次为准";
    option_not_for_ros_map(option)
        "{option} does not apply to a ROS map, whose YAML file says what is free"
        "{option} 不适用于 ROS 地图，哪里可通行由 YAML 文件决定";
    name_ros_picture() "leave it out, or name the picture itself" "请去掉它，或直接给出图片";
    ros_map_has_no_costs()
        "{--weights} does not apply to a trinary ROS map, whose cells are free, occupied or unknown"
        "{--weights} 不适用于 trinary 模式的 ROS 地图，它的格子只有空闲、占用和未知三种";
    write_ros_scale_mode()
        "leave it out, or write mode: scale in the YAML file"
        "请去掉它，或在 YAML 文件里写上 mode: scale";
    ros_picture_missing(path) "the map's picture, {path}, is missing" "找不到地图的图片 {path}";
    correct_ros_image()
        "correct the `image` line, which is relative to the YAML file's folder"
        "请改正 `image` 这一行，它的路径相对于 YAML 文件所在的文件夹";
    in_ros_picture(path, cause)
        "in the map's picture, {path}: {cause}"
        "地图的图片 {path} 有问题：{cause}";
    ros_not_yaml(cause) "the ROS map is not valid YAML: {cause}" "ROS 地图不是有效的 YAML：{cause}";
    ros_key_missing(key) "in the ROS map, `{key}` is missing" "ROS 地图缺少 `{key}`";
    list_ros_keys(keys) "a map gives {keys}" "地图应当给出 {keys}";
    ros_not_a_number(key, text)
        "in the ROS map's {key}, \"{text}\" is not a number"
        "ROS 地图的 {key} 中，“{text}”不是数";
    ros_bad_value(key, text) "in the ROS map, {key} is {text}" "ROS 地图的 {key} 是 {text}";
    ros_no_value(key)
        "in the ROS map, {key} has no value of the right kind"
        "ROS 地图的 {key} 没有类型正确的值";
    give_ros_image() "give the name of the map's picture" "请给出地图图片的文件名";
    give_ros_resolution()
        "give the side of a cell in metres, such as 0.05"
        "请以米为单位给出每格的边长，如 0.05";
    give_ros_share() "give a share from 0 to 1" "请给出 0 到 1 之间的比例";
    give_ros_mode() "use trinary, scale or raw" "请使用 trinary、scale 或 raw";
    give_ros_negate() "negate must be 0, 1, false or true" "negate 必须是 0、1、false 或 true";
    give_ros_origin() "give three numbers: [x, y, yaw]" "请给出三个数：[x, y, yaw]";
    write_ros_yaw()
        "write 0 for the yaw: some mapping tools save nan for a map that is not turned"
        "请把 yaw 写成 0：有些建图工具会把没有旋转的地图存成 nan";
}

//! Finding the maze in a picture.

messages! {
    // How it was read.
    read_as_picture(kind, shade, threshold)
        "{kind} ({shade}, threshold {threshold})"
        "{kind}（{shade}，阈值 {threshold}）";
    read_as_styled_picture(kind, shade, threshold, style)
        "{kind} ({shade}, threshold {threshold}; {style})"
        "{kind}（{shade}，阈值 {threshold}；{style}）";
    kind_picture() "picture" "图片";
    kind_photo() "photo" "照片";
    dark_walls() "dark walls" "深色墙";
    light_walls() "light walls" "浅色墙";
    style_usual() "the usual reading" "常规读法";
    style_plain() "only the threshold decides" "只按阈值判断";
    style_faint() "faint lines are walls" "浅淡的线条也算墙";
    style_faintest() "even the faintest lines are walls" "最淡的线条也算墙";
    style_pale() "pale areas are walls" "浅淡的色块也算墙";
    style_narrow() "blurred corridors are open" "模糊的窄通路也算通路";
    style_bold() "only bold strokes are walls" "只有浓重的笔画才算墙";
    style_broad() "broad areas are walls, not shadows" "大片区域是墙，不是阴影";
    style_dotted() "dots and dashes are joined into walls" "点线和虚线连成墙";
    style_tiles() "the lines between tiles are not walls" "格子之间的线不算墙";
    style_solved() "the coloured line is a solution, not a wall" "彩色线条是已画好的路线，不是墙";
    unknown_wall_shade(name)
        "{name} is not a wall shade: use dark or light"
        "{name} 不是墙的深浅：请用 dark 或 light";
    unknown_wall_style(name, names)
        "'{name}' is not a wall style: use one of {names}"
        "“{name}”不是墙的读法：请从 {names} 中选一个";

    // Notes.
    read_in_style(style)
        "The usual reading did not fit, so another was taken: {style}."
        "常规读法不适用，因此改用另一种：{style}。";
    style_not_seen(style)
        "Nothing in the picture fits the style '{style}', so it was read in the usual way."
        "图片中没有符合“{style}”读法的内容，因此按常规读法读取。";
    no_outer_wall_found()
        "No outer wall was found, so a path may go round the walls."
        "没有找到外墙，因此路径可能从墙的外面绕过去。";
    crack_shut()
        "A gap far narrower than a corridor was taken as wall. With {--wall-style plain} it stays open."
        "有一处缝隙比通路窄得多，已当作墙。加上 {--wall-style plain} 可保留它。";
    other_reading(offer)
        "A less likely reading disagrees: {offer}."
        "另一种可能性较小的读法结果不同：{offer}。";
    pixel_end_moved(end, given, fault, floor)
        "The {end} {given} is {fault}, so it moved to {floor}."
        "{end} {given} {fault}，已移到 {floor}。";

    // Refusals.
    picture_all_one_shade()
        "the picture is all one shade, so it shows no walls"
        "整张图片深浅一致，看不出墙";
    picture_ends_untold(what, openings, marks)
        "the {what} can't be told: the maze has {openings} and {marks}"
        "无法确定{what}：迷宫{openings}，{marks}";
    route_in_doubt(start, goal, reason)
        "the route from {start} to {goal} can't be trusted: {reason}"
        "从 {start} 到 {goal} 的路线不可信：{reason}";
    no_path_in_doubt(reason)
        "no route was found, but the walls may be misread: {reason}"
        "没有找到路线，但墙可能读错了：{reason}";
    picture_reads_two_ways()
        "the picture can be read in two ways, and their answers differ"
        "这张图片有两种读法，结果不同";
    wall_style_with_pixels()
        "{--wall-style} has no meaning with {--pixels}, which takes each pixel as it is"
        "{--wall-style} 不能与 {--pixels} 同用，后者按原样读取每个像素";
    drop_style_or_pixels() "leave one of them out" "请去掉其中一个";
    micromouse_on_picture()
        "{--ends micromouse} needs a grid of cells, and this is a picture"
        "{--ends micromouse} 只适用于网格，而这是一张图片";
    end_outside_picture(end, given, rows, cols)
        "the {end} {given} is outside the picture, which is {rows} pixels high and {cols} wide"
        "{end} {given} 在图片之外，图片高 {rows} 像素、宽 {cols} 像素";
    end_far_from_corridors(end, given, fault)
        "the {end} {given} is {fault}, far from any corridor"
        "{end} {given} {fault}，离任何通路都很远";

    // Their parts.
    the_ends() "ends" "起点和终点";
    on_a_wall() "on a wall" "在墙上";
    outside_the_maze() "outside the maze" "在迷宫之外";
    has_no_outer_wall() "no outer wall" "没有外墙";
    has_no_opening() "no opening" "没有开口";
    has_one_opening() "one opening" "有 1 个开口";
    has_openings(count) "{count} openings" "有 {count} 个开口";
    has_no_coloured_mark() "no coloured mark" "没有彩色标记";
    has_one_coloured_mark() "one coloured mark" "有 1 个彩色标记";
    has_coloured_marks(count) "{count} coloured marks" "有 {count} 个彩色标记";

    // Reasons for doubt.
    doubt_ends() "the picture does not plainly show its ends" "图片没有清楚地标出起点和终点";
    doubt_no_outer_wall() "no outer wall was found" "没有找到外墙";
    doubt_unusual_walls() "it needs an unlikely reading of the walls" "它依赖一种不太可能的读法";
    doubt_small_part() "it lies in a small part of the picture's corridors" "它只经过图中很小一部分通路";
    doubt_short_route() "it is very short for a maze of this size" "对这么大的迷宫来说，它太短了";
    doubt_squeeze() "it squeezes through a gap far narrower than a corridor" "它挤过了一处比通路窄得多的缝隙";
    doubt_round_outside() "it goes round the outside of the maze" "它是从迷宫外面绕过去的";
    doubt_along_outer_wall() "it keeps to the outer wall" "它一直贴着外墙走";
    doubt_leak() "it seems to pass through a faint wall" "它似乎穿过了一道浅淡的墙";
    doubt_faint_outer_wall() "its opening may be a faint part of the outer wall" "它经过的开口可能只是外墙较淡的一段";
    doubt_unsteady() "it changes with the threshold" "阈值稍有变化，结果就不同";
    doubt_end_shut_in() "an end is shut in a small pocket" "起点或终点被封在一小块区域里";
    doubt_many_rooms() "the corridors fall into many separate parts" "通路断成了许多互不相连的部分";
    doubt_other_reading() "another reading joins these ends" "另一种读法能连通起点和终点";

    // Fixes.
    or_otherwise(first, second) "{first}; or {second}" "{first}；或者{second}";
    give_pixel_ends() "give {--from} and {--to} in pixels" "请用 {--from} 和 {--to} 给出像素位置";
    give_pixel_start() "give {--from} in pixels" "请用 {--from} 给出像素位置";
    candidate_pixels(places) "the candidates are {places}" "候选位置有 {places}";
    nearest_floor_pixel(place) "the nearest floor is {place}" "最近的通路在 {place}";
    take_pixels_literally()
        "{--pixels} takes the whole picture as a grid, with one pixel a cell"
        "用 {--pixels} 把整张图片当作网格，一个像素一格";
    part_faint_walls()
        "if they are very faint, part them from the floor with {--threshold}; {--pixels} takes every pixel as a cell"
        "如果墙的颜色很淡，请用 {--threshold} 把墙和通路分开；{--pixels} 把每个像素当作一格";
    pixel_column_first(remedy) "if the column comes first, add {remedy}" "如果列写在前面，请加上 {remedy}";
    pixel_row_first() "if the row comes first, leave out {--xy}" "如果行写在前面，请去掉 {--xy}";
    take_reading(remedy) "add {remedy} to take this answer as it stands" "加上 {remedy}，直接采用这个结果";
    choose_reading(offers) "choose one: {offers}" "选择其中一种：{offers}";
    reading_with_route(remedy, steps) "{remedy} gives about {steps} {steps|step|steps}" "{remedy} 得到约 {steps} 步";
    reading_without_route(remedy) "{remedy} gives no path" "{remedy} 得到“没有路径”";
    see_walls_output() "{--walls-output} shows the walls as they were understood" "{--walls-output} 可以显示识别出的墙";
}

//! Maps of the Tiled editor.

messages! {
    tiled_format() "a Tiled map" "Tiled 地图";
    tiled_map(layers) "Tiled map ({layers})" "Tiled 地图（{layers}）";
    quoted_layer(name) "layer '{name}'" "图层“{name}”";

    tiled_export()
        "this is a Tiled map that was exported as code, which is not read"
        "这是导出为程序代码的 Tiled 地图，无法读取";
    bad_tiled_map(cause) "this Tiled map is damaged: {cause}" "这个 Tiled 地图已损坏：{cause}";
    bad_tile_data(layer, cause)
        "the tiles of layer '{layer}' can't be read: {cause}"
        "无法读取图层“{layer}”的图块：{cause}";
    tile_count(found, expected) "there are {found}, not {expected}" "图块有 {found} 个，而不是 {expected} 个";
    save_map_again() "open it in Tiled, and save it as TMX or JSON" "请在 Tiled 中打开，并保存为 TMX 或 JSON";
    tiles_not_square(orientation)
        "this Tiled map is {orientation}, so a tile's neighbours are not those beside its number"
        "这个 Tiled 地图是 {orientation} 排列的，图块的邻居与数字的上下左右不一致";
    use_square_tiles() "only orthogonal and isometric maps are read" "只能读取 orthogonal 和 isometric 地图";
    chunk_before_origin(position)
        "this Tiled map has a chunk at {position}, and negative positions are not read"
        "这个 Tiled 地图在 {position} 处有区块，而负的坐标无法读取";
    make_map_finite()
        "in Tiled, untick Infinite in the map's properties, and save it again"
        "请在 Tiled 的地图属性中取消“无限”，再重新保存";

    no_tile_layer() "this Tiled map has no layer of tiles" "这个 Tiled 地图没有图块层";
    draw_walls_as_tiles() "draw the walls as tiles: objects are not read" "请用图块绘制墙：对象不会被读取";
    no_such_layer(name) "no layer of tiles is named '{name}'" "没有名为“{name}”的图块层";
    several_layers(count)
        "this Tiled map has {count} layers of tiles, and the walls may be in any"
        "这个 Tiled 地图有 {count} 个图块层，墙可能在其中任何一层";
    choose_layers(remedies) "add {remedies}, or several of them" "请加上 {remedies}，也可以指定多个";
    every_tile_is_a_wall(layers) "every cell has a tile that is a wall, in {layers}" "{layers}中每一格的图块都是墙";
    name_tiles(commonest)
        "name the tiles that are walls with {--wall}, or those that are floor with {--floor}; the commonest are {commonest}"
        "请用 {--wall} 指定作为墙的图块，或用 {--floor} 指定作为通路的图块；最常见的是 {commonest}";
    not_a_tile_number(text)
        "'{text}' is neither a tile's number nor a range such as 5-9"
        "“{text}”既不是图块编号，也不是 5-9 这样的范围";
    tile_is_absent(tile) "no cell holds tile {tile}" "没有哪一格是图块 {tile}";
}

//! Maps of the Tiled editor, in each of its encodings.

use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use migong::{Grid, Pos};
use migong_formats::{Error, Format, Maze, ReadOptions, read};

/// Two rows of three. The last tile is number 3, flipped both ways.
const TILES: [u32; 6] = [0, 0, 2, 7, 0, 0xc000_0003];
const WALLS: [&str; 2] = ["..#", "#.#"];

fn read_with(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    read(text.as_bytes(), options)
}

#[track_caller]
fn assert_walls(text: &str, options: &ReadOptions, rows: &[&str]) {
    let maze = read_with(text, options).unwrap();
    assert_eq!(maze.grid(), &Grid::from_rows(rows, |&cell| cell == b'#').unwrap(), "{text}");
    assert_eq!(maze.format(), Format::Tiled);
}

fn refusal(text: &str, options: &ReadOptions) -> &'static str {
    read_with(text, options).unwrap_err().message().kind()
}

fn csv(tiles: &[u32]) -> String {
    Vec::from_iter(tiles.iter().map(u32::to_string)).join(",")
}

fn tmx(layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="3" height="2" tilewidth="8">{layers}</map>"#
    )
}

fn json(layers: &str) -> String {
    format!(r#"{{"orientation": "isometric", "width": 3, "height": 2, "layers": [{layers}]}}"#)
}

fn layer(name: &str, tiles: &[u32]) -> String {
    format!(r#"{{"name": "{name}", "type": "tilelayer", "data": [{}]}}"#, csv(tiles))
}

fn packed(compression: &str) -> String {
    let bytes = Vec::from_iter(TILES.iter().flat_map(|tile| tile.to_le_bytes()));
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::best()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::best()).write_all(&bytes).unwrap(),
        // A frame of one raw block of 24 bytes.
        "zstd" => packed = [&b"\x28\xb5\x2f\xfd\x20\x18\xc1\0\0"[..], &bytes].concat(),
        _ => packed = bytes,
    }
    BASE64_STANDARD.encode(packed)
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let elements = String::from_iter(TILES.map(|tile| format!(r#"<tile gid="{tile}"/>"#)));
    let mut texts = vec![
        tmx(&format!("<layer><data encoding=\"csv\">\n{}\n</data></layer>", csv(&TILES))),
        tmx(&format!("<group><layer><data>{elements}</data></layer></group>")),
        json(&layer("Ground", &TILES)),
        json(&format!(
            r#"{{"type": "group", "layers": [{}]}}, {{"type": "objectgroup"}}"#,
            layer("a", &TILES)
        )),
    ];
    for how in ["", "zlib", "gzip", "zstd"] {
        let data = packed(how);
        texts.push(tmx(&format!(
            "<layer><data encoding=\"base64\" compression=\"{how}\">\n {data}\n</data></layer>"
        )));
        let data = data.replace('/', r"\/");
        texts.push(json(&format!(
            r#"{{"encoding": "base64", "compression": "{how}", "data": "{data}"}}"#
        )));
    }
    texts.iter().for_each(|text| assert_walls(text, &ReadOptions::new(), &WALLS));
}

#[test]
fn a_chunk_keeps_its_place() {
    let map = |x| {
        let chunk = format!(r#"<chunk x="{x}" y="1" width="3" height="2">{}</chunk>"#, csv(&TILES));
        let layer = format!(r#"<layer><data encoding="csv">{chunk}</data></layer>"#);
        tmx(&layer).replace("<map ", r#"<map infinite="1" "#)
    };
    assert_walls(&map(2), &ReadOptions::new(), &[".....", "....#", "..#.#"]);
    assert_eq!(refusal(&map(-16), &ReadOptions::new()), "chunk_before_origin");
}

#[test]
fn the_layer_is_named_by_an_option_or_for_walls() {
    let (new, trees) = (ReadOptions::new, layer("Trees", &[0, 5, 0, 0, 0, 0]));
    let map =
        |name| json(&[layer("Ground", &[1; 6]), layer(name, &TILES), trees.clone()].join(","));
    assert_walls(&map("Collision"), &new(), &WALLS);
    assert_walls(&map("Rocks"), &new().layer("Rocks").layer("Trees"), &[".##", "#.#"]);
    let error = read_with(&map("Rocks"), &new()).unwrap_err().to_string();
    assert!(error.contains("--layer Rocks, or --layer Trees"), "{error}");
    assert_eq!(refusal(&map("Rocks"), &new().layer("rock")), "no_such_layer");
    assert_eq!(refusal(&map("Rocks"), &new().layer("Ground")), "every_tile_is_a_wall");
}

#[test]
fn options_name_tile_numbers_whatever_their_flips() {
    let (new, map) = (ReadOptions::new, json(&layer("Ground", &TILES)));
    assert_walls(&map, &new().wall("3"), &["...", "..#"]);
    assert_walls(&map, &new().wall("0,4-9"), &["##.", "##."]);
    assert_walls(&map, &new().floor("2"), &["...", "#.#"]);
    let costly = read_with(&map, &new().cost("3", 4.0)).unwrap();
    assert_eq!(costly.grid().real_cost(Pos::new(1, 2)), 4.0);
    assert_eq!(refusal(&map, &new().wall("#")), "not_a_tile_number");
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    let map = json(&layer("Ground", &TILES));
    for (text, kind) in [
        (map.replace("isometric", "hexagonal"), "tiles_not_square"),
        (tmx("").replace("orthogonal", "staggered"), "tiles_not_square"),
        (format!("(function(name, data) {{}})(\"map\", {map});"), "tiled_export"),
        (
            "return {\n orientation = \"orthogonal\", tilewidth = 8, layers = {}}".into(),
            "tiled_export",
        ),
        (tmx(""), "no_tile_layer"),
        (map[..map.len() - 4].into(), "bad_tiled_map"),
        (json(&layer("Ground", &TILES[1..])), "bad_tile_data"),
        (
            tmx(r#"<layer><data encoding="base64" compression="zlib">AAAA</data></layer>"#),
            "bad_tile_data",
        ),
    ] {
        assert_eq!(refusal(&text, &ReadOptions::new()), kind, "{text}");
    }
    let huge =
        read_with(&map.replace("\"width\": 3", "\"width\": 99999999999"), &ReadOptions::new());
    assert_eq!(huge.unwrap_err().kind(), migong_formats::ErrorKind::TooLarge);
}

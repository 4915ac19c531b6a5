//! ROS maps.

use std::fs;

use image::{GrayAlphaImage, LumaA};
use migong::Pos;
use migong_formats::{
    Error, Maze, Notation, PictureOptions, ReadOptions, read_file, read_with_files,
};

use crate::streamed::Png;

const YAML: &str = "image: map.png\nresolution: 0.05\norigin: [-1.0, 2, 0]\nnegate: 0\n\
                    occupied_thresh: 0.65\nfree_thresh: 0.196\n";

/// Reads a map of two equal rows, with `from` changed to `to` in its YAML.
fn map(from: &str, to: &str, options: PictureOptions) -> Result<Maze, Error> {
    let row = [[254, 255], [205, 255], [100, 255], [0, 255], [254, 200]];
    let folder = tempfile::tempdir().unwrap();
    GrayAlphaImage::from_fn(5, 2, |x, _| LumaA(row[x as usize]))
        .save(folder.path().join("map.png"))
        .unwrap();
    fs::write(folder.path().join("map.yaml"), YAML.replace(from, to)).unwrap();
    read_file(folder.path().join("map.yaml"), &ReadOptions::new().picture(options))
}

/// The first row as `.` for free, `#` for occupied and `?` for unknown.
fn cells(from: &str, to: &str) -> String {
    let [strict, lax] =
        [false, true].map(|free| map(from, to, PictureOptions::new().unknown_free(free)).unwrap());
    let symbol = |cell| match (strict.grid().is_open(cell), lax.grid().is_open(cell)) {
        (true, _) => '.',
        (_, true) => '?',
        _ => '#',
    };
    strict.grid().cells().take(5).map(symbol).collect()
}

#[test]
fn the_thresholds_and_the_mode_decide_what_is_free() {
    assert_eq!(cells("\n", "\r\n"), ".??#?");
    assert_eq!(cells("0.196", "0.25"), "..?#?");
    assert_eq!(cells("0.196", "'.25'"), "..?#?");
    assert_eq!(cells("negate: 0", "negate: false\nmode: Scale"), "..##?");
    assert_eq!(cells("negate: 0", "negate: 1\nmode: raw"), "??#.?");
    assert_eq!(cells("negate: 0", "negate: 1 # dark is free"), "##?.?");
    assert_eq!(cells("negate: 0", "negate: true"), "##?.?");
}

#[test]
fn metres_count_from_the_bottom_left_corner() {
    let frame = map("", "", PictureOptions::new()).unwrap().frame().unwrap();
    assert_eq!(frame.to_cell(-1.0, 2.0), Some(Pos::new(1, 0)));
    assert_eq!(frame.to_cell(-0.85, 2.05), Some(Pos::new(0, 3)));
    assert_eq!(
        [frame.to_cell(-1.01, 2.0), frame.to_cell(-1.0, 2.1), frame.to_cell(f64::NAN, 2.0)],
        [None; 3]
    );
}

#[test]
fn a_position_off_the_map_is_told_where_the_map_lies() {
    let refusal = |yaw| {
        let frame = map("2, 0]", yaw, PictureOptions::new()).unwrap().frame().unwrap();
        Notation::metres(frame).parse("9,9").unwrap_err().to_string()
    };
    assert!(refusal("2, 0]").contains("x runs from -1 to -0.75 m, and y from 2 to 2.1 m"));
    assert!(refusal("2, 0.5]").contains("its corners in metres are (-1,2) "));
}

#[test]
fn yaw_turns_the_map_anticlockwise_about_its_origin() {
    let maze = map("2, 0]", "2, 1.5707963267949]", PictureOptions::new()).unwrap();
    let frame = maze.frame().unwrap();
    let (x, y) = frame.to_metres(Pos::new(1, 4));
    assert!((x + 1.025).abs() < 1e-9 && (y - 2.225).abs() < 1e-9, "{x}, {y}");
    for cell in maze.grid().cells() {
        let (x, y) = frame.to_metres(cell);
        assert_eq!(frame.to_cell(x, y), Some(cell));
    }
}

#[test]
fn a_fault_is_named() {
    let faults = [
        ("map.png", "other.pgm", "other.pgm, is missing"),
        ("map.png", "map.yaml", "map.yaml: the picture can't be read"),
        ("resolution: 0.05\n", "", "`resolution`"),
        ("0.05", "0", "resolution is 0"),
        ("0.05", "fine", "\"fine\" is not a number"),
        (", 0]", "]", "three numbers"),
        (", 0]", ", -nan]", "line 3, column 19: in the ROS map's origin, \"-nan\" is not a number"),
        (", 0]", ", .NaN]", "write 0 for the yaw"),
        (", 0]", ", 0", "not valid YAML"),
        ("map.png", "", "image has no value"),
        ("0.65", "65", "occupied_thresh is 65"),
        ("negate: 0", "negate: maybe", "negate must be"),
        ("negate: 0", "negate: 0\nmode: binary", "trinary, scale or raw"),
    ];
    for (from, to, says) in faults {
        let error = map(from, to, PictureOptions::new()).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    assert!(
        map("", "", PictureOptions::new().pixels(true))
            .unwrap_err()
            .message()
            .to_string()
            .contains("--pixels")
    );
}

fn with_picture(yaml: &str, picture: &[u8], options: &ReadOptions) -> Result<Maze, Error> {
    read_with_files(yaml.as_bytes(), options, |name| {
        assert_eq!(name, "map.png");
        Ok(picture.to_vec())
    })
}

#[test]
fn yaml_is_taken_as_the_map_server_takes_it() {
    assert_eq!(cells("0.196\n", "0.196\n---\n"), ".??#?");
    assert_eq!(cells("0.196\n", "0.196\nnegate: 1\n"), ".??#?");
    assert_eq!(cells("[-1.0, 2, 0]\nnegate: 0", "\n- -1\n- 2\n- &no 0\nnegate: *no"), ".??#?");
    assert_eq!(cells("negate: 0", "more: {negate: [[1]]}\nnegate: no"), ".??#?");
}

#[test]
fn doubtful_keys_get_a_note() {
    let notes = |from, to| {
        let maze = map(from, to, PictureOptions::new()).unwrap();
        Vec::from_iter(maze.notes().iter().map(|note| note.kind()))
    };
    assert!(notes("negate: 0", "negate: 0\nnegate: 0").is_empty());
    assert_eq!(notes("negate: 0", "negate: 0\nnegate: 1"), ["ros_key_repeated"]);
    assert_eq!(notes("0.196", "0.25"), ["ros_unexplored_is_free"]);
}

#[test]
fn colour_is_weighted_grey_and_the_stored_orientation_is_ignored() {
    let palette = [[255, 255, 0, 255], [255, 0, 255, 255], [0; 4], [0; 4]];
    let png = Png { cols: 2, numbers: vec![0, 1], palette, orientation: 6 }.indexed(8);
    let grid = with_picture(YAML, &png, &ReadOptions::new()).unwrap().into_grid();
    assert_eq!(grid, migong::Grid::from_fn(1, 2, |cell| cell.col == 1).unwrap());
}

#[test]
fn with_weights_a_cell_costs_one_more_than_its_occupancy() {
    let costs = |mode, greys| {
        let (yaml, picture) = (format!("{YAML}mode: {mode}"), format!("P2 5 1 255 {greys}"));
        let maze = with_picture(&yaml, picture.as_bytes(), &ReadOptions::new().weights(true));
        maze.map(|maze| Vec::from_iter(maze.grid().cells().map(|cell| maze.grid().cost(cell))))
    };
    assert_eq!(costs("raw", "0 1 99 100 255").unwrap(), [1, 2, 100, 0, 0]);
    assert_eq!(costs("scale", "255 205 147 90 89").unwrap(), [1, 1, 51, 100, 0]);
    assert_eq!(costs("trinary", "0 0 0 0 0").unwrap_err().message().kind(), "ros_map_has_no_costs");
}

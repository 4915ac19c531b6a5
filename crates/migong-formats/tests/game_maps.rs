//! The terrains and the kinds of game maps.

use migong::{Grid, Pos};
use migong_formats::{Error, ErrorKind, Maze, ReadOptions, read};

const LAKE: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.WwT\n.SW@\n";

fn parse(text: &str) -> Result<Maze, Error> {
    read(text.as_bytes(), &ReadOptions::new())
}

fn grid(rows: &[&str]) -> Grid {
    Grid::from_rows(rows, |&symbol| symbol == b'#').unwrap()
}

#[test]
fn the_ground_and_the_water_are_two_grids() {
    let map = parse(LAKE).unwrap();
    let water = map.water().unwrap();
    assert_eq!(map.grid(), &grid(&["....", ".###", "..##"]));
    assert_eq!(water.grid(), &grid(&["####", "#..#", "##.#"]));
    assert_eq!(water.default_diagonals(), map.default_diagonals());
    assert!(parse(&LAKE.replace("Ww", "TT").replace("SW", "ST")).unwrap().water().is_none());
}

#[test]
fn water_that_an_option_names_is_what_the_option_says() {
    let waded = read(LAKE.as_bytes(), &ReadOptions::new().floor("W")).unwrap();
    assert!(waded.water().is_none() && waded.grid().is_open(Pos::new(1, 1)));
    assert!(read(LAKE.as_bytes(), &ReadOptions::new().wall("WT@")).unwrap().water().is_none());
}

#[test]
fn a_map_of_heights_is_refused_by_name() {
    let error = parse("type octile-corner\nheight 2\nwidth 2\nmap\n22\n22\n..\n..\n").unwrap_err();
    assert_eq!((error.kind(), error.message().kind()), (ErrorKind::Unsupported, "map_of_heights"));
}

const RASTER: &str =
    "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -1\n1 2.5 -1\n4 5 6\n";

#[test]
fn an_esri_grid_is_read_however_its_tool_wrote_it() {
    let expected = Grid::from_real_costs(2, 3, &[1.0, 2.5, f64::INFINITY, 4.0, 5.0, 6.0]).unwrap();
    for text in [
        RASTER.to_owned(),
        RASTER.to_uppercase().replace('\n', "\r\n").replace("CORNER", "CENTER"),
        RASTER.replace("2.5", "2,5").replace("-1\n4", "-1 4"),
        RASTER.replace("NODATA_value -1\n", "").replace("-1", "-9999"),
        RASTER.replace("-1", "nan").replace("cellsize 30", "dx 30\ndy 20"),
        RASTER.replacen("-1", "-3.4028234663852886e+38", 1).replace("-1", "-3.40282e+38"),
    ] {
        assert_eq!(parse(&text).unwrap().grid(), &expected, "{text}");
    }
}

#[test]
fn a_bad_esri_grid_is_refused_for_its_cause() {
    for (old, new, kind) in [
        ("4 5 6", "4 5", "value_count"),
        ("4 5 6", "4 5 6 7", "value_count"),
        ("4 5 6", "4 0 6", "zero_is_unclear"),
        ("4 5 6", "4 -2 6", "not_a_raster_cost"),
        ("cellsize 30", "cellsize 0", "bad_header_value"),
        ("nrows 2\n", "", "header_lacks"),
        ("nrows 2", "nrows 6000000", "value_count"),
    ] {
        assert_eq!(parse(&RASTER.replace(old, new)).unwrap_err().message().kind(), kind);
    }
}

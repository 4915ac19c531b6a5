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

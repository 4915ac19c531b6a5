//! PNG and SVG, checked by their pixels and their text.

use std::io;

use image::{Rgb, RgbImage};
use migong::{DistanceField, Generator, Grid, MazeKind, Pos, Rules, Wall, shortest_path};
use migong_render::{HeatMap, Overlay, Scene, write_png, write_svg};

const FLOOR: [u8; 3] = [255; 3];
const WALL: [u8; 3] = [0x22, 0x26, 0x2e];
const ROUTE: [u8; 3] = [0xd5, 0x5e, 0x00];

fn bytes(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn png(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> RgbImage {
    image::load_from_memory(&bytes(write)).unwrap().into_rgb8()
}

fn svg(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    String::from_utf8(bytes(write)).unwrap()
}

/// The colour in the middle of a cell `side` pixels wide, in a picture with equal margins.
fn middle(picture: &RgbImage, grid: &Grid, side: usize, cell: Pos) -> [u8; 3] {
    let margin = (picture.width() as usize - grid.cols() * side) / 2;
    let pixel = |index| (margin + index * side + side / 2) as u32;
    picture[(pixel(cell.col), pixel(cell.row))].0
}

#[test]
fn every_cell_shows_as_wall_floor_or_route_at_every_size() {
    for (rows, cols, side) in
        [(5, 5, 64), (21, 95, 10), (9, 901, 4), (9, 1301, 3), (9, 2001, 2), (9, 5001, 1)]
    {
        let generator = Generator::new(MazeKind::Kruskal, rows, cols).seed(1);
        let grid = generator.grid().unwrap();
        let path = shortest_path(&grid, generator.start(), generator.goal()).unwrap().unwrap();
        let picture = png(|out| write_png(&Scene::new(&grid).path(&path), out));
        let mut on_path: Vec<Pos> = path.cells().collect();
        on_path.sort();
        let is_clear_of_ends =
            |cell: &Pos| (40..(cols * side).saturating_sub(40)).contains(&(cell.col * side));
        let is_end = |cell: &Pos| [path.start(), path.goal()].contains(cell);
        for cell in grid.cells().filter(is_clear_of_ends).filter(|cell| !is_end(cell)) {
            let plain = if grid.is_open(cell) { FLOOR } else { WALL };
            let wanted = if on_path.binary_search(&cell).is_ok() { ROUTE } else { plain };
            let drawn = middle(&picture, &grid, side, cell);
            assert!(
                (0..3).all(|at| drawn[at].abs_diff(wanted[at]) < 16),
                "{cell} of {cols} is {drawn:?}"
            );
        }
    }
}

#[test]
fn dearer_cells_are_darker() {
    let mut grid = Grid::new(1, 3).unwrap();
    [(1, 4), (2, 1000)].into_iter().for_each(|(col, cost)| grid.set_cost(Pos::new(0, col), cost));
    let picture = png(|out| write_png(&Scene::new(&grid), out));
    let [cheap, dear, dearest] = [0, 1, 2].map(|col| middle(&picture, &grid, 64, Pos::new(0, col)));
    assert!(cheap == FLOOR && cheap > dear && dear > dearest && dearest > WALL);
}

#[test]
fn the_svg_has_thin_walls_ends_and_the_blockage() {
    let grid = Grid::with_thin_walls(1, 3).unwrap();
    let [start, nearest, goal] = [0, 1, 2].map(|col| Pos::new(0, col));
    let (starts, goals, walls) = ([start], [goal], [Wall::Between(nearest, goal)]);
    let svg = svg(|out| {
        write_svg(&Scene::new(&grid).ends(&starts, &goals).blockage(nearest, &walls), out)
    });
    assert!(svg.contains(r#"stroke-width="57" d="M0 35.5m0 0h7m57 0h7m57 0h7m57 0h7""#), "{svg}");
    assert!([">S<", ">N<", ">G<", "#cc79a7"].iter().all(|mark| svg.contains(mark)));
}

#[test]
fn the_route_on_a_picture_keeps_to_the_middle_and_hides_no_wall() {
    let grid = Grid::from_fn(600, 600, |cell| {
        cell.col == 300 && cell.row < 560 || !(260..=340).contains(&cell.col)
    })
    .unwrap();
    let shade = |x, y| if grid.is_open(Pos::new(y as usize, x as usize)) { FLOOR } else { WALL };
    let picture = RgbImage::from_fn(600, 600, |x, y| Rgb(shade(x, y)));
    let path = shortest_path(&grid, Pos::new(20, 299), Pos::new(20, 301)).unwrap().unwrap();
    let scene = Scene::new(&grid).path(&path);

    let centred = png(|out| Overlay::new(&picture).write_png(&scene, out));
    assert_eq!([280, 320].map(|x| centred[(x, 300)].0), [ROUTE; 2]);
    assert!((50..560).all(|y| centred[(300, y)].0 == WALL));
    let svg = svg(|out| Overlay::new(&picture).centred(false).write_svg(&scene, out));
    assert!(svg.contains("data:image/png;base64,iVBOR") && svg.contains("V1681.5H904.5"));
}

#[test]
fn candidates_are_labelled_in_the_users_notation() {
    let picture = RgbImage::new(300, 200);
    let labels =
        |overlay: Overlay| svg(|out| overlay.write_candidates_svg(&[Pos::new(7, 250)], out));
    let plain = labels(Overlay::new(&picture));
    assert!([">7,250<", ">row<", ">0<", ">200<"].iter().all(|label| plain.contains(label)));
    let other = labels(Overlay::new(&picture).one_based(true).xy(true));
    assert!([">251,8<", ">x<", ">1<"].iter().all(|label| other.contains(label)));
}

#[test]
fn a_heat_map_darkens_with_distance_and_its_heading_stays_text() {
    let grid = Grid::from_fn(1, 100, |cell| cell.col == 98).unwrap();
    let field = DistanceField::from_starts(&grid, Rules::new(), &[Pos::new(0, 0)]).unwrap();
    let picture = png(|out| HeatMap::new(&field).write_png(out));
    let lightness = |col: u32| {
        let [red, green, blue] = picture[(17 + 9 * col + 4, 17 + 4)].0.map(u32::from);
        3 * red + 6 * green + blue
    };
    assert!((5..99).step_by(3).map(lightness).is_sorted_by(|near, far| near > far));
    let svg = svg(|out| HeatMap::new(&field).unit(0.5, "<m>").write_svg(out));
    assert!(svg.contains(">48.5<") && svg.contains("&lt;m&gt;") && svg.contains("out of reach"));
}

#[test]
fn a_full_disk_is_an_error() {
    let grid = Grid::new(5, 5).unwrap();
    assert!(write_png(&Scene::new(&grid), &mut [0; 200][..]).is_err());
    assert!(write_svg(&Scene::new(&grid), &mut [0; 200][..]).is_err());
}

#[test]
fn a_heat_map_shows_distances_of_any_size() {
    for (cost, farthest) in [(0.004, ">0.012<"), (1e-9, ">3e-9<"), (5e14, ">1.5e15<")] {
        let mut grid = Grid::new(1, 4).unwrap();
        (0..4).for_each(|col| grid.set_real_cost(Pos::new(0, col), cost).unwrap());
        let field = DistanceField::from_starts(&grid, Rules::new(), &[Pos::new(0, 0)]).unwrap();
        let mut svg = Vec::new();
        HeatMap::new(&field).write_svg(&mut svg).unwrap();
        let svg = String::from_utf8(svg).unwrap();
        assert!(svg.contains(farthest) && svg.matches(">0<").count() <= 2, "{svg}");
    }
}

use migong::Grid;

use super::*;
use crate::raster::colour;
use crate::raster::tiles::Tiles;

#[test]
fn the_size_of_a_band_does_not_show() {
    let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#').unwrap();
    let mut figure = Figure::new(Backdrop::Tiles(Tiles::of(&crate::Scene::new(&grid)).unwrap()));
    let [from, to] = [Point::new(32.0, 32.0), Point::new(160.0, 96.0)];
    figure.shapes.push(Shape::line([from, to], 12.0, colour::ROUTE));
    figure.shapes.push(Shape::label(from, "S", 30.0, colour::START));
    let [whole, thin, odd] = [1000, 1, 7].map(|rows| {
        let mut png = Vec::new();
        write_in_bands(&figure, rows, &mut png).unwrap();
        png
    });
    assert!(whole == thin && whole == odd);
}

#[test]
fn every_colour_of_the_palette_has_its_own_index() {
    assert_eq!(indexed(&colour::PLAIN, &colour::PLAIN), [0x01, 0x23, 0x45, 0x67]);
    assert_eq!(indexed(&colour::PLAIN[..3], &colour::PLAIN), [0x01, 0x20]);
}

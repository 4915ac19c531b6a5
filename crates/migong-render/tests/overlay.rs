//! Drawing on the user's own picture.

use image::{Rgb, RgbImage};
use migong::{Grid, Pos, shortest_path};
use migong_render::{Overlay, Scene};

fn svg_of(picture: &RgbImage, scene: &Scene) -> String {
    let mut svg = Vec::new();
    Overlay::new(picture).write_svg(scene, &mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

#[test]
fn the_marks_of_ends_on_the_edge_are_whole() {
    let grid = Grid::from_fn(700, 700, |cell| !(300..307).contains(&cell.col)).unwrap();
    let path = shortest_path(&grid, Pos::new(0, 303), Pos::new(699, 303)).unwrap().unwrap();
    let picture = RgbImage::from_pixel(700, 700, Rgb([128; 3]));
    let mut png = Vec::new();
    Overlay::new(&picture).write_png(&Scene::new(&grid).path(&path), &mut png).unwrap();
    let drawn = image::load_from_memory(&png).unwrap().into_rgb8();
    assert_eq!(drawn.dimensions(), (700, 700));
    for (edge, middle) in [(0, 16), (699, 683)] {
        let painted =
            |y| (0..700).filter(|&x| drawn[(x, y)].0 != [128; 3] && x.abs_diff(303) > 8).count();
        assert!(painted(edge) == 0 && painted(middle) > 8, "{} {}", painted(edge), painted(middle));
    }
}

#[test]
fn the_marks_of_ends_beside_a_wall_do_not_cover_it() {
    let grid = Grid::from_fn(700, 700, |cell| !(300..321).contains(&cell.col)).unwrap();
    let path = shortest_path(&grid, Pos::new(0, 300), Pos::new(500, 320)).unwrap().unwrap();
    let mut png = Vec::new();
    let scene = Scene::new(&grid).path(&path);
    Overlay::new(&RgbImage::new(700, 700)).write_png(&scene, &mut png).unwrap();
    let drawn = image::load_from_memory(&png).unwrap().into_rgb8();
    assert!(drawn.enumerate_pixels().all(|(x, _, at)| (300..321).contains(&x) || at.0 == [0; 3]));
}

#[test]
fn no_attribute_of_a_big_photos_svg_is_too_long_for_libxml2() {
    let noise = |x: u32, y: u32| (x * 7919 + y * 104_729).wrapping_pow(3).to_be_bytes();
    let picture = RgbImage::from_fn(2001, 1500, |x, y| Rgb([0, 1, 2].map(|at| noise(x, y)[at])));
    let svg = svg_of(&picture, &Scene::new(&Grid::new(1500, 2001).unwrap()));
    assert!(svg.len() > 10_000_000);
    assert!(svg.split('"').all(|attribute| attribute.len() < 5_000_000));
    assert!(svg.contains(r#"<image x="4000" y="2000" width="2" height="1000""#));
}

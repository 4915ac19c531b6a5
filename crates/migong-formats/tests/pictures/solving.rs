//! Spoils, reads and solves the pictures that the tests draw.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use migong::{Generator, MazeKind, Path, Pos, Query, Solver};
use migong_formats::{EndsRequest, Maze, PictureOptions};

use crate::sketch::{BLACK, Colour, Point, Sketch, WHITE, dot, rooms};
use crate::{encoded, read_with};

pub const GREEN: Colour = [0, 190, 0];
pub const BLUE: Colour = [30, 60, 230];
pub const RED: Colour = [230, 0, 0];

pub fn square(seed: u64) -> Sketch {
    Sketch::new(&rooms::squares(8), 20.0, seed)
}

pub fn maze_of(picture: impl Into<DynamicImage>) -> Maze {
    read_with(&encoded(picture, ImageFormat::Png), PictureOptions::new()).unwrap()
}

pub fn jpeg(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(picture).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgb8()
}

pub fn solve(maze: &Maze, request: &EndsRequest) -> Option<Path> {
    let ends = maze.ends(request).unwrap();
    Solver::new()
        .solve(maze.grid(), &Query::between(ends.starts(), ends.goals()))
        .unwrap()
        .into_path()
}

pub fn pixel([x, y]: Point) -> Pos {
    Pos::new(y as usize, x as usize)
}

pub fn given(sketch: &Sketch) -> EndsRequest {
    EndsRequest::new().starts([pixel(sketch.ends[0])]).goals([pixel(sketch.ends[1])])
}

#[track_caller]
pub fn assert_solved(sketch: &Sketch, picture: impl Into<DynamicImage>) {
    let path = solve(&maze_of(picture), &EndsRequest::new()).expect("there is a path");
    assert_eq!(sketch.fault(&path), None);
}

pub fn marked(sketch: &Sketch, mut picture: RgbImage, width: f64) -> RgbImage {
    dot(&mut picture, sketch.ends[0], width, RED);
    dot(&mut picture, sketch.ends[1], width, GREEN);
    picture
}

/// `picture` on a dark table, lit from the left, and with a camera's noise.
pub fn photographed(mut picture: RgbImage) -> RgbImage {
    let side = picture.width();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let light = if x.min(y) < 40 || x.max(y) > side - 40 { 15 } else { 100 - 70 * x / side };
        let noise = (x * 7919 + y * 104_729).wrapping_pow(2) % 1009 % 7;
        pixel.0 = pixel.0.map(|level| (u32::from(level) * light / 100 + noise) as u8);
    }
    picture
}

/// A maze of blocks `side` pixels wide, with an opening at the top left and the bottom right.
pub fn blocks(side: u32, seam: Option<Colour>, seed: u64) -> (RgbImage, usize) {
    let mut grid = Generator::new(MazeKind::Kruskal, 21, 25).seed(seed).grid().unwrap();
    let ends = [Pos::new(0, 1), Pos::new(20, 23)];
    ends.into_iter().for_each(|end| grid.set_wall(end, false));
    let colour = |x: u32, y: u32| {
        let own = if grid.is_open(Pos::new((y / side) as usize, (x / side) as usize)) {
            WHITE
        } else {
            BLACK
        };
        Rgb(seam.filter(|_| x % side == side - 1 || y % side == side - 1).unwrap_or(own))
    };
    let path = migong::shortest_path(&grid, ends[0], ends[1]).unwrap().unwrap();
    (RgbImage::from_fn(25 * side, 21 * side, colour), path.steps())
}

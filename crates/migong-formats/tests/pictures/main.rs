//! Pictures and ROS maps, drawn by the tests themselves.

mod analysis;
mod files;
mod judging;
mod marks;
mod pages;
mod ros;
mod sketch;
mod solving;
mod streamed;
mod svg;
mod worksheet;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use migong_formats::{Error, Maze, PictureOptions, ReadOptions, read};

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read_with(bytes: &[u8], options: PictureOptions) -> Result<Maze, Error> {
    read(bytes, &ReadOptions::new().picture(options))
}

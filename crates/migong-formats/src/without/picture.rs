//! Stands for `picture` when its feature is off. The options keep their types, and files are refused.

#[path = "../picture/options.rs"]
mod options;
mod ros;

use std::io::BufRead;
use std::path::Path;

use migong_words::catalogue::files::picture_format;
pub use options::*;
pub(crate) use ros::read_ros;

use crate::foreign::left_out;
use crate::{Ends, EndsRequest, Error, Maze, Pixels, ReadOptions};

#[derive(Clone, Debug, Default)]
pub(crate) struct PictureParts {
    pub(crate) layout: Option<Box<PictureEnds>>,
}

/// A saved maze is opened without its picture, which is only there to be drawn on.
impl PictureParts {
    pub(crate) fn before_edit(&mut self, _: &migong::Grid) {}

    pub(crate) fn cropped(&self, _: migong::Pos, _: [usize; 2]) -> Self {
        Self::default()
    }

    pub(crate) fn to_file(&self, _: &migong::Grid) -> Option<Vec<u8>> {
        None
    }

    pub(crate) fn from_file(_: Vec<u8>, _: &migong::Grid) -> Option<Self> {
        Some(Self::default())
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PictureEnds {}

impl PictureEnds {
    pub(crate) fn ends(&self, _: &Maze, _: &EndsRequest) -> Result<Ends, Error> {
        match *self {}
    }

    pub(crate) fn starts(&self, _: &Maze, _: &EndsRequest) -> Result<Ends, Error> {
        match *self {}
    }
}

impl Maze {
    /// The picture to draw an answer on. There is none without the `pictures` feature.
    pub fn pixels(&self) -> Option<Pixels> {
        None
    }

    /// The file of a ROS map's picture. There is none without the `ros` feature.
    pub fn picture_path(&self) -> Option<&Path> {
        None
    }
}

pub(crate) fn read_picture(_: impl BufRead, _: &ReadOptions) -> Result<Maze, Error> {
    Err(left_out(picture_format(), "pictures"))
}

pub(crate) fn read_raw(_: Pixels, _: &ReadOptions) -> Result<Maze, Error> {
    Err(left_out(picture_format(), "pictures"))
}

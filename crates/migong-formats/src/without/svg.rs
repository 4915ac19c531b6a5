//! Stands for `picture::svg` when its feature is off.

use std::io::Read;

use migong_words::catalogue::picture_files::svg_format;

use crate::foreign::left_out;
use crate::{Error, Maze, ReadOptions};

pub(super) fn read(_: impl Read, _: &ReadOptions) -> Result<Maze, Error> {
    Err(left_out(svg_format(), "svg"))
}

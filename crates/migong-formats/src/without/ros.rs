//! Stands for `picture::ros` when its feature is off.

use migong_words::catalogue::files::ros_format;

use crate::foreign::left_out;
use crate::side_files::SideFiles;
use crate::{Error, Maze, ReadOptions};

pub(crate) fn read_ros(_: &str, _: SideFiles, _: &ReadOptions) -> Result<Maze, Error> {
    Err(left_out(ros_format(), "ros"))
}

//! The files that a maze's own file names, such as a ROS map's picture.

use std::path::Path;
use std::{fs, io};

pub(crate) struct SideFiles<'a> {
    /// What their names are relative to.
    pub(crate) folder: &'a Path,
    pub(crate) open: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
}

/// A device or a pipe might never end, so only a plain file is read.
pub(crate) fn from_disk(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_file() { fs::read(path) } else { Err(io::ErrorKind::NotFound.into()) }
}

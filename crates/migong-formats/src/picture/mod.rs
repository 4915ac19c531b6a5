//! Pictures of mazes, and ROS maps.
//!
//! [`analysis`] finds the maze in a picture. [`proposals`] offers several readings of its [`walls`],
//! a [`trial`] finds the [`outline`] and the [`places`] of each and solves it, and the [`judge`]
//! compares them. The numbers that they go by are in [`thresholds`].

mod analysis;
mod arrows;
mod blots;
mod cells;
mod colour_marks;
mod decode;
mod evidence;
mod exact;
mod file;
mod grey_costs;
mod hull;
mod judge;
mod layout;
mod lighting;
mod literal;
mod netpbm;
mod openings;
mod options;
mod outline;
mod pieces;
mod places;
mod plane;
mod proposals;
mod reading;
#[cfg_attr(not(feature = "ros"), path = "../without/ros.rs")]
mod ros;
mod scale;
mod shade;
mod sheet;
mod signs;
mod squeezes;
mod streamed;
mod stretches;
mod strokes;
#[cfg_attr(not(feature = "svg"), path = "../without/svg.rs")]
mod svg;
mod thresholds;
mod tiles;
mod tones;
mod trial;
mod walls;

use std::path::{Path, PathBuf};

pub use decode::MAX_PICTURE_PIXELS;
pub(crate) use file::{read_picture, read_raw};
use image::RgbImage;
pub use options::{PictureOptions, WallShade, WallStyle};
pub use reading::PictureReading;
pub(crate) use ros::read_ros;

use crate::Maze;

/// What a [`Maze`] keeps of its picture.
#[derive(Clone, Debug, Default)]
pub(crate) struct PictureParts {
    picture: Option<RgbImage>,
    path: Option<PathBuf>,
    /// The picture's own file, if that is far smaller than a PNG of it would be.
    lossy_file: Option<Vec<u8>>,
    /// Present if the ends follow the rules for pictures, and not those for text grids.
    pub(crate) layout: Option<layout::PictureEnds>,
}

impl Maze {
    /// The picture to draw an answer on, upright and opaque, with one pixel for each cell.
    ///
    /// Pictures and ROS maps have one, unless read with [`PictureOptions::pixels`].
    pub fn picture(&self) -> Option<&RgbImage> {
        self.picture.picture.as_ref()
    }

    /// The file that a ROS map's picture was read from.
    pub fn picture_path(&self) -> Option<&Path> {
        self.picture.path.as_deref()
    }
}

//! Pictures of mazes, and ROS maps.
//!
//! [`analysis`] finds the [`site`] of the maze, and clears the rest of its [`page`]. [`proposals`]
//! offers several readings of its [`walls`], a [`trial`] finds the [`outline`] and the [`places`] of
//! each and solves it, and the [`judge`] compares them. The numbers that they go by are in
//! [`thresholds`].

mod analysis;
mod arrows;
mod cells;
mod colour_marks;
mod crossings;
mod decode;
mod exact;
mod faults;
mod file;
mod hull;
mod inks;
mod judge;
mod layout;
mod lighting;
mod literal;
mod netpbm;
mod openings;
mod options;
mod outline;
mod page;
mod palette;
mod parts;
mod pieces;
mod places;
mod plane;
mod proposals;
mod reading;
#[cfg_attr(not(feature = "ros"), path = "../without/ros.rs")]
mod ros;
mod scale;
mod shade;
mod signs;
mod site;
mod squeezes;
mod streamed;
mod stretches;
mod strokes;
#[cfg_attr(not(feature = "svg"), path = "../without/svg.rs")]
mod svg;
mod thresholds;
mod tones;
mod trial;
mod view;
mod walls;

use std::path::Path;

pub use decode::MAX_PICTURE_PIXELS;
pub(crate) use file::{read_picture, read_raw};
use image::RgbImage;
use migong::Pos;
pub use options::{PictureOptions, WallShade, WallStyle};
use parts::PictureEnds;
pub(crate) use parts::PictureParts;
pub use reading::PictureReading;
pub(crate) use ros::read_ros;

use crate::Maze;

impl Maze {
    /// The picture to draw an answer on, upright and opaque, with one pixel for each cell.
    ///
    /// Pictures and ROS maps have one, unless read with [`PictureOptions::pixels`].
    pub fn picture(&self) -> Option<&RgbImage> {
        self.picture.of(&self.grid)
    }

    /// The file that a ROS map's picture was read from.
    pub fn picture_path(&self) -> Option<&Path> {
        self.picture.path.as_deref()
    }

    /// The readings of a picture that were tried: the one in use, and then the others from the best on.
    ///
    /// There are none for other formats, or for a picture so clean that each pixel is plainly a cell.
    ///
    /// ```
    /// use migong_formats::{ReadOptions, WallShade, read};
    ///
    /// let pbm = "P1 5 5  1 0 1 1 1  1 0 0 0 1  1 1 1 0 1  1 0 0 0 1  1 0 1 1 1";
    /// let maze = read(pbm.as_bytes(), &ReadOptions::new())?;
    /// let best = &maze.picture_readings()[0];
    /// assert_eq!((best.wall_shade(), best.steps()), (WallShade::Dark, Some(8)));
    /// # Ok::<(), migong_formats::Error>(())
    /// ```
    pub fn picture_readings(&self) -> &[PictureReading] {
        self.picture.layout.as_ref().map_or(&[], |layout| &layout.readings)
    }

    /// The marks and openings of a picture that may be its ends. There are none for other formats.
    pub fn candidate_ends(&self) -> &[Pos] {
        self.picture.layout.as_ref().map_or(&[], |layout| &layout.candidates)
    }

    /// The maze with what its picture shows of the ends.
    fn with_places(mut self, ends: PictureEnds) -> Self {
        if let Some([start, goal]) = ends.places.marked_pair() {
            (self.starts, self.goals) = (vec![start], vec![goal]);
        }
        self.picture.layout = Some(ends.into());
        self
    }
}

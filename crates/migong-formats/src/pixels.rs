//! A picture that is already decoded.

use std::fmt;

use migong::Grid;
use migong_words::catalogue::picture_files as words;

use crate::{Error, ErrorKind};

/// A picture as a canvas or a camera gives it: rows from the top, and four bytes a pixel, which are
/// red, green, blue and alpha. The colours are not multiplied by the alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) rgba: Vec<u8>,
}

impl Pixels {
    /// A picture of `width` by `height` pixels.
    ///
    /// # Errors
    ///
    /// If `rgba` does not hold four bytes for each.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, Error> {
        if 4 * u128::from(width) * u128::from(height) != rgba.len() as u128 {
            let cause = words::pixel_bytes_mismatch(width, height, rgba.len());
            return Err(Error::new(ErrorKind::Malformed, cause));
        }
        Ok(Self { width, height, rgba })
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The bytes.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Keeps only the bytes.
    pub fn into_rgba(self) -> Vec<u8> {
        self.rgba
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Pixels {} x {}", self.width, self.height)
    }
}

/// With more pixels than this, a colour is taken for part of the picture, and not for an end's mark.
pub(crate) fn most_marks(grid: &Grid) -> usize {
    (grid.rows() * grid.cols() / 4).clamp(16, 1 << 20)
}

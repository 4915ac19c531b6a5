//! Still pictures, as PNG and SVG.
//!
//! Each kind of picture is first laid out as a [`figure::Figure`], which either writer can draw.

mod centre;
mod colour;
mod coverage;
mod figure;
mod heat_map;
mod labels;
mod marks;
mod maze;
mod overlay;
mod png;
mod point;
mod puzzle;
mod ruler;
mod svg;
mod tiles;

pub use centre::centre_line;
pub use heat_map::HeatMap;
pub use maze::{write_png, write_svg};
pub use overlay::Overlay;
#[cfg(feature = "gif")]
pub(crate) use {
    colour::{Colour, mix},
    coverage::Window,
    point::Point,
};

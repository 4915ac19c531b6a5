//! Still pictures, as PNG and SVG.
//!
//! Each kind of picture is first laid out as a [`figure::Figure`], which either writer can draw.
//! The frames of a GIF are painted with the same shapes.

pub(crate) mod canvas;
mod centre;
pub(crate) mod colour;
pub(crate) mod figure;
mod heat_map;
mod labels;
pub(crate) mod marks;
mod maze;
mod overlay;
mod png;
pub(crate) mod point;
mod puzzle;
mod ruler;
mod svg;
pub(crate) mod tiles;

pub use centre::centre_line;
pub use heat_map::HeatMap;
pub use maze::{write_png, write_svg};
pub use overlay::Overlay;

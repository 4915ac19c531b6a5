//! Mazes, searches and distances as text, plain or coloured for a terminal.

mod frames;
mod marks;
mod palette;
mod sketch;
mod table;

pub use frames::DigitFrame;
pub use sketch::{Sketch, highlight_marks};
pub use table::write_table;

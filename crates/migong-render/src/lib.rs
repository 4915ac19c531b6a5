//! Draws mazes, paths and searches. Everything writes to any [`std::io::Write`].
//!
//! ```
//! use migong::{Grid, Pos, shortest_path};
//! use migong_render::{Scene, write_svg};
//!
//! let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#')?;
//! let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(1, 2))?.expect("there is a way");
//! let mut svg = Vec::new();
//! write_svg(&Scene::new(&grid).path(&path), &mut svg)?;
//! assert!(String::from_utf8(svg)?.contains("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To draw | Use |
//! |---|---|
//! | a maze and its path | a [`Scene`], with [`write_png`], [`write_svg`] or [`Sketch`] |
//! | the path on the user's own picture | [`Overlay`] |
//! | distances | [`HeatMap`] |
//! | the search at work, as a page, a GIF or in your own viewer | [`Replay`] |
//!
//! The default features `page` and `gif` give [`Replay`] its two writers.

mod amount;
mod floor_plan;
mod raster;
mod replay;
mod scene;
mod terrain;
mod text;

pub use raster::{HeatMap, Overlay, centre_line, write_png, write_svg};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use replay::film;
pub use replay::{CellState, Labels, Moment, Recording, Replay, ReplayError, Visit};
pub use scene::Scene;
pub use text::{DigitFrame, Sketch, highlight_marks, write_table};

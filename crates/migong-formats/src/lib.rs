//! Reads mazes as people really save them, and writes them again.
//!
//! [`read`] and [`read_file`] tell the format from the content and give a [`Maze`].
//! [`Maze::ends`] then chooses the start and the goal.
//!
//! ```
//! use migong_formats::{EndsRequest, ReadOptions, read};
//!
//! let pasted = "int maze[2][3] = {{0, 0, 1},\n {1, 0, 0}};";
//! let maze = read(pasted.as_bytes(), &ReadOptions::new())?;
//! let ends = maze.ends(&EndsRequest::new())?;
//! let path = migong::shortest_path(maze.grid(), ends.starts()[0], ends.goals()[0])?;
//! assert_eq!(path.map(|path| path.steps()), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default features are `pictures`, `svg` and `ros`. Without one, its files are refused by name.

#![cfg_attr(not(all(feature = "svg", feature = "ros")), allow(dead_code))]

mod answers;
mod byte_set;
mod cells;
mod change;
mod document;
mod drawing;
mod encoding;
mod ends;
mod error;
mod esri;
mod foreign;
mod format;
mod frame;
mod maze;
mod moving_ai;
mod normalise;
mod notation;
mod npy;
mod options;
#[cfg_attr(not(feature = "pictures"), path = "without/picture.rs")]
mod picture;
mod pixels;
mod read;
mod scanning;
mod side_files;
mod signature;
mod split;
mod text;
mod tiled;
mod typing;
mod window;
mod write;

pub use answers::{
    Answer, AnswerSheet, ListedQuery, QueryList, check_answer_size, read_answer, read_queries,
};
pub use document::Document;
pub use ends::{EndRule, Ends, EndsRequest};
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use frame::Frame;
pub use maze::Maze;
pub use migong_words::{Language, Message, Remedy, Setting, Voice};
pub use notation::Notation;
pub use npy::write_npy;
pub use options::{ReadOptions, expand_symbols};
pub use picture::*;
pub use pixels::Pixels;
pub use read::{read, read_file, read_pixels, read_with_files};
pub use typing::cells_awaited;
pub use write::{Conversion, OutputFormat};

//! The layer under migong's command, Python package and browser app.
//!
//! A front end gathers [`Settings`] by name, makes a [`Problem`] of a maze, and asks it a question.
//! Nothing here opens a file, starts a thread or prints. What is said to a person is a [`Message`],
//! which the front end words in its own [`Voice`].
//!
//! ```
//! use migong_problem::{Language, Problem, Settings, Voice};
//!
//! let mut settings = Settings::new();
//! settings.set("order", "RDLU")?;
//! let maze = migong_formats::read("0 0 1\n1 0 0\n".as_bytes(), &settings.read_options())?;
//! let problem = Problem::new(maze, settings)?;
//! let findings = problem.solve(problem.ends()?)?;
//! let headline = problem.report(&findings).headline();
//! assert_eq!(headline.to_string(), "3 steps, 2 turns");
//! assert_eq!(headline.say(Voice::new(Language::Chinese)), "3 步，转弯 2 次");
//! # Ok::<(), migong_problem::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | find a path, and print or draw it | [`Problem::solve`], [`Report`] |
//! | answer many queries on one maze | [`Batch`] |
//! | measure the distance to every cell | [`DistanceMap`], [`Field`] |
//! | write the search out step by step | [`Trace`], [`Problem::replay`] |
//! | check somebody's answer | [`Judge`] |
//! | change the maze, with undo | [`Editor`] |

mod amount;
mod batch;
mod cell_format;
mod distance_map;
mod editor;
mod ends;
mod field;
mod findings;
mod ground;
mod json;
mod judge;
mod lines;
mod mechanics;
mod part;
mod pictures;
mod problem;
mod report;
mod saving;
mod settings;
mod shown;
mod trace;

pub use amount::Amount;
pub use batch::Batch;
pub use cell_format::in_metres;
pub use distance_map::DistanceMap;
pub use editor::{Draft, Editor, End, Spot};
pub use ends::ChosenEnds;
pub use field::Field;
pub use findings::{Findings, ShouldStop};
pub use json::JsonLine;
pub use judge::{Judge, Ruling};
pub use migong_formats::Error;
pub use migong_words::{Language, Message, Remedy, Setting, Voice};
pub use part::Part;
pub use pictures::{PictureKind, write_walls};
pub use problem::Problem;
pub use report::{Report, Screen, Wording};
pub use settings::{Definition, Group, Kind, Settings};
pub use shown::Shown;
pub use trace::Trace;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

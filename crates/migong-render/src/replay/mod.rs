//! A search, recorded once and then shown by a viewer. Viewers hold no search of their own.
//!
//! The `builder` says what to show, and the `recorder` makes a `recording` of it. A `moment` is one
//! time in that, and its `story` is in words. The `gif` and the `page` are made from these.

mod builder;
mod error;
#[cfg(feature = "page")]
pub mod film;
#[cfg(feature = "gif")]
mod gif;
mod labels;
mod moment;
#[cfg(feature = "page")]
mod page;
mod recorder;
mod recording;
mod story;

pub use builder::Replay;
pub use error::ReplayError;
pub use labels::Labels;
pub use moment::{CellState, Moment, Visit};
pub use recording::Recording;

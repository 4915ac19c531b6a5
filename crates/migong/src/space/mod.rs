//! Anything that can be searched, the one loop that searches it, and the questions asked of it.

mod descent;
mod register;
mod simple_paths;
mod states;
mod stepped;
mod tight_moves;
mod tree;

pub(crate) use descent::{Bookmark, Descent};
pub(crate) use simple_paths::{Retraceable, SimplePaths};
pub use states::Space;
pub use stepped::{Event, SpaceSearch};
pub(crate) use tight_moves::TightMoves;
pub(crate) use tree::Tree;
pub use tree::{StepKind, Waiting};

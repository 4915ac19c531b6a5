//! Writing a maze in another format.
//!
//! Every writer takes the maze a row of bits at a time, so a generated maze need not be held.

mod binary;
mod conversion;
mod format;
mod marks;
mod posts;
mod rules;
mod source;
mod table;

pub use conversion::Conversion;
pub use format::OutputFormat;

//! Findings as the user asked to see them.

mod drawing;
mod fields;
mod listing;
mod rules;
mod words;

pub use drawing::Screen;
pub use fields::Report;
pub use words::Wording;

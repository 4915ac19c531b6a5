//! The `migong` command: flags, files and the terminal. It alone prints.
//!
//! It is a library only so that the Python package can install the same command, and share its
//! pool of threads and its care for files.

mod commands;
mod flags;
mod interrupt;
mod load;
mod memory;
mod output;
mod player;
mod pool;
mod progress;
mod prompt;
mod report;
mod results;
mod speech;
mod usage;

use std::ffi::OsString;

pub use memory::Allocator;
pub use output::{is_same_file, write_file};
pub use pool::answer_in_order;
use results::Status;

/// Runs the command with these `arguments`, the first of which is its name, and gives its exit
/// status. It uses the process's standard streams and signals, so call it once, from `main`.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::own_signals();
    match commands::run(&Vec::from_iter(arguments)) {
        Ok(Status::Success) => 0,
        Ok(Status::Failure) => 1,
        // The reader has all that it wants, as `head` does. A failure has kept its own status.
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) => {
            report::error(&error);
            2
        }
    }
}

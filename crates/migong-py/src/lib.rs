//! `migong._native`, which the package in `python/migong` wraps. `_native.pyi` there describes it.

#![cfg(feature = "python")]
#![allow(missing_debug_implementations, reason = "only Python sees these types")]

mod batch;
mod field;
mod live;
mod making;
mod maze;
mod positions;
mod problem;
mod saving;
mod search;
mod solution;
mod speech;
mod waiting;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// Runs the `migong` command, and gives its exit status.
#[pyfunction]
fn command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = migong_cli::run(arguments);
        // Rust flushes this only at the end of its own `main`.
        _ = io::stdout().flush();
        status
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        command,
        field::Field,
        making::{check_size, from_costs, from_document, from_walls, generate, read},
        maze::Maze,
        problem::{Problem, setting_names},
        saving::write_file,
        search::Search,
        solution::Solution,
        speech::{refusal, set_language},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

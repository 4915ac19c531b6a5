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
mod search;
mod solution;
mod speech;
mod waiting;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use migong_words::catalogue::output as words;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use speech::Result;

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

/// Replaces the file at `path` whole or not at all, as the command does, unless it is one of the `inputs`.
#[pyfunction]
fn write_file(py: Python, path: PathBuf, contents: &[u8], inputs: Vec<PathBuf>) -> Result<()> {
    if inputs.iter().any(|input| migong_cli::is_same_file(input, &path)) {
        return Err(words::output_is_the_input(path.display().to_string()).into());
    }
    py.detach(|| migong_cli::write_file(&path, contents)).map_err(|error| {
        match error.raw_os_error().filter(|_| cfg!(unix)) {
            Some(number) => {
                PyOSError::new_err((number, error.to_string(), path.into_os_string())).into()
            }
            None => error.into(),
        }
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
        search::Search,
        solution::Solution,
        speech::{refusal, set_language},
        write_file,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

//! Writing a file, with the command's own guards.

use std::path::PathBuf;

use migong_words::catalogue::output as words;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::speech::Result;

/// Replaces the file at `path` whole or not at all, unless it is one of the `inputs`.
#[pyfunction]
pub fn write_file(py: Python, path: PathBuf, contents: &[u8], inputs: Vec<PathBuf>) -> Result<()> {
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

//! Where results go: standard output, or a file that is replaced whole or not at all.

mod buffer;
mod replace;

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};
use migong_words::Argument;
use migong_words::catalogue::output as words;
use same_file::Handle;

use crate::speech;
use buffer::buffered;
use replace::{behind_links, links_from, replace};

/// Gives `write` a buffered standard output, and flushes it.
pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let stdout = io::stdout().lock();
    // Rust's own would search all that is written for the ends of lines.
    #[cfg(unix)]
    let stdout = buffer::Roomy(&std::os::fd::AsFd::as_fd(&stdout).try_clone_to_owned()?.into());
    buffered(stdout, write).map_err(|error| blame(words::standard_output(), error))
}

/// Replaces the file at `path` once `write` has succeeded. An error or Ctrl-C leaves it as it was.
///
/// `-` is standard output. To protect the inputs, call [`refuse_to_overwrite`] first.
pub fn to_file<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    if is_standard_stream(path) {
        return to_stdout(write);
    }
    to_path(path, write).map_err(|error| blame(path.display().to_string(), error))
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether `path` is `-`, or a name such as `/dev/stdout`.
pub fn is_stdout(path: &Path) -> bool {
    is_standard_stream(path)
        || names_a_descriptor(path) && links_from(path).any(|it| it.ends_with("1"))
}

/// Refuses an `output` that is the same file as `input`, by any name.
pub fn refuse_to_overwrite(input: &Path, output: &Path) -> Result<()> {
    if !is_standard_stream(output) && is_same_file(input, output) {
        bail!(words::output_is_the_input(output.display().to_string()));
    }
    Ok(())
}

/// Whether `output` is the plain file that `input` is, by any name.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening anything but a plain file, such as a named pipe, could block.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_stream(input) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(output)
}

/// Replaces the file at `path` with `contents`, whole or not at all, as the command does.
///
/// # Errors
///
/// If the user may not write it, or writing fails.
pub fn write_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = to_path(path, |out| Ok(out.write_all(contents)?));
    written.map_err(|error| error.downcast().unwrap_or_else(io::Error::other))
}

/// Whether two names lead to one file, which need not exist yet.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| {
        fs::canonicalize(path).ok().or_else(|| {
            let path = &behind_links(path);
            let folder = fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok()?;
            Some(folder.join(path.file_name()?))
        })
    };
    resolved(one).is_some_and(|one| Some(one) == resolved(other))
}

/// Whether `error` only says that nobody reads the output any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

/// What was `written`, or `None` if nobody reads it any more. A command whose exit status says
/// something, such as that there is no path, must still give that status.
pub fn unless_closed<T>(written: Result<T>) -> Result<Option<T>> {
    written.map(Some).or_else(|error| if is_closed_pipe(&error) { Ok(None) } else { Err(error) })
}

/// A writer that drops what nobody reads any more, for work that must be finished anyway.
pub struct Heedless<W>(pub W);

impl<W: Write> Write for Heedless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn to_path<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    // Opening the old file asks the system whether the user may change it.
    let is_inherited = names_a_descriptor(path);
    let old = match OpenOptions::new().write(true).append(is_inherited).open(path) {
        Ok(device) if !device.metadata()?.is_file() => return buffered(device, write),
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(path, None, write),
        Err(error) => return Err(error.into()),
    };
    // A file that the shell has opened for this process is written as the shell meant it to be.
    if !is_inherited {
        replace(path, Some(old), write)
    } else if is_stream(&old, Handle::stdout()) {
        buffered(io::stdout().lock(), write)
    } else if is_stream(&old, Handle::stderr()) {
        buffered(io::stderr(), write)
    } else {
        buffered(old, write)
    }
}

/// Whether `path` leads through `/dev/fd`, as `/dev/stdout` does.
fn names_a_descriptor(path: &Path) -> bool {
    let Ok(descriptors) = fs::canonicalize("/dev/fd") else { return false };
    let mut folders = links_from(path).filter_map(|link| fs::canonicalize(link.parent()?).ok());
    folders.any(|folder| folder == descriptors)
}

fn is_stream(file: &File, stream: io::Result<Handle>) -> bool {
    matches!((file.try_clone().and_then(Handle::from_file), stream), (Ok(file), Ok(stream)) if file == stream)
}

fn blame(destination: impl Into<Argument>, error: anyhow::Error) -> anyhow::Error {
    let context = match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => words::cannot_write_in_missing_folder(destination),
        Some(_) => words::cannot_write(destination),
        None => return error,
    };
    error.context(speech::aside(&context))
}

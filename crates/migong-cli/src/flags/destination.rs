//! The flags that send a result to a file, in one of a command's formats.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, ValueHint};
use migong_words::catalogue::{command as words, common};
use migong_words::{Message, Voice};

use crate::load::Loaded;
use crate::output::{self, is_standard_stream};
use crate::speech;

/// The formats that one command writes. Each is picked by an extension that is its name or an alias.
pub trait FileFormat: ValueEnum + Copy + Send + Sync + 'static {
    /// Whether this format would garble a terminal.
    fn is_binary(self) -> bool {
        false
    }

    /// The format's name, as `--output-format` takes it.
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

// Where to write, and in what format.
#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct DestinationFlags<F: FileFormat> {
    /// Write this file, whose extension picks the format
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// Write this format, whatever the extension; without -o, to standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    output_format: Option<F>,
}

/// A file or standard output, and the format for it.
#[derive(Clone, Copy)]
pub struct Destination<'a, F> {
    /// The file, or `-` for standard output.
    pub path: &'a Path,
    /// What to write there.
    pub format: F,
}

impl<F: FileFormat> DestinationFlags<F> {
    /// The destination, if either flag is given. Without an extension, the format is `plain`.
    pub fn destination(&self, plain: F) -> Result<Option<Destination<'_, F>>> {
        if self.output.is_none() && self.output_format.is_none() {
            return Ok(None);
        }
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let format = match (self.output_format, path.extension()) {
            (Some(format), _) => format,
            (None, None) => plain,
            (None, Some(extension)) => format_of(&extension.to_string_lossy())?,
        };
        if format.is_binary() && is_standard_stream(path) && io::stdout().is_terminal() {
            bail!(words::picture_to_terminal());
        }
        Ok(Some(Destination { path, format }))
    }

    /// The destination, which without either flag is standard output in the `plain` format.
    pub fn or_stdout(&self, plain: F) -> Result<Destination<'_, F>> {
        Ok(self.destination(plain)?.unwrap_or(Destination::stdout(plain)))
    }
}

impl<'a, F> Destination<'a, F> {
    /// Standard output.
    pub fn stdout(format: F) -> Self {
        Self { path: Path::new("-"), format }
    }

    /// Whether this is standard output.
    pub fn is_stdout(&self) -> bool {
        output::is_stdout(self.path)
    }

    /// The voice for words that are written here.
    pub fn voice(&self) -> Voice {
        if self.is_stdout() { speech::for_stdout() } else { speech::for_file() }
    }

    /// Lets `write` fill the destination, unless that is a file from which `loaded` was read.
    pub fn write<T>(
        &self,
        loaded: &Loaded,
        write: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        loaded.protect_from(self.path)?;
        output::to_file(self.path, write)
    }
}

fn format_of<F: FileFormat>(extension: &str) -> Result<F> {
    F::from_str(extension, true).or_else(|_| {
        let extension_of = |format: &F| format!(".{}", format.name().replace("text", "txt"));
        let known = Message::joined(F::value_variants().iter().map(extension_of), common::or);
        bail!(words::unknown_extension(extension, known))
    })
}

//! The flags that send a result to a file, in one of a command's formats.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, ValueHint};
use migong_formats::OutputFormat;
use migong_words::Message;
use migong_words::catalogue::{command as words, common};

use crate::output::{self, is_standard_stream};

/// The formats that would garble a terminal.
const BINARY: &[&str] = &["png", "pbm", "npy", "gif"];

// Where to write, and in what format. Each is picked by an extension that is its name or an alias.
#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct DestinationFlags<F: ValueEnum + Copy + Send + Sync + 'static> {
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

impl<F: ValueEnum + Copy + Send + Sync> DestinationFlags<F> {
    /// Whether either flag is given.
    pub fn are_given(&self) -> bool {
        self.output.is_some() || self.output_format.is_some()
    }

    /// The destination, which by default is standard output. Without an extension, the format is `plain`.
    pub fn or_stdout(&self, plain: F) -> Result<Destination<'_, F>> {
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let format = match (self.output_format, path.extension()) {
            (Some(format), _) => format,
            (None, None) => plain,
            (None, Some(extension)) => format_of(&extension.to_string_lossy())?,
        };
        let is_binary = BINARY.contains(&&*name_of(&format));
        if is_binary && is_standard_stream(path) && io::stdout().is_terminal() {
            bail!(words::picture_to_terminal());
        }
        Ok(Destination { path, format })
    }
}

impl<F> Destination<'_, F> {
    /// Whether this is standard output.
    pub fn is_stdout(&self) -> bool {
        output::is_stdout(self.path)
    }
}

/// A format's name, as `--output-format` takes it.
pub fn name_of(format: &impl ValueEnum) -> String {
    format.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

fn format_of<F: ValueEnum>(extension: &str) -> Result<F> {
    F::from_str(extension, true).or_else(|_| {
        let extension_of = |format: &F| format!(".{}", name_of(format).replace("text", "txt"));
        let known = Message::joined(F::value_variants().iter().map(extension_of), common::or);
        bail!(words::unknown_extension(extension, known))
    })
}

/// What `convert` and `generate` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum MazeFormat {
    /// The default: chars, but a drawing for walls between cells, and digits for costs
    #[value(alias = "txt")]
    Text,
    /// The maze with its ends, rules and settings, which alone loses nothing
    Migong,
    /// 0 and 1, with spaces between
    #[value(alias = "01")]
    Digits,
    /// . and #
    Chars,
    /// Digits, with commas between
    Csv,
    /// An array of rows
    Json,
    /// An array in C
    #[value(aliases = ["h", "cpp"])]
    C,
    /// +---+ and |
    #[value(alias = "posts")]
    Drawing,
    /// A Moving AI map
    Map,
    /// One pixel for each cell
    Png,
    /// One pixel for each cell
    Pbm,
    /// A NumPy array
    Npy,
    /// A picture to look at or print, which is not read back
    Svg,
}

impl MazeFormat {
    /// The library's format, given the one that stands for text. SVG is drawn instead.
    pub fn output_format(self, text: OutputFormat) -> Option<OutputFormat> {
        let named = OutputFormat::ALL.iter().copied().find(|it| it.name() == name_of(&self));
        if self == Self::Text { Some(text) } else { named }
    }
}

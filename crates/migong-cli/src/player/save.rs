//! Saving the maze. No file is replaced without asking.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use migong_formats::OutputFormat;
use migong_problem::{Draft, Message};
use migong_words::catalogue::player as words;

use super::state::{Dialog, Player};
use crate::flags::MazeFormat;
use crate::{output, report};

impl Player {
    /// Offers the name last saved to, or else a new one beside the maze's own file.
    pub fn ask_for_name(&mut self, then_quit: bool) {
        let stem =
            self.file.as_ref().map(|file| format!("{}-edited", file.with_extension("").display()));
        let new_name = || unused_name(stem.as_deref().unwrap_or("maze").as_ref(), self.draft());
        let name = self.saved_to.clone().unwrap_or_else(new_name);
        self.dialog = Some(Dialog::Name { typed: name.display().to_string(), then_quit });
    }

    pub fn save_unless_taken(&mut self, name: String, then_quit: bool) {
        let path = path_of(&name);
        if path.symlink_metadata().is_ok() && self.saved_to != Some(path) {
            self.dialog = Some(Dialog::Replace { name, then_quit });
        } else {
            self.save(name, then_quit);
        }
    }

    pub fn save(&mut self, name: String, then_quit: bool) {
        let path = path_of(&name);
        match self.write(&path) {
            Ok(notes) => {
                self.last_save =
                    Some(notes.into_iter().fold(words::saved(name), words::saved_with_note));
                self.message.clone_from(&self.last_save);
                self.editor.mark_saved();
                self.saved_to = Some(path);
                self.has_quit = then_quit;
            }
            Err(error) => {
                self.message = Some(words::not_saved(report::cause_of(&error)));
                self.dialog = Some(Dialog::Name { typed: name, then_quit });
            }
        }
    }

    /// Returns the notes on what the file does not keep.
    fn write(&self, path: &Path) -> Result<Vec<Message>> {
        // An extension means what it does to `convert`, but a maze is saved only to be read again.
        let extension = path.extension().map_or("txt".into(), OsStr::to_string_lossy);
        let text = OutputFormat::text_for(&self.draft().to_maze());
        let format =
            MazeFormat::from_str(&extension, true).ok().and_then(|it| it.output_format(text));
        let (file, notes) =
            self.draft().to_file(format.ok_or_else(words::extensions_to_save_as)?)?;
        output::to_file(path, |out| Ok(out.write_all(&file)?))?;
        Ok(notes)
    }
}

/// Writes the maze to a new file in `folder`.
pub fn rescue(draft: &Draft, folder: &Path) -> Result<PathBuf> {
    let (contents, _) = draft.to_file(draft.plainest_format())?;
    let path = unused_name(&folder.join("migong-unsaved"), draft);
    let mut file = File::create_new(&path)?;
    // Half a maze would pass for the rescued one.
    let written = file.write_all(&contents).and_then(|()| file.sync_all());
    written.inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

/// No shell reads the name, so `~` is expanded here. A plain `-` is a file like any other.
fn path_of(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ if output::is_standard_stream(Path::new(name)) => Path::new(".").join(name),
        _ => name.into(),
    }
}

fn unused_name(stem: &Path, draft: &Draft) -> PathBuf {
    let extension = if draft.plainest_format() == OutputFormat::Migong { "migong" } else { "txt" };
    let mut name = PathBuf::from(format!("{}.{extension}", stem.display()));
    for number in 2.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = format!("{}-{number}.{extension}", stem.display()).into();
    }
    name
}

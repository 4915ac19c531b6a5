//! Replacing a file whole or not at all, so that it stays the user's own.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::buffer::{Roomy, buffered};
use crate::interrupt;

/// Writes a draft beside the file at `path`, which is `old` if it exists, and puts it in its place.
pub fn replace<T>(
    path: &Path,
    old: Option<File>,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let target = behind_links(path);
    let (draft, _guard) = interrupt::guarded(|| {
        let draft = draft_beside(&target)?;
        let litter = PathBuf::from(draft.path());
        io::Result::Ok((draft, move || drop(fs::remove_file(litter))))
    })?;
    let mut has_owner = true;
    if let Some(old) = old.as_ref().map(File::metadata).transpose()? {
        has_owner = give_to_owner(draft.as_file(), &old).is_ok();
        draft.as_file().set_permissions(old.permissions())?;
    }
    let written = buffered(Roomy(draft.as_file()), write)?;
    match old {
        Some(old) if !has_owner => {
            interrupt::held_off(|| copy_into(&old, draft.as_file()))?;
            return Ok(written);
        }
        // After a power cut, a rename that outran its data would leave neither file.
        Some(old) => draft.as_file().sync_all().map(|()| drop(old))?,
        None => {}
    }
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(written)
}

/// `path`, and then wherever each link leads, even if nothing is there yet.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// A link stays a link, and the file behind it is the one written.
pub fn behind_links(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

/// A new file in the same folder, so that renaming it is atomic, with a new file's permissions.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new(""));
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(".migong-").suffix(".part").make_in(folder, create)
}

#[cfg(unix)]
fn give_to_owner(draft: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = draft.metadata()?;
    match (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        true => Ok(()),
        false => fchown(draft, Some(old.uid()), Some(old.gid())),
    }
}

#[cfg(not(unix))]
fn give_to_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

/// Only root may give a file away, so somebody else's file takes the finished draft's bytes.
///
/// Those past its old end go first: if the disk is full, it can still be left as it was.
fn copy_into(mut old: &File, mut draft: &File) -> io::Result<()> {
    let (old_length, length) = (old.seek(SeekFrom::End(0))?, draft.metadata()?.len());
    draft.seek(SeekFrom::Start(old_length))?;
    io::copy(&mut draft, &mut old).inspect_err(|_| drop(old.set_len(old_length)))?;
    old.rewind()?;
    draft.rewind()?;
    io::copy(&mut draft.take(old_length), &mut old)?;
    old.set_len(length)?;
    old.sync_all()
}

#[cfg(test)]
mod tests;

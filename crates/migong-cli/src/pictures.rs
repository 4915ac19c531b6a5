//! The pictures that help with a maze that was misread.

use std::path::Path;

use anyhow::{Result, bail};
use migong_formats::{ErrorKind, Maze};
use migong_problem::{Error, PictureKind, Problem};
use migong_words::catalogue::command as words;

use crate::{output, report};

/// If `refusal` is about a picture's ends, writes the picture with all that helps to choose them.
pub fn offer_candidates(kind: PictureKind, problem: &Problem, refusal: &Error, path: &Path) {
    if refusal.kind() != ErrorKind::Ends || !problem.can_show_candidates() {
        return;
    }
    let (candidates, name) = (refusal.candidates(), path.display().to_string());
    match output::to_file(path, |out| Ok(problem.write_refusal(refusal, kind, out)?)) {
        Ok(()) if problem.doubtful_route(refusal).is_some() => {
            report::note(&words::doubtful_route_is_shown(name))
        }
        Ok(()) if candidates.is_empty() => report::note(&words::ruler_is_shown(name)),
        Ok(()) => report::note(&words::candidates_are_shown(name)),
        Err(error) => report::error(&error),
    }
}

/// Writes the walls as they were understood, for `--walls-output`.
pub fn write_walls(maze: &Maze, path: &Path) -> Result<()> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        bail!(words::walls_are_png());
    }
    output::to_file(path, |out| Ok(migong_problem::write_walls(maze, out)?))
}

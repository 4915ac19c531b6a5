//! What was found, drawn on the maze.

use std::io::{self, Write};

use migong::{Pos, Wall};
use migong_render::{Scene, Sketch, highlight_marks};

use super::Report;
use crate::{PictureKind, Shown};

/// A drawing may scroll, but not for ever.
const MOST_LINES: usize = 130;

/// The room that a drawing in characters has. The default suits a file or a pipe.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// The characters in a line.
    pub width: usize,
    /// The lines that can be seen at once.
    pub height: usize,
    /// Whether a terminal's colours are used.
    pub colour: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self { width: 200, height: MOST_LINES, colour: false }
    }
}

impl Report<'_> {
    /// Draws the findings: on the user's own picture, where there is one.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_picture(&self, kind: PictureKind, out: &mut dyn Write) -> io::Result<()> {
        // A picture has no arrows to turn round, and marks the path's first cell as a start.
        let path = self.findings.shown.as_ref();
        let points = path.and_then(|path| Some(&path.lines.as_ref()?.points[..]));
        let scene = points.into_iter().fold(self.scene(path), Scene::waypoints);
        match (self.problem.overlay(), kind) {
            (Some(overlay), PictureKind::Png) => overlay.write_png(&scene, out),
            (Some(overlay), PictureKind::Svg) => overlay.write_svg(&scene, out),
            (None, PictureKind::Png) => migong_render::write_png(&scene, out),
            (None, PictureKind::Svg) => migong_render::write_svg(&scene, out),
        }
    }

    /// Draws the findings in characters, however big the maze is.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_drawing(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(drawing) = self.in_own_style() {
            return out.write_all(drawing.as_bytes());
        }
        let path = self.path();
        let sketch = Sketch::new(self.scene(path.as_deref()));
        sketch.compact(sketch.width() > Screen::default().width).write(out)
    }

    /// Draws the findings in characters if they fit `screen`, and says whether they did.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_drawing_within(&self, screen: Screen, out: &mut dyn Write) -> io::Result<bool> {
        let (Screen { width, height, colour }, maze) = (screen, self.problem.maze());
        if maze.grid().rows() > 2 * MOST_LINES {
            return Ok(false);
        }
        let fits = |drawing: &String| drawing.lines().all(|line| line.chars().count() <= width);
        if let Some(drawing) = self.in_own_style().filter(fits) {
            match colour.then(|| maze.redraw(&[], &[], None, None)).flatten() {
                Some(bare) => highlight_marks(&bare, &drawing, out)?,
                None => out.write_all(drawing.as_bytes())?,
            }
            return Ok(true);
        }
        let path = self.path();
        let roomy = Sketch::new(self.scene(path.as_deref())).colour(colour);
        // In colour, a compact sketch is shorter too, and may save scrolling.
        let compact = roomy.compact(true);
        let choices =
            [(roomy, height), (compact, height), (roomy, MOST_LINES), (compact, MOST_LINES)];
        let fitting = choices
            .iter()
            .find(|(sketch, lines)| sketch.width() <= width && sketch.height() <= *lines);
        fitting.map_or(Ok(false), |(sketch, _)| sketch.write(out).map(|()| true))
    }

    /// The maze as it was read, with `path` or else the explanation marked on it.
    fn scene<'s>(&'s self, path: Option<&'s Shown>) -> Scene<'s> {
        let ends = &self.findings.ends;
        let scene = Scene::new(self.problem.maze().grid()).ends(&ends.starts, &ends.goals);
        let scene = scene.mechanics(self.problem.mechanics());
        // Under rules the arrows are never turned round, since the way may lead only forwards.
        match (path.and_then(|it| it.route.path()), self.findings.route(), self.blockage()) {
            (Some(path), ..) => scene.path(path),
            (_, Some(route), _) => scene.route(route),
            (.., Some((nearest, walls))) => scene.blockage(nearest, walls),
            _ => scene,
        }
    }

    fn blockage(&self) -> Option<(Pos, &[Wall])> {
        self.findings.explanation().map(|why| (why.nearest(), why.walls_to_remove()))
    }

    /// The file's own drawing with the findings in it, if the file is a drawing. It has no way to
    /// show rules.
    fn in_own_style(&self) -> Option<String> {
        let (ends, shown) = (&self.findings.ends, self.path());
        let path = shown.as_ref().and_then(|shown| shown.route.path());
        let drawing = self.problem.maze().redraw(&ends.starts, &ends.goals, path, self.blockage());
        drawing.filter(|_| self.problem.mechanics().is_plain())
    }
}

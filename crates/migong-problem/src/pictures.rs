//! Views of a problem that are not its answer: the walls as understood, candidate ends, a replay.

use std::io::{self, Write};

use migong::Path;
use migong_formats::Maze;
use migong_render::{Labels, Overlay, Replay, Scene};

use crate::{ChosenEnds, Error, Problem, Result};

/// The two kinds of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    /// Pixels.
    Png,
    /// Shapes.
    Svg,
}

impl PictureKind {
    /// The kind whose extension is `name`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

/// Writes a PNG of the walls of `maze` as they were understood.
///
/// # Errors
///
/// If `out` fails.
pub fn write_walls(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    match maze.picture() {
        Some(picture) => Overlay::new(picture).write_walls(maze.grid(), out),
        None => migong_render::write_png(&Scene::new(maze.grid()), out),
    }
}

impl Problem {
    /// Whether the maze is a picture on which a ruler would help to choose the ends.
    pub fn can_show_candidates(&self) -> bool {
        // The ruler counts pixels, which would not help to give an end in metres.
        self.overlay().is_some() && !self.is_in_metres()
    }

    /// The route that `refusal` withholds, unless an edit or a body's size has since blocked it.
    pub fn doubtful_route<'a>(&self, refusal: &'a Error) -> Option<&'a Path> {
        refusal.doubtful_route().filter(|route| route.cells().all(|cell| self.grid().is_open(cell)))
    }

    /// Writes the user's picture, if any, with a ruler and the candidates and route of `refusal`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_refusal(
        &self,
        refusal: &Error,
        kind: PictureKind,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Some(mut overlay) = self.overlay() else { return Ok(()) };
        if let Some(route) = self.doubtful_route(refusal) {
            overlay = overlay.doubtful_route(self.grid(), route);
        }
        match kind {
            PictureKind::Png => overlay.write_candidates_png(refusal.candidates(), out),
            PictureKind::Svg => overlay.write_candidates_svg(refusal.candidates(), out),
        }
    }

    /// How a viewer names this maze, its cells and its costs.
    pub fn labels(&self, title: &str) -> Labels {
        let notation = self.notation();
        let coordinates = |cell| match notation.frame() {
            Some(frame) => frame.to_metres(cell).into(),
            None => notation.numbers(cell).map(|number| number as f64),
        };
        let labels = Labels::new().coordinates(coordinates).title(title);
        let mut labels = labels.pattern(self.cell_format.pieces(notation));
        if let Some(rows) = notation.level_rows() {
            labels = labels.levels(rows, notation.base());
        }
        labels.cost_unit(self.cell_size).metres(self.is_in_metres())
    }

    /// The search between `ends`, for a viewer.
    ///
    /// # Errors
    ///
    /// As [`Problem::algorithm_to_watch`], for `algorithm` and `versus`.
    pub fn replay<'a>(&'a self, ends: &'a ChosenEnds, title: &str) -> Result<Replay<'a>> {
        if let Some(setting) = self.settings.first_of(&["closest", "max-cost"]) {
            return Err(migong_words::catalogue::reach::not_in_a_viewer(setting).into());
        }
        let replay = Replay::new(self.grid(), &ends.starts, &ends.goals).rules(self.rules());
        let replay = replay.algorithm(self.algorithm_to_watch()?).labels(self.labels(title));
        let replay = replay.mechanics(self.mechanics());
        let replay = replay.picture(self.is_puzzle_picture());
        let rival = self.settings.search.versus.map(|rival| self.watchable(Some(rival)));
        let rival = rival.transpose().map_err(|refusal| refusal.in_setting("versus"))?;
        Ok(rival.into_iter().fold(replay, Replay::versus))
    }

    /// Whether the maze is a picture whose route is drawn down the middle of its corridors. A
    /// robot's path is drawn exactly where it runs.
    pub fn is_puzzle_picture(&self) -> bool {
        let maze = self.maze();
        maze.picture().is_some()
            && maze.frame().is_none()
            && self.cleared.is_none()
            && !self.settings.moves.smooth
    }

    pub(crate) fn overlay(&self) -> Option<Overlay<'_>> {
        let (maze, notation) = (self.maze(), self.notation());
        let overlay = Overlay::new(maze.picture()?).centred(self.is_puzzle_picture());
        Some(overlay.one_based(notation.base() == 1).xy(notation.is_xy()))
    }
}

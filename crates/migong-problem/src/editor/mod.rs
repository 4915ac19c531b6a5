//! Changing a maze, with undo.

mod draft;

use std::collections::VecDeque;
use std::sync::Arc;

use migong_render::Replay;
use migong_words::Message;
use migong_words::catalogue::problem as words;

pub use draft::{Draft, End, Spot};

/// Undo keeps as many earlier mazes as hold this many cells, so at least four that can be replayed.
const UNDO_CELLS: usize = 4 * Replay::MAX_CELLS;

/// A [`Draft`] and its history.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: Arc<Draft>,
    /// The maze as it was loaded or last saved.
    saved: Arc<Draft>,
    earlier: VecDeque<Arc<Draft>>,
    /// Whether the change in hand, such as one stroke of the mouse, has a place in `earlier`.
    is_mid_change: bool,
}

impl Editor {
    /// Starts from `draft`, which counts as saved.
    pub fn new(draft: Draft) -> Self {
        let (draft, earlier) = (Arc::new(draft), VecDeque::new());
        Self { saved: Arc::clone(&draft), draft, earlier, is_mid_change: false }
    }

    /// The maze as it is now.
    pub fn draft(&self) -> &Arc<Draft> {
        &self.draft
    }

    /// Makes the next edit one that is undone on its own. Until then, edits are undone together.
    pub fn begin_change(&mut self) {
        self.is_mid_change = false;
    }

    /// Changes the maze.
    ///
    /// # Errors
    ///
    /// If `change` refuses, which it must do before it changes anything.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let before = (!self.is_mid_change).then(|| Arc::clone(&self.draft));
        change(Arc::make_mut(&mut self.draft))?;
        self.earlier.extend(before);
        let grid = self.draft.grid();
        if self.earlier.len().saturating_mul(grid.rows() * grid.cols()) > UNDO_CELLS {
            self.earlier.pop_front();
        }
        self.is_mid_change = true;
        Ok(())
    }

    /// Takes back the last change.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn undo(&mut self) -> Result<(), Message> {
        self.draft = self.earlier.pop_back().ok_or_else(words::nothing_to_undo)?;
        self.begin_change();
        Ok(())
    }

    /// Notes that the maze has been saved as it is now.
    pub fn mark_saved(&mut self) {
        self.saved = Arc::clone(&self.draft);
    }

    /// Whether the maze differs from the one that was loaded or last saved.
    pub fn has_unsaved_changes(&self) -> bool {
        !Arc::ptr_eq(&self.draft, &self.saved) && self.draft != self.saved
    }
}

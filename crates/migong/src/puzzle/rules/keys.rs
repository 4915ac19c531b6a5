//! Keys open doors. The state has a bit for each key held.

use crate::puzzle::{Mark, Mechanics, Puzzle, State};
use crate::{IllegalStepKind, Pos};

impl Mechanics {
    /// A bit for each key that lies in the maze.
    pub(in crate::puzzle) fn keys(&self) -> u32 {
        self.marks().fold(0, |keys, (_, mark)| keys | mark.key())
    }

    /// A bit for each key that has a door.
    pub(in crate::puzzle) fn locks(&self) -> u32 {
        self.marks().fold(0, |locks, (_, mark)| locks | mark.lock())
    }

    /// The same rules, with no keys and every door taken out.
    pub(in crate::puzzle) fn without_keys(mut self) -> Self {
        self.marks.retain(|_, (mark, _)| mark.key() | mark.lock() == 0);
        self
    }
}

impl Mark {
    /// The bit of the key that it gives, if it is a key.
    #[inline]
    pub(in crate::puzzle) fn key(self) -> u32 {
        if let Self::Key(key) = self { 1 << key } else { 0 }
    }

    /// The bit of the key that it needs, if it is a door.
    #[inline]
    pub(in crate::puzzle) fn lock(self) -> u32 {
        if let Self::Door(key) = self { 1 << key } else { 0 }
    }
}

impl Puzzle<'_> {
    #[inline]
    pub(in crate::puzzle) fn unlock(&self, from: &State, to: Pos) -> Result<(), IllegalStepKind> {
        let is_locked = self.mark(to).map_or(0, Mark::lock) & !from.keys != 0;
        if is_locked { Err(IllegalStepKind::LacksKey) } else { Ok(()) }
    }

    #[inline]
    pub(in crate::puzzle) fn pick_up(&self, state: State) -> State {
        State { keys: state.keys | self.mark(state.cell()).map_or(0, Mark::key), ..state }
    }
}

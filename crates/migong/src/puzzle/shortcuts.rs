//! What A*'s estimate knows of a puzzle's portals and teleports.

use super::Mechanics;
use crate::Pos;

/// With more goals or portals than this, an estimate would take longer than it saves.
pub(super) const MOST_CELLS: usize = 64;

/// The portals and teleports, any of which is taken to lead to any other for free.
#[derive(Clone, Debug)]
pub(super) struct Shortcuts {
    pub(super) entrances: Vec<Pos>,
    pub(super) exits: Vec<Pos>,
}

impl Shortcuts {
    pub(super) fn of(mechanics: &Mechanics) -> Self {
        let pairs = mechanics.marks().filter_map(|(cell, mark)| Some((cell, mark.twin()?)));
        let (entrances, exits) = pairs.take(MOST_CELLS + 1).unzip();
        Self { entrances, exits }
    }
}

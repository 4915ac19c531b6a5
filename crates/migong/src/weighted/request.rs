//! What the engine is asked.

use crate::{Pos, Rules};

/// The way that paths run. It matters because a step pays for the cell that it enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    #[default]
    FromSources,
    ToSources,
}

impl Flow {
    pub(super) fn reversed(self) -> Self {
        if self == Self::FromSources { Self::ToSources } else { Self::FromSources }
    }
}

/// Which distances a search must get right. Others may be missing, or too high.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim<'a> {
    Everywhere,
    /// Those on every shortest path to the nearest of these targets.
    AllPaths(&'a [Pos]),
    /// Only enough for [`DistanceEngine::path`](super::DistanceEngine::path).
    OnePath(&'a [Pos]),
}

/// A search, whose ends are open cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request<'a> {
    pub(crate) rules: Rules,
    pub(crate) flow: Flow,
    pub(crate) sources: &'a [Pos],
    pub(crate) aim: Aim<'a>,
    pub(crate) max_cost: f64,
}

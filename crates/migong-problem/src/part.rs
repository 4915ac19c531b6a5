//! What `print` may ask for.

/// One part of a result, as a book or a judge wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// `(0,0)->(1,0)`.
    Path,
    /// One cell a line.
    Cells,
    /// `DRRU`.
    Moves,
    /// The number of steps.
    Steps,
    /// The cost, as an [`Amount`](crate::Amount).
    Cost,
    /// The number of cells, which is one more than the steps.
    CellCount,
    /// The number of turns.
    Turns,
}

impl Part {
    /// Each part with its name and its help.
    pub(crate) const ALL: &[(&str, Self, &str)] = &[
        ("path", Self::Path, "(0,0)->(1,0)"),
        ("cells", Self::Cells, "One cell a line"),
        ("moves", Self::Moves, "DRRU"),
        ("steps", Self::Steps, "The number of steps"),
        ("cell-count", Self::CellCount, "The number of cells, which is one more than the steps"),
        ("turns", Self::Turns, "The number of turns"),
        ("cost", Self::Cost, "The cost; one that is not whole has at least 6 decimals"),
    ];
}

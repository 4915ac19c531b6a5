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
    pub(crate) const NAMES: &[(&str, Self)] = &[
        ("path", Self::Path),
        ("cells", Self::Cells),
        ("moves", Self::Moves),
        ("steps", Self::Steps),
        ("cost", Self::Cost),
        ("cell-count", Self::CellCount),
        ("turns", Self::Turns),
    ];
}

//! Decides among the readings that conventions propose.

/// What came of the proposals.
pub(super) enum Verdict<R> {
    /// No convention applies.
    None,
    /// One reading has the best evidence, or all that have it agree. The others follow.
    Best(R, Vec<R>),
    /// Readings that differ have equal evidence, so only the user can tell.
    Tie(Vec<R>),
}

pub(super) fn judge<R, E: Ord>(
    mut readings: Vec<R>,
    evidence: impl Fn(&R) -> E,
    agree: impl Fn(&R, &R) -> bool,
) -> Verdict<R> {
    readings.sort_by_key(|reading| std::cmp::Reverse(evidence(reading)));
    let Some((best, others)) = readings.split_first() else { return Verdict::None };
    if others.iter().any(|other| evidence(other) == evidence(best) && !agree(other, best)) {
        return Verdict::Tie(readings);
    }
    Verdict::Best(readings.remove(0), readings)
}

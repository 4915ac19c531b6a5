//! The runs of open cells in a row of [`Bits`](crate::bits::Bits), which ends in a zero.

use std::mem;

/// For each word of a row, the cells that differ from the one on their left.
#[inline(always)]
fn edges(row: &[u64]) -> impl Iterator<Item = u64> {
    row.iter()
        .scan(0, |carried, &word| Some(word ^ (word << 1 | mem::replace(carried, word >> 63))))
}

#[inline(always)]
pub(crate) fn count_runs(row: &[u64]) -> usize {
    edges(row).map(|edges| edges.count_ones() as usize).sum::<usize>() / 2
}

/// Each run's first column, and the column after its last. They are kept in `columns`.
#[inline]
pub(crate) fn find_runs<'a>(row: &[u64], columns: &'a mut Vec<u32>) -> &'a [[u32; 2]] {
    columns.clear();
    for (first, mut edges) in (0..).step_by(64).zip(edges(row)) {
        columns.extend((0..edges.count_ones()).map(|_| {
            let lowest = edges.trailing_zeros();
            edges &= edges - 1;
            first + lowest
        }));
    }
    columns.as_chunks().0
}

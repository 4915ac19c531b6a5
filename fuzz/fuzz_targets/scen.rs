//! Scenario files, and plain lists of queries.

#![no_main]

use migong_formats::{Notation, ReadOptions, read_queries};
use migong_fuzz::{check_error, field, pick};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let notation = pick(bytes, &[Notation::new(), Notation::new().one_based(true).xy(true)]);
    let grid = field();
    if let Ok(list) =
        read_queries(bytes, &grid, notation, &ReadOptions::new()).inspect_err(check_error)
    {
        for query in list.queries() {
            assert!(grid.contains(query.start) && grid.contains(query.goal), "{query:?}");
        }
    }
});

//! Micromouse files with a line for each cell, and other lists of cells.

#![no_main]

use migong_formats::{Format, ReadOptions};
use migong_fuzz::solve_and_convert;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    solve_and_convert(bytes, &ReadOptions::new().format(Format::MicromouseNumbers));
    solve_and_convert(bytes, &ReadOptions::new().format(Format::Cells));
    solve_and_convert(bytes, &ReadOptions::new());
});

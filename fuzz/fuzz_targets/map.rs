//! Moving AI maps and Esri grids.

#![no_main]

use migong_formats::{Format, ReadOptions};
use migong_fuzz::{pick, solve_and_convert};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let map = || ReadOptions::new().format(Format::MovingAi);
    let raster = ReadOptions::new().format(Format::Esri);
    solve_and_convert(bytes, &pick(bytes, &[map(), map().wall("T"), map().cost("W", 2.5), raster]));
});

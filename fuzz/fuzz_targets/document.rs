//! `.migong` files.

#![no_main]

use migong_formats::{Format, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    migong_fuzz::solve(bytes, &ReadOptions::new().format(Format::Migong));
});

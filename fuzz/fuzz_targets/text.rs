//! Text grids, and telling one format from another.

#![no_main]

use migong_formats::ReadOptions;
use migong_fuzz::{pick, solve_and_convert};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::new;
    let flagged = [
        options().weights(true),
        options().wall("0"),
        options().wall("-1").floor("7"),
        options().cost("~", 2.5),
        options().encoding("gbk"),
        options().each(true),
        options().format(migong_formats::Format::Walls),
    ];
    solve_and_convert(bytes, &options());
    solve_and_convert(bytes, &pick(bytes, &flagged));
    if let Ok(typed) = str::from_utf8(bytes) {
        migong_formats::cells_awaited(typed);
    }
});

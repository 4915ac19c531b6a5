//! NumPy files: the input as a whole file, and as the numbers behind a sound header.

#![no_main]

use migong_formats::{Format, ReadOptions};
use migong_fuzz::{pick, solve};

const DTYPES: [&str; 7] = ["|b1", "|u1", "|i1", ">i2", "<f2", "<f4", ">f8"];

fn with_header(bytes: &[u8]) -> Vec<u8> {
    let &[dtype, order, cols, ref numbers @ ..] = bytes else { return Vec::new() };
    let dtype = DTYPES[usize::from(dtype) % DTYPES.len()];
    let order = if order % 2 == 0 { "False" } else { "True" };
    let cols = 1 + usize::from(cols % 8);
    let rows = numbers.len() / usize::from(dtype.as_bytes()[2] - b'0') / cols;
    let header = format!("{{'descr':'{dtype}','fortran_order':{order},'shape':({rows},{cols})}}\n");
    [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), numbers].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plain = || ReadOptions::new().format(Format::Npy);
    let choices = [
        plain(),
        plain().weights(true),
        plain().wall("0"),
        plain().levels(true),
        plain().weights(true).wall("nan,-1").start("0.7"),
    ];
    solve(bytes, &pick(bytes, &choices));
    solve(&with_header(bytes), &pick(bytes, &choices));
});

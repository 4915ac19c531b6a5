//! The answers that `migong check` reads.

#![no_main]

use migong::{Path, Pos, Rules};
use migong_formats::{Answer, Notation, ReadOptions, read_answer};
use migong_fuzz::{check_error, field};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (grid, rules, start) = (field(), Rules::new(), Pos::new(0, 0));
    let sheet =
        read_answer(bytes, None, Notation::new(), &ReadOptions::new()).inspect_err(check_error);
    match sheet.map(|sheet| sheet.answer().clone()) {
        Ok(Answer::Cells { cells, notation }) => {
            for (notation, _) in notation.unwrap_or_default().alternatives() {
                let cells = cells.iter().filter_map(|&numbers| notation.locate(numbers));
                _ = Path::from_cells(&grid, rules, start, cells);
            }
        }
        Ok(Answer::Moves(moves)) => _ = Path::from_moves(&grid, rules, start, moves),
        _ => {}
    }
});

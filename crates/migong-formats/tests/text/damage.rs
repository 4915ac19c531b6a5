//! Damaging one cell never changes the size of a grid without a message.

use migong_formats::{EndsRequest, ReadOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::big::seeded;
use crate::read_with;

const DAMAGE: [&str; 24] = [
    "", " ", "l", "O", "T", "S", "2", "7", "00", "#", "-", "?", "[", ")", "\"", ",", "/", "终",
    "█", "nan", "#N/A", "oops", "1.5", "-1",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn one_damaged_cell_never_resizes_a_grid_in_silence(
        walls in (2..6usize, 2..7usize).prop_flat_map(|(rows, cols)| {
            prop::collection::vec(prop::collection::vec(any::<bool>(), cols), rows)
        }),
        (symbols, weights) in select(&[(["0", "1"], false), ([".", "#"], false), (["□", "■"], false), (["1", "9"], true)]),
        gap in select(&["", " ", ",", "\t", "; "]),
        (open, close) in select(&[("", ""), ("", ""), ("[", "],")]),
        above in select(&["", "A small maze\n", "size"]),
        damage in select(&DAMAGE),
        [row, col]: [Index; 2],
    ) {
        // Packed costs that are so damaged are a sound column of numbers, or a size and one number.
        prop_assume!(!(weights && gap.is_empty() && (damage.contains('.') || walls.len() == 2)));
        let (rows, cols) = (walls.len(), walls[0].len());
        let above = if above == "size" { format!("{rows} {cols}\n") } else { above.to_owned() };
        let options = ReadOptions::new().weights(weights);
        let mut cells = Vec::from_iter(walls.iter().map(|row| Vec::from_iter(row.iter().map(|&wall| symbols[usize::from(wall)]))));
        let write = |cells: &[Vec<&str>]| {
            above.clone() + &String::from_iter(cells.iter().map(|row| format!("{open}{}{close}\n", row.join(gap))))
        };
        // Of a text that is read in silence, its size.
        let size = |text: &str| {
            let maze = read_with(text, &options).ok().filter(|maze| maze.notes().is_empty())?;
            let doubt = maze.ends(&EndsRequest::new()).err().filter(|error| error.message().kind() == "numbered_ends_unclear");
            doubt.is_none().then(|| (maze.grid().rows(), maze.grid().cols()))
        };
        // Walls and spaces alone are a sound maze too, whose floor is blank.
        let has_floor = walls.iter().flatten().filter(|&&wall| !wall).count() > 2;
        if has_floor && size(&write(&cells)) == Some((rows, cols)) {
            cells[row.index(rows)][col.index(cols)] = damage;
            let text = write(&cells);
            prop_assert!(size(&text).is_none_or(|size| size == (rows, cols)), "{:?} is {:?}", text, size(&text));
        }
    }
}

#[test]
fn a_table_of_costs_is_not_cut_down_to_its_first_row() {
    for table in
        ["1 2 3\n4 5 6\n7 nan 9\n", "1 2 3\n4 nan 6\n7 8 9\n", "2 1 3\n2 1 inf\n", "3 1 2\n4 2 1\n"]
    {
        for gap in [" ", ",", "\t"] {
            let text = table.replace(' ', gap);
            let error = read_with(&text, &ReadOptions::new()).expect_err(&text);
            assert!(error.line().is_some(), "{text:?}: {error}");
        }
    }
    let captioned = read_with("0 0 0\n1 2 steps\n", &ReadOptions::new()).unwrap();
    assert_eq!((captioned.grid().rows(), captioned.grid().cols()), (1, 3));
}

//! Equally long lines whose floor is spaces keep every cell, however few their walls are.

use migong_formats::ReadOptions;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::big::seeded;
use crate::{all_notes, assert_reads, read_with, sketch};

#[test]
fn blank_columns_are_gaps_with_a_note_unless_a_size_tells() {
    let options = ReadOptions::new();
    let text = "S   #  \n#      \n      #\n#     G\n";
    let (halved, whole) = ("S.#./#.../...#/#..E", "S...#../#....../......#/#.....E");
    assert_reads(&options, [(text, halved)]);
    assert!(all_notes(text, &options).contains("gaps between cells"));

    let told = [
        (format!("4 4\n{text}"), halved),
        (format!("4 7\n{text}"), whole),
        (text.replace(' ', "."), whole),
    ];
    for (text, expected) in &told {
        assert_reads(&options, [(text.as_str(), *expected)]);
        assert_eq!(all_notes(text, &options), "", "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn scattered_walls_among_spaces_are_read_cell_for_cell(
        mut rows in (5..12usize, 6..12usize).prop_flat_map(|(rows, cols)| {
            prop::collection::vec(prop::collection::vec(select(&['#', '.', '.', '.']), cols), rows)
        }),
        wall in select(&["#", "*", "X", "%", "█"]),
        has_size: bool,
        [start, goal, pair]: [Index; 3],
    ) {
        let (height, cols) = (rows.len(), rows[0].len());
        rows[0][start.index(cols)] = 'S';
        rows[height - 1][goal.index(cols)] = 'E';
        // Two walls side by side show that no space is a separator.
        rows[1][pair.index(cols - 1)..][..2].fill('#');
        let rows = Vec::from_iter(rows.iter().map(String::from_iter));
        let size = if has_size { format!("{height}\n{cols}\n") } else { String::new() };
        let text = size + &rows.join("\n").replace('.', " ").replace('#', wall);
        let maze = read_with(&text, &ReadOptions::new()).map(|maze| sketch(&maze));
        prop_assert_eq!(maze.map_err(|error| error.to_string()), Ok(rows.join("/")), "{}", text);
    }
}

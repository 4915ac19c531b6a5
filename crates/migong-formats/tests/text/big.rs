//! Generated grids, which reach the fast paths, and generated noise.

use migong::Grid;
use migong_formats::{EndsRequest, ReadOptions, cells_awaited};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::read_with;

pub(crate) fn write(grid: &Grid, [floor, wall]: [&str; 2], gap: &str, line_end: &str) -> String {
    let symbols =
        Vec::from_iter(grid.cells().map(|cell| if grid.is_open(cell) { floor } else { wall }));
    symbols.chunks(grid.cols()).map(|row| row.join(gap) + line_end).collect()
}

fn grids() -> impl Strategy<Value = Grid> {
    let cols = prop_oneof![1..7usize, 60..70usize, 125..131usize];
    (1..7usize, cols).prop_flat_map(|(rows, cols)| {
        prop::collection::vec(any::<bool>(), rows * cols).prop_map(move |walls| {
            Grid::from_fn(rows, cols, |cell| walls[cell.row * cols + cell.col]).unwrap()
        })
    })
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// One-byte symbols with even gaps take the fast path, and the others the plain one.
    #[test]
    fn every_way_of_writing_a_grid_gives_it_back(
        grid in grids(),
        symbols in prop::sample::select(&[["0", "1"], [".", "#"], ["-", "*"], ["□", "■"], ["false", "true"]]),
        gap in prop::sample::select(&["", " ", ",", ", ", "\t", " ;  "]),
        line_end in prop::sample::select(&["\n", "\r\n", " \n\n"]),
        title in prop::sample::select(&["", "Maze one\n"]),
        has_size: bool,
    ) {
        prop_assume!(!gap.is_empty() || symbols[0] != "false");
        // With fewer columns, the first row of digits can be a size.
        let size = if has_size || grid.cols() < 3 { format!("{} {}\n", grid.rows(), grid.cols()) } else { String::new() };
        let text = format!("{title}{size}{}", write(&grid, symbols, gap, line_end));
        // Random walls may look more like a maze inside out, and then the wall must be named.
        let maze = read_with(&text, &ReadOptions::new()).or_else(|error| match error.message().kind() {
            "either_may_be_wall" => read_with(&text, &ReadOptions::new().wall(symbols[1])),
            _ => Err(error),
        });
        let maze = maze.map_err(|error| error.to_string());
        prop_assert_eq!(maze.map(|maze| maze.into_grid()), Ok(grid), "{:?}", text);
    }

    #[test]
    fn no_text_causes_a_panic(
        text in r#"([01]{1,4}|[ ,;\t]|[\n\r]|\n|[#.SE23|x-]|[\[\]{}()]|["'`]|"""|[=:/*\\]|[é█\u{3000}\u{2028}]|start|true){0,40}"#,
        options in prop::sample::select(vec![ReadOptions::new(), ReadOptions::new().weights(true), ReadOptions::new().wall(","),
            ReadOptions::new().each(true), ReadOptions::new().levels(true).start("x").special("-")]),
    ) {
        cells_awaited(&text);
        if let Ok(maze) = read_with(&text, &options) && let Ok(ends) = maze.ends(&EndsRequest::new()) {
            prop_assert!(ends.starts().iter().chain(ends.goals()).all(|&end| maze.grid().is_open(end)));
        }
    }
}

#[test]
fn one_long_row_and_one_long_column_are_read() {
    const CELLS: usize = 200_000;
    for (rows, cols, gap) in [(1, CELLS, ""), (1, CELLS, " "), (CELLS, 1, "")] {
        let grid = Grid::from_fn(rows, cols, |cell| (cell.row + cell.col) % 3 == 2).unwrap();
        let maze = read_with(&write(&grid, ["0", "1"], gap, "\n"), &ReadOptions::new());
        assert_eq!(maze.unwrap().into_grid(), grid);
    }
}

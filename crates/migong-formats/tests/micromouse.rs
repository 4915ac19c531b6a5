//! The `.maz` and `.num` files of micromouse simulators.

use migong::{Direction, Generator, Grid, MazeKind, Pos};
use migong_formats::{EndsRequest, Error, Format, Maze, ReadOptions, read};

fn closed_maze(rows: usize, cols: usize) -> Grid {
    let generator = Generator::new(MazeKind::Wilson, rows, cols).loops(0.2).thin_walls(true);
    let mut grid = generator.grid().unwrap();
    grid.set_wall_beside(generator.start(), Direction::Up, true);
    grid.set_wall_beside(generator.goal(), Direction::Down, true);
    grid
}

/// x, y, and the north, east, south and west walls, a column at a time from the bottom left.
fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize, [u8; 4])> {
    let sides = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    (0..grid.cols()).flat_map(move |x| {
        (0..grid.rows()).map(move |y| {
            let cell = Pos::new(grid.rows() - 1 - y, x);
            (x, y, sides.map(|side| u8::from(grid.has_wall_beside(cell, side))))
        })
    })
}

fn maz(grid: &Grid) -> Vec<u8> {
    cells(grid).map(|(_, _, [n, e, s, w])| n + 2 * e + 4 * s + 8 * w).collect()
}

fn num(grid: &Grid) -> Vec<String> {
    cells(grid).map(|(x, y, [n, e, s, w])| format!("{x} {y} {n} {e} {s} {w}")).collect()
}

fn parse(bytes: impl AsRef<[u8]>) -> Result<Maze, Error> {
    read(bytes.as_ref(), &ReadOptions::new())
}

#[test]
fn binary_files_run_from_the_bottom_left_to_the_centre() {
    for side in [16, 32] {
        let grid = closed_maze(side, side);
        let maze = parse(maz(&grid)).unwrap();
        assert_eq!((maze.grid(), maze.format()), (&grid, Format::MicromouseBinary));
        let ends = maze.ends(&EndsRequest::new()).unwrap();
        assert_eq!(ends.starts(), [Pos::new(side - 1, 0)]);
        assert_eq!((ends.goals().len(), ends.goals()[3]), (4, Pos::new(side / 2, side / 2)));
    }
}

#[test]
fn damaged_binary_files_are_refused() {
    let mut bytes = maz(&closed_maze(16, 16));
    assert!(parse(&bytes[..200]).unwrap_err().message().to_string().ends_with("this has 200"));
    (bytes[16 * 3 + 5], bytes[16 * 3 + 6]) = (bytes[16 * 3 + 5] | 1, bytes[16 * 3 + 6] & !4);
    assert!(
        parse(&bytes)
            .unwrap_err()
            .message()
            .to_string()
            .starts_with("cell x=3, y=5 has a wall to the north")
    );
}

#[test]
fn numbers_are_read_in_any_order_and_as_people_save_them() {
    for (rows, cols) in [(2, 2), (2, 3), (5, 1), (7, 12)] {
        let grid = closed_maze(rows, cols);
        let mut lines = num(&grid);
        lines.reverse();
        let plain = lines.join("\n");
        let titled = format!("Final round\r\nx y N E S W\r\n{}\r\n\r\n", lines.join(" \r\n"));
        for text in [plain.replace(' ', "\t"), plain.replace(' ', ","), plain, titled] {
            let maze = parse(&text).unwrap();
            assert_eq!((maze.grid(), maze.format()), (&grid, Format::MicromouseNumbers));
        }
    }
}

#[test]
fn damaged_numbers_are_named() {
    let damaged = |line: &str| {
        let mut lines = num(&closed_maze(4, 4));
        lines[15] = line.into();
        parse(lines.join("\n")).unwrap_err().to_string()
    };
    assert!(damaged("3 3 1 1 0").starts_with("line 16, column 1: this line is not `x y N E S W`"));
    assert!(damaged("0 0 1 1 1 1").starts_with("line 16, column 1: this cell is listed twice"));
    assert!(damaged("").contains("cell x=3, y=3 has no line"));
    assert!(damaged("3 3 1 1 1 1").starts_with("line 16, column "));
}

#[test]
fn a_grid_of_six_columns_is_not_a_list_of_cells() {
    let whole = "0 0 0 1 1 0\n0 1 0 0 0 0\n1 0 0 0 0 1\n1 1 0 0 0 0\n";
    for text in [whole, &whole.repeat(20), "2 0 0 1 1 1\n1 0 0 0 0 1\n3 0 1 1 1 1\n"] {
        assert_eq!(parse(text).unwrap().format(), Format::Text);
    }
}

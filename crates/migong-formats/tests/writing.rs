//! What is written must read back as the same maze.

use migong::{Direction, Generator, Grid, MazeKind, Pos};
use migong_formats::{
    Conversion, EndsRequest, Maze, OutputFormat, PictureOptions, ReadOptions, read,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const KINDS: [MazeKind; 3] = [MazeKind::Eller, MazeKind::Prim, MazeKind::Obstacles];

fn written(conversion: Conversion) -> Vec<u8> {
    let mut bytes = Vec::new();
    conversion.write(&mut bytes).unwrap();
    bytes
}

/// Reads `bytes` with the flags that `notes` ask for.
fn read_back(bytes: &[u8], notes: &str) -> Maze {
    let pixels = PictureOptions::new().pixels(notes.contains("--pixels"));
    let options = ReadOptions::new().weights(notes.contains("--weights")).picture(pixels);
    read(bytes, &options)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

/// The maze as it reads back, and the notes.
fn round_trip(maze: &Maze, starts: &[Pos], goals: &[Pos], format: OutputFormat) -> (Maze, String) {
    let conversion = Conversion::new(maze, starts, goals, format).unwrap();
    let notes = Vec::from_iter(conversion.notes().iter().map(ToString::to_string)).join("\n");
    (read_back(&written(conversion), &notes), notes)
}

fn chosen_ends(maze: &Maze) -> (Vec<Pos>, Vec<Pos>) {
    let ends = maze.ends(&EndsRequest::new()).unwrap();
    (ends.starts().to_vec(), ends.goals().to_vec())
}

/// The size and each cell's cost, in the file's own numbers.
fn costs(maze: &Maze) -> (usize, Vec<String>) {
    let grid = maze.grid();
    let cost = |cell| grid.real_cost(cell).to_string();
    (grid.cols(), grid.cells().map(cost).collect())
}

fn parse(text: &str, options: ReadOptions) -> Maze {
    read(text.as_bytes(), &options).unwrap()
}

/// A grid, with a start and some other cells as goals.
fn grids() -> impl Strategy<Value = (Grid, Pos, Vec<Pos>)> {
    let sizes = (1..8_usize, prop_oneof![2..8_usize, 60..70_usize], any::<bool>());
    sizes.prop_flat_map(|(short, long, is_tall)| {
        let (rows, cols) = if is_tall { (long, short) } else { (short, long) };
        let cells: Vec<Pos> = Grid::new(rows, cols).unwrap().cells().collect();
        let ends = prop::sample::subsequence(cells, 2..=(rows * cols).min(3)).prop_shuffle();
        (prop::collection::vec(any::<bool>(), rows * cols), ends).prop_map(move |(walls, ends)| {
            let is_wall = |cell: Pos| walls[cell.row * cols + cell.col] && !ends.contains(&cell);
            let mut goals = ends[1..].to_vec();
            goals.sort();
            (Grid::from_fn(rows, cols, is_wall).unwrap(), ends[0], goals)
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn walls_and_ends_survive((grid, start, goals) in grids()) {
        let maze = Maze::from(grid);
        for &format in OutputFormat::ALL {
            let (again, notes) = round_trip(&maze, &[start], &goals, format);
            prop_assert_eq!(costs(&again), costs(&maze), "{:?}", format);
            if notes.contains("can't be marked") {
                let has_no_marks = matches!(format, OutputFormat::Pbm | OutputFormat::MovingAi | OutputFormat::Npy);
                prop_assert!(has_no_marks || goals.len() > 1, "{}", notes);
            } else {
                prop_assert_eq!(chosen_ends(&again), (vec![start], goals.clone()), "{:?}", format);
            }
        }
    }

    #[test]
    fn costs_survive_or_are_refused((mut grid, start, goals) in grids(), dear in 2..5000_u32) {
        for cell in grid.cells().filter(|&cell| cell != start) {
            grid.set_cost(cell, grid.cost(cell) * (dear + cell.col as u32 % 3));
        }
        let maze = Maze::from(grid);
        for &format in OutputFormat::ALL {
            if matches!(format, OutputFormat::Digits | OutputFormat::Csv | OutputFormat::Json | OutputFormat::C | OutputFormat::Npy | OutputFormat::Migong) {
                let (again, notes) = round_trip(&maze, &[start], &goals, format);
                prop_assert_eq!(again.grid(), maze.grid());
                prop_assert!(notes.contains("can't be marked") || chosen_ends(&again) == (vec![start], goals.clone()));
            } else {
                let refusal = Conversion::new(&maze, &[], &[], format).unwrap_err();
                prop_assert!(refusal.message().to_string().ends_with("can't hold the maze's costs"));
            }
        }
    }
}

/// In so few cells, the digits of marks are easily taken for a size or for labels.
#[test]
fn every_tiny_maze_survives_with_any_ends() {
    let sizes = (1..=8).flat_map(|rows| (1..=8 / rows).map(move |cols| (rows, cols)));
    for (rows, cols) in sizes {
        let cells = Vec::from_iter(Grid::new(rows, cols).unwrap().cells());
        for walls in 0..1_u32 << cells.len() {
            let is_wall = |cell: Pos| walls >> (cell.row * cols + cell.col) & 1 == 1;
            let maze = Maze::from(Grid::from_fn(rows, cols, is_wall).unwrap());
            let open = || cells.iter().copied().filter(|&cell| !is_wall(cell));
            let ends = open().flat_map(|start| open().map(move |goal| (start, goal)));
            for (start, goal) in ends.filter(|(start, goal)| start != goal) {
                for format in [OutputFormat::Digits, OutputFormat::Csv, OutputFormat::Characters] {
                    let again = round_trip(&maze, &[start], &[goal], format).0;
                    assert_eq!(again.grid(), maze.grid(), "{format:?} {start} {goal}");
                    assert_eq!(chosen_ends(&again), (vec![start], vec![goal]), "{format:?}");
                }
            }
        }
    }
}

#[test]
fn a_picture_leaves_out_more_marks_than_would_be_read() {
    let maze = Maze::from(Grid::new(2, 20).unwrap());
    let row = |row| Vec::from_iter((0..20).map(|col| Pos::new(row, col)));
    let (again, notes) = round_trip(&maze, &row(0)[..1], &row(1), OutputFormat::Png);
    assert_eq!(again.grid(), maze.grid());
    assert!(notes.contains("can't be marked in a PNG"), "{notes}");
}

#[test]
fn generated_mazes_read_back_with_their_size_and_ends() {
    let sizes = (1..=6).flat_map(|rows| (1..=6).map(move |cols| (rows, cols)));
    for (seed, (rows, cols)) in (0..).zip(sizes.chain([(9, 64), (8, 65), (70, 1), (1, 70)])) {
        for (kind, &format) in KINDS
            .iter()
            .flat_map(|&kind| OutputFormat::ALL.iter().map(move |format| (kind, format)))
        {
            let thin_walls = format == OutputFormat::Drawing && kind != MazeKind::Obstacles;
            let generator = Generator::new(kind, rows, cols).seed(seed).thin_walls(thin_walls);
            let conversion = Conversion::of_generated(generator.rows().unwrap(), format).unwrap();
            let notes =
                Vec::from_iter(conversion.notes().iter().map(ToString::to_string)).join("\n");
            let maze = read_back(&written(conversion), &notes);
            let grid = generator.grid().unwrap();
            assert!(!thin_walls || maze.grid() == &grid, "{generator:?}");
            assert_eq!(costs(&maze), costs(&Maze::from(grid)), "{generator:?} {format:?}");
            let ends = (vec![generator.start()], vec![generator.goal()]);
            assert_eq!(chosen_ends(&maze), ends, "{generator:?} {format:?}");
        }
    }
}

#[test]
fn thin_walls_stay_in_a_drawing_and_become_cells_elsewhere() {
    let maze =
        Maze::from(Generator::new(MazeKind::Kruskal, 5, 40).thin_walls(true).grid().unwrap());
    let (starts, goals) = (vec![Pos::new(4, 0)], vec![Pos::new(1, 2), Pos::new(2, 33)]);
    let (drawn, notes) = round_trip(&maze, &starts, &goals, OutputFormat::Drawing);
    assert_eq!((drawn.grid(), notes.as_str()), (maze.grid(), ""));
    assert_eq!(chosen_ends(&drawn), (starts.clone(), goals.clone()));

    let (blocks, notes) = round_trip(&maze, &starts, &goals, OutputFormat::Characters);
    assert_eq!(blocks.grid(), &maze.grid().to_blocks());
    assert_eq!(blocks.marked_starts(), [Pos::new(9, 1)]);
    assert!(notes.contains("the grid is 11 x 81"), "{notes}");
    let thin = blocks.into_thin_walls().unwrap();
    assert_eq!((thin.grid(), chosen_ends(&thin)), (maze.grid(), (starts, goals)));
    assert!(Maze::from(Grid::new(3, 3).unwrap()).into_thin_walls().is_err());
}

#[test]
fn decimal_costs_are_written_as_they_were_given() {
    let maze = parse("1.5,0,0.07\n1,12,0.3\n", ReadOptions::new().weights(true));
    let conversion = Conversion::new(&maze, &[], &[], OutputFormat::C).unwrap();
    assert_eq!(
        written(conversion),
        b"double maze[2][3] = {\n    {1.5, 0, 0.07},\n    {1, 12, 0.3}\n};\n"
    );
    assert_eq!(costs(&round_trip(&maze, &[], &[], OutputFormat::Digits).0), costs(&maze));
}

#[test]
fn changes_of_meaning_are_noted() {
    let plain = parse("0 0\n1 0\n", ReadOptions::new());
    let (map, notes) =
        round_trip(&plain, &[Pos::new(0, 1)], &[Pos::new(1, 1)], OutputFormat::MovingAi);
    assert!(notes.contains("--diagonals none") && notes.contains("--from 0,1 --to 1,1"), "{notes}");
    assert!(round_trip(&map, &[], &[], OutputFormat::Csv).1.contains("--diagonals clear"));
    assert_eq!(round_trip(&map, &[], &[], OutputFormat::MovingAi).1, "");
}

#[test]
fn ends_that_would_be_found_anyway_leave_digits_plain() {
    let maze = parse("S.#\n#.G\n", ReadOptions::new());
    let text = |starts: &[Pos], format| {
        written(Conversion::new(&maze, starts, maze.marked_goals(), format).unwrap())
    };
    assert_eq!(text(maze.marked_starts(), OutputFormat::Digits), b"0 0 1\n1 0 0\n");
    assert_eq!(text(maze.marked_starts(), OutputFormat::Characters), b"S.#\n#.G\n");
    assert_eq!(text(&[Pos::new(0, 1)], OutputFormat::Json), b"[\n  [0,2,1],\n  [1,0,3]\n]\n");
}

#[test]
fn a_drawing_that_would_not_be_known_for_one_is_refused() {
    let mut grid = Grid::with_thin_walls(3, 1).unwrap();
    for cell in grid.cells() {
        grid.set_wall_beside(cell, Direction::Left, false);
        grid.set_wall_beside(cell, Direction::Right, false);
    }
    let refusal = Conversion::new(&Maze::from(grid), &[], &[], OutputFormat::Drawing).unwrap_err();
    assert!(refusal.message().to_string().contains("no upright wall"));
}

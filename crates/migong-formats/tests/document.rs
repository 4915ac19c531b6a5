//! The `.migong` file: what it keeps, and how a damaged one is refused.

use migong::{Generator, Grid, MazeKind, Pos};
use migong_formats::{Conversion, Document, EndsRequest, Maze, OutputFormat, ReadOptions, read};

fn parse(text: impl AsRef<[u8]>) -> Maze {
    read(text.as_ref(), &ReadOptions::new()).unwrap()
}

fn saved(maze: &Maze) -> String {
    let mut file = Vec::new();
    Document::new(maze, maze.marked_starts(), maze.marked_goals()).write(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn refusal(text: &str) -> String {
    read(text.as_bytes(), &ReadOptions::new()).unwrap_err().to_string()
}

fn big_costs() -> Grid {
    let cost = |at: usize| [1.0, 0.0, 0.1, f64::INFINITY, 1e200, 1.0 / 3.0][at / 7 % 6];
    Grid::from_real_costs(260, 259, &Vec::from_iter((0..260 * 259).map(cost))).unwrap()
}

#[test]
fn the_files_of_version_1_still_open() {
    let small = parse(include_str!("documents/small.migong"));
    assert_eq!((small.levels(), small.marked_goals()), (2, &[Pos::new(3, 2)][..]));
    assert_eq!(small.special_cells(), [(Pos::new(0, 1), 'a'), (Pos::new(3, 1), 'A')]);
    assert_eq!(small.grid().real_cost(Pos::new(1, 1)), 1e-8);
    assert_eq!(small.settings()[1], ("keys".into(), "a".into()));
    assert_eq!(parse(include_str!("documents/packed-costs.migong")).grid(), &big_costs());
    let walls = parse(include_str!("documents/packed-walls.migong"));
    assert_eq!(walls.grid(), &big_costs().to_blocks());
}

#[test]
fn a_large_maze_is_packed_and_loses_nothing() {
    let generator = Generator::new(MazeKind::Kruskal, 401, 403).seed(1);
    for grid in [generator.grid().unwrap(), generator.thin_walls(true).grid().unwrap(), big_costs()]
    {
        let file = saved(&grid.clone().into());
        assert!(file.len() < 2 * grid.rows() * grid.cols(), "{}", file.len());
        assert_eq!(parse(file).grid(), &grid);
    }
}

#[test]
fn a_drawing_keeps_its_look_and_a_map_its_water() {
    let drawing = parse("┌───┬───┐\n│ S     │\n├───┘   │\n│ G     │\n└───────┘\n");
    let look = |maze: &Maze| maze.redraw(maze.marked_starts(), maze.marked_goals(), None, None);
    assert_eq!(look(&parse(saved(&drawing))).unwrap(), look(&drawing).unwrap());

    let map = parse("type octile\nheight 2\nwidth 3\nmap\n.WW\n.@W\n");
    let mut as_map = Vec::new();
    Conversion::new(&map, &[], &[], OutputFormat::MovingAi).unwrap().write(&mut as_map).unwrap();
    for again in [parse(saved(&map)), parse(as_map)] {
        assert_eq!(again.water().unwrap().grid(), map.water().unwrap().grid());
        assert_eq!(
            (again.grid(), again.default_diagonals()),
            (map.grid(), map.default_diagonals())
        );
    }
    let refusal = Conversion::new(&map, &[], &[], OutputFormat::Csv).unwrap_err();
    assert!(refusal.to_string().contains(".migong"), "{refusal}");
}

#[test]
fn ends_that_were_in_doubt_are_asked_for_and_not_guessed() {
    let doubtful = parse("0 0 0\n0 0 0\n0 0 0\n1 2\n2 1\n");
    assert!(doubtful.ends(&EndsRequest::new()).is_err());
    let refusal = parse(saved(&doubtful)).ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(refusal.message().kind(), "document_lacks_end");
}

#[test]
fn a_newer_or_a_damaged_file_is_refused_by_name() {
    let file = saved(&parse("S.#\n#.G\n"));
    let newer = file.replace("\"version\": 1", "\"version\": 2, \"hexagons\": true");
    assert!(refusal(&newer).contains("version 2, which is newer"), "{}", refusal(&newer));
    for (old, new, named) in [
        ("\"..#\"", "\"..\"", "\"walls\""),
        ("\"..#\"", "\".x#\"", "\"walls\""),
        ("\"rows\": 2", "\"rows\": 3", "\"walls\""),
        ("\"1,2\"", "\"1,3\"", "\"goals\""),
        ("\"walls\"", "\"wall\"", "unknown field `wall`"),
        ("\n}", "", "line"),
    ] {
        assert!(
            refusal(&file.replace(old, new)).contains(named),
            "{}",
            refusal(&file.replace(old, new))
        );
    }
    let packed = saved(&big_costs().into());
    let middle = packed.len() / 2;
    let flipped = [
        &packed[..middle],
        if packed[middle..].starts_with('A') { "B" } else { "A" },
        &packed[middle + 1..],
    ];
    assert!(refusal(&flipped.concat()).contains("\"costs\""));
    assert!(refusal(&packed.replace("\"rows\": 260", "\"rows\": 7000000")).contains("\"costs\""));
}

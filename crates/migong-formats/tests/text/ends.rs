//! The choice of the start and the goal.

use migong::{Direction, Grid, Pos};
use migong_formats::{EndRule, EndsRequest, Maze, Notation, ReadOptions};

use crate::read_with;

fn maze(rows: &str) -> Maze {
    read_with(&rows.replace('/', "\n"), &ReadOptions::new()).unwrap()
}

fn from(row: usize, col: usize) -> EndsRequest {
    EndsRequest::new().starts([Pos::new(row, col)])
}

/// The ends as `(0,0) to (1,1)(1,2)`, or the error.
fn ends(maze: &Maze, request: &EndsRequest) -> String {
    let list = |cells: &[Pos]| String::from_iter(cells.iter().map(Pos::to_string));
    maze.ends(request).map_or_else(
        |error| error.to_string(),
        |ends| format!("{} to {}", list(ends.starts()), list(ends.goals())),
    )
}

#[test]
fn the_first_rule_that_applies_chooses() {
    for (rows, expected, rule) in [
        (".E./.S.", "(1,1) to (0,1)", EndRule::Marked),
        ("####/#.../...#/####", "(1,3) to (2,0)", EndRule::Opening),
        ("#..#/#..#/##.#", "(0,1)(0,2) to (2,2)", EndRule::Opening),
        ("####/#..#/#..#/####", "(1,1) to (2,2)", EndRule::InnerCorner),
        ("..#/#..", "(0,0) to (1,2)", EndRule::Corner),
    ] {
        assert_eq!(ends(&maze(rows), &EndsRequest::new()), expected);
        assert_eq!(maze(rows).ends(&EndsRequest::new()).unwrap().goal_rule(), rule);
    }
    assert_eq!(ends(&maze(".E./.S."), &from(0, 0)), "(0,0) to (0,1)");
}

#[test]
fn with_one_end_known_the_other_openings_serve() {
    let three = maze("#..##/#..../##.##");
    assert_eq!(ends(&three, &from(0, 2)), "(0,2) to (1,4)(2,2)");
    let error = three.ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(error.candidates(), [Pos::new(0, 2), Pos::new(1, 4), Pos::new(2, 2)]);
    assert!(
        error.to_string().contains("3 openings") && error.to_string().contains("--from and --to")
    );

    let one = maze("#.#/#.#/###");
    assert_eq!(ends(&one, &from(1, 1)), "(1,1) to (0,1)");
    assert!(ends(&one, &from(0, 1)).contains("give the goal with --to"));
    assert_eq!(one.starts(&EndsRequest::new()).unwrap().starts(), [Pos::new(0, 1)]);
}

#[test]
fn thin_walls_have_corners_openings_and_a_centre() {
    let mut grid = Grid::with_thin_walls(4, 3).unwrap();
    let closed = Maze::from(grid.clone());
    assert_eq!(ends(&closed, &EndsRequest::new()), "(0,0) to (3,2)");
    assert_eq!(ends(&closed, &EndsRequest::new().micromouse(true)), "(3,0) to (1,1)(2,1)");

    grid.set_wall_beside(Pos::new(2, 0), Direction::Left, false);
    grid.set_wall_beside(Pos::new(0, 1), Direction::Up, false);
    assert_eq!(ends(&grid.into(), &EndsRequest::new()), "(0,1) to (2,0)");

    let mut cell = Grid::with_thin_walls(1, 1).unwrap();
    cell.set_wall_beside(Pos::new(0, 0), Direction::Up, false);
    assert_eq!(ends(&cell.into(), &EndsRequest::new()), "(0,0) to (0,0)");
}

#[test]
fn a_bad_end_gets_advice_in_the_users_notation() {
    let maze = maze("##../#.../....");
    let one_based = Notation::new().one_based(true);
    for (request, words) in [
        (
            EndsRequest::new(),
            "the start (0,0), a corner, is a wall; the nearest open cell is (0,2)",
        ),
        (
            from(1, 0).notation(one_based),
            "the start (2,1) is a wall; the nearest open cell is (2,2)",
        ),
        (from(3, 4), "outside the grid of 3 rows and 4 columns"),
        (from(3, 4), "would fit with --one-based"),
        (from(3, 0), "would fit with --xy"),
        (from(usize::MAX, 0).notation(one_based), "outside"),
    ] {
        assert!(ends(&maze, &request).contains(words), "{}", ends(&maze, &request));
    }
}

#[test]
fn numbers_that_fit_in_no_way_or_in_several_stop_a_guess() {
    let both = from(0, 0).goals([Pos::new(0, 1)]);
    for text in [
        "001/100/1 1 9 3",
        "2 3/0 1/001/100",
        "2 4 1 1 9 9/0010/1000",
        "2 3/[0,0,1]/[1,0,0]/0 1/1 1/1 2",
        "int startX = 1, startY = 0;/m = [[0,0,1],[0,0,0]]",
        r#"{"goal": {"x": 1, "y": 0}, "maze": [[0,0,1],[0,0,0]]}"#,
        r#"{"start": [null, 1], "maze": [[0,0,1],[0,0,0]]}"#,
        r#"{"start": 1, "end": 4, "maze": [[0,0,1],[0,0,0]]}"#,
        r#"{"start": [0, 1], "goals": [[1, 2], [1, 0]], "maze": [[0,0,1],[0,0,0]]}"#,
        r#"{"goal": {"row": 0, "col": 2}, "maze": [[0,0,1],[0,0,0],[0,0,0]]}"#,
        "start = (1, 1)/m = [[0,0,1],[1,0,0],[0,0,0]]/end = (2, 1)",
    ] {
        assert!(ends(&maze(text), &EndsRequest::new()).contains("--from"), "{text}");
        assert_eq!(ends(&maze(text), &both), "(0,0) to (0,1)", "{text}");
    }
    for text in [
        "S01/10E/1 1 2 3",
        "start = (0, 0)/m = [[0,0,1],[1,0,0]]/end = (1, 2)",
        "起点(1,1) 终点(2,3)/001/100",
    ] {
        assert_eq!(ends(&maze(text), &EndsRequest::new()), "(0,0) to (1,2)");
    }
}

#[test]
fn named_ends_may_be_written_in_many_ways() {
    const ROWS: &str = "[[0,0,0,0],[1,0,1,0],[0,0,0,0]]";
    let json = [
        r#""start": [0.0, 1.0], "end": [2.0, 2.0]"#,
        r#""from": ["0", "1"], "to": ["2", "2"]"#,
        r#""start": {"c": 1, "r": 0}, "goal": {"c": 2, "r": 2}"#,
        r#""startRow": 0, "endRow": 2, "startCol": 1, "endCol": 2"#,
    ];
    let code = [
        "start, end = (0, 1), (2, 2)",
        "start = np.array([0, 1])/end = Coordinate(2, 2)",
        "start.row = 0; start.col = 1;/end->row = 2; end->col = 2;",
        "Inicio: 0 1/Fin: 2 2",
        "起始位置：(0,1)/目标位置：(2,2)",
    ];
    let json = json.map(|ends| format!(r#"{{"maze": {ROWS}, {ends}}}"#));
    for text in json.into_iter().chain(code.map(|ends| format!("m = {ROWS}/{ends}"))) {
        assert_eq!(ends(&maze(&text), &EndsRequest::new()), "(0,1) to (2,2)", "{text}");
    }
    for code in ["start, end = 0, 1", "find(0, 1)", "f(end.x - 1, end.y - 1)"] {
        let maze = maze(&format!("m = {ROWS}/{code}"));
        assert_eq!(ends(&maze, &EndsRequest::new()), "(0,0) to (2,3)", "{code}");
    }
}

#[test]
fn named_ends_are_the_corners_only_if_both_count_alike_and_keep_their_direction() {
    for (named, expected) in [
        ("start = (1, 1)/end = (2, 3)", "(1,1) to (2,3)"),
        ("start = (2, 3)/end = (0, 0)", "(2,3) to (0,0)"),
    ] {
        let maze = maze(&format!("m = [[0,0,0,0],[1,0,1,0],[0,1,0,0]]/{named}"));
        assert_eq!(ends(&maze, &EndsRequest::new()), expected);
    }
}

#[test]
fn one_bare_position_pairs_with_the_only_opening_or_shows_that_e_is_the_entrance() {
    let walled = maze("4 5 3 3/#####/#.#../#...#/#####");
    assert_eq!(ends(&walled, &EndsRequest::new()), "(2,2) to (1,4)");
    let entered = maze("3 4/0 2/##E#/#.../.#.#");
    assert!(ends(&entered, &EndsRequest::new()).contains("--ends file --to border"));
}

#[test]
fn wall_zero_is_suggested_only_where_it_gives_a_path() {
    let request = EndsRequest::new();
    assert!(ends(&maze("110/011"), &request).contains("--wall 0"));
    assert!(!ends(&maze("100/001"), &request).contains("--wall 0"));
    assert!(maze("210/013").hint_without_path(&request).is_some());
    assert!(maze("010/010/010").hint_without_path(&request).is_none());
    assert!(maze("S#./.#E").hint_without_path(&request).is_none());
}

#[test]
fn a_comment_gives_an_end_only_if_the_code_does_not() {
    let rows = "maze = [[0,0,0],[0,1,0],[0,0,0]]";
    for lines in [
        "start = (0,0)/# goal = (0,2)/goal = (2,2)",
        "start = (0,0)  # start = (2,0)/goal = (2,2)",
        "# start = (0,0)/goal = (2,2)",
    ] {
        let maze = maze(&format!("{rows}/{lines}"));
        assert_eq!(ends(&maze, &EndsRequest::new()), "(0,0) to (2,2)", "{lines}");
    }
}

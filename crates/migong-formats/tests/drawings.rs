//! Marks, odd shapes and faults in drawings, and what is no drawing.

use migong::{Pos, Wall, shortest_path};
use migong_formats::{EndsRequest, Error, Format, Maze, ReadOptions, read};

fn parse(lines: &[&str]) -> Result<Maze, Error> {
    read(lines.join("\n").as_bytes(), &ReadOptions::new())
}

/// The size, the chosen ends and the moves between the first of each.
fn summary(lines: &[&str]) -> String {
    let maze = parse(lines).unwrap();
    let (grid, ends) = (maze.grid(), maze.ends(&EndsRequest::new()).unwrap());
    let path = shortest_path(grid, ends.starts()[0], ends.goals()[0]).unwrap();
    let goals: String = ends.goals().iter().map(Pos::to_string).collect();
    let moves = path.and_then(|path| path.letters()).unwrap_or("none".into());
    format!("{}x{} {} {goals} {moves}", grid.rows(), grid.cols(), ends.starts()[0])
}

fn fault(lines: &[&str]) -> String {
    let error = parse(lines).unwrap_err();
    format!("{}:{} {}", error.line().unwrap(), error.column().unwrap(), error.message())
}

#[test]
fn letters_and_words_mark_the_ends() {
    let expected = "2x2 (1,0) (0,0) RUL";
    for (start, goal) in
        [("  S  ", "G    "), ("a    ", "  b  "), ("Start", " end "), ("* S *", "  E2 ")]
    {
        let (top, bottom) = (format!("|{goal}      |"), format!("|{start}      |"));
        assert_eq!(
            summary(&["+-----+-----+", &top, "+-----+     +", &bottom, "+-----+-----+"]),
            expected
        );
    }
    assert_eq!(
        summary(&["+ E +---+", "|       |", "+---+   +", "S       |", "+---+---+"]),
        expected
    );
    assert_eq!(
        summary(&["+-E-+---+", "|       |", "+---+   +", "|       |", "+ S +---+"]),
        expected
    );
    assert_eq!(
        summary(&[" exit", "+  +--+", "|     |", "+--+  +", "|     |", "+  +--+", " in"]),
        expected
    );
    assert_eq!(summary(&[" __ __", "|G_   |", "|_S __|"]), expected);
}

#[test]
fn an_arrow_that_points_in_is_the_start() {
    let expected = "2x2 (1,1) (0,0) UL";
    assert_eq!(summary(&["+--+--+", "      |", "+--+  +", "|     <", "+--+--+"]), expected);
    assert_eq!(summary(&["+--+--+", "      |", "+--+  +", "|       <--", "+--+--+"]), expected);
    assert_eq!(
        summary(&["    +--+--+", "<==       |", "    +--+  +", "    |     |", "    +--+^ +"]),
        expected
    );
    assert_eq!(
        summary(&["╶─────┐", "      │", "┌──╴  │", "│     │", "└──╴  ╵", "    ⇧"]),
        expected
    );
    assert_eq!(summary(&["+--+--+", "      |", "+--+  +", "|   ^ |", "+--+  +"]), expected);
    let both_point_in = ["+--+--+", ">     |", "+--+  +", "|     <", "+--+--+"];
    assert_eq!(summary(&both_point_in), "2x2 (0,0) (1,1) RD");
}

#[test]
fn wide_characters_take_the_columns_that_an_editor_gives_them() {
    let expected = "2x2 (1,0) (0,0) RUL";
    assert_eq!(summary(&["+--+--+", "|终 🧀|", "+--+　+", "|起   |", "+--+--+"]), expected);
    assert_eq!(
        summary(&["     +-+-+", "出口     |", "     +-+ +", "入口     |", "     +-+-+"]),
        expected
    );
    assert_eq!(summary(&["┏━┳━┓", "┃终　　┃", "┣━╋　┫", "┃起　　┃", "┗━┻━┛"]), expected);
    let undecoded = read(&b"+--+--+\n|\xc6\xf0   |\n+--+--+"[..], &ReadOptions::new());
    assert!(undecoded.unwrap_err().to_string().contains("--encoding"));
}

#[test]
fn a_corner_inside_two_openings_is_one_goal() {
    let lines = ["+--+  +  +", "|S        ", "+--+--+--+"];
    assert_eq!(summary(&lines), "1x3 (0,0) (0,1)(0,2) R");
}

#[test]
fn open_rows_and_columns_far_from_any_wall_are_kept() {
    let open = "+   +   +   +\n\n".repeat(20);
    let maze = parse(&[&open, "+   +---+   +", "    |", &open]).unwrap();
    assert_eq!((maze.grid().rows(), maze.grid().cols()), (40, 3));
}

#[test]
fn a_title_over_an_opening_is_no_mark() {
    assert_eq!(summary(&["Map B", "+--+  +", "|     |", "+  +--+"]), "1x2 (0,0) (0,1) R");
}

#[test]
fn a_word_that_faces_no_opening_names_the_nearest_way_in() {
    let ends = |lines: &[&str]| {
        let maze = parse(lines).unwrap();
        let ends = [maze.marked_starts(), maze.marked_goals()].concat();
        (Vec::from_iter(ends.iter().map(Pos::to_string)).join(" "), maze.notes().len())
    };
    let closed = [
        "      +--+--+--+",
        "      |  |     | End",
        "      +  +  +  +",
        "Start |     |  |",
        "      +--+--+--+",
    ];
    assert_eq!(ends(&closed), ("(1,0) (0,2)".into(), 2));
    let open = [
        "Exit",
        "+--+--+  +",
        "|  |     |",
        "+  +  +  +",
        "|     |  |",
        "+  +--+--+",
        "     Start",
    ];
    assert_eq!(ends(&open), ("(1,0) (0,2)".into(), 2));
    let lettered = ["A +--+--+", "  |  |  |", "  +  +  +", "B |     |", "  +--+--+"];
    assert_eq!(ends(&lettered), (String::new(), 0));
}

#[test]
fn paths_that_are_drawn_between_blocks_are_no_walls() {
    let lines = ["#######", "#S-O-O#", "###|#|#", "#O-O#O#", "#|###|#", "#O-O#E#", "#######"];
    assert!(!parse(&lines).is_ok_and(|maze| maze.format() == Format::Drawing));
}

#[test]
fn a_mark_between_cells_and_an_unknown_symbol_are_noted() {
    let compact = ["┌───┬─┐", "│S╷ ╵ │", "│ └─╴G│", "└─────┘"];
    assert_eq!(summary(&compact), "3x3 (0,0) (2,2) DDRR");
    assert!(parse(&compact).unwrap().notes()[0].to_string().contains("between two cells"));
    assert!(
        parse(&["+--+--+", "|@    |", "+--+--+"]).unwrap().notes()[0].to_string().contains("'@'")
    );
}

#[test]
fn a_closed_micromouse_drawing_runs_to_the_centre() {
    let rows =
        ["o---o---o---o", "|           |", "o   o---o   o", "|           |", "o---o---o---o"];
    assert_eq!(summary(&rows), "2x3 (1,0) (0,1)(1,1) UR");
    let marked =
        ["o---o---o---o", "| G   G     |", "o---o---o   o", "|     S     |", "o---o---o---o"];
    assert_eq!(summary(&marked), "2x3 (1,1) (0,0)(0,1) RULL");
}

#[test]
fn unusual_and_tiny_drawings_are_read() {
    let cases: &[(&[&str], &str)] = &[
        (&["+-+", "| |", "+-+"], "1x1 (0,0) (0,0) "),
        (&["+--+--+--+", "", "+--+--+--+"], "1x3 (0,0) (0,2) RR"),
        (&["+  +", "|  |", "+  +", "|  |", "+  +"], "2x1 (0,0) (1,0) D"),
        (
            &["+-+---+--+", "|     |  |", "+-+   +  +", "|        |", "|        |", "+-+---+--+"],
            "2x3 (0,0) (1,2) RDR",
        ),
        (&["+-------+", "|       |", "+---+   |", "|       |", "+-------+"], "2x2 (0,0) (1,1) RD"),
        (&["+ - + - +", "|       |", "+ - +   +", "|       |", "+ - + - +"], "2x2 (0,0) (1,1) RD"),
        (&[".--.--.", "|     |", ":--:  :", "|     |", "'--'--'"], "2x2 (0,0) (1,1) RD"),
        (&[" --- ---", "|       |", " ---", "|   |   |", " --- ---"], "2x2 (0,0) (1,1) RD"),
        (&["┌───┐", "│   │", "├── │", "│   │", "└───┘"], "2x2 (0,0) (1,1) RD"),
        (&["┌──┬──┐", "│     │", "├──┼  ┤", "│     │", "└──┴──┘"], "2x2 (0,0) (1,1) RD"),
        (&["╔═══╦═╗", "╠══ ║ ║", "║ ╔═╩═╣", "╚═╩═══╝"], "3x3 (0,0) (2,2) none"),
        (&[" ___", "|_  |", "|___|"], "2x2 (0,0) (1,1) RD"),
        (&[".__.__.__.", "|  |  .  |", "|__.__|__|"], "2x3 (0,0) (1,2) DRURD"),
        (&["+-+-+", "|#*#|", "+-+#+", "|  #|", "+-+-+"], "2x2 (0,0) (1,1) RD"),
        (&["+---+---+", "|   |###|", "+   +---+", "|       |", "+---+---+"], "2x2 (0,0) (1,1) DR"),
    ];
    for (lines, expected) in cases {
        assert_eq!(summary(lines), *expected, "\n{}", lines.join("\n"));
    }
}

#[test]
fn faults_are_named_by_line_and_column() {
    let cases: &[(&[&str], &str)] = &[
        (&["+--+--+", "|     |", "+- +  +", "|     |", "+--+--+"], "3:3 this wall is only partly"),
        (&["+--+--+", "|  l  |", "+--+  +", "|     |", "+--+--+"], "2:4 'l' stands where a wall"),
        (&["+--+--+", "| |   |", "+--+  +", "|     |", "+--+--+"], "2:3 '|' does not line up"),
        (&["+--+--+", "|     |", "+--+", "|     |", "+--+--+"], "3:5 this line stops short"),
        (&["+--+--+", "|     |", "+--+  +", "|     |"], "4:1 the drawing has no bottom wall"),
        (&["|     |", "+--+  +", "|     |", "+--+--+"], "1:1 the drawing has no top wall"),
        (
            &["+-+-+", "|   |", "+-+ +", "+ +-+", "|   |", "+ + +", "|   |", "+-+-+"],
            "4:1 this line of posts follows",
        ),
        (&["+--+--+", "|     |", "|  |  |", "+--+--+"], "2:4 this wall is only partly"),
        (&["┌─┬─┬─┐", "│ ╵ ╷ │", "│ ╶─┘ │", "└─────┘"], "2:5 this wall is only partly"),
        (&["+--+--+", "|S  S |", "+--+--+"], "2:5 a second start"),
        (&["+--+--+", "|G  E |", "+--+--+"], "2:5 both 'G' and 'E'"),
        (
            &["+---+---+", "| 0 | 1 |", "+---+---+", "| 0 | 0 |", "+---+---+"],
            "1:1 this is a ruled table",
        ),
        (
            &[" _ _ _ _", "| |_  | |", "|_   _  |", "| | |  _|"],
            "4:1 the drawing has no bottom wall",
        ),
    ];
    for (lines, expected) in cases {
        let found = fault(lines);
        assert!(found.starts_with(expected), "{found}\n{}", lines.join("\n"));
    }
}

#[test]
fn grids_of_blocks_are_never_drawings() {
    let grids: &[&[&str]] = &[
        &["+++++", "+S  +", "+ + +", "+  E+", "+++++"],
        &["+++++", "+---+", "+-+-+", "+---+", "+++++"],
        &["+--+--+", "-------", "+--+--+"],
        &["+--+--+", "+--+--+"],
        &["+-----+", "|S    |", "|    G|", "+-----+"],
        &["o--o--o", "o#####o", "o--o--o"],
        &["Key: + wall | - floor", "+-+-+", "--+--", "+---+"],
        &["+------+", "| Maze |", "+------+", "", "0 1 0", "0 0 0"],
        &["┌──────┐", "│ Maze │", "└──────┘", "0 1", "0 0"],
        &[
            " __  __   _   _______",
            "|  \\/  | /_\\ |_  / __|",
            "| |\\/| |/ _ \\ / /| _|",
            "|_|  |_/_/ \\_\\___|___|",
            "",
            "0 1",
            "0 0",
        ],
    ];
    for lines in grids {
        let text = lines.join("\n");
        let refusal =
            read(text.as_bytes(), &ReadOptions::new().format(Format::Drawing)).unwrap_err();
        assert!(
            refusal.message().to_string().starts_with("this is not a drawing"),
            "{refusal}\n{text}"
        );
    }
}

#[test]
fn answers_are_drawn_in_the_style_of_the_file() {
    let (start, goal) = ([Pos::new(0, 0)], [Pos::new(1, 0)]);
    let solved = |lines: &[&str]| {
        let maze = parse(lines).unwrap();
        let path = shortest_path(maze.grid(), start[0], goal[0]).unwrap();
        maze.redraw(&start, &goal, path.as_ref(), None).unwrap()
    };
    assert_eq!(
        solved(&["Title", "  ╭───╮", "  ├─╴ │", "  ╰───╯"]),
        "╭───╮\n│S••│\n├─╴•│\n│G••│\n╰───╯\n"
    );
    assert_eq!(solved(&[" _ _", "|_  |", "|_ _|"]), " __ __\n|S_ * |\n|G_ *_|\n");

    let maze = parse(&["o---o---o", "| G     |", "o---o---o", "|     S |", "o---o---o"]).unwrap();
    let walls = [Wall::Between(Pos::new(0, 1), Pos::new(1, 1))];
    let blocked = maze.redraw(&start, &goal, None, Some((Pos::new(0, 1), &walls)));
    assert_eq!(blocked.unwrap(), "o---o---o\n| S   N |\no---o-X-o\n| G     |\no---o---o\n");
    assert_eq!(parse(&["0 1", "0 0"]).unwrap().redraw(&start, &goal, None, None), None);
}

#[test]
fn each_of_several_drawings_is_a_maze() {
    let text = "First\n+--+--+\n|S  E |\n+--+--+\n\nSecond\n+--+\n|S |\n+  +\n|E |\n+--+\n";
    let mazes = read(text.as_bytes(), &ReadOptions::new().each(true)).unwrap().into_each();
    let sizes = Vec::from_iter(mazes.iter().map(|it| [it.grid().rows(), it.grid().cols()]));
    assert_eq!(sizes, [[1, 2], [2, 1]]);
    assert!(parse(&[text]).unwrap_err().to_string().contains("--each"));
}

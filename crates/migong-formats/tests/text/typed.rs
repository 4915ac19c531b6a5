//! Grids written one row a line.

use migong_formats::{ReadOptions, cells_awaited, read};

use crate::{PLAIN, assert_plain, assert_reads, assert_refuses, sketch};

#[test]
fn separators_change_nothing() {
    assert_plain(&[
        "0010\n1001\n0010",
        "0 0 1 0\r\n1 0 0 1\r\n0 0 1 0\r\n",
        "0\t0\t1\t0\r1\t0\t0\t1\r0\t0\t1\t0\r",
        "0,0,1,0,\n1,0,0,1,\n0,0,1,0\n,,,,\n",
        "0; 0; 1; 0\n1; 0; 0; 1\n0; 0; 1; 0\n",
        "  0  0 1 0\n 1 0 0   1 \n0,0 1, 0\n",
        "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"1\"\n\"0\",\"0\",\"1\",\"0\"\n",
        "\"0.0\",\"0.0\",\"1.0\",\"0.0\"\n\"1.0\",\"0.0\",\"0.0\",\"1.0\"\n\"0.0\",\"0.0\",\"1.0\",\"0.0\"\n",
        "0,0;0,0;1,0;0,0\n1,0;0,0;0,0;1,0\n0,0;0,0;1,0;0,0\n",
        "0.0e+00 0.0e+00 1.0e+00 0.0e+00\n1.0e+00 0.0e+00 0.0e+00 1.0e+00\n0 0 1 0\n",
        "FALSE,FALSE,TRUE,FALSE\nTRUE,FALSE,FALSE,TRUE\nFALSE,FALSE,TRUE,FALSE\n",
        "\u{feff}０，０，１，０\n1\u{a0}0\u{3000}0 1\u{200b}\n0、0、1、0\n",
        "0 & 0 & 1 & 0 \\\\\n1 & 0 & 0 & 1 \\\\\n0 & 0 & 1 & 0\n",
        "| 0 | 0 | 1 | 0 |\n|---|---|---|---|\n| 1 | 0 | 0 | 1 |\n| 0 | 0 | 1 | 0 |\n",
        "□□■□\n■□□■\n□□■□\n",
        ". . # .\n# . . #\n. . # .\n",
        "0 0 1 0; 1 0 0 1; 0 0 1 0\n",
        "0,0,1,0;1,0,0,1;0,0,1,0;",
        "ooxo\nXOOX\nooxo\n",
        "\"0010\"\n\"1001\"\n\"0010\"\n",
    ]);
}

#[test]
fn what_surrounds_a_grid_changes_nothing() {
    let above = [
        "",
        "\n\n",
        "Maze\n",
        "Maze 1\n------\n",
        "Maze\n====\n\n",
        "# 1 is a wall\n",
        "// 0 = floor, 1 = wall\n",
        "迷宫如下：\n",
        "3 4\n",
        "4 3\n\n",
        "3x4\n",
        "3\n4\n",
        "1\n3 4\n",
        "3,4,,\n",
        "Input:\n3 4\n",
        "```text\n",
        "My maze (it's small)\n",
        "Maze 21 x 21\n",
        "**********\n* Puzzle *\n**********\n",
        "2024-03-05\n",
        "Report,,,\nMade by Al,,,\n,,,\n",
        "sep=,\n",
        "+------+\n| Maze |\n+------+\n\n",
        "Map\n",
        "## Level 1\n",
        "k1 = 5\n",
    ];
    let below = [
        "",
        "\n\n",
        "Figure 3.2\n",
        "```\n",
        "\nOutput:\n5\n",
        "Path: [(0, 0), (0, 1), (1, 1)]\n",
        "-----------\n",
    ];
    let grids = [
        "0 0 1 0\n1 0 0 1\n0 0 1 0\n",
        "0010\n\n1001\n\n0010\n",
        "  ..#.\n  #..#\n  ..#.\n",
        "0,0,1,0\n1,0,0,1\n0,0,1,0\n",
    ];
    let mut texts = Vec::new();
    for grid in grids {
        texts.extend(above.map(|above| format!("{above}{grid}")));
        texts.extend(below.map(|below| format!("Maze\n{grid}{below}")));
    }
    assert_plain(&Vec::from_iter(texts.iter().map(String::as_str)));
    assert_plain(&["0 0 1 0 // top\n// middle\n1 0 0 1 # row one\n0 0 1 0 /* last */\n"]);
}

#[test]
fn labels_of_rows_and_columns_are_left_out() {
    assert_plain(&[
        ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,1\n2,0,0,1,0\n",
        "   0  1  2  3\n0  0  0  1  0\n1  1  0  0  1\n2  0  0  1  0\n",
        "0,1,2,3\n0,0,1,0\n1,0,0,1\n0,0,1,0\n",
        "\tA\tB\tC\tD\n1\t0\t0\t1\t0\n2\t1\t0\t0\t1\n3\t0\t0\t1\t0\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,0,1,0\n\"2\",1,0,0,1\n\"3\",0,0,1,0\n",
        "row,c1,c2,c3,c4\nr1,0,0,1,0\nr2,1,0,0,1\nr3,0,0,1,0\n",
        "a,b,c,d\n0,0,1,0\n1,0,0,1\n0,0,1,0\n",
        "0: 0 0 1 0\n1: 1 0 0 1\n2: 0 0 1 0\n",
        ",,,,,\n,,0,0,1,0\n,,1,0,0,1\n,,0,0,1,0\n",
        "|   | 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|:-:|\n| 1 | 0 | 0 | 1 | 0 |\n| 2 | 1 | 0 | 0 | 1 |\n| 3 | 0 | 0 | 1 | 0 |\n",
        "0123\n..#.\n#..#\n..#.\n",
    ]);
    assert_reads(
        &ReadOptions::new(),
        [("1 ..#.\n2 #..#\n3 ..#.\n4 ....\n", "..#./#..#/..#./....")],
    );
}

#[test]
fn a_short_header_is_not_a_row_of_marks() {
    assert_reads(
        &ReadOptions::new(),
        [
            ("a,b\n0,1\n0,0\n", ".#/.."),
            ("| a | b |\n|---|---|\n| 0 | 1 |\n| 0 | 0 |\n", ".#/.."),
            ("A B\nS #\n. E\n", "S#/.E"),
            ("0,1,2\n0,0,1\n1,0,0\n", "..#/#.."),
            ("1,2,3\n0,0,1\n1,0,0\n", "..#/#.."),
            ("0,1,2\n0,0,0\n3,1,0\n", ".#S/.../E#."),
            ("0,1\n0,0\n", ".#/.."),
            ("A B\n", "SE"),
        ],
    );
}

#[test]
fn dashes_under_a_title_are_accounted_for() {
    for (text, expected, note) in [
        ("Maze\n----\n--#-\n#--#\n--#-\n", PLAIN, "line 2 is not part of the maze"),
        ("My maze\n----\n\n--#-\n#--#\n--#-\n", PLAIN, "line 2 is not part of the maze"),
    ] {
        let maze = read(text.as_bytes(), &ReadOptions::new()).unwrap();
        assert_eq!(sketch(&maze), expected);
        assert!(maze.notes()[0].to_string().starts_with(note), "{text:?}");
    }
    assert_reads(&ReadOptions::new(), [("The maze:\n----\n#--#\n", "..../#..#")]);
}

#[test]
fn numbers_do_not_outweigh_a_small_grid() {
    assert_reads(
        &ReadOptions::new(),
        [
            ("2 2 1 1 2 2\n00\n10\n", "../#."),
            ("2 3 1 1 2 3\n#B#\n.#A\n", "#E#/.#S"),
            ("2 2\n1 1 2 2\n..\n#.\n", "../#."),
            ("2 2\n..\n#.\n1 1 2 2\n", "../#."),
            ("2 3\n000\n100\n1 1\n2 3\n", ".../#.."),
            ("4 4\n####\n# ##\n#  #\n####\n0 0\n", "####/#.##/#..#/####"),
            ("3 3\n1 1 1\n1   1\n1 1 1\n0 0\n", "###/#.#/###"),
            ("0*0\n000\n**0\n", ".#./.../##."),
        ],
    );
}

#[test]
fn a_size_lays_out_cells_that_are_not_in_rows() {
    assert_plain(&[
        "3 4\n0 0 1 0 1 0 0 1 0 0 1 0\n",
        "3 4 0 0 1 0 1 0 0 1 0 0 1 0",
        "3 4\n0 0 1 0 1\n0 0 1 0 0\n1 0\n",
        "3 4\n0\n0\n1\n0\n1\n0\n0\n1\n0\n0\n1\n0\n",
        "3 4\n001010010010\n",
        "3 4\n0 0 1 0\n\n1 0 0 1\n0 0 1 0\n0\n",
    ]);
}

#[test]
fn a_narrow_grid_is_told_from_its_size() {
    assert_reads(
        &ReadOptions::new(),
        [
            ("0", "."),
            ("1 1\n0\n", "."),
            ("0\n1\n0\n", "./#/."),
            ("3 1\n0\n1\n0\n", "./#/."),
            ("0 1 0\n", ".#."),
            ("1 3\n010\n", ".#."),
            ("2\n00\n10\n", "../#."),
            ("2 2\n0 1\n0 0\n", ".#/.."),
            ("1 1\n1 0\n0 0\n", "##/#./.."),
            ("10\n00\n", "#./.."),
            ("2 0\n1 3\n", "S./#E"),
            ("SE\n", "SE"),
            ("2 4\n0 0 1 0\n1 0 0 0\n1 1 2 4\n", "..#./#..."),
            ("2 4\n0 0 1 0\n1 0 0 0\n0 0 1 3\n", "..#./#..."),
        ],
    );
    let ten = format!("10\n{}", "0000000001\n".repeat(10));
    assert_reads(&ReadOptions::new(), [(ten.as_str(), [".........#"; 10].join("/").as_str())]);
}

#[test]
fn a_blank_floor_survives_editors() {
    assert_plain(&[
        "  #\n#  #\n  #\n",
        "    #  \n  #  #   \n    #\n",
        "    #\n#     #\n    #\n",
        ",,1,\n1,,,1\n,,1,\n",
        "\t\tX\t\nX\t\t\tX\n\t\tX\t\n",
    ]);
    assert_reads(
        &ReadOptions::new(),
        [
            ("#S###\n## ##\n\n## ##\n###E#\n", "#S###/##.##/...../##.##/###E#"),
            ("#####\n#S E#\n# # #\n#   #\n#####\n", "#####/#S.E#/#.#.#/#...#/#####"),
            ("#####\nS   E\n#####\n", "#####/S...E/#####"),
            ("Maze\n----\n#S#E#\n# # #\n#####\n", "#S#E#/#.#.#/#####"),
            ("Title\n-----\n#S#E#\n# # #\n#####\n", "#S#E#/#.#.#/#####"),
            ("11111\n1   1\n1 1 1\n11111\n", "#####/#...#/#.#.#/#####"),
            ("+++++\n+---+\n+-+-+\n+---+\n+++++\n", "#####/#...#/#.#.#/#...#/#####"),
            ("#####\n     \n#####\n", "#####/...../#####"),
            ("3 4\n   #\n # #\n #  \n", "...#/.#.#/.#.."),
            ("3 4\n    \n ## \n    \n", "..../.##./...."),
            ("4,2,,\n,X,,X\n,X,X,\n", ".#.#/.##."),
            ("2 4\nS#  \n  E \n", "S#../..E."),
            ("■■■■\n\u{3000}\u{3000}\u{3000}■\n■■\u{3000}■\n", "####/...#/##.#"),
        ],
    );
}

#[test]
fn a_remark_may_point_at_a_row() {
    assert_plain(&["0 0 1 0 <- start\n1 0 0 1\n0 0 1 0 <-- the way out\n"]);
    assert_reads(&ReadOptions::new(), [("0 0 0\n0 1 0 exit\n0 0 0\n", ".../.#E/...")]);
}

#[test]
fn a_damaged_row_is_never_dropped() {
    assert_refuses(
        &ReadOptions::new(),
        [
            ("0 0 1\n1 0 0 1\n0 0 1 0\n", "line 1, column 6: this row has 3 cells"),
            ("0 0 1 0\n1 0\n0 0 1 0\n", "line 2, column 4: this row has 2 cells"),
            ("0 0 1 0\n1 0 0 1\n0 0 1 0 1\n", "line 3, column 9: this row has 5 cells"),
            ("0 0 1 0\n1 0 0 1\n0\n", "line 3"),
            ("1 0 0\n1 1 0\n0 0\n", "line 3"),
            ("#####\n#D F#\n# ## #\n#  S#\n#####\n", "'D'"),
            ("001\n1001\n0010\n", "line 1"),
            ("0010\n1001\n101\n", "line 3"),
            ("0 0 l 0\n1 0 0 1\n0 0 1 0\n", "line 1, column 5: 'l'"),
            ("0 0 1 0\n1 0 0 1\n0 7 1 0\n", "line 3, column 3: '7'"),
            ("0010\n1 0 0 1\n0 0 1 0\n", "line 1"),
            ("0 0 1 0\n1 00 1\n0 0 1 0\n", "line 2"),
            (". . # .\n# .. #\n. . # .\n", "line 2"),
            ("..#.\n#. .#\n..#.\n", "line 2"),
            ("S.E\n#..#\n..#.\n", "line 1"),
            ("The maze is as follows: 0 0 1 0\n1 0 0 1\n0 0 1 0\n", "line 1"),
            ("0 0 1 0\n1 0 0 1\n0 0 1 0 the way out is here\n", "line 3"),
            ("0,,1,0\n1,0,,1\n0,0,,1\n", "this cell is empty"),
            ("0,0,1,0\n1,,0,1\n0,0,1,0\n", "line 2, column 3: this cell is empty"),
            ("4 4\n0 0 1 0\n1 0 0 1\n0 0 1 0\n", "4 x 4, but the grid has 3 rows of 4"),
            ("4\n0 0 1 0\n1 0 0 1\n0 0 1 0\n", "4 x 4"),
            ("3 2\n0 1\n0 0\n", "3 x 2"),
            ("99999999 99999999\n0 0 0\n", "limit"),
        ],
    );
}

#[test]
fn two_grids_are_never_one() {
    assert_refuses(
        &ReadOptions::new(),
        [
            "001\n100\n\n010\n000\n",
            "2 3\n0 0 1\n1 0 0\n2 3\n0 1 1\n0 0 0\n",
            "First\n..#\n#..\nSecond\n.#..\n....\n",
            "First\n..#\n#..\n\nSecond\n\n.#..\n....\n",
            "#####\n#S E#\n#####\n\n#####\n#   #\n#####\n",
            "# ###\n#   #\n### #\n\n# ###\n#   #\n### #\n",
            "0 0 1\noops\n1 0 0\n",
        ]
        .map(|text| (text, "two grids")),
    );
}

#[test]
fn encodings_are_marked_or_named() {
    let utf16 =
        Vec::from_iter("\u{feff}0010\n1001\n0010".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(sketch(&read(&utf16[..], &ReadOptions::new()).unwrap()), PLAIN);

    let squares = encoding_rs::GBK.encode("□□■□\n■□□■\n□□■□\n").0;
    assert_eq!(sketch(&read(&*squares, &ReadOptions::new().encoding("gbk")).unwrap()), PLAIN);
    let marked = encoding_rs::GBK.encode("起010\n1001\n000终\n").0;
    for bytes in [squares, marked] {
        let error = read(&*bytes, &ReadOptions::new()).unwrap_err();
        assert_eq!(crate::remedies(&error), ["--encoding gbk"], "{error}");
    }
    let latin = read(&b"0010\n10\xe91\n0010\n"[..], &ReadOptions::new()).unwrap_err();
    assert_eq!((latin.message().kind(), latin.line()), ("undecodable_text", Some(2)));

    let titled = encoding_rs::GBK.encode("迷宫\n0010\n1001\n0010\n").0;
    assert_eq!(sketch(&read(&*titled, &ReadOptions::new()).unwrap()), PLAIN);
}

#[test]
fn an_edge_row_of_walls_and_marks_is_not_a_size() {
    let cases =
        [("1 2 1 1 1\n1       1\n1 1 1 3 1\n", "#S###/#...#/###E#"), ("1 1 2 1 3\n", "##S#E")];
    assert_reads(&ReadOptions::new(), cases);
}

#[test]
fn typing_ends_at_the_last_cell() {
    for (typed, awaited) in [
        ("", None),
        ("0 1 0\n", None),
        ("0100\n", None),
        ("2 3\n", Some(6)),
        ("2\n3\n001\n", Some(3)),
        ("２，３\n0 0\n1 1 0\n", Some(1)),
        ("2 3\n{0,0,1},\n{1,0,0}\n", Some(0)),
        ("2\n10\n", Some(2)),
        ("3 3\n0 0 1\n1 0\n0 0 0\n", Some(0)),
        ("3 4\n####\n#  #\n", Some(4)),
        ("99999999 99999999\n", Some(0)),
    ] {
        assert_eq!(cells_awaited(typed), awaited, "{typed:?}");
    }
}

#[test]
fn a_sheet_keeps_its_labels_and_its_floor_beside_empty_fields() {
    let maze = "#.#####/#.....#/#.###.#/#...#.#/###.#.#/#...#.#/#.###.#/#.#...#/#####.#";
    let sheet = (maze.replace('#', "1,").replace('.', "3,") + "/").replace('/', "\"\"\n");
    let labelled = ",A,B,C\n,,,\n1,0,0,1\n2,1,0,0\n";
    assert_reads(&ReadOptions::new(), [(labelled, "..#/#.."), (&sheet, maze)]);
}

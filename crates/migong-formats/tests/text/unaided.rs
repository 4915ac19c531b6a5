//! Files that are read without options, though the table of symbols does not explain them.

use migong::Pos;
use migong_formats::{EndRule, EndsRequest, ReadOptions};

use crate::{assert_reads, assert_refuses, read_with, remedies, sketch};

/// The kinds of the notes on `text`, and then of those on its ends.
fn notes(text: &str) -> Vec<&'static str> {
    let maze = read_with(text, &ReadOptions::new()).unwrap();
    let ends = maze.ends(&EndsRequest::new()).unwrap();
    maze.notes().iter().chain(ends.notes()).map(|note| note.kind()).collect()
}

#[test]
fn the_wall_is_the_opposite_of_a_known_floor_or_forms_the_border() {
    let cases = [
        ("WWWWW\nWS_EW\nWWWWW\n", "#####/#S.E#/#####"),
        ("BBBB\nS..B\nBB.B\n", "####/S..#/##.#"),
        ("cc#c\n#cc#\nc#cc\n", "..#./#..#/.#.."),
        ("w w w w\nc c c w\nw w c w\n", "####/...#/##.#"),
        ("wwwwMw\nweeeew\nwgwwew\nwwwwww\n", "####S#/#....#/#E##.#/######"),
        (
            "000 000\n0     0\n0 000 0\n0     0\n000 000\n",
            "###.###/#.....#/#.###.#/#.....#/###.###",
        ),
        ("xxxsx\nx***x\nx*xxx\nx**ex\n", "###S#/#...#/#.###/#..E#"),
        ("0,0,-1\n-1,0,0\n", "..#/#.."),
        ("*X**\n**X*\nX***\n", ".#../..#./#..."),
        ("墙墙墙墙\n入路路出\n墙墙墙墙\n", "####/S..E/####"),
    ];
    assert_reads(&ReadOptions::new(), cases);
    assert_eq!(notes("WWWWW\nWS_EW\nWWWWW\n"), ["wall_assumed"]);
}

#[test]
fn a_symbol_that_only_rings_the_grid_is_a_wall_too() {
    for frame in ["2", "9", "-1", "W"] {
        let text = "F F F F F\nF 0 0 1 F\nF 1 0 0 F\nF 1 1 0 F\nF F F F F\n".replace('F', frame);
        assert_reads(&ReadOptions::new(), [(&*text, "#####/#..##/##..#/###.#/#####")]);
        assert_eq!(notes(&text), ["wall_assumed"]);
    }
}

#[test]
fn the_usual_walls_give_way_only_to_a_plain_maze_or_a_plain_statement() {
    let winding =
        "0100000\n0111010\n0001010\n0111110\n0100010\n0101110\n0101000\n0111110\n0000010\n";
    let inverted = winding.replace('0', "#").replace('1', ".").trim_end().replace('\n', "/");
    assert_reads(&ReadOptions::new(), [(winding, &*inverted)]);
    assert_eq!(notes(winding), ["wall_assumed"]);
    let typed = read_with(winding, &ReadOptions::new().prompted()).unwrap();
    assert!(typed.grid().is_open(Pos::new(0, 0)));

    for statement in ["# 0 is a wall\n", "// 1 = open, 0 = wall\n", "#define WALL 0\n", "0表示墙\n"]
    {
        assert_reads(
            &ReadOptions::new(),
            [(&*format!("{statement}110\n011\n001\n"), "..#/#../##.")],
        );
    }
    let usual = [
        ("0 1 0\n0 1 0\n0 1 0\n", ".#./.#./.#."),
        ("0 0 255 0\n0 0 255 0\n0 0 255 0\n", "..#./..#./..#."),
        ("00000\n01110\n01010\n01110\n00000\n", "...../.###./.#.#./.###./....."),
        ("00000\n00000\n00111\n00100\n00100\n", "...../...../..###/..#../..#.."),
        ("walls = 0\n001\n100\n", "..#/#.."),
    ];
    assert_reads(&ReadOptions::new(), usual);

    for (text, offered) in [
        ("00000\n01111\n01000\n01100\n00100\n", ["--wall 0", "--wall 1"]),
        (
            "oooooo\nm##ooo\noo###c\noooooo\n",
            ["--wall '#' --start m --goal c", "--wall o --start m --goal c"],
        ),
    ] {
        let mut remedies = remedies(&read_with(text, &ReadOptions::new()).unwrap_err());
        remedies.sort();
        assert_eq!(remedies, offered);
    }
}

#[test]
fn a_remedy_neither_walks_through_walls_nor_puts_both_ends_on_one_cell() {
    let error = read_with("#######\n#E U  #\n#####C#\n#F    #\n#######\n", &ReadOptions::new());
    let offered = remedies(&error.unwrap_err());
    assert!(
        offered.iter().all(|remedy| remedy.contains("--start") && !remedy.contains("--wall")),
        "{offered:?}"
    );
    assert!(!offered.is_empty());
}

#[test]
fn long_gaps_in_one_row_are_floor() {
    let gap = " ".repeat(31);
    let maze = read_with(&format!("S{gap}E    O"), &ReadOptions::new()).unwrap();
    assert_eq!(maze.marked_goals(), [Pos::new(0, 32)]);
}

#[test]
fn a_symbol_that_buries_the_ends_is_the_ground() {
    let text = "**I***\n******\n*----*\n******\n******\n***Q**\n";
    assert_reads(&ReadOptions::new(), [(text, "..S.../....../.####./....../....../...E..")]);
}

#[test]
fn lone_symbols_are_ends_when_they_complete_a_pair() {
    for (text, expected, note) in [
        ("#####\n#S.T#\n#####\n", "#####/#S.E#/#####", "mark_assumed"),
        ("#####\n#E.m#\n#####\n", "#####/#E.S#/#####", "mark_assumed"),
        ("#####\n#S.X#\n#...#\n#####\n", "#####/#S.E#/#...#/#####", "mark_assumed"),
        ("######\n#S  o#\n######\n", "######/#S..E#/######", "mark_assumed"),
        ("XXXXX\n+   -\nXXXXX\n", "#####/S...E/#####", "marks_assumed"),
        ("I000\n1100\n000X\n", "S.../##../...E", "marks_assumed"),
        ("E..\n##.\nG..\n", "S../##./E..", "marks_assumed"),
        ("#####\n...y#\n#####\n", "#####/...E#/#####", "mark_assumed"),
        ("#####\n#y...\n#####\n", "#####/#S.../#####", "mark_assumed"),
    ] {
        assert_reads(&ReadOptions::new(), [(text, expected)]);
        assert_eq!(notes(text), [note], "{text:?}");
    }
    let known = [
        ("□□□□\n□■■□\n起■□终\n", "..../.##./S#.E"),
        ("Start,0,0\n1,1,0\n0,0,Goal\n", "S../##./..E"),
    ];
    assert_reads(&ReadOptions::new(), known);
    assert_reads(&ReadOptions::new().wall("0"), [("1131\n0104\n1111\n", "..E./#.#S/....")]);
}

#[test]
fn a_doubtful_guess_is_a_refusal_that_offers_each_reading() {
    for (text, expected) in [
        ("0 0 l\n1 0 0\n1 1 0\n", &["--wall l,1", "--floor l"][..]),
        ("S..\n.#.\nS.E\n", &["--start S"]),
        (".####\n#.x..\n#.##.\n#####\n", &["--goal x", "--start x --to border"]),
        ("S.E\n.#.\n..G\n", &["--floor G"]),
        ("1 5 9\n4 1 7\n8 6 1\n", &["--weights"]),
        ("S.a#\n##A#\nE..#\n", &["--keys a"]),
        ("S.q#..\n...#.q\n...#.E\n", &["--portals q"]),
        ("S.<.E\n.###.\n..>..\n", &["--one-way"]),
        ("S..\n.#.\n\n.#.\n..E\n", &["--each", "--levels"]),
    ] {
        let error = read_with(text, &ReadOptions::new()).unwrap_err();
        assert_eq!(remedies(&error)[..expected.len()], *expected, "{text:?}");
    }
}

#[test]
fn a_line_that_fits_the_grid_is_a_row_or_an_error() {
    assert_refuses(
        &ReadOptions::new(),
        [
            ("0000\n0110\n0000\nllll\n", "line 4, column 1: 'l'"),
            ("SWWW\n....\n.##.\n...E\n", "line 1, column 2: 'W'"),
            ("S...\n.##.\n....\nKDKE\n", "line 4, column 1: 'K'"),
            ("0,0,#N/A,0\n0,0,0,0\n0,1,0,0\n", "'#N/A'"),
            ("3 4\n0000\n0110\n0000\nllll\n", "3 x 4"),
        ],
    );
    let missing =
        ["1,1,1,1\n1,9,9,1\n1,1,nan,1\n", "1 nan 1\n1 1 1\n9 9 9\n", "nan,nan,3\n4,2,3\n1,1,1\n"];
    assert_refuses(&ReadOptions::new().weights(true), missing.map(|text| (text, "'nan'")));
    assert_reads(&ReadOptions::new().wall("#"), [("TTTT\nS..#\n...E\n", "..../S..#/...E")]);
    assert_reads(&ReadOptions::new().wall("|"), [("S-|-\n|--|\n---E\n", "S.#./#..#/...E")]);
    assert_eq!(notes("Maze\n0010\n1000\n"), ["line_left_out"]);
}

#[test]
fn blank_floor_at_the_edges_is_kept_unless_it_surrounds_an_outer_wall() {
    assert_reads(
        &ReadOptions::new(),
        [
            (",,,\n,1,,1\n1,1,,\n,,,\n", "..../.#.#/##../...."),
            ("S,,\n,1,\n,,G\n", "S../.#./..E"),
            ("1.0,,1.0\n,,1.0\n1.0,,\n", "#.#/..#/#.."),
            ("S    \n**** \nE    \n", "S..../####./E...."),
            ("     \n S#E \n  #  \n", "...../.S#E./..#.."),
            ("S*G\n * \n * \n\n***\n", "S#E/.#./.#./.../###"),
            ("  ## ##  \n  #   #  \n  ### #  \n", "##.##/#...#/###.#"),
            (",,,,\n,1,,1,\n,1,,1,\n,1,,1,\n,,,,\n", "#.#/#.#/#.#"),
            ("0,0,1\n1,0,1\n,,\n1,0,0\n", "..#/#.#/#.."),
        ],
    );
}

#[test]
fn labels_beside_openings_are_the_ends() {
    assert_reads(
        &ReadOptions::new(),
        [
            (
                "         ## ##\n         #     <--START\nEXIT<--      #\n         #####\n",
                "##.##/#...S/E...#/#####",
            ),
            ("   #.###\n-> ....#\n   #.... ->\n   #####\n", "#.###/S...#/#...E/#####"),
            (
                "  exit   start\n###.#####.###\n#............\n#############\n",
                "###E#####S###/#............/#############",
            ),
            ("#.#.#\n#....\n###.#\n   ^\n", "#.#.#/#..../###S#"),
            ("入口→ ....#\n      #....\n", "S...#/#...."),
        ],
    );
}

#[test]
fn a_size_may_be_in_brackets_and_is_not_the_first_row_of_a_tiny_maze() {
    assert_reads(
        &ReadOptions::new(),
        [
            ("(2,3)\n[2, 0, 1]\n[1, 0, 3]\n", "S.#/#.E"),
            ("[2, 3]\n[0, 0, 1]\n[1, 0, 0]\n", "..#/#.."),
            ("(2, 3)\n..#\n#..\n", "..#/#.."),
            ("3x8* o12\n**1*****\n*      *\n*****2**\n", "##S#####/#......#/#####E##"),
            ("2 1\n3 1\n", "S#/E#"),
            ("2 3 0\n0 0 0\n1 1 0\n", "SE./.../##."),
        ],
    );
}

#[test]
fn numbers_that_fit_in_one_way_are_the_ends() {
    for (text, start, goal) in [
        ("0 0\n1 2\n..#\n#..\n", (0, 0), (1, 2)),
        ("3\n001\n101\n100\n3 3 1 1\n", (2, 2), (0, 0)),
        ("4 2\n3 0\n0 1\n#...\n..#.\n", (0, 3), (1, 0)),
        ("m = [[0,0,1],[1,0,0]]\nstart = (1, 2)\nend = (0, 1)\n", (1, 2), (0, 1)),
        ("2 3 0 0 1 1 0 0 2 3 1 1", (1, 2), (0, 0)),
    ] {
        let ends = read_with(text, &ReadOptions::new()).unwrap().ends(&EndsRequest::new()).unwrap();
        let cells = [start, goal].map(|(row, col)| Pos::new(row, col));
        assert_eq!([ends.starts()[0], ends.goals()[0]], cells, "{text:?}");
        assert_eq!(
            (ends.start_rule(), notes(text)),
            (EndRule::Numbered, vec!["numbered_ends_taken"])
        );
    }
    let open = read_with("1 1\n2 3\n....\n..#.\n....\n....\n", &ReadOptions::new()).unwrap();
    let ways = remedies(&open.ends(&EndsRequest::new()).unwrap_err());
    assert_eq!(ways, ["--ends file", "--ends file --xy", "--ends file --one-based --xy"]);
}

#[test]
fn a_value_that_is_not_used_gets_a_note() {
    for (text, note) in [
        ("grid = [[0,0,0],[1,1,0],[0,0,0]], k = 1\n", "'k = 1' in line 1 was not used"),
        ("3 3 77\nS..\n.#.\n..E\n", "'77' in line 1 was not used"),
    ] {
        assert_eq!(crate::said(read_with(text, &ReadOptions::new()).unwrap().notes()), [note]);
    }
    assert_eq!(notes("S.#\n#.E\n1 1 2 3\n"), ["numbered_ends_unused"]);
    assert_eq!(notes("N = 3\nm = [[0,0,0],[1,1,0],[0,0,0]]\n"), [""; 0]);
}

#[test]
fn naming_the_walls_hides_neither_a_repeated_start_nor_a_cost_of_zero() {
    let options = ReadOptions::new().wall("0");
    let error = read_with("[[2,1,1,1,2],[0,0,0,0,0]]", &options).unwrap_err();
    assert_eq!((error.message().kind(), &*remedies(&error)[0]), ("repeated_mark", "--start 2"));
    let ground = read_with("1 2 2\n0 2 2\n1 0 0\n", &options).unwrap();
    assert_eq!(
        (&*sketch(&ground), ground.notes()[0].kind()),
        (".../#../.##", "repeated_start_is_floor")
    );

    let free =
        read_with("[[0,1],[1,0]]", &ReadOptions::new().cost("0", 0.0).cost("1", 1.0)).unwrap();
    assert!(free.notes()[0].to_string().starts_with("--cost 0=0 makes every '0' a wall"));
}

#[test]
fn a_guess_makes_no_maze_of_a_program_and_no_floor_of_hashes() {
    let program = format!("{}\n    row++\n", "int unused = somethingElse;\n".repeat(20));
    assert_refuses(
        &ReadOptions::new(),
        [(&*program, "no maze"), ("#S##\n**##\n###E\n****\n", "look like walls")],
    );
}

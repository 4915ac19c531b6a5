//! Exercises as judges give them: named symbols, numbered ends, many mazes, and levels.

use migong::Pos;
use migong_formats::{EndRule, EndsRequest, Format, Notation, ReadOptions};

use crate::{all_notes, assert_reads, assert_refuses, read_with, remedies, sketch};

fn each(text: &str, options: ReadOptions) -> String {
    let mazes =
        read_with(text, &options.each(true)).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    Vec::from_iter(mazes.into_each().iter().map(sketch)).join(" ")
}

#[test]
fn named_ends_keep_their_case_and_replace_the_usual_marks() {
    let new = ReadOptions::new;
    assert_reads(&new().start("r").goal("a").floor("R"), [("rR#\nS.a\n", "S.#/..E")]);
    assert_reads(&new().start("0").goal("1-3"), [("#0.1\n2.#3\n", "#S.E/E.#E")]);
    assert_reads(&new().goal("1").wall("2"), [("2 3\n0 0 2\n0 2 1\n", "..#/.#E")]);
    assert_reads(
        &new().start("*").goal("#").wall("X"),
        [(r##"[["X","*","O"],["O","#","X"]]"##, "#S./.E#")],
    );
    assert_reads(&new().start("-2").goal("10"), [("-2 0 1\n1 0 10\n", "S.#/#.E")]);
    assert_refuses(&new().start("R"), [("r.#\n#..\n", "no cell holds 'R'")]);
    assert_refuses(&new().start("x").goal("x"), [("x.#\n#..\n", "two meanings")]);
}

#[test]
fn special_symbols_are_floor_and_are_listed() {
    let options =
        ReadOptions::new().start("@").goal("a-z").special("a-z").special("A-Z").special("<>^v");
    let maze = read_with("@.b>\n#B#E\n", &options).unwrap();
    assert_eq!(sketch(&maze), "S.E./#.#.");
    let cells = [(0, 2, 'b'), (0, 3, '>'), (1, 1, 'B'), (1, 3, 'E')];
    assert_eq!(maze.special_cells(), cells.map(|(row, col, symbol)| (Pos::new(row, col), symbol)));
}

#[test]
fn many_mazes_may_be_counted_closed_by_zeros_or_only_set_apart() {
    for text in [
        "2\n2 3\n..#\n#..\n2 2\n.#\n..\n",
        "2 3\n..#\n#..\n\n2 2\n.#\n..\n0 0\n",
        "2 3\n..#\n#..\n2 2\n.#\n..\n0 0\n1 2\n##\n",
        "2 3 9\n0 0 1\n1 0 0\n2 2 9\n0 1\n0 0\n0 0 0\n",
        "2 3\n001\n100\n1 1 2 3\n2 2\n01\n00\n1 1 2 2\n",
        "2 3\n0 0\n1 2\n..#\n#..\n2 2\n0 0\n1 1\n.#\n..\n",
        "Case 1\n..#\n#..\nCase 2\n.#\n..\n",
        "..#\n#..\n\n.#\n..\n",
        "2 2 3 0 0 1 1 0 0 2 2 0 1 0 0",
    ] {
        assert_eq!(each(text, ReadOptions::new()), "..#/#.. .#/..", "{text:?}");
    }
    let counted = read_with("2\n1 3\nS.E\n2 2\nS#\n.E\n", &ReadOptions::new().each(true)).unwrap();
    assert!(counted.into_each().iter().map(|maze| maze.notes().len()).eq([0, 0]));
    assert_eq!(each("2\n2\n.#\n..\n3\n...\n##.\n...\n", ReadOptions::new()), ".#/.. .../##./...");
    assert_eq!(
        each("[[[0,0,0],[0,0,0]],[[0,0,1],[1,0,0]]]", ReadOptions::new()),
        ".../... ..#/#.."
    );
    let short = "2 3\n..#\n#..\n3 3\n.#.\n...\n";
    assert_refuses(
        &ReadOptions::new().each(true),
        [(short, "line 4, column 1: the size is given as 3 x 3")],
    );
}

#[test]
fn each_maze_has_its_own_numbered_ends() {
    let text = "2 3\n000\n100\n1 2\n2 3\n2 3\n000\n001\n2 1\n1 3\n";
    let request = EndsRequest::new().numbered(true).notation(Notation::new().one_based(true));
    let mazes = read_with(text, &ReadOptions::new().each(true)).unwrap().into_each();
    let ends = mazes.iter().map(|maze| maze.ends(&request).unwrap());
    let ends = Vec::from_iter(ends.map(|ends| format!("{}{}", ends.starts()[0], ends.goals()[0])));
    assert_eq!(ends, ["(0,1)(1,2)", "(1,0)(0,2)"]);
}

#[test]
fn levels_are_stacked() {
    let options = ReadOptions::new().levels(true);
    for text in [
        "...\n...\n\n.##\n#..\n",
        "Floor 1\n...\n...\nFloor 2\n.##\n#..\n",
        "2 2 3\n...\n...\n\n.##\n#..\n",
        "3 2 2\n...\n...\n.##\n#..\n",
        "1\n2 2 3 20\n0 0 0\n0 0 0\n0 1 1\n1 0 0\n",
        "2 2 3 0 0 0 0 0 0 0 1 1 1 0 0",
        "[[[0,0,0],[0,0,0]],[[0,1,1],[1,0,0]]]",
    ] {
        let maze = read_with(text, &options).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!((&*sketch(&maze), maze.levels()), (".../.../.##/#..", 2), "{text:?}");
    }
    assert_eq!(each("2 1 2\nS.\n\n#E\n\n1 1 3\nS#E\n\n0 0 0\n", options.clone()), "S./#E S#E");
    assert_refuses(
        &options,
        [
            ("...\n...\n\n.##\n#..\n...\n", "this level is 3 x 3"),
            ("3 2 3\n...\n...\n\n.##\n#..\n", "3 x 2 x 3"),
        ],
    );
    let flat = read_with("[[[0,0,0],[0,0,0]],[[0,1,1],[1,0,0]]]", &ReadOptions::new());
    assert_eq!(remedies(&flat.unwrap_err()), ["--each", "--levels"]);
}

#[test]
fn positions_have_a_level() {
    let notation = Notation::new().levels(4).one_based(true);
    assert_eq!(notation.parse("2,1,3").unwrap(), Pos::new(4, 2));
    assert_eq!(
        [notation.show(Pos::new(4, 2)), notation.xy(true).show(Pos::new(4, 2))],
        ["(2,1,3)", "(3,1,2)"]
    );
    let kinds =
        ["1,3", "1,5,1", "0,1,1"].map(|text| notation.parse(text).unwrap_err().message().kind());
    assert_eq!(kinds, ["not_a_position", "position_below_level", "position_before_first"]);
}

#[test]
fn the_border_is_every_open_outer_cell_but_the_start() {
    let request = EndsRequest::new().numbered(true).border(true);
    let goals = |text| {
        let ends = read_with(text, &ReadOptions::new()).unwrap().ends(&request).unwrap();
        assert_eq!(ends.goal_rule(), EndRule::Border);
        String::from_iter(ends.goals().iter().map(Pos::to_string))
    };
    assert_eq!(goals("maze = [[1,0,1],[0,0,1],[1,1,0]], entrance = [1,0]"), "(0,1)(2,2)");
    assert_eq!(goals("#.#\n#.#\n###\n0 1\n"), "");

    let inside = read_with("....\n.S#.\n...#\n", &ReadOptions::new()).unwrap();
    assert_eq!(remedies(&inside.ends(&EndsRequest::new()).unwrap_err()), ["--to border"]);
    assert_eq!(inside.ends(&request).unwrap_err().message().kind(), "no_numbered_ends");
}

#[test]
fn double_spaced_mazes_are_parted_by_wider_gaps() {
    let each = ReadOptions::new().each(true);
    let mazes = read_with("0 0 1\n\n1 0 0\n\n\n0 1 0\n\n0 0 0\n", &each).unwrap().into_each();
    assert_eq!(Vec::from_iter(mazes.iter().map(sketch)), ["..#/#..", ".#./..."]);
    assert!(all_notes("0 0 0\n\n0 1 0\n", &each).contains("read as one grid"));
}

#[test]
fn weights_that_count_upward_are_costs_unless_a_corner_or_a_size_shows_labels() {
    let weights = ReadOptions::new().weights(true);
    for text in [
        "1 2 3 4 5 6\n7 8 9 10 11 12\n",
        "2 6\n1 2 3 4 5 6\n4 4 4 2 2 2\n",
        "1,2,3,4,5,6\n1,2,3,4,5,6\n",
    ] {
        assert_reads(&weights, [(text, "....../......")]);
        assert_eq!(all_notes(text, &weights), "", "{text}");
    }
    let labelled =
        [",0,1,2\n0,5,0,5\n1,7,7,0\n", "2 3\n1 2 3\n5 0 5\n7 7 0\n", "A,B,C\n5,0,5\n7,7,0\n"];
    assert_reads(&weights, labelled.map(|text| (text, ".#./..#")));
    assert_reads(&weights, [("1.5\n0\n2.5\n", "./#/."), ("1 4\n2 5\n3 6\n4 7\n", "../../../..")]);
}

#[test]
fn a_size_of_levels_that_fits_in_two_ways_is_refused() {
    let text = format!("3 4 2\n{}", "..#.\n".repeat(6));
    assert_refuses(&ReadOptions::new().levels(true), [(&*text, "can be read as")]);
}

#[test]
fn many_mazes_share_one_legend() {
    let text = "WWWWW\nWm_cW\nWWWWW\n\nm__\n__c\n";
    assert_eq!(each(text, ReadOptions::new()), "#####/#S.E#/##### S../..E");
}

#[test]
fn a_list_of_walls_is_read_only_when_it_is_named() {
    let list = || ReadOptions::new().format(Format::Walls);
    let lists = ["2 3\n0 2\n1 0\n", "Size\n2x3\nWalls:\n(0, 2), (1, 0)\n", "3 2\n0,2\n1,0\n"];
    assert_reads(&list(), lists.map(|text| (text, "..#/#..")));
    let counted = list().notation(Notation::new().one_based(true).xy(true));
    assert_reads(&counted, [("3 2\n3 1\n1 2\n", "..#/#..")]);
    assert_reads(&list(), [("2\n", "../..")]);
    let faults = [
        ("2 3\n0 2\n5 0\n", "line 3"),
        ("2 3\n0 2 1\n", "line 2"),
        ("99999999 99999999\n", "limit"),
    ];
    assert_refuses(&list(), faults);

    let offered = |text| remedies(&read_with(text, &ReadOptions::new()).unwrap_err());
    assert_eq!(offered("4 5\n0 1\n2 4\n3 3\n"), ["--input-format walls"]);
    assert_eq!(offered("4 5\n1 2\n4 4\n3 5\n"), ["--input-format walls --one-based"]);
}

#[test]
fn among_many_mazes_a_count_or_a_line_of_ends_is_no_row() {
    for (text, mazes) in [
        ("2 4\n0010\n1000\n1 1 2 4\n2 2\n01\n00\n1 1 2 2\n", "..#./#... .#/.."),
        ("2 4\n1 1 2 4\n0 0 1 0\n0 0 0 0\n2 3\n1 1 2 3\n0 0 1\n1 0 0\n", "..#./.... ..#/#.."),
        ("2\n3 2\n. #\n. .\n. .\n2 3\n. . #\n. . .\n", ".#/../.. ..#/..."),
        ("2 3\nS . .\n. # E\n1 2\nS E\n", "S../.#E SE"),
    ] {
        assert_eq!(each(text, ReadOptions::new()), mazes, "{text:?}");
    }
}

//! What symbols mean, by default and by option.

use migong_formats::{Maze, ReadOptions};

use crate::{PLAIN, assert_reads, assert_refuses, read_with};

#[test]
fn marks_are_found() {
    assert_reads(
        &ReadOptions::new(),
        [
            ("s.#\n#.e\n", "S.#/#.E"),
            ("A 0 1\n1 0 B\n", "S.#/#.E"),
            ("2,0,1\n1,0,3\n", "S.#/#.E"),
            ("S..G\n##.G\n#..#\n", "S..E/##.E/#..#"),
            ("%%%%%\n%P .%\n%%%%%\n", "#####/#S.E#/#####"),
            ("%%%%%\n%P-.%\n%%%%%\n", "#####/#S.E#/#####"),
        ],
    );
}

#[test]
fn doubtful_symbols_are_named() {
    assert_refuses(
        &ReadOptions::new(),
        [
            ("S..\n.#.\nS.E\n", "line 3, column 1: 'S' marks the start, but it appears 2 times"),
            ("S.E\n.#.\n..G\n", "both 'E' and 'G'"),
            ("#####\n#S.X#\n#X.E#\n", "both '#' and 'X'"),
            ("#.2\n..#\n", "'2' is not a known symbol"),
            ("0,0,-1\n-1,0,1\n0,0,0\n1,0,0\n", "--wall=-1"),
            ("1 5 9\n4 1 7\n8 6 1\n", "--weights"),
            ("0 0 \x1b\n1 0 0\n", "'␛'"),
        ],
    );
}

#[test]
fn options_name_walls_and_floors() {
    let wall = |symbols| ReadOptions::new().wall(symbols);
    assert_reads(
        &wall("0"),
        [("1101\n0110\n1101", PLAIN), ("[[true,true,false],[false,true,true]]", "..#/#..")],
    );
    assert_reads(&wall("w"), [("ccWc\nwc~w\nc.wc\n", PLAIN), ("[[c,c,W],[W,c,c]]", "..#/#..")]);
    assert_reads(&wall("B"), [("S.B\nB.E\n", "S.#/#.E")]);
    assert_reads(&wall("#X"), [("..#.\nX..#\n..X.\n", PLAIN)]);
    assert_reads(&wall("-1"), [("0 1 -1 0\n-1 0 0 -1.0\n0 7 -1 0\n", PLAIN)]);
    assert_reads(&wall("255"), [("0,5,255,0\n255,0,0,255\n0,0,255,0\n", PLAIN)]);
    assert_reads(&wall("1,9"), [("0,0,1,0\n9,0,0,1\n0,0,9,0\n", PLAIN)]);
    assert_reads(&wall("wall"), [("open open wall\nwall open open\n", "..#/#..")]);
    assert_reads(&wall("🌲"), [("🟩🟩🌲\n🌲🟩🟩\n", "..#/#..")]);
    assert_reads(&ReadOptions::new().floor("p"), [("p p x p\nx p p x\np p x p\n", PLAIN)]);
    assert_reads(&ReadOptions::new().floor(","), [(",.#,\n#,.#\n..#,\n", PLAIN)]);
    assert!(read_with("001\n100", &wall("#")).unwrap().notes()[0].to_string().contains("no walls"));
}

#[test]
fn weights_are_costs() {
    let weights = ReadOptions::new().weights(true);
    const WALL: f64 = f64::INFINITY;
    for (text, expected) in [
        ("123\n301\n", [1.0, 2.0, 3.0, 3.0, WALL, 1.0]),
        ("2 3\n1 20 3\n300 0 1\n", [1.0, 20.0, 3.0, 300.0, WALL, 1.0]),
        ("1 2 3\n4 5 6\n", [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]),
        ("1 7\n2 5\n3 9\n", [1.0, 7.0, 2.0, 5.0, 3.0, 9.0]),
        ("S,2,#\n5,inf,E\n", [1.0, 2.0, WALL, 5.0, WALL, 1.0]),
        ("[[1.5, 2, 0.25], [0, 1, 1]]", [1.5, 2.0, 0.25, WALL, 1.0, 1.0]),
        ("1,5;2;3\n0;1;0,1\n", [1.5, 2.0, 3.0, WALL, 1.0, 0.1]),
        ("0.12345678 1e-8 1\n1 1e10 1\n", [0.12345678, 1e-8, 1.0, 1.0, 1e10, 1.0]),
        ("0.1,0.9,1e9\n0.1,5000000000,0\n", [0.1, 0.9, 1e9, 0.1, 5e9, WALL]),
    ] {
        assert_eq!(real_costs(&read_with(text, &weights).unwrap()), expected, "{text:?}");
    }
    assert_refuses(&weights, [("1 -1 1\n1 1 1\n", "--wall=-1"), ("1 1e300 1\n1 1 1\n", "1e290")]);
}

fn real_costs(maze: &Maze) -> Vec<f64> {
    maze.grid().cells().map(|cell| maze.grid().real_cost(cell)).collect()
}

#[test]
fn symbols_can_be_given_costs() {
    let maze = read_with("S~#\n.TE\n", &ReadOptions::new().cost("~", 2.5).cost("t", 0.0)).unwrap();
    assert_eq!(real_costs(&maze), [1.0, 2.5, f64::INFINITY, 1.0, f64::INFINITY, 1.0]);
    assert_refuses(&ReadOptions::new().cost("~", -1.0), [("..", "the cost of '~'")]);
}

#[test]
fn a_symbol_has_one_meaning() {
    let new = ReadOptions::new;
    for options in [
        new().wall("t").floor("T"),
        new().wall("t").cost("t", 5.0),
        new().floor("t").cost("t", 0.0),
        new().cost("t", 2.0).cost("t", 3.0),
    ] {
        assert_refuses(&options, [("..t\nt..\n", "has two meanings")]);
    }
    assert_reads(&new().floor("t").cost("t", 5.0), [("#.t\nt.#\n", "#../..#")]);
}

#[test]
fn a_cost_for_an_absent_symbol_gets_a_note() {
    let maze = read_with("..~\n#..\n", &ReadOptions::new().cost("~", 2.0).cost("^", 5.0)).unwrap();
    assert_eq!(crate::said(maze.notes()), ["no cell holds '^'"]);
}

#[test]
fn a_lone_symbol_that_is_left_as_floor_gets_a_note() {
    let notes = |text| {
        crate::said(read_with(text, &ReadOptions::new().wall("#")).unwrap().notes()).join("/")
    };
    assert!(notes("..#\n#.@\n").starts_with("'@' in line 2 is floor"));
    assert_eq!([notes("S.#\n#$E\n"), notes("~.#\n#~~\n")], ["", ""]);
}

#[test]
fn nan_is_a_wall_once_it_is_named() {
    let cases = [
        ("nan,4,4\n4,NaN,4\n4,4,-nan\n", "#../.#./..#"),
        ("NaN NaN NaN\n4 4 NaN\n4 4 NaN\n", "###/..#/..#"),
        ("[[-nan, 4, 4],\n [-nan, 4, 4]]", "#../#.."),
    ];
    for weights in [false, true] {
        assert_reads(&ReadOptions::new().wall("nan").weights(weights), cases);
    }
    assert_refuses(&ReadOptions::new().weights(true), [("4,4,4\n4,nan,4\n4,4,4\n", "--wall nan")]);
    assert_refuses(&ReadOptions::new(), [("nan,0,1\n0,0,1\n1,0,0\n", "add --wall nan,1")]);
}

#[test]
fn a_cost_has_any_size_and_spelling() {
    let aligned = format!("{:>26}{:>26}\n{:>26}{:>26}\n", "1e200", 7, 5, "1E9");
    let cases = [("inf 5 1e-8\n1 1 inf\n7 5000000000 inf\n", "#../..#/..#"), (&aligned, "../..")];
    assert_reads(&ReadOptions::new().weights(true), cases);
    let code = "double m[2][3] = {{1e-8f, 1E9f, 0.0f}, {5000000000L, 0L, 1.5}};";
    assert_reads(&ReadOptions::new().weights(true), [(code, "..#/.#.")]);
}

#[test]
fn a_negative_cost_is_no_floor_when_another_is_the_wall() {
    let options = ReadOptions::new().weights(true).wall("-9999");
    assert_refuses(&options, [("4,-9999,4\n-5,-5,4\n4,4,4\n", "'-5' is a negative cost")]);
}

#[test]
fn a_named_end_with_a_decimal_point_is_one_number() {
    assert_reads(&ReadOptions::new().start("7.0"), [("7,0,1\n1,0,0\n", "S.#/#..")]);
}

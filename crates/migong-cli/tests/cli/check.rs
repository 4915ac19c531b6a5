use insta::assert_snapshot;

use crate::*;

fn check(maze: &str, flags: &str, answer: &str) -> Run {
    Desk::new(maze).with("answer", answer).run(format!("check maze.txt answer {flags}").trim_end())
}

#[test]
fn all_that_solve_prints_is_right() {
    let forms = [
        "--print path",
        "--print cells",
        "--print moves",
        "--print steps",
        "--print cost",
        "--json",
        "--count",
    ];
    for (maze, flags) in
        [(MOUSE, "--xy --one-based"), ("1 9 2\n1.5 2 7\n", "--weights"), (DRAWING, "--xy")]
    {
        for form in forms.iter().flat_map(|form| [form.to_string(), format!("{form} --reverse")]) {
            let answer = output(&format!("solve {flags} {form}"), maze);
            assert!(check(maze, flags, &answer).printed(0).starts_with("right: "), "{form}");
        }
    }
    let corners = output("solve --corners --diagonals any --print cells", MOUSE);
    assert_contains(&check(MOUSE, "--corners --diagonals any", &corners).printed(0), "right: ");
    assert_eq!(check(BLOCKED, "", "no path").printed(0), "right: there is no path\n");
}

#[test]
fn a_wrong_answer_is_told_why() {
    let answers = [
        "DRDRLR",
        "DDRR",
        "DRD",
        "RDRD",
        "(0,0) (1,0) (1,1) (2,2)",
        "(0,0) (1,0) (1,2) (2,2)",
        "(0,0) (-1,0)",
        "(0,0) (0,0) (1,0)",
        "(1,0) (1,1) (1,2) (2,2)",
        "(1,1) (2,1) (2,2) (3,2) (3,3)",
        "(0,0) (0,1) (1,1) (1,2) (2,2)",
        "(2,2) (1,2) (0,2) (1,2) (1,1) (1,0) (0,0)",
        "5",
        "-1",
    ];
    let verdicts =
        answers.map(|answer| format!("{answer}\n{}", check(SMALL, "", answer).printed(1)));
    assert_snapshot!(verdicts.join("\n"), @r"
    DRDRLR
    too long: the path is legal, but its 6 steps are 2 more than the shortest path's 4

    DDRR
    illegal: step 2, from (1,0) to (2,0), enters a wall

    DRD
    wrong ends: the path runs from (0,0) to (2,1), but the start is (0,0) and the goal is (2,2)

    RDRD
    illegal: step 1, from (0,0) to (0,1), enters a wall
    hint: rows and columns seem to be swapped: D is to the next row, and R to the next column

    (0,0) (1,0) (1,1) (2,2)
    illegal: step 3, from (1,1) to (2,2), is diagonal

    (0,0) (1,0) (1,2) (2,2)
    illegal: step 2, from (1,0) to (1,2), jumps to a cell that is not a neighbour
    hint: if the path lists only its turning points, add --corners

    (0,0) (-1,0)
    illegal: step 1, from (0,0), leaves the grid

    (0,0) (0,0) (1,0)
    illegal: step 1, from (0,0) to (0,0), stays on the same cell

    (1,0) (1,1) (1,2) (2,2)
    wrong ends: the path runs from (1,0) to (2,2), but the start is (0,0) and the goal is (2,2)
    hint: the start is left out, but a path lists both its ends

    (1,1) (2,1) (2,2) (3,2) (3,3)
    illegal: step 3, from (2,2) to (3,2), leaves the grid
    hint: the cells seem to be written from 1, with --one-based

    (0,0) (0,1) (1,1) (1,2) (2,2)
    illegal: step 1, from (0,0) to (0,1), enters a wall
    hint: the cells seem to be written column first, with --xy

    (2,2) (1,2) (0,2) (1,2) (1,1) (1,0) (0,0)
    too long: the path, read from the goal back, is legal, but its 6 steps are 2 more than the shortest path's 4

    5
    wrong: the answer is 5, but the shortest path has 4 steps
    hint: that counts the path's cells, which are one more than its steps: --cell-count expects that

    -1
    wrong: the answer says that there is no path, but the shortest path has 4 steps
    ");
}

#[test]
fn with_weights_the_cost_is_compared() {
    assert_snapshot!(check("1 9\n1.5 2\n", "--weights", "RD").printed(1), @r"too long: the path is legal, but its cost of 11 is 7.500000 more than the shortest path's 3.500000");
}

#[test]
fn the_verdict_may_be_json() {
    assert_snapshot!(check("0 1\n0 0\n", "--json", "(0,0) (0,1)").printed(1), @r#"{"type":"check","ok":false,"rows":2,"cols":2,"base":0,"axes":"row,col","verdict":"illegal","step":1,"at":[0,0],"shortest_steps":2,"shortest_cost":2,"message":"illegal: step 1, from (0,0) to (0,1), enters a wall"}"#);
}

#[test]
fn several_paths_are_judged_one_by_one() {
    let right = "right: the path is legal and shortest, with 4 steps";
    for form in ["--print moves", "--print path", "--print cells", "--json", "--count"] {
        let forwards = output(&format!("solve --paths 3 {form}"), OPEN);
        let expected = format!("path 1: {right}\npath 2: {right}\npath 3: {right}\n");
        assert_eq!(check(OPEN, "", &forwards).printed(0), expected, "{form}");
        let backwards = output(&format!("solve --paths 3 --reverse {form}"), OPEN);
        assert_eq!(check(OPEN, "--json", &backwards).printed(0).lines().count(), 3, "{form}");
    }
    let corners = output("solve --paths 3 --corners --print cells", OPEN);
    assert_contains(&check(OPEN, "--corners", &corners).printed(0), "path 3: right");
    assert_contains(&check(SMALL, "", "DRDR\nRRDD\n").printed(1), "path 2: illegal: step 1");
    assert_contains(&check(OPEN, "", &output("solve --json", OPEN).repeat(2)).refusal(), "several");
}

#[test]
fn a_wrapped_path_is_still_one() {
    assert!(check(OPEN, "", "DD\nRR\n").printed(0).starts_with("right"));
    for answer in ["DDRR\nUD\n", "(0,0)->(1,0)->(2,0)->(2,1)->(2,2)\n(1,2)->(2,2)"] {
        assert!(check(OPEN, "", answer).printed(1).starts_with("too long"), "{answer}");
    }
    assert!(check("S G\n", "", "(0,0)\n(0,1)\n(0,0)\n(0,1)\n").printed(1).starts_with("too long"));
}

#[test]
fn a_drawing_is_not_taken_for_moves() {
    for (maze, flags) in [
        (MOUSE, "--xy"),
        (OPEN, "--diagonals any"),
        (OPEN, "--to 0,0"),
        (DRAWING, "--xy"),
        ("0 0 0\n", "--xy"),
        ("5 0 1\n2 3 4\n", "--weights --from 1,0"),
    ] {
        let drawing = output(&format!("solve --output-format text {flags}"), maze);
        assert_contains(&check(maze, flags, &drawing).refusal(), "is a drawing");
    }
    assert_contains(&check(SMALL, "", "S # .\n> v .\n# > G\n\nDRDR\n").printed(0), "right");
}

#[test]
fn a_count_beside_the_path_is_checked() {
    let chain = "(0,0)->(1,0)->(1,1)->(2,1)->(2,2)";
    for answer in ["3\nDRDR", "DRDR\n3 steps", "Length: 3\nDRDR", &format!("3\n{chain}")] {
        assert_eq!(
            check(SMALL, "", answer).printed(1),
            "wrong count: the path is legal and shortest, with 4 steps, but the answer says 3\n"
        );
    }
    let with_number_of_paths = output("solve --print moves --count", SMALL);
    for answer in ["4\nDRDR", &format!("5\n{chain}"), "Case 7\nDRDR", &with_number_of_paths] {
        assert!(check(SMALL, "", answer).printed(0).starts_with("right"), "{answer}");
    }
}

#[test]
fn text_in_place_of_a_file_is_shown_the_pipe() {
    let desk = Desk::new(SMALL);
    for (arguments, shown) in [
        ("check maze.txt DRDR", "echo DRDR | migong check maze.txt -"),
        ("check maze.txt (0,0)->(1,0)", "echo '(0,0)->(1,0)' | migong check maze.txt -"),
        ("batch maze.txt 0,0,2,2", "echo '0,0,2,2' | migong batch maze.txt -"),
    ] {
        assert_contains(&desk.run(arguments).refusal(), shown);
    }
    for name in ["answer.txt", "run1_2.txt"] {
        assert!(!desk.run(&format!("check maze.txt {name}")).refusal().contains("echo"));
    }
}

#[test]
fn a_path_that_stays_is_right() {
    for language in ["en", "zh"] {
        let answer = output(&format!("solve --from 2,2 --to 2,2 --count --lang {language}"), MOUSE);
        assert_contains(&check(MOUSE, "--from 2,2 --to 2,2", &answer).printed(0), "right: ");
    }
}

#[test]
fn a_judges_words_and_counts_are_checked() {
    assert_eq!(check(BLOCKED, "", "NO").printed(0), "right: there is no path\n");
    assert_contains(&check(BLOCKED, "", "YES").printed(1), "there is a path, but there is none");
    assert_contains(&check(SMALL, "", "YES").printed(0), "right: ");
    assert_eq!(
        check(SMALL, "--cell-count", "5").printed(0),
        "right: the shortest path has 5 cells\n"
    );
    assert_contains(
        &check(SMALL, "--cell-count", "4").printed(1),
        "hint: that counts the path's steps",
    );
    assert_contains(&check(SMALL, "--cell-count", "4\nDRDR").printed(1), "wrong count");
}

#[test]
fn an_order_requires_its_first_path() {
    for order in ["DRUL", "RDLU", "ULRD"] {
        for diagonals in ["", " --diagonals any --diagonal-cost 1"] {
            let flags = format!("--order {order}{diagonals}");
            let answer =
                output(&format!("solve --algorithm bfs --print path --reverse {flags}"), MOUSE);
            assert_contains(&check(MOUSE, &flags, &answer).printed(0), "right: ");
        }
    }
    assert_snapshot!(check(OPEN, "--order RDLU", "DDRR").printed(1), @r"
    another path: it is legal and shortest, but in the order RDLU step 1 leads to (0,1), not (1,0)
    hint: it is the first path in the order DRUL
    ");
    assert_contains(
        &check(OPEN, "--order RDLU", "4").refusal(),
        "needs an answer that gives the path",
    );
}

#[test]
fn each_of_several_files_gets_its_verdict() {
    let desk = Desk::new(SMALL).with("ann", "DRDR").with("bo", "DRDRLR").with("cy", "DRXDR");
    let run = desk.run("check maze.txt ann cy bo");
    assert_contains(&run.stderr, "1 of 3 answers is right");
    assert_snapshot!(run.printed(1), @r"
    ann: right: the path is legal and shortest, with 4 steps
    cy: unreadable: line 1, column 3: 'X' is not a move
    bo: too long: the path is legal, but its 6 steps are 2 more than the shortest path's 4
    ");
    assert_contains(
        &desk.run("check maze.txt ann ann --json").printed(0),
        r#""file":"ann","ok":true"#,
    );
    assert_contains(&desk.run("check maze.txt missing.txt ann").printed(2), "ann: right");
}

#[test]
fn the_answer_may_be_in_the_named_encoding() {
    let desk = Desk::new(SMALL).with("answer", b"\xcf\xc2\xd3\xd2\xcf\xc2\xd3\xd2");
    assert_contains(&desk.run("check maze.txt answer --encoding cp936").printed(0), "right: ");
}

#[test]
fn the_report_of_any_algorithm_is_right() {
    for algorithm in ["bfs", "dijkstra", "astar"] {
        for language in ["en", "zh"] {
            let answer = output(&format!("solve --algorithm {algorithm} --lang {language}"), MOUSE);
            assert!(check(MOUSE, "", &answer).printed(0).starts_with("right: "), "{answer}");
        }
    }
}

#[test]
fn a_round_trip_may_be_listed_backwards() {
    let (maze, flags) = ("S..\n.#.\n..E\n", "--visit-all --return --turn-cost 3 --facing R");
    let answer = output(&format!("solve {flags} --print path --reverse"), maze);
    assert!(check(maze, flags, &answer).printed(0).starts_with("right: "));
}

#[test]
fn real_costs_tie_in_whatever_order_they_are_added() {
    let header = "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }\n";
    let costs = [0.4_f64, 0.4, 0.2, 0.3, 0.3, 0.1].map(f64::to_le_bytes).concat();
    let array =
        [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), &costs].concat();
    let desk = Desk::new("").with("costs.npy", array);
    let desk = desk.with("tied", "DRR\nRRD\n").with("dearer", "RDR");
    assert_eq!(desk.run("check costs.npy tied --weights").printed(0).matches("right: ").count(), 2);
    assert_contains(&desk.run("check costs.npy dearer --weights").printed(1), "too long");
}

#[test]
fn tiny_and_huge_costs_are_judged_by_their_own_size() {
    let cases = [
        ("1e-9,1e-9\n3e-9,1e-9\n", ["0.000000002", "RD"], ["0", "0.000000003", "DR"]),
        (
            "1,1e15\n1000000000000004,1\n",
            ["1000000000000001", "RD"],
            ["0", "1000000000000005", "DR"],
        ),
    ];
    for (maze, right, wrong) in cases {
        let status = |answer: &str, status| {
            let desk = Desk::new(maze).with("answer.txt", answer);
            desk.run("check maze.txt answer.txt --weights --from 0,0 --to 1,1").printed(status);
        };
        right.iter().for_each(|answer| status(answer, 0));
        wrong.iter().for_each(|answer| status(answer, 1));
        for form in ["--print cost", "--json", "--lang en"] {
            status(&output(&format!("solve --weights --from 0,0 --to 1,1 {form}"), maze), 0);
        }
    }
}

#[test]
fn a_heading_or_a_fence_does_not_make_a_right_answer_illegal() {
    let [rows_first, columns_first] =
        ["", "--xy"].map(|flags| output(format!("solve --print cells {flags}").trim_end(), MOUSE));
    let json = output("solve --json --xy --one-based", MOUSE);
    for (flags, answer) in [
        ("", format!("col,row\n{columns_first}")),
        ("", format!("Path (Column, Row):\n{columns_first}")),
        ("--xy", format!("row,col\n{rows_first}")),
        ("", format!("x,y\n{columns_first}")),
        ("", format!("x,y\n{rows_first}")),
        ("", format!("Here it is:\n\n```json\n{json}```\n")),
    ] {
        assert!(check(MOUSE, flags, &answer).printed(0).starts_with("right: "), "{answer}");
    }
    let mislabelled = format!("col,row\n{rows_first}");
    assert!(check(MOUSE, "", &mislabelled).printed(1).starts_with("illegal: "));
}

#[test]
fn a_smoothed_path_is_refused_by_name() {
    let field = "S....\n.....\n....E\n";
    for form in ["", "--json", "--print path", "--print cells"] {
        let answer = output(format!("solve --smooth {form}").trim_end(), field);
        assert_contains(&check(field, "", &answer).refusal(), "--smooth");
    }
    assert!(check(field, "", "(0,0) (1,1) (2,2) (2,3) (2,4)").printed(1).starts_with("illegal: "));
}

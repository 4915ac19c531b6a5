//! Backtracking, all paths, and mazes with rules, in every command.

use crate::{Desk, OPEN, assert_contains, output};

const KEYS: &str = "a.S.AE\n";
const LEVELS: &str = "S.#\n.##\n\n#..\n##E\n";
const PORTALS: &str = "S.p#..\n...#.p\n...#.E\n";
const ERRANDS: &str = "1..#2\n.S...\n3.#..\n";
const WALLED: &str = "S#E\n.#.\n...\n";

/// Each rule's flags, and a maze on which they matter.
const CASES: [(&str, &str); 12] = [
    ("--levels", LEVELS),
    ("--portals p", PORTALS),
    ("--teleports p", PORTALS),
    ("--keys a", KEYS),
    ("--goal 1-9 --visit-all", ERRANDS),
    ("--goal 1-9 --visit-all --return", ERRANDS),
    ("--break 1", WALLED),
    ("--turn-cost 0.5 --facing U", WALLED),
    ("--one-way", "S.<.E\n.###.\n.....\n"),
    ("--wrap", WALLED),
    ("--moves knight", WALLED),
    ("--moves slide", WALLED),
];

#[test]
fn every_search_agrees_and_check_accepts_what_solve_prints() {
    for (flags, maze) in CASES {
        let cost = output(&format!("solve {flags} --print cost"), maze);
        let stepped = output(&format!("solve {flags} --algorithm astar --print cost"), maze);
        assert_eq!(stepped, cost, "{flags}");
        assert!(
            output(&format!("trace {flags} --print cost"), maze).ends_with(&format!("\n{cost}"))
        );
        for form in ["--json", "--print path", "--print cells --reverse", "--lang en"] {
            let answer = output(&format!("solve {flags} {form}"), maze);
            let desk = Desk::new(maze).with("answer.txt", answer);
            desk.run(&format!("check maze.txt answer.txt {flags}")).printed(0);
        }
    }
}

#[test]
fn every_question_is_answered_under_every_rule() {
    for (flags, maze) in CASES {
        let cost = output(&format!("solve {flags} --print cost"), maze);
        let short = cost.trim().parse::<f64>().unwrap() - 0.25;
        for algorithm in ["auto", "dijkstra"] {
            let ask = |limit| {
                format!("solve {flags} --algorithm {algorithm} --max-cost {limit} --print cost")
            };
            assert_eq!(output(&ask(short + 0.25), maze), cost, "{flags}");
            assert_eq!(Desk::new(maze).run(&ask(short)).printed(1), "no path\n", "{flags}");
        }
        let closest = output(&format!("solve {flags} --closest --max-cost 0 --json"), maze);
        assert_contains(&closest, r#""fell_short":true"#);
        let listed = output(&format!("solve {flags} --paths 99 --count --print cost"), maze);
        let count = listed.lines().count() - 1;
        assert_eq!(listed, format!("{}{count}\n", cost.repeat(count)), "{flags}");
    }
}

#[test]
fn an_explanation_counts_a_wall_once_and_never_removes_a_door() {
    let explain =
        |maze, form| Desk::new(maze).run(&format!("solve --keys a --explain {form}")).printed(1);
    assert_contains(
        &explain("a#S.AE\n", "--json"),
        r#""nearest":[0,3],"walls_to_remove":[[0,1]]}"#,
    );
    assert_contains(&explain("S#.AaE\n", "--json"), r#""nearest":[0,0]}"#);
    assert_contains(&explain("S#.AaE\n", "--lang en"), "No removal of walls would open a path");
}

#[test]
fn json_tells_what_a_route_did() {
    let json = |flags, maze| output(&format!("solve --json {flags}"), maze);
    let levels = json("--levels --one-based", LEVELS);
    assert_contains(&levels, r#""levels":2,"rows":2,"cols":3,"base":1,"axes":"level,row,col""#);
    assert_contains(&levels, r#""jumps":[{"step":2,"kind":"level","from":[1,1,2],"to":[2,1,2]}]"#);
    assert_contains(
        &json("--teleports p", PORTALS),
        r#""kind":"teleport","from":[0,2],"to":[1,5]"#,
    );
    assert_contains(&json("--keys a", KEYS), r#""keys":"a""#);
    assert_contains(&json("--break 1", WALLED), r#""broken":[[0,1]]"#);
    assert_contains(&json("--goal 1-9 --visit-all", ERRANDS), r#""visits":[[2,0],[0,0],[0,4]]"#);
}

#[test]
fn a_trace_shows_states_and_retreats() {
    assert_contains(&output("trace --keys a", KEYS), "take (0,0)[a], add (0,1)[a]");
    let line = r#""add":[[0,1]],"take_state":{"keys":"a"},"add_states":[{"keys":"a"}]"#;
    assert_contains(&output("trace --keys a --json", KEYS), line);
    let trace = output("trace --algorithm backtrack", "S.E\n.##\n");
    assert_contains(&trace, "stack, top first: (1,0) (0,0)\n(1,0) is a dead end: retreat");
}

#[test]
fn all_paths_are_counted_whether_listed_or_not() {
    assert_eq!(
        output("solve --all-paths --paths 2 --count --print moves", OPEN),
        "DDRR\nDDRURD\n12\n"
    );
    assert_eq!(
        output("solve --all-paths --count --paths 1 --wrap --print steps", "S#E\n"),
        "1\n1\n"
    );
    let none = Desk::new("S#E\n").run("solve --all-paths --count --print path");
    assert_eq!(none.printed(1), "no path\n0\n");
}

#[test]
fn distances_and_batches_obey_the_rules() {
    assert_eq!(output("distances --keys a --output-format csv", KEYS), "2,1,0,1,6,7\n");
    assert_eq!(output("distances --keys a --to 0,5 --output-format csv", KEYS), "5,6,7,8,1,0\n");
    assert_contains(
        &output("distances --levels --json", LEVELS),
        "[[[0,1,null],[1,null,null]],[[null,2,3],[null,null,4]]]",
    );
    let desk = Desk::new(LEVELS).with("queries.txt", "0 0 0 1 1 2\n1 0 2 0 1 0\n");
    assert_eq!(desk.run("batch maze.txt queries.txt --levels --print steps").printed(0), "4\n4\n");
}

#[test]
fn check_names_the_rule_that_an_answer_breaks() {
    let cases = [
        ("--keys a", KEYS, "RRR", "enters a door without its key"),
        ("--goal 1-9 --visit-all", ERRANDS, "UL", "never stands on (0,4) (2,0)"),
        ("--goal 1-9 --visit-all --return", ERRANDS, "DLUUDRRRRU", "does not return"),
        ("--turn-cost 5", OPEN, "DRDR", "too long"),
    ];
    for (flags, maze, answer, verdict) in cases {
        let run = Desk::new(maze)
            .with("answer.txt", answer)
            .run(&format!("check maze.txt answer.txt {flags}"));
        assert_contains(&run.printed(1), verdict);
    }
}

#[test]
fn what_has_no_meaning_is_refused_by_name() {
    let cases = [
        ("--portals p", "S.p\n..E\n", "`p` at (0,2) has no twin"),
        ("--teleports p", "Spp\n.pE\n", "`p` occurs 3 times"),
        ("--keys a --portals A-Z", KEYS, "`A` is named by both --portals and --keys"),
        ("--keys A", KEYS, "small letters"),
        ("--facing R", OPEN, "--facing has no meaning without --turn-cost"),
        ("--return", OPEN, "--return has no meaning without --visit-all"),
        ("--moves slide --wrap", OPEN, "--moves slide cannot be used with --wrap"),
        ("--moves knight --diagonals any", OPEN, "--moves knight cannot be used with --diagonals"),
        ("--turn-cost 1 --algorithm bfs", OPEN, "with --turn-cost they differ"),
        ("--wrap --fewest-turns", OPEN, "--wrap cannot be used with --fewest-turns"),
        ("--all-paths --break 1", OPEN, "--all-paths cannot be used with --break"),
        ("--levels --print moves", LEVELS, "no letter for the jumps of --levels"),
        ("--visit-all --to border", &crate::open_maze(20), "the limit is 64"),
    ];
    for (flags, maze, refusal) in cases {
        assert_contains(&Desk::new(maze).run(&format!("solve {flags}")).refusal(), refusal);
    }
}

#[test]
fn a_range_of_symbols_spares_the_named_ends_and_warns_of_the_others() {
    assert_eq!(output("solve --keys a-z --start S --goal E --print steps", KEYS), "7\n");
    assert_eq!(output("solve --portals A-Z --start S --goal E --print steps", "SP#PE\n"), "3\n");
    assert_contains(&Desk::new(KEYS).run("solve --keys a-z").stderr, "makes E, S doors");
}

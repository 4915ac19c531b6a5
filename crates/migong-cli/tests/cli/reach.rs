use crate::*;

const TO_A_WALL: &str = "--from 0,0 --to 1,3 --closest";
const WALL_AT_THE_END: &str = "0 0 0 0\n0 0 0 1\n0 0 0 0\n";

#[test]
fn a_path_to_a_wall_ends_beside_it_and_says_so() {
    let desk = Desk::new(WALL_AT_THE_END);
    for search in ["auto", "bfs", "astar", "auto --fewest-turns", "auto --paths 1"] {
        let run = desk.run(&format!("solve {TO_A_WALL} --print steps --algorithm {search}"));
        assert_contains(&run.stderr, "(1,3) cannot be reached");
        assert_eq!(run.printed(0), "3\n");
    }
    let json = desk.run(&format!("solve {TO_A_WALL} --json")).printed(0);
    assert_contains(&json, r#""fell_short":true"#);
    assert_contains(&desk.run(&format!("trace {TO_A_WALL}")).printed(0), "The path falls short");
    assert_contains(&output("solve --closest --json", OPEN), r#""fell_short":false"#);
    assert_eq!(output("solve --closest --count --print steps", BLOCKED), "2\n2\n");
}

#[test]
fn a_limit_hides_a_dearer_path_from_every_search() {
    let desk = Desk::new(MOUSE);
    for command in ["solve", "solve --algorithm bfs", "solve --paths 2", "solve --fewest-turns"] {
        let run = desk.run(&format!("{command} --print steps --max-cost 12.5"));
        assert_contains(&run.stderr, "Nothing dearer than 12.5 was searched");
        assert_eq!(run.printed(1), "no path\n");
        assert_contains(
            &desk.run(&format!("{command} --print steps --max-cost 13")).printed(0),
            "13",
        );
    }
    assert_eq!(desk.run("solve --print steps --max-cost 12 --count").printed(1), "no path\n0\n");
    assert_eq!(output("solve --print steps --max-cost 4 --closest", MOUSE), "4\n");
    assert_contains(&desk.run("trace --max-cost 3").printed(1), "no path");
}

#[test]
fn a_limit_is_in_the_users_units() {
    let costs = "1 0.1 0.2 0.1\n";
    let json = output("distances --weights --max-cost 0.3 --json", costs);
    assert_contains(&json, "[[0,0.100000,0.300000,null]]");
}

#[test]
fn a_batch_takes_both() {
    let desk = Desk::new(WALL_AT_THE_END).with("queries.txt", "0 0 1 3\n0 0 0 1\n0 0 2 3\n");
    let run = desk.run("batch maze.txt queries.txt --closest --print steps");
    assert_contains(&run.stderr, "(1,3) cannot be reached");
    assert_eq!(run.printed(0), "3\n1\n5\n");
    let run = desk.run("batch maze.txt queries.txt --max-cost 4 --print steps");
    assert_eq!(run.printed(0), "no path\n1\nno path\n");
}

#[test]
fn pairs_with_no_meaning_are_refused_by_name() {
    let refusal = |arguments| Desk::new(MOUSE).run(arguments).refusal();
    assert_contains(&refusal("solve --max-cost -1"), "expected a cost of 0 or more");
    assert_contains(
        &refusal("solve --closest --explain"),
        "--closest cannot be used with --explain",
    );
    assert_contains(&refusal("solve --max-cost 9 --algorithm dfs"), "with --algorithm dfs");
    assert_contains(&refusal("trace --max-cost 9 -o page.html"), "cannot show --max-cost");
    assert_contains(&refusal("solve --closest --to 9,9"), "outside");
}

#[test]
fn a_limit_leaves_the_farther_cells_without_a_distance() {
    let table = output("distances --max-cost 2 --output-format csv", "0 0 0 0\n0 1 0 0\n");
    assert_eq!(table, "0,1,2,\n1,,,\n");
}

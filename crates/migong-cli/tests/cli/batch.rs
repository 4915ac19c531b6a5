use insta::assert_snapshot;

use crate::*;

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";

#[test]
fn each_query_gets_a_line() {
    let desk = Desk::new(BLOCKED).with("queries", "0 0 1 1\n0 0 2 3\n\n0 2 0 0\n1 1 1 1\n");
    let run = desk.run("batch maze.txt queries");
    assert_eq!(run.stderr, "note: line 4: the start (0,2) is in a wall\n");
    assert_eq!(run.printed(0), "(0,0)->(1,0)->(1,1)\nno path\nno path\n(1,1)\n");
    let counted = desk.run("batch - queries --print steps --count").printed(0);
    assert_eq!(counted, "2\t2\nno path\t0\nno path\t0\n0\t1\n");
}

#[test]
fn threads_change_nothing() {
    let query = |n: usize| format!("{} {} {} {}\n", n % 7, n / 7 % 8, n / 56 % 7, n / 392);
    let desk = Desk::new(MOUSE).with("queries", (0..56 * 56).map(query).collect::<String>());
    for flags in ["--json", "--diagonals clear", "--print moves --algorithm bfs"] {
        let [one, many] =
            [1, 3].map(|threads| desk.run(&format!("batch - queries --threads {threads} {flags}")));
        assert_eq!(one.stdout.lines().count(), 56 * 56);
        assert!((one.status, one.stdout, one.stderr) == (many.status, many.stdout, many.stderr));
    }
}

#[test]
fn verifying_names_each_wrong_length() {
    let right = "version 1\n0\tm.map\t3\t2\t0\t0\t1\t1\t1.41\n0\tm.map\t3\t2\t0\t0\t2\t1\t0\n";
    let wrong = format!("{right}0\tm.map\t3\t2\t0\t0\t2\t0\t2.02\n");
    let desk = Desk::new(MAP).with("right.scen", right).with("wrong.scen", wrong);
    assert_eq!(desk.run("batch - right.scen --verify").printed(0), "1.414214\nno path\n");

    let run = desk.run("batch - wrong.scen --verify --json");
    assert_snapshot!(run.stderr, @r"
    note: line 3: the goal (1,2) is in a wall
    note: line 4: the cost is 2.000000, but the scenario says 2.02
    note: 2 of 3 lengths match the scenario's
    ");
    assert!(run.printed(1).ends_with("\"published\":2.02,\"matches\":false}\n"));
    assert_contains(
        &desk.run("batch - right.scen --verify --diagonals none").stderr,
        "assume --diagonals clear",
    );
}

#[test]
fn a_bad_query_stops_the_batch_before_any_answer() {
    let desk = Desk::new(MOUSE).with("queries", "1 1 2 2\n1 1 7 8\n");
    assert_snapshot!(desk.run("batch maze.txt queries").refusal(), @r"
    error: queries: line 2, column 5: (7,8) is not a cell of the grid, which has 7 rows and 8 columns
      |
    2 | 1 1 7 8
      |     ^
      |
    help: it would be one if read from 1, with --one-based
    ");
}

#[test]
fn water_is_crossed_from_water_alone() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n....\n.WW.\n..W.\n";
    let desk = Desk::new(map).with("queries", "1 1 2 2\n1 0 1 3\n1 0 1 1\n");
    assert_eq!(desk.run("batch maze.txt queries --print steps").printed(0), "2\n5\nno path\n");
    assert_eq!(desk.run("solve --from 1,1 --to 2,2 --print steps").printed(0), "2\n");
}

use insta::assert_snapshot;

use crate::*;

#[test]
fn a_fault_shows_its_place_its_line_and_a_fix() {
    assert_snapshot!(Desk::new("0 0 1\n0 l 0\n1 0 0\n").run("solve maze.txt").refusal(), @r"
    error: maze.txt: line 2, column 3: 'l' is not a known symbol
      |
    2 | 0 l 0
      |   ^
      |
    help: correct it, or add --floor l, or --wall 1,l, or --goal l
    ");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new("0 0 1\n0 \x07 0\n1 0 0\n");
    for (arguments, shown) in
        [("solve", "␇"), ("solve no\x07where", "no\\u{7}where"), ("solve --print \x07", "\\u{7}")]
    {
        let refusal = Run::of(desk.command(arguments).env("CLICOLOR_FORCE", "1")).refusal();
        assert!(!refusal.contains('\x07'), "{refusal}");
        assert_contains(&refusal, shown);
    }
}

#[test]
fn flags_without_a_meaning_are_refused_by_name() {
    let desk =
        Desk::new(OPEN).with("queries", "0 0 1 1").with("path", "DDRR").with("drawing", DRAWING);
    for (arguments, named) in [
        ("solve --json --print path", "--json"),
        ("solve --print moves --diagonals any", "--print moves"),
        ("solve --print steps --cell-format %r", "--cell-format"),
        ("solve --print moves --corners", "--corners"),
        ("solve --cell-format %q", "%r"),
        ("solve --diagonal-cost 1", "--diagonal-cost"),
        ("solve --algorithm bfs --diagonals clear", "--algorithm bfs"),
        ("solve --algorithm astar --fewest-turns", "--fewest-turns"),
        ("solve --algorithm dfs --paths 2", "--paths"),
        ("solve --paths 2 --fewest-turns", "--paths"),
        ("solve --metres", "--metres"),
        ("solve --pixels", "--pixels"),
        ("solve --clearance -1", "--clearance"),
        ("solve --from 1", "--from"),
        ("solve --ends micromouse --from 0,0 --to 1,1", "--ends"),
        ("solve --output-format svg --json", "--json"),
        ("solve -o solved.docx", ".docx"),
        ("solve drawing --diagonals clear", "--diagonals"),
        ("solve drawing --clearance 1", "--clearance"),
        ("trace --algorithm auto", "--algorithm auto"),
        ("trace --algorithm dfs --by layer", "--by layer"),
        ("trace --versus dfs", "--versus"),
        ("trace -o a.gif --by layer", "--by"),
        ("batch - queries --print cells", "--print cells"),
        ("batch - queries --verify", "--verify"),
        ("batch - queries --threads 0", "--threads"),
        ("batch - queries -o a.jsonl --print steps", "--print"),
        ("batch - -", "standard input"),
        ("distances --from 0,0 --to 1,1", "--to"),
        ("distances --order RDLU", "--order"),
        ("check - path --corners", "--corners"),
    ] {
        assert_contains(&desk.run(arguments).refusal(), named);
    }
    assert_eq!(desk.names(), ["drawing", "maze.txt", "path", "queries"]);
}

#[test]
fn a_fault_without_a_line_has_no_margin() {
    assert_snapshot!(Desk::new(SMALL).run("solve --from 9").refusal(), @r"
    error: --from: '9' is not a position
    help: give the row and the column as whole numbers from 0, as in 3,4
    ");
}

#[test]
fn a_number_of_things_is_at_least_one() {
    for arguments in ["solve --paths 0", "solve --paths -1", "batch - queries --threads 0"] {
        assert_contains(&Desk::new(SMALL).run(arguments).refusal(), "a whole number of 1 or more");
    }
}

#[test]
fn a_file_in_place_of_the_command_is_shown_solve() {
    let desk = Desk::new(SMALL);
    assert_contains(&desk.run("maze.txt").refusal(), "migong solve maze.txt");
    assert!(!desk.run("slove").refusal().contains("solve slove"));
}

#[test]
fn reverse_is_accepted_in_every_form() {
    assert_eq!(output("solve --print steps --reverse", SMALL), "4\n");
}

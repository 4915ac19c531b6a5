use insta::assert_snapshot;

use crate::*;

#[test]
fn a_person_gets_the_drawing_the_path_and_the_reading() {
    assert_snapshot!(output("solve", MOUSE), @r"
    S > v . # . . .
    # # v . # . # .
    . . v # . . . .
    . . > v # . # .
    # . # > > v . .
    . . # # # v # #
    # . . . # > > G

    13 steps, 6 turns
    (0,0)->(0,1)->(0,2)->(1,2)->(2,2)->(3,2)->(3,3)->(4,3)->(4,4)->(4,5)->(5,5)->(6,5)->(6,6)->(6,7)
    Read as text grid (1 wall, 0 floor), 7 x 8. Start (0,0) and goal (6,7): each a corner.
    ");
}

#[test]
fn the_textbooks_answers_are_exact() {
    assert_eq!(
        output("solve --one-based --order DURL --print path", MOUSE),
        "(1,1)->(1,2)->(1,3)->(2,3)->(3,3)->(4,3)->(4,4)->(5,4)->(5,5)->(5,6)->(6,6)->(7,6)->(7,7)->(7,8)\n"
    );
    let cells = output("solve --print cells --reverse --cell-format {%r,%c}", SMALL);
    assert_eq!(cells, "{2,2}\n{2,1}\n{1,1}\n{1,0}\n{0,0}\n");
}

#[test]
fn each_part_is_printed_alone() {
    for (flags, expected) in [
        ("--print moves", "DDRR\n"),
        ("--print moves --order RDLU", "RRDD\n"),
        ("--print moves --reverse", "LLUU\n"),
        ("--print steps --count", "4\n6\n"),
        ("--print cost --diagonals clear", "2.828427\n"),
        ("--print cost --diagonals clear --diagonal-cost 1 --algorithm bfs", "2\n"),
        ("--print path --corners", "(0,0)->(2,0)->(2,2)\n"),
        ("--print path --xy --one-based --to 2,1", "(1,1)->(2,1)\n"),
        ("--print cells --xy --to 1,0 --cell-format %r%%%c", "0%0\n0%1\n"),
        ("--print moves --paths 3", "DDRR\nDRDR\nDRRD\n"),
        (
            "--print cells --paths 9 --to 1,1 --reverse",
            "(1,1)\n(1,0)\n(0,0)\n\n(1,1)\n(0,1)\n(0,0)\n",
        ),
        ("--print moves --from 0,0 --from 2,1 --to 0,2 --to 2,2", "R\n"),
    ] {
        assert_eq!(output(&format!("solve {flags}"), OPEN), expected, "{flags}");
    }
}

#[test]
fn costs_are_in_the_files_own_numbers() {
    assert_eq!(output("solve --weights --print cost", "1 9\n1.5 2\n"), "3.500000\n");
    assert_eq!(output("solve --weights --print cost", "1 9\n1.5 2.5\n"), "4\n");
    assert_eq!(output("solve --cost ~=5 --print moves", "S~G\n...\n"), "DRRU\n");
    assert_eq!(output("solve --wall -1 --print moves", "0 0\n-1 0\n"), "RD\n");
}

#[test]
fn fewest_turns_beats_the_order() {
    assert_eq!(output("solve --fewest-turns --print moves", "000\n000\n100\n"), "RRDD\n");
}

#[test]
fn json_has_the_documented_fields() {
    assert_snapshot!(output("solve --json", "0 0\n0 0\n"), @r#"{"type":"result","found":true,"rows":2,"cols":2,"base":0,"axes":"row,col","from":[0,0],"to":[1,1],"steps":2,"cost":2,"turns":1,"moves":"DR","path":[[0,0],[1,0],[1,1]]}"#);
    assert_snapshot!(output("solve --json --xy --one-based --reverse --corners --count --paths 2", SMALL), @r#"{"type":"result","found":true,"rows":3,"cols":3,"base":1,"axes":"col,row","from":[3,3],"to":[1,1],"steps":4,"cost":4,"turns":3,"moves":"LULU","path":[[3,3],[2,3],[2,2],[1,2],[1,1]],"corners":[[3,3],[2,3],[2,2],[1,2],[1,1]],"paths":[[[3,3],[2,3],[2,2],[1,2],[1,1]],[[3,3],[3,2],[2,2],[1,2],[1,1]]],"count":"2"}"#);
    assert_snapshot!(Desk::new(BLOCKED).run("solve --json --explain --count").printed(1), @r#"{"type":"result","found":false,"rows":3,"cols":4,"base":0,"axes":"row,col","count":"0","nearest":[1,1],"walls_to_remove":[[0,2]]}"#);
}

#[test]
fn a_long_path_is_streamed_whole() {
    let column = "0\n".repeat(20_000);
    let expected: Vec<_> = (0..20_000).map(|row| [row, 0]).collect();
    let result: serde_json::Value = serde_json::from_str(&output("solve --json", &column)).unwrap();
    assert_eq!(result["path"], serde_json::json!(expected));
}

#[test]
fn no_path_is_a_result_that_can_be_explained() {
    let desk = Desk::new(BLOCKED);
    assert_eq!(desk.run("solve --print moves").printed(1), "no path\n");
    assert_snapshot!(desk.run("solve --explain").printed(1), @r"
    S . X .
    . N # .
    # # # G

    no path
    The reachable cell nearest the goal is (1,1).
    Removing 1 wall would open a path: (0,2).
    Read as text grid (1 wall, 0 floor), 3 x 4. Start (0,0) and goal (2,3): each a corner.
    ");
    let run = desk.run("solve --explain --print path");
    assert_contains(&run.stderr, "note: Removing 1 wall would open a path");
    assert_eq!(run.printed(1), "no path\n");
}

#[test]
fn a_wall_between_cells_is_named_by_both() {
    let run = Desk::new(&DRAWING.replace("+  +  +", "+  +--+"))
        .run("solve --explain --json --to 0,1 --order RDLU");
    assert_contains(&run.printed(1), r#""walls_to_remove":[[[0,0],[0,1]]]"#);
}

#[test]
fn a_drawing_is_answered_in_its_own_style() {
    assert_snapshot!(output("solve", DRAWING), @r"
    +--+--+
    |S |G |
    +* +* +
    |* ** |
    +--+--+

    3 steps, 2 turns
    (0,0)->(1,0)->(1,1)->(0,1)
    Read as post drawing, 2 x 2. Start (0,0) and goal (0,1): each marked in the file.
    ");
}

#[test]
fn depth_first_search_warns() {
    assert_contains(&output("solve --algorithm dfs", OPEN), "may not be shortest");
    assert_contains(&output("solve --algorithm dfs --json", OPEN), r#""may_be_longer":true"#);
    let run = Desk::new(OPEN).run("solve --algorithm dfs --print steps");
    assert_contains(&run.stderr, "may not be shortest");
}

#[test]
fn an_inverted_maze_gets_a_hint() {
    let run = Desk::new("S 1 0\n0 1 0\n0 1 G\n").run("solve --print path");
    assert_contains(&run.stderr, "--wall 0");
    assert_eq!(run.printed(1), "no path\n");
}

#[test]
fn clearance_keeps_away_from_walls() {
    let desk = Desk::new(&open_maze(5));
    assert_eq!(
        desk.run("solve --clearance 1 --from 1,1 --to 3,3 --order LURD --print steps").printed(0),
        "4\n"
    );
    assert_snapshot!(desk.run("solve --clearance 1").refusal(), @r"
    error: the start (0,0) is too near a wall for --clearance
    help: the nearest cell with room is (1,1), so use --from 1,1; add --closest to leave by the shortest way
    ");
    assert_contains(&desk.run("solve --clearance 9").refusal(), "leaves no cell");
}

#[test]
fn colour_follows_the_environment() {
    let desk = Desk::new(MOUSE);
    let is_coloured = |variables: &[&str]| {
        let mut command = desk.command("solve");
        Run::of(command.envs(variables.iter().map(|name| (name, "1")))).printed(0).contains('\x1b')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured(&[]));
}

#[test]
fn a_maze_that_does_not_fit_is_not_drawn() {
    let run = Desk::new(&open_maze(300)).run("solve");
    assert_contains(&run.stderr, "-o FILE.png");
    assert!(run.printed(0).starts_with("598 steps, 1 turn\n(0,0)->(1,0)"));
}

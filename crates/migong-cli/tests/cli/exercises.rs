//! Exercises as judges give them.

use crate::{Desk, assert_contains, output};

const CASES: &str = "3\n2 3\n@.#\n#.$\n1 3\n@#$\n2 2\n$.\n.@\n";

#[test]
fn each_maze_gets_a_line_and_no_path_is_no_failure() {
    let solve = "solve --each --start @ --goal $";
    assert_eq!(output(&format!("{solve} --print cell-count --no-path -1"), CASES), "4\n-1\n3\n");
    assert_eq!(output(&format!("{solve} --print turns"), CASES), "2\nno path\n1\n");
    assert_eq!(output(&format!("{solve} --json"), CASES).lines().count(), 3);
    assert_contains(&output(solve, CASES), "\n\nMaze 2\nS # G\n");
    assert_contains(&Desk::new(CASES).run(&format!("{solve} -o out.png")).refusal(), "--output");
}

#[test]
fn a_refusal_offers_all_the_flags_that_the_file_needs() {
    let cases = "2 3\n5 1 9\n2 7 4\n2 3\n8 8 1\n6 2 5\n";
    assert_contains(&Desk::new(cases).run("solve").refusal(), "or add --each --weights");
}

#[test]
fn a_corner_in_a_wall_is_no_path_only_for_a_judge() {
    let desk = Desk::new("1 0 0\n1 1 0\n");
    assert_contains(&desk.run("solve --print steps").refusal(), "is a wall");
    let run = desk.run("solve --print steps --no-path NO");
    assert_contains(&run.stderr, "is a wall");
    assert_eq!(run.printed(1), "NO\n");
    assert_contains(&desk.run("solve --no-path NO").printed(1), "NO\n");
    assert_contains(&desk.run("solve --no-path NO --from 1,1").refusal(), "is a wall");
}

#[test]
fn the_ends_may_be_numbers_in_the_file_and_the_border() {
    let numbered = "3 3\n2 2\n1 3\n0 0 0\n0 0 0\n0 0 0\n";
    assert_eq!(
        output("solve --ends file --one-based --print path", numbered),
        "(2,2)->(2,3)->(1,3)\n"
    );
    assert_eq!(output("solve --to border --print moves", "##.#\n#S.#\n####\n"), "RU\n");
    assert_eq!(
        Desk::new("###\nS.#\n###\n").run("solve --to border --print steps").printed(1),
        "no path\n"
    );
    assert_contains(&output("distances --to border --json", numbered), "[[0,0,0],[0,1,0],[0,0,0]]");
}

use crate::*;

const FIELD: &str = "S....\n.....\n.....\n....E\n";
const SLOT: &str = "....#....\n....#....\n....#....\n.........\n....#....\n....#....\n....#....\n";
const HALL: &str = "#######\nS.....E\n.......\n.......\n.......\n";

#[test]
fn a_radius_is_measured_to_the_edge_of_a_wall() {
    let (desk, across) = (Desk::new(SLOT), "solve --from 3,1 --to 3,7 --print steps");
    assert_eq!(desk.run(&format!("{across} --radius 0.4")).printed(0), "6\n");
    assert_eq!(desk.run(&format!("{across} --radius 0.5")).printed(1), "no path\n");
    assert_eq!(desk.run(&format!("{across} --clearance 0.9")).printed(0), "6\n");
    assert_contains(&desk.run("solve --radius 1").refusal(), "too near a wall for --radius");
    assert_contains(&desk.run("solve --radius 9").refusal(), "--radius leaves no cell");
}

#[test]
fn a_radius_and_lines_are_in_metres_too() {
    let desk = Desk::new("")
        .with("floor.pgm", [&b"P5 9 9 255\n"[..], &[254; 81]].concat())
        .with("floor.yaml", "image: floor.pgm\nresolution: 0.1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n");
    let across = "solve floor.yaml --metres --from 0.25,0.25 --to 0.55,0.65 --smooth --radius";
    assert_eq!(desk.run(&format!("{across} 0.24 --print cost")).printed(0), "0.500000\n");
    assert_contains(&desk.run(&format!("{across} 0.25")).refusal(), "too near a wall");
}

#[test]
fn inflation_keeps_a_path_off_the_wall() {
    assert_eq!(output("solve --inflate 2 --print moves", HALL), "DDRRRRRRUU\n");
    assert_contains(
        &output("solve --inflate 2 --json", HALL),
        r#""cost":23,"turns":2,"length":10,"#,
    );
    let idle = Desk::new(HALL).run("solve --inflate 0.2 --print steps");
    assert_contains(&idle.stderr, "--inflate changed no cost");
}

#[test]
fn every_form_shows_the_straight_lines() {
    for (flags, printed) in [
        ("--print path", "(0,0)->(3,4)\n"),
        ("--print path --reverse --one-based", "(4,5)->(1,1)\n"),
        ("--print cost", "5\n"),
        ("--print steps --algorithm bfs", "1\n"),
        ("--print cost --to 1,1", "1.414214\n"),
        ("--print cost --to 0,0", "0\n"),
    ] {
        assert_eq!(output(&format!("solve --smooth {flags}"), FIELD), printed);
    }
    let fields = r#""steps":1,"cost":5,"turns":0,"length":5,"smooth":true,"path":[[0,0],[3,4]]}"#;
    assert_contains(&output("solve --smooth --json", FIELD), fields);
    assert_contains(&output("solve --smooth", FIELD), "1 straight line, length 5\n(0,0)->(3,4)\n");
    let desk = Desk::new(FIELD).with("queries.txt", "0 0 3 4\n0 0 0 2\n");
    assert_eq!(desk.run("batch maze.txt queries.txt --smooth --print cost").printed(0), "5\n2\n");
    assert_eq!(output("solve --smooth --print steps", DRAWING), "3\n");
}

#[test]
fn lines_do_not_depend_on_the_diagonals() {
    let desk = Desk::new("S.#..\n..#..\n.....\n..#.E\n");
    for diagonals in ["none", "clear", "corner", "any"] {
        let run = desk.run(&format!("solve --smooth --diagonals {diagonals} --print path"));
        assert_eq!(run.printed(0), "(0,0)->(2,1)->(2,2)->(3,4)\n");
    }
    let run = Desk::new("0 1\n1 0\n").run("solve --smooth --diagonals any --print steps");
    assert_contains(&run.stderr, "never pass between two walls");
    assert_eq!(run.printed(1), "no path\n");
}

#[test]
fn a_footprint_needs_a_gap_as_wide_as_itself() {
    let desk = Desk::new("S.#..\n.....\n..#E.\n.....\n.....\n");
    assert_eq!(desk.run("solve --footprint 1 --print steps").printed(0), "5\n");
    assert_eq!(desk.run("solve --footprint 2 --print moves").printed(0), "DDDRRRU\n");
    assert_contains(&desk.run("solve --footprint 3").refusal(), "--footprint");
}

#[test]
fn a_start_too_near_a_wall_leaves_it_if_closest_is_given() {
    let (desk, across) = (Desk::new(HALL), "solve --radius 1 --to 3,5");
    assert_contains(&desk.run(across).refusal(), "add --closest");
    let run = desk.run(&format!("{across} --closest --print steps"));
    assert_contains(&run.stderr, "(1,0)");
    assert_eq!(run.printed(0), "7\n");
}

#[test]
fn only_the_sides_wrap() {
    let desk = Desk::new("S...\n....\n....\n...E\n");
    assert_eq!(desk.run("solve --wrap --print steps").printed(0), "2\n");
    assert_eq!(desk.run("solve --wrap-sides --print moves").printed(0), "DDDL\n");
}

#[test]
fn a_raster_gives_the_numbers_of_gis_tools() {
    let header = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -9999\n";
    let desk = Desk::new(&format!("{header}1 3 -9999\n5 7 2\n"));
    let table = |flags| desk.run(&format!("distances --output-format csv {flags}")).printed(0);
    assert_eq!(table("--step-cost enter"), "0,90,\n150,300,360\n");
    assert_eq!(table("--step-cost mean"), "0,60,\n90,210,345\n");
    assert_eq!(table("--step-cost mean --spacing 3,4 --diagonals any"), "0,8,\n9,20,20.500000\n");
    desk.run("convert -o kept.migong --step-cost mean").printed(0);
    assert_eq!(desk.run("solve kept.migong --print cost").printed(0), "345\n");
}

#[test]
fn rows_of_keys_and_portals_are_not_taken_for_words() {
    let desk = Desk::new("Bba#pC\npA.Eca\nqqCBAS\n");
    assert_eq!(desk.run("solve --keys abc --portals pq --print steps").printed(0), "3\n");
}

#[test]
fn a_maze_of_keys_needs_no_wall() {
    let desk = Desk::new("S.a.\n....\n..AE\n");
    assert_eq!(desk.run("solve --keys a --print steps").printed(0), "5\n");
    // A floor that is named, unlike a key, leaves the usual floor to be the wall.
    let desk = Desk::new("1 0 1\n1 0 1\n1 1 1\n");
    let turned = desk.run("solve --floor 1 --keys a --to 0,2 --print steps");
    assert_eq!(turned.printed(0), "6\n");
}

#[test]
fn pairs_with_no_meaning_are_refused_by_name() {
    for (maze, flags, named) in [
        (FIELD, "--smooth --print moves", "--smooth"),
        (FIELD, "--smooth --paths 2", "--paths"),
        (FIELD, "--smooth --diagonals any --diagonal-cost 1", "--diagonal-cost 1"),
        (FIELD, "--radius 1 --clearance 1", "--clearance"),
        (FIELD, "--inflate -1", "--inflate"),
        (FIELD, "--spacing 0,1", "--spacing"),
        (FIELD, "--spacing 1,2 --radius 1", "--radius"),
        (FIELD, "--spacing 1,2 --moves knight", "--moves knight needs square cells"),
        (FIELD, "--spacing 1,2,3", "add --levels"),
        (FIELD, "--spacing 1,2 --levels", "three lengths"),
        (FIELD, "--connectivity 26", "--levels"),
        (FIELD, "--levels --connectivity 26 --diagonals clear", "--connectivity"),
        (FIELD, "--levels --connectivity 18 --turn-cost 1", "--connectivity"),
        (FIELD, "--levels --connectivity 18 --algorithm bfs", "--connectivity 6"),
        (FIELD, "--step-cost mean --break 1", "--break"),
        (FIELD, "--footprint 2 --wrap-sides", "--wrap-sides"),
        (DRAWING, "--radius 0.2", "--radius"),
        (DRAWING, "--inflate 1", "--inflate"),
    ] {
        assert_contains(&Desk::new(maze).run(&format!("solve {flags}")).refusal(), named);
    }
}

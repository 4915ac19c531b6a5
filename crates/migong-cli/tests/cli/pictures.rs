use insta::assert_snapshot;

use crate::*;

/// A grey picture in which each `#` is a black square, each `?` a grey one and the rest white.
fn picture(rows: &[&str], scale: usize) -> Vec<u8> {
    let mut bytes =
        format!("P5 {} {} 255\n", rows[0].len() * scale, rows.len() * scale).into_bytes();
    let grey = |symbol| match symbol {
        b'#' => 0,
        b'?' => 205,
        _ => 254,
    };
    for row in rows {
        let line: Vec<u8> = row.bytes().flat_map(|symbol| vec![grey(symbol); scale]).collect();
        bytes.extend(line.repeat(scale));
    }
    bytes
}

fn ros_desk(rows: &[&str]) -> Desk {
    let yaml = "image: map.pgm\nresolution: 0.05\norigin: [-0.1, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    Desk::new(yaml).with("map.pgm", picture(rows, 1))
}

fn png_size(desk: &Desk, name: &str) -> [u32; 2] {
    let bytes = fs::read(desk.path(name)).unwrap();
    assert!(bytes.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
}

const TWO_OPENINGS: [&str; 11] = [
    "#.#########",
    "#.#.......#",
    "#.#.#####.#",
    "#.#.#...#.#",
    "#.#.#.#.#.#",
    "#.#.#.#...#",
    "#.#.#.#####",
    "#...#.....#",
    "#########.#",
    "#.........#",
    "#.#########",
];

#[test]
fn the_route_is_drawn_on_the_users_own_picture() {
    let desk = Desk::new("").with("maze.pgm", picture(&TWO_OPENINGS, 60));
    assert_contains(
        &desk.run("solve maze.pgm -o solved.png --walls-output walls.png").printed(0),
        "opening",
    );
    assert_eq!(png_size(&desk, "solved.png"), [660, 660]);
    assert!(png_size(&desk, "walls.png")[0] >= 660);
}

#[test]
fn without_ends_the_picture_gets_a_ruler() {
    let mut closed = TWO_OPENINGS;
    (closed[0], closed[10]) = ("###########", "###########");
    let desk = Desk::new("").with("maze.pgm", picture(&closed, 20));
    let refusal = desk.run("solve maze.pgm -o solved.png").refusal();
    assert_contains(&refusal, "--from");
    assert_contains(&refusal, "solved.png shows a ruler");
    assert!(png_size(&desk, "solved.png")[0] > 220);
}

#[test]
fn a_doubtful_route_is_drawn_dashed_and_is_no_answer() {
    // Two doors side by side, and a step between them, can't be the way through a large maze.
    let mut maze = output("generate 81 81 --seed 1 --output-format digits", "").replace(' ', "");
    maze.replace_range(..8, "10111011");
    maze.replace_range(82..89, "1000001");
    maze.replace_range(80 * 82.., &"1".repeat(81));
    let maze = maze.replace('1', "#");
    let desk = Desk::new("").with("maze.pgm", picture(&Vec::from_iter(maze.lines()), 8));
    assert_contains(&desk.run("solve maze.pgm --json -o guess.svg").refusal(), "dashed line");
    let svg = fs::read_to_string(desk.path("guess.svg")).unwrap();
    assert!(svg.contains("DOUBTFUL") && !svg.contains(">S<"));
}

#[test]
fn a_picture_may_be_taken_literally() {
    let desk = Desk::new("").with("maze.pgm", picture(&["..", "?."], 1));
    assert_eq!(
        desk.run("solve maze.pgm --pixels --threshold 128 --print moves").printed(0),
        "DR\n"
    );
    assert_eq!(
        desk.run("solve maze.pgm --pixels --threshold 230 --print moves").printed(0),
        "RD\n"
    );
}

#[test]
fn a_robots_path_is_in_metres() {
    let desk = ros_desk(&[".?.", "..."]);
    let ends = "--metres --from -0.075,0.075 --to 0.025,0.075";
    assert_snapshot!(desk.run(&format!("solve maze.txt {ends} --json")).printed(0), @r#"{"type":"result","found":true,"rows":2,"cols":3,"base":0,"axes":"x,y","from":[-0.075,0.075],"to":[0.025,0.075],"steps":4,"cost":0.200000,"turns":2,"moves":"DRRU","path":[[-0.075,0.075],[-0.075,0.025],[-0.025,0.025],[0.025,0.025],[0.025,0.075]]}"#);
    assert_eq!(
        desk.run(&format!("solve maze.txt {ends} --unknown-free --print cost")).printed(0),
        "0.100000\n"
    );

    let path = desk.run(&format!("solve maze.txt {ends} --print cells")).printed(0);
    let verdict = desk.with("path", path).run(&format!("check maze.txt path {ends}")).printed(0);
    assert!(verdict.starts_with("right: "));
}

#[test]
fn clearance_is_in_metres_too() {
    let desk = ros_desk(&["......."; 7]);
    let centre =
        "solve maze.txt --metres --from 0.075,0.175 --to 0.075,0.125 --print steps --clearance";
    assert_eq!(desk.run(&format!("{centre} 0.14")).printed(0), "1\n");
    assert_contains(&desk.run(&format!("{centre} 0.15")).refusal(), "too near a wall");
}

#[test]
fn a_maps_picture_is_an_input_too() {
    let refusal =
        ros_desk(&["..", ".."]).run("solve maze.txt -o map.pgm --output-format png").refusal();
    assert_contains(&refusal, "map.pgm is the input");
}

#[test]
fn reversing_does_not_move_a_pictures_ends() {
    let svg = "solve --output-format svg";
    assert_eq!(output(&format!("{svg} --reverse"), SMALL), output(svg, SMALL));
}

#[test]
fn json_in_metres_is_checked_without_the_flag() {
    let desk = ros_desk(&[".?.", "..."]);
    let json = desk.run("solve maze.txt --metres --from -0.075,0.075 --to 0.025,0.075 --json");
    let desk = desk.with("path", json.printed(0)).with("plain", OPEN);
    assert_contains(&desk.run("check maze.txt path --from 0,0 --to 0,2").printed(0), "right: ");
    assert_contains(&desk.run("check plain path").refusal(), "is in metres");
}

#[test]
fn distances_in_metres_share_their_decimals() {
    let desk = ros_desk(&["...", "..."]);
    let table = desk.run("distances maze.txt --metres --from -0.075,0.075").printed(0);
    assert!(table.starts_with("0.00 0.05 0.10\n0.05 0.10 0.15\n"), "{table}");
    assert_contains(&table, "at a distance of 0.15 metres.");
}

use insta::assert_snapshot;

use crate::*;

#[test]
fn the_maze_and_the_queue_come_before_each_step() {
    assert_snapshot!(output("trace --print moves", "0 0\n0 0\n"), @r"
    Step 1
    2 0
    0 0
    queue: (0,0)
    take (0,0), add (1,0) (0,1)

    Step 2
    2 2
    2 0
    queue: (1,0) (0,1)
    take (1,0), add (1,1)

    Step 3
    2 2
    2 2
    queue: (0,1) (1,1)
    take (0,1), add nothing

    Step 4
    2 2
    2 2
    queue: (1,1)
    take (1,1), add nothing
    (1,1) is the goal, so the search stops.

    DR
    ");
}

#[test]
fn each_algorithm_shows_its_own_frontier() {
    let second_frontier = |algorithm: &str| {
        let trace = output(&format!("trace --to 0,2 --algorithm {algorithm}"), OPEN);
        trace.lines().nth(11).unwrap().to_owned()
    };
    assert_eq!(second_frontier("bfs"), "queue: (1,0) (0,1)");
    assert_eq!(second_frontier("dfs"), "stack, top first: (0,1) (1,0)");
    assert_eq!(second_frontier("dijkstra"), "queue, by cost: (1,0)=1 (0,1)=1");
    assert_eq!(second_frontier("astar"), "queue, by cost + estimate: (0,1)=2 (1,0)=4");
}

#[test]
fn json_lines_end_with_the_result() {
    assert_snapshot!(output("trace --json --one-based", "0 0\n0 0\n"), @r#"
    {"type":"step","take":[1,1],"cost":0,"add":[[2,1],[1,2]]}
    {"type":"step","take":[2,1],"cost":1,"add":[[2,2]]}
    {"type":"step","take":[1,2],"cost":1,"add":[]}
    {"type":"step","take":[2,2],"cost":2,"add":[]}
    {"type":"result","found":true,"rows":2,"cols":2,"base":1,"axes":"row,col","from":[1,1],"to":[2,2],"steps":2,"cost":2,"turns":1,"moves":"DR","path":[[1,1],[2,1],[2,2]]}
    "#);
}

#[test]
fn a_layer_is_all_the_cells_at_one_distance() {
    assert_snapshot!(output("trace --json --by layer", SMALL), @r#"
    {"type":"layer","take":[[0,0]],"cost":0,"add":[[1,0]]}
    {"type":"layer","take":[[1,0]],"cost":1,"add":[[1,1]]}
    {"type":"layer","take":[[1,1]],"cost":2,"add":[[2,1],[1,2]]}
    {"type":"layer","take":[[2,1],[1,2]],"cost":3,"add":[[2,2],[0,2]]}
    {"type":"layer","take":[[2,2]],"cost":4,"add":[]}
    {"type":"result","found":true,"rows":3,"cols":3,"base":0,"axes":"row,col","from":[0,0],"to":[2,2],"steps":4,"cost":4,"turns":3,"moves":"DRDR","path":[[0,0],[1,0],[1,1],[2,1],[2,2]]}
    "#);
    assert_contains(&output("trace --by layer", OPEN), "Layer 3, at 2\n2 2 2\n2 2 0\n2 0 0\n");
}

#[test]
fn layers_take_the_same_cells_as_steps() {
    for algorithm in ["astar", "dijkstra"] {
        let taken = |stride: &str| -> Vec<serde_json::Value> {
            let trace = output(
                &format!("trace --json --diagonals any --algorithm {algorithm} --by {stride}"),
                MOUSE,
            );
            let rounds =
                trace.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
            let cells = rounds.flat_map(|round| match round["type"].as_str() {
                Some("step") => vec![round["take"].clone()],
                _ => round["take"].as_array().cloned().unwrap_or_default(),
            });
            cells.collect()
        };
        assert_eq!(taken("layer"), taken("cell"));
    }
}

#[test]
fn a_trace_may_end_with_no_path() {
    assert!(
        Desk::new(BLOCKED)
            .run("trace --print path")
            .printed(1)
            .ends_with("add nothing\n\nno path\n")
    );
}

#[test]
fn an_enormous_trace_is_refused_before_it_starts() {
    assert_snapshot!(Desk::new(&open_maze(200)).run("trace").refusal(), @r"error: the trace would be over 100 MB: --by layer, --json or -o search.html is shorter, and --no-limit prints it anyway");
}

#[test]
fn the_extension_picks_the_format() {
    let desk = Desk::new(MOUSE);
    for (name, start) in
        [("a.html", "<!doctype html"), ("a.gif", "gif89a"), ("a.jsonl", "{"), ("a.txt", "step 1")]
    {
        assert_eq!(desk.run(&format!("trace -o {name} --output-format {}", &name[2..])).status, 0);
        assert!(desk.run(&format!("trace -o {name}")).printed(0).starts_with("13 steps"));
        assert!(
            fs::read(desk.path(name)).unwrap().to_ascii_lowercase().starts_with(start.as_bytes()),
            "{name}"
        );
    }
}

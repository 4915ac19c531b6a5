//! The engine, asked as the app asks it.

use migong_render::film::{packet, unpack};
use migong_wasm::Engine;
use serde_json::{Value, json};

struct App(Engine);

impl App {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let (names, contents): (Vec<&str>, Vec<&[u8]>) = files.iter().copied().unzip();
        let head = json!({ "question": { "ask": "open", "names": names }, "settings": [] });
        let mut engine = Engine::default();
        engine.answer(&packet(&head, &contents));
        Self(engine)
    }

    fn on(text: &str) -> Self {
        Self::with(&[("maze.txt", text.as_bytes())])
    }

    /// The reply's head and its first part.
    fn ask(&mut self, question: Value, settings: Value, changes: Value) -> (Value, Vec<u8>) {
        let head = json!({ "question": question, "settings": settings, "changes": changes });
        let reply = self.0.answer(&packet(&head, &[[0; 0]; 0]));
        let (head, parts) = unpack(&reply).unwrap();
        (head, parts.first().map_or(Vec::new(), |part| part.to_vec()))
    }

    fn check(&mut self, answer: Value, settings: Value) -> Value {
        let (reply, _) =
            self.ask(json!({ "ask": "check", "answer": answer }), settings, Value::Null);
        reply["answer"][0].clone()
    }

    /// The `.migong` file of the maze in another shape.
    fn reshaped(
        &mut self,
        [top, left, rows, cols]: [usize; 4],
        clears: bool,
        settings: Value,
    ) -> Vec<u8> {
        let question = json!({
            "ask": "reshape", "top": top, "left": left, "rows": rows, "cols": cols, "clears": clears
        });
        self.ask(question, settings, Value::Null).1
    }

    fn solve(&mut self, settings: Value, changes: Value) -> Value {
        self.ask(json!({ "ask": "solve" }), settings, changes).0
    }
}

/// A stroke on a maze of 2 x 3, whose ends are its top corners.
fn stroke(cost: f64, cells: &[usize], sides: &[usize]) -> Value {
    let stroke = json!({ "cost": cost, "radius": 0, "cells": cells, "sides": sides });
    json!({ "rows": 2, "cols": 3, "starts": [0], "goals": [2], "strokes": [stroke] })
}

#[test]
fn an_answer_comes_in_both_languages_and_in_the_users_notation() {
    let settings = json!([["one-based", ""], ["order", "URDL"], ["order", "RDLU"]]);
    let solved = &App::on("0 0\n0 0\n").solve(settings, Value::Null)["answer"];
    assert_eq!(solved["headline"], json!(["2 steps, 1 turn", "2 步，转弯 1 次"]));
    assert_eq!(solved["answer"], "(1,1)->(1,2)->(2,2)");
}

#[test]
fn strokes_build_walls_and_costs_but_never_bury_an_end() {
    let mut app = App::on("S.G\n...\n");
    let mut answer =
        |changes| app.solve(json!([["print", "cost"]]), changes)["answer"]["answer"].clone();
    assert_eq!(answer(stroke(0.0, &[0, 1, 2], &[])), "4");
    assert_eq!(answer(stroke(2.0, &[1], &[])), "3");
    assert_eq!(answer(stroke(0.0, &[1, 4, 99], &[])), "no path");
    assert_eq!(answer(Value::Null), "2");
}

#[test]
fn a_thin_wall_is_built_on_the_side_of_a_cell() {
    let mut app = App::on("+--+--+--+\n|S      G|\n+  +  +  +\n|        |\n+--+--+--+\n");
    let solved = app.solve(json!([["print", "steps"]]), stroke(0.0, &[0], &[1]));
    assert_eq!(solved["answer"]["answer"], "4");
}

#[test]
fn changes_to_a_maze_of_another_size_are_left_out() {
    let solved = App::on("S..G\n").solve(json!([["print", "steps"]]), stroke(0.0, &[1], &[]));
    assert_eq!(solved["answer"]["answer"], "3");
}

#[test]
fn a_maze_without_ends_is_shown_and_asks_for_them() {
    let mut app = App::on("1 0 1\n0 0 0\n1 0 1\n");
    let solved = &app.solve(json!([]), Value::Null)["answer"];
    assert_eq!(
        (&solved["verdict"], solved["notes"].as_array().unwrap().len()),
        (&json!("unasked"), 1)
    );
    let ends = json!({ "rows": 3, "cols": 3, "starts": [1], "goals": [5], "strokes": [] });
    assert_eq!(app.solve(json!([]), ends)["answer"]["answer"], "(0,1)->(1,1)->(1,2)");
}

#[test]
fn a_refusal_quotes_the_line_and_names_no_flag() {
    let refusal = &App::on("0 0 0\n0 ? 0\n0 0 1\n0 0 0\n").solve(json!([]), Value::Null)["refusal"];
    assert_eq!(refusal["quote"], json!(["0 ", "?", " 0"]));
    assert!(!refusal["text"].to_string().contains("--"), "{refusal}");
}

#[test]
fn a_ros_map_finds_its_picture_among_the_files_or_asks_for_it() {
    let map: &[u8] = b"image: maps/floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\n\
        occupied_thresh: 0.65\nfree_thresh: 0.2\n";
    let settings = json!([["from", "0,0"], ["to", "0,2"], ["print", "steps"]]);
    let alone = App::with(&[("map.yaml", map)]).solve(settings.clone(), Value::Null);
    assert_eq!(alone["refusal"]["kind"], "choose_both_files");
    let mut both = App::with(&[("map.yaml", map), ("floor.pgm", b"P2 3 1 255 255 255 255\n")]);
    assert_eq!(both.solve(settings, Value::Null)["answer"]["answer"], "2");
}

#[test]
fn an_answer_is_judged_on_the_edited_maze() {
    let question = json!({ "ask": "check", "answer": "RR" });
    let (reply, _) = App::on("S.G\n...\n").ask(question, json!([]), stroke(0.0, &[1], &[]));
    let ruling = &reply["answer"][0];
    assert_eq!((&ruling["isRight"], &ruling["illegalStep"]), (&json!(false), &json!(1)));
}

#[test]
fn a_saved_maze_holds_the_edits() {
    let question = json!({ "ask": "save", "what": "maze", "format": "text", "language": "en" });
    let (_, file) = App::on("S.G\n...\n").ask(question, json!([]), stroke(0.0, &[1], &[]));
    assert_eq!(String::from_utf8(file).unwrap(), "S#G\n...\n");
}

#[test]
fn a_damaged_request_is_refused() {
    for request in [&b""[..], b"\xff\xff\xff\xff", b"\x02\0\0\0{}"] {
        let (reply, _): (Value, _) =
            unpack(&Engine::default().answer(request)).map(|it| (it.0, ())).unwrap();
        assert_eq!(reply["refusal"]["kind"], "work_is_damaged");
    }
}

#[test]
fn one_end_that_was_put_does_not_make_up_the_other() {
    let mut app = App::on("1 0 1\n0 0 0\n1 1 1\n");
    let mut first = json!({ "rows": 3, "cols": 3, "starts": [1], "goals": [], "strokes": [] });
    first["awaitsAnEnd"] = true.into();
    assert_eq!(app.solve(json!([]), first)["answer"]["verdict"], "unasked");
}

#[test]
fn a_long_path_is_told_where_it_goes_astray_and_not_how_long_it_should_be() {
    let ruling = App::on("S..G\n....\n").check(json!([0, 1, 5, 6, 2, 3]), json!([]));
    assert_eq!(ruling["astray"], 2);
    let said = "too long: the path is legal, but it goes astray at (1,1)";
    assert_eq!(ruling["discreet"]["text"][0], said);
    // Going back for the key is not astray, but going on past it is.
    let ruling = App::on(".a.SAG\n").check(json!("LLLRRRRR"), json!([["keys", "a"]]));
    assert_eq!(ruling["astray"], 3);
    for claim in ["0", "no path"] {
        let ruling = App::on("S......G\n").check(json!(claim), json!([]));
        assert_eq!(ruling["isRight"], false);
        assert!(!ruling["discreet"].to_string().contains('7'), "{ruling}");
    }
}

#[test]
fn a_number_counts_steps_or_cells_as_the_notation_allows() {
    let mut app = App::on("S..G\n");
    for (settings, right) in [
        (json!([]), vec![3, 4]),
        (json!([["order", "DURL"], ["corners", ""]]), vec![3, 4]),
        (json!([["print", "steps"]]), vec![3]),
        (json!([["print", "cell-count"]]), vec![4]),
        (json!([["print", "turns"]]), vec![0]),
        (json!([["count", ""]]), vec![1, 3, 4]),
    ] {
        let is_right =
            |number: &u8| app.check(json!(number.to_string()), settings.clone())["isRight"] == true;
        assert_eq!(Vec::from_iter((0..7).filter(is_right)), right, "{settings}");
    }
}

#[test]
fn a_maze_grows_shrinks_and_is_cleared_with_its_rules() {
    let mut app = App::on("Sa#.\n.A~G\n");
    let settings = json!([["keys", "a"], ["cost", "~=2.5"]]);
    let mut file = |shape, clears| -> Value {
        serde_json::from_slice(&app.reshaped(shape, clears, settings.clone())).unwrap()
    };
    let grown = file([0, 0, 3, 5], false);
    assert_eq!(grown["costs"], json!(["1 1 # 1 1", "1 1 2.5 1 1", "1 1 1 1 1"]));
    assert_eq!((&grown["goals"], &grown["settings"]), (&json!(["1,3"]), &json!(["keys=a"])));
    let shrunk = file([0, 0, 2, 3], false);
    assert_eq!((&shrunk["goals"], &shrunk["symbols"]["A"]), (&json!(["1,2"]), &json!(["1,1"])));
    assert_eq!(file([0, 0, 2, 4], true)["walls"], json!(["....", "...."]));
}

#[test]
fn the_outer_wall_moves_with_the_edge() {
    let mut app = App::on("+  +--+\n|S |G |\n+--+--+\n");
    let file: Value =
        serde_json::from_slice(&app.reshaped([0, 0, 2, 2], false, json!([]))).unwrap();
    assert_eq!(file["walls"], json!(["#.###", "#.#.#", "#.#.#", "#...#", "#####"]));
}

#[test]
fn a_cropped_map_keeps_its_place_in_the_world() {
    let map: &[u8] = b"image: floor.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\n\
        occupied_thresh: 0.65\nfree_thresh: 0.2\n";
    let floor = format!("P2 4 3 255 {}\n", "255 ".repeat(12));
    let mut app = App::with(&[("map.yaml", map), ("floor.pgm", floor.as_bytes())]);
    let settings = json!([["metres", ""], ["from", "1.75,2.75"], ["to", "2.75,3.25"]]);
    let whole = app.solve(settings.clone(), Value::Null);
    let file = app.reshaped([0, 1, 2, 3], false, settings);
    let part = App::with(&[("map.migong", &file)]).solve(json!([["metres", ""]]), Value::Null);
    assert_eq!(part["answer"]["answer"], whole["answer"]["answer"]);
    assert_eq!(part["answer"]["hasPicture"], true);
}

#[test]
fn a_stroke_that_opens_no_way_does_not_make_a_doubtful_picture_say_no_path() {
    // Shelves, on both sides of a wall that has no gap.
    let is_wall = |row: usize, col: usize| {
        let is_well = (3..20).contains(&col) && (1..180).contains(&row);
        row % 20 < 3 && !is_well || col % 20 < 3 && [0, 5, 9].contains(&(col / 20))
    };
    let pixels = (0..183 * 183).map(|at| if is_wall(at / 183, at % 183) { 0 } else { 255 });
    let file = Vec::from_iter(b"P5 183 183 255\n".iter().copied().chain(pixels));
    let mut app = App::with(&[("shelves.pgm", &file)]);
    let mut verdict_after_erasing = |row: usize, col: usize| {
        let stroke = json!({ "cost": 1, "radius": 5, "cells": [row * 183 + col], "sides": [] });
        let (start, goal) = (11 * 183 + 11, 171 * 183 + 171);
        let changes = json!({
            "rows": 183, "cols": 183, "starts": [start], "goals": [goal], "strokes": [stroke]
        });
        app.solve(json!([]), changes)["answer"]["verdict"].clone()
    };
    assert_eq!(verdict_after_erasing(51, 101), "unasked");
    assert_eq!(verdict_after_erasing(171, 101), "found");
}

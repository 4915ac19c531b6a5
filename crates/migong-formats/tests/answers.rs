//! Query files, scenarios and answers, as people and programs write them.

use migong::Direction::{Down, Left, Right, Up};
use migong::{Grid, Pos};
use migong_formats::{Answer, AnswerSheet, Error, Notation, QueryList, ReadOptions, read_queries};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read_answer(text: &str) -> Result<AnswerSheet, Error> {
    migong_formats::read_answer(text.as_bytes(), None, Notation::new(), &ReadOptions::new())
}

fn queries_in(notation: Notation, text: impl AsRef<[u8]>) -> Result<QueryList, Error> {
    read_queries(text.as_ref(), &Grid::new(7, 8).unwrap(), notation, &ReadOptions::new())
}

fn ends(text: impl AsRef<[u8]>) -> Vec<[usize; 4]> {
    let list = queries_in(Notation::new(), text).unwrap();
    list.queries().iter().map(|it| [it.start.row, it.start.col, it.goal.row, it.goal.col]).collect()
}

fn refusal(text: &str) -> String {
    queries_in(Notation::new(), text).unwrap_err().to_string()
}

fn answer(text: &str) -> Answer {
    let sheet = read_answer(text);
    sheet.unwrap_or_else(|error| panic!("{text:?}: {error}")).answer().clone()
}

fn cells(cells: &[[f64; 2]]) -> Answer {
    Answer::Cells { cells: cells.to_vec(), notation: None }
}

#[test]
fn queries_may_be_typed_in_many_ways() {
    for text in [
        "0 1 6 7\n2 3 4 5\n",
        "\u{feff}0,1,6,7\r\n2,3,4,5",
        "0\t1\t6\t7\r2\t3\t4\t5\r",
        "My queries\n\nr1;c1;r2;c2\n\"0\";\"1\";\"6\";\"7\";\n;;;\n2.0;3.0;4.0;5.0\n",
        "# pairs\n(0,1)->(6,7) // far\n[2, 3] [4, 5] # near\n",
        "```csv\n0,1,6,7\n2,3,4,5\n```\n",
        "2\n0 1 6 7\n2 3 4 5\n",
        "（０，１）　（６，７）\n2\u{a0}3 4 5",
    ] {
        assert_eq!(ends(text), [[0, 1, 6, 7], [2, 3, 4, 5]], "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}0 1 6 7".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ends(utf16), [[0, 1, 6, 7]]);
}

#[test]
fn a_header_says_which_column_is_which() {
    for text in [
        "goal_row,goal_col,start_row,start_col\n6,7,0,1\n4,5,2,3\n",
        "name;Start Col;Start Row;endCol;endRow;note\nthe far end;1;0;7;6;\n2 b;3;2;5;4;near\n",
        "Trips\n\nid,a,b,c,sr,sc,gr,gc\n1,9,9,9,0,1,6,7\n2,9,9,9,2,3,4,5\n",
        "# c2 r2 c1 r1\n7 6 1 0\n5 4 3 2\n",
        "col\trow\tcol\trow\n1\t0\t7\t6\n3\t2\t5\t4\n",
        "y0,x0,y1,x1\n0,1,6,7\n2,3,4,5\n",
        "to,id,from\n\"(6, 7)\",1,\"(0, 1)\"\n(4,5),2,(2,3)\n",
        "name,sr,sc,gr,gc\none; two,0,1,6,7\n[three,2,3,4,5\n",
        "goal,start\n6,7,0,1\n4,5,2,3\n",
        "from here to there\n0 1 6 7\n2 3 4 5\n",
        "| 终点行 | 终点列 | 起点行 | 起点列 |\n|---|---|---|---|\n| 6 | 7 | 0 | 1 |\n| 4 | 5 | 2 | 3 |\n",
    ] {
        assert_eq!(ends(text), [[0, 1, 6, 7], [2, 3, 4, 5]], "{text:?}");
        assert_eq!(queries_in(Notation::new(), text).unwrap().notes(), [], "{text:?}");
    }
    let named = queries_in(Notation::new().xy(true), "r1,c1,r2,c2\n0,1,6,7\n").unwrap();
    assert_eq!(named.queries()[0].goal, Pos::new(6, 7));
}

#[test]
fn x_is_the_column_and_a_note_says_if_the_results_differ() {
    let text = "goal_x,goal_y,start_x,start_y\n2,1,0,3\n";
    let list = queries_in(Notation::new(), text).unwrap();
    assert_eq!(ends(text), [[3, 0, 1, 2]]);
    assert_eq!(list.notes()[0].remedies()[0].settings()[0].name(), "xy");
    let list = queries_in(Notation::new().xy(true), text).unwrap();
    assert_eq!((list.queries()[0].start, list.notes()), (Pos::new(3, 0), &[][..]));
}

#[test]
fn the_named_encoding_serves_text_that_is_not_utf_8() {
    let options = ReadOptions::new().encoding("cp936");
    for bytes in [&b"\xcf\xc2\xd3\xd2"[..], "下右".as_bytes()] {
        let sheet = migong_formats::read_answer(bytes, None, Notation::new(), &options).unwrap();
        assert_eq!(sheet.answer(), &Answer::Moves(vec![Down, Right]));
    }
}

#[test]
fn a_third_number_is_passed_over_with_a_note() {
    for text in [
        "(0,0,2),(1,0,1),(1,1,0)",
        "(0,0,2)->(1,0,1)->(1,1)",
        "2\n0 0 2\n1 0 1\n1 1 0\n",
        "[[0, 0, 2], [1, 0, 1], [1, 1, -1]]",
        "1 0 0\n2 1 0\n3 1 1\n",
    ] {
        assert_eq!(answer(text), cells(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]), "{text:?}");
        assert_eq!(read_answer(text).unwrap().notes().len(), 1);
    }
}

#[test]
fn a_report_of_no_steps_is_its_one_cell() {
    for text in
        ["0 steps, 0 turns\n(2,2)\n", "S #\n\n0 步，转弯 0 次\n(2,2)\nRead as text, 7 x 8.\n"]
    {
        assert_eq!(answer(text), cells(&[[2.0, 2.0]]), "{text:?}");
    }
}

#[test]
fn notation_applies_to_plain_queries_but_not_to_scenarios() {
    let first = |text| queries_in(Notation::new().one_based(true), text).unwrap().queries()[0];
    assert_eq!(first("1 2 7 8").start, Pos::new(0, 1));
    assert_eq!(first("version 1\n0 a.map 8 7 1 2 7 6 9").start, Pos::new(2, 1));
}

#[test]
fn every_generation_of_scenario_is_read() {
    for text in [
        "version 1\n3\tmaps/a.map\t8\t7\t1\t0\t7\t6\t8.48528\n",
        "version 1.0\r\n3 my maps/a.map 8 7 1 0 7 6 8.48528\r\n\r\n",
        "3 a.map 1 0 7 6 8.48528",
        "version 1,,,\n3,a.map,8,7,1,0,7,6,8.48528\n",
    ] {
        let list = queries_in(Notation::new(), text).unwrap();
        assert_eq!(ends(text), [[0, 1, 6, 7]], "{text:?}");
        assert_eq!((list.queries()[0].length, list.notes()), (Some(8.48528), &[][..]));
    }
}

#[test]
fn a_scenario_for_another_map_is_noted() {
    let list = queries_in(Notation::new(), "version 1\n0 a.map 512 256 1 0 7 6 9").unwrap();
    let note =
        "the scenario is for a map 512 wide and 256 high, not this one, which is 8 wide and 7 high";
    assert_eq!(Vec::from_iter(list.notes().iter().map(ToString::to_string)), [note]);
}

#[test]
fn bad_queries_are_refused_with_their_place() {
    for (text, expected) in [
        ("", "there are no queries"),
        ("0 0 1 1\n0 0 1\n", "line 2, column 1: a query is 4 numbers, not 3"),
        ("O 0 1 1\n0 0 1 1\n", "line 1, column 1: 'O' is not a number"),
        ("3\n0 0 1 1\n", "line 1, column 1: this is neither a query nor the number of queries"),
        ("0,0,1,1\n#REF!,0,1,1\n", "line 2, column 1: '#REF!' is not a number"),
        ("0 a.map 8 7 1 0 7 6 8\n0 a.map 8 7 1 0 7\n", "line 2, column 1: this row"),
        (
            "id,sr,sc,gr,gc\n1,0,0,1\n",
            "line 2, column 1: the header has 5 columns, but this row has 4",
        ),
        ("id,sr,sc,gr,gc\n1,0,,1,1\n", "line 2, column 5: '' is not a number"),
        ("0 0 0.5 1", "line 1, column 5: (0.5,1) is not a cell"),
        ("1 1 7 8", "it would be one if read from 1, with --one-based"),
        ("version 1\n0 a.map 8 7 1 0 7 6\n", "line 2, column 1: this row of the scenario"),
        ("version 1\n0 a.map 8 7 1 0 7 6 8,5\n", "line 2, column 21: '8,5' is not a length"),
        ("version 1\n0 a.map 8 7 1 0 6 7 8\n", "line 2, column 17: x 6, y 7 is outside the map"),
    ] {
        assert!(refusal(text).contains(expected), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn cells_may_be_written_in_many_ways() {
    for text in [
        "(0,0)->(1,0)->(1,1)",
        "(0, 0)\r\n(1, 0)\r\n(1, 1)\r\n",
        "0 0\n1 0\n1 1\n",
        "2\n0 0\n1 0\n1 1\n",
        "{0, 0}\n{1, 0}\n{1, 1}\n2 steps\n",
        "path = [(0, 0), (1, 0), (1, 1)]",
        "[\n  [\n    0,\n    0\n  ],\n  [1,\n 0],\n [1, 1]\n]",
        "The path:\nStep 1: 0 0\nStep 2: 1 0\nStep 3: 1 1\n",
        "1. (0,0)\n2. (1,0)\n3. (1,1)\n",
        "r=0 c=0\nr=1 c=0\nr=1 c=1",
        "row,col\n0,0\n1,0\n1,1\n",
        "0.0e+00 0.0e+00\n1.0e+00 0.0e+00\n1.0e+00 1.0e+00\n",
        "（0，0）→（1，0）→\n（1，1）",
        "(0,0)->(1,0)\n(1,0)->(1,1)\n",
        "S .\n> G\n\n2 steps, 1 turn\n(0,0)->(1,0)->(1,1)\nRead as text, 2 x 2. Start (0,0).\n",
    ] {
        assert_eq!(answer(text), cells(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]), "{text:?}");
    }
    assert_eq!(answer("(-0.75,1.25)->(-0.25,-1)"), cells(&[[-0.75, 1.25], [-0.25, -1.0]]));
}

#[test]
fn moves_may_be_written_in_many_ways() {
    for text in [
        "DRUL",
        "drul\n",
        "4\nDR\nUL\n",
        "Result\nMoves: D, R, U, L",
        "['down', 'right', 'up', 'left']",
        "D->R->U->L",
        "SENW",
        "v>^<",
        "↓ → ↑ ←",
        "下右上左",
        "南东北西",
        "YES\n4\n向南，向东，向北，向西",
    ] {
        assert_eq!(answer(text), Answer::Moves(vec![Down, Right, Up, Left]), "{text:?}");
    }
}

#[test]
fn an_answer_may_be_a_claim() {
    assert_eq!(answer("13\n"), Answer::Length(13.0));
    assert_eq!(answer("cost: 4.414214"), Answer::Length(4.414214));
    assert_eq!(answer("YES\n"), Answer::SomePath);
    assert_eq!(answer("\n"), Answer::Length(0.0));
    for text in [
        "no path\n",
        "No path!",
        "NO",
        "No.",
        "无路可走",
        "-1",
        r#"{"type":"result","found":false}"#,
    ] {
        assert_eq!(answer(text), Answer::NoPath, "{text:?}");
    }
}

#[test]
fn json_brings_its_own_notation() {
    let trace = r#"{"type":"step","take":[1,1]}
        {"type":"result","found":true,"base":1,"axes":"col,row","path":[[1,1],[1,2]]}"#;
    let notation = Some(Notation::new().one_based(true).xy(true));
    assert_eq!(answer(trace), Answer::Cells { cells: vec![[1.0, 1.0], [1.0, 2.0]], notation });
}

#[test]
fn json_may_be_indented_and_name_its_parts() {
    for text in [
        r#"{"steps": 1, "path": [[0, 1], [0, 2]]}"#,
        r#"[{"col": 1, "row": 0}, {"col": 2, "row": 0}]"#,
        r#"{"path": [{"x": 0, "y": 1}, {"x": 0, "y": 2}]}"#,
        r#"[{"y": 0, "x": 1}, {"y": 0, "x": 2}]"#,
    ] {
        let expected = cells(&[[0.0, 1.0], [0.0, 2.0]]);
        assert_eq!(
            [answer(text), answer(&text.replace(", ", ",\n"))],
            [expected.clone(), expected]
        );
    }
}

#[test]
fn a_damaged_answer_is_refused_and_never_shortened() {
    for (text, expected) in [
        ("", "the text holds no answer"),
        ("DDRXRR", "line 1, column 4: 'X' is not a move"),
        ("DDR0RR", "line 1, column 4: '0' is not a move"),
        ("0 0\n1\n1 1\n", "line 2, column 1: this line of the path is neither cells nor moves"),
        ("0 0\n1 0 2\n", "line 2, column 1: a cell is 2 numbers, but this line has 3"),
        ("(0,0)\nDR\n", "line 2, column 1: the path mixes cells with moves"),
        ("(0,0)->...->(9,9)", "line 1, column 8: part of the path is left out"),
        (r#"{"found":true,"path":[[0,"#, "the JSON is not a result"),
    ] {
        let refusal = read_answer(text).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{text:?}: {refusal}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn whatever_is_read_keeps_the_readers_promises(text in r##"(version|[0-9]|[-.,;:=>()\[\]{}"#/ \t\r\nDRa→，]){0,40}"##) {
        if let Ok(list) = queries_in(Notation::new(), &text) {
            prop_assert!(list.queries().iter().all(|query| query.start.row < 7 && query.goal.col < 8));
        }
        match read_answer(&text).map(|sheet| sheet.answer().clone()) {
            Ok(Answer::Cells { cells, .. }) => prop_assert!(!cells.is_empty()),
            Ok(Answer::Moves(moves)) => prop_assert!(!moves.is_empty()),
            _ => {}
        }
    }
}

#[test]
fn a_heading_or_a_count_of_effort_is_no_part_of_the_answer() {
    for text in ["Case 1: 5", "Case #12: 5", "Test case 2:\n5", "Visited 9 cells\n5"] {
        assert_eq!(answer(text), Answer::Length(5.0), "{text}");
    }
    assert_eq!(answer("Case #1: DR"), Answer::Moves(vec![Down, Right]));
    let sheet = read_answer("DR\n2 steps\nExplored 9 cells").unwrap();
    assert_eq!(sheet.counts(), [2.0]);
}

#[test]
fn an_answer_may_share_its_line_with_a_count_of_effort() {
    for text in
        ["No path found, visited 3 cells", "No path after 3 visited", "无解，访问了 3 个格子"]
    {
        assert_eq!(answer(text), Answer::NoPath, "{text}");
    }
    for text in ["DR (visited 7)", "DR; 7 nodes expanded", "Nodes visited (BFS): 7\nDR"] {
        assert_eq!(answer(text), Answer::Moves(vec![Down, Right]), "{text}");
    }
    for text in ["5 steps, visited 9 cells", "Length: 5, explored: 9"] {
        assert_eq!(answer(text), Answer::Length(5.0), "{text}");
    }
    assert_eq!(answer("(0, 0) visited\n(0, 1) visited"), answer("(0,0)\n(0,1)"));
}

#[test]
fn counted_moves_are_not_taken_for_cells() {
    for text in ["2D3R", "D2 R3", "2S, 3E"] {
        let error = read_answer(text).unwrap_err().to_string();
        assert!(error.contains("have counts"), "{text}: {error}");
    }
}

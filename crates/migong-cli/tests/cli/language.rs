//! Words change with the language, and what programs read does not.

use crate::{BLOCKED, Desk, MOUSE, OPEN, Run, SMALL, assert_contains, output};

/// The words of `text` that are English: in small letters, and neither a flag nor a file's name.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|symbol: char| !symbol.is_ascii_graphic() || symbol == ':');
    let is_english = |word: &&str| word.len() > 2 && word.bytes().all(|it| it.is_ascii_lowercase());
    words.filter(is_english).collect()
}

#[test]
fn the_summary_is_in_chinese_when_asked() {
    insta::assert_snapshot!(output("solve --lang zh", SMALL), @"
    S # .
    > v .
    # > G

    4 步，转弯 3 次
    (0,0)->(1,0)->(1,1)->(2,1)->(2,2)
    读作文本网格（1 为墙、0 为通路），3 x 3。起点 (0,0)，终点 (2,2)：角上的一格。
    ");
}

#[test]
fn errors_notes_and_verdicts_leave_no_english() {
    let runs = [
        (BLOCKED, "solve --explain"),
        ("0 0\n0\n0 0\n", "solve"),
        ("0000\n0110\n0000\nllll\n", "solve"),
        (SMALL, "solve --from 0,1"),
        (SMALL, "solve --to 9,9"),
        (SMALL, "solve --order DDRU"),
        (SMALL, "solve --turn-cost 1 --fewest-turns"),
        ("S.p\n..E\n", "solve --portals p"),
        (SMALL, "check maze.txt answer.txt"),
        (SMALL, "trace"),
        (SMALL, "distances"),
    ];
    for (maze, arguments) in runs {
        let desk = Desk::new(maze).with("answer.txt", "RRDD");
        let Run { stdout, stderr, .. } = desk.run(&format!("{arguments} --lang zh"));
        let said = stdout + &stderr;
        let own_words = said.lines().filter(|line| !line.contains(" | "));
        let english = Vec::from_iter(own_words.flat_map(english_in));
        assert!(english.is_empty(), "{arguments} says {english:?} in:\n{said}");
        assert!(!said.is_ascii(), "{arguments} says no Chinese in:\n{said}");
    }
}

#[test]
fn parts_json_and_statuses_are_the_same_in_both() {
    for maze in [MOUSE, BLOCKED] {
        for asked in ["--print path", "--print steps", "--print moves", "--json"] {
            let run = |language| Desk::new(maze).run(&format!("solve {asked} --lang {language}"));
            let [english, chinese] = ["en", "zh"].map(run);
            assert_eq!((english.status, english.stdout), (chinese.status, chinese.stdout));
        }
    }
}

#[test]
fn the_locale_does_not_change_what_a_pipe_gets() {
    let desk = Desk::new(SMALL);
    let in_china = Run::of(desk.command("solve").env("LC_ALL", "zh_CN.UTF-8"));
    assert_contains(&in_china.printed(0), "4 steps");
}

#[test]
fn an_order_may_be_in_chinese_or_compass_letters() {
    let path = |order| output(&format!("solve --order {order} --print moves"), OPEN);
    assert_eq!(["右下左上", "ESWN", "东南西北"].map(path), ["RRDD\n"; 3]);
    assert_eq!(["下右上左", "SENW"].map(path), ["DDRR\n"; 2]);
}

#[test]
fn a_named_search_says_how_many_cells_it_took() {
    assert_contains(&output("solve --algorithm bfs", SMALL), "The search took 6 cells.");
}

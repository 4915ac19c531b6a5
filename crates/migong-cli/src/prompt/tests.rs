use super::*;

/// The last thing said as `typed` comes a line at a time, or `None` at the end, and the text.
fn dialogue(typed: &str, flags: &str) -> (Option<String>, String) {
    let mut settings = Settings::new();
    if let Some(flag) = flags.strip_prefix("--") {
        let (name, value) = flag.split_once(' ').unwrap_or((flag, ""));
        settings.set(name, value).unwrap();
    }
    let (mut typing, mut said) = (Typing::new(&settings), None);
    for line in typed.split_inclusive('\n') {
        typing.add(line.into());
        said = match typing.reply() {
            Reply::Ask(question) => Some(question.to_string()),
            Reply::Wait => Some(String::new()),
            Reply::Done => None,
        };
    }
    (said, String::from_utf8(typing.lines.concat()).unwrap())
}

fn said(typed: &str, flags: &str) -> Option<String> {
    dialogue(typed, flags).0
}

#[test]
fn an_empty_line_ends_whatever_reads_as_a_maze() {
    for typed in ["101\n001\n100\n\n", "100\n101\n\n", "10\n00\n\n", "11\n10\n00\n\n"] {
        assert_eq!(said(typed, ""), None, "{typed:?}");
    }
    assert_eq!(said("5 9\n1 2\n3 4\n\n", "--weights"), None);
}

#[test]
fn an_unfinished_matrix_is_waited_for() {
    assert!(said("2 3\n0 0 1\n\n", "").unwrap().starts_with("3 more cells to go, or Ctrl-"));
    assert!(said("2 3\n\n", "--weights").unwrap().starts_with("6 more cells to go"));
}

#[test]
fn a_slip_is_asked_for_again_and_replaced() {
    const WHOLE: &str = "3 3\n0 0 1\n1 0 1\n1 0 0\n";
    for (before, asked, after) in [
        ("3 3\n0 0 1\n1 0\n", "The row '1 0' has 2 cells, not 3.", "1 0 1\n1 0 0\n"),
        ("3 3\n0 0\n1 0 1\n", "The row '0 0' has 2 cells, not 3.", "0 0 1\n1 0 0\n"),
        ("3 3\n0 0 1\n1 0 1\n1 0 0 0\n", "The row '1 0 0 0' has 4 cells", "1 0\n1 0 0\n"),
        ("3 3\n0 0 1\n1 q 1\n1 0 0\n", "In '1 q 1', 'q' ", "1 0 1\n"),
    ] {
        let question = said(before, "").unwrap();
        assert!(question.starts_with(asked), "{question}");
        assert_eq!(dialogue(&[before, after].concat(), ""), (None, WHOLE.into()));
    }
}

#[test]
fn a_matrix_may_be_broken_anywhere() {
    assert_eq!(dialogue("2 3\n0 0\n1 1\n0 0\n", ""), (None, "2 3\n0 0\n1 1\n0 0\n".into()));
    assert_eq!(dialogue("2 3\n0 0 1\n1\n\n0 0\n", ""), (None, "2 3\n0 0 1\n1\n0 0\n".into()));
}

#[test]
fn the_legend_follows_the_flags() {
    for (flags, legend) in [
        ("", "with 0 for open and 1 for wall:\n"),
        ("--wall 0", "with 0 for wall:\n"),
        ("--weights", "with each cell's cost, and 0 for wall:\n"),
    ] {
        assert!(said("2 3\n", flags).unwrap().ends_with(legend), "{flags}");
    }
}

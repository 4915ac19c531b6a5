//! Text grids, maps, the choice of ends, and the refusal of other files.

mod big;
mod blank_floor;
mod code;
mod damage;
mod dressed;
mod ends;
mod exercises;
mod maps;
mod refusals;
mod symbols;
mod typed;
mod unaided;

use migong::Pos;
use migong_formats::{Error, Maze, Message, ReadOptions, Voice, read};

/// The maze that most tests write in some other way.
const PLAIN: &str = "..#./#..#/..#.";

fn read_with(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    read(text.as_bytes(), options)
}

/// The rows, parted by `/`, with `#` for a wall and `S` and `E` for the marks.
fn sketch(maze: &Maze) -> String {
    let symbol = |cell| match cell {
        _ if maze.marked_starts().contains(&cell) => 'S',
        _ if maze.marked_goals().contains(&cell) => 'E',
        _ if maze.grid().is_open(cell) => '.',
        _ => '#',
    };
    let row =
        |row| String::from_iter((0..maze.grid().cols()).map(|col| symbol(Pos::new(row, col))));
    Vec::from_iter((0..maze.grid().rows()).map(row)).join("/")
}

/// The flags of each fix that `error` offers.
fn remedies(error: &Error) -> Vec<String> {
    let offered = error.fix().map(Message::remedies).unwrap_or_default();
    offered.iter().map(|remedy| remedy.say(Voice::default())).collect()
}

/// Checks that each text reads as its sketch, and reports all that don't.
#[track_caller]
fn assert_reads<'a>(options: &ReadOptions, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    assert_all(options, cases, |result, expected| result.as_deref() == Ok(expected));
}

/// Checks that each text is refused with a message that holds the given words.
#[track_caller]
fn assert_refuses<'a>(options: &ReadOptions, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    assert_all(options, cases, |result, words| {
        result.as_ref().is_err_and(|error| error.contains(words))
    });
}

#[track_caller]
fn assert_all<'a>(
    options: &ReadOptions,
    cases: impl IntoIterator<Item = (&'a str, &'a str)>,
    is_right: impl Fn(&Result<String, String>, &str) -> bool,
) {
    let faults = Vec::from_iter(cases.into_iter().filter_map(|(text, expected)| {
        let result =
            read_with(text, options).map(|maze| sketch(&maze)).map_err(|error| error.to_string());
        (!is_right(&result, expected))
            .then(|| format!("{text:?}\n  gave {result:?}, not {expected:?}"))
    }));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[track_caller]
fn assert_plain(texts: &[&str]) {
    assert_reads(&ReadOptions::new(), texts.iter().map(|&text| (text, PLAIN)));
}

/// All the notes on `text`, a line each.
#[track_caller]
fn all_notes(text: &str, options: &ReadOptions) -> String {
    said(read_with(text, options).unwrap().notes()).join("\n")
}

fn said(messages: &[migong_formats::Message]) -> Vec<String> {
    messages.iter().map(ToString::to_string).collect()
}

//! Asking for a maze at a terminal, as the textbook's program does.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{iter, thread};

use migong_formats::{ErrorKind, cells_awaited, read};
use migong_problem::Settings;
use migong_words::Message;
use migong_words::catalogue::{common, output as words};

use crate::report;

/// Lines that come closer together than this are one paste, which may hold blank lines.
const PASTE_GAP: Duration = Duration::from_millis(40);

/// Prompts for the size and the matrix, and returns all that was typed once the last cell is in.
///
/// Without a size nothing tells which cell is the last, so an empty line ends the maze.
pub fn ask_for_maze(settings: &Settings) -> Vec<u8> {
    report::prompt(words::how_to_type(keys_to_stop()));
    report::prompt(words::ask_for_size());
    let (lines, mut typing) = (typed_lines(), Typing::new(settings));
    while let Ok(line) = lines.recv() {
        let pasted = iter::from_fn(|| lines.recv_timeout(PASTE_GAP).ok());
        iter::once(line).chain(pasted).for_each(|line| typing.add(line));
        match typing.reply() {
            Reply::Ask(question) => report::prompt(question),
            Reply::Wait => {}
            Reply::Done => break,
        }
    }
    typing.lines.concat()
}

fn keys_to_stop() -> Message {
    if cfg!(windows) { words::control_z() } else { common::verbatim("Ctrl-D") }
}

enum Reply {
    Ask(Message),
    Wait,
    Done,
}

/// What has been typed so far.
struct Typing<'a> {
    settings: &'a Settings,
    /// Each with its line end.
    lines: Vec<Vec<u8>>,
    /// The line that the next one is to replace.
    to_retype: Option<usize>,
    /// Whether the user has kept a line that seemed wrong, and so is not to be asked again.
    insists: bool,
}

impl<'a> Typing<'a> {
    fn new(settings: &'a Settings) -> Self {
        Self { settings, lines: Vec::new(), to_retype: None, insists: false }
    }

    fn add(&mut self, line: Vec<u8>) {
        match self.to_retype.take() {
            Some(_) if line.trim_ascii().is_empty() => self.insists = true,
            Some(at) => self.lines[at] = line,
            None => self.lines.push(line),
        }
    }

    fn reply(&mut self) -> Reply {
        let typed = self.lines.concat();
        let text = &*String::from_utf8_lossy(&typed);
        let read = || read(typed.as_slice(), &self.settings.read_options().prompted());
        let ends_blank = text.lines().next_back().is_some_and(|line| line.trim().is_empty());
        let count = words_in(text).take(3).count();
        // A first row such as 101 looks like a size. With --weights, a size alone looks like a row.
        let has_rows = || count > 2 || !text.contains(|symbol| matches!(symbol, '2'..='9'));
        let (slip, otherwise) = match cells_awaited(text) {
            _ if text.trim().is_empty() => (None, Reply::Ask(words::ask_for_size())),
            None => (None, if ends_blank { Reply::Done } else { Reply::Wait }),
            Some(0) => {
                let slip = |fault| odd_row(text).or_else(|| faulty_line(text, &fault));
                (read().err().and_then(slip), Reply::Done)
            }
            Some(_) if ends_blank && has_rows() && read().is_ok() => (None, Reply::Done),
            Some(cells) if ends_blank => {
                (None, Reply::Ask(words::cells_to_go(cells, keys_to_stop())))
            }
            Some(_) if count == 1 => (None, Reply::Ask(words::ask_for_columns())),
            Some(_) if count == 2 => {
                (None, Reply::Ask(words::ask_for_matrix(self.settings.legend())))
            }
            Some(_) => (odd_row(text), Reply::Wait),
        };
        let Some((line, question)) = slip.filter(|_| !self.insists) else { return otherwise };
        self.to_retype = Some(line);
        Reply::Ask(question)
    }
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The one row below a size `M N` that has not N cells, when others have. A matrix that is typed
/// as a stream of numbers, broken anywhere, has none.
fn odd_row(text: &str) -> Option<(usize, Message)> {
    let mut lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let mut size = Vec::new();
    while size.len() < 2 {
        size.extend(words_in(lines.next()?.1));
    }
    let cols: usize = size[1].parse().ok().filter(|_| size.len() == 2)?;
    let cells_in = |row: &str| {
        const TALL: usize = 999;
        let awaited = cells_awaited(&format!("{TALL} {cols}\n{row}"))?;
        TALL.checked_mul(cols)?.checked_sub(awaited)
    };
    let (whole, odd): (Vec<_>, Vec<_>) = lines.partition(|(_, row)| cells_in(row) == Some(cols));
    let [(line, row)] = odd[..] else { return None };
    let question = words::ask_for_row_again(row.trim(), cells_in(row)?, cols);
    (!whole.is_empty()).then_some((line, question))
}

fn faulty_line(text: &str, fault: &migong_formats::Error) -> Option<(usize, Message)> {
    let at = fault.line().filter(|_| fault.kind() == ErrorKind::Malformed)? - 1;
    Some((at, words::ask_for_line_again(text.lines().nth(at)?.trim(), fault.message().clone())))
}

/// A thread reads, because that is the portable way to wait for a line with a time limit.
fn typed_lines() -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send([line.as_slice(), b"\n"].concat()))
    });
    lines
}

#[cfg(test)]
mod tests;

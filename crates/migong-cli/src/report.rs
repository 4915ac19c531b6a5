//! Errors, notes and prompts, on standard error.
//!
//! All text is made safe for a terminal here, so a message may hold a file's name as it is.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use migong_render::ReplayError;
use migong_words::Message;
use migong_words::catalogue::{command as words, common};

use crate::output::is_standard_stream;
use crate::speech::aside;

/// Prints `error` and, for a fault in a file, the place, the quoted line and the fix.
pub fn error(error: &anyhow::Error) {
    if let Some(refusal) = error.downcast_ref::<clap::Error>() {
        return drop(refusal.print());
    }
    let [error_label, help_label] =
        [words::error_label(), words::help_label()].map(|it| aside(&it));
    let title = Level::ERROR.with_name(&error_label).primary_title(aside(&cause_of(error)));
    let mut report = Group::with_title(title);
    let fault = error.chain().find_map(|link| link.downcast_ref::<migong_formats::Error>());
    let quoted = fault.and_then(|fault| fault.quote().zip(fault.line()));
    if let Some(((quote, span), line)) = quoted.clone() {
        let snippet = Snippet::source(quote).line_start(line);
        report = report.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    let mut groups = vec![report];
    let (help, fix) = (Level::HELP.with_name(&help_label), fault.and_then(|fault| fault.fix()));
    groups.extend(fix.map(|fix| Group::with_title(help.secondary_title(aside(fix)))));
    // Groups that are rendered together are joined by a margin, which only suits a quoted line.
    for together in groups.chunks(if quoted.is_some() { 2 } else { 1 }) {
        print(format_args!("{}\n", Renderer::styled().render(together)));
    }
}

/// Every link of `error`, from the file's name down to the cause.
pub fn cause_of(error: &anyhow::Error) -> Message {
    Message::joined(error.chain().map(message_of), common::colon)
}

/// As [`cause_of`], for where the name of the file at `path` has been said already.
pub fn cause_after_name(error: &anyhow::Error, path: &Path) -> Message {
    let links = error.chain().skip_while(|link| link.to_string() == name_of(path));
    Message::joined(links.map(message_of), common::colon)
}

fn message_of(link: &(dyn Error + 'static)) -> Message {
    (link.downcast_ref::<Message>().cloned())
        .or_else(|| link.downcast_ref().map(migong_formats::Error::placed))
        .or_else(|| link.downcast_ref::<migong::Error>().map(Message::from))
        .or_else(|| link.downcast_ref::<ReplayError>().map(Message::from))
        .or_else(|| link.downcast_ref::<io::Error>().map(Message::from))
        .unwrap_or_else(|| common::verbatim(visible(&link.to_string())))
}

/// Tells the user something that is not part of the result.
pub fn note(message: &Message) {
    let style = AnsiColor::BrightCyan.on_default().bold();
    print(format_args!("{style}{}{style:#}: {}\n", aside(&words::note_label()), aside(message)));
}

/// Asks the user to type something.
pub fn prompt(question: Message) {
    print(aside(&question));
}

/// How a message names the input file at `path`.
pub fn name_of(path: &Path) -> String {
    if is_standard_stream(path) {
        aside(&words::standard_input())
    } else {
        path.display().to_string()
    }
}

/// `text` as one word of a command that the user may copy.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|symbol| symbol.is_alphanumeric() || "-_./".contains(symbol));
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// `text`, with an escape for each character that would steer a terminal or reorder its text.
pub fn visible(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().fold(String::new(), |mut shown, symbol| {
        if symbol.is_control() || reorders(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
        shown
    })
}

fn print(text: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    _ = anstream::stderr().write_all(text.to_string().as_bytes());
}

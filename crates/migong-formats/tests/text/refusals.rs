//! Files that hold no maze, and options that can't apply.

use std::io;

use migong_formats::{ErrorKind, Format, PictureOptions, ReadOptions, read};

use crate::{assert_refuses, read_with};

#[test]
fn other_kinds_of_file_are_named() {
    assert_refuses(
        &ReadOptions::new(),
        [
            ("", "empty"),
            ("Dear diary,\ntoday I was lost.\n", "no maze"),
            ("%PDF-1.7\n0 1 0\n", "PDF"),
            ("PK\x03\x04\0\0xl/workbook.xml", "CSV"),
            ("PK\x03\x04\0\0maze.txt", "unpack"),
            ("<!doctype html><html>", "web page"),
            ("version 1\n0\ta.map\t4\t3\t0\t0\t1\t1\t2\n", "migong batch"),
            ("\x7fELF\0\0", "binary"),
        ],
    );
}

#[test]
fn endless_binary_input_is_refused_at_once() {
    assert_eq!(
        read(io::repeat(0), &ReadOptions::new()).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn options_that_cannot_apply_are_named() {
    let options = ReadOptions::new;
    assert_refuses(
        &options().picture(PictureOptions::new().pixels(true)),
        [("001\n100\n", "--pixels")],
    );
    assert_refuses(&options().format(Format::Drawing), [("001\n100\n", "not a drawing")]);
    assert_refuses(&options().encoding("klingon"), [("001\n100\n", "'klingon'")]);
    assert_refuses(&options().wall("+"), [("+--+--+\n|     |\n+--+--+\n", "--input-format text")]);
}

#[test]
fn a_quoted_line_is_short_and_harmless() {
    let row = "0".repeat(500);
    let error = read_with(&format!("{row}00\n{row}\x07\u{202e}\n{row}00\n"), &ReadOptions::new())
        .unwrap_err();
    let (quote, span) = error.quote().unwrap();
    assert_eq!((error.line(), error.column()), (Some(2), Some(501)));
    assert_eq!(&quote[span], "␇");
    assert!(quote.starts_with('…') && quote.ends_with("0␇\u{fffd}") && quote.len() < 100);
}

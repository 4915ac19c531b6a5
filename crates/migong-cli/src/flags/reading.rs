//! The flags that say how a file is read.

use std::path::PathBuf;

use clap::{Arg, ValueHint, value_parser};
use migong_formats::{Format, WallStyle};

use super::{choice, repeated, switch, under, valued};

pub fn reading() -> Vec<Arg> {
    [under("Reading the maze", of_text()), under("Pictures and ROS maps", of_pictures())].concat()
}

pub fn each() -> Vec<Arg> {
    under("Reading the maze", [switch("each", "Solve every maze in the file, in order")])
}

fn of_text() -> Vec<Arg> {
    let wall = "The symbols that are walls, or one number such as -1; may be repeated";
    let weights = "Each number in the file is the cost of entering that cell, and 0 is a wall";
    let format = "Read the file as this format, whatever it looks like";
    vec![
        repeated("wall", "SYMBOLS", wall),
        repeated("floor", "SYMBOLS", "More symbols that are floor, or one number; may be repeated"),
        repeated("start", "SYMBOLS", "The symbols that are starts, such as @; their case counts"),
        repeated("goal", "SYMBOLS", "The symbols that are goals, such as 1-9; their case counts"),
        switch("weights", weights),
        repeated("cost", "SYMBOL=N", "The cost of entering that symbol's cells; may be repeated"),
        choice(valued("input-format", "FORMAT", format), Format::ALL.iter().map(|it| it.name())),
        valued(
            "encoding",
            "NAME",
            "The text's encoding, such as gbk or shift_jis [default: UTF-8]",
        ),
    ]
}

fn of_pictures() -> Vec<Arg> {
    let shade = "The shade of a picture's walls [default: worked out]";
    let style = "Find a picture's walls in this way alone [default: each that may fit is tried]";
    let threshold = "The grey level, 0 to 255, below which a pixel is dark [default: worked out]";
    let walls = "Also write the walls as they were understood, for when a result looks wrong";
    vec![
        switch("pixels", "Take a picture literally: each pixel is a cell, and dark is wall"),
        choice(valued("wall-shade", "SHADE", shade), ["dark", "light"]),
        choice(valued("wall-style", "STYLE", style), WallStyle::ALL.iter().map(|it| it.name())),
        valued("threshold", "LEVEL", threshold),
        switch("unknown-free", "Treat a ROS map's unknown cells as floor"),
        (valued("walls-output", "FILE.png", walls).value_parser(value_parser!(PathBuf)))
            .value_hint(ValueHint::FilePath),
    ]
}

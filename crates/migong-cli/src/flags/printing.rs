//! The flags that say what to print.

use clap::Arg;

use super::{choice, switch, under, value, valued};

const HEADING: &str = "Output";

pub fn printing() -> Vec<Arg> {
    let parts = [
        value("path", "(0,0)->(1,0)"),
        value("cells", "One cell a line"),
        value("moves", "DRRU"),
        value("steps", "The number of steps"),
        value("cell-count", "The number of cells, which is one more than the steps"),
        value("turns", "The number of turns"),
        value("cost", "The cost; one that is not whole has 6 decimals"),
    ];
    let pattern = "How a cell is printed: %r is its row and %c its column, as in '{%r, %c}'";
    let flags = [
        choice(valued("print", "PART", "Print only this, or `no path`"), parts)
            .conflicts_with("json"),
        valued("cell-format", "PATTERN", pattern).allow_hyphen_values(true).conflicts_with("json"),
        (valued("no-path", "TEXT", "Print this, such as -1, in place of `no path`")
            .allow_hyphen_values(true))
        .conflicts_with("json"),
        switch("reverse", "Print the path from the goal back to the start"),
    ];
    [under(HEADING, flags), corners(), json()].concat()
}

pub fn corners() -> Vec<Arg> {
    under(HEADING, [switch("corners", "List only the path's ends and the cells where it turns")])
}

pub fn json() -> Vec<Arg> {
    under(HEADING, [switch("json", "Print JSON")])
}

//! The flags that choose the ends, and say how positions are written.

use clap::Arg;

use super::{choice, repeated, switch, under, value, valued};

pub fn ends() -> Vec<Arg> {
    let from = "A start; may be repeated [default: a mark, an opening, or the top left]";
    let to = "A goal, or `border` for any way out; may be repeated, and the nearest pair wins [default: likewise, or the bottom right]";
    let rule = valued("ends", "RULE", "Choose the ends that are not given by a rule");
    let rules = [
        value("micromouse", "Start at the bottom left and finish in the centre"),
        value("file", "Take the numbers beside the grid, as --from and --to would"),
    ];
    under("Ends", [repeated("from", "R,C", from), repeated("to", "R,C", to), choice(rule, rules)])
}

pub fn notation() -> Vec<Arg> {
    let metres = "ROS maps: positions are x,y in the map's frame, and costs are metres";
    let flags = [
        switch("one-based", "Count rows and columns from 1"),
        switch("xy", "Put the column first"),
        switch("metres", metres).alias("meters"),
    ];
    under("Positions (by default row,column from 0 at the top left)", flags)
}

//! The flags that give a maze rules.

use clap::Arg;

use super::{choice, repeated, switch, under, value, valued};

pub fn puzzle() -> Vec<Arg> {
    let levels = "The file's blocks of rows are levels, and positions are level,row,column";
    let teleports = "Paired like portals, but entering one carries you to its twin at once";
    let moves = [
        value("step", "To a neighbouring cell"),
        value("knight", "A chess knight's jumps, over anything"),
        value("slide", "Roll until a wall or the edge; only stopping on a goal counts"),
    ];
    let flags = [
        switch("levels", levels),
        repeated("portals", "SYMBOLS", "Each of these occurs twice, and a step may go to its twin"),
        repeated("teleports", "SYMBOLS", teleports),
        repeated("keys", "SYMBOLS", "These small letters, such as a-f, open their capitals"),
        switch("one-way", "A cell > < ^ or v can be left only that way"),
        switch("visit-all", "Stand on every goal, in any order, and stop at the last"),
        switch("return", "With --visit-all, then go back to the start"),
        valued("break", "N", "Up to N steps may enter a wall, each at a cost of 1"),
        valued("turn-cost", "N", "A quarter turn costs N, and turning back 2N"),
        valued("facing", "D|R|U|L", "With --turn-cost, the heading at the start [default: any]"),
        switch("wrap", "Join opposite edges"),
        choice(valued("moves", "KIND", "How to get about [default: step]"), moves),
    ];
    under("Rules", flags)
}

//! The flags that say how a path may move.

use clap::Arg;

use super::{choice, under, value, valued};

pub fn moves() -> Vec<Arg> {
    let order = "The order in which neighbours are tried: down, right, up, left; also 下右上左 or SENW [default: DRUL]";
    let diagonals = "When a diagonal step is allowed [default: none, or clear for `type octile`]";
    let rules = [
        value("none", "Never"),
        value("clear", "When both side cells are open"),
        value("corner", "When at least one side cell is open"),
        value("any", "Even between two walls"),
    ];
    let diagonal_cost = "The length of a diagonal step [default: sqrt2]";
    let clearance = "Use only cells more than N cells from every wall, centre to centre; for a body use --radius";
    let radius = "Use only cells where a round body of radius R touches no wall (R cells, or metres with --metres)";
    let inflate = "Make the cells within R of a wall dearer the nearer they are, so that a path keeps off the walls";
    let flags = [
        valued("order", "DRUL", order),
        choice(valued("diagonals", "RULE", diagonals), rules),
        choice(valued("diagonal-cost", "COST", diagonal_cost), ["sqrt2", "1"]),
        valued("radius", "R", radius),
        valued("inflate", "R", inflate),
        valued("clearance", "N", clearance),
    ];
    under("Moves", flags)
}

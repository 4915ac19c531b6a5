//! The flags that say how far a path may go, and where it ends if it can't reach a goal.

use clap::Arg;

use super::{switch, under, valued};

const HEADING: &str = "Search";

pub fn closest() -> Vec<Arg> {
    let help = "If the goal is a wall or out of reach, go to the reachable cell nearest it";
    under(HEADING, [switch("closest", help)])
}

pub fn max_cost() -> Vec<Arg> {
    let help = "Reach and search nothing that costs more than N; metres with --metres";
    under(HEADING, [valued("max-cost", "N", help)])
}

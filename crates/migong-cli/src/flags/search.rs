//! The flags that choose the search, and ask for more than one path.

use clap::Arg;

use super::{choice, switch, under, value, valued};

const HEADING: &str = "Search";

pub fn search() -> Vec<Arg> {
    let turns = switch("fewest-turns", "Of the shortest paths, find one with the fewest turns");
    let smooth = switch("smooth", "Pull the path straight, into waypoints that see each other");
    under(HEADING, [of_algorithms("algorithm", "How to search [default: auto]"), turns, smooth])
}

/// The search for a viewer.
pub fn algorithm() -> Vec<Arg> {
    let help = "The search to show; not auto [default: bfs, or dijkstra if steps differ in cost]";
    under(HEADING, [of_algorithms("algorithm", help)])
}

pub fn tracing() -> Vec<Arg> {
    let strides = [
        value("cell", "One cell taken"),
        value("layer", "All the cells at one distance; for A*, at one distance plus estimate"),
    ];
    let by = valued("by", "STRIDE", "How much each frame or JSON line covers [default: cell]");
    let versus = of_algorithms("versus", "The search that an HTML page shows beside the first");
    under(HEADING, [versus, choice(by, strides)])
}

pub fn extras() -> Vec<Arg> {
    let explain = "If there is no path, give the reachable cell nearest the goal and the fewest walls to remove";
    let count = switch("count", "Also give the exact number of shortest paths");
    let mut flags = under(HEADING, [count, switch("explain", explain)]);
    flags.extend([super::reach::closest(), super::max_cost()].concat());
    flags
}

pub fn paths() -> Vec<Arg> {
    let help = "Print the first N shortest paths, in the order of their moves";
    let all = "Print every path that repeats no cell, in backtracking order; --count counts these, and --paths N stops after N";
    under(HEADING, [valued("paths", "N", help), switch("all-paths", all)])
}

fn of_algorithms(name: &'static str, help: &'static str) -> Arg {
    let algorithms = [
        value("auto", "The fast engine, which cannot be traced"),
        value("bfs", "The textbook's breadth-first search, with a queue"),
        value("dfs", "Depth-first search, with a stack; its path may not be shortest"),
        value("astar", "A*, which heads for the goal").alias("a*"),
        value("dijkstra", "Dijkstra's search, which takes the cheapest cell first"),
        value("backtrack", "The recursive search, which retreats from dead ends; may be longer"),
    ];
    choice(valued(name, "NAME", help), algorithms)
}

//! Every setting, declared once.
//!
//! The command's flags are made from this table. Tests hold Python's `Options` and the app's
//! fields to it.

use migong::{Algorithm, Connectivity, DiagonalCost, Diagonals, Moves, Order, StepCost};
use migong_formats::{Format, PictureOptions, ReadOptions, WallShade, WallStyle, expand_symbols};
use migong_words::Message;
use migong_words::catalogue::{problem as words, puzzles, reach};

use super::Settings;
use super::definition::Kind::{Choice, Count, List, Number, Text};
use super::definition::{ANY_RULE, Definition, Group, Kind, switch, valued};
use super::parse::{
    add, add_symbols, at_least_one, distance, heading, named, one_of, put, spacing,
};
use crate::Part;
use crate::cell_format::CellFormat;
use crate::trace::Stride;

pub(super) const TABLE: &[(Group, &[Definition])] = &[
    (Group::Reading, READING),
    (Group::Pictures, PICTURES),
    (Group::Ends, ENDS),
    (Group::Positions, POSITIONS),
    (Group::Moves, MOVES),
    (Group::Rules, RULES),
    (Group::Search, SEARCH),
    (Group::Output, OUTPUT),
];

const READING: &[Definition] = &[
    switch("each", |it, _| read(it, |options| options.each(true)))
        .help("Solve every maze in the file, in order"),
    valued("wall", "SYMBOLS", List, |it, text| read(it, |options| options.wall(text)))
        .help("The symbols that are walls, or one number such as -1 or nan; may be repeated"),
    valued("floor", "SYMBOLS", List, |it, text| read(it, |options| options.floor(text)))
        .help("More symbols that are floor, or one number; may be repeated"),
    valued("start", "SYMBOLS", List, |it, text| read(it, |options| options.start(text)))
        .help("The symbols that are starts, such as @; their case counts"),
    valued("goal", "SYMBOLS", List, |it, text| read(it, |options| options.goal(text)))
        .help("The symbols that are goals, such as 1-9; their case counts"),
    switch("weights", |it, _| read(it, |options| options.weights(true)))
        .help("Each number in the file is the cost of entering that cell, and 0 is a wall"),
    valued("cost", "SYMBOL=N", List, |it, text| {
        // The symbol may itself be `=`.
        let pair = text.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty());
        let pair = pair.and_then(|(symbol, cost)| Some((symbol, cost.parse().ok()?)));
        let (symbol, cost) = pair.ok_or_else(words::expected_symbol_cost)?;
        read(it, |options| options.cost(symbol, cost))
    })
    .help("The cost of entering that symbol's cells; may be repeated"),
    valued("layer", "NAME", List, |it, name| read(it, |options| options.layer(name)))
        .help("In a Tiled map, each tile of this layer is a wall; may be repeated"),
    valued("input-format", "FORMAT", FORMATS, |it, name| {
        let formats = Vec::from_iter(Format::ALL.iter().map(|&format| (format.name(), format)));
        let format = one_of(name, &formats)?;
        read(it, |options| options.format(format))
    })
    .help("Read the file as this format, whatever it looks like"),
    valued("encoding", "NAME", Text, |it, name| read(it, |options| options.encoding(name)))
        .help("The text's encoding, such as gbk or shift_jis [default: UTF-8]"),
];

const FORMATS: Kind = Choice(|| Format::ALL.iter().map(|it| (it.name(), "")).collect());

const PICTURES: &[Definition] = &[
    switch("pixels", |it, _| look(it, |picture| picture.pixels(true)))
        .help("Take a picture literally: each pixel is a cell, and dark is wall"),
    valued("wall-shade", "SHADE", SHADES, |it, name| {
        let shade = one_of(name, &[("dark", WallShade::Dark), ("light", WallShade::Light)])?;
        look(it, |picture| picture.wall_shade(shade))
    })
    .help("The shade of a picture's walls [default: worked out]"),
    valued("wall-style", "STYLE", STYLES, |it, name| {
        let style = name.parse()?;
        look(it, |picture| picture.wall_style(style))
    })
    .help("Find a picture's walls in this way alone [default: each that may fit is tried]"),
    valued("threshold", "LEVEL", Count, |it, text| {
        let level = text.parse().map_err(|_| words::expected_grey_level())?;
        look(it, |picture| picture.threshold(level))
    })
    .help("The grey level, 0 to 255, below which a pixel is dark [default: worked out]"),
    switch("unknown-free", |it, _| look(it, |picture| picture.unknown_free(true)))
        .help("Treat a ROS map's unknown cells as floor"),
];

const SHADES: Kind = Choice(|| vec![("dark", ""), ("light", "")]);
const STYLES: Kind = Choice(|| WallStyle::ALL.iter().map(|it| (it.name(), "")).collect());

const ENDS: &[Definition] = &[
    valued("from", "R,C", List, |it, text| add(&mut it.ends.from, text))
        .help("A start; may be repeated [default: a mark, an opening, or the top left]"),
    valued("to", "R,C", List, |it, text| match text.eq_ignore_ascii_case("border") {
        true => put(&mut it.ends.to_border, true),
        false => add(&mut it.ends.to, text),
    })
    .help("A goal, or `border` for any way out; may be repeated, and the nearest pair wins [default: likewise, or the bottom right]"),
    valued("ends", "RULE", END_RULES, |it, name| {
        it.ends.by_micromouse = one_of(name, &[("micromouse", true), ("file", false)])?;
        put(&mut it.ends.by_numbers, !it.ends.by_micromouse)
    })
    .help("Choose the ends that are not given by a rule"),
];

const END_RULES: Kind = Choice(|| {
    vec![
        ("micromouse", "Start at the bottom left and finish in the centre"),
        ("file", "Take the numbers beside the grid, as --from and --to would"),
    ]
});

const POSITIONS: &[Definition] = &[
    switch("one-based", |it, _| put(&mut it.ends.one_based, true))
        .help("Count rows and columns from 1")
        .clashes(&["metres"]),
    switch("xy", |it, _| put(&mut it.ends.xy, true))
        .help("Put the column first")
        .clashes(&["metres"]),
    switch("metres", |it, _| put(&mut it.ends.metres, true))
        .help("ROS maps: positions are x,y in the map's frame, and costs are metres")
        .clashes(&["levels"]),
];

const MOVES: &[Definition] = &[
    valued("order", "DRUL", Text, |it, text| put(&mut it.moves.order, named::<Order>(text)?))
        .help("The order in which neighbours are tried: down, right, up, left; also 下右上左 or SENW [default: DRUL]"),
    valued("diagonals", "RULE", DIAGONALS, |it, name| {
        put(&mut it.moves.diagonals, named::<Diagonals>(name)?)
    })
    .help("When a diagonal step is allowed [default: none, or clear for `type octile`]"),
    valued("diagonal-cost", "COST", DIAGONAL_COSTS, |it, name| {
        put(&mut it.moves.diagonal_cost, named::<DiagonalCost>(name)?)
    })
    .help("The length of a diagonal step [default: sqrt2]")
    .clashes(&["diagonals=none"]),
    valued("step-cost", "RULE", STEP_COSTS, |it, name| {
        put(&mut it.moves.step_cost, named::<StepCost>(name)?)
    })
    .help("The cost that a step pays for each unit of its length [default: enter]"),
    valued("spacing", "ROW,COL", Text, |it, text| put(&mut it.moves.spacing, spacing(text)?))
        .help("The lengths of a step down and a step across, after a level's with --levels; costs and distances are then in their unit [default: 1, or a raster's cellsize]")
        .clashes(&["metres"]),
    // These four measure to the walls of one flat level, which is not all that some rules reach.
    valued("radius", "R", Number, |it, text| put(&mut it.moves.radius, distance(text)?))
        .help("Use only cells where a round body of radius R touches no wall (R cells, or metres with --metres)")
        .clashes(&["levels", "wrap", "wrap-sides", "break"]),
    valued("inflate", "R", Number, |it, text| put(&mut it.moves.inflate, distance(text)?))
        .help("Make the cells within R of a wall dearer the nearer they are, so that a path keeps off the walls")
        .clashes(&["levels", "wrap", "wrap-sides", "break"]),
    valued("clearance", "N", Number, |it, text| put(&mut it.moves.clearance, distance(text)?))
        .help("Use only cells more than N cells from every wall, centre to centre; for a body use --radius")
        .clashes(&["radius", "levels", "wrap", "wrap-sides", "break"]),
    valued("footprint", "N", Count, |it, text| put(&mut it.moves.footprint, at_least_one(text)?))
        .help("The walker covers N x N cells, and its position is their top left")
        .clashes(&["radius", "clearance", "inflate", "keys", "levels", "wrap", "wrap-sides", "break"]),
];

const STEP_COSTS: Kind = Choice(|| {
    vec![
        ("enter", "That of the cell entered"),
        ("mean", "The mean of its two cells' costs, as in GIS tools"),
    ]
});
const DIAGONALS: Kind = Choice(|| {
    vec![
        ("none", "Never"),
        ("clear", "When both side cells are open"),
        ("corner", "When at least one side cell is open"),
        ("any", "Even between two walls"),
    ]
});
const DIAGONAL_COSTS: Kind = Choice(|| vec![("sqrt2", ""), ("1", "")]);

const RULES: &[Definition] = &[
    switch("levels", |it, _| put(&mut it.puzzle.levels, true))
        .help("The file's blocks of rows are levels, and positions are level,row,column")
        .clashes(&["moves=slide"]),
    valued("connectivity", "N", CONNECTIVITIES, |it, name| {
        put(&mut it.moves.connectivity, named::<Connectivity>(name)?)
    })
    .help("With --levels, the number of neighbours that a step may go to [default: 6]"),
    valued("portals", "SYMBOLS", List, |it, text| add_symbols(&mut it.puzzle.portals, text))
        .help("Each of these occurs twice, and a step may go to its twin")
        .clashes(&["moves=slide"]),
    valued("teleports", "SYMBOLS", List, |it, text| add_symbols(&mut it.puzzle.teleports, text))
        .help("Paired like portals, but entering one carries you to its twin at once")
        .clashes(&["moves=slide"]),
    valued("keys", "SYMBOLS", List, |it, text| {
        match expand_symbols(text).iter().all(char::is_ascii_lowercase) {
            true => add_symbols(&mut it.puzzle.keys, text),
            false => Err(puzzles::expected_small_letters()),
        }
    })
    .help("These small letters, such as a-f, open their capitals")
    .clashes(&["moves=slide", "all-paths"]),
    switch("one-way", |it, _| put(&mut it.puzzle.one_way, true))
        .help("A cell > < ^ or v can be left only that way")
        .clashes(&["moves=knight", "moves=slide"]),
    switch("visit-all", |it, _| put(&mut it.puzzle.visit_all, true))
        .help("Stand on every goal, in any order, and stop at the last")
        .clashes(&["all-paths"]),
    switch("return", |it, _| put(&mut it.puzzle.returns, true))
        .help("With --visit-all, then go back to the start")
        .needs("visit-all"),
    valued("break", "N", Count, |it, text| {
        let most: u64 = text.parse().map_err(|_| puzzles::expected_count())?;
        // The library takes the very greatest number to mean that breaks are not counted.
        put(&mut it.puzzle.breaks, u32::try_from(most).unwrap_or(u32::MAX))
    })
    .help("Up to N steps may enter a wall, each at a cost of 1")
    .clashes(&["moves=slide", "all-paths", "step-cost=mean"]),
    valued("turn-cost", "N", Number, |it, text| {
        put(&mut it.puzzle.turn_cost, distance(text).map_err(|_| puzzles::expected_turn_cost())?)
    })
    .help("A quarter turn costs N, and turning back 2N")
    .clashes(&["moves=knight"]),
    valued("facing", "D|R|U|L", Text, |it, text| put(&mut it.puzzle.facing, heading(text)?))
        .help("With --turn-cost, the heading at the start [default: any]")
        .needs("turn-cost"),
    switch("wrap", |it, _| put(&mut it.puzzle.wraps, true))
        .help("Join opposite edges")
        .clashes(&["moves=slide"]),
    switch("wrap-sides", |it, _| put(&mut it.puzzle.wraps_sides, true))
        .help("Join only the left and right edges")
        .clashes(&["wrap", "moves=slide"]),
    valued("moves", "KIND", KINDS_OF_MOVE, |it, name| {
        put(&mut it.puzzle.moves, named::<Moves>(name)?)
    })
    .help("How to get about [default: step]"),
];

const CONNECTIVITIES: Kind = Choice(|| {
    vec![
        ("6", "The cells that share a face"),
        ("18", "Those that share a face or an edge"),
        ("26", "Those that share a face, an edge or a corner"),
    ]
});
const KINDS_OF_MOVE: Kind = Choice(|| {
    vec![
        ("step", "To a neighbouring cell"),
        ("knight", "A chess knight's jumps, over anything"),
        ("slide", "Roll until a wall or the edge; only stopping on a goal counts"),
    ]
});

const SEARCH: &[Definition] = &[
    valued("algorithm", "NAME", ALGORITHMS, |it, name| {
        put(&mut it.search.algorithm, named::<Algorithm>(name)?)
    })
    .help("How to search [default: auto]"),
    valued("versus", "NAME", ALGORITHMS, |it, name| {
        put(&mut it.search.versus, named::<Algorithm>(name)?)
    })
    .help("The search that an HTML page shows beside the first"),
    valued("by", "STRIDE", STRIDES, |it, name| {
        let stride = one_of(name, &[("cell", Stride::Cell), ("layer", Stride::Layer)])?;
        put(&mut it.search.stride, stride)
    })
    .help("How much each frame or JSON line covers [default: cell]"),
    switch("fewest-turns", |it, _| put(&mut it.search.fewest_turns, true))
        .help("Of the shortest paths, find one with the fewest turns")
        .clashes(&["paths", ANY_RULE, "all-paths"]),
    switch("smooth", |it, _| put(&mut it.moves.smooth, true))
        .help("Go by straight lines at any angle, between waypoints that see each other")
        .clashes(&[ANY_RULE]),
    switch("count", |it, _| put(&mut it.search.count, true))
        .help("Also give the exact number of shortest paths"),
    // An explanation tells of walls, which are not why these leave a goal unreached.
    switch("explain", |it, _| put(&mut it.search.explain, true))
        .help("If there is no path, give the reachable cell nearest the goal and the fewest walls to remove")
        .clashes(&["closest", "max-cost"]),
    switch("closest", |it, _| put(&mut it.search.closest, true))
        .help("If the goal is a wall or out of reach, go to the reachable cell nearest it; a start too near a wall first leaves it")
        .clashes(&["all-paths"]),
    valued("max-cost", "N", Number, |it, text| {
        put(&mut it.search.max_cost, distance(text).map_err(|_| reach::expected_cost_limit())?)
    })
    .help("Reach and search nothing that costs more than N; metres with --metres")
    .clashes(&["all-paths"]),
    valued("paths", "N", Count, |it, text| put(&mut it.search.paths, at_least_one(text)?))
        .help("Print the first N shortest paths, in the order of their moves")
        .clashes(&["smooth"]),
    switch("all-paths", |it, _| put(&mut it.search.all_paths, true))
        .help("Print every path that repeats no cell, in backtracking order; --count counts these, and --paths N stops after N")
        .clashes(&["smooth", "moves=slide"]),
];

const ALGORITHMS: Kind = Choice(|| {
    vec![
        ("auto", "The fast engine, which cannot be traced"),
        ("bfs", "The textbook's breadth-first search, with a queue"),
        ("dfs", "Depth-first search, with a stack; its path may not be shortest"),
        ("astar", "A*, which heads for the goal"),
        ("dijkstra", "Dijkstra's search, which takes the cheapest cell first"),
        ("backtrack", "The recursive search, which retreats from dead ends; may be longer"),
    ]
});
const STRIDES: Kind = Choice(|| {
    vec![
        ("cell", "One cell taken"),
        ("layer", "All the cells at one distance; for A*, at one distance plus estimate"),
    ]
});

const OUTPUT: &[Definition] = &[
    valued("print", "PART", PARTS, |it, name| {
        let parts = Vec::from_iter(Part::ALL.iter().map(|&(name, part, _)| (name, part)));
        put(&mut it.printing.part, one_of(name, &parts)?)
    })
    .help("Print only this, or `no path`"),
    valued("cell-format", "PATTERN", Text, |it, pattern| {
        put(&mut it.printing.cell_format, pattern.parse::<CellFormat>()?)
    })
    .help("How a cell is printed: %r is its row and %c its column, as in '{%r, %c}'"),
    valued("no-path", "TEXT", Text, |it, text| put(&mut it.printing.no_path, text.to_owned()))
        .help("Print this, such as -1, in place of `no path`"),
    switch("reverse", |it, _| put(&mut it.printing.reverse, true))
        .help("Print the path from the goal back to the start"),
    switch("corners", |it, _| put(&mut it.printing.corners, true))
        .help("List only the path's ends and the cells where it turns"),
    switch("cell-count", |_, _| Ok(()))
        .help("A number in the answer counts the path's cells, which are its steps plus one"),
];

const PARTS: Kind = Choice(|| Part::ALL.iter().map(|&(name, _, help)| (name, help)).collect());

fn read(it: &mut Settings, change: impl FnOnce(ReadOptions) -> ReadOptions) -> Result<(), Message> {
    it.reading = change(std::mem::take(&mut it.reading));
    Ok(())
}

fn look(
    it: &mut Settings,
    change: impl FnOnce(PictureOptions) -> PictureOptions,
) -> Result<(), Message> {
    it.picture = change(it.picture);
    Ok(())
}

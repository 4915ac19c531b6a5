//! Broken walls, turn costs and levels, from corner to corner.

use migong::{Generator, Grid, MazeKind, Mechanics, Pos, Puzzle, Rules};
use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::timed;

const BREAKS: u8 = 10;
const TURN_COST: u32 = 1000;

/// A cell's place in `Flat::walls`, and the walls broken or the heading.
type State = (u32, u8);

/// The rival's maze, as a careful programmer would keep it: one array with a rim, so that a step is
/// an addition. A cell is 0 for floor, 1 for a wall, and over `BREAKS` on the rim.
struct Flat {
    walls: Vec<u8>,
    /// Down, right, up, left, and then between levels.
    steps: Vec<u32>,
    start: u32,
    goal: u32,
    cols: u32,
    area: u32,
}

impl Flat {
    fn new(grid: &Grid, levels: usize, ends: [Pos; 2]) -> Self {
        let (rows, cols) = (grid.rows() / levels, grid.cols() + 2);
        let area = (rows + 2) * cols;
        let place =
            |cell: Pos| (cell.row / rows + 1) * area + (cell.row % rows + 1) * cols + cell.col + 1;
        let mut walls = vec![BREAKS + 1; (levels + 2) * area];
        grid.cells().for_each(|cell| walls[place(cell)] = u8::from(!grid.is_open(cell)));
        let (cols, area, [start, goal]) =
            (cols as u32, area as u32, ends.map(|end| place(end) as u32));
        let mut steps = vec![cols, 1, cols.wrapping_neg(), u32::MAX, area, area.wrapping_neg()];
        steps.truncate(if levels > 1 { 6 } else { 4 });
        Self { walls, steps, start, goal, cols, area }
    }

    fn breaking(&self, (place, broken): State, most: u8) -> impl Iterator<Item = State> + use<'_> {
        let next = self.steps.iter().map(move |&step| place.wrapping_add(step));
        next.map(move |to| (to, broken + self.walls[to as usize])).filter(move |to| to.1 <= most)
    }

    fn turning(&self, (place, heading): State) -> impl Iterator<Item = (State, u32)> + use<'_> {
        let next = (0..).zip(&self.steps).map(move |(way, &step)| (place.wrapping_add(step), way));
        let turns =
            move |way: u8| if heading > 3 { 0 } else { [0, 1, 2, 1][usize::from(heading ^ way)] };
        next.filter(|to| self.walls[to.0 as usize] == 0)
            .map(move |to| (to, 1 + TURN_COST * turns(to.1)))
    }

    fn manhattan(&self, &(place, _): &State) -> u32 {
        let axes = |place| [place / self.area, place % self.area / self.cols, place % self.cols];
        axes(place).into_iter().zip(axes(self.goal)).map(|(at, goal)| at.abs_diff(goal)).sum()
    }
}

pub fn race(shrink: usize) {
    println!("| Rule | Maze | migong, ms | `bfs` or `dijkstra` | `astar` |\n|---|---|--:|--:|--:|");
    let (side, cube) = (1000 / shrink + 1, 200 / shrink);
    let scatter =
        |rows, cols, density| Generator::new(MazeKind::Obstacles, rows, cols).density(density);
    let corridors = Generator::new(MazeKind::Kruskal, side, side).loops(0.1);
    let breaking = Mechanics::new().with_breaks(BREAKS.into());
    let turning = Mechanics::new().with_turn_cost(TURN_COST);
    let stacked = Mechanics::new().with_levels(cube);
    let races = [
        ("10 breaks", "35% walls", scatter(side, side, 0.35), &breaking),
        ("10 breaks", "corridors", corridors, &breaking),
        ("turns cost 1000", "25% walls", scatter(side, side, 0.25), &turning),
        ("turns cost 1000", "corridors", corridors, &turning),
        ("levels", "30% walls", scatter(cube * cube, cube, 0.3), &stacked),
        ("levels", "65% walls", scatter(cube * cube, cube, 0.65), &stacked),
    ];
    for (rule, maze, generator, mechanics) in races {
        let mut grid = generator.seed(1).grid().expect("the size is allowed");
        let ends @ [start, goal] = [generator.start(), generator.goal()];
        // An end that is sealed in would make the race a short one.
        let rows = grid.rows() / mechanics.levels();
        let axes = |cell: Pos| [cell.row / rows, cell.row % rows, cell.col];
        let is_near =
            |cell, end| axes(cell).into_iter().zip(axes(end)).all(|(a, b)| a.abs_diff(b) < 4);
        let cleared = grid.cells().filter(|&cell| is_near(cell, start) || is_near(cell, goal));
        cleared.for_each(|cell| grid.set_wall(cell, false));

        let (cost, ours) = timed(3, || {
            let puzzle = Puzzle::new(&grid, mechanics, Rules::new(), &[start], &[goal]);
            let route = puzzle.and_then(|puzzle| puzzle.solve()).expect("it is within the limits");
            route.map(|route| route.cost().to_f64() as u32)
        });
        let flat = Flat::new(&grid, mechanics.levels(), ends);
        let [(blind, plain), (guided, aimed)] = rivals(&flat, mechanics);
        assert!(cost.is_some() && [blind, guided] == [cost; 2], "{rule}, {maze}: the costs differ");
        println!("| {rule} | {maze} | {ours:.0} | {:.1} | {:.2} |", plain / ours, aimed / ours);
    }
    println!();
}

/// The cost and the time of the `pathfinding` crate, without an estimate and with one.
fn rivals(flat: &Flat, mechanics: &Mechanics) -> [(Option<u32>, f64); 2] {
    let (is_goal, estimate) =
        (|state: &State| state.0 == flat.goal, |state: &State| flat.manhattan(state));
    if mechanics.turn_cost() > 0.0 {
        let (start, moves) = (&(flat.start, 4), |&state: &State| flat.turning(state));
        return [
            timed(1, || Some(dijkstra(start, moves, is_goal)?.1)),
            timed(1, || Some(astar(start, moves, estimate, is_goal)?.1)),
        ];
    }
    let (start, moves) =
        (&(flat.start, 0), |&state: &State| flat.breaking(state, mechanics.breaks() as u8));
    [
        timed(1, || Some(bfs(start, moves, is_goal)?.len() as u32 - 1)),
        timed(1, || {
            Some(astar(start, |state| moves(state).map(|to| (to, 1)), estimate, is_goal)?.1)
        }),
    ]
}

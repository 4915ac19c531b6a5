//! Every solver behind one interface. Each builds its whole path, and reports the path's cost.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use migong::{Algorithm, Cost, Diagonals, Grid, Index, Pos, Query, Rules, Solver};
use pathfinding::prelude::{astar, bfs};

use crate::arrays::{AStar, Board, Queue, cost_of};
use crate::maps::Map;

type Solve<'a> = Box<dyn FnMut(Pos, Pos) -> Option<Cost> + 'a>;
type SetUp = fn(&Map, Diagonals) -> Solve;

pub struct Contestant {
    pub name: &'static str,
    pub set_up: SetUp,
    /// Whether a path that is not shortest means that something is broken.
    pub is_exact: bool,
}

pub const MIGONG: Contestant =
    exact("migong", |Map { grid, .. }, diagonals| migong(grid, diagonals, Algorithm::Auto, None));

pub const INDEXED: Contestant = exact("migong's batch", |Map { grid, queries, .. }, diagonals| {
    let index = Index::for_queries(grid, Rules::new().with_diagonals(diagonals), queries);
    migong(grid, diagonals, Algorithm::Auto, index)
});

pub fn rivals(diagonals: Diagonals) -> Vec<Contestant> {
    let mut rivals = if diagonals == Diagonals::None {
        vec![
            exact("textbook queue", |Map { grid, .. }, diagonals| {
                migong(grid, diagonals, Algorithm::Bfs, None)
            }),
            exact("array queue", array_queue::<false>),
            exact("branch-free queue", array_queue::<true>),
            exact("`pathfinding` BFS", pathfinding_bfs),
        ]
    } else {
        vec![
            exact("textbook A\\*", |Map { grid, .. }, diagonals| {
                migong(grid, diagonals, Algorithm::AStar, None)
            }),
            exact("array A\\*", array_a_star),
            exact("`pathfinding` A\\*", pathfinding_a_star),
        ]
    };
    // It has no rule against cutting corners, and it takes 99/70 for √2.
    if diagonals != Diagonals::Clear {
        rivals.push(Contestant {
            name: "`grid_pathfinding`",
            set_up: jump_points,
            is_exact: false,
        });
    }
    rivals
}

const fn exact(name: &'static str, set_up: SetUp) -> Contestant {
    Contestant { name, set_up, is_exact: true }
}

fn migong(
    grid: &Grid,
    diagonals: Diagonals,
    algorithm: Algorithm,
    index: Option<Index>,
) -> Solve<'_> {
    let (mut solver, rules) = (Solver::new(), Rules::new().with_diagonals(diagonals));
    Box::new(move |start, goal| {
        let query = Query::new(start, goal).rules(rules).algorithm(algorithm);
        let query = index.as_ref().map_or(query, |index| query.index(index));
        let outcome = solver.solve(grid, &query).expect("the ends are open");
        outcome.into_path().map(|path| path.cost())
    })
}

fn array_queue<const BRANCH_FREE: bool>(Map { grid, .. }: &Map, diagonals: Diagonals) -> Solve<'_> {
    let mut queue = Queue::<BRANCH_FREE>::new(Board::new(grid, diagonals));
    Box::new(move |start, goal| queue.solve(start, [goal]))
}

fn array_a_star(Map { grid, .. }: &Map, diagonals: Diagonals) -> Solve<'_> {
    let mut search = AStar::new(Board::new(grid, diagonals));
    Box::new(move |start, goal| search.solve(start, [goal]))
}

fn pathfinding_bfs(Map { grid, .. }: &Map, diagonals: Diagonals) -> Solve<'_> {
    let board = Board::new(grid, diagonals);
    Box::new(move |start, goal| {
        let (start, goal) = (board.number(start), board.number(goal));
        let cells =
            bfs(&start, |&at| board.neighbours(at).map(|(next, _)| next), |&at| at == goal)?;
        Some(board.cost(&cells))
    })
}

fn pathfinding_a_star(Map { grid, .. }: &Map, diagonals: Diagonals) -> Solve<'_> {
    let board = Board::new(grid, diagonals);
    Box::new(move |start, goal| {
        let (start, goal) = (board.number(start), board.number(goal));
        let (cells, _) = astar(
            &start,
            |&at| board.neighbours(at),
            |&at| board.estimate(at, goal),
            |&at| at == goal,
        )?;
        Some(board.cost(&cells))
    })
}

fn jump_points(Map { grid, .. }: &Map, diagonals: Diagonals) -> Solve<'_> {
    let point = |cell: Pos| Point::new(cell.col as i32, cell.row as i32);
    let mut theirs = PathingGrid::new(grid.cols(), grid.rows(), false);
    theirs.allow_diagonal_move = diagonals != Diagonals::None;
    // Loading all the walls and then preparing once is faster than its `set`, which prepares each time.
    grid.cells().for_each(|cell| theirs.grid.set_point(point(cell), !grid.is_open(cell)));
    theirs.initialize();
    theirs.generate_components();
    Box::new(move |start, goal| {
        let points = theirs.get_path_single_goal(point(start), point(goal), false)?;
        Some(cost_of(&points, |a, b| a.x != b.x && a.y != b.y))
    })
}

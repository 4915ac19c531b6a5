//! What the solver promises about its work and its memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::AtomicBool;

use migong::{
    Algorithm, Diagonals, DistanceField, Error, Generator, Grid, Index, MazeKind, Outcome, Path,
    Pos, Query, Rules, Search, Solver,
};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const SIDE: usize = 201;
const CORNERS: [Pos; 2] = [Pos::new(1, 1), Pos::new(SIDE - 2, SIDE - 2)];

fn mazes() -> [Grid; 3] {
    [(MazeKind::Backtracker, 0.0), (MazeKind::Kruskal, 0.3), (MazeKind::Division, 0.05)]
        .map(|(kind, loops)| Generator::new(kind, SIDE, SIDE).loops(loops).grid().unwrap())
}

/// Calls `check` with a query for each engine.
fn for_each_engine(mut check: impl FnMut(&Grid, Query)) {
    let [start, goal] = CORNERS;
    let starts = [start, Pos::new(1, 3)];
    for grid in mazes() {
        for diagonals in [Diagonals::None, Diagonals::Clear] {
            let rules = Rules::new().with_diagonals(diagonals);
            let (query, index) = (Query::new(start, goal).rules(rules), Index::new(&grid, rules));
            check(&grid, query);
            check(&grid, query.index(&index));
            check(&grid, query.algorithm(Algorithm::AStar));
            check(&grid, Query::between(&starts, &[goal]).rules(rules));
        }
    }
}

#[test]
fn a_repeated_query_allocates_only_its_path() {
    let mut solver = Solver::new();
    for_each_engine(|grid, query| {
        let warm_ups = [(); 2].map(|()| solver.solve(grid, &query));
        let before = ALLOCATIONS.get();
        let again = solver.solve(grid, &query);
        assert_eq!(ALLOCATIONS.get() - before, 1, "{query:?}");
        assert_eq!(again, warm_ups[0]);
    });
}

#[test]
fn a_stopped_search_leaves_the_solver_sound() {
    let (mut solver, cancelled) = (Solver::new(), AtomicBool::new(true));
    for_each_engine(|grid, query| {
        let expected = Solver::new().solve(grid, &query).unwrap();
        assert_eq!(solver.solve(grid, &query.cancel_flag(&cancelled)), Ok(Outcome::Stopped));
        for budget in [1, 30, 300, 3000] {
            let outcome = solver.solve(grid, &query.budget(budget)).unwrap();
            assert!(outcome == Outcome::Stopped || outcome == expected);
            assert_eq!(solver.solve(grid, &query).as_ref(), Ok(&expected));
        }
    });
}

#[test]
fn a_short_query_on_a_big_grid_does_little_work() {
    let (grid, mut solver) = (Grid::new(9000, 9000).unwrap(), Solver::new());
    let (start, goals) = (Pos::new(4000, 4000), [Pos::new(4005, 3997), Pos::new(0, 0)]);
    let octile = Rules::new().with_diagonals(Diagonals::Clear);
    let near = Query::new(start, goals[0]);
    for query in [near, near.rules(octile), Query::between(&[start], &goals)] {
        let path = solver.solve(&grid, &query.budget(500)).unwrap().into_path();
        assert_eq!(path.map(|path| path.goal()), Some(goals[0]));
    }
}

#[test]
fn an_end_in_a_pocket_takes_little_work() {
    let (mut solver, ends) = (Solver::new(), [Pos::new(1, 1), Pos::new(1499, 1499)]);
    for density in [0.01, 0.2] {
        let mut grid =
            Generator::new(MazeKind::Obstacles, 1501, 1501).density(density).grid().unwrap();
        (0..9).for_each(|at| {
            [(8, at), (at, 8)].into_iter().for_each(|cell| grid.set_wall(cell.into(), true))
        });
        for diagonals in [Diagonals::None, Diagonals::Clear, Diagonals::Corner, Diagonals::Any] {
            for query in [Query::new(ends[0], ends[1]), Query::new(ends[1], ends[0])] {
                let query = query.rules(Rules::new().with_diagonals(diagonals)).budget(6000);
                assert_eq!(solver.solve(&grid, &query), Ok(Outcome::NoPath), "{query:?}");
            }
        }
    }
}

#[test]
fn a_changed_cell_counts_in_the_next_query() {
    let [mut grid, ..] = mazes();
    let (query, mut solver) = (Query::new(CORNERS[0], CORNERS[1]), Solver::new());
    let path = solver.solve(&grid, &query).unwrap().into_path().unwrap();
    let middle = path.cells().nth(path.steps() / 2).unwrap();

    grid.set_wall(middle, true);
    assert_eq!(solver.solve(&grid, &query), Ok(Outcome::NoPath));
    assert_eq!(path.verify(&grid, Rules::new()).unwrap_err().number, path.steps() / 2);

    grid.set_wall(middle, false);
    assert_eq!(solver.solve(&grid, &query), Ok(Outcome::Found(path)));
}

#[test]
fn the_estimate_follows_the_cheapest_cell() {
    let mut grid = Grid::new(2, 30).unwrap();
    grid.cells().for_each(|cell| grid.set_cost(cell, 10));
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 29)).algorithm(Algorithm::AStar);
    assert_eq!(Search::new(&grid, &query).unwrap().count(), 30);

    (0..30).for_each(|col| grid.set_cost(Pos::new(1, col), 1));
    let path = Solver::new().solve(&grid, &query).unwrap().into_path().unwrap();
    assert_eq!(path.cost().to_u64(), Some(40));
}

#[test]
fn an_index_serves_only_its_own_grid() {
    let [grid, other, _] = mazes();
    let index = Index::new(&grid, Rules::new());
    let query = Query::new(CORNERS[0], CORNERS[1]).index(&index);
    assert!(Solver::new().solve(&grid.clone(), &query).is_ok());
    assert_eq!(Solver::new().solve(&other, &query), Err(Error::StaleIndex));
}

#[test]
fn bad_input_is_an_error() {
    let grid = Grid::from_rows(&[".#"], |&symbol| symbol == b'#').unwrap();
    let solve = |query: Query| Solver::new().solve(&grid, &query).unwrap_err().to_string();
    let open = Pos::new(0, 0);
    assert_eq!(solve(Query::new(open, Pos::new(0, 1))), "(0,1) is a wall");
    assert_eq!(solve(Query::new(Pos::new(1, 0), open)), "(1,0) is outside the grid");
    assert_eq!(solve(Query::between(&[open], &[])), Error::NoEnds.to_string());
    let octile = Query::new(open, open).rules(Rules::new().with_diagonals(Diagonals::Any));
    assert_eq!(
        solve(octile.algorithm(Algorithm::Bfs)),
        "breadth-first search cannot be combined with steps of unequal cost"
    );

    assert_eq!(Grid::new(0, 5), Err(Error::EmptyGrid));
    assert!(matches!(Grid::new(usize::MAX, usize::MAX), Err(Error::TooLarge { .. })));
    let ragged = Grid::from_rows(&["..", "."], |_| false);
    assert_eq!(ragged, Err(Error::UnequalRows { row: 1, cols: 1, expected: 2 }));
}

#[test]
fn the_types_cross_threads() {
    fn shareable<T: Send + Sync>(_: &T) {}
    let grid = Grid::new(2, 2).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(1, 1));
    let index = Index::new(&grid, Rules::new());
    shareable(&(Solver::new(), Search::new(&grid, &query), None::<(DistanceField, Error)>));
    let solve = || Solver::new().solve(&grid, &query.index(&index)).unwrap().into_path();
    let path: Option<Path> = std::thread::scope(|scope| scope.spawn(solve).join().unwrap());
    assert_eq!(path.and_then(|path| path.letters()).as_deref(), Some("DR"));
}

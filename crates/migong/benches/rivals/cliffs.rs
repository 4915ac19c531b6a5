//! The queries that fast engines tend to be slow on, against the better of the array searches.

use std::time::{Duration, Instant};

use migong::{Cost, Diagonals, Index, Pos, Query, Rules, Solver};

use crate::arrays::{AStar, Board, Queue};
use crate::maps::Map;
use crate::table::Table;
use crate::{ENOUGH_TIME, MOST_RUNS, Result};

/// A batch so short that an index often does not pay.
const SHORT_BATCH: usize = 48;

type Timed = (Duration, Vec<Option<Cost>>);

pub fn race(maps: &[Map]) -> Result<()> {
    let columns = [
        "4-way, changed grid",
        "4-way, two goals",
        "4-way, batch of 48",
        "8-way, changed grid",
        "8-way, two goals",
        "8-way, batch of 48",
    ];
    let mut table = Table::new("Cliffs".into(), "migong, ms a query", &columns);
    for map in maps {
        eprintln!("cliffs: {}", map.name);
        let one = Vec::from_iter(map.queries.iter().map(|&(start, goal)| (start, [goal])));
        let others = map.queries.iter().cycle().skip(1);
        let two =
            map.queries.iter().zip(others).map(|(&(start, goal), other)| (start, [goal, other.1]));
        let (two, short) = (Vec::from_iter(two), &one[..SHORT_BATCH.min(one.len())]);
        for diagonals in [Diagonals::None, Diagonals::Clear] {
            let rules = Rules::new().with_diagonals(diagonals);
            let heats = [
                (on_a_changed_grid(map, rules, &one), array(map, diagonals, &one)),
                (on_a_changed_grid(map, rules, &two), array(map, diagonals, &two)),
                (as_a_batch(map, rules, &map.queries[..short.len()]), array(map, diagonals, short)),
            ];
            if diagonals == Diagonals::None {
                table.add_row(&map.name, heats[0].0.0 / one.len() as u32);
            }
            for (ours, theirs) in heats {
                if ours.1 != theirs.1 {
                    return Err(
                        format!("{}: migong and the array search disagree", map.name).into()
                    );
                }
                table.add_ratio(theirs.0.div_duration_f64(ours.0), true);
            }
        }
    }
    println!("\n{}", table.to_string().trim_end());
    Ok(())
}

/// The grid is touched before each query, so that the solver can keep nothing that it knows of it.
fn on_a_changed_grid<const GOALS: usize>(
    map: &Map,
    rules: Rules,
    queries: &[(Pos, [Pos; GOALS])],
) -> Timed {
    let (mut grid, mut solver) = (map.grid.clone(), Solver::new());
    each_of(queries, |start, goals| {
        [true, false].into_iter().for_each(|wall| grid.set_wall(start, wall));
        let outcome = solver.solve(&grid, &Query::between(&[start], &goals).rules(rules));
        outcome.expect("the ends are open").into_path().map(|path| path.cost())
    })
}

fn as_a_batch(map: &Map, rules: Rules, queries: &[(Pos, Pos)]) -> Timed {
    best_of(|| {
        let (index, mut solver) = (Index::for_queries(&map.grid, rules, queries), Solver::new());
        let answer = |&(start, goal): &(Pos, Pos)| {
            let query = index.iter().fold(Query::new(start, goal).rules(rules), Query::index);
            solver
                .solve(&map.grid, &query)
                .expect("the ends are open")
                .into_path()
                .map(|path| path.cost())
        };
        queries.iter().map(answer).collect()
    })
}

/// The arrays are made before the clock starts.
fn array<const GOALS: usize>(
    map: &Map,
    diagonals: Diagonals,
    queries: &[(Pos, [Pos; GOALS])],
) -> Timed {
    let board = || Board::new(&map.grid, diagonals);
    if diagonals != Diagonals::None {
        let mut search = AStar::new(board());
        return each_of(queries, |start, goals| search.solve(start, goals));
    }
    let (mut plain, mut branch_free) = (Queue::<false>::new(board()), Queue::<true>::new(board()));
    let plain = each_of(queries, |start, goals| plain.solve(start, goals));
    plain.min(each_of(queries, |start, goals| branch_free.solve(start, goals)))
}

fn each_of<Goals: Copy>(
    queries: &[(Pos, Goals)],
    mut solve: impl FnMut(Pos, Goals) -> Option<Cost>,
) -> Timed {
    best_of(|| queries.iter().map(|&(start, goals)| solve(start, goals)).collect())
}

fn best_of(mut work: impl FnMut() -> Vec<Option<Cost>>) -> Timed {
    let mut run = || {
        let began = Instant::now();
        let costs = work();
        (began.elapsed(), costs)
    };
    let (began, first) = (Instant::now(), run());
    (1..MOST_RUNS)
        .take_while(|_| began.elapsed() < ENOUGH_TIME)
        .map(|_| run())
        .fold(first, Ord::min)
}

//! Backtracking and all paths, against the recursive programs of coursework.

use migong::{
    Algorithm, AllPaths, Cost, Diagonals, Direction, Grid, Path, Pos, Query, Rules, Search, Solver,
    Space, SpaceSearch, StepKind,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

struct Case {
    grid: Grid,
    rules: Rules,
    start: Pos,
    goals: Vec<Pos>,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let diagonals = [Diagonals::None, Diagonals::None, Diagonals::Any][below(3)];
        let side = if diagonals == Diagonals::None { 5 } else { 3 };
        let (rows, cols) = (1 + below(side), 1 + below(side + 1));
        let mut grid = Grid::from_fn(rows, cols, |_| below(4) == 0).unwrap();
        let mut goals =
            Vec::from_iter((0..2 + below(2)).map(|_| Pos::new(below(rows), below(cols))));
        goals.iter().for_each(|&end| grid.set_wall(end, false));
        let order = ["DRUL", "LURD", "RLDU"][below(3)].parse().unwrap();
        let rules = Rules::new().with_order(order).with_diagonals(diagonals);
        Self { grid, rules, start: goals.remove(0), goals }
    }

    fn query(&self) -> Query<'_> {
        Query::between(std::slice::from_ref(&self.start), &self.goals).rules(self.rules)
    }

    fn neighbours(&self, cell: Pos) -> Vec<Pos> {
        let slanted =
            &Direction::ALL[if self.rules.diagonals() == Diagonals::Any { 4 } else { 8 }..];
        let ways = self.rules.order().directions().into_iter().chain(slanted.iter().copied());
        ways.filter_map(|way| cell.step(way)).filter(|&next| self.grid.is_open(next)).collect()
    }

    fn all_paths(&self, path: &mut Vec<Pos>, found: &mut Vec<Vec<Pos>>) {
        let cell = *path.last().unwrap();
        if self.goals.contains(&cell) {
            return found.push(path.clone());
        }
        for next in self.neighbours(cell) {
            if !path.contains(&next) {
                path.push(next);
                self.all_paths(path, found);
                path.pop();
            }
        }
    }

    fn backtrack(&self, cell: Pos, seen: &mut Vec<Pos>, log: &mut Vec<(StepKind, Pos)>) -> bool {
        seen.push(cell);
        if self.goals.contains(&cell) {
            log.push((StepKind::Take, cell));
            return true;
        }
        for next in self.neighbours(cell) {
            if !seen.contains(&next) {
                log.push((StepKind::Advance, cell));
                if self.backtrack(next, seen, log) {
                    return true;
                }
            }
        }
        log.push((StepKind::Retreat, cell));
        false
    }
}

#[test]
fn all_paths_are_those_of_the_recursive_program_in_its_order() {
    for seed in 0..1500 {
        let case = Case::new(seed);
        let mut expected = Vec::new();
        case.all_paths(&mut vec![case.start], &mut expected);
        let all = AllPaths::new(&case.grid, &case.query()).unwrap();
        let paths: Vec<Path> = all.clone().collect();
        let cells: Vec<Vec<Pos>> = paths.iter().map(|path| path.cells().collect()).collect();
        assert_eq!(cells, expected, "seed {seed}");
        assert!(paths.iter().all(|path| path.verify(&case.grid, case.rules) == Ok(path.cost())));
        assert_eq!(all.clone().nth(2).as_ref(), paths.get(2));
        assert_eq!(all.count(), paths.len());

        let first = Solver::new().solve(&case.grid, &case.query().algorithm(Algorithm::Backtrack));
        assert_eq!(first.unwrap().into_path().as_ref(), paths.first(), "seed {seed}");
    }
}

#[test]
fn backtracking_advances_and_retreats_as_recursion_does() {
    for seed in 0..500 {
        let case = Case::new(seed);
        let mut expected = Vec::new();
        case.backtrack(case.start, &mut Vec::new(), &mut expected);
        let query = case.query().algorithm(Algorithm::Backtrack);
        let mut search = Search::shared(case.grid.clone(), &query).unwrap();
        let (mut log, mut stack) = (Vec::new(), vec![case.start]);
        while let Some(step) = search.next() {
            log.push((step.kind, step.cell));
            stack.truncate(stack.len() - usize::from(step.kind != StepKind::Advance));
            stack.extend(step.added.iter().map(|added| added.cell));
            assert!(search.frontier().iter().rev().map(|waiting| &waiting.cell).eq(&stack));
        }
        assert_eq!(log, expected, "seed {seed}");
    }
}

#[test]
fn a_hopeless_room_is_not_wandered_in() {
    // The goal is beside the start, and the room below them has countless ways to no goal.
    let grid =
        Grid::from_fn(60, 60, |at| at.row < 2 && at.col > 1 || at == Pos::new(1, 1)).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 1));
    assert_eq!(AllPaths::new(&grid, &query).unwrap().count(), 1);
}

#[test]
fn a_long_path_needs_no_call_stack() {
    let grid = Grid::new(1, 300_000).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 299_999)).algorithm(Algorithm::Backtrack);
    assert_eq!(Solver::new().solve(&grid, &query).unwrap().into_path().unwrap().steps(), 299_999);
    assert_eq!(AllPaths::new(&grid, &query).unwrap().count(), 1);
}

#[test]
fn an_estimate_need_only_be_never_too_high() {
    /// The estimate hides the cheap way to 2 until 2 has been taken.
    struct Detour;

    impl Space for Detour {
        type State = usize;

        fn moves(&self, &from: &usize, mut add: impl FnMut(usize, Cost)) {
            let edges = [(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 9)];
            let leaving = edges.into_iter().filter(|edge| edge.0 == from);
            leaving.for_each(|(_, to, cost)| add(to, Cost::new(cost, 0)));
        }

        fn is_goal(&self, &state: &usize) -> bool {
            state == 3
        }

        fn estimate(&self, &state: &usize) -> Cost {
            Cost::new(if state == 1 { 8 } else { 0 }, 0)
        }
    }

    let found = SpaceSearch::new(Detour, [0], Algorithm::Auto).finish();
    assert_eq!(found, Some((vec![0, 1, 2, 3], Cost::new(11, 0))));
}

//! The engine against a plain Dijkstra's search, on grids that span many tiles.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::lane::Lane;
use super::*;
use crate::simd::WIDEST_VECTOR;
use crate::testing::Dice;
use crate::{DiagonalCost, Diagonals, DistanceField, Generator, MazeKind, StepCost};

const MOST: f64 = u32::MAX as f64;

/// Between them they need every type of lane, and overflow the narrower ones half way.
const PALETTES: [&[f64]; 13] = [
    &[1.0],
    &[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0],
    &[1.0, 2.0, 3.0, 5.0, 9.0],
    &[50.0, 51.0, 255.0],
    &[1.0, 1.0, 1.0, MOST],
    &[2e7, 3e7, 30_000_001.0],
    &[MOST - 1.0, MOST],
    &[0.1, 0.2, 0.3],
    &[0.000_001, 0.25, 4000.0],
    &[0.1, 0.2, 0.3, 1.0 / 3.0],
    &[1e-30, 1e-9, 1.0, 1e12],
    &[0.0, 0.0, 1.5],
    &[1e-200, 1e280],
];

/// The seeds from here on give grids in which a large repair is still a small part of the field.
const LARGE: u64 = 10_000;

#[derive(Debug)]
struct Case {
    grid: Grid,
    rules: Rules,
    ends: [Vec<Pos>; 2],
}

fn case(seed: u64) -> Case {
    let dice = &mut Dice::new(seed);
    let mut side = || dice.pick(&[1, 2, 14, 15, 16, 17, 30, 31, 46, 47, 61, 75, 91]);
    let (rows, cols) = if seed >= LARGE { (200, 230) } else { (side(), side()) };
    let (percent, is_thin) = (dice.pick(&[0, 0, 3, 20, 38]), dice.below(12) == 0);
    let maze = Generator::new(MazeKind::Backtracker, rows.max(5) | 1, cols.max(5) | 1);
    let mut grid = match dice.below(6) {
        _ if is_thin => maze.seed(seed).loops(0.3).grid().unwrap().to_thin_walls().unwrap(),
        0 => maze.seed(seed).loops(0.2).grid().unwrap(),
        _ => dice.scattered(rows, cols, percent),
    };
    let (palette, patch) = (dice.pick(&PALETTES), dice.pick(&[1, 1, 4, 20]));
    let patches: Vec<f64> = (0..grid.rows() * grid.cols()).map(|_| dice.pick(palette)).collect();
    for cell in grid.cells() {
        if grid.is_open(cell) {
            grid.set_real_cost(cell, patches[cell.row / patch * grid.cols() + cell.col / patch])
                .unwrap();
        }
    }
    let diagonals = [Diagonals::None, Diagonals::Clear, Diagonals::Corner, Diagonals::Any];
    let rules = Rules::new()
        .with_diagonals(if is_thin { Diagonals::None } else { dice.pick(&diagonals) })
        .with_diagonal_cost(dice.pick(&[
            DiagonalCost::Sqrt2,
            DiagonalCost::Sqrt2,
            DiagonalCost::One,
        ]));
    let [down, across] =
        dice.pick(&[[1.0; 2], [1.0; 2], [1.0; 2], [1.0; 2], [30.0, 21.5], [0.1, 0.7]]);
    let step_cost = dice.pick(&[StepCost::Enter, StepCost::Enter, StepCost::Mean]);
    let rules = rules.with_spacing(down, across).with_step_cost(step_cost);
    let mut ends = || (0..dice.pick(&[1, 1, 1, 3, 7])).map(|_| dice.open_cell(&grid)).collect();
    Case { ends: [ends(), ends()], grid, rules }
}

/// Each case in turn, with and without the processor's own vectors.
fn for_each_case(seeds: impl Iterator<Item = u64>, mut check: impl FnMut(&Case, &mut Dice)) {
    for seed in seeds {
        WIDEST_VECTOR.set([512, 256, 128][seed as usize % 3]);
        check(&case(seed), &mut Dice::new(seed));
    }
}

fn dijkstra(Case { grid, rules, ends }: &Case, flow: Flow) -> impl Fn(Pos) -> Option<Cost> + use<> {
    let cols = grid.cols();
    let mut costs = vec![None; grid.rows() * cols];
    let mut heap: BinaryHeap<_> = ends[0].iter().map(|&end| Reverse((Cost::ZERO, end))).collect();
    while let Some(Reverse((cost, cell))) = heap.pop() {
        if costs[cell.row * cols + cell.col].is_none() {
            costs[cell.row * cols + cell.col] = Some(cost);
            for way in rules.directions() {
                if let Some(next) = rules.step(grid, cell, way) {
                    let (entered, way) = if flow == Flow::FromSources {
                        (next, way)
                    } else {
                        (cell, way.opposite())
                    };
                    heap.push(Reverse((cost + rules.price(grid, entered, way), next)));
                }
            }
        }
    }
    move |cell| costs[cell.row * cols + cell.col]
}

fn is_near(one: f64, other: f64) -> bool {
    one == other || (one / other - 1.0).abs() < 1e-10
}

#[track_caller]
fn assert_same(found: Option<Cost>, expected: Option<Cost>, case: &Case) {
    let are_near = found.zip(expected).is_some_and(|(a, b)| is_near(a.to_f64(), b.to_f64()));
    let is_same = found == expected || case.rules.has_real_costs(&case.grid) && are_near;
    assert!(is_same, "{found:?} is not {expected:?} in {case:?}");
}

#[track_caller]
fn assert_sound(path: &Path, case: &Case) {
    assert_eq!(path.verify(&case.grid, case.rules), Ok(path.cost()), "{case:?}");
    assert_eq!(path.cells().last(), Some(path.goal()), "{case:?}");
    assert_eq!(path.cells().collect::<HashSet<_>>().len(), path.steps() + 1, "{case:?}");
}

#[test]
fn a_field_has_every_distance_within_its_limit() {
    let mut distances = DistanceEngine::default();
    for_each_case((0..600).chain(LARGE..LARGE + 24), |case @ Case { grid, rules, ends }, dice| {
        let flow = dice.pick(&[Flow::FromSources, Flow::ToSources]);
        let plain = dijkstra(case, flow);
        let limit = plain(ends[1][0]).filter(|_| dice.below(3) == 0 && !rules.has_real_costs(grid));
        let expected = |cell| plain(cell).filter(|&cost| limit.is_none_or(|limit| cost <= limit));
        let max_cost = limit.map_or(f64::INFINITY, Cost::to_f64);
        let query = FieldQuery { flow, ..FieldQuery::from_starts(&ends[0]).rules(*rules) }
            .max_cost(max_cost);
        assert_eq!(
            distances.measure(grid, &query, Aim::Everywhere, &mut { Meter::UNLIMITED }),
            Ok(None)
        );

        let (mut floats, split) = (vec![0.0; grid.rows() * grid.cols()], dice.below(grid.rows()));
        distances.copy_rows(grid, 0, &mut floats[..split * grid.cols()]);
        distances.copy_rows(grid, split, &mut floats[split * grid.cols()..]);
        for (cell, float) in grid.cells().zip(floats) {
            assert_same(distances.get(cell), expected(cell), case);
            assert!(is_near(float, expected(cell).map_or(f64::INFINITY, Cost::to_f64)));
        }
        assert_eq!(distances.reached().count(), grid.cells().filter_map(expected).count());
        assert_eq!(
            distances.farthest(),
            grid.cells().min_by_key(|&cell| Reverse(distances.get(cell)))
        );
        let basins = distances.basins(grid, &ends[0]);
        assert!(
            grid.cells()
                .zip(&basins)
                .all(|(cell, &it)| (it == NO_BASIN) == expected(cell).is_none())
        );
        let more = [(); 12].map(|()| dice.open_cell(grid));
        for &cell in ends[1].iter().chain(&more).filter(|&&cell| expected(cell).is_some()) {
            let path = distances.path_of(grid, cell);
            assert_sound(&path, case);
            assert_same(Some(path.cost()), expected(cell), case);
            let step = |&cell: &Pos| cell.step(distances.first_step(grid, cell)?);
            let source = std::iter::successors(Some(cell), step).take(10_000).last();
            let end = if flow == Flow::FromSources { path.start() } else { path.goal() };
            assert_eq!(source, Some(end), "{case:?}");
            assert_eq!(
                ends[0][basins[cell.row * grid.cols() + cell.col] as usize],
                end,
                "{case:?}"
            );
        }
    });
}

/// Changes a few cells near each other, to a cost that is already on the grid or now and then a new one.
fn edit(grid: &mut Grid, dice: &mut Dice) {
    let mut cell = Pos::new(dice.below(grid.rows()), dice.below(grid.cols()));
    for _ in 0..dice.pick(&[1, 1, 1, 2, 5, 200]) {
        let model = Pos::new(dice.below(grid.rows()), dice.below(grid.cols()));
        match dice.below(200) {
            0 => grid.set_real_cost(cell, dice.pick(&PALETTES.concat())).unwrap(),
            1..60 => grid.set_real_cost(cell, grid.real_cost(model)).unwrap(),
            60..120 if grid.has_thin_walls() => {
                grid.set_wall_beside(cell, dice.pick(&Direction::STRAIGHT), dice.below(2) == 0);
            }
            _ => grid.set_wall(cell, grid.is_open(cell)),
        }
        cell = Some(cell.wrapping_step(dice.pick(&Direction::ALL)))
            .filter(|&it| grid.contains(it))
            .unwrap_or(cell);
    }
}

#[test]
fn an_updated_field_equals_a_fresh_one_after_any_edits() {
    let (mut mended, mut measured) = (0, 0);
    for_each_case((0..300).chain(LARGE..LARGE + 24), |case @ Case { grid, rules, ends }, dice| {
        let (mut grid, mut copy) = (grid.clone(), grid.clone());
        let ask = dice.pick(&[FieldQuery::from_starts, FieldQuery::to_goals]);
        let query = ask(&ends[0]).rules(*rules).avoiding(&ends[1][1..]);
        let reach = DistanceField::new(&grid, &query).unwrap().farthest().1.to_f64();
        let query = query.max_cost(dice.pick(&[f64::INFINITY, f64::INFINITY, reach / 2.0]));
        let mut field = DistanceField::new(&grid, &query).unwrap();
        let floats = |field: &DistanceField| {
            let mut floats = vec![0.0; field.grid().rows() * field.grid().cols()];
            field.copy_rows(0, &mut floats);
            floats
        };
        let mut patched = floats(&field);
        for _ in 0..25 {
            edit(&mut grid, dice);
            copy.follow(&grid);
            assert!(
                copy == grid
                    && grid.cells().all(|it| copy.cost_when_open(it) == grid.cost_when_open(it))
            );
            let fresh = DistanceField::new(&copy, &query);
            assert_eq!(field.update(&copy).is_ok(), fresh.is_ok(), "{case:?}");
            let Ok(fresh) = fresh else {
                assert_eq!(floats(&field), patched, "a refusal changes nothing");
                ends[0].iter().for_each(|&end| grid.set_wall(end, false));
                continue;
            };
            if let Some(changes) = field.changes() {
                changes
                    .for_each(|(cell, float)| patched[cell.row * grid.cols() + cell.col] = float);
                mended += 1;
            } else {
                (patched, measured) = (floats(&field), measured + 1);
            }
            assert_eq!(patched, floats(&field), "{case:?}");
            assert!(patched.iter().zip(floats(&fresh)).all(|(&a, b)| is_near(a, b)), "{case:?}");
            assert_eq!(field.grid(), fresh.grid());
            let cell = dice.open_cell(&grid);
            assert_eq!(
                (field.path(cell), field.nearest(cell)),
                (fresh.path(cell), fresh.nearest(cell))
            );
        }
    });
    assert!(mended > measured && measured > 100, "{mended} against {measured}");
}

#[test]
fn two_fronts_meet_on_a_shortest_path() {
    let mut distances = DistanceEngine::default();
    for_each_case(0..1000, |case @ Case { grid, rules, ends: [starts, goals] }, _| {
        let least = goals.iter().copied().filter_map(dijkstra(case, Flow::FromSources)).min();
        let mut within = |limit| {
            let query = Query::between(starts, goals).rules(*rules).max_cost(limit);
            distances.path(grid, &query, &mut { Meter::UNLIMITED }).unwrap()
        };
        let found = within(f64::INFINITY);
        assert_same(found.as_ref().map(Path::cost), least, case);
        if let Some(path) = found {
            assert_sound(&path, case);
            assert!(starts.contains(&path.start()) && goals.contains(&path.goal()), "{case:?}");
            let cost = path.cost().to_f64();
            assert_same(within(cost).map(|path| path.cost()), least, case);
            assert!(cost == 0.0 || within(cost * (1.0 - 1e-9)).is_none(), "{case:?}");
            WIDEST_VECTOR.set(128);
            assert_eq!(within(f64::INFINITY), Some(path), "{case:?}");
        }
    });
}

#[test]
fn the_near_search_is_right_whenever_it_is_sure() {
    let mut answered = [0; 2];
    for_each_case(0..1500, |case @ Case { grid, rules, ends }, dice| {
        let (start, flow) = (ends[0][0], dice.pick(&[Flow::FromSources, Flow::ToSources]));
        let alone = Case { grid: grid.clone(), rules: *rules, ends: [vec![start], vec![]] };
        let (from_start, by_flow) = (dijkstra(&alone, Flow::FromSources), dijkstra(&alone, flow));
        for goal in (0..20).map(|_| dice.open_cell(grid)) {
            if let Some(path) = near_path(grid, *rules, [start, goal]) {
                assert_eq!((path.goal(), Some(path.cost())), (goal, from_start(goal)), "{case:?}");
                assert_sound(&path, case);
                answered[0] += 1;
            }
        }
        let max_cost =
            dice.pick(&[0.0, 0.6, 2.828_42, 2.83, 6.0, 7.0, 8.5, 15.0, 16.0, 230.0, 700.0]);
        let query = FieldQuery { flow, ..FieldQuery::from_starts(&alone.ends[0]).rules(*rules) };
        if let Some(cells) = near_cells(grid, &query.max_cost(max_cost)) {
            let reached = grid.cells().filter_map(|cell| Some((cell, by_flow(cell)?)));
            let mut expected = Vec::from_iter(reached.filter(|it| it.1.is_within(max_cost)));
            expected.sort_by_key(|&(_, cost)| cost);
            assert_eq!(cells, expected, "{max_cost} in {case:?}");
            answered[1] += 1;
        }
    });
    assert!(answered[0] > 500 && answered[1] > 50, "{answered:?}");
}

#[test]
fn a_search_for_all_paths_is_exact_along_each_of_them() {
    let mut distances = DistanceEngine::default();
    for_each_case(0..300, |case @ Case { grid, rules, ends }, _| {
        let (flow, aim) = (Flow::ToSources, Aim::AllPaths(&ends[1]));
        let query = FieldQuery::to_goals(&ends[0]).rules(*rules);
        let nearest = distances.measure(grid, &query, aim, &mut { Meter::UNLIMITED }).unwrap();
        let to_sources = dijkstra(case, flow);
        let least = ends[1].iter().copied().filter_map(&to_sources).min();
        assert_same(nearest.and_then(|cell| distances.get(cell)), least, case);

        let swapped = Case { grid: grid.clone(), rules: *rules, ends: [ends[1].clone(), vec![]] };
        let from_targets = dijkstra(&swapped, Flow::FromSources);
        let total = |cell| Some(from_targets(cell)? + to_sources(cell)?);
        for cell in grid.cells().filter(|&cell| least.is_some() && total(cell) == least) {
            assert_same(distances.get(cell), to_sources(cell), case);
        }
    });
}

#[test]
fn a_path_across_level_ground_goes_straight() {
    let mut grid = Grid::from_costs(150, 150, &[3u8; 150 * 150]).unwrap();
    grid.set_cost(Pos::new(149, 149), 4);
    let dice = &mut Dice::new(1);
    let any = Rules::new().with_diagonals(Diagonals::Any);
    for rules in [Rules::new(), any, any.with_diagonal_cost(DiagonalCost::One)] {
        for _ in 0..200 {
            let (start, mut goal) = (dice.open_cell(&grid), dice.open_cell(&grid));
            goal.row = dice.pick(&[goal.row, start.row]);
            let (query, meter) = (Query::new(start, goal).rules(rules), &mut { Meter::UNLIMITED });
            let path = DistanceEngine::default().path(&grid, &query, meter);
            let path = path.unwrap().unwrap();
            let most = usize::from(start.row != goal.row);
            assert!(path.turns() <= most, "{:?} by {rules:?}", path.corners().collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_units_of_root_two_are_a_convergent_that_covers_the_lanes() {
    fn check<L: Lane + Into<u128>>() {
        let [p, q] = L::ROOT_TWO.map(L::into);
        assert!(q * q + 1 == 2 * p * p && L::FAR.into() <= p * q);
    }
    [check::<u16>, check::<u32>, check::<u64>, check::<u128>].iter().for_each(|check| check());
    for [straight, slanting] in [[0, 0], [1, 0], [0, 1], [40_000, 7], [3, 30_000], [999, 999]] {
        let narrow = u32::ROOT_TWO[0].times(straight) + u32::ROOT_TWO[1].times(slanting);
        let wide = u64::ROOT_TWO[0].times(straight) + u64::ROOT_TWO[1].times(slanting);
        assert_eq!(narrow.roots_to_f64(10.0), wide.roots_to_f64(10.0));
    }
    let [p, q] = u128::ROOT_TWO;
    let dearest_path = Grid::MAX_CELLS as u128 * u128::from(u32::MAX);
    assert!(dearest_path * q < u128::FAR);
    assert_eq!((dearest_path * q + p).to_cost(true), Cost::new(1, dearest_path as u64));
}

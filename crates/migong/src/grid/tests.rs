//! The bulk constructors and the census, against setting and reading one cell at a time.

use super::Census;
use crate::testing::Dice;
use crate::{Error, Grid, Pos};

const WALL: f64 = f64::INFINITY;
const PALETTES: [&[f64]; 9] = [
    &[1.0, WALL],
    &[5.0, 5.0, WALL],
    &[1.0, 2.0, 255.0, WALL],
    &[3.0, 256.0, 4_294_967_295.0, WALL],
    &[2.0, 4_294_967_296.0],
    &[0.1, 0.3, 1.0, 2.5, WALL],
    &[7.0, 0.25, 0.001, 4294.967295, WALL],
    &[0.1, 0.9, 1e9, 1e-8],
    &[0.0, 0.5, 1.0, 1e200, WALL],
];

#[test]
fn a_grid_built_in_bulk_has_every_cost() {
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let (rows, cols, palette) = (1 + dice.below(5), 1 + dice.below(200), dice.pick(&PALETTES));
        // The first rows are plain, so that the table has to widen on the way.
        let plain = dice.below(rows) * cols;
        let costs: Vec<f64> =
            (0..rows * cols).map(|at| if at < plain { 1.0 } else { dice.pick(palette) }).collect();
        let grid = Grid::from_real_costs(rows, cols, &costs).unwrap();
        assert_eq!(grid.cells().map(|cell| grid.real_cost(cell)).collect::<Vec<_>>(), costs);

        let walls = Grid::from_slice(rows, cols, &costs, |&cost| cost == WALL).unwrap();
        assert_eq!(walls, grid.to_blocks());
        let wholes: Vec<u32> = grid.cells().map(|cell| grid.cost(cell)).collect();
        let are_whole = grid.decimals() == 0 && !grid.has_real_costs();
        assert_eq!(Grid::from_costs(rows, cols, &wholes).unwrap() == grid, are_whole);

        let (mut by_rows, mut by_cells) = (walls.clone(), walls);
        for (row, costs) in costs.chunks(cols).enumerate() {
            by_rows.set_row_real_costs(row, costs).unwrap();
        }
        grid.cells().for_each(|cell| by_cells.set_real_cost(cell, grid.real_cost(cell)).unwrap());
        for other in [by_rows, by_cells] {
            assert_eq!((&other, other.has_real_costs()), (&grid, grid.has_real_costs()));
        }
    }
}

#[test]
fn the_census_follows_every_change() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let (cols, palette) = (dice.pick(&[2, 3, 70]), dice.pick(&PALETTES));
        let mut grid = Grid::new(2, cols).unwrap();
        for _ in 0..60 {
            let cell = Pos::new(dice.below(2), dice.below(cols));
            match dice.below(4) {
                0 => grid.set_wall(cell, dice.below(2) == 0),
                _ => grid.set_real_cost(cell, dice.pick(palette)).unwrap(),
            }
            let open = || grid.cells().map(|cell| grid.real_cost(cell)).filter(|&cost| cost < WALL);
            let least_cost = open().fold(WALL, f64::min);
            let cheapest_cells = open().filter(|&cost| cost == least_cost).count();
            let dearer_cells = open().count() - cheapest_cells;
            let expected = Census { least_cost, cheapest_cells, dearer_cells };
            assert_eq!(grid.census().unwrap_or(expected), expected);
            assert_eq!(grid.has_costs(), open().any(|cost| cost != 1.0));
        }
    }
}

#[test]
fn a_clone_keeps_its_own_costs_and_a_wall_remembers_its_cost() {
    let (mut grid, cell) = (Grid::from_costs(1, 2, &[7u8, 0]).unwrap(), Pos::new(0, 0));
    let clone = grid.clone();
    grid.set_cost(cell, 9);
    grid.set_wall(cell, true);
    grid.cells().for_each(|cell| grid.set_wall(cell, false));
    assert_eq!((clone.cost(cell), grid.cost(cell), grid.cost(Pos::new(0, 1))), (7, 9, 1));
}

#[test]
fn bad_costs_and_lengths_are_refused() {
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY, f64::MAX] {
        let refusal = Error::BadCost(Pos::new(1, 1));
        assert_eq!(Grid::from_real_costs(2, 2, &[1.0, 2.0, 0.5, bad]), Err(refusal.clone()));
        assert_eq!(Grid::new(2, 2).unwrap().set_real_cost(Pos::new(1, 1), bad), Err(refusal));
    }
    let refusal = Error::WrongCellCount { rows: 2, cols: 2, found: 3 };
    assert_eq!(Grid::from_costs(2, 2, &[1u8; 3]), Err(refusal));
}

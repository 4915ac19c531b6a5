use super::*;
use crate::testing::Dice;
use crate::{Direction, breadth_first_search};

fn check(grid: &Grid, rules: Rules, dice: &mut Dice) {
    let components = Components::new(grid, rules).unwrap();
    let mut sizes = Vec::new();
    for cell in grid.cells() {
        assert_eq!(components.of(cell).is_some(), grid.is_open(cell), "{cell} {grid:?}");
        if let Some(number) = components.of(cell) {
            sizes.extend((number == sizes.len()).then_some(0));
            sizes[number] += 1;
        }
    }
    assert_eq!(components.sizes(), sizes);
    let runs =
        components.runs().flat_map(|(row, cols, it)| cols.map(move |col| (Pos::new(row, col), it)));
    assert!(runs.eq(grid.cells().filter_map(|cell| Some((cell, components.of(cell)?)))));
    for _ in 0..10 {
        let (one, other) = (dice.open_cell(grid), dice.open_cell(grid));
        let path = breadth_first_search(grid, rules, &[one], &[other]);
        assert_eq!(components.are_connected(one, other), path.is_some(), "{one} {other} {grid:?}");
    }
    for outside in [(grid.rows(), 0), (0, grid.cols()), (usize::MAX, 0), (0, usize::MAX)] {
        assert_eq!(components.of(outside.into()), None);
    }
}

#[test]
fn cells_share_a_component_just_when_a_path_joins_them() {
    let dice = &mut Dice::new(1);
    for _ in 0..200 {
        let (rows, cols, percent) = (1 + dice.below(12), 1 + dice.below(140), 20 + dice.below(45));
        let rules = Rules::new().with_diagonals(dice.pick(Diagonals::ALL));
        check(&dice.scattered(rows, cols, percent), rules, dice);

        let mut thin = Grid::with_thin_walls(rows, cols).unwrap();
        for cell in thin.cells() {
            thin.set_wall(cell, cell != Pos::new(0, 0) && dice.below(10) == 0);
            for side in Direction::STRAIGHT {
                thin.set_wall_beside(cell, side, dice.below(100) < percent);
            }
        }
        check(&thin, Rules::new(), dice);
    }
}

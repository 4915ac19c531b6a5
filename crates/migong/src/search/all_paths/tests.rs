use super::*;
use crate::testing::Dice;
use crate::{Diagonals, Pos, Rules};

#[test]
fn neither_floods_from_the_goals_nor_stops_change_the_paths() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (side, percent) = (dice.pick(&[8, 20, 70]), dice.pick(&[0, 20, 35]));
        let grid = dice.scattered(side, side, percent);
        let ends = [(); 4].map(|()| dice.open_cell(&grid));
        let rules = Rules::new().with_diagonals(dice.pick(&[Diagonals::None, Diagonals::Corner]));
        let query = Query::between(&ends[..2], &ends[2 + dice.below(2)..]).rules(rules);
        let mut quick = AllPaths::new(&grid, &query).unwrap();
        let plain = AllPaths { paths: quick.paths.clone().with_goals([]), ..quick.clone() };
        let found = std::iter::from_fn(|| {
            let cost = std::iter::repeat_with(|| quick.advance(&|| true)).find_map(Result::ok);
            quick.current(cost??)
        });
        assert!(found.take(20).eq(plain.take(20)), "seed {seed}");
    }
}

#[test]
fn the_way_to_one_path_can_be_stopped() {
    let grid = Grid::new(200, 200).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(100, 100));
    assert_eq!(AllPaths::new(&grid, &query).unwrap().advance(&|| true), Err(Error::Stopped));
}

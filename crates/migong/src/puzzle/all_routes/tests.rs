use super::super::{Mark, Mechanics};
use super::*;
use crate::testing::Dice;
use crate::{Direction, Rules};

#[test]
fn floods_from_the_goals_do_not_change_the_routes() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let (side, percent) = (dice.pick(&[12, 30]), dice.pick(&[0, 20, 30]));
        let grid = dice.scattered(side, side, percent);
        let moves = dice.pick(&[Moves::Step, Moves::Step, Moves::Knight]);
        let mut mechanics = Mechanics::new().with_turn_cost(1).with_moves(moves);
        mechanics.wraps = dice.below(3) == 0;
        mechanics.levels = dice.pick(&[1, 1, 3]);
        for _ in 0..dice.pick(&[0, 4, 30]) {
            let [one, other] = [(); 2].map(|()| dice.open_cell(&grid));
            if one != other && mechanics.mark(one).or(mechanics.mark(other)).is_none() {
                let arrow = Mark::OneWay(dice.pick(&Direction::STRAIGHT));
                let links = [Mark::Portal, Mark::Teleport].map(|link| [link(other), link(one)]);
                let marks = dice.pick(&[links[0], links[1], [arrow; 2], [arrow; 2]]);
                mechanics = mechanics.with_mark(one, marks[0]).with_mark(other, marks[1]);
            }
        }
        if moves == Moves::Knight {
            mechanics = mechanics.with_turn_cost(0);
        }
        let ends = [(); 4].map(|()| dice.open_cell(&grid));
        let (starts, goals) = (&ends[..2], &ends[2 + dice.below(2)..]);
        let Ok(puzzle) = Puzzle::new(&grid, &mechanics, Rules::new(), starts, goals) else {
            assert_eq!(moves, Moves::Knight, "seed {seed}");
            continue;
        };
        let quick = puzzle.all_routes().unwrap();
        let mut plain = quick.clone();
        if let Engine::States { paths, .. } = &mut plain.0 {
            **paths = paths.clone().with_goals([]);
        }
        assert!(quick.take(20).eq(plain.take(20)), "seed {seed}");
    }
}

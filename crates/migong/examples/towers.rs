//! Tower defence: each turn a tower is built in the creeps' way, and one field leads them all round it.
//!
//! `cargo run -p migong --example towers`

use migong::{Diagonals, DistanceField, Error, Grid, Pos, Rules};

const GATE: Pos = Pos::new(4, 0);
const BASE: Pos = Pos::new(4, 20);

fn main() -> Result<(), Error> {
    let mut map = Grid::new(9, 21)?;
    let rules = Rules::new().with_diagonals(Diagonals::Clear);
    let mut field = DistanceField::to_goals(&map, rules, &[BASE])?;
    let mut creeps = Vec::new();

    for _ in 0..30 {
        creeps.push(GATE);
        // The player builds half way along the road.
        let road = Vec::from_iter(field.path(GATE).iter().flat_map(|path| path.cells()));
        let tower = road[road.len() / 2];
        map.set_wall(tower, true);
        field.update(&map)?;

        // A tower may not stand on a creep, or cut one off.
        if creeps.iter().any(|&creep| field.distance(creep).is_none()) {
            map.set_wall(tower, false);
            field.update(&map)?;
        }
        creeps = creeps.into_iter().filter_map(|creep| field.next_step(creep)).collect();
    }

    let symbol = |cell| match map.is_open(cell) {
        true if creeps.contains(&cell) => 'c',
        true => '.',
        false => 'T',
    };
    for row in 0..map.rows() {
        println!("{}", String::from_iter((0..map.cols()).map(|col| symbol(Pos::new(row, col)))));
    }
    Ok(())
}

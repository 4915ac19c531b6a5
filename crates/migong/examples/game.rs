//! A turn-based game: guards chase a thief through a swamp, and never tread on each other.
//!
//! `cargo run -p migong --example game`

use migong::{DistanceField, Error, FieldQuery, Grid, Pos, Query, Solver};

const LEVEL: [&str; 7] = [
    "......#........~~~....",
    "..~~..#..###...~~~..#.",
    "..~~.....#.....~~...#.",
    "......#..#..####....#.",
    "###.###..#.....#..###.",
    "..~~~....####..#......",
    "..~~~..........#...~~.",
];

/// What a guard, and the thief, may spend on moving in one turn.
const GUARD_SPEED: f64 = 4.0;
const THIEF_SPEED: f64 = 3.0;

fn main() -> Result<(), Error> {
    let cost = |symbol| match symbol {
        b'#' => 0u8,
        b'~' => 3,
        _ => 1,
    };
    let costs: Vec<u8> = LEVEL.concat().bytes().map(cost).collect();
    let mut level = Grid::from_costs(LEVEL.len(), LEVEL[0].len(), &costs)?;
    let mut guards = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(6, 0)];
    let mut thief = Pos::new(2, 12);

    let mut solver = Solver::new();
    let mut danger = DistanceField::new(&level, &FieldQuery::from_starts(&guards))?;
    for turn in 1..=30 {
        // Of the cells in range, the thief takes the one that costs the guards most to reach.
        danger.rebuild(&level, &FieldQuery::from_starts(&guards))?;
        let here = [thief];
        let range = FieldQuery::from_starts(&here).max_cost(THIEF_SPEED).avoiding(&guards);
        let moves = solver.within(&level, &range)?.into_iter().map(|(cell, _)| cell);
        thief = moves.max_by_key(|&cell| danger.distance(cell)).unwrap_or(thief);

        // Oil is left behind. The level changes between queries, and nothing has to be rebuilt.
        level.set_cost(here[0], 3);

        for number in 0..guards.len() {
            // A guard whose way is blocked by the others still gets as close as it can.
            let chase = Query::new(guards[number], thief).avoiding(&guards).closest(true);
            let Some(path) = solver.solve(&level, &chase)?.into_path() else { continue };
            let mut left = GUARD_SPEED;
            let affordable = path.cells().skip(1).take_while(|&cell| {
                left -= level.real_cost(cell);
                left >= 0.0
            });
            guards[number] = affordable.last().unwrap_or(guards[number]);
        }

        let places = guards.map(|guard| guard.to_string()).join(" ");
        println!("turn {turn}: the thief is at {thief}, and the guards at {places}");
        if guards.contains(&thief) {
            println!("The thief is caught.");
            return Ok(());
        }
    }
    println!("The thief gets away.");
    Ok(())
}

//! Reach a summit, climbing at most one level a step. Each level climbed costs 2 more.
//!
//! `cargo run -p migong --example heights`

use migong::{Algorithm, Cost, Direction, Pos, Space, SpaceSearch};

const HILL: [&[u8]; 4] = [b"001234", b"019995", b"029876", b"011111"];

struct Climb {
    summit: Pos,
}

fn height(cell: Pos) -> Option<u64> {
    HILL.get(cell.row)?.get(cell.col).map(|digit| u64::from(digit - b'0'))
}

impl Space for Climb {
    type State = Pos;

    fn moves(&self, &from: &Pos, mut add: impl FnMut(Pos, Cost)) {
        for to in Direction::STRAIGHT.into_iter().filter_map(|way| from.step(way)) {
            let rise = height(to).zip(height(from)).map(|(to, from)| to.saturating_sub(from));
            if let Some(rise @ 0..=1) = rise {
                add(to, Cost::new(1 + 2 * rise, 0));
            }
        }
    }

    fn is_goal(&self, &cell: &Pos) -> bool {
        cell == self.summit
    }

    fn estimate(&self, cell: &Pos) -> Cost {
        Cost::new(cell.manhattan_distance(self.summit) as u64, 0)
    }

    fn number(&self, cell: &Pos) -> Option<u32> {
        Some((cell.row * HILL[0].len() + cell.col) as u32)
    }
}

fn main() {
    let climb = Climb { summit: Pos::new(1, 2) };
    for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
        let mut search = SpaceSearch::new(&climb, [Pos::new(0, 0)], algorithm);
        let taken = search.by_ref().count();
        match search.path() {
            Some((cells, cost)) => {
                println!("{algorithm:?} took {taken} cells: {} steps cost {cost}", cells.len() - 1);
            }
            None => println!("{algorithm:?} took {taken} cells: the summit is too steep"),
        }
    }
}

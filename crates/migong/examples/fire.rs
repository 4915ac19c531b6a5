//! Escape from a maze before a spreading fire catches you.
//!
//! `cargo run -p migong --example fire`

use migong::{Algorithm, Cost, Direction, DistanceField, Error, Grid, Pos, Rules};
use migong::{Space, SpaceSearch};

const MAZE: [&str; 5] = ["####.####", "#....F..#", "#.#####.#", "#J.......", "#########"];

struct Escape {
    grid: Grid,
    /// The minute at which each cell catches fire.
    fire: DistanceField,
}

impl Space for Escape {
    /// A cell, and the minute.
    type State = (Pos, u64);

    fn moves(&self, &(cell, minute): &Self::State, mut add: impl FnMut(Self::State, Cost)) {
        for next in Direction::STRAIGHT.into_iter().filter_map(|way| cell.step(way)) {
            let burns = self.fire.distance(next).and_then(Cost::to_u64);
            // Nobody needs more minutes than there are cells, which keeps the space finite.
            let deadline = burns.unwrap_or((self.grid.rows() * self.grid.cols()) as u64);
            if self.grid.is_open(next) && minute + 1 < deadline {
                add((next, minute + 1), Cost::new(1, 0));
            }
        }
    }

    fn is_goal(&self, &(Pos { row, col }, _): &Self::State) -> bool {
        row == 0 || col == 0 || row + 1 == self.grid.rows() || col + 1 == self.grid.cols()
    }
}

fn main() -> Result<(), Error> {
    let grid = Grid::from_rows(&MAZE, |&symbol| symbol == b'#')?;
    let marked = |mark| grid.cells().filter(move |at| MAZE[at.row].as_bytes()[at.col] == mark);
    let fire = DistanceField::from_starts(&grid, Rules::new(), &Vec::from_iter(marked(b'F')))?;
    let starts = marked(b'J').map(|cell| (cell, 0));

    match SpaceSearch::new(Escape { grid, fire }, starts, Algorithm::Bfs).finish() {
        Some((states, minutes)) => {
            let cells: Vec<String> = states.iter().map(|(cell, _)| cell.to_string()).collect();
            println!("out in {minutes} minutes: {}", cells.join("->"));
        }
        None => println!("no escape"),
    }
    Ok(())
}

//! The text that the renderers write.

use std::io;

use migong::{Diagonals, Direction, Grid, Pos, Query, Rules, Solver, Wall, shortest_path};
use migong_render::{DigitFrame, Scene, Sketch, highlight_marks, write_table};

const START: [Pos; 1] = [Pos::new(0, 0)];

fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn without_colour(text: &str) -> String {
    let pieces = text.split('\x1b').enumerate();
    pieces
        .map(|(index, piece)| if index == 0 { piece } else { piece.split_once('m').unwrap().1 })
        .collect()
}

/// Two rows of two cells, joined in a U.
fn thin_maze() -> Grid {
    let mut grid = Grid::with_thin_walls(2, 2).unwrap();
    grid.set_wall_beside(Pos::new(0, 0), Direction::Down, false);
    grid.set_wall_beside(Pos::new(1, 0), Direction::Right, false);
    grid.set_wall_beside(Pos::new(0, 1), Direction::Down, false);
    grid.set_wall_beside(Pos::new(0, 0), Direction::Left, false);
    grid
}

#[test]
fn a_sketch_shows_diagonals_and_costs() {
    let mut grid = Grid::from_rows(&["...#", "....", "#..."], |&symbol| symbol == b'#').unwrap();
    grid.set_cost(Pos::new(0, 1), 50);
    grid.set_cost(Pos::new(0, 2), 7);
    let goal = [Pos::new(2, 3)];
    let query = Query::between(&START, &goal).rules(Rules::new().with_diagonals(Diagonals::Any));
    let path = Solver::new().solve(&grid, &query).unwrap().into_path().unwrap();
    let sketch = Sketch::new(Scene::new(&grid).ends(&START, &goal).path(&path));
    let drawn = text(|out| sketch.compact(true).write(out));
    assert!(["S~7#\n.\\..\n#.>G\n", "S~7#\n.>\\.\n#..G\n"].contains(&drawn.as_str()), "{drawn}");
}

#[test]
fn thin_walls_are_drawn_between_the_cells() {
    let (grid, goal) = (thin_maze(), [Pos::new(0, 1)]);
    let path = shortest_path(&grid, START[0], goal[0]).unwrap().unwrap();
    let sketch = Sketch::new(Scene::new(&grid).ends(&START, &goal).path(&path));
    let posts = "+---+---+\n  S | G |\n+   +   +\n| >   ^ |\n+---+---+\n";
    assert_eq!(text(|out| sketch.write(out)), posts);
    assert_eq!(text(|out| sketch.compact(true).write(out)), "#####\n.S#G#\n#v#^#\n#>>^#\n#####\n");
}

#[test]
fn a_blockage_is_marked() {
    let (grid, walls) = (thin_maze(), [Wall::Between(Pos::new(0, 0), Pos::new(0, 1))]);
    let sketch = Sketch::new(Scene::new(&grid).blockage(Pos::new(1, 0), &walls)).compact(true);
    assert_eq!(text(|out| sketch.write(out)), "#####\n..X.#\n#.#.#\n#N..#\n#####\n");
}

#[test]
fn every_style_takes_the_room_that_it_claims() {
    for grid in [thin_maze(), Grid::new(3, 5).unwrap()] {
        for (colour, compact) in [(false, false), (false, true), (true, false), (true, true)] {
            let sketch = Sketch::new(Scene::new(&grid)).colour(colour).compact(compact);
            let drawn = text(|out| sketch.write(out));
            assert_eq!(drawn.lines().all(|line| line.ends_with("\x1b[0m")), colour);
            let widths: Vec<_> =
                without_colour(&drawn).lines().map(|line| line.chars().count()).collect();
            assert_eq!(widths, vec![sketch.width(); sketch.height()]);
        }
    }
}

#[test]
fn only_the_marks_of_a_drawing_are_coloured() {
    let drawn = text(|out| highlight_marks("*--*\n|  |\n", "*--*\n|* |\n", out));
    assert!(drawn.starts_with("*--*\n|\x1b["));
    assert_eq!(without_colour(&drawn), "*--*\n|* |\n");
}

#[test]
fn frames_and_tables_keep_thin_walls() {
    let grid = thin_maze();
    let mut frame = DigitFrame::new(&grid);
    frame.reach(Pos::new(1, 1));
    let expected = "+---+---+\n  0 | 0 |\n+   +   +\n| 0   2 |\n+---+---+\n";
    assert_eq!(text(|out| frame.write(out)), expected);
    assert_eq!(DigitFrame::bytes_for(&grid), expected.len());
    assert_eq!(without_colour(&text(|out| frame.colour(true).write(out))), expected);

    let table = text(|out| write_table(&grid, |cell| (cell.row == 1).then_some(9 + cell.col), out));
    assert_eq!(table, "+----+----+\n   . |  . |\n+    +    +\n|  9   10 |\n+----+----+\n");
}

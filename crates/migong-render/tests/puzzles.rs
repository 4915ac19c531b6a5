//! Mazes with rules, as text and as pictures.

use migong::{Direction, Grid, Mark, Mechanics, Moves, Pos, Puzzle, Rules, Visits};
use migong_render::{Scene, Sketch, write_png, write_svg};

/// Solves from the first cell to the last, and gives the sketch, the SVG and the PNG's size.
fn drawn(rows: &[&str], mechanics: &Mechanics) -> (String, String, (u32, u32)) {
    let grid = Grid::from_rows(rows, |&symbol| symbol == b'#').unwrap();
    let (start, goal) = ([Pos::new(0, 0)], [Pos::new(grid.rows() - 1, grid.cols() - 1)]);
    let puzzle = Puzzle::new(&grid, mechanics, Rules::new(), &start, &goal).unwrap();
    let route = puzzle.solve().unwrap().unwrap();
    let scene = Scene::new(&grid).ends(&start, &goal).mechanics(mechanics).route(&route);
    let [mut text, mut svg, mut png] = [Vec::new(), Vec::new(), Vec::new()];
    Sketch::new(scene).write(&mut text).unwrap();
    write_svg(&scene, &mut svg).unwrap();
    write_png(&scene, &mut png).unwrap();
    let size = image::load_from_memory(&png).unwrap().into_rgb8().dimensions();
    (String::from_utf8(text).unwrap(), String::from_utf8(svg).unwrap(), size)
}

#[test]
fn levels_stand_side_by_side() {
    let (text, _, (width, height)) =
        drawn(&[".#", ".#", "#.", ".."], &Mechanics::new().with_levels(2));
    assert_eq!(text, "S #   # .\n+ #   > G\n");
    assert_eq!(width - height, 3 * 64);
}

#[test]
fn keys_doors_and_one_way_cells_show_over_the_route() {
    let marks = [Mark::Key(1), Mark::Door(1), Mark::OneWay(Direction::Right)];
    let mechanics = (1..)
        .zip(marks)
        .fold(Mechanics::new(), |all, (col, mark)| all.with_mark(Pos::new(0, col), mark));
    let (text, svg, _) = drawn(&["......"], &mechanics);
    assert_eq!(text, "S b B ⇒ > G\n");
    assert!(svg.contains(">b</text>") && svg.contains(">B</text>"));
}

#[test]
fn a_portals_symbol_stays_text() {
    let mechanics = Mechanics::new().with_portals('<', Pos::new(0, 1), Pos::new(0, 3));
    let (text, svg, _) = drawn(&["..#.."], &mechanics);
    assert_eq!(text, "S < # < G\n");
    assert_eq!(svg.matches(">&lt;</text>").count(), 2);
}

#[test]
fn a_broken_wall_is_crossed_out() {
    assert_eq!(drawn(&["..#.."], &Mechanics::new().with_breaks(1)).0, "S > X > G\n");
}

#[test]
fn a_knights_jumps_are_numbered() {
    let (text, ..) = drawn(&["...."; 4], &Mechanics::new().with_moves(Moves::Knight));
    assert_eq!(text, "S . . .\n. . . .\n. 1 . .\n. . . G\n");
}

#[test]
fn a_way_back_to_the_start_marks_no_goal_there() {
    let (_, svg, _) = drawn(&["...."], &Mechanics::new().with_visits(Visits::AllAndReturn));
    assert_eq!(svg.matches(">G</text>").count(), 1);
}

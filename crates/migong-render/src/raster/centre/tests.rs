use migong::shortest_path;

use super::*;

#[test]
fn the_line_turns_in_the_middle_of_a_bend() {
    let grid = Grid::from_fn(60, 60, |cell| cell.row >= 21 && cell.col < 39).unwrap();
    let path = shortest_path(&grid, Pos::new(10, 10), Pos::new(49, 49)).unwrap().unwrap();
    let line = CentreLine::new(&grid, &path, true);
    let [start, bend, goal] =
        [(10, 10), (10, 49), (49, 49)].map(|(row, col)| middle_of(Pos::new(row, col)));
    let off_centre =
        |at: &Point| at.distance_to_segment(start, bend).min(at.distance_to_segment(bend, goal));
    assert!(line.points.iter().all(|at| off_centre(at) < 2.0), "{:?}", line.points);
    assert!(line.points.iter().any(|at| at.distance_to(bend) < 3.0), "{:?}", line.points);
    assert_eq!(line.corridor, 21);
}

#[test]
fn the_line_never_enters_a_wall() {
    let mut lines = 0;
    for seed in 1..200_usize {
        let block = 1 + seed % 9;
        let hash =
            |cell: Pos| (cell.row / block * 7919 + cell.col / block * 104_729 + seed).pow(2) % 1009;
        let is_slanted_wall = |cell: Pos| (cell.row + 2 * cell.col) % 41 < 2 && cell.row % 30 > 9;
        let grid = Grid::from_fn(70, 70, |cell| hash(cell) < 200 || is_slanted_wall(cell)).unwrap();
        let Ok(Some(path)) = shortest_path(&grid, Pos::new(3, 3), Pos::new(66, 66)) else {
            continue;
        };
        lines += 1;
        for pair in CentreLine::new(&grid, &path, true).points.windows(2) {
            for share in (0..=500).map(|step| f64::from(step) / 500.0) {
                let at = pair[0].towards(pair[1], share);
                assert!(
                    grid.is_open(Pos::new(at.y as usize, at.x as usize)),
                    "seed {seed}: {at:?}"
                );
            }
        }
    }
    assert!(lines > 30);
}

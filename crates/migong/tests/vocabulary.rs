//! Positions, steps and the options' names.

use migong::{
    Algorithm, DiagonalCost, Diagonals, Direction, Grid, IllegalStepKind, MazeKind, Order, Path,
    Pos, Rules,
};

#[test]
fn options_parse_from_their_names() {
    macro_rules! round_trip {
        ($($option:ident),+) => {$(
            for &value in $option::ALL {
                assert_eq!(value.name().parse(), Ok(value));
                assert_eq!(value.name().to_uppercase().parse(), Ok(value));
            }
        )+};
    }
    round_trip!(Algorithm, DiagonalCost, Diagonals, MazeKind);
    assert_eq!("A*".parse(), Ok(Algorithm::AStar));
    let error = "all".parse::<Diagonals>().unwrap_err();
    assert_eq!(error.to_string(), r#""all" is not one of none, clear, corner, any"#);
}

#[test]
fn an_order_parses_in_every_notation() {
    for text in
        ["RDLU", "rdlu", "右下左上", "东南西北", "東南西北", "ESWN", "e, s, w, n", "右、下、左、上"]
    {
        assert_eq!(text.parse::<Order>().map(|order| order.to_string()).as_deref(), Ok("RDLU"));
    }
    for text in ["", "下右上", "下南右上", "DRULD", "WASD"] {
        assert!(text.parse::<Order>().is_err(), "{text}");
    }
}

#[test]
fn no_step_leaves_a_wall_or_the_outside() {
    let grid = Grid::from_rows(&["#.", ".."], |&symbol| symbol == b'#').unwrap();
    for cell in [(0, 0), (2, 1), (usize::MAX, 1)] {
        assert_eq!(Rules::new().steps(&grid, cell.into()).count(), 0);
    }
}

#[test]
fn each_illegal_step_has_its_kind() {
    use IllegalStepKind::*;
    let grid = Grid::from_rows(&[".#.", "..."], |&symbol| symbol == b'#').unwrap();
    let clear = Rules::new().with_diagonals(Diagonals::Clear);
    for (rules, from, to, kind) in [
        (clear, (0, 1), (0, 0), StartsInWall),
        (clear, (2, 0), (1, 0), StartsOutside),
        (clear, (1, 0), (2, 0), LeavesGrid),
        (clear, (0, 0), (0, 1), EntersWall),
        (clear, (0, 0), (1, 1), CutsCorner),
        (Rules::new(), (0, 0), (1, 1), IsDiagonal),
        (clear, (0, 0), (0, 0), StandsStill),
        (clear, (0, 0), (0, 2), Jumps),
    ] {
        let fault = Path::from_cells(&grid, rules, from.into(), [to.into()]).unwrap_err();
        assert_eq!(fault.kind, kind);
    }
    let thin = Grid::with_thin_walls(1, 2).unwrap();
    let fault = Path::from_moves(&thin, Rules::new(), Pos::new(0, 0), [Direction::Right]);
    assert_eq!(fault.unwrap_err().kind, CrossesWall);
}

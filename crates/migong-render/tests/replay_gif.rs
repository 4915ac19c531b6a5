//! The GIF, decoded and played as a viewer would.

use migong::{Algorithm, Generator, Grid, Mark, MazeKind, Mechanics, Pos};
use migong_render::Replay;

/// A symbol for each of the GIF's main colours.
const KEY: [([u8; 3], char); 10] = [
    ([0xf7, 0xf5, 0xf0], ' '),
    ([0xff, 0xff, 0xff], '.'),
    ([0x22, 0x26, 0x2e], '#'),
    ([0xbc, 0xdc, 0xf5], '-'),
    ([0x6c, 0xb0, 0xe0], '='),
    ([0xff, 0xc9, 0x4a], 'o'),
    ([0x6a, 0x2c, 0x91], '@'),
    ([0xd5, 0x5e, 0x00], '*'),
    ([0x00, 0x9e, 0x73], 'S'),
    ([0x00, 0x72, 0xb2], 'G'),
];

/// The picture's width, and what is on the screen after each frame, a symbol for each pixel.
fn play(replay: Replay) -> (usize, Vec<Vec<u8>>) {
    let mut file = Vec::new();
    replay.write_gif(&mut file).unwrap();
    let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
    let symbol = |rgb: &[u8]| {
        let gap = |key: [u8; 3]| (0..3).map(|at| u32::from(key[at].abs_diff(rgb[at]))).sum::<u32>();
        KEY.iter().min_by_key(|(key, _)| gap(*key)).unwrap().1 as u8
    };
    let width = usize::from(decoder.width());
    let (mut screen, mut screens) = (vec![b'?'; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow down anything shorter");
        let symbols = Vec::from_iter(frame.palette.as_ref().unwrap().chunks(3).map(symbol));
        for (row, pixels) in frame.buffer.chunks(frame.width.into()).enumerate() {
            let line =
                &mut screen[(usize::from(frame.top) + row) * width + usize::from(frame.left)..];
            let changes = line.iter_mut().zip(pixels).filter(|it| Some(*it.1) != frame.transparent);
            changes.for_each(|(shown, &pixel)| *shown = symbols[usize::from(pixel)]);
        }
        screens.push(screen.clone());
    }
    (width, screens)
}

/// One pixel from each box of 7 by 14.
fn sketch(width: usize, screen: &[u8]) -> String {
    let line = |row: &[u8]| row.iter().step_by(7).map(|&it| char::from(it)).collect::<String>();
    screen.chunks(width).step_by(14).map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

#[test]
fn a_short_search_has_a_frame_for_each_moment() {
    let grid = Grid::from_rows(&["...#.", ".#...", "...#."], |&symbol| symbol == b'#').unwrap();
    let replay = Replay::new(&grid, &const { [Pos::new(0, 0)] }, &const { [Pos::new(2, 4)] });
    let (width, screens) = play(replay.clone());
    assert_eq!(screens.len(), replay.record().unwrap().end() + 1);
    insta::assert_snapshot!("midway", sketch(width, &screens[4]));
    insta::assert_snapshot!("last", sketch(width, screens.last().unwrap()));
}

#[test]
fn thin_walls() {
    let generator = Generator::new(MazeKind::Kruskal, 3, 6).thin_walls(true).seed(2);
    let (grid, starts, goals) =
        (generator.grid().unwrap(), [generator.start()], [generator.goal()]);
    let (width, screens) = play(Replay::new(&grid, &starts, &goals).algorithm(Algorithm::Dfs));
    insta::assert_snapshot!(sketch(width, screens.last().unwrap()));
}

#[test]
fn levels_stand_side_by_side_with_a_jump_between() {
    let grid = Grid::from_rows(&["..#", "###", "#..", "##."], |&symbol| symbol == b'#').unwrap();
    let mechanics = Mechanics::new().with_levels(2).with_mark(Pos::new(2, 2), Mark::Key(0));
    let (starts, goals) = ([Pos::new(0, 0)], [Pos::new(3, 2)]);
    let (width, screens) = play(Replay::new(&grid, &starts, &goals).mechanics(&mechanics));
    insta::assert_snapshot!(sketch(width, screens.last().unwrap()));
}

#[test]
fn backtracking_draws_its_stack_as_a_line_that_retreats() {
    let (grid, starts, goals) = (Grid::new(1, 5).unwrap(), [Pos::new(0, 1)], [Pos::new(0, 0)]);
    let (_, screens) = play(Replay::new(&grid, &starts, &goals).algorithm(Algorithm::Backtrack));
    let line = |time: usize| screens[time].iter().filter(|&&pixel| pixel == b'@').count();
    assert!(line(1) < line(2) && line(2) < line(3) && line(3) > line(4) && line(4) > line(5));
}

#[test]
fn a_long_search_is_bounded_in_frames_and_size() {
    let (grid, starts, goals) =
        (Grid::new(3, 5000).unwrap(), [Pos::new(0, 0)], [Pos::new(2, 4999)]);
    let (width, screens) = play(Replay::new(&grid, &starts, &goals));
    assert_eq!((width, screens.len()), (1040, 200));
    assert!(!screens[0].contains(&b'?'));
    let path_pixels = |screen: &Vec<u8>| screen.iter().filter(|&&pixel| pixel == b'*').count();
    assert!(path_pixels(&screens[199]) > path_pixels(&screens[0]) + 1000);
}

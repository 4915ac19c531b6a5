//! Generated mazes, drawn in every style and saved in every way, must read back the same.

use migong::{Direction, Generator, Grid, MazeKind, Pos, shortest_path};
use migong_formats::{Error, Maze, ReadOptions, read};

/// Indexed by a post's arms: down 1, right 2, up 4, left 8.
const LIGHT: &str = " ╷╶┌╵│└├╴┐─┬┘┤┴┼";
const HEAVY: &str = " ╻╺┏╹┃┗┣╸┓━┳┛┫┻╋";
const ROUNDED: &str = " ╷╶╭╵│╰├╴╮─┬╯┤┴┼";
const DOUBLE: &str = " ║═╔║║╚╠═╗═╦╝╣╩╬";
const PLUSES: &str = "++++++++++++++++";
const CIRCLES: &str = "oooooooooooooooo";
const FEW_PLUSES: &str = " +++++++++-+++++";

#[derive(Clone, Copy, Debug)]
enum Style {
    /// The posts, the dash and the bar, and a cell's inner height and width.
    Lines(&'static str, char, char, usize, usize),
    /// What stands between two floors, and a cell's inner height and width.
    Underscores(char, usize, usize),
}

const STYLES: &[Style] = &[
    Style::Lines(PLUSES, '-', '|', 1, 1),
    Style::Lines(PLUSES, '-', '|', 1, 2),
    Style::Lines(PLUSES, '=', '|', 3, 7),
    Style::Lines(CIRCLES, '-', '|', 1, 3),
    Style::Lines(FEW_PLUSES, '-', '|', 1, 3),
    Style::Lines(PLUSES, '─', '│', 1, 3),
    Style::Lines(LIGHT, '─', '│', 1, 3),
    Style::Lines(LIGHT, '─', '│', 2, 5),
    Style::Lines(LIGHT, '─', '│', 0, 1),
    Style::Lines(LIGHT, '─', '│', 0, 0),
    Style::Lines(HEAVY, '━', '┃', 0, 3),
    Style::Lines(ROUNDED, '─', '│', 1, 1),
    Style::Lines(DOUBLE, '═', '║', 1, 2),
    Style::Underscores(' ', 1, 1),
    Style::Underscores('_', 1, 1),
    Style::Underscores('.', 1, 2),
    Style::Underscores('_', 2, 3),
];

fn draw(grid: &Grid, style: Style) -> String {
    let blocks = grid.to_blocks();
    let is_wall =
        |block: Option<Pos>| block.is_some_and(|at| blocks.contains(at) && !blocks.is_open(at));
    let wall = |row, col| is_wall(Some(Pos::new(row, col)));
    let ink = |is_there: bool, symbol: char| if is_there { symbol } else { ' ' };
    let line = |width: usize, symbol: &dyn Fn(usize) -> char| {
        let wide = (0..blocks.cols())
            .flat_map(|col| vec![symbol(col); if col % 2 == 1 { width } else { 1 }]);
        wide.chain(['\n']).collect::<String>()
    };
    let lines = (0..blocks.rows()).map(|row| match (style, row % 2) {
        (Style::Lines(posts, dash, _, _, width), 0) => line(width, &|col| {
            let arms =
                Direction::STRAIGHT.map(|side| usize::from(is_wall(Pos::new(row, col).step(side))));
            let post = posts.chars().nth(arms.iter().rev().fold(0, |bits, arm| 2 * bits + arm));
            if col % 2 == 1 { ink(wall(row, col), dash) } else { post.unwrap() }
        }),
        (Style::Lines(_, _, bar, height, width), _) => {
            line(width, &|col| ink(wall(row, col), bar)).repeat(height)
        }
        (Style::Underscores(post, _, width), 0) => line(width, &|col| match col % 2 {
            1 => ink(wall(row, col), '_'),
            _ if row > 0 && wall(row - 1, col) => '|',
            _ => ink(post != '_' || col > 0 && wall(row, col - 1) && wall(row, col + 1), post),
        }),
        (Style::Underscores(_, height, width), _) => {
            line(width, &|col| ink(wall(row, col), '|')).repeat(height - 1)
        }
    });
    lines.collect()
}

fn mazes() -> impl Iterator<Item = Grid> {
    (0..24).map(|seed| {
        let (rows, cols) = (6 + seed % 5, 6 + seed % 7);
        let kind = [MazeKind::Kruskal, MazeKind::Backtracker, MazeKind::Prim][seed % 3];
        let generator = Generator::new(kind, rows, cols).seed(seed as u64).thin_walls(true);
        let mut grid = generator.loops(0.1 * (seed % 2) as f64).grid().unwrap();
        if seed % 4 == 0 {
            grid.set_wall_beside(Pos::new(0, 0), Direction::Up, true);
            grid.set_wall_beside(Pos::new(rows - 1, cols - 1), Direction::Down, true);
            grid.set_wall_beside(Pos::new(seed % rows, 0), Direction::Left, false);
            grid.set_wall_beside(Pos::new(seed / 4 % rows, cols - 1), Direction::Right, false);
        }
        grid
    })
}

fn parse(text: &str) -> Result<Maze, Error> {
    read(text.as_bytes(), &ReadOptions::new())
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(number, line)| change(number, line) + "\n").collect()
}

#[test]
fn every_style_reads_back_however_it_was_saved() {
    let savings: &[fn(&str) -> String] = &[
        |text| text.to_owned(),
        |text| each_line(text, |_, line| line.trim_end().into()).trim_end().into(),
        |text| each_line(text, |_, line| format!("{line}   \r")),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace(' ', "\u{a0}"),
        |text| each_line(text, |_, line| format!("\t  {line}")),
        |text| each_line(text, |_, line| format!("    \"{line}\",")),
        |text| each_line(text, |number, line| format!("// {number:3}  {line}  row")),
        |text| format!("A maze\n------\n{text}Figure 1: from top to bottom\n"),
        |text| format!("# walls are - and | or _\n\n5 7\n{text}\n--- the end ---\n"),
        |text| format!("+--------+\n| A maze |\n+--------+\n\n{text}"),
        |text| format!("```\n{text}```\n"),
        |text| each_line(text, |_, line| Vec::from_iter(line.matches(|_| true)).join(",")),
        |text| {
            each_line(text, |_, line| {
                line.chars().map(|it| format!("{it};").replace(' ', "")).collect()
            })
        },
    ];
    for (number, grid) in mazes().enumerate() {
        for &style in STYLES {
            // Each maze takes a third of the savings, to keep the test quick.
            for save in savings.iter().skip(number % 3).step_by(3) {
                let text = save(&draw(&grid, style));
                let maze = parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(maze.grid(), &grid, "\n{text}");
                assert_eq!(
                    (maze.marked_starts(), maze.marked_goals()),
                    (&[][..], &[][..]),
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_redrawn_maze_reads_back_with_its_ends() {
    for grid in mazes() {
        let (start, goal) = (Pos::new(grid.rows() - 1, 0), Pos::new(1, grid.cols() - 2));
        let path = shortest_path(&grid, start, goal).unwrap();
        for &style in STYLES {
            let maze = parse(&draw(&grid, style)).unwrap();
            let text = maze.redraw(&[start], &[goal], path.as_ref(), None).unwrap();
            let again = parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(again.grid(), &grid, "\n{text}");
            assert_eq!((again.marked_starts(), again.marked_goals()), (&[start][..], &[goal][..]));
            assert_eq!(again.description(), maze.description());
        }
    }
}

/// In narrower cells a shifted line can be a true line of another maze.
#[test]
fn a_line_with_a_character_too_many_or_too_few_is_named() {
    let is_wide =
        |style: &&Style| matches!(style, Style::Lines(.., 1.., 2..) | Style::Underscores(.., 2..));
    for grid in mazes().take(6) {
        for &style in STYLES.iter().filter(is_wide) {
            let text = draw(&grid, style);
            for damaged in 0..text.lines().count() {
                for replacement in [&[][..], &[' ', ' ']] {
                    let text = each_line(&text, |number, line| {
                        let mut symbols: Vec<char> = line.chars().collect();
                        if number == damaged {
                            symbols.splice(2..3, replacement.iter().copied());
                        }
                        symbols.into_iter().collect()
                    });
                    let error = parse(&text)
                        .err()
                        .unwrap_or_else(|| panic!("misread line {damaged}:\n{text}"));
                    assert_eq!(error.line(), Some(damaged + 1), "{error}\n{text}");
                }
            }
        }
    }
}

#[test]
fn two_drawings_are_never_one() {
    for grid in mazes().take(8) {
        for &style in STYLES {
            for between in ["\n", "Another:\n"] {
                let text = [draw(&grid, style), draw(&grid, style)].join(between);
                let error = parse(&text).err().unwrap_or_else(|| panic!("misread:\n{text}"));
                assert!(error.message().to_string().contains("second drawing"), "{error}\n{text}");
            }
        }
    }
}

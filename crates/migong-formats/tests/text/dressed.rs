//! Random mazes, written as people write them. The reader's weights were fitted on these.
//!
//! Each file has one meaning to a person. The reader may refuse a few, and must never give another.

use migong::{Generator, Grid, MazeKind, Pos};
use migong_formats::ReadOptions;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{read_with, sketch};

const FILES: usize = 400;

/// Rows of `#` and `.`, with any marks as `S` and `E`.
type Sketch = Vec<Vec<char>>;

struct Writer(TestRng);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// Walls here and there, or at times one plain barrier, with open corners.
    fn scattered(&mut self) -> Sketch {
        let (rows, cols) = (self.0.random_range(4..15), self.0.random_range(4..15));
        let (share, has_barrier) = (self.0.random_range(0.15..0.4), self.0.random_bool(0.2));
        let mut is_wall =
            |col| if has_barrier { col == cols / 2 } else { self.0.random_bool(share) };
        let mut row = |_| Vec::from_iter((0..cols).map(|col| if is_wall(col) { '#' } else { '.' }));
        let mut sketch = Vec::from_iter((0..rows).map(&mut row));
        (sketch[0][0], sketch[1][cols / 2], sketch[2][cols / 2]) = ('.', '#', '#');
        sketch[rows - 1][cols - 1] = '.';
        sketch
    }

    /// Corridors inside an outer wall with two openings.
    fn carved(&mut self) -> Sketch {
        let [rows, cols] = [3..8, 3..10].map(|rooms| 2 * self.0.random_range(rooms) + 1);
        let grid: Grid =
            Generator::new(MazeKind::Backtracker, rows, cols).seed(self.0.random()).grid().unwrap();
        let symbol = |row, col| if grid.is_open(Pos::new(row, col)) { '.' } else { '#' };
        (0..rows).map(|row| (0..cols).map(|col| symbol(row, col)).collect()).collect()
    }

    /// Corridors with a start in the first row of rooms, and a goal in the last.
    fn marked(&mut self) -> Sketch {
        let mut sketch = self.carved();
        let (rows, cols) = (sketch.len(), sketch[0].len());
        [0, rows - 1].into_iter().for_each(|row| sketch[row].fill('#'));
        for (row, mark) in [(1, 'S'), (rows - 2, 'E')] {
            sketch[row][2 * self.0.random_range(0..cols / 2) + 1] = mark;
        }
        sketch
    }

    /// A table with any separator, of the symbols for a wall, a floor, the start and the goal.
    fn table(&mut self, sketch: &Sketch, symbols: [&str; 4]) -> String {
        let may_pack = symbols.iter().all(|symbol| symbol.chars().count() == 1);
        let gap = self.pick(&["", " ", ",", "\t"][usize::from(!may_pack)..]);
        let cell = |&cell: &char| symbols["#.SE".find(cell).unwrap()];
        sketch.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(gap) + "\n").collect()
    }

    /// Numbers as a table, under their size, or in a program.
    fn numbers(&mut self, sketch: &Sketch, wall: &str, floor: &str) -> String {
        let table = self.table(sketch, [wall, floor, "2", "3"]);
        let cell = |&cell: &char| if cell == '#' { wall } else { floor };
        let row =
            |row: &Vec<char>| format!("  [{}],\n", Vec::from_iter(row.iter().map(cell)).join(", "));
        match self.pick(&[0, 1, 2]) {
            0 => table,
            1 => format!("{} {}\n{table}", sketch.len(), sketch[0].len()),
            _ => format!("maze = [\n{}]\n", String::from_iter(sketch.iter().map(row))),
        }
    }
}

/// Reads the files that `write` makes, of which at most this `percentage` may be refused.
#[track_caller]
fn assert_never_wrong(percentage: usize, write: impl Fn(&mut Writer) -> (Sketch, String)) {
    let mut writer = Writer(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let mut refused = Vec::new();
    for _ in 0..FILES {
        let (truth, text) = write(&mut writer);
        let truth = Vec::from_iter(truth.iter().map(String::from_iter)).join("/");
        match read_with(&text, &ReadOptions::new()) {
            Ok(maze) => assert_eq!(sketch(&maze), truth, "{text}"),
            Err(error) => refused.push(format!("{text}{error}")),
        }
    }
    assert!(
        100 * refused.len() <= percentage * FILES,
        "{} refused:\n{}",
        refused.len(),
        refused[0]
    );
}

#[test]
fn a_field_of_zeros_is_never_turned_inside_out() {
    assert_never_wrong(1, |writer| {
        let (sketch, wall) = (writer.scattered(), writer.pick(&["1", "1", "-1", "9", "255"]));
        let text = writer.numbers(&sketch, wall, "0");
        (sketch, text)
    });
}

#[test]
fn corridors_of_ones_in_a_fence_of_zeros_are_the_floor() {
    assert_never_wrong(5, |writer| {
        let sketch = writer.carved();
        let text = writer.numbers(&sketch, "0", "1");
        (sketch, text)
    });
}

#[test]
fn renaming_the_symbols_never_gives_a_wrong_maze() {
    assert_never_wrong(8, |writer| {
        let mut ground = [
            writer.pick(&["#", "*", "%", "X", "+", "=", "W"]),
            writer.pick(&[".", "-", "_", "o", "~"]),
        ];
        ground.rotate_left(usize::from(writer.0.random_bool(0.2)));
        let [start, goal] = writer.pick(&[["S", "E"], ["A", "B"], ["m", "c"], ["起", "终"]]);
        let sketch = writer.marked();
        let text = writer.table(&sketch, [ground[0], ground[1], start, goal]);
        (sketch, text)
    });
}

#[test]
fn adding_a_caption_never_changes_the_maze() {
    let comments = "# written by a script\n".repeat(40);
    let captions = [
        "",
        "\n",
        "Round 4\n",
        "第三关：\n",
        "n2 = 7\n",
        "Key: # is a wall, S and E are the ends\n",
        "For example: [\"S#\", \".E\"]\n",
        "steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]\n",
        "2025-06-30 08:05\n",
        "=====================================\n",
        "# Saved: 2019-11-10\n",
        "```\n",
        &comments,
    ];
    assert_never_wrong(0, |writer| {
        let ([wall, floor], sketch) =
            (writer.pick(&[["#", "."], ["1", "0"], ["■", "□"]]), writer.marked());
        let [a, b, c, d] = [(); 4].map(|()| writer.pick(&captions));
        let text = [a, b, &writer.table(&sketch, [wall, floor, "S", "E"]), c, d].concat();
        (sketch, text)
    });
}

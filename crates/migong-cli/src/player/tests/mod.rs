//! The player, driven by keys and the mouse on a pretend terminal.

mod editing;
mod watching;

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use migong::Pos;
use migong_formats::read;
use migong_problem::{Problem, Settings, Wording};
use migong_words::catalogue::common::verbatim;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::screen;
use super::state::Player;

const BLOCKS: &str = "S...#...\n##..#.#.\n...#....\n....#.#.\n#.#.....\n..###.##\n#...#..G\n";
const POSTS: &str = "\
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
";

const WEIGHTS: (&str, &str) = ("weights", "");

const DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);

struct Rig {
    player: Player,
    terminal: Terminal<TestBackend>,
}

fn problem(maze: &str, settings: &[(&str, &str)]) -> Problem {
    let mut all = Settings::new();
    settings.iter().for_each(|(name, value)| all.set(name, value).unwrap());
    Problem::new(read(maze.as_bytes(), &all.read_options()).unwrap(), all).unwrap()
}

impl Rig {
    fn new(maze: &str) -> Self {
        Self::of(problem(maze, &[]))
    }

    fn of(problem: Problem) -> Self {
        let player = Player::new(problem, verbatim("maze.txt"), None, Wording::default()).unwrap();
        let mut rig = Self { player, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() };
        rig.draw();
        rig
    }

    fn draw(&mut self) -> &mut Self {
        self.player.catch_up().unwrap();
        self.terminal.draw(|frame| screen::draw(&mut self.player, frame)).unwrap();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.draw()
    }

    fn press(&mut self, code: KeyCode, times: usize) -> &mut Self {
        for _ in 0..times {
            self.player.press(code.into());
            self.draw();
        }
        self
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        let code = |key| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        keys.chars().fold(self, |rig, key| rig.press(code(key), 1))
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.player.point(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        self.draw()
    }

    fn mouse_on(&mut self, kind: MouseEventKind, row: usize, col: usize) -> &mut Self {
        let viewport = &self.player.viewport;
        let is_over = |&at: &_| viewport.block_under(at) == Some(Pos::new(row, col));
        let at = viewport.area.positions().find(is_over).expect("the block is on the screen");
        self.mouse(kind, at.x, at.y)
    }

    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let lines = buffer.content.chunks(buffer.area.width.into());
        let lines = lines.map(|line| line.iter().map(|cell| cell.symbol()).collect::<String>());
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}

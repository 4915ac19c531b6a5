//! Which blocks are on the screen, and how big.
//!
//! Pairs are (down, across). Lengths are in *dots*: a character, or when zoomed out half of one,
//! so that a dot is about square.

use migong::Pos;
use ratatui::layout::{Position, Rect};

use migong_problem::Draft;

/// A cell's lines and characters at each zoom that has room for text, from the smallest up.
const CELL_SIZES: [[usize; 2]; 4] = [[1, 2], [2, 4], [3, 7], [4, 9]];
const THIN_CELL_SIZES: [[usize; 2]; 4] = [[1, 3], [2, 5], [3, 7], [4, 9]];

#[derive(Clone, Debug)]
pub struct Viewport {
    pub area: Rect,
    blocks: [usize; 2],
    has_thin_walls: bool,
    /// Above 0, a place in `CELL_SIZES` plus one. At 0 a block is a dot, and each step below that
    /// halves it. Until the user zooms, it is the largest at which the whole maze fits.
    chosen_zoom: Option<i32>,
    /// The block to keep in the middle.
    centre: [usize; 2],
}

impl Viewport {
    pub fn new(draft: &Draft) -> Self {
        let (blocks, has_thin_walls) = (draft.blocks(), draft.grid().has_thin_walls());
        Self { area: Rect::ZERO, blocks, has_thin_walls, chosen_zoom: None, centre: [0, 0] }
    }

    pub fn zoom(&self) -> i32 {
        self.chosen_zoom.unwrap_or_else(|| self.fitting_zoom())
    }

    /// Whether a block has characters of its own.
    pub fn has_text(&self) -> bool {
        self.zoom() > 0
    }

    /// The blocks along each side of a dot.
    pub fn blocks_a_dot(&self) -> usize {
        1 << (-self.zoom()).max(0)
    }

    pub fn shows_all(&self) -> bool {
        self.zoom() <= self.fitting_zoom()
    }

    pub fn zoom_by(&mut self, change: i32, towards: Pos) {
        let fitting = self.fitting_zoom();
        let zoom = (self.zoom() + change).clamp(fitting.min(0), CELL_SIZES.len() as i32);
        self.chosen_zoom = (zoom != fitting).then_some(zoom);
        self.centre = [towards.row, towards.col];
    }

    /// Zooms in, if need be, until a cursor can be seen on a single block.
    pub fn zoom_to_edit(&mut self, towards: Pos) {
        if self.zoom() < 0 {
            self.zoom_by(1 - self.zoom(), towards);
        }
    }

    /// Scrolls by this many eighths of the screen.
    pub fn scroll(&mut self, eighths: [isize; 2]) {
        let window = self.window();
        self.centre = [0, 1].map(|axis| {
            let (ruler, half) = (window.rulers[axis], window.size[axis] / 2);
            let middle = ruler.block_at(window.first[axis] + half).0;
            let stride = (ruler.block_at(window.size[axis]).0 / 8).max(2) as isize;
            middle.saturating_add_signed(eighths[axis] * stride).min(self.blocks[axis] - 1)
        });
    }

    /// Scrolls if `block` is off the screen or near its edge.
    pub fn reveal(&mut self, block: Pos) {
        let window = self.window();
        for (axis, block) in [block.row, block.col].into_iter().enumerate() {
            let (first, size, ruler) = (window.first[axis], window.size[axis], window.rulers[axis]);
            let (start, end) = (ruler.start_of(block), ruler.start_of(block + 1));
            if start < first + size / 10 || end >= first + size - size / 10 {
                self.centre[axis] = block;
            }
        }
    }

    pub fn middle(&self) -> Pos {
        Pos::new(self.centre[0], self.centre[1])
    }

    /// The block under a character, which when zoomed out is that of its upper half.
    pub fn block_under(&self, position: Position) -> Option<Pos> {
        let window = self.window();
        let down = usize::from(position.y.checked_sub(window.area.y)?) * window.dots_a_line;
        let across = usize::from(position.x.checked_sub(window.area.x)?);
        window.area.contains(position).then(|| window.block_at([down, across]))
    }

    pub fn window(&self) -> Window {
        let (rulers, room) = (self.rulers(self.zoom()), self.room(self.zoom()));
        let whole = [0, 1].map(|axis| rulers[axis].length(self.blocks[axis]));
        let size = [0, 1].map(|axis| whole[axis].min(room[axis]));
        let first = [0, 1].map(|axis| {
            let middle = rulers[axis].start_of(self.centre[axis]);
            middle.saturating_sub(size[axis] / 2).min(whole[axis] - size[axis])
        });
        let dots_a_line = if self.has_text() { 1 } else { 2 };
        let (height, width) = (size[0].div_ceil(dots_a_line) as u16, size[1] as u16);
        let x = self.area.x + (self.area.width - width) / 2;
        let y = self.area.y + (self.area.height - height) / 2;
        Window { area: Rect { x, y, width, height }, rulers, first, size, dots_a_line }
    }

    fn fitting_zoom(&self) -> i32 {
        let fits = |&zoom: &i32| {
            let (rulers, room) = (self.rulers(zoom), self.room(zoom));
            (0..2).all(|axis| rulers[axis].length(self.blocks[axis]) <= room[axis].max(1))
        };
        (-30..=CELL_SIZES.len() as i32).rev().find(fits).unwrap_or(0)
    }

    fn room(&self, zoom: i32) -> [usize; 2] {
        [usize::from(self.area.height) * if zoom > 0 { 1 } else { 2 }, self.area.width.into()]
    }

    fn rulers(&self, zoom: i32) -> [Ruler; 2] {
        [0, 1].map(|axis| match usize::try_from(zoom - 1) {
            Ok(at) if self.has_thin_walls => Ruler::Spread([1, THIN_CELL_SIZES[at][axis]]),
            Ok(at) => Ruler::Spread([CELL_SIZES[at][axis]; 2]),
            Err(_) => Ruler::Merged(1 << -zoom),
        })
    }
}

/// How blocks fall on dots, in one direction.
#[derive(Clone, Copy, Debug)]
pub enum Ruler {
    /// The dots of an even block, and of an odd one.
    Spread([usize; 2]),
    /// The blocks in a dot.
    Merged(usize),
}

impl Ruler {
    pub fn start_of(self, block: usize) -> usize {
        match self {
            Self::Spread([even, odd]) => block / 2 * (even + odd) + block % 2 * even,
            Self::Merged(blocks) => block / blocks,
        }
    }

    /// The first block at `dot`, then how far into that block the dot is, then the block's dots.
    pub fn block_at(self, dot: usize) -> (usize, usize, usize) {
        match self {
            Self::Spread([even, odd]) => match (dot / (even + odd), dot % (even + odd)) {
                (pair, inside) if inside < even => (2 * pair, inside, even),
                (pair, inside) => (2 * pair + 1, inside - even, odd),
            },
            Self::Merged(blocks) => (dot * blocks, 0, 1),
        }
    }

    fn length(self, blocks: usize) -> usize {
        match self {
            Self::Spread(_) => self.start_of(blocks),
            Self::Merged(merged) => blocks.div_ceil(merged),
        }
    }
}

/// The part of the maze that is on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub area: Rect,
    pub rulers: [Ruler; 2],
    /// The maze's dots above and left of the screen.
    pub first: [usize; 2],
    pub size: [usize; 2],
    pub dots_a_line: usize,
}

impl Window {
    /// The first block at a dot of the screen.
    pub fn block_at(&self, dot: [usize; 2]) -> Pos {
        let [row, col] =
            [0, 1].map(|axis| self.rulers[axis].block_at(self.first[axis] + dot[axis]));
        Pos::new(row.0, col.0)
    }
}

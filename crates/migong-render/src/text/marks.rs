//! The symbol that stands for each part of a scene.

use std::borrow::Cow;
use std::collections::HashMap;

use migong::{Direction, Grid, Mark, Move, Pos, Wall};

use crate::Scene;
use crate::floor_plan::FloorPlan;

pub(super) const WALL: u8 = b'#';
pub(super) const FLOOR: u8 = b'.';
pub(super) const COSTLY: u8 = b'~';
pub(super) const START: u8 = b'S';
pub(super) const GOAL: u8 = b'G';
pub(super) const NEAREST: u8 = b'N';
pub(super) const TO_REMOVE: u8 = b'X';
pub(super) const BETWEEN_LEVELS: u8 = b' ';
const UNMARKED: u8 = 0;

// These are past ASCII. Each block that has one has a character of its own too.
pub(super) const KEY: u8 = 128;
pub(super) const DOOR: u8 = 129;
pub(super) const PORTAL: u8 = 130;
pub(super) const ONE_WAY: u8 = 131;
const JUMP: u8 = 132;

/// A scene as a rectangle of blocks. Thin walls and their posts are blocks too.
pub(super) struct Blocks<'a> {
    grid: &'a Grid,
    plan: FloorPlan,
    /// The walls, with the levels side by side.
    pub(super) walls: Cow<'a, Grid>,
    pub(super) rows: usize,
    cols: usize,
    /// Memory that is never marked is never touched, so a huge maze pays only for its path.
    marks: Vec<u8>,
    characters: HashMap<Pos, char>,
}

/// The rows and columns of blocks.
pub(super) fn size(scene: &Scene) -> (usize, usize) {
    let plan = scene.floor_plan();
    let past_the_end = scene.grid.block_of(Pos::new(plan.rows(), plan.cols()));
    (past_the_end.row, past_the_end.col)
}

impl<'a> Blocks<'a> {
    pub(super) fn new(scene: &Scene<'a>) -> Result<Self, migong::Error> {
        let (grid, plan, (rows, cols)) = (scene.grid, scene.floor_plan(), size(scene));
        let (walls, marks, characters) =
            (plan.walls(grid)?, vec![UNMARKED; rows * cols], HashMap::new());
        let mut blocks = Self { grid, plan, walls, rows, cols, marks, characters };
        blocks.mark_the_way(scene);
        for wall in scene.breaches() {
            match wall {
                Wall::Cell(cell) => blocks.mark(cell, cell, TO_REMOVE),
                Wall::Between(one, other) => blocks.mark(one, other, TO_REMOVE),
            }
        }
        let last = scene.used_ends().map(|[_, goal]| goal);
        let named = [
            (last.as_slice(), GOAL),
            (scene.nearest.as_slice(), NEAREST),
            (scene.goals, GOAL),
            (scene.starts, START),
        ];
        for (cells, symbol) in named {
            cells.iter().for_each(|&cell| blocks.mark(cell, cell, symbol));
        }
        for (cell, mark, symbol) in scene.marks() {
            match mark {
                Mark::Key(_) => blocks.write(cell, KEY, symbol),
                Mark::Door(_) => blocks.write(cell, DOOR, symbol),
                // The file's own arrows would pass for the route.
                Mark::OneWay(way) => {
                    blocks.write(cell, ONE_WAY, ['⇓', '⇒', '⇑', '⇐'][way as usize % 4])
                }
                _ => blocks.write(cell, PORTAL, if symbol.is_control() { 'O' } else { symbol }),
            }
        }
        Ok(blocks)
    }

    fn mark_the_way(&mut self, scene: &Scene) {
        if let Some(path) = scene.path {
            for ((cell, next), &way) in path.cells().zip(path.cells().skip(1)).zip(path.moves()) {
                self.mark_step(cell, next, way);
            }
        }
        for (number, hop) in scene.hops().iter().enumerate() {
            match hop.kind {
                Move::Step(way) => self.mark_step(hop.from, hop.entered, way),
                Move::Wrap(way) => self.mark(hop.from, hop.from, arrow(way)),
                Move::NextLevel => self.mark(hop.from, hop.from, b'+'),
                Move::PreviousLevel => self.mark(hop.from, hop.from, b'-'),
                _ => self.write(hop.from, JUMP, char::from(b'0' + (number % 10) as u8)),
            }
        }
    }

    fn mark_step(&mut self, cell: Pos, next: Pos, way: Direction) {
        self.mark(cell, cell, arrow(way));
        if self.grid.has_thin_walls() {
            self.mark(cell, next, arrow(way));
        }
    }

    fn write(&mut self, cell: Pos, symbol: u8, character: char) {
        self.mark(cell, cell, symbol);
        self.characters.insert(self.grid.block_of(self.plan.spot(cell)), character);
    }

    /// Adds the character for the `symbol` that stands at `block`.
    #[inline]
    pub(super) fn spell(&self, block: Pos, symbol: u8, text: &mut Vec<u8>) {
        match symbol.is_ascii() {
            true => text.push(symbol),
            false => text.extend(self.characters[&block].encode_utf8(&mut [0; 4]).bytes()),
        }
    }

    /// Each block of a row, and its symbol.
    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = (Pos, u8)> {
        (0..self.cols).map(move |col| (Pos::new(row, col), self.symbol(Pos::new(row, col))))
    }

    pub(super) fn symbol(&self, block: Pos) -> u8 {
        match self.marks[block.row * self.cols + block.col] {
            UNMARKED if self.grid.has_thin_walls() => self.ground_with_thin_walls(block),
            UNMARKED => self.ground(block),
            mark => mark,
        }
    }

    /// Marks the block midway between two cells, which may be one and the same.
    fn mark(&mut self, one: Pos, other: Pos, symbol: u8) {
        if self.grid.contains(one) && self.grid.contains(other) {
            let [one, other] = [one, other].map(|cell| self.grid.block_of(self.plan.spot(cell)));
            let (row, col) = (one.row.midpoint(other.row), one.col.midpoint(other.col));
            self.marks[row * self.cols + col] = symbol;
        }
    }

    fn ground(&self, spot: Pos) -> u8 {
        let Some(cell) = self.plan.cell_at(spot) else { return BETWEEN_LEVELS };
        match self.grid.real_cost(cell) {
            _ if !self.grid.is_open(cell) => WALL,
            1.0 => FLOOR,
            cost @ 2.0..=9.0 if cost.fract() == 0.0 => b'0' + cost as u8,
            _ => COSTLY,
        }
    }

    fn ground_with_thin_walls(&self, block: Pos) -> u8 {
        // The cell at the block, or else the one above or left of it, or on the rim the one inside.
        let spot = Pos::new(block.row.saturating_sub(1) / 2, block.col.saturating_sub(1) / 2);
        match self.grid.block_of(spot).direction_to(block) {
            None => self.ground(spot),
            Some(side) if side.is_diagonal() || self.walls.has_wall_beside(spot, side) => WALL,
            Some(_) => FLOOR,
        }
    }
}

fn arrow(way: Direction) -> u8 {
    match way {
        Direction::Down => b'v',
        Direction::Right => b'>',
        Direction::Up => b'^',
        Direction::Left => b'<',
        Direction::DownRight | Direction::UpLeft => b'\\',
        Direction::UpRight | Direction::DownLeft => b'/',
    }
}

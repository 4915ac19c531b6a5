//! What these engines are asked and what they answer, in a grid's blocks.

use crate::{Cost, Direction, Grid, Path, Pos};

/// The blocks where a path may start and end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends<'a> {
    pub(super) starts: &'a [Pos],
    pub(super) goals: &'a [Pos],
}

/// A path through blocks.
#[derive(Debug)]
pub(super) struct BlockPath {
    pub(super) start: Pos,
    pub(super) goal: Pos,
    pub(super) moves: Vec<Direction>,
}

impl BlockPath {
    pub(super) fn into_path(self, grid: &Grid) -> Path {
        let Self { mut start, mut goal, mut moves } = self;
        if grid.has_thin_walls() {
            [start, goal] = [start, goal].map(|block| Pos::new(block.row / 2, block.col / 2));
            (0..moves.len() / 2).for_each(|step| moves[step] = moves[2 * step]);
            moves.truncate(moves.len() / 2);
        }
        let cost = Cost::new(moves.len() as u64, 0);
        Path::new(start, goal, moves, cost)
    }
}

/// The answer of an engine that may find a grid unsuited to it.
#[derive(Debug)]
pub(super) enum Attempt {
    Found(BlockPath),
    NoPath,
    GaveUp,
}

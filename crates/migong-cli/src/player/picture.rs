//! What each tile on the screen shows. A tile is a block or, when zoomed out, a square of them.

use migong::{Direction, Pos};
use migong_problem::{Draft, Spot};
use migong_render::{CellState, Moment, Visit};

use super::state::Player;

/// The shades of a taken cell, and of floor that is costly or mixed with walls.
pub const SHADES: usize = 4;

/// The side of the square of blocks that stands for a bigger tile.
const MOST_SAMPLED: usize = 4;

/// A tile shows the last of these that applies to any of its blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Wall,
    Floor,
    Mixed(usize),
    Costly(usize),
    Taken(usize),
    Waiting,
    Path,
    Start,
    Goal,
    Current,
    Cursor,
}

pub struct Picture {
    /// The tiles above and left of the screen.
    first: [usize; 2],
    size: [usize; 2],
    side: usize,
    looks: Vec<Look>,
}

impl Picture {
    pub fn new(player: &Player, frontier: &[Visit]) -> Self {
        let (window, side) = (player.viewport.window(), player.viewport.blocks_a_dot());
        let corners = [[0, 0], window.size.map(|dots| dots.saturating_sub(1))];
        let [first, last] =
            corners.map(|dot| window.block_at(dot)).map(|at| [at.row / side, at.col / side]);
        let tiles = (first[0]..=last[0])
            .flat_map(|row| (first[1]..=last[1]).map(move |col| Pos::new(row * side, col * side)));
        let looks = tiles.map(|corner| ground(player, corner, side)).collect();
        let size = [0, 1].map(|axis| last[axis] + 1 - first[axis]);
        let mut picture = Self { first, size, side, looks };
        picture.mark_all(player, frontier);
        picture
    }

    /// What is shown at a block on the screen.
    pub fn look(&self, block: Pos) -> Option<Look> {
        Some(self.looks[self.place(block)?])
    }

    fn mark_all(&mut self, player: &Player, frontier: &[Visit]) {
        let (draft, moment) = (player.draft(), player.moment());
        self.mark(draft, frontier.iter().map(|visit| visit.cell), Look::Waiting);
        self.mark(draft, moment.walked().iter().copied(), Look::Path);
        self.mark(draft, draft.starts().iter().copied(), Look::Start);
        self.mark(draft, draft.goals().iter().copied(), Look::Goal);
        self.mark(draft, moment.current(), Look::Current);
        if draft.grid().has_thin_walls() {
            let is_step = |pair: &&[Pos]| pair[0].direction_to(pair[1]).is_some();
            for pair in moment.walked().windows(2).filter(is_step) {
                let door = Pos::new(pair[0].row + pair[1].row + 1, pair[0].col + pair[1].col + 1);
                self.raise(door, Look::Path);
            }
        }
        if let Some(cursor) = player.cursor().filter(|_| !player.viewport.has_text()) {
            self.raise(cursor, Look::Cursor);
        }
    }

    fn mark(&mut self, draft: &Draft, cells: impl IntoIterator<Item = Pos>, look: Look) {
        cells.into_iter().for_each(|cell| self.raise(draft.block_of(cell), look));
    }

    fn raise(&mut self, block: Pos, look: Look) {
        if let Some(place) = self.place(block) {
            self.looks[place] = self.looks[place].max(look);
        }
    }

    fn place(&self, block: Pos) -> Option<usize> {
        let row = (block.row / self.side).checked_sub(self.first[0])?;
        let col = (block.col / self.side).checked_sub(self.first[1])?;
        (row < self.size[0] && col < self.size[1]).then(|| row * self.size[1] + col)
    }
}

/// A tile's look before anything is marked on it.
fn ground(player: &Player, corner: Pos, side: usize) -> Look {
    let ([rows, cols], side) = (player.draft().blocks(), side.min(MOST_SAMPLED));
    let (mut best, mut walls, mut all) = (Look::Wall, 0, 0);
    for row in corner.row..rows.min(corner.row + side) {
        for col in corner.col..cols.min(corner.col + side) {
            let look = block_ground(player, player.moment(), Pos::new(row, col));
            (best, walls, all) = (best.max(look), walls + usize::from(look == Look::Wall), all + 1);
        }
    }
    if best == Look::Floor && walls > 0 { Look::Mixed(walls * SHADES / all) } else { best }
}

fn block_ground(player: &Player, moment: Moment, block: Pos) -> Look {
    let shade = |share: f64| ((share * SHADES as f64) as usize).min(SHADES - 1);
    let taken = |visit: Visit| Look::Taken(shade(visit.cost / player.recording.highest_cost()));
    match player.draft().spot(block) {
        _ if player.draft().is_wall(block) => Look::Wall,
        Spot::Cell(cell) => match (moment.visit(cell), player.roughness(cell)) {
            (Some(visit), _) => taken(visit),
            (None, 0.0) => Look::Floor,
            (None, roughness) => Look::Costly(shade(roughness)),
        },
        Spot::Side(cell, side) => door(moment, cell, side).map_or(Look::Floor, taken),
        Spot::Post => Look::Wall,
    }
}

/// A gap between two reached cells looks like one of them that has been taken.
fn door(moment: Moment, cell: Pos, side: Direction) -> Option<Visit> {
    let visits = [moment.visit(cell)?, moment.visit(cell.step(side)?)?];
    visits.into_iter().find(|visit| visit.state == CellState::Taken)
}

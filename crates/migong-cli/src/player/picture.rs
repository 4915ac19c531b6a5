//! What each tile on the screen shows. A tile is a block or, when zoomed out, a square of them.

use migong::{Direction, Pos};
use migong_problem::{Draft, Spot};
use migong_render::{CellState, Moment, Visit};

use super::state::Player;
use super::theme::{SHADES, TileKind};

/// The side of the square of blocks that stands for a bigger tile.
const MOST_SAMPLED: usize = 4;

pub struct Picture {
    /// The tiles above and left of the screen.
    first: [usize; 2],
    size: [usize; 2],
    side: usize,
    kinds: Vec<TileKind>,
}

impl Picture {
    pub fn new(player: &Player, frontier: &[Visit]) -> Self {
        let (window, side) = (player.viewport.window(), player.viewport.blocks_a_dot());
        let corners = [[0, 0], window.size.map(|dots| dots.saturating_sub(1))];
        let [first, last] =
            corners.map(|dot| window.block_at(dot)).map(|at| [at.row / side, at.col / side]);
        let tiles = (first[0]..=last[0])
            .flat_map(|row| (first[1]..=last[1]).map(move |col| Pos::new(row * side, col * side)));
        let kinds = tiles.map(|corner| ground(player, corner, side)).collect();
        let size = [0, 1].map(|axis| last[axis] + 1 - first[axis]);
        let mut picture = Self { first, size, side, kinds };
        picture.mark_all(player, frontier);
        picture
    }

    /// What is shown at a block on the screen.
    pub fn kind(&self, block: Pos) -> Option<TileKind> {
        Some(self.kinds[self.place(block)?])
    }

    fn mark_all(&mut self, player: &Player, frontier: &[Visit]) {
        let (draft, moment) = (player.draft(), player.moment());
        self.mark(draft, frontier.iter().map(|visit| visit.cell), TileKind::Waiting);
        self.mark(draft, moment.walked().iter().copied(), TileKind::Path);
        self.mark(draft, draft.starts().iter().copied(), TileKind::Start);
        self.mark(draft, draft.goals().iter().copied(), TileKind::Goal);
        self.mark(draft, moment.current(), TileKind::Current);
        if draft.grid().has_thin_walls() {
            let is_step = |pair: &&[Pos]| pair[0].direction_to(pair[1]).is_some();
            for pair in moment.walked().windows(2).filter(is_step) {
                let door = Pos::new(pair[0].row + pair[1].row + 1, pair[0].col + pair[1].col + 1);
                self.raise(door, TileKind::Path);
            }
        }
        if let Some(cursor) = player.cursor.filter(|_| !player.viewport.has_text()) {
            self.raise(cursor, TileKind::Cursor);
        }
    }

    fn mark(&mut self, draft: &Draft, cells: impl IntoIterator<Item = Pos>, kind: TileKind) {
        cells.into_iter().for_each(|cell| self.raise(draft.grid().block_of(cell), kind));
    }

    fn raise(&mut self, block: Pos, kind: TileKind) {
        if let Some(place) = self.place(block) {
            self.kinds[place] = self.kinds[place].max(kind);
        }
    }

    fn place(&self, block: Pos) -> Option<usize> {
        let row = (block.row / self.side).checked_sub(self.first[0])?;
        let col = (block.col / self.side).checked_sub(self.first[1])?;
        (row < self.size[0] && col < self.size[1]).then(|| row * self.size[1] + col)
    }
}

/// A tile's kind before anything is marked on it.
fn ground(player: &Player, corner: Pos, side: usize) -> TileKind {
    let ([rows, cols], side) = (player.draft().blocks(), side.min(MOST_SAMPLED));
    let (mut best, mut walls, mut all) = (TileKind::Wall, 0, 0);
    for row in corner.row..rows.min(corner.row + side) {
        for col in corner.col..cols.min(corner.col + side) {
            let kind = block_ground(player, player.moment(), Pos::new(row, col));
            (best, walls, all) =
                (best.max(kind), walls + usize::from(kind == TileKind::Wall), all + 1);
        }
    }
    if best == TileKind::Floor && walls > 0 { TileKind::Mixed(walls * SHADES / all) } else { best }
}

fn block_ground(player: &Player, moment: Moment, block: Pos) -> TileKind {
    let shade = |share: f64| ((share * SHADES as f64) as usize).min(SHADES - 1);
    let taken = |visit: Visit| TileKind::Taken(shade(visit.cost / player.recording.highest_cost()));
    match player.draft().spot(block) {
        _ if player.draft().is_wall(block) => TileKind::Wall,
        Spot::Cell(cell) => match (moment.visit(cell), player.roughness(cell)) {
            (Some(visit), _) => taken(visit),
            (None, 0.0) => TileKind::Floor,
            (None, roughness) => TileKind::Costly(shade(roughness)),
        },
        Spot::Side(cell, side) => door(moment, cell, side).map_or(TileKind::Floor, taken),
        Spot::Post => TileKind::Wall,
    }
}

/// A gap between two reached cells looks like one of them that has been taken.
fn door(moment: Moment, cell: Pos, side: Direction) -> Option<Visit> {
    let visits = [moment.visit(cell)?, moment.visit(cell.step(side)?)?];
    visits.into_iter().find(|visit| visit.state == CellState::Taken)
}

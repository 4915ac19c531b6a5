//! The packet of a maze, which `maze.ts` reads. A cell is its place in the floor plan.

use migong::{Direction, Grid, Mark, Moves, Pos};
use serde_json::json;

use super::packet::{Column, packet, scale_for};
use crate::replay::builder::Replay;
use crate::terrain::Terrain;

/// The bit of a cell that is all wall. The four below it are its thin walls.
const SOLID: u8 = 16;

/// The packet of a replay's maze at its full size, whatever that is.
pub fn pack_maze(replay: &Replay) -> Vec<u8> {
    pack(replay, 1)
}

/// If the maze is a picture, each cell is a square with `side` pixels.
pub(super) fn pack(replay: &Replay, side: usize) -> Vec<u8> {
    let (grid, plan) = (replay.grid, replay.scene().floor_plan());
    let mut cells = vec![SOLID; plan.rows() * plan.cols()];
    for row in 0..grid.rows() {
        write_row(grid, row, &mut cells[plan.place(Pos::new(row, 0))..][..grid.cols()]);
    }
    let priced = (0..cells.len()).take_while(|_| grid.has_costs());
    let open_cell = |place| plan.cell(place).filter(|&cell| grid.is_open(cell));
    let costs = priced.map(|place| open_cell(place).map_or(0.0, |cell| grid.real_cost(cell)));
    let cost_scale = scale_for(costs.clone());
    let costs = Column::rounded(costs.map(|cost| cost * cost_scale));
    let places = |ends: &[Pos]| Vec::from_iter(ends.iter().map(|&end| plan.place(end)));
    let features = replay.scene().marks().map(|(cell, mark, symbol)| {
        let kind = match mark {
            Mark::Key(_) => "key",
            Mark::Door(_) => "door",
            Mark::Teleport(_) => "teleport",
            Mark::OneWay(_) => "oneWay",
            _ => "portal",
        };
        json!({ "cell": plan.place(cell), "kind": kind, "symbol": symbol })
    });
    let head = json!({
        "rows": plan.rows(),
        "cols": plan.cols(),
        "levels": plan.levels(),
        "starts": places(replay.starts),
        "goals": places(replay.goals),
        "features": Vec::from_iter(features),
        "hasThinWalls": grid.has_thin_walls(),
        "costScale": cost_scale,
        "terrain": Terrain::of(grid),
        "equalCosts": replay.has_equal_costs(),
        "slides": replay.mechanics.moves() == Moves::Slide,
        "pixels": if replay.is_picture { side } else { 0 },
        "labels": replay.labels,
    });
    packet(&head, &[&cells, costs.as_ref()])
}

fn write_row(grid: &Grid, row: usize, cells: &mut [u8]) {
    for (col, bits) in cells.iter_mut().enumerate() {
        let cell = Pos::new(row, col);
        *bits = if grid.is_open(cell) { 0 } else { SOLID };
        if grid.has_thin_walls() {
            for (bit, side) in Direction::STRAIGHT.into_iter().enumerate() {
                *bits |= u8::from(grid.has_wall_beside(cell, side)) << bit;
            }
        }
    }
}

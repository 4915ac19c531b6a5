//! Whether an index of rectangles will pay. The times are rough nanoseconds, from the benchmarks.

use super::blocks::{Attempt, Ends};
use super::profile::Profile;
use super::rects::{MOST_RUNS, MapScratch, RectMap, Rects, runs_in};
use super::tiles::{Effort, Tiles};
use crate::meter::Meter;
use crate::workload::Workload;
use crate::{Grid, Order, Pos};

const TILE_VISIT: f64 = 15.0;
const WALKING_A_STEP: f64 = 5.0;
/// An engine that takes over from the tiles, for each block of the grid.
const TAKING_OVER: f64 = 0.5;
const CUTTING_A_RUN: f64 = 20.0;
/// For each leap in the core: placing the landmarks, and a query.
const LANDMARKS: f64 = 280.0;
const QUERY: f64 = 2.0;
const LEAPS_A_LOOP: f64 = 4.0;

/// The index for `grid`, unless `workload` is done sooner without one.
pub(crate) fn index(
    grid: &Grid,
    workload: &Workload,
    should_stop: &dyn Fn() -> bool,
) -> Option<Rects> {
    let bits = grid.bits();
    let (mut tiles, mut profile) = (Tiles::default(), Profile::new(bits));
    let mut time = |start: Pos, goal: Pos, enough: f64| {
        let ends = Ends { starts: &[grid.block_of(start)], goals: &[grid.block_of(goal)] };
        let (mut time, mut meter) = (0.0, Meter::UNLIMITED);
        let keep_going = |effort: Effort| {
            time = effort.visits as f64 * TILE_VISIT;
            time < enough && !should_stop() && profile.favours_tiles(effort)
        };
        match tiles.search(bits, ends, Order::default(), &mut meter, keep_going) {
            Ok(Attempt::Found(path)) => time + path.moves.len() as f64 * WALKING_A_STEP,
            Ok(Attempt::NoPath) => time,
            _ => time + (bits.rows() * bits.cols()) as f64 * TAKING_OVER,
        }
    };

    let runs = Some(runs_in(bits, 0..bits.rows())).filter(|&runs| runs <= MOST_RUNS)?;
    let mut pays = |to_cut: f64, leaps: f64| {
        workload.gains_from(to_cut + leaps * LANDMARKS, leaps * QUERY, &mut time) && !should_stop()
    };
    // Where runs are short, counting the loops may spare the cutting. It may count too few.
    let are_short = runs > bits.rows() * bits.cols() / 64;
    let strips = (0..bits.cols() as isize).step_by(64).filter(|_| are_short);
    let loops: isize = strips.map(|left| bits.obstacles(0..bits.rows(), left, false)).sum();
    if !pays(runs as f64 * CUTTING_A_RUN, loops.max(0) as f64 * LEAPS_A_LOOP) {
        return None;
    }
    let mut map = RectMap::default();
    map.rebuild(bits, runs, &mut MapScratch::default());
    pays(0.0, map.leaps() as f64).then(|| Rects::with_landmarks(map))?
}

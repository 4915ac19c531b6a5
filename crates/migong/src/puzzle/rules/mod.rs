//! One rule a module: how it is asked for, and what it does to a move.

mod breaking;
mod keys;
mod knight;
mod levels;
mod one_way;
mod portals;
mod slide;
mod turns;
mod visits;
mod wrap;

pub(super) use knight::{knight_gap, knight_jumps};
pub(super) use turns::quarter_turns;

//! Take the walls in random order, and remove each that parts rooms not yet joined.

use super::dice::Dice;
use super::lattice::Lattice;
use crate::Direction;
use crate::sets::Sets;

pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    let area = lattice.area;
    lattice.carve_every_room();
    // Room n has wall 2n below it, and wall 2n + 1 on its right.
    let mut walls: Vec<u32> = (0..2 * area.len() as u32).collect();
    // Shuffling first lets the processor overlap its cache misses.
    for last in (1..walls.len()).rev() {
        walls.swap(last, dice.below(last + 1));
    }
    let mut sets = Sets::new(area.len());
    for wall in walls.into_iter().map(|wall| wall as usize) {
        let (room, side) = (area.room(wall / 2), [Direction::Down, Direction::Right][wall % 2]);
        let next = room.wrapping_step(side);
        if area.contains(next) && sets.join(wall / 2, area.number(next)) {
            lattice.carve_door(room, side);
        }
    }
}

//! The ways to carve a tree on a whole lattice of rooms.

use super::dice::Dice;
use super::lattice::{Area, Lattice};
use crate::bits::Bits;
use crate::sets::Sets;
use crate::{Direction, Pos};

/// Walk to any uncarved neighbour, and step back when there is none.
pub(super) fn backtracker(lattice: &mut Lattice, dice: &mut Dice) {
    let area = lattice.area;
    let mut room = area.room(dice.below(area.len()));
    lattice.carve(room);
    let mut way_back = Vec::new();
    loop {
        let uncarved = area.neighbours(room).filter(|&(_, next)| !lattice.is_carved(next));
        if let Some((side, next)) = dice.pick(uncarved) {
            lattice.carve_door(next, side.opposite());
            way_back.push(side.opposite());
            room = next;
        } else if let Some(side) = way_back.pop() {
            room = room.wrapping_step(side);
        } else {
            return;
        }
    }
}

/// Take the walls in random order, and remove each that parts rooms not yet joined.
pub(super) fn kruskal(lattice: &mut Lattice, dice: &mut Dice) {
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

/// Take any room that borders the maze, and join it to the maze.
pub(super) fn prim(lattice: &mut Lattice, dice: &mut Dice) {
    let area = lattice.area;
    let first = area.room(dice.below(area.len()));
    let mut frontier = vec![first];
    let mut met = Bits::zeros(area.rows, area.cols);
    met.set(first.row, first.col, true);
    while !frontier.is_empty() {
        let room = frontier.swap_remove(dice.below(frontier.len()));
        match dice.pick(area.neighbours(room).filter(|&(_, next)| lattice.is_carved(next))) {
            Some((side, _)) => lattice.carve_door(room, side),
            None => lattice.carve(room),
        }
        for (_, next) in area.neighbours(room) {
            if !met.get(next.row, next.col) {
                met.set(next.row, next.col, true);
                frontier.push(next);
            }
        }
    }
}

/// Split an area with a wall that has one door, then split each part.
pub(super) fn division(lattice: &mut Lattice, dice: &mut Dice) {
    lattice.carve_every_room();
    let mut areas = vec![lattice.area];
    while let Some(area) = areas.pop() {
        if area.len() == 1 {
            continue;
        }
        let is_tall = area.rows > area.cols || area.rows == area.cols && dice.chance(0.5);
        let (across, length) =
            if is_tall { (Direction::Down, area.rows) } else { (Direction::Right, area.cols) };
        let (parts, room) = split(area, across, 1 + dice.below(length - 1), dice);
        lattice.carve_door(room, across);
        areas.extend(parts);
    }
}

/// Cuts `area` after `length` rooms going down or right. Also picks a room just before the cut.
fn split(area: Area, across: Direction, length: usize, dice: &mut Dice) -> ([Area; 2], Pos) {
    let Pos { row, col } = area.first;
    if across == Direction::Down {
        let rest = Area { first: Pos::new(row + length, col), rows: area.rows - length, ..area };
        let room = Pos::new(row + length - 1, col + dice.below(area.cols));
        ([Area { rows: length, ..area }, rest], room)
    } else {
        let rest = Area { first: Pos::new(row, col + length), cols: area.cols - length, ..area };
        let room = Pos::new(row + dice.below(area.rows), col + length - 1);
        ([Area { cols: length, ..area }, rest], room)
    }
}

/// Wilson's walks take about as many steps a room as the area is times longer than wide.
const LONGEST_SHAPE: usize = 32;

/// From each uncarved room, wander until the maze is met, and carve that walk without its loops.
pub(super) fn wilson(lattice: &mut Lattice, dice: &mut Dice) {
    let mut areas = vec![lattice.area];
    let mut doors = Vec::new();
    while let Some(area) = areas.pop() {
        let (short, long) = (area.rows.min(area.cols), area.rows.max(area.cols));
        if long > LONGEST_SHAPE * short {
            let across = if area.rows == long { Direction::Down } else { Direction::Right };
            let (parts, room) = split(area, across, long / 2, dice);
            areas.extend(parts);
            doors.push((room, across));
        } else {
            carve_area(lattice, area, dice);
        }
    }
    doors.into_iter().for_each(|(room, side)| lattice.carve_door(room, side));
}

fn carve_area(lattice: &mut Lattice, area: Area, dice: &mut Dice) {
    lattice.carve(area.room(area.rows / 2 * area.cols + area.cols / 2));
    // Keeping only the last exit from each room erases the loops.
    let mut exits = vec![Direction::Down; area.len()];
    for first in (0..area.len()).map(|number| area.room(number)) {
        let mut room = first;
        while !lattice.is_carved(room) {
            let side = Direction::STRAIGHT[dice.below(4)];
            if area.contains(room.wrapping_step(side)) {
                exits[area.number(room)] = side;
                room = room.wrapping_step(side);
            }
        }
        room = first;
        while !lattice.is_carved(room) {
            let side = exits[area.number(room)];
            lattice.carve_door(room, side);
            room = room.wrapping_step(side);
        }
    }
}

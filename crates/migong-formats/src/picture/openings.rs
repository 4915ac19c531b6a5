//! Finds the gaps in the outer wall.

use std::cmp::Reverse;
use std::mem;

use migong::{Direction, Pos};

use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, distance, share, squared_distance, times};
use super::thresholds::outer::*;
use super::thresholds::trust::{GUESSED, NOTCHES, OPENING_AND_MARK};

pub(super) struct Entrances {
    /// The floor inside the outline, less specks and the slivers along the outer wall.
    pub(super) floor: Mask,
    /// The middle of each opening, in reading order.
    pub(super) openings: Vec<Pos>,
    /// The weight of the evidence for them, which is less among cracks.
    pub(super) weight: f32,
    /// The share of the outline that the openings take up.
    open_share: f64,
}

impl Entrances {
    pub(super) fn none(floor: Mask) -> Self {
        Self { floor, openings: Vec::new(), weight: 1.0, open_share: 0.0 }
    }

    /// Whether much of the outline has no wall.
    pub(super) fn is_unfenced(&self) -> bool {
        self.open_share > UNFENCED
    }

    /// Whether the outline is a wall with only narrow gaps.
    pub(super) fn is_walled(&self) -> bool {
        self.open_share < WALLED
    }

    pub(super) fn is_crowd(&self) -> bool {
        self.openings.len() >= CROWD
    }
}

pub(super) fn find(inside: &Mask, corridor: usize, walls: &Mask) -> Entrances {
    let mut floor = inside.without(walls);
    let rooms = Pieces::by_sides(&floor);
    let Some((_, largest)) = rooms.largest() else {
        return Entrances::none(floor);
    };
    // In a tiny maze, no place is far from an opening.
    let enough = (DEPTH * corridor).min(largest.area() / corridor / 4).max(1);
    let rim = inside.rim();
    let mouths = mouths(&rim, &floor);

    let is_wide = are_wide(&mouths, &floor, corridor, enough, walls);
    let is_small = |room: usize| share(rooms.all[room].area(), largest.area()) < POCKET;

    let mut room_depths = vec![None; rooms.all.len()];
    let mut is_wedge = vec![false; rooms.all.len()];
    let mut openings = Vec::new();
    for (at, depth) in depths(&mouths, &floor, corridor, enough).into_iter().enumerate() {
        let mouth = &mouths[at];
        let Some(room) = rooms.at(mouth[0]) else { continue };
        room_depths[room] = room_depths[room].max(Some(depth));
        // A wedge of the outside is shallow, and a bay of it is wider than corridors are.
        let (area, edge) = (rooms.all[room].area(), rooms.all[room].perimeter());
        let is_shallow = is_small(room) && area / mouth.len() <= 2 * mouth.len();
        let is_bay = 2 * area < largest.area() && area / corridor >= edge;
        is_wedge[room] |= mouth.len() > 2 * corridor && (is_shallow || is_bay);
        if depth == enough {
            let (middle, width) = (middle(mouth, corridor, walls), mouth.len());
            openings.push(Opening { middle, room, width, is_wide: is_wide[at] });
        }
    }
    let open_share = |openings: &[Opening], is_left_out: &[bool]| {
        let counted = openings.iter().filter(|opening| !is_left_out[opening.room]);
        share(counted.map(|opening| opening.width).sum(), rim.count())
    };
    // With no outer wall, a small room that lies open to the outside is part of the maze.
    if open_share(&openings, &is_wedge) >= WALLED {
        is_wedge.fill(false);
    }
    let open_share = open_share(&openings, &is_wedge);
    let is_speck = |room: usize| {
        let area = rooms.all[room].area();
        let is_sliver = room_depths[room].is_some_and(|depth| depth < corridor / 2);
        let is_tiny = share(area, corridor) < TINY * corridor as f64;
        area < largest.area() && (is_tiny || is_sliver || is_wedge[room])
    };
    rooms.paint(is_speck, &mut floor, false);

    openings.retain(|opening| floor[opening.middle]);
    let mut openings = distinct(openings, corridor, is_small);
    let wide = openings.iter().filter(|opening| opening.is_wide).count();
    if wide <= CROWD
        && openings.len() <= 4 * CROWD
        && largest.bounds().shortest() >= LARGE * corridor
    {
        join_parted(&mut openings, &floor, corridor);
    }
    if openings.len() > 2 {
        openings.retain(|opening| !is_small(opening.room));
    }
    let cracks = openings.iter().filter(|opening| !opening.is_wide).count();
    let mut weight = GUESSED.powi(cracks as i32);
    if openings.len() - cracks >= 2 {
        openings.retain(|opening| opening.is_wide);
        weight = OPENING_AND_MARK.powi(cracks as i32);
    }
    let mut openings = Vec::from_iter(openings.iter().map(|opening| opening.middle));
    if openings.is_empty()
        && let Some(pair) = notches(&floor, &largest, corridor)
    {
        (openings, weight) = (pair.into(), NOTCHES);
    }
    Entrances { floor, openings, weight, open_share }
}

struct Opening {
    middle: Pos,
    room: usize,
    width: usize,
    is_wide: bool,
}

/// Whether each mouth leads inward by more than a crack.
fn are_wide(
    mouths: &[Vec<Pos>],
    floor: &Mask,
    corridor: usize,
    enough: usize,
    walls: &Mask,
) -> Vec<bool> {
    let clearance = times(corridor, CRACK / 2.0);
    if clearance == 0 {
        return mouths.iter().map(|mouth| 2 * mouth.len() >= corridor).collect();
    }
    let clear = floor.without(&walls.grown(clearance));
    let mut mouths = mouths.to_vec();
    mouths.iter_mut().for_each(|mouth| mouth.retain(|&pixel| clear[pixel]));
    depths(&mouths, &clear, corridor, enough).into_iter().map(|depth| depth == enough).collect()
}

/// The stretches of floor on the outline. Where that slants, they join by way of the floor behind it.
fn mouths(outline: &Mask, floor: &Mask) -> Vec<Vec<Pos>> {
    let rim = outline.and(floor);
    let band = rim.grown(1).and(floor);
    let mut mouths = Pieces::by_sides(&band).pixels();
    mouths.iter_mut().for_each(|mouth| mouth.retain(|&pixel| rim[pixel]));
    mouths.retain(|mouth| !mouth.is_empty());
    mouths
}

/// Floods from all the mouths at once, and gives the steps that each one's flood takes, up to
/// `enough`. Floods that meet a `corridor` or more inward have both gone far enough.
fn depths(mouths: &[Vec<Pos>], floor: &Mask, corridor: usize, enough: usize) -> Vec<usize> {
    // Each pixel's mouth, counted from 1.
    let mut owners = floor.filled(0_u32);
    (1..).zip(mouths).for_each(|(owner, mouth)| owners.set(mouth.iter().copied(), owner));
    let mut front = mouths.concat();
    let mut depths = vec![0; mouths.len() + 1];
    for depth in 1..=enough {
        for pixel in mem::take(&mut front) {
            let own = owners[pixel] as usize;
            let neighbours =
                Direction::STRAIGHT.into_iter().filter_map(|side| floor.step(pixel, side));
            for next in neighbours.filter(|&next| floor[next]) {
                match owners[next] as usize {
                    0 => {
                        (owners[next], depths[own]) = (owners[pixel], depths[own].max(depth));
                        front.push(next);
                    }
                    other if other != own && depth > corridor => {
                        (depths[own], depths[other]) = (enough, enough)
                    }
                    _ => {}
                }
            }
        }
    }
    depths.split_off(1)
}

/// The middle one of a mouth's pixels that are furthest from a wall.
fn middle(mouth: &[Pos], corridor: usize, walls: &Mask) -> Pos {
    let room = |&pixel: &Pos| {
        let to_wall = |side| walls.ray(pixel, side).take(corridor).position(|at| walls[at]);
        Direction::STRAIGHT.into_iter().filter_map(to_wall).min().unwrap_or(corridor)
    };
    let halfway = mouth[mouth.len() / 2];
    let best =
        mouth.iter().max_by_key(|pixel| (room(pixel), Reverse(squared_distance(**pixel, halfway))));
    *best.unwrap_or(&halfway)
}

/// Joins the halves of an opening that an arrow or the end of a wall splits.
fn distinct(
    mut openings: Vec<Opening>,
    corridor: usize,
    is_small: impl Fn(usize) -> bool,
) -> Vec<Opening> {
    openings.sort_unstable_by_key(|opening| opening.middle);
    let mut kept: Vec<Opening> = Vec::new();
    for opening in openings {
        let is_half = |other: &&mut Opening| {
            2 * distance(opening.middle, other.middle) <= 3 * corridor
                && (opening.room == other.room || is_small(opening.room) != is_small(other.room))
        };
        match kept.iter_mut().rev().take(CROWD).find(is_half) {
            Some(half) if is_small(half.room) => *half = Opening { is_wide: true, ..opening },
            Some(half) => half.is_wide = true,
            None => kept.push(opening),
        }
    }
    kept
}

/// Joins the gaps on each side of a broad arrow, at the place where they meet.
fn join_parted(openings: &mut Vec<Opening>, floor: &Mask, corridor: usize) {
    for later in (1..openings.len()).rev() {
        let meeting = |earlier: usize| {
            let [one, other] = [earlier, later].map(|at| openings[at].middle);
            (distance(one, other) <= PARTED[0] * corridor).then_some(())?;
            let way = migong::shortest_path(&floor.to_grid().ok()?, one, other).ok()??;
            let middle = way.cells().nth(way.steps() / 2)?;
            (way.steps() <= PARTED[1] * corridor).then_some((earlier, middle))
        };
        if let Some((earlier, middle)) = (0..later).find_map(meeting) {
            openings.remove(later);
            (openings[earlier].middle, openings[earlier].is_wide) = (middle, true);
        }
    }
}

/// A background or a border of the walls' own colour shuts the openings of a rectangular maze. They
/// are then the two stubs that stick out of its floor.
fn notches(floor: &Mask, room: &Piece, corridor: usize) -> Option<[Pos; 2]> {
    let Bounds { rows, cols } = room.bounds();
    if room.bounds().shortest() < DEPTH * corridor {
        return None;
    }
    let across = |row: usize| cols.clone().map(|col| Pos::new(row, col)).collect::<Vec<_>>();
    let down = |col: usize| rows.clone().map(|row| Pos::new(row, col)).collect::<Vec<_>>();
    let sides = |depth: usize| {
        [
            across(rows.start + depth),
            down(cols.start + depth),
            down(cols.end - 1 - depth),
            across(rows.end - 1 - depth),
        ]
    };
    let open = |line: &[Pos]| line.iter().filter(|&&pixel| floor[pixel]).count();
    let mut stubs = Vec::new();
    for ((outer, next), inner) in sides(0).into_iter().zip(sides(1)).zip(sides(corridor)) {
        // The side of a round maze is short further in too, and that of a turned one widens at once.
        if 2 * open(&outer) <= 5 * corridor
            && 5 * open(&inner) >= 3 * inner.len()
            && open(&inner) > 2 * open(&outer)
            && (corridor < DEPTH || 2 * open(&next) <= 2 * open(&outer) + corridor)
        {
            let stretches = outer.chunk_by(|&one, &other| floor[one] == floor[other]);
            let wide = stretches.filter(|stretch| 2 * stretch.len() >= corridor);
            stubs.extend(wide.map(|stretch| stretch[stretch.len() / 2]).filter(|&at| floor[at]));
        }
    }
    stubs.sort_unstable();
    stubs.try_into().ok()
}

/// Of a crowd of openings, the two that stand apart from it, if there are just two.
pub(super) fn isolated_pair(openings: &[Pos], corridor: usize) -> Option<[Pos; 2]> {
    if !(CROWD + 2..MOST_COMPARED).contains(&openings.len()) {
        return None;
    }
    let gap = |&one: &Pos| {
        let others = openings.iter().filter(|&&other| other != one);
        (others.map(|&other| distance(one, other)).min().unwrap_or(0), one)
    };
    let mut gaps: Vec<(usize, Pos)> = openings.iter().map(gap).collect();
    gaps.sort_unstable();
    let &[(crowded, _), (apart, one), (_, other)] = gaps.last_chunk()?;
    (apart > 3 * crowded.max(DEPTH * corridor)).then_some([one.min(other), one.max(other)])
}

//! Draws mazes whose walls and solution are known exactly, and judges paths by that geometry.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use image::{Rgb, RgbImage};
use migong::{Path, Pos};

/// x, then y, in pixels.
pub type Point = [f64; 2];
pub type Segment = [Point; 2];
pub type Colour = [u8; 3];

pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// The rooms of each shape, as polygons about one unit across. The first and last are on the outside.
pub mod rooms {
    use super::{Point, TAU};

    pub fn squares(side: u32) -> Vec<Vec<Point>> {
        squares_where(side, |_, _| true)
    }

    pub fn squares_where(side: u32, keep: fn(u32, u32) -> bool) -> Vec<Vec<Point>> {
        let square = |(row, col): (u32, u32)| {
            [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(x, y)| [f64::from(col + x), f64::from(row + y)])
                .into()
        };
        (0..side * side)
            .map(|at| (at / side, at % side))
            .filter(|&(row, col)| keep(row, col))
            .map(square)
            .collect()
    }

    pub fn hexagons(side: u32) -> Vec<Vec<Point>> {
        let hexagon = |at: u32| {
            let (row, col) =
                (f64::from(at / side), f64::from(at % side) + f64::from(at / side % 2) / 2.0);
            let corner = |turn: u32| polar(0.6, (f64::from(turn) + 0.5) / 6.0);
            (0..6).map(corner).map(|[x, y]| [x + col * 0.6 * 3_f64.sqrt(), y + row * 0.9]).collect()
        };
        (0..side * side).map(hexagon).collect()
    }

    pub fn triangles(side: u32) -> Vec<Vec<Point>> {
        let corner = |row: u32, col: u32| {
            [1.6 * (f64::from(col) - f64::from(row) / 2.0), 1.4 * f64::from(row)]
        };
        let triangle = |(row, at): (u32, u32)| match (at / 2, at % 2) {
            (col, 0) => vec![corner(row, col), corner(row + 1, col + 1), corner(row + 1, col)],
            (col, _) => vec![corner(row, col), corner(row, col + 1), corner(row + 1, col + 1)],
        };
        (0..side).flat_map(|row| (0..=2 * row).map(move |at| (row, at))).map(triangle).collect()
    }

    /// Rings from the outside in. The last room is the round one in the middle.
    pub fn rings(count: u32) -> Vec<Vec<Point>> {
        const SECTORS: u32 = 16;
        let corner = |ring: u32, sector: u32| {
            polar(f64::from(ring) + 2.5, f64::from(sector) / f64::from(SECTORS))
        };
        let sector = |(ring, at)| {
            vec![
                corner(ring + 1, at),
                corner(ring + 1, at + 1),
                corner(ring, at + 1),
                corner(ring, at),
            ]
        };
        let sectors =
            (0..count).rev().flat_map(|ring| (0..SECTORS).map(move |at| (ring, at))).map(sector);
        sectors.chain([(0..SECTORS).map(|at| corner(0, at)).collect()]).collect()
    }

    fn polar(radius: f64, turns: f64) -> Point {
        [radius * (TAU * turns).cos(), radius * (TAU * turns).sin()]
    }
}

#[derive(Clone)]
pub struct Sketch {
    pub walls: Vec<Segment>,
    /// The doorways on the only way from the first room to the last.
    pub doors: Vec<Segment>,
    /// The middles of the first and the last room.
    pub ends: [Point; 2],
    /// An outer wall of each of those rooms, if it has one.
    pub outer: Vec<Segment>,
    /// The corners of each room.
    pub rooms: Vec<Vec<Point>>,
    pub pitch: f64,
}

impl Sketch {
    /// A closed maze with one way between any two rooms, `pitch` pixels to the unit.
    pub fn new(rooms: &[Vec<Point>], pitch: f64, seed: u64) -> Self {
        let mut sides: BTreeMap<[i64; 2], (Segment, Vec<usize>)> = BTreeMap::new();
        for (room, corners) in rooms.iter().enumerate() {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let middle =
                    [1, 0].map(|axis| ((from[axis] + to[axis]) * 97.0 + 0.123).round() as i64);
                sides.entry(middle).or_insert(([from, to], Vec::new())).1.push(room);
            }
        }
        let mut sides: Vec<_> = sides.into_values().collect();
        let last = rooms.len() - 1;
        let outer = [0, last].map(|room| {
            let outer = sides.iter().filter(|side| side.1 == [room]).map(|side| side.0);
            // Of a hexagon's outer sides, the middle one is in no notch.
            outer.clone().nth((outer.count().max(1) - 1) / 2)
        });

        let (mut reached, mut trail, mut doors) = (vec![0], vec![(0, None)], Vec::new());
        let mut random = seed;
        while let Some(&(room, _)) = trail.last() {
            let beyond =
                |at: usize| sides[at].1.iter().copied().find(|other| !reached.contains(other));
            let choices: Vec<_> = (0..sides.len())
                .filter(|&at| sides[at].1.contains(&room))
                .filter_map(|at| Some((at, beyond(at)?)))
                .collect();
            random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let Some(&(at, next)) = choices.get((random >> 33) as usize % choices.len().max(1))
            else {
                trail.pop();
                continue;
            };
            reached.push(next);
            trail.push((next, Some(sides.remove(at).0)));
            if next == last {
                doors = trail.iter().filter_map(|&(_, door)| door).collect();
            }
        }
        let middle = |room: usize| {
            [0, 1].map(|axis| {
                rooms[room].iter().map(|at| at[axis]).sum::<f64>() / rooms[room].len() as f64
            })
        };
        let walls = sides.into_iter().map(|side| side.0).collect();
        Self {
            walls,
            doors,
            ends: [middle(0), middle(last)],
            outer: outer.into_iter().flatten().collect(),
            rooms: rooms.to_vec(),
            pitch,
        }
        .moved(|at| at.map(|unit| unit * pitch))
        .with_margin(3.0)
    }

    /// Removes the outer wall of the first and the last room.
    pub fn opened(mut self) -> Self {
        self.walls.retain(|wall| !self.outer.contains(wall));
        self
    }

    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.moved(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).with_margin(20.0)
    }

    /// As a camera would see it, with the right side `depth` times as far away as the left.
    pub fn in_perspective(self, depth: f64) -> Self {
        let [right, bottom] = self.extreme(f64::max);
        let seen =
            |[x, y]: Point| [x, y - bottom / 3.0].map(|at| at / (1.0 + (depth - 1.0) * x / right));
        self.moved(seen).with_margin(60.0)
    }

    /// Takes away the outer wall of a rectangular maze.
    pub fn borderless(mut self) -> Self {
        let [low, high] = [self.extreme(f64::min), self.extreme(f64::max)];
        let is_outer = |wall: &Segment| {
            (0..2).any(|axis| {
                [low, high].iter().any(|side| wall.iter().all(|at| at[axis] == side[axis]))
            })
        };
        self.walls.retain(|wall| !is_outer(wall));
        self
    }

    /// The way from the first room to the last, through the middle of each door.
    pub fn solution(&self) -> Vec<Point> {
        let doors =
            self.doors.iter().map(|[from, to]| [0, 1].map(|axis| from[axis].midpoint(to[axis])));
        [self.ends[0]].into_iter().chain(doors).chain([self.ends[1]]).collect()
    }

    /// The wall with the most of the solution between its two sides.
    pub fn best_short_cut(&self) -> Segment {
        *self.walls.iter().max_by_key(|&&wall| self.saved_by(wall)).unwrap()
    }

    /// The doors of the solution between the two sides of a wall.
    pub fn saved_by(&self, [from, to]: Segment) -> usize {
        let has_corner =
            |room: &[Point], at| room.iter().any(|&own| distance_to(own, [at; 2]) < 0.01);
        let has_side = |room: &[Point], side: Segment| side.iter().all(|&at| has_corner(room, at));
        let sides = self.rooms.iter().filter(|room| has_side(room, [from, to]));
        let doors =
            sides.filter_map(|room| self.doors.iter().position(|&door| has_side(room, door)));
        match Vec::from_iter(doors)[..] {
            [one, other] => one.abs_diff(other),
            _ => 0,
        }
    }

    /// Puts the maze this far from the top and the left. The other margins follow suit.
    pub fn with_margin(self, margin: f64) -> Self {
        let [left, top] = self.extreme(f64::min);
        self.moved(|[x, y]| [x - left + margin, y - top + margin])
    }

    pub fn draw(&self, thickness: f64, wall: Colour, floor: Colour) -> RgbImage {
        let ([left, top], [right, bottom]) = (self.extreme(f64::min), self.extreme(f64::max));
        let mut picture = RgbImage::from_pixel(
            (left + right).ceil() as u32,
            (top + bottom).ceil() as u32,
            Rgb(floor),
        );
        self.walls.iter().for_each(|&segment| stroke(&mut picture, segment, thickness, wall));
        picture
    }

    /// What is wrong with a path, if anything.
    pub fn fault(&self, path: &Path) -> Option<String> {
        let point = |cell: Pos| [cell.col as f64 + 0.501, cell.row as f64 + 0.502];
        let corners: Vec<Point> = path.corners().map(point).collect();
        let is_crossed = |segment: &&Segment| {
            corners.windows(2).any(|step| cross([step[0], step[1]], **segment))
        };
        let is_near = |cell, end| distance_to(point(cell), [end; 2]) < 1.5 * self.pitch;
        let has_ends =
            |[start, goal]: [Point; 2]| is_near(path.start(), start) && is_near(path.goal(), goal);
        if let Some(wall) = self.walls.iter().find(is_crossed) {
            Some(format!("it crosses the wall {wall:?}"))
        } else if !has_ends(self.ends) && !has_ends([self.ends[1], self.ends[0]]) {
            Some(format!("it joins {} and {}, not {:?}", path.start(), path.goal(), self.ends))
        } else {
            self.doors
                .iter()
                .find(|door| !is_crossed(door))
                .map(|door| format!("it goes round the door {door:?}"))
        }
    }

    fn extreme(&self, pick: fn(f64, f64) -> f64) -> Point {
        let corners = self.walls.iter().chain(&self.outer).flatten();
        [0, 1].map(|axis| corners.clone().map(|at| at[axis]).reduce(pick).unwrap())
    }

    pub fn moved(mut self, to: impl Fn(Point) -> Point) -> Self {
        let segments = self.walls.iter_mut().chain(&mut self.doors).chain(&mut self.outer);
        let corners = segments.flatten().chain(self.rooms.iter_mut().flatten());
        corners.chain(&mut self.ends).for_each(|at| *at = to(*at));
        self
    }
}

pub fn dot(picture: &mut RgbImage, centre: Point, width: f64, colour: Colour) {
    stroke(picture, [centre; 2], width, colour);
}

pub fn block(picture: &mut RgbImage, [x, y]: Point, side: f64, colour: Colour) {
    let square = RgbImage::from_pixel(side as u32, side as u32, Rgb(colour));
    image::imageops::replace(picture, &square, (x - side / 2.0) as i64, (y - side / 2.0) as i64);
}

/// Paints a convex polygon.
pub fn fill(picture: &mut RgbImage, corners: &[Point], colour: Colour) {
    let span = |axis: usize| {
        let along = corners.iter().map(|corner| corner[axis] as u32);
        along.clone().min().unwrap()..=along.max().unwrap()
    };
    for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
        let at = [f64::from(x) + 0.501, f64::from(y) + 0.502];
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        if sides.filter(|&(&from, &to)| cross([at, [-1.0, at[1]]], [from, to])).count() == 1 {
            picture[(x, y)].0 = colour;
        }
    }
}

/// An arrow whose point is at `tip`.
pub fn arrow(picture: &mut RgbImage, tail: Point, tip: Point, colour: Colour) {
    let along = |share: f64, aside: f64| {
        let [x, y] = [tip[0] - tail[0], tip[1] - tail[1]];
        [tail[0] + share * x - aside * y, tail[1] + share * y + aside * x]
    };
    for part in (-10..=10).map(|part| f64::from(part) / 10.0) {
        stroke(picture, [along(0.0, 0.08 * part), along(0.6, 0.08 * part)], 1.0, colour);
        stroke(picture, [along(0.55, 0.3 * part), tip], 1.0, colour);
    }
}

/// The part of a segment between two shares of its length.
pub fn part([from, to]: Segment, shares: [f64; 2]) -> Segment {
    shares.map(|share| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])))
}

/// A line with smooth edges.
pub fn stroke(picture: &mut RgbImage, [from, to]: Segment, width: f64, colour: Colour) {
    let span = |axis: usize, end: u32| {
        (from[axis].min(to[axis]) - width) as u32
            ..end.min((from[axis].max(to[axis]) + width + 1.0) as u32)
    };
    for y in span(1, picture.height()) {
        for x in span(0, picture.width()) {
            let gap = distance_to([f64::from(x) + 0.5, f64::from(y) + 0.5], [from, to]);
            let cover = (width / 2.0 + 0.5 - gap).clamp(0.0, width.min(1.0));
            if cover == 0.0 {
                continue;
            }
            let old = picture[(x, y)].0;
            picture[(x, y)].0 = [0, 1, 2].map(|at| {
                (f64::from(old[at]) * (1.0 - cover) + f64::from(colour[at]) * cover + 0.5) as u8
            });
        }
    }
}

fn distance_to([x, y]: Point, [[x0, y0], [x1, y1]]: Segment) -> f64 {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let share = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy + 1e-12)).clamp(0.0, 1.0);
    ((x - x0 - share * dx).powi(2) + (y - y0 - share * dy).powi(2)).sqrt()
}

fn cross(one: Segment, other: Segment) -> bool {
    let parts = |[[x0, y0], [x1, y1]]: Segment, ends: Segment| {
        let [first, second] = ends.map(|[x, y]| (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0));
        first != second
    };
    parts(one, other) && parts(other, one)
}

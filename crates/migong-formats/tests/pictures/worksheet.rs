//! Draws whole pages whose truth is known: a maze among borders, cartoons, textures and words,
//! perhaps as a camera would see it.

use std::f64::consts::TAU;

use image::{Rgb, RgbImage, imageops};
use migong::{Path, Pos};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::sketch::*;
use crate::solving::{BLUE, GREEN, RED, jpeg};

const INKS: [Colour; 8] = [
    BLACK,
    [45, 40, 42],
    [170, 20, 20],
    [20, 60, 170],
    [30, 120, 40],
    [110, 60, 25],
    [120, 40, 150],
    [235, 110, 20],
];
const PAPERS: [Colour; 6] =
    [WHITE, WHITE, WHITE, [255, 245, 200], [205, 232, 250], [250, 220, 230]];
const PAINTS: [Colour; 10] = [
    RED,
    GREEN,
    BLUE,
    [250, 210, 30],
    [245, 140, 30],
    [140, 200, 60],
    [90, 190, 240],
    [245, 150, 190],
    [150, 100, 60],
    [150; 3],
];

pub struct Worksheet {
    pub picture: RgbImage,
    pub has_path: bool,
    /// The end that arrows show to be the start, if there are any.
    start: Option<usize>,
    sketch: Sketch,
}

impl Worksheet {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let side = dice.within(7.0, 17.0) as u32;
        let shape = dice.pick(&[0, 0, 0, 1, 2, 3, 4]);
        let rooms = match shape {
            0 => rooms::squares(side),
            1 => rooms::squares_where(14, |row, col| row.max(col) >= 4 && row.min(col) < 10),
            2 => rooms::hexagons(side.min(12) / 2 * 2),
            3 => rooms::triangles(side.min(11)),
            _ => rooms::rings(side / 3 + 1),
        };
        let pitch = dice.within(16.0, 34.0);
        let closed = Sketch::new(&rooms, pitch, seed).with_margin(dice.within(5.0, 7.5) * pitch);
        let mut sketch = if dice.chance(0.85) { closed.clone().opened() } else { closed.clone() };
        let is_open = sketch.walls.len() < closed.walls.len();
        let has_path = dice.chance(0.93) || sketch.doors.len() < 8;
        if !has_path {
            sketch.walls.push(sketch.doors[sketch.doors.len() / 2]);
        }

        let (ink, paper) = match dice.chance(0.1) {
            true => (dice.pick(&[WHITE, [250, 220, 60]]), dice.pick(&[[20, 25, 70], [25; 3]])),
            false => (dice.pick(&INKS), dice.pick(&PAPERS)),
        };
        let picture = sketch.draw(0.0, paper, paper);
        let mut painter = Painter { picture, dice, pitch, ink, paper };
        painter.surroundings(&sketch);
        let thickness = (pitch * painter.dice.pick(&[0.08, 0.12, 0.18, 0.25, 0.4])).max(1.8);
        painter.floor(&sketch);
        let start = (is_open && painter.dice.chance(0.5)).then(|| painter.dice.pick(&[0, 1]));
        painter.ends(&sketch, is_open, start, thickness);
        painter.walls(&sketch, thickness, has_path);

        let Painter { mut picture, mut dice, .. } = painter;
        if dice.chance(0.3) {
            (picture, sketch) = photograph(&picture, sketch, &mut dice);
        }
        if dice.chance(0.6) {
            let blurred = imageops::fast_blur(&picture, dice.within(0.3, 0.9) as f32);
            picture = jpeg(&blurred, dice.within(55.0, 95.0) as u8);
        }
        Self { picture, has_path, start, sketch }
    }

    pub fn ends(&self) -> [Pos; 2] {
        self.sketch.ends.map(crate::solving::pixel)
    }

    /// What is wrong with this answer, if anything.
    pub fn fault(&self, answer: Option<&Path>) -> Option<String> {
        let Some(path) = answer else { return self.has_path.then(|| "no path".into()) };
        // An end may be anywhere in its room, and so at the door, or beside the cartoon outside.
        let doors = self.sketch.doors.iter().skip(1).rev().skip(1).copied().collect();
        Sketch { doors, pitch: 2.0 * self.sketch.pitch, ..self.sketch.clone() }.fault(path)
    }

    /// Whether a path runs the way that the arrows point, if there are any.
    pub fn follows_arrows(&self, path: &Path) -> Option<bool> {
        let gaps = self.ends().map(|end| end.manhattan_distance(path.start()));
        self.start.map(|start| gaps[start] < gaps[1 - start])
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    fn chance(&mut self, share: f64) -> bool {
        self.within(0.0, 1.0) < share
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0.0, choices.len() as f64) as usize]
    }

    fn near(&mut self, centre: Point, reach: f64) -> Point {
        centre.map(|at| at + self.within(-reach, reach))
    }
}

struct Painter {
    picture: RgbImage,
    dice: Dice,
    pitch: f64,
    ink: Colour,
    paper: Colour,
}

impl Painter {
    /// All that lies under the maze or apart from it.
    fn surroundings(&mut self, sketch: &Sketch) {
        let (pitch, size) = (self.pitch, self.size());
        let has_ground = self.dice.chance(0.5);
        if has_ground {
            let ground = self.dice.pick(&PAINTS);
            self.picture.pixels_mut().for_each(|pixel| pixel.0 = ground);
        }
        if self.dice.chance(0.4) {
            // Grass, a carpet, confetti or stars.
            let (colour, width) = (self.dice.pick(&PAINTS), self.dice.within(1.0, pitch / 3.0));
            let length = self.dice.pick(&[0.0, pitch / 2.0]);
            for _ in 0..self.dice.pick(&[60, 400, 1500]) {
                let at = size.map(|side| self.dice.within(0.0, side));
                stroke(&mut self.picture, [at, self.dice.near(at, length)], width, colour);
            }
        }
        // The maze's floor, and perhaps a margin of it.
        let margin = self.dice.pick(&[0.0, 0.6, 1.0, 2.0]) * pitch;
        sketch.rooms.iter().for_each(|corners| fill(&mut self.picture, corners, self.paper));
        for &wall in sketch.walls.iter().chain(&sketch.outer) {
            self.line(wall, 2.0 * margin + 1.0, self.paper);
        }
        if self.dice.chance(0.4) {
            let (inset, colour) = (self.dice.within(0.1, 1.0) * pitch, self.pen());
            let [right, bottom] = size.map(|side| side - inset);
            let corners =
                [[inset; 2], [right, inset], [right, bottom], [inset, bottom], [inset; 2]];
            let width = self.dice.within(0.1, 0.7) * pitch;
            corners.windows(2).for_each(|side| self.line([side[0], side[1]], width, colour));
        }
        if self.dice.chance(0.2) {
            self.line([[0.0, size[1]], size], 3.0 * pitch, [15, 15, 35]);
            self.word([pitch, size[1] - 1.2 * pitch], 11, 0.8 * pitch, WHITE);
        }
        if self.dice.chance(0.7) {
            let (height, colour) = (self.dice.within(0.5, 1.3) * pitch, self.pen());
            self.word(
                [size[0] / 4.0, 1.3 * pitch],
                (size[0] / 2.0 / height) as u32,
                height,
                colour,
            );
        }
        for corner in [[size[0] - 2.5 * pitch, 2.5 * pitch], [2.5 * pitch, size[1] - 3.0 * pitch]] {
            if self.dice.chance(0.4) {
                self.cartoon(corner, 3.0 * pitch);
            }
        }
    }

    /// Perhaps a mottled floor, and a watermark.
    fn floor(&mut self, sketch: &Sketch) {
        if self.dice.chance(0.15) {
            for corners in &sketch.rooms {
                let at = self.dice.near(corners[0], self.pitch / 2.0);
                let width = self.dice.within(0.1, 0.6) * self.pitch;
                self.line([at; 2], width, self.tint(0.12));
            }
        }
        if self.dice.chance(0.15) {
            let at = self.dice.near(self.size().map(|side| side / 2.5), 3.0 * self.pitch);
            self.word(at, 6, 1.2 * self.pitch, self.tint(0.15));
        }
    }

    /// The walls, perhaps with a washed-out stroke where it would save the most.
    fn walls(&mut self, sketch: &Sketch, thickness: f64, has_path: bool) {
        // In a maze with no path, a person would take it for the way through.
        let weak = (self.dice.chance(0.15) && has_path).then(|| sketch.best_short_cut());
        let weak = weak.filter(|&wall| sketch.saved_by(wall) >= 4);
        let share = self.dice.within(0.3, 0.5);
        weak.into_iter().for_each(|wall| self.line(wall, thickness, self.tint(share)));
        for &wall in sketch.walls.iter().filter(|&&wall| Some(wall) != weak) {
            self.line(wall, thickness, self.ink);
        }
    }

    /// A cartoon, a word or an arrow at each opening, and a cartoon or a spot at any other end.
    fn ends(&mut self, sketch: &Sketch, is_open: bool, start: Option<usize>, thickness: f64) {
        let (pitch, pen, sign) = (self.pitch, self.pen(), self.dice.pick(&[0, 0, 0, 1, 2]));
        for (role, end) in sketch.ends.into_iter().enumerate() {
            let Some(&door) = sketch.outer.get(role).filter(|_| is_open) else {
                match sketch.outer.len() == 1 && role == 1 {
                    true => self.cartoon(end, 3.0 * pitch),
                    false => dot(&mut self.picture, end, 0.45 * pitch, [GREEN, RED][role]),
                }
                continue;
            };
            let door = part(door, [0.5; 2])[0];
            let length = (door[0] - end[0]).hypot(door[1] - end[1]);
            let beyond = |gap: f64| part([end, door], [1.0 + gap / length; 2])[0];
            let mut gap = self.dice.within(-0.3, 0.5) * pitch + thickness / 2.0;
            if let Some(start) = start {
                let [near, far] = [gap, gap + 1.3 * pitch].map(beyond);
                let [tail, tip] = if role == start { [far, near] } else { [near, far] };
                arrow(&mut self.picture, tail, tip, pen);
                gap += 1.6 * pitch;
            }
            let size = self.dice.within(1.8, 3.2) * pitch;
            // It may touch a wall, but must not hide one that juts out beside the door.
            let juts = if sketch.rooms[0].len() == 6 { pitch / 2.0 } else { 0.0 };
            let [x, y] = beyond(gap.max(juts) + size / 2.0);
            match sign {
                0 => self.cartoon([x, y], size),
                1 => self.word([x - size / 2.0, y - size / 10.0], 5, size / 5.0, pen),
                _ => {}
            }
        }
    }

    /// A body with limbs and eyes, coloured in or not.
    fn cartoon(&mut self, centre: Point, size: f64) {
        let (outline, is_coloured) = (self.dice.pick(&[0.0, 1.5, 2.5]), self.dice.chance(0.8));
        let outline = if is_coloured { outline } else { 2.0 };
        for limb in (0..6).rev() {
            let (sin, cos) = self.dice.within(0.0, TAU).sin_cos();
            let (width, reach) = if limb == 0 { (0.55 * size, 0.1) } else { (0.25 * size, 0.36) };
            let tip = [centre[0] + reach * size * cos, centre[1] + reach * size * sin];
            let paint = if is_coloured { self.dice.pick(&PAINTS) } else { WHITE };
            self.line([centre, tip], width + 2.0 * outline - 1.0, BLACK);
            self.line([centre, tip], width, paint);
        }
        for side in [-0.1, 0.1] {
            dot(&mut self.picture, [centre[0] + side * size, centre[1]], 0.08 * size, BLACK);
        }
    }

    /// Letters of three strokes each.
    fn word(&mut self, [left, top]: Point, letters: u32, height: f64, colour: Colour) {
        for letter in 0..letters {
            let corners = [0; 4].map(|_| {
                let [x, y] = [0.7, 1.0].map(|side| side * self.dice.pick(&[0.0, 0.5, 1.0]));
                [left + (f64::from(letter) + x) * height, top + y * height]
            });
            corners.windows(2).for_each(|leg| self.line([leg[0], leg[1]], height / 6.0, colour));
        }
    }

    /// The paper with this `share` of ink.
    fn tint(&self, share: f64) -> Colour {
        let blend =
            |at: usize| f64::from(self.paper[at]) * (1.0 - share) + f64::from(self.ink[at]) * share;
        [0, 1, 2].map(|at| blend(at) as u8)
    }

    fn pen(&mut self) -> Colour {
        self.dice.pick(&[self.ink, self.ink, RED, BLUE, INKS[1].map(|level| level + 5)])
    }

    fn line(&mut self, segment: Segment, width: f64, colour: Colour) {
        stroke(&mut self.picture, segment, width, colour);
    }

    fn size(&self) -> Point {
        [self.picture.width(), self.picture.height()].map(f64::from)
    }
}

/// The page on a mottled table: turned, in perspective, unevenly lit and grainy.
fn photograph(page: &RgbImage, sketch: Sketch, dice: &mut Dice) -> (RgbImage, Sketch) {
    let middle = [page.width(), page.height()].map(|side| f64::from(side) / 2.0);
    let (sin, cos) = dice.within(-0.2, 0.2).sin_cos();
    let tilt = middle.map(|half| dice.within(-0.12, 0.12) / half);
    let (light, table) = (dice.near([0.0; 2], 0.15), dice.pick(&[[70, 45, 30], [150, 140, 120]]));
    let frame = middle.map(|half| 1.2 * half);
    let picture = RgbImage::from_fn(2 * frame[0] as u32, 2 * frame[1] as u32, |col, row| {
        let [x, y] = [f64::from(col) + 0.5 - frame[0], f64::from(row) + 0.5 - frame[1]];
        let depth = 1.0 - tilt[0] * x - tilt[1] * y;
        let on_page = [x * cos + y * sin, y * cos - x * sin];
        let [page_x, page_y] =
            [0, 1].map(|axis| (on_page[axis] / depth + middle[axis] - 0.5) as f32);
        let mottle = 1.0 + 0.3 * (x / 5.0 + (y / 9.0).sin()).sin() * (y / 4.0).cos();
        let colour = imageops::interpolate_bilinear(page, page_x, page_y)
            .map_or(table.map(|level| f64::from(level) * mottle), |seen| seen.0.map(f64::from));
        let lit = 0.68 + light[0] * x / frame[0] + light[1] * y / frame[1];
        let grain = dice.within(-4.0, 4.0);
        Rgb(colour.map(|level| (level * lit + grain) as u8))
    });
    let seen = |[x, y]: Point| {
        let [x, y] = [x - middle[0], y - middle[1]];
        let turned = [x * cos - y * sin, x * sin + y * cos];
        let depth = 1.0 + tilt[0] * turned[0] + tilt[1] * turned[1];
        [0, 1].map(|axis| turned[axis] / depth + frame[axis])
    };
    (picture, sketch.moved(seen))
}

//! Moves a path that hugs the walls to the middle of its corridors.
//!
//! Round each cell of the path a square grows, sliding away from the walls that it meets, until it
//! is wedged. Each square holds its cell and no wall, so the squares of neighbouring cells touch,
//! and the line between their centres crosses no wall and passes each wall on the path's own side.
//! That line is then tidied, by moves that are small beside the room at each point.

use std::iter;

use migong::{Direction, Grid, Path, Pos};

use super::point::Point;

/// Straightening is quadratic at worst, so it takes this many points at a time.
const STRAIGHTENED_AT_ONCE: usize = 2048;

/// The middle of a path's corridors.
pub(super) struct CentreLine {
    /// From the start to the goal, in cells: the first cell's middle is (0.5, 0.5).
    pub(super) points: Vec<Point>,
    /// The usual width of those corridors.
    pub(super) corridor: usize,
    /// The width of the floor at the narrower end.
    pub(super) at_ends: usize,
}

impl CentreLine {
    /// If it `clears_ends`, each end moves a little, to where its mark covers no wall.
    pub(super) fn new(grid: &Grid, path: &Path, clears_ends: bool) -> Self {
        let room = Room::new(grid);
        let mut widest: Vec<u8> =
            path.cells().map(|cell| room.at(room.wedge(cell, u8::MAX))).collect();
        let middle = widest.len() / 2;
        // In a hall the line keeps a corridor's distance from the walls, and makes no detour.
        let usual = *widest.select_nth_unstable(middle).1;

        let farthest = if clears_ends { grid.rows().max(grid.cols()) / 30 } else { 0 };
        let enough = farthest.clamp(1, usual.max(1).into()) as u8;
        let cells = Vec::from_iter(path.cells());
        let near = 0..(3 * usize::from(enough) - 2).min(cells.len().div_ceil(3));
        let cramp = |&at: &usize| {
            (enough - enough / 5).saturating_sub(room.at(room.wedge(cells[at], enough)))
        };
        let first = near.clone().min_by_key(cramp).unwrap_or(0);
        let last = near.map(|back| cells.len() - 1 - back).min_by_key(cramp).unwrap_or(0);
        let [start, goal] = [first, last].map(|at| room.wedge(cells[at], enough));
        let wedged = cells[first..=last].iter().map(|&cell| room.wedge(cell, usual));
        let centres = iter::once(start).chain(wedged).chain([goal]);
        let reach = usize::from(usual);
        let line = without_spurs(&evenly_spaced(centres.map(middle_of)), &room, 6 * reach);
        let line = smoothed(&evenly_spaced(line.into_iter()), &room, reach / 2);
        let mut points = vec![line[0]];
        for first in (0..line.len() - 1).step_by(STRAIGHTENED_AT_ONCE) {
            let last = (first + STRAIGHTENED_AT_ONCE).min(line.len() - 1);
            straighten(&line[first..=last], &room, &mut points);
        }
        let [corridor, at_ends] = [usual, room.at(start).min(room.at(goal))]
            .map(|room| (2 * usize::from(room)).max(2) - 1);
        Self { points, corridor, at_ends }
    }

    /// The points, where a cell is `scale` pixels wide.
    pub(super) fn scaled(&self, scale: usize) -> Vec<Point> {
        self.points.iter().map(|point| point.scaled(scale)).collect()
    }
}

/// The x and y of each corner of the line that [`Overlay`](super::Overlay) draws for `path`, in
/// cells, and the usual width of its corridors.
#[doc(hidden)]
pub fn centre_line(grid: &Grid, path: &Path, clears_ends: bool) -> (Vec<[f64; 2]>, usize) {
    let CentreLine { points, corridor, .. } = CentreLine::new(grid, path, clears_ends);
    (points.into_iter().map(|Point { x, y }| [x, y]).collect(), corridor)
}

pub(super) fn middle_of(cell: Pos) -> Point {
    Point::new(cell.col as f64 + 0.5, cell.row as f64 + 0.5)
}

/// The same line, with points that are at most one cell apart in each direction, and none repeated.
fn evenly_spaced(corners: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut line: Vec<Point> = Vec::new();
    for to in corners {
        let from = line.last().copied().unwrap_or(to);
        let steps = from.king_distance_to(to).ceil();
        line.extend((1..steps as usize).map(|step| from.towards(to, step as f64 / steps)));
        if steps > 0.0 || line.is_empty() {
            line.push(to);
        }
    }
    line
}

/// A square can slide into a side corridor. This cuts out each trip of up to `longest` points that
/// comes back to where it left.
fn without_spurs(line: &[Point], room: &Room, longest: usize) -> Vec<Point> {
    let (mut kept, mut at) = (Vec::new(), 0);
    while let Some(&point) = line.get(at) {
        kept.push(point);
        let leeway = room.leeway(point);
        let is_back = |&later: &usize| {
            let gap = point.distance_to(line[later]);
            gap <= leeway && 1.6 * gap < (later - at) as f64
        };
        at = (at + 2..line.len().min(at + longest)).rfind(is_back).unwrap_or(at + 1);
    }
    kept
}

/// Moves each point towards the mean of the `reach` points on each side of it.
fn smoothed(line: &[Point], room: &Room, reach: usize) -> Vec<Point> {
    let moved = |(at, &point): (usize, &Point)| {
        let reach = reach.min(at).min(line.len() - 1 - at);
        let (near, count) = (&line[at - reach..=at + reach], (2 * reach + 1) as f64);
        let sum = near.iter().fold(Point::new(0.0, 0.0), |sum, point| sum.moved(point.x, point.y));
        let mean = Point::new(sum.x / count, sum.y / count);
        point
            .towards(mean, (room.leeway(point) / (point.distance_to(mean) + f64::EPSILON)).min(1.0))
    };
    line.iter().enumerate().map(moved).collect()
}

/// Douglas and Peucker's method: adds the points after the first that the line can't do without.
fn straighten(line: &[Point], room: &Room, points: &mut Vec<Point>) {
    let mut stretches = vec![(0, line.len() - 1)];
    while let Some((first, last)) = stretches.pop() {
        let strays =
            (first + 1..last).map(|at| (line[at].distance_to_segment(line[first], line[last]), at));
        let too_far = strays.filter(|&(stray, at)| stray > room.leeway(line[at]) / 8.0 + 1e-9);
        match too_far.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((_, at)) => stretches.extend([(at, last), (first, at)]),
            None => points.push(line[last]),
        }
    }
}

/// For each cell, the king's moves to the nearest wall, up to 255.
struct Room {
    stride: usize,
    /// With a ring of zeros.
    moves: Vec<u8>,
}

impl Room {
    fn new(grid: &Grid) -> Self {
        let stride = grid.cols() + 2;
        let mut moves = vec![0_u8; stride * (grid.rows() + 2)];
        let above = |at: usize| [at - 1, at - stride - 1, at - stride, at - stride + 1];
        let below = |at: usize| [at + 1, at + stride + 1, at + stride, at + stride - 1];
        let past = |moves: &[u8], [a, b, c, d]: [usize; 4]| {
            moves[a].min(moves[b]).min(moves[c]).min(moves[d]).saturating_add(1)
        };
        for cell in grid.cells() {
            let at = (cell.row + 1) * stride + cell.col + 1;
            moves[at] = u8::from(grid.is_open(cell)) * past(&moves, above(at));
        }
        for at in (stride..moves.len() - stride - 1).rev() {
            moves[at] = moves[at].min(past(&moves, below(at)));
        }
        Self { stride, moves }
    }

    fn at(&self, cell: Pos) -> u8 {
        let is_inside = cell.col + 2 < self.stride;
        let moves = self.moves.get((cell.row + 1) * self.stride + cell.col + 1);
        moves.filter(|_| is_inside).copied().unwrap_or(0)
    }

    /// How far a point can move and still be well clear of every wall.
    fn leeway(&self, point: Point) -> f64 {
        f64::from(self.at(Pos::new(point.y as usize, point.x as usize)).saturating_sub(1)) / 2.0
    }

    /// The centre of the square that grows from `cell` until it is wedged, or has `enough` room.
    fn wedge(&self, mut cell: Pos, enough: u8) -> Pos {
        while self.at(cell) < enough {
            let neighbours =
                Direction::ALL.into_iter().filter_map(|direction| cell.step(direction));
            let roomier = neighbours.filter(|&next| self.at(next) > self.at(cell));
            // Of several ways, the middle one leads straight away from the wall.
            let spread = |&next: &Pos| -> usize {
                roomier.clone().map(|other| next.manhattan_distance(other)).sum()
            };
            match roomier.clone().min_by_key(spread) {
                Some(next) => cell = next,
                None => break,
            }
        }
        cell
    }
}

#[cfg(test)]
mod tests;

//! Weighs the evidence for a reading's route, or for its having none.

use migong::{Direction, Path, Pos};
use migong_words::catalogue::pictures as words;

use super::WallStyle;
use super::crossings::Crossing;
use super::hull::Hull;
use super::outline::winding;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, disparity, distance, share, share_of, times};
use super::signs::Scene;
use super::thresholds::outer::{LARGE, POCKET};
use super::thresholds::page::LIKE_WALLS;
use super::thresholds::trust::*;
use super::tones::grey;
use super::trial::{Question, Trial};

const AXES: [[Direction; 2]; 2] =
    [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];

impl Trial {
    pub(super) fn weigh_route(&mut self, route: &Path, scene: &Scene, question: &Question) {
        let Scene { outline, rooms, pieces, .. } = scene;
        let Some(room) = rooms.piece_at(route.start()) else { return };
        (self.ends, self.steps) = (Some([route.start(), route.goal()]), Some(route.steps()));
        self.room = share(room.area(), scene.floor_area);
        // The user may well ask for a short route, or one in a side room.
        let is_asked = question.given.iter().any(Option::is_some);
        let least = if is_asked { AS_ASKED } else { LEAST };
        let held = ramp(self.room, ROOM).min(ramp(shore(room, scene), SHORE));
        let whole = 1.0 - UNREACHED * (1.0 - self.room as f32);
        self.weigh((held * whole).max(least), words::doubt_small_part());
        if held_of_page(scene) < ROOM[1] {
            self.weigh(OUTSIDE, words::doubt_small_part());
        }
        self.route = Some(route.clone());

        let hull = Hull::of_rectangles(route.corners().map(Bounds::of_pixel), &pieces.whole);
        let span = hull.bounds();
        if scene.walls.style != WallStyle::Solved && misses_walls(&span, scene) {
            self.weigh(LEAKING, words::doubt_leak());
        }
        let extent = share(span.longest(), outline.hull.bounds().longest());
        let is_marked = self.places.marked_pair().is_some()
            && (scene.view.copy.is_crisp && self.places.openings.len() != 1
                || self.places.is_green_and_red());
        if !is_asked {
            let least = if is_marked { AS_MARKED } else { LEAST };
            self.weigh(ramp(extent, EXTENT).max(least), words::doubt_short_route());
        }

        let corridor = outline.corridor;
        let is_maze = pieces.all.iter().any(|piece| winding(piece) / corridor >= WINDING);
        let is_large = outline.is_enclosed
            && outline.hull.bounds().shortest() / LARGE >= corridor + scene.walls.thickness;
        if !is_maze && !is_large || extent < EXTENT[1] {
            return;
        }
        let samples = Vec::from_iter(route.cells().step_by(corridor.max(route.steps() / 2000)));
        let part = |test: &dyn Fn(Pos) -> bool| share_of(samples.iter().copied(), test);
        let walls = &scene.walls.mask;
        let ray = |at, side, length| walls.ray(at, side).take(length);
        let meets_wall = |at, side| ray(at, side, 4 * corridor).any(|at| walls[at]);
        let is_hemmed =
            |at| AXES.iter().any(|sides| sides.iter().all(|&side| meets_wall(at, side)));
        let reach = corridor + 2 * scene.walls.thickness;
        let is_outermost = |at| {
            let leaves =
                |side| ray(at, side, reach).filter(|&at| outline.inside[at]).count() < reach;
            Direction::STRAIGHT.into_iter().any(leaves)
        };
        // The negative of a maze falls in two, and so a crisp picture in one piece is no negative.
        let is_whole = scene.view.copy.is_crisp && self.room >= ROOM_KEPT;
        // A drawn solution shows which shade is the floor.
        let may_be_negative = !is_whole && scene.walls.solution.is_none();
        // How far the first wall along a ray is, and how thick.
        let flank = |at, side| {
            let gap = ray(at, side, 4 * corridor).position(|at| walls[at])?;
            Some((gap, ray(at, side, 8 * corridor).skip(gap).take_while(|&at| walls[at]).count()))
        };
        let is_in_margin = |at| {
            let across = |[one, other]: [_; 2]| flank(at, one).zip(flank(at, other));
            let narrowest =
                AXES.into_iter().filter_map(across).min_by_key(|(one, other)| one.0 + other.0);
            narrowest.is_none_or(|((_, one), (_, other))| disparity(one, other) > LIKE_WALLS)
        };
        let is_convex = || {
            let within = hull.shrunk(corridor.max(times(span.longest(), CONCAVE))).to_mask();
            part(&|at| within[at]) < CONCAVE
        };
        let may_go_round = scene.view.copy.page.is_none()
            && !scene.view.copy.is_crisp
            && scene.walls.thickness < corridor
            && is_convex();
        if is_maze && part(&is_hemmed) < HEMMED || may_go_round && part(&is_in_margin) > IN_MARGIN {
            self.weigh(OUTSIDE, words::doubt_round_outside());
        } else if may_be_negative && part(&is_outermost) > BESIDE_OUTLINE {
            let weight = if self.room < CUT_IN_TWO { NEGATIVE } else { SKIRTING };
            self.weigh(weight, words::doubt_along_outer_wall());
        }
    }

    /// A maze with no path is cut cleanly in two. One that is misread falls into many rooms, or has
    /// an end shut in by its own mark.
    pub(super) fn weigh_no_path(&mut self, ends: [Pos; 2], scene: &Scene) {
        let Scene { outline, rooms, view, .. } = scene;
        let shares = ends.map(|end| scene.room_share(end));
        (self.ends, self.room) = (Some(ends), shares[0] + shares[1]);
        self.confidence *= NO_PATH;
        let is_at_opening =
            |end| self.places.openings.iter().any(|&at| distance(at, end) <= outline.corridor);
        let is_in_pocket = |role: usize| shares[role] < POCKET / 2.0;
        let is_of_blocks = 2 * scene.walls.thickness >= outline.corridor || !outline.is_enclosed;
        let is_crisp = view.copy.is_crisp;
        let best_shore = || {
            let own = ends.into_iter().filter_map(|end| rooms.piece_at(end));
            own.map(|room| shore(room, scene)).fold(0.0, f64::max)
        };
        if self.support < MOVED * MOVED {
            self.weigh(OUTSIDE, words::doubt_ends());
        } else if is_crisp && is_of_blocks {
            // Such a picture is a grid, and may fall into any number of rooms.
        } else if !outline.is_enclosed && view.copy.is_photo() {
            self.weigh(OUTSIDE, words::doubt_no_outer_wall());
        } else if (0..2).any(|role| is_in_pocket(role) && (!is_crisp || is_at_opening(ends[role])))
        {
            self.weigh(OUTSIDE, words::doubt_end_shut_in());
        } else if self.room < CUT_IN_TWO || held_of_page(scene) < CUT_IN_TWO {
            self.weigh(OUTSIDE, words::doubt_many_rooms());
        } else if best_shore() < SHORE[1] / 2.0 {
            // The outline is that of a cartoon beside the maze.
            self.weigh(OUTSIDE, words::doubt_ends());
        }
    }
}

/// The share of the maze that was found on the page that is within this reading's outline.
fn held_of_page(Scene { view, outline, .. }: &Scene) -> f64 {
    let whole = view.copy.page.as_ref().map(|page| page.site.outline.inside.count());
    whole.map_or(1.0, |whole| share(outline.inside.count(), whole))
}

/// Whether many of the plain strokes of some kind within `span` are floor in this reading, as the
/// corridors between them are.
fn misses_walls(span: &Bounds, Scene { view, walls, .. }: &Scene) -> bool {
    let crossings = &view.copy.crossings;
    let is_plain = |kind: &&Crossing| {
        grey(kind.wall).abs_diff(grey(kind.floor)) >= PLAIN_STROKE
            && GRID_LINES * kind.thickness[0] > walls.thickness
    };
    crossings.kinds.iter().filter(is_plain).any(|kind| {
        let near =
            Vec::from_iter(crossings.like(kind).filter(|it| {
                span.contains(it.on_wall) && view.copy.colours[it.on_wall] == it.wall
            }));
        let missed =
            near.iter().filter(|it| !walls.mask[it.on_wall] && !walls.mask[it.on_floor]).count();
        missed >= MISSED && 3 * missed > near.len()
    })
}

/// The share of the picture's walls that runs round `room`. Captions are left out by counting only
/// large pieces, and a busy page by comparing with the best other room.
fn shore(room: &Piece, Scene { pieces, walls, .. }: &Scene) -> f64 {
    let longest = pieces.perimeters().max().unwrap_or(0);
    let edge = pieces.perimeters().filter(|&edge| edge >= longest / 10).sum();
    let of_walls = share(room.perimeter(), edge);
    if of_walls >= SHORE[1] {
        return of_walls;
    }
    let best = Pieces::between(&walls.mask).perimeters().max().unwrap_or(0);
    of_walls.max(share(room.perimeter(), best))
}

fn ramp(value: f64, [low, high]: [f64; 2]) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0) as f32
}

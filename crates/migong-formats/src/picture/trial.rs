//! Solves one reading of a picture, and weighs the evidence for its route, or for its having none.

use migong::{Direction, Grid, Path, Pos, Query, Solver};
use migong_words::Message;
use migong_words::catalogue::pictures as words;

use super::crossings::Crossing;
use super::hull::Hull;
use super::outline::{Outline, winding};
use super::pieces::{Piece, Pieces};
use super::places::{Choice, Places};
use super::plane::{Bounds, disparity, distance, share, share_of, times};
use super::signs::{self, Scene};
use super::thresholds::ink::{ALIKE, SPECK};
use super::thresholds::outer::{LARGE, POCKET};
use super::thresholds::page::LIKE_WALLS;
use super::thresholds::trust::*;
use super::tones::grey;
use super::view::GreyView;
use super::walls::Walls;
use super::{WallShade, WallStyle, squeezes};
use crate::{EndRule, Error};

const AXES: [[Direction; 2]; 2] =
    [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];

/// A reading, with its answer.
pub(super) struct Trial {
    pub(super) style: WallStyle,
    pub(super) shade: WallShade,
    pub(super) threshold: u8,
    /// See [`Walls::added`].
    pub(super) added: f64,
    /// See [`Walls::solution`].
    pub(super) solution: Option<[Pos; 2]>,
    pub(super) grid: Grid,
    pub(super) places: Places,
    /// The start and the goal, if they can be told.
    pub(super) ends: Option<[Pos; 2]>,
    /// The weight of the evidence for them.
    pub(super) support: f32,
    /// The route's steps, if there is one.
    pub(super) steps: Option<usize>,
    pub(super) route: Option<Path>,
    /// The share of the floor that can be reached from the ends, or else that the largest room holds.
    pub(super) room: f64,
    /// Whether a crack that the route would have slipped through was shut.
    pub(super) is_mended: bool,
    /// Whether the route squeezes again and again, as one through the texture of a wall would.
    pub(super) is_cramped: bool,
    pub(super) confidence: f32,
    /// The strongest reason not to trust the answer, and its weight.
    pub(super) doubt: Option<(Message, f32)>,
}

/// What is asked of a picture.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) given: [Option<Pos>; 2],
    /// Whether cracks may be shut.
    pub(super) mends: bool,
}

impl Question {
    pub(super) fn is_whole(&self) -> bool {
        self.given.iter().all(Option::is_some)
    }

    pub(super) fn ends(&self) -> Vec<Pos> {
        self.given.into_iter().flatten().collect()
    }
}

/// Walls, and the maze among them.
pub(super) struct LocatedMaze {
    pub(super) walls: Walls,
    pieces: Pieces,
    /// Where the likeliest maze is, even if no outer wall bears it out.
    pub(super) found: Option<Bounds>,
    pub(super) outline: Outline,
}

impl LocatedMaze {
    pub(super) fn new(walls: Walls, view: &GreyView, question: &Question) -> Self {
        let pieces = Pieces::by_corners(&walls.mask);
        let ends = question.ends();
        let outline = Outline::find(&walls.mask, &pieces, &ends);
        let found = outline.as_ref().map(|outline| outline.hull.bounds());
        let marks = view.colours.marks.iter().map(|mark| mark.bounds.clone());
        let ends = Vec::from_iter(marks.chain(ends.into_iter().map(Bounds::of_pixel)));
        let mut outline = Outline::settled(outline, &pieces, &ends, &walls.mask);
        if outline.is_enclosed {
            let marks = &view.colours.marks;
            signs::fill_letters(&mut outline.entrances.floor, &pieces, marks, outline.corridor);
        }
        Self { walls, pieces, found, outline }
    }
}

impl Trial {
    pub(super) fn run(
        located: &LocatedMaze,
        view: &GreyView,
        question: &Question,
    ) -> Result<Self, Error> {
        let LocatedMaze { walls, pieces, outline, .. } = located;
        let floor = &outline.entrances.floor;
        let (grid, rooms) = (floor.to_grid()?, &Pieces::by_sides(floor));
        let scene = Scene { view, walls, pieces, outline, rooms, floor_area: floor.count() };
        let mut trial = Self {
            style: walls.style,
            shade: walls.shade,
            threshold: walls.threshold,
            added: walls.added,
            solution: walls.solution,
            places: Places::new(&grid, outline, scene.signs())?,
            grid,
            ends: None,
            support: 0.0,
            steps: None,
            route: None,
            room: share(rooms.largest_area(), scene.floor_area),
            is_mended: false,
            is_cramped: false,
            confidence: 0.0,
            doubt: None,
        };
        let Some(([(starts, _), (goals, _)], support)) = trial.choose_ends(question) else {
            return Ok(trial);
        };
        (trial.support, trial.confidence) = (support, 1.0);
        trial.weigh(support, words::doubt_ends());
        if !outline.is_enclosed {
            trial.weigh(UNENCLOSED, words::doubt_no_outer_wall());
        }
        match Solver::new().solve(&trial.grid, &Query::between(&starts, &goals))?.into_path() {
            Some(route) => {
                let route = trial.mended(route, &scene, question)?;
                trial.weigh_route(&route, &scene, question);
                if question.mends && !trial.is_mended && !view.copy.is_crisp {
                    trial.sweep(&scene);
                }
            }
            None => trial.weigh_no_path([starts[0], goals[0]], &scene),
        }
        Ok(trial)
    }

    /// Lowers the confidence by `weight`, for this `reason`.
    pub(super) fn weigh(&mut self, weight: f32, reason: Message) {
        self.confidence *= weight;
        if weight < self.doubt.as_ref().map_or(1.0, |doubt| doubt.1) {
            self.doubt = Some((reason, weight));
        }
    }

    fn choose_ends(&self, question: &Question) -> Option<([Choice; 2], f32)> {
        let (mut given, mut weight) = ([None, None], 1.0);
        for (role, end) in question.given.into_iter().enumerate() {
            let Some(end) = end else { continue };
            let floor = self.places.floor_for(&self.grid, end)?;
            weight *= if floor != end && self.places.inside.is_open(end) { MOVED } else { 1.0 };
            given[role] = Some((vec![floor], EndRule::Given));
        }
        self.places.choose(given).map(|(ends, support)| (ends, support * weight))
    }

    /// The route once the cracks that it slips through are shut.
    fn mended(&mut self, route: Path, scene: &Scene, question: &Question) -> Result<Path, Error> {
        let Outline { entrances, corridor, is_enclosed, .. } = scene.outline;
        let ends @ [start, goal] = [route.start(), route.goal()];
        // Between obstacles, a narrow gap is as good as any.
        let is_maze = *is_enclosed || *corridor as f64 > ALIKE * scene.walls.thickness as f64;
        let squeezes = (is_maze && question.mends)
            .then(|| squeezes::find(&entrances.floor, ends, *corridor, scene.walls.thickness));
        let Some(squeezes) = squeezes.flatten() else { return Ok(route) };
        self.is_cramped = squeezes.needed >= MANY_SQUEEZES;
        if squeezes.needed > 0 {
            self.weigh(SQUEEZED, words::doubt_squeeze());
        }
        if squeezes.plugs.is_empty() || self.style == WallStyle::Plain {
            return Ok(route);
        }
        let mut grid = self.grid.clone();
        squeezes.plugs.into_iter().for_each(|plug| grid.set_wall(plug, true));
        let longer = migong::shortest_path(&grid, start, goal)?;
        let Some(longer) = longer.filter(|longer| longer.steps() > route.steps() + corridor) else {
            return Ok(route);
        };
        (self.grid, self.is_mended) = (grid, true);
        Ok(longer)
    }

    /// Opens the specks of noise on the floor. They bar no way, but a route would swerve round each.
    fn sweep(&mut self, Scene { outline, pieces, walls, .. }: &Scene) {
        let is_speck = |piece: &Piece| {
            piece.bounds().longest() <= times(outline.corridor, SPECK)
                && piece.area() <= walls.thickness.saturating_pow(2) / 2 + 3
        };
        let floor = &outline.entrances.floor;
        for run in pieces.runs_of(|piece| is_speck(&pieces.all[piece])) {
            let before = run.cols().start.checked_sub(1).map(|col| Pos::new(run.row(), col));
            if before.is_some_and(|before| floor[before]) {
                run.pixels()
                    .filter(|&at| outline.inside[at])
                    .for_each(|at| self.grid.set_wall(at, false));
            }
        }
    }

    fn weigh_route(&mut self, route: &Path, scene: &Scene, question: &Question) {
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
    fn weigh_no_path(&mut self, ends: [Pos; 2], scene: &Scene) {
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

//! Solves one reading of a picture.

use migong::{Grid, Path, Pos, Query, Solver};
use migong_words::Message;
use migong_words::catalogue::pictures as words;

use super::outline::Outline;
use super::pieces::{Piece, Pieces};
use super::places::{Choice, Places};
use super::plane::{Bounds, share, times};
use super::signs::Scene;
use super::thresholds::ink::{ALIKE, SPECK};
use super::thresholds::trust::{MANY_SQUEEZES, MOVED, SQUEEZED, UNENCLOSED};
use super::view::GreyView;
use super::walls::Walls;
use super::{WallShade, WallStyle, blots, squeezes};
use crate::{EndRule, Error};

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
            blots::fill_letters(&mut outline.entrances.floor, &pieces, marks, outline.corridor);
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
}

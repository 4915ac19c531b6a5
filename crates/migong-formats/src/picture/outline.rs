//! Tells the maze from its surroundings: margins, captions, frames and the rest of a screenshot.

use migong::Pos;

use super::hull::Hull;
use super::openings::{self, Entrances};
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, share, times};
use super::stretches;
use super::thresholds::ends::REACH;
use super::thresholds::outer::*;

pub(super) struct Outline {
    pub(super) hull: Hull,
    /// The usual width of a corridor.
    pub(super) corridor: usize,
    /// Where a path may go, walls aside.
    pub(super) inside: Mask,
    pub(super) entrances: Entrances,
    /// Whether an outer wall runs along it. If not, it has no openings.
    pub(super) is_enclosed: bool,
}

impl Outline {
    /// The likeliest maze that holds the given `ends`, or else the likeliest of all. There is none
    /// if the walls are only scattered bits.
    pub(super) fn find(walls: &Mask, pieces: &Pieces, ends: &[Pos]) -> Option<Self> {
        let mut allowed = vec![true; pieces.all.len()];
        let first = Self::among(&allowed, pieces, walls)?;
        if first.holds(ends) {
            let may_be_frame = first.entrances.openings.is_empty() || first.entrances.is_crowd();
            let inner = may_be_frame.then(|| first.framed(pieces, walls)).flatten();
            return Some(inner.filter(|inner| inner.holds(ends)).unwrap_or(first));
        }
        let mut tried = first.hull.clone();
        for _ in 1..MOST_MAZES {
            pieces.runs.iter().for_each(|run| allowed[run.piece()] &= tried.overlap(run) == 0);
            match Self::among(&allowed, pieces, walls) {
                Some(next) if next.holds(ends) => return Some(next),
                Some(next) => tried = next.hull,
                None => break,
            }
        }
        Some(first)
    }

    /// The outline of the walls that interlock with the `main` piece or lie within its bounds, and
    /// then of the long ones that run beside it too. Arrows, letters and cartoons have little say.
    pub(super) fn around(main: usize, pieces: &Pieces, walls: &Mask) -> impl Iterator<Item = Self> {
        let (bounds, width) = (pieces.all[main].bounds(), pieces.all[main].width());
        let is_long = |piece: &Piece| piece.bounds().longest() >= times(bounds.longest(), FIGURE);
        let long = Vec::from_iter(pieces.all.iter().map(is_long));
        let (corridor, mut area) = (stretches::corridor(walls, &bounds), 0);
        let (core, _) = gather(main, &long, &bounds, corridor.unwrap_or(1), pieces);
        let zones = [core.bounds().grown(width + 1, &walls.bounds()), walls.bounds()];
        let is_wall = |piece: &Piece| {
            is_long(piece)
                || piece.width().abs_diff(width) <= width / 4 && zones[0].holds(&piece.bounds())
        };
        let allowed = Vec::from_iter(pieces.all.iter().map(is_wall));
        zones.into_iter().filter_map(move |zone| {
            let (hull, chosen) = gather(main, &allowed, &zone, corridor?, pieces);
            (std::mem::replace(&mut area, hull.area()) < hull.area()).then_some(())?;
            let corridor = stretches::corridor(walls, &hull.bounds())?;
            let fences = pieces.to_mask(|piece| chosen[piece]);
            Some(Self::within(hull, corridor, &fences, &fences))
        })
    }

    pub(super) fn holds(&self, ends: &[Pos]) -> bool {
        let bounds = self.hull.bounds();
        ends.iter().all(|&end| bounds.gap_to_pixel(end) <= REACH * self.corridor)
    }

    /// The maze within, if this outline is only a frame, a dark page or a table around one. Such a
    /// maze has an outer wall and openings of its own, and its surroundings do not reach into it.
    fn framed(&self, pieces: &Pieces, walls: &Mask) -> Option<Self> {
        let bounds = self.hull.bounds();
        let is_within = |piece: &Piece| {
            bounds.holds(&piece.bounds()) && !piece.bounds().margins_in(&bounds).contains(&0)
        };
        let within: Vec<bool> = pieces.all.iter().map(is_within).collect();
        let inner = Self::among(&within, pieces, walls)?;
        let fewest_openings = if 2 * inner.hull.area() < self.hull.area() { 1 } else { 2 };
        let is_maze = (fewest_openings..=2).contains(&inner.entrances.openings.len())
            && inner.entrances.is_walled()
            && share(inner.hull.area(), self.hull.area()) >= SMALLEST_FRAMED
            && inner.hull.bounds().shortest() >= 5 * inner.corridor
            && pieces.runs_of(|piece| !within[piece]).all(|run| inner.hull.overlap(run) == 0);
        is_maze.then_some(inner)
    }

    /// The outline that was `found`, if an outer wall bears it out. Otherwise it is only the hull of
    /// some obstacles, and the maze is the whole picture, less any margin.
    pub(super) fn settled(
        found: Option<Self>,
        pieces: &Pieces,
        ends: &[Bounds],
        walls: &Mask,
    ) -> Self {
        let Some(found) = found else { return Self::open(false, pieces, ends, walls) };
        let held = found.hull.to_mask().and(walls);
        let is_alone = 10 * held.count() >= 9 * walls.count();
        if found.has_outer_wall(is_alone, walls) {
            return found;
        }
        Self::open(is_alone, pieces, ends, walls)
    }

    /// More is asked of an outline that is not alone, since it may be a chance ring of obstacles.
    pub(super) fn has_outer_wall(&self, is_alone: bool, walls: &Mask) -> bool {
        let corridors_across = self.hull.bounds().shortest() / self.corridor;
        if self.entrances.is_unfenced() {
            return false;
        }
        if corridors_across >= WIDE && self.entrances.is_walled() && !self.entrances.is_crowd() {
            return true;
        }
        let rim = self.inside.rim();
        let fenced = rim.and(&walls.grown(self.corridor / 3));
        let share = fenced.count() as f64 / rim.count() as f64;
        if is_alone { share >= FENCED[0] } else { share >= FENCED[1] && corridors_across >= DEPTH }
    }

    /// A maze that has no outer wall: the least rectangle round the walls if they stand alone within
    /// a margin, and otherwise the whole picture. A corridor along a side shows only by the `ends` in it.
    fn open(is_alone: bool, pieces: &Pieces, ends: &[Bounds], walls: &Mask) -> Self {
        let corridor = stretches::width(walls, &walls.bounds(), false).unwrap_or(1);
        let (all, whole) = (Hull::of_pieces(pieces, |_| true), walls.bounds());
        let bounds = all.bounds();
        let beside = ends.iter().filter(|end| end.gap_to(&bounds) < corridor).cloned();
        let hull = match is_alone && !bounds.margins_in(&whole).contains(&0) {
            true => Hull::of_rectangles(all.strips().chain(beside), &whole).boxed(),
            false => Hull::of_rectangles([whole.clone()], &whole),
        };
        let inside = hull.to_mask();
        let entrances = Entrances::none(inside.without(walls));
        Self { hull, corridor, inside, entrances, is_enclosed: false }
    }

    /// The outline of the likeliest maze among the `allowed` pieces.
    fn among(allowed: &[bool], pieces: &Pieces, walls: &Mask) -> Option<Self> {
        let candidates = (0..pieces.all.len()).filter(|&piece| allowed[piece]);
        let likeness = |piece: &Piece| winding(piece) + piece.perimeter() / 20;
        let main = candidates.clone().max_by_key(|&piece| likeness(&pieces.all[piece]))?;
        let corridor_in = |bounds| stretches::corridor(walls, &bounds);
        let corridor =
            corridor_in(pieces.all[main].bounds()).or_else(|| corridor_in(walls.bounds()))?;
        let (hull, _) = gather(main, allowed, &walls.bounds(), corridor, pieces);

        let whole: usize = candidates.map(|piece| pieces.all[piece].perimeter()).sum();
        let is_one_of_many = share(pieces.all[main].perimeter(), whole) < ONE_OF_MANY
            && 4 * hull.area() < walls.values.len();
        let least_corridors = if is_one_of_many { WIDE } else { 2 };
        if hull.bounds().longest() < least_corridors * corridor {
            return None;
        }
        let corridor = corridor_in(hull.bounds()).unwrap_or(corridor);
        let outline = Self::within(hull, corridor, walls, walls);
        Some(outline.without_figures(allowed, pieces, walls).unwrap_or(outline))
    }

    /// An arrow or a cartoon in a bay can hide the opening behind it, or make several of it. This is
    /// the outline of the long walls alone, if that is plain and this one is not.
    fn without_figures(&self, allowed: &[bool], pieces: &Pieces, walls: &Mask) -> Option<Self> {
        let bounds = self.hull.bounds();
        if self.is_plain() || bounds.shortest() < 2 * LARGE * self.corridor {
            return None;
        }
        let is_figure = |piece: &Piece| piece.bounds().longest() < times(bounds.longest(), FIGURE);
        let mut is_held = vec![false; pieces.all.len()];
        pieces.runs.iter().for_each(|run| is_held[run.piece()] |= self.hull.overlap(run) > 0);
        let is_long = |at: usize| allowed[at] && is_held[at] && !is_figure(&pieces.all[at]);
        let edge = |is_wanted: &dyn Fn(usize) -> bool| {
            (0..).zip(pieces.perimeters()).filter(|&(at, _)| is_wanted(at)).map(|it| it.1).sum()
        };
        if share(edge(&is_long), edge(&|at| is_held[at])) < LONG_WALLS {
            return None;
        }
        let (long, hull) = (pieces.to_mask(is_long), Hull::of_pieces(pieces, is_long));
        let bare = Self::within(hull, self.corridor, &long, walls);
        (bare.is_plain() && !bare.entrances.openings.is_empty()).then_some(bare)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.entrances.is_walled() && self.entrances.openings.len() <= 2
    }

    /// The `hull` less its bays, which only the `fences` among the walls keep out.
    fn within(hull: Hull, corridor: usize, fences: &Mask, walls: &Mask) -> Self {
        let convex = hull.to_mask();
        let outline = |inside: Mask| {
            let entrances = openings::find(&inside, corridor, walls);
            Self { hull: hull.clone(), corridor, inside, entrances, is_enclosed: true }
        };
        let is_whole = |outline: &Self| 3 * outline.inside.count() > hull.area();
        let [wide, narrow] = BAYS.map(|width| width * corridor / 2);
        let mut tight = outline(without_bays(&convex, &walls.bounds(), 0, wide, fences));
        // The last corridor of a cropped maze is no margin, however few walls cross it.
        let is_cropped = share(hull.area(), walls.values.len()) >= CROPPED;
        if !tight.is_plain() && !is_cropped && hull.bounds().shortest() >= LARGE * corridor {
            // An arrow or a caption may hold the outline off the wall, even at the picture's edge.
            let snug = outline(without_bays(&convex, &hull.bounds(), narrow + 1, narrow, fences));
            tight = if snug.is_plain() && is_whole(&snug) { snug } else { tight };
        }
        if !tight.entrances.is_crowd() && !tight.entrances.is_unfenced() && is_whole(&tight) {
            return tight;
        }
        // A side has no outer wall, so its bays are corridors. The picture's edge may be that wall.
        let margins = hull.bounds().margins_in(&walls.bounds());
        let fills_picture = margins.iter().all(|&margin| margin <= corridor / 4)
            && (tight.entrances.is_unfenced() || 10 * hull.area() >= 9 * walls.values.len());
        outline(if fills_picture { walls.filled(true) } else { convex })
    }
}

/// How much longer a piece's edge is than that of a bare frame of its size.
pub(super) fn winding(piece: &Piece) -> usize {
    let bounds = piece.bounds();
    piece.perimeter().saturating_sub(4 * (bounds.rows.len() + bounds.cols.len()))
}

/// Two openings cut a maze's walls in two, and in a small maze neither half need wind.
fn is_other_half(piece: &Piece, main: &Piece) -> bool {
    let (bounds, of_main) = (piece.bounds(), main.bounds());
    let is_frame = bounds.rows.len() > of_main.rows.len() && bounds.cols.len() > of_main.cols.len();
    3 * piece.perimeter() >= main.perimeter()
        && 3 * bounds.shortest() >= of_main.shortest()
        && !is_frame
}

/// The `main` piece and the large ones that interlock with it or run beside it within `zone`, with their hull.
fn gather(
    main: usize,
    allowed: &[bool],
    zone: &Bounds,
    corridor: usize,
    pieces: &Pieces,
) -> (Hull, Vec<bool>) {
    let is_large = |piece: &Piece| 2 * piece.bounds().longest() >= 3 * corridor + 2;
    let may_join = |at: usize| at != main && allowed[at] && is_large(&pieces.all[at]);
    let mut waiting = Vec::from_iter((0..allowed.len()).map(may_join));
    let mut chosen = Vec::from_iter((0..allowed.len()).map(|piece| piece == main));
    let mut hull = Hull::of_pieces(pieces, |piece| chosen[piece]);
    for _ in 0..ROUNDS {
        let zones = [hull.clone(), hull.grown(corridor * 3 / 2 + 1), hull.grown(3 * corridor + 2)];
        let mut overlaps = vec![[0_u32; 3]; waiting.len()];
        for run in pieces.runs_of(|piece| waiting[piece]) {
            (0..3).for_each(|zone| overlaps[run.piece()][zone] += zones[zone].overlap(run) as u32);
        }
        let side = hull.bounds().shortest();
        // A rectangle may have a short piece between two openings.
        let lacks_corner = share(hull.area(), zone.area()) >= RECTANGLE;
        for (number, [within, near, not_far]) in overlaps.into_iter().enumerate() {
            let piece = &pieces.all[number];
            let runs_beside = not_far as usize == piece.area()
                || 4 * winding(piece) > piece.perimeter()
                || is_other_half(piece, &pieces.all[main]);
            let is_beside = runs_beside && 3 * piece.bounds().longest() >= side || lacks_corner;
            if within > 0 || near > 0 && is_beside && zone.holds(&piece.bounds()) {
                (chosen[number], waiting[number]) = (true, false);
            }
        }
        let area = hull.area();
        hull = Hull::of_pieces(pieces, |piece| chosen[piece]);
        if hull.area() == area {
            break;
        }
    }
    (hull, chosen)
}

/// Takes from a convex hull whatever a square of this `radius` can sweep from outside, with its middle
/// within `margin` of `bounds`. A path could otherwise cut across a bay in the outer wall.
fn without_bays(
    convex: &Mask,
    bounds: &Bounds,
    margin: usize,
    radius: usize,
    walls: &Mask,
) -> Mask {
    let (rows, cols) = (bounds.rows.len() + 2 * margin, bounds.cols.len() + 2 * margin);
    let mut held = Mask::of_size(rows, cols);
    for (row, held_row) in bounds.rows.clone().zip(margin..) {
        let own = walls.row(row).iter().zip(convex.row(row)).skip(bounds.cols.start);
        for (held, (&is_wall, &is_inside)) in held.row_mut(held_row)[margin..].iter_mut().zip(own) {
            *held = is_wall & is_inside;
        }
    }
    let clear = Pieces::between(&held.grown(radius));
    let is_at_edge = |piece: &Piece| piece.bounds().margins_in(&held.bounds()).contains(&0);
    let mut is_outer = Vec::from_iter(clear.all.iter().map(is_at_edge));
    for run in clear.runs.iter().filter(|_| margin == 0) {
        is_outer[run.piece()] |= convex.row(run.row())[run.cols()].contains(&false);
    }
    if !is_outer.contains(&true) {
        return convex.clone();
    }
    let swept = clear.to_mask(|piece| is_outer[piece]).grown(radius);
    let mut inside = convex.clone();
    for (row, swept_row) in bounds.rows.clone().zip(margin..) {
        let own = inside.row_mut(row)[bounds.cols.clone()].iter_mut();
        own.zip(&swept.row(swept_row)[margin..]).for_each(|(own, &is_swept)| *own &= !is_swept);
    }
    inside
}

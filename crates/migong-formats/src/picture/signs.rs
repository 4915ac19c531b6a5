//! Finds the marks that may be ends, and the floor that each stands for. Some have a colour of their
//! own, and only their shape tells the others from the walls: dots, rings, letters and arrows.

use migong::Pos;

use super::arrows::{self, towards};
use super::colour_marks::{self, Hue, Mark};
use super::outline::Outline;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, distance, dot, share, share_of, squared_distance, times};
use super::thresholds::arrow::LEADING;
use super::thresholds::ends::*;
use super::thresholds::outer::POCKET;
use super::view::GreyView;
use super::walls::Walls;

/// A place that a mark points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sign {
    pub(super) kind: Kind,
    pub(super) hue: Hue,
    pub(super) at: Pos,
    /// The mark's length.
    pub(super) size: usize,
    /// Whether it points into the maze, if it is an arrow at the outer wall.
    pub(super) leads_in: Option<bool>,
}

/// From the plainest sign of an end to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A spot of colour, in the maze or at an opening.
    Colour,
    /// Such a spot that may be no end: one of a pattern, or of two that touch.
    Unclear,
    /// An arrow of the walls' colour, at an opening.
    Arrow,
    /// A cartoon or a word, in the maze or at an opening.
    Figure,
    /// A dot, a ring or a letter of the walls' colour, in the maze.
    Blot,
    /// A spot of colour or an arrow, outside an entrance that a line has shut.
    Cap,
    /// A spot of colour just outside, that leads to no floor. It shows that an end was missed.
    Stray,
}

/// A maze's floor, and what is drawn on and around it.
pub(super) struct Scene<'a> {
    pub(super) view: &'a GreyView<'a>,
    pub(super) walls: &'a Walls,
    pub(super) pieces: &'a Pieces,
    pub(super) outline: &'a Outline,
    pub(super) rooms: &'a Pieces,
    pub(super) floor_area: usize,
}

impl Scene<'_> {
    pub(super) fn signs(&self) -> Vec<Sign> {
        let corridor = self.outline.corridor;
        let drawn = self.walls.solution.into_iter().flatten();
        let drawn = drawn.filter_map(|end| self.sign(Kind::Blot, &[end], &Bounds::of_pixel(end)));

        let mut signs: Vec<Sign> = Vec::new();
        for sign in
            self.coloured().into_iter().chain(drawn).chain(self.lifted()).chain(self.inked())
        {
            let is_same = |other: &&mut Sign| 3 * distance(sign.at, other.at) <= 2 * corridor;
            match signs.iter_mut().find(is_same) {
                Some(other) => other.leads_in = other.leads_in.or(sign.leads_in),
                None => signs.push(sign),
            }
        }
        signs.sort_unstable();
        signs
    }

    /// The cartoons and words that were lifted off the page, and the arrows of any colour.
    fn lifted(&self) -> Vec<Sign> {
        let Some(page) = &self.view.copy.page else { return Vec::new() };
        let signs = |marks: &[Mark], kind| {
            let signs = marks.iter().filter_map(|mark| self.sign(kind, &mark.pixels, &mark.bounds));
            Vec::from_iter(signs)
        };
        let mut arrows =
            [&page.spots, &page.figures].map(|marks| signs(marks, Kind::Arrow)).concat();
        arrows.retain(|arrow| arrow.leads_in.is_some());
        let figures =
            signs(&page.figures, Kind::Figure).into_iter().filter(|it| it.kind == Kind::Figure);
        arrows.into_iter().chain(figures).collect()
    }

    fn coloured(&self) -> Vec<Sign> {
        let corridor = self.outline.corridor;
        let is_sized = |mark: &&Mark| {
            let sizes = (corridor / 6).max(4)..=3 * corridor;
            !self.view.copy.is_photo() || sizes.contains(&mark.bounds.longest())
        };
        let all = self.view.colours.marks.iter();
        let spots = all.clone().filter(is_sized).filter(|spot| !self.is_scrap(spot));
        let beside = Vec::from_iter(all.filter(|spot| self.is_beside_maze(&spot.bounds)).cloned());
        let groups = colour_marks::grouped(&beside);
        let is_repeated = |mark: &Mark| {
            groups.iter().filter(|other| other.is_like(mark)).count() >= PATTERN
                || beside.iter().filter(|spot| spot.has_colour_of(mark)).count() > MOST_LETTERS
        };

        let marks = colour_marks::grouped(&Vec::from_iter(spots.cloned()));
        let mut signs = Vec::from_iter(marks.iter().filter_map(|mark| {
            let sign = self.sign(Kind::Colour, &mark.pixels, &mark.bounds)?;
            let (hue, shortest) = (Hue::of(mark.colour), mark.bounds.shortest());
            let is_cartoon = hue == Hue::Other
                && sign.leads_in.is_none()
                && (CAPPED * corridor..2 * shortest).contains(&sign.size);
            (sign.kind != Kind::Cap || !is_cartoon).then_some(())?;
            let is_repeated = sign.kind == Kind::Colour && is_repeated(mark);
            let kind = if is_repeated { Kind::Unclear } else { sign.kind };
            Some((Sign { kind, hue, ..sign }, mark))
        }));
        // Beside a solid pair, mere strokes are bits of a coloured grid.
        let firm = signs.iter().filter(|(sign, mark)| {
            sign.kind <= Kind::Unclear && mark.solidity() >= STROKE_AND_SPOT[0]
        });
        if let [(one, _), (other, _)] = Vec::from_iter(firm.clone())[..]
            && one.hue.pairs_with(other.hue)
            && firm.clone().all(|(_, mark)| mark.solidity() >= STROKE_AND_SPOT[1])
        {
            signs.retain(|(_, mark)| mark.solidity() >= STROKE_AND_SPOT[0]);
        }
        signs.sort_by_key(|(sign, _)| sign.kind);
        signs.into_iter().map(|(sign, _)| sign).collect()
    }

    /// Whether a spot is only what shows past the rounded corner of a window.
    fn is_scrap(&self, spot: &Mark) -> bool {
        let [top, left, bottom, right] = spot.bounds.margins_in(&self.outline.inside.bounds());
        let most = self.outline.corridor / if spot.solidity() < STROKE_AND_SPOT[1] { 1 } else { 4 };
        top.min(bottom).max(left.min(right)) <= 1 && spot.bounds.longest() < most
    }

    fn is_beside_maze(&self, mark: &Bounds) -> bool {
        let Outline { corridor, inside, .. } = self.outline;
        sampled(&mark.grown(2 * corridor, &inside.bounds()), *corridor).any(|at| inside[at])
    }

    fn reaches_outside(&self, mark: &Bounds) -> bool {
        let Bounds { rows, cols } =
            mark.grown(self.outline.corridor / 2, &self.outline.inside.bounds());
        let corners = [rows.start, rows.end - 1]
            .map(|row| [cols.start, cols.end - 1].map(|col| Pos::new(row, col)));
        corners.as_flattened().iter().filter(|&&at| !self.outline.inside[at]).count() >= 2
    }

    /// The place that a mark stands for: the opening beside it, or else the floor at it.
    fn sign(&self, kind: Kind, pixels: &[Pos], bounds: &Bounds) -> Option<Sign> {
        let Outline { corridor, inside, entrances, hull, .. } = self.outline;
        let centre = bounds.centre();
        let nearest = entrances.openings.iter().min_by_key(|&&at| squared_distance(at, centre));
        let opening = nearest.copied().filter(|&at| {
            let gap = bounds.gap_to_pixel(at);
            match kind {
                Kind::Arrow | Kind::Figure => gap <= 2 * corridor,
                _ if self.view.copy.is_photo() => gap <= *corridor,
                _ => distance(at, centre) <= REACH * corridor + bounds.longest(),
            }
        });
        let own_floor = self.floor_at(bounds).filter(|_| kind != Kind::Arrow);
        let held = share_of(pixels, |&pixel| inside[pixel]);
        let is_in_maze = own_floor.is_some_and(|floor| {
            held == 1.0 && !self.reaches_outside(bounds)
                || held >= HELD && (floor == centre || self.is_in_large_room(floor))
        });
        let (kind, at) = match opening {
            Some(opening) if !is_in_maze => (kind, opening),
            _ if is_in_maze => (kind, own_floor?),
            _ if !self.outline.is_enclosed => return None,
            _ => match self.capped_entrance(bounds) {
                Some(entrance) => (Kind::Cap, entrance),
                None if kind == Kind::Colour && self.is_beside_maze(bounds) => {
                    (Kind::Stray, centre)
                }
                None => return None,
            },
        };
        let is_off = distance(centre, at) > bounds.longest() / 3 && !is_in_maze;
        let inward = towards(centre, if is_off { at } else { hull.centroid() });
        let is_at_door =
            !is_in_maze || opening.is_some_and(|door| distance(door, at) <= 2 * corridor);
        let heading = is_at_door
            .then(|| match kind {
                Kind::Figure => arrows::slender_heading(pixels),
                _ => arrows::heading(pixels, inward),
            })
            .flatten();
        let leads_in = heading.and_then(|heading| {
            let cosine = dot(heading, inward) / dot(inward, inward).sqrt().max(1.0);
            (cosine.abs() > LEADING).then_some(cosine > 0.0)
        });
        Some(Sign { kind, hue: Hue::Other, at, size: bounds.longest(), leads_in })
    }

    /// The floor at a mark's middle, or the nearest in the largest room that the mark touches.
    fn floor_at(&self, mark: &Bounds) -> Option<Pos> {
        let (floor, centre) = (&self.outline.entrances.floor, mark.centre());
        if floor[centre] {
            return Some(centre);
        }
        let near = mark
            .grown(FRINGE.max(self.walls.thickness).min(self.outline.corridor), &floor.bounds())
            .pixels();
        near.filter(|&at| floor[at])
            .min_by_key(|&at| (!self.is_in_large_room(at), squared_distance(at, centre)))
    }

    fn is_in_large_room(&self, at: Pos) -> bool {
        self.room_share(at) >= POCKET
    }

    /// The share of the floor that can be reached from a pixel.
    pub(super) fn room_share(&self, at: Pos) -> f64 {
        share(self.rooms.piece_at(at).map_or(0, Piece::area), self.floor_area)
    }

    /// The floor near a mark that sticks furthest out of the maze, if any plainly does.
    fn capped_entrance(&self, mark: &Bounds) -> Option<Pos> {
        let Outline { corridor, entrances, inside, .. } = self.outline;
        let (floor, whole) = (&entrances.floor, inside.bounds());
        let step = corridor.div_ceil(4);
        let is_floor = |at: &Pos| floor[*at] && self.is_in_large_room(*at);
        let crowding = |&at: &Pos| {
            let around = Bounds::of_pixel(at).grown(2 * corridor, &whole);
            sampled(&around, step).filter(is_floor).count()
        };
        let near = mark.grown(CAPPED * corridor, &whole);
        let near = sampled(&near, step).filter(is_floor);
        let (least, at) = near.map(|at| (crowding(&at), at)).min()?;
        let usual =
            share(self.floor_area, inside.count()) * ((4 * corridor / step + 1).pow(2) as f64);
        (least as f64 <= EXPOSED * usual).then_some(at)
    }

    /// The marks of the walls' own colour: small pieces apart from the walls, and thick ones on them.
    fn inked(&self) -> Vec<Sign> {
        let (corridor, thickness) = (self.outline.corridor, self.walls.thickness);
        let maze = self.outline.hull.bounds();
        let is_blot = |bounds: &Bounds, most: usize| {
            ((thickness * 3 / 2 + 1).max(corridor / 5).max(3)
                ..=most.min(times(maze.longest(), LARGEST_BLOT)))
                .contains(&bounds.longest())
                && 5 * bounds.shortest() >= 3 * bounds.longest()
                && self.outline.inside[bounds.centre()]
        };
        let may_be_arrow = |bounds: &Bounds| {
            let is_beside = |&at: &Pos| bounds.gap_to_pixel(at) <= 2 * corridor;
            bounds.shortest() >= (corridor / 3).max(2 * thickness + 1)
                && bounds.longest() <= (6 * corridor).min(maze.longest() / 3)
                && (self.outline.entrances.openings.iter().any(is_beside)
                    || bounds.gap_to(&maze) <= corridor && self.reaches_outside(bounds))
        };
        let apart = |kind, pieces: &Pieces, is_wanted: &dyn Fn(&Bounds) -> bool| {
            let all = pieces.all.iter().map(Piece::bounds).enumerate();
            let marks = all.filter(|(_, bounds)| is_wanted(bounds)).take(MOST_MARKS);
            Vec::from_iter(marks.filter_map(|(number, bounds)| {
                self.sign(kind, &Vec::from_iter(pieces.pixels_of(number)), &bounds)
            }))
        };
        let thicker_than = |radius| Pieces::by_corners(&self.walls.mask.opened(radius));
        let thick = thicker_than((BLOT * thickness).max(corridor / 3).div_ceil(2).max(2));
        // An arrow may touch the thin line that shuts its entrance.
        let untied = thicker_than((thickness / 2).max(1));

        let mut signs =
            [self.pieces, &untied].map(|it| apart(Kind::Arrow, it, &may_be_arrow)).concat();
        signs.retain(|arrow| arrow.leads_in.is_some());
        signs.extend(apart(Kind::Blot, self.pieces, &|it| is_blot(it, corridor - corridor / 8)));
        signs
            .extend(apart(Kind::Blot, &thick, &|it| is_blot(it, 2 * corridor) && self.is_free(it)));
        signs
    }

    /// Whether a thick piece of wall has mostly floor around it, as a junction of walls has not.
    fn is_free(&self, blot: &Bounds) -> bool {
        let ring = blot.ring((blot.longest() / 5).max(2), &self.pieces.whole);
        share_of(ring, |at| self.outline.entrances.floor[at]) >= FREE
    }
}

fn sampled(bounds: &Bounds, step: usize) -> impl Iterator<Item = Pos> + use<> {
    let cols = bounds.cols.clone().step_by(step);
    let rows = bounds.rows.clone().step_by(step);
    rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
}

/// Fills the holes in letters, rings and outlined marks, so that an end inside one moves out of it.
pub(super) fn fill_letters(floor: &mut Mask, pieces: &Pieces, marks: &[Mark], corridor: usize) {
    let rooms = Pieces::by_sides(floor);
    let largest = rooms.largest_area();
    let is_letter = |piece: &Piece| piece.bounds().longest() <= 3 * corridor;
    // A square one is rather a cell that is walled in.
    let whole = floor.bounds();
    let is_outlined_mark = |room: &Piece| {
        share(room.area(), room.bounds().area()) < SQUARE_CELL
            && marks.iter().any(|mark| mark.bounds.grown(FRINGE, &whole).holds(&room.bounds()))
    };
    let around = pieces.around_each(&rooms);
    let is_hole = Vec::from_iter(rooms.all.iter().zip(around).map(|(room, around)| {
        share(room.area(), largest) < POCKET
            && (around.is_some_and(|piece| is_letter(&pieces.all[piece])) || is_outlined_mark(room))
    }));
    rooms.paint(|room| is_hole[room], floor, false);
}

//! Marks that only their shape tells from the walls: dots, rings, letters and arrows.

use migong::Pos;

use super::colour_marks::Mark;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, share, share_of, times};
use super::signs::{Kind, Scene, Sign};
use super::thresholds::ends::{BLOT, FREE, FRINGE, LARGEST_BLOT, MOST_MARKS, SQUARE_CELL};
use super::thresholds::outer::POCKET;

impl Scene<'_> {
    /// The marks of the walls' own colour: small pieces apart from the walls, and thick ones on them.
    pub(super) fn inked(&self) -> Vec<Sign> {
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
